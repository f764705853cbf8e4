// A seam in a world. Its members are in generated/Methods.cs.
namespace Tricot;

public sealed partial record Seam(World World, uint Handle);
