/* Names each face's threads as its neighbours do. */
#ifndef TRICOT_PATCHES_COMBING_H
#define TRICOT_PATCHES_COMBING_H

#include "core/model/weave.h"

typedef struct {
    Weave weave;  /* of area 0 if the triangle is not a face */
    bool swapped; /* its warp is the material's weft */
    bool reached;
} CombedFace;

/* One for each triangle, in a new array; or NULL. */
CombedFace *tc_comb_faces(Host *host, const Cloth *cloth, const Buckets *fans);

#endif
