/* Bullet is given the links that the solver has, in the solver's colours. */
#include "bench/bullet/mirror.h"
#include "core/model/grid.h"
#include "tests/support/support.h"

#include <stdlib.h>

static int compare_links(const void *a, const void *b) {
    const uint32_t *first = a;
    const uint32_t *second = b;
    const int end = first[0] == second[0];
    return (first[end] > second[end]) - (first[end] < second[end]);
}

static uint32_t slot_of(uint32_t side, uint32_t particle) {
    return particle - particle % side + column_place(side, particle % side);
}

/* Links of one colour share no particle, so their order does not matter. Gives their number. */
static size_t check_colour(const Cloth *cloth, GridPattern kind, uint32_t colour, uint32_t *links) {
    const size_t count = tc_grid_link_count(cloth, kind, colour);
    for (size_t i = 0; i < 2 * count; i++) {
        links[i] = slot_of(cloth->columns, links[i]);
    }
    qsort(links, count, 2 * sizeof *links, compare_links);
    for (uint32_t i = 0; i < count; i++) {
        const Constraint link = tc_grid_link(cloth, kind, colour, i);
        ck_assert_ptr_nonnull(bsearch(link.at, links, count, 2 * sizeof *links, compare_links));
    }
    return count;
}

START_TEST(bullet_gets_the_solvers_links_colour_by_colour) {
    static const GridPattern kinds[] = {GRID_SKIPS, GRID_DIAGONALS, GRID_THREADS};
    static uint32_t links[12 * 11 * 11];
    const uint32_t side = (uint32_t)_i;
    const Cloth cloth = {.columns = side, .rows = side, .spacing = 1};
    const size_t count = tc_mirror_links(side, links);
    size_t checked = 0;
    for (uint32_t i = 0; i < 3 * GRID_COLOURS; i++) {
        checked +=
            check_colour(&cloth, kinds[i / GRID_COLOURS], i % GRID_COLOURS, links + 2 * checked);
    }
    ck_assert_uint_eq(checked, count);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("Bullet's links");
    TCase *links = add_case(suite, "links");
    tcase_add_loop_test(links, bullet_gets_the_solvers_links_colour_by_colour, 2, 12);
    return suite;
}
