/* The BVH that each group has for triangle contact: building it, and the stages that run over
 * it. */
#ifndef TRICOT_TRIANGLE_CONTACT_GROUP_BVH_H
#define TRICOT_TRIANGLE_CONTACT_GROUP_BVH_H

#include "core/model/bvh.h"
#include "core/world/world.h"

/* A group's part. */
typedef struct {
    const Cloth *leader; /* which stands for the group in the plan */
    uint32_t leaf_count;
    BvhLeaf *leaves; /* this and the BVH's arrays are kept only until they are uploaded */
    Bvh bvh;
} GroupBvh;

/* The world's part: the capacities that the buffers of nodes were last made for. */
typedef struct {
    uint32_t leaves;
    uint32_t branches;
} BvhPools;

/* These are for the feature's table. */
tricot_status tc_build_group_bvh(Group *group);
tricot_status tc_build_bvh_pools(tricot_world *world, size_t lengths[BUFFER_COUNT]);
void tc_fill_group_bvh(Group *group, Writer *out);
void tc_fill_bvh_pools(tricot_world *world, Writer *out);
void tc_free_group_bvh(Group *group);

/* Each emits a pass over every BVH: its leaves, its cloths' slots, or its branches by height. */
void tc_emit_leaves(Plan *plan, PassId pass, uint32_t flags, uint32_t argument);
void tc_emit_bvh_slots(Plan *plan, PassId pass, uint32_t flags, uint32_t argument);
void tc_emit_refit(Plan *plan);

#endif
