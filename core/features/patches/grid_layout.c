/* A grid's patches: bilinear hats, on lattices whose cells are halved from each level to the next
 * finer. */
#include "core/features/patches/layout.h"

/* In cells. */
typedef struct {
    uint32_t across, down;
} Lattice;

static uint32_t finest_cells(uint32_t cells, uint32_t stride) {
    uint32_t coarse = 1;
    while (2 * cells > 3 * stride * coarse) {
        coarse *= 2;
    }
    return coarse;
}

/* The weight of line `line` of `cells` at line `fine_line` of `fine_cells`. */
static double hat(uint32_t line, uint32_t cells, uint32_t fine_line, uint32_t fine_cells) {
    return 1 - fabs((double)fine_line * cells / fine_cells - line);
}

static tricot_status adopt(Host *host, PatchLevel *level, Lattice coarse, Lattice fine,
                           uint32_t place, uint32_t child) {
    const uint32_t fine_column = place % (fine.across + 1);
    const uint32_t fine_row = place / (fine.across + 1);
    for (uint32_t corner = 0; corner < 4; corner++) {
        const uint32_t column =
            (uint32_t)((uint64_t)fine_column * coarse.across / fine.across) + corner % 2;
        const uint32_t row = (uint32_t)((uint64_t)fine_row * coarse.down / fine.down) + corner / 2;
        const double weight = hat(column, coarse.across, fine_column, fine.across) *
                              hat(row, coarse.down, fine_row, fine.down);
        const Term term = {child, row * (coarse.across + 1) + column, {weight, weight}};
        TRY(weight > 0 ? tc_add_term(host, &level->terms, term) : TRICOT_OK);
    }
    return TRICOT_OK;
}

static tricot_status add_level(Host *host, const Cloth *cloth, PatchLevels *all, Lattice coarse,
                               Lattice fine) {
    PatchLevel *level =
        tc_add_patch_level(host, cloth, all, (coarse.across + 1) * (coarse.down + 1));
    TRY(allocated(level));
    for (uint32_t patch = 0; patch < level->count; patch++) {
        const uint64_t column = (uint64_t)(patch % (coarse.across + 1)) * (cloth->columns - 1);
        const uint64_t row = (uint64_t)(patch / (coarse.across + 1)) * (cloth->rows - 1);
        level->patches[patch].centre =
            cloth->slot_of[row / coarse.down * cloth->columns + column / coarse.across];
    }
    for (uint32_t child = 0; child < level->child_count; child++) {
        const uint32_t place = all->count == 1 ? cloth->vertex_of[child] : child;
        TRY(adopt(host, level, coarse, fine, place, child));
    }
    return tc_seal_terms(host, level);
}

tricot_status tc_lay_grid_patches(Host *host, const Cloth *cloth, uint32_t stride,
                                  PatchLevels *all) {
    Lattice fine = {cloth->columns - 1, cloth->rows - 1};
    Lattice coarse = {finest_cells(fine.across, stride), finest_cells(fine.down, stride)};
    bool coarsens = coarse.across > 1 || coarse.down > 1;
    while (coarsens && all->count < MAX_PATCH_LEVELS) {
        TRY(add_level(host, cloth, all, coarse, fine));
        coarsens = coarse.across > 1 || coarse.down > 1;
        fine = coarse;
        coarse = (Lattice){(fine.across + 1) / 2, (fine.down + 1) / 2};
    }
    return TRICOT_OK;
}
