"""A world, and the handles of what is in it: groups, cloths, colliders, seams and render meshes.

The methods that only pass their arguments on are in generated/methods.py.
"""

import ctypes
import itertools
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, reports
from ._handle import Owner
from ._layout import Rows, attach, fetch, fetch_number, pack, poll
from ._values import array
from .enums import Field, Forces, Status, Topology
from .errors import TricotError
from .generated import methods
from .options import (
    ClothOptions,
    ColliderOptions,
    Grid,
    Material,
    Mesh,
    RenderMeshOptions,
    SeamOptions,
    WorldOptions,
)
from .render import RenderVertices, _fetch_vertices


def _pack_cloth(
    shape: Grid | Mesh, material: Material | None, options: ClothOptions | None
) -> tuple[Any, Any, Any]:
    struct = pack(Mesh if isinstance(shape, Mesh) else Grid, shape)
    return struct, pack(Material, material), pack(ClothOptions, options)


class World(Owner, methods.WorldMethods):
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

    def add_group(self) -> "Group":
        return Group(self, fetch_number(ctypes.c_uint32, self._call, "world_add_group"))

    def _check_group(self, options: ClothOptions | ColliderOptions | None) -> None:
        if getattr(getattr(options, "group", None), "world", self) is not self:
            raise ValueError("the group belongs to another world")

    def add_cloth(
        self,
        shape: Grid | Mesh,
        material: Material | None = None,
        options: ClothOptions | None = None,
    ) -> "Cloth":
        name = "world_add_mesh" if isinstance(shape, Mesh) else "world_add_grid"
        self._check_group(options)
        structs = _pack_cloth(shape, material, options)
        return Cloth(self, fetch_number(ctypes.c_uint32, self._call, name, *structs))

    def add_collider(self, options: ColliderOptions) -> "Collider":
        self._check_group(options)
        struct = pack(ColliderOptions, options)
        return Collider(
            self, fetch_number(ctypes.c_uint32, self._call, "world_add_collider", struct)
        )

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
        return Seam(self, fetch_number(ctypes.c_uint32, self._call, "world_add_seam", struct))

    def _handles(self, count: str, at: str) -> list[int]:
        with self._lock:
            return [self._query(at, place) for place in range(self._query(count))]

    def groups(self) -> list["Group"]:
        """The first is the world's own."""
        return [Group(self, x) for x in self._handles("world_group_count", "world_group_at")]

    def cloths(self) -> list["Cloth"]:
        return [Cloth(self, x) for x in self._handles("world_cloth_count", "world_cloth_at")]

    def colliders(self) -> list["Collider"]:
        handles = self._handles("world_collider_count", "world_collider_at")
        return [Collider(self, x) for x in handles]

    def seams(self) -> list["Seam"]:
        return [Seam(self, x) for x in self._handles("world_seam_count", "world_seam_at")]

    def render_meshes(self) -> list["RenderMesh"]:
        handles = self._handles("world_render_mesh_count", "world_render_mesh_at")
        return [RenderMesh(self, x) for x in handles]

    def pick(self, origin: ArrayLike, direction: ArrayLike) -> reports.Pick | None:
        """Finds where a ray first meets cloth, if it does."""
        ray = array("origin", origin, np.float64, 3), array("direction", direction, np.float64, 3)
        pick = fetch(reports.Pick, self._call, "world_pick", *ray)
        return pick if pick.cloth else None

    def measured_forces(self) -> Forces:
        return Forces(self._query("world_measured_forces"))

    def save(self) -> bytes:
        """Gives a state that restores on any backend, into a world with the same model."""
        size = fetch_number(ctypes.c_size_t, self._call, "world_state_size")
        state = ctypes.create_string_buffer(size)
        self._call("world_save", state, len(state))
        return state.raw

    def restore(self, state: bytes) -> None:
        content = bytes(memoryview(state))
        self._call("world_restore", content, len(content))

    def hash(self) -> str:
        """The state's hash, as 16 hex digits."""
        return f"{fetch_number(ctypes.c_uint64, self._call, 'world_hash'):016x}"


@dataclass(frozen=True)
class _Part:
    world: World
    handle: int

    def _call(self, name: str, *arguments: Any) -> bool:
        return self.world._call(name, self.handle, *arguments)

    def _own(self, cloth: "Cloth") -> int:
        if cloth.world is not self.world:
            raise ValueError("the cloth belongs to another world")
        return cloth.handle


@dataclass(frozen=True)
class Group(_Part, methods.GroupMethods):
    """Comes from World.add_group or World.groups. Give it as the `group` of some options."""

    def __index__(self) -> int:
        return self.handle

    def copy(self) -> "Group":
        """Adds a group with copies of all that this one holds, in the state that they have now."""
        return Group(self.world, fetch_number(ctypes.c_uint32, self._call, "group_copy"))

    def _members(self, at: str, count: int) -> list[int]:
        return [self.world._query(at, self.handle, place) for place in range(count)]

    def cloths(self) -> list["Cloth"]:
        return [Cloth(self.world, x) for x in self._members("group_cloth_at", self.info().cloths)]

    def colliders(self) -> list["Collider"]:
        handles = self._members("group_collider_at", self.info().colliders)
        return [Collider(self.world, x) for x in handles]


@dataclass(frozen=True)
class Cloth(_Part, methods.ClothMethods):
    """Comes from World.add_cloth or World.cloths. Arrays that it gives are copies."""

    def _shape(self, field: Field) -> tuple[int, ...]:
        info = self.info()
        shapes: dict[Field, tuple[int, ...]] = {
            Field.POSITIONS: (info.particles, 3),
            Field.START_POSITIONS: (info.particles, 3),
            Field.VELOCITIES: (info.particles, 3),
            Field.NORMALS: (info.particles, 3),
            Field.STRAINS: (info.edges,),
            Field.ANGLES: (info.hinges,),
            Field.REST_ANGLES: (info.hinges,),
            Field.UVS: (info.triangles, 3, 2),
            Field.CONTACT_FORCES: (info.particles, 3),
            Field.STRESSES: (info.triangles, 3),
        }
        return shapes.get(Field(field), (info.particles,))

    def rebuild(
        self,
        shape: Grid | Mesh,
        material: Material | None = None,
        options: ClothOptions | None = None,
    ) -> None:
        name = "cloth_rebuild_mesh" if isinstance(shape, Mesh) else "cloth_rebuild_grid"
        self._call(name, *_pack_cloth(shape, material, options))

    def add_render_mesh(self, options: RenderMeshOptions) -> "RenderMesh":
        """Binds a detailed mesh, given in the cloth's own frame, to the cloth's starting shape."""
        struct = pack(RenderMeshOptions, options)
        handle = fetch_number(ctypes.c_uint32, self._call, "cloth_add_render_mesh", struct)
        return RenderMesh(self.world, handle)

    def render_meshes(self) -> list["RenderMesh"]:
        found = (
            self.world._query("cloth_render_mesh_at", self.handle, x) for x in itertools.count()
        )
        return [RenderMesh(self.world, x) for x in itertools.takewhile(bool, found)]

    def take_state(self, source: "Cloth") -> None:
        """Takes the drape and motion of another mesh of the same garment."""
        self._call("cloth_take_state", self._own(source))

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

    def poll_pin_force(self) -> reports.PinForce | None:
        """Gives what World.begin_force_readback asked for, once it arrives."""
        return poll(reports.PinForce, self._call, "cloth_poll_pin_force")

    def poll_force_field(self, field: Field) -> NDArray[np.float32] | None:
        """Likewise for the contact forces or the stresses."""
        values = np.empty(self._shape(field), np.float32)
        ready = self._call("cloth_poll_force_field", field, values, values.size)
        return values if ready else None


@dataclass(frozen=True)
class Collider(_Part, methods.ColliderMethods):
    """Comes from World.add_collider or World.colliders."""

    def get(self) -> ColliderOptions:
        # The arrays point into the world until they are copied.
        with self.world._lock:
            return fetch(ColliderOptions, self._call, "collider_get")

    def poll_force(self) -> reports.ColliderForce | None:
        """Gives what World.begin_force_readback asked for, once it arrives."""
        return poll(reports.ColliderForce, self._call, "collider_poll_force")


@dataclass(frozen=True)
class Seam(_Part, methods.SeamMethods):
    """Comes from World.add_seam or World.seams."""


@dataclass(frozen=True)
class RenderMesh(_Part, methods.RenderMeshMethods):
    """Comes from Cloth.add_render_mesh or World.render_meshes."""

    def rebind(self, cloth: Cloth) -> None:
        """Binds it afresh to a cloth that starts in the same place as its own."""
        self._call("render_mesh_rebind", self._own(cloth))

    def read(self) -> RenderVertices:
        """Gives the mesh at the moment that World.update_vertices shows."""
        return _fetch_vertices(self._call, "render_mesh_read", self.info().vertices)[0]

    def poll_readback(self) -> RenderVertices | None:
        """Gives what World.begin_render_readback asked for, once it arrives."""
        found = _fetch_vertices(self._call, "render_mesh_poll_readback", self.info().vertices)
        return found[0] if found[1] else None
