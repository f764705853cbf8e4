// Made by scripts/generate from the public headers, the options.toml files and bindings/methods.toml. Do not edit.
using System.Runtime.InteropServices;

namespace Tricot;

public static partial class Library
{
    public const uint AutoSubsteps = 4294967295;
    public const uint MaxParticles = 33554432;
    public const uint MaxColliders = 4096;
    public const uint MaxPlanes = 1024;
    public const uint MaxColliderTriangles = 8388608;
    public const uint MaxBones = 4096;
    public const uint MaxSurfaces = 64;
}

public enum Status : uint
{
    Ok = 0,
    /// <summary>a value is out of range, or a call is out of order</summary>
    ErrorArgument = 1,
    /// <summary>the host or the device is out of memory</summary>
    ErrorMemory = 2,
    /// <summary>the backend is not built, not installed or has no device</summary>
    ErrorUnavailable = 3,
    /// <summary>sticky: restore a saved state into a new world</summary>
    ErrorDeviceLost = 4,
    /// <summary>past a limit of the library or of the device</summary>
    ErrorLimit = 5,
    /// <summary>a file or a saved state is unreadable or does not fit</summary>
    ErrorFormat = 6,
    /// <summary>a file cannot be written</summary>
    ErrorOutput = 7,
    /// <summary>a readback has not arrived yet</summary>
    NotReady = 8,
    /// <summary>the reference of implicit.h did not converge</summary>
    ErrorUnsolved = 9,
    /// <summary>its caller asked it to stop</summary>
    ErrorInterrupted = 10,
}

public enum MathMode : uint
{
    /// <summary>the same bits on every float32 backend</summary>
    Strict = 0,
    /// <summary>the device's own reciprocals and fused operations</summary>
    Fast = 1,
}

public enum Launches : ulong
{
    /// <summary>fused, but plain on a software Direct3D or Vulkan device</summary>
    Auto = 0,
    /// <summary>several in one launch, where the device's limits allow</summary>
    Fused = 1,
    /// <summary>one launch for each</summary>
    Plain = 2,
}

public enum Activity : uint
{
    /// <summary>it has done the latest without an error; no text</summary>
    Idle = 0,
    /// <summary>the text names the kernels, with ", " between them</summary>
    Compiling = 1,
    /// <summary>the text names one kernel</summary>
    Running = 2,
    /// <summary>it could not compile them; the text is its whole log</summary>
    Refused = 3,
}

public enum Relaxation : uint
{
    GaussSeidel = 0,
    Jacobi = 1,
}

public enum Method : ulong
{
    Realtime = 0,
    /// <summary>the reference of implicit.h, which alone then steps the world</summary>
    Implicit = 1,
}

public enum InPlane : uint
{
    Links = 0,
    Membrane = 1,
}

public enum BendingModel : uint
{
    None = 0,
    /// <summary>links that skip one particle</summary>
    Links = 1,
    /// <summary>dihedral angles</summary>
    Hinges = 2,
}

public enum Orientation : uint
{
    /// <summary>rows run along -Y, and the front faces +Z</summary>
    Vertical = 0,
    /// <summary>rows run along +Z, and the front faces +Y</summary>
    Horizontal = 1,
}

public enum PinPreset : uint
{
    None = 0,
    TopEdge = 1,
    TopCorners = 2,
    LeftEdge = 3,
    FourCorners = 4,
}

public enum Tethers : uint
{
    /// <summary>on while the material's stretch is rigid</summary>
    Automatic = 0,
    Off = 1,
    On = 2,
}

public enum SelfCollision : uint
{
    None = 0,
    /// <summary>with itself and with other such cloths</summary>
    Particles = 1,
    /// <summary>likewise, and no two triangles ever cross</summary>
    Triangles = 2,
}

public enum Field : uint
{
    /// <summary>m; 3 a particle; a rigid pin goes where its particle is put</summary>
    Positions = 0,
    /// <summary>m/s; 3 a particle</summary>
    Velocities = 1,
    /// <summary>3 a particle; read only</summary>
    Normals = 2,
    /// <summary>kg, above 0; 1 a particle; once written, replaces density</summary>
    Masses = 3,
    /// <summary>m, from 0; 1 a particle; likewise for the thickness</summary>
    Thicknesses = 4,
    /// <summary>length over rest length, less 1; 1 an edge; read only</summary>
    Strains = 5,
    /// <summary>-pi to pi, 0 when flat; 1 a hinge; read only</summary>
    Angles = 6,
    /// <summary>likewise, and writable</summary>
    RestAngles = 7,
    /// <summary>2 a triangle corner; 0 on a mesh that has none; read only</summary>
    Uvs = 8,
    /// <summary>N from colliders and cloth; 3 a particle</summary>
    ContactForces = 9,
    /// <summary>N/m in a membrane: warp, weft and shear; 3 a triangle</summary>
    Stresses = 10,
    /// <summary>of stretch and shear, 1e-6 to 1e6; rigid stays rigid</summary>
    StretchScales = 11,
    /// <summary>likewise of bending</summary>
    BendingScales = 12,
    /// <summary>of drag and lift, 0 to 1e6</summary>
    DragScales = 13,
    /// <summary>1/s, added to the settings' damping, from 0</summary>
    Dampings = 14,
    /// <summary>m; 3 a particle</summary>
    StartPositions = 15,
}

public enum Topology : uint
{
    /// <summary>3 particles a triangle, as given; a torn one's are equal</summary>
    Triangles = 0,
    /// <summary>2 an edge</summary>
    Edges = 1,
    /// <summary>4 a hinge: the shared edge, then the two wing tips</summary>
    Hinges = 2,
    /// <summary>1 a pin, ascending</summary>
    Pins = 3,
}

public enum Shape : uint
{
    Plane = 0,
    Sphere = 1,
    Capsule = 2,
    Box = 3,
    Convex = 4,
    Mesh = 5,
}

public enum Forces : uint
{
    None = 0,
    /// <summary>on each collider, and on each cloth's pins</summary>
    Totals = 1,
    /// <summary>those, and the fields of contact forces and stresses</summary>
    Fields = 2,
}
