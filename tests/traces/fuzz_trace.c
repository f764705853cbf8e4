/* A libFuzzer target that reads everything in a trace, and resumes from it. */
#include "tests/fuzz/fuzz.h"

#include <string.h>
#include <tricot/trace.h>
#include <unistd.h>

enum {
    WINDOW_BYTES = 16,
    MOST_VALUES = 1 << 16, /* in one array */
    MOST_ENTRIES = 16      /* frames, and pass records */
};

static const char *const SCENE = TRICOT_SOURCE_DIR "/tests/traces/tiny.json";
static char path[] = "/tmp/tricot-fuzz-XXXXXX";

/* HDF5 1.10 leaks the header of an object that it finds damaged. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */
__attribute__((visibility("default"))) const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void) {
    return "leak:libhdf5";
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */

static void remove_input(void) {
    remove(path);
}

static void save_input(const uint8_t *bytes, size_t length) {
    static int file = -1;
    if (file < 0) {
        file = mkstemp(path);
        atexit(remove_input);
    }
    if (ftruncate(file, 0) != 0 || pwrite(file, bytes, length, 0) != (ssize_t)length) {
        abort();
    }
}

static int succeeded(tricot_status status, tricot_error *error) {
    insist(status == TRICOT_OK || error->message[0] != '\0', "a failure has a message");
    error->message[0] = '\0';
    return status == TRICOT_OK;
}

/* Exactly as large as was asked for, so that the sanitizer sees an overrun. */
static void *array_of(uint64_t count, size_t size) {
    return count <= MOST_VALUES ? malloc(count * size + (count == 0)) : NULL;
}

static void read_triangles(tricot_trace *trace, const tricot_trace_info *info, uint64_t frame) {
    tricot_error error = {""};
    size_t count = 3 * (size_t)info->triangles;
    uint32_t *corners = array_of(count, sizeof *corners);
    if (corners &&
        succeeded(tricot_trace_read_triangles(trace, frame, corners, count, &error), &error)) {
        for (size_t i = 0; i < count; i++) {
            insist(corners[i] < info->particles, "every corner is a particle");
        }
    }
    free(corners);
}

static void read_frame(tricot_trace *trace, const tricot_trace_info *info, uint64_t frame) {
    tricot_error error = {""};
    const size_t particles = info->particles;
    const size_t counts[] = {3 * particles, 3 * particles, particles, 7 * (size_t)info->colliders};
    for (size_t field = 0; field < sizeof counts / sizeof *counts; field++) {
        double *values = array_of(counts[field], sizeof *values);
        if (values) {
            succeeded(tricot_trace_read_field(trace, frame, field, values, counts[field], &error),
                      &error);
        }
        free(values);
    }
    tricot_trace_frame about = {0};
    succeeded(tricot_trace_get_frame(trace, frame, &about, sizeof about, &error), &error);
    void *state = array_of(about.state_bytes, 1);
    if (state) {
        succeeded(tricot_trace_read_state(trace, frame, state, about.state_bytes, &error), &error);
    }
    free(state);
}

static void read_pass_record(tricot_trace *trace, uint64_t record) {
    tricot_error error = {""};
    tricot_trace_pass_record about = {0};
    succeeded(tricot_trace_get_pass_record(trace, record, &about, sizeof about, &error), &error);
    double *values = array_of(about.values, sizeof *values);
    if (values) {
        succeeded(tricot_trace_read_pass_record(trace, record, values, about.values, &error),
                  &error);
    }
    free(values);
}

/* The scene is that of the seeds, since a mutated one could ask for any amount of work. */
static void resume(void) {
    static tricot_scene *scene;
    tricot_error error = {""};
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.threads = 1;
    tricot_world *world = NULL;
    if ((!scene && tricot_scene_load(SCENE, NULL, &scene, &error) != TRICOT_OK) ||
        tricot_scene_create_world(scene, &options, &world, &error) != TRICOT_OK) {
        abort();
    }
    if (succeeded(tricot_trace_resume(path, scene, world, &error), &error)) {
        succeeded(tricot_scene_step(scene, world, 1, &error), &error);
    }
    tricot_world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    save_input(bytes, length);
    tricot_trace *trace = NULL;
    tricot_error error = {""};
    if (!succeeded(tricot_trace_open(path, &trace, &error), &error)) {
        return 0;
    }
    tricot_trace_info info;
    tricot_trace_get_info(trace, &info, sizeof info);
    for (uint64_t frame = 0; frame < info.frames && frame < MOST_ENTRIES; frame++) {
        read_frame(trace, &info, frame);
        read_triangles(trace, &info, frame);
    }
    for (uint64_t record = 0; record < info.pass_records && record < MOST_ENTRIES; record++) {
        read_pass_record(trace, record);
    }
    tricot_trace_close(trace);
    resume();
    return 0;
}

/* Inserting a byte would move every address in the file, and most of a file is padding. So most
 * mutations stay within a few bytes that are not all zero. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t most, unsigned seed) {
    if (length <= WINDOW_BYTES || seed % 32 == 0) {
        return LLVMFuzzerMutate(bytes, length, most);
    }
    size_t start = 0;
    for (int attempt = 0; attempt < 32; attempt++) {
        start = (size_t)rand_r(&seed) % (length - WINDOW_BYTES);
        if (bytes[start + WINDOW_BYTES / 2] != 0) {
            break;
        }
    }
    LLVMFuzzerMutate(bytes + start, WINDOW_BYTES, WINDOW_BYTES);
    return length;
}
