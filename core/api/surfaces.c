/* What is set for a pair of surfaces: friction and contact stiffness. */
#include "core/api/arguments.h"
#include "core/world.h"

typedef enum {
    PAIR_FRICTION,
    PAIR_STIFFNESS
} Property;

/* NULL clears the pair. */
static tricot_status put_pair(tricot_world *world, Property property, uint32_t a, uint32_t b,
                              const double *value) {
    const tricot_status status = tc_enter_edit(world);
    if (status != TRICOT_OK) {
        return status;
    }
    const bool friction = property == PAIR_FRICTION;
    if (!tc_within(&world->host, "surface_a", a, 0, SURFACES - 1) ||
        !tc_within(&world->host, "surface_b", b, 0, SURFACES - 1) ||
        (value && !tc_within(&world->host, friction ? "friction" : "stiffness", *value, 0,
                             friction ? LARGEST : TRICOT_RIGID))) {
        return TRICOT_ERROR_ARGUMENT;
    }
    double *table = friction ? world->frictions : world->contact_stiffnesses;
    table[a * SURFACES + b] = table[b * SURFACES + a] = value ? *value : -1;
    world->stale |= STALE_MODEL;
    tc_stir_all(world);
    return TRICOT_OK;
}

tricot_status tricot_world_set_friction(tricot_world *world, uint32_t surface_a, uint32_t surface_b,
                                        double friction) {
    return put_pair(world, PAIR_FRICTION, surface_a, surface_b, &friction);
}

tricot_status tricot_world_clear_friction(tricot_world *world, uint32_t surface_a,
                                          uint32_t surface_b) {
    return put_pair(world, PAIR_FRICTION, surface_a, surface_b, NULL);
}

tricot_status tricot_world_set_contact_stiffness(tricot_world *world, uint32_t surface_a,
                                                 uint32_t surface_b, double stiffness) {
    return put_pair(world, PAIR_STIFFNESS, surface_a, surface_b, &stiffness);
}

tricot_status tricot_world_clear_contact_stiffness(tricot_world *world, uint32_t surface_a,
                                                   uint32_t surface_b) {
    return put_pair(world, PAIR_STIFFNESS, surface_a, surface_b, NULL);
}
