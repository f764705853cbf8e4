/* Decides which cloths are fused, and rebuilds the tables of those that have changed. */
#include "core/model/grid_order.h"
#include "cpu_ref/wavefront/tables.h"

#include <string.h>

enum {
    LEAST_COLUMNS = 12 /* a narrower grid leaves too many lanes idle */
};

static bool grids_rely_on(uint32_t buffer) {
    bool relies = buffer == BUFFER_link_a || buffer == BUFFER_link_b || buffer == BUFFER_node_slot;
    for (uint32_t field = 0; field < LIMITED_FIELDS; field++) {
        relies |= buffer == tc_tabled_buffers[field];
    }
    return relies;
}

Wavefront tc_wavefront_start(void) {
    Wavefront wavefront = {0};
    for (uint32_t pass = 0; pass < PASS_COUNT; pass++) {
        for (uint32_t i = 0; i < tc_passes[pass].write_count; i++) {
            wavefront.writes_grids[pass] |= grids_rely_on(tc_passes[pass].writes[i]);
        }
    }
    return wavefront;
}

static Interval widened(Interval interval, uint32_t first, uint32_t count) {
    if (count > 0) {
        interval.first = interval.end == 0 || first < interval.first ? first : interval.first;
        interval.end = first + count > interval.end ? first + count : interval.end;
    }
    return interval;
}

static Interval links_of(const GridHint *hint) {
    Interval links = {0};
    for (uint32_t i = 0; hint->columns > 0 && i < GRID_LINK_COLOURS; i++) {
        const GridColour *pattern = tc_grid_colour(i);
        const uint32_t count =
            count_with_bits(hint->rows - pattern->rows_down, pattern->row_bits) *
            count_with_bits(link_columns(pattern, hint->columns), pattern->column_bits);
        links = widened(links, hint->first_link[i], hint->first_link[i] == NO_INDEX ? 0 : count);
    }
    return links;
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
    const Dispatch *dispatches = program->dispatches;
    for (uint32_t i = 0, count = program->dispatch_count; i < count; i++) {
        /* Every substep has the same coarse levels. */
        if (wavefront->writes_grids[dispatches[i].pass] ||
            (dispatches[i].pass == PASS_coarse_nodes && dispatches[i].substep == 0)) {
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
        seat->links = links_of(&seat->built.hint);
        seat->grid = fused ? tc_make_grid(cpu, &seat->built) : NULL;
        seat->stale = fused && !seat->grid;
    }
    return !seat->stale;
}

static tricot_status resize_windows(Wavefront *wavefront, Host *host, uint32_t bands,
                                    size_t floats) {
    if (bands == wavefront->most_bands && floats == wavefront->window_floats) {
        return TRICOT_OK;
    }
    tc_free(host, wavefront->boundaries);
    tc_free(host, wavefront->windows);
    wavefront->boundaries = tc_allocate(host, (size_t)bands + 1, sizeof *wavefront->boundaries);
    wavefront->windows = tc_allocate(host, bands * floats, sizeof *wavefront->windows);
    const bool made = wavefront->boundaries && wavefront->windows;
    wavefront->most_bands = made ? bands : UINT32_MAX;
    wavefront->window_floats = floats;
    return allocated(made);
}

static tricot_status refresh_all(Wavefront *wavefront, const Cpu *cpu) {
    size_t particles = 0;
    size_t floats = 0;
    wavefront->grid_count = 0;
    for (uint32_t index = 0; index < wavefront->seat_count; index++) {
        if (!refresh(cpu, &wavefront->seats[index])) {
            return TRICOT_ERROR_MEMORY;
        }
        const Grid *grid = wavefront->seats[index].grid;
        if (grid) {
            const size_t needed = grid->row_offsets[WINDOW_ROWS] + 1;
            floats = needed > floats ? needed : floats;
            particles += (size_t)grid->columns * grid->rows;
            wavefront->grid_count++;
        }
    }
    return resize_windows(wavefront, cpu->host, bands_for(cpu, particles),
                          rounded_up(floats, PANEL_FLOATS));
}

tricot_status tc_wavefront_bind(Wavefront *wavefront, const Cpu *cpu) {
    const uint32_t seats = cpu->program->seats;
    if (cpu->path.sets[0]->lanes == 1) {
        return TRICOT_OK;
    }
    tricot_status status =
        seats > wavefront->seat_count ? add_seats(wavefront, cpu->host, seats) : TRICOT_OK;
    if (status == TRICOT_OK) {
        choose_grids(wavefront, cpu->program);
        status = refresh_all(wavefront, cpu);
    }
    wavefront->stale = status != TRICOT_OK;
    return status;
}

/* A buffer that is not yet in the program is only being given a copy of the one that is. */
void tc_wavefront_note_write(Wavefront *wavefront, const Program *program,
                             const DeviceBuffer *buffer, size_t offset, size_t bytes) {
    if (wavefront->seat_count == 0) {
        return;
    }
    bool links = false;
    for (uint32_t field = 0; field < LIMITED_FIELDS; field++) {
        links |= buffer == program->buffers[tc_tabled_buffers[field]];
    }
    const bool nodes = buffer == program->buffers[BUFFER_node_slot];
    for (uint32_t index = 0; (links || nodes) && index < wavefront->seat_count; index++) {
        Seat *seat = &wavefront->seats[index];
        const Interval own = links ? seat->links : seat->built.nodes;
        if (offset < own.end * sizeof(float) && offset + bytes > own.first * sizeof(float)) {
            seat->stale = wavefront->stale = true;
        }
    }
}

void tc_wavefront_free(Wavefront *wavefront, Host *host) {
    for (uint32_t index = 0; index < wavefront->seat_count; index++) {
        tc_free_grid(host, wavefront->seats[index].grid);
    }
    tc_free(host, wavefront->seats);
    tc_free(host, wavefront->boundaries);
    tc_free(host, wavefront->windows);
}
