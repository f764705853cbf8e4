/* How much a joint's members count towards each other's normals. Each fades in between two values,
 * so that shading never jumps. */
#ifndef TRICOT_SEAM_NORMALS_CONSTANTS_H
#define TRICOT_SEAM_NORMALS_CONSTANTS_H

/* By the cosine between the normals of two panels whose edges are sewn together. Folded right back,
 * as at the rim of a flat pillow, their mean has no direction, and the seam is a crease. */
#define FOLDED_COSINE (-0.875f)
#define FOLDED_FADE 2.0f /* over the cosines that the fade takes */

/* The same for other members, whose nearer side counts as their front. It is 0 at a right angle,
 * where that side changes. */
#define ABUTTING_COSINE 0.25f
#define ABUTTING_FADE 4.0f

#endif
