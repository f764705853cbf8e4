/* What the host and the kernels share about colliders. */
#ifndef TRICOT_COLLIDERS_CONSTANTS_H
#define TRICOT_COLLIDERS_CONSTANTS_H

/* As in tricot_shape */
#define SHAPE_PLANE 0u
#define SHAPE_SPHERE 1u
#define SHAPE_CAPSULE 2u
#define SHAPE_BOX 3u
#define SHAPE_CONVEX 4u
#define SHAPE_MESH 5u

/* A MeshNode's bits. Those of the rim are for its first corner, and shift left for each next. */
#define RIM_EDGE 1u   /* no other triangle has the edge opposite */
#define RIM_CORNER 8u /* such an edge ends here */
#define MESH_LEAF 64u

#endif
