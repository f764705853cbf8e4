// Uses skins, frames, seams, mesh colliders and triangle contact, and checks what comes back.
using Tricot;
using static Behaviour;

static class Characters
{
    public static readonly Action<World>[] Checks =
        [Skins, Frames, Groups, Sewing, Seams, Pressure, Picking, MeshColliders, Contact, Tearing];

    static readonly Grid Patch = new() { Columns = 4, Rows = 4, Spacing = 0.1 };
    static readonly Grid Lying = Patch with { Orientation = Orientation.Horizontal };

    static bool Near(double value, double expected, double tolerance = 1e-3) =>
        Math.Abs(value - expected) <= tolerance;

    static float[] Filled(int count, float value) => [.. Enumerable.Repeat(value, count)];

    static void Skins(World world)
    {
        var cloth = world.AddCloth(Lying);
        var (bones, weights) = (new uint[64], Filled(64, 1));
        cloth.SetSkin(new(bones, weights, 1) { BackstopDistances = Filled(16, 0.02f) });
        world.Step(10);
        Require(Near(Read(cloth)[1], -0.02));
        cloth.SetSkin(new(bones, weights, 1) { MaxDistances = new float[16] });
        cloth.SetBones([1, 0, 0, 0, 0, 1, 0, 0.1, 0, 0, 1, 0]);
        world.Step();
        Require(Near(Read(cloth)[1], 0.1));
        cloth.MoveBones([1, 0, 0, 0.2, 0, 1, 0, 0.1, 0, 0, 1, 0]);
        world.Step();
        Require(Near(Read(cloth)[0], 0.05));
        cloth.ClearSkin();
        world.Step(30);
        Require(Read(cloth)[1] < -1);
        Throws<ArgumentException>(() => cloth.MoveBones(new double[16]), "multiple of 12");
        Throws<ArgumentException>(() => cloth.SetSkin(new(bones, [1], 1)), "weights");
        Throws<ArgumentException>(
            () => cloth.SetSkin(new(bones, weights, 1) { MaxDistances = [1] }), "MaxDistances");
    }

    static void Frames(World world)
    {
        var cloth = world.AddCloth(Patch);
        world.Frame = new() { Position = new(5, 0, 0), LinearInertia = 0.5 };
        world.MoveFrame(new(5.01, 0, 0));
        world.Step();
        Require(Near(world.Frame.Position.X, 5.01) && world.Frame.AngularInertia == 1);
        Require(Near(Read(cloth, Field.Velocities)[0], -0.3));
    }

    static void Groups(World world)
    {
        var hero = world.AddGroup();
        hero.Settings = new() { Substeps = 3, Gravity = new(0, -1, 0) };
        var cape = world.AddCloth(Patch, options: new() { Group = hero });
        var extra = hero.Copy();
        hero.Pause();
        world.Step(60);
        Require(Near(Read(extra.GetCloths().Single())[1] - Read(cape)[1], -0.5, 0.01));
        extra.Remove();
        Require(world.GetGroups().Last() == hero && hero.Info.Substeps == 3);
    }

    static void Sewing(World world)
    {
        var left = world.AddCloth(Lying);
        var right = world.AddCloth(Lying, options: new() { Origin = new(0.5, 0, 0) });
        world.AddSeam(left, right, [3, 0, 7, 4, 11, 8, 15, 12]);
        world.Sew();
        Require(world.CheckSeams().OpenStitches == 0);
        right.Remove();
        left.Write(Field.Dampings, Filled(16, 1));
        left.SetSkin(new(new uint[64], Filled(64, 1), 1) { Pulls = Filled(16, 20) });
        world.Step(60);
        Require(Near(Read(left)[1], -9.81 / 400));
    }

    static void Seams(World world)
    {
        world.Settings = new() { Gravity = default, Damping = 30 };
        var left = world.AddCloth(Patch);
        var right = world.AddCloth(Patch, options: new() { Origin = new(0.5, 0, 0) });
        var seam = world.AddSeam(left, right, [3, 0, 7, 4, 11, 8, 15, 12], new() { Length = 0.1 });
        world.Step(40);
        Require(Near(Read(right)[0] - Read(left)[9], 0.1, 0.02));
        Require(world.GetSeams().Single() == seam);
        seam.Remove();
        Throws<TricotException>(seam.Remove, "seam");
        using var other = new World();
        Throws<ArgumentException>(() => other.AddSeam(left, right, [0, 0]), "another world");
    }

    static void Pressure(World world)
    {
        var cloth = world.AddCloth(Patch);
        cloth.SetPressure(0.4);
        Require(cloth.Info.Pressure == 0.4);
        world.Step(3);
        Require(Near(Read(cloth, Field.Velocities)[17], 0.4 / 0.2 * 3 / 60, 0.01));
    }

    static void Picking(World world)
    {
        var cloth = world.AddCloth(Patch);
        var pick = world.Pick(new(0.14, 0.13, 2), new(0, 0, -1)).Value;
        Require(pick.Cloth == cloth.Handle && pick is { Particle: 3, Front: true });
        Require(Near(pick.Distance, 2) && Near(pick.Point.Y, 0.13));
        Require(world.Pick(new(0.14, 0.13, 2), new(0, 0, 1)) is null);
    }

    static void MeshColliders(World world)
    {
        static float[] Floor(float y) => [-1, y, -1, 1, y, -1, -1, y, 1, 1, y, 1];
        var cloth = world.AddCloth(Lying, options: new() { Origin = new(0, 0.01, 0) });
        var floor = world.AddCollider(
            new() { Shape = Shape.Mesh }, vertices: Floor(0), triangles: [0, 2, 1, 1, 2, 3]);
        Require(floor.Get().Vertices.SequenceEqual(Floor(0)));
        Require(floor.Get().Triangles is [0, 2, 1, 1, 2, 3]);
        floor.MoveVertices(Floor(0.05f));
        world.Step(30);
        world.Step(30);
        Require(Near(Read(cloth)[1], 0.051));
        floor.Set(new() { Shape = Shape.Sphere, Swept = true });
        Require(floor.Get() is ({ Swept: true }, [], [], []));
    }

    static void Contact(World world)
    {
        var options = new ClothOptions { SelfCollision = SelfCollision.Triangles };
        uint[] all = [.. Enumerable.Range(0, 16).Select(particle => (uint)particle)];
        var below = world.AddCloth(Lying, options: options, pins: all);
        var above = world.AddCloth(
            Lying with { Spacing = 0.03 }, options: options with { Origin = new(0, 0.05, 0) });
        world.SetContactStiffness(0, 0, 2e4);
        world.Step(30);
        world.ClearContactStiffness(0, 0);
        Require(Read(above)[1] > 0 && world.CheckIntersections().Intersections == 0);
        above.Rebuild(Patch, options: new() { Origin = new(0.01, 0.02, 0.03) });
        Require(world.CheckIntersections().Cloths == new Pair(below.Handle, above.Handle));
    }

    static void Tearing(World world)
    {
        var cloth = world.AddCloth(Patch, new() { Stretch = 100, TearStrain = 0.2 }, pins: [0, 3]);
        cloth.MovePins([3], [1.5, 0.15, 0]);
        world.Step(20);
        Require(world.GetDiagnostics().TornTriangles > 0);
    }
}
