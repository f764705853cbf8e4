/* For each quad: adds the stress behind its faces' pulls in one inner step to their means. This is
 * the stress that moved the cloth, so it balances the loads even where the strain has not
 * converged. */
#include "core/features/membrane/kernels/linear_face.h"

/* The first step's stress acts in all of them, whose shares sum to 1. */
FUNCTION void sum_face_stress(Launch launch, uint face, CornerPair shift) {
    FaceFrame frame = face_frame_of(launch, face);
    Threads threads;
    threads.warp = linear_thread(launch, face, LINEAR_WARP).thread;
    threads.weft = linear_thread(launch, face, LINEAR_WEFT).thread;
    /* The frame's determinant is one over twice the area, which cancels that in the stress. */
    real weight = magnitude(frame.warp_b * frame.weft_c - frame.warp_c * frame.weft_b) * 2.0f *
                  setting(SETTING_FORCE_SCALE);
    Threads piola;
    if (ARGUMENT_INNER_STEP > 0u) {
        Threads change = threads_of(frame, shift);
        piola = added_stress(launch, face, change,
                             added_tensions(launch, face, change, is_coupled(launch)));
        weight *= fetch(inner_steps, OFFSET_CLOTH * MOST_INNER_STEPS + ARGUMENT_INNER_STEP).w;
    } else {
        piola = piola_stress(threads, load_fields3(face_tensions, IN_BLOCKS(face, 3u)));
    }
    vec3 warp = direction_of(threads.warp);
    vec3 weft = direction_of(threads.weft);
    vec3 stress = scaled(make3(dot3(piola.warp, warp), dot3(piola.weft, weft),
                               0.5f * (dot3(piola.warp, weft) + dot3(piola.weft, warp))),
                         weight);
    if (!has_flag(LAUNCH_FIRST)) {
        stress = plus(stress, load3(face_stress, face));
    }
    store3(face_stress, face, snapped3(stress));
}

FUNCTION void sum_stress_kernel(Launch launch, uint item) {
    Corners at = load_corners(quad_corners, item);
    Spokes shift = gather_spokes(inner_shift, at);
    LOOP for (uint side = 0u; side < 2u; side++) {
        sum_face_stress(launch, QUAD_FACE(item, side), edges_of(shift, side));
    }
}
