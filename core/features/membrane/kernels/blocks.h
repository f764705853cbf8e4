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
/* Where the element is that comes so many after the one `at`. On vectors the sum is as wide as an
 * address: one that could wrap would cost an instruction for each load. */
#ifdef TRICOT_WIDE
#define FIELD_AT(at, field) ((uint64_t)(at) + BLOCK_SLOTS * (field))
#else
#define FIELD_AT(at, field) ((at) + BLOCK_SLOTS * (field))
#endif

/* The index of a quad's face: `side` is 0 for (a, b, c), and 1 for (a, b, d). */
#define QUAD_FACE(quad, side) FIELD_AT(IN_BLOCKS(quad, 2u), side)

/* The index of a quad's pull on a corner. Within its block every fourth quad lies together, as in a
 * row of a vector's transpose. */
#define PULL_PLACE(quad, corner)                                                                   \
    (((quad) / BLOCK_SLOTS * 4u + (corner)) * BLOCK_SLOTS + (quad) % 4u * 4u + (quad) / 4u % 4u)

#define load_fields3(buffer, at)                                                                   \
    make3(load(buffer, at), load(buffer, FIELD_AT(at, 1u)), load(buffer, FIELD_AT(at, 2u)))
#define store_fields3(buffer, at, value)                                                           \
    store(buffer, at, (value).x);                                                                  \
    store(buffer, FIELD_AT(at, 1u), (value).y);                                                    \
    store(buffer, FIELD_AT(at, 2u), (value).z)

#endif
