// A collider in a world.
using static Tricot.Native;

namespace Tricot;

public sealed unsafe record Collider(World World, uint Handle)
{
    private WorldHandle Owner => World.Handle;

    /// <summary>The options with the present pose, and a copy of a convex shape's planes.</summary>
    public (ColliderOptions Options, double[] Planes) Get()
    {
        tricot_collider_get(Owner, Handle, out var options, (nuint)sizeof(ColliderOptions))
            .Check(Owner);
        var planes = new Span<double>(options.Planes, 4 * (int)options.PlaneCount).ToArray();
        GC.KeepAlive(World);
        return (WithPlanes(options, null, 0), planes);
    }

    /// <summary>Replaces the shape and pose at once, with no velocity.</summary>
    public void Set(ColliderOptions options, ReadOnlySpan<double> planes = default)
    {
        fixed (double* first = planes)
        {
            tricot_collider_set(Owner, Handle, WithPlanes(options, first, planes.Length))
                .Check(Owner);
        }
    }

    /// <summary>Sends it to a pose during the next call that steps. Null keeps that part.</summary>
    public void Move(Vector3d? position = null, Quaterniond? rotation = null)
    {
        var place = position.GetValueOrDefault();
        var turn = rotation.GetValueOrDefault();
        tricot_collider_move(
            Owner, Handle, position is null ? null : &place, rotation is null ? null : &turn)
            .Check(Owner);
    }

    public void Remove() => tricot_collider_remove(Owner, Handle).Check(Owner);

    internal static ColliderOptions WithPlanes(
        ColliderOptions options, double* planes, int length) =>
        options with { Planes = planes, PlaneCount = Lengths.Rows("planes", length, 4) };
}
