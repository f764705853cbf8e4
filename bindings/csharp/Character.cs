// Skinned meshes with their joints and clips, from the second library, tricot-io.
using static Tricot.Native;

namespace Tricot;

internal sealed class CharacterHandle() : OwnedHandle(tricot_character_destroy);

/// <summary>A mesh in its bind pose, with a skin and clips. The arrays are copies.</summary>
public sealed unsafe class Character : IDisposable
{
    private readonly CharacterHandle handle;
    private readonly List<string> clipNames;

    /// <summary>m: x, y, z of each vertex.</summary>
    public double[] Positions { get; }

    public uint[] Triangles { get; }

    /// <summary>Four joints for each vertex, as a <see cref="Skin"/> has them.</summary>
    public uint[] Bones { get; }

    public float[] Weights { get; }

    public IReadOnlyList<string> Joints { get; }

    /// <summary>Each clip's duration in seconds, by its name.</summary>
    public IReadOnlyDictionary<string, double> Clips { get; }

    /// <summary>Loads a glTF, GLB or FBX file, or a character's mesh as JSON. `part` names the
    /// node, mesh or material to take.</summary>
    public Character(string path, string part = "")
    {
        tricot_character_load(path, part, out handle, out var error).Check(error);
        tricot_character_get_info(handle, out var info, (nuint)sizeof(CharacterInfo), out error)
            .Check(error);
        var vertices = (int)info.VertexCount;
        Positions = new Span<double>(info.Positions, 3 * vertices).ToArray();
        Triangles = new Span<uint>(info.Triangles, 3 * (int)info.TriangleCount).ToArray();
        Bones = new Span<uint>(info.Bones, 4 * vertices).ToArray();
        Weights = new Span<float>(info.Weights, 4 * vertices).ToArray();
        Joints = Library.Names(index => tricot_character_joint_name(handle, index));
        clipNames = Library.Names(index => tricot_character_clip_name(handle, index));
        Clips = clipNames.Distinct().ToDictionary(
            name => name, name => tricot_character_clip_duration(handle, IndexOf(name)));
    }

    public void Dispose() => handle.Dispose();

    /// <summary>Fills in the matrices of <see cref="Cloth.MoveBones"/>, 12 values a joint. `weight`
    /// blends to the clip from the bind pose.</summary>
    public void Pose(string clip, double time, Span<double> matrices, double weight = 1)
    {
        Lengths.Require(nameof(matrices), matrices.Length, 12L * Joints.Count);
        fixed (double* first = matrices)
        {
            tricot_character_pose(
                handle, IndexOf(clip), time, weight, first, (uint)Joints.Count, out var error)
                .Check(error);
        }
    }

    private uint IndexOf(string clip) => clipNames.IndexOf(clip) is >= 0 and var index
        ? (uint)index
        : throw new ArgumentException(
            $"no clip is called {clip}; the character has {string.Join(", ", clipNames)}");
}
