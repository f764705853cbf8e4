// Frees what the libraries create: once, and never while a call is using it.
using System.Runtime.InteropServices;

namespace Tricot;

/// <summary>A tricot_log_function, which can be called for as long as this lives.</summary>
internal sealed class LogCallback(Action<string>? log)
{
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    private delegate void Function(nint user, nint message);

    private readonly Function? function =
        log is null ? null : (_, message) => log(Library.Text(message));

    public nint Address => function is null ? 0 : Marshal.GetFunctionPointerForDelegate(function);
}

internal abstract class OwnedHandle(Action<nint> destroy) : SafeHandle(0, ownsHandle: true)
{
    /// <summary>What it owns calls this, so it must live as long.</summary>
    public LogCallback? Log { get; set; }

    public override bool IsInvalid => handle == 0;

    protected override bool ReleaseHandle()
    {
        destroy(handle);
        return true;
    }
}

internal sealed class WorldHandle() : OwnedHandle(Native.tricot_world_destroy);

internal sealed class GltfHandle() : OwnedHandle(Native.tricot_gltf_destroy);

internal sealed class SceneHandle() : OwnedHandle(Native.tricot_scene_destroy)
{
    /// <summary>C sees it as NULL.</summary>
    public static readonly SceneHandle None = new();
}
