/* For each bend gauge: how far its hinge is from rest. A torn hinge reads 0. */
#include "core/features/hinges/kernels/dihedral.h"
#include "core/lang/access.h"

FUNCTION void bend_gauges_kernel(Launch launch, uint item) {
    word hinge = load_word(gauge_hinge, item);
    Corners at = gather_corners(hinge_corners, hinge);
    vec3 a = gather3(position, at.a);
    Bend bend = bend_of(minus(gather3(position, at.b), a), minus(gather3(position, at.c), a),
                        minus(gather3(position, at.d), a));
    real angle = magnitude(wrapped(bend.angle - gather(rest_angle, hinge)));
    store(gauge_angle, item, choose(bend.sound, snapped(angle), splat(0.0f)));
}
