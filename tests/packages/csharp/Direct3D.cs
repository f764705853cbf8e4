// Plays a renderer: makes a device with DXVK, hands it over, and inspects the buffer that it gets.
using System.Runtime.InteropServices;
using Tricot;
using static Behaviour;

static unsafe class Direct3D
{
    const int HardwareDriver = 1, SdkVersion = 7;
    const int GetDeviceSlot = 3, GetResourceSlot = 7, GetDescSlot = 10;

    [DllImport("libdxvk_d3d11.so.0")]
    static extern int D3D11CreateDevice(nint adapter, int driver, nint software, uint flags,
        nint levels, uint levelCount, uint sdkVersion, out nint device, out int level,
        out nint context);

    /// <summary>Calls a COM method, and gives the start of what it fills in.</summary>
    static T Ask<T>(nint instance, int slot) where T : unmanaged
    {
        var answer = stackalloc byte[64];
        ((delegate* unmanaged<nint, void*, void>)(*(nint**)instance)[slot])(instance, answer);
        return *(T*)answer;
    }

    public static void Check()
    {
        var result = D3D11CreateDevice(
            0, HardwareDriver, 0, 0, 0, 0, SdkVersion, out var device, out _, out var context);
        Require(result == 0);
        using var world = World.OnDirect3D11(device, context);
        using var reference = new World();
        foreach (var each in new[] { world, reference })
        {
            each.AddCloth(new Grid { PinPreset = PinPreset.TopCorners });
            each.Step(2);
            each.UpdateVertices();
        }
        Require(world.Hash() == reference.Hash());

        var (buffer, view) = world.GetDirect3D11Vertices();
        Require(Ask<nint>(buffer, GetDeviceSlot) == device);
        Require(Ask<nint>(view, GetResourceSlot) == buffer);
        Require(Ask<uint>(buffer, GetDescSlot) >= 1024 * 32);
        world.Step();
        Require(world.GetDirect3D11Vertices() == (buffer, view));
        Throws<TricotException>(() => world.GetDirect3D11Vertices(contract: 1), "contract");
        Throws<TricotException>(() => reference.GetDirect3D11Vertices(), "d3d11");

        world.GetCloths()[0].Material = new() { Stretch = 100, TearStrain = 0.5 };
        (buffer, view) = world.GetDirect3D11Indices();
        Require(Ask<nint>(view, GetResourceSlot) == buffer);
        Require(Ask<uint>(buffer, GetDescSlot) >= 1922 * 3 * sizeof(uint));
    }
}
