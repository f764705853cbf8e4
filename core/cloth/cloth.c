/* A cloth's life, and the values that follow from its description. */
#include "core/cloth/cloth.h"

#include "core/cloth/coarse.h"
#include "core/cloth/constraints.h"
#include "core/cloth/skin.h"

#include <stdlib.h>

tricot_status tc_cloth_allocate_shape(Host *host, Cloth *cloth, uint32_t particles,
                                      uint32_t triangles) {
    cloth->particles = particles;
    cloth->triangle_count = triangles;
    cloth->slot_of = tc_allocate(host, particles, sizeof *cloth->slot_of);
    cloth->vertex_of = tc_allocate(host, particles, sizeof *cloth->vertex_of);
    cloth->rest = tc_allocate(host, particles, sizeof *cloth->rest);
    cloth->areas = tc_allocate(host, particles, sizeof *cloth->areas);
    cloth->triangles = tc_allocate(host, triangles, 3 * sizeof *cloth->triangles);
    return allocated(cloth->slot_of && cloth->vertex_of && cloth->rest && cloth->areas &&
                     cloth->triangles);
}

static void list_pins(Host *host, Cloth *cloth, const bool *pinned) {
    uint32_t count = 0;
    for (uint32_t vertex = 0; vertex < cloth->particles; vertex++) {
        count += pinned[vertex];
    }
    cloth->built_pins = tc_allocate(host, count, sizeof *cloth->built_pins);
    for (uint32_t vertex = 0; cloth->built_pins && vertex < cloth->particles; vertex++) {
        if (pinned[vertex]) {
            cloth->built_pins[cloth->built_pin_count++] = vertex;
        }
    }
    cloth->pins = cloth->built_pins ? tc_cloth_built_pins(host, cloth) : NULL;
    cloth->pin_count = cloth->built_pin_count;
}

/* A vertex without area would have no mass, and act as a pin. */
static void floor_areas(Cloth *cloth) {
    const double least = 0.1 * cloth->area / cloth->particles;
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        cloth->areas[slot] = fmax(cloth->areas[slot], least);
    }
}

tricot_status tc_cloth_finish(Host *host, Cloth *cloth, const bool *pinned) {
    floor_areas(cloth);
    list_pins(host, cloth, pinned);
    const tricot_status status =
        cloth->pins ? tc_build_constraints(host, cloth, &cloth->material) : TRICOT_ERROR_MEMORY;
    return status == TRICOT_OK ? tc_state_at_start(host, cloth, &cloth->parked) : status;
}

void tc_cloth_free(Host *host, Cloth *cloth) {
    if (!cloth) {
        return;
    }
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        tc_set_free(host, &cloth->sets[kind]);
    }
    tc_free_coarse_levels(host, cloth->coarse);
    tc_free_skin(host, cloth->skin);
    buckets_close(host, &cloth->fans);
    tc_state_free(host, &cloth->parked);
    void *const arrays[] = {
        cloth->slot_of,     cloth->vertex_of, cloth->rest,       cloth->start,   cloth->triangles,
        cloth->ignored,     cloth->uvs,       cloth->areas,      cloth->masses,  cloth->thicknesses,
        cloth->hinge_order, cloth->pins,      cloth->built_pins, cloth->tethers, cloth};
    for (size_t i = 0; i < sizeof arrays / sizeof arrays[0]; i++) {
        tc_free(host, arrays[i]);
    }
}

Pin *tc_cloth_built_pins(Host *host, const Cloth *cloth) {
    Pin *pins = tc_allocate(host, cloth->built_pin_count, sizeof *pins);
    for (uint32_t i = 0; pins && i < cloth->built_pin_count; i++) {
        const uint32_t vertex = cloth->built_pins[i];
        const Vector place = cloth_start(cloth, cloth->slot_of[vertex]);
        pins[i] = (Pin){vertex, true, TRICOT_RIGID, place, place};
    }
    return pins;
}

static int compare_to_pin(const void *key, const void *pin) {
    const uint32_t wanted = *(const uint32_t *)key;
    const uint32_t vertex = ((const Pin *)pin)->vertex;
    return (wanted > vertex) - (wanted < vertex);
}

Pin *tc_cloth_pin(const Cloth *cloth, uint32_t vertex) {
    return bsearch(&vertex, cloth->pins, cloth->pin_count, sizeof(Pin), compare_to_pin);
}

double tc_cloth_mass(const Cloth *cloth, uint32_t slot) {
    return cloth->masses ? cloth->masses[slot] : cloth->areas[slot] * cloth->material.density;
}

double tc_cloth_thickness(const Cloth *cloth, uint32_t slot) {
    return cloth->thicknesses ? cloth->thicknesses[slot] : cloth->material.thickness;
}

bool tc_cloth_is_tethered(const Cloth *cloth) {
    return cloth->options.tethers == TRICOT_TETHERS_AUTOMATIC
               ? cloth->material.stretch == TRICOT_RIGID
               : cloth->options.tethers == TRICOT_TETHERS_ON;
}

double tc_cloth_collision_distance(const Cloth *cloth) {
    return cloth->options.self_collision != TRICOT_SELF_COLLISION_PARTICLES
               ? 0
               : cloth->options.collision_fraction * cloth->spacing;
}

double tc_cloth_weave_distance(const Cloth *cloth) {
    return 1.5 * cloth->spacing;
}

double tc_cloth_layer_distance(const Cloth *cloth) {
    return cloth->columns > 0 ? tc_cloth_weave_distance(cloth)
                              : 1.05 * tc_cloth_collision_distance(cloth);
}

double tc_cloth_built_angle(const Cloth *cloth, uint32_t hinge) {
    if (cloth->options.flat_rest_angles || cloth->columns > 0) {
        return 0;
    }
    const uint32_t *at = cloth->sets[KIND_HINGES].items[hinge].at;
    const Vector *rest = cloth->rest;
    return tc_dihedral(rest[at[0]], rest[at[1]], rest[at[2]], rest[at[3]]);
}

tricot_status tc_state_allocate(Host *host, const Cloth *cloth, ClothState *state) {
    *state = (ClothState){.hinges = tc_solved_count(cloth, KIND_HINGES)};
    state->positions = tc_allocate(host, cloth->particles, sizeof *state->positions);
    state->displacements = tc_allocate(host, cloth->particles, sizeof *state->displacements);
    state->calm_steps = tc_allocate(host, cloth->particles, sizeof *state->calm_steps);
    state->rest_angles = tc_allocate(host, state->hinges, sizeof *state->rest_angles);
    state->torn = tc_allocate(host, cloth->triangle_count, sizeof *state->torn);
    if (!state->torn || !state->positions || !state->displacements || !state->calm_steps ||
        !state->rest_angles) {
        tc_state_free(host, state);
        return TRICOT_ERROR_MEMORY;
    }
    return TRICOT_OK;
}

tricot_status tc_state_at_start(Host *host, const Cloth *cloth, ClothState *state) {
    const tricot_status status = tc_state_allocate(host, cloth, state);
    if (status != TRICOT_OK) {
        return status;
    }
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        state->positions[slot] = cloth_start(cloth, slot);
    }
    for (uint32_t hinge = 0; hinge < state->hinges; hinge++) {
        state->rest_angles[hinge] = tc_cloth_built_angle(cloth, hinge);
    }
    return TRICOT_OK;
}

void tc_state_rescale(ClothState *state, uint32_t particles, double ratio) {
    for (uint32_t slot = 0; slot < particles; slot++) {
        state->displacements[slot] = scale(state->displacements[slot], ratio);
        state->calm_steps[slot] = 0;
    }
    state->sleep = 0;
}

void tc_state_free(Host *host, ClothState *state) {
    tc_free(host, state->positions);
    tc_free(host, state->displacements);
    tc_free(host, state->calm_steps);
    tc_free(host, state->rest_angles);
    tc_free(host, state->torn);
    *state = (ClothState){0};
}
