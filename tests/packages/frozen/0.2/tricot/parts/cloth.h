/* Building cloth, reading and writing its arrays, and holding it. Part of tricot.h. */
#ifndef TRICOT_PARTS_CLOTH_H
#define TRICOT_PARTS_CLOTH_H

#include "materials.h"

#ifdef __cplusplus
extern "C" {
#endif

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
    /* Two cloths meet if each one's mask shares a bit with the other's category. */
    uint32_t category; /* 16 bits; default 1 */
    uint32_t mask;     /* 16 bits; default 65535 */
    uint64_t layer;    /* to 65535: where triangles cross, the higher goes in front; default 0 */
    uint64_t group;    /* the handle of its group; default 0, the world's own or the one it has */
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
    double backstop_radius;    /* m; 0 unless it has a skin with a backstop */
    uint64_t group;            /* the handle of its group */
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
    TRICOT_FIELD_UVS = 8,         /* 2 a triangle corner; 0 on a mesh that has none; read only */
    /* These two need TRICOT_FORCES_FIELDS, and are read only. */
    TRICOT_FIELD_CONTACT_FORCES = 9, /* N from colliders and cloth; 3 a particle */
    TRICOT_FIELD_STRESSES = 10,      /* N/m in a membrane: warp, weft and shear; 3 a triangle */
    /* Painted values, 1 a particle. A scale multiplies the material's value, and starts as 1. */
    TRICOT_FIELD_STRETCH_SCALES = 11, /* of stretch and shear, 1e-6 to 1e6; rigid stays rigid */
    TRICOT_FIELD_BENDING_SCALES = 12, /* likewise of bending */
    TRICOT_FIELD_DRAG_SCALES = 13,    /* of drag and lift, 0 to 1e6 */
    TRICOT_FIELD_DAMPINGS = 14,       /* 1/s, added to the settings' damping, from 0 */
    /* The shape that a reset gives and that a skin is bound to. Writing it moves nothing, and
     * leaves the rest shape as it was built. */
    TRICOT_FIELD_START_POSITIONS = 15 /* m; 3 a particle */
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

/* Sends pins to `targets` (x, y, z each). See tricot_world_update.
 * Nothing is read back. */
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

/* Tears the listed triangles, as a strain past the material's tear_strain would. It cuts any cloth,
 * whatever its material. Only a reset, a rebuild or a restored state mends them. */
TRICOT_API tricot_status tricot_cloth_tear(tricot_world *world, tricot_cloth cloth,
                                           const uint32_t *triangles, uint32_t count);

/* Gives a cloth its starting positions, rest angles, pins and tethers again, at rest. */
TRICOT_API tricot_status tricot_cloth_reset(tricot_world *world, tricot_cloth cloth);

/* Resets every cloth, puts each collider and frame where they were last added or set, and
 * zeroes the clock. */
TRICOT_API tricot_status tricot_world_reset(tricot_world *world);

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

#ifdef __cplusplus
}
#endif

#endif
