"""A world, and the handles of what is in it: cloths, colliders and seams."""

import ctypes
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, reports
from ._handle import Owner
from ._layout import Rows, attach, fetch, pack
from ._values import array, vector
from .enums import RIGID, Field, Status, Topology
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
    Skin,
    WorldOptions,
)


def _pack_cloth(
    shape: Grid | Mesh, material: Material | None, options: ClothOptions | None
) -> tuple[Any, Any, Any]:
    struct = pack(Mesh if isinstance(shape, Mesh) else Grid, shape)
    return struct, pack(Material, material), pack(ClothOptions, options)


class World(Owner):
    """Takes a backend's name, such as "opencl:1", or full options.

    Unless the options have a `log`, the library's warnings become Python's.
    """

    def __init__(self, options: WorldOptions | str = "cpu") -> None:
        self._create(options, "world_create")

    def _create(self, options: WorldOptions | str, name: str, *leading: Any) -> None:
        log, pointer = _native.Log(), ctypes.c_void_p()
        if isinstance(options, str):
            options = WorldOptions(backend=options)
        struct = pack(WorldOptions, replace(options, log=options.log or log.address))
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

    def device(self) -> reports.DeviceInfo:
        return fetch(reports.DeviceInfo, self._call, "world_get_device")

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
    ) -> "Cloth":
        name = "world_add_mesh" if isinstance(shape, Mesh) else "world_add_grid"
        structs = _pack_cloth(shape, material, options)
        return Cloth(self, self._number(ctypes.c_uint32, name, *structs))

    def add_collider(self, options: ColliderOptions) -> "Collider":
        struct = pack(ColliderOptions, options)
        return Collider(self, self._number(ctypes.c_uint32, "world_add_collider", struct))

    def add_seam(
        self,
        cloth_a: "Cloth",
        cloth_b: "Cloth",
        pairs: ArrayLike,
        options: SeamOptions | None = None,
    ) -> "Seam":
        """Each of the pairs is a particle of cloth_a and one of cloth_b."""
        if cloth_a.world is not self or cloth_b.world is not self:
            raise ValueError("a seam's cloth belongs to another world")
        struct = pack(SeamOptions, options or SeamOptions())
        struct.cloth_a, struct.cloth_b = cloth_a.handle, cloth_b.handle
        attach(struct, "pairs", pairs, Rows("pairs", "pair_count", np.uint32, (2,)))
        return Seam(self, self._number(ctypes.c_uint32, "world_add_seam", struct))

    def _handles(self, count: str, at: str) -> list[int]:
        with self._lock:
            return [self._query(at, place) for place in range(self._query(count))]

    def cloths(self) -> list["Cloth"]:
        return [Cloth(self, x) for x in self._handles("world_cloth_count", "world_cloth_at")]

    def colliders(self) -> list["Collider"]:
        handles = self._handles("world_collider_count", "world_collider_at")
        return [Collider(self, x) for x in handles]

    def seams(self) -> list["Seam"]:
        return [Seam(self, x) for x in self._handles("world_seam_count", "world_seam_at")]

    def pick(self, origin: ArrayLike, direction: ArrayLike) -> reports.Pick | None:
        """Finds where a ray first meets cloth, if it does."""
        ray = array("origin", origin, np.float64, 3), array("direction", direction, np.float64, 3)
        pick = fetch(reports.Pick, self._call, "world_pick", *ray)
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

    def progress(self) -> reports.Progress:
        return fetch(reports.Progress, self._call, "world_get_progress")

    def diagnostics(self) -> reports.Diagnostics:
        return fetch(reports.Diagnostics, self._call, "world_get_diagnostics")

    def check_strain(self) -> reports.StrainCheck:
        return fetch(reports.StrainCheck, self._call, "world_check_strain")

    def check_penetration(self) -> reports.PenetrationCheck:
        return fetch(reports.PenetrationCheck, self._call, "world_check_penetration")

    def check_intersections(self) -> reports.IntersectionCheck:
        return fetch(reports.IntersectionCheck, self._call, "world_check_intersections")

    def check_creases(self) -> reports.CreaseCheck:
        return fetch(reports.CreaseCheck, self._call, "world_check_creases")

    def check_finite(self) -> reports.FiniteCheck:
        return fetch(reports.FiniteCheck, self._call, "world_check_finite")


@dataclass(frozen=True)
class Cloth:
    """Comes from World.add_cloth or World.cloths. Arrays that it gives are copies."""

    world: World
    handle: int

    def _call(self, name: str, *arguments: Any) -> bool:
        return self.world._call(name, self.handle, *arguments)

    def _shape(self, field: Field) -> tuple[int, ...]:
        info = self.info()
        return {
            Field.POSITIONS: (info.particles, 3),
            Field.VELOCITIES: (info.particles, 3),
            Field.NORMALS: (info.particles, 3),
            Field.MASSES: (info.particles,),
            Field.THICKNESSES: (info.particles,),
            Field.STRAINS: (info.edges,),
            Field.ANGLES: (info.hinges,),
            Field.REST_ANGLES: (info.hinges,),
            Field.UVS: (info.triangles, 3, 2),
        }[Field(field)]

    def info(self) -> reports.ClothInfo:
        return fetch(reports.ClothInfo, self._call, "cloth_get_info")

    def get_material(self) -> Material:
        return fetch(Material, self._call, "cloth_get_material")

    def set_material(self, material: Material) -> None:
        self._call("cloth_set_material", pack(Material, material))

    def rebuild(
        self,
        shape: Grid | Mesh,
        material: Material | None = None,
        options: ClothOptions | None = None,
    ) -> None:
        name = "cloth_rebuild_mesh" if isinstance(shape, Mesh) else "cloth_rebuild_grid"
        self._call(name, *_pack_cloth(shape, material, options))

    def remove(self) -> None:
        self._call("cloth_remove")

    def read(self, field: Field = Field.POSITIONS) -> NDArray[np.float32]:
        values = np.empty(self._shape(field), np.float32)
        self._call("cloth_read", field, values, values.size)
        return values

    def read_f64(self, field: Field = Field.POSITIONS) -> NDArray[np.float64]:
        values = np.empty(self._shape(field), np.float64)
        self._call("cloth_read_f64", field, values, values.size)
        return values

    def write(self, field: Field, values: ArrayLike) -> None:
        """Takes the shape that `read` gives."""
        single = np.asarray(values).dtype == np.float32
        values = array("values", values, np.float32 if single else np.float64, *self._shape(field))
        self._call("cloth_write" if single else "cloth_write_f64", field, values, values.size)

    def read_indices(self, topology: Topology = Topology.TRIANGLES) -> NDArray[np.uint32]:
        info = self.info()
        shapes: dict[Topology, tuple[int, ...]] = {
            Topology.TRIANGLES: (info.triangles, 3),
            Topology.EDGES: (info.edges, 2),
            Topology.HINGES: (info.hinges, 4),
            Topology.PINS: (info.pins,),
        }
        indices = np.empty(shapes[Topology(topology)], np.uint32)
        self._call("cloth_read_indices", topology, indices, indices.size)
        return indices

    def poll_readback(self) -> tuple[NDArray[np.float32], NDArray[np.float32]] | None:
        """Gives the positions and normals that World.begin_readback asked for, once they arrive."""
        positions = np.empty(self._shape(Field.POSITIONS), np.float32)
        normals = np.empty_like(positions)
        ready = self._call("cloth_poll_readback", positions, normals, positions.size)
        return (positions, normals) if ready else None

    def pin(self, particles: ArrayLike, stiffness: float = RIGID) -> None:
        particles = array("particles", particles, np.uint32, -1)
        self._call("cloth_pin", particles, len(particles), stiffness)

    def release(self, particles: ArrayLike) -> None:
        particles = array("particles", particles, np.uint32, -1)
        self._call("cloth_release", particles, len(particles))

    def move_pins(self, particles: ArrayLike, targets: ArrayLike) -> None:
        """Sends pins to their targets during the next call that steps."""
        particles = array("particles", particles, np.uint32, -1)
        targets = array("targets", targets, np.float64, len(particles), 3)
        self._call("cloth_move_pins", particles, targets, len(particles))

    def refresh_tethers(self) -> None:
        self._call("cloth_refresh_tethers")

    def teleport(
        self,
        *,
        pivot: ArrayLike | None = None,
        rotation: ArrayLike | None = None,
        offset: ArrayLike | None = None,
    ) -> None:
        turn = vector("pivot", pivot, 3), vector("rotation", rotation, 4)
        self._call("cloth_teleport", *turn, vector("offset", offset, 3))

    def reset(self) -> None:
        self._call("cloth_reset")

    def set_skin(self, skin: Skin) -> None:
        self._call("cloth_set_skin", pack(Skin, skin))

    def clear_skin(self) -> None:
        self._call("cloth_clear_skin")

    def set_bones(self, matrices: ArrayLike) -> None:
        """Poses the bones at once. The matrices are (bones, 3, 4)."""
        matrices = array("matrices", matrices, np.float64, -1, 3, 4)
        self._call("cloth_set_bones", matrices, len(matrices))

    def move_bones(self, matrices: ArrayLike) -> None:
        """Sends the bones to a pose during the next call that steps."""
        matrices = array("matrices", matrices, np.float64, -1, 3, 4)
        self._call("cloth_move_bones", matrices, len(matrices))

    def set_pressure(self, pressure: float) -> None:
        self._call("cloth_set_pressure", pressure)


@dataclass(frozen=True)
class Collider:
    """Comes from World.add_collider or World.colliders."""

    world: World
    handle: int

    def get(self) -> ColliderOptions:
        # The arrays point into the world until they are copied.
        with self.world._lock:
            return fetch(ColliderOptions, self.world._call, "collider_get", self.handle)

    def set(self, options: ColliderOptions) -> None:
        """Replaces the shape and pose at once, with no velocity."""
        self.world._call("collider_set", self.handle, pack(ColliderOptions, options))

    def move(self, position: ArrayLike | None = None, rotation: ArrayLike | None = None) -> None:
        """Sends it to a pose during the next call that steps."""
        pose = vector("position", position, 3), vector("rotation", rotation, 4)
        self.world._call("collider_move", self.handle, *pose)

    def move_vertices(self, vertices: ArrayLike) -> None:
        """Likewise for a mesh's vertices, which are (vertices, 3), in its own frame."""
        vertices = array("vertices", vertices, np.float32, -1, 3)
        self.world._call("collider_move_vertices", self.handle, vertices, vertices.size)

    def remove(self) -> None:
        self.world._call("collider_remove", self.handle)


@dataclass(frozen=True)
class Seam:
    """Comes from World.add_seam or World.seams."""

    world: World
    handle: int

    def remove(self) -> None:
        self.world._call("seam_remove", self.handle)
