// Runs the part of the C# binding's checks that the argument names.
if (args[0] == "describe")
{
    Console.WriteLine(System.Text.Json.JsonSerializer.Serialize(Reflection.Describe()));
    return;
}
(args[0] == "direct3d" ? (Action)Direct3D.Check : Behaviour.Check)();
Console.WriteLine("passed");
