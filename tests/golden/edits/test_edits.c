/* Random sequences of edits give the hashes that are pinned for the library's solver revision.
 *
 * With TRICOT_EDITS_SEEDS set to a seed, or to a range such as 0-99, this program compares nothing
 * and prints each operation with the running hash. docs/testing.md says how to use that. */
#include "tests/golden/edits/play.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

enum {
    SEEDS = 480,
    SCALAR_SEEDS = 100, /* without --full */
    DEVICE_SEEDS = 8
};

typedef struct {
    char float32[17];
    char float64[17]; /* "-" for a seed with hinges */
} Pinned;

static void read_pinned(Pinned pinned[SEEDS]) {
    char path[1024];
    snprintf(path, sizeof path, "%s/tests/golden/revision-%u/edits.txt", TRICOT_SOURCE_DIR,
             tricot_solver_revision());
    FILE *file = fopen(path, "r");
    ck_assert_msg(file, "solver revision %u has no pinned hashes in %s: run tests/golden/renew.py",
                  tricot_solver_revision(), path);
    for (int seed = 0; seed < SEEDS; seed++) {
        const int read = fscanf(file, "%*s %16s %16s", pinned[seed].float32, pinned[seed].float64);
        ck_assert_msg(read == 2, "%s has no line for seed %d", path, seed);
    }
    fclose(file);
}

static uint32_t seeds_for(const char *backend) {
    if (full_run() || strcmp(backend, "cpu") == 0) {
        return SEEDS;
    }
    return strncmp(backend, "cpu", 3) == 0 ? SCALAR_SEEDS : DEVICE_SEEDS;
}

static void assert_varied(const Tally *tally) {
    ck_assert_int_ge(tally->asleep, 20);
    ck_assert_int_ge(tally->partly_asleep, 20);
    ck_assert_int_ge(tally->woken, 20);
    ck_assert_int_ge(tally->torn, 20);
    ck_assert_int_ge(tally->clamped, 20);
    ck_assert_int_ge(tally->touching, 20);
    ck_assert_int_ge(tally->creased, 20);
    ck_assert_int_ge(tally->restored, 20);
}

START_TEST(sequences_of_edits_give_the_pinned_hashes) {
    const char *backend = backend_at(_i);
    const bool float64 = strcmp(backend, "cpu-f64") == 0;
    static Pinned pinned[SEEDS];
    read_pinned(pinned);
    Tally tally = {0};
    char departed[200] = "";
    int departures = 0;
    for (uint32_t seed = 0; seed < seeds_for(backend); seed++) {
        if (float64 && seed_has_hinges(seed)) {
            continue;
        }
        char hash[17];
        snprintf(hash, sizeof hash, "%016" PRIx64, play_seed(backend, seed, PRINT_NOTHING, &tally));
        if (strcmp(hash, float64 ? pinned[seed].float64 : pinned[seed].float32) != 0) {
            snprintf(departed + strlen(departed), sizeof departed - strlen(departed), " %u", seed);
            departures++;
        }
    }
    ck_assert_msg(departures == 0, "%s: %d seeds depart from their pinned hashes, among them%s",
                  backend, departures, departed);
    if (!float64 && seeds_for(backend) == SEEDS) {
        assert_varied(&tally);
    }
}
END_TEST

START_TEST(print_the_chosen_seeds) {
    const char *range = getenv("TRICOT_EDITS_SEEDS");
    ck_assert_ptr_nonnull(range);
    char *end = NULL;
    const unsigned long first = strtoul(range, &end, 10);
    const unsigned long last = *end == '-' ? strtoul(end + 1, &end, 10) : first;
    ck_assert_msg(end > range && *end == '\0' && first <= last && last < UINT32_MAX,
                  "TRICOT_EDITS_SEEDS is \"%s\"; it must be a seed, or a range such as 0-99",
                  range);
    const Printing printing = getenv("TRICOT_EDITS_STATES") ? PRINT_STATES : PRINT_OPERATIONS;
    Tally tally = {0};
    for (uint32_t seed = (uint32_t)first; seed <= last; seed++) {
        printf("%u begin: %s hinges\n", seed, seed_has_hinges(seed) ? "with" : "without");
        play_seed(backend_at(_i), seed, printing, &tally);
    }
    fflush(stdout);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("golden edits");
    TCase *test_case = add_case(suite, "edits");
    add_backend_test(test_case, getenv("TRICOT_EDITS_SEEDS")
                                    ? print_the_chosen_seeds
                                    : sequences_of_edits_give_the_pinned_hashes);
    return suite;
}
