// Loads one technique of an effect file, in place of MonoGame's content pipeline and Effect class.
// It knows only what this example uses: a pass's two shaders and its CullMode.
using System.Text.RegularExpressions;
using SharpDX;
using SharpDX.Direct3D11;
using Buffer = SharpDX.Direct3D11.Buffer;

sealed class Effect : IDisposable
{
    readonly Device device;
    Buffer? parameters;

    public IReadOnlyList<Pass> Passes { get; }

    public Effect(Device device, string path, string technique)
    {
        this.device = device;
        var source = ShaderCompiler.Preprocess(path);
        var passes = Find(source, $@"technique\s+{technique}\s*\{{(?:\s*pass\s+\w+\s*\{{([^}}]*)\}})+");
        Passes = [.. passes[1].Captures.Select(body => new Pass(this, source, body.Value))];
    }

    /// <summary>`values` has the layout of the effect's globals, which the vertex shader gets.</summary>
    public void SetParameters<T>(T values) where T : struct
    {
        var bytes = new byte[(Utilities.SizeOf<T>() + 15) / 16 * 16];
        System.Runtime.InteropServices.MemoryMarshal.Write(bytes, values);
        parameters?.Dispose();
        parameters = Buffer.Create(device, BindFlags.ConstantBuffer, bytes);
    }

    public void Dispose()
    {
        parameters?.Dispose();
        foreach (var pass in Passes)
        {
            pass.Dispose();
        }
    }

    static GroupCollection Find(string text, string pattern) =>
        Regex.Match(text, pattern) is { Success: true } match
            ? match.Groups
            : throw new InvalidDataException($"the effect has nothing like {pattern}");

    public sealed class Pass(Effect effect, string source, string body) : IDisposable
    {
        readonly VertexShader vertexShader = new(effect.device, Compile(source, body, "Vertex"));
        readonly PixelShader pixelShader = new(effect.device, Compile(source, body, "Pixel"));
        readonly RasterizerState rasterizer = new(effect.device, new RasterizerStateDescription
        {
            FillMode = FillMode.Solid,
            CullMode = Find(body, @"CullMode\s*=\s*(None|CW|CCW)\s*;")[1].Value switch
            {
                "None" => CullMode.None,
                "CW" => CullMode.Front,
                _ => CullMode.Back,
            },
            IsDepthClipEnabled = true,
        });

        static byte[] Compile(string source, string body, string stage)
        {
            var words = Find(body, stage + @"Shader\s*=\s*compile\s+(\w+)\s+(\w+)");
            return ShaderCompiler.Compile(source, entry: words[2].Value, profile: words[1].Value);
        }

        public void Apply(DeviceContext context)
        {
            context.VertexShader.Set(vertexShader);
            context.VertexShader.SetConstantBuffer(0, effect.parameters);
            context.PixelShader.Set(pixelShader);
            context.Rasterizer.State = rasterizer;
        }

        public void Dispose()
        {
            vertexShader.Dispose();
            pixelShader.Dispose();
            rasterizer.Dispose();
        }
    }
}
