/* What every Check program shares: its main, the backends under test and a few assertions. */
#ifndef TRICOT_TESTS_SUPPORT_H
#define TRICOT_TESTS_SUPPORT_H

#include <check.h>
#include <stdbool.h>
#include <tricot/tricot.h>

/* Each test program defines this. */
Suite *test_suite(void);

/* The backends in TRICOT_TEST_BACKENDS, a comma-separated list; by default all six. A listed
 * backend that is unavailable fails its tests. Loop tests take their backend as backend_at(_i).
 * lavapipe is slow to start a world, so they take vulkan only with --full or if it is listed alone.
 */
int backend_count(void);
const char *backend_at(int index);
/* Whether the list has this GPU backend, even if loop tests leave it out. */
bool is_listed(const char *backend);

/* True under `scripts/test --full`, which sets TRICOT_TEST_FULL=1. */
bool full_run(void);

/* Adds a test case with no time limit to the suite. */
TCase *add_case(Suite *suite, const char *name);

#define add_backend_test(test_case, test) tcase_add_loop_test(test_case, test, 0, backend_count())

/* Likewise for the GPU backends among those. */
void add_gpu_test(TCase *test_case, const TTest *test);

/* Fails with the world's message unless the call succeeds. */
#define assert_ok(world, call) assert_status(world, call, TRICOT_OK, "", __FILE__, __LINE__)

/* Fails unless the call returns `status` with `text` in its message. */
#define assert_error(world, call, status, text)                                                    \
    assert_status(world, call, status, text, __FILE__, __LINE__)

void assert_status(const tricot_world *world, tricot_status actual, tricot_status expected,
                   const char *text, const char *file, int line);

/* An empty world with one thread. */
tricot_world *open_world(const char *backend);
/* Fails the test unless the world opens. */
tricot_world *create_world(const tricot_world_options *options);

typedef struct {
    long calls;
    long failing; /* the call that fails, counted from 1 */
    long live;
} TestHeap;

/* Has a world allocate through a heap that counts. */
void use_heap(tricot_world_options *options, TestHeap *heap);

uint64_t hash_of(tricot_world *world);

/* From -1 to 1, by Knuth's 64-bit linear congruential generator. */
double random_signed(uint64_t *random);

enum {
    CUBE_VALUES = 8 * 3
};

/* A mesh collider that is a cube round its position. It writes `vertices`, and points to them. */
tricot_collider_options cube_options(float vertices[CUBE_VALUES], float half_extent);

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define add_table_test(test_case, test, table) tcase_add_loop_test(test_case, test, 0, COUNT(table))

#endif
