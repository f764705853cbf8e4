/* Shapes a grid's start. A hung curtain is laid out down each column, so that threads keep their
 * length however they slant. */
#include "core/model/curtain.h"

#include "core/base/mix.h"

Vector tc_grid_flat_position(const tricot_grid *grid, uint32_t column, uint32_t row) {
    const double across = (column - (grid->columns - 1) / 2.0) * grid->spacing;
    const double down = (row - (grid->rows - 1) / 2.0) * grid->spacing;
    return grid->orientation == TRICOT_ORIENTATION_VERTICAL ? (Vector){across, -down, 0}
                                                            : (Vector){across, 0, down};
}

static bool hangs_upright(const tricot_grid *grid, const Placement *placement, const bool *pinned) {
    bool hung = grid->orientation == TRICOT_ORIENTATION_VERTICAL &&
                rotate(placement->rotation, (Vector){0, 1, 0}).y > 1 - 1e-9;
    for (uint32_t column = 0; column < grid->columns; column++) {
        hung = hung && pinned[column];
    }
    return hung;
}

static double pleat_offset(const tricot_grid *grid, uint32_t column) {
    return grid->pleat_depth * tc_sine(2 * PI * grid->pleats * column / (grid->columns - 1));
}

static double ripple_offset(const tricot_grid *grid, uint32_t vertex) {
    const uint64_t bits = mixed(mixed(0, grid->ripple_seed), vertex) >> 11;
    return grid->ripple * ((double)bits / 0x1p52 - 1);
}

static double width_fraction(const tricot_grid *grid, uint32_t row) {
    const double t = fmin(row / (grid->gather_taper * (grid->rows - 1)), 1);
    return grid->gather + (1 - grid->gather) * t * t * (3 - 2 * t);
}

/* Takes a column one link further: down as far as the floor, then forward along it. */
static Vector descend(Cloth *cloth, Vector from, double x, double floor_y) {
    const double sideways = x - from.x;
    const double length = sqrt(fmax(cloth->spacing * cloth->spacing - sideways * sideways, 0));
    const double drop = fmin(length, fmax(from.y - floor_y, 0));
    cloth->floor_used = cloth->floor_used || drop < length;
    return (Vector){x, from.y - drop, from.z + sqrt(length * length - drop * drop)};
}

static void shape_column(Cloth *cloth, const tricot_grid *grid, const bool *pinned, bool hung,
                         uint32_t column) {
    const Placement *placement = &cloth->placement;
    const bool vertical = grid->orientation == TRICOT_ORIENTATION_VERTICAL;
    const Vector front = vertical ? (Vector){0, 0, 1} : (Vector){0, 1, 0};
    const double floor_y = grid->floor_height + cloth->material.thickness / 2 -
                           placement->world_height - placement->origin.y;
    Vector spine = {0};
    for (uint32_t row = 0; row < grid->rows; row++) {
        const Vector flat = tc_grid_flat_position(grid, column, row);
        const double x = hung ? flat.x * width_fraction(grid, row) : flat.x;
        spine = hung && row > 0 ? descend(cloth, spine, x, floor_y) : (Vector){x, flat.y, flat.z};
        const uint32_t vertex = row * grid->columns + column;
        const double out =
            pleat_offset(grid, column) + (pinned[vertex] ? 0 : ripple_offset(grid, vertex));
        cloth->start[cloth->slot_of[vertex]] = add(spine, scale(front, out));
    }
}

tricot_status tc_shape_curtain(Host *host, Cloth *cloth, const tricot_grid *grid,
                               const bool *pinned) {
    const bool wants_hanging = grid->gather < 1 || isfinite(grid->floor_height);
    const bool hung = wants_hanging && hangs_upright(grid, &cloth->placement, pinned);
    if (wants_hanging && !hung) {
        tc_warn(host, "gather and floor are not used: they need an upright sheet hung by its whole "
                      "top row");
    }
    if (!hung && grid->ripple == 0 && (grid->pleats == 0 || grid->pleat_depth == 0)) {
        return TRICOT_OK;
    }
    cloth->start = tc_allocate(host, cloth->particles, sizeof *cloth->start);
    for (uint32_t column = 0; cloth->start && column < grid->columns; column++) {
        shape_column(cloth, grid, pinned, hung, column);
    }
    cloth->gather_used = hung && grid->gather < 1;
    return allocated(cloth->start);
}
