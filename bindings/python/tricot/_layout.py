"""Copies values both ways between a dataclass and the C struct of the same name."""

import ctypes
import dataclasses
import functools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar, get_type_hints

import numpy as np
from numpy.typing import NDArray

from . import _values
from .generated import native

Record = TypeVar("Record")
Vector = Sequence[float] | NDArray[np.float64]


class Rows(NamedTuple):
    """An array that C takes as a pointer and a count of its rows, in the fields so named."""

    pointer: str
    length: str
    dtype: type[np.generic]
    row: tuple[int, ...]


@functools.cache
def members(record: Any) -> list[tuple[dataclasses.Field[Any], Any, Any]]:
    """Gives each field, its Python type, and its Rows or C type."""
    hints, kinds = get_type_hints(record), dict(getattr(native, record.__name__)._fields_)
    fields = dataclasses.fields(record)
    return [(x, hints[x.name], x.metadata.get("rows") or kinds[x.name]) for x in fields]


def new_struct(name: str) -> Any:
    layout = getattr(native, name)
    return layout(size=ctypes.sizeof(layout))


def pack(record: Any, value: Any) -> Any:
    """Gives the C struct, which keeps alive what it points to. None stays None."""
    if value is None:
        return None
    if not isinstance(value, record):
        raise TypeError(f"expected {record.__name__}, not {type(value).__name__}")
    struct = new_struct(record.__name__)
    struct.arrays = {}
    for field, _, kind in members(record):
        given = getattr(value, field.name)
        if not isinstance(kind, Rows):
            setattr(struct, field.name, to_c(field.name, given, kind))
        elif given is not None or field.default is not None:
            attach(struct, field.name, given, kind)
    return struct


def attach(struct: Any, name: str, values: Any, kind: Rows) -> None:
    """Arrays that share a count must be as long as the first of them."""
    siblings = struct.arrays.setdefault(kind.length, [])
    rows = _values.array(name, values, kind.dtype, len(siblings[0]) if siblings else -1, *kind.row)
    siblings.append(rows)
    setattr(struct, kind.length, len(rows))
    setattr(struct, kind.pointer, rows.ctypes.data if len(rows) else None)


def to_c(name: str, value: Any, kind: Any) -> Any:
    if kind is ctypes.c_double:
        return _values.real(name, value)
    if kind is ctypes.c_char_p:
        return None if value is None else _values.text(name, value)
    if issubclass(kind, ctypes.Array):
        return kind(*_values.array(name, value, np.float64, len(kind())))
    return _values.unsigned(name, value, kind)


def from_c(struct: Any, name: str, python_type: Any, kind: Any) -> Any:
    value = getattr(struct, name)
    if isinstance(kind, Rows):
        rows = np.empty((getattr(struct, kind.length), *kind.row), kind.dtype)
        ctypes.memmove(rows.ctypes.data, value, rows.nbytes)
        return rows if len(rows) else ()
    if isinstance(value, bytes):
        return _values.decode(value)
    return tuple(value) if isinstance(value, ctypes.Array) else python_type(value)


def unpack(record: type[Record], struct: Any) -> Record:
    hashable: Any = record
    return record(**{x.name: from_c(struct, x.name, *types) for x, *types in members(hashable)})


def fetch(record: type[Record], call: Callable[..., Any], *arguments: Any) -> Record:
    """Calls a getter, whose next two parameters are a struct and its size."""
    struct = new_struct(record.__name__)
    call(*arguments, struct, ctypes.sizeof(struct))
    return unpack(record, struct)


def poll(record: type[Record], call: Callable[..., bool], name: str) -> Record | None:
    """Likewise for one that may not be ready."""
    struct = new_struct(record.__name__)
    return unpack(record, struct) if call(name, struct, ctypes.sizeof(struct)) else None


def fetch_number(kind: Any, call: Callable[..., Any], *arguments: Any) -> Any:
    """Calls a function whose next parameter points to a number of that C type."""
    result = kind()
    call(*arguments, ctypes.byref(result))
    return result.value
