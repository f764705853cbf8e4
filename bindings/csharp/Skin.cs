// A cloth's skin in the caller's memory.
namespace Tricot;

/// <summary>Four bones and four weights a particle, and one of each distance or none.</summary>
public readonly ref partial struct Skin
{
    private readonly ReadOnlySpan<uint> bones;
    private readonly ReadOnlySpan<float> weights;
    private readonly uint boneCount;

    public Skin(ReadOnlySpan<uint> bones, ReadOnlySpan<float> weights, uint boneCount)
    {
        this.bones = bones;
        this.weights = weights;
        this.boneCount = boneCount;
    }

    public ReadOnlySpan<float> MaxDistances { get; init; }

    public ReadOnlySpan<float> BackstopDistances { get; init; }

    internal unsafe void Bind(WorldHandle world, uint cloth)
    {
        var particles = Lengths.Rows("bones", bones.Length, 4);
        Lengths.Require("weights", weights.Length, bones.Length);
        Lengths.RequireIfGiven("MaxDistances", MaxDistances.Length, particles);
        Lengths.RequireIfGiven("BackstopDistances", BackstopDistances.Length, particles);
        fixed (uint* indices = bones)
        fixed (float* shares = weights, reach = MaxDistances, backstops = BackstopDistances)
        {
            var skin = Options with
            {
                Bones = indices,
                Weights = shares,
                MaxDistances = reach,
                BackstopDistances = backstops,
                ParticleCount = particles,
                BoneCount = boneCount,
            };
            Native.tricot_cloth_set_skin(world, cloth, skin).Check(world);
        }
    }
}
