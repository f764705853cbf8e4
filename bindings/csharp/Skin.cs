// A cloth's skin in the caller's memory.
namespace Tricot;

/// <summary>Four bones and four weights a particle, and one of each distance or none.</summary>
public readonly ref partial struct Skin
{
    public Skin(ReadOnlySpan<uint> bones, ReadOnlySpan<float> weights, uint boneCount)
    {
        this.bones = bones;
        this.weights = weights;
        this.boneCount = boneCount;
    }
}
