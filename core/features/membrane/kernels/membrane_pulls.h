/* For each face: its pulls by the linear model, after its corners have shifted in the inner steps.
 */
#include "core/features/membrane/kernels/faces.h"

FUNCTION real linear_tension(ThreadLaw law, real stretch, real coupled) {
    return clamped(law.tension + law.slope * stretch + coupled, law.least, law.most);
}

/* `shift` is the change of the edges from a to b and to c. */
FUNCTION CornerPair linear_gradients(Launch launch, uint item, CornerPair shift) {
    FaceFrame frame = as_face_frame(load4(face_frame, item));
    Threads change = threads_of(frame, shift.b, shift.c);
    LinearThread warp = as_linear_thread(load4(face_warp, item));
    LinearThread weft = as_linear_thread(load4(face_weft, item));
    ShearLaw across = as_shear_law(load4(shear_law, item));
    real warp_stretch = dot3(warp.thread, change.warp);
    real weft_stretch = dot3(weft.thread, change.weft);
    real shear = dot3(weft.thread, change.warp) + dot3(warp.thread, change.weft);

    Threads threads;
    threads.warp = warp.thread;
    threads.weft = weft.thread;
    Threads stress = piola_stress(threads,
                                  linear_tension(as_thread_law(load4(warp_law, item)), warp_stretch,
                                                 across.coupling * weft_stretch),
                                  linear_tension(as_thread_law(load4(weft_law, item)), weft_stretch,
                                                 across.coupling * warp_stretch),
                                  across.stress + across.slope * shear);
    stress.warp = plus_scaled(stress.warp, change.warp, warp.geometric);
    stress.weft = plus_scaled(stress.weft, change.weft, weft.geometric);
    return gradients_of(frame, stress);
}

FUNCTION void membrane_pulls_kernel(Launch launch, uint item) {
    Corners at = load_corners(face_corners, item);
    vec3 shifted = gather3(inner_shift, at.a);
    CornerPair shift;
    shift.b = minus(gather3(inner_shift, at.b), shifted);
    shift.c = minus(gather3(inner_shift, at.c), shifted);
    list_pulls(launch, item, linear_gradients(launch, item, shift));
}
