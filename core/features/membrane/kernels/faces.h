/* What the membrane's passes share: a face's threads, its stress, and its pulls on its corners. */
#ifndef TRICOT_MEMBRANE_FACES_H
#define TRICOT_MEMBRANE_FACES_H

#include "core/features/membrane/kernels/blocks.h"
#include "core/lang/access.h"
#include "core/lang/spokes.h"

/* The columns of the deformation gradient, of a change of it, or of the first Piola-Kirchhoff
 * stress. */
typedef struct {
    vec3 warp, weft;
} Threads;

/* For a face's corner b, and for its tip. */
typedef struct {
    vec3 b, c;
} CornerPair;

typedef struct {
    real warp_b, warp_c, weft_b, weft_c;
} FaceFrame;

FUNCTION FaceFrame face_frame_of(Launch launch, uint face) {
    uint at = IN_BLOCKS(face, WEAVE_FIELDS);
    FaceFrame frame;
    frame.warp_b = load(face_frame, FIELD_AT(at, WEAVE_WARP_B));
    frame.warp_c = load(face_frame, FIELD_AT(at, WEAVE_WARP_C));
    frame.weft_b = load(face_frame, FIELD_AT(at, WEAVE_WEFT_B));
    frame.weft_c = load(face_frame, FIELD_AT(at, WEAVE_WEFT_C));
    return frame;
}

/* The edges of one of a quad's faces. */
FUNCTION CornerPair edges_of(Spokes to, uint side) {
    CornerPair edges;
    edges.b = to.b;
    edges.c = to.c;
    if (side != 0u) {
        edges.c = to.d;
    }
    return edges;
}

FUNCTION Threads threads_of(FaceFrame frame, CornerPair edges) {
    Threads threads;
    threads.warp = plus_scaled(scaled(edges.b, frame.warp_b), edges.c, frame.warp_c);
    threads.weft = plus_scaled(scaled(edges.b, frame.weft_b), edges.c, frame.weft_c);
    return threads;
}

/* `tensions` are those of the warp and the weft over their lengths, and the shear stress. */
FUNCTION Threads piola_stress(Threads threads, vec3 tensions) {
    Threads stress;
    stress.warp = plus_scaled(scaled(threads.warp, tensions.x), threads.weft, tensions.z);
    stress.weft = plus_scaled(scaled(threads.weft, tensions.y), threads.warp, tensions.z);
    return stress;
}

/* The energy's gradients. The one at a is minus the sum of these. */
FUNCTION CornerPair gradients_of(FaceFrame frame, Threads stress) {
    CornerPair gradients;
    gradients.b = plus_scaled(scaled(stress.warp, frame.warp_b), stress.weft, frame.weft_b);
    gradients.c = plus_scaled(scaled(stress.warp, frame.warp_c), stress.weft, frame.weft_c);
    return gradients;
}

#endif
