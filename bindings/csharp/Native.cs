// The C functions, as tricot.h and d3d11.h declare them.
using System.Runtime.InteropServices;

namespace Tricot;

internal static unsafe class Native
{
    private const string Name = "libtricot";
    private const UnmanagedType Utf8 = UnmanagedType.LPUTF8Str;

    [DllImport(Name)]
    public static extern nint tricot_version();

    [DllImport(Name)]
    public static extern nint tricot_backend_name(uint index);

    [DllImport(Name)]
    public static extern nint tricot_simd_name(uint index);

    [DllImport(Name)]
    public static extern Status tricot_device_count([MarshalAs(Utf8)] string backend,
        out uint count, out Error error);

    [DllImport(Name)]
    public static extern Status tricot_device_describe([MarshalAs(Utf8)] string backend,
        out DeviceInfo info, nuint size, out Error error);

    [DllImport(Name)]
    public static extern void tricot_world_options_default(out WorldOptions options, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_create(in WorldOptions options, out WorldHandle world,
        out Error error);

    [DllImport(Name)]
    public static extern void tricot_world_destroy(nint world);

    [DllImport(Name)]
    public static extern nint tricot_world_error(WorldHandle world);

    [DllImport(Name)]
    public static extern Status tricot_world_get_device(WorldHandle world, out DeviceInfo info,
        nuint size);

    [DllImport(Name)]
    public static extern void tricot_settings_default(out Settings settings, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_set_settings(WorldHandle world, in Settings settings);

    [DllImport(Name)]
    public static extern Status tricot_world_get_settings(WorldHandle world, out Settings settings,
        nuint size);

    [DllImport(Name)]
    public static extern void tricot_air_default(out Air air, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_set_air(WorldHandle world, in Air air);

    [DllImport(Name)]
    public static extern Status tricot_world_get_air(WorldHandle world, out Air air, nuint size);

    [DllImport(Name)]
    public static extern void tricot_material_default(out Material material, nuint size);

    [DllImport(Name)]
    public static extern nint tricot_material_preset_name(uint index);

    [DllImport(Name)]
    public static extern Status tricot_material_preset([MarshalAs(Utf8)] string name,
        out Material material, nuint size, out Error error);

    [DllImport(Name)]
    public static extern Status tricot_material_from_elasticity(ref Material material,
        double youngsModulus, double poissonRatio, double thickness, double volumeDensity,
        out Error error);

    [DllImport(Name)]
    public static extern Status tricot_world_set_friction(WorldHandle world, uint surfaceA,
        uint surfaceB, double friction);

    [DllImport(Name)]
    public static extern Status tricot_world_clear_friction(WorldHandle world, uint surfaceA,
        uint surfaceB);

    [DllImport(Name)]
    public static extern Status tricot_world_set_contact_stiffness(WorldHandle world, uint surfaceA,
        uint surfaceB, double stiffness);

    [DllImport(Name)]
    public static extern Status tricot_world_clear_contact_stiffness(WorldHandle world,
        uint surfaceA, uint surfaceB);

    [DllImport(Name)]
    public static extern void tricot_grid_default(out Grid grid, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_grid_index(in Grid grid, uint column, uint row,
        out uint index, out Error error);

    [DllImport(Name)]
    public static extern void tricot_mesh_default(out NativeMesh mesh, nuint size);

    [DllImport(Name)]
    public static extern void tricot_cloth_options_default(out ClothOptions options, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_add_grid(WorldHandle world, in Grid grid,
        in Material material, in ClothOptions options, out uint cloth);

    [DllImport(Name)]
    public static extern Status tricot_world_add_mesh(WorldHandle world, in NativeMesh mesh,
        in Material material, in ClothOptions options, out uint cloth);

    [DllImport(Name)]
    public static extern Status tricot_cloth_rebuild_grid(WorldHandle world, uint cloth,
        in Grid grid, in Material material, in ClothOptions options);

    [DllImport(Name)]
    public static extern Status tricot_cloth_rebuild_mesh(WorldHandle world, uint cloth,
        in NativeMesh mesh, in Material material, in ClothOptions options);

    [DllImport(Name)]
    public static extern Status tricot_cloth_remove(WorldHandle world, uint cloth);

    [DllImport(Name)]
    public static extern uint tricot_world_cloth_count(WorldHandle world);

    [DllImport(Name)]
    public static extern uint tricot_world_cloth_at(WorldHandle world, uint index);

    [DllImport(Name)]
    public static extern Status tricot_cloth_set_material(WorldHandle world, uint cloth,
        in Material material);

    [DllImport(Name)]
    public static extern Status tricot_cloth_get_material(WorldHandle world, uint cloth,
        out Material material, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_cloth_get_info(WorldHandle world, uint cloth,
        out ClothInfo info, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_cloth_read(WorldHandle world, uint cloth, Field field,
        float* values, nuint count);

    [DllImport(Name)]
    public static extern Status tricot_cloth_read_f64(WorldHandle world, uint cloth, Field field,
        double* values, nuint count);

    [DllImport(Name)]
    public static extern Status tricot_cloth_write(WorldHandle world, uint cloth, Field field,
        float* values, nuint count);

    [DllImport(Name)]
    public static extern Status tricot_cloth_write_f64(WorldHandle world, uint cloth, Field field,
        double* values, nuint count);

    [DllImport(Name)]
    public static extern Status tricot_cloth_read_indices(WorldHandle world, uint cloth,
        Topology topology, uint* indices, nuint count);

    [DllImport(Name)]
    public static extern Status tricot_world_begin_readback(WorldHandle world);

    [DllImport(Name)]
    public static extern Status tricot_cloth_poll_readback(WorldHandle world, uint cloth,
        float* positions, float* normals, nuint count);

    [DllImport(Name)]
    public static extern Status tricot_cloth_pin(WorldHandle world, uint cloth, uint* particles,
        uint count, double stiffness);

    [DllImport(Name)]
    public static extern Status tricot_cloth_release(WorldHandle world, uint cloth,
        uint* particles, uint count);

    [DllImport(Name)]
    public static extern Status tricot_cloth_move_pins(WorldHandle world, uint cloth,
        uint* particles, double* targets, uint count);

    [DllImport(Name)]
    public static extern Status tricot_cloth_refresh_tethers(WorldHandle world, uint cloth);

    [DllImport(Name)]
    public static extern Status tricot_cloth_teleport(WorldHandle world, uint cloth,
        Vector3d* pivot, Quaterniond* rotation, Vector3d* offset);

    [DllImport(Name)]
    public static extern Status tricot_cloth_reset(WorldHandle world, uint cloth);

    [DllImport(Name)]
    public static extern Status tricot_world_reset(WorldHandle world);

    [DllImport(Name)]
    public static extern void tricot_skin_default(out NativeSkin skin, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_cloth_set_skin(WorldHandle world, uint cloth,
        in NativeSkin skin);

    [DllImport(Name)]
    public static extern Status tricot_cloth_clear_skin(WorldHandle world, uint cloth);

    [DllImport(Name)]
    public static extern Status tricot_cloth_set_bones(WorldHandle world, uint cloth,
        double* matrices, uint boneCount);

    [DllImport(Name)]
    public static extern Status tricot_cloth_move_bones(WorldHandle world, uint cloth,
        double* matrices, uint boneCount);

    [DllImport(Name)]
    public static extern void tricot_frame_default(out Frame frame, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_set_frame(WorldHandle world, in Frame frame);

    [DllImport(Name)]
    public static extern Status tricot_world_get_frame(WorldHandle world, out Frame frame,
        nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_move_frame(WorldHandle world, Vector3d* position,
        Quaterniond* rotation);

    [DllImport(Name)]
    public static extern void tricot_seam_options_default(out SeamOptions options, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_add_seam(WorldHandle world, in SeamOptions options,
        out uint seam);

    [DllImport(Name)]
    public static extern Status tricot_seam_remove(WorldHandle world, uint seam);

    [DllImport(Name)]
    public static extern uint tricot_world_seam_count(WorldHandle world);

    [DllImport(Name)]
    public static extern uint tricot_world_seam_at(WorldHandle world, uint index);

    [DllImport(Name)]
    public static extern Status tricot_cloth_set_pressure(WorldHandle world, uint cloth,
        double pressure);

    [DllImport(Name)]
    public static extern Status tricot_world_pick(WorldHandle world, in Vector3d origin,
        in Vector3d direction, out Pick pick, nuint size);

    [DllImport(Name)]
    public static extern void tricot_collider_options_default(out ColliderOptions options,
        nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_add_collider(WorldHandle world,
        in ColliderOptions options, out uint collider);

    [DllImport(Name)]
    public static extern Status tricot_collider_set(WorldHandle world, uint collider,
        in ColliderOptions options);

    [DllImport(Name)]
    public static extern Status tricot_collider_get(WorldHandle world, uint collider,
        out ColliderOptions options, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_collider_move(WorldHandle world, uint collider,
        Vector3d* position, Quaterniond* rotation);

    [DllImport(Name)]
    public static extern Status tricot_collider_move_vertices(WorldHandle world, uint collider,
        float* vertices, nuint count);

    [DllImport(Name)]
    public static extern Status tricot_collider_remove(WorldHandle world, uint collider);

    [DllImport(Name)]
    public static extern uint tricot_world_collider_count(WorldHandle world);

    [DllImport(Name)]
    public static extern uint tricot_world_collider_at(WorldHandle world, uint index);

    [DllImport(Name)]
    public static extern Status tricot_world_prepare(WorldHandle world);

    [DllImport(Name)]
    public static extern Status tricot_world_step(WorldHandle world, uint count);

    [DllImport(Name)]
    public static extern Status tricot_world_update(WorldHandle world, double elapsed);

    [DllImport(Name)]
    public static extern Status tricot_world_wait(WorldHandle world);

    [DllImport(Name)]
    public static extern Status tricot_world_update_vertices(WorldHandle world);

    [DllImport(Name)]
    public static extern Status tricot_world_state_size(WorldHandle world, out nuint bytes);

    [DllImport(Name)]
    public static extern Status tricot_world_save(WorldHandle world, byte* state, nuint bytes);

    [DllImport(Name)]
    public static extern Status tricot_world_restore(WorldHandle world, byte* state, nuint bytes);

    [DllImport(Name)]
    public static extern Status tricot_world_hash(WorldHandle world, out ulong hash);

    [DllImport(Name)]
    public static extern Status tricot_world_get_progress(WorldHandle world, out Progress progress,
        nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_get_diagnostics(WorldHandle world,
        out Diagnostics diagnostics, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_check_strain(WorldHandle world, out StrainCheck check,
        nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_check_penetration(WorldHandle world,
        out PenetrationCheck check, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_check_intersections(WorldHandle world,
        out IntersectionCheck check, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_check_creases(WorldHandle world,
        out CreaseCheck check, nuint size);

    [DllImport(Name)]
    public static extern Status tricot_world_check_finite(WorldHandle world, out FiniteCheck check,
        nuint size);

    [DllImport(Name)]
    public static extern Status tricot_d3d11_create_world(in WorldOptions options, nint device,
        nint context, out WorldHandle world, out Error error);

    [DllImport(Name)]
    public static extern Status tricot_d3d11_get_vertices(WorldHandle world, uint contract,
        out nint buffer, out nint view);

    [DllImport(Name)]
    public static extern Status tricot_d3d11_get_indices(WorldHandle world, out nint buffer,
        out nint view);
}
