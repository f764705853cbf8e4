// Made by scripts/generate from the public headers, the options.toml files and bindings/methods.toml. Do not edit.
using System.Runtime.InteropServices;

namespace Tricot;

internal static unsafe partial class Native
{
    const string Name = "libtricot";
    const string IoName = "libtricot-io";

    /// <summary>The library's version, as "major.minor.patch".</summary>
    [DllImport(Name)]
    public static extern nint tricot_version();

    /// <summary>The enumerator's name, such as "TRICOT_ERROR_ARGUMENT".</summary>
    [DllImport(Name)]
    public static extern nint tricot_status_name(Status status);

    /// <summary>The name of backend `index`, or NULL past the last: "cpu", "cpu-scalar", "cpu-f64", "opencl", "d3d11" and "vulkan". A backend is listed even where it is unavailable.</summary>
    [DllImport(Name)]
    public static extern nint tricot_backend_name(uint index);

    /// <summary>The name of the `index`th vector path that this processor runs, widest first, or NULL: "avx512", "avx2", "sse2", "neon" or "scalar".</summary>
    [DllImport(Name)]
    public static extern nint tricot_simd_name(uint index);

    /// <summary>Counts a backend's devices. With none, the error says what to install.</summary>
    [DllImport(Name)]
    public static extern Status tricot_device_count([MarshalAs(UnmanagedType.LPUTF8Str)] string backend, out uint count, out Error error);

    /// <summary>Describes the device that `backend`, such as "cpu" or "opencl:1", selects.</summary>
    [DllImport(Name)]
    public static extern Status tricot_device_describe([MarshalAs(UnmanagedType.LPUTF8Str)] string backend, out DeviceInfo info, nuint size, out Error error);

    [DllImport(Name)]
    public static extern void tricot_world_options_default(out WorldOptions options, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_create(in WorldOptions options, out WorldHandle world, out Error error);

    /// <summary>Frees the world and all that it owns. NULL is allowed.</summary>
    [DllImport(Name)]
    public static extern void tricot_world_destroy(nint world);

    /// <summary>Explains the latest failed call on this world. The text belongs to the world.</summary>
    [DllImport(Name)]
    public static extern nint tricot_world_error(WorldHandle world);

    [DllImport(Name)]
    public static extern Status tricot_world_get_device(WorldHandle world, out DeviceInfo info, nuint size);

    [DllImport(Name)]
    public static extern void tricot_settings_default(out Settings settings, nuint size);

    /// <summary>NULL puts the settings back to their defaults. Velocities survive a change of step length. The getter gives TRICOT_AUTO_SUBSTEPS back; tricot_world_get_progress has the number in use.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_set_settings(WorldHandle world, in Settings settings);

    [DllImport(Name)]
    public static extern Status tricot_world_get_settings(WorldHandle world, out Settings settings, nuint size);

    [DllImport(Name)]
    public static extern void tricot_air_default(out Air air, nuint size);

    /// <summary>A new world is a vacuum: its air has density 0.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_set_air(WorldHandle world, in Air air);

    [DllImport(Name)]
    public static extern Status tricot_world_get_air(WorldHandle world, out Air air, nuint size);

    [DllImport(Name)]
    public static extern void tricot_material_default(out Material material, nuint size);

    /// <summary>The name of preset `index`, or NULL past the last: "silk", "cotton", "denim", "leather" and "knit".</summary>
    [DllImport(Name)]
    public static extern nint tricot_material_preset_name(uint index);

    [DllImport(Name)]
    public static extern Status tricot_material_preset([MarshalAs(UnmanagedType.LPUTF8Str)] string name, out Material material, nuint size, out Error error);

    /// <summary>Makes a filled material a membrane with hinges that behaves as an isotropic plate: sets stretch, shear, bending, Poisson's ratio, density and thickness from Pa, a ratio in (-1, 0.5], m and kg/m^3.</summary>
    [DllImport(Name)]
    public static extern Status tricot_material_from_elasticity(ref Material material, double youngsModulus, double poissonRatio, double thickness, double volumeDensity, out Error error);

    /// <summary>Sets the friction between two surfaces, in either order. It takes the place of the collider's friction, or of the mean of two cloths'.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_set_friction(WorldHandle world, uint surfaceA, uint surfaceB, double friction);

    [DllImport(Name)]
    public static extern Status tricot_world_clear_friction(WorldHandle world, uint surfaceA, uint surfaceB);

    /// <summary>Likewise for the stiffness of triangle contact, in place of the lesser of two cloths'.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_set_contact_stiffness(WorldHandle world, uint surfaceA, uint surfaceB, double stiffness);

    [DllImport(Name)]
    public static extern Status tricot_world_clear_contact_stiffness(WorldHandle world, uint surfaceA, uint surfaceB);

    [DllImport(Name)]
    public static extern void tricot_grid_default(out Grid grid, nuint size);

    /// <summary>Gives row * columns + column, or an error that names whichever is out of range.</summary>
    [DllImport(Name)]
    public static extern Status tricot_grid_index(in Grid grid, uint column, uint row, out uint index, out Error error);

    [DllImport(Name)]
    public static extern void tricot_mesh_default(out NativeMesh mesh, nuint size);

    [DllImport(Name)]
    public static extern void tricot_cloth_options_default(out ClothOptions options, nuint size);

    /// <summary>These add a cloth. `cloth` may be NULL.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_add_grid(WorldHandle world, in Grid grid, in Material material, in ClothOptions options, out uint cloth);

    [DllImport(Name)]
    public static extern Status tricot_world_add_mesh(WorldHandle world, in NativeMesh mesh, in Material material, in ClothOptions options, out uint cloth);

    /// <summary>These build a new cloth under an existing handle, in the same place in the world's order.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_rebuild_grid(WorldHandle world, uint cloth, in Grid grid, in Material material, in ClothOptions options);

    [DllImport(Name)]
    public static extern Status tricot_cloth_rebuild_mesh(WorldHandle world, uint cloth, in NativeMesh mesh, in Material material, in ClothOptions options);

    [DllImport(Name)]
    public static extern Status tricot_cloth_remove(WorldHandle world, uint cloth);

    /// <summary>Cloths in the order of their adding. An index past the last gives 0.</summary>
    [DllImport(Name)]
    public static extern uint tricot_world_cloth_count(WorldHandle world);

    [DllImport(Name)]
    public static extern uint tricot_world_cloth_at(WorldHandle world, uint index);

    [DllImport(Name)]
    public static extern Status tricot_cloth_set_material(WorldHandle world, uint cloth, in Material material);

    [DllImport(Name)]
    public static extern Status tricot_cloth_get_material(WorldHandle world, uint cloth, out Material material, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_cloth_get_info(WorldHandle world, uint cloth, out ClothInfo info, nuint size);

    /// <summary>These wait for the device.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_read(WorldHandle world, uint cloth, Field field, float* values, nuint count);

    [DllImport(Name)]
    public static extern Status tricot_cloth_read_f64(WorldHandle world, uint cloth, Field field, double* values, nuint count);

    [DllImport(Name)]
    public static extern Status tricot_cloth_write(WorldHandle world, uint cloth, Field field, float* values, nuint count);

    [DllImport(Name)]
    public static extern Status tricot_cloth_write_f64(WorldHandle world, uint cloth, Field field, double* values, nuint count);

    [DllImport(Name)]
    public static extern Status tricot_cloth_read_indices(WorldHandle world, uint cloth, Topology topology, uint* indices, nuint count);

    /// <summary>Queues a copy of every position and normal, without waiting. It replaces an earlier one.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_begin_readback(WorldHandle world);

    /// <summary>Takes one cloth from that copy, or returns TRICOT_NOT_READY. Either array may be NULL.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_poll_readback(WorldHandle world, uint cloth, float* positions, float* normals, nuint count);

    /// <summary>Pins particles where they are now, with TRICOT_RIGID or a stiffness in N/m. For a particle that is pinned already it changes the stiffness.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_pin(WorldHandle world, uint cloth, uint* particles, uint count, double stiffness);

    /// <summary>Frees pinned particles, and ties their tethers to the remaining pins.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_release(WorldHandle world, uint cloth, uint* particles, uint count);

    /// <summary>Sends pins to `targets` (x, y, z each). See tricot_world_update. Nothing is read back.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_move_pins(WorldHandle world, uint cloth, uint* particles, double* targets, uint count);

    /// <summary>Ties each particle afresh to its two nearest rigid pins, new ones included.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_refresh_tethers(WorldHandle world, uint cloth);

    /// <summary>Turns a cloth and its pins about `pivot`, then moves them by `offset`. Velocities turn with it and gain nothing. NULL stands for the point 0, no rotation and no offset.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_teleport(WorldHandle world, uint cloth, Vector3d* pivot, Quaterniond* rotation, Vector3d* offset);

    /// <summary>Tears the listed triangles, as a strain past the material's tear_strain would. It cuts any cloth, whatever its material. Only a reset, a rebuild or a restored state mends them.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_tear(WorldHandle world, uint cloth, uint* triangles, uint count);

    /// <summary>Gives a cloth its starting positions, rest angles, pins and tethers again, at rest.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_reset(WorldHandle world, uint cloth);

    /// <summary>Resets every cloth, puts each collider and frame where they were last added or set, and zeroes the clock.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_reset(WorldHandle world);

    /// <summary>Finds the first cloth that a ray meets. It waits for the device. To drag the particle, give it a soft pin and move that.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_pick(WorldHandle world, Vector3d* origin, Vector3d* direction, out Pick pick, nuint size);

    [DllImport(Name)]
    public static extern void tricot_skin_default(out NativeSkin skin, nuint size);

    /// <summary>Binds the cloth's starting shape to bones that start as the identity, and that a reset puts back. It replaces an earlier skin. The cloth's rigid pins then follow their targets.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_set_skin(WorldHandle world, uint cloth, in NativeSkin skin);

    [DllImport(Name)]
    public static extern Status tricot_cloth_clear_skin(WorldHandle world, uint cloth);

    /// <summary>`matrices` has 12 values a bone: three rows of a matrix that takes the bound shape to the posed one. `set` poses the bones at once and carries the cloth with them, as a teleport does. For `move`, see tricot_world_update.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_set_bones(WorldHandle world, uint cloth, double* matrices, uint boneCount);

    [DllImport(Name)]
    public static extern Status tricot_cloth_move_bones(WorldHandle world, uint cloth, double* matrices, uint boneCount);

    /// <summary>Multiplies every finite maximum distance, and every pull, by a scale from 0 to 1000. It needs no prepare. A new skin's are 1.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_scale_max_distances(WorldHandle world, uint cloth, double scale);

    [DllImport(Name)]
    public static extern Status tricot_cloth_scale_pulls(WorldHandle world, uint cloth, double scale);

    /// <summary>Has the device move a mesh collider's vertices by bones, which act in the collider's own frame. The skin has only bones and weights, for each vertex as it was added. tricot_collider_set takes it away.</summary>
    [DllImport(Name)]
    public static extern Status tricot_collider_set_skin(WorldHandle world, uint collider, in NativeSkin skin);

    /// <summary>These are as for a cloth.</summary>
    [DllImport(Name)]
    public static extern Status tricot_collider_set_bones(WorldHandle world, uint collider, double* matrices, uint boneCount);

    [DllImport(Name)]
    public static extern Status tricot_collider_move_bones(WorldHandle world, uint collider, double* matrices, uint boneCount);

    /// <summary>Adds an empty group, which follows the world's settings. `group` may be NULL.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_add_group(WorldHandle world, out uint group);

    /// <summary>Adds a group with copies of all that this one holds, in the state that they have now. It waits for the device. `copy` may be NULL.</summary>
    [DllImport(Name)]
    public static extern Status tricot_group_copy(WorldHandle world, uint group, out uint copy);

    /// <summary>Removes a group with all that it holds. The world's own cannot be removed.</summary>
    [DllImport(Name)]
    public static extern Status tricot_group_remove(WorldHandle world, uint group);

    /// <summary>Groups, and a group's cloths and colliders, in the order of their adding. An index past the last gives 0.</summary>
    [DllImport(Name)]
    public static extern uint tricot_world_group_count(WorldHandle world);

    [DllImport(Name)]
    public static extern uint tricot_world_group_at(WorldHandle world, uint index);

    [DllImport(Name)]
    public static extern uint tricot_group_cloth_at(WorldHandle world, uint group, uint index);

    [DllImport(Name)]
    public static extern uint tricot_group_collider_at(WorldHandle world, uint group, uint index);

    [DllImport(Name)]
    public static extern Status tricot_group_get_info(WorldHandle world, uint group, out GroupInfo info, nuint size);

    /// <summary>Gives a group settings of its own, or with NULL has it follow the world's again. Its steps_per_second, max_steps_per_update, max_neighbours, method and residual_tolerance must be the world's.</summary>
    [DllImport(Name)]
    public static extern Status tricot_group_set_settings(WorldHandle world, uint group, in Settings settings);

    [DllImport(Name)]
    public static extern Status tricot_group_get_settings(WorldHandle world, uint group, out Settings settings, nuint size);

    /// <summary>Leaves a group out of the steps. It keeps its velocities. A reset leaves it paused.</summary>
    [DllImport(Name)]
    public static extern Status tricot_group_pause(WorldHandle world, uint group);

    /// <summary>Steps it again. Wherever its frame, bones and colliders were sent since the pause, or are sent before its next step, they jump to.</summary>
    [DllImport(Name)]
    public static extern Status tricot_group_resume(WorldHandle world, uint group);

    /// <summary>Does to a group's cloths and colliders what tricot_cloth_teleport does to one cloth.</summary>
    [DllImport(Name)]
    public static extern Status tricot_group_teleport(WorldHandle world, uint group, Vector3d* pivot, Quaterniond* rotation, Vector3d* offset);

    [DllImport(Name)]
    public static extern void tricot_frame_default(out Frame frame, nuint size);

    /// <summary>Puts the frame somewhere at once, not turning. The cloth feels nothing of the jump. Given the pose and velocity that the frame has already, it changes only the scales and limits.</summary>
    [DllImport(Name)]
    public static extern Status tricot_group_set_frame(WorldHandle world, uint group, in Frame frame);

    [DllImport(Name)]
    public static extern Status tricot_group_get_frame(WorldHandle world, uint group, out Frame frame, nuint size);

    /// <summary>Sends the frame to a pose: see tricot_world_update. NULL keeps that part of the pose. A frame that is sent nowhere stops, as a pin does. Only the first use of the frame needs a prepare.</summary>
    [DllImport(Name)]
    public static extern Status tricot_group_move_frame(WorldHandle world, uint group, Vector3d* position, Quaterniond* rotation);

    /// <summary>These are the same for the world's own group.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_set_frame(WorldHandle world, in Frame frame);

    [DllImport(Name)]
    public static extern Status tricot_world_get_frame(WorldHandle world, out Frame frame, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_move_frame(WorldHandle world, Vector3d* position, Quaterniond* rotation);

    [DllImport(Name)]
    public static extern void tricot_seam_options_default(out SeamOptions options, nuint size);

    /// <summary>`seam` may be NULL.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_add_seam(WorldHandle world, in SeamOptions options, out uint seam);

    [DllImport(Name)]
    public static extern Status tricot_seam_remove(WorldHandle world, uint seam);

    /// <summary>Seams in the order of their adding. An index past the last gives 0.</summary>
    [DllImport(Name)]
    public static extern uint tricot_world_seam_count(WorldHandle world);

    [DllImport(Name)]
    public static extern uint tricot_world_seam_at(WorldHandle world, uint index);

    /// <summary>Closes the open seams of every group that is not paused, and waits. Meanwhile nothing falls, no wind blows, and the clock stands still. Those groups' cloths end at rest, and the garments that had open seams keep that shape as their TRICOT_FIELD_START_POSITIONS. Sew a cloth before giving it a skin or a render mesh. A seam that has closed loses its limit on speed. A stitch that cannot close gets a warning.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_sew(WorldHandle world);

    /// <summary>It reads the state back.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_check_seams(WorldHandle world, out SeamCheck check, nuint size);

    /// <summary>Pushes on the back of every triangle with `pressure` Pa, which inflates a closed mesh whose fronts face out, or panels sewn into one. A negative pressure sucks. More than the substeps can hold is cut down, with a warning. Only a cloth's first pressure needs a prepare.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_set_pressure(WorldHandle world, uint cloth, double pressure);

    [DllImport(Name)]
    public static extern void tricot_collider_options_default(out ColliderOptions options, nuint size);

    /// <summary>`collider` may be NULL.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_add_collider(WorldHandle world, in ColliderOptions options, out uint collider);

    /// <summary>Replaces a collider's shape and pose at once, giving it no velocity.</summary>
    [DllImport(Name)]
    public static extern Status tricot_collider_set(WorldHandle world, uint collider, in ColliderOptions options);

    /// <summary>Gives the options with the pose and the vertices that the collider has now. Its arrays point into the world, and last until the collider is set or removed.</summary>
    [DllImport(Name)]
    public static extern Status tricot_collider_get(WorldHandle world, uint collider, out ColliderOptions options, nuint size);

    /// <summary>Sends a collider to a pose: see tricot_world_update. Friction carries cloth along. NULL keeps that part of the pose.</summary>
    [DllImport(Name)]
    public static extern Status tricot_collider_move(WorldHandle world, uint collider, Vector3d* position, Quaterniond* rotation);

    /// <summary>Sends a mesh's vertices, in its own frame, to new places in the same way. `count` is the number of values.</summary>
    [DllImport(Name)]
    public static extern Status tricot_collider_move_vertices(WorldHandle world, uint collider, float* vertices, nuint count);

    [DllImport(Name)]
    public static extern Status tricot_collider_remove(WorldHandle world, uint collider);

    /// <summary>Colliders in the order of their adding. An index past the last gives 0.</summary>
    [DllImport(Name)]
    public static extern uint tricot_world_collider_count(WorldHandle world);

    [DllImport(Name)]
    public static extern uint tricot_world_collider_at(WorldHandle world, uint index);

    [DllImport(Name)]
    public static extern void tricot_render_mesh_options_default(out RenderMeshOptions options, nuint size);

    /// <summary>Binds each vertex to the cloth's nearest point. The mesh goes when a cloth that it is bound to is removed or rebuilt. `mesh` may be NULL.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_add_render_mesh(WorldHandle world, uint cloth, in RenderMeshOptions options, out uint mesh);

    /// <summary>Binds it afresh, under the same handle, to a cloth that starts in the same place as its own.</summary>
    [DllImport(Name)]
    public static extern Status tricot_render_mesh_rebind(WorldHandle world, uint mesh, uint cloth);

    [DllImport(Name)]
    public static extern Status tricot_render_mesh_remove(WorldHandle world, uint mesh);

    /// <summary>Render meshes in the order of their adding. An index past the last gives 0.</summary>
    [DllImport(Name)]
    public static extern uint tricot_world_render_mesh_count(WorldHandle world);

    [DllImport(Name)]
    public static extern uint tricot_world_render_mesh_at(WorldHandle world, uint index);

    /// <summary>Likewise for those of one cloth, such as a cloth in a copy of a group.</summary>
    [DllImport(Name)]
    public static extern uint tricot_cloth_render_mesh_at(WorldHandle world, uint cloth, uint index);

    /// <summary>It prepares the world. Any edit that needs a prepare may change first_vertex.</summary>
    [DllImport(Name)]
    public static extern Status tricot_render_mesh_get_info(WorldHandle world, uint mesh, out RenderMeshInfo info, nuint size);

    /// <summary>Calls tricot_world_update_vertices, waits for the device, and gives the mesh in world space: three values a vertex, and four for a tangent. Any array may be NULL.</summary>
    [DllImport(Name)]
    public static extern Status tricot_render_mesh_read(WorldHandle world, uint mesh, float* positions, float* normals, float* tangents, uint vertexCount);

    /// <summary>Calls tricot_world_update_vertices, and queues a copy of every render mesh without waiting.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_begin_render_readback(WorldHandle world);

    /// <summary>Takes one mesh from that copy, or returns TRICOT_NOT_READY.</summary>
    [DllImport(Name)]
    public static extern Status tricot_render_mesh_poll_readback(WorldHandle world, uint mesh, float* positions, float* normals, float* tangents, uint vertexCount);

    /// <summary>Gives a cloth the drape, the velocities, the bones' poses and the pins' places of `source`, which is another mesh of the same garment and starts in the same place. It waits for the device.</summary>
    [DllImport(Name)]
    public static extern Status tricot_cloth_take_state(WorldHandle world, uint cloth, uint source);

    /// <summary>Has each step from now on measure forces, as means over that step. A change needs a prepare. The cloth moves as it would have, except that none comes to rest by `rest_speed`.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_measure_forces(WorldHandle world, Forces forces);

    [DllImport(Name)]
    public static extern Forces tricot_world_measured_forces(WorldHandle world);

    /// <summary>These give the last step's, and wait for the device.</summary>
    [DllImport(Name)]
    public static extern Status tricot_collider_get_force(WorldHandle world, uint collider, out ColliderForce force, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_cloth_get_pin_force(WorldHandle world, uint cloth, out PinForce force, nuint size);

    /// <summary>Queues a copy of the last step's forces, without waiting. It replaces an earlier one.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_begin_force_readback(WorldHandle world);

    /// <summary>These take from that copy, or return TRICOT_NOT_READY.</summary>
    [DllImport(Name)]
    public static extern Status tricot_collider_poll_force(WorldHandle world, uint collider, out ColliderForce force, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_cloth_poll_pin_force(WorldHandle world, uint cloth, out PinForce force, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_cloth_poll_force_field(WorldHandle world, uint cloth, Field field, float* values, nuint count);

    /// <summary>Brings the device up to date with the edits made so far, which may allocate and wait. The next step or read does this by itself; call it to choose the moment. After it, stepping neither allocates nor waits. Moving pins and colliders, and changing wind and forces, need none.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_prepare(WorldHandle world);

    /// <summary>Queues `count` fixed steps. What has been sent somewhere travels there evenly through them.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_step(WorldHandle world, uint count);

    /// <summary>Adds `elapsed` seconds to the clock and takes the whole steps that it then holds, up to max_steps_per_update. Time beyond that cap is dropped, and reported as saturation. Pins, bones, colliders and frames are due where they were last sent at the end of `elapsed`. They travel evenly, so the steps stop short of that by the time left over.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_update(WorldHandle world, double elapsed);

    /// <summary>Waits until the device has done everything queued.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_wait(WorldHandle world);

    /// <summary>Queues the refresh of the world's vertex buffer on the device. After tricot_world_update its positions lie between the last two steps, by the time left over. Reading normals or beginning a readback undoes that, so call this after them.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_update_vertices(WorldHandle world);

    /// <summary>A saved state holds all that a later step reads, but not the model: restore it into a world, on any backend, that has the same origin, cloths, pins, bones and colliders.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_state_size(WorldHandle world, out nuint bytes);

    [DllImport(Name)]
    public static extern Status tricot_world_save(WorldHandle world, byte* state, nuint bytes);

    [DllImport(Name)]
    public static extern Status tricot_world_restore(WorldHandle world, byte* state, nuint bytes);

    /// <summary>Hashes the state, without the time left over in tricot_world_update. Print it as 16 hex digits.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_hash(WorldHandle world, out ulong hash);

    [DllImport(Name)]
    public static extern Status tricot_world_get_progress(WorldHandle world, out Progress progress, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_get_diagnostics(WorldHandle world, out Diagnostics diagnostics, nuint size);

    /// <summary>Warns too, if the world is not converged.</summary>
    [DllImport(Name)]
    public static extern Status tricot_world_get_convergence(WorldHandle world, out Convergence convergence, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_check_strain(WorldHandle world, out StrainCheck check, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_check_penetration(WorldHandle world, out PenetrationCheck check, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_check_intersections(WorldHandle world, out IntersectionCheck check, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_check_creases(WorldHandle world, out CreaseCheck check, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_check_finite(WorldHandle world, out FiniteCheck check, nuint size);

    /// <summary>tricot_world_create on a device of feature level 11_0 or above and its immediate context. The options' `backend` is ignored. The world holds a reference to both, and leaves all of the context's state as it found it. Calls on the world use the context, so they must not overlap with the caller's own use of it.</summary>
    [DllImport(Name)]
    public static extern Status tricot_d3d11_create_world(in WorldOptions options, nint device, nint context, out WorldHandle world, out Error error);

    /// <summary>Gives the structured buffer that tricot_world_update_vertices fills, and a view of it for a StructuredBuffer&lt;float4&gt;. Either pointer may be NULL. `contract` is TRICOT_VERTEX_CONTRACT. No reference is added. Both stay the same from step to step; ask again after an edit that needs tricot_world_prepare.</summary>
    [DllImport(Name)]
    public static extern Status tricot_d3d11_get_vertices(WorldHandle world, uint contract, out nint buffer, out nint view);

    /// <summary>Likewise for the vertices of every render mesh. `contract` is TRICOT_RENDER_VERTEX_CONTRACT.</summary>
    [DllImport(Name)]
    public static extern Status tricot_d3d11_get_render_vertices(WorldHandle world, uint contract, out nint buffer, out nint view);

    /// <summary>Likewise for the indices of a world in which some cloth can tear: a StructuredBuffer&lt;uint&gt; with every cloth's TRICOT_TOPOLOGY_TRIANGLES, one cloth after another, which each step keeps up to date.</summary>
    [DllImport(Name)]
    public static extern Status tricot_d3d11_get_indices(WorldHandle world, out nint buffer, out nint view);

    [DllImport(IoName)]
    public static extern void tricot_scene_options_default(out SceneOptions options, nuint size);

    /// <summary>Loads a JSON scene, a mesh file as a cloth dropped on the ground, or a capture (see capture.h), whose calls take the place of keyframes.</summary>
    [DllImport(IoName)]
    public static extern Status tricot_scene_load([MarshalAs(UnmanagedType.LPUTF8Str)] string path, in SceneOptions options, out SceneHandle scene, out Error error);

    /// <summary>Reads a scene from JSON text. `path` names it in messages, and files are found beside it.</summary>
    [DllImport(IoName)]
    public static extern Status tricot_scene_parse([MarshalAs(UnmanagedType.LPUTF8Str)] string text, nuint length, [MarshalAs(UnmanagedType.LPUTF8Str)] string path, in SceneOptions options, out SceneHandle scene, out Error error);

    /// <summary>NULL is allowed.</summary>
    [DllImport(IoName)]
    public static extern void tricot_scene_destroy(nint scene);

    /// <summary>The scene as JSON that needs no other file and parses to the same scene, overrides included. The text belongs to the scene.</summary>
    [DllImport(IoName)]
    public static extern nint tricot_scene_text(SceneHandle scene);

    /// <summary>The file's name without its folder and extension.</summary>
    [DllImport(IoName)]
    public static extern nint tricot_scene_name(SceneHandle scene);

    /// <summary>How many steps the scene asks for.</summary>
    [DllImport(IoName)]
    public static extern ulong tricot_scene_steps(SceneHandle scene);

    /// <summary>Which solver it asks for. The implicit one is stepped through implicit.h, after tricot_scene_apply.</summary>
    [DllImport(IoName)]
    public static extern Method tricot_scene_method(SceneHandle scene);

    /// <summary>The name of a cloth or collider, by its place in the scene, or "" if it has none.</summary>
    [DllImport(IoName)]
    public static extern nint tricot_scene_cloth_name(SceneHandle scene, uint index);

    [DllImport(IoName)]
    public static extern nint tricot_scene_collider_name(SceneHandle scene, uint index);

    /// <summary>Builds the scene's world, prepared. The scene's origin takes the place of the options'.</summary>
    [DllImport(IoName)]
    public static extern Status tricot_scene_create_world(SceneHandle scene, in WorldOptions options, out WorldHandle world, out Error error);

    /// <summary>Gives the world what the keyframes ask of its next step. Call it before each step; a second call before the same step changes nothing. A pin that the caller has released is not moved, until the scene next pins or releases any of that cloth's, and so pins it again.</summary>
    [DllImport(IoName)]
    public static extern Status tricot_scene_apply(SceneHandle scene, WorldHandle world, out Error error);

    /// <summary>Applies the keyframes and steps, `count` times.</summary>
    [DllImport(IoName)]
    public static extern Status tricot_scene_step(SceneHandle scene, WorldHandle world, ulong count, out Error error);

    /// <summary>Restores a state that a world of this scene saved after `step` steps and before the next apply. The world may be at any step: it first gets the pins, tethers and forces of that moment.</summary>
    [DllImport(IoName)]
    public static extern Status tricot_scene_restore(SceneHandle scene, WorldHandle world, ulong step, byte* state, nuint bytes, out Error error);

    /// <summary>Writes every cloth in world space, in the caller's vertex order, with enough digits to be exact. `scene` supplies the names and may be NULL. A failure leaves an existing file as it was.</summary>
    [DllImport(IoName)]
    public static extern Status tricot_obj_write(WorldHandle world, SceneHandle scene, [MarshalAs(UnmanagedType.LPUTF8Str)] string path, out Error error);

    /// <summary>The files that a scene came from: at index 0 the path that it was loaded or parsed with, then the path of each mesh that it read. NULL past the last. The text belongs to the scene.</summary>
    [DllImport(IoName)]
    public static extern nint tricot_scene_file(SceneHandle scene, uint index);

    /// <summary>The capture that a scene replays, which belongs to it; or NULL.</summary>
    [DllImport(IoName)]
    public static extern nint tricot_scene_capture(SceneHandle scene);

    /// <summary>Loads a glTF, GLB or FBX file, or a character's mesh as JSON. `part` names the node, mesh or material to take, or is NULL or "" for all.</summary>
    [DllImport(IoName)]
    public static extern Status tricot_character_load([MarshalAs(UnmanagedType.LPUTF8Str)] string path, [MarshalAs(UnmanagedType.LPUTF8Str)] string part, out CharacterHandle character, out Error error);

    /// <summary>NULL is allowed.</summary>
    [DllImport(IoName)]
    public static extern void tricot_character_destroy(nint character);

    [DllImport(IoName)]
    public static extern Status tricot_character_get_info(CharacterHandle character, out CharacterInfo info, nuint size, out Error error);

    /// <summary>NULL past the last. The text belongs to the character.</summary>
    [DllImport(IoName)]
    public static extern nint tricot_character_joint_name(CharacterHandle character, uint index);

    [DllImport(IoName)]
    public static extern nint tricot_character_clip_name(CharacterHandle character, uint index);

    /// <summary>s from a clip's first keyframe to its last; 0 past the last clip.</summary>
    [DllImport(IoName)]
    public static extern double tricot_character_clip_duration(CharacterHandle character, uint index);

    /// <summary>Gives the matrices of tricot_cloth_move_bones, 12 values a joint, at `time` seconds into a clip; its first and last poses hold beyond it. `weight`, 0 to 1, blends to that from the bind pose.</summary>
    [DllImport(IoName)]
    public static extern Status tricot_character_pose(CharacterHandle character, uint clip, double time, double weight, double* matrices, uint jointCount, out Error error);

    [DllImport(IoName)]
    public static extern Status tricot_gltf_create(out GltfHandle gltf, out Error error);

    /// <summary>NULL is allowed.</summary>
    [DllImport(IoName)]
    public static extern void tricot_gltf_destroy(nint gltf);

    /// <summary>Adds the world's cloths and colliders as they are now, which must be later than the last frame. They may have torn, changed, come or gone. `scene` supplies the names and may be NULL. It waits for the device. Any failure but a lack of memory leaves the animation as it was.</summary>
    [DllImport(IoName)]
    public static extern Status tricot_gltf_add_frame(GltfHandle gltf, WorldHandle world, SceneHandle scene, out Error error);

    /// <summary>Writes the frames so far as a GLB file. A failure leaves an existing file as it was.</summary>
    [DllImport(IoName)]
    public static extern Status tricot_gltf_write(GltfHandle gltf, [MarshalAs(UnmanagedType.LPUTF8Str)] string path, out Error error);
}
