/* Builds, splits, multiplies and inverts affine maps. */
#include "io/affine.h"

#include <math.h>

Transform tc_transform_identity(void) {
    return (Transform){.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1}};
}

Affine tc_affine_from(const Transform *transform) {
    const double *q = transform->rotation;
    Affine map;
    for (int i = 0; i < 3; i++) {
        const int j = (i + 1) % 3;
        const int k = (i + 2) % 3;
        map.rows[i][i] = transform->scale[i] * (1 - 2 * (q[j] * q[j] + q[k] * q[k]));
        map.rows[j][i] = transform->scale[i] * 2 * (q[i] * q[j] + q[k] * q[3]);
        map.rows[k][i] = transform->scale[i] * 2 * (q[i] * q[k] - q[j] * q[3]);
        map.rows[i][3] = transform->position[i];
    }
    return map;
}

/* Shepperd's method: each row of `products` is a multiple of the quaternion, and the one with the
 * largest diagonal entry is the most accurate. */
static void find_rotation(const Affine *turn, double rotation[4]) {
    const double(*m)[4] = turn->rows;
    double products[4][4];
    products[3][3] = 1 + m[0][0] + m[1][1] + m[2][2];
    int best = 3;
    for (int i = 0; i < 3; i++) {
        const int j = (i + 1) % 3;
        const int k = (i + 2) % 3;
        products[i][i] = 1 + m[i][i] - m[j][j] - m[k][k];
        products[i][j] = products[j][i] = m[i][j] + m[j][i];
        products[i][3] = products[3][i] = m[k][j] - m[j][k];
        best = products[i][i] > products[best][best] ? i : best;
    }
    const double *q = products[best];
    const double length = sqrt(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
    for (int i = 0; i < 4; i++) {
        rotation[i] = q[i] / length;
    }
}

Transform tc_affine_split(const Affine *map) {
    const double(*m)[4] = map->rows;
    Transform transform;
    Affine turn = *map;
    for (int i = 0; i < 3; i++) {
        const double length = sqrt(m[0][i] * m[0][i] + m[1][i] * m[1][i] + m[2][i] * m[2][i]);
        transform.position[i] = m[i][3];
        transform.scale[i] = i == 0 && tc_affine_determinant(map) < 0 ? -length : length;
        for (int row = 0; row < 3 && length > 0; row++) {
            turn.rows[row][i] /= transform.scale[i];
        }
    }
    find_rotation(&turn, transform.rotation);
    return transform;
}

Affine tc_affine_product(const Affine *second, const Affine *first) {
    Affine product;
    for (int i = 0; i < 3; i++) {
        const double *row = second->rows[i];
        for (int j = 0; j < 4; j++) {
            product.rows[i][j] = row[0] * first->rows[0][j] + row[1] * first->rows[1][j] +
                                 row[2] * first->rows[2][j];
        }
        product.rows[i][3] += row[3];
    }
    return product;
}

static double cofactor(const Affine *map, int row, int column) {
    const double *next = map->rows[(row + 1) % 3];
    const double *last = map->rows[(row + 2) % 3];
    return next[(column + 1) % 3] * last[(column + 2) % 3] -
           next[(column + 2) % 3] * last[(column + 1) % 3];
}

double tc_affine_determinant(const Affine *map) {
    const double *top = map->rows[0];
    return top[0] * cofactor(map, 0, 0) + top[1] * cofactor(map, 0, 1) +
           top[2] * cofactor(map, 0, 2);
}

bool tc_affine_invert(const Affine *map, Affine *inverse) {
    const double determinant = tc_affine_determinant(map);
    bool finite = determinant != 0;
    for (int i = 0; i < 3 && finite; i++) {
        inverse->rows[i][3] = 0;
        for (int j = 0; j < 3; j++) {
            inverse->rows[i][j] = cofactor(map, j, i) / determinant;
            inverse->rows[i][3] -= inverse->rows[i][j] * map->rows[j][3];
        }
        finite = isfinite(inverse->rows[i][3]);
    }
    return finite;
}

void tc_affine_point(const Affine *map, const double point[3], double moved[3]) {
    const double given[3] = {point[0], point[1], point[2]};
    for (int i = 0; i < 3; i++) {
        const double *row = map->rows[i];
        moved[i] = row[0] * given[0] + row[1] * given[1] + row[2] * given[2] + row[3];
    }
}
