/* A cloth as the host holds it: its shape, its constraints, its ranges in the device's buffers, and
 * a part for each feature.
 *
 * Particles are numbered by slot, their place in storage, unless a name says `vertex`. The rest
 * shape is in the cloth's own frame, so that no constant depends on where the cloth was put. Other
 * positions are relative to the world's origin. */
#ifndef TRICOT_CORE_MODEL_CLOTH_H
#define TRICOT_CORE_MODEL_CLOTH_H

#include "core/base/buckets.h"
#include "core/base/geometry.h"
#include "core/device/pool.h"
#include "core/device/tables.h"
#include "core/lang/constants.h"

typedef struct {
    uint32_t at[4]; /* its corners, then its triangle or the two under a mesh's bend link */
    double weight;  /* its stiffness over the material's */
} Constraint;

/* The links of a grid, which are computed and not stored. In the order of solving. */
typedef enum {
    GRID_NONE,
    GRID_SKIPS,
    GRID_DIAGONALS,
    GRID_THREADS
} GridPattern;

/* The constraints of one type, sorted into colours whose members share no particle. */
typedef struct {
    uint32_t count;
    uint32_t colours;
    uint32_t *colour_start; /* one more than the colours; NULL until the set is built */
    Constraint *items;      /* NULL if it has a pattern */
    GridPattern pattern;
    uint32_t *order;     /* for a type that callers can list: each one's place in `items` */
    double *rest_values; /* for a type that has them */

    /* These follow from the material. */
    bool solved;
    uint32_t variant;          /* the launch flags that it needs */
    uint32_t first;            /* within the cloth's range of the type's pool */
    uint32_t first_correction; /* within its range of corrections, under Jacobi */
} ConstraintSet;

/* Where a cloth is put, relative to the world's origin. */
typedef struct {
    Vector origin;
    Rotation rotation;
    double world_height; /* the Y of the world's origin */
} Placement;

static inline Vector placed(const Placement *placement, Vector local) {
    return add(placement->origin, rotate(placement->rotation, local));
}

/* A cloth's part of every state buffer, on the host: a value for each item, or a Vector for each
 * item of four components. */
typedef struct {
    void *arrays[STATE_COUNT]; /* all NULL, or none */
} ClothState;

/* Counts of what is wrong with a mesh. */
typedef struct {
    uint32_t degenerate;
    uint32_t slivers;
    uint32_t repeated;
    uint32_t loose;
    uint32_t non_manifold;
    uint32_t miswound;
    uint32_t pieces;
} Flaws;

/* What all the cloths from one grid or mesh have in common. Each owns a share of this, and borrows
 * the arrays of its sets and those that tc_share_shape lists. The last cloth to go frees them. */
typedef struct {
    Flaws flaws;
    ConstraintSet sets[CONSTRAINT_COUNT]; /* those that any of the cloths has needed */
} Shape;

/* In the order of their fields in tricot_field. */
typedef enum {
    PAINT_STRETCH,
    PAINT_BENDING,
    PAINT_DRAG,
    PAINT_DAMPING,
    PAINT_COUNT
} Paint;

/* The sizes that a cloth was built with, once it has been scaled. */
typedef struct {
    Vector *rest;
    double *areas;
    double spacing;
    double longest_edge;
    double area;
} BuiltSize;

typedef struct Cloth Cloth;
typedef struct Group Group;
typedef struct Manifest Manifest;

/* What a cloth can be found by, in core/world/directory.h. */
typedef enum {
    LISTING_SHAPE,
    LISTING_MODEL, /* as of the last prepare: all that its tables follow from */
    LISTING_COUNT
} ListingKind;

typedef struct {
    uint64_t hash;
    Cloth *next;
    Cloth **link; /* what points to this cloth, or NULL if it is not listed */
} Listing;

struct Cloth {
    tricot_world *world;
    Group *group;
    tricot_cloth id;
    tricot_material material;
    tricot_cloth_options options; /* without the pins */
    Placement placement;

    Shape *shape;
    uint32_t particles;
    uint32_t columns; /* 0 for a mesh */
    uint32_t rows;
    uint32_t *slot_of; /* by vertex */
    uint32_t *vertex_of;
    Vector *rest;  /* in its own frame */
    Vector *start; /* likewise; NULL when it is the rest shape */
    double spacing;
    double longest_edge; /* at rest */
    double area;
    double scale;    /* of those and of its areas, over the built ones */
    BuiltSize built; /* all zeros until the scale first changes */
    bool gather_used;
    bool floor_used;

    uint32_t triangle_count;
    uint32_t *triangles;
    uint32_t degenerate; /* triangles that are simulated, but have no plane */
    bool *ignored;       /* repeats of a triangle or of a corner; NULL on a grid */
    float *uvs;
    Buckets fans; /* kept only while it can tear, or has torn */

    double *areas; /* each particle's part of the area */
    /* Twins share these, so an edit must call tc_unshare. */
    double *masses;              /* NULL unless the caller wrote them */
    double *thicknesses;         /* likewise */
    double *paints[PAINT_COUNT]; /* likewise */
    bool *held;                  /* whether a rigid pin holds the particle */

    ConstraintSet sets[CONSTRAINT_COUNT];
    uint32_t bending_corners; /* of the solved constraints that resist bending */
    uint32_t corners;         /* of all to which Jacobi relaxation applies */

    /* Its place in the world's order, and what the cloths before it add up to. */
    uint32_t index;
    uint32_t first_vertex;
    uint32_t triangles_before;
    uint32_t slots_before; /* of the cloths before it in its group */
    uint32_t tier;         /* its group's, as the plan knows it; NO_INDEX while that is paused */

    uint32_t sizes[POOL_COUNT]; /* the items that it needs */
    Extent ranges[POOL_COUNT];  /* those that it was given at the last prepare */
    FeatureSet features;        /* those that it used then */
    FeatureSet stale;           /* those whose buffers must be filled again */
    bool edited;                /* the next prepare must look at it */
    bool streams;               /* the next step must upload its constants */
    bool woken;                 /* something that acts on it changed since the last step */
    bool gauged;                /* what its gauges have read still applies */
    bool unstarted;             /* its state is the starting one, which has yet to be made */
    ClothState staged;          /* a state that waits to be uploaded */
    void *parts[FEATURE_COUNT];

    /* See core/runtime/twins.h. */
    Listing listings[LISTING_COUNT];
    Manifest *manifest;
    Cloth *twin;    /* only during a prepare: one whose tables this cloth can take, or NULL */
    Cloth *copiers; /* the first of those that copy this one's */
    Cloth *next_copier;
};

static inline bool uses(const Cloth *cloth, FeatureId feature) {
    return (cloth->features & FEATURE_BIT(feature)) != 0;
}

static inline uint32_t cloth_slots(const Cloth *cloth) {
    return (cloth->particles + BLOCK_SLOTS - 1) / BLOCK_SLOTS * BLOCK_SLOTS;
}

/* What the device knows the cloth by. */
static inline uint32_t seat_of(const Cloth *cloth) {
    return cloth->ranges[POOL_cloths].first;
}

static inline uint32_t first_slot(const Cloth *cloth) {
    return cloth->ranges[POOL_slots].first;
}

static inline uint32_t first_triangle(const Cloth *cloth) {
    return cloth->ranges[POOL_triangles].first;
}

static inline Vector placed_rest(const Cloth *cloth, uint32_t slot) {
    return placed(&cloth->placement, cloth->rest[slot]);
}

static inline Vector cloth_start(const Cloth *cloth, uint32_t slot) {
    return placed(&cloth->placement, cloth->start ? cloth->start[slot] : cloth->rest[slot]);
}

static inline const uint32_t *corners_of(const Cloth *cloth, uint32_t triangle) {
    return cloth->triangles + 3 * (size_t)triangle;
}

/* Which of a triangle's three corners a particle is. It must be one. */
static inline int corner_index(const uint32_t *corners, uint32_t slot) {
    return corners[0] == slot ? 0 : corners[1] == slot ? 1 : 2;
}

static inline bool has_corner(const uint32_t *corners, uint32_t slot) {
    return corners[0] == slot || corners[1] == slot || corners[2] == slot;
}

static inline bool triangle_is_used(const Cloth *cloth, uint32_t triangle) {
    return !cloth->ignored || !cloth->ignored[triangle];
}

static inline double particle_mass(const Cloth *cloth, uint32_t slot) {
    return cloth->masses ? cloth->masses[slot] : cloth->areas[slot] * cloth->material.density;
}

/* 0 for padding too. */
static inline double inverse_mass_of(const Cloth *cloth, uint32_t slot) {
    return slot >= cloth->particles || cloth->held[slot] ? 0 : 1 / particle_mass(cloth, slot);
}

static inline double particle_thickness(const Cloth *cloth, uint32_t slot) {
    return cloth->thicknesses ? cloth->thicknesses[slot] : cloth->material.thickness;
}

/* The mean of a painted value over some particles. */
static inline double painted(const Cloth *cloth, Paint paint, const uint32_t *slots,
                             uint32_t count) {
    if (!cloth->paints[paint]) {
        return paint == PAINT_DAMPING ? 0 : 1;
    }
    double sum = 0;
    for (uint32_t i = 0; i < count; i++) {
        sum += cloth->paints[paint][slots[i]];
    }
    return sum / count;
}

static inline bool collides_as_triangles(const Cloth *cloth) {
    return cloth->options.self_collision == TRICOT_SELF_COLLISION_TRIANGLES;
}

/* Whether their groups and masks let them. */
static inline bool cloths_meet(const Cloth *a, const Cloth *b) {
    return a == b || (a->group == b->group && a->options.mask & b->options.category &&
                      b->options.mask & a->options.category);
}

/* What triangle contact takes the thickness to be: enough of the spacing to leave room for
 * rounding. */
static inline double contact_thickness(const Cloth *cloth, uint32_t slot) {
    return fmax(particle_thickness(cloth, slot), 0.02 * cloth->spacing);
}

/* The first is for tc_shape_grid and tc_shape_mesh, and the second follows them. */
tricot_status tc_allocate_shape(Host *host, Cloth *cloth, uint32_t particles, uint32_t triangles);
void tc_finish_shape(Cloth *cloth);
/* In place of those two. */
void tc_share_shape(Cloth *cloth, const Cloth *other);
/* Gives a cloth a shape of its own, with no constraint sets, that is `factor` times the built one.
 * Its starting shape stays as it is. */
tricot_status tc_scale_shape(Host *host, Cloth *cloth, double factor);
/* Frees the shape and the constraints, however far they were built. */
void tc_free_shape(Host *host, Cloth *cloth);
void tc_free_set(Host *host, ConstraintSet *set);

double tc_longest_edge(const Cloth *cloth, uint32_t triangle);
/* A triangle corner's texture coordinates: the mesh's, a grid's own, or zeros. */
void tc_corner_uv(const Cloth *cloth, size_t corner, double uv[2]);

#endif
