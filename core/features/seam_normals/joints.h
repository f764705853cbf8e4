/* Joints: the sets of particles that stitches of length 0 make one point of a garment. */
#ifndef TRICOT_SEAM_NORMALS_JOINTS_H
#define TRICOT_SEAM_NORMALS_JOINTS_H

#include "core/world/world.h"

typedef struct {
    const Cloth *cloth;
    uint32_t slot;
    /* Members whose panels are sewn edge to edge agree in all but the lowest bit, and in that too
     * if they are wound alike. */
    uint32_t facing;
    uint32_t first; /* its joint's members, in the world's order; NO_INDEX follows the last */
    uint32_t next;
    double closed_gap; /* m; the same for the whole joint */
    Vector start_area; /* of the triangles round it */
} JointMember;

/* As of the last prepare. Members lie by cloth, then slot. */
typedef struct {
    JointMember *members;
    uint32_t count;
} Joints;

static inline Joints *joints_of(const Group *group) {
    return group->parts[FEATURE_seam_normals];
}

/* A cloth's part of the members. */
static inline Extent *members_of(const Cloth *cloth) {
    return cloth->parts[FEATURE_seam_normals];
}

/* Makes a group's joints afresh from its seams. */
tricot_status tc_find_joints(const Group *group);

/* Takes the normals of a cloth's starting shape, by slot, and smooths those in joints as the
 * `normals` pass does. */
void tc_smooth_start_normals(const Cloth *cloth, Vector *normals);

#endif
