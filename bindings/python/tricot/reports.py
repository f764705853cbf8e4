"""The structs that the library fills in. tricot.h says what each field means."""

from dataclasses import dataclass

from ._layout import Int64, LongName, Pair, ShortName, Vector


@dataclass(frozen=True)
class DeviceInfo:
    backend: ShortName
    name: LongName
    driver: LongName
    precision: int
    software: bool


@dataclass(frozen=True)
class ClothInfo:
    particles: int
    triangles: int
    edges: int
    hinges: int
    pins: int
    first_vertex: int
    gather_used: bool
    floor_used: bool
    area: float
    mass: float
    particle_mass: float
    spacing: float
    collision_distance: float
    contact_slack: float
    pressure: float


@dataclass(frozen=True)
class Progress:
    time: float
    leftover: float
    origin: Vector
    steps: Int64
    host_bytes: Int64
    device_bytes: Int64
    steps_in_last_update: int
    saturated: bool
    dispatches_per_step: int
    particles: int


@dataclass(frozen=True)
class Diagnostics:
    resting_fraction: float
    worst_motion: float
    fast_particle_steps: Int64
    dropped_neighbours: Int64
    peak_cell_occupancy: Int64
    shortened_motions: Int64
    torn_triangles: Int64


@dataclass(frozen=True)
class Pick:
    point: Vector
    distance: float
    cloth: int
    triangle: int
    particle: int
    front: bool


@dataclass(frozen=True)
class StrainCheck:
    mean: float
    max: float


@dataclass(frozen=True)
class PenetrationCheck:
    close_pairs: Int64
    overlapping_pairs: Int64
    worst_overlap: float


@dataclass(frozen=True)
class IntersectionCheck:
    intersections: Int64
    cloths: Pair
    triangles: Pair


@dataclass(frozen=True)
class CreaseCheck:
    hinges: Int64
    creased_hinges: Int64
    max_crease: float
    mean_deviation: float
    max_deviation: float


@dataclass(frozen=True)
class FiniteCheck:
    bad_particles: Int64
    cloth: int
    particle: int
