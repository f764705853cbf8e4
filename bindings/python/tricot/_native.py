"""Loads the libraries, calls them, and turns what they report into exceptions and warnings."""

import ctypes
import functools
import os
import sys
import warnings
from pathlib import Path
from typing import Any

import numpy as np

from . import _values
from .enums import Status
from .errors import TricotError, TricotWarning
from .generated import native


@functools.cache
def library(name: str) -> ctypes.CDLL:
    """Looks in TRICOT_LIBRARY_DIR if it is set, and otherwise here and then in the system."""
    if name != "tricot":
        library("tricot")  # so that all are the same installation's
    files = [f"lib{name}.dll", f"{name}.dll"] if sys.platform == "win32" else [f"lib{name}.so.0"]
    chosen = os.environ.get("TRICOT_LIBRARY_DIR")
    paths = [Path(chosen or Path(__file__).parent).absolute() / file for file in files]
    fallback = paths[0] if chosen else files[0]
    path = next((path for path in paths if path.exists()), fallback)
    try:
        return ctypes.CDLL(str(path))
    except OSError as error:
        advice = "Install it and what it needs, or set TRICOT_LIBRARY_DIR to its folder."
        message = f"cannot load the {name} library: {error}. {advice}"
        raise TricotError(Status.ERROR_UNAVAILABLE, message) from None


@functools.cache
def function(name: str) -> Any:
    home, result, parameters = native.FUNCTIONS[name]
    found = library(home)[f"tricot_{name}"]
    found.restype, found.argtypes = result, parameters
    return found


def convert(name: str, value: Any, kind: Any) -> Any:
    if isinstance(value, np.ndarray) and kind is ctypes.c_void_p:
        return value.ctypes.data
    if isinstance(value, ctypes.Structure):
        return ctypes.byref(value)
    if kind in _values.UNSIGNED:
        return _values.unsigned(name, value, kind)
    if kind is ctypes.c_double:
        return _values.real(name, value)
    if kind is ctypes.c_char_p and not isinstance(value, bytes):
        return _values.text(name, value)
    return value


def call(name: str, *arguments: Any) -> Any:
    """Calls tricot_NAME. Arrays and structs go by address, and a string result is decoded."""
    target = function(name)
    pairs = zip(arguments, target.argtypes, strict=True)
    result = target(*(convert(f"an argument of tricot_{name}", *pair) for pair in pairs))
    return _values.decode(result) if isinstance(result, bytes) else result


def call_with_error(name: str, *arguments: Any) -> None:
    """Calls a function whose last parameter is a tricot_error."""
    error = native.Error()
    if status := call(name, *arguments, error):
        raise TricotError(Status(status), _values.decode(error.message))


def names(name: str, *leading: Any) -> list[str]:
    """Collects what a function gives for 0, 1, 2 and so on, until it gives NULL."""
    found: list[str] = []
    while (entry := call(name, *leading, len(found))) is not None:
        found.append(entry)
    return found


class Log:
    """Holds the library's warnings until its call returns, since a callback cannot raise."""

    def __init__(self) -> None:
        pending: list[bytes] = []
        self._pending = pending
        signature = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_char_p)
        self._callback = signature(lambda _, message: pending.append(message))
        self.address = ctypes.cast(self._callback, ctypes.c_void_p).value or 0

    def flush(self) -> None:
        if not self._pending:
            return
        messages, self._pending[:] = self._pending[:], []
        level, frame = 1, sys._getframe()
        while frame.f_back and frame.f_globals.get("__package__") == __package__:
            level, frame = level + 1, frame.f_back
        for message in messages:
            warnings.warn(_values.decode(message), TricotWarning, stacklevel=level)
