// A cloth in a world: its arrays, material, pins and skin.
using static Tricot.Native;

namespace Tricot;

/// <summary>A span must have exactly the length that <see cref="Info"/> implies.</summary>
public sealed unsafe record Cloth(World World, uint Handle)
{
    private WorldHandle Owner => World.Handle;

    public ClothInfo Info
    {
        get
        {
            tricot_cloth_get_info(Owner, Handle, out var info, (nuint)sizeof(ClothInfo))
                .Check(Owner);
            return info;
        }
    }

    public Material Material
    {
        get
        {
            tricot_cloth_get_material(Owner, Handle, out var material, (nuint)sizeof(Material))
                .Check(Owner);
            return material;
        }
        set => tricot_cloth_set_material(Owner, Handle, value).Check(Owner);
    }

    public void Rebuild(Grid grid, Material? material = null, ClothOptions? options = null,
        ReadOnlySpan<uint> pins = default)
    {
        fixed (uint* first = pins)
        {
            var pinned = WithPins(options, first, pins.Length);
            tricot_cloth_rebuild_grid(Owner, Handle, grid, material ?? new(), pinned).Check(Owner);
        }
    }

    public void Rebuild(Mesh mesh, Material? material = null, ClothOptions? options = null,
        ReadOnlySpan<uint> pins = default)
    {
        fixed (uint* first = pins)
        {
            mesh.Build(Owner, Handle, material ?? new(), WithPins(options, first, pins.Length));
        }
    }

    public void Remove() => tricot_cloth_remove(Owner, Handle).Check(Owner);

    public void Read(Field field, Span<float> values)
    {
        fixed (float* first = values)
        {
            tricot_cloth_read(Owner, Handle, field, first, (nuint)values.Length).Check(Owner);
        }
    }

    public void Read(Field field, Span<double> values)
    {
        fixed (double* first = values)
        {
            tricot_cloth_read_f64(Owner, Handle, field, first, (nuint)values.Length).Check(Owner);
        }
    }

    public void Write(Field field, ReadOnlySpan<float> values)
    {
        fixed (float* first = values)
        {
            tricot_cloth_write(Owner, Handle, field, first, (nuint)values.Length).Check(Owner);
        }
    }

    public void Write(Field field, ReadOnlySpan<double> values)
    {
        fixed (double* first = values)
        {
            tricot_cloth_write_f64(Owner, Handle, field, first, (nuint)values.Length).Check(Owner);
        }
    }

    public void ReadIndices(Topology topology, Span<uint> indices)
    {
        fixed (uint* first = indices)
        {
            tricot_cloth_read_indices(Owner, Handle, topology, first, (nuint)indices.Length)
                .Check(Owner);
        }
    }

    public void Pin(ReadOnlySpan<uint> particles, double stiffness = Material.Rigid)
    {
        fixed (uint* first = particles)
        {
            tricot_cloth_pin(Owner, Handle, first, (uint)particles.Length, stiffness).Check(Owner);
        }
    }

    public void Release(ReadOnlySpan<uint> particles)
    {
        fixed (uint* first = particles)
        {
            tricot_cloth_release(Owner, Handle, first, (uint)particles.Length).Check(Owner);
        }
    }

    /// <summary>Sends pins to x, y, z each, during the next call that steps.</summary>
    public void MovePins(ReadOnlySpan<uint> particles, ReadOnlySpan<double> targets)
    {
        Lengths.Require(nameof(targets), targets.Length, 3L * particles.Length);
        fixed (uint* first = particles)
        fixed (double* target = targets)
        {
            tricot_cloth_move_pins(Owner, Handle, first, target, (uint)particles.Length)
                .Check(Owner);
        }
    }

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

    public void RefreshTethers() => tricot_cloth_refresh_tethers(Owner, Handle).Check(Owner);

    public void Teleport(
        Vector3d pivot = default, Quaterniond? rotation = null, Vector3d offset = default)
    {
        var turn = rotation.GetValueOrDefault();
        tricot_cloth_teleport(Owner, Handle, &pivot, rotation is null ? null : &turn, &offset)
            .Check(Owner);
    }

    public void Reset() => tricot_cloth_reset(Owner, Handle).Check(Owner);

    public void SetSkin(Skin skin) => skin.Bind(Owner, Handle);

    public void ClearSkin() => tricot_cloth_clear_skin(Owner, Handle).Check(Owner);

    /// <summary>Poses the bones at once. Each has 12 values: three rows of a matrix.</summary>
    public void SetBones(ReadOnlySpan<double> matrices)
    {
        var bones = Lengths.Rows(nameof(matrices), matrices.Length, 12);
        fixed (double* first = matrices)
        {
            tricot_cloth_set_bones(Owner, Handle, first, bones).Check(Owner);
        }
    }

    /// <summary>Sends the bones to a pose during the next call that steps.</summary>
    public void MoveBones(ReadOnlySpan<double> matrices)
    {
        var bones = Lengths.Rows(nameof(matrices), matrices.Length, 12);
        fixed (double* first = matrices)
        {
            tricot_cloth_move_bones(Owner, Handle, first, bones).Check(Owner);
        }
    }

    public void SetPressure(double pressure) =>
        tricot_cloth_set_pressure(Owner, Handle, pressure).Check(Owner);

    public override string ToString() => $"cloth {Handle}";

    internal static ClothOptions WithPins(ClothOptions? options, uint* pins, int count) =>
        (options ?? new()) with { Pins = pins, PinCount = (uint)count };
}
