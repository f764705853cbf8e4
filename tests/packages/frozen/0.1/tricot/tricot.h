/* Tricot's public API: worlds, cloths, colliders, stepping and state.
 *
 * Units are SI, angles are radians, and quaternions are x, y, z, w. Coordinates are in world
 * space. Particle indices are the caller's vertex indices.
 *
 * A struct that starts with `size` is filled by its `_default` function, or by a getter, which is
 * given the caller's sizeof. Such structs grow only at the end. A NULL pointer to one stands for
 * the defaults. The library copies whatever a struct points to before the call returns.
 *
 * A failed call leaves the world as it was. One thread at a time may use a world; different worlds
 * share nothing. */
#ifndef TRICOT_TRICOT_H
#define TRICOT_TRICOT_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(TRICOT_BUILDING_SHARED)
#define TRICOT_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define TRICOT_API __attribute__((visibility("default")))
#else
#define TRICOT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define TRICOT_VERSION_MAJOR 0
#define TRICOT_VERSION_MINOR 1
#define TRICOT_VERSION_PATCH 0

/* A stiffness with zero compliance. */
#define TRICOT_RIGID ((double)INFINITY)
/* A limit that is never reached. */
#define TRICOT_UNLIMITED ((double)INFINITY)

#define TRICOT_MAX_PARTICLES 33554432         /* in one world */
#define TRICOT_MAX_COLLIDERS 4096             /* in one world */
#define TRICOT_MAX_PLANES 1024                /* in one convex collider */
#define TRICOT_MAX_COLLIDER_TRIANGLES 8388608 /* in all the meshes of one world */
#define TRICOT_MAX_BONES 4096                 /* in one skin */
#define TRICOT_MAX_SURFACES 64                /* see tricot_world_set_friction */

/* The library's version, as "major.minor.patch". */
TRICOT_API const char *tricot_version(void);

/* ---- Errors ---------------------------------------------------------------------------------- */

typedef enum tricot_status {
    TRICOT_OK = 0,
    TRICOT_ERROR_ARGUMENT = 1,    /* a value is out of range, or a call is out of order */
    TRICOT_ERROR_MEMORY = 2,      /* the host or the device is out of memory */
    TRICOT_ERROR_UNAVAILABLE = 3, /* the backend is not built, not installed or has no device */
    TRICOT_ERROR_DEVICE_LOST = 4, /* sticky: restore a saved state into a new world */
    TRICOT_ERROR_LIMIT = 5,       /* past a limit of the library or of the device */
    TRICOT_ERROR_FORMAT = 6,      /* a file or a saved state is unreadable or does not fit */
    TRICOT_ERROR_OUTPUT = 7,      /* a file cannot be written */
    TRICOT_NOT_READY = 8          /* a readback has not arrived yet */
} tricot_status;

/* Where a call that has no world explains a failure. The pointer to it may be NULL. */
typedef struct tricot_error {
    char message[512];
} tricot_error;

/* The enumerator's name, such as "TRICOT_ERROR_ARGUMENT". */
TRICOT_API const char *tricot_status_name(tricot_status status);

/* ---- Backends and devices -------------------------------------------------------------------- */

/* The name of backend `index`, or NULL past the last: "cpu", "cpu-scalar", "cpu-f64", "opencl" and
 * "d3d11". A backend is listed even where it is unavailable. */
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

typedef struct tricot_world_options {
    size_t size;
    const char *backend; /* a backend's name, with ":N" for its Nth device; default "cpu" */
    const char *simd;    /* a vector path of "cpu"; default NULL, the widest */
    uint32_t math;       /* a tricot_math; default strict */
    uint32_t threads;    /* CPU threads, up to 1024; default 0, one for each core */
    uint32_t group_size; /* GPU work-group size: 32, 64, 128 or 256; default 64 */
    uint32_t max_groups; /* most work groups in one launch, 1 to 65535; default 65535 */
    double origin[3];    /* m; float32 positions are kept relative to it; default 0 */
    tricot_allocate_function allocate;         /* default NULL, malloc */
    tricot_free_function free;                 /* given together with `allocate` */
    tricot_log_function log;                   /* default NULL, silence */
    tricot_parallel_for_function parallel_for; /* default NULL, OpenMP */
    void *user;                                /* passed to the four callbacks; default NULL */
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

typedef struct tricot_settings {
    size_t size;
    double steps_per_second;       /* 1/s, 1 to 100,000; default 60 */
    double gravity[3];             /* m/s^2; default 0, -9.81, 0 */
    double acceleration[3];        /* m/s^2, added to gravity; default 0 */
    double damping;                /* 1/s, the decay rate of velocity, from 0; default 0 */
    double rest_speed;             /* m/s, below which cloth comes to rest; default 0, never */
    uint32_t substeps;             /* in a step, 1 to 4,096; default 10 */
    uint32_t iterations;           /* in a substep, 1 to 256; default 1 */
    uint32_t contact_iterations;   /* the last so many iterations solve contact; default 0, all */
    uint32_t bending_iterations;   /* the first so many solve bending; default 0, all */
    uint32_t relaxation;           /* a tricot_relaxation; default Gauss-Seidel */
    uint32_t max_steps_per_update; /* from 1; default 4 */
    uint32_t max_neighbours;       /* of a particle in self-collision, 1 to 256; default 32 */
    uint32_t coarse_levels;        /* 1 first solves rigid stretch on coarser copies; default 0 */
    double sticking_speed;         /* m/s: slower triangle contacts stick, from 0; default 0.001 */
} tricot_settings;

TRICOT_API void tricot_settings_default(tricot_settings *settings, size_t size);

/* NULL puts the settings back to their defaults. Velocities survive a change of step length. */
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

/* ---- Materials ------------------------------------------------------------------------------- */

typedef enum tricot_in_plane {
    TRICOT_IN_PLANE_LINKS = 0,
    TRICOT_IN_PLANE_MEMBRANE = 1
} tricot_in_plane;

typedef enum tricot_bending_model {
    TRICOT_BENDING_NONE = 0,
    TRICOT_BENDING_LINKS = 1, /* links that skip one particle */
    TRICOT_BENDING_HINGES = 2 /* dihedral angles */
} tricot_bending_model;

/* A stiffness is 0 (the term is absent), positive, or TRICOT_RIGID. */
typedef struct tricot_material {
    size_t size;
    double density;           /* kg/m^2, above 0; default 0.2 */
    double thickness;         /* m, the full thickness, from 0; default 0.002 */
    double stretch;           /* N/m of the sheet; default TRICOT_RIGID */
    double shear;             /* N/m of the sheet; no effect on a mesh of links; default 5 */
    double bending;           /* N m: plate stiffness for hinges, nominal for links; default 1e-4 */
    double strain_limit;      /* how sharply a membrane stiffens, from 0; default 0 */
    double max_stretch;       /* a link's hard limit on strain, from 0; default TRICOT_UNLIMITED */
    double compression_slack; /* fraction by which a link shortens freely, 0 to 1; default 0 */
    double yield_angle;       /* past which a hinge creases, from 0; default TRICOT_UNLIMITED */
    double plastic_rate;      /* 1/s at which a yielding hinge's rest angle flows; default 10 */
    double drag;              /* drag coefficient face on, from 0; default 1.2 */
    double lift;              /* lift coefficient as a multiple of `drag`, from 0; default 1 */
    double skin_drag;         /* drag edge on as a multiple of `drag`, 0 to 1; default 0.02 */
    double friction;          /* against cloth, where the two values are averaged; default 0.3 */
    uint32_t in_plane;        /* a tricot_in_plane; default links */
    uint32_t bending_model;   /* a tricot_bending_model; default links */
    uint64_t surface;         /* below TRICOT_MAX_SURFACES; default 0 */
    double contact_stiffness; /* Pa/m, within the activation distance; default 1e4 */
    double tear_strain;       /* past which an edge tears, above 0; default TRICOT_UNLIMITED */
} tricot_material;

TRICOT_API void tricot_material_default(tricot_material *material, size_t size);

/* The name of preset `index`, or NULL past the last: "silk", "cotton", "denim" and "leather". */
TRICOT_API const char *tricot_material_preset_name(uint32_t index);
TRICOT_API tricot_status tricot_material_preset(const char *name, tricot_material *material,
                                                size_t size, tricot_error *error);

/* Makes a filled material a membrane with hinges that behaves as an isotropic plate: sets stretch,
 * shear, bending, density and thickness from Pa, a ratio in (-1, 0.5], m and kg/m^3. */
TRICOT_API tricot_status tricot_material_from_elasticity(tricot_material *material,
                                                         double youngs_modulus,
                                                         double poisson_ratio, double thickness,
                                                         double volume_density,
                                                         tricot_error *error);

/* Sets the friction between two surfaces, in either order. It takes the place of the collider's
 * friction, or of the mean of two cloths'. */
TRICOT_API tricot_status tricot_world_set_friction(tricot_world *world, uint32_t surface_a,
                                                   uint32_t surface_b, double friction);
TRICOT_API tricot_status tricot_world_clear_friction(tricot_world *world, uint32_t surface_a,
                                                     uint32_t surface_b);

/* Likewise for the stiffness of triangle contact, in place of the lesser of two cloths'. */
TRICOT_API tricot_status tricot_world_set_contact_stiffness(tricot_world *world, uint32_t surface_a,
                                                            uint32_t surface_b, double stiffness);
TRICOT_API tricot_status tricot_world_clear_contact_stiffness(tricot_world *world,
                                                              uint32_t surface_a,
                                                              uint32_t surface_b);

/* ---- Building cloth -------------------------------------------------------------------------- */

typedef enum tricot_orientation {
    TRICOT_ORIENTATION_VERTICAL = 0,  /* rows run along -Y, and the front faces +Z */
    TRICOT_ORIENTATION_HORIZONTAL = 1 /* rows run along +Z, and the front faces +Y */
} tricot_orientation;

typedef enum tricot_pin_preset {
    TRICOT_PINS_NONE = 0,
    TRICOT_PINS_TOP_EDGE = 1,
    TRICOT_PINS_TOP_CORNERS = 2,
    TRICOT_PINS_LEFT_EDGE = 3,
    TRICOT_PINS_FOUR_CORNERS = 4
} tricot_pin_preset;

/* A rectangular sheet centred on its origin. Columns run along +X and row 0 is the top. The fields
 * from `gather` on shape the start only; the rest shape stays flat. Gather and the floor apply only
 * to an upright sheet hung by its top row, and tricot_cloth_info says whether they did. */
typedef struct tricot_grid {
    size_t size;
    uint32_t columns;     /* from 2; default 32 */
    uint32_t rows;        /* from 2; default 32 */
    double spacing;       /* m, above 0; default 0.03 */
    uint32_t orientation; /* a tricot_orientation; default vertical */
    uint32_t pin_preset;  /* a tricot_pin_preset; default none */
    double gather;       /* the top edge's width as a fraction of the flat one, (0, 1]; default 1 */
    double gather_taper; /* fraction of the height over which it opens out, above 0; default 1 */
    double pleat_depth;  /* m from the plane to a pleat's crest, from 0; default 0 */
    double ripple;       /* m, the amplitude of a seeded ripple, from 0; default 0 */
    double floor_height; /* m: length below this Y lies along the floor; default -INFINITY */
    uint32_t pleats;     /* full waves across the width; default 0 */
    uint32_t ripple_seed; /* default 1 */
} tricot_grid;

TRICOT_API void tricot_grid_default(tricot_grid *grid, size_t size);

/* Gives row * columns + column, or an error that names whichever is out of range. */
TRICOT_API tricot_status tricot_grid_index(const tricot_grid *grid, uint32_t column, uint32_t row,
                                           uint32_t *index, tricot_error *error);

/* Any triangle mesh. Give `positions` or `positions_f64`. */
typedef struct tricot_mesh {
    size_t size;
    const float *positions;      /* x, y, z of each vertex; default NULL */
    const double *positions_f64; /* likewise; default NULL */
    const uint32_t *triangles;   /* three vertex indices each; default NULL */
    const float *uvs;        /* u, v of each triangle's corners; warp is along u; default NULL */
    uint32_t vertex_count;   /* from 3; default 0 */
    uint32_t triangle_count; /* from 1; default 0 */
    double scale;            /* m for each unit of the positions, above 0; default 1 */
} tricot_mesh;

TRICOT_API void tricot_mesh_default(tricot_mesh *mesh, size_t size);

typedef enum tricot_tethers {
    TRICOT_TETHERS_AUTOMATIC = 0, /* on while the material's stretch is rigid */
    TRICOT_TETHERS_OFF = 1,
    TRICOT_TETHERS_ON = 2
} tricot_tethers;

typedef enum tricot_self_collision {
    TRICOT_SELF_COLLISION_NONE = 0,
    TRICOT_SELF_COLLISION_PARTICLES = 1, /* with itself and with other such cloths */
    TRICOT_SELF_COLLISION_TRIANGLES = 2  /* likewise, and no two triangles ever cross */
} tricot_self_collision;

typedef struct tricot_cloth_options {
    size_t size;
    double origin[3];          /* m; default 0 */
    double rotation[4];        /* about the origin, normalised on entry; default 0, 0, 0, 1 */
    const uint32_t *pins;      /* particles held where they start; default NULL */
    uint32_t pin_count;        /* default 0 */
    uint32_t tethers;          /* a tricot_tethers; default automatic */
    uint32_t self_collision;   /* a tricot_self_collision; default none */
    uint32_t flat_rest_angles; /* 1 makes hinges rest flat, not as the mesh is; default 0 */
    double collision_fraction; /* self-collision distance over the spacing, (0, 1.4]; default 0.9 */
    /* Triangle contact begins this far outside the thickness: the greater of the two applies. */
    double activation_distance; /* m, from 0; default 0 */
    double activation_fraction; /* of the spacing, 0 to 1; default 0.1 */
} tricot_cloth_options;

TRICOT_API void tricot_cloth_options_default(tricot_cloth_options *options, size_t size);

/* These add a cloth. `cloth` may be NULL. */
TRICOT_API tricot_status tricot_world_add_grid(tricot_world *world, const tricot_grid *grid,
                                               const tricot_material *material,
                                               const tricot_cloth_options *options,
                                               tricot_cloth *cloth);
TRICOT_API tricot_status tricot_world_add_mesh(tricot_world *world, const tricot_mesh *mesh,
                                               const tricot_material *material,
                                               const tricot_cloth_options *options,
                                               tricot_cloth *cloth);

/* These build a new cloth under an existing handle, in the same place in the world's order. */
TRICOT_API tricot_status tricot_cloth_rebuild_grid(tricot_world *world, tricot_cloth cloth,
                                                   const tricot_grid *grid,
                                                   const tricot_material *material,
                                                   const tricot_cloth_options *options);
TRICOT_API tricot_status tricot_cloth_rebuild_mesh(tricot_world *world, tricot_cloth cloth,
                                                   const tricot_mesh *mesh,
                                                   const tricot_material *material,
                                                   const tricot_cloth_options *options);

TRICOT_API tricot_status tricot_cloth_remove(tricot_world *world, tricot_cloth cloth);

/* Cloths in the order of their adding. An index past the last gives 0. */
TRICOT_API uint32_t tricot_world_cloth_count(const tricot_world *world);
TRICOT_API tricot_cloth tricot_world_cloth_at(const tricot_world *world, uint32_t index);

TRICOT_API tricot_status tricot_cloth_set_material(tricot_world *world, tricot_cloth cloth,
                                                   const tricot_material *material);
TRICOT_API tricot_status tricot_cloth_get_material(tricot_world *world, tricot_cloth cloth,
                                                   tricot_material *material, size_t size);

typedef struct tricot_cloth_info {
    size_t size;
    uint32_t particles;
    uint32_t triangles;
    uint32_t edges;            /* the structural links, which a membrane has too for measuring */
    uint32_t hinges;           /* 0 unless the bending model is hinges */
    uint32_t pins;             /* hard and soft */
    uint32_t first_vertex;     /* where the cloth starts in the world's vertex buffer */
    uint32_t gather_used;      /* 1 if the grid's gather applied */
    uint32_t floor_used;       /* 1 if some of the grid was laid along the floor */
    double area;               /* m^2 at rest */
    double mass;               /* kg */
    double particle_mass;      /* kg, the mean */
    double spacing;            /* m: a grid's spacing, or a mesh's mean edge length */
    double collision_distance; /* m; 0 without self-collision */
    double contact_slack;      /* the least compression_slack that lets a tight fold lie at rest */
    double pressure;           /* Pa, as last set */
} tricot_cloth_info;

TRICOT_API tricot_status tricot_cloth_get_info(tricot_world *world, tricot_cloth cloth,
                                               tricot_cloth_info *info, size_t size);

/* ---- A cloth's arrays ------------------------------------------------------------------------ */

/* In this section `count` is the number of values in the array, and must match the cloth exactly.
 */

typedef enum tricot_field {
    TRICOT_FIELD_POSITIONS = 0,   /* m; 3 a particle; a rigid pin goes where its particle is put */
    TRICOT_FIELD_VELOCITIES = 1,  /* m/s; 3 a particle */
    TRICOT_FIELD_NORMALS = 2,     /* 3 a particle; read only */
    TRICOT_FIELD_MASSES = 3,      /* kg, above 0; 1 a particle; once written, replaces density */
    TRICOT_FIELD_THICKNESSES = 4, /* m, from 0; 1 a particle; likewise for the thickness */
    TRICOT_FIELD_STRAINS = 5,     /* length over rest length, less 1; 1 an edge; read only */
    TRICOT_FIELD_ANGLES = 6,      /* -pi to pi, 0 when flat; 1 a hinge; read only */
    TRICOT_FIELD_REST_ANGLES = 7, /* likewise, and writable */
    TRICOT_FIELD_UVS = 8          /* 2 a triangle corner; 0 on a mesh that has none; read only */
} tricot_field;

/* These wait for the device. */
TRICOT_API tricot_status tricot_cloth_read(tricot_world *world, tricot_cloth cloth,
                                           tricot_field field, float *values, size_t count);
TRICOT_API tricot_status tricot_cloth_read_f64(tricot_world *world, tricot_cloth cloth,
                                               tricot_field field, double *values, size_t count);
TRICOT_API tricot_status tricot_cloth_write(tricot_world *world, tricot_cloth cloth,
                                            tricot_field field, const float *values, size_t count);
TRICOT_API tricot_status tricot_cloth_write_f64(tricot_world *world, tricot_cloth cloth,
                                                tricot_field field, const double *values,
                                                size_t count);

typedef enum tricot_topology {
    TRICOT_TOPOLOGY_TRIANGLES = 0, /* 3 particles a triangle, as given; a torn one's are equal */
    TRICOT_TOPOLOGY_EDGES = 1,     /* 2 an edge */
    TRICOT_TOPOLOGY_HINGES = 2,    /* 4 a hinge: the shared edge, then the two wing tips */
    TRICOT_TOPOLOGY_PINS = 3       /* 1 a pin, ascending */
} tricot_topology;

TRICOT_API tricot_status tricot_cloth_read_indices(tricot_world *world, tricot_cloth cloth,
                                                   tricot_topology topology, uint32_t *indices,
                                                   size_t count);

/* Queues a copy of every position and normal, without waiting. It replaces an earlier one. */
TRICOT_API tricot_status tricot_world_begin_readback(tricot_world *world);

/* Takes one cloth from that copy, or returns TRICOT_NOT_READY. Either array may be NULL. */
TRICOT_API tricot_status tricot_cloth_poll_readback(tricot_world *world, tricot_cloth cloth,
                                                    float *positions, float *normals, size_t count);

/* ---- Pins and control ------------------------------------------------------------------------ */

/* Pins particles where they are now, with TRICOT_RIGID or a stiffness in N/m. For a particle that
 * is pinned already it changes the stiffness. */
TRICOT_API tricot_status tricot_cloth_pin(tricot_world *world, tricot_cloth cloth,
                                          const uint32_t *particles, uint32_t count,
                                          double stiffness);

/* Frees pinned particles, and ties their tethers to the remaining pins. */
TRICOT_API tricot_status tricot_cloth_release(tricot_world *world, tricot_cloth cloth,
                                              const uint32_t *particles, uint32_t count);

/* Sends pins to `targets` (x, y, z each). They travel evenly through the substeps of the next call
 * that steps. Nothing is read back. */
TRICOT_API tricot_status tricot_cloth_move_pins(tricot_world *world, tricot_cloth cloth,
                                                const uint32_t *particles, const double *targets,
                                                uint32_t count);

/* Ties each particle afresh to its two nearest rigid pins, new ones included. */
TRICOT_API tricot_status tricot_cloth_refresh_tethers(tricot_world *world, tricot_cloth cloth);

/* Turns a cloth and its pins about `pivot`, then moves them by `offset`. Velocities turn with it
 * and gain nothing. NULL stands for the point 0, no rotation and no offset. */
TRICOT_API tricot_status tricot_cloth_teleport(tricot_world *world, tricot_cloth cloth,
                                               const double pivot[3], const double rotation[4],
                                               const double offset[3]);

/* Gives a cloth its built positions, rest angles, pins and tethers again, at rest. */
TRICOT_API tricot_status tricot_cloth_reset(tricot_world *world, tricot_cloth cloth);

/* Resets every cloth, puts each collider and the frame where they were last added or set, and
 * zeroes the clock. */
TRICOT_API tricot_status tricot_world_reset(tricot_world *world);

/* ---- Characters ------------------------------------------------------------------------------ */

/* Ties each particle to a target that bones carry. The arrays have a value for each particle, and
 * the first two have four. */
typedef struct tricot_skin {
    size_t size;
    const uint32_t *bones;           /* each below bone_count; default NULL */
    const float *weights;            /* from 0, normalised on entry; default NULL */
    const float *max_distances;      /* m from the target, from 0; default NULL, unlimited */
    const float *backstop_distances; /* m that it may sink behind the target; default NULL, any */
    uint32_t particle_count;         /* as the cloth's; default 0 */
    uint32_t bone_count;             /* 1 to TRICOT_MAX_BONES; default 0 */
    double backstop_radius;          /* m, of the sphere that stops it, (0, 1000]; default 0.5 */
} tricot_skin;

TRICOT_API void tricot_skin_default(tricot_skin *skin, size_t size);

/* Binds the cloth's built shape to bones that start as the identity, and that a reset puts back. It
 * replaces an earlier skin. The cloth's rigid pins then follow their targets. */
TRICOT_API tricot_status tricot_cloth_set_skin(tricot_world *world, tricot_cloth cloth,
                                               const tricot_skin *skin);
TRICOT_API tricot_status tricot_cloth_clear_skin(tricot_world *world, tricot_cloth cloth);

/* `matrices` has 12 values a bone: three rows of a matrix that takes the built shape to the posed
 * one. `set` poses the bones at once and carries the cloth with them, as a teleport does. After
 * `move`, targets travel evenly through the substeps of the next call that steps. */
TRICOT_API tricot_status tricot_cloth_set_bones(tricot_world *world, tricot_cloth cloth,
                                                const double *matrices, uint32_t bone_count);
TRICOT_API tricot_status tricot_cloth_move_bones(tricot_world *world, tricot_cloth cloth,
                                                 const double *matrices, uint32_t bone_count);

/* The world's coordinates may be those of a frame that moves, such as a character's root. Gravity,
 * acceleration and wind are then given outside it. Each scale is how much the cloth feels. */
typedef struct tricot_frame {
    size_t size;
    double position[3];     /* m, of the frame's point 0, from outside; default 0 */
    double rotation[4];     /* normalised on entry; default 0, 0, 0, 1 */
    double velocity[3];     /* m/s, from outside; default 0 */
    double linear_inertia;  /* of the frame's acceleration, 0 to 1; default 1 */
    double angular_inertia; /* of its turning, 0 to 1; default 1 */
} tricot_frame;

TRICOT_API void tricot_frame_default(tricot_frame *frame, size_t size);

/* Puts the frame somewhere at once, not turning. The cloth feels nothing of the jump. Given the
 * pose and velocity that the frame has already, it changes only the scales. */
TRICOT_API tricot_status tricot_world_set_frame(tricot_world *world, const tricot_frame *frame);
TRICOT_API tricot_status tricot_world_get_frame(tricot_world *world, tricot_frame *frame,
                                                size_t size);

/* Sends the frame to a pose over the next call that steps. NULL keeps that part of the pose. A
 * frame that is sent nowhere stops, as a pin does. Only the first use of the frame needs a prepare.
 */
TRICOT_API tricot_status tricot_world_move_frame(tricot_world *world, const double position[3],
                                                 const double rotation[4]);

/* ---- Stitches, pressure and picking ---------------------------------------------------------- */

/* A handle within one world, as a cloth's is. */
typedef uint32_t tricot_seam;

/* Stitches that draw pairs of particles together, within a cloth or between two. They never push.
 * A seam goes when either cloth is removed or rebuilt. */
typedef struct tricot_seam_options {
    size_t size;
    tricot_cloth cloth_a;  /* default 0 */
    tricot_cloth cloth_b;  /* default 0 */
    const uint32_t *pairs; /* a particle of cloth_a, then one of cloth_b, for each; default NULL */
    size_t pair_count;     /* from 1; default 0 */
    double length;         /* m, of a closed stitch, from 0; default 0 */
    double stiffness;      /* N/m of one stitch, above 0; default TRICOT_RIGID */
    double closing_speed;  /* m/s at which an open stitch shortens, above 0; default 0.5 */
} tricot_seam_options;

TRICOT_API void tricot_seam_options_default(tricot_seam_options *options, size_t size);

/* `seam` may be NULL. */
TRICOT_API tricot_status tricot_world_add_seam(tricot_world *world,
                                               const tricot_seam_options *options,
                                               tricot_seam *seam);
TRICOT_API tricot_status tricot_seam_remove(tricot_world *world, tricot_seam seam);

/* Seams in the order of their adding. An index past the last gives 0. */
TRICOT_API uint32_t tricot_world_seam_count(const tricot_world *world);
TRICOT_API tricot_seam tricot_world_seam_at(const tricot_world *world, uint32_t index);

/* Pushes on the back of every triangle with `pressure` Pa, which inflates a closed mesh whose
 * fronts face out, or panels sewn into one. A negative pressure sucks. More than the substeps can
 * hold is cut down, with a warning. Only a cloth's first pressure needs a prepare. */
TRICOT_API tricot_status tricot_cloth_set_pressure(tricot_world *world, tricot_cloth cloth,
                                                   double pressure);

typedef struct tricot_pick {
    size_t size;
    double point[3];    /* m, where the ray meets the cloth */
    double distance;    /* m along the ray */
    tricot_cloth cloth; /* 0 if the ray meets none */
    uint32_t triangle;
    uint32_t particle; /* the triangle's corner nearest to the point */
    uint32_t front;    /* 1 if the ray meets the triangle's front */
} tricot_pick;

/* Finds the first cloth that a ray meets. It waits for the device. To drag the particle, give it a
 * soft pin and move that. */
TRICOT_API tricot_status tricot_world_pick(tricot_world *world, const double origin[3],
                                           const double direction[3], tricot_pick *pick,
                                           size_t size);

/* ---- Colliders ------------------------------------------------------------------------------- */

typedef enum tricot_shape {
    TRICOT_SHAPE_PLANE = 0,
    TRICOT_SHAPE_SPHERE = 1,
    TRICOT_SHAPE_CAPSULE = 2,
    TRICOT_SHAPE_BOX = 3,
    TRICOT_SHAPE_CONVEX = 4,
    TRICOT_SHAPE_MESH = 5
} tricot_shape;

/* A shape is described in its own frame, which `rotation` turns and `position` then moves. */
typedef struct tricot_collider_options {
    size_t size;
    uint32_t shape;         /* a tricot_shape; default plane */
    uint32_t surface;       /* below TRICOT_MAX_SURFACES; default 0 */
    double position[3];     /* m; default 0 */
    double rotation[4];     /* normalised on entry; default 0, 0, 0, 1 */
    double friction;        /* Coulomb coefficient, from 0; default 0.5 */
    double normal[3];       /* plane: out of the solid, normalised on entry; default 0, 1, 0 */
    double radius;          /* m, above 0: of a sphere, or of a capsule's start; default 0.5 */
    double end_radius;      /* m, above 0: of a capsule's end; default 0.5 */
    double start[3];        /* m, capsule; default 0, -0.5, 0 */
    double end[3];          /* m, capsule; default 0, 0.5, 0 */
    double half_extents[3]; /* m, box, each above 0; default 0.5 */
    const double *planes;   /* convex: nx, ny, nz, d of each, solid where n.x <= d; default NULL */
    size_t plane_count;     /* convex: 1 to TRICOT_MAX_PLANES; default 0 */
    const float *vertices;  /* m, mesh: x, y, z of each; default NULL */
    const uint32_t *triangles; /* mesh: three vertices each, anticlockwise outside; default NULL */
    uint32_t vertex_count;     /* mesh: from 3; default 0 */
    uint32_t triangle_count;   /* mesh: from 1; default 0 */
    double depth;   /* m, mesh: cloth this far behind its surface is lifted out; default 0.03 */
    uint64_t swept; /* 1 keeps a sphere or capsule from passing between particles; default 0 */
} tricot_collider_options;

TRICOT_API void tricot_collider_options_default(tricot_collider_options *options, size_t size);

/* `collider` may be NULL. */
TRICOT_API tricot_status tricot_world_add_collider(tricot_world *world,
                                                   const tricot_collider_options *options,
                                                   tricot_collider *collider);

/* Replaces a collider's shape and pose at once, giving it no velocity. */
TRICOT_API tricot_status tricot_collider_set(tricot_world *world, tricot_collider collider,
                                             const tricot_collider_options *options);

/* Gives the options with the pose and the vertices that the collider has now. Its arrays point into
 * the world, and last until the collider is set or removed. */
TRICOT_API tricot_status tricot_collider_get(tricot_world *world, tricot_collider collider,
                                             tricot_collider_options *options, size_t size);

/* Sends a collider to a pose. It travels evenly through the substeps of the next call that steps,
 * and friction carries cloth along. NULL keeps that part of the pose. */
TRICOT_API tricot_status tricot_collider_move(tricot_world *world, tricot_collider collider,
                                              const double position[3], const double rotation[4]);

/* Sends a mesh's vertices, in its own frame, to new places in the same way. `count` is the number
 * of values. */
TRICOT_API tricot_status tricot_collider_move_vertices(tricot_world *world,
                                                       tricot_collider collider,
                                                       const float *vertices, size_t count);

TRICOT_API tricot_status tricot_collider_remove(tricot_world *world, tricot_collider collider);

/* Colliders in the order of their adding. An index past the last gives 0. */
TRICOT_API uint32_t tricot_world_collider_count(const tricot_world *world);
TRICOT_API tricot_collider tricot_world_collider_at(const tricot_world *world, uint32_t index);

/* ---- Stepping -------------------------------------------------------------------------------- */

/* Brings the device up to date with the edits made so far, which may allocate and wait. The next
 * step or read does this by itself; call it to choose the moment. After it, stepping neither
 * allocates nor waits. Moving pins and colliders, and changing wind and forces, need none. */
TRICOT_API tricot_status tricot_world_prepare(tricot_world *world);

/* Queues `count` fixed steps. */
TRICOT_API tricot_status tricot_world_step(tricot_world *world, uint32_t count);

/* Adds `elapsed` seconds to the clock and takes the whole steps that it then holds, up to
 * max_steps_per_update. Time beyond that cap is dropped, and reported as saturation. */
TRICOT_API tricot_status tricot_world_update(tricot_world *world, double elapsed);

/* Waits until the device has done everything queued. */
TRICOT_API tricot_status tricot_world_wait(tricot_world *world);

/* Queues the refresh of the world's vertex buffer on the device. After tricot_world_update its
 * positions lie between the last two steps, by the time left over. Reading normals or beginning a
 * readback undoes that, so call this after them. */
TRICOT_API tricot_status tricot_world_update_vertices(tricot_world *world);

/* ---- State ----------------------------------------------------------------------------------- */

/* A saved state holds all that a later step reads, but not the model: restore it into a world, on
 * any backend, that has the same origin, cloths, pins, bones and colliders. */
TRICOT_API tricot_status tricot_world_state_size(tricot_world *world, size_t *bytes);
TRICOT_API tricot_status tricot_world_save(tricot_world *world, void *state, size_t bytes);
TRICOT_API tricot_status tricot_world_restore(tricot_world *world, const void *state, size_t bytes);

/* Hashes the state, without the time left over in tricot_world_update. Print it as 16 hex digits.
 */
TRICOT_API tricot_status tricot_world_hash(tricot_world *world, uint64_t *hash);

/* ---- Diagnostics ----------------------------------------------------------------------------- */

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
} tricot_diagnostics;

TRICOT_API tricot_status tricot_world_get_diagnostics(tricot_world *world,
                                                      tricot_diagnostics *diagnostics, size_t size);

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
