// A triangle mesh in the caller's memory.
namespace Tricot;

/// <summary>Three values a vertex, three indices a triangle, and two UVs a corner.</summary>
public readonly ref partial struct Mesh
{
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
