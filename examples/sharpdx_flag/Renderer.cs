// The part that a game already has: a device and an off-screen target. Nothing here knows of Tricot.
using System.Runtime.InteropServices;
using System.Text;
using SharpDX.Direct3D;
using SharpDX.Direct3D11;
using Format = SharpDX.DXGI.Format;

sealed class Renderer : IDisposable
{
    const int Width = 480, Height = 360;

    readonly Texture2D picture;
    readonly RenderTargetView colour;
    readonly DepthStencilView depth;

    public Device Device { get; } =
        new(DriverType.Hardware, DeviceCreationFlags.None, FeatureLevel.Level_11_0);

    DeviceContext Context => Device.ImmediateContext;

    public Renderer()
    {
        picture = CreateTexture(Format.R8G8B8A8_UNorm, BindFlags.RenderTarget);
        using var depths = CreateTexture(Format.D32_Float, BindFlags.DepthStencil);
        colour = new(Device, picture);
        depth = new(Device, depths);
        Context.OutputMerger.SetRenderTargets(depth, colour);
        Context.Rasterizer.SetViewport(0, 0, Width, Height);
        Context.InputAssembler.PrimitiveTopology = PrimitiveTopology.TriangleList;
    }

    /// <summary>A texture that is bound nowhere is one for the host to read.</summary>
    Texture2D CreateTexture(Format format, BindFlags binding) => new(Device, new()
    {
        Width = Width,
        Height = Height,
        MipLevels = 1,
        ArraySize = 1,
        Format = format,
        SampleDescription = new(1, 0),
        Usage = binding == BindFlags.None ? ResourceUsage.Staging : ResourceUsage.Default,
        BindFlags = binding,
        CpuAccessFlags = binding == BindFlags.None ? CpuAccessFlags.Read : CpuAccessFlags.None,
    });

    public void Clear()
    {
        Context.ClearRenderTargetView(colour, new(0.4f, 0.6f, 1, 1));
        Context.ClearDepthStencilView(depth, DepthStencilClearFlags.Depth, 1, 0);
    }

    /// <summary>Writes a binary PPM file.</summary>
    public void SavePicture(string path)
    {
        using var file = File.Create(path);
        using var copy = CreateTexture(Format.R8G8B8A8_UNorm, BindFlags.None);
        Context.CopyResource(picture, copy);
        var mapped = Context.MapSubresource(copy, 0, MapMode.Read, MapFlags.None);
        file.Write(Encoding.ASCII.GetBytes($"P6\n{Width} {Height}\n255\n"));
        var row = new byte[4 * Width];
        for (var y = 0; y < Height; y++)
        {
            Marshal.Copy(mapped.DataPointer + y * mapped.RowPitch, row, 0, row.Length);
            for (var x = 0; x < Width; x++)
            {
                file.Write(row, 4 * x, 3);
            }
        }
        Context.UnmapSubresource(copy, 0);
    }

    public void Dispose()
    {
        Context.ClearState();
        depth.Dispose();
        colour.Dispose();
        picture.Dispose();
        Device.Dispose();
    }
}
