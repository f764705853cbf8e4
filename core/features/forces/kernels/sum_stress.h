/* For each face: adds the stress behind its pulls in one inner step to its mean. This is the stress
 * that moved the cloth, so it balances the loads even where the strain has not converged. */
#include "core/lang/access.h"

FUNCTION void sum_stress_kernel(Launch launch, uint item) {
    Corners places = load_corners(face_pulls, item);
    vec3 on_b = gather3(pulls, places.b);
    vec3 on_c = gather3(pulls, places.c);
    FaceFrame frame = as_face_frame(load4(face_frame, item));
    /* The frame's determinant is one over twice the area, which cancels that in the pulls. */
    real turn = frame.warp_b * frame.weft_c - frame.warp_c * frame.weft_b;
    real weight = choose(turn < 0.0f, splat(-2.0f), splat(2.0f)) * setting(SETTING_FORCE_SCALE) *
                  fetch(inner_steps, OFFSET_CLOTH * MOST_INNER_STEPS + ARGUMENT_INNER_STEP).w;
    vec3 on_warp = minus_scaled(scaled(on_b, frame.weft_c), on_c, frame.weft_b);
    vec3 on_weft = minus_scaled(scaled(on_c, frame.warp_b), on_b, frame.warp_c);
    vec3 warp = direction_of(as_linear_thread(load4(face_warp, item)).thread);
    vec3 weft = direction_of(as_linear_thread(load4(face_weft, item)).thread);
    vec3 stress = scaled(make3(dot3(on_warp, warp), dot3(on_weft, weft),
                               0.5f * (dot3(on_warp, weft) + dot3(on_weft, warp))),
                         weight);
    if (!has_flag(LAUNCH_FIRST)) {
        stress = plus(stress, load3(face_stress, item));
    }
    store3(face_stress, item, snapped3(stress));
}
