/* Weighs the panels of a sewn garment as one mesh, so that a stitch's ends follow the same bones.
 */
#include "io/mesh/cloth_mesh.h"
#include "io/scene/player.h"

#include <stdlib.h>
#include <string.h>

/* The sewn cloths that one character wears, end to end. */
typedef struct Panels {
    GrowingBuffer positions; /* double, 3 a particle */
    GrowingBuffer triangles; /* uint32_t, as are the pins */
    GrowingBuffer pins;
    uint32_t count;   /* of particles */
    uint32_t *firsts; /* of each of the scene's cloths, or NO_PANEL */
    uint32_t *roots;  /* of each particle: a lower one that it is sewn to, or itself */
} Panels;

static const uint32_t NO_PANEL = UINT32_MAX;

static void append_shifted(GrowingBuffer *list, const uint32_t *values, size_t count,
                           uint32_t shift) {
    for (size_t i = 0; i < count; i++) {
        tc_buffer_append(list, &(uint32_t){values[i] + shift}, sizeof *values);
    }
}

static tricot_status gather(const tricot_scene *scene, const SceneCharacter *wearer,
                            tricot_world *world, Panels *panels, tricot_error *error) {
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; i < scene->cloth_count && status == TRICOT_OK; i++) {
        const SceneCloth *cloth = &scene->cloths[i];
        const bool wanted = cloth->has_seams && cloth->skin.character == wearer;
        panels->firsts[i] = wanted ? panels->count : NO_PANEL;
        IndexedMesh mesh = {0};
        if (wanted) {
            status = tc_mesh_of_cloth(world, tricot_world_cloth_at(world, i),
                                      TRICOT_FIELD_START_POSITIONS, &mesh, error);
        }
        if (wanted && status == TRICOT_OK) {
            tc_buffer_append(&panels->positions, mesh.positions,
                             3 * sizeof(double) * mesh.vertex_count);
            append_shifted(&panels->triangles, mesh.triangles, 3 * (size_t)mesh.triangle_count,
                           panels->count);
            append_shifted(&panels->pins, cloth->options.pins, cloth->options.pin_count,
                           panels->count);
            panels->count += mesh.vertex_count;
        }
        tc_mesh_free(&mesh);
    }
    return status;
}

static uint32_t root_of(const Panels *panels, uint32_t particle) {
    while (panels->roots[particle] != particle) {
        particle = panels->roots[particle];
    }
    return particle;
}

static void replace_by_roots(const Panels *panels, GrowingBuffer *list) {
    uint32_t *particles = list->data;
    for (size_t i = 0; i < list->bytes / sizeof *particles; i++) {
        particles[i] = root_of(panels, particles[i]);
    }
}

static void weld(const tricot_scene *scene, Panels *panels) {
    for (uint32_t i = 0; i < panels->count; i++) {
        panels->roots[i] = i;
    }
    for (const SceneSeam *seam = scene->seams; seam < scene->seams + scene->seam_count; seam++) {
        const uint32_t firsts[2] = {panels->firsts[seam->cloths[0]],
                                    panels->firsts[seam->cloths[1]]};
        const bool within = firsts[0] != NO_PANEL && firsts[1] != NO_PANEL;
        for (size_t i = 0; within && i < seam->options.pair_count; i++) {
            const uint32_t a = root_of(panels, firsts[0] + seam->options.pairs[2 * i]);
            const uint32_t b = root_of(panels, firsts[1] + seam->options.pairs[2 * i + 1]);
            panels->roots[a > b ? a : b] = a > b ? b : a;
        }
    }
    replace_by_roots(panels, &panels->triangles);
    replace_by_roots(panels, &panels->pins);
}

/* False if memory ran out. */
static bool weigh(const tricot_scene *scene, const SceneCloth *cloth, Panels *panels,
                  Influences skin) {
    const SceneSkin *given = &cloth->skin;
    const Influences all = {calloc(panels->count + 1, INFLUENCES * sizeof(uint32_t)),
                            calloc(panels->count + 1, INFLUENCES * sizeof(float))};
    panels->roots = calloc(panels->count + 1, sizeof *panels->roots);
    bool done = all.bones && all.weights && panels->roots && !panels->positions.failed &&
                !panels->triangles.failed && !panels->pins.failed;
    if (done) {
        weld(scene, panels);
        const IndexedMesh mesh = {.positions = panels->positions.data,
                                  .triangles = panels->triangles.data,
                                  .vertex_count = panels->count,
                                  .triangle_count =
                                      (uint32_t)(panels->triangles.bytes / (3 * sizeof(uint32_t)))};
        done = tc_transfer_weights(&given->character->body, given->heirs, &mesh, panels->pins.data,
                                   (uint32_t)(panels->pins.bytes / sizeof(uint32_t)),
                                   given->smoothing, all);
    }
    for (size_t i = 0; done && i < cloth->particles; i++) {
        const size_t root = root_of(panels, panels->firsts[cloth - scene->cloths] + (uint32_t)i);
        memcpy(skin.bones + INFLUENCES * i, all.bones + INFLUENCES * root,
               INFLUENCES * sizeof *all.bones);
        memcpy(skin.weights + INFLUENCES * i, all.weights + INFLUENCES * root,
               INFLUENCES * sizeof *all.weights);
    }
    free(all.bones);
    free(all.weights);
    return done;
}

tricot_status tc_scene_weigh_panel(const tricot_scene *scene, const SceneCloth *cloth,
                                   tricot_world *world, Influences skin, tricot_error *error) {
    Panels panels = {.firsts = calloc(scene->cloth_count, sizeof *panels.firsts)};
    if (!panels.firsts) {
        return tc_error_no_memory(error);
    }
    tricot_status status = gather(scene, cloth->skin.character, world, &panels, error);
    if (status == TRICOT_OK && !weigh(scene, cloth, &panels, skin)) {
        status = tc_error_no_memory(error);
    }
    free(panels.positions.data);
    free(panels.triangles.data);
    free(panels.pins.data);
    free(panels.firsts);
    free(panels.roots);
    return status;
}
