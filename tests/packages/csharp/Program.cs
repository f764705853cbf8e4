// Runs the part of the C# binding's checks that the argument names.
if (args[0] == "describe")
{
    Console.WriteLine(System.Text.Json.JsonSerializer.Serialize(Reflection.Describe()));
    return;
}
if (args[0] == "scenes")
{
    Console.WriteLine($"{Scenes.Check(args[1], args[2]):x16}");
    return;
}
Action check = args[0] switch
{
    "direct3d" => Direct3D.Check,
    "figure" => () => Figure.Check(args[1]),
    _ => Behaviour.Check,
};
check();
Console.WriteLine("passed");
