/* A cloth as the host holds it: its shape, constraints, pins and, between uploads, its state.
 *
 * Particles are numbered by slot, their place in storage, unless a name says `vertex`. Positions
 * are relative to the world's origin. */
#ifndef TRICOT_CORE_CLOTH_H
#define TRICOT_CORE_CLOTH_H

#include "core/buckets.h"
#include "core/geometry.h"
#include "core/host.h"
#include "core/records.h"

/* In the order of solving. */
typedef enum {
    KIND_HINGES,
    KIND_BEND_LINKS,
    KIND_SHEAR_LINKS,
    KIND_STRETCH_LINKS,
    KIND_FACES,
    KIND_COUNT
} Kind;

typedef struct {
    uint32_t at[4]; /* its corners, then a face's triangle or the two under a mesh's bend link */
    double weight;  /* its stiffness over the material's */
} Constraint;

/* The constraints of one kind, sorted into colours whose members share no particle. */
typedef struct {
    uint32_t count;
    uint32_t colours;
    uint32_t *colour_start; /* one more than the colours; NULL until the set is built */
    uint32_t *device_start; /* where each colour lies among the whole world's */
    Constraint *items;      /* NULL for a grid's links, which are computed */
} ConstraintSet;

typedef struct {
    uint32_t vertex;
    bool tethered;    /* it was rigid when the tethers were last tied, and has been since */
    double stiffness; /* N/m, or TRICOT_RIGID */
    Vector place;
    Vector target;
} Pin;

typedef struct {
    uint32_t pin_slot; /* NO_INDEX when there is none */
    double length;
} Tether;

typedef struct {
    Vector *positions; /* NULL when the state is on the device alone */
    Vector *displacements;
    uint32_t *calm_steps;
    double *rest_angles; /* in the order of solving */
    bool *torn;          /* by triangle */
    uint32_t hinges;
    uint32_t sleep;
} ClothState;

/* How much pressure the substeps can hold. A garment's values are kept by its first cloth. */
typedef struct {
    double bearable; /* Pa */
    double garment_area;
    double garment_excess; /* its cloths' greatest pressure over the bearable, from 1 */
    bool warned;
} PressureLimit;

enum {
    MAX_COARSE_LEVELS = 10
};

typedef struct CoarseLevels CoarseLevels;
typedef struct Skin Skin;

typedef struct {
    tricot_cloth id;
    tricot_material material;
    tricot_cloth_options options; /* without the pins */

    uint32_t particles;
    uint32_t columns; /* 0 for a mesh */
    uint32_t rows;
    uint32_t *slot_of; /* by vertex */
    uint32_t *vertex_of;
    Vector *rest;
    Vector *start; /* NULL when it is the rest shape */
    double spacing;
    double longest_edge; /* at rest; measured only in a world with a swept collider */
    double area;
    bool gather_used;
    bool floor_used;

    uint32_t triangle_count;
    uint32_t *triangles;
    bool *ignored; /* repeats of a triangle or of a corner; NULL on a grid */
    float *uvs;

    double *areas;       /* each particle's part of the area */
    double *masses;      /* NULL unless the caller wrote them */
    double *thicknesses; /* likewise */

    ConstraintSet sets[KIND_COUNT];
    uint32_t *hinge_order; /* the caller's hinges, sorted by their edges' vertices */

    Pin *pins; /* by ascending vertex */
    uint32_t pin_count;
    uint32_t *built_pins; /* vertices */
    uint32_t built_pin_count;
    Tether *tethers; /* the nearest and the next for each particle; built from the pins on demand */

    CoarseLevels *coarse; /* NULL unless the last prepare found them wanted and possible */
    Skin *skin;           /* or NULL */
    Buckets fans;         /* empty unless the last prepare found that it can tear, or has torn */
    double pressure;
    PressureLimit pressure_limit;
    bool pressed; /* it has been given a pressure, if only of 0 */

    ClothState parked; /* a state that waits to be uploaded */
    bool stirred;      /* something that acts on it changed since the last step */
    bool warned_of_coarse_levels;

    /* Where the last prepare put it in the world's buffers. */
    uint32_t index;
    uint32_t first_slot;
    uint32_t first_vertex;
    uint32_t first_triangle;
    uint32_t first_pin;
    uint32_t garment; /* in a world with seams: the first of the cloths that are sewn to it */
} Cloth;

static inline uint32_t kind_corners(Kind kind) {
    return kind == KIND_HINGES ? 4 : kind == KIND_FACES ? 3 : 2;
}

static inline uint32_t cloth_slots(const Cloth *cloth) {
    return (cloth->particles + BLOCK_SLOTS - 1) / BLOCK_SLOTS * BLOCK_SLOTS;
}

static inline Vector cloth_start(const Cloth *cloth, uint32_t slot) {
    return cloth->start ? cloth->start[slot] : cloth->rest[slot];
}

static inline bool triangle_is_used(const Cloth *cloth, uint32_t triangle) {
    return !cloth->ignored || !cloth->ignored[triangle];
}

static inline bool collides_as_triangles(const Cloth *cloth) {
    return cloth->options.self_collision == TRICOT_SELF_COLLISION_TRIANGLES;
}

/* Where a cloth is put, relative to the world's origin. */
typedef struct {
    Vector origin;
    Rotation rotation;
    double world_height; /* the Y of the world's origin */
} Placement;

static inline Vector placed(const Placement *placement, Vector local) {
    return add(placement->origin, rotate(placement->rotation, local));
}

/* Building, in this order: a zeroed cloth gets its material and options, then a shape from
 * tc_shape_grid or tc_shape_mesh, then tc_cloth_finish, which takes a pin flag for each vertex.
 * tc_cloth_free copes with any stage. */
tricot_status tc_cloth_allocate_shape(Host *host, Cloth *cloth, uint32_t particles,
                                      uint32_t triangles);
tricot_status tc_cloth_finish(Host *host, Cloth *cloth, const bool *pinned);
void tc_cloth_free(Host *host, Cloth *cloth);

/* The pins that the cloth was built with, in a new array. */
Pin *tc_cloth_built_pins(Host *host, const Cloth *cloth);
/* NULL if that vertex is free. */
Pin *tc_cloth_pin(const Cloth *cloth, uint32_t vertex);

double tc_cloth_mass(const Cloth *cloth, uint32_t slot);
double tc_cloth_thickness(const Cloth *cloth, uint32_t slot);
bool tc_cloth_is_tethered(const Cloth *cloth);
/* 0 unless it collides as particles. */
double tc_cloth_collision_distance(const Cloth *cloth);
/* Weave neighbours, which never collide, are nearer than the first at rest: a grid's diagonals, but
 * not its skips. A mesh may have layers that near, so from the second on they must share a
 * triangle. */
double tc_cloth_weave_distance(const Cloth *cloth);
double tc_cloth_layer_distance(const Cloth *cloth);
double tc_cloth_built_angle(const Cloth *cloth, uint32_t hinge);

tricot_status tc_state_allocate(Host *host, const Cloth *cloth, ClothState *state);
/* The state that the cloth was built with. */
tricot_status tc_state_at_start(Host *host, const Cloth *cloth, ClothState *state);
/* Fits a state to a substep `ratio` times as long, and wakes it. */
void tc_state_rescale(ClothState *state, uint32_t particles, double ratio);
void tc_state_free(Host *host, ClothState *state);

#endif
