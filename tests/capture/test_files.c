/* Writing a capture when things go wrong, and reading one that is damaged. */
#include "core/world/world.h"
#include "tests/capture/captures.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <tricot/inspect.h>

#define FIXTURE TRICOT_SOURCE_DIR "/tests/capture/format-1.capture"

static char logged[512];
static bool starved;

static void remember(void *user, const char *message) {
    (void)user;
    snprintf(logged, sizeof logged, "%s", message);
}

static void *allocate(void *user, size_t bytes) {
    (void)user;
    return starved ? NULL : malloc(bytes);
}

static void release(void *user, void *memory) {
    (void)user;
    free(memory);
}

static tricot_world_options capturing_to(const char *path) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.threads = 1;
    options.capture = path;
    options.log = remember;
    options.allocate = allocate;
    options.free = release;
    return options;
}

/* Its grid is an older program's, which ends before `orientation`. */
static tricot_world *captured_sheet(void) {
    const tricot_world_options options = capturing_to(capture_path());
    tricot_world *world = create_world(&options);
    tricot_grid grid;
    memset(&grid, 0xff, sizeof grid);
    tricot_grid_default(&grid, offsetof(tricot_grid, orientation));
    grid.columns = grid.rows = 4;
    assert_ok(world, tricot_world_add_grid(world, &grid, NULL, NULL, NULL));
    return world;
}

static void assert_replays(uint64_t steps, uint64_t hash) {
    tricot_capture *capture = take_capture();
    const tricot_capture_verdict verdict = verify_all(capture);
    ck_assert_uint_eq(verdict.step, steps);
    ck_assert_uint_eq(verdict.actual, hash);
    ck_assert_uint_eq(verdict.mismatches, 0);
    tricot_capture_destroy(capture);
}

/* ---- Writing --------------------------------------------------------------------------------- */

START_TEST(a_path_that_cannot_be_written_gives_no_world) {
    static const char *const paths[] = {"no-such-folder/a.capture", "/dev/full", ""};
    for (int i = 0; i < COUNT(paths); i++) {
        const tricot_world_options options = capturing_to(paths[i]);
        tricot_world *world = NULL;
        tricot_error error;
        ck_assert_int_eq(tricot_world_create(&options, &world, &error), TRICOT_ERROR_OUTPUT);
        ck_assert(!world && strstr(error.message, "cannot write the capture"));
    }
}
END_TEST

START_TEST(a_failed_write_fails_one_step_and_leaves_the_world_whole) {
    tricot_world *world = captured_sheet();
    assert_ok(world, tricot_world_step(world, 2));
    const uint64_t hash = hash_of(world);
    const Bytes so_far = read_bytes(capture_path());
    free(so_far.data);
    struct rlimit limit;
    ck_assert(getrlimit(RLIMIT_FSIZE, &limit) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){so_far.count + 11, limit.rlim_max});
    const tricot_status status = tricot_world_step(world, 1);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_error(world, status, TRICOT_ERROR_OUTPUT, "cannot write the capture");
    ck_assert_ptr_nonnull(strstr(logged, "it has stopped"));
    ck_assert_uint_eq(hash_of(world), hash);
    assert_ok(world, tricot_world_step(world, 1));
    tricot_world_destroy(world);
    assert_replays(2, hash);
}
END_TEST

START_TEST(inspection_is_captured_or_refused) {
    tricot_world *world = captured_sheet();
    assert_error(world, tricot_inspect_begin_step(world), TRICOT_ERROR_ARGUMENT,
                 "a capture cannot hold tricot_inspect_begin_step");
    tricot_buffer_info info;
    assert_ok(world, tricot_inspect_buffer(world, 0, &info, sizeof info));
    static double values[1 << 12];
    assert_error(world, tricot_inspect_write(world, 0, values, info.elements * info.components),
                 TRICOT_ERROR_ARGUMENT, "a capture cannot hold tricot_inspect_write");
    assert_error(world, tricot_inspect_compact(world), TRICOT_ERROR_ARGUMENT,
                 "a capture cannot hold tricot_inspect_compact");
    uint32_t count = 0;
    tricot_step_cost cost;
    assert_ok(world, tricot_inspect_dispatch_count(world, &count));
    assert_ok(world, tricot_inspect_time_step(world, values, count));
    assert_ok(world, tricot_inspect_cost_step(world, NULL, &cost, sizeof cost));
    const uint64_t hash = hash_of(world);
    tricot_world_destroy(world);
    assert_replays(2, hash);
}
END_TEST

START_TEST(a_prepare_that_failed_is_reported_and_the_replay_goes_on) {
    tricot_world *world = captured_sheet();
    starved = true;
    const tricot_status status = tricot_world_step(world, 1);
    starved = false;
    assert_error(world, status, TRICOT_ERROR_MEMORY, "out of memory");
    assert_ok(world, tricot_world_step(world, 3));
    const uint64_t hash = hash_of(world);
    tricot_world_destroy(world);
    const Bytes bytes = read_bytes(capture_path());
    tricot_capture *capture = NULL;
    tricot_capture_parse(bytes.data, bytes.count, remember, NULL, &capture, NULL);
    ck_assert_ptr_nonnull(strstr(logged, "a prepare failed after step 0: out of memory"));
    tricot_capture_destroy(capture);
    free(bytes.data);
    assert_replays(3, hash);
}
END_TEST

static uint64_t steps_on_disk;

/* A driver that gives up, after noting what a crash here would have left. */
static tricot_status lose_device(Device *device, uint32_t first, uint32_t count, double *seconds) {
    (void)device, (void)first, (void)count, (void)seconds;
    const Bytes bytes = read_bytes(capture_path());
    tricot_capture *capture = NULL;
    tricot_capture_info info;
    tricot_capture_parse(bytes.data, bytes.count, NULL, NULL, &capture, NULL);
    tricot_capture_get_info(capture, &info, sizeof info);
    steps_on_disk = info.steps;
    tricot_capture_destroy(capture);
    free(bytes.data);
    return TRICOT_ERROR_DEVICE_LOST;
}

START_TEST(the_step_that_loses_the_device_is_the_captures_last) {
    tricot_world *world = captured_sheet();
    assert_ok(world, tricot_world_step(world, 2));
    Backend failing = *world->storage.backend;
    failing.run = lose_device;
    world->storage.backend = &failing;
    ck_assert_int_eq(tricot_world_step(world, 1), TRICOT_ERROR_DEVICE_LOST);
    ck_assert_uint_eq(steps_on_disk, 3);
    ck_assert_str_eq(logged, "the capture ends with the step that failed");
    tricot_world_destroy(world);
    tricot_capture *capture = take_capture();
    ck_assert_uint_eq(verify_all(capture).compared, 0);
    tricot_capture_destroy(capture);
}
END_TEST

START_TEST(only_a_world_of_the_capture_replays_it) {
    tricot_world *world = captured_sheet();
    tricot_capture *capture = take_capture();
    tricot_error error;
    ck_assert_int_eq(tricot_capture_apply(capture, world, &error), TRICOT_ERROR_ARGUMENT);
    ck_assert_str_eq(error.message, "the world was not created from this capture");
    tricot_world_destroy(world);
    const tricot_world_options options = capturing_to(capture_path());
    ck_assert_int_eq(tricot_capture_create_world(capture, &options, &world, &error),
                     TRICOT_ERROR_ARGUMENT);
    ck_assert_str_eq(error.message, "a replay cannot be captured again");
    tricot_capture_destroy(capture);
}
END_TEST

/* ---- Reading --------------------------------------------------------------------------------- */

/* As docs/captures.md gives it. */
static uint64_t mix(uint64_t hash, uint64_t word) {
    uint64_t z = (hash ^ word) + UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ z >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ z >> 27) * UINT64_C(0x94d049bb133111eb);
    return z ^ z >> 31;
}

/* Makes each record's head and checksum fit it again. `original` says where the records are. */
static void reseal(uint64_t *words, const uint64_t *original, size_t count) {
    uint64_t checksum = mix(mix(0, words[0]), words[1]);
    for (size_t at = 2; at < count;) {
        const size_t last = at + 2 + (size_t)original[at + 1];
        words[at] = mix((uint32_t)words[at], words[at + 1]) << 32 | (uint32_t)words[at];
        for (; at <= last; at++) {
            words[at] = at == last ? checksum : words[at];
            checksum = mix(checksum, words[at]);
        }
    }
}

static tricot_status parse(const void *data, size_t count, tricot_capture **capture,
                           tricot_error *error) {
    logged[0] = error->message[0] = '\0';
    return tricot_capture_parse(data, count, remember, NULL, capture, error);
}

START_TEST(a_capture_that_is_cut_anywhere_keeps_its_earlier_steps) {
    const Bytes whole = read_bytes(FIXTURE);
    uint64_t steps = 0;
    for (size_t count = 1; count < whole.count; count += full_run() ? 1 : 29) {
        void *part = malloc(count);
        ck_assert_ptr_nonnull(part);
        tricot_capture *capture = NULL;
        tricot_error error;
        if (parse(memcpy(part, whole.data, count), count, &capture, &error) == TRICOT_OK) {
            tricot_capture_info info;
            tricot_capture_get_info(capture, &info, sizeof info);
            ck_assert(!info.complete && info.steps >= steps && strstr(logged, "before its world"));
            steps = info.steps;
        } else {
            ck_assert_msg(count < 300 && error.message[0], "%zu bytes: %s", count, error.message);
        }
        tricot_capture_destroy(capture);
        free(part);
    }
    ck_assert_uint_gt(steps, 30);
    free(whole.data);
}
END_TEST

START_TEST(any_changed_byte_is_noticed) {
    const Bytes bytes = read_bytes(FIXTURE);
    for (size_t at = 0; at < bytes.count; at += full_run() ? 1 : 29) {
        tricot_capture *capture = NULL;
        tricot_error error;
        bytes.data[at] ^= 1 << at % 7;
        ck_assert_int_eq(parse(bytes.data, bytes.count, &capture, &error), TRICOT_ERROR_FORMAT);
        ck_assert(!capture && strstr(error.message, "capture"));
        bytes.data[at] ^= 1 << at % 7;
    }
    free(bytes.data);
}
END_TEST

/* Makes every call, but takes no step, which a changed word could make very long. */
static tricot_status make_calls(const tricot_capture *capture, tricot_error *error) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.threads = 1;
    tricot_world *world = NULL;
    tricot_status status = tricot_capture_create_world(capture, &options, &world, error);
    if (status == TRICOT_OK) {
        status = tricot_capture_restore(capture, world, UINT64_MAX, "", 0, error);
        status = strstr(error->message, "these 0 bytes") ? TRICOT_OK : status;
    }
    tricot_world_destroy(world);
    return status;
}

START_TEST(a_wrong_word_under_a_right_checksum_is_refused_or_replayed) {
    static const uint64_t wrong[] = {0, 1, 5, 23, UINT32_MAX, UINT64_MAX, UINT64_C(1) << 62};
    const Bytes bytes = read_bytes(FIXTURE);
    const size_t count = bytes.count / 8;
    uint64_t *original = memcpy(malloc(bytes.count), bytes.data, bytes.count);
    uint64_t *words = malloc(bytes.count);
    int outcomes[3] = {0}; /* refused when read, refused when called, and replayed */
    for (size_t i = 0; i < COUNT(wrong) * count; i += full_run() ? 1 : 37) {
        memcpy(words, original, bytes.count);
        words[i / COUNT(wrong)] = wrong[i % COUNT(wrong)];
        reseal(words, original, count);
        tricot_capture *capture = NULL;
        tricot_error error;
        const bool read = parse(words, bytes.count, &capture, &error) == TRICOT_OK;
        const bool replayed = read && make_calls(capture, &error) == TRICOT_OK;
        ck_assert(replayed || error.message[0]);
        outcomes[read + replayed]++;
        tricot_capture_destroy(capture);
    }
    ck_assert(outcomes[0] > 20 && outcomes[1] > 20 && outcomes[2] > 20);
    free(words);
    free(original);
    free(bytes.data);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("capture files");
    TCase *writing = add_case(suite, "writing");
    tcase_add_test(writing, a_path_that_cannot_be_written_gives_no_world);
    tcase_add_test(writing, a_failed_write_fails_one_step_and_leaves_the_world_whole);
    tcase_add_test(writing, inspection_is_captured_or_refused);
    tcase_add_test(writing, a_prepare_that_failed_is_reported_and_the_replay_goes_on);
    tcase_add_test(writing, the_step_that_loses_the_device_is_the_captures_last);
    tcase_add_test(writing, only_a_world_of_the_capture_replays_it);
    TCase *reading = add_case(suite, "reading");
    tcase_add_test(reading, a_capture_that_is_cut_anywhere_keeps_its_earlier_steps);
    tcase_add_test(reading, any_changed_byte_is_noticed);
    tcase_add_test(reading, a_wrong_word_under_a_right_checksum_is_refused_or_replayed);
    return suite;
}
