// Made by scripts/generate from the public headers, the options.toml files and bindings/methods.toml. Do not edit.
using System.Runtime.InteropServices;

namespace Tricot;

[StructLayout(LayoutKind.Sequential)]
public unsafe partial struct WorldOptions
{
    private readonly nuint size;
    /// <summary>a backend's name, with ":N" for its Nth device; default "cpu"</summary>
    internal nint Backend;
    /// <summary>a vector path of "cpu"; default NULL, the widest</summary>
    internal nint Simd;
    /// <summary>a tricot_math; default strict</summary>
    public MathMode Math;
    /// <summary>CPU threads, up to 1024; default 0, one for each free core</summary>
    public uint Threads;
    /// <summary>GPU work-group size: 32, 64, 128 or 256; default 64</summary>
    public uint GroupSize;
    /// <summary>most work groups in one launch, 1 to 65535; default 65535</summary>
    public uint MaxGroups;
    /// <summary>m; float32 positions are kept relative to it; default 0</summary>
    public Vector3d Origin;
    /// <summary>default NULL, malloc</summary>
    public nint Allocate;
    /// <summary>given together with `allocate`</summary>
    public nint Free;
    /// <summary>default NULL, silence</summary>
    internal nint Log;
    /// <summary>default NULL, OpenMP</summary>
    public nint ParallelFor;
    /// <summary>passed to the callbacks; default NULL</summary>
    public nint User;
    /// <summary>a tricot_launches; default auto</summary>
    public Launches Launches;
    /// <summary>gets each tricot_activity; default NULL</summary>
    public nint Watch;
    /// <summary>1 compiles each kernel alone, and waits for each launch; default 0</summary>
    public ulong Isolate;
    /// <summary>a folder, in UTF-8, to keep compiled kernels in; default NULL, none</summary>
    internal nint Cache;
    /// <summary>a file, in UTF-8, to record its calls in; default NULL, none</summary>
    internal nint Capture;

    public WorldOptions() => Native.tricot_world_options_default(out this, (nuint)sizeof(WorldOptions));
}

[StructLayout(LayoutKind.Sequential)]
public unsafe partial struct Settings
{
    private readonly nuint size;
    /// <summary>1/s, 1 to 100,000; default 60</summary>
    public double StepsPerSecond;
    /// <summary>m/s^2; default 0, -9.81, 0</summary>
    public Vector3d Gravity;
    /// <summary>m/s^2, added to gravity; default 0</summary>
    public Vector3d Acceleration;
    /// <summary>1/s, the decay rate of velocity, from 0; default 0</summary>
    public double Damping;
    /// <summary>m/s, below which cloth comes to rest; default 0, never</summary>
    public double RestSpeed;
    /// <summary>1 to 4,096, or TRICOT_AUTO_SUBSTEPS; default 10</summary>
    public uint Substeps;
    /// <summary>in a substep, 1 to 256; default 1</summary>
    public uint Iterations;
    /// <summary>the last so many iterations solve contact; default 0, all</summary>
    public uint ContactIterations;
    /// <summary>the first so many solve bending; default 0, all</summary>
    public uint BendingIterations;
    /// <summary>a tricot_relaxation; default Gauss-Seidel</summary>
    public Relaxation Relaxation;
    /// <summary>from 1; default 4</summary>
    public uint MaxStepsPerUpdate;
    /// <summary>of a particle in self-collision, 1 to 256; default 32</summary>
    public uint MaxNeighbours;
    /// <summary>1 carries loads across fine cloth, of any material; default 0</summary>
    public uint CoarseLevels;
    /// <summary>m/s: slower triangle contacts stick, from 0; default 0.001</summary>
    public double StickingSpeed;
    /// <summary>the mean strain that the solver may add, above 0; default 0.002</summary>
    public double Tolerance;
    /// <summary>the most that are chosen automatically, 1 to 4,096; default 128</summary>
    public ulong MaxSubsteps;
    /// <summary>m/s at which cloth leaves a solid, above 0; default 0.5</summary>
    public double DepenetrationSpeed;
    /// <summary>tests of a pair for each triangle and substep, from 1; default 40</summary>
    public double ContactBudget;
    /// <summary>m, above 0; default TRICOT_UNLIMITED</summary>
    public double TeleportDistance;
    /// <summary>above 0; default TRICOT_UNLIMITED</summary>
    public double TeleportAngle;
    /// <summary>m/s to which particles are slowed, above 0; default TRICOT_UNLIMITED</summary>
    public double MaxSpeed;
    /// <summary>a tricot_method; default realtime</summary>
    public Method Method;
    /// <summary>the reference's force residual over the load; default 1e-6</summary>
    public double ResidualTolerance;

    public Settings() => Native.tricot_settings_default(out this, (nuint)sizeof(Settings));
}

[StructLayout(LayoutKind.Sequential)]
public unsafe partial struct Air
{
    private readonly nuint size;
    /// <summary>kg/m^3, from 0; default 1.225</summary>
    public double Density;
    /// <summary>m/s; default 0</summary>
    public Vector3d Wind;
    /// <summary>gust amplitude as a fraction of the wind speed, from 0; default 0</summary>
    public double Gust;
    /// <summary>m across one gust, above 0; default 2</summary>
    public double GustSize;
    /// <summary>s that one gust takes to pass, above 0; default 1</summary>
    public double GustPeriod;
    /// <summary>of the gusts; default 1</summary>
    public ulong Seed;

    public Air() => Native.tricot_air_default(out this, (nuint)sizeof(Air));
}

/// <summary>A stiffness is 0 (the term is absent), positive, or TRICOT_RIGID.</summary>
[StructLayout(LayoutKind.Sequential)]
public unsafe partial struct Material
{
    private readonly nuint size;
    /// <summary>kg/m^2, above 0; default 0.2</summary>
    public double Density;
    /// <summary>m, the full thickness, from 0; default 0.002</summary>
    public double Thickness;
    /// <summary>N/m of the sheet; default TRICOT_RIGID</summary>
    public double Stretch;
    /// <summary>N/m of the sheet; no effect on a mesh of links; default 5</summary>
    public double Shear;
    /// <summary>N m: plate stiffness for hinges, nominal for links; default 1e-4</summary>
    public double Bending;
    /// <summary>how sharply a membrane stiffens, from 0; default 0</summary>
    public double StrainLimit;
    /// <summary>a link's hard limit on strain, from 0; default TRICOT_UNLIMITED</summary>
    public double MaxStretch;
    /// <summary>fraction by which a link shortens freely, 0 to 1; default 0</summary>
    public double CompressionSlack;
    /// <summary>past which a hinge creases, from 0; default TRICOT_UNLIMITED</summary>
    public double YieldAngle;
    /// <summary>1/s at which a yielding hinge's rest angle flows; default 10</summary>
    public double PlasticRate;
    /// <summary>drag coefficient face on, from 0; default 1.2</summary>
    public double Drag;
    /// <summary>lift coefficient as a multiple of `drag`, from 0; default 1</summary>
    public double Lift;
    /// <summary>drag edge on as a multiple of `drag`, 0 to 1; default 0.02</summary>
    public double SkinDrag;
    /// <summary>against cloth, where the two values are averaged; default 0.3</summary>
    public double Friction;
    /// <summary>a tricot_in_plane; default links</summary>
    public InPlane InPlane;
    /// <summary>a tricot_bending_model; default links</summary>
    public BendingModel BendingModel;
    /// <summary>below TRICOT_MAX_SURFACES; default 0</summary>
    public ulong Surface;
    /// <summary>Pa/m, within the activation distance; default 1e4</summary>
    public double ContactStiffness;
    /// <summary>past which an edge tears, above 0; default TRICOT_UNLIMITED</summary>
    public double TearStrain;
    /// <summary>of a membrane and of hinges, (-1, 0.5]; default 0</summary>
    public double PoissonRatio;
    /// <summary>N/m; `stretch` is then the warp's; default TRICOT_ISOTROPIC</summary>
    public double WeftStretch;
    /// <summary>N m; likewise for `bending`; default TRICOT_ISOTROPIC</summary>
    public double WeftBending;
    /// <summary>N m, of hinges against twist; default TRICOT_ISOTROPIC</summary>
    public double Twisting;
    /// <summary>s: damping in proportion to stiffness, from 0; default 0</summary>
    public double DampingTime;
    /// <summary>Pa/m, between two colliders that squeeze it; default 1e6</summary>
    public double CompressionStiffness;

    public Material() => Native.tricot_material_default(out this, (nuint)sizeof(Material));
}

/// <summary>A rectangular sheet centred on its origin. Columns run along +X and row 0 is the top. The fields from `gather` on shape the start only; the rest shape stays flat. Gather and the floor apply only to an upright sheet hung by its top row, and tricot_cloth_info says whether they did.</summary>
[StructLayout(LayoutKind.Sequential)]
public unsafe partial struct Grid
{
    private readonly nuint size;
    /// <summary>from 2; default 32</summary>
    public uint Columns;
    /// <summary>from 2; default 32</summary>
    public uint Rows;
    /// <summary>m, above 0; default 0.03</summary>
    public double Spacing;
    /// <summary>a tricot_orientation; default vertical</summary>
    public Orientation Orientation;
    /// <summary>a tricot_pin_preset; default none</summary>
    public PinPreset PinPreset;
    /// <summary>the top edge's width as a fraction of the flat one, (0, 1]; default 1</summary>
    public double Gather;
    /// <summary>fraction of the height over which it opens out, above 0; default 1</summary>
    public double GatherTaper;
    /// <summary>m from the plane to a pleat's crest, from 0; default 0</summary>
    public double PleatDepth;
    /// <summary>m, the amplitude of a seeded ripple, from 0; default 0</summary>
    public double Ripple;
    /// <summary>m: length below this Y lies along the floor; default -INFINITY</summary>
    public double FloorHeight;
    /// <summary>full waves across the width; default 0</summary>
    public uint Pleats;
    /// <summary>default 1</summary>
    public uint RippleSeed;

    public Grid() => Native.tricot_grid_default(out this, (nuint)sizeof(Grid));
}

/// <summary>Any triangle mesh. Give `positions` or `positions_f64`.</summary>
[StructLayout(LayoutKind.Sequential)]
internal unsafe partial struct NativeMesh
{
    private readonly nuint size;
    /// <summary>x, y, z of each vertex; default NULL</summary>
    internal float* Positions;
    /// <summary>likewise; default NULL</summary>
    internal double* PositionsF64;
    /// <summary>three vertex indices each; default NULL</summary>
    internal uint* Triangles;
    /// <summary>u, v of each triangle's corners; warp is along u; default NULL</summary>
    internal float* Uvs;
    /// <summary>from 3; default 0</summary>
    internal uint VertexCount;
    /// <summary>from 1; default 0</summary>
    internal uint TriangleCount;
    /// <summary>m for each unit of the positions, above 0; default 1</summary>
    public double Scale;

    public NativeMesh() => Native.tricot_mesh_default(out this, (nuint)sizeof(NativeMesh));
}

public readonly ref partial struct Mesh
{
    /// <summary>x, y, z of each vertex; default NULL</summary>
    internal readonly ReadOnlySpan<float> positions;
    /// <summary>likewise; default NULL</summary>
    internal readonly ReadOnlySpan<double> positionsF64;
    /// <summary>three vertex indices each; default NULL</summary>
    internal readonly ReadOnlySpan<uint> triangles;
    /// <summary>u, v of each triangle's corners; warp is along u; default NULL</summary>
    public ReadOnlySpan<float> Uvs { get; init; }
    /// <summary>m for each unit of the positions, above 0; default 1</summary>
    public double Scale { get; init; } = new NativeMesh().Scale;
    internal NativeMesh Options => new() { Scale = Scale };
}

[StructLayout(LayoutKind.Sequential)]
public unsafe partial struct ClothOptions
{
    private readonly nuint size;
    /// <summary>m; default 0</summary>
    public Vector3d Origin;
    /// <summary>about the origin, normalised on entry; default 0, 0, 0, 1</summary>
    public Quaterniond Rotation;
    /// <summary>particles held where they start; default NULL</summary>
    internal uint* Pins;
    /// <summary>default 0</summary>
    internal uint PinCount;
    /// <summary>a tricot_tethers; default automatic</summary>
    public Tethers Tethers;
    /// <summary>a tricot_self_collision; default none</summary>
    public SelfCollision SelfCollision;
    private uint flatRestAngles;
    /// <summary>1 makes hinges rest flat, not as the mesh is; default 0</summary>
    public bool FlatRestAngles { readonly get => flatRestAngles != 0; set => flatRestAngles = value ? 1u : 0u; }
    /// <summary>self-collision distance over the spacing, (0, 1.4]; default 0.9</summary>
    public double CollisionFraction;
    /// <summary>m, from 0; default 0</summary>
    public double ActivationDistance;
    /// <summary>of the spacing, 0 to 1; default 0.1</summary>
    public double ActivationFraction;
    /// <summary>16 bits; default 1</summary>
    public uint Category;
    /// <summary>16 bits; default 65535</summary>
    public uint Mask;
    /// <summary>to 65535: where triangles cross, the higher goes in front; default 0</summary>
    public ulong Layer;
    /// <summary>the handle of its group; default 0, the world's own or the one it has</summary>
    public ulong Group;

    public ClothOptions() => Native.tricot_cloth_options_default(out this, (nuint)sizeof(ClothOptions));
}

/// <summary>Ties each particle to a target that bones carry. The arrays have a value for each particle, and the first two have four.</summary>
[StructLayout(LayoutKind.Sequential)]
internal unsafe partial struct NativeSkin
{
    private readonly nuint size;
    /// <summary>each below bone_count; default NULL</summary>
    internal uint* Bones;
    /// <summary>from 0, normalised on entry; default NULL</summary>
    internal float* Weights;
    /// <summary>m from the target, from 0; default NULL, unlimited</summary>
    internal float* MaxDistances;
    /// <summary>m that it may sink behind the target; default NULL, any</summary>
    internal float* BackstopDistances;
    /// <summary>as the cloth's; default 0</summary>
    internal uint ParticleCount;
    /// <summary>1 to TRICOT_MAX_BONES; default 0</summary>
    internal uint BoneCount;
    /// <summary>m, of the sphere that stops it, (0, 1000]; default 0.5</summary>
    public double BackstopRadius;
    /// <summary>1/s: the rate at which it closes on the target, from 0; default NULL</summary>
    internal float* Pulls;
    private uint fixedSize;
    /// <summary>1 keeps the cloth's size when its bones are scaled; default 0</summary>
    public bool FixedSize { readonly get => fixedSize != 0; set => fixedSize = value ? 1u : 0u; }
    private uint keepPose;
    /// <summary>1 takes the bones and scales of the skin that it replaces; default 0</summary>
    public bool KeepPose { readonly get => keepPose != 0; set => keepPose = value ? 1u : 0u; }

    public NativeSkin() => Native.tricot_skin_default(out this, (nuint)sizeof(NativeSkin));
}

public readonly ref partial struct Skin
{
    /// <summary>each below bone_count; default NULL</summary>
    internal readonly ReadOnlySpan<uint> bones;
    /// <summary>from 0, normalised on entry; default NULL</summary>
    internal readonly ReadOnlySpan<float> weights;
    /// <summary>m from the target, from 0; default NULL, unlimited</summary>
    public ReadOnlySpan<float> MaxDistances { get; init; }
    /// <summary>m that it may sink behind the target; default NULL, any</summary>
    public ReadOnlySpan<float> BackstopDistances { get; init; }
    /// <summary>1 to TRICOT_MAX_BONES; default 0</summary>
    internal readonly uint boneCount;
    /// <summary>m, of the sphere that stops it, (0, 1000]; default 0.5</summary>
    public double BackstopRadius { get; init; } = new NativeSkin().BackstopRadius;
    /// <summary>1/s: the rate at which it closes on the target, from 0; default NULL</summary>
    public ReadOnlySpan<float> Pulls { get; init; }
    /// <summary>1 keeps the cloth's size when its bones are scaled; default 0</summary>
    public bool FixedSize { get; init; } = new NativeSkin().FixedSize;
    /// <summary>1 takes the bones and scales of the skin that it replaces; default 0</summary>
    public bool KeepPose { get; init; } = new NativeSkin().KeepPose;
    internal NativeSkin Options => new() { BoneCount = boneCount, BackstopRadius = BackstopRadius, FixedSize = FixedSize, KeepPose = KeepPose };
}

/// <summary>A group's coordinates may be those of a frame that moves, such as a character's root. Gravity, acceleration and wind are then given outside it. Each scale is how much the cloth feels.</summary>
[StructLayout(LayoutKind.Sequential)]
public unsafe partial struct Frame
{
    private readonly nuint size;
    /// <summary>m, of the frame's point 0, from outside; default 0</summary>
    public Vector3d Position;
    /// <summary>normalised on entry; default 0, 0, 0, 1</summary>
    public Quaterniond Rotation;
    /// <summary>m/s, from outside; default 0</summary>
    public Vector3d Velocity;
    /// <summary>of the frame's acceleration, 0 to 1; default 1</summary>
    public double LinearInertia;
    /// <summary>of its turning, 0 to 1; default 1</summary>
    public double AngularInertia;
    /// <summary>of its motion through the air, 0 to 1; default 1</summary>
    public double Headwind;
    /// <summary>m/s, past which it feels no faster; default TRICOT_UNLIMITED</summary>
    public double MaxSpeed;
    /// <summary>rad/s, likewise; default TRICOT_UNLIMITED</summary>
    public double MaxSpin;

    public Frame() => Native.tricot_frame_default(out this, (nuint)sizeof(Frame));
}

/// <summary>Stitches that draw pairs of particles together, within a cloth or between two. They never push. A seam goes when either cloth is removed or rebuilt.</summary>
[StructLayout(LayoutKind.Sequential)]
public unsafe partial struct SeamOptions
{
    private readonly nuint size;
    /// <summary>default 0</summary>
    internal uint ClothA;
    /// <summary>default 0</summary>
    internal uint ClothB;
    /// <summary>a particle of cloth_a, then one of cloth_b, for each; default NULL</summary>
    internal uint* Pairs;
    /// <summary>from 1; default 0</summary>
    internal nuint PairCount;
    /// <summary>m, of a closed stitch, from 0; default 0</summary>
    public double Length;
    /// <summary>N/m of one stitch, above 0; default TRICOT_RIGID</summary>
    public double Stiffness;
    /// <summary>m/s at which an open stitch shortens, above 0; default 0.5</summary>
    public double ClosingSpeed;

    public SeamOptions() => Native.tricot_seam_options_default(out this, (nuint)sizeof(SeamOptions));
}

/// <summary>A shape is described in its own frame, which `rotation` turns and `position` then moves.</summary>
[StructLayout(LayoutKind.Sequential)]
public unsafe partial struct ColliderOptions
{
    private readonly nuint size;
    /// <summary>a tricot_shape; default plane</summary>
    public Shape Shape;
    /// <summary>below TRICOT_MAX_SURFACES; default 0</summary>
    public uint Surface;
    /// <summary>m; default 0</summary>
    public Vector3d Position;
    /// <summary>normalised on entry; default 0, 0, 0, 1</summary>
    public Quaterniond Rotation;
    /// <summary>Coulomb coefficient, from 0; default 0.5</summary>
    public double Friction;
    /// <summary>plane: out of the solid, normalised on entry; default 0, 1, 0</summary>
    public Vector3d Normal;
    /// <summary>m, above 0: of a sphere, or of a capsule's start; default 0.5</summary>
    public double Radius;
    /// <summary>m, above 0: of a capsule's end; default 0.5</summary>
    public double EndRadius;
    /// <summary>m, capsule; default 0, -0.5, 0</summary>
    public Vector3d Start;
    /// <summary>m, capsule; default 0, 0.5, 0</summary>
    public Vector3d End;
    /// <summary>m, box, each above 0; default 0.5</summary>
    public Vector3d HalfExtents;
    /// <summary>convex: nx, ny, nz, d of each, solid where n.x &lt;= d; default NULL</summary>
    internal double* Planes;
    /// <summary>convex: 1 to TRICOT_MAX_PLANES; default 0</summary>
    internal nuint PlaneCount;
    /// <summary>m, mesh: x, y, z of each; default NULL</summary>
    internal float* Vertices;
    /// <summary>mesh: three vertices each, anticlockwise outside; default NULL</summary>
    internal uint* Triangles;
    /// <summary>mesh: from 3; default 0</summary>
    internal uint VertexCount;
    /// <summary>mesh: from 1; default 0</summary>
    internal uint TriangleCount;
    /// <summary>m, mesh: cloth this far behind its surface is lifted out; default 0.03</summary>
    public double Depth;
    private ulong swept;
    /// <summary>1 keeps it from passing between the particles of any cloth; default 0</summary>
    public bool Swept { readonly get => swept != 0; set => swept = value ? 1u : 0u; }
    private uint autoSwept;
    /// <summary>1 does so wherever it is too sharp for a cloth's spacing; default 1</summary>
    public bool AutoSwept { readonly get => autoSwept != 0; set => autoSwept = value ? 1u : 0u; }
    private uint twoSided;
    /// <summary>mesh: 1 makes it a shell that stops cloth on both sides; default 0</summary>
    public bool TwoSided { readonly get => twoSided != 0; set => twoSided = value ? 1u : 0u; }
    /// <summary>m by which cloth stays further out, from 0; default 0</summary>
    public double Margin;
    /// <summary>16 bits: it meets the cloths whose category shares one; default 65535</summary>
    public ulong Mask;
    /// <summary>the handle of its group; default 0, the world's own or the one it has</summary>
    public ulong Group;

    public ColliderOptions() => Native.tricot_collider_options_default(out this, (nuint)sizeof(ColliderOptions));
}

/// <summary>The vertices of a mesh that a cloth drives, as they lie on the cloth's starting shape. They are in the cloth's own frame, before its origin and rotation. The triangles and UVs stay with the caller.</summary>
[StructLayout(LayoutKind.Sequential)]
public unsafe partial struct RenderMeshOptions
{
    private readonly nuint size;
    /// <summary>x, y, z of each vertex; default NULL</summary>
    internal float* Positions;
    /// <summary>x, y, z, normalised on entry; default NULL</summary>
    internal float* Normals;
    /// <summary>x, y, z and a handedness of 1 or -1; default NULL, all zeros</summary>
    internal float* Tangents;
    /// <summary>1 follows the cloth and 0 the bones; default NULL, all 1</summary>
    internal float* ClothWeights;
    /// <summary>four a vertex, of the cloth's skin; default NULL</summary>
    internal uint* Bones;
    /// <summary>four a vertex, from 0, normalised on entry; default NULL</summary>
    internal float* BoneWeights;
    /// <summary>from 1; default 0</summary>
    internal uint VertexCount;
    private uint wholeGarment;
    /// <summary>1 binds it also to the cloths that are sewn to this one; default 0</summary>
    public bool WholeGarment { readonly get => wholeGarment != 0; set => wholeGarment = value ? 1u : 0u; }
    /// <summary>m for each unit of the positions, above 0; default 1</summary>
    public double Scale;

    public RenderMeshOptions() => Native.tricot_render_mesh_options_default(out this, (nuint)sizeof(RenderMeshOptions));
}

[StructLayout(LayoutKind.Sequential)]
internal unsafe struct SceneOptions
{
    private readonly nuint size;
    public nint Overrides;
    public nuint OverrideCount;
    public nint Log;
    public nint User;

    public SceneOptions() => Native.tricot_scene_options_default(out this, (nuint)sizeof(SceneOptions));
}
