// A world: its settings, contents, stepping, state and diagnostics.
using System.Runtime.InteropServices;
using static Tricot.Native;

namespace Tricot;

/// <summary>One thread at a time may use a world.</summary>
public sealed unsafe class World : IDisposable
{
    internal readonly WorldHandle Handle;

    /// <summary>`log` receives the library's warnings, and must not throw.</summary>
    public World(string backend = "cpu", WorldOptions? options = null, string? simd = null,
        Action<string>? log = null)
        : this(backend, options ?? new(), simd, log, direct3D: null)
    {
    }

    private World(string backend, WorldOptions options, string? simd, Action<string>? log,
        (nint Device, nint Context)? direct3D)
    {
        LogFunction? callback = log is null ? null : (_, message) => log(Library.Text(message));
        options.Log = callback is null ? 0 : Marshal.GetFunctionPointerForDelegate(callback);
        options.Backend = Marshal.StringToCoTaskMemUTF8(backend);
        options.Simd = Marshal.StringToCoTaskMemUTF8(simd);
        try
        {
            Error error;
            var status = direct3D is var (device, context)
                ? tricot_d3d11_create_world(options, device, context, out Handle, out error)
                : tricot_world_create(options, out Handle, out error);
            Handle.Log = callback;
            status.Check(error);
        }
        finally
        {
            Marshal.FreeCoTaskMem(options.Backend);
            Marshal.FreeCoTaskMem(options.Simd);
        }
    }

    /// <summary>Runs on the host's ID3D11Device and its immediate context.</summary>
    public static World OnDirect3D11(nint device, nint context, WorldOptions? options = null,
        Action<string>? log = null) => new("d3d11", options ?? new(), null, log, (device, context));

    /// <summary>
    /// The ID3D11Buffer that <see cref="UpdateVertices"/> fills, and its ID3D11ShaderResourceView.
    /// No reference is added. Ask again after an edit that needs <see cref="Prepare"/>.
    /// </summary>
    public (nint Buffer, nint View) GetDirect3D11Vertices(uint contract = Library.VertexContract)
    {
        tricot_d3d11_get_vertices(Handle, contract, out var buffer, out var view).Check(Handle);
        return (buffer, view);
    }

    /// <summary>Likewise for the triangles' indices, if some cloth can tear.</summary>
    public (nint Buffer, nint View) GetDirect3D11Indices()
    {
        tricot_d3d11_get_indices(Handle, out var buffer, out var view).Check(Handle);
        return (buffer, view);
    }

    public void Dispose() => Handle.Dispose();

    public DeviceInfo Device => Get<DeviceInfo>(tricot_world_get_device);

    public Settings Settings
    {
        get => Get<Settings>(tricot_world_get_settings);
        set => tricot_world_set_settings(Handle, value).Check(Handle);
    }

    public Air Air
    {
        get => Get<Air>(tricot_world_get_air);
        set => tricot_world_set_air(Handle, value).Check(Handle);
    }

    public void SetFriction(uint surfaceA, uint surfaceB, double friction) =>
        tricot_world_set_friction(Handle, surfaceA, surfaceB, friction).Check(Handle);

    public void ClearFriction(uint surfaceA, uint surfaceB) =>
        tricot_world_clear_friction(Handle, surfaceA, surfaceB).Check(Handle);

    public void SetContactStiffness(uint surfaceA, uint surfaceB, double stiffness) =>
        tricot_world_set_contact_stiffness(Handle, surfaceA, surfaceB, stiffness).Check(Handle);

    public void ClearContactStiffness(uint surfaceA, uint surfaceB) =>
        tricot_world_clear_contact_stiffness(Handle, surfaceA, surfaceB).Check(Handle);

    /// <summary>Setting it is a jump, of which the cloth feels nothing.</summary>
    public Frame Frame
    {
        get => Get<Frame>(tricot_world_get_frame);
        set => tricot_world_set_frame(Handle, value).Check(Handle);
    }

    /// <summary>Sends it to a pose during the next call that steps. Null keeps that part.</summary>
    public void MoveFrame(Vector3d? position = null, Quaterniond? rotation = null)
    {
        var place = position.GetValueOrDefault();
        var turn = rotation.GetValueOrDefault();
        tricot_world_move_frame(
            Handle, position is null ? null : &place, rotation is null ? null : &turn)
            .Check(Handle);
    }

    public Cloth AddCloth(Grid grid, Material? material = null, ClothOptions? options = null,
        ReadOnlySpan<uint> pins = default)
    {
        fixed (uint* first = pins)
        {
            var pinned = Cloth.WithPins(options, first, pins.Length);
            tricot_world_add_grid(Handle, grid, material ?? new(), pinned, out var cloth)
                .Check(Handle);
            return new(this, cloth);
        }
    }

    public Cloth AddCloth(Mesh mesh, Material? material = null, ClothOptions? options = null,
        ReadOnlySpan<uint> pins = default)
    {
        fixed (uint* first = pins)
        {
            var pinned = Cloth.WithPins(options, first, pins.Length);
            return new(this, mesh.Build(Handle, null, material ?? new(), pinned));
        }
    }

    /// <summary>
    /// `planes` holds nx, ny, nz and d for each face of a convex shape. A mesh has three values a
    /// vertex and three indices a triangle.
    /// </summary>
    public Collider AddCollider(ColliderOptions options, ReadOnlySpan<double> planes = default,
        ReadOnlySpan<float> vertices = default, ReadOnlySpan<uint> triangles = default) =>
        new(this, Collider.Build(Handle, null, options, planes, vertices, triangles));

    /// <summary>`pairs` holds a particle of `a`, then one of `b`, for each stitch.</summary>
    public Seam AddSeam(Cloth a, Cloth b, ReadOnlySpan<uint> pairs, SeamOptions? options = null)
    {
        if (a.World != this || b.World != this)
        {
            throw new ArgumentException("a seam's cloth belongs to another world");
        }
        var sewn = (options ?? new()) with { ClothA = a.Handle, ClothB = b.Handle };
        sewn.PairCount = Lengths.Rows(nameof(pairs), pairs.Length, 2);
        fixed (uint* first = pairs)
        {
            tricot_world_add_seam(Handle, sewn with { Pairs = first }, out var seam).Check(Handle);
            return new(this, seam);
        }
    }

    public Cloth[] GetCloths() => [.. Enumerable.Range(0, (int)tricot_world_cloth_count(Handle))
        .Select(place => new Cloth(this, tricot_world_cloth_at(Handle, (uint)place)))];

    public Collider[] GetColliders() =>
        [.. Enumerable.Range(0, (int)tricot_world_collider_count(Handle))
            .Select(place => new Collider(this, tricot_world_collider_at(Handle, (uint)place)))];

    public Seam[] GetSeams() => [.. Enumerable.Range(0, (int)tricot_world_seam_count(Handle))
        .Select(place => new Seam(this, tricot_world_seam_at(Handle, (uint)place)))];

    /// <summary>Where a ray first meets cloth, or null.</summary>
    public Pick? Pick(Vector3d origin, Vector3d direction)
    {
        tricot_world_pick(Handle, &origin, &direction, out var pick, (nuint)sizeof(Pick))
            .Check(Handle);
        return pick.Cloth == 0 ? null : pick;
    }

    public void Prepare() => tricot_world_prepare(Handle).Check(Handle);

    public void Step(uint count = 1) => tricot_world_step(Handle, count).Check(Handle);

    /// <summary>Adds seconds to the clock, and takes the whole steps that it then holds.</summary>
    public void Update(double elapsed) => tricot_world_update(Handle, elapsed).Check(Handle);

    public void Wait() => tricot_world_wait(Handle).Check(Handle);

    public void UpdateVertices() => tricot_world_update_vertices(Handle).Check(Handle);

    /// <summary>Queues the copy that <see cref="Cloth.PollReadback"/> takes.</summary>
    public void BeginReadback() => tricot_world_begin_readback(Handle).Check(Handle);

    public void Reset() => tricot_world_reset(Handle).Check(Handle);

    /// <summary>A state that restores on any backend, into a world with the same model.</summary>
    public byte[] Save()
    {
        tricot_world_state_size(Handle, out var bytes).Check(Handle);
        var state = new byte[bytes];
        fixed (byte* first = state)
        {
            tricot_world_save(Handle, first, bytes).Check(Handle);
        }
        return state;
    }

    public void Restore(ReadOnlySpan<byte> state)
    {
        fixed (byte* first = state)
        {
            tricot_world_restore(Handle, first, (nuint)state.Length).Check(Handle);
        }
    }

    /// <summary>The state's hash. Print it with the format "x16".</summary>
    public ulong Hash()
    {
        tricot_world_hash(Handle, out var hash).Check(Handle);
        return hash;
    }

    public Progress Progress => Get<Progress>(tricot_world_get_progress);

    public Diagnostics GetDiagnostics() => Get<Diagnostics>(tricot_world_get_diagnostics);

    public StrainCheck CheckStrain() => Get<StrainCheck>(tricot_world_check_strain);

    public PenetrationCheck CheckPenetration() =>
        Get<PenetrationCheck>(tricot_world_check_penetration);

    public IntersectionCheck CheckIntersections() =>
        Get<IntersectionCheck>(tricot_world_check_intersections);

    public CreaseCheck CheckCreases() => Get<CreaseCheck>(tricot_world_check_creases);

    public FiniteCheck CheckFinite() => Get<FiniteCheck>(tricot_world_check_finite);

    private delegate Status Getter<T>(WorldHandle world, out T value, nuint size);

    private T Get<T>(Getter<T> getter) where T : unmanaged
    {
        getter(Handle, out var value, (nuint)sizeof(T)).Check(Handle);
        return value;
    }
}
