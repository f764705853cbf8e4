/* The trace API as a host program calls it: a round trip, and calls that are wrong. */
#include "tests/support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/trace.h>
#include <unistd.h>

static char folder[32];
static char path[64];
static tricot_scene *scene;
static tricot_world *world;
static tricot_error error;

#define assert_gives(call, status, text)                                                           \
    do {                                                                                           \
        error.message[0] = '\0';                                                                   \
        ck_assert_msg((call) == (status) && strstr(error.message, text), "%s", error.message);     \
    } while (0)
#define assert_works(call) assert_gives(call, TRICOT_OK, "")

static void set_up(void) {
    snprintf(folder, sizeof folder, "trace-test-XXXXXX");
    ck_assert_ptr_nonnull(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/a.vtkhdf", folder);
    assert_works(
        tricot_scene_load(TRICOT_SOURCE_DIR "/tests/traces/tiny.json", NULL, &scene, &error));
    assert_works(tricot_scene_create_world(scene, NULL, &world, &error));
}

static void tear_down(void) {
    tricot_world_destroy(world);
    tricot_scene_destroy(scene);
    remove(path);
    ck_assert_msg(rmdir(folder) == 0, "a working file was left behind");
}

static tricot_recorder *record_steps(int count) {
    tricot_recorder *recorder = NULL;
    assert_works(tricot_recorder_open(path, scene, world, NULL, &recorder, &error));
    for (int i = 0; i < count; i++) {
        assert_works(tricot_scene_step(scene, world, 1, &error));
        assert_works(tricot_recorder_record(recorder, &error));
    }
    return recorder;
}

static tricot_trace *open_trace(uint64_t frames) {
    tricot_trace *trace = NULL;
    tricot_trace_info info;
    assert_works(tricot_trace_open(path, &trace, &error));
    tricot_trace_get_info(trace, &info, sizeof info);
    ck_assert_uint_eq(info.frames, frames);
    ck_assert_str_eq(info.scene_text, tricot_scene_text(scene));
    return trace;
}

START_TEST(a_frame_reads_back_exactly) {
    assert_works(tricot_recorder_close(record_steps(3), &error));
    tricot_trace *trace = open_trace(4);
    tricot_trace_frame frame;
    assert_works(tricot_trace_get_frame(trace, 3, &frame, sizeof frame, &error));
    ck_assert_uint_eq(frame.step, 3);
    ck_assert_uint_eq(frame.hash, hash_of(world));
    double recorded[12];
    double live[12];
    assert_works(tricot_trace_read_field(trace, 3, TRICOT_TRACE_POSITIONS, recorded, 12, &error));
    assert_ok(world, tricot_cloth_read_f64(world, tricot_world_cloth_at(world, 0),
                                           TRICOT_FIELD_POSITIONS, live, 12));
    ck_assert_mem_eq(recorded, live, sizeof live);
    assert_works(tricot_scene_step(scene, world, 5, &error));
    assert_works(tricot_trace_resume(path, scene, world, &error));
    ck_assert_uint_eq(frame.hash, hash_of(world));
    tricot_trace_close(trace);
}
END_TEST

START_TEST(a_world_is_sampled_as_it_is_recorded) {
    const tricot_trace_field field = (tricot_trace_field)_i;
    assert_works(tricot_recorder_close(record_steps(2), &error));
    tricot_trace *trace = NULL;
    tricot_trace_info info;
    assert_works(tricot_trace_open(path, &trace, &error));
    tricot_trace_get_info(trace, &info, sizeof info);
    const size_t counts[] = {3 * (size_t)info.particles, 3 * (size_t)info.particles, info.particles,
                             TRICOT_TRACE_POSE_VALUES * (size_t)info.colliders};
    const size_t count = counts[field];
    ck_assert_uint_gt(count, 0);
    double *recorded = calloc(count, sizeof *recorded);
    double *sampled = calloc(count, sizeof *sampled);
    assert_works(tricot_trace_read_field(trace, 2, field, recorded, count, &error));
    assert_works(tricot_trace_sample_field(world, field, sampled, count, &error));
    const bool rounded = tricot_trace_field_precision(trace, field) == 32;
    for (size_t i = 0; i < count; i++) {
        ck_assert_double_eq(rounded ? (float)sampled[i] : sampled[i], recorded[i]);
    }
    assert_gives(tricot_trace_sample_field(world, field, sampled, count - 1, &error),
                 TRICOT_ERROR_ARGUMENT, "but the field has");
    assert_gives(tricot_trace_sample_field(world, (tricot_trace_field)8, sampled, count, &error),
                 TRICOT_ERROR_ARGUMENT, "no tricot_trace_field");
    assert_gives(tricot_trace_sample_field(NULL, field, sampled, count, &error),
                 TRICOT_ERROR_ARGUMENT, "NULL");
    free(recorded);
    free(sampled);
    tricot_trace_close(trace);
}
END_TEST

START_TEST(a_wrong_read_is_refused_and_the_trace_still_reads) {
    assert_works(tricot_recorder_close(record_steps(1), &error));
    tricot_trace *trace = open_trace(2);
    double values[12];
    assert_gives(tricot_trace_read_field(trace, 2, TRICOT_TRACE_POSITIONS, values, 12, &error),
                 TRICOT_ERROR_ARGUMENT, "no frame 2");
    assert_gives(tricot_trace_read_field(trace, 0, TRICOT_TRACE_STRAINS, values, 12, &error),
                 TRICOT_ERROR_ARGUMENT, "count is 12");
    assert_gives(tricot_trace_read_field(trace, 0, 99, values, 12, &error), TRICOT_ERROR_ARGUMENT,
                 "field 99");
    assert_gives(tricot_trace_read_state(trace, 0, values, 1, &error), TRICOT_ERROR_ARGUMENT,
                 "count is 1");
    assert_gives(tricot_trace_read_pass_record(trace, 0, values, 12, &error), TRICOT_ERROR_ARGUMENT,
                 "no pass record 0");
    assert_works(tricot_trace_read_field(trace, 1, TRICOT_TRACE_VELOCITIES, values, 12, &error));
    ck_assert_double_lt(values[1], 0);
    tricot_trace_close(trace);
}
END_TEST

START_TEST(an_older_callers_struct_is_not_overrun) {
    assert_works(tricot_recorder_close(record_steps(1), &error));
    tricot_trace *trace = open_trace(2);
    tricot_trace_frame frame = {.time = -1};
    assert_works(
        tricot_trace_get_frame(trace, 1, &frame, offsetof(tricot_trace_frame, time), &error));
    ck_assert_uint_eq(frame.step, 1);
    ck_assert_double_eq(frame.time, -1);
    tricot_trace_close(trace);
}
END_TEST

START_TEST(bad_options_are_refused) {
    tricot_recorder *recorder = NULL;
    tricot_recorder_options options;
    tricot_recorder_options_default(&options, sizeof options);
    options.every = 0;
    assert_gives(tricot_recorder_open(path, scene, world, &options, &recorder, &error),
                 TRICOT_ERROR_ARGUMENT, "every is 0");
    options.every = 1;
    options.checkpoint_seconds = NAN;
    assert_gives(tricot_recorder_open(path, scene, world, &options, &recorder, &error),
                 TRICOT_ERROR_ARGUMENT, "checkpoint_seconds");
    ck_assert_ptr_null(recorder);
    ck_assert_int_ne(access(path, F_OK), 0);
}
END_TEST

START_TEST(a_world_that_changes_ends_the_trace_with_its_frames_kept) {
    tricot_recorder *recorder = record_steps(2);
    const char *cause = _i == 0 ? "cannot change within a trace" : "before the last frame";
    if (_i == 0) {
        assert_ok(world, tricot_world_add_grid(world, NULL, NULL, NULL, NULL));
        assert_ok(world, tricot_world_step(world, 1));
    } else {
        assert_ok(world, tricot_world_reset(world));
    }
    assert_gives(tricot_recorder_record(recorder, &error), TRICOT_ERROR_ARGUMENT, cause);
    assert_gives(tricot_recorder_close(recorder, &error), TRICOT_ERROR_ARGUMENT, "steps up to 2");
    tricot_trace_close(open_trace(3));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("trace API");
    TCase *all = add_case(suite, "all");
    tcase_add_checked_fixture(all, set_up, tear_down);
    tcase_add_test(all, a_frame_reads_back_exactly);
    tcase_add_loop_test(all, a_world_is_sampled_as_it_is_recorded, 0, 4);
    tcase_add_test(all, a_wrong_read_is_refused_and_the_trace_still_reads);
    tcase_add_test(all, an_older_callers_struct_is_not_overrun);
    tcase_add_test(all, bad_options_are_refused);
    tcase_add_loop_test(all, a_world_that_changes_ends_the_trace_with_its_frames_kept, 0, 2);
    return suite;
}
