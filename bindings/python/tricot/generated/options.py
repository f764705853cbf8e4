# Made by scripts/generate from the public headers, the options.toml files and bindings/methods.toml. Do not edit.
import ctypes
from abc import abstractmethod
from dataclasses import dataclass, field
from math import inf
from typing import Any

from numpy import float32, float64, uint32
from numpy.typing import ArrayLike

from .. import _layout, _values
from .._layout import Rows, Vector
from .enums import *

__all__ = ['WorldOptions', 'Settings', 'Air', 'Mesh', 'ClothOptions', 'Skin', 'Frame', 'SeamOptions', 'ColliderOptions', 'RenderMeshOptions', 'Vector']


@dataclass(kw_only=True, slots=True)
class WorldOptions:
    backend: str = 'cpu'
    """a backend's name, with ':N' for its Nth device; default 'cpu'"""
    simd: str | None = None
    """a vector path of 'cpu'; default NULL, the widest"""
    math: MathMode = MathMode.STRICT
    """a tricot_math; default strict"""
    threads: int = 0
    """CPU threads, up to 1024; default 0, one for each free core"""
    group_size: int = 64
    """GPU work-group size: 32, 64, 128 or 256; default 64"""
    max_groups: int = 65535
    """most work groups in one launch, 1 to 65535; default 65535"""
    origin: Vector = (0, 0, 0)
    """m; float32 positions are kept relative to it; default 0"""
    allocate: int = 0
    """default NULL, malloc"""
    free: int = 0
    """given together with `allocate`"""
    log: int = 0
    """default NULL, silence"""
    parallel_for: int = 0
    """default NULL, OpenMP"""
    user: int = 0
    """passed to the callbacks; default NULL"""
    launches: Launches = Launches.AUTO
    """a tricot_launches; default auto"""
    watch: int = 0
    """gets each tricot_activity; default NULL"""
    isolate: int = 0
    """1 compiles each kernel alone, and waits for each launch; default 0"""
    cache: str | None = None
    """a folder, in UTF-8, to keep compiled kernels in; default NULL, none"""
    capture: str | None = None
    """a file, in UTF-8, to record its calls in; default NULL, none"""


@dataclass(kw_only=True, slots=True)
class Settings:
    steps_per_second: float = 60
    """1/s, 1 to 100,000; default 60"""
    gravity: Vector = (0, -9.81, 0)
    """m/s^2; default 0, -9.81, 0"""
    acceleration: Vector = (0, 0, 0)
    """m/s^2, added to gravity; default 0"""
    damping: float = 0
    """1/s, the decay rate of velocity, from 0; default 0"""
    rest_speed: float = 0
    """m/s, below which cloth comes to rest; default 0, never"""
    substeps: int = 10
    """1 to 4,096, or TRICOT_AUTO_SUBSTEPS; default 10"""
    iterations: int = 1
    """in a substep, 1 to 256; default 1"""
    contact_iterations: int = 0
    """the last so many iterations solve contact; default 0, all"""
    bending_iterations: int = 0
    """the first so many solve bending; default 0, all"""
    relaxation: Relaxation = Relaxation.GAUSS_SEIDEL
    """a tricot_relaxation; default Gauss-Seidel"""
    max_steps_per_update: int = 4
    """from 1; default 4"""
    max_neighbours: int = 32
    """of a particle in self-collision, 1 to 256; default 32"""
    coarse_levels: int = 0
    """1 carries loads across fine cloth, of any material; default 0"""
    sticking_speed: float = 0.001
    """m/s: slower triangle contacts stick, from 0; default 0.001"""
    tolerance: float = 0.002
    """the mean strain that the solver may add, above 0; default 0.002"""
    max_substeps: int = 128
    """the most that are chosen automatically, 1 to 4,096; default 128"""
    depenetration_speed: float = 0.5
    """m/s at which cloth leaves a solid, above 0; default 0.5"""
    contact_budget: float = 40
    """tests of a pair for each triangle and substep, from 1; default 40"""
    teleport_distance: float = UNLIMITED
    """m, above 0; default TRICOT_UNLIMITED"""
    teleport_angle: float = UNLIMITED
    """above 0; default TRICOT_UNLIMITED"""
    max_speed: float = UNLIMITED
    """m/s to which particles are slowed, above 0; default TRICOT_UNLIMITED"""
    method: Method = Method.REALTIME
    """a tricot_method; default realtime"""
    residual_tolerance: float = 1e-6
    """the reference's force residual over the load; default 1e-6"""


@dataclass(kw_only=True, slots=True)
class Air:
    density: float = 1.225
    """kg/m^3, from 0; default 1.225"""
    wind: Vector = (0, 0, 0)
    """m/s; default 0"""
    gust: float = 0
    """gust amplitude as a fraction of the wind speed, from 0; default 0"""
    gust_size: float = 2
    """m across one gust, above 0; default 2"""
    gust_period: float = 1
    """s that one gust takes to pass, above 0; default 1"""
    seed: int = 1
    """of the gusts; default 1"""


@dataclass(kw_only=True, slots=True)
class Material:
    """A stiffness is 0 (the term is absent), positive, or TRICOT_RIGID."""
    density: float = 0.2
    """kg/m^2, above 0; default 0.2"""
    thickness: float = 0.002
    """m, the full thickness, from 0; default 0.002"""
    stretch: float = RIGID
    """N/m of the sheet; default TRICOT_RIGID"""
    shear: float = 5
    """N/m of the sheet; no effect on a mesh of links; default 5"""
    bending: float = 1e-4
    """N m: plate stiffness for hinges, nominal for links; default 1e-4"""
    strain_limit: float = 0
    """how sharply a membrane stiffens, from 0; default 0"""
    max_stretch: float = UNLIMITED
    """a link's hard limit on strain, from 0; default TRICOT_UNLIMITED"""
    compression_slack: float = 0
    """fraction by which a link shortens freely, 0 to 1; default 0"""
    yield_angle: float = UNLIMITED
    """past which a hinge creases, from 0; default TRICOT_UNLIMITED"""
    plastic_rate: float = 10
    """1/s at which a yielding hinge's rest angle flows; default 10"""
    drag: float = 1.2
    """drag coefficient face on, from 0; default 1.2"""
    lift: float = 1
    """lift coefficient as a multiple of `drag`, from 0; default 1"""
    skin_drag: float = 0.02
    """drag edge on as a multiple of `drag`, 0 to 1; default 0.02"""
    friction: float = 0.3
    """against cloth, where the two values are averaged; default 0.3"""
    in_plane: InPlane = InPlane.LINKS
    """a tricot_in_plane; default links"""
    bending_model: BendingModel = BendingModel.LINKS
    """a tricot_bending_model; default links"""
    surface: int = 0
    """below TRICOT_MAX_SURFACES; default 0"""
    contact_stiffness: float = 1e4
    """Pa/m, within the activation distance; default 1e4"""
    tear_strain: float = UNLIMITED
    """past which an edge tears, above 0; default TRICOT_UNLIMITED"""
    poisson_ratio: float = 0
    """of a membrane and of hinges, (-1, 0.5]; default 0"""
    weft_stretch: float = ISOTROPIC
    """N/m; `stretch` is then the warp's; default TRICOT_ISOTROPIC"""
    weft_bending: float = ISOTROPIC
    """N m; likewise for `bending`; default TRICOT_ISOTROPIC"""
    twisting: float = ISOTROPIC
    """N m, of hinges against twist; default TRICOT_ISOTROPIC"""
    damping_time: float = 0
    """s: damping in proportion to stiffness, from 0; default 0"""
    compression_stiffness: float = 1e6
    """Pa/m, between two colliders that squeeze it; default 1e6"""


@dataclass(kw_only=True, slots=True)
class Grid:
    """A rectangular sheet centred on its origin. Columns run along +X and row 0 is the top. The fields from `gather` on shape the start only; the rest shape stays flat. Gather and the floor apply only to an upright sheet hung by its top row, and tricot_cloth_info says whether they did."""
    columns: int = 32
    """from 2; default 32"""
    rows: int = 32
    """from 2; default 32"""
    spacing: float = 0.03
    """m, above 0; default 0.03"""
    orientation: Orientation = Orientation.VERTICAL
    """a tricot_orientation; default vertical"""
    pin_preset: PinPreset = PinPreset.NONE
    """a tricot_pin_preset; default none"""
    gather: float = 1
    """the top edge's width as a fraction of the flat one, (0, 1]; default 1"""
    gather_taper: float = 1
    """fraction of the height over which it opens out, above 0; default 1"""
    pleat_depth: float = 0
    """m from the plane to a pleat's crest, from 0; default 0"""
    ripple: float = 0
    """m, the amplitude of a seeded ripple, from 0; default 0"""
    floor_height: float = -inf
    """m: length below this Y lies along the floor; default -INFINITY"""
    pleats: int = 0
    """full waves across the width; default 0"""
    ripple_seed: int = 1
    """default 1"""


@dataclass(kw_only=True, slots=True)
class Mesh:
    """Any triangle mesh. Give `positions` or `positions_f64`."""
    positions: ArrayLike = field(metadata={"rows": Rows("positions_f64", "vertex_count", float64, (3,))})
    """likewise; default NULL; shaped (n, 3)"""
    triangles: ArrayLike = field(metadata={"rows": Rows("triangles", "triangle_count", uint32, (3,))})
    """three vertex indices each; default NULL; shaped (n, 3)"""
    uvs: ArrayLike | None = field(default=None, metadata={"rows": Rows("uvs", "triangle_count", float32, (3, 2))})
    """u, v of each triangle's corners; warp is along u; default NULL; shaped (n, 3, 2)"""
    scale: float = 1
    """m for each unit of the positions, above 0; default 1"""


@dataclass(kw_only=True, slots=True)
class ClothOptions:
    origin: Vector = (0, 0, 0)
    """m; default 0"""
    rotation: Vector = (0, 0, 0, 1)
    """about the origin, normalised on entry; default 0, 0, 0, 1"""
    pins: ArrayLike = field(default=(), metadata={"rows": Rows("pins", "pin_count", uint32, ())})
    """particles held where they start; default NULL; shaped (n,)"""
    tethers: Tethers = Tethers.AUTOMATIC
    """a tricot_tethers; default automatic"""
    self_collision: SelfCollision = SelfCollision.NONE
    """a tricot_self_collision; default none"""
    flat_rest_angles: bool = False
    """1 makes hinges rest flat, not as the mesh is; default 0"""
    collision_fraction: float = 0.9
    """self-collision distance over the spacing, (0, 1.4]; default 0.9"""
    activation_distance: float = 0
    """m, from 0; default 0"""
    activation_fraction: float = 0.1
    """of the spacing, 0 to 1; default 0.1"""
    category: int = 1
    """16 bits; default 1"""
    mask: int = 65535
    """16 bits; default 65535"""
    layer: int = 0
    """to 65535: where triangles cross, the higher goes in front; default 0"""
    group: int = 0
    """the handle of its group; default 0, the world's own or the one it has"""


@dataclass(kw_only=True, slots=True)
class Skin:
    """Ties each particle to a target that bones carry. The arrays have a value for each particle, and the first two have four."""
    bones: ArrayLike = field(metadata={"rows": Rows("bones", "particle_count", uint32, (4,))})
    """each below bone_count; default NULL; shaped (n, 4)"""
    weights: ArrayLike = field(metadata={"rows": Rows("weights", "particle_count", float32, (4,))})
    """from 0, normalised on entry; default NULL; shaped (n, 4)"""
    bone_count: int
    """1 to TRICOT_MAX_BONES; default 0"""
    max_distances: ArrayLike | None = field(default=None, metadata={"rows": Rows("max_distances", "particle_count", float32, ())})
    """m from the target, from 0; default NULL, unlimited; shaped (n,)"""
    backstop_distances: ArrayLike | None = field(default=None, metadata={"rows": Rows("backstop_distances", "particle_count", float32, ())})
    """m that it may sink behind the target; default NULL, any; shaped (n,)"""
    backstop_radius: float = 0.5
    """m, of the sphere that stops it, (0, 1000]; default 0.5"""
    pulls: ArrayLike | None = field(default=None, metadata={"rows": Rows("pulls", "particle_count", float32, ())})
    """1/s: the rate at which it closes on the target, from 0; default NULL; shaped (n,)"""
    fixed_size: bool = False
    """1 keeps the cloth's size when its bones are scaled; default 0"""
    keep_pose: bool = False
    """1 takes the bones and scales of the skin that it replaces; default 0"""


@dataclass(kw_only=True, slots=True)
class Frame:
    """A group's coordinates may be those of a frame that moves, such as a character's root. Gravity, acceleration and wind are then given outside it. Each scale is how much the cloth feels."""
    position: Vector = (0, 0, 0)
    """m, of the frame's point 0, from outside; default 0"""
    rotation: Vector = (0, 0, 0, 1)
    """normalised on entry; default 0, 0, 0, 1"""
    velocity: Vector = (0, 0, 0)
    """m/s, from outside; default 0"""
    linear_inertia: float = 1
    """of the frame's acceleration, 0 to 1; default 1"""
    angular_inertia: float = 1
    """of its turning, 0 to 1; default 1"""
    headwind: float = 1
    """of its motion through the air, 0 to 1; default 1"""
    max_speed: float = UNLIMITED
    """m/s, past which it feels no faster; default TRICOT_UNLIMITED"""
    max_spin: float = UNLIMITED
    """rad/s, likewise; default TRICOT_UNLIMITED"""


@dataclass(kw_only=True, slots=True)
class SeamOptions:
    """Stitches that draw pairs of particles together, within a cloth or between two. They never push. A seam goes when either cloth is removed or rebuilt."""
    length: float = 0
    """m, of a closed stitch, from 0; default 0"""
    stiffness: float = RIGID
    """N/m of one stitch, above 0; default TRICOT_RIGID"""
    closing_speed: float = 0.5
    """m/s at which an open stitch shortens, above 0; default 0.5"""


@dataclass(kw_only=True, slots=True)
class ColliderOptions:
    """A shape is described in its own frame, which `rotation` turns and `position` then moves."""
    shape: Shape = Shape.PLANE
    """a tricot_shape; default plane"""
    surface: int = 0
    """below TRICOT_MAX_SURFACES; default 0"""
    position: Vector = (0, 0, 0)
    """m; default 0"""
    rotation: Vector = (0, 0, 0, 1)
    """normalised on entry; default 0, 0, 0, 1"""
    friction: float = 0.5
    """Coulomb coefficient, from 0; default 0.5"""
    normal: Vector = (0, 1, 0)
    """plane: out of the solid, normalised on entry; default 0, 1, 0"""
    radius: float = 0.5
    """m, above 0: of a sphere, or of a capsule's start; default 0.5"""
    end_radius: float = 0.5
    """m, above 0: of a capsule's end; default 0.5"""
    start: Vector = (0, -0.5, 0)
    """m, capsule; default 0, -0.5, 0"""
    end: Vector = (0, 0.5, 0)
    """m, capsule; default 0, 0.5, 0"""
    half_extents: Vector = (0.5, 0.5, 0.5)
    """m, box, each above 0; default 0.5"""
    planes: ArrayLike = field(default=(), metadata={"rows": Rows("planes", "plane_count", float64, (4,))})
    """convex: nx, ny, nz, d of each, solid where n.x <= d; default NULL; shaped (n, 4)"""
    vertices: ArrayLike = field(default=(), metadata={"rows": Rows("vertices", "vertex_count", float32, (3,))})
    """m, mesh: x, y, z of each; default NULL; shaped (n, 3)"""
    triangles: ArrayLike = field(default=(), metadata={"rows": Rows("triangles", "triangle_count", uint32, (3,))})
    """mesh: three vertices each, anticlockwise outside; default NULL; shaped (n, 3)"""
    depth: float = 0.03
    """m, mesh: cloth this far behind its surface is lifted out; default 0.03"""
    swept: bool = False
    """1 keeps it from passing between the particles of any cloth; default 0"""
    auto_swept: bool = True
    """1 does so wherever it is too sharp for a cloth's spacing; default 1"""
    two_sided: bool = False
    """mesh: 1 makes it a shell that stops cloth on both sides; default 0"""
    margin: float = 0
    """m by which cloth stays further out, from 0; default 0"""
    mask: int = 65535
    """16 bits: it meets the cloths whose category shares one; default 65535"""
    group: int = 0
    """the handle of its group; default 0, the world's own or the one it has"""


@dataclass(kw_only=True, slots=True)
class RenderMeshOptions:
    """The vertices of a mesh that a cloth drives, as they lie on the cloth's starting shape. They are in the cloth's own frame, before its origin and rotation. The triangles and UVs stay with the caller."""
    positions: ArrayLike = field(metadata={"rows": Rows("positions", "vertex_count", float32, (3,))})
    """x, y, z of each vertex; default NULL; shaped (n, 3)"""
    normals: ArrayLike = field(metadata={"rows": Rows("normals", "vertex_count", float32, (3,))})
    """x, y, z, normalised on entry; default NULL; shaped (n, 3)"""
    tangents: ArrayLike | None = field(default=None, metadata={"rows": Rows("tangents", "vertex_count", float32, (4,))})
    """x, y, z and a handedness of 1 or -1; default NULL, all zeros; shaped (n, 4)"""
    cloth_weights: ArrayLike | None = field(default=None, metadata={"rows": Rows("cloth_weights", "vertex_count", float32, ())})
    """1 follows the cloth and 0 the bones; default NULL, all 1; shaped (n,)"""
    bones: ArrayLike | None = field(default=None, metadata={"rows": Rows("bones", "vertex_count", uint32, (4,))})
    """four a vertex, of the cloth's skin; default NULL; shaped (n, 4)"""
    bone_weights: ArrayLike | None = field(default=None, metadata={"rows": Rows("bone_weights", "vertex_count", float32, (4,))})
    """four a vertex, from 0, normalised on entry; default NULL; shaped (n, 4)"""
    whole_garment: bool = False
    """1 binds it also to the cloths that are sewn to this one; default 0"""
    scale: float = 1
    """m for each unit of the positions, above 0; default 1"""
