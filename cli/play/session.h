/* The worlds of a live scene: the one that is shown, and perhaps a rival on another backend, which
 * gets the same edits and steps in lockstep. */
#ifndef TRICOT_CLI_PLAY_SESSION_H
#define TRICOT_CLI_PLAY_SESSION_H

#include "cli/stepper.h"
#include "support/error.h"

typedef enum Side {
    SIDE_SHOWN,
    SIDE_RIVAL,
    SIDE_COUNT
} Side;

/* The particle that lies furthest apart in the two worlds. */
typedef struct Gap {
    double distance; /* m */
    uint32_t cloth;  /* its place in the scene */
    uint32_t particle;
} Gap;

typedef struct Session {
    tricot_world_options options;
    Stepper runs[SIDE_COUNT];
    tricot_device_info devices[SIDE_COUNT];
    double step_seconds[SIDE_COUNT]; /* a running mean */
    uint32_t sides;                  /* 2 with a rival */
    uint64_t joined_step;            /* from which the two have run together */
    uint64_t parted_step;            /* the first after which their hashes differed, or 0 */
    char parted_pair[72];            /* the backends that took that step */
    Gap first_gap;                   /* in that step */
    tricot_error parting;  /* in words: the first that broke the promise, or else the latest */
    bool broke_promise;    /* two of one precision have parted in strict math; a reset leaves it */
    bool edited;           /* so the scene alone no longer describes the run */
    bool asks_convergence; /* whose warning is dropped, since the panel has it */
    tricot_error notice;   /* the latest thing to tell the user */
    double notice_time;
} Session;

/* `run` has the scene, the last step and what steers each world. The session must then stay where
 * it is, and is closed whatever this returns. */
tricot_status open_session(Session *session, const Stepper *run,
                           const tricot_world_options *options, tricot_error *error);
void close_session(Session *session);

static inline tricot_world *shown_world(const Session *session) {
    return session->runs[SIDE_SHOWN].world;
}

TC_PRINTF(2, 3) void notify(Session *session, const char *format, ...);

/* Takes the status of an edit to one of its worlds. A refusal becomes the notice. */
bool accepted(Session *session, const tricot_world *world, tricot_status status);

/* Moves a side to a backend, in the state that is shown. NULL dismisses the rival. A failure
 * changes nothing. */
tricot_status choose_backend(Session *session, Side side, const char *backend, tricot_error *error);

tricot_status step_session(Session *session, tricot_error *error);

/* Goes back to step 0. Materials, settings and the air stay. */
void reset_session(Session *session);

/* Of every group. It may be TRICOT_AUTO_SUBSTEPS. */
void set_substeps(Session *session, uint32_t substeps);

/* Whether the world that is shown measured forces in its last step. */
bool has_forces(const Session *session);

/* Gives how far each particle of a cloth is from the rival's, in new memory. */
tricot_status read_gaps(const Session *session, tricot_cloth cloth, double **gaps,
                        tricot_error *error);
tricot_status find_widest_gap(const Session *session, Gap *gap, tricot_error *error);

#endif
