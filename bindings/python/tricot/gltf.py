"""Animations as binary glTF files, from the second library, tricot-io."""

import ctypes
import os

from . import _native
from ._handle import Owner
from .scene import Scene
from .world import World


class Gltf(Owner):
    """The frames of one world, in memory."""

    def __init__(self) -> None:
        pointer = ctypes.c_void_p()
        _native.call_with_error("gltf_create", ctypes.byref(pointer))
        self._own(pointer, "gltf_destroy", _native.Log())

    def add_frame(self, world: World, scene: Scene | None = None) -> None:
        """Adds the cloths and colliders as they are now, with the names that `scene` gives them."""
        with self._lock, (scene or world)._lock, world._lock:
            pointers = self._pointer, world._pointer, scene and scene._pointer
            _native.call_with_error("gltf_add_frame", *pointers)
            world._log.flush()

    def write(self, path: str | os.PathLike[str]) -> None:
        """Writes the frames so far. A failure leaves an existing file as it was."""
        with self._lock:
            _native.call_with_error("gltf_write", self._pointer, path)
