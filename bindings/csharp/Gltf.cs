// Animations as binary glTF files, from the second library, tricot-io.
using static Tricot.Native;

namespace Tricot;

/// <summary>The frames of one world, in memory. One thread at a time may use it.</summary>
public sealed class Gltf : IDisposable
{
    private readonly GltfHandle handle;

    public Gltf() => tricot_gltf_create(out handle, out var error).Check(error);

    public void Dispose() => handle.Dispose();

    /// <summary>Adds the world's cloths and colliders as they are now, which must be later than the
    /// last frame. `scene` gives them their names.</summary>
    public void AddFrame(World world, Scene? scene = null) =>
        tricot_gltf_add_frame(handle, world.Handle, scene?.Handle ?? SceneHandle.None, out var error)
            .Check(error);

    /// <summary>Writes the frames so far. A failure leaves an existing file as it was.</summary>
    public void Write(string path) => tricot_gltf_write(handle, path, out var error).Check(error);
}
