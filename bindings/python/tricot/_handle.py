"""Owns a pointer from the library: frees it once, and lets one thread at a time use it."""

import ctypes
import threading
import weakref
from typing import Any, NoReturn, Self

from . import _native


class Owner:
    def _own(self, pointer: ctypes.c_void_p, destroy: str, log: _native.Log) -> None:
        self._address = pointer
        self._log = log
        self._lock = threading.RLock()
        self._finalizer = weakref.finalize(self, _native.call, destroy, pointer)
        # At exit a daemon thread may still be inside a call.
        self._finalizer.atexit = False

    @property
    def _pointer(self) -> ctypes.c_void_p:
        if not self._finalizer.alive:
            raise ValueError(f"the {type(self).__name__.lower()} is closed")
        return self._address

    def _query(self, name: str, *arguments: Any) -> Any:
        with self._lock:
            return _native.call(name, self._pointer, *arguments)

    def close(self) -> None:
        """Frees it now. A second call does nothing."""
        with self._lock:
            self._finalizer()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled")
