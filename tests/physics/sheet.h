/* A cloth under test, and short ways to build, drive and measure it. Every call is asserted. */
#ifndef TRICOT_TESTS_PHYSICS_SHEET_H
#define TRICOT_TESTS_PHYSICS_SHEET_H

#include "tests/support/support.h"
#include "validation/experiments/experiment.h"
#include "validation/experiments/rig.h"
#include "validation/experiments/theory.h"

/* Within a fraction of the expected value. */
#define assert_near(actual, expected, fraction)                                                    \
    ck_assert_double_eq_tol(actual, expected, fabs((double)(expected)) * (fraction))

typedef struct Sheet {
    tricot_world *world;
    tricot_cloth cloth;
    tricot_cloth_info info;
    double *fields[TRICOT_FIELD_UVS]; /* as last read */
} Sheet;

/* These apply the setup's settings and air to the world. With a mesh, its grid is unused. */
Sheet add_sheet(tricot_world *world, const Setup *setup);
Sheet add_mesh_sheet(tricot_world *world, const Setup *setup, const tricot_mesh *mesh);
void free_sheet(Sheet *sheet);

/* The same in a world of its own on `cpu`. */
Sheet open_sheet(const Setup *setup);
Sheet open_mesh_sheet(const Setup *setup, const tricot_mesh *mesh);
void close_sheet(Sheet *sheet);

tricot_mesh mesh_of(const double *positions, uint32_t vertex_count, const uint32_t *triangles,
                    uint32_t triangle_count);

/* An upright square sheet, 1 m across, with these pins. */
Setup hanging_setup(uint32_t cells, tricot_pin_preset pins);

tricot_collider_options shape_at(tricot_shape shape, double x, double y, double z);
tricot_collider add_collider(Sheet *sheet, const tricot_collider_options *options);
tricot_collider add_floor(Sheet *sheet, double height);

tricot_seam_options seam_of(const Sheet *a, const Sheet *b, const uint32_t *pairs, size_t count);

/* A skin of one bone. `max_distances` may be NULL. */
void give_bone(Sheet *sheet, const float *max_distances);

void step(Sheet *sheet, uint32_t steps);
void move_pin(Sheet *sheet, uint32_t particle, Vector target);

/* An array lasts until that field is read again. Change it in place, then write it back. */
double *read_field(Sheet *sheet, tricot_field field);
void write_field(Sheet *sheet, tricot_field field);
Vector *positions_of(Sheet *sheet);
Vector *velocities_of(Sheet *sheet);
void set_velocity(Sheet *sheet, Vector velocity);

/* These two are weighted by mass. */
Vector centre_of(Sheet *sheet);
Vector drift_of(Sheet *sheet);

/* NaN if any speed is. */
double top_speed(Sheet *sheet);

tricot_strain_check strain_of(Sheet *sheet);
/* The mean of the edges' strains, without those of cloth that has buckled. */
double mean_stretch(Sheet *sheet);
tricot_convergence convergence_of(Sheet *sheet);
tricot_progress progress_of(Sheet *sheet);
tricot_diagnostics diagnostics_of(Sheet *sheet);
tricot_penetration_check penetration_of(Sheet *sheet);
tricot_finite_check finiteness_of(Sheet *sheet);

double distance(Vector a, Vector b);
double length_of(Vector a);

/* Runs an experiment on `cpu`, and asserts that it meets its tolerance. */
void assert_experiment(const ExperimentKind *kind, Recipe recipe, double tolerance);

#endif
