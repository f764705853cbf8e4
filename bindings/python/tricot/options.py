"""The structs that a program fills in. tricot.h gives each field's unit and range."""

import ctypes
from dataclasses import dataclass, replace
from math import inf
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native, _values
from ._layout import (
    Address,
    Int64,
    MeshStruct,
    OptionalText,
    Pins,
    Planes,
    Quaternion,
    SkinStruct,
    Text,
    Triangles,
    Vector,
    Vertices,
    fetch,
    pack,
    unpack,
)
from .enums import (
    RIGID,
    UNLIMITED,
    BendingModel,
    InPlane,
    MathMode,
    Orientation,
    PinPreset,
    Relaxation,
    SelfCollision,
    Shape,
    Tethers,
)


@dataclass(kw_only=True, slots=True)
class WorldOptions:
    """The last five are addresses for native hosts. With no `log`, warnings become Python's."""

    backend: Text = "cpu"
    simd: OptionalText = None
    math: MathMode = MathMode.STRICT
    threads: int = 0
    group_size: int = 64
    max_groups: int = 65535
    origin: Vector = (0, 0, 0)
    allocate: Address = 0
    free: Address = 0
    log: Address = 0
    parallel_for: Address = 0
    user: Address = 0


@dataclass(kw_only=True, slots=True)
class Settings:
    steps_per_second: float = 60
    gravity: Vector = (0, -9.81, 0)
    acceleration: Vector = (0, 0, 0)
    damping: float = 0
    rest_speed: float = 0
    substeps: int = 10
    iterations: int = 1
    contact_iterations: int = 0
    bending_iterations: int = 0
    relaxation: Relaxation = Relaxation.GAUSS_SEIDEL
    max_steps_per_update: int = 4
    max_neighbours: int = 32
    coarse_levels: int = 0
    sticking_speed: float = 0.001


@dataclass(kw_only=True, slots=True)
class Air:
    density: float = 1.225
    wind: Vector = (0, 0, 0)
    gust: float = 0
    gust_size: float = 2
    gust_period: float = 1
    seed: Int64 = 1


@dataclass(kw_only=True, slots=True)
class Material:
    density: float = 0.2
    thickness: float = 0.002
    stretch: float = RIGID
    shear: float = 5
    bending: float = 1e-4
    strain_limit: float = 0
    max_stretch: float = UNLIMITED
    compression_slack: float = 0
    yield_angle: float = UNLIMITED
    plastic_rate: float = 10
    drag: float = 1.2
    lift: float = 1
    skin_drag: float = 0.02
    friction: float = 0.3
    in_plane: InPlane = InPlane.LINKS
    bending_model: BendingModel = BendingModel.LINKS
    surface: Int64 = 0
    contact_stiffness: float = 1e4
    tear_strain: float = UNLIMITED

    @staticmethod
    def preset_names() -> list[str]:
        return _native.names("material_preset_name")

    @staticmethod
    def preset(name: str) -> "Material":
        return fetch(Material, _native.call_with_error, "material_preset", name)

    def with_elasticity(
        self, youngs_modulus: float, poisson_ratio: float, thickness: float, volume_density: float
    ) -> "Material":
        """Gives a copy that behaves as an isotropic plate, from Pa, a ratio, m and kg/m^3."""
        struct = pack(Material, self)
        plate = (youngs_modulus, poisson_ratio, thickness, volume_density)
        _native.call_with_error("material_from_elasticity", struct, *plate)
        return unpack(Material, struct)


@dataclass(kw_only=True, slots=True)
class Grid:
    columns: int = 32
    rows: int = 32
    spacing: float = 0.03
    orientation: Orientation = Orientation.VERTICAL
    pin_preset: PinPreset = PinPreset.NONE
    gather: float = 1
    gather_taper: float = 1
    pleat_depth: float = 0
    ripple: float = 0
    floor_height: float = -inf
    pleats: int = 0
    ripple_seed: int = 1

    def index(self, column: int, row: int) -> int:
        index = ctypes.c_uint32()
        _native.call_with_error("grid_index", pack(Grid, self), column, row, ctypes.byref(index))
        return index.value


@dataclass(kw_only=True, slots=True)
class Mesh:
    """Positions are (vertices, 3), triangles (triangles, 3) and uvs (triangles, 3, 2)."""

    positions: ArrayLike
    triangles: ArrayLike
    uvs: ArrayLike | None = None
    scale: float = 1


@dataclass(kw_only=True, slots=True)
class ClothOptions:
    origin: Vector = (0, 0, 0)
    rotation: Quaternion = (0, 0, 0, 1)
    pins: Pins = ()
    tethers: Tethers = Tethers.AUTOMATIC
    self_collision: SelfCollision = SelfCollision.NONE
    flat_rest_angles: bool = False
    collision_fraction: float = 0.9
    activation_distance: float = 0
    activation_fraction: float = 0.1


@dataclass(kw_only=True, slots=True)
class Skin:
    """Bones and weights are (particles, 4), and the distances (particles,)."""

    bones: ArrayLike
    weights: ArrayLike
    bone_count: int
    max_distances: ArrayLike | None = None
    backstop_distances: ArrayLike | None = None
    backstop_radius: float = 0.5


@dataclass(kw_only=True, slots=True)
class Frame:
    position: Vector = (0, 0, 0)
    rotation: Quaternion = (0, 0, 0, 1)
    velocity: Vector = (0, 0, 0)
    linear_inertia: float = 1
    angular_inertia: float = 1


@dataclass(kw_only=True, slots=True)
class SeamOptions:
    """The cloths and the pairs of particles are arguments of World.add_seam."""

    length: float = 0
    stiffness: float = RIGID
    closing_speed: float = 0.5


@dataclass(kw_only=True, slots=True)
class ColliderOptions:
    shape: Shape = Shape.PLANE
    surface: int = 0
    position: Vector = (0, 0, 0)
    rotation: Quaternion = (0, 0, 0, 1)
    friction: float = 0.5
    normal: Vector = (0, 1, 0)
    radius: float = 0.5
    end_radius: float = 0.5
    start: Vector = (0, -0.5, 0)
    end: Vector = (0, 0.5, 0)
    half_extents: Vector = (0.5, 0.5, 0.5)
    planes: Planes = ()
    vertices: Vertices = ()
    triangles: Triangles = ()
    depth: float = 0.03
    swept: Annotated[bool, ctypes.c_uint64] = False


def pack_mesh(mesh: Mesh) -> Any:
    positions = _values.array("positions", mesh.positions, np.float64, -1, 3)
    triangles = _values.array("triangles", mesh.triangles, np.uint32, -1, 3)
    struct: Any = MeshStruct(
        size=ctypes.sizeof(MeshStruct),
        positions_f64=positions.ctypes.data,
        triangles=triangles.ctypes.data,
        vertex_count=len(positions),
        triangle_count=len(triangles),
        scale=_values.real("scale", mesh.scale),
    )
    struct.arrays = [positions, triangles]
    if mesh.uvs is not None:
        uvs = _values.array("uvs", mesh.uvs, np.float32, len(triangles), 3, 2)
        struct.arrays.append(uvs)
        struct.uvs = uvs.ctypes.data
    return struct


def pack_skin(skin: Skin) -> Any:
    bones = _values.array("bones", skin.bones, np.uint32, -1, 4)
    arrays = {"bones": bones}
    arrays["weights"] = _values.array("weights", skin.weights, np.float32, *bones.shape)
    for name in ("max_distances", "backstop_distances"):
        if (distances := getattr(skin, name)) is not None:
            arrays[name] = _values.array(name, distances, np.float32, len(bones))
    struct: Any = SkinStruct(
        size=ctypes.sizeof(SkinStruct),
        particle_count=len(bones),
        bone_count=_values.unsigned("bone_count", skin.bone_count, ctypes.c_uint32),
        backstop_radius=_values.real("backstop_radius", skin.backstop_radius),
        **{name: values.ctypes.data for name, values in arrays.items()},
    )
    struct.arrays = arrays
    return struct


def pack_world_options(options: WorldOptions | str, log: _native.Log) -> Any:
    if isinstance(options, str):
        options = WorldOptions(backend=options)
    return pack(WorldOptions, replace(options, log=options.log or log.address))
