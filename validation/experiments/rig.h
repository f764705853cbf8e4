/* The world of one experiment. Once a call fails or the time limit is passed, the rest do nothing
 * and measure NaN, so that an experiment reads as a straight list of actions. */
#ifndef TRICOT_EXPERIMENTS_RIG_H
#define TRICOT_EXPERIMENTS_RIG_H

#include "validation/experiments/recipe.h"

#include <stdbool.h>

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

typedef struct Vector {
    double x, y, z;
} Vector;

typedef struct Rig {
    const Laboratory *laboratory;
    tricot_error *error;
    tricot_status status;
    uint32_t planned_steps;
    double estimated_seconds;
    bool skipped;
    tricot_world *world;
    tricot_cloth cloth;
    uint32_t particles;
    double *values; /* room for three a particle, then their masses */
} Rig;

void tc_rig_build(Rig *rig, const Setup *setup);
void tc_rig_add_collider(Rig *rig, const tricot_collider_options *collider);

/* Gives each particle the position or velocity that `rule` makes of its position. */
void tc_rig_write(Rig *rig, tricot_field field, Vector (*rule)(Vector position, double parameter),
                  double parameter);

void tc_rig_step(Rig *rig, uint32_t steps);

/* The mass-weighted mean position or velocity of a run of particles, and of all of them. */
Vector tc_rig_mean_of(Rig *rig, tricot_field field, uint32_t first, uint32_t count);
Vector tc_rig_mean(Rig *rig, tricot_field field);

void tc_rig_free(Rig *rig);

#endif
