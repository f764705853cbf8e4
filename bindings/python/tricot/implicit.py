"""The converged reference, from the third library, tricot-implicit."""

import ctypes
from collections.abc import Callable, Generator
from types import GeneratorType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native, _values
from ._handle import Owner
from ._layout import fetch, new_struct, unpack
from .generated import native
from .reports import ColliderForce, ImplicitReport
from .scene import Scene
from .world import Cloth, Collider, World

_Listener = Callable[[ImplicitReport], object]

# A tricot_implicit_function that sends the report's address to the generator in `user`.
_SEND = ctypes.CFUNCTYPE(ctypes.c_uint32, ctypes.py_object, ctypes.c_void_p)(GeneratorType.send)


def _watch(progress: _Listener | None, raised: list[BaseException]) -> Generator[int, int, None]:
    """Answers the solver after each iteration, and stops it once anything has been raised.

    Python handles a signal as soon as it runs again, and ctypes discards what a callback raises.
    A function would thus lose Ctrl-C before it reached its `try`. A generator resumes inside it.
    """
    while True:
        try:
            while True:
                address = yield len(raised)
                if progress is not None:
                    progress(unpack(ImplicitReport, native.ImplicitReport.from_address(address)))
        except GeneratorExit:
            return
        except BaseException as error:
            raised.append(error)


def _pack_options(watcher: object, **limits: int | None) -> Any:
    options = new_struct("ImplicitOptions")
    _native.call("implicit_options_default", options, ctypes.sizeof(options))
    for name, limit in limits.items():
        if limit is not None:
            setattr(options, name, _values.unsigned(name, limit, ctypes.c_uint64))
    options.progress, options.user = ctypes.cast(_SEND, ctypes.c_void_p), id(watcher)
    return options


class Implicit(Owner):
    """Steps or settles a world by Newton's method. Give that world the backend "cpu-f64".

    `max_iterations` bounds one solve, and `max_bytes` the memory; None takes the library's default.
    `progress` gets a report after each iteration, and cannot use the world or the solver. Whatever
    it raises ends the call and propagates, as Ctrl-C does. Closing the world closes the solver.
    """

    _NOUN = "solver"

    def __init__(
        self,
        world: World,
        *,
        max_iterations: int | None = None,
        max_bytes: int | None = None,
        progress: _Listener | None = None,
    ) -> None:
        self.world = world
        self._raised: list[BaseException] = []
        self._watcher = _watch(progress, self._raised)
        next(self._watcher)
        options = _pack_options(self._watcher, max_iterations=max_iterations, max_bytes=max_bytes)
        pointer = ctypes.c_void_p()
        with world._lock:
            arguments = world._pointer, options, ctypes.byref(pointer)
            _native.call_with_error("implicit_create", *arguments)
            self._own(pointer, "implicit_destroy", world._log)
            self._depend_on(world)

    def _solve(self, name: str) -> None:
        with self.world._lend(), self._lend() as pointer:
            try:
                _native.call_with_error(name, pointer)
            finally:
                if self._raised:
                    first, self._raised[:] = self._raised[0], []
                    raise first from None
        self._log.flush()

    def _read(self, name: str, *arguments: Any) -> None:
        with self._lock:
            _native.call_with_error(name, self._pointer, *arguments)

    def _handle_of(self, part: Cloth | Collider) -> int:
        if part.world is not self.world:
            raise ValueError(f"the {type(part).__name__.lower()} belongs to another world")
        return part.handle

    def step(self, count: int = 1, scene: Scene | None = None) -> None:
        """Takes `count` of the world's steps. Before each it applies the keyframes of `scene`."""
        with (scene or self)._lock, self._lock:
            for _ in range(_values.unsigned("count", count, ctypes.c_uint64)):
                if scene:
                    scene.apply(self.world)
                self._solve("implicit_step")

    def settle(self) -> None:
        """Leaves the cloth at rest in a stable equilibrium. The clock stands still."""
        self._solve("implicit_settle")

    def report(self) -> ImplicitReport:
        """Of the latest step or settling, even if that failed."""
        return fetch(ImplicitReport, self._read, "implicit_get_report")

    def pin_forces(self, cloth: Cloth) -> NDArray[np.float64]:
        """What each particle does to its pin, in N, shaped (particles, 3)."""
        handle, forces = self._handle_of(cloth), np.empty((cloth.info().particles, 3))
        self._read("implicit_read_pin_forces", handle, forces, forces.size)
        return forces

    def collider_force(self, collider: Collider) -> ColliderForce:
        """The mean over the latest step, or that of the equilibrium."""
        handle = self._handle_of(collider)
        return fetch(ColliderForce, self._read, "implicit_get_collider_force", handle)
