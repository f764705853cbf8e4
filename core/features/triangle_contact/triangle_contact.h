/* The BVH of triangle contact. */
#ifndef TRICOT_TRIANGLE_CONTACT_TRIANGLE_CONTACT_H
#define TRICOT_TRIANGLE_CONTACT_TRIANGLE_CONTACT_H

#include "core/model/bvh.h"
#include "core/world/world.h"

typedef struct {
    uint32_t leaf_count;
    BvhLeaf *leaves; /* this and the BVH's arrays are kept only until they are uploaded */
    Bvh bvh;
} TriangleContact;

static inline TriangleContact *triangle_contact_of(const tricot_world *world) {
    return world->parts[FEATURE_triangle_contact];
}

#endif
