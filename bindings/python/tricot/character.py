"""Skinned meshes with their joints and clips, from the second library, tricot-io."""

import ctypes
import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._handle import Owner
from ._layout import new_struct


def _copy_rows(address: int, kind: Any, rows: int, width: int) -> NDArray[Any]:
    return np.array((kind * (rows * width)).from_address(address)).reshape(rows, width)


class Character(Owner):
    """Loads a glTF, GLB or FBX file, or a character's mesh as JSON.

    `part` names the node, mesh or material to take. `positions` and `triangles` are the mesh in
    its bind pose, and `bones` and `weights` are as a Skin has them. `joints` lists the joints'
    names, and `clips` gives each clip's name its duration in seconds.
    """

    def __init__(self, path: str | os.PathLike[str], part: str | None = None) -> None:
        pointer = ctypes.c_void_p()
        _native.call_with_error("character_load", path, part or "", ctypes.byref(pointer))
        self._own(pointer, "character_destroy", _native.Log())
        info = new_struct("CharacterInfo")
        _native.call_with_error("character_get_info", pointer, info, ctypes.sizeof(info))
        self.positions = _copy_rows(info.positions, ctypes.c_double, info.vertex_count, 3)
        self.triangles = _copy_rows(info.triangles, ctypes.c_uint32, info.triangle_count, 3)
        self.bones = _copy_rows(info.bones, ctypes.c_uint32, info.vertex_count, 4)
        self.weights = _copy_rows(info.weights, ctypes.c_float, info.vertex_count, 4)
        self.joints = _native.names("character_joint_name", pointer)
        self._clip_names = _native.names("character_clip_name", pointer)
        self.clips: dict[str, float] = {
            name: self._query("character_clip_duration", self._clip_names.index(name))
            for name in self._clip_names
        }

    def pose(self, clip: str, time: float, weight: float = 1) -> NDArray[np.float64]:
        """The matrices of Cloth.move_bones. `weight` blends to the clip from the bind pose."""
        if clip not in self._clip_names:
            raise ValueError(f"no clip is called {clip!r}; the character has {self._clip_names}")
        matrices = np.empty((len(self.joints), 3, 4))
        arguments = self._clip_names.index(clip), time, weight, matrices, len(matrices)
        with self._lock:
            _native.call_with_error("character_pose", self._pointer, *arguments)
        return matrices
