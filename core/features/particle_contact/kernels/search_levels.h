/* For each particle: begins its list with the neighbours that it has in the other levels of the
 * spatial hash. It searches only the cells that lie within a level's bounds. */
#include "core/features/particle_contact/kernels/neighbour_list.h"

/* The cells along one axis; there are none if `last` is below `first`. */
typedef struct {
    uint first, last;
} CellRun;

FUNCTION CellRun cells_within(Launch launch, uint level, uint axis, real centre, real range) {
    uint first = cell_of(centre - range, level_cell_scale(level));
    uint last = cell_of(centre + range, level_cell_scale(level));
    uint least = ~load_word(level_cells, 6u * level + 3u + axis);
    uint most = load_word(level_cells, 6u * level + axis);
    CellRun run;
    run.first = choose_word(first > least, first, least);
    run.last = choose_word(last < most, last, most);
    return run;
}

/* Takes the level's particles among some entries. Unless `row` is NO_INDEX, they must lie in the
 * row of cells at (`row`, `depth`), since other rows share its buckets. */
FUNCTION uint search_members(Launch launch, Seeker own, uint level, uint start, uint end, uint row,
                             uint depth, uint so_far) {
    uint found = so_far;
    LOOP for (uint entry = start; entry < end; entry++) {
        HashPoint theirs = member_point(launch, entry);
        if (within_reach(own, theirs, level_radius(level))) {
            uint other = load_word(members, entry);
            bool in_row = cell_of(theirs.place.y, level_cell_scale(level)) == row &&
                          cell_of(theirs.place.z, level_cell_scale(level)) == depth;
            if ((in_row || row == NO_INDEX) && in_level(launch, other, level)) {
                if (is_neighbour(launch, own, other, theirs)) {
                    list_neighbour(launch, own.slot, found, other);
                    found++;
                }
            }
        }
    }
    return found;
}

/* If there are more rows than particles, it is quicker to take every particle as one row. */
FUNCTION uint search_level(Launch launch, Seeker own, uint level, uint so_far) {
    real range = 1.001f * SEARCH_REACH * (own.radius + level_radius(level));
    CellRun x = cells_within(launch, level, 0u, own.centre.place.x, range);
    CellRun y = cells_within(launch, level, 1u, own.centre.place.y, range);
    CellRun z = cells_within(launch, level, 2u, own.centre.place.z, range);
    uint buckets = bucket_mask(launch) + 1u;
    uint found = so_far;
    if (x.first <= x.last && y.first <= y.last && z.first <= z.last) {
        uint rows = y.last - y.first + 1u;
        uint depths = z.last - z.first + 1u;
        bool whole = x.last - x.first >= buckets ||
                     real_of(rows) * real_of(depths) > real_of(filed_entries(launch));
        /* Each row is two runs of buckets, of which the second has wrapped round the table. */
        LOOP for (uint run = 0u; run < choose_word(whole, 1u, 2u * rows * depths); run++) {
            uint row = y.first + run / 2u % rows;
            uint depth = z.first + run / 2u / rows;
            uint first = choose_word(
                whole, 0u,
                shifted_bucket(launch, home_bucket(launch, own.cloth), x.first, row, depth));
            uint end = choose_word(whole, buckets, first + (x.last - x.first) + 1u);
            uint kept = choose_word(end < buckets, end, buckets);
            found = search_members(
                launch, own, level, load_word(bucket_start, choose_word(run % 2u == 0u, first, 0u)),
                load_word(bucket_start, choose_word(run % 2u == 0u, kept, end - kept)),
                choose_word(whole, NO_INDEX, row), depth, found);
        }
    }
    return found;
}

FUNCTION void search_levels_kernel(Launch launch, uint item) {
    if (load_word(bucket_of, item) == NO_INDEX) {
        return;
    }
    Seeker own = seeker_at(launch, item, hash_point_of(launch, item));
    uint found = 0u;
    LOOP for (uint level = 0u; level < (uint)setting(SETTING_HASH_LEVELS); level++) {
        if (level != own.level) {
            found = search_level(launch, own, level, found);
        }
    }
    store_word(neighbour_count, item, found);
}
