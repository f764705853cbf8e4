// Turns the library's failures into exceptions.
namespace Tricot;

/// <summary>A failed call. Its message is the library's.</summary>
public sealed class TricotException(Status status, string message) : Exception(message)
{
    public Status Status { get; } = status;
}

internal unsafe struct Error
{
    public fixed byte Message[512];
}

internal static unsafe class StatusChecks
{
    public static void Check(this Status status, Error error)
    {
        if (status != Status.Ok)
        {
            throw new TricotException(status, Library.Text((nint)error.Message));
        }
    }

    public static bool IsReady(this Status status, WorldHandle world)
    {
        (status == Status.NotReady ? Status.Ok : status).Check(world);
        return status == Status.Ok;
    }

    public static void Check(this Status status, WorldHandle world)
    {
        if (status != Status.Ok)
        {
            var message = Library.Text(Native.tricot_world_error(world));
            GC.KeepAlive(world);
            throw new TricotException(status, message);
        }
    }
}
