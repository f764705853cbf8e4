/* For each triangle: marks it torn if one of its edges is too long (docs/tailoring.md, Tearing).
 *
 * `torn` is the only state. From it, tear_triangles collapses the triangles, and tear_tethers and
 * each constraint's generated tear pass switch off what depended on them. */
#include "core/lang/access.h"

/* `longest` has the squared length at which each of a-b, b-c and c-a tears. The two triangles of an
 * edge measure it alike, so they tear together. */
FUNCTION mask overstretched(vec3 a, vec3 b, vec3 c, vec3 longest) {
    return (squared(minus(b, a)) > longest.x) | (squared(minus(c, b)) > longest.y) |
           (squared(minus(a, c)) > longest.z);
}

FUNCTION void tear_kernel(Launch launch, uint item) {
    Corners at = load_corners(triangle_corners, item);
    mask tears = overstretched(gather3(position, at.a), gather3(position, at.b),
                               gather3(position, at.c), load3(tear_lengths, item));
    store_word(torn, item, choose_word(tears, splat_word(1u), load_word(torn, item)));
}
