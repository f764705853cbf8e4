/* The rule for what may be fused, on made-up lists of dispatches over two cloths. */
#include "core/plan/fusion.h"

#include "tests/support/support.h"

#include <string.h>

enum {
    MOST_DISPATCHES = 16
};

static const Fusion fusion = {
    .positions = {[PASS_predict] = 1, [PASS_coarse_links] = 2, [PASS_links] = 3, [PASS_commit] = 4},
    .main = 3,
    .unfused = 2};

/* A letter for each dispatch: p predicts, n is a coarse level, c commits, and h is a pass that the
 * backend lacks. A digit is that colour of links, j a Jacobi dispatch of colour 0, and k colour 1
 * with other flags. All touch cloth 0, except x, a pass that it lacks on cloth 1. Under each is an
 * f if the first span replaces it. */
static const char *const cases[][2] = {
    {"p012c", "fffff"}, {"pnn01c", "f..fff"}, {"xpx0x1xcx", ".f.f.f.f."}, {"ph01c", "..fff"},
    {"p0h1c", "ff..."}, {"p01hc", "fff.."},   {"p0101c", "fff..."},       {"p02c", "ff.."},
    {"p0kc", "ff.."},   {"pjc", "..."},       {"pcp0cp0", "..fff.."},     {"pnh0c", "...ff"}};

static Dispatch dispatch_for(char letter, Cover *cover) {
    const char *const letters = "pnchx";
    const PassId passes[] = {PASS_predict, PASS_coarse_links, PASS_commit, PASS_hinges,
                             PASS_hinges};
    const char *known = strchr(letters, letter);
    const uint32_t colour = letter <= '9' ? (uint32_t)(letter - '0') : letter == 'k';
    cover->ranges[letter == 'x'] = (Range){.first = 8 * colour, .count = 8, .touched = true};
    const uint32_t flags = letter == 'j' ? LAUNCH_JACOBI : letter == 'k' ? LAUNCH_KEEP : 0;
    return (Dispatch){
        .cover = cover, .pass = known ? passes[known - letters] : PASS_links, .flags = flags};
}

START_TEST(a_span_has_only_what_the_backend_implements) {
    const char *letters = cases[_i][0];
    const size_t count = strlen(letters);
    Range ranges[MOST_DISPATCHES][2] = {0};
    Cover covers[MOST_DISPATCHES];
    Dispatch dispatches[MOST_DISPATCHES] = {0};
    for (size_t i = 0; i < count; i++) {
        covers[i] = (Cover){.ranges = ranges[i], .seats = 2, .cloths = 1, .items = 8};
        dispatches[i] = dispatch_for(letters[i], &covers[i]);
    }
    const Span span = tc_find_span(&fusion, 0, dispatches, dispatches + count);
    char replaced[MOST_DISPATCHES] = "";
    for (size_t i = 0; i < count; i++) {
        const Dispatch *dispatch = &dispatches[i];
        replaced[i] = touches(dispatch, 0) && replaces(&fusion, &span, dispatch) ? 'f' : '.';
    }
    ck_assert_str_eq(replaced, cases[_i][1]);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("fusion");
    tcase_add_loop_test(add_case(suite, "fusion"), a_span_has_only_what_the_backend_implements, 0,
                        sizeof cases / sizeof cases[0]);
    return suite;
}
