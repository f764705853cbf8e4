/* The BVH that each group has for triangle contact: building it, and the stages that run over it.
 */
#ifndef TRICOT_TRIANGLE_CONTACT_TREES_H
#define TRICOT_TRIANGLE_CONTACT_TREES_H

#include "core/model/bvh.h"
#include "core/world/world.h"

/* A group's part. */
typedef struct {
    const Cloth *leader; /* which stands for the group in the plan */
    uint32_t leaf_count;
    BvhLeaf *leaves; /* this and the BVH's arrays are kept only until they are uploaded */
    Bvh bvh;
} Tree;

/* The world's part: the capacities that the buffers of nodes were last made for. */
typedef struct {
    uint32_t leaves;
    uint32_t branches;
} Forest;

/* These are for the feature's table. */
tricot_status tc_build_tree(Group *group);
tricot_status tc_build_forest(tricot_world *world, size_t lengths[BUFFER_COUNT]);
void tc_fill_tree(Group *group, Writer *out);
void tc_fill_forest(tricot_world *world, Writer *out);
void tc_free_tree(Group *group);

/* Each emits a pass over every tree: its leaves, its cloths' slots, or its branches by height. */
void tc_emit_leaves(Plan *plan, PassId pass, uint32_t flags, uint32_t argument);
void tc_emit_tree_slots(Plan *plan, PassId pass, uint32_t flags, uint32_t argument);
void tc_emit_refit(Plan *plan);

#endif
