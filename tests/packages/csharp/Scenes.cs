// Uses scenes, OBJ files and animations, and checks what comes back.
using System.Text;
using Tricot;
using static Behaviour;

static class Scenes
{
    const string Mesh = """{"cloths": [{"name": "布", "mesh": {"file": "étoffe.obj"}}]}""";

    /// <summary>Gives the hash that the scene at `path` ends with. It writes in `folder`.</summary>
    public static ulong Check(string path, string folder)
    {
        using var scene = Scene.Load(path, ["cloths[0].name=\"étoffe\""]);
        Require(scene.Name == "minimal" && scene.Files.Single() == path && !scene.IsCapture);
        Require(scene.ClothName(0) == "étoffe" && scene.ColliderName(0) == "");
        using var world = scene.CreateWorld();
        scene.Step(world, 10);

        using var again = Scene.Parse(scene.Text);
        using var other = again.CreateWorld("cpu-scalar", new() { Threads = 1 });
        again.Restore(other, 10, world.Save());
        again.Apply(other);
        other.Step();
        again.Step(other, scene.Steps - 11);

        Files(scene, other, folder);
        Animation(scene, world, Path.Combine(folder, "étoffe.glb"));
        Capture(Path.Combine(folder, "étoffe.capture"));
        Failures(folder);
        return other.Hash();
    }

    static void Files(Scene scene, World world, string folder)
    {
        var path = Path.Combine(folder, "étoffe.obj");
        world.WriteObj(path);
        Require(File.ReadLines(path).First() == "o cloth0");
        world.WriteObj(path, scene);
        Require(File.ReadLines(path).First() == "o étoffe");
        using var reread = Scene.Parse(Mesh, Path.Combine(folder, "beside.json"));
        Require(reread.ClothName(0) == "布" && File.Exists(reread.Files[1]));
        using var copy = reread.CreateWorld();
        Require(Read(copy.GetCloths()[0]).SequenceEqual(Read(world.GetCloths()[0])));
    }

    static void Animation(Scene scene, World world, string path)
    {
        using var gltf = new Gltf();
        Throws<TricotException>(() => gltf.Write(path), "no frames");
        gltf.AddFrame(world, scene);
        scene.Step(world);
        gltf.AddFrame(world);
        gltf.Write(path);
        var text = Encoding.UTF8.GetString(File.ReadAllBytes(path));
        Require(text.StartsWith("glTF") && text.Contains("étoffe") && text.Contains("weights"));
    }

    static void Capture(string path)
    {
        ulong hash;
        using (var world = new World(capture: path))
        {
            world.AddCloth(new Grid { Columns = 4, Rows = 4 }, pins: [0]);
            world.Step(3);
            hash = world.Hash();
        }
        using var scene = Scene.Load(path);
        using var replay = scene.CreateWorld();
        scene.Step(replay, scene.Steps);
        Require(scene.IsCapture && replay.Hash() == hash);
    }

    static void Failures(string folder)
    {
        var refusal = Throws<TricotException>(() => Scene.Parse("{\"stpes\": 1}"), "stpes");
        Require(refusal.Status == Status.ErrorFormat);
        Throws<TricotException>(() => Scene.Load("gone.json"), "gone.json");

        var warnings = new List<string>();
        var path = Path.Combine(folder, "lines.obj");
        File.WriteAllText(path, "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 3 2\nl 1 2\n");
        var scene = Scene.Load(path, log: warnings.Add);
        Require(warnings.Single().Contains("skipped 1 record"));
        Throws<TricotException>(() => scene.CreateWorld("abacus"), "abacus");
        using var world = scene.CreateWorld();
        Throws<TricotException>(() => world.WriteObj(Path.Combine(folder, "gone", "a.obj")), "gone");
        scene.Dispose();
        Throws<ObjectDisposedException>(() => scene.Step(world), "");
    }
}
