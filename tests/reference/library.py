"""Drives the C API through ctypes, with the structs read from its public headers."""

import ctypes
import os
import re
from collections.abc import Iterator
from functools import cache, reduce
from operator import mul
from pathlib import Path
from typing import Any, Self

import numpy as np
from geometry import Array

HEADERS = Path(__file__).resolve().parents[2] / "include" / "tricot"
FILES = [*HEADERS.glob("parts/*.h"), HEADERS / "inspect.h", HEADERS / "model.h"]
SOURCE = re.sub(r"/\*.*?\*/", "", "".join(x.read_text("utf-8") for x in FILES), flags=re.DOTALL)
CONSTANTS = {name: int(value) for name, value in re.findall(r"TRICOT_(\w+) = (\d+)", SOURCE)}
NUMBERS: dict[str, Any] = {
    "size_t": ctypes.c_size_t,
    "double": ctypes.c_double,
    "uint32_t": ctypes.c_uint32,
    "uint64_t": ctypes.c_uint64,
    **dict.fromkeys(re.findall(r"typedef uint32_t (\w+);", SOURCE), ctypes.c_uint32),
    "tricot_field": ctypes.c_int,
    "tricot_topology": ctypes.c_int,
}


def constant(family: str, name: str) -> int:
    return CONSTANTS[f"{family}_{name}".upper().replace("-", "_")]


def declarations(text: str, separator: str) -> Iterator[tuple[str, Any]]:
    """The name and type of each member or parameter. Whatever is no number is a pointer."""
    for declaration in filter(str.strip, text.split(separator)):
        match = re.fullmatch(r"\s*(?:const )?(\w+) (\**)(\w+)((?:\[\d+\])*)\s*", declaration)
        assert match, declaration
        kind, stars, name, lengths = match.groups()
        if kind == "char":
            yield name, ctypes.c_char_p
        elif stars or kind not in NUMBERS or (lengths and separator == ","):
            yield name, ctypes.c_void_p
        else:
            yield name, reduce(mul, map(int, re.findall(r"\d+", lengths)[::-1]), NUMBERS[kind])


@cache
def struct(name: str) -> Any:
    match = re.search(rf"struct tricot_{name} {{(.*?)}}", SOURCE, re.DOTALL)
    assert match, name
    return type(name, (ctypes.Structure,), {"_fields_": list(declarations(match[1], ";"))})


@cache
def function(name: str, returns: Any = ctypes.c_int) -> Any:
    match = re.search(rf"\btricot_{name}\((.*?)\);", SOURCE, re.DOTALL)
    assert match, name
    found = ctypes.CDLL(os.environ["TRICOT_LIBRARY"])[f"tricot_{name}"]
    found.argtypes = [kind for _, kind in declarations(match[1].removesuffix("void"), ",")]
    found.restype = returns
    return found


class World:
    """A world on `cpu-f64`. Every call is asserted to succeed."""

    def __init__(self) -> None:
        self.arrays: list[Any] = []
        handle = ctypes.c_void_p()
        options = self.options("world_options", backend=b"cpu-f64", threads=1)
        assert self.invoke("world_create", options, handle, None) == 0
        self.handle = handle.value

    def address(self, value: Any) -> Any:
        """Arrays are kept, since a struct may point to them."""
        if isinstance(value, np.ndarray):
            assert value.flags.c_contiguous
            self.arrays.append(value)
            return value.ctypes.data
        by_reference = (ctypes.Structure, ctypes.c_uint32, ctypes.c_uint64, ctypes.c_void_p)
        return ctypes.addressof(value) if isinstance(value, by_reference) else value

    def invoke(self, name: str, *arguments: Any, returns: Any = ctypes.c_int) -> Any:
        return function(name, returns)(*map(self.address, arguments))

    def call(self, name: str, *arguments: Any) -> None:
        status = self.invoke(name, self.handle, *arguments)
        assert status == 0, self.invoke("world_error", self.handle, returns=ctypes.c_char_p)

    def options(self, name: str, **fields: Any) -> Any:
        """A struct's defaults with changes. A string stands for a constant of the API."""
        options = struct(name)()
        self.invoke(f"{name}_default", options, ctypes.sizeof(options))
        kinds = dict(options._fields_)
        for field, value in fields.items():
            if issubclass(kinds[field], ctypes.Array):
                value = tuple(value)
            elif isinstance(value, str):
                value = constant(field.removesuffix("_model"), value)
            setattr(options, field, self.address(value))
        return options

    def add(self, name: str, *options: Any) -> int:
        handle = ctypes.c_uint32()
        self.call(f"world_add_{name}", *options, handle)
        return handle.value

    def read(self, cloth: int, field: str, like: Array) -> Array:
        values = np.zeros(like.shape)
        self.call("cloth_read_f64", cloth, constant("field", field), values, values.size)
        return values

    def indices(self, cloth: int, topology: str, shape: tuple[int, int]) -> Array:
        values = np.zeros(shape, dtype=np.uint32)
        self.call("cloth_read_indices", cloth, constant("topology", topology), values, values.size)
        return values

    def write(self, cloth: int, field: str, values: Array) -> None:
        self.call("cloth_write_f64", cloth, constant("field", field), values, values.size)

    def model(self, part: str) -> Array:
        """One of the lists of tricot_model, such as that of each "link", as records."""
        pointer = ctypes.c_void_p()
        self.call("model_read", pointer)
        model, kind = struct("model").from_address(pointer.value), struct(f"model_{part}")
        size = getattr(model, f"{part}_count") * ctypes.sizeof(kind)
        content = ctypes.string_at(getattr(model, f"{part}s"), size)
        self.invoke("model_free", self.handle, pointer.value)
        return np.frombuffer(content, np.dtype(kind))

    def describe(self, what: str, index: int) -> Any:
        info = struct(f"{what}_info")()
        self.call(f"inspect_{what}", index, info, ctypes.sizeof(info))
        return info

    def buffer_index(self, name: str) -> int:
        count = self.invoke("inspect_buffer_count")
        return [self.describe("buffer", i).name for i in range(count)].index(name.encode())

    def slots(self, buffer: str) -> Array:
        index = self.buffer_index(buffer)
        info = self.describe("buffer", index)
        values = np.zeros((info.elements, info.components))
        if values.size:
            self.call("inspect_read", index, values, values.size)
        return values

    def live_constraints(self, cloth: int) -> list[tuple[int, ...]]:
        """The particles of each link and hinge of a cloth that the kernels solve."""
        position = self.buffer_index("position")
        owner, index = ctypes.c_uint32(), ctypes.c_uint64()
        particles = {}
        for slot in range(self.describe("buffer", position).elements):
            self.call("inspect_locate", position, slot, owner, index)
            if owner.value == cloth:
                particles[slot] = index.value
        links = np.hstack([self.slots("link_a"), self.slots("link_b")])
        rows = [*self.slots("hinge_corners"), *links]
        rows = [row for row in rows if row[0] != row[1]]  # torn, or a pool's spare room
        return [tuple(particles[slot] for slot in row) for row in rows if row[0] in particles]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.invoke("world_destroy", self.handle)
