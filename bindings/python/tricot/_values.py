"""Turns Python values into C's, refusing those that ctypes or NumPy would silently change."""

import ctypes
import operator
import os
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

UNSIGNED = (ctypes.c_uint32, ctypes.c_uint64, ctypes.c_size_t)


def unsigned(name: str, value: Any, kind: Any) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} is {value!r}; it must be an integer") from None
    limit = 2 ** (8 * ctypes.sizeof(kind)) - 1
    if not 0 <= number <= limit:
        raise ValueError(f"{name} is {number}, which does not fit in 0 to {limit}")
    return number


def real(name: str, value: Any) -> float:
    if not hasattr(value, "__float__"):
        raise TypeError(f"{name} is {value!r}; it must be a number")
    return float(value)


def text(name: str, value: str | os.PathLike[str]) -> bytes:
    encoded = os.fspath(value).encode(errors="surrogateescape")
    if b"\0" in encoded:
        raise ValueError(f"{name} holds a NUL character")
    return encoded


def decode(value: bytes) -> str:
    return value.decode(errors="replace")


def array(name: str, values: ArrayLike, dtype: type, *shape: int) -> NDArray[Any]:
    """Gives a contiguous array of that shape, in which -1 stands for any length."""
    given = np.asarray(values)
    if given.size == 0 and shape[0] <= 0:
        return np.empty((0, *shape[1:]), dtype)
    if given.ndim != len(shape) or any(
        wanted not in (-1, length) for wanted, length in zip(shape, given.shape, strict=True)
    ):
        raise ValueError(f"{name} has shape {given.shape}, not {str(shape).replace('-1', 'n')}")
    integers = dtype is np.uint32
    if given.dtype.kind not in ("iu" if integers else "iuf"):
        raise TypeError(f"{name} holds {given.dtype}, not {'integers' if integers else 'numbers'}")
    if integers:
        for extreme in (given.min(), given.max()):
            unsigned(f"an index in {name}", extreme, ctypes.c_uint32)
    return np.require(given, dtype, ["C_CONTIGUOUS", "ALIGNED"])


def vector(name: str, values: ArrayLike | None, length: int) -> NDArray[np.float64] | None:
    return None if values is None else array(name, values, np.float64, length)
