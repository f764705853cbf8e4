/* Decides which cloths are fused, and rebuilds the tables of those that have changed. */
#include "cpu_ref/wavefront/tables.h"

#include <string.h>

enum {
    LEAST_COLUMNS = 24 /* a narrower grid leaves too many lanes idle */
};

/* Whether the pass changes what the tables hold or take for granted. */
static bool writes_grids(uint32_t pass) {
    bool writes = pass_writes(pass, BUFFER_link_a) || pass_writes(pass, BUFFER_link_b) ||
                  pass_writes(pass, BUFFER_node_slot);
    for (uint32_t field = 0; field < LIMITED_FIELDS; field++) {
        writes |= pass_writes(pass, tc_tabled_buffers[field]);
    }
    return writes;
}

static bool grid_was_written(const Cpu *cpu, uint32_t seat) {
    bool written = was_written(cpu, seat, BUFFER_node_slot);
    for (uint32_t field = 0; field < LIMITED_FIELDS; field++) {
        written |= was_written(cpu, seat, tc_tabled_buffers[field]);
    }
    return written;
}

/* Notes the cloths' coarse nodes, or rules out the cloths whose links the dispatch writes. */
static void heed_dispatch(Wavefront *wavefront, const Dispatch *dispatch) {
    for (uint32_t index = 0; index < dispatch->cover->seats; index++) {
        const Range *range = &dispatch->cover->ranges[index];
        GridSource *wanted = &wavefront->seats[index].wanted;
        if (dispatch->pass != PASS_coarse_nodes && range->touched) {
            *wanted = (GridSource){0};
        } else if (wanted->hint.columns > 0) {
            wanted->nodes = widened(wanted->nodes, range->first, range->count);
        }
    }
}

static bool solves_links_in_place(const Program *program) {
    for (uint32_t i = 0; i < program->dispatch_count; i++) {
        const Dispatch *dispatch = &program->dispatches[i];
        if (dispatch->pass == PASS_links && !(dispatch->flags & LAUNCH_JACOBI)) {
            return true;
        }
    }
    return false;
}

static void choose_grids(Wavefront *wavefront, const Program *program) {
    const uint32_t seats = solves_links_in_place(program) ? program->seats : 0;
    for (uint32_t index = 0; index < wavefront->seat_count; index++) {
        const uint32_t columns = index < seats ? program->grids[index].columns : 0;
        const bool fits = columns >= LEAST_COLUMNS && columns <= WIDEST_ROW;
        wavefront->seats[index].wanted = fits && !(program->grids[index].flags & ~LAUNCH_LIMITS)
                                             ? (GridSource){.hint = program->grids[index]}
                                             : (GridSource){0};
    }
    bool writing[PASS_COUNT];
    for (uint32_t pass = 0; pass < PASS_COUNT; pass++) {
        writing[pass] = writes_grids(pass);
    }
    const Dispatch *dispatches = program->dispatches;
    for (uint32_t i = 0, count = program->dispatch_count; i < count; i++) {
        /* Every substep has the same coarse levels. */
        const uint32_t pass = dispatches[i].pass;
        if (pass == PASS_coarse_nodes ? dispatches[i].substep == 0 : writing[pass]) {
            heed_dispatch(wavefront, &dispatches[i]);
        }
    }
}

static tricot_status add_seats(Wavefront *wavefront, Host *host, uint32_t count) {
    Seat *seats = tc_allocate(host, count, sizeof *seats);
    TRY(allocated(seats));
    for (uint32_t index = 0; index < wavefront->seat_count; index++) {
        seats[index] = wavefront->seats[index];
    }
    tc_free(host, wavefront->seats);
    wavefront->seats = seats;
    wavefront->seat_count = count;
    return TRICOT_OK;
}

/* Returns false if memory runs out, and leaves the seat stale. */
static bool refresh(const Cpu *cpu, Seat *seat) {
    if (seat->stale || memcmp(&seat->built, &seat->wanted, sizeof seat->built) != 0) {
        const bool fused = seat->wanted.hint.columns > 0;
        tc_free_grid(cpu->host, seat->grid);
        seat->built = seat->wanted;
        seat->grid = fused ? tc_make_grid(cpu, &seat->built) : NULL;
        seat->stale = fused && !seat->grid;
    }
    return !seat->stale;
}

static tricot_status resize_windows(Wavefront *wavefront, Host *host, uint32_t workers,
                                    size_t floats) {
    if (workers == wavefront->workers && floats == wavefront->window_floats) {
        return TRICOT_OK;
    }
    tc_free(host, wavefront->boundaries);
    tc_free(host, wavefront->windows);
    wavefront->boundaries = tc_allocate(host, workers, 2 * sizeof *wavefront->boundaries);
    wavefront->windows = tc_allocate(host, workers * floats, sizeof *wavefront->windows);
    const bool made = wavefront->boundaries && wavefront->windows;
    wavefront->workers = made ? workers : 0;
    wavefront->window_floats = floats;
    return allocated(made);
}

static tricot_status refresh_all(Wavefront *wavefront, const Cpu *cpu) {
    size_t floats = 0;
    for (uint32_t index = 0; index < wavefront->seat_count; index++) {
        Seat *seat = &wavefront->seats[index];
        seat->stale |= seat->wanted.hint.columns > 0 && grid_was_written(cpu, index);
        TRY(allocated(refresh(cpu, seat)));
        const size_t needed = seat->grid ? seat->grid->row_offsets[WINDOW_ROWS] + 1 : 0;
        floats = needed > floats ? needed : floats;
    }
    return resize_windows(wavefront, cpu->host, cpu->workers, rounded_up(floats, PANEL_FLOATS));
}

tricot_status tc_wavefront_bind(Wavefront *wavefront, const Cpu *cpu) {
    const uint32_t seats = cpu->program->seats;
    TRY(seats > wavefront->seat_count ? add_seats(wavefront, cpu->host, seats) : TRICOT_OK);
    if (!cpu->fuses || cpu->path.sets[0]->lanes == 1) {
        return TRICOT_OK;
    }
    choose_grids(wavefront, cpu->program);
    return refresh_all(wavefront, cpu);
}

void tc_wavefront_free(Wavefront *wavefront, Host *host) {
    for (uint32_t index = 0; index < wavefront->seat_count; index++) {
        tc_free_grid(host, wavefront->seats[index].grid);
    }
    tc_free(host, wavefront->seats);
    tc_free(host, wavefront->boundaries);
    tc_free(host, wavefront->windows);
}
