// Scenes and OBJ files, from the second library, tricot-io. Most of a scene's members are in
// generated/Methods.cs.
using System.Runtime.InteropServices;
using System.Text;
using static Tricot.Native;

namespace Tricot;

/// <summary>A checked description of a world and its keyframes. It may serve many worlds.</summary>
public sealed unsafe partial class Scene : IDisposable
{
    internal readonly SceneHandle Handle;

    private Scene(string? text, string path, IEnumerable<string>? overrides, Action<string>? log)
    {
        var callback = new LogCallback(log);
        nint[] texts = [.. (overrides ?? []).Select(Marshal.StringToCoTaskMemUTF8)];
        try
        {
            fixed (nint* first = texts)
            {
                var options = new SceneOptions
                {
                    Overrides = (nint)first,
                    OverrideCount = (nuint)texts.Length,
                    Log = callback.Address,
                };
                var status = text is null
                    ? tricot_scene_load(path, options, out Handle, out var error)
                    : tricot_scene_parse(text, (nuint)Encoding.UTF8.GetByteCount(text), path,
                        options, out Handle, out error);
                Handle.Log = callback;
                status.Check(error);
            }
        }
        finally
        {
            Array.ForEach(texts, Marshal.FreeCoTaskMem);
        }
    }

    /// <summary>Loads a JSON scene, a mesh or a capture. Each override is "path=value". `log`
    /// receives warnings, and must not throw.</summary>
    public static Scene Load(
        string path, IEnumerable<string>? overrides = null, Action<string>? log = null) =>
        new(null, path, overrides, log);

    /// <summary>Reads JSON text. `path` names it in messages, and files are found beside it.</summary>
    public static Scene Parse(string text, string path = "scene.json",
        IEnumerable<string>? overrides = null, Action<string>? log = null) =>
        new(text ?? throw new ArgumentNullException(nameof(text)), path, overrides, log);

    public void Dispose() => Handle.Dispose();

    /// <summary>Builds the scene's world, prepared. It takes what a world's constructor does.</summary>
    public World CreateWorld(string backend = "cpu", WorldOptions? options = null,
        string? simd = null, Action<string>? log = null, string? cache = null,
        string? capture = null) =>
        new(backend, options ?? new(), simd, log, cache, capture,
            (in WorldOptions chosen, out WorldHandle world, out Error error) =>
                tricot_scene_create_world(Handle, chosen, out world, out error));

    /// <summary>Applies the keyframes and steps, `count` times.</summary>
    public void Step(World world, ulong count = 1) =>
        tricot_scene_step(Handle, world.Handle, count, out var error).Check(error);

    /// <summary>Whether it replays the calls of a world that was given `capture`.</summary>
    public bool IsCapture => tricot_scene_capture(Handle) != 0;

    /// <summary>The scene's own path, then the path of each mesh that it read.</summary>
    public IReadOnlyList<string> Files => Library.Names(index => tricot_scene_file(Handle, index));
}

public sealed partial class World
{
    /// <summary>Writes every cloth exactly, with the names that `scene` gives them. A failure leaves
    /// an existing file as it was.</summary>
    public void WriteObj(string path, Scene? scene = null) =>
        tricot_obj_write(Handle, scene?.Handle ?? SceneHandle.None, path, out var error)
            .Check(error);
}
