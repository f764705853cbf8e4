/* Affine maps. Only arithmetic and square roots are used, which round alike on every platform. */
#ifndef TRICOT_IO_AFFINE_H
#define TRICOT_IO_AFFINE_H

#include <stdbool.h>

/* Three rows, as tricot_cloth_move_bones takes them. */
typedef struct Affine {
    double rows[3][4];
} Affine;

/* A scaling, then a rotation, then a translation. */
typedef struct Transform {
    double position[3];
    double rotation[4]; /* of unit length */
    double scale[3];
} Transform;

Transform tc_transform_identity(void);

Affine tc_affine_from(const Transform *transform);

/* The reverse, for a map without shear. A mirror gets a negative scale along X. */
Transform tc_affine_split(const Affine *map);

/* The map `first`, then `second`. */
Affine tc_affine_product(const Affine *second, const Affine *first);

double tc_affine_determinant(const Affine *map);

/* False if it has no finite inverse. */
bool tc_affine_invert(const Affine *map, Affine *inverse);

/* `moved` may be `point`. */
void tc_affine_point(const Affine *map, const double point[3], double moved[3]);

#endif
