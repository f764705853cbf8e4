/* Finds each tile's dependency cone, by walking the colours backwards from its own particles. A
 * grid starts in rectangles and a mesh whole, and a cluster whose window is too large is halved. */
#include "core/gpu/tiles.h"

#include "core/gpu/constants.h"
#include "core/lang/constants.h"
#include "core/model/grid_order.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* With the halo of a grid's twelve colours, so many fill a window. Both are multiples of 4. */
    TILE_COLUMNS = 20,
    TILE_ROWS = 24,
    LEAST_OWNED = 32,
    MOST_OVERLAP = 4, /* links solved in all tiles, for each that the cloth has */
    REMEMBERED = 64   /* tiles whose lists a later one may share */
};

typedef struct {
    Host *host;
    const LinkGraph *graph;
    Tiles *tiles;
    uint32_t range_capacity;
    uint32_t word_capacity;
    tricot_status status;
    bool gave_up;
    uint64_t solves;
    uint32_t *link_at;  /* by particle, then colour; NO_INDEX for none */
    uint32_t *order;    /* the particles, each cluster's together */
    uint32_t *cell_of;  /* by particle; NO_INDEX outside the window in hand */
    uint32_t *distance; /* likewise, outside the cluster that is being halved */
    uint64_t *keys;
    uint32_t cells[WINDOW_CELLS + 1];
    uint32_t cell_count;
    uint32_t *links; /* of the tile in hand: WINDOW_CELLS for each colour */
    uint32_t *link_counts;
    Extent remembered[REMEMBERED]; /* in `words` */
} Partition;

static int compare_words(const void *a, const void *b) {
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

static int compare_keys(const void *a, const void *b) {
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static uint32_t link_at(const Partition *own, uint32_t particle, uint32_t colour) {
    return own->link_at[(size_t)particle * own->graph->colours + colour];
}

static uint32_t other_end(const Partition *own, uint32_t link, uint32_t particle) {
    return own->graph->a[link] ^ own->graph->b[link] ^ particle;
}

static void enter_window(Partition *own, uint32_t particle) {
    own->cell_of[particle] = own->cell_count;
    own->cells[own->cell_count++] = particle;
}

/* Adds the colour's links that touch the window so far. False if the window overflows. */
static bool widen(Partition *own, uint32_t colour) {
    uint32_t *links = &own->links[(size_t)colour * WINDOW_CELLS];
    uint32_t count = 0;
    for (uint32_t cell = 0, end = own->cell_count; cell < end; cell++) {
        const uint32_t link = link_at(own, own->cells[cell], colour);
        const uint32_t other = link == NO_INDEX ? 0 : other_end(own, link, own->cells[cell]);
        if (link == NO_INDEX || own->cell_of[other] < cell) {
            continue;
        }
        links[count++] = link;
        if (own->cell_of[other] == NO_INDEX) {
            enter_window(own, other);
        }
        if (own->cell_count > WINDOW_CELLS) {
            return false;
        }
    }
    own->link_counts[colour] = count;
    return true;
}

static void append_word(Partition *own, uint32_t word) {
    Tiles *tiles = own->tiles;
    uint32_t *room = own->status == TRICOT_OK
                         ? tc_make_room(own->host, tiles->words, tiles->word_count,
                                        &own->word_capacity, sizeof *room)
                         : NULL;
    own->status = allocated(room);
    if (room) {
        tiles->words = room;
        room[tiles->word_count++] = word;
    }
}

/* Where the words from `first` on are to be found: in an earlier tile's place, if it has the
 * same. */
static uint32_t share_words(Partition *own, uint32_t first) {
    Tiles *tiles = own->tiles;
    const Extent fresh = {first, tiles->word_count - first};
    uint32_t hash = 0;
    for (uint32_t i = first; i < tiles->word_count; i++) {
        hash = (hash ^ tiles->words[i]) * 0x01000193U;
    }
    Extent *earlier = &own->remembered[(hash >> 16U) % REMEMBERED];
    if (earlier->count == fresh.count && memcmp(&tiles->words[earlier->first], &tiles->words[first],
                                                fresh.count * sizeof(uint32_t)) == 0) {
        tiles->word_count = first;
    } else {
        *earlier = fresh;
    }
    return earlier->first;
}

/* Lists are sorted, so that neighbouring threads load neighbouring elements. */
static void list_tile(Partition *own, uint32_t owned, ItemRange *ranges) {
    const LinkGraph *graph = own->graph;
    const uint32_t first = own->tiles->word_count;
    qsort(own->cells, owned, sizeof(uint32_t), compare_words);
    qsort(own->cells + owned, own->cell_count - owned, sizeof(uint32_t), compare_words);
    ranges[TILE_WINDOW] = (ItemRange){.count = own->cell_count, .offset = own->cells[0]};
    ranges[TILE_OWNED] = (ItemRange){.count = owned, .offset = own->cells[0]};
    for (uint32_t cell = 0; cell < own->cell_count; cell++) {
        own->cell_of[own->cells[cell]] = cell;
        append_word(own, own->cells[cell] - own->cells[0]);
    }
    for (uint32_t colour = 0; colour < graph->colours; colour++) {
        uint32_t *links = &own->links[(size_t)colour * WINDOW_CELLS];
        const uint32_t count = own->link_counts[colour];
        qsort(links, count, sizeof *links, compare_words);
        ranges[TILE_LINKS + colour] =
            (ItemRange){.count = count,
                        .offset = count > 0 ? links[0] - graph->colour_start[colour] : 0,
                        .argument = own->tiles->word_count - first};
        for (uint32_t i = 0; i < count; i++) {
            append_word(own, links[i] - links[0]);
            append_word(own,
                        own->cell_of[graph->a[links[i]]] | own->cell_of[graph->b[links[i]]] << 16U);
        }
        own->solves += count;
    }
    const uint32_t place = own->status == TRICOT_OK ? share_words(own, first) : 0;
    for (uint32_t i = 0; i < TILE_LINKS + graph->colours; i++) {
        ranges[i].argument += place;
    }
}

static void add_tile(Partition *own, uint32_t owned) {
    Tiles *tiles = own->tiles;
    const size_t columns = TILE_LINKS + own->graph->colours;
    ItemRange *room = tc_make_room(own->host, tiles->ranges, tiles->tiles, &own->range_capacity,
                                   columns * sizeof *room);
    own->status = allocated(room);
    if (room) {
        tiles->ranges = room;
        list_tile(own, owned, &room[columns * tiles->tiles++]);
    }
}

/* Makes a cluster a tile, if its window fits. */
static bool try_tile(Partition *own, const uint32_t *cluster, uint32_t count) {
    bool fits = count <= WINDOW_CELLS;
    own->cell_count = 0;
    for (uint32_t i = 0; fits && i < count; i++) {
        enter_window(own, cluster[i]);
    }
    for (uint32_t colour = own->graph->colours; fits && colour-- > 0;) {
        fits = widen(own, colour);
    }
    if (fits) {
        add_tile(own, count);
    }
    for (uint32_t cell = 0; cell < own->cell_count; cell++) {
        own->cell_of[own->cells[cell]] = NO_INDEX;
    }
    return fits;
}

/* Sets each particle's distance in links from `start`, within its cluster, and returns the
 * furthest. Any that it cannot reach are as far as there are particles. */
static uint32_t measure_from(Partition *own, const uint32_t *cluster, uint32_t count,
                             uint32_t start) {
    uint32_t *queue = own->order + own->graph->particles;
    for (uint32_t i = 0; i < count; i++) {
        own->distance[cluster[i]] = count;
    }
    own->distance[start] = 0;
    queue[0] = start;
    uint32_t end = 1;
    for (uint32_t next = 0; next < end; next++) {
        for (uint32_t colour = 0; colour < own->graph->colours; colour++) {
            const uint32_t link = link_at(own, queue[next], colour);
            const uint32_t other = link == NO_INDEX ? start : other_end(own, link, queue[next]);
            if (own->distance[other] == count) {
                own->distance[other] = own->distance[queue[next]] + 1;
                queue[end++] = other;
            }
        }
    }
    return queue[end - 1];
}

/* Orders a cluster from one of two far ends to the other, so that its halves are compact. */
static void order_lengthwise(Partition *own, uint32_t *cluster, uint32_t count) {
    const uint32_t end = measure_from(own, cluster, count, cluster[0]);
    const uint32_t other = measure_from(own, cluster, count, end);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t distance = own->distance[cluster[i]];
        own->keys[i] = distance == count ? 3 * (uint64_t)count : count + distance;
    }
    measure_from(own, cluster, count, other);
    for (uint32_t i = 0; i < count; i++) {
        own->keys[i] = (own->keys[i] - own->distance[cluster[i]]) << 32U | cluster[i];
        own->distance[cluster[i]] = NO_INDEX;
    }
    qsort(own->keys, count, sizeof *own->keys, compare_keys);
    for (uint32_t i = 0; i < count; i++) {
        cluster[i] = (uint32_t)own->keys[i];
    }
}

static void tile_cluster(Partition *own, uint32_t *particles, uint32_t count) {
    Extent waiting[33] = {{0, count}}; /* each is at most half of the one below it */
    for (uint32_t depth = 1; depth > 0 && own->status == TRICOT_OK && !own->gave_up;) {
        const Extent cluster = waiting[--depth];
        if (!try_tile(own, &particles[cluster.first], cluster.count)) {
            const uint32_t half = cluster.count / 2;
            own->gave_up = half < LEAST_OWNED;
            order_lengthwise(own, &particles[cluster.first], cluster.count);
            waiting[depth++] = (Extent){cluster.first + half, cluster.count - half};
            waiting[depth++] = (Extent){cluster.first, half};
        }
    }
}

static void tile_rectangle(Partition *own, uint32_t top, uint32_t left) {
    const uint32_t columns = own->graph->columns;
    const uint32_t rows = own->graph->particles / columns;
    uint32_t count = 0;
    for (uint32_t row = top; row < top + TILE_ROWS && row < rows; row++) {
        for (uint32_t column = left; column < left + TILE_COLUMNS && column < columns; column++) {
            own->order[count++] = row * columns + column_place(columns, column);
        }
    }
    tile_cluster(own, own->order, count);
}

static void tile_cloth(Partition *own) {
    const LinkGraph *graph = own->graph;
    memset(own->link_at, 0xff, (size_t)graph->particles * graph->colours * sizeof(uint32_t));
    for (uint32_t colour = 0; colour < graph->colours; colour++) {
        for (uint32_t i = graph->colour_start[colour]; i < graph->colour_start[colour + 1]; i++) {
            own->link_at[(size_t)graph->a[i] * graph->colours + colour] = i;
            own->link_at[(size_t)graph->b[i] * graph->colours + colour] = i;
        }
    }
    for (uint32_t i = 0; i < graph->particles; i++) {
        own->order[i] = i;
        own->cell_of[i] = own->distance[i] = NO_INDEX;
    }
    if (graph->columns == 0 || graph->particles <= WINDOW_CELLS) {
        tile_cluster(own, own->order, graph->particles);
        return;
    }
    for (uint32_t top = 0; top < graph->particles / graph->columns; top += TILE_ROWS) {
        for (uint32_t left = 0; left < graph->columns; left += TILE_COLUMNS) {
            tile_rectangle(own, top, left);
        }
    }
}

tricot_status tc_partition_cloth(Host *host, const LinkGraph *graph, Tiles *tiles) {
    const size_t particles = graph->particles;
    const size_t colours = graph->colours;
    *tiles = (Tiles){0};
    uint64_t *keys = tc_allocate(host, particles, sizeof *keys);
    uint32_t *work =
        keys ? tc_allocate(host, (4 + colours) * particles + (WINDOW_CELLS + 1) * colours,
                           sizeof *work)
             : NULL;
    Partition own = {
        .host = host, .graph = graph, .tiles = tiles, .keys = keys, .status = allocated(work)};
    if (work) {
        own.order = work; /* and a queue */
        own.cell_of = own.order + 2 * particles;
        own.distance = own.cell_of + particles;
        own.link_at = own.distance + particles;
        own.links = own.link_at + particles * colours;
        own.link_counts = own.links + WINDOW_CELLS * colours;
        tile_cloth(&own);
    }
    tc_free(host, work);
    tc_free(host, keys);
    if (own.status != TRICOT_OK || own.gave_up ||
        own.solves > (uint64_t)MOST_OVERLAP * graph->colour_start[colours]) {
        tc_free_tiles(host, tiles);
    }
    return own.status;
}

void tc_free_tiles(Host *host, Tiles *tiles) {
    tc_free(host, tiles->ranges);
    tc_free(host, tiles->words);
    *tiles = (Tiles){0};
}
