// A render mesh in a world, and what other types do with one. See also generated/Methods.cs.
using static Tricot.Native;

namespace Tricot;

/// <summary>A span is empty, or has three values for each vertex; four for tangents.</summary>
public sealed unsafe partial record RenderMesh(World World, uint Handle)
{
    private WorldHandle Owner => World.Handle;

    /// <summary>Binds it afresh to a cloth that starts in the same place as its own.</summary>
    public void Rebind(Cloth cloth) =>
        tricot_render_mesh_rebind(Owner, Handle, cloth.HandleIn(World)).Check(Owner);

    /// <summary>The mesh at the moment that <see cref="World.UpdateVertices"/> shows.</summary>
    public void Read(Span<float> positions, Span<float> normals = default,
        Span<float> tangents = default)
    {
        var count = CountVertices(positions.Length, normals.Length, tangents.Length);
        fixed (float* position = positions, normal = normals, tangent = tangents)
        {
            tricot_render_mesh_read(Owner, Handle, position, normal, tangent, count).Check(Owner);
        }
    }

    /// <summary>False until what <see cref="World.BeginRenderReadback"/> copies has arrived.</summary>
    public bool PollReadback(Span<float> positions, Span<float> normals = default,
        Span<float> tangents = default)
    {
        var count = CountVertices(positions.Length, normals.Length, tangents.Length);
        fixed (float* position = positions, normal = normals, tangent = tangents)
        {
            return tricot_render_mesh_poll_readback(Owner, Handle, position, normal, tangent, count)
                .IsReady(Owner);
        }
    }

    private static uint CountVertices(int positions, int normals, int tangents)
    {
        var count = Math.Max(Math.Max(positions, normals) / 3, tangents / 4);
        Lengths.RequireIfGiven(nameof(positions), positions, 3L * count);
        Lengths.RequireIfGiven(nameof(normals), normals, 3L * count);
        Lengths.RequireIfGiven(nameof(tangents), tangents, 4L * count);
        return (uint)count;
    }

    public override string ToString() => $"render mesh {Handle}";
}

public sealed unsafe partial record Cloth
{
    /// <summary>Takes the drape and motion of another mesh of the same garment.</summary>
    public void TakeState(Cloth source) =>
        tricot_cloth_take_state(Owner, Handle, source.HandleIn(World)).Check(Owner);

    public RenderMesh[] GetRenderMeshes() => [.. Enumerable.Range(0, int.MaxValue)
        .Select(at => tricot_cloth_render_mesh_at(Owner, Handle, (uint)at))
        .TakeWhile(mesh => mesh != 0)
        .Select(mesh => new RenderMesh(World, mesh))];

    internal uint HandleIn(World world) =>
        World == world ? Handle : throw new ArgumentException("the cloth belongs to another world");
}

public sealed unsafe partial class World
{
    public RenderMesh[] GetRenderMeshes() =>
        [.. Enumerable.Range(0, (int)tricot_world_render_mesh_count(Handle))
            .Select(at => new RenderMesh(this, tricot_world_render_mesh_at(Handle, (uint)at)))];

    /// <summary>As <see cref="GetDirect3D11Vertices"/>, for every render mesh's vertices.</summary>
    public (nint Buffer, nint View) GetDirect3D11RenderVertices(
        uint contract = Library.RenderVertexContract)
    {
        tricot_d3d11_get_render_vertices(Handle, contract, out var buffer, out var view)
            .Check(Handle);
        return (buffer, view);
    }
}

public static partial class Library
{
    /// <summary>TRICOT_RENDER_VERTEX_CONTRACT of the vertex.hlsli that goes with this binding.</summary>
    public const uint RenderVertexContract = 0x01030021;
}
