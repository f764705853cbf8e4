// A seam in a world.
namespace Tricot;

public sealed record Seam(World World, uint Handle)
{
    public void Remove() => Native.tricot_seam_remove(World.Handle, Handle).Check(World.Handle);
}
