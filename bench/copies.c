/* Adds the same mesh twice through the public API, as a game does for two characters. */
#include "bench/copies.h"

#include "support/error.h"

#include <math.h>
#include <stdlib.h>

typedef struct Original {
    tricot_material material;
    tricot_cloth_info info;
    double *positions;
    uint32_t *triangles;
    uint32_t *pins;
} Original;

/* Free the arrays whatever this returns. */
static tricot_status read_original(tricot_world *world, Original *into, tricot_error *error) {
    const tricot_cloth cloth = tricot_world_cloth_at(world, 0);
    tricot_status status = tricot_cloth_get_info(world, cloth, &into->info, sizeof into->info);
    const size_t coordinates = 3 * (size_t)into->info.particles;
    const size_t corners = 3 * (size_t)into->info.triangles;
    into->positions = calloc(coordinates + 1, sizeof *into->positions);
    into->triangles = calloc(corners + 1, sizeof *into->triangles);
    into->pins = calloc(into->info.pins + 1, sizeof *into->pins);
    if (!into->positions || !into->triangles || !into->pins) {
        return tc_error_no_memory(error);
    }
    if (status == TRICOT_OK) {
        status = tricot_cloth_get_material(world, cloth, &into->material, sizeof into->material);
    }
    if (status == TRICOT_OK) {
        status = tricot_cloth_read_f64(world, cloth, TRICOT_FIELD_POSITIONS, into->positions,
                                       coordinates);
    }
    if (status == TRICOT_OK) {
        status = tricot_cloth_read_indices(world, cloth, TRICOT_TOPOLOGY_TRIANGLES, into->triangles,
                                           corners);
    }
    if (status == TRICOT_OK) {
        status = tricot_cloth_read_indices(world, cloth, TRICOT_TOPOLOGY_PINS, into->pins,
                                           into->info.pins);
    }
    return tc_error_relay(error, world, status);
}

static tricot_status add_copy(tricot_world *world, const Original *original, double x) {
    tricot_mesh mesh;
    tricot_mesh_default(&mesh, sizeof mesh);
    mesh.positions_f64 = original->positions;
    mesh.triangles = original->triangles;
    mesh.vertex_count = original->info.particles;
    mesh.triangle_count = original->info.triangles;
    tricot_cloth_options options;
    tricot_cloth_options_default(&options, sizeof options);
    options.origin[0] = x;
    options.pins = original->pins;
    options.pin_count = original->info.pins;
    const tricot_status status =
        tricot_world_add_mesh(world, &mesh, &original->material, &options, NULL);
    return status == TRICOT_OK ? tricot_world_prepare(world) : status;
}

typedef struct Spent {
    double seconds;
    double all_bytes;
    double buffer_bytes;
} Spent;

static tricot_status spend_on_copy(tricot_world *world, const Original *original, double x,
                                   const Method *method, Spent *spent) {
    tricot_progress before = {0};
    tricot_progress after = {0};
    tricot_status status = tricot_world_get_progress(world, &before, sizeof before);
    const double began = method->clock();
    status = status == TRICOT_OK ? add_copy(world, original, x) : status;
    spent->seconds = method->clock() - began;
    status = status == TRICOT_OK ? tricot_world_get_progress(world, &after, sizeof after) : status;
    spent->all_bytes = (double)after.host_bytes - (double)before.host_bytes;
    spent->buffer_bytes = (double)after.device_bytes - (double)before.device_bytes;
    return status;
}

static tricot_status add_two(const Original *original, const tricot_world_options *options,
                             const Method *method, Spent spent[2], tricot_error *error) {
    tricot_world *world = NULL;
    tricot_status status = tricot_world_create(options, &world, error);
    for (int copy = 0; copy < 2 && status == TRICOT_OK; copy++) {
        status = tc_error_relay(error, world,
                                spend_on_copy(world, original, copy, method, &spent[copy]));
    }
    tricot_world_destroy(world);
    return status;
}

tricot_status tc_measure_copies(const Trial *trial, const Method *method, CopyCost *cost,
                                tricot_error *error) {
    Original original = {0};
    tricot_world *start = NULL; /* the trial's own world has left the rest shape */
    tricot_status status = tricot_scene_create_world(trial->scene, &trial->world, &start, error);
    status = status == TRICOT_OK ? read_original(start, &original, error) : status;
    tricot_world_destroy(start);
    double ratios[MAX_REPEATS] = {0};
    Spent spent[2] = {{NAN, NAN, NAN}, {NAN, NAN, NAN}};
    for (uint32_t round = 0; round < method->repeats && status == TRICOT_OK; round++) {
        status = add_two(&original, &trial->world, method, spent, error);
        ratios[round] = spent[1].seconds / spent[0].seconds;
    }
    cost->time = tc_spread(ratios, method->repeats);
    cost->host_memory =
        (spent[1].all_bytes - spent[1].buffer_bytes) / (spent[0].all_bytes - spent[0].buffer_bytes);
    cost->all_memory = spent[1].all_bytes / spent[0].all_bytes;
    free(original.positions);
    free(original.triangles);
    free(original.pins);
    return status;
}
