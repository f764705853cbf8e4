/* A group: some cloths and colliders with their own settings, which meet nothing outside it.
 *
 * Like a cloth, it has a part for each feature, and ranges in some pools. Groups whose settings
 * give a step the same stages and constants make a tier. The plan has a whole step for each tier,
 * so its length does not grow with the groups. */
#ifndef TRICOT_CORE_WORLD_GROUP_H
#define TRICOT_CORE_WORLD_GROUP_H

#include "core/model/cloth.h"

struct Group {
    tricot_world *world;
    tricot_group id;
    tricot_settings settings; /* with the number of substeps that is in use */
    bool automatic_substeps;
    bool loads_changed; /* since those were chosen */
    bool follows;       /* it takes the world's settings */
    bool paused;
    bool resumed;     /* it has not stepped since a pause */
    bool frame_jumps; /* since its last step, its frame has been sent too far */
    bool slippery;    /* its colliders have no friction of their own, while it is sewn */

    Cloth **cloths; /* by ascending id */
    uint32_t cloth_count;
    uint32_t cloth_capacity;
    uint32_t slots; /* of all its cloths */

    uint32_t sizes[POOL_COUNT];    /* the items that it needs */
    Extent ranges[POOL_COUNT];     /* those that it was given at the last prepare */
    uint32_t users[FEATURE_COUNT]; /* how many of its cloths used each then */
    FeatureSet features;           /* those with a user, and those that every cloth would use */
    uint32_t tier;

    FeatureSet stale;     /* the features whose buffers must be filled again */
    bool edited;          /* the next prepare must look at it */
    bool woken;           /* as if each of its cloths were */
    bool check_crossings; /* triangles that must not cross have been put somewhere new */
    double saved_substep; /* only while a state is restored: the length of that state's */
    void *parts[FEATURE_COUNT];
};

typedef struct {
    const Group *first;  /* whose settings stand for all */
    FeatureSet features; /* those of the groups that have cloth and are not paused */
} Tier;

static inline const tricot_settings *settings_of(const Cloth *cloth) {
    return &cloth->group->settings;
}

static inline double substep_length(const tricot_settings *settings) {
    return 1 / (settings->steps_per_second * settings->substeps);
}

static inline Vector total_acceleration(const tricot_settings *settings) {
    return add(vector_from(settings->gravity), vector_from(settings->acceleration));
}

static inline bool group_uses(const Group *group, FeatureId feature) {
    return (group->features & FEATURE_BIT(feature)) != 0;
}

/* For a change to what its cloths' records hold. */
static inline void stream_cloths(const Group *group) {
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        group->cloths[i]->streams = true;
    }
}

/* Whether something that is sent so far, and turned by so much, goes there at once. */
static inline bool is_jump(const Group *group, double length, double angle) {
    return !group->paused && (group->resumed || length > group->settings.teleport_distance ||
                              angle > group->settings.teleport_angle);
}

#endif
