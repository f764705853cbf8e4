// Calls the HLSL compiler that comes with Windows.
using System.Runtime.InteropServices;
using System.Text;
using SharpDX.Direct3D;

static class ShaderCompiler
{
    const nint IncludeBesideSource = 1;
    const uint BackwardsCompatible = 1 << 12; // as MonoGame compiles, so that COLOR is a target

    public static string Preprocess(string path)
    {
        var source = File.ReadAllBytes(path);
        var result = D3DPreprocess(
            source, source.Length, path, 0, IncludeBesideSource, out var text, out var errors);
        return Encoding.UTF8.GetString(Outcome(result, text, errors)).TrimEnd('\0');
    }

    public static byte[] Compile(string preprocessed, string entry, string profile)
    {
        var source = Encoding.UTF8.GetBytes(preprocessed);
        var result = D3DCompile(source, source.Length, null, 0, 0, entry, profile,
            BackwardsCompatible, 0, out var code, out var errors);
        return Outcome(result, code, errors);
    }

    static byte[] Outcome(int result, nint output, nint errors)
    {
        var messages = Encoding.UTF8.GetString(TakeBytes(errors)).TrimEnd('\0');
        return result >= 0
            ? TakeBytes(output)
            : throw new InvalidDataException($"the HLSL compiler gave 0x{result:x8}: {messages}");
    }

    static byte[] TakeBytes(nint pointer)
    {
        if (pointer == 0)
        {
            return [];
        }
        using var blob = new Blob(pointer);
        var bytes = new byte[(int)blob.BufferSize];
        Marshal.Copy(blob.BufferPointer, bytes, 0, bytes.Length);
        return bytes;
    }

    [DllImport("d3dcompiler_47")]
    static extern int D3DPreprocess(byte[] source, nint length,
        [MarshalAs(UnmanagedType.LPUTF8Str)] string path, nint defines, nint include,
        out nint text, out nint errors);

    [DllImport("d3dcompiler_47")]
    static extern int D3DCompile(byte[] source, nint length, string? path, nint defines,
        nint include, string entry, string profile, uint flags, uint effectFlags, out nint code,
        out nint errors);
}
