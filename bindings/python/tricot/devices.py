"""What the library is, and what it can run on."""

import ctypes

from . import _native
from ._layout import fetch
from .reports import DeviceInfo


def version() -> str:
    """The version of the native library."""
    return str(_native.call("version"))


def backend_names() -> list[str]:
    """Every backend, even those that are unavailable here."""
    return _native.names("backend_name")


def simd_names() -> list[str]:
    """The vector paths that this processor runs, widest first."""
    return _native.names("simd_name")


def device_count(backend: str) -> int:
    """With no device it raises an error that says what to install."""
    count = ctypes.c_uint32()
    _native.call_with_error("device_count", backend, ctypes.byref(count))
    return count.value


def describe_device(backend: str) -> DeviceInfo:
    return fetch(DeviceInfo, _native.call_with_error, "device_describe", backend)
