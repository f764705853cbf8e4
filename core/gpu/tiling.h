/* The tiles of all cloths for one run of link colours, kept up to date with the links on the
 * device. A cloth is tiled again only when its own links change. */
#ifndef TRICOT_CORE_GPU_TILING_H
#define TRICOT_CORE_GPU_TILING_H

#include "core/gpu/heaps.h"
#include "core/gpu/tiles.h"

typedef struct {
    const Dispatch *colours;
    uint32_t count;
} LinkRun;

typedef struct {
    Tiles partition;
    bool current;
    Extent *links;       /* by colour: those that it was tiled for */
    uint32_t colours;    /* that it has links in */
    uint32_t first_slot; /* likewise */
    uint32_t particles;  /* up to the last that has a link */
    uint32_t first_word; /* in tile_lists */
} TiledCloth;

typedef struct {
    LinkRun run;        /* empty unless every cloth in it has tiles */
    TiledCloth *cloths; /* by seat */
    Cover slots;        /* of those cloths */
    uint32_t tiles;
    bool stale; /* the host has written links since the last update */
    GpuBuffer *lists;
    GpuBuffer *snapshot;
} Tiling;

tricot_status tc_update_tiling(Heaps *heaps, Tiling *tiling, const Program *program, LinkRun run);
void tc_note_write(Tiling *tiling, const GpuBuffer *buffer, size_t offset, size_t bytes);
void tc_free_tiling(Heaps *heaps, Tiling *tiling);

/* How many ranges a tile has. */
static inline uint32_t tile_columns(const Tiling *tiling) {
    return TILE_LINKS + tiling->run.count;
}

#endif
