// Loads and poses the bundled figure, and checks what comes back.
using Tricot;
using static Behaviour;

static class Figure
{
    public static void Check(string path)
    {
        using var figure = new Character(path);
        var vertices = figure.Positions.Length / 3;
        Require(figure.Triangles.Max() == vertices - 1 && figure.Joints[0] == "hips");
        Require(figure.Bones.Length == 4 * vertices && figure.Bones.Max() < figure.Joints.Count);
        Require(figure.Weights.Chunk(4).All(weights => Math.Abs(weights.Sum() - 1) < 1e-5));

        var matrices = new double[12 * figure.Joints.Count];
        bool IsBindPose() => matrices.Chunk(12).All(
            matrix => matrix.Select((x, i) => Math.Abs(x - (i % 5 == 0 ? 1 : 0))).Max() < 1e-9);
        figure.Pose("walk", figure.Clips["walk"] / 4, matrices, weight: 0);
        Require(IsBindPose());
        figure.Pose("walk", figure.Clips["walk"] / 4, matrices);
        Require(!IsBindPose());

        Throws<ArgumentException>(() => figure.Pose("swim", 0, matrices), "has walk");
        Throws<ArgumentException>(() => figure.Pose("walk", 0, new double[12]), "matrices");
        Throws<TricotException>(() => new Character("gone.json"), "gone.json");
    }
}
