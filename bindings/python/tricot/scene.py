"""Scenes and OBJ files, from the second library, tricot-io."""

import ctypes
import os
from collections.abc import Sequence
from typing import Any

from . import _native, _values
from ._handle import Owner
from ._layout import new_struct
from .enums import Method
from .options import WorldOptions
from .world import World


class Scene(Owner):
    """Loads a JSON scene, an OBJ file or a capture. Each override is "path=value".

    With `text`, that is the scene, and `path` only names it and says where its files are.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        overrides: Sequence[str] = (),
        *,
        text: str | None = None,
    ) -> None:
        if isinstance(overrides, str):
            raise TypeError("overrides is one string; it must be a list of them")
        log, pointer = _native.Log(), ctypes.c_void_p()
        encoded = [_values.text("an override", override) for override in overrides]
        strings = (ctypes.c_char_p * len(encoded))(*encoded)
        options = new_struct("SceneOptions")
        options.overrides, options.override_count = ctypes.addressof(strings), len(strings)
        options.log = log.address
        rest = path, options, ctypes.byref(pointer)
        if text is None:
            _native.call_with_error("scene_load", *rest)
        else:
            content = text.encode()
            _native.call_with_error("scene_parse", content, len(content), *rest)
        self._own(pointer, "scene_destroy", log)
        log.flush()

    def _drive(self, name: str, world: World, *arguments: Any) -> None:
        with self._lock, world._lock:
            _native.call_with_error(name, self._pointer, world._pointer, *arguments)
            world._log.flush()

    def text(self) -> str:
        """JSON that needs no other file and parses to the same scene."""
        return str(self._query("scene_text"))

    def name(self) -> str:
        return str(self._query("scene_name"))

    def steps(self) -> int:
        return int(self._query("scene_steps"))

    def method(self) -> Method:
        """Which solver it asks for. Implicit.step takes a scene that asks for the reference."""
        return Method(self._query("scene_method"))

    def is_capture(self) -> bool:
        """Whether it replays the calls of a world that had WorldOptions.capture."""
        return bool(self._query("scene_capture"))

    def files(self) -> list[str]:
        """The scene's own path, then the path of each mesh that it read."""
        with self._lock:
            return _native.names("scene_file", self._pointer)

    def cloth_name(self, index: int) -> str:
        return str(self._query("scene_cloth_name", index))

    def collider_name(self, index: int) -> str:
        return str(self._query("scene_collider_name", index))

    def create_world(self, options: WorldOptions | str = "cpu") -> World:
        world = World.__new__(World)
        with self._lock:
            world._create(options, "scene_create_world", self._pointer)
        return world

    def apply(self, world: World) -> None:
        """Gives the world what the keyframes ask of its next step."""
        self._drive("scene_apply", world)

    def step(self, world: World, count: int = 1) -> None:
        """Applies the keyframes and steps, `count` times."""
        self._drive("scene_step", world, count)

    def restore(self, world: World, step: int, state: bytes) -> None:
        """Restores what a world of this scene saved after `step` steps."""
        content = bytes(memoryview(state))
        self._drive("scene_restore", world, step, content, len(content))


def write_obj(world: World, path: str | os.PathLike[str], scene: Scene | None = None) -> None:
    """Writes every cloth exactly, with the names that `scene` gives them."""
    with (scene or world)._lock, world._lock:
        _native.call_with_error("obj_write", world._pointer, scene and scene._pointer, path)
