/* Leaves a quad's pulls where its corners' rows of the list find them. */
#ifndef TRICOT_MEMBRANE_LIST_PULLS_H
#define TRICOT_MEMBRANE_LIST_PULLS_H

#include "core/features/membrane/kernels/faces.h"

/* From the gradients of its two faces. */
FUNCTION void list_pulls(Launch launch, uint item, CornerPair first, CornerPair second) {
    word quads = lane_items(item);
    vec3 on_b = plus(first.b, second.b);
    scatter3(pulls, PULL_PLACE(quads, 0u), minus(minus(zero3(), on_b), plus(first.c, second.c)));
    scatter3(pulls, PULL_PLACE(quads, 1u), on_b);
    scatter3(pulls, PULL_PLACE(quads, 2u), first.c);
    scatter3(pulls, PULL_PLACE(quads, 3u), second.c);
}

#endif
