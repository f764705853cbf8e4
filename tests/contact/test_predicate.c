/* The arithmetic of the guarantee, against exact integers, on pairs that are nearly degenerate.
 *
 * Coordinates are whole numbers of a tiny unit, so products and sums of them fit 128 bits. */
#include "cpu_ref/scalar_prelude.h"

#include "core/features/triangle_contact/kernels/ccd_bounds.h"
#include "core/features/triangle_contact/kernels/ccd_nearby.h"
#include "tests/support/support.h"

#include <float.h>
#include <stdlib.h>

__extension__ typedef __int128 Exact;

#define UNIT 0x1p-22 /* m */
#define PAIRS (full_run() ? 30000000 : 1000000)

typedef struct {
    int64_t at[3];
} Point;

/* Four points of a stencil at both ends of a substep. */
typedef struct {
    bool edges;
    vec3 from[4], to[4];
} Sweep;

static int64_t draw(uint64_t *random, double size) {
    return (int64_t)(random_signed(random) * size);
}

/* From 2^low to 2^high, evenly in the exponent. */
static double draw_size(uint64_t *random, double low, double high) {
    return exp2(low + (high - low) * (random_signed(random) + 1) / 2);
}

static Point draw_point(uint64_t *random, double size) {
    return (Point){{draw(random, size), draw(random, size), draw(random, size)}};
}

static Point blend(Point a, int64_t times, Point b) {
    return (Point){
        {a.at[0] * times + b.at[0], a.at[1] * times + b.at[1], a.at[2] * times + b.at[2]}};
}

static vec3 in_metres(Point point) {
    for (int i = 0; i < 3; i++) {
        if (llabs(point.at[i]) > 1 << 24) {
            ck_abort_msg("a coordinate is not a float");
        }
    }
    return make3((float)((double)point.at[0] * UNIT), (float)((double)point.at[1] * UNIT),
                 (float)((double)point.at[2] * UNIT));
}

/* Two features that share a point exactly. One direction is nearly a multiple of the other, which
 * makes slivers and nearly parallel edges, and the shared point may be at an end. */
static void draw_touch(uint64_t *random, bool edges, Point points[4]) {
    const double size = draw_size(random, 10, 17);
    const Point first = draw_point(random, size);
    const Point second =
        blend(first, draw(random, 2.5), draw_point(random, draw_size(random, 0, log2(size))));
    const int64_t u = llabs(draw(random, 16.9));
    const int64_t v = llabs(draw(random, edges ? 16.9 : 16.9 - (double)u));
    const Point corner = draw_point(random, draw_size(random, 4, 20));
    points[2] = corner;
    points[3] = blend(second, 16, corner);
    points[0] = blend(first, edges ? -u : u, blend(second, v, corner));
    points[1] = blend(first, 16, edges ? points[0] : corner);
}

/* A pair that touches after a whole number of quarters of the substep. */
static Sweep draw_collision(uint64_t *random) {
    Sweep sweep = {.edges = random_signed(random) > 0};
    Point points[4];
    draw_touch(random, sweep.edges, points);
    const int64_t quarters = 1 + llabs(draw(random, 3.99));
    const Point shared = draw_point(random, draw_size(random, 0, 18));
    const double stride = draw_size(random, 1, 18);
    for (int i = 0; i < 4; i++) {
        const Point motion = blend(draw_point(random, stride), 1, shared);
        sweep.from[i] = in_metres(blend(motion, -quarters, points[i]));
        sweep.to[i] = in_metres(blend(motion, 4 - quarters, points[i]));
    }
    return sweep;
}

static Stencil stencil_at(const vec3 points[4]) {
    return stencil_of(points[0], points[1], points[2], points[3]);
}

static Exact whole(float value, double unit) {
    const double count = value / unit;
    if (count != floor(count)) {
        ck_abort_msg("%a is no whole number of %a", (double)value, unit);
    }
    return (Exact)count;
}

#define FINE_UNIT 0x1p-50
#define AXIS_UNIT 0x1p-60

static vec3 on_lattice(vec3 a, double unit) {
    return make3((float)(trunc(a.x / unit) * unit), (float)(trunc(a.y / unit) * unit),
                 (float)(trunc(a.z / unit) * unit));
}

/* In metres, rounded only at the end. */
static double exact_gap(vec3 axis, const vec3 points[4], bool edges) {
    Exact heights[4];
    for (int i = 0; i < 4; i++) {
        heights[i] = whole(axis.x, AXIS_UNIT) * whole(points[i].x, FINE_UNIT) +
                     whole(axis.y, AXIS_UNIT) * whole(points[i].y, FINE_UNIT) +
                     whole(axis.z, AXIS_UNIT) * whole(points[i].z, FINE_UNIT);
    }
    const Exact bottom = edges && heights[1] < heights[0] ? heights[1] : heights[0];
    Exact top = heights[2] > heights[3] ? heights[2] : heights[3];
    top = !edges && heights[1] > top ? heights[1] : top;
    return (double)(bottom - top) * AXIS_UNIT * FINE_UNIT;
}

START_TEST(no_pair_that_touches_on_the_way_is_passed) {
    uint64_t random = 1;
    int passed = 0;
    int narrow = 0;
    for (int i = 0; i < PAIRS; i++) {
        const Sweep sweep = draw_collision(&random);
        const Stencil from = stencil_at(sweep.from);
        const SeparatingAxis start = separating_axis(from, sweep.edges, true);
        passed += !may_cross(start, from, stencil_at(sweep.to), sweep.edges, 0.0f, true);
        narrow += start.gap < 3e-4f * taxicab_length(from.d);
    }
    ck_assert_int_eq(passed, 0);
    ck_assert_int_gt(narrow, PAIRS / 5);
}
END_TEST

/* Shrinking the points about the origin makes their differences inexact. */
START_TEST(a_gap_errs_by_less_than_its_stated_rounding) {
    uint64_t random = 2;
    double worst = 0;
    for (int i = 0; i < PAIRS; i++) {
        Sweep sweep = draw_collision(&random);
        const float factor = (float)draw_size(&random, -3, 0);
        const vec3 centre = sweep.from[i % 4];
        for (int k = 0; k < 4; k++) {
            sweep.from[k] = on_lattice(
                minus_scaled(scaled(sweep.from[k], factor), centre, 0.999f * factor), FINE_UNIT);
        }
        const Stencil from = stencil_at(sweep.from);
        const vec3 axis = on_lattice(separating_axis(from, sweep.edges, true).axis, AXIS_UNIT);
        const double error =
            gap_along(axis, from, sweep.edges) - exact_gap(axis, sweep.from, sweep.edges);
        const double extent =
            fmax(taxicab_length(from.a), fmax(taxicab_length(from.b), taxicab_length(from.d)));
        worst = fmax(worst, fabs(error) / (extent * FLT_EPSILON / 2 + 1e-30));
        if (!(fabs(error) < rounding_of(from))) {
            ck_abort_msg("pair %d errs by %g", i, error);
        }
    }
    ck_assert_double_gt(worst, 1);
    ck_assert_double_lt(worst, 10.01);
}
END_TEST

/* Lifting a pair that touches along the normal of both directions gives it exactly that distance,
 * if it is measured along that normal. A pair in doubt would be stopped for good. */
START_TEST(a_pair_that_is_apart_by_five_roundings_is_never_in_doubt) {
    uint64_t random = 3;
    int tried = 0;
    int doubted = 0;
    for (int i = 0; i < PAIRS; i++) {
        const bool edges = i % 2;
        Point points[4];
        draw_touch(&random, edges, points);
        const Point one = blend(points[edges ? 0 : 2], -1, points[1]);
        const Point other = blend(points[2], -1, points[3]);
        double normal[3];
        for (int k = 0; k < 3; k++) {
            normal[k] = (double)(one.at[(k + 1) % 3] * other.at[(k + 2) % 3] -
                                 one.at[(k + 2) % 3] * other.at[(k + 1) % 3]);
        }
        const double length = hypot(hypot(normal[0], normal[1]), normal[2]) + DBL_MIN;
        const Point lift = draw_point(&random, draw_size(&random, 1, 12));
        const double apart = UNIT *
                             fabs(normal[0] * (double)lift.at[0] + normal[1] * (double)lift.at[1] +
                                  normal[2] * (double)lift.at[2]) /
                             length;
        vec3 at[4];
        for (int k = 0; k < 4; k++) {
            at[k] = in_metres(blend(lift, k == 0 || (k == 1 && edges), points[k]));
        }
        const SeparatingAxis parting = separating_axis(stencil_at(at), edges, true);
        tried += apart > 5 * parting.rounding;
        doubted += apart > 5 * parting.rounding && !(parting.gap > TOUCHING_GAP * parting.rounding);
    }
    ck_assert_int_eq(doubted, 0);
    ck_assert_int_gt(tried, PAIRS / 2);
}
END_TEST

/* Each point keeps its part, or any less, and is then put as far off its path as a clamp may. */
static bool clamps_safely(uint64_t *random, const Sweep *sweep, bool *moves) {
    const Stencil from = stencil_at(sweep->from);
    SeparatingAxis start = separating_axis(from, sweep->edges, true);
    start.axis = on_lattice(start.axis, AXIS_UNIT);
    vec3 motions[4];
    float rises[4];
    float blur = 0;
    for (int k = 0; k < 4; k++) {
        motions[k] = minus(sweep->to[k], sweep->from[k]);
        rises[k] = dot3(start.axis, motions[k]);
        blur = fmaxf(blur, clamp_rounding(sweep->from[k], motions[k]));
    }
    const vec4 kept = parts_behind_plane(start, from, make4(rises[0], rises[1], rises[2], rises[3]),
                                         sweep->edges, 0.0f, blur);
    const float parts[4] = {kept.x, kept.y, kept.z, kept.w};
    vec3 ends[4];
    for (int k = 0; k < 4; k++) {
        const float part = parts[k] * (float)fmin(fabs(2 * random_signed(random)), 1);
        const float inwards = k == 0 || (k == 1 && sweep->edges) ? -0.5f : 0.5f;
        ends[k] = on_lattice(
            plus_scaled(plus_scaled(sweep->from[k], motions[k], part), start.axis, inwards * blur),
            FINE_UNIT);
    }
    *moves = parts[0] + parts[1] + parts[2] + parts[3] > 0;
    return !*moves || (exact_gap(start.axis, sweep->from, sweep->edges) > 0 &&
                       exact_gap(start.axis, ends, sweep->edges) > 0);
}

START_TEST(a_clamped_pair_keeps_to_its_sides_of_the_plane) {
    uint64_t random = 4;
    int crossed = 0;
    int moved = 0;
    for (int i = 0; i < PAIRS; i++) {
        const Sweep sweep = draw_collision(&random);
        bool moves = false;
        crossed += !clamps_safely(&random, &sweep, &moves);
        moved += moves;
    }
    ck_assert_int_eq(crossed, 0);
    ck_assert_int_gt(moved, PAIRS / 4);
}
END_TEST

/* A deviation, with a slack that is within a few hundredths of its length. */
static Bounds draw_deviation(uint64_t *random, Point point, double *slack) {
    const vec3 at = in_metres(point);
    const float whole_slack = (float)(sqrt(squared(at)) * (1 + 0.03 * random_signed(random)));
    *slack = whole_slack;
    return make_bounds(make_aabb(at, at), whole_slack * USED_SLACK);
}

START_TEST(leaves_that_use_up_their_slack_are_found_by_one_of_them) {
    uint64_t random = 5;
    int missed = 0;
    int beyond = 0;
    int skipped = 0;
    for (int i = 0; i < PAIRS; i++) {
        const Point first = draw_point(&random, draw_size(&random, 4, 20));
        const Point second = blend(first, draw(&random, 3.9), draw_point(&random, 2));
        double slacks[2];
        const Bounds a = draw_deviation(&random, first, &slacks[0]);
        const Bounds b = draw_deviation(&random, second, &slacks[1]);
        const Point span = blend(first, -1, second);
        const double apart =
            UNIT * hypot(hypot((double)span.at[0], (double)span.at[1]), (double)span.at[2]);
        const bool found =
            (is_off_path(a) && deviate_apart(a, b)) || (is_off_path(b) && deviate_apart(b, a));
        beyond += apart > slacks[0] + slacks[1];
        missed += apart > slacks[0] + slacks[1] && !found;
        skipped += !found;
    }
    ck_assert_int_eq(missed, 0);
    ck_assert_int_gt(beyond, PAIRS / 10);
    ck_assert_int_gt(skipped, PAIRS / 4);
}
END_TEST

/* The partner takes every three particles of six, and both leaves own all their features. */
START_TEST(the_candidates_are_the_pairs_that_share_no_particle) {
    const uint32_t all = 0x7fff7fffu;
    const Leaf own = as_leaf(make_corners(0, 1, 2, all));
    for (uint32_t i = 0; i < 6 * 6 * 6; i++) {
        const Leaf theirs = as_leaf(make_corners(i % 6, i / 6 % 6, i / 36, all));
        if (theirs.a == theirs.b || theirs.b == theirs.c || theirs.c == theirs.a) {
            continue;
        }
        uint32_t expected = 0;
        for (uint32_t code = 0; code < PAIR_CODES - 1; code++) {
            const Corners at = pair_of(own, theirs, code).at;
            const uint32_t particles = 1u << at.a | 1u << at.b | 1u << at.c | 1u << at.d;
            const uint32_t sum = (1u << at.a) + (1u << at.b) + (1u << at.c) + (1u << at.d);
            expected |= (uint32_t)(particles == sum) << code;
        }
        ck_assert_uint_eq(candidate_codes(own, theirs), expected);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("predicate");
    TCase *tests = add_case(suite, "exact arithmetic");
    tcase_add_test(tests, no_pair_that_touches_on_the_way_is_passed);
    tcase_add_test(tests, a_gap_errs_by_less_than_its_stated_rounding);
    tcase_add_test(tests, a_pair_that_is_apart_by_five_roundings_is_never_in_doubt);
    tcase_add_test(tests, a_clamped_pair_keeps_to_its_sides_of_the_plane);
    tcase_add_test(tests, leaves_that_use_up_their_slack_are_found_by_one_of_them);
    tcase_add_test(tests, the_candidates_are_the_pairs_that_share_no_particle);
    return suite;
}
