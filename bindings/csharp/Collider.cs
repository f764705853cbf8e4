// A collider in a world. Most of its members are in generated/Methods.cs.
using static Tricot.Native;

namespace Tricot;

public sealed unsafe partial record Collider(World World, uint Handle)
{
    private WorldHandle Owner => World.Handle;

    /// <summary>The options with the present pose, and copies of the shape's arrays.</summary>
    public (ColliderOptions Options, double[] Planes, float[] Vertices, uint[] Triangles) Get()
    {
        tricot_collider_get(Owner, Handle, out var options, (nuint)sizeof(ColliderOptions))
            .Check(Owner);
        var planes = new Span<double>(options.Planes, 4 * (int)options.PlaneCount).ToArray();
        var vertices = new Span<float>(options.Vertices, 3 * (int)options.VertexCount).ToArray();
        var corners = new Span<uint>(options.Triangles, 3 * (int)options.TriangleCount).ToArray();
        GC.KeepAlive(World);
        options = options with { Planes = null, Vertices = null, Triangles = null };
        return (options, planes, vertices, corners);
    }

    /// <summary>False until what <see cref="World.BeginForceReadback"/> copies has arrived.</summary>
    public bool PollForce(out ColliderForce force) =>
        tricot_collider_poll_force(Owner, Handle, out force, (nuint)sizeof(ColliderForce))
            .IsReady(Owner);
}
