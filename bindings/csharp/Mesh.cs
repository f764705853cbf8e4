// A triangle mesh in the caller's memory.
namespace Tricot;

/// <summary>Three values a vertex, three indices a triangle, and two UVs a corner.</summary>
public readonly ref partial struct Mesh
{
    private readonly ReadOnlySpan<float> positions;
    private readonly ReadOnlySpan<double> positionsF64;
    private readonly ReadOnlySpan<uint> triangles;

    public Mesh(ReadOnlySpan<float> positions, ReadOnlySpan<uint> triangles)
    {
        this.positions = positions;
        this.triangles = triangles;
    }

    public Mesh(ReadOnlySpan<double> positions, ReadOnlySpan<uint> triangles)
    {
        positionsF64 = positions;
        this.triangles = triangles;
    }

    public ReadOnlySpan<float> Uvs { get; init; }

    /// <summary>Adds a cloth, or rebuilds the one that is given. Returns its handle.</summary>
    internal unsafe uint Build(WorldHandle world, uint? existing, Material material,
        ClothOptions options)
    {
        var mesh = Options with
        {
            VertexCount = Lengths.Rows("positions", positions.Length + positionsF64.Length, 3),
            TriangleCount = Lengths.Rows("triangles", triangles.Length, 3),
        };
        Lengths.RequireIfGiven("Uvs", Uvs.Length, 6L * mesh.TriangleCount);
        fixed (float* singles = positions, uvs = Uvs)
        fixed (double* doubles = positionsF64)
        fixed (uint* indices = triangles)
        {
            mesh.Positions = singles;
            mesh.PositionsF64 = doubles;
            mesh.Triangles = indices;
            mesh.Uvs = uvs;
            if (existing is uint cloth)
            {
                Native.tricot_cloth_rebuild_mesh(world, cloth, mesh, material, options)
                    .Check(world);
                return cloth;
            }
            Native.tricot_world_add_mesh(world, mesh, material, options, out cloth).Check(world);
            return cloth;
        }
    }
}

/// <summary>Checks the spans whose lengths the library cannot see.</summary>
internal static class Lengths
{
    public static uint Rows(string name, int length, int width) => length % width == 0
        ? (uint)(length / width)
        : throw new ArgumentException($"{name} has {length} values, not a multiple of {width}");

    public static void RequireIfGiven(string name, int length, long expected) =>
        Require(name, length, length == 0 ? 0 : expected);

    public static void Require(string name, int length, long expected)
    {
        if (length != expected)
        {
            throw new ArgumentException($"{name} has {length} values, not {expected}");
        }
    }
}
