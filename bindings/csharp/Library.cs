// What the library is, and what it can run on.
using System.Runtime.InteropServices;

namespace Tricot;

public static unsafe partial class Library
{
    /// <summary>The layout of the vertex buffer, as vertex.hlsli describes it.</summary>
    public const uint VertexContract = 0x01020001;

    public static string Version => Text(Native.tricot_version());

    /// <summary>Every backend, even those that are unavailable here.</summary>
    public static IReadOnlyList<string> BackendNames => Names(Native.tricot_backend_name);

    /// <summary>The vector paths that this processor runs, widest first.</summary>
    public static IReadOnlyList<string> SimdNames => Names(Native.tricot_simd_name);

    /// <summary>With no device, it throws an exception that says what to install.</summary>
    public static uint DeviceCount(string backend)
    {
        Native.tricot_device_count(backend, out var count, out var error).Check(error);
        return count;
    }

    public static DeviceInfo DescribeDevice(string backend)
    {
        Native.tricot_device_describe(
            backend, out var info, (nuint)sizeof(DeviceInfo), out var error).Check(error);
        return info;
    }

    internal static string Text(nint text) => Marshal.PtrToStringUTF8(text) ?? "";

    internal static List<string> Names(Func<uint, nint> nameAt)
    {
        var names = new List<string>();
        for (nint name; (name = nameAt((uint)names.Count)) != 0;)
        {
            names.Add(Text(name));
        }
        return names;
    }
}
