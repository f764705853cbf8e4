/* The linear model of a face, by which its stress changes as its corners shift in the inner
 * steps. */
#ifndef TRICOT_MEMBRANE_LINEAR_FACE_H
#define TRICOT_MEMBRANE_LINEAR_FACE_H

#include "core/features/membrane/kernels/faces.h"

/* The fields of a LinearThread that follow its vector. */
#define THREAD_GEOMETRIC 3u
#define THREAD_SLOPE 4u
#define THREAD_SLACK 5u

/* A thread's stretch is its dot product with its own change. */
typedef struct {
    vec3 thread;
    real geometric; /* its stiffness against any change */
    real slope;     /* of its tension over its length, with its stretch */
    real slack;     /* the stretch, of either sign, that it must pass before it is stiff; or 0 */
} LinearThread;

/* `which` is LINEAR_WARP or LINEAR_WEFT. */
FUNCTION LinearThread linear_thread(Launch launch, uint face, uint which) {
    uint at = FIELD_AT(IN_BLOCKS(face, LINEAR_FIELDS), which);
    LinearThread made;
    made.thread = load_fields3(linear_face, at);
    made.geometric = load(linear_face, FIELD_AT(at, THREAD_GEOMETRIC));
    made.slope = load(linear_face, FIELD_AT(at, THREAD_SLOPE));
    made.slack = load(linear_face, FIELD_AT(at, THREAD_SLACK));
    return made;
}

/* A thread without slack is stiff both ways. */
FUNCTION real added_tension(LinearThread model, real stretch) {
    real past = stretch - model.slack;
    return choose(past * model.slack >= 0.0f, model.slope * past, splat(0.0f));
}

FUNCTION uint is_coupled(Launch launch) {
    return cloth_value(OFFSET_CLOTH, CLOTH_POISSON) != 0.0f ? 1u : 0u;
}

/* What a change of the threads adds to the `tensions` of piola_stress. */
FUNCTION vec3 added_tensions(Launch launch, uint face, Threads change, uint coupled) {
    LinearThread warp = linear_thread(launch, face, LINEAR_WARP);
    real warp_stretch = dot3(warp.thread, change.warp);
    real shear = dot3(warp.thread, change.weft);
    LinearThread weft = linear_thread(launch, face, LINEAR_WEFT);
    real weft_stretch = dot3(weft.thread, change.weft);
    shear += dot3(weft.thread, change.warp);
    real shear_slope = load(linear_face, FIELD_AT(IN_BLOCKS(face, LINEAR_FIELDS), LINEAR_SHEAR));
    vec3 tensions = make3(added_tension(warp, warp_stretch), added_tension(weft, weft_stretch),
                          shear_slope * shear);
    if (coupled != 0u) {
        tensions.x += load(face_coupling, face) * weft_stretch;
        tensions.y += load(face_coupling, face) * warp_stretch;
    }
    return tensions;
}

/* What the change and those tensions add to the stress. */
FUNCTION Threads added_stress(Launch launch, uint face, Threads change, vec3 tensions) {
    LinearThread warp = linear_thread(launch, face, LINEAR_WARP);
    LinearThread weft = linear_thread(launch, face, LINEAR_WEFT);
    Threads threads;
    threads.warp = warp.thread;
    threads.weft = weft.thread;
    Threads stress = piola_stress(threads, tensions);
    stress.warp = plus_scaled(stress.warp, change.warp, warp.geometric);
    stress.weft = plus_scaled(stress.weft, change.weft, weft.geometric);
    return stress;
}

#endif
