/* The plan of a step: the stages that the features emit, and the dispatches that they become.
 *
 * A stage names a pass and says which items of which cloths it covers. Covers outlive the list of
 * dispatches, and an edit updates only the edited cloth's entry in each, so making the list again
 * costs the same in a world of any size. */
#ifndef TRICOT_CORE_PLAN_PLAN_H
#define TRICOT_CORE_PLAN_PLAN_H

#include "core/device/program.h"
#include "core/model/cloth.h"

/* Gives a cloth's range in a cover, or zeros if the stage leaves the cloth alone. It may depend on
 * nothing but the cloth and the stage's `key` and `part`. Parts are small numbers, such as
 * colours. */
typedef Range (*Select)(const Cloth *cloth, uint32_t key, uint32_t part);

typedef struct {
    PassId pass;
    uint32_t flags;
    uint32_t argument; /* filled in for a pass whose argument is the substep */
    /* It covers all items of each cloth that uses the emitting feature, or of those for which
     * `when` holds too; or else what `select` gives. */
    bool (*when)(const Cloth *cloth);
    Select select;
    uint32_t key;
    uint32_t part;
    uint32_t first; /* these two are for a pass whose items belong to the world */
    uint32_t count;
} Stage;

#define EVERY_TIER MOST_TIERS

typedef struct {
    bool (*when)(const Cloth *cloth);
    Select select;
    uint32_t key;
    uint32_t tier;
    Cover **parts; /* NULL until a stage asks for it */
    uint32_t part_count;
    uint32_t part_capacity;
} CoverFamily;

typedef struct {
    const tricot_world *world; /* for the features that emit */
    Host *host;
    Program *program;
    uint32_t dispatch_capacity;
    const Cloth **seated; /* by seat; NULL where it is empty */
    CoverFamily *families;
    uint32_t family_count;
    uint32_t family_capacity;

    /* What is being emitted. The first error stops the plan, and stays in `status`. */
    uint32_t tier;                   /* stages cover only its cloths, unless it is EVERY_TIER */
    const tricot_settings *settings; /* the tier's */
    FeatureSet features;             /* likewise */
    FeatureSet earlier;              /* those of the tiers before it */
    FeatureId feature;
    uint32_t substep;
    uint32_t iteration;
    uint32_t iteration_flags; /* LAUNCH_RECALL and LAUNCH_KEEP */
    uint32_t measured_flag;   /* LAUNCH_MEASURED, while forces are */
    bool gated;               /* all cloth can sleep */
    tricot_status status;
} Plan;

/* Makes room for at least so many seats. */
tricot_status tc_reserve_seats(Plan *plan, uint32_t seats);
/* Brings every cover up to date with the cloth in a seat, or with NULL. */
void tc_seat(Plan *plan, uint32_t seat, const Cloth *cloth);
void tc_free_plan(Plan *plan);

void tc_begin_plan(Plan *plan, bool gated);
/* Returns whether the stage touches any cloth. One without items makes no dispatch. */
bool tc_emit(Plan *plan, Stage stage);

/* Whether some cloth of the tier in hand uses a feature. */
static inline bool is_planned(const Plan *plan, FeatureId feature) {
    return (plan->features & FEATURE_BIT(feature)) != 0;
}

/* Whether no tier before it used the emitting feature, which may have to clear what all add to. */
static inline bool is_first_tier(const Plan *plan) {
    return !(plan->earlier & FEATURE_BIT(plan->feature));
}

static inline void emit_pass(Plan *plan, PassId pass) {
    tc_emit(plan, (Stage){.pass = pass});
}

/* For a pass whose items belong to the world. */
static inline void emit_items(Plan *plan, PassId pass, uint32_t count) {
    tc_emit(plan, (Stage){.pass = pass, .count = count});
}

/* Emits parts 0, 1 and so on, for as long as any cloth has them. */
static inline void emit_colours(Plan *plan, Stage stage) {
    while (tc_emit(plan, stage)) {
        stage.part++;
    }
}

/* For a Select: all of a cloth's items in a pool if `wanted`, and otherwise nothing. */
static inline Range whole_range(const Cloth *cloth, PoolId pool, bool wanted) {
    return wanted ? (Range){cloth->ranges[pool].first, cloth->ranges[pool].count, 0, true}
                  : (Range){0};
}

/* For a Select over items that belong to a group, which go to one of the cloths that they touch. */
static inline Range shared_range(Extent items, bool takes_them, uint32_t offset) {
    return takes_them ? (Range){items.first, items.count, offset, true} : (Range){.touched = true};
}

#endif
