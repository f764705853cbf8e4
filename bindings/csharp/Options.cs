// The structs that a program fills in. `new` gives the library's defaults, and `default` is
// refused. tricot.h gives each field's unit and range.
using System.Runtime.InteropServices;

namespace Tricot;

public record struct Vector3d(double X, double Y, double Z);

public record struct Quaterniond(double X, double Y, double Z, double W);

/// <summary>The callbacks are addresses of unmanaged functions, for engines.</summary>
[StructLayout(LayoutKind.Sequential)]
public unsafe struct WorldOptions
{
    private readonly nuint size;
    internal nint Backend;
    internal nint Simd;
    public MathMode Math;
    public uint Threads;
    public uint GroupSize;
    public uint MaxGroups;
    public Vector3d Origin;
    public nint Allocate;
    public nint Free;
    internal nint Log;
    public nint ParallelFor;
    public nint User;

    public WorldOptions() =>
        Native.tricot_world_options_default(out this, (nuint)sizeof(WorldOptions));
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct Settings
{
    private readonly nuint size;
    public double StepsPerSecond;
    public Vector3d Gravity;
    public Vector3d Acceleration;
    public double Damping;
    public double RestSpeed;
    public uint Substeps;
    public uint Iterations;
    public uint ContactIterations;
    public uint BendingIterations;
    public Relaxation Relaxation;
    public uint MaxStepsPerUpdate;
    public uint MaxNeighbours;
    public uint CoarseLevels;
    public double StickingSpeed;

    public Settings() => Native.tricot_settings_default(out this, (nuint)sizeof(Settings));
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct Air
{
    private readonly nuint size;
    public double Density;
    public Vector3d Wind;
    public double Gust;
    public double GustSize;
    public double GustPeriod;
    public ulong Seed;

    public Air() => Native.tricot_air_default(out this, (nuint)sizeof(Air));
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct Material
{
    private readonly nuint size;
    public double Density;
    public double Thickness;
    public double Stretch;
    public double Shear;
    public double Bending;
    public double StrainLimit;
    public double MaxStretch;
    public double CompressionSlack;
    public double YieldAngle;
    public double PlasticRate;
    public double Drag;
    public double Lift;
    public double SkinDrag;
    public double Friction;
    public InPlane InPlane;
    public BendingModel BendingModel;
    public ulong Surface;
    public double ContactStiffness;
    public double TearStrain;

    public Material() => Native.tricot_material_default(out this, (nuint)sizeof(Material));

    public const double Rigid = double.PositiveInfinity;
    public const double Unlimited = double.PositiveInfinity;

    public static IReadOnlyList<string> PresetNames =>
        Library.Names(Native.tricot_material_preset_name);

    public static Material Preset(string name)
    {
        Native.tricot_material_preset(
            name, out var material, (nuint)sizeof(Material), out var error).Check(error);
        return material;
    }

    /// <summary>A copy that acts as an isotropic plate, from Pa, a ratio, m and kg/m^3.</summary>
    public readonly Material WithElasticity(
        double youngsModulus, double poissonRatio, double thickness, double volumeDensity)
    {
        var copy = this;
        Native.tricot_material_from_elasticity(
            ref copy, youngsModulus, poissonRatio, thickness, volumeDensity, out var error)
            .Check(error);
        return copy;
    }
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct Grid
{
    private readonly nuint size;
    public uint Columns;
    public uint Rows;
    public double Spacing;
    public Orientation Orientation;
    public PinPreset PinPreset;
    public double Gather;
    public double GatherTaper;
    public double PleatDepth;
    public double Ripple;
    public double FloorHeight;
    public uint Pleats;
    public uint RippleSeed;

    public Grid() => Native.tricot_grid_default(out this, (nuint)sizeof(Grid));

    public readonly uint Index(uint column, uint row)
    {
        Native.tricot_grid_index(this, column, row, out var index, out var error).Check(error);
        return index;
    }
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct NativeMesh
{
    private readonly nuint size;
    internal float* Positions;
    internal double* PositionsF64;
    internal uint* Triangles;
    internal float* Uvs;
    internal uint VertexCount;
    internal uint TriangleCount;
    public double Scale;

    public NativeMesh() => Native.tricot_mesh_default(out this, (nuint)sizeof(NativeMesh));
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct ClothOptions
{
    private readonly nuint size;
    public Vector3d Origin;
    public Quaterniond Rotation;
    internal uint* Pins;
    internal uint PinCount;
    public Tethers Tethers;
    public SelfCollision SelfCollision;
    private uint flatRestAngles;
    public double CollisionFraction;
    public double ActivationDistance;
    public double ActivationFraction;

    public ClothOptions() =>
        Native.tricot_cloth_options_default(out this, (nuint)sizeof(ClothOptions));

    public bool FlatRestAngles
    {
        readonly get => flatRestAngles != 0;
        set => flatRestAngles = value ? 1u : 0u;
    }
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct NativeSkin
{
    private readonly nuint size;
    internal uint* Bones;
    internal float* Weights;
    internal float* MaxDistances;
    internal float* BackstopDistances;
    internal uint ParticleCount;
    internal uint BoneCount;
    public double BackstopRadius;

    public NativeSkin() => Native.tricot_skin_default(out this, (nuint)sizeof(NativeSkin));
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct Frame
{
    private readonly nuint size;
    public Vector3d Position;
    public Quaterniond Rotation;
    public Vector3d Velocity;
    public double LinearInertia;
    public double AngularInertia;

    public Frame() => Native.tricot_frame_default(out this, (nuint)sizeof(Frame));
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct SeamOptions
{
    private readonly nuint size;
    internal uint ClothA;
    internal uint ClothB;
    internal uint* Pairs;
    internal nuint PairCount;
    public double Length;
    public double Stiffness;
    public double ClosingSpeed;

    public SeamOptions() =>
        Native.tricot_seam_options_default(out this, (nuint)sizeof(SeamOptions));
}

[StructLayout(LayoutKind.Sequential)]
public unsafe struct ColliderOptions
{
    private readonly nuint size;
    public Shape Shape;
    public uint Surface;
    public Vector3d Position;
    public Quaterniond Rotation;
    public double Friction;
    public Vector3d Normal;
    public double Radius;
    public double EndRadius;
    public Vector3d Start;
    public Vector3d End;
    public Vector3d HalfExtents;
    internal double* Planes;
    internal nuint PlaneCount;
    internal float* Vertices;
    internal uint* Triangles;
    internal uint VertexCount;
    internal uint TriangleCount;
    public double Depth;
    private ulong swept;

    public ColliderOptions() =>
        Native.tricot_collider_options_default(out this, (nuint)sizeof(ColliderOptions));

    public bool Swept
    {
        readonly get => swept != 0;
        set => swept = value ? 1u : 0u;
    }
}
