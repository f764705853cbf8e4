/* The converged reference: Newton's method in float64, on the model of an ordinary world. It lives
 * in tricot-implicit, so that a game need not link it, and loads CHOLMOD when it is created.
 * docs/reference.md has its promises and its method.
 *
 * It keeps its own float64 state, and gives the world a copy after each call, so every way of
 * reading a world still works. Edit the world freely between calls. A call that fails leaves the
 * world as it was, but the solver forgets the history of BDF2 and of friction. */
#ifndef TRICOT_IMPLICIT_H
#define TRICOT_IMPLICIT_H

#include "tricot.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Steps of BDF2 in each step of a world whose substeps are automatic. */
#define TRICOT_IMPLICIT_SUBSTEPS 4

typedef struct tricot_implicit tricot_implicit;

/* Of the latest call, or of the one in progress. */
typedef struct tricot_implicit_report {
    size_t size;
    double residual;  /* the force that is out of balance, over the load; the worst solve's */
    double violation; /* the strain that is left in a rigid term; likewise */
    double worst_position[3]; /* m, of the particle that is furthest from balance */
    uint64_t iterations;      /* of Newton's method */
    uint64_t factorisations;  /* which is where the time goes */
    uint64_t unknowns;
    uint64_t factor_bytes;
    uint64_t contacts;        /* pairs that press on each other at the end */
    tricot_cloth worst_cloth; /* of that particle */
    uint32_t worst_particle;
    uint32_t substeps;  /* in a step; 0 after settling */
    uint32_t converged; /* 1 if the call kept every promise */
} tricot_implicit_report;

/* Called after each iteration. Return anything but 0 to end the call with
 * TRICOT_ERROR_INTERRUPTED. It must not use the world. */
typedef uint32_t (*tricot_implicit_function)(void *user, const tricot_implicit_report *report);

/* The tolerance and the substeps are among the world's settings. */
typedef struct tricot_implicit_options {
    size_t size;
    uint64_t max_iterations;           /* in one substep, or in settling, from 1; default 2000 */
    uint64_t max_bytes;                /* that a model may need; default 0, the machine's memory */
    tricot_implicit_function progress; /* default NULL */
    void *user;                        /* passed to it; default NULL */
} tricot_implicit_options;

TRICOT_API void tricot_implicit_options_default(tricot_implicit_options *options, size_t size);

/* The world must outlive the solver. Give it the backend "cpu-f64", or its copy is rounded. Without
 * CHOLMOD this gives TRICOT_ERROR_UNAVAILABLE. */
TRICOT_API tricot_status tricot_implicit_create(tricot_world *world,
                                                const tricot_implicit_options *options,
                                                tricot_implicit **solver, tricot_error *error);

/* NULL is allowed. */
TRICOT_API void tricot_implicit_destroy(tricot_implicit *solver);

/* Takes one of the world's steps, in which pins and colliders reach their targets.
 *
 * This and the next give TRICOT_ERROR_ARGUMENT for a feature that the reference lacks or a start
 * that is crossed, TRICOT_ERROR_MEMORY for a model that would not fit, and TRICOT_ERROR_UNSOLVED
 * if they cannot meet the tolerance. */
TRICOT_API tricot_status tricot_implicit_step(tricot_implicit *solver, tricot_error *error);

/* Takes pins and colliders to their targets, and leaves the cloth at rest in a stable equilibrium.
 * The clock stands still, so a run can start from there. */
TRICOT_API tricot_status tricot_implicit_settle(tricot_implicit *solver, tricot_error *error);

TRICOT_API tricot_status tricot_implicit_get_report(const tricot_implicit *solver,
                                                    tricot_implicit_report *report, size_t size,
                                                    tricot_error *error);

/* These give the forces of the latest call, which must have succeeded: means over a step, or those
 * of the equilibrium. The first has what each particle does to its pin, in N; 3 a particle. */
TRICOT_API tricot_status tricot_implicit_read_pin_forces(const tricot_implicit *solver,
                                                         tricot_cloth cloth, double *values,
                                                         size_t count, tricot_error *error);
TRICOT_API tricot_status tricot_implicit_get_collider_force(const tricot_implicit *solver,
                                                            tricot_collider collider,
                                                            tricot_collider_force *force,
                                                            size_t size, tricot_error *error);

#ifdef __cplusplus
}
#endif

#endif
