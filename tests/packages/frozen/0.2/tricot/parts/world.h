/* Devices, worlds, their settings and their air. Part of tricot.h. */
#ifndef TRICOT_PARTS_WORLD_H
#define TRICOT_PARTS_WORLD_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Backends and devices -------------------------------------------------------------------- */

/* The name of backend `index`, or NULL past the last: "cpu", "cpu-scalar", "cpu-f64", "opencl",
 * "d3d11" and "vulkan". A backend is listed even where it is unavailable. */
TRICOT_API const char *tricot_backend_name(uint32_t index);

/* The name of the `index`th vector path that this processor runs, widest first, or NULL: "avx512",
 * "avx2", "sse2", "neon" or "scalar". */
TRICOT_API const char *tricot_simd_name(uint32_t index);

typedef struct tricot_device_info {
    size_t size;
    char backend[32];   /* what selects this device, such as "opencl:1" */
    char name[128];     /* the processor or adapter */
    char driver[128];   /* the driver; on the CPU, the compiler and the vector path */
    uint32_t precision; /* bits in a real number: 32 or 64 */
    uint32_t software;  /* 1 for a GPU interface that runs on the CPU, such as PoCL or WARP */
} tricot_device_info;

/* Counts a backend's devices. With none, the error says what to install. */
TRICOT_API tricot_status tricot_device_count(const char *backend, uint32_t *count,
                                             tricot_error *error);

/* Describes the device that `backend`, such as "cpu" or "opencl:1", selects. */
TRICOT_API tricot_status tricot_device_describe(const char *backend, tricot_device_info *info,
                                                size_t size, tricot_error *error);

/* ---- Worlds ---------------------------------------------------------------------------------- */

typedef struct tricot_world tricot_world;

/* Handles within one world. They count from 1 and are never reused. */
typedef uint32_t tricot_cloth;
typedef uint32_t tricot_collider;

typedef enum tricot_math {
    TRICOT_MATH_STRICT = 0, /* the same bits on every float32 backend */
    TRICOT_MATH_FAST = 1    /* the device's own reciprocals and fused operations */
} tricot_math;

/* How a step's dispatches reach the device. All give the same bits. */
typedef enum tricot_launches {
    TRICOT_LAUNCHES_AUTO = 0,  /* fused, but plain on a software Direct3D or Vulkan device */
    TRICOT_LAUNCHES_FUSED = 1, /* several in one launch, where the device's limits allow */
    TRICOT_LAUNCHES_PLAIN = 2  /* one launch for each */
} tricot_launches;

/* Returns memory aligned as by malloc, or NULL. */
typedef void *(*tricot_allocate_function)(void *user, size_t bytes);
typedef void (*tricot_free_function)(void *user, void *memory);
/* Receives a warning: something is accepted, but is probably not what was meant. */
typedef void (*tricot_log_function)(void *user, const char *message);
typedef void (*tricot_task_function)(void *context, uint32_t index);
/* Calls task(context, i) once for each i below count, in any order and on any threads, and returns
 * when all are done. Tasks never wait for one another. */
typedef void (*tricot_parallel_for_function)(void *user, tricot_task_function task, void *context,
                                             uint32_t count);

/* What a GPU's driver is doing. Only an isolating world tells of launches. */
typedef enum tricot_activity {
    TRICOT_ACTIVITY_IDLE = 0,      /* it has done the latest without an error; no text */
    TRICOT_ACTIVITY_COMPILING = 1, /* the text names the kernels, with ", " between them */
    TRICOT_ACTIVITY_RUNNING = 2,   /* the text names one kernel */
    TRICOT_ACTIVITY_REFUSED = 3    /* it could not compile them; the text is its whole log */
} tricot_activity;
typedef void (*tricot_watch_function)(void *user, uint32_t activity, const char *text);

typedef struct tricot_world_options {
    size_t size;
    const char *backend; /* a backend's name, with ":N" for its Nth device; default "cpu" */
    const char *simd;    /* a vector path of "cpu"; default NULL, the widest */
    uint32_t math;       /* a tricot_math; default strict */
    uint32_t threads;    /* CPU threads, up to 1024; default 0, one for each free core */
    uint32_t group_size; /* GPU work-group size: 32, 64, 128 or 256; default 64 */
    uint32_t max_groups; /* most work groups in one launch, 1 to 65535; default 65535 */
    double origin[3];    /* m; float32 positions are kept relative to it; default 0 */
    tricot_allocate_function allocate;         /* default NULL, malloc */
    tricot_free_function free;                 /* given together with `allocate` */
    tricot_log_function log;                   /* default NULL, silence */
    tricot_parallel_for_function parallel_for; /* default NULL, OpenMP */
    void *user;                                /* passed to the callbacks; default NULL */
    uint64_t launches;                         /* a tricot_launches; default auto */
    tricot_watch_function watch;               /* gets each tricot_activity; default NULL */
    uint64_t isolate;    /* 1 compiles each kernel alone, and waits for each launch; default 0 */
    const char *cache;   /* a folder, in UTF-8, to keep compiled kernels in; default NULL, none */
    const char *capture; /* a file, in UTF-8, to record its calls in; default NULL, none */
} tricot_world_options;

TRICOT_API void tricot_world_options_default(tricot_world_options *options, size_t size);

TRICOT_API tricot_status tricot_world_create(const tricot_world_options *options,
                                             tricot_world **world, tricot_error *error);

/* Frees the world and all that it owns. NULL is allowed. */
TRICOT_API void tricot_world_destroy(tricot_world *world);

/* Explains the latest failed call on this world. The text belongs to the world. */
TRICOT_API const char *tricot_world_error(const tricot_world *world);

TRICOT_API tricot_status tricot_world_get_device(tricot_world *world, tricot_device_info *info,
                                                 size_t size);

/* ---- Settings and air ------------------------------------------------------------------------ */

typedef enum tricot_relaxation {
    TRICOT_RELAXATION_GAUSS_SEIDEL = 0,
    TRICOT_RELAXATION_JACOBI = 1
} tricot_relaxation;

typedef enum tricot_method {
    TRICOT_METHOD_REALTIME = 0,
    TRICOT_METHOD_IMPLICIT = 1 /* the reference of implicit.h, which alone then steps the world */
} tricot_method;

typedef struct tricot_settings {
    size_t size;
    double steps_per_second;       /* 1/s, 1 to 100,000; default 60 */
    double gravity[3];             /* m/s^2; default 0, -9.81, 0 */
    double acceleration[3];        /* m/s^2, added to gravity; default 0 */
    double damping;                /* 1/s, the decay rate of velocity, from 0; default 0 */
    double rest_speed;             /* m/s, below which cloth comes to rest; default 0, never */
    uint32_t substeps;             /* 1 to 4,096, or TRICOT_AUTO_SUBSTEPS; default 10 */
    uint32_t iterations;           /* in a substep, 1 to 256; default 1 */
    uint32_t contact_iterations;   /* the last so many iterations solve contact; default 0, all */
    uint32_t bending_iterations;   /* the first so many solve bending; default 0, all */
    uint32_t relaxation;           /* a tricot_relaxation; default Gauss-Seidel */
    uint32_t max_steps_per_update; /* from 1; default 4 */
    uint32_t max_neighbours;       /* of a particle in self-collision, 1 to 256; default 32 */
    uint32_t coarse_levels; /* 1 carries loads across fine cloth, of any material; default 0 */
    double sticking_speed;  /* m/s: slower triangle contacts stick, from 0; default 0.001 */
    double tolerance;       /* the mean strain that the solver may add, above 0; default 0.002 */
    uint64_t max_substeps;  /* the most that are chosen automatically, 1 to 4,096; default 128 */
    double depenetration_speed; /* m/s at which cloth leaves a solid, above 0; default 0.5 */
    double contact_budget; /* tests of a pair for each triangle and substep, from 1; default 40 */
    /* A frame, skin or collider that is sent further than these in one call jumps there. */
    double teleport_distance; /* m, above 0; default TRICOT_UNLIMITED */
    double teleport_angle;    /* above 0; default TRICOT_UNLIMITED */
    double max_speed; /* m/s to which particles are slowed, above 0; default TRICOT_UNLIMITED */
    uint64_t method;  /* a tricot_method; default realtime */
    double residual_tolerance; /* the reference's force residual over the load; default 1e-6 */
} tricot_settings;

TRICOT_API void tricot_settings_default(tricot_settings *settings, size_t size);

/* NULL puts the settings back to their defaults. Velocities survive a change of step length. The
 * getter gives TRICOT_AUTO_SUBSTEPS back; tricot_world_get_progress has the number in use. */
TRICOT_API tricot_status tricot_world_set_settings(tricot_world *world,
                                                   const tricot_settings *settings);
TRICOT_API tricot_status tricot_world_get_settings(tricot_world *world, tricot_settings *settings,
                                                   size_t size);

typedef struct tricot_air {
    size_t size;
    double density;     /* kg/m^3, from 0; default 1.225 */
    double wind[3];     /* m/s; default 0 */
    double gust;        /* gust amplitude as a fraction of the wind speed, from 0; default 0 */
    double gust_size;   /* m across one gust, above 0; default 2 */
    double gust_period; /* s that one gust takes to pass, above 0; default 1 */
    uint64_t seed;      /* of the gusts; default 1 */
} tricot_air;

TRICOT_API void tricot_air_default(tricot_air *air, size_t size);

/* A new world is a vacuum: its air has density 0. */
TRICOT_API tricot_status tricot_world_set_air(tricot_world *world, const tricot_air *air);
TRICOT_API tricot_status tricot_world_get_air(tricot_world *world, tricot_air *air, size_t size);

#ifdef __cplusplus
}
#endif

#endif
