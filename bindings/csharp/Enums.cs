// The enumerations of tricot.h.
namespace Tricot;

public enum Status : uint
{
    Ok = 0,
    ErrorArgument = 1,
    ErrorMemory = 2,
    ErrorUnavailable = 3,
    ErrorDeviceLost = 4,
    ErrorLimit = 5,
    ErrorFormat = 6,
    ErrorOutput = 7,
    NotReady = 8,
}

public enum MathMode : uint
{
    Strict = 0,
    Fast = 1,
}

public enum Relaxation : uint
{
    GaussSeidel = 0,
    Jacobi = 1,
}

public enum InPlane : uint
{
    Links = 0,
    Membrane = 1,
}

public enum BendingModel : uint
{
    None = 0,
    Links = 1,
    Hinges = 2,
}

public enum Orientation : uint
{
    Vertical = 0,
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
    Automatic = 0,
    Off = 1,
    On = 2,
}

public enum SelfCollision : uint
{
    None = 0,
    Particles = 1,
    Triangles = 2,
}

public enum Field : uint
{
    Positions = 0,
    Velocities = 1,
    Normals = 2,
    Masses = 3,
    Thicknesses = 4,
    Strains = 5,
    Angles = 6,
    RestAngles = 7,
    Uvs = 8,
}

public enum Topology : uint
{
    Triangles = 0,
    Edges = 1,
    Hinges = 2,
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
