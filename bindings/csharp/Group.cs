// A group in a world. Most of its members are in generated/Methods.cs.
using static Tricot.Native;

namespace Tricot;

public sealed partial record Group(World World, uint Handle)
{
    /// <summary>For the `Group` of a cloth's or a collider's options.</summary>
    public static implicit operator ulong(Group group) => group.Handle;

    public Cloth[] GetCloths() => [.. Enumerable.Range(0, (int)Info.Cloths)
        .Select(place => new Cloth(World, tricot_group_cloth_at(World.Handle, Handle, (uint)place)))];

    public Collider[] GetColliders() => [.. Enumerable.Range(0, (int)Info.Colliders)
        .Select(place =>
            new Collider(World, tricot_group_collider_at(World.Handle, Handle, (uint)place)))];
}

public sealed partial class World
{
    /// <summary>The first is the world's own.</summary>
    public Group[] GetGroups() => [.. Enumerable.Range(0, (int)tricot_world_group_count(Handle))
        .Select(place => new Group(this, tricot_world_group_at(Handle, (uint)place)))];
}
