/* The layout of the membrane's buffers that have several elements for each item.
 *
 * Items lie in blocks of 16. A block has the first element of each of its items, then the second of
 * each, and so on. So a vector loads a field without a transpose, a GPU's loads coalesce, and the
 * whole buffer is still read in one stream. */
#ifndef TRICOT_MEMBRANE_BLOCKS_H
#define TRICOT_MEMBRANE_BLOCKS_H

#include "core/lang/constants.h"

/* Where an item's first element is, if each has `count`. */
#define IN_BLOCKS(item, count) ((item) / BLOCK_SLOTS * BLOCK_SLOTS * (count) + (item) % BLOCK_SLOTS)
/* Where the element is that comes so many after the one `at`. */
#define FIELD_AT(at, field) ((at) + BLOCK_SLOTS * (field))

/* The index of a quad's face: `side` is 0 for (a, b, c), and 1 for (a, b, d). */
#define QUAD_FACE(quad, side) FIELD_AT(IN_BLOCKS(quad, 2u), side)

#define load_fields3(buffer, at)                                                                   \
    make3(load(buffer, at), load(buffer, FIELD_AT(at, 1u)), load(buffer, FIELD_AT(at, 2u)))
#define store_fields3(buffer, at, value)                                                           \
    store(buffer, at, (value).x);                                                                  \
    store(buffer, FIELD_AT(at, 1u), (value).y);                                                    \
    store(buffer, FIELD_AT(at, 2u), (value).z)

#endif
