/* For each particle: the mean normal of the triangles round it, by area. It is shorter than 1 where
 * they disagree, and zero if there are none. */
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
    store3(surface_normal, item, snapped3(scaled(sum, reciprocal(areas))));
}
