/* Untangling (docs/contact.md, Untangling).
 *
 * The guarantee keeps crossings from arising, so they are sought only round particles that were put
 * in place since the last step, or were tangled in it. find_crossings marks the particles that are
 * tangled now, and lists each edge that goes through a face. join_sides and size_sides then measure
 * the regions that those edges cut the cloth into. orient_crossings picks each edge's end on the
 * smaller side, as Global Intersection Analysis does (Baraff, Witkin and Kass 2003), and sets it
 * loose. The solver then pushes it back through, as a contact. */
#ifndef TRICOT_TRIANGLE_CONTACT_CROSSINGS_H
#define TRICOT_TRIANGLE_CONTACT_CROSSINGS_H

#include "core/features/triangle_contact/kernels/pairs.h"
#include "core/lang/facet.h"

/* A listed crossing is a vertex and a face. Its scale says where the vertex must go. */
#define TO_THE_FRONT (-1.0f)
#define TO_THE_BACK (-2.0f)

/* The heights of a triangle's corners over another's plane. */
FUNCTION vec3 heights_over(Facet facet, Facet plane) {
    vec3 normal = facet_normal(plane);
    Facet own = facet_from(plane.a, facet);
    return make3(dot3(normal, own.a), dot3(normal, own.b), dot3(normal, own.c));
}

#endif
