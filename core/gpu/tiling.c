/* Reads each changed cloth's links back, tiles it, and uploads the lists of all. */
#include "core/gpu/tiling.h"

static void forget_cloth(Host *host, TiledCloth *cloth) {
    tc_free_tiles(host, &cloth->partition);
    tc_free(host, cloth->links);
    *cloth = (TiledCloth){0};
}

void tc_free_tiling(Heaps *heaps, Tiling *tiling) {
    for (uint32_t seat = 0; seat < tiling->slots.seats; seat++) {
        forget_cloth(heaps->host, &tiling->cloths[seat]);
    }
    tc_free(heaps->host, tiling->cloths);
    tc_free(heaps->host, tiling->slots.ranges);
    tc_destroy_gpu_buffer(heaps, tiling->lists);
    tc_destroy_gpu_buffer(heaps, tiling->snapshot);
    *tiling = (Tiling){0};
}

void tc_note_write(Tiling *tiling, const GpuBuffer *buffer, size_t offset, size_t bytes) {
    const size_t first = offset / sizeof(uint32_t);
    const size_t end = first + bytes / sizeof(uint32_t);
    const bool ends = buffer->id == BUFFER_link_a || buffer->id == BUFFER_link_b;
    for (uint32_t seat = 0; ends && seat < tiling->slots.seats; seat++) {
        TiledCloth *cloth = &tiling->cloths[seat];
        for (uint32_t i = 0; cloth->current && i < cloth->colours; i++) {
            const Extent links = cloth->links[i];
            cloth->current = end <= links.first || first >= links.first + links.count;
            tiling->stale |= !cloth->current;
        }
    }
}

/* Tearing changes links on the device, where tiles would not see it. */
static bool links_can_change(const Program *program, LinkRun run) {
    for (const Dispatch *tear = program->dispatches;
         tear < program->dispatches + program->dispatch_count; tear++) {
        for (uint32_t seat = 0; tear->pass == PASS_tear_links && seat < program->seats; seat++) {
            for (uint32_t i = 0; touches(tear, seat) && i < run.count; i++) {
                if (touches(&run.colours[i], seat)) {
                    return true;
                }
            }
        }
    }
    return false;
}

/* Lists the cloth's links in the colours where it has any, and returns how many those are. */
static uint32_t list_links(LinkRun run, uint32_t seat, Extent *links) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < run.count; i++) {
        const Range range = run.colours[i].cover->ranges[seat];
        if (range.count > 0) {
            links[count++] = (Extent){range.first, range.count};
        }
    }
    return count;
}

static bool was_cut_for(const TiledCloth *cloth, const Extent *links, uint32_t colours,
                        const GridHint *hint) {
    bool same =
        cloth->current && cloth->colours == colours && cloth->first_slot == hint->first_slot;
    for (uint32_t i = 0; same && i < colours; i++) {
        same = cloth->links[i].first == links[i].first && cloth->links[i].count == links[i].count;
    }
    return same;
}

/* Reads one end of each link, as a particle of the cloth. Colours mostly lie end to end. */
static tricot_status read_ends(const Heaps *heaps, const GpuBuffer *buffer, TiledCloth *cloth,
                               uint32_t *ends) {
    for (uint32_t colour = 0; colour < cloth->colours;) {
        Extent joined = cloth->links[colour++];
        while (colour < cloth->colours &&
               cloth->links[colour].first == joined.first + joined.count) {
            joined.count += cloth->links[colour++].count;
        }
        TRY(read_gpu_buffer(heaps, buffer, joined.first * sizeof *ends, joined.count * sizeof *ends,
                            ends));
        for (const uint32_t *last = ends + joined.count; ends < last; ends++) {
            *ends -= cloth->first_slot;
            cloth->particles = *ends < cloth->particles ? cloth->particles : *ends + 1;
            cloth->current &= *ends < TRICOT_MAX_PARTICLES;
        }
    }
    return TRICOT_OK;
}

static tricot_status tile_cloth(const Heaps *heaps, const Program *program, const GridHint *hint,
                                TiledCloth *cloth) {
    size_t count = 0;
    for (uint32_t i = 0; i < cloth->colours; i++) {
        count += cloth->links[i].count;
    }
    uint32_t *a = tc_allocate(heaps->host, 2 * count + cloth->colours + 1, sizeof *a);
    TRY(allocated(a));
    uint32_t *b = a + count;
    uint32_t *starts = b + count;
    for (uint32_t i = 0; i < cloth->colours; i++) {
        starts[i + 1] = starts[i] + cloth->links[i].count;
    }
    cloth->current = true;
    tricot_status status = read_ends(heaps, program->buffers[BUFFER_link_a], cloth, a);
    if (status == TRICOT_OK) {
        status = read_ends(heaps, program->buffers[BUFFER_link_b], cloth, b);
    }
    if (status == TRICOT_OK && cloth->current) {
        const bool grid = cloth->particles == hint->columns * hint->rows;
        const LinkGraph graph = {
            cloth->particles, grid ? hint->columns : 0, cloth->colours, starts, a, b};
        status = tc_partition_cloth(heaps->host, &graph, &cloth->partition);
    }
    cloth->current &= status == TRICOT_OK;
    tc_free(heaps->host, a);
    return status;
}

/* Sets `*changed` if the cloth's lists are not those that were uploaded. */
static tricot_status update_cloth(const Heaps *heaps, const Program *program, LinkRun run,
                                  uint32_t seat, TiledCloth *cloth, bool *changed) {
    Extent *links = tc_allocate(heaps->host, run.count, sizeof *links);
    TRY(allocated(links));
    const uint32_t colours = list_links(run, seat, links);
    const GridHint *hint = &program->grids[seat];
    if (was_cut_for(cloth, links, colours, hint)) {
        tc_free(heaps->host, links);
        return TRICOT_OK;
    }
    *changed = true;
    forget_cloth(heaps->host, cloth);
    *cloth = (TiledCloth){.links = links, .colours = colours, .first_slot = hint->first_slot};
    cloth->current = colours == 0;
    return colours > 0 ? tile_cloth(heaps, program, hint, cloth) : TRICOT_OK;
}

static tricot_status reserve_seats(Heaps *heaps, Tiling *tiling, uint32_t seats) {
    if (seats == tiling->slots.seats) {
        return TRICOT_OK;
    }
    TiledCloth *cloths = tc_allocate(heaps->host, seats, sizeof *cloths);
    Range *ranges = cloths ? tc_allocate(heaps->host, seats, sizeof *ranges) : NULL;
    if (!ranges) {
        tc_free(heaps->host, cloths);
        return TRICOT_ERROR_MEMORY;
    }
    for (uint32_t seat = 0; seat < seats && seat < tiling->slots.seats; seat++) {
        cloths[seat] = tiling->cloths[seat];
        tiling->cloths[seat] = (TiledCloth){0};
    }
    tc_free_tiling(heaps, tiling);
    *tiling = (Tiling){.cloths = cloths, .slots = {.ranges = ranges, .seats = seats}};
    return TRICOT_OK;
}

static tricot_status upload_lists(Heaps *heaps, Tiling *tiling) {
    size_t words = 0;
    for (uint32_t seat = 0; seat < tiling->slots.seats; seat++) {
        tiling->cloths[seat].first_word = (uint32_t)words;
        words += tiling->cloths[seat].partition.word_count;
    }
    GpuBuffer *lists = NULL;
    tricot_status status = tc_create_gpu_buffer(heaps, BUFFER_tile_lists, words, &lists);
    for (uint32_t seat = 0; status == TRICOT_OK && seat < tiling->slots.seats; seat++) {
        const TiledCloth *cloth = &tiling->cloths[seat];
        if (cloth->partition.word_count > 0) {
            status = write_gpu_buffer(heaps, lists, cloth->first_word * sizeof(uint32_t),
                                      cloth->partition.word_count * sizeof(uint32_t),
                                      cloth->partition.words);
        }
    }
    if (status == TRICOT_OK) {
        tiling->lists = lists;
    } else {
        tc_destroy_gpu_buffer(heaps, lists);
    }
    return status;
}

static void drop_buffer(Heaps *heaps, GpuBuffer **buffer) {
    tc_destroy_gpu_buffer(heaps, *buffer);
    *buffer = NULL;
}

static tricot_status update_buffers(Heaps *heaps, Tiling *tiling, const Program *program) {
    const GpuBuffer *displacement = program->buffers[BUFFER_displacement];
    if (!tiling->snapshot || tiling->snapshot->bytes != displacement->bytes) {
        drop_buffer(heaps, &tiling->snapshot);
        TRY(tc_create_gpu_buffer(heaps, BUFFER_snapshot,
                                 displacement->bytes / tc_gpu_buffers[BUFFER_snapshot].stride,
                                 &tiling->snapshot));
    }
    return tiling->lists ? TRICOT_OK : upload_lists(heaps, tiling);
}

tricot_status tc_update_tiling(Heaps *heaps, Tiling *tiling, const Program *program, LinkRun run) {
    if (run.count == 0 || links_can_change(program, run)) {
        tc_free_tiling(heaps, tiling);
        return TRICOT_OK;
    }
    TRY(reserve_seats(heaps, tiling, program->seats));
    tiling->run = (LinkRun){0};
    tiling->tiles = 0;
    bool whole = true;
    for (uint32_t seat = 0; seat < program->seats; seat++) {
        TiledCloth *cloth = &tiling->cloths[seat];
        bool changed = false;
        const tricot_status status = update_cloth(heaps, program, run, seat, cloth, &changed);
        if (changed) {
            drop_buffer(heaps, &tiling->lists);
        }
        TRY(status);
        tiling->slots.ranges[seat] =
            (Range){cloth->first_slot, cloth->particles, 0, cloth->colours > 0};
        tiling->tiles += cloth->partition.tiles;
        whole &= cloth->colours == 0 || cloth->partition.tiles > 0;
    }
    TRY(whole ? update_buffers(heaps, tiling, program) : TRICOT_OK);
    tiling->run = whole ? run : (LinkRun){0};
    tiling->stale = false;
    return TRICOT_OK;
}
