/* A world: its cloths and settings, its device, and what the device has yet to be told. */
#ifndef TRICOT_CORE_WORLD_WORLD_H
#define TRICOT_CORE_WORLD_WORLD_H

#include "core/capture/writer.h"
#include "core/world/directory.h"
#include "core/world/feature.h"

#include <tricot/capture.h>

/* Raise it with any change to the solver's results. */
#define SOLVER_REVISION 2U

typedef struct {
    uint64_t steps;
    double time;
    double leftover;
    double dropped; /* steps that were skipped just before the next */
    uint32_t steps_in_last_update;
    bool saturated;
    bool between_steps; /* tricot_world_update, not tricot_world_step, advanced it last */
} Clock;

/* Where a world that replays a capture stands in it. */
typedef struct {
    bool active;
    uint64_t checksum; /* the capture's */
    uint32_t next_call;
    uint64_t steps; /* these two never go back with the clock */
    double time;
    uint32_t steps_left; /* in the program's call that the next step belongs to, or 0 */
    double lag;          /* that call's: see StepsRecord */
    tricot_capture_verdict verdict;
} Playback;

/* The latest that a world has given out, of each kind. */
typedef struct {
    tricot_group group;
    tricot_cloth cloth;
    tricot_collider collider;
    tricot_seam seam;
    tricot_render_mesh render_mesh;
} Handles;

struct tricot_world {
    Host host;
    Storage storage;
    Plan plan;
    tricot_device_info device_info;
    Vector origin;
    Handles last;
    Clock clock;
    bool step_open;
    CaptureWriter *capture;
    Playback playback;

    const Feature *const *features;                /* all FEATURE_COUNT of them */
    const ConstraintType *types[CONSTRAINT_COUNT]; /* in the order of solving */
    const Solver *solver;
    void *parts[FEATURE_COUNT];

    Group **groups; /* by ascending id; the first is the world's own */
    uint32_t group_count;
    uint32_t group_capacity;

    Cloth **cloths; /* by ascending id */
    uint32_t cloth_count;
    uint32_t cloth_capacity;
    Directory directory;
    uint32_t particles; /* in all cloths, as are the next two */
    uint32_t slots;
    uint32_t triangles;

    /* As of the last prepare */
    Pool pools[POOL_COUNT];
    bool rearranged; /* a range has come, gone or moved since all cloths were placed at once */
    size_t lengths[BUFFER_COUNT];
    uint32_t users[FEATURE_COUNT]; /* how many cloths use each */
    FeatureSet active;             /* those with a user, and those that every cloth would use */
    Tier *tiers;
    uint32_t tier_count;
    uint32_t tier_capacity;

    bool pending;       /* a prepare has work to do */
    bool cloths_edited; /* and some of it is on cloths */
    bool plan_stale;    /* or on buffers' lengths and the plan */
    FeatureSet stale;   /* the features whose world-wide buffers must be filled again */
    bool all_woken;     /* as if each cloth were `woken` */
};

static inline bool is_active(const tricot_world *world, FeatureId feature) {
    return (world->active & FEATURE_BIT(feature)) != 0;
}

static inline Group *own_group(const tricot_world *world) {
    return world->groups[0];
}

static inline double steps_per_second(const tricot_world *world) {
    return own_group(world)->settings.steps_per_second;
}

/* Fails on a null or lost world. tc_enter_edit also fails while a step is open, and
 * tc_enter_open_step unless one is. */
tricot_status tc_enter(tricot_world *world);
tricot_status tc_enter_edit(tricot_world *world);
tricot_status tc_enter_open_step(tricot_world *world);
tricot_status tc_find_cloth(tricot_world *world, tricot_cloth id, Cloth **cloth);
tricot_status tc_edit_cloth(tricot_world *world, tricot_cloth id, Cloth **cloth);
/* NULL if there is none. */
Group *tc_group_with(const tricot_world *world, tricot_group id);
tricot_status tc_find_group(tricot_world *world, tricot_group id, Group **group);
tricot_status tc_edit_group(tricot_world *world, tricot_group id, Group **group);
/* The group that some options name. Something that has a group, `present`, must stay in it. */
tricot_status tc_chosen_group(tricot_world *world, uint64_t id, Group *present, Group **group);

/* Has the next prepare ask again which features a cloth uses, and fill these for it. */
void tc_refill(tricot_world *world, Cloth *cloth, FeatureSet features);
/* Likewise for the features that name any of these inputs. */
void tc_touch(tricot_world *world, Cloth *cloth, unsigned inputs);
/* The same two for a group's own buffers, and for the world's. They have the plan made again. To
 * touch a group is also to touch the world. */
void tc_refill_group(Group *group, FeatureSet features);
void tc_touch_group(Group *group, unsigned inputs);
void tc_refill_world(tricot_world *world, FeatureSet features);
void tc_touch_world(tricot_world *world, unsigned inputs);
/* Touches a group and each of its cloths. */
void tc_touch_all(Group *group, unsigned inputs);
/* After a change to the world that a feature's `uses` reads. */
void tc_choose_features_again(tricot_world *world);
/* After a cloth that uses these features has come, gone or become stale in them. */
void tc_touch_users(Group *group, FeatureSet features);

/* Wakes a cloth at the next step. */
static inline void wake(Cloth *cloth) {
    cloth->woken = cloth->streams = true;
}

/* For a cloth that jumps or goes: wakes it, and those that may lie on it. */
void tc_wake_around(Cloth *cloth);

void tc_emit_phase(tricot_world *world, Phase phase);

#endif
