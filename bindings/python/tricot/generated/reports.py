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


@dataclass(frozen=True)
class DeviceInfo:
    backend: str
    """what selects this device, such as 'opencl:1'"""
    name: str
    """the processor or adapter"""
    driver: str
    """the driver; on the CPU, the compiler and the vector path"""
    precision: int
    """bits in a real number: 32 or 64"""
    software: bool
    """1 for a GPU interface that runs on the CPU, such as PoCL or WARP"""


@dataclass(frozen=True)
class ClothInfo:
    particles: int
    triangles: int
    edges: int
    """the structural links, which a membrane has too for measuring"""
    hinges: int
    """0 unless the bending model is hinges"""
    pins: int
    """hard and soft"""
    first_vertex: int
    """where the cloth starts in the world's vertex buffer"""
    gather_used: bool
    """1 if the grid's gather applied"""
    floor_used: bool
    """1 if some of the grid was laid along the floor"""
    area: float
    """m^2 at rest"""
    mass: float
    """kg"""
    particle_mass: float
    """kg, the mean"""
    spacing: float
    """m: a grid's spacing, or a mesh's mean edge length"""
    collision_distance: float
    """m; 0 without self-collision"""
    contact_slack: float
    """the least compression_slack that lets a tight fold lie at rest"""
    pressure: float
    """Pa, as last set"""
    backstop_radius: float
    """m; 0 unless it has a skin with a backstop"""
    group: int
    """the handle of its group"""


@dataclass(frozen=True)
class Pick:
    point: Vector
    """m, where the ray meets the cloth"""
    distance: float
    """m along the ray"""
    cloth: int
    """0 if the ray meets none"""
    triangle: int
    particle: int
    """the triangle's corner nearest to the point"""
    front: bool
    """1 if the ray meets the triangle's front"""


@dataclass(frozen=True)
class GroupInfo:
    cloths: int
    colliders: int
    substeps: int
    """in a step; if they are automatic, as of the last prepare"""
    paused: bool
    """1 if it is paused"""


@dataclass(frozen=True)
class SeamCheck:
    """A rigid stitch is open if it is longer than its seam's length by a tenth of the spacing."""
    stitches: int
    open_stitches: int
    widest_gap: float
    """m by which any rigid stitch is too long"""
    seam: int
    """of the open stitch with the widest gap, or 0"""
    pair: int
    """its place in that seam"""


@dataclass(frozen=True)
class RenderMeshInfo:
    cloth: int
    """the one that it was added to, or last bound to"""
    cloths: int
    """how many drive it"""
    vertices: int
    first_vertex: int
    """where it starts in the world's buffer of render vertices"""
    furthest: float
    """m, the greatest distance from the cloth of a vertex that follows it"""


@dataclass(frozen=True)
class ColliderForce:
    """What all cloths do to a collider."""
    force: Vector
    """N"""
    torque: Vector
    """N m, about its position"""


@dataclass(frozen=True)
class PinForce:
    """What a cloth does to all that holds it: its pins, and its skin's limits."""
    force: Vector
    """N"""


@dataclass(frozen=True)
class Progress:
    """What the host knows without asking the device."""
    time: float
    """s simulated"""
    leftover: float
    """s that tricot_world_update holds for its next call"""
    origin: Vector
    """m, the world's origin"""
    steps: int
    """since creation or reset"""
    host_bytes: int
    """held through the allocator, the CPU backends' buffers too"""
    device_bytes: int
    """in the backend's buffers, as of the last prepare"""
    steps_in_last_update: int
    """taken by the latest tricot_world_update"""
    saturated: bool
    """1 if that call dropped time"""
    dispatches_per_step: int
    """as of the last prepare"""
    particles: int
    """in all cloths"""
    substeps: int
    """the most of any group; if automatic, as of the last prepare"""
    launches_per_step: int
    """what those dispatches came to in the latest step"""
    barriers_per_step: int
    """how often the CPU's threads waited for one another in it"""
    shared_seconds: float
    """s of it in which they shared work; the rest was serial"""


@dataclass(frozen=True)
class Diagnostics:
    """What the device counts, fetched in one small readback. Those from worst_motion to shortened_motions cover the self-colliding cloths, since creation or reset."""
    resting_fraction: float
    """of the particles, after the last step"""
    worst_motion: float
    """furthest move in a substep, in collision distances"""
    fast_particle_steps: int
    """how often a particle's worst move in a step passed 1"""
    dropped_neighbours: int
    """past max_neighbours"""
    peak_cell_occupancy: int
    """most particles in one bucket of the spatial hash"""
    shortened_motions: int
    """how often a particle was stopped short of a crossing"""
    torn_triangles: int
    """now, in all cloths"""
    held_triangles: int
    """how often one was held still, to keep within contact_budget"""
    tangled_particles: int
    """of triangles that crossed or touched as the last step began"""


@dataclass(frozen=True)
class Convergence:
    """How far the solver is from the material's own answer, in the cloth where it is furthest. The device measures this in every step. Each figure is a mean over about a second, and the worst such mean since a reset or a restore, or a change of the cloth's material or the solver's settings."""
    false_strain: float
    """the mean strain that the solver added to the material's"""
    false_bending: float
    """the part of the hinges' bending that it added, from 0 to 1"""
    converged: bool
    """1 if those are within the tolerance, and within 0.1"""
    substeps_advised: int
    """those that would be enough; those in use if it is converged"""


@dataclass(frozen=True)
class StrainCheck:
    mean: float
    """of |strain| over every cloth's edges"""
    max: float


@dataclass(frozen=True)
class PenetrationCheck:
    """Pairs of self-colliding particles, weave neighbours apart."""
    close_pairs: int
    """nearer than their collision distance"""
    overlapping_pairs: int
    """by more than a quarter of it"""
    worst_overlap: float
    """as a fraction of it"""


@dataclass(frozen=True)
class IntersectionCheck:
    """Pairs of cloth triangles that cross, whatever their cloths' self-collision. Triangles that only touch do not cross."""
    intersections: int
    """the count stops at 1,000,000"""
    cloths: tuple[int, int]
    """of the first such pair, or 0"""
    triangles: tuple[int, int]


@dataclass(frozen=True)
class CreaseCheck:
    hinges: int
    creased_hinges: int
    """whose rest angle has left the built one by over 0.01"""
    max_crease: float
    """the furthest that a rest angle has left the built one"""
    mean_deviation: float
    """of |live angle - rest angle|"""
    max_deviation: float


@dataclass(frozen=True)
class FiniteCheck:
    bad_particles: int
    """with a position or velocity that is not finite"""
    cloth: int
    """of the first such particle, or 0"""
    particle: int


@dataclass(frozen=True)
class ImplicitReport:
    """Of the latest call, or of the one in progress."""
    residual: float
    """the force that is out of balance, over the load; the worst solve's"""
    violation: float
    """the strain that is left in a rigid term; likewise"""
    worst_position: Vector
    """m, of the particle that is furthest from balance"""
    iterations: int
    """of Newton's method"""
    factorisations: int
    """which is where the time goes"""
    unknowns: int
    factor_bytes: int
    contacts: int
    """pairs that press on each other at the end"""
    worst_cloth: int
    """of that particle"""
    worst_particle: int
    substeps: int
    """in a step; 0 after settling"""
    converged: bool
    """1 if the call kept every promise"""
