/* A dispatch reaches each item of its cover once, with its range's offset, and no other item. */
#include "tests/kernels/guarded.h"
#include "tests/support/support.h"

#include <math.h>
#include <string.h>

enum {
    SEATS = 6,
    ITEMS = 64 * BLOCK_SLOTS,
    CORRECTIONS = 4
};

/* Each is bound in turn to one device, and so a GPU's table is made, outgrown, patched, left out
 * and shortened. They are first, count and offset, for each seat. */
static const uint32_t layouts[][SEATS][3] = {
    {{32, 5, 1}, {0, 17, 2}},
    {{640, 301, 0}, {0, 0, 0}, {16, 1, 3}, {64, 48, 1}, {112, 15, 1}, {128, 130, 2}},
    {{640, 301, 0}, {0, 0, 0}, {32, 2, 2}, {64, 48, 1}, {112, 15, 1}, {128, 130, 2}},
    {{0, 0, 0}, {48, 160, 2}, {0, 0, 0}, {208, 99, 2}},
    {{0, 32, 1}, {32, 32, 2}},
};

/* Ranges of slots are whole blocks, and others end anywhere. */
static Cover cover_of(const uint32_t layout[SEATS][3], uint32_t multiple, Range ranges[SEATS]) {
    Cover cover = {.ranges = ranges, .seats = SEATS};
    for (int seat = 0; seat < SEATS; seat++) {
        const uint32_t count = (layout[seat][1] + multiple - 1) / multiple * multiple;
        ranges[seat] = (Range){layout[seat][0], count, layout[seat][2], count > 0};
        cover.cloths += count > 0;
        cover.items += count;
    }
    return cover;
}

static const Range *range_with(const Cover *cover, size_t item) {
    for (int seat = 0; seat < SEATS; seat++) {
        if (item - cover->ranges[seat].first < cover->ranges[seat].count) {
            return &cover->ranges[seat];
        }
    }
    return NULL;
}

/* `anchors` then sets an item's x to 1, and `jacobi_average` adds CORRECTIONS less the offset. */
static Contents fill(Program *program) {
    const BufferId by_item[] = {BUFFER_pin_from,     BUFFER_pin_to,         BUFFER_anchor,
                                BUFFER_displacement, BUFFER_incident_start, BUFFER_incident_end};
    for (int i = 0; i < COUNT(by_item); i++) {
        program->elements[by_item[i]] = ITEMS;
    }
    program->elements[BUFFER_settings] = SETTING_FIELDS;
    program->elements[BUFFER_awake] = 1;
    program->elements[BUFFER_incident] = program->elements[BUFFER_corrections] = CORRECTIONS;
    const Contents contents = contents_for(program);
    for (size_t i = 0; i < ITEMS; i++) {
        contents.values[BUFFER_pin_to][4 * i] = 1;
        contents.values[BUFFER_incident_end][i] = CORRECTIONS;
    }
    for (size_t i = 0; i < CORRECTIONS; i++) {
        contents.values[BUFFER_incident][i] = (double)i;
        contents.values[BUFFER_corrections][4 * i] = CORRECTIONS;
    }
    return contents;
}

/* The last dispatch repeats the one before, but is gated while no cloth is awake. */
static void check_dispatches(Guarded *guarded, Contents *contents) {
    const Dispatch *dispatches = guarded->program.dispatches;
    const BufferId results[] = {BUFFER_anchor, BUFFER_displacement};
    for (int i = 0; i < COUNT(results); i++) {
        memset(contents->values[results[i]], 0, contents->counts[results[i]] * sizeof(double));
        write_guarded(guarded, results[i], contents);
    }
    for (uint32_t i = 0; i < guarded->program.dispatch_count; i++) {
        run_guarded(guarded, i);
    }
    read_guarded(guarded, BUFFER_anchor, contents, "anchors");
    read_guarded(guarded, BUFFER_displacement, contents, "jacobi_average");
    for (size_t item = 0; item < ITEMS; item++) {
        const Range *slots = range_with(dispatches[1].cover, item);
        const double sum = slots ? CORRECTIONS - slots->offset : 0;
        const double covered = range_with(dispatches[0].cover, item) != NULL;
        if (contents->values[BUFFER_anchor][4 * item] != covered ||
            !(fabs(contents->values[BUFFER_displacement][4 * item] - sum) < 1e-5)) {
            ck_abort_msg("%s is wrong at item %zu", guarded->backend->name, item);
        }
    }
}

static void check_layouts(const tricot_world_options *options) {
    GridHint grids[SEATS] = {{0}};
    const Extent unread[POOL_COUNT] = {{0}};
    const Extent *seated[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        seated[seat] = unread;
    }
    Program program = {.grids = grids, .ranges = seated, .seats = SEATS};
    Contents contents = fill(&program);
    Guarded guarded;
    open_guarded(&guarded, options, &program, &contents, BLOCK_SLOTS);
    Range ranges[2][SEATS];
    Cover pins;
    Cover slots;
    Dispatch dispatches[] = {{&pins, .pass = PASS_anchors, .flags = LAUNCH_LAST},
                             {&slots, .pass = PASS_jacobi_average},
                             {&slots, .pass = PASS_jacobi_average, .flags = LAUNCH_GATED}};
    guarded.program.dispatches = dispatches;
    guarded.program.dispatch_count = COUNT(dispatches);
    for (int i = 0; i < COUNT(layouts); i++) {
        pins = cover_of(layouts[i], 1, ranges[0]);
        slots = cover_of(layouts[i], BLOCK_SLOTS, ranges[1]);
        bind_guarded(&guarded);
        check_dispatches(&guarded, &contents);
    }
    close_guarded(&guarded);
    free_contents(&contents);
}

START_TEST(a_dispatch_reaches_its_items_once_and_leaves_the_holes_alone) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = backend_at(_i);
    check_layouts(&options);
    options.max_groups = 1;
    check_layouts(&options);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("covers");
    add_backend_test(add_case(suite, "covers"),
                     a_dispatch_reaches_its_items_once_and_leaves_the_holes_alone);
    return suite;
}
