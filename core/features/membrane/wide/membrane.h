/* Linearises batches of quads, stage by stage. */
#ifndef TRICOT_MEMBRANE_WIDE_MEMBRANE_H
#define TRICOT_MEMBRANE_WIDE_MEMBRANE_H

#include "core/features/membrane/kernels/membrane.h"
#include "core/features/membrane/wide/list_pulls.h"

#define LINEAR_BATCH 4u /* vectors */

/* What the stages hand on, for one vector of quads. */
typedef struct {
    CornerPlaces corners;
    Spokes edges;
    FaceShape shapes[2];
    vec3 rates[2];
    CornerPair gradients[2];
} QuadWork;

/* The faces' constants are read once a substep, and seldom stay in the near caches. */
FUNCTION void read_quads(Launch launch, uint item, QuadWork *work) {
    const uint64_t ahead = 2 * ((uint64_t)item + LANES);
    prefetch_run(&fetch(face_frame, WEAVE_FIELDS * ahead), 2 * WEAVE_FIELDS * sizeof(real));
    prefetch_run(&fetch(face_threads, ahead), 2 * LANES * sizeof(real4));
    prefetch_run(&fetch(face_shear, ahead), 2 * LANES * sizeof(real4));
    work->edges = without_fall(launch, item,
                               read_spans(BUFFER(position), BUFFER(displacement), &work->corners));
}

FUNCTION void shape_faces(Launch launch, uint item, QuadWork *work, uint variant) {
    _Pragma("GCC unroll 2") for (uint side = 0; side < 2; side++) {
        work->shapes[side] = face_shape(intact_frame(launch, QUAD_FACE(item, side), variant),
                                        edges_of(work->edges, side));
    }
}

FUNCTION void find_rates(Launch launch, uint item, QuadWork *work, uint variant) {
    const Spokes moved =
        without_fall(launch, item, read_spokes(BUFFER(displacement), &work->corners));
    _Pragma("GCC unroll 2") for (uint side = 0; side < 2; side++) {
        const FaceFrame frame = intact_frame(launch, QUAD_FACE(item, side), variant);
        work->rates[side] =
            strain_rates(work->shapes[side], threads_of(frame, edges_of(moved, side)));
    }
}

FUNCTION void linearise_faces(Launch launch, uint item, QuadWork *work, uint variant) {
    _Pragma("GCC unroll 1") for (uint side = 0; side < 2; side++) {
        const vec3 rates = variant & MEMBRANE_DAMPED ? work->rates[side] : zero3();
        work->gradients[side] =
            linearise(launch, QUAD_FACE(item, side), work->shapes[side], rates, variant);
    }
    write_pulls(launch, item, work->gradients[0], work->gradients[1]);
}

FUNCTION void linearise_quads(Launch launch, uint first, uint count, uint variant) {
    QuadWork work[LINEAR_BATCH];
    EACH_VECTOR(k, count) {
        set_corner_places(&work[k].corners, &fetch(quad_corners, first + k * LANES));
    }
    EACH_VECTOR(k, count) {
        read_quads(launch, first + k * LANES, &work[k]);
    }
    EACH_VECTOR(k, count) {
        shape_faces(launch, first + k * LANES, &work[k], variant);
    }
    EACH_VECTOR(k, variant & MEMBRANE_DAMPED ? count : 0) {
        find_rates(launch, first + k * LANES, &work[k], variant);
    }
    EACH_VECTOR(k, count) {
        linearise_faces(launch, first + k * LANES, &work[k], variant);
    }
}

/* Plain cloth is the usual case, and gets loops of its own that test for nothing. */
FUNCTION void membrane_override(Launch launch, uint32_t first, uint32_t end) {
    const uint variant = membrane_variant(launch);
    for (uint item = first; item < end; item += LINEAR_BATCH * LANES) {
        const uint count = batch_size(item, end, LINEAR_BATCH);
        if (variant == 0) {
            linearise_quads(launch, item, count, 0);
        } else {
            linearise_quads(launch, item, count, variant);
        }
    }
}

#endif
