/* Progress, convergence and checks of the state. Part of tricot.h. */
#ifndef TRICOT_PARTS_DIAGNOSTICS_H
#define TRICOT_PARTS_DIAGNOSTICS_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What the host knows without asking the device. */
typedef struct tricot_progress {
    size_t size;
    double time;                   /* s simulated */
    double leftover;               /* s that tricot_world_update holds for its next call */
    double origin[3];              /* m, the world's origin */
    uint64_t steps;                /* since creation or reset */
    uint64_t host_bytes;           /* held through the allocator, the CPU backends' buffers too */
    uint64_t device_bytes;         /* in the backend's buffers, as of the last prepare */
    uint32_t steps_in_last_update; /* taken by the latest tricot_world_update */
    uint32_t saturated;            /* 1 if that call dropped time */
    uint32_t dispatches_per_step;  /* as of the last prepare */
    uint32_t particles;            /* in all cloths */
    uint64_t substeps;             /* the most of any group; if automatic, as of the last prepare */
    uint64_t launches_per_step;    /* what those dispatches came to in the latest step */
    uint64_t barriers_per_step;    /* how often the CPU's threads waited for one another in it */
    double shared_seconds;         /* s of it in which they shared work; the rest was serial */
} tricot_progress;

TRICOT_API tricot_status tricot_world_get_progress(tricot_world *world, tricot_progress *progress,
                                                   size_t size);

/* What the device counts, fetched in one small readback. Those from worst_motion to
 * shortened_motions cover the self-colliding cloths, since creation or reset. */
typedef struct tricot_diagnostics {
    size_t size;
    double resting_fraction;      /* of the particles, after the last step */
    double worst_motion;          /* furthest move in a substep, in collision distances */
    uint64_t fast_particle_steps; /* how often a particle's worst move in a step passed 1 */
    uint64_t dropped_neighbours;  /* past max_neighbours */
    uint64_t peak_cell_occupancy; /* most particles in one bucket of the spatial hash */
    uint64_t shortened_motions;   /* how often a particle was stopped short of a crossing */
    uint64_t torn_triangles;      /* now, in all cloths */
    uint64_t held_triangles;      /* how often one was held still, to keep within contact_budget */
    uint64_t tangled_particles;   /* of triangles that crossed or touched as the last step began */
} tricot_diagnostics;

TRICOT_API tricot_status tricot_world_get_diagnostics(tricot_world *world,
                                                      tricot_diagnostics *diagnostics, size_t size);

/* How far the solver is from the material's own answer, in the cloth where it is furthest. The
 * device measures this in every step. Each figure is a mean over about a second, and the worst
 * such mean since a reset or a restore, or a change of the cloth's material or the solver's
 * settings. */
typedef struct tricot_convergence {
    size_t size;
    double false_strain;       /* the mean strain that the solver added to the material's */
    double false_bending;      /* the part of the hinges' bending that it added, from 0 to 1 */
    uint32_t converged;        /* 1 if those are within the tolerance, and within 0.1 */
    uint32_t substeps_advised; /* those that would be enough; those in use if it is converged */
} tricot_convergence;

/* Warns too, if the world is not converged. */
TRICOT_API tricot_status tricot_world_get_convergence(tricot_world *world,
                                                      tricot_convergence *convergence, size_t size);

/* The checks below read the state back and measure it on the host, in float64. */

typedef struct tricot_strain_check {
    size_t size;
    double mean; /* of |strain| over every cloth's edges */
    double max;
} tricot_strain_check;

TRICOT_API tricot_status tricot_world_check_strain(tricot_world *world, tricot_strain_check *check,
                                                   size_t size);

/* Pairs of self-colliding particles, weave neighbours apart. */
typedef struct tricot_penetration_check {
    size_t size;
    uint64_t close_pairs;       /* nearer than their collision distance */
    uint64_t overlapping_pairs; /* by more than a quarter of it */
    double worst_overlap;       /* as a fraction of it */
} tricot_penetration_check;

TRICOT_API tricot_status tricot_world_check_penetration(tricot_world *world,
                                                        tricot_penetration_check *check,
                                                        size_t size);

/* Pairs of cloth triangles that cross, whatever their cloths' self-collision. Triangles that only
 * touch do not cross. */
typedef struct tricot_intersection_check {
    size_t size;
    uint64_t intersections; /* the count stops at 1,000,000 */
    tricot_cloth cloths[2]; /* of the first such pair, or 0 */
    uint32_t triangles[2];
} tricot_intersection_check;

TRICOT_API tricot_status tricot_world_check_intersections(tricot_world *world,
                                                          tricot_intersection_check *check,
                                                          size_t size);

typedef struct tricot_crease_check {
    size_t size;
    uint64_t hinges;
    uint64_t creased_hinges; /* whose rest angle has left the built one by over 0.01 */
    double max_crease;       /* the furthest that a rest angle has left the built one */
    double mean_deviation;   /* of |live angle - rest angle| */
    double max_deviation;
} tricot_crease_check;

TRICOT_API tricot_status tricot_world_check_creases(tricot_world *world, tricot_crease_check *check,
                                                    size_t size);

typedef struct tricot_finite_check {
    size_t size;
    uint64_t bad_particles; /* with a position or velocity that is not finite */
    tricot_cloth cloth;     /* of the first such particle, or 0 */
    uint32_t particle;
} tricot_finite_check;

TRICOT_API tricot_status tricot_world_check_finite(tricot_world *world, tricot_finite_check *check,
                                                   size_t size);

#ifdef __cplusplus
}
#endif

#endif
