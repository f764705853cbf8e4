/* Builds, steps and measures the world of one experiment. */
#include "validation/experiments/rig.h"

#include "support/error.h"

#include <stdlib.h>
#include <string.h>

enum {
    TIMED_STEPS = 2,
    PULL_DISTANCE = 10000 /* reaches */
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

Setup tc_shell_setup(const Recipe *recipe) {
    Setup setup = tc_recipe_setup(recipe);
    setup.material.in_plane = TRICOT_IN_PLANE_MEMBRANE;
    setup.material.bending_model = TRICOT_BENDING_HINGES;
    return setup;
}

Setup tc_plate_setup(const Recipe *recipe, double stiffness, double thickness,
                     double poisson_ratio) {
    Setup setup = tc_shell_setup(recipe);
    setup.material.bending = stiffness;
    setup.material.poisson_ratio = poisson_ratio;
    setup.material.stretch = 12 * stiffness / (thickness * thickness);
    setup.material.shear = setup.material.stretch * (1 - poisson_ratio) / 2;
    return setup;
}

bool tc_rig_is_working(const Rig *rig) {
    return rig->status == TRICOT_OK && !rig->skipped;
}

static bool succeeds(Rig *rig, tricot_status status) {
    rig->status = tc_error_relay(rig->error, rig->world, status);
    return rig->status == TRICOT_OK;
}

static bool open_world(Rig *rig, const Setup *setup, uint32_t particles) {
    tc_rig_close(rig);
    if (!tc_rig_is_working(rig)) {
        return false;
    }
    tricot_world_options options = rig->laboratory->world;
    options.log = NULL; /* a finding has the verdict on convergence, and the rest is deliberate */
    memcpy(options.origin, setup->world_origin, sizeof options.origin);
    rig->particles = particles;
    rig->rest = calloc(particles, sizeof *rig->rest);
    rig->values = calloc(particles, sizeof *rig->values);
    rig->masses = calloc(particles, sizeof *rig->masses);
    rig->status = rig->rest && rig->values && rig->masses
                      ? tricot_world_create(&options, &rig->world, rig->error)
                      : tc_error_no_memory(rig->error);
    if (tc_rig_is_working(rig) && rig->laboratory->method == TRICOT_METHOD_IMPLICIT) {
        rig->status = tricot_implicit_create(rig->world, NULL, &rig->reference, rig->error);
    }
    return tc_rig_is_working(rig) &&
           succeeds(rig, tricot_world_set_settings(rig->world, &setup->settings)) &&
           succeeds(rig, tricot_world_set_air(rig->world, &setup->air));
}

static void survey_cloth(Rig *rig) {
    if (tc_rig_read(rig, TRICOT_FIELD_POSITIONS)) {
        memcpy(rig->rest, rig->values, rig->particles * sizeof *rig->rest);
        succeeds(rig, tricot_cloth_read_f64(rig->world, rig->cloth, TRICOT_FIELD_MASSES,
                                            rig->masses, rig->particles));
    }
}

void tc_rig_build(Rig *rig, const Setup *setup) {
    if (open_world(rig, setup, setup->grid.columns * setup->grid.rows) &&
        succeeds(rig, tricot_world_add_grid(rig->world, &setup->grid, &setup->material,
                                            &setup->options, &rig->cloth))) {
        survey_cloth(rig);
    }
}

static tricot_status add_mesh(Rig *rig, const Setup *setup, const LatticeMesh *made) {
    tricot_mesh mesh;
    tricot_mesh_default(&mesh, sizeof mesh);
    mesh.positions_f64 = (const double *)made->points;
    mesh.vertex_count = made->point_count;
    mesh.triangles = made->triangles;
    mesh.triangle_count = made->triangle_count;
    mesh.uvs = made->uvs;
    tricot_cloth_options options = setup->options;
    options.pins = made->pins;
    options.pin_count = made->pin_count;
    return tricot_world_add_mesh(rig->world, &mesh, &setup->material, &options, &rig->cloth);
}

void tc_rig_build_mesh(Rig *rig, const Setup *setup, const LatticeMesh *mesh) {
    if (open_world(rig, setup, mesh->point_count) && succeeds(rig, add_mesh(rig, setup, mesh))) {
        survey_cloth(rig);
    }
}

void tc_rig_build_lattice(Rig *rig, const Setup *setup, const Lattice *lattice) {
    LatticeMesh mesh;
    if (tc_lattice_mesh(lattice, rig->pattern, &mesh)) {
        tc_rig_build_mesh(rig, setup, &mesh);
    } else {
        rig->status = tc_error_no_memory(rig->error);
    }
    tc_lattice_mesh_free(&mesh);
}

void tc_rig_add_collider(Rig *rig, const tricot_collider_options *collider) {
    if (tc_rig_is_working(rig)) {
        succeeds(rig, tricot_world_add_collider(rig->world, collider, NULL));
    }
}

void tc_rig_move_collider(Rig *rig, Vector position) {
    if (tc_rig_is_working(rig)) {
        succeeds(rig, tricot_collider_move(rig->world, tricot_world_collider_at(rig->world, 0),
                                           (double[]){position.x, position.y, position.z}, NULL));
    }
}

void tc_rig_measure_forces(Rig *rig) {
    if (tc_rig_is_working(rig) && !rig->reference) {
        succeeds(rig, tricot_world_measure_forces(rig->world, TRICOT_FORCES_TOTALS));
    }
}

Vector tc_rig_collider_force(Rig *rig) {
    tricot_collider_force felt = {.force = {NAN, NAN, NAN}};
    const tricot_collider collider = tricot_world_collider_at(rig->world, 0);
    if (tc_rig_is_working(rig) && rig->reference) {
        rig->status = tricot_implicit_get_collider_force(rig->reference, collider, &felt,
                                                         sizeof felt, rig->error);
    } else if (tc_rig_is_working(rig)) {
        succeeds(rig, tricot_collider_get_force(rig->world, collider, &felt, sizeof felt));
    }
    return (Vector){felt.force[0], felt.force[1], felt.force[2]};
}

void tc_rig_tie(Rig *rig, uint32_t particle, Vector point, double stiffness) {
    if (tc_rig_is_working(rig) &&
        succeeds(rig, tricot_cloth_pin(rig->world, rig->cloth, &particle, 1, stiffness))) {
        succeeds(rig, tricot_cloth_move_pins(rig->world, rig->cloth, &particle,
                                             (double[]){point.x, point.y, point.z}, 1));
    }
}

/* A weak spring to a point that is far away. */
void tc_rig_pull(Rig *rig, uint32_t particle, Vector force, double reach) {
    const double stiffness = hypot(hypot(force.x, force.y), force.z) / (PULL_DISTANCE * reach);
    if (tc_rig_is_working(rig)) {
        const Vector at = rig->rest[particle];
        tc_rig_tie(rig, particle,
                   (Vector){at.x + force.x / stiffness, at.y + force.y / stiffness,
                            at.z + force.z / stiffness},
                   stiffness);
    }
}

void tc_rig_write_masses(Rig *rig) {
    if (tc_rig_is_working(rig)) {
        succeeds(rig, tricot_cloth_write_f64(rig->world, rig->cloth, TRICOT_FIELD_MASSES,
                                             rig->masses, rig->particles));
    }
}

bool tc_rig_read(Rig *rig, tricot_field field) {
    return tc_rig_is_working(rig) &&
           succeeds(rig, tricot_cloth_read_f64(rig->world, rig->cloth, field, (double *)rig->values,
                                               3 * (size_t)rig->particles));
}

void tc_rig_write(Rig *rig, tricot_field field, Vector (*rule)(Vector built, double parameter),
                  double parameter) {
    if (!tc_rig_is_working(rig)) {
        return;
    }
    for (uint32_t i = 0; i < rig->particles; i++) {
        rig->values[i] = rule(rig->rest[i], parameter);
    }
    succeeds(rig, tricot_cloth_write_f64(rig->world, rig->cloth, field, (double *)rig->values,
                                         3 * (size_t)rig->particles));
}

/* It waits, so that a slow device never holds a long queue. */
static void take_step(Rig *rig) {
    if (rig->reference) {
        rig->status = tricot_implicit_step(rig->reference, rig->error);
    } else if (succeeds(rig, tricot_world_step(rig->world, 1))) {
        succeeds(rig, tricot_world_wait(rig->world));
    }
}

static void take_timed_step(Rig *rig) {
    const Laboratory *laboratory = rig->laboratory;
    const double start = laboratory->clock();
    take_step(rig);
    rig->estimated_seconds += (laboratory->clock() - start) / TIMED_STEPS * rig->planned_steps;
    rig->skipped =
        rig->steps_taken == TIMED_STEPS && rig->estimated_seconds > laboratory->time_limit;
}

/* The first step is not timed, since a device may compile its kernels in it. */
void tc_rig_step(Rig *rig, uint32_t steps) {
    for (uint32_t i = 0; i < steps && tc_rig_is_working(rig); i++, rig->steps_taken++) {
        const bool limited = rig->laboratory->time_limit > 0;
        if (limited && rig->steps_taken > 0 && rig->steps_taken <= TIMED_STEPS) {
            take_timed_step(rig);
        } else {
            take_step(rig);
        }
    }
}

void tc_rig_settle(Rig *rig, uint32_t steps) {
    if (rig->reference && tc_rig_is_working(rig)) {
        rig->status = tricot_implicit_settle(rig->reference, rig->error);
    } else {
        tc_rig_step(rig, steps);
    }
}

Vector tc_rig_mean_of(Rig *rig, tricot_field field, uint32_t first, uint32_t count) {
    if (!tc_rig_read(rig, field)) {
        return (Vector){NAN, NAN, NAN};
    }
    Vector sum = {0, 0, 0};
    double total = 0;
    for (size_t i = first; i < (size_t)first + count; i++) {
        const double mass = rig->masses[i];
        sum.x += mass * rig->values[i].x;
        sum.y += mass * rig->values[i].y;
        sum.z += mass * rig->values[i].z;
        total += mass;
    }
    return (Vector){sum.x / total, sum.y / total, sum.z / total};
}

Vector tc_rig_mean(Rig *rig, tricot_field field) {
    return tc_rig_mean_of(rig, field, 0, rig->particles);
}

Vector tc_rig_follow(Rig *rig, Vector built) {
    uint32_t nearest = 0;
    double least = INFINITY;
    for (uint32_t i = 0; tc_rig_is_working(rig) && i < rig->particles; i++) {
        const Vector at = rig->rest[i];
        const double distance = hypot(hypot(at.x - built.x, at.y - built.y), at.z - built.z);
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return tc_rig_mean_of(rig, TRICOT_FIELD_POSITIONS, nearest, 1);
}

static double dot(Vector a, Vector b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

double tc_rig_amplitude(Rig *rig, tricot_field field, Vector (*shape)(Vector built, double scale)) {
    if (!tc_rig_read(rig, field)) {
        return NAN;
    }
    double overlap = 0;
    double norm = 0;
    for (uint32_t i = 0; i < rig->particles; i++) {
        const Vector unit = shape(rig->rest[i], 1);
        overlap += rig->masses[i] * dot(unit, rig->values[i]);
        norm += rig->masses[i] * dot(unit, unit);
    }
    return overlap / norm;
}

static void note_verdict(Rig *rig) {
    tricot_progress progress;
    tricot_convergence convergence;
    if (succeeds(rig, tricot_world_get_progress(rig->world, &progress, sizeof progress)) &&
        succeeds(rig, tricot_world_get_convergence(rig->world, &convergence, sizeof convergence))) {
        rig->substeps = (uint32_t)fmax(rig->substeps, (double)progress.substeps);
        rig->unconverged |= !convergence.converged;
    }
}

void tc_rig_close(Rig *rig) {
    if (rig->world && tc_rig_is_working(rig)) {
        note_verdict(rig);
    }
    tricot_implicit_destroy(rig->reference);
    tricot_world_destroy(rig->world);
    free(rig->rest);
    free(rig->values);
    free(rig->masses);
    rig->reference = NULL;
    rig->world = NULL;
    rig->rest = rig->values = NULL;
    rig->masses = NULL;
}
