// Uses each part of the binding, and checks what comes back.
using System.Runtime.CompilerServices;
using Tricot;

static class Behaviour
{
    static readonly float[] Square = [0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1];
    static readonly uint[] Triangles = [0, 2, 1, 1, 2, 3];

    public static void Check()
    {
        Action<World>[] checks = [Options, Arrays, Pins, Colliders, State, Failures];
        foreach (var check in checks.Concat(Characters.Checks).Append(RenderMeshes.Check))
        {
            using var world = new World();
            check(world);
        }
        WarningsOutliveCollections();
    }

    public static void Require(bool condition,
        [CallerArgumentExpression(nameof(condition))] string text = "")
    {
        if (!condition)
        {
            throw new Exception($"false: {text}");
        }
    }

    public static T Throws<T>(Action action, string words) where T : Exception
    {
        try
        {
            action();
        }
        catch (T exception) when (exception.Message.Contains(words))
        {
            return exception;
        }
        throw new Exception($"nothing was thrown with \"{words}\"");
    }

    public static double[] Read(Cloth cloth, Field field = Field.Positions)
    {
        var values = new double[3 * cloth.Info.Particles];
        cloth.Read(field, values);
        return values;
    }

    static void Options(World world)
    {
        Require(Library.BackendNames.Count == 6 && Library.DeviceCount("cpu") == 1);
        Require(Library.DescribeDevice("cpu-f64") is { Precision: 64, Software: false });
        Require(world.Device.Backend == "cpu");
        Require(world.Device.Driver.Contains(Library.SimdNames[0]));
        world.Settings = new() { Substeps = 7 };
        Require(world.Settings is { Substeps: 7, Iterations: 1, Gravity.Y: -9.81 });
        world.Air = world.Air with { Wind = new(1, 2, 3) };
        Require(world.Air is { Density: 0, Wind.Z: 3 });
        var cloth = world.AddCloth(new Grid(), Material.Preset(Material.PresetNames[2]));
        Require(cloth.Material.Density == Material.Preset("denim").Density);
        Require(Material.PresetNames[4] == "knit");
        cloth.Material = new Material().WithElasticity(1e6, 0.3, 0.001, 500);
        Require(cloth.Material is { Density: 0.5, InPlane: InPlane.Membrane });
        Require(new Grid { Columns = 5 }.Index(1, 2) == 11);
    }

    static void Arrays(World world)
    {
        var cloth = world.AddCloth(new Mesh(Square, Triangles) { Scale = 2 });
        Require(Read(cloth).SequenceEqual(Square.Select(value => 2.0 * value)));
        var indices = new uint[6];
        cloth.ReadIndices(Topology.Triangles, indices);
        Require(indices.SequenceEqual(Triangles));
        world.Step(60);
        Require(Math.Abs(Read(cloth, Field.Velocities)[1] + 9.81) < 1e-3);
        Require(world.CheckStrain().Max < 1e-4 && world.CheckFinite().BadParticles == 0);
        cloth.Write(Field.Positions, Square);
        world.BeginReadback();
        world.Wait();
        var positions = new float[12];
        Require(cloth.PollReadback(positions) && positions.SequenceEqual(Square));
    }

    static void Pins(World world)
    {
        var cloth = world.AddCloth(new Grid { Columns = 5, Rows = 4 }, pins: [0, 4]);
        var start = Read(cloth);
        cloth.Pin([2]);
        cloth.Release([0, 4]);
        cloth.RefreshTethers();
        cloth.MovePins([2], [0, 0.125, 0]);
        world.Step();
        cloth.Teleport(offset: new(1, 0, 0));
        Require(cloth.Info.Pins == 1 && Read(cloth)[6..9] is [1, > 0.1249 and < 0.1251, 0]);
        cloth.Reset();
        Require(Read(cloth).SequenceEqual(start));
        cloth.Rebuild(new Mesh(Square, Triangles), pins: [3]);
        Require(cloth.Info is { Particles: 4, Pins: 1 } && world.GetCloths().Single() == cloth);
        cloth.Remove();
        Require(world.GetCloths().Length == 0);
    }

    static void Colliders(World world)
    {
        world.AddCloth(new Grid());
        double[] planes = [0, 1, 0, -2, 1, 0, 0, 3];
        var collider = world.AddCollider(new() { Shape = Shape.Convex }, planes);
        collider.Move(new(0, -1, 0));
        world.Step();
        Require(collider.Get().Options.Position.Y == -1);
        Require(collider.Get().Planes.SequenceEqual(planes));
        collider.Set(new() { Shape = Shape.Box });
        Require(world.GetColliders().Single().Get() is ({ Shape: Shape.Box }, [], [], []));
        collider.Remove();
        Require(world.GetColliders().Length == 0);
    }

    static void State(World world)
    {
        world.AddCloth(new Grid());
        world.Update(2.5 / 60);
        Require(world.Progress is { Steps: 2, Saturated: false, Particles: 1024 });
        var (state, hash) = (world.Save(), world.Hash());
        world.Reset();
        Require(world.Hash() != hash);
        world.Restore(state);
        Require(world.Hash() == hash);
    }

    static void Failures(World world)
    {
        var cloth = world.AddCloth(new Grid());
        Throws<TricotException>(() => new World("abacus"), "abacus");
        Throws<TricotException>(() => world.AddCloth(new Grid { Columns = 1 }), "columns is 1");
        Throws<TricotException>(() => world.Settings = default, "size is 0");
        Throws<TricotException>(() => cloth.Read(Field.Positions, new float[5]), "count is 5");
        var unreadable = Throws<TricotException>(() => world.Restore(new byte[200]), "state");
        Require(unreadable.Status == Status.ErrorFormat);
        Throws<ArgumentException>(() => cloth.MovePins([0, 1], [0, 0, 0]), "3 values, not 6");
        Throws<ArgumentException>(
            () => cloth.PollReadback(new float[3072], new float[3]), "normals");
        Throws<ArgumentException>(() => world.AddCloth(new Mesh(Square, [0, 1])), "triangles");
        Throws<ArgumentException>(
            () => world.AddCloth(new Mesh(Square, Triangles) { Uvs = [0, 0] }), "Uvs");
        world.Dispose();
        Throws<ObjectDisposedException>(() => cloth.Reset(), "");
    }

    static void WarningsOutliveCollections()
    {
        var warnings = new List<string>();
        using var world = new World(log: warnings.Add);
        GC.Collect();
        GC.WaitForPendingFinalizers();
        world.AddCloth(new Grid { Gather = 0.5 });
        Require(warnings.Single().Contains("gather"));
    }
}
