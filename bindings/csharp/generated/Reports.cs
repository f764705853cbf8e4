// Made by scripts/generate from the public headers, the options.toml files and bindings/methods.toml. Do not edit.
using System.Runtime.InteropServices;

namespace Tricot;

[StructLayout(LayoutKind.Sequential)]
public unsafe struct DeviceInfo
{
    private readonly nuint size;
    private fixed byte backend[32];
    /// <summary>what selects this device, such as "opencl:1"</summary>
    public readonly string Backend { get { fixed (byte* text = backend) { return Library.Text((nint)text); } } }
    private fixed byte name[128];
    /// <summary>the processor or adapter</summary>
    public readonly string Name { get { fixed (byte* text = name) { return Library.Text((nint)text); } } }
    private fixed byte driver[128];
    /// <summary>the driver; on the CPU, the compiler and the vector path</summary>
    public readonly string Driver { get { fixed (byte* text = driver) { return Library.Text((nint)text); } } }
    /// <summary>bits in a real number: 32 or 64</summary>
    public readonly uint Precision;
    private readonly uint software;
    /// <summary>1 for a GPU interface that runs on the CPU, such as PoCL or WARP</summary>
    public readonly bool Software => software != 0;
}

[StructLayout(LayoutKind.Sequential)]
public readonly struct ClothInfo
{
    private readonly nuint size;
    public readonly uint Particles;
    public readonly uint Triangles;
    /// <summary>the structural links, which a membrane has too for measuring</summary>
    public readonly uint Edges;
    /// <summary>0 unless the bending model is hinges</summary>
    public readonly uint Hinges;
    /// <summary>hard and soft</summary>
    public readonly uint Pins;
    /// <summary>where the cloth starts in the world's vertex buffer</summary>
    public readonly uint FirstVertex;
    private readonly uint gatherUsed;
    /// <summary>1 if the grid's gather applied</summary>
    public readonly bool GatherUsed => gatherUsed != 0;
    private readonly uint floorUsed;
    /// <summary>1 if some of the grid was laid along the floor</summary>
    public readonly bool FloorUsed => floorUsed != 0;
    /// <summary>m^2 at rest</summary>
    public readonly double Area;
    /// <summary>kg</summary>
    public readonly double Mass;
    /// <summary>kg, the mean</summary>
    public readonly double ParticleMass;
    /// <summary>m: a grid's spacing, or a mesh's mean edge length</summary>
    public readonly double Spacing;
    /// <summary>m; 0 without self-collision</summary>
    public readonly double CollisionDistance;
    /// <summary>the least compression_slack that lets a tight fold lie at rest</summary>
    public readonly double ContactSlack;
    /// <summary>Pa, as last set</summary>
    public readonly double Pressure;
    /// <summary>m; 0 unless it has a skin with a backstop</summary>
    public readonly double BackstopRadius;
    /// <summary>the handle of its group</summary>
    public readonly ulong Group;
}

[StructLayout(LayoutKind.Sequential)]
public readonly struct Pick
{
    private readonly nuint size;
    /// <summary>m, where the ray meets the cloth</summary>
    public readonly Vector3d Point;
    /// <summary>m along the ray</summary>
    public readonly double Distance;
    /// <summary>0 if the ray meets none</summary>
    public readonly uint Cloth;
    public readonly uint Triangle;
    /// <summary>the triangle's corner nearest to the point</summary>
    public readonly uint Particle;
    private readonly uint front;
    /// <summary>1 if the ray meets the triangle's front</summary>
    public readonly bool Front => front != 0;
}

[StructLayout(LayoutKind.Sequential)]
public readonly struct GroupInfo
{
    private readonly nuint size;
    public readonly uint Cloths;
    public readonly uint Colliders;
    /// <summary>in a step; if they are automatic, as of the last prepare</summary>
    public readonly uint Substeps;
    private readonly uint paused;
    /// <summary>1 if it is paused</summary>
    public readonly bool Paused => paused != 0;
}

/// <summary>A rigid stitch is open if it is longer than its seam's length by a tenth of the spacing.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly struct SeamCheck
{
    private readonly nuint size;
    public readonly ulong Stitches;
    public readonly ulong OpenStitches;
    /// <summary>m by which any rigid stitch is too long</summary>
    public readonly double WidestGap;
    /// <summary>of the open stitch with the widest gap, or 0</summary>
    public readonly uint Seam;
    /// <summary>its place in that seam</summary>
    public readonly uint Pair;
}

[StructLayout(LayoutKind.Sequential)]
public readonly struct RenderMeshInfo
{
    private readonly nuint size;
    /// <summary>the one that it was added to, or last bound to</summary>
    public readonly uint Cloth;
    /// <summary>how many drive it</summary>
    public readonly uint Cloths;
    public readonly uint Vertices;
    /// <summary>where it starts in the world's buffer of render vertices</summary>
    public readonly uint FirstVertex;
    /// <summary>m, the greatest distance from the cloth of a vertex that follows it</summary>
    public readonly double Furthest;
}

/// <summary>What all cloths do to a collider.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly struct ColliderForce
{
    private readonly nuint size;
    /// <summary>N</summary>
    public readonly Vector3d Force;
    /// <summary>N m, about its position</summary>
    public readonly Vector3d Torque;
}

/// <summary>What a cloth does to all that holds it: its pins, and its skin's limits.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly struct PinForce
{
    private readonly nuint size;
    /// <summary>N</summary>
    public readonly Vector3d Force;
}

/// <summary>What the host knows without asking the device.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly struct Progress
{
    private readonly nuint size;
    /// <summary>s simulated</summary>
    public readonly double Time;
    /// <summary>s that tricot_world_update holds for its next call</summary>
    public readonly double Leftover;
    /// <summary>m, the world's origin</summary>
    public readonly Vector3d Origin;
    /// <summary>since creation or reset</summary>
    public readonly ulong Steps;
    /// <summary>held through the allocator, the CPU backends' buffers too</summary>
    public readonly ulong HostBytes;
    /// <summary>in the backend's buffers, as of the last prepare</summary>
    public readonly ulong DeviceBytes;
    /// <summary>taken by the latest tricot_world_update</summary>
    public readonly uint StepsInLastUpdate;
    private readonly uint saturated;
    /// <summary>1 if that call dropped time</summary>
    public readonly bool Saturated => saturated != 0;
    /// <summary>as of the last prepare</summary>
    public readonly uint DispatchesPerStep;
    /// <summary>in all cloths</summary>
    public readonly uint Particles;
    /// <summary>the most of any group; if automatic, as of the last prepare</summary>
    public readonly ulong Substeps;
    /// <summary>what those dispatches came to in the latest step</summary>
    public readonly ulong LaunchesPerStep;
    /// <summary>how often the CPU's threads waited for one another in it</summary>
    public readonly ulong BarriersPerStep;
    /// <summary>s of it in which they shared work; the rest was serial</summary>
    public readonly double SharedSeconds;
}

/// <summary>What the device counts, fetched in one small readback. Those from worst_motion to shortened_motions cover the self-colliding cloths, since creation or reset.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly struct Diagnostics
{
    private readonly nuint size;
    /// <summary>of the particles, after the last step</summary>
    public readonly double RestingFraction;
    /// <summary>furthest move in a substep, in collision distances</summary>
    public readonly double WorstMotion;
    /// <summary>how often a particle's worst move in a step passed 1</summary>
    public readonly ulong FastParticleSteps;
    /// <summary>past max_neighbours</summary>
    public readonly ulong DroppedNeighbours;
    /// <summary>most particles in one bucket of the spatial hash</summary>
    public readonly ulong PeakCellOccupancy;
    /// <summary>how often a particle was stopped short of a crossing</summary>
    public readonly ulong ShortenedMotions;
    /// <summary>now, in all cloths</summary>
    public readonly ulong TornTriangles;
    /// <summary>how often one was held still, to keep within contact_budget</summary>
    public readonly ulong HeldTriangles;
    /// <summary>of triangles that crossed or touched as the last step began</summary>
    public readonly ulong TangledParticles;
}

/// <summary>How far the solver is from the material's own answer, in the cloth where it is furthest. The device measures this in every step. Each figure is a mean over about a second, and the worst such mean since a reset or a restore, or a change of the cloth's material or the solver's settings.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly struct Convergence
{
    private readonly nuint size;
    /// <summary>the mean strain that the solver added to the material's</summary>
    public readonly double FalseStrain;
    /// <summary>the part of the hinges' bending that it added, from 0 to 1</summary>
    public readonly double FalseBending;
    private readonly uint converged;
    /// <summary>1 if those are within the tolerance, and within 0.1</summary>
    public readonly bool Converged => converged != 0;
    /// <summary>those that would be enough; those in use if it is converged</summary>
    public readonly uint SubstepsAdvised;
}

[StructLayout(LayoutKind.Sequential)]
public readonly struct StrainCheck
{
    private readonly nuint size;
    /// <summary>of |strain| over every cloth's edges</summary>
    public readonly double Mean;
    public readonly double Max;
}

/// <summary>Pairs of self-colliding particles, weave neighbours apart.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly struct PenetrationCheck
{
    private readonly nuint size;
    /// <summary>nearer than their collision distance</summary>
    public readonly ulong ClosePairs;
    /// <summary>by more than a quarter of it</summary>
    public readonly ulong OverlappingPairs;
    /// <summary>as a fraction of it</summary>
    public readonly double WorstOverlap;
}

/// <summary>Pairs of cloth triangles that cross, whatever their cloths' self-collision. Triangles that only touch do not cross.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly struct IntersectionCheck
{
    private readonly nuint size;
    /// <summary>the count stops at 1,000,000</summary>
    public readonly ulong Intersections;
    /// <summary>of the first such pair, or 0</summary>
    public readonly Pair Cloths;
    public readonly Pair Triangles;
}

[StructLayout(LayoutKind.Sequential)]
public readonly struct CreaseCheck
{
    private readonly nuint size;
    public readonly ulong Hinges;
    /// <summary>whose rest angle has left the built one by over 0.01</summary>
    public readonly ulong CreasedHinges;
    /// <summary>the furthest that a rest angle has left the built one</summary>
    public readonly double MaxCrease;
    /// <summary>of |live angle - rest angle|</summary>
    public readonly double MeanDeviation;
    public readonly double MaxDeviation;
}

[StructLayout(LayoutKind.Sequential)]
public readonly struct FiniteCheck
{
    private readonly nuint size;
    /// <summary>with a position or velocity that is not finite</summary>
    public readonly ulong BadParticles;
    /// <summary>of the first such particle, or 0</summary>
    public readonly uint Cloth;
    public readonly uint Particle;
}

/// <summary>Its mesh in the bind pose. The arrays belong to the character.</summary>
[StructLayout(LayoutKind.Sequential)]
public unsafe struct CharacterInfo
{
    private readonly nuint size;
    /// <summary>m: x, y, z of each vertex</summary>
    public readonly double* Positions;
    /// <summary>three vertices each</summary>
    public readonly uint* Triangles;
    /// <summary>four joints for each vertex, as a tricot_skin has them</summary>
    public readonly uint* Bones;
    /// <summary>likewise; they add up to 1</summary>
    public readonly float* Weights;
    public readonly uint VertexCount;
    public readonly uint TriangleCount;
    public readonly uint JointCount;
    public readonly uint ClipCount;
}
