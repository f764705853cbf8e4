/* For each bend gauge: how far its hinge is from rest. A torn hinge reads 0. */
#include "core/features/hinges/kernels/dihedral.h"
#include "core/lang/access.h"

FUNCTION void bend_gauges_kernel(Launch launch, uint item) {
    word hinge = load_word(gauge_hinge, item);
    Corners at = gather_corners(hinge_corners, hinge);
    Bend bend = bend_of(wedge_of(gather_spokes(position, at)));
    real angle = magnitude(wrapped(bend_angle(bend) - gather(rest_angle, hinge)));
    store(gauge_angle, item, choose(is_sound(bend), snapped(angle), splat(0.0f)));
}
