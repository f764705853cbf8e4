// Frees a world once, and never while a call is using it.
using System.Runtime.InteropServices;

namespace Tricot;

[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
internal delegate void LogFunction(nint user, nint message);

internal sealed class WorldHandle() : SafeHandle(0, ownsHandle: true)
{
    /// <summary>The world calls it, so it must live as long.</summary>
    public LogFunction? Log { get; set; }

    public override bool IsInvalid => handle == 0;

    protected override bool ReleaseHandle()
    {
        Native.tricot_world_destroy(handle);
        return true;
    }
}
