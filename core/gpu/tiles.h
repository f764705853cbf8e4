/* Partitions one cloth into overlapped tiles, from its links alone.
 *
 * A tile owns some particles. Its window holds those and their halo: every particle that can affect
 * them within one pass over the colours. Solving, colour by colour, the links that lead to the
 * owned particles gives them exactly the bits that solving the whole cloth does. */
#ifndef TRICOT_CORE_GPU_TILES_H
#define TRICOT_CORE_GPU_TILES_H

#include "core/device/pool.h"

/* A cloth's links. Its particles, and its links in each colour, count from 0 here. */
typedef struct {
    uint32_t particles;
    uint32_t columns; /* of a grid, and otherwise 0 */
    uint32_t colours;
    const uint32_t *colour_start; /* one more than there are colours */
    const uint32_t *a;            /* each link's ends, colour after colour */
    const uint32_t *b;
} LinkGraph;

/* Items as a kernel finds them. */
typedef struct {
    uint32_t first;
    uint32_t count;
    uint32_t offset;   /* its LAUNCH_OFFSET */
    uint32_t argument; /* added to its LAUNCH_ARGUMENT */
} ItemRange;

/* A tile has a range for each of these, the last for each colour. Its `argument` is where a list
 * starts in `words`, and its `offset` is to be added to the particles or links there. */
enum {
    TILE_WINDOW, /* a word for each cell: its particle */
    TILE_OWNED,  /* the first of those cells */
    TILE_LINKS   /* two words for each link: itself, and the cells of its ends, 16 bits each */
};

typedef struct {
    uint32_t tiles; /* 0 if they would not pay */
    ItemRange *ranges;
    uint32_t *words; /* tiles that are alike, as most of a grid's are, share their lists */
    uint32_t word_count;
} Tiles;

tricot_status tc_partition_cloth(Host *host, const LinkGraph *graph, Tiles *tiles);
void tc_free_tiles(Host *host, Tiles *tiles);

#endif
