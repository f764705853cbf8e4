/* How and where an experiment is run. */
#ifndef TRICOT_VALIDATION_EXPERIMENTS_RECIPE_H
#define TRICOT_VALIDATION_EXPERIMENTS_RECIPE_H

#include <stdbool.h>
#include <tricot/tricot.h>

#define STEP_SECONDS (1.0 / 60)

/* How finely an experiment is run, and for how long. */
typedef struct Recipe {
    double parameter; /* its kind says what this is */
    uint32_t cells;   /* along the sheet */
    uint32_t substeps;
    uint32_t steps;
    tricot_relaxation relaxation;
    tricot_in_plane in_plane;
} Recipe;

/* Where experiments run. */
typedef struct Laboratory {
    tricot_world_options world;
    double time_limit;     /* s that an experiment may be estimated to take; 0 for no limit */
    double (*clock)(void); /* s; needed only with a limit */
    tricot_method method;
    bool takes_lengthy;
} Laboratory;

#endif
