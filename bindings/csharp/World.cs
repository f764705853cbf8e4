// A world, and those of its members that are not in generated/Methods.cs.
using System.Runtime.InteropServices;
using static Tricot.Native;

namespace Tricot;

/// <summary>One thread at a time may use a world.</summary>
public sealed unsafe partial class World : IDisposable
{
    internal readonly WorldHandle Handle;

    internal delegate Status Creator(
        in WorldOptions options, out WorldHandle world, out Error error);

    /// <summary>`log` receives the library's warnings, and must not throw. `cache` is a
    /// folder to keep compiled kernels in, and `capture` a file to record the calls in.</summary>
    public World(string backend = "cpu", WorldOptions? options = null, string? simd = null,
        Action<string>? log = null, string? cache = null, string? capture = null)
        : this(backend, options ?? new(), simd, log, cache, capture, tricot_world_create)
    {
    }

    internal World(string backend, WorldOptions options, string? simd, Action<string>? log,
        string? cache, string? capture, Creator create)
    {
        var callback = new LogCallback(log);
        options.Log = callback.Address;
        options.Backend = Marshal.StringToCoTaskMemUTF8(backend);
        options.Simd = Marshal.StringToCoTaskMemUTF8(simd);
        options.Cache = Marshal.StringToCoTaskMemUTF8(cache);
        options.Capture = Marshal.StringToCoTaskMemUTF8(capture);
        try
        {
            var status = create(options, out Handle, out var error);
            Handle.Log = callback;
            status.Check(error);
        }
        finally
        {
            Marshal.FreeCoTaskMem(options.Backend);
            Marshal.FreeCoTaskMem(options.Simd);
            Marshal.FreeCoTaskMem(options.Cache);
            Marshal.FreeCoTaskMem(options.Capture);
        }
    }

    /// <summary>Runs on the host's ID3D11Device and its immediate context.</summary>
    public static World OnDirect3D11(nint device, nint context, WorldOptions? options = null,
        Action<string>? log = null, string? cache = null, string? capture = null) =>
        new("d3d11", options ?? new(), null, log, cache, capture,
            (in WorldOptions chosen, out WorldHandle world, out Error error) =>
                tricot_d3d11_create_world(chosen, device, context, out world, out error));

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

    public Forces MeasuredForces => tricot_world_measured_forces(Handle);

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
}
