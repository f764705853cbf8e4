/* What a feature is: one table of functions, any of which may be NULL. The core knows features only
 * through these tables, and calls them in the order of core/solvers/xpbd.c. */
#ifndef TRICOT_CORE_WORLD_FEATURE_H
#define TRICOT_CORE_WORLD_FEATURE_H

#include "core/base/walk.h"
#include "core/device/transfer.h"
#include "core/model/topology.h"
#include "core/plan/plan.h"
#include "core/world/group.h"

/* What an edit changed. A feature's buffers are filled again only for the inputs that it names. */
enum {
    INPUT_MATERIAL = 1, /* or what is painted over it */
    INPUT_MASSES = 2,   /* inverse masses, which rigid pins change too */
    INPUT_THICKNESSES = 4,
    INPUT_PINS = 8,
    INPUT_SETTINGS = 16, /* those that shape a step, such as its substeps */
    INPUT_START = 32,
    /* For a group's own buffers, and the world's: */
    INPUT_CLOTHS = 64, /* any cloth came or went */
    INPUT_USERS = 128, /* a cloth that uses the feature came, went or was filled again */
    INPUT_SEAMS = 256,
    INPUT_LAYOUT = 512 /* for the world's alone: a range of some group came, went or moved */
};

/* When in a step a feature's stages run. core/solvers/xpbd.c has the order. */
typedef enum {
    PHASE_WAKE,
    PHASE_BEGIN,
    PHASE_DRIVE,
    PHASE_FORCES,
    PHASE_PREDICT,
    PHASE_COARSE,
    PHASE_STITCH,
    PHASE_SOFT_PINS,
    PHASE_CLOTH_CONTACT,
    PHASE_FIRST_LIMIT,
    PHASE_SOLID_CONTACT,
    PHASE_LIMIT,
    PHASE_CCD,
    PHASE_COMMIT,
    PHASE_END,
    PHASE_SLEEP,
    PHASE_VERTICES,
    PHASE_COUNT
} Phase;

/* Two pairs of triangles. A constraint tears when both of either pair have. */
typedef struct {
    uint32_t at[4];
} Supports;

/* What a constraint's constants are made from. */
typedef struct {
    const Cloth *cloth;
    ConstraintId id;
    const double *inverse_masses; /* by slot, as its kernel will see them under either relaxation */
    double h;                     /* the substep */
} Filling;

/* A type of constraint within a cloth. core/constraints/ gives it colouring, multipliers, both
 * relaxations and tearing. Only `id` and `solves` are required. */
typedef struct {
    ConstraintId id;
    bool (*solves)(const Cloth *cloth, const tricot_material *material);
    /* Writes one constraint's constants, unless the feature's `fill` does. */
    void (*put)(Writer *out, const Filling *filling, const Constraint *constraint);
    /* Makes the constraint of an edge, if it has one, from the shape alone. Without this there is
     * one for each triangle that has an area, with that area as its weight. */
    bool (*on_edge)(const Cloth *cloth, const Side *sides, size_t count, Constraint *constraint);
    /* A value in the rest shape that is too costly to work out again for each cloth. */
    double (*rest_value)(const Cloth *cloth, const Constraint *constraint);
    GridPattern pattern; /* which a grid has in place of those */
    /* Without this it goes with its own triangle, or with either one on its first two corners. */
    Supports (*supports)(const Cloth *cloth, ConstraintId id, const Constraint *constraint);
    /* The launch flags, from among `variant_flags`, with which a cloth's are solved apart from the
     * others. The core adds LAUNCH_DAMPED. */
    uint32_t (*variant)(const Cloth *cloth, const tricot_material *material);
    uint32_t variant_flags;
    /* For a type that XPBD does not solve: emits its stages of an iteration. It has one colour. */
    void (*emit)(Plan *plan);
    bool bending;  /* it is solved first, and bending_iterations can leave it out */
    bool in_turn;  /* it is solved by Gauss-Seidel under either relaxation */
    bool coupled;  /* each reads what its neighbours wrote, so even Jacobi goes colour by colour */
    bool measured; /* it is built even where it is not solved */
    bool listed;   /* callers number it by its first two vertices */
} ConstraintType;

/* The constants of a step, on their way to the device. */
typedef struct {
    Writer *out;
    double *record; /* the SETTING fields, or a cloth's CLOTH fields */
    double portion; /* of the way to their targets that pins and colliders go in this step */
} Stream;

/* A feature's part of a saved state: one for each cloth, or with `walk_world` one for the world.
 * Its length may depend on the model, but neither on the state nor on a prepare. A state that lacks
 * it restores with the starting values of the state buffers. */
typedef struct {
    const char *tag; /* up to 16 characters; once released, it and its contents never change */
    void (*walk)(Cloth *cloth, ClothState *state, Walk *walk);
    void (*walk_world)(tricot_world *world, Walk *walk);
    StateId buffer;                   /* what it holds, if it has neither function */
    bool (*when)(const Cloth *cloth); /* without this, every cloth saves it */
    bool required; /* it is not in state buffers, so a state that lacks it is refused */
} Section;

enum {
    SECTIONS_A_FEATURE = 2
};

typedef struct {
    FeatureId id;
    size_t cloth_bytes; /* of its part of each cloth, which starts as zeros */
    size_t group_bytes;
    size_t world_bytes;
    unsigned inputs;                   /* of a cloth's buffers */
    unsigned group_inputs;             /* of a group's */
    unsigned world_inputs;             /* of the world's */
    const ConstraintType *constraints; /* which imply their own `uses` and `inputs` */
    uint32_t constraint_count;

    void (*open)(tricot_world *world);
    void (*open_group)(Group *group);
    /* Each gives a new cloth, or a new group that has its cloths, what the other's part holds
     * beyond what `build` makes. */
    tricot_status (*copy)(const Cloth *from, Cloth *to);
    tricot_status (*copy_group)(const Group *from, Group *to);
    /* Without this or constraints, every cloth uses it. */
    bool (*uses)(const Cloth *cloth);
    /* Sets the starting values of its state that are not zero. */
    void (*start)(const Cloth *cloth, ClothState *state);

    /* For a part that tables follow from, as they do from the material: twins must agree on it. See
     * core/runtime/twins.h. */
    uint64_t (*hash_model)(const Cloth *cloth);
    bool (*same_model)(const Cloth *cloth, const Cloth *other);

    /* A prepare opens with this, even if nothing is stale, and it may make more so. `steps` is
     * false if the world is only being read, which must not change what it goes on to do. */
    tricot_status (*adapt)(tricot_world *world, bool steps);
    /* It then calls these in turn, for what is stale. `build` sets the cloth's sizes of the
     * feature's pools, also when the cloth does not use it, and `build_group` a group's.
     * `build_world` gives the lengths of the buffers that have no pool, and any but 0 for the
     * optional ones that are wanted. */
    tricot_status (*build)(Cloth *cloth);
    tricot_status (*build_group)(Group *group);
    tricot_status (*build_world)(tricot_world *world, size_t lengths[BUFFER_COUNT]);
    void (*fill)(const Cloth *cloth, Writer *out);
    void (*fill_group)(Group *group, Writer *out);
    void (*fill_world)(tricot_world *world, Writer *out);
    void (*emit[PHASE_COUNT])(Plan *plan);
    tricot_status (*prepared)(tricot_world *world);

    /* Before a step, and after it. `advance` returns whether anything moved. A group that is
     * paused has none of its own called. `stream_tier` adds to what `stream_world` has recorded. */
    void (*stream_group)(Group *group, const Stream *stream);
    void (*stream_world)(tricot_world *world, const Stream *stream);
    void (*stream_tier)(const tricot_world *world, const tricot_settings *settings, double *record);
    void (*stream)(const Cloth *cloth, const Stream *stream);
    bool (*advance)(Cloth *cloth, double portion);
    void (*advance_group)(Group *group, double portion);

    Section sections[SECTIONS_A_FEATURE];

    void (*release)(Cloth *cloth);
    /* As a group is removed, after its cloths. */
    void (*close_group)(Group *group);
    void (*close)(tricot_world *world);
} Feature;

typedef struct {
    const Feature *const *features; /* all FEATURE_COUNT of them */
    /* These two are for a tier, and the last for the whole world. */
    void (*emit_waking)(tricot_world *world);
    void (*emit_step)(tricot_world *world);
    void (*emit_vertices)(tricot_world *world);
} Solver;

#endif
