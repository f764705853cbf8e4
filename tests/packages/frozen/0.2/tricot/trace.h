/* Traces: recordings of a scene's run, in a VTKHDF file that also holds the exact state. They live
 * in tricot-io, and docs/traces.md gives their layout. In a build without HDF5, opening or resuming
 * one gives TRICOT_ERROR_UNAVAILABLE.
 *
 * Steps count from 1: step n leads from the state after n - 1 steps to the state after n. A frame
 * is one recorded state. Threads may use different traces at once only if HDF5 is thread-safe. */
#ifndef TRICOT_TRACE_H
#define TRICOT_TRACE_H

#include "io.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The layout that this library writes, and the newest that it reads. */
#define TRICOT_TRACE_FORMAT_VERSION 1

/* Numbers the names, order and lengths of the solver's buffers and dispatches, which can change
 * while its results do not. Tricot 0.1 had layout 1, and did not say so in its traces. */
#define TRICOT_TRACE_BUFFER_LAYOUT 2

/* ---- Recording ------------------------------------------------------------------------------- */

typedef struct tricot_recorder tricot_recorder;

typedef struct tricot_recorder_options {
    size_t size;
    uint64_t every;            /* records the steps that are multiples of it, from 1; default 1 */
    uint64_t passes_step;      /* a step whose every pass is recorded too; default 0, none */
    double checkpoint_seconds; /* s between checkpoints, from 0; default 0, as often as is cheap */
    const char *resumed_from;  /* a trace that the world was resumed from, whose frames come first;
                                  it may be the one being written; default NULL */
    const tricot_world_options *world_options; /* what the world was created with; default NULL */
} tricot_recorder_options;

TRICOT_API void tricot_recorder_options_default(tricot_recorder_options *options, size_t size);

/* Starts a trace with the world's present state. The scene, the world and `world_options` must
 * outlive the recorder. Another trace at `path` stays until tricot_recorder_close succeeds; until
 * then checkpoints go to `path` with ".unfinished" added. */
TRICOT_API tricot_status tricot_recorder_open(const char *path, const tricot_scene *scene,
                                              tricot_world *world,
                                              const tricot_recorder_options *options,
                                              tricot_recorder **recorder, tricot_error *error);

/* Call it after every step. It records the state if it is due, and takes checkpoints. After a
 * failure, whose message says where the frames so far are, the recorder can only be closed. */
TRICOT_API tricot_status tricot_recorder_record(tricot_recorder *recorder, tricot_error *error);

/* Records the present state if it is not the last frame, puts the trace at its path, and frees the
 * recorder, whatever the status. It repeats an earlier failure. NULL is allowed. */
TRICOT_API tricot_status tricot_recorder_close(tricot_recorder *recorder, tricot_error *error);

/* Puts a world of `scene`, on any backend, into the last state of a trace. The trace must be of
 * this scene apart from its number of steps, and of no later solver revision. One of an earlier
 * revision (see tricot_trace_info) goes on with this one's physics, at the substeps that it had. */
TRICOT_API tricot_status tricot_trace_resume(const char *path, const tricot_scene *scene,
                                             tricot_world *world, tricot_error *error);

/* ---- Reading --------------------------------------------------------------------------------- */

typedef struct tricot_trace tricot_trace;

/* Opens a trace of any solver revision, and checks its structure. */
TRICOT_API tricot_status tricot_trace_open(const char *path, tricot_trace **trace,
                                           tricot_error *error);

/* NULL is allowed. */
TRICOT_API void tricot_trace_close(tricot_trace *trace);

/* The texts belong to the trace, and are "" where a port left them out. */
typedef struct tricot_trace_info {
    size_t size;
    const char *path;
    const char *scene_text; /* JSON for tricot_scene_parse */
    const char *scene_name;
    const char *backend; /* these three describe the run that began the trace */
    const char *device;
    const char *driver;
    uint64_t frames;       /* from 1 */
    uint64_t pass_records; /* see tricot_trace_get_pass_record */
    uint32_t format_version;
    uint32_t solver_revision; /* that began the trace; a later one may have resumed it */
    uint32_t math;            /* a tricot_math */
    uint32_t precision;       /* bits in the solver's real numbers: 32 or 64 */
    uint32_t particles;       /* in all cloths, cloth after cloth */
    uint32_t triangles;
    uint32_t colliders; /* whose poses are recorded */
    uint32_t has_state; /* 1 if the frames hold exact states, as a port's need not */
    uint64_t cloths;    /* whose pin forces are recorded */
} tricot_trace_info;

TRICOT_API void tricot_trace_get_info(const tricot_trace *trace, tricot_trace_info *info,
                                      size_t size);

/* In what follows `count` is the number of values in the array, and must match exactly. */

/* Three particles a triangle, numbered through all the cloths. A torn triangle's are equal. */
TRICOT_API tricot_status tricot_trace_read_triangles(tricot_trace *trace, uint64_t frame,
                                                     uint32_t *indices, size_t count,
                                                     tricot_error *error);

typedef struct tricot_trace_frame {
    size_t size;
    uint64_t step;        /* how many had been taken; it rises from frame to frame */
    double time;          /* s */
    uint64_t hash;        /* of the state; 0 without one */
    uint64_t state_bytes; /* likewise */
} tricot_trace_frame;

TRICOT_API tricot_status tricot_trace_get_frame(tricot_trace *trace, uint64_t frame,
                                                tricot_trace_frame *info, size_t size,
                                                tricot_error *error);

typedef enum tricot_trace_field {
    TRICOT_TRACE_POSITIONS = 0,      /* m, in world space; 3 a particle */
    TRICOT_TRACE_VELOCITIES = 1,     /* m/s; 3 a particle */
    TRICOT_TRACE_STRAINS = 2,        /* the largest |strain| of its edges; 1 a particle; optional */
    TRICOT_TRACE_COLLIDER_POSES = 3, /* position, then rotation; 7 a collider; optional */
    /* A trace has these if its world measured forces, and the last two if it measured their fields.
     * They are means over the step that led to the frame, and 0 before the first step. */
    TRICOT_TRACE_COLLIDER_FORCES = 4, /* force in N, then torque in N m; 6 a collider */
    TRICOT_TRACE_PIN_FORCES = 5,      /* N; 3 a cloth */
    TRICOT_TRACE_CONTACT_FORCES = 6,  /* N; 3 a particle */
    TRICOT_TRACE_STRESSES = 7 /* N/m, the mean of its triangles', or 0 in links; 3 a particle */
} tricot_trace_field;

/* The bits in each stored value of a field: 32 or 64, or 0 if the trace lacks it. */
TRICOT_API uint32_t tricot_trace_field_precision(const tricot_trace *trace,
                                                 tricot_trace_field field);

TRICOT_API tricot_status tricot_trace_read_field(tricot_trace *trace, uint64_t frame,
                                                 tricot_trace_field field, double *values,
                                                 size_t count, tricot_error *error);

/* The bytes that tricot_world_save gave, for tricot_scene_restore. */
TRICOT_API tricot_status tricot_trace_read_state(tricot_trace *trace, uint64_t frame, void *state,
                                                 size_t bytes, tricot_error *error);

/* One buffer as one dispatch left it (see inspect.h). Records are in order of step and dispatch. */
typedef struct tricot_trace_pass_record {
    size_t size;
    uint64_t step;
    uint64_t values; /* in the buffer: elements * components */
    uint32_t dispatch;
    uint32_t components;
    char buffer[64];
    char pass[64];          /* the dispatch's; "" if the trace does not say */
    uint64_t buffer_layout; /* see TRICOT_TRACE_BUFFER_LAYOUT; 0 if the trace does not say */
} tricot_trace_pass_record;

TRICOT_API tricot_status tricot_trace_get_pass_record(tricot_trace *trace, uint64_t record,
                                                      tricot_trace_pass_record *info, size_t size,
                                                      tricot_error *error);
TRICOT_API tricot_status tricot_trace_read_pass_record(tricot_trace *trace, uint64_t record,
                                                       double *values, size_t count,
                                                       tricot_error *error);

/* ---- Comparing a world with a trace ---------------------------------------------------------- */

/* The values that each collider has in TRICOT_TRACE_COLLIDER_POSES. */
#define TRICOT_TRACE_POSE_VALUES 7

/* Reads from a world what a recorder would now write as `field`, laid out as for
 * tricot_trace_read_field and not yet rounded to the trace's precision. It needs no HDF5. */
TRICOT_API tricot_status tricot_trace_sample_field(tricot_world *world, tricot_trace_field field,
                                                   double *values, size_t count,
                                                   tricot_error *error);

#ifdef __cplusplus
}
#endif

#endif
