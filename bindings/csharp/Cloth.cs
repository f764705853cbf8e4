// A cloth in a world. Most of its members are in generated/Methods.cs.
using static Tricot.Native;

namespace Tricot;

/// <summary>A span must have exactly the length that <see cref="Info"/> implies.</summary>
public sealed unsafe partial record Cloth(World World, uint Handle)
{
    private WorldHandle Owner => World.Handle;

    /// <summary>False until the copy has arrived. Either span may be empty.</summary>
    public bool PollReadback(Span<float> positions, Span<float> normals = default)
    {
        var count = positions.IsEmpty ? normals.Length : positions.Length;
        Lengths.RequireIfGiven(nameof(normals), normals.Length, count);
        fixed (float* position = positions, normal = normals)
        {
            return tricot_cloth_poll_readback(Owner, Handle, position, normal, (nuint)count)
                .IsReady(Owner);
        }
    }

    /// <summary>False until what <see cref="World.BeginForceReadback"/> copies has arrived.</summary>
    public bool PollPinForce(out PinForce force) =>
        tricot_cloth_poll_pin_force(Owner, Handle, out force, (nuint)sizeof(PinForce))
            .IsReady(Owner);

    /// <summary>Likewise for the contact forces or the stresses.</summary>
    public bool PollForceField(Field field, Span<float> values)
    {
        fixed (float* first = values)
        {
            return tricot_cloth_poll_force_field(Owner, Handle, field, first, (nuint)values.Length)
                .IsReady(Owner);
        }
    }

    public override string ToString() => $"cloth {Handle}";
}
