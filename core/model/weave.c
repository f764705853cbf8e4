/* Finds each triangle's warp and weft. */
#include "core/model/weave.h"

#include "core/model/topology.h"

/* Along u where the triangle has UVs with an area; otherwise the cloth's own X, or its Y where the
 * triangle faces along X. */
static Vector warp_direction(const Cloth *cloth, uint32_t triangle, Vector to_b, Vector to_c) {
    double uv[3][2];
    for (int i = 0; i < 3; i++) {
        tc_corner_uv(cloth, 3 * (size_t)triangle + i, uv[i]);
    }
    const double v_b = uv[1][1] - uv[0][1];
    const double v_c = uv[2][1] - uv[0][1];
    if ((uv[1][0] - uv[0][0]) * v_c != (uv[2][0] - uv[0][0]) * v_b) {
        return unit(subtract(scale(to_b, v_c), scale(to_c, v_b)));
    }
    const Vector normal = unit(cross(to_b, to_c));
    const Vector guide = fabs(normal.x) < 0.9 ? (Vector){1, 0, 0} : (Vector){0, 1, 0};
    return unit(subtract(guide, scale(normal, dot(guide, normal))));
}

/* The gradients at b and c are the inverse of the edge matrix in the plane of the threads. */
Weave tc_weave(const Cloth *cloth, uint32_t triangle) {
    const uint32_t *at = corners_of(cloth, triangle);
    const Vector to_b = subtract(cloth->rest[at[1]], cloth->rest[at[0]]);
    const Vector to_c = subtract(cloth->rest[at[2]], cloth->rest[at[0]]);
    const Vector warp = warp_direction(cloth, triangle, to_b, to_c);
    const Vector weft = cross(unit(cross(to_b, to_c)), warp);
    const double determinant =
        dot(to_b, warp) * dot(to_c, weft) - dot(to_c, warp) * dot(to_b, weft);
    Weave weave = {.warp = {0, dot(to_c, weft) / determinant, -dot(to_b, weft) / determinant},
                   .weft = {0, -dot(to_c, warp) / determinant, dot(to_b, warp) / determinant},
                   .area = fabs(determinant) / 2};
    weave.warp[0] = -weave.warp[1] - weave.warp[2];
    weave.weft[0] = -weave.weft[1] - weave.weft[2];
    return weave;
}

bool tc_is_face(const Cloth *cloth, uint32_t triangle) {
    const uint32_t *at = corners_of(cloth, triangle);
    return triangle_is_used(cloth, triangle) &&
           !tc_is_degenerate(cloth->rest[at[0]], cloth->rest[at[1]], cloth->rest[at[2]]);
}
