"""The enumerations and limits of tricot.h."""

import math
from enum import IntEnum

RIGID = math.inf
UNLIMITED = math.inf

MAX_PARTICLES = 33554432
MAX_COLLIDERS = 4096
MAX_PLANES = 1024
MAX_COLLIDER_TRIANGLES = 8388608
MAX_BONES = 4096
MAX_SURFACES = 64


class Status(IntEnum):
    OK = 0
    ERROR_ARGUMENT = 1
    ERROR_MEMORY = 2
    ERROR_UNAVAILABLE = 3
    ERROR_DEVICE_LOST = 4
    ERROR_LIMIT = 5
    ERROR_FORMAT = 6
    ERROR_OUTPUT = 7
    NOT_READY = 8


class MathMode(IntEnum):
    STRICT = 0
    FAST = 1


class Relaxation(IntEnum):
    GAUSS_SEIDEL = 0
    JACOBI = 1


class InPlane(IntEnum):
    LINKS = 0
    MEMBRANE = 1


class BendingModel(IntEnum):
    NONE = 0
    LINKS = 1
    HINGES = 2


class Orientation(IntEnum):
    VERTICAL = 0
    HORIZONTAL = 1


class PinPreset(IntEnum):
    NONE = 0
    TOP_EDGE = 1
    TOP_CORNERS = 2
    LEFT_EDGE = 3
    FOUR_CORNERS = 4


class Tethers(IntEnum):
    AUTOMATIC = 0
    OFF = 1
    ON = 2


class SelfCollision(IntEnum):
    NONE = 0
    PARTICLES = 1
    TRIANGLES = 2


class Field(IntEnum):
    POSITIONS = 0
    VELOCITIES = 1
    NORMALS = 2
    MASSES = 3
    THICKNESSES = 4
    STRAINS = 5
    ANGLES = 6
    REST_ANGLES = 7
    UVS = 8


class Topology(IntEnum):
    TRIANGLES = 0
    EDGES = 1
    HINGES = 2
    PINS = 3


class Shape(IntEnum):
    PLANE = 0
    SPHERE = 1
    CAPSULE = 2
    BOX = 3
    CONVEX = 4
    MESH = 5
