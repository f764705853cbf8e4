// Draws a mesh from one level of detail and then another, and checks what comes back.
using Tricot;
using static Behaviour;

static class RenderMeshes
{
    public static void Check(World world)
    {
        var coarse = world.AddCloth(new Grid { Columns = 3, Rows = 3, Spacing = 0.2 });
        var fine = world.AddCloth(new Grid { Columns = 5, Rows = 5, Spacing = 0.1 });
        var mesh = coarse.AddRenderMesh(new() { Scale = 0.01 }, [5, 0, 1], [0, 0, 2], [1, 0, 0, -1]);
        coarse.Teleport(offset: new(0, 1, 0));
        fine.TakeState(coarse);
        mesh.Rebind(fine);
        coarse.Remove();
        Require(world.GetRenderMeshes().Single() == mesh && mesh.Info.Cloth == fine.Handle);
        Require(fine.GetRenderMeshes().Single() == mesh);

        float[] position = new float[3], normal = new float[3], tangent = new float[4];
        mesh.Read(position, normal, tangent);
        float[] expected = [0.05f, 1, 0.01f, 0, 0, 1, 1, 0, 0, -1];
        Require(position.Concat(normal).Concat(tangent).Zip(expected)
            .All(pair => Math.Abs(pair.First - pair.Second) < 1e-6));
        world.Step(10);
        world.BeginRenderReadback();
        Require(mesh.PollReadback(position) && position[1] < 0.9);

        Throws<ArgumentException>(() => mesh.Read(position, new float[4]), "normals");
        Throws<TricotException>(() => mesh.Read(new float[6]), "has 1 vertices");
        Throws<TricotException>(() => world.GetDirect3D11RenderVertices(), "d3d11");
        mesh.Remove();
        Require(world.GetRenderMeshes().Length == 0);
    }
}
