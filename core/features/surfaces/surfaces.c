/* What is set for a pair of surfaces: friction and contact stiffness. */
#include "core/features/surfaces/surfaces.h"

#include "core/base/arguments.h"
#include "core/generated/edits.h"

typedef enum {
    PAIR_FRICTION,
    PAIR_STIFFNESS
} Property;

/* NULL clears the pair. */
static tricot_status put_pair(tricot_world *world, Property property, uint32_t a, uint32_t b,
                              const double *value) {
    TRY(tc_enter_edit(world));
    const bool friction = property == PAIR_FRICTION;
    if (!tc_within(&world->host, "surface_a", a, 0, SURFACES - 1) ||
        !tc_within(&world->host, "surface_b", b, 0, SURFACES - 1) ||
        (value && !tc_within(&world->host, friction ? "friction" : "stiffness", *value, 0,
                             friction ? LARGEST : TRICOT_RIGID))) {
        return TRICOT_ERROR_ARGUMENT;
    }
    Surfaces *surfaces = world->parts[FEATURE_surfaces];
    double *table = friction ? surfaces->frictions : surfaces->stiffnesses;
    table[a * SURFACES + b] = table[b * SURFACES + a] = value ? *value : -1;
    tc_refill_world(world, FEATURE_BIT(FEATURE_surfaces));
    world->all_woken = true;
    return TRICOT_OK;
}

tricot_status tc_world_set_friction(tricot_world *world, uint32_t surface_a, uint32_t surface_b,
                                    double friction) {
    return put_pair(world, PAIR_FRICTION, surface_a, surface_b, &friction);
}

tricot_status tc_world_clear_friction(tricot_world *world, uint32_t surface_a, uint32_t surface_b) {
    return put_pair(world, PAIR_FRICTION, surface_a, surface_b, NULL);
}

tricot_status tc_world_set_contact_stiffness(tricot_world *world, uint32_t surface_a,
                                             uint32_t surface_b, double stiffness) {
    return put_pair(world, PAIR_STIFFNESS, surface_a, surface_b, &stiffness);
}

tricot_status tc_world_clear_contact_stiffness(tricot_world *world, uint32_t surface_a,
                                               uint32_t surface_b) {
    return put_pair(world, PAIR_STIFFNESS, surface_a, surface_b, NULL);
}

static void open_tables(tricot_world *world) {
    Surfaces *surfaces = world->parts[FEATURE_surfaces];
    for (uint32_t pair = 0; pair < SURFACES * SURFACES; pair++) {
        surfaces->frictions[pair] = surfaces->stiffnesses[pair] = -1;
    }
}

static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    (void)world;
    lengths[BUFFER_frictions] = lengths[BUFFER_contact_stiffnesses] = (size_t)SURFACES * SURFACES;
    return TRICOT_OK;
}

static void fill_world(tricot_world *world, Writer *out) {
    const Surfaces *surfaces = world->parts[FEATURE_surfaces];
    for (uint32_t pair = 0; pair < SURFACES * SURFACES; pair++) {
        tc_put(out, BUFFER_frictions, surfaces->frictions[pair]);
        tc_put(out, BUFFER_contact_stiffnesses, fmin(surfaces->stiffnesses[pair], ENDLESS));
    }
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    stream->record[CLOTH_FRICTION] = cloth->material.friction;
    stream->record[CLOTH_SURFACE] = (double)cloth->material.surface;
    stream->record[CLOTH_CATEGORY] = cloth->options.category;
    stream->record[CLOTH_MASK] = cloth->options.mask;
}

const Feature tc_surfaces_feature = {
    .id = FEATURE_surfaces,
    .world_bytes = sizeof(Surfaces),
    .open = open_tables,
    .build_world = build_world,
    .fill_world = fill_world,
    .stream = stream_cloth,
};
