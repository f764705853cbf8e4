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
            var status = tricot_cloth_poll_readback(Owner, Handle, position, normal, (nuint)count);
            if (status == Status.NotReady)
            {
                return false;
            }
            status.Check(Owner);
            return true;
        }
    }

    public override string ToString() => $"cloth {Handle}";
}
