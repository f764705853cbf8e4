/* For each particle: the mean normal of the triangles round it, by area. It is shorter than 1 where
 * they disagree, and zero if there are none.
 *
 * Small changes are followed slowly. A push turns the normals, which change the next step's push,
 * and that would keep a few particles of a pile buzzing. */
#include "core/lang/fans.h"

FUNCTION void surface_normals_kernel(Launch launch, uint item) {
    vec3 sum = zero3();
    real areas = splat(1e-15f);
    word end = load_word(fan_end, item);
    LOOP for (word entry = load_word(fan_start, item); any_lane(entry < end); entry += 1u) {
        Corners at = gather_corners(triangle_corners, fan_face(launch, entry, entry < end));
        vec3 a = gather3(position, at.a);
        vec3 area = cross3(minus(gather3(position, at.b), a), minus(gather3(position, at.c), a));
        sum = choose3(entry < end, plus(sum, area), sum);
        areas = choose(entry < end, areas + root(squared(area)), areas);
    }
    vec3 before = load3(surface_normal, item);
    vec3 change = minus(scaled(sum, reciprocal(areas)), before);
    real followed = min_real(0.125f + 30.0f * squared(change), splat(1.0f));
    store3(surface_normal, item, snapped3(plus_scaled(before, change, followed)));
}
