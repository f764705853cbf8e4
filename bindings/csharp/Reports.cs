// The structs that the library fills in. tricot.h says what each field means.
using System.Runtime.InteropServices;

namespace Tricot;

[StructLayout(LayoutKind.Sequential)]
public unsafe struct DeviceInfo
{
    private readonly nuint size;
    private fixed byte backend[32];
    private fixed byte name[128];
    private fixed byte driver[128];
    public readonly uint Precision;
    private readonly uint software;

    public readonly string Backend
    {
        get { fixed (byte* text = backend) { return Library.Text((nint)text); } }
    }

    public readonly string Name
    {
        get { fixed (byte* text = name) { return Library.Text((nint)text); } }
    }

    public readonly string Driver
    {
        get { fixed (byte* text = driver) { return Library.Text((nint)text); } }
    }

    public readonly bool Software => software != 0;
}

[StructLayout(LayoutKind.Sequential)]
public readonly struct ClothInfo
{
    private readonly nuint size;
    public readonly uint Particles;
    public readonly uint Triangles;
    public readonly uint Edges;
    public readonly uint Hinges;
    public readonly uint Pins;
    public readonly uint FirstVertex;
    private readonly uint gatherUsed;
    private readonly uint floorUsed;
    public readonly double Area;
    public readonly double Mass;
    public readonly double ParticleMass;
    public readonly double Spacing;
    public readonly double CollisionDistance;
    public readonly double ContactSlack;
    public readonly double Pressure;

    public readonly bool GatherUsed => gatherUsed != 0;

    public readonly bool FloorUsed => floorUsed != 0;
}

[StructLayout(LayoutKind.Sequential)]
public readonly struct Progress
{
    private readonly nuint size;
    public readonly double Time;
    public readonly double Leftover;
    public readonly Vector3d Origin;
    public readonly ulong Steps;
    public readonly ulong HostBytes;
    public readonly ulong DeviceBytes;
    public readonly uint StepsInLastUpdate;
    private readonly uint saturated;
    public readonly uint DispatchesPerStep;
    public readonly uint Particles;

    public readonly bool Saturated => saturated != 0;
}

[StructLayout(LayoutKind.Sequential)]
public readonly struct Diagnostics
{
    private readonly nuint size;
    public readonly double RestingFraction;
    public readonly double WorstMotion;
    public readonly ulong FastParticleSteps;
    public readonly ulong DroppedNeighbours;
    public readonly ulong PeakCellOccupancy;
    public readonly ulong ShortenedMotions;
    public readonly ulong TornTriangles;
}

[StructLayout(LayoutKind.Sequential)]
public readonly struct Pick
{
    private readonly nuint size;
    public readonly Vector3d Point;
    public readonly double Distance;
    public readonly uint Cloth;
    public readonly uint Triangle;
    public readonly uint Particle;
    private readonly uint front;

    public readonly bool Front => front != 0;
}

[StructLayout(LayoutKind.Sequential)]
public readonly struct StrainCheck
{
    private readonly nuint size;
    public readonly double Mean;
    public readonly double Max;
}

[StructLayout(LayoutKind.Sequential)]
public readonly struct PenetrationCheck
{
    private readonly nuint size;
    public readonly ulong ClosePairs;
    public readonly ulong OverlappingPairs;
    public readonly double WorstOverlap;
}

public readonly record struct Pair(uint First, uint Second);

[StructLayout(LayoutKind.Sequential)]
public readonly struct IntersectionCheck
{
    private readonly nuint size;
    public readonly ulong Intersections;
    public readonly Pair Cloths;
    public readonly Pair Triangles;
}

[StructLayout(LayoutKind.Sequential)]
public readonly struct CreaseCheck
{
    private readonly nuint size;
    public readonly ulong Hinges;
    public readonly ulong CreasedHinges;
    public readonly double MaxCrease;
    public readonly double MeanDeviation;
    public readonly double MaxDeviation;
}

[StructLayout(LayoutKind.Sequential)]
public readonly struct FiniteCheck
{
    private readonly nuint size;
    public readonly ulong BadParticles;
    public readonly uint Cloth;
    public readonly uint Particle;
}
