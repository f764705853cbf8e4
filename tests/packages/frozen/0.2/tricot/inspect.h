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

/* A buffer holds this in place of a length that has no limit. */
#define TRICOT_INSPECT_ENDLESS 1e15f

/* What a comparison with a tolerance needs to know of a buffer. */
typedef enum tricot_buffer_trait {
    TRICOT_BUFFER_TRAIT_SWEPT_NORMAL = 1, /* an offset from a swept collider, over its radius */
    TRICOT_BUFFER_TRAIT_FIXED_POINT =
        2 /* sums of reals, each as a low word and a signed high one */
} tricot_buffer_trait;

typedef struct tricot_buffer_info {
    size_t size;
    const char *name;
    const char *unit;    /* "m", "rad", "1/kg", or "" for a pure number or mixed units */
    uint64_t elements;   /* with room to spare; 0 when the world does not use the buffer */
    uint32_t components; /* values in an element: 1 or 4 */
    uint32_t integer;    /* 1 for unsigned 32-bit integers, 0 for real numbers */
    uint32_t role;       /* a tricot_buffer_role */
    uint32_t particles;  /* 1 if it has an element for each particle's storage slot */
    uint32_t traits;     /* a sum of tricot_buffer_trait */
    /* For lists stored by rank, the buffer that counts how many entries of each go to its front, or
     * else UINT32_MAX. Where rounding changes that count, the list may take any order. */
    uint32_t ordered_by;
} tricot_buffer_info;

TRICOT_API uint32_t tricot_inspect_buffer_count(void);
TRICOT_API tricot_status tricot_inspect_buffer(tricot_world *world, uint32_t buffer,
                                               tricot_buffer_info *info, size_t size);

/* Whole buffers, in storage order; `count` is elements * components. A double holds every float32
 * and every integer exactly. Indices written to a buffer are not checked. What is written to a
 * cloth's model lasts until an edit fills it again, and identical cloths added later may copy it.
 */
TRICOT_API tricot_status tricot_inspect_read(tricot_world *world, uint32_t buffer, double *values,
                                             size_t count);
TRICOT_API tricot_status tricot_inspect_write(tricot_world *world, uint32_t buffer,
                                              const double *values, size_t count);

/* Where a cloth lies in the buffers depends on the edits that came before. This prepares the world
 * and lays its cloths out as a new one would, so that its buffers line up with those of a world
 * that was edited in another order. No result changes. A world that replays a capture keeps the
 * program's layout. */
TRICOT_API tricot_status tricot_inspect_compact(tricot_world *world);

/* Names an element as the caller knows it: the cloth and particle for a particle's slot, and the
 * cloth and hinge for a hinge. Any other element, padding too, gives cloth 0 and its own index. */
TRICOT_API tricot_status tricot_inspect_locate(tricot_world *world, uint32_t buffer,
                                               uint64_t element, tricot_cloth *cloth,
                                               uint64_t *index);

/* ---- Dispatches ------------------------------------------------------------------------------ */

/* Every pass that the solver has. A name past the last is NULL. */
TRICOT_API uint32_t tricot_inspect_pass_count(void);
TRICOT_API const char *tricot_inspect_pass_name(uint32_t pass);

/* What a pass declares of itself. Without a scale, it works on lengths of about an edge. */
typedef enum tricot_pass_trait {
    TRICOT_PASS_TRAIT_CONTACT = 1,        /* it pushes particles off what they touch */
    TRICOT_PASS_TRAIT_COLLIDER_SCALE = 2, /* it works on lengths as large as a collider */
    TRICOT_PASS_TRAIT_BACKSTOP_SCALE = 4  /* it works on lengths as large as a backstop's radius */
} tricot_pass_trait;

/* A step is a fixed list of dispatches, each of which runs one pass over some items: a range of
 * them in each cloth that it covers. The last refreshes the vertex buffer; tricot_world_step leaves
 * that one until it is asked for. */
typedef struct tricot_dispatch_info {
    size_t size;
    const char *pass;
    const uint32_t *reads;  /* buffers that it only reads */
    const uint32_t *writes; /* buffers that it may write, and may read too */
    uint32_t read_count;
    uint32_t write_count;
    uint32_t substep; /* from 0; work before the substeps counts to the first, after to the last */
    uint32_t first;   /* the lowest item of any range */
    uint32_t count;   /* of items, in all ranges */
    uint32_t flags;   /* the kernel's launch flags */
    uint32_t traits;  /* a sum of tricot_pass_trait */
    uint32_t cloths;  /* how many it touches */
} tricot_dispatch_info;

TRICOT_API tricot_status tricot_inspect_dispatch_count(tricot_world *world, uint32_t *count);
TRICOT_API tricot_status tricot_inspect_dispatch(tricot_world *world, uint32_t dispatch,
                                                 tricot_dispatch_info *info, size_t size);

/* The items of a dispatch in one cloth. */
typedef struct tricot_dispatch_range {
    size_t size;
    tricot_cloth cloth; /* 0 if the items are the whole world's, as stitches are */
    uint32_t first;     /* item */
    uint32_t count;     /* of items, from 1 */
    uint32_t offset;    /* the kernel's launch offset, modulo 2^32; the pass declares its meaning */
} tricot_dispatch_range;

/* A dispatch has at least one range. They come in the order of the world's cloths. */
TRICOT_API tricot_status tricot_inspect_range_count(tricot_world *world, uint32_t dispatch,
                                                    uint32_t *count);
TRICOT_API tricot_status tricot_inspect_range(tricot_world *world, uint32_t dispatch,
                                              uint32_t range, tricot_dispatch_range *info,
                                              size_t size);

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

/* ---- Kernels and launches -------------------------------------------------------------------- */

/* A kernel is what a driver compiles. Each pass has its own, with the pass's number. Fused kernels
 * follow them, and run several dispatches in one launch. A name past the last is NULL. */
TRICOT_API uint32_t tricot_inspect_kernel_count(void);
TRICOT_API const char *tricot_inspect_kernel_name(uint32_t kernel);

/* 1 if this world's device, options and build allow it to launch the kernel, and otherwise 0. */
TRICOT_API uint32_t tricot_inspect_may_launch(const tricot_world *world, uint32_t kernel);

/* How tricot_inspect_run would launch some dispatches. `launch_of` gets the launch of each dispatch
 * and `kernels` the kernel of each launch; both have room for `count`. A launch that is cut at
 * `max_groups` counts as one, and so does each dispatch on the CPU. A launch may have no dispatch,
 * if it only prepares the next. */
TRICOT_API tricot_status tricot_inspect_schedule(tricot_world *world, uint32_t first,
                                                 uint32_t count, uint32_t *launch_of,
                                                 uint32_t *kernels, uint32_t *launch_count);

/* Runs one of those launches, in the open step. */
TRICOT_API tricot_status tricot_inspect_run_launch(tricot_world *world, uint32_t first,
                                                   uint32_t count, uint32_t launch);

/* The text lasts only for the call. */
typedef void (*tricot_fact_function)(void *user, const char *name, const char *value);

/* Lists what a GPU's driver says of its versions and limits, how the kernels are built, and the
 * environment's variables that may steer it. */
TRICOT_API tricot_status tricot_inspect_device(tricot_world *world, tricot_fact_function fact,
                                               void *user);

/* Lists each driver of a backend that is installed but does not load or work: its manifest or
 * library, and the reason. A sound driver that has no hardware is not listed. On Windows
 * only the OpenCL drivers that load are examined. It fails only with TRICOT_ERROR_ARGUMENT, for a
 * NULL or an unknown backend. */
TRICOT_API tricot_status tricot_inspect_drivers(const char *backend, tricot_fact_function fact,
                                                void *user);

/* ---- What a GPU's driver gets ---------------------------------------------------------------- */

/* With these a program can launch a kernel as the world does: docs/reproducers.md says how. On a
 * CPU backend they fail with TRICOT_ERROR_UNAVAILABLE. */

/* Its pointers last until the world's next tricot_inspect_kernel. */
typedef struct tricot_kernel_info {
    size_t size;
    const char *file;    /* a name for the code, in .cl, .spv or .dxbc; kernels may share it */
    const char *entry;   /* the name of its entry point */
    const char *options; /* for OpenCL's compiler; otherwise what the bytecode was made with */
    const void *code;    /* source has a zero after it */
    size_t bytes;
    const uint32_t *reads; /* the native buffers that it binds, in order */
    const uint32_t *writes;
    uint32_t read_count;
    uint32_t write_count;
    uint64_t threads; /* in a work-group; a fused kernel in OpenCL may get fewer */
} tricot_kernel_info;

/* For a kernel that the world may launch. The driver compiles nothing. */
TRICOT_API tricot_status tricot_inspect_kernel(tricot_world *world, uint32_t kernel,
                                               tricot_kernel_info *info, size_t size);

/* One call of the driver: a launch, or a part of one that is cut. */
typedef struct tricot_native_launch {
    size_t size;
    uint32_t kernel;
    uint32_t launch; /* of tricot_inspect_schedule */
    uint64_t groups;
    uint32_t constants[8];
} tricot_native_launch;

/* Here and below, `first` and `count` are dispatches, as for tricot_inspect_run. */
TRICOT_API tricot_status tricot_inspect_native_launch_count(tricot_world *world, uint32_t first,
                                                            uint32_t count, uint32_t *launches);
TRICOT_API tricot_status tricot_inspect_native_launch(tricot_world *world, uint32_t first,
                                                      uint32_t count, uint32_t index,
                                                      tricot_native_launch *info, size_t size);

/* The native buffers start with the solver's own, under the same numbers. The launches' tables and
 * the heaps follow. The last is the bases, which every kernel gets as constants. */
typedef struct tricot_native_buffer {
    size_t size;
    const char *name;
    uint64_t bytes;  /* 0 when there is no such buffer */
    uint64_t offset; /* in its home, in bytes */
    uint32_t home;   /* the buffer that a kernel binds to reach it: its heap, or itself */
    uint32_t stride; /* bytes in an element */
} tricot_native_buffer;

TRICOT_API uint32_t tricot_inspect_native_buffer_count(void);
TRICOT_API tricot_status tricot_inspect_native_buffer(tricot_world *world, uint32_t first,
                                                      uint32_t count, uint32_t buffer,
                                                      tricot_native_buffer *info, size_t size);
/* All its bytes, as they are now. */
TRICOT_API tricot_status tricot_inspect_native_read(tricot_world *world, uint32_t first,
                                                    uint32_t count, uint32_t buffer, void *data,
                                                    size_t bytes);

/* ---- Cost on a GPU --------------------------------------------------------------------------- */

/* What one step asks of a GPU with Direct3D 11's limits. An access is a thread's load or store of
 * one element of a buffer. docs/gpu.md has the method. */
typedef struct tricot_step_cost {
    size_t size;
    uint64_t launches;
    uint64_t barriers;         /* those of each launch's busiest work-group, added up */
    uint64_t bytes;            /* of the 32-byte sectors that a launch reads or writes, added up */
    uint64_t accesses;         /* by all threads */
    uint64_t critical_path;    /* accesses by each launch's longest thread, added up */
    uint64_t longest_thread;   /* accesses, in any one launch */
    uint64_t longest_item;     /* accesses, for any one item of a pass */
    const char *longest_pass;  /* the one with that item */
    uint64_t device_bytes;     /* as in tricot_progress */
    double busy_lanes;         /* the part of 32 lanes in lockstep that works, from 0 to 1 */
    double busy_contact_lanes; /* likewise in the passes that solve contact in cloth, or NaN */
} tricot_step_cost;

/* Takes one step of a float32 world, and counts it by running a GPU's launches on the CPU.
 * `options` give the shape of those, by `launches`, `group_size` and `max_groups`; NULL is the
 * default. */
TRICOT_API tricot_status tricot_inspect_cost_step(tricot_world *world,
                                                  const tricot_world_options *options,
                                                  tricot_step_cost *cost, size_t size);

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
