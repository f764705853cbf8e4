// The value types of the generated structs, and the methods of those that have any.
namespace Tricot;

public record struct Vector3d(double X, double Y, double Z);

public record struct Quaterniond(double X, double Y, double Z, double W);

public readonly record struct Pair(uint First, uint Second);

/// <summary>The callbacks are addresses of unmanaged functions, for engines.</summary>
public partial struct WorldOptions;

public unsafe partial struct Material
{
    public const double Rigid = double.PositiveInfinity;
    public const double Unlimited = double.PositiveInfinity;
    public const double Isotropic = -1;

    public static IReadOnlyList<string> PresetNames =>
        Library.Names(Native.tricot_material_preset_name);

    public static Material Preset(string name)
    {
        Native.tricot_material_preset(
            name, out var material, (nuint)sizeof(Material), out var error).Check(error);
        return material;
    }

    /// <summary>A copy that acts as an isotropic plate, from Pa, a ratio, m and kg/m^3.</summary>
    public readonly Material WithElasticity(
        double youngsModulus, double poissonRatio, double thickness, double volumeDensity)
    {
        var copy = this;
        Native.tricot_material_from_elasticity(
            ref copy, youngsModulus, poissonRatio, thickness, volumeDensity, out var error)
            .Check(error);
        return copy;
    }
}

public partial struct Grid
{
    public readonly uint Index(uint column, uint row)
    {
        Native.tricot_grid_index(this, column, row, out var index, out var error).Check(error);
        return index;
    }
}
