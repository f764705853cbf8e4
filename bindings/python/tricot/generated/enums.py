# Made by scripts/generate from the public headers, the options.toml files and bindings/methods.toml. Do not edit.
from enum import IntEnum
from math import inf

RIGID = UNLIMITED = inf
ISOTROPIC = -1.0
AUTO_SUBSTEPS = 4294967295
MAX_PARTICLES = 33554432
MAX_COLLIDERS = 4096
MAX_PLANES = 1024
MAX_COLLIDER_TRIANGLES = 8388608
MAX_BONES = 4096
MAX_SURFACES = 64


class Status(IntEnum):
    OK = 0
    ERROR_ARGUMENT = 1
    """a value is out of range, or a call is out of order"""
    ERROR_MEMORY = 2
    """the host or the device is out of memory"""
    ERROR_UNAVAILABLE = 3
    """the backend is not built, not installed or has no device"""
    ERROR_DEVICE_LOST = 4
    """sticky: restore a saved state into a new world"""
    ERROR_LIMIT = 5
    """past a limit of the library or of the device"""
    ERROR_FORMAT = 6
    """a file or a saved state is unreadable or does not fit"""
    ERROR_OUTPUT = 7
    """a file cannot be written"""
    NOT_READY = 8
    """a readback has not arrived yet"""
    ERROR_UNSOLVED = 9
    """the reference of implicit.h did not converge"""
    ERROR_INTERRUPTED = 10
    """its caller asked it to stop"""


class MathMode(IntEnum):
    STRICT = 0
    """the same bits on every float32 backend"""
    FAST = 1
    """the device's own reciprocals and fused operations"""


class Launches(IntEnum):
    AUTO = 0
    """fused, but plain on a software Direct3D or Vulkan device"""
    FUSED = 1
    """several in one launch, where the device's limits allow"""
    PLAIN = 2
    """one launch for each"""


class Activity(IntEnum):
    IDLE = 0
    """it has done the latest without an error; no text"""
    COMPILING = 1
    """the text names the kernels, with ', ' between them"""
    RUNNING = 2
    """the text names one kernel"""
    REFUSED = 3
    """it could not compile them; the text is its whole log"""


class Relaxation(IntEnum):
    GAUSS_SEIDEL = 0
    JACOBI = 1


class Method(IntEnum):
    REALTIME = 0
    IMPLICIT = 1
    """the reference of implicit.h, which alone then steps the world"""


class InPlane(IntEnum):
    LINKS = 0
    MEMBRANE = 1


class BendingModel(IntEnum):
    NONE = 0
    LINKS = 1
    """links that skip one particle"""
    HINGES = 2
    """dihedral angles"""


class Orientation(IntEnum):
    VERTICAL = 0
    """rows run along -Y, and the front faces +Z"""
    HORIZONTAL = 1
    """rows run along +Z, and the front faces +Y"""


class PinPreset(IntEnum):
    NONE = 0
    TOP_EDGE = 1
    TOP_CORNERS = 2
    LEFT_EDGE = 3
    FOUR_CORNERS = 4


class Tethers(IntEnum):
    AUTOMATIC = 0
    """on while the material's stretch is rigid"""
    OFF = 1
    ON = 2


class SelfCollision(IntEnum):
    NONE = 0
    PARTICLES = 1
    """with itself and with other such cloths"""
    TRIANGLES = 2
    """likewise, and no two triangles ever cross"""


class Field(IntEnum):
    POSITIONS = 0
    """m; 3 a particle; a rigid pin goes where its particle is put"""
    VELOCITIES = 1
    """m/s; 3 a particle"""
    NORMALS = 2
    """3 a particle; read only"""
    MASSES = 3
    """kg, above 0; 1 a particle; once written, replaces density"""
    THICKNESSES = 4
    """m, from 0; 1 a particle; likewise for the thickness"""
    STRAINS = 5
    """length over rest length, less 1; 1 an edge; read only"""
    ANGLES = 6
    """-pi to pi, 0 when flat; 1 a hinge; read only"""
    REST_ANGLES = 7
    """likewise, and writable"""
    UVS = 8
    """2 a triangle corner; 0 on a mesh that has none; read only"""
    CONTACT_FORCES = 9
    """N from colliders and cloth; 3 a particle"""
    STRESSES = 10
    """N/m in a membrane: warp, weft and shear; 3 a triangle"""
    STRETCH_SCALES = 11
    """of stretch and shear, 1e-6 to 1e6; rigid stays rigid"""
    BENDING_SCALES = 12
    """likewise of bending"""
    DRAG_SCALES = 13
    """of drag and lift, 0 to 1e6"""
    DAMPINGS = 14
    """1/s, added to the settings' damping, from 0"""
    START_POSITIONS = 15
    """m; 3 a particle"""


class Topology(IntEnum):
    TRIANGLES = 0
    """3 particles a triangle, as given; a torn one's are equal"""
    EDGES = 1
    """2 an edge"""
    HINGES = 2
    """4 a hinge: the shared edge, then the two wing tips"""
    PINS = 3
    """1 a pin, ascending"""


class Shape(IntEnum):
    PLANE = 0
    SPHERE = 1
    CAPSULE = 2
    BOX = 3
    CONVEX = 4
    MESH = 5


class Forces(IntEnum):
    NONE = 0
    TOTALS = 1
    """on each collider, and on each cloth's pins"""
    FIELDS = 2
    """those, and the fields of contact forces and stresses"""
