/* Stepping one pass at a time and reading the solver's buffers, for validation and for ports.
 *
 * These functions are stable. The passes and buffers that they list are not: discover their names,
 * order and meaning at run time. Two worlds built alike list the same ones on every backend. */
#ifndef TRICOT_INSPECT_H
#define TRICOT_INSPECT_H

#include "tricot.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Rises whenever the solver's results change. */
TRICOT_API uint32_t tricot_solver_revision(void);

/* ---- Buffers --------------------------------------------------------------------------------- */

typedef enum tricot_buffer_role {
    TRICOT_BUFFER_MODEL = 0,    /* written by the host, and cut by tearing */
    TRICOT_BUFFER_STATE = 1,    /* carried from step to step */
    TRICOT_BUFFER_SCRATCH = 2,  /* written by passes, and no part of the state */
    TRICOT_BUFFER_UNORDERED = 3 /* scratch whose order depends on timing: never compare it */
} tricot_buffer_role;

typedef struct tricot_buffer_info {
    size_t size;
    const char *name;
    const char *unit;    /* "m", "rad", "1/kg", or "" for a pure number or mixed units */
    uint64_t elements;   /* 0 when the world does not use the buffer */
    uint32_t components; /* values in an element: 1 or 4 */
    uint32_t integer;    /* 1 for unsigned 32-bit integers, 0 for real numbers */
    uint32_t role;       /* a tricot_buffer_role */
    uint32_t particles;  /* 1 if it has an element for each particle's storage slot */
} tricot_buffer_info;

TRICOT_API uint32_t tricot_inspect_buffer_count(void);
TRICOT_API tricot_status tricot_inspect_buffer(tricot_world *world, uint32_t buffer,
                                               tricot_buffer_info *info, size_t size);

/* Whole buffers, in storage order; `count` is elements * components. A double holds every float32
 * and every integer exactly. Indices written to a buffer are not checked. */
TRICOT_API tricot_status tricot_inspect_read(tricot_world *world, uint32_t buffer, double *values,
                                             size_t count);
TRICOT_API tricot_status tricot_inspect_write(tricot_world *world, uint32_t buffer,
                                              const double *values, size_t count);

/* Names an element as the caller knows it: the cloth and particle for a particle's slot, and the
 * cloth and hinge for a hinge. Any other element, padding too, gives cloth 0 and its own index. */
TRICOT_API tricot_status tricot_inspect_locate(tricot_world *world, uint32_t buffer,
                                               uint64_t element, tricot_cloth *cloth,
                                               uint64_t *index);

/* ---- Dispatches ------------------------------------------------------------------------------ */

/* A step is a fixed list of dispatches, each of which runs one pass over a range of items. The last
 * refreshes the vertex buffer; tricot_world_step leaves that one until it is asked for. */
typedef struct tricot_dispatch_info {
    size_t size;
    const char *pass;
    const uint32_t *reads;  /* buffers that it only reads */
    const uint32_t *writes; /* buffers that it may write, and may read too */
    uint32_t read_count;
    uint32_t write_count;
    uint32_t substep; /* from 0; work before the substeps counts to the first, after to the last */
    uint32_t first;   /* item */
    uint32_t count;   /* of items */
    uint32_t flags;   /* the kernel's launch flags */
} tricot_dispatch_info;

TRICOT_API tricot_status tricot_inspect_dispatch_count(tricot_world *world, uint32_t *count);
TRICOT_API tricot_status tricot_inspect_dispatch(tricot_world *world, uint32_t dispatch,
                                                 tricot_dispatch_info *info, size_t size);

/* Opens a step: uploads its constants. Until it is closed the world refuses edits and steps.
 * Restoring a state or resetting the world abandons it. */
TRICOT_API tricot_status tricot_inspect_begin_step(tricot_world *world);

/* Runs dispatches of the open step, in any order and as often as wanted. A backend may fuse those
 * of one call, as it does in a real step; a call for one dispatch is never fused. */
TRICOT_API tricot_status tricot_inspect_run(tricot_world *world, uint32_t first, uint32_t count);

/* Closes the step: advances the clock and the history of pins and colliders. */
TRICOT_API tricot_status tricot_inspect_end_step(tricot_world *world);

/* Takes one step, dispatch by dispatch, and gives the seconds of each by the device's own clock.
 * `count` is the dispatch count. Times that the device calls unreliable come back as NaN. */
TRICOT_API tricot_status tricot_inspect_time_step(tricot_world *world, double *seconds,
                                                  uint32_t count);

/* ---- Arithmetic ------------------------------------------------------------------------------ */

/* What the probe kernel computes from a, b and c, compiled exactly as the solver's kernels are. */
typedef enum tricot_probe_result {
    TRICOT_PROBE_SUM = 0,             /* a + b */
    TRICOT_PROBE_PRODUCT = 1,         /* a * b */
    TRICOT_PROBE_PRODUCT_SUM = 2,     /* a * b + c, which must round twice */
    TRICOT_PROBE_CANCELLATION = 3,    /* (a + b) - a, which must not become b */
    TRICOT_PROBE_RECIPROCAL = 4,      /* 1 / a, for a above 0 */
    TRICOT_PROBE_RECIPROCAL_ROOT = 5, /* 1 / sqrt(a), for a above 0 */
    TRICOT_PROBE_ANGLE = 6,           /* atan2(a, b) */
    TRICOT_PROBE_CONVERSION = 7,      /* a, clamped to [0, 2^24], to an integer and back */
    TRICOT_PROBE_SNAP = 8,            /* a, or +0 if it is tiny */
    TRICOT_PROBE_RESULTS = 9
} tricot_probe_result;

/* Runs the probe on `count` triples a, b, c. `results` gets `result_count` values for each: the
 * first so many of tricot_probe_result. */
TRICOT_API tricot_status tricot_inspect_probe(tricot_world *world, const double *triples,
                                              uint32_t count, double *results,
                                              uint32_t result_count);

#ifdef __cplusplus
}
#endif

#endif
