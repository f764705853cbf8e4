/* The world of one experiment. Once a call fails or the time limit is passed, the rest do nothing
 * and measure NaN, so that an experiment reads as a straight list of actions. */
#ifndef TRICOT_EXPERIMENTS_RIG_H
#define TRICOT_EXPERIMENTS_RIG_H

#include "validation/experiments/lattice.h"
#include "validation/experiments/recipe.h"

#include <stdbool.h>
#include <tricot/implicit.h>

/* A world with one grid in it. */
typedef struct Setup {
    tricot_settings settings;
    tricot_air air;
    tricot_grid grid;
    tricot_material material;
    tricot_cloth_options options;
    double world_origin[3];
} Setup;

/* A level square sheet, 1 m across, of the default material in a vacuum. */
Setup tc_square_setup(uint32_t cells);

/* That sheet solved as the recipe says, without tethers. */
Setup tc_recipe_setup(const Recipe *recipe);

/* Likewise, with a membrane and hinges in place of links. */
Setup tc_shell_setup(const Recipe *recipe);

/* Likewise an isotropic plate of this bending stiffness and thickness, and of 0.2 kg/m^2. */
Setup tc_plate_setup(const Recipe *recipe, double stiffness, double thickness,
                     double poisson_ratio);

typedef struct Rig {
    const Laboratory *laboratory;
    Pattern pattern; /* of its lattices */
    tricot_error *error;
    tricot_status status;
    double planned_steps; /* what the whole experiment costs, in steps like these */
    uint32_t steps_taken;
    double estimated_seconds;
    bool skipped;
    uint32_t substeps; /* the most that a step has taken */
    bool unconverged;  /* whether any of its worlds has said so */
    tricot_world *world;
    tricot_implicit *reference; /* which solves it, under that method */
    tricot_cloth cloth;
    uint32_t particles;
    Vector *rest;   /* where each particle was built */
    Vector *values; /* the field that was last read */
    double *masses;
} Rig;

bool tc_rig_is_working(const Rig *rig);

/* Each replaces the rig's world. A lattice takes the place of the setup's grid and pins. */
void tc_rig_build(Rig *rig, const Setup *setup);
void tc_rig_build_lattice(Rig *rig, const Setup *setup, const Lattice *lattice);
void tc_rig_build_mesh(Rig *rig, const Setup *setup, const LatticeMesh *mesh);

void tc_rig_add_collider(Rig *rig, const tricot_collider_options *collider);
/* These are for its first collider. The real-time solver must be told to measure beforehand. */
void tc_rig_move_collider(Rig *rig, Vector position);
void tc_rig_measure_forces(Rig *rig);
Vector tc_rig_collider_force(Rig *rig);

/* Ties a particle to a point by a spring, in place of any that it had. */
void tc_rig_tie(Rig *rig, uint32_t particle, Vector point, double stiffness);
/* Pulls a particle with a force that hardly changes as it moves by `reach`. */
void tc_rig_pull(Rig *rig, uint32_t particle, Vector force, double reach);

/* Hands the cloth the rig's `masses`, after a change to them. */
void tc_rig_write_masses(Rig *rig);

/* Gives each particle the position or velocity that `rule` makes of where it was built. */
void tc_rig_write(Rig *rig, tricot_field field, Vector (*rule)(Vector built, double parameter),
                  double parameter);

void tc_rig_step(Rig *rig, uint32_t steps);
/* The reference finds the equilibrium. The real-time solver takes the steps, under damping. */
void tc_rig_settle(Rig *rig, uint32_t steps);

/* The mass-weighted mean position or velocity of a run of particles, and of all of them. */
Vector tc_rig_mean_of(Rig *rig, tricot_field field, uint32_t first, uint32_t count);
Vector tc_rig_mean(Rig *rig, tricot_field field);

/* The position of the particle that was built nearest to a point. */
Vector tc_rig_follow(Rig *rig, Vector built);

/* How much of a shape there is in the positions or velocities, by a mass-weighted least-squares
 * fit. The shape is a function of where each particle was built. */
double tc_rig_amplitude(Rig *rig, tricot_field field, Vector (*shape)(Vector built, double scale));

/* Reads the positions or velocities into `values`. False if the rig is not working. */
bool tc_rig_read(Rig *rig, tricot_field field);

/* Notes the world's verdict on its own convergence, and frees it. */
void tc_rig_close(Rig *rig);

#endif
