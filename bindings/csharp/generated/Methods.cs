// Made by scripts/generate from the public headers, the options.toml files and bindings/methods.toml. Do not edit.
using System.Runtime.InteropServices;

namespace Tricot;

public sealed unsafe partial class World
{
    public DeviceInfo Device
    {
        get
        {
            Native.tricot_world_get_device(Handle, out var info, (nuint)sizeof(DeviceInfo)).Check(Handle);
            return info;
        }
    }

    public Settings Settings
    {
        get
        {
            Native.tricot_world_get_settings(Handle, out var settings, (nuint)sizeof(Settings)).Check(Handle);
            return settings;
        }
        set
        {
            Settings settings = value;
            {
                Native.tricot_world_set_settings(Handle, settings).Check(Handle);
            }
        }
    }

    public Air Air
    {
        get
        {
            Native.tricot_world_get_air(Handle, out var air, (nuint)sizeof(Air)).Check(Handle);
            return air;
        }
        set
        {
            Air air = value;
            {
                Native.tricot_world_set_air(Handle, air).Check(Handle);
            }
        }
    }

    /// <summary>Sets the friction between two surfaces, in either order. It takes the place of the collider's friction, or of the mean of two cloths'.</summary>
    public void SetFriction(uint surfaceA, uint surfaceB, double friction)
    {
        Native.tricot_world_set_friction(Handle, surfaceA, surfaceB, friction).Check(Handle);
    }

    public void ClearFriction(uint surfaceA, uint surfaceB)
    {
        Native.tricot_world_clear_friction(Handle, surfaceA, surfaceB).Check(Handle);
    }

    /// <summary>Likewise for the stiffness of triangle contact, in place of the lesser of two cloths'.</summary>
    public void SetContactStiffness(uint surfaceA, uint surfaceB, double stiffness)
    {
        Native.tricot_world_set_contact_stiffness(Handle, surfaceA, surfaceB, stiffness).Check(Handle);
    }

    public void ClearContactStiffness(uint surfaceA, uint surfaceB)
    {
        Native.tricot_world_clear_contact_stiffness(Handle, surfaceA, surfaceB).Check(Handle);
    }

    public Cloth AddCloth(Grid grid, Material? material = null, ClothOptions? options = null, ReadOnlySpan<uint> pins = default)
    {
        var pinCount = Lengths.Rows("pins", pins.Length, 1);
        fixed (uint* pinsStart = pins)
        {
            Native.tricot_world_add_grid(Handle, grid, (material ?? new()), (options ?? new()) with { Pins = pinsStart, PinCount = pinCount }, out var cloth).Check(Handle);
            return new(this, cloth);
        }
    }

    public Cloth AddCloth(Mesh mesh, Material? material = null, ClothOptions? options = null, ReadOnlySpan<uint> pins = default)
    {
        var vertexCount = Lengths.Rows("positions", mesh.positions.Length + mesh.positionsF64.Length, 3);
        var triangleCount = Lengths.Rows("triangles", mesh.triangles.Length, 3);
        Lengths.RequireIfGiven("Uvs", mesh.Uvs.Length, 6L * triangleCount);
        var pinCount = Lengths.Rows("pins", pins.Length, 1);
        fixed (float* positionsStart = mesh.positions)
        fixed (double* positionsF64Start = mesh.positionsF64)
        fixed (uint* trianglesStart = mesh.triangles)
        fixed (float* uvsStart = mesh.Uvs)
        fixed (uint* pinsStart = pins)
        {
            Native.tricot_world_add_mesh(Handle, mesh.Options with { Positions = positionsStart, PositionsF64 = positionsF64Start, VertexCount = vertexCount, Triangles = trianglesStart, TriangleCount = triangleCount, Uvs = uvsStart }, (material ?? new()), (options ?? new()) with { Pins = pinsStart, PinCount = pinCount }, out var cloth).Check(Handle);
            return new(this, cloth);
        }
    }

    /// <summary>Queues the copy that <see cref="Cloth.PollReadback"/> takes.</summary>
    public void BeginReadback()
    {
        Native.tricot_world_begin_readback(Handle).Check(Handle);
    }

    /// <summary>Resets every cloth, puts each collider and frame where they were last added or set, and zeroes the clock.</summary>
    public void Reset()
    {
        Native.tricot_world_reset(Handle).Check(Handle);
    }

    /// <summary>Adds an empty group, which follows the world's settings. `group` may be NULL.</summary>
    public Group AddGroup()
    {
        Native.tricot_world_add_group(Handle, out var group).Check(Handle);
        return new(this, group);
    }

    /// <summary>Setting it is a jump, of which the cloth feels nothing.</summary>
    public Frame Frame
    {
        get
        {
            Native.tricot_world_get_frame(Handle, out var frame, (nuint)sizeof(Frame)).Check(Handle);
            return frame;
        }
        set
        {
            Frame frame = value;
            {
                Native.tricot_world_set_frame(Handle, frame).Check(Handle);
            }
        }
    }

    /// <summary>Sends it to a pose during the next call that steps. Null keeps that part.</summary>
    public void MoveFrame(Vector3d? position = null, Quaterniond? rotation = null)
    {
        var positionValue = ((Vector3d?)position).GetValueOrDefault();
        var rotationValue = ((Quaterniond?)rotation).GetValueOrDefault();
        Native.tricot_world_move_frame(Handle, (Vector3d?)position is null ? null : &positionValue, (Quaterniond?)rotation is null ? null : &rotationValue).Check(Handle);
    }

    /// <summary>Closes the open seams of every group that is not paused, and waits. Meanwhile nothing falls, no wind blows, and the clock stands still. Those groups' cloths end at rest, and the garments that had open seams keep that shape as their TRICOT_FIELD_START_POSITIONS. Sew a cloth before giving it a skin or a render mesh. A seam that has closed loses its limit on speed. A stitch that cannot close gets a warning.</summary>
    public void Sew()
    {
        Native.tricot_world_sew(Handle).Check(Handle);
    }

    /// <summary>It reads the state back.</summary>
    public SeamCheck CheckSeams()
    {
        Native.tricot_world_check_seams(Handle, out var check, (nuint)sizeof(SeamCheck)).Check(Handle);
        return check;
    }

    /// <summary>`planes` holds nx, ny, nz and d for each face of a convex shape. A mesh has three values a vertex and three indices a triangle.</summary>
    public Collider AddCollider(ColliderOptions options, ReadOnlySpan<double> planes = default, ReadOnlySpan<float> vertices = default, ReadOnlySpan<uint> triangles = default)
    {
        var planeCount = Lengths.Rows("planes", planes.Length, 4);
        var vertexCount = Lengths.Rows("vertices", vertices.Length, 3);
        var triangleCount = Lengths.Rows("triangles", triangles.Length, 3);
        fixed (double* planesStart = planes)
        fixed (float* verticesStart = vertices)
        fixed (uint* trianglesStart = triangles)
        {
            Native.tricot_world_add_collider(Handle, options with { Planes = planesStart, PlaneCount = planeCount, Vertices = verticesStart, VertexCount = vertexCount, Triangles = trianglesStart, TriangleCount = triangleCount }, out var collider).Check(Handle);
            return new(this, collider);
        }
    }

    /// <summary>Queues the copy that <see cref="RenderMesh.PollReadback"/> takes.</summary>
    public void BeginRenderReadback()
    {
        Native.tricot_world_begin_render_readback(Handle).Check(Handle);
    }

    /// <summary>Has each step from now on measure forces, as means over that step. A change needs a prepare. The cloth moves as it would have, except that none comes to rest by `rest_speed`.</summary>
    public void MeasureForces(Forces forces)
    {
        Native.tricot_world_measure_forces(Handle, forces).Check(Handle);
    }

    /// <summary>Queues a copy of the last step's forces, without waiting. It replaces an earlier one.</summary>
    public void BeginForceReadback()
    {
        Native.tricot_world_begin_force_readback(Handle).Check(Handle);
    }

    /// <summary>Brings the device up to date with the edits made so far, which may allocate and wait. The next step or read does this by itself; call it to choose the moment. After it, stepping neither allocates nor waits. Moving pins and colliders, and changing wind and forces, need none.</summary>
    public void Prepare()
    {
        Native.tricot_world_prepare(Handle).Check(Handle);
    }

    /// <summary>Queues `count` fixed steps. What has been sent somewhere travels there evenly through them.</summary>
    public void Step(uint count = 1)
    {
        Native.tricot_world_step(Handle, count).Check(Handle);
    }

    /// <summary>Adds seconds to the clock, and takes the whole steps that it then holds.</summary>
    public void Update(double elapsed)
    {
        Native.tricot_world_update(Handle, elapsed).Check(Handle);
    }

    /// <summary>Waits until the device has done everything queued.</summary>
    public void Wait()
    {
        Native.tricot_world_wait(Handle).Check(Handle);
    }

    /// <summary>Queues the refresh of the world's vertex buffer on the device. After tricot_world_update its positions lie between the last two steps, by the time left over. Reading normals or beginning a readback undoes that, so call this after them.</summary>
    public void UpdateVertices()
    {
        Native.tricot_world_update_vertices(Handle).Check(Handle);
    }

    public void Restore(ReadOnlySpan<byte> state)
    {
        var bytes = Lengths.Rows("state", state.Length, 1);
        fixed (byte* stateStart = state)
        {
            Native.tricot_world_restore(Handle, stateStart, bytes).Check(Handle);
        }
    }

    /// <summary>The state's hash. Print it with the format "x16".</summary>
    public ulong Hash()
    {
        Native.tricot_world_hash(Handle, out var hash).Check(Handle);
        return hash;
    }

    public Progress Progress
    {
        get
        {
            Native.tricot_world_get_progress(Handle, out var progress, (nuint)sizeof(Progress)).Check(Handle);
            return progress;
        }
    }

    public Diagnostics GetDiagnostics()
    {
        Native.tricot_world_get_diagnostics(Handle, out var diagnostics, (nuint)sizeof(Diagnostics)).Check(Handle);
        return diagnostics;
    }

    /// <summary>Warns too, if the world is not converged.</summary>
    public Convergence GetConvergence()
    {
        Native.tricot_world_get_convergence(Handle, out var convergence, (nuint)sizeof(Convergence)).Check(Handle);
        return convergence;
    }

    public StrainCheck CheckStrain()
    {
        Native.tricot_world_check_strain(Handle, out var check, (nuint)sizeof(StrainCheck)).Check(Handle);
        return check;
    }

    public PenetrationCheck CheckPenetration()
    {
        Native.tricot_world_check_penetration(Handle, out var check, (nuint)sizeof(PenetrationCheck)).Check(Handle);
        return check;
    }

    public IntersectionCheck CheckIntersections()
    {
        Native.tricot_world_check_intersections(Handle, out var check, (nuint)sizeof(IntersectionCheck)).Check(Handle);
        return check;
    }

    public CreaseCheck CheckCreases()
    {
        Native.tricot_world_check_creases(Handle, out var check, (nuint)sizeof(CreaseCheck)).Check(Handle);
        return check;
    }

    public FiniteCheck CheckFinite()
    {
        Native.tricot_world_check_finite(Handle, out var check, (nuint)sizeof(FiniteCheck)).Check(Handle);
        return check;
    }
}

public sealed unsafe partial record Cloth
{
    public void Rebuild(Grid grid, Material? material = null, ClothOptions? options = null, ReadOnlySpan<uint> pins = default)
    {
        var pinCount = Lengths.Rows("pins", pins.Length, 1);
        fixed (uint* pinsStart = pins)
        {
            Native.tricot_cloth_rebuild_grid(World.Handle, Handle, grid, (material ?? new()), (options ?? new()) with { Pins = pinsStart, PinCount = pinCount }).Check(World.Handle);
        }
    }

    public void Rebuild(Mesh mesh, Material? material = null, ClothOptions? options = null, ReadOnlySpan<uint> pins = default)
    {
        var vertexCount = Lengths.Rows("positions", mesh.positions.Length + mesh.positionsF64.Length, 3);
        var triangleCount = Lengths.Rows("triangles", mesh.triangles.Length, 3);
        Lengths.RequireIfGiven("Uvs", mesh.Uvs.Length, 6L * triangleCount);
        var pinCount = Lengths.Rows("pins", pins.Length, 1);
        fixed (float* positionsStart = mesh.positions)
        fixed (double* positionsF64Start = mesh.positionsF64)
        fixed (uint* trianglesStart = mesh.triangles)
        fixed (float* uvsStart = mesh.Uvs)
        fixed (uint* pinsStart = pins)
        {
            Native.tricot_cloth_rebuild_mesh(World.Handle, Handle, mesh.Options with { Positions = positionsStart, PositionsF64 = positionsF64Start, VertexCount = vertexCount, Triangles = trianglesStart, TriangleCount = triangleCount, Uvs = uvsStart }, (material ?? new()), (options ?? new()) with { Pins = pinsStart, PinCount = pinCount }).Check(World.Handle);
        }
    }

    public void Remove()
    {
        Native.tricot_cloth_remove(World.Handle, Handle).Check(World.Handle);
    }

    public Material Material
    {
        get
        {
            Native.tricot_cloth_get_material(World.Handle, Handle, out var material, (nuint)sizeof(Material)).Check(World.Handle);
            return material;
        }
        set
        {
            Material material = value;
            {
                Native.tricot_cloth_set_material(World.Handle, Handle, material).Check(World.Handle);
            }
        }
    }

    public ClothInfo Info
    {
        get
        {
            Native.tricot_cloth_get_info(World.Handle, Handle, out var info, (nuint)sizeof(ClothInfo)).Check(World.Handle);
            return info;
        }
    }

    public void Read(Field field, Span<float> values)
    {
        var count = Lengths.Rows("values", values.Length, 1);
        fixed (float* valuesStart = values)
        {
            Native.tricot_cloth_read(World.Handle, Handle, field, valuesStart, count).Check(World.Handle);
        }
    }

    public void Read(Field field, Span<double> values)
    {
        var count = Lengths.Rows("values", values.Length, 1);
        fixed (double* valuesStart = values)
        {
            Native.tricot_cloth_read_f64(World.Handle, Handle, field, valuesStart, count).Check(World.Handle);
        }
    }

    public void Write(Field field, ReadOnlySpan<float> values)
    {
        var count = Lengths.Rows("values", values.Length, 1);
        fixed (float* valuesStart = values)
        {
            Native.tricot_cloth_write(World.Handle, Handle, field, valuesStart, count).Check(World.Handle);
        }
    }

    public void Write(Field field, ReadOnlySpan<double> values)
    {
        var count = Lengths.Rows("values", values.Length, 1);
        fixed (double* valuesStart = values)
        {
            Native.tricot_cloth_write_f64(World.Handle, Handle, field, valuesStart, count).Check(World.Handle);
        }
    }

    public void ReadIndices(Topology topology, Span<uint> indices)
    {
        var count = Lengths.Rows("indices", indices.Length, 1);
        fixed (uint* indicesStart = indices)
        {
            Native.tricot_cloth_read_indices(World.Handle, Handle, topology, indicesStart, count).Check(World.Handle);
        }
    }

    /// <summary>Pins particles where they are now, with TRICOT_RIGID or a stiffness in N/m. For a particle that is pinned already it changes the stiffness.</summary>
    public void Pin(ReadOnlySpan<uint> particles, double stiffness = Material.Rigid)
    {
        var count = Lengths.Rows("particles", particles.Length, 1);
        fixed (uint* particlesStart = particles)
        {
            Native.tricot_cloth_pin(World.Handle, Handle, particlesStart, count, stiffness).Check(World.Handle);
        }
    }

    /// <summary>Frees pinned particles, and ties their tethers to the remaining pins.</summary>
    public void Release(ReadOnlySpan<uint> particles)
    {
        var count = Lengths.Rows("particles", particles.Length, 1);
        fixed (uint* particlesStart = particles)
        {
            Native.tricot_cloth_release(World.Handle, Handle, particlesStart, count).Check(World.Handle);
        }
    }

    /// <summary>Sends pins to x, y, z each, during the next call that steps.</summary>
    public void MovePins(ReadOnlySpan<uint> particles, ReadOnlySpan<double> targets)
    {
        var count = Lengths.Rows("particles", particles.Length, 1);
        Lengths.Require("targets", targets.Length, 3L * count);
        fixed (uint* particlesStart = particles)
        fixed (double* targetsStart = targets)
        {
            Native.tricot_cloth_move_pins(World.Handle, Handle, particlesStart, targetsStart, count).Check(World.Handle);
        }
    }

    /// <summary>Ties each particle afresh to its two nearest rigid pins, new ones included.</summary>
    public void RefreshTethers()
    {
        Native.tricot_cloth_refresh_tethers(World.Handle, Handle).Check(World.Handle);
    }

    /// <summary>Turns a cloth and its pins about `pivot`, then moves them by `offset`. Velocities turn with it and gain nothing. NULL stands for the point 0, no rotation and no offset.</summary>
    public void Teleport(Vector3d pivot = default, Quaterniond? rotation = null, Vector3d offset = default)
    {
        var pivotValue = ((Vector3d?)pivot).GetValueOrDefault();
        var rotationValue = ((Quaterniond?)rotation).GetValueOrDefault();
        var offsetValue = ((Vector3d?)offset).GetValueOrDefault();
        Native.tricot_cloth_teleport(World.Handle, Handle, (Vector3d?)pivot is null ? null : &pivotValue, (Quaterniond?)rotation is null ? null : &rotationValue, (Vector3d?)offset is null ? null : &offsetValue).Check(World.Handle);
    }

    /// <summary>Tears the listed triangles, as a strain past the material's tear_strain would. It cuts any cloth, whatever its material. Only a reset, a rebuild or a restored state mends them.</summary>
    public void Tear(ReadOnlySpan<uint> triangles)
    {
        var count = Lengths.Rows("triangles", triangles.Length, 1);
        fixed (uint* trianglesStart = triangles)
        {
            Native.tricot_cloth_tear(World.Handle, Handle, trianglesStart, count).Check(World.Handle);
        }
    }

    /// <summary>Gives a cloth its starting positions, rest angles, pins and tethers again, at rest.</summary>
    public void Reset()
    {
        Native.tricot_cloth_reset(World.Handle, Handle).Check(World.Handle);
    }

    /// <summary>Binds the cloth's starting shape to bones that start as the identity, and that a reset puts back. It replaces an earlier skin. The cloth's rigid pins then follow their targets.</summary>
    public void SetSkin(Skin skin)
    {
        var particleCount = Lengths.Rows("bones", skin.bones.Length, 4);
        Lengths.Require("weights", skin.weights.Length, 4L * particleCount);
        Lengths.RequireIfGiven("MaxDistances", skin.MaxDistances.Length, 1L * particleCount);
        Lengths.RequireIfGiven("BackstopDistances", skin.BackstopDistances.Length, 1L * particleCount);
        Lengths.RequireIfGiven("Pulls", skin.Pulls.Length, 1L * particleCount);
        fixed (uint* bonesStart = skin.bones)
        fixed (float* weightsStart = skin.weights)
        fixed (float* maxDistancesStart = skin.MaxDistances)
        fixed (float* backstopDistancesStart = skin.BackstopDistances)
        fixed (float* pullsStart = skin.Pulls)
        {
            Native.tricot_cloth_set_skin(World.Handle, Handle, skin.Options with { Bones = bonesStart, ParticleCount = particleCount, Weights = weightsStart, MaxDistances = maxDistancesStart, BackstopDistances = backstopDistancesStart, Pulls = pullsStart }).Check(World.Handle);
        }
    }

    public void ClearSkin()
    {
        Native.tricot_cloth_clear_skin(World.Handle, Handle).Check(World.Handle);
    }

    /// <summary>Poses the bones at once. Each has 12 values: three rows of a matrix.</summary>
    public void SetBones(ReadOnlySpan<double> matrices)
    {
        var boneCount = Lengths.Rows("matrices", matrices.Length, 12);
        fixed (double* matricesStart = matrices)
        {
            Native.tricot_cloth_set_bones(World.Handle, Handle, matricesStart, boneCount).Check(World.Handle);
        }
    }

    /// <summary>Sends the bones to a pose during the next call that steps.</summary>
    public void MoveBones(ReadOnlySpan<double> matrices)
    {
        var boneCount = Lengths.Rows("matrices", matrices.Length, 12);
        fixed (double* matricesStart = matrices)
        {
            Native.tricot_cloth_move_bones(World.Handle, Handle, matricesStart, boneCount).Check(World.Handle);
        }
    }

    /// <summary>Multiplies every finite maximum distance, and every pull, by a scale from 0 to 1000. It needs no prepare. A new skin's are 1.</summary>
    public void ScaleMaxDistances(double scale)
    {
        Native.tricot_cloth_scale_max_distances(World.Handle, Handle, scale).Check(World.Handle);
    }

    public void ScalePulls(double scale)
    {
        Native.tricot_cloth_scale_pulls(World.Handle, Handle, scale).Check(World.Handle);
    }

    /// <summary>Pushes on the back of every triangle with `pressure` Pa, which inflates a closed mesh whose fronts face out, or panels sewn into one. A negative pressure sucks. More than the substeps can hold is cut down, with a warning. Only a cloth's first pressure needs a prepare.</summary>
    public void SetPressure(double pressure)
    {
        Native.tricot_cloth_set_pressure(World.Handle, Handle, pressure).Check(World.Handle);
    }

    /// <summary>Three values a vertex for positions and normals, one for cloth weights, and four for the others.</summary>
    public RenderMesh AddRenderMesh(RenderMeshOptions options, ReadOnlySpan<float> positions = default, ReadOnlySpan<float> normals = default, ReadOnlySpan<float> tangents = default, ReadOnlySpan<float> clothWeights = default, ReadOnlySpan<uint> bones = default, ReadOnlySpan<float> boneWeights = default)
    {
        var vertexCount = Lengths.Rows("positions", positions.Length, 3);
        Lengths.Require("normals", normals.Length, 3L * vertexCount);
        Lengths.RequireIfGiven("tangents", tangents.Length, 4L * vertexCount);
        Lengths.RequireIfGiven("clothWeights", clothWeights.Length, 1L * vertexCount);
        Lengths.RequireIfGiven("bones", bones.Length, 4L * vertexCount);
        Lengths.RequireIfGiven("boneWeights", boneWeights.Length, 4L * vertexCount);
        fixed (float* positionsStart = positions)
        fixed (float* normalsStart = normals)
        fixed (float* tangentsStart = tangents)
        fixed (float* clothWeightsStart = clothWeights)
        fixed (uint* bonesStart = bones)
        fixed (float* boneWeightsStart = boneWeights)
        {
            Native.tricot_cloth_add_render_mesh(World.Handle, Handle, options with { Positions = positionsStart, VertexCount = vertexCount, Normals = normalsStart, Tangents = tangentsStart, ClothWeights = clothWeightsStart, Bones = bonesStart, BoneWeights = boneWeightsStart }, out var mesh).Check(World.Handle);
            return new(World, mesh);
        }
    }

    public PinForce GetPinForce()
    {
        Native.tricot_cloth_get_pin_force(World.Handle, Handle, out var force, (nuint)sizeof(PinForce)).Check(World.Handle);
        return force;
    }
}

public sealed unsafe partial record Collider
{
    /// <summary>Has the device move a mesh collider's vertices by bones, which act in the collider's own frame. The skin has only bones and weights, for each vertex as it was added. tricot_collider_set takes it away.</summary>
    public void SetSkin(Skin skin)
    {
        var particleCount = Lengths.Rows("bones", skin.bones.Length, 4);
        Lengths.Require("weights", skin.weights.Length, 4L * particleCount);
        Lengths.RequireIfGiven("MaxDistances", skin.MaxDistances.Length, 1L * particleCount);
        Lengths.RequireIfGiven("BackstopDistances", skin.BackstopDistances.Length, 1L * particleCount);
        Lengths.RequireIfGiven("Pulls", skin.Pulls.Length, 1L * particleCount);
        fixed (uint* bonesStart = skin.bones)
        fixed (float* weightsStart = skin.weights)
        fixed (float* maxDistancesStart = skin.MaxDistances)
        fixed (float* backstopDistancesStart = skin.BackstopDistances)
        fixed (float* pullsStart = skin.Pulls)
        {
            Native.tricot_collider_set_skin(World.Handle, Handle, skin.Options with { Bones = bonesStart, ParticleCount = particleCount, Weights = weightsStart, MaxDistances = maxDistancesStart, BackstopDistances = backstopDistancesStart, Pulls = pullsStart }).Check(World.Handle);
        }
    }

    public void SetBones(ReadOnlySpan<double> matrices)
    {
        var boneCount = Lengths.Rows("matrices", matrices.Length, 12);
        fixed (double* matricesStart = matrices)
        {
            Native.tricot_collider_set_bones(World.Handle, Handle, matricesStart, boneCount).Check(World.Handle);
        }
    }

    public void MoveBones(ReadOnlySpan<double> matrices)
    {
        var boneCount = Lengths.Rows("matrices", matrices.Length, 12);
        fixed (double* matricesStart = matrices)
        {
            Native.tricot_collider_move_bones(World.Handle, Handle, matricesStart, boneCount).Check(World.Handle);
        }
    }

    /// <summary>Replaces the shape and pose at once, with no velocity.</summary>
    public void Set(ColliderOptions options, ReadOnlySpan<double> planes = default, ReadOnlySpan<float> vertices = default, ReadOnlySpan<uint> triangles = default)
    {
        var planeCount = Lengths.Rows("planes", planes.Length, 4);
        var vertexCount = Lengths.Rows("vertices", vertices.Length, 3);
        var triangleCount = Lengths.Rows("triangles", triangles.Length, 3);
        fixed (double* planesStart = planes)
        fixed (float* verticesStart = vertices)
        fixed (uint* trianglesStart = triangles)
        {
            Native.tricot_collider_set(World.Handle, Handle, options with { Planes = planesStart, PlaneCount = planeCount, Vertices = verticesStart, VertexCount = vertexCount, Triangles = trianglesStart, TriangleCount = triangleCount }).Check(World.Handle);
        }
    }

    /// <summary>Sends it to a pose during the next call that steps. Null keeps that part.</summary>
    public void Move(Vector3d? position = null, Quaterniond? rotation = null)
    {
        var positionValue = ((Vector3d?)position).GetValueOrDefault();
        var rotationValue = ((Quaterniond?)rotation).GetValueOrDefault();
        Native.tricot_collider_move(World.Handle, Handle, (Vector3d?)position is null ? null : &positionValue, (Quaterniond?)rotation is null ? null : &rotationValue).Check(World.Handle);
    }

    /// <summary>Likewise for a mesh's vertices, x, y, z each in its own frame.</summary>
    public void MoveVertices(ReadOnlySpan<float> vertices)
    {
        var count = Lengths.Rows("vertices", vertices.Length, 1);
        fixed (float* verticesStart = vertices)
        {
            Native.tricot_collider_move_vertices(World.Handle, Handle, verticesStart, count).Check(World.Handle);
        }
    }

    public void Remove()
    {
        Native.tricot_collider_remove(World.Handle, Handle).Check(World.Handle);
    }

    public ColliderForce GetForce()
    {
        Native.tricot_collider_get_force(World.Handle, Handle, out var force, (nuint)sizeof(ColliderForce)).Check(World.Handle);
        return force;
    }
}

public sealed unsafe partial record Group
{
    /// <summary>Adds a group with copies of all that this one holds, in the state that they have now. It waits for the device. `copy` may be NULL.</summary>
    public Group Copy()
    {
        Native.tricot_group_copy(World.Handle, Handle, out var copy).Check(World.Handle);
        return new(World, copy);
    }

    /// <summary>Removes a group with all that it holds. The world's own cannot be removed.</summary>
    public void Remove()
    {
        Native.tricot_group_remove(World.Handle, Handle).Check(World.Handle);
    }

    public GroupInfo Info
    {
        get
        {
            Native.tricot_group_get_info(World.Handle, Handle, out var info, (nuint)sizeof(GroupInfo)).Check(World.Handle);
            return info;
        }
    }

    public Settings Settings
    {
        get
        {
            Native.tricot_group_get_settings(World.Handle, Handle, out var settings, (nuint)sizeof(Settings)).Check(World.Handle);
            return settings;
        }
        set
        {
            Settings settings = value;
            {
                Native.tricot_group_set_settings(World.Handle, Handle, settings).Check(World.Handle);
            }
        }
    }

    /// <summary>Leaves a group out of the steps. It keeps its velocities. A reset leaves it paused.</summary>
    public void Pause()
    {
        Native.tricot_group_pause(World.Handle, Handle).Check(World.Handle);
    }

    /// <summary>Steps it again. Wherever its frame, bones and colliders were sent since the pause, or are sent before its next step, they jump to.</summary>
    public void Resume()
    {
        Native.tricot_group_resume(World.Handle, Handle).Check(World.Handle);
    }

    /// <summary>Does to a group's cloths and colliders what tricot_cloth_teleport does to one cloth.</summary>
    public void Teleport(Vector3d pivot = default, Quaterniond? rotation = null, Vector3d offset = default)
    {
        var pivotValue = ((Vector3d?)pivot).GetValueOrDefault();
        var rotationValue = ((Quaterniond?)rotation).GetValueOrDefault();
        var offsetValue = ((Vector3d?)offset).GetValueOrDefault();
        Native.tricot_group_teleport(World.Handle, Handle, (Vector3d?)pivot is null ? null : &pivotValue, (Quaterniond?)rotation is null ? null : &rotationValue, (Vector3d?)offset is null ? null : &offsetValue).Check(World.Handle);
    }

    public Frame Frame
    {
        get
        {
            Native.tricot_group_get_frame(World.Handle, Handle, out var frame, (nuint)sizeof(Frame)).Check(World.Handle);
            return frame;
        }
        set
        {
            Frame frame = value;
            {
                Native.tricot_group_set_frame(World.Handle, Handle, frame).Check(World.Handle);
            }
        }
    }

    /// <summary>Sends the frame to a pose: see tricot_world_update. NULL keeps that part of the pose. A frame that is sent nowhere stops, as a pin does. Only the first use of the frame needs a prepare.</summary>
    public void MoveFrame(Vector3d? position = null, Quaterniond? rotation = null)
    {
        var positionValue = ((Vector3d?)position).GetValueOrDefault();
        var rotationValue = ((Quaterniond?)rotation).GetValueOrDefault();
        Native.tricot_group_move_frame(World.Handle, Handle, (Vector3d?)position is null ? null : &positionValue, (Quaterniond?)rotation is null ? null : &rotationValue).Check(World.Handle);
    }
}

public sealed unsafe partial record Seam
{
    public void Remove()
    {
        Native.tricot_seam_remove(World.Handle, Handle).Check(World.Handle);
    }
}

public sealed unsafe partial record RenderMesh
{
    public void Remove()
    {
        Native.tricot_render_mesh_remove(World.Handle, Handle).Check(World.Handle);
    }

    /// <summary>It prepares the world. Any edit that needs a prepare may change first_vertex.</summary>
    public RenderMeshInfo Info
    {
        get
        {
            Native.tricot_render_mesh_get_info(World.Handle, Handle, out var info, (nuint)sizeof(RenderMeshInfo)).Check(World.Handle);
            return info;
        }
    }
}

public sealed unsafe partial class Scene
{
    /// <summary>The scene as JSON that needs no other file and parses to the same scene, overrides included. The text belongs to the scene.</summary>
    public string Text
    {
        get
        {
            var returned = Library.Text(Native.tricot_scene_text(Handle));
            GC.KeepAlive(this);
            return returned;
        }
    }

    /// <summary>The file's name without its folder and extension.</summary>
    public string Name
    {
        get
        {
            var returned = Library.Text(Native.tricot_scene_name(Handle));
            GC.KeepAlive(this);
            return returned;
        }
    }

    /// <summary>How many steps the scene asks for.</summary>
    public ulong Steps
    {
        get
        {
            var returned = Native.tricot_scene_steps(Handle);
            return returned;
        }
    }

    /// <summary>Which solver it asks for. The implicit one is stepped through implicit.h, after tricot_scene_apply.</summary>
    public Method Method
    {
        get
        {
            var returned = Native.tricot_scene_method(Handle);
            return returned;
        }
    }

    /// <summary>The name of a cloth or collider, by its place in the scene, or "" if it has none.</summary>
    public string ClothName(uint index)
    {
        var returned = Library.Text(Native.tricot_scene_cloth_name(Handle, index));
        GC.KeepAlive(this);
        return returned;
    }

    public string ColliderName(uint index)
    {
        var returned = Library.Text(Native.tricot_scene_collider_name(Handle, index));
        GC.KeepAlive(this);
        return returned;
    }

    /// <summary>Gives the world what the keyframes ask of its next step. Call it before each step; a second call before the same step changes nothing. A pin that the caller has released is not moved, until the scene next pins or releases any of that cloth's, and so pins it again.</summary>
    public void Apply(World world)
    {
        Native.tricot_scene_apply(Handle, world.Handle, out var error).Check(error);
    }

    /// <summary>Restores a state that a world of this scene saved after `step` steps and before the next apply. The world may be at any step: it first gets the pins, tethers and forces of that moment.</summary>
    public void Restore(World world, ulong step, ReadOnlySpan<byte> state)
    {
        var bytes = Lengths.Rows("state", state.Length, 1);
        fixed (byte* stateStart = state)
        {
            Native.tricot_scene_restore(Handle, world.Handle, step, stateStart, bytes, out var error).Check(error);
        }
    }
}
