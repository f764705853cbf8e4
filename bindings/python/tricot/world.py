"""A world: its settings, contents, stepping, state and diagnostics."""

import ctypes
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._handle import Owner
from ._layout import fetch, pack
from ._values import array, vector
from .cloth import Cloth, pack_cloth
from .collider import Collider
from .enums import Status
from .errors import TricotError
from .options import (
    Air,
    ClothOptions,
    ColliderOptions,
    Frame,
    Grid,
    Material,
    Mesh,
    SeamOptions,
    Settings,
    WorldOptions,
    pack_world_options,
)
from .reports import (
    CreaseCheck,
    DeviceInfo,
    Diagnostics,
    FiniteCheck,
    IntersectionCheck,
    PenetrationCheck,
    Pick,
    Progress,
    StrainCheck,
)
from .seam import Seam, pack_seam


class World(Owner):
    """Takes a backend's name, such as "opencl:1", or full options."""

    def __init__(self, options: WorldOptions | str = "cpu") -> None:
        self._create(options, "world_create")

    def _create(self, options: WorldOptions | str, name: str, *leading: Any) -> None:
        log, pointer = _native.Log(), ctypes.c_void_p()
        struct = pack_world_options(options, log)
        _native.call_with_error(name, *leading, struct, ctypes.byref(pointer))
        self._own(pointer, "world_destroy", log)
        log.flush()

    def _call(self, name: str, *arguments: Any) -> bool:
        """Raises at a failure, and says whether the result was ready."""
        with self._lock:
            status = Status(self._query(name, *arguments))
            try:
                if status not in (Status.OK, Status.NOT_READY):
                    raise TricotError(status, self._query("world_error"))
            finally:
                self._log.flush()
        return status is Status.OK

    def _number(self, kind: Any, name: str, *arguments: Any) -> int:
        result = kind()
        self._call(name, *arguments, ctypes.byref(result))
        return int(result.value)

    def device(self) -> DeviceInfo:
        return fetch(DeviceInfo, self._call, "world_get_device")

    def get_settings(self) -> Settings:
        return fetch(Settings, self._call, "world_get_settings")

    def set_settings(self, settings: Settings) -> None:
        self._call("world_set_settings", pack(Settings, settings))

    def get_air(self) -> Air:
        return fetch(Air, self._call, "world_get_air")

    def set_air(self, air: Air) -> None:
        self._call("world_set_air", pack(Air, air))

    def set_friction(self, surface_a: int, surface_b: int, friction: float) -> None:
        self._call("world_set_friction", surface_a, surface_b, friction)

    def clear_friction(self, surface_a: int, surface_b: int) -> None:
        self._call("world_clear_friction", surface_a, surface_b)

    def set_contact_stiffness(self, surface_a: int, surface_b: int, stiffness: float) -> None:
        self._call("world_set_contact_stiffness", surface_a, surface_b, stiffness)

    def clear_contact_stiffness(self, surface_a: int, surface_b: int) -> None:
        self._call("world_clear_contact_stiffness", surface_a, surface_b)

    def get_frame(self) -> Frame:
        return fetch(Frame, self._call, "world_get_frame")

    def set_frame(self, frame: Frame) -> None:
        """Puts the frame somewhere at once. The cloth feels nothing of the jump."""
        self._call("world_set_frame", pack(Frame, frame))

    def move_frame(
        self, position: ArrayLike | None = None, rotation: ArrayLike | None = None
    ) -> None:
        """Sends the frame to a pose during the next call that steps."""
        pose = vector("position", position, 3), vector("rotation", rotation, 4)
        self._call("world_move_frame", *pose)

    def add_cloth(
        self,
        shape: Grid | Mesh,
        material: Material | None = None,
        options: ClothOptions | None = None,
    ) -> Cloth:
        name = "world_add_mesh" if isinstance(shape, Mesh) else "world_add_grid"
        structs = pack_cloth(shape, material, options)
        return Cloth(self, self._number(ctypes.c_uint32, name, *structs))

    def add_collider(self, options: ColliderOptions) -> Collider:
        struct = pack(ColliderOptions, options)
        return Collider(self, self._number(ctypes.c_uint32, "world_add_collider", struct))

    def add_seam(
        self, cloth_a: Cloth, cloth_b: Cloth, pairs: ArrayLike, options: SeamOptions | None = None
    ) -> Seam:
        """Each of the pairs is a particle of cloth_a and one of cloth_b."""
        if cloth_a.world is not self or cloth_b.world is not self:
            raise ValueError("a seam's cloth belongs to another world")
        struct = pack_seam(cloth_a, cloth_b, pairs, options or SeamOptions())
        return Seam(self, self._number(ctypes.c_uint32, "world_add_seam", struct))

    def _handles(self, count: str, at: str) -> list[int]:
        with self._lock:
            return [self._query(at, place) for place in range(self._query(count))]

    def cloths(self) -> list[Cloth]:
        return [Cloth(self, x) for x in self._handles("world_cloth_count", "world_cloth_at")]

    def colliders(self) -> list[Collider]:
        handles = self._handles("world_collider_count", "world_collider_at")
        return [Collider(self, x) for x in handles]

    def seams(self) -> list[Seam]:
        return [Seam(self, x) for x in self._handles("world_seam_count", "world_seam_at")]

    def pick(self, origin: ArrayLike, direction: ArrayLike) -> Pick | None:
        """Finds where a ray first meets cloth, if it does."""
        ray = array("origin", origin, np.float64, 3), array("direction", direction, np.float64, 3)
        pick = fetch(Pick, self._call, "world_pick", *ray)
        return pick if pick.cloth else None

    def prepare(self) -> None:
        self._call("world_prepare")

    def step(self, count: int = 1) -> None:
        self._call("world_step", count)

    def update(self, elapsed: float) -> None:
        """Adds seconds to the clock, and takes the whole steps that it then holds."""
        self._call("world_update", elapsed)

    def wait(self) -> None:
        self._call("world_wait")

    def update_vertices(self) -> None:
        self._call("world_update_vertices")

    def begin_readback(self) -> None:
        """Queues the copy that Cloth.poll_readback takes."""
        self._call("world_begin_readback")

    def reset(self) -> None:
        self._call("world_reset")

    def save(self) -> bytes:
        """Gives a state that restores on any backend, into a world with the same model."""
        state = ctypes.create_string_buffer(self._number(ctypes.c_size_t, "world_state_size"))
        self._call("world_save", state, len(state))
        return state.raw

    def restore(self, state: bytes) -> None:
        content = bytes(memoryview(state))
        self._call("world_restore", content, len(content))

    def hash(self) -> str:
        """The state's hash, as 16 hex digits."""
        return f"{self._number(ctypes.c_uint64, 'world_hash'):016x}"

    def progress(self) -> Progress:
        return fetch(Progress, self._call, "world_get_progress")

    def diagnostics(self) -> Diagnostics:
        return fetch(Diagnostics, self._call, "world_get_diagnostics")

    def check_strain(self) -> StrainCheck:
        return fetch(StrainCheck, self._call, "world_check_strain")

    def check_penetration(self) -> PenetrationCheck:
        return fetch(PenetrationCheck, self._call, "world_check_penetration")

    def check_intersections(self) -> IntersectionCheck:
        return fetch(IntersectionCheck, self._call, "world_check_intersections")

    def check_creases(self) -> CreaseCheck:
        return fetch(CreaseCheck, self._call, "world_check_creases")

    def check_finite(self) -> FiniteCheck:
        return fetch(FiniteCheck, self._call, "world_check_finite")
