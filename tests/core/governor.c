/* The default number of threads follows the cores that they get. The times here are made up. */
#include "cpu_ref/threads/governor.h"

#include "cpu_ref/threads/system.h"
#include "tests/support/support.h"

#include <math.h>

#define STEP (TELLING_SECONDS / 20)

/* Steps on a machine where `busy` cores are each shared with another process. Returns the part of
 * the steps that took `wanted` threads. */
static double part_with(Governor *governor, uint32_t cores, uint32_t busy, uint32_t wanted) {
    const uint32_t steps = 4000;
    uint32_t count = 0;
    for (uint32_t step = 0; step < steps; step++) {
        const uint32_t threads = governor->limit > 0 ? governor->limit : cores;
        const double starved = fmax((double)threads - (cores - busy), 0);
        tc_govern(governor, threads, STEP, (threads - starved / 2) * STEP);
        count += threads == wanted;
    }
    return (double)count / steps;
}

START_TEST(threads_give_way_to_other_work_and_come_back) {
    const uint32_t cores = (const uint32_t[]){2, 16, 16}[_i];
    const uint32_t busy = (const uint32_t[]){1, 1, 6}[_i];
    Governor governor = {0};
    ck_assert_double_eq(part_with(&governor, cores, 0, cores), 1);
    ck_assert_double_gt(part_with(&governor, cores, busy, cores - busy), 0.85);
    ck_assert_double_gt(part_with(&governor, cores, 0, cores), 0.8);
    ck_assert_double_eq(part_with(&governor, cores, 0, cores), 1);
}
END_TEST

START_TEST(a_brief_stall_costs_no_thread) {
    Governor governor = {0};
    for (uint32_t step = 0; step < 1000; step++) {
        const double stall = step % 30 == 0 ? 2 * STEP : 0;
        tc_govern(&governor, 2, STEP + stall, 2 * STEP + stall);
        ck_assert_uint_eq(governor.limit, 0);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("governor");
    TCase *cases = add_case(suite, "governor");
    tcase_add_loop_test(cases, threads_give_way_to_other_work_and_come_back, 0, 3);
    tcase_add_test(cases, a_brief_stall_costs_no_thread);
    return suite;
}
