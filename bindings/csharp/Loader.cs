// Finds the native libraries, under any of the names that a build or a package gives them.
using System.Reflection;
using System.Runtime.InteropServices;

namespace Tricot;

internal static partial class Native
{
    static Native() => NativeLibrary.SetDllImportResolver(typeof(Native).Assembly, Find);

    /// <summary>Gives 0 if none loads, and .NET then reports where it looked.</summary>
    private static nint Find(string name, Assembly assembly, DllImportSearchPath? searchPath)
    {
        if (name == IoName)
        {
            // It needs the solver, which the system would not look for where .NET does.
            Find(Name, assembly, searchPath);
        }
        // Microsoft's tools name a DLL without "lib", and Linux installs a library by its soname.
        var otherName = OperatingSystem.IsWindows() ? name["lib".Length..] : $"{name}.so.0";
        return NativeLibrary.TryLoad(name, assembly, searchPath, out var library) ||
            NativeLibrary.TryLoad(otherName, assembly, searchPath, out library) ? library : 0;
    }
}
