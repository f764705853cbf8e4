/* What the membrane's passes share: a face's threads, and its pulls on its corners. */
#ifndef TRICOT_MEMBRANE_FACES_H
#define TRICOT_MEMBRANE_FACES_H

#include "core/lang/access.h"

/* The columns of the deformation gradient, of a change of it, or of the first Piola-Kirchhoff
 * stress. */
typedef struct {
    vec3 warp, weft;
} Threads;

typedef struct {
    vec3 b, c;
} CornerPair;

FUNCTION Threads threads_of(FaceFrame frame, vec3 to_b, vec3 to_c) {
    Threads threads;
    threads.warp = plus_scaled(scaled(to_b, frame.warp_b), to_c, frame.warp_c);
    threads.weft = plus_scaled(scaled(to_b, frame.weft_b), to_c, frame.weft_c);
    return threads;
}

/* From the tensions over the threads' lengths, and the shear stress. */
FUNCTION Threads piola_stress(Threads threads, real warp, real weft, real shear) {
    Threads stress;
    stress.warp = plus_scaled(scaled(threads.warp, warp), threads.weft, shear);
    stress.weft = plus_scaled(scaled(threads.weft, weft), threads.warp, shear);
    return stress;
}

/* The energy's gradients. The one at a is minus the sum of these. */
FUNCTION CornerPair gradients_of(FaceFrame frame, Threads stress) {
    CornerPair gradients;
    gradients.b = plus_scaled(scaled(stress.warp, frame.warp_b), stress.weft, frame.weft_b);
    gradients.c = plus_scaled(scaled(stress.warp, frame.warp_c), stress.weft, frame.weft_c);
    return gradients;
}

FUNCTION void list_pulls(Launch launch, uint item, CornerPair gradients) {
    Corners places = load_corners(face_pulls, item);
    scatter3(pulls, places.a, minus(minus(zero3(), gradients.b), gradients.c));
    scatter3(pulls, places.b, gradients.b);
    scatter3(pulls, places.c, gradients.c);
}

#endif
