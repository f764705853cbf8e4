/* Leaves a quad's pulls where its corners' rows of the list find them. */
#ifndef TRICOT_MEMBRANE_LIST_PULLS_H
#define TRICOT_MEMBRANE_LIST_PULLS_H

#include "core/features/membrane/kernels/faces.h"

FUNCTION void list_pulls(Launch launch, uint item, CornerPair first, CornerPair second) {
    uint at = IN_BLOCKS(item, 4u);
    vec3 on_b = plus(first.b, second.b);
    store3(pulls, at, minus(minus(zero3(), on_b), plus(first.c, second.c)));
    store3(pulls, FIELD_AT(at, 1u), on_b);
    store3(pulls, FIELD_AT(at, 2u), first.c);
    store3(pulls, FIELD_AT(at, 3u), second.c);
}

#endif
