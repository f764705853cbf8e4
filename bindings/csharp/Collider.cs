// A collider in a world.
using static Tricot.Native;

namespace Tricot;

public sealed unsafe record Collider(World World, uint Handle)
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

    /// <summary>Replaces the shape and pose at once, with no velocity.</summary>
    public void Set(ColliderOptions options, ReadOnlySpan<double> planes = default,
        ReadOnlySpan<float> vertices = default, ReadOnlySpan<uint> triangles = default) =>
        Build(Owner, Handle, options, planes, vertices, triangles);

    /// <summary>Sends it to a pose during the next call that steps. Null keeps that part.</summary>
    public void Move(Vector3d? position = null, Quaterniond? rotation = null)
    {
        var place = position.GetValueOrDefault();
        var turn = rotation.GetValueOrDefault();
        tricot_collider_move(
            Owner, Handle, position is null ? null : &place, rotation is null ? null : &turn)
            .Check(Owner);
    }

    /// <summary>Likewise for a mesh's vertices, x, y, z each in its own frame.</summary>
    public void MoveVertices(ReadOnlySpan<float> vertices)
    {
        fixed (float* first = vertices)
        {
            tricot_collider_move_vertices(Owner, Handle, first, (nuint)vertices.Length)
                .Check(Owner);
        }
    }

    public void Remove() => tricot_collider_remove(Owner, Handle).Check(Owner);

    /// <summary>Adds a collider, or sets the one that is given. Returns its handle.</summary>
    internal static uint Build(WorldHandle world, uint? existing, ColliderOptions options,
        ReadOnlySpan<double> planes, ReadOnlySpan<float> vertices, ReadOnlySpan<uint> triangles)
    {
        options.PlaneCount = Lengths.Rows(nameof(planes), planes.Length, 4);
        options.VertexCount = Lengths.Rows(nameof(vertices), vertices.Length, 3);
        options.TriangleCount = Lengths.Rows(nameof(triangles), triangles.Length, 3);
        fixed (double* faces = planes)
        fixed (float* points = vertices)
        fixed (uint* corners = triangles)
        {
            options = options with { Planes = faces, Vertices = points, Triangles = corners };
            if (existing is uint collider)
            {
                tricot_collider_set(world, collider, options).Check(world);
                return collider;
            }
            tricot_world_add_collider(world, options, out collider).Check(world);
            return collider;
        }
    }
}
