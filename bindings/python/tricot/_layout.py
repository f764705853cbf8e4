"""Lays a dataclass out as the C struct that it stands for, and copies values both ways."""

import ctypes
import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _values

Record = TypeVar("Record")


@dataclass(frozen=True)
class Rows:
    """An array that C takes as a pointer and a count of its rows."""

    dtype: type[np.generic]
    row: tuple[int, ...]
    count_name: str
    count_type: Any
    count_after: str  # the field that the count follows in the struct


# A plain int, bool or enumeration is a uint32_t, and a float is a double.
Int64 = Annotated[int, ctypes.c_uint64]
Address = Annotated[int, ctypes.c_void_p]
Vector = Annotated[Sequence[float] | NDArray[np.float64], ctypes.c_double * 3]
Quaternion = Annotated[Sequence[float] | NDArray[np.float64], ctypes.c_double * 4]
Pins = Annotated[ArrayLike, Rows(np.uint32, (), "pin_count", ctypes.c_uint32, "pins")]
Planes = Annotated[ArrayLike, Rows(np.float64, (4,), "plane_count", ctypes.c_size_t, "planes")]
Vertices = Annotated[
    ArrayLike, Rows(np.float32, (3,), "vertex_count", ctypes.c_uint32, "triangles")
]
Triangles = Annotated[
    ArrayLike, Rows(np.uint32, (3,), "triangle_count", ctypes.c_uint32, "triangles")
]
Pair = Annotated[tuple[int, int], ctypes.c_uint32 * 2]
Text = Annotated[str, ctypes.c_char_p]
OptionalText = Annotated[str | None, ctypes.c_char_p]
ShortName = Annotated[str, ctypes.c_char * 32]
LongName = Annotated[str, ctypes.c_char * 128]


def members(record: type) -> list[tuple[Any, ...]]:
    """Gives each field's name, Python type and C type."""
    return [
        (name, *get_args(hint))
        if get_origin(hint) is Annotated
        else (name, hint, ctypes.c_double if hint is float else ctypes.c_uint32)
        for name, hint in get_type_hints(record, include_extras=True).items()
    ]


@functools.cache
def layout(record: type) -> Any:
    fields: list[tuple[str, Any]] = [("size", ctypes.c_size_t)]
    arrays = [kind for _, _, kind in members(record) if isinstance(kind, Rows)]
    for name, _, kind in members(record):
        fields.append((name, ctypes.c_void_p if isinstance(kind, Rows) else kind))
        fields += [(x.count_name, x.count_type) for x in arrays if x.count_after == name]
    namespace = {"_fields_": fields, "members": members(record)}
    return type(record.__name__, (ctypes.Structure,), namespace)


def new_struct(record: Any) -> Any:
    return layout(record)(size=ctypes.sizeof(layout(record)))


def pack(record: type[Record], value: Record | None) -> Any:
    """Gives the C struct, which keeps alive what it points to. None stays None."""
    if value is None:
        return None
    if not isinstance(value, record):
        raise TypeError(f"expected {record.__name__}, not {type(value).__name__}")
    struct = new_struct(record)
    struct.arrays = []
    for name, _, kind in struct.members:
        given = getattr(value, name)
        if isinstance(kind, Rows):
            rows = _values.array(name, given, kind.dtype, -1, *kind.row)
            struct.arrays.append(rows)
            setattr(struct, kind.count_name, len(rows))
            setattr(struct, name, rows.ctypes.data if len(rows) else None)
        else:
            setattr(struct, name, to_c(name, given, kind))
    return struct


def to_c(name: str, value: Any, kind: Any) -> Any:
    if kind is ctypes.c_double:
        return _values.real(name, value)
    if kind is ctypes.c_char_p:
        return None if value is None else _values.text(name, value)
    if issubclass(kind, ctypes.Array):
        return kind(*_values.array(name, value, np.float64, len(kind())))
    return _values.unsigned(name, value, kind)


def unpack(record: type[Record], struct: Any) -> Record:
    values: dict[str, Any] = {}
    for name, python_type, kind in struct.members:
        value = getattr(struct, name)
        if isinstance(kind, Rows):
            rows = np.empty((getattr(struct, kind.count_name), *kind.row), kind.dtype)
            ctypes.memmove(rows.ctypes.data, value, rows.nbytes)
            values[name] = rows if len(rows) else ()
        elif isinstance(value, bytes):
            values[name] = _values.decode(value)
        elif isinstance(value, ctypes.Array):
            values[name] = tuple(value)
        else:
            values[name] = python_type(value)
    return record(**values)


def fetch(record: type[Record], call: Callable[..., Any], *arguments: Any) -> Record:
    """Calls a getter, whose next two parameters are a struct and its size."""
    struct = new_struct(record)
    call(*arguments, struct, ctypes.sizeof(struct))
    return unpack(record, struct)


class MeshStruct(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_size_t),
        ("positions", ctypes.c_void_p),
        ("positions_f64", ctypes.c_void_p),
        ("triangles", ctypes.c_void_p),
        ("uvs", ctypes.c_void_p),
        ("vertex_count", ctypes.c_uint32),
        ("triangle_count", ctypes.c_uint32),
        ("scale", ctypes.c_double),
    )


class SkinStruct(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_size_t),
        ("bones", ctypes.c_void_p),
        ("weights", ctypes.c_void_p),
        ("max_distances", ctypes.c_void_p),
        ("backstop_distances", ctypes.c_void_p),
        ("particle_count", ctypes.c_uint32),
        ("bone_count", ctypes.c_uint32),
        ("backstop_radius", ctypes.c_double),
    )


class SeamOptionsStruct(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_size_t),
        ("cloth_a", ctypes.c_uint32),
        ("cloth_b", ctypes.c_uint32),
        ("pairs", ctypes.c_void_p),
        ("pair_count", ctypes.c_size_t),
        ("length", ctypes.c_double),
        ("stiffness", ctypes.c_double),
        ("closing_speed", ctypes.c_double),
    )


class SceneOptionsStruct(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_size_t),
        ("overrides", ctypes.POINTER(ctypes.c_char_p)),
        ("override_count", ctypes.c_size_t),
        ("log", ctypes.c_void_p),
        ("user", ctypes.c_void_p),
    )
