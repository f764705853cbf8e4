"""Owns a pointer from the library: frees it once, and lets one thread at a time use it."""

import contextlib
import ctypes
import threading
import weakref
from collections.abc import Callable, Iterator
from typing import Any, NoReturn, Self

from . import _native


def _destroy(name: str, pointer: ctypes.c_void_p, dependents: list[Callable[[], None]]) -> None:
    for dependent in dependents:
        dependent()
    _native.call(name, pointer)


class Owner:
    _NOUN = ""  # in messages, in place of the class's name

    def _own(self, pointer: ctypes.c_void_p, destroy: str, log: _native.Log) -> None:
        self._address = pointer
        self._log = log
        self._lock = threading.RLock()
        self._lent = False
        self._dependents: list[Any] = []  # their finalizers
        self._finalizer = weakref.finalize(self, _destroy, destroy, pointer, self._dependents)
        # At exit a daemon thread may still be inside a call.
        self._finalizer.atexit = False

    def _depend_on(self, other: "Owner") -> None:
        """Shares the other's lock, and is freed before the other is."""
        self._lock = other._lock
        other._dependents[:] = [*(x for x in other._dependents if x.alive), self._finalizer]

    def _refuse(self, state: str) -> NoReturn:
        raise ValueError(f"the {self._NOUN or type(self).__name__.lower()} is {state}")

    def _check_not_lent(self) -> None:
        if self._lent:
            self._refuse("in the middle of a solve")

    @property
    def _pointer(self) -> ctypes.c_void_p:
        if not self._finalizer.alive:
            self._refuse("closed")
        self._check_not_lent()
        return self._address

    @contextlib.contextmanager
    def _lend(self) -> Iterator[ctypes.c_void_p]:
        """For a call that calls back: the lock alone would let the same thread in again."""
        with self._lock:
            pointer = self._pointer
            try:
                self._lent = True
                yield pointer
            finally:
                self._lent = False

    def _query(self, name: str, *arguments: Any) -> Any:
        with self._lock:
            return _native.call(name, self._pointer, *arguments)

    def close(self) -> None:
        """Frees it now. A second call does nothing."""
        with self._lock:
            self._check_not_lent()
            self._finalizer()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled")
