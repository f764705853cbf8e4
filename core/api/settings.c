/* A world's settings and air. */
#include "core/api/arguments.h"
#include "core/assembly/assembly.h"

static bool check_settings(Host *host, const tricot_settings *settings) {
    return tc_within(host, "steps_per_second", settings->steps_per_second, 1, 1e5) &&
           tc_bounded(host, "gravity", settings->gravity, 3) &&
           tc_bounded(host, "acceleration", settings->acceleration, 3) &&
           tc_within(host, "damping", settings->damping, 0, LARGEST) &&
           tc_within(host, "rest_speed", settings->rest_speed, 0, LARGEST) &&
           tc_within(host, "sticking_speed", settings->sticking_speed, 0, LARGEST) &&
           tc_within(host, "substeps", settings->substeps, 1, 4096) &&
           tc_within(host, "iterations", settings->iterations, 1, 256) &&
           tc_within(host, "relaxation", settings->relaxation, 0, TRICOT_RELAXATION_JACOBI) &&
           tc_within(host, "max_steps_per_update", settings->max_steps_per_update, 1, INFINITY) &&
           tc_within(host, "max_neighbours", settings->max_neighbours, 1, 256) &&
           tc_within(host, "coarse_levels", settings->coarse_levels, 0, 1);
}

static bool same_program(const tricot_settings *a, const tricot_settings *b) {
    return a->steps_per_second == b->steps_per_second && a->substeps == b->substeps &&
           a->iterations == b->iterations && a->contact_iterations == b->contact_iterations &&
           a->bending_iterations == b->bending_iterations && a->relaxation == b->relaxation &&
           a->max_neighbours == b->max_neighbours && a->coarse_levels == b->coarse_levels &&
           (a->rest_speed > 0) == (b->rest_speed > 0);
}

static bool same_forces(const tricot_settings *a, const tricot_settings *b) {
    return same_vector(vector_from(a->gravity), vector_from(b->gravity)) &&
           same_vector(vector_from(a->acceleration), vector_from(b->acceleration)) &&
           a->rest_speed == b->rest_speed;
}

/* Displacements stand for velocities, so they follow the substep's length. */
static tricot_status adapt_states(tricot_world *world, const tricot_settings *next) {
    const double ratio = substep_length(next) / substep_length(&world->settings);
    if (ratio == 1 && (next->rest_speed > 0) == (world->settings.rest_speed > 0)) {
        return TRICOT_OK;
    }
    const tricot_status status = tc_park_all(world);
    for (uint32_t i = 0; status == TRICOT_OK && i < world->cloth_count; i++) {
        tc_state_rescale(&world->cloths[i]->parked, world->cloths[i]->particles, ratio);
    }
    return status;
}

tricot_status tricot_world_set_settings(tricot_world *world, const tricot_settings *settings) {
    tricot_status status = tc_enter_edit(world);
    if (status != TRICOT_OK) {
        return status;
    }
    tricot_settings next;
    tricot_settings_default(&next, sizeof next);
    if (!tc_take(&world->host, "tricot_settings", settings, &next, sizeof next) ||
        !check_settings(&world->host, &next)) {
        return TRICOT_ERROR_ARGUMENT;
    }
    status = adapt_states(world, &next);
    if (status != TRICOT_OK) {
        return status;
    }
    const bool reprogrammed = !same_program(&next, &world->settings);
    if (reprogrammed || !same_forces(&next, &world->settings)) {
        tc_stir_all(world);
    }
    world->stale |= reprogrammed ? STALE_MODEL : 0;
    world->settings = next;
    return TRICOT_OK;
}

tricot_status tricot_world_get_settings(tricot_world *world, tricot_settings *settings,
                                        size_t size) {
    return world ? tc_give(&world->host, settings, size, &world->settings, sizeof *settings)
                 : TRICOT_ERROR_ARGUMENT;
}

tricot_status tricot_world_set_air(tricot_world *world, const tricot_air *air) {
    const tricot_status status = tc_enter_edit(world);
    if (status != TRICOT_OK) {
        return status;
    }
    Host *host = &world->host;
    tricot_air next;
    tricot_air_default(&next, sizeof next);
    if (!(tc_take(host, "tricot_air", air, &next, sizeof next) &&
          tc_within(host, "air.density", next.density, 0, 1e6) &&
          tc_within(host, "the speed of air.wind", norm(vector_from(next.wind)), 0, 1e6) &&
          tc_within(host, "air.gust", next.gust, 0, 100) &&
          tc_within(host, "air.gust_size", next.gust_size, 1e-6, LARGEST) &&
          tc_within(host, "air.gust_period", next.gust_period, 1e-6, LARGEST))) {
        return TRICOT_ERROR_ARGUMENT;
    }
    const tricot_air *last = &world->air;
    if (next.density != last->density || next.gust != last->gust ||
        !same_vector(vector_from(next.wind), vector_from(last->wind))) {
        tc_stir_all(world);
    }
    world->stale |= (next.density > 0) != (last->density > 0) ? STALE_MODEL : 0;
    world->air = next;
    return TRICOT_OK;
}

tricot_status tricot_world_get_air(tricot_world *world, tricot_air *air, size_t size) {
    return world ? tc_give(&world->host, air, size, &world->air, sizeof *air)
                 : TRICOT_ERROR_ARGUMENT;
}
