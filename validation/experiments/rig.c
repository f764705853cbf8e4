/* Builds, steps and measures the world of one experiment. */
#include "validation/experiments/rig.h"

#include "support/error.h"

#include <stdlib.h>
#include <string.h>

enum {
    TIMED_STEPS = 2
};

Setup tc_square_setup(uint32_t cells) {
    Setup setup = {.world_origin = {0, 0, 0}};
    tricot_settings_default(&setup.settings, sizeof setup.settings);
    tricot_air_default(&setup.air, sizeof setup.air);
    tricot_grid_default(&setup.grid, sizeof setup.grid);
    tricot_material_default(&setup.material, sizeof setup.material);
    tricot_cloth_options_default(&setup.options, sizeof setup.options);
    setup.air.density = 0;
    setup.grid.columns = setup.grid.rows = cells + 1;
    setup.grid.spacing = 1.0 / cells;
    setup.grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    return setup;
}

Setup tc_recipe_setup(const Recipe *recipe) {
    Setup setup = tc_square_setup(recipe->cells);
    setup.settings.substeps = recipe->substeps;
    setup.settings.relaxation = recipe->relaxation;
    setup.material.in_plane = recipe->in_plane;
    setup.options.tethers = TRICOT_TETHERS_OFF;
    return setup;
}

static bool is_working(const Rig *rig) {
    return rig->status == TRICOT_OK && !rig->skipped;
}

static bool succeeds(Rig *rig, tricot_status status) {
    rig->status = tc_error_relay(rig->error, rig->world, status);
    return rig->status == TRICOT_OK;
}

static double *masses_of(const Rig *rig) {
    return rig->values + 3 * (size_t)rig->particles;
}

void tc_rig_build(Rig *rig, const Setup *setup) {
    tricot_world_options options = rig->laboratory->world;
    memcpy(options.origin, setup->world_origin, sizeof options.origin);
    rig->particles = setup->grid.columns * setup->grid.rows;
    rig->values = calloc(rig->particles, 4 * sizeof *rig->values);
    rig->status = rig->values ? tricot_world_create(&options, &rig->world, rig->error)
                              : tc_error_no_memory(rig->error);
    if (is_working(rig) && succeeds(rig, tricot_world_set_settings(rig->world, &setup->settings)) &&
        succeeds(rig, tricot_world_set_air(rig->world, &setup->air)) &&
        succeeds(rig, tricot_world_add_grid(rig->world, &setup->grid, &setup->material,
                                            &setup->options, &rig->cloth))) {
        succeeds(rig, tricot_cloth_read_f64(rig->world, rig->cloth, TRICOT_FIELD_MASSES,
                                            masses_of(rig), rig->particles));
    }
}

void tc_rig_add_collider(Rig *rig, const tricot_collider_options *collider) {
    if (is_working(rig)) {
        succeeds(rig, tricot_world_add_collider(rig->world, collider, NULL));
    }
}

static bool read_vectors(Rig *rig, tricot_field field) {
    return is_working(rig) &&
           succeeds(rig, tricot_cloth_read_f64(rig->world, rig->cloth, field, rig->values,
                                               3 * (size_t)rig->particles));
}

void tc_rig_write(Rig *rig, tricot_field field, Vector (*rule)(Vector position, double parameter),
                  double parameter) {
    if (!read_vectors(rig, TRICOT_FIELD_POSITIONS)) {
        return;
    }
    for (double *value = rig->values; value < masses_of(rig); value += 3) {
        const Vector made = rule((Vector){value[0], value[1], value[2]}, parameter);
        value[0] = made.x;
        value[1] = made.y;
        value[2] = made.z;
    }
    succeeds(rig, tricot_cloth_write_f64(rig->world, rig->cloth, field, rig->values,
                                         3 * (size_t)rig->particles));
}

/* It waits after each step, so that a slow device never holds a long queue. */
static void take_steps(Rig *rig, uint32_t steps) {
    for (uint32_t i = 0; i < steps && is_working(rig); i++) {
        if (succeeds(rig, tricot_world_step(rig->world, 1))) {
            succeeds(rig, tricot_world_wait(rig->world));
        }
    }
}

/* The first step is not timed, since a device may compile its kernels in it. */
static void estimate_duration(Rig *rig) {
    const Laboratory *laboratory = rig->laboratory;
    take_steps(rig, 1);
    const double start = laboratory->clock();
    take_steps(rig, TIMED_STEPS);
    rig->estimated_seconds = (laboratory->clock() - start) / TIMED_STEPS * rig->planned_steps;
    rig->skipped = rig->estimated_seconds > laboratory->time_limit;
}

void tc_rig_step(Rig *rig, uint32_t steps) {
    if (rig->laboratory->time_limit > 0 && rig->estimated_seconds == 0 && steps > TIMED_STEPS) {
        estimate_duration(rig);
        steps -= TIMED_STEPS + 1;
    }
    take_steps(rig, steps);
}

Vector tc_rig_mean_of(Rig *rig, tricot_field field, uint32_t first, uint32_t count) {
    if (!read_vectors(rig, field)) {
        return (Vector){NAN, NAN, NAN};
    }
    Vector sum = {0, 0, 0};
    double total = 0;
    for (size_t i = first; i < (size_t)first + count; i++) {
        const double mass = masses_of(rig)[i];
        sum.x += mass * rig->values[3 * i];
        sum.y += mass * rig->values[3 * i + 1];
        sum.z += mass * rig->values[3 * i + 2];
        total += mass;
    }
    return (Vector){sum.x / total, sum.y / total, sum.z / total};
}

Vector tc_rig_mean(Rig *rig, tricot_field field) {
    return tc_rig_mean_of(rig, field, 0, rig->particles);
}

void tc_rig_free(Rig *rig) {
    tricot_world_destroy(rig->world);
    free(rig->values);
}
