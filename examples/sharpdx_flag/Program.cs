// Flies a flag on the renderer's own SharpDX device, and draws it with no particle readback.
// Usage: SharpDxFlag PICTURE.ppm [auto|fused|plain]   It prints the hash of the last state.
using System.Numerics;
using SharpDX;
using SharpDX.Direct3D11;
using Tricot;
using Buffer = SharpDX.Direct3D11.Buffer;

const int Columns = 33, Rows = 21, Frames = 61;
const double FrameSeconds = 1.0 / 120; // half a step, so every other frame is interpolated

var launches = Launches.Auto;
if (args.Length is not (1 or 2) || (args.Length == 2 && !Enum.TryParse(args[1], true, out launches)))
{
    Console.Error.WriteLine("usage: SharpDxFlag PICTURE.ppm [auto|fused|plain]");
    return 2;
}

// In MonoGame the device is GraphicsDevice.Handle, and the effect comes from Content.Load.
using var renderer = new Renderer();
var (device, context) = (renderer.Device, renderer.Device.ImmediateContext);
using var effect = new Effect(device, Path.Combine(AppContext.BaseDirectory, "Flag.fx"), "Flag");

using var world = World.OnDirect3D11(
    device.NativePointer, context.NativePointer, new WorldOptions { Launches = launches });
world.Air = new Air { Wind = new(6, 0, 2), Gust = 0.5 };
var flag = world.AddCloth(
    new Grid { Columns = Columns, Rows = Rows, Spacing = 0.05, PinPreset = PinPreset.LeftEdge });

var triangles = new uint[3 * flag.Info.Triangles];
flag.ReadIndices(Topology.Triangles, triangles);
using var indices = Buffer.Create(device, BindFlags.IndexBuffer, triangles);

// Tricot adds no reference to the view, and SharpDX releases one when it is disposed of.
using var vertices = new ShaderResourceView(world.GetDirect3D11Vertices().View);
((IUnknown)vertices).AddReference();

// The camera looks down -Z at a window 2.4 m by 1.8 m, centred 0.2 m below the origin.
var view = Matrix4x4.CreateLookAt(new(0, -0.2f, 2), new(0, -0.2f, 0), Vector3.UnitY);
var camera = view * Matrix4x4.CreateOrthographic(2.4f, 1.8f, 0, 4);
effect.SetParameters(
    new FlagParameters(Matrix4x4.Transpose(camera), (int)flag.Info.FirstVertex, Columns, Rows));

for (var frame = 0; frame < Frames; frame++)
{
    world.Update(FrameSeconds);
    world.UpdateVertices();

    renderer.Clear();
    context.InputAssembler.SetIndexBuffer(indices, SharpDX.DXGI.Format.R32_UInt, 0);
    foreach (var pass in effect.Passes)
    {
        pass.Apply(context);
        context.VertexShader.SetShaderResource(0, vertices);
        context.DrawIndexed(triangles.Length, 0, 0);
    }
}

renderer.SavePicture(args[0]);
Console.WriteLine($"{world.Hash():x16}");
return 0;

/// <summary>The globals of Flag.fx, in their order. HLSL keeps a matrix by columns.</summary>
record struct FlagParameters(Matrix4x4 WorldViewProjection, int FirstVertex, int Columns, int Rows);
