"""A cloth in a world: its arrays, material, pins and skin."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._layout import fetch, pack
from ._values import array, vector
from .enums import RIGID, Field, Topology
from .options import ClothOptions, Grid, Material, Mesh, Skin, pack_mesh, pack_skin
from .reports import ClothInfo

if TYPE_CHECKING:
    from .world import World


def pack_cloth(
    shape: Grid | Mesh, material: Material | None, options: ClothOptions | None
) -> tuple[Any, Any, Any]:
    struct = pack_mesh(shape) if isinstance(shape, Mesh) else pack(Grid, shape)
    return struct, pack(Material, material), pack(ClothOptions, options)


@dataclass(frozen=True)
class Cloth:
    """Comes from World.add_cloth or World.cloths. Arrays that it gives are copies."""

    world: "World"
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

    def info(self) -> ClothInfo:
        return fetch(ClothInfo, self._call, "cloth_get_info")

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
        self._call(name, *pack_cloth(shape, material, options))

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
        self._call("cloth_set_skin", pack_skin(skin))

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
