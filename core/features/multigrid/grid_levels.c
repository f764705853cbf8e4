/* A grid's coarse levels: the crossings of some of its rows and columns, joined along the threads
 * and interpolated bilinearly. */
#include "core/features/multigrid/grid_levels.h"

/* Where a column or a row lies among the lines of a level. */
typedef struct {
    uint32_t cell;   /* the line before it; never the last line */
    double fraction; /* of the way to the next */
} Station;

/* The columns, or the rows, that a level keeps. */
typedef struct {
    uint32_t extent; /* how many the grid has */
    bool *pinned;    /* for each of those, whether a rigid pin lies on it */
    Station *stations;
    uint32_t *lines;
    uint32_t count;
} Axis;

static bool open_axis(Host *host, Axis *axis, uint32_t extent) {
    *axis = (Axis){.extent = extent, .count = extent};
    axis->pinned = tc_allocate(host, extent, sizeof *axis->pinned);
    axis->stations = tc_allocate(host, extent, sizeof *axis->stations);
    axis->lines = tc_allocate(host, extent, sizeof *axis->lines);
    for (uint32_t i = 0; axis->lines && i < extent; i++) {
        axis->lines[i] = i;
    }
    return axis->pinned && axis->stations && axis->lines;
}

static void close_axis(Host *host, Axis *axis) {
    tc_free(host, axis->pinned);
    tc_free(host, axis->stations);
    tc_free(host, axis->lines);
}

/* Keeps both edges, and lines about a stride apart. A level can only hang from a pin that is one of
 * its nodes, so a pin's line stays too, unless another's is within the stride. */
static void thin(Axis *axis, uint32_t stride) {
    uint32_t kept = 0;
    uint32_t next = 0;
    uint32_t next_pinned = 0;
    for (uint32_t i = 0; i < axis->count; i++) {
        const uint32_t line = axis->lines[i];
        if (line >= (axis->pinned[line] ? next_pinned : next) || line + 1 == axis->extent) {
            axis->lines[kept++] = line;
            next = line + stride;
            next_pinned = axis->pinned[line] ? next : next_pinned;
        }
    }
    axis->count = kept;
    for (uint32_t cell = 0; cell + 1 < kept; cell++) {
        const uint32_t low = axis->lines[cell];
        const uint32_t high = axis->lines[cell + 1];
        for (uint32_t line = low; line <= high; line++) {
            axis->stations[line] = (Station){cell, (double)(line - low) / (high - low)};
        }
    }
}

static void adopt(const Cloth *cloth, CoarseLevels *coarse, const Axis *columns, const Axis *rows,
                  uint32_t child) {
    const uint32_t vertex = cloth->vertex_of[child_slot(coarse, coarse->count - 1, child)];
    const Station across = columns->stations[vertex % cloth->columns];
    const Station down = rows->stations[vertex / cloth->columns];
    const uint32_t above = down.cell * columns->count + across.cell;
    const uint32_t below = above + columns->count;
    const double u = across.fraction;
    const double v = down.fraction;
    tc_set_parents(coarse, child, (const uint32_t[]){above, above + 1, below, below + 1},
                   (const double[]){(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v});
}

/* In spacings. Where links may shorten, only a path along them is a sure bound. */
static double link_length(const CoarseLevels *coarse, double across, double down) {
    return coarse->isometric ? sqrt(across * across + down * down)
                             : fabs(across - down) + sqrt(2) * fmin(across, down);
}

/* One colour: from each node of every other line to the node `across` and `down` from it. */
static void link_alternate_lines(const Cloth *cloth, CoarseLevels *coarse, const Axis *columns,
                                 const Axis *rows, const uint32_t way[3], uint32_t parity) {
    const uint32_t across = way[0];
    const uint32_t down = way[1];
    const uint32_t mirrored = way[2];
    for (uint32_t row = 0; row + down < rows->count; row++) {
        for (uint32_t column = 0; column + across < columns->count; column++) {
            if ((down ? row : column) % 2 != parity) {
                continue;
            }
            const uint32_t node = row * columns->count + column;
            const double length =
                link_length(coarse, columns->lines[column + across] - columns->lines[column],
                            rows->lines[row + down] - rows->lines[row]);
            tc_add_coarse_link(coarse, node + mirrored,
                               node + down * columns->count + across - mirrored,
                               length * cloth->spacing);
        }
    }
}

static tricot_status add_level(Host *host, const Cloth *cloth, CoarseLevels *coarse,
                               const Axis *columns, const Axis *rows) {
    /* Across, down and mirrored: the diagonals, then the threads, as on the grid itself. */
    static const uint32_t ways[4][3] = {{1, 1, 0}, {1, 1, 1}, {1, 0, 0}, {0, 1, 0}};
    CoarseLevel *level = tc_add_coarse_level(host, cloth, coarse, columns->count * rows->count, 4);
    TRY(allocated(level));
    for (uint32_t row = 0, node = 0; row < rows->count; row++) {
        for (uint32_t column = 0; column < columns->count; column++) {
            const uint32_t vertex = rows->lines[row] * cloth->columns + columns->lines[column];
            level->slots[node++] = cloth->slot_of[vertex];
        }
    }
    for (uint32_t child = 0; child < level->child_count; child++) {
        adopt(cloth, coarse, columns, rows, child);
    }
    for (uint32_t colour = coarse->diagonals ? 0 : 4; colour < 8; colour++) {
        link_alternate_lines(cloth, coarse, columns, rows, ways[colour / 2], colour % 2);
    }
    return TRICOT_OK;
}

tricot_status tc_coarsen_grid(Host *host, const Cloth *cloth, CoarseLevels *coarse) {
    Axis columns = {0};
    Axis rows = {0};
    tricot_status status =
        allocated(open_axis(host, &columns, cloth->columns) && open_axis(host, &rows, cloth->rows));
    for (uint32_t vertex = 0; status == TRICOT_OK && vertex < cloth->particles; vertex++) {
        columns.pinned[vertex % cloth->columns] |= coarse->pinned[cloth->slot_of[vertex]];
        rows.pinned[vertex / cloth->columns] |= coarse->pinned[cloth->slot_of[vertex]];
    }
    const uint32_t longest = cloth->columns > cloth->rows ? cloth->columns : cloth->rows;
    for (uint32_t stride = FINEST_STRIDE;
         status == TRICOT_OK && least_cells(coarse) * stride < longest &&
         coarse->count < MAX_COARSE_LEVELS;
         stride *= 2) {
        thin(&columns, stride);
        thin(&rows, stride);
        status = add_level(host, cloth, coarse, &columns, &rows);
    }
    close_axis(host, &columns);
    close_axis(host, &rows);
    return status;
}
