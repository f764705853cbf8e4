/* A pack of twins, which gives each lane of a vector a cloth of its own.
 *
 * The particles lie in a window, where each is a vector of x, one of y and so on. A link's ends are
 * then plain loads, and its constants are those of the first cloth, the leader, in every lane. */
#ifndef TRICOT_CPU_PACKS_PACK_H
#define TRICOT_CPU_PACKS_PACK_H

#include "core/device/pool.h"
#include "core/lang/constants.h"
#include "cpu_ref/bindings.h"

#define PACKED_LINK_VARIANTS (LAUNCH_LIMITS | LAUNCH_CAPPED)

enum {
    LEAST_PACK = 4 /* cloths */
};

/* Spare lanes repeat the last cloth, and store the same results. */
struct Pack {
    void *const *buffers;
    void *window; /* six vectors for each slot, then three for each pin */
    Extent slots; /* the leader's, as are the pins and each kernel's items */
    Extent pins;
    uint32_t slot_offsets[MAX_LANES]; /* from the leader's to each lane's, modulo 2^32 */
    uint32_t pin_offsets[MAX_LANES];
};

#endif
