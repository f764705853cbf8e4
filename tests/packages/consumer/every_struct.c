/* Passes every struct of tricot.h, with guard bytes after it, and prints the driver and the hash.
 * Its arguments are a backend and a vector path. It must go on compiling with the frozen header. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/tricot.h>

enum {
    GUARD = 0xa5,
    SLOT_BYTES = 1024,
    SLOT_COUNT = 32
};

static tricot_world *world;
static _Alignas(16) unsigned char slots[SLOT_COUNT][SLOT_BYTES];
static size_t slot_sizes[SLOT_COUNT];
static size_t slots_used;

static void require(int condition, const char *message) {
    if (!condition) {
        fprintf(stderr, "%s\n", message);
        exit(1);
    }
}

static void check(tricot_status status) {
    require(status == TRICOT_OK, tricot_world_error(world));
}

static void *guarded(size_t size) {
    require(slots_used < SLOT_COUNT && size < SLOT_BYTES, "the slots are too few or too small");
    slot_sizes[slots_used] = size;
    return memset(slots[slots_used++], GUARD, SLOT_BYTES);
}

#define DEFAULTS(type, name)                                                                       \
    tricot_##type *const name = guarded(sizeof(tricot_##type));                                    \
    tricot_##type##_default(name, sizeof(tricot_##type))
#define FETCH(type, name, getter)                                                                  \
    tricot_##type *const name = guarded(sizeof(tricot_##type));                                    \
    check(tricot_world_##getter(world, name, sizeof(tricot_##type)))

static void add_weather_and_box(void) {
    DEFAULTS(settings, settings);
    settings->substeps = 6;
    settings->damping = 0.5;
    check(tricot_world_set_settings(world, settings));
    DEFAULTS(air, air);
    air->wind[2] = -4;
    air->gust = 0.5;
    check(tricot_world_set_air(world, air));
    DEFAULTS(collider_options, box);
    box->shape = TRICOT_SHAPE_BOX;
    box->position[1] = -0.7;
    check(tricot_world_add_collider(world, box, NULL));
}

static void add_cloths(void) {
    DEFAULTS(grid, grid);
    grid->columns = 19;
    grid->rows = 13;
    grid->pin_preset = TRICOT_PINS_TOP_EDGE;
    grid->gather = 0.6;
    grid->pleats = 2;
    grid->pleat_depth = 0.03;
    DEFAULTS(cloth_options, options);
    options->self_collision = TRICOT_SELF_COLLISION_PARTICLES;
    tricot_cloth cloth;
    check(tricot_world_add_grid(world, grid, NULL, options, &cloth));
    tricot_cloth_info *info = guarded(sizeof *info);
    check(tricot_cloth_get_info(world, cloth, info, sizeof *info));
    require(info->particles == 19 * 13 && info->pins == 19, "the cloth's counts are wrong");

    DEFAULTS(mesh, mesh);
    mesh->positions = (const float[]){0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0.5F, 1};
    mesh->triangles = (const uint32_t[]){0, 2, 1, 1, 2, 3};
    mesh->vertex_count = 4;
    mesh->triangle_count = 2;
    mesh->scale = 0.1;
    DEFAULTS(material, material);
    /* A material of version 0.1 has no room for Poisson's ratio. */
    require(!tricot_material_from_elasticity(material, 1e6, 0, 1e-3, 300, NULL), "no elasticity");
    check(tricot_world_add_mesh(world, mesh, material, NULL, NULL));
}

/* Two sewn patches in triangle contact over a mesh: one skinned, and one that can tear. */
static void add_character(void) {
    DEFAULTS(grid, grid);
    grid->columns = grid->rows = 4;
    grid->orientation = TRICOT_ORIENTATION_HORIZONTAL;
    DEFAULTS(material, material);
    material->stretch = 50;
    material->tear_strain = 0.5;
    DEFAULTS(cloth_options, options);
    options->self_collision = TRICOT_SELF_COLLISION_TRIANGLES;
    options->origin[0] = 2;
    DEFAULTS(seam_options, seam);
    check(tricot_world_add_grid(world, grid, NULL, options, &seam->cloth_a));
    options->origin[1] = 0.02;
    check(tricot_world_add_grid(world, grid, material, options, &seam->cloth_b));
    seam->pairs = (const uint32_t[]){0, 0, 15, 15};
    seam->pair_count = 2;
    seam->length = 0.01;
    check(tricot_world_add_seam(world, seam, NULL));
    check(tricot_cloth_set_pressure(world, seam->cloth_b, 0.5));

    float ones[4 * 16];
    for (int i = 0; i < 4 * 16; i++) {
        ones[i] = 1;
    }
    DEFAULTS(skin, skin);
    skin->bones = (const uint32_t[4 * 16]){0};
    skin->weights = skin->max_distances = skin->backstop_distances = ones;
    skin->particle_count = 16;
    skin->bone_count = 1;
    check(tricot_cloth_set_skin(world, seam->cloth_a, skin));

    DEFAULTS(collider_options, ledge);
    ledge->shape = TRICOT_SHAPE_MESH;
    ledge->vertices = (const float[]){1, -0.02F, -1, 2, -0.02F, 2, 3, -0.02F, -1};
    ledge->triangles = (const uint32_t[]){0, 1, 2};
    ledge->vertex_count = 3;
    ledge->triangle_count = 1;
    check(tricot_world_add_collider(world, ledge, NULL));
}

static void move_frame(void) {
    DEFAULTS(frame, frame);
    frame->angular_inertia = 0.5;
    check(tricot_world_set_frame(world, frame));
    check(tricot_world_move_frame(world, (double[]){0.01, 0, 0}, (double[]){0, 0.01, 0, 1}));
}

static void check_outcome(void) {
    FETCH(progress, progress, get_progress);
    FETCH(diagnostics, diagnostics, get_diagnostics);
    FETCH(strain_check, strain, check_strain);
    FETCH(penetration_check, penetration, check_penetration);
    FETCH(crease_check, creases, check_creases);
    FETCH(finite_check, finite, check_finite);
    FETCH(intersection_check, crossings, check_intersections);
    tricot_pick *pick = guarded(sizeof *pick);
    check(tricot_world_pick(world, (double[]){2, 1, 0}, (double[]){0, -1, 0}, pick, sizeof *pick));
    require(pick->cloth == 4 && pick->distance < 1.02, "the patches are not on their ledge");
    require(crossings->cloths[0] < 3, "the patches cross");
    require(progress->steps == 20 && progress->particles == 19 * 13 + 4 + 32, "wrong progress");
    require(diagnostics->worst_motion > 0 && strain->mean > 0 && strain->mean < 0.2, "bad motion");
    require(penetration->overlapping_pairs <= penetration->close_pairs, "wrong pairs");
    require(creases->hinges == 1 && finite->bad_particles == 0, "wrong hinges, or not finite");
}

int main(int argc, char **argv) {
    DEFAULTS(world_options, options);
    options->backend = argc > 1 ? argv[1] : "cpu";
    options->simd = argc > 2 ? argv[2] : NULL;
    tricot_error *error = guarded(sizeof *error);
    require(tricot_world_create(options, &world, error) == TRICOT_OK, error->message);
    add_weather_and_box();
    add_cloths();
    add_character();
    move_frame();
    check(tricot_world_step(world, 20));
    check_outcome();
    FETCH(device_info, device, get_device);
    for (size_t slot = 0; slot < slots_used; slot++) {
        for (size_t i = slot_sizes[slot]; i < SLOT_BYTES; i++) {
            require(slots[slot][i] == GUARD, "the library wrote past a struct");
        }
    }
    uint64_t hash;
    check(tricot_world_hash(world, &hash));
    printf("%s\n%016" PRIx64 "\n", device->driver, hash);
    tricot_world_destroy(world);
    return 0;
}
