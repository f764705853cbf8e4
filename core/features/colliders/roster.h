/* Making colliders, and keeping the lists of them that a world and its groups have. */
#ifndef TRICOT_COLLIDERS_ROSTER_H
#define TRICOT_COLLIDERS_ROSTER_H

#include "core/features/colliders/poses.h"
#include "core/world/world.h"

typedef struct {
    Collider *items; /* by ascending id */
    uint32_t count;
    uint32_t capacity; /* also of its range, so that a plain shape can be added without a prepare */
    uint32_t meshes;   /* how many are */
    uint32_t skinned;  /* and how many of those have a skin */
    double sharpest;   /* the least tc_sharpness */
    bool moving;       /* some moved in the last step that was streamed */
    bool streams;      /* the next step must upload them */
} Colliders;

/* The world's list of all of them. */
typedef struct {
    tricot_collider id;
    Group *group;
} ColliderEntry;

typedef struct {
    ColliderEntry *entries; /* by ascending id */
    uint32_t count;
    uint32_t capacity;
    uint32_t meshes;    /* how many are */
    uint64_t triangles; /* in those */
} ColliderList;

static inline Colliders *colliders_of(const Group *group) {
    return group->parts[FEATURE_colliders];
}

static inline ColliderList *collider_list(const tricot_world *world) {
    return world->parts[FEATURE_colliders];
}

static inline bool has_colliders(const Cloth *cloth) {
    return colliders_of(cloth->group)->count > 0;
}

/* Its place in the device's buffers, as of the last prepare. */
static inline uint32_t device_index(const Collider *collider) {
    return collider->group->ranges[POOL_colliders].first +
           (uint32_t)(collider - colliders_of(collider->group)->items);
}

/* A collider is swept for a cloth if its radius of curvature is less than this. A rounder one lifts
 * the middle of an edge by at most a sixteenth of its length. */
static inline double swept_radius(const Cloth *cloth) {
    return 2 * cloth->longest_edge;
}

/* Puts a collider, at rest, where its options say; or else at its target. */
void tc_reset_collider(Collider *collider);
void tc_land_collider(Collider *collider);
/* After the targets of its bones have changed: keeps its outside out. */
void tc_follow_mirror(Collider *collider);

/* `entered` is the status of the call's entry check. */
tricot_status tc_find_collider(tricot_world *world, tricot_status entered, tricot_collider id,
                               Collider **collider);
/* By its place in the world's order, and the reverse. */
Collider *tc_collider_at(const tricot_world *world, uint32_t index);
uint32_t tc_collider_index(const Collider *collider);

/* These take options that have been checked. The collider is then the last of its group. */
tricot_status tc_add_collider(Group *group, const tricot_collider_options *options);
tricot_status tc_replace_collider(Collider *collider, const tricot_collider_options *options);
void tc_remove_collider(Collider *collider);
/* Gives a mesh a new skin, which it then owns. NULL stands for one that could not be made. */
tricot_status tc_skin_collider(Collider *collider, Skin *skin);

/* For a group that is being copied, or freed. */
tricot_status tc_copy_colliders(const Group *from, Group *to);
void tc_close_colliders(Group *group);

#endif
