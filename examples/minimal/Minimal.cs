// Swings a sheet onto a ball, on the backend that the argument names, and prints the state hash.
using Tricot;

using var world = new World(args.Length > 0 ? args[0] : "cpu");
world.AddCloth(new Grid { Orientation = Orientation.Horizontal, PinPreset = PinPreset.TopCorners });
world.AddCollider(new() { Shape = Shape.Sphere, Radius = 0.25, Position = new(0, -0.4, 0) });
world.Step(30);
Console.WriteLine($"{world.Hash():x16}");
