/* The kernel language's memory operations, for every prelude that runs one item at a time.
 *
 * Kernels are written once, in the subset of C that OpenCL C and HLSL share. A prelude supplies:
 *
 *   real, word, mask   a number, an unsigned integer and a truth value for each lane
 *   scalar, uint       a number and an unsigned integer that all lanes share
 *   real4, uint4       buffer elements, with members x, y, z, w, and pack4(x, y, z, w)
 *   Launch             a kernel's first parameter, always named `launch`
 *   ELEMENT(buffer, index), LAUNCH_FLAGS, LAUNCH_ARGUMENT, LAUNCH_OFFSET   reached through `launch`
 *   FUNCTION, LOOP     what stands before a function and before a loop
 *   choose, choose_word, magnitude, bits_of, from_bits
 *   truncated, real_of conversions to and from a two's complement integer
 *   ATOMIC_ADD(buffer, index, value, before), ATOMIC_MAX(buffer, index, value)
 *   ATOMIC_RAISE(buffer, index, value, before)   a maximum that gives the old value too
 *
 * `load` and `store` reach the lanes' own items, `gather` and `scatter` take an index for each
 * lane, and `fetch` and `put` reach one element for all lanes. cpu_ref/wide/prelude.h defines them
 * for vectors. */
#ifndef TRICOT_LANG_ONE_LANE_H
#define TRICOT_LANG_ONE_LANE_H

#include "core/lang/types.h"

FUNCTION real splat(scalar a) {
    return a;
}

FUNCTION word splat_word(uint a) {
    return a;
}

/* Each lane's own item. */
FUNCTION word lane_items(uint item) {
    return item;
}

FUNCTION mask any_lane(mask which) {
    return which;
}

FUNCTION vec3 unpack3(real4 element) {
    return make3(element.x, element.y, element.z);
}

FUNCTION vec4 unpack4(real4 element) {
    return make4(element.x, element.y, element.z, element.w);
}

FUNCTION Corners unpack_corners(uint4 element) {
    return make_corners(element.x, element.y, element.z, element.w);
}

FUNCTION real4 packed3(vec3 v) {
    return pack4(v.x, v.y, v.z, 0.0f);
}

FUNCTION real4 packed4(vec4 v) {
    return pack4(v.x, v.y, v.z, v.w);
}

FUNCTION uint4 packed_corners(Corners corners) {
    uint4 element;
    element.x = corners.a;
    element.y = corners.b;
    element.z = corners.c;
    element.w = corners.d;
    return element;
}

/* A prelude that counts accesses tells stores from loads. */
#ifndef STORED_ELEMENT
#define STORED_ELEMENT(buffer, index) ELEMENT(buffer, index)
#endif

#define fetch(buffer, index) ELEMENT(buffer, index)
#define put(buffer, index, value) STORED_ELEMENT(buffer, index) = (value)

#define load(buffer, item) fetch(buffer, item)
#define load_word(buffer, item) fetch(buffer, item)
#define load3(buffer, item) unpack3(fetch(buffer, item))
#define load4(buffer, item) unpack4(fetch(buffer, item))
#define load_corners(buffer, item) unpack_corners(fetch(buffer, item))
#define store(buffer, item, value) put(buffer, item, value)
#define store_word(buffer, item, value) put(buffer, item, value)
#define store3(buffer, item, value) put(buffer, item, packed3(value))
#define store4(buffer, item, value) put(buffer, item, packed4(value))
#define store_corners(buffer, item, value) put(buffer, item, packed_corners(value))

#define gather(buffer, index) load(buffer, index)
#define gather_word(buffer, index) load_word(buffer, index)
#define gather3(buffer, index) load3(buffer, index)
#define gather4(buffer, index) load4(buffer, index)
#define gather_corners(buffer, index) load_corners(buffer, index)
#define scatter_word(buffer, index, value) store_word(buffer, index, value)
#define scatter3(buffer, index, value) store3(buffer, index, value)
#define scatter4(buffer, index, value) store4(buffer, index, value)

/* These write from the chosen lanes alone. The last three are ATOMIC_MAX,
 * ATOMIC_ADD and ATOMIC_RAISE. */
#define scatter_where(which, buffer, index, value)                                                 \
    if (which) {                                                                                   \
        put(buffer, index, value);                                                                 \
    }
#define scatter4_where(which, buffer, index, value)                                                \
    scatter_where(which, buffer, index, packed4(value))
#define scatter3_where(which, buffer, index, value)                                                \
    scatter_where(which, buffer, index, packed3(value))
#define raise_where(which, buffer, index, value)                                                   \
    if (which) {                                                                                   \
        ATOMIC_MAX(buffer, index, value);                                                          \
    }
#define add_where(which, buffer, index, value, before)                                             \
    if (which) {                                                                                   \
        ATOMIC_ADD(buffer, index, value, before);                                                  \
    }
#define swap_up_where(which, buffer, index, value, before)                                         \
    if (which) {                                                                                   \
        ATOMIC_RAISE(buffer, index, value, before);                                                \
    }

#endif
