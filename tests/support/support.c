/* The main of every Check program, and the helpers that support.h declares. */
#include "tests/support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_BACKENDS = 16
};

static char backend_names[256];
static const char *backends[MAX_BACKENDS];
static int backends_listed;

static const char *backend_list(void) {
    const char *list = getenv("TRICOT_TEST_BACKENDS");
    return list ? list : "cpu,cpu-scalar,cpu-f64,opencl,d3d11,vulkan";
}

bool is_listed(const char *backend) {
    return strstr(backend_list(), backend) != NULL;
}

static void list_backends(void) {
    const bool takes_vulkan = full_run() || !strchr(backend_list(), ',');
    snprintf(backend_names, sizeof backend_names, "%s", backend_list());
    for (char *name = strtok(backend_names, ","); name && backends_listed < MAX_BACKENDS;
         name = strtok(NULL, ",")) {
        if (takes_vulkan || !strstr(name, "vulkan")) {
            backends[backends_listed++] = name;
        }
    }
}

int backend_count(void) {
    return backends_listed;
}

const char *backend_at(int index) {
    return backends[index];
}

bool full_run(void) {
    const char *full = getenv("TRICOT_TEST_FULL");
    return full && strcmp(full, "1") == 0;
}

TCase *add_case(Suite *suite, const char *name) {
    TCase *test_case = tcase_create(name);
    tcase_set_timeout(test_case, 0);
    suite_add_tcase(suite, test_case);
    return test_case;
}

void assert_status(const tricot_world *world, tricot_status actual, tricot_status expected,
                   const char *text, const char *file, int line) {
    const char *message = actual == TRICOT_OK ? "" : tricot_world_error(world);
    ck_assert_msg(actual == expected && strstr(message, text),
                  "%s:%d: expected %s \"%s\", got %s \"%s\"", file, line,
                  tricot_status_name(expected), text, tricot_status_name(actual), message);
}

tricot_world *create_world(const tricot_world_options *options) {
    tricot_world *world = NULL;
    tricot_error error = {""};
    const tricot_status status = tricot_world_create(options, &world, &error);
    ck_assert_msg(status == TRICOT_OK, "%s: %s", options->backend, error.message);
    return world;
}

tricot_world *open_world(const char *backend) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = backend;
    options.threads = 1;
    return create_world(&options);
}

static void *allocate(void *user, size_t bytes) {
    TestHeap *heap = user;
    if (++heap->calls == heap->failing) {
        return NULL;
    }
    heap->live++;
    return malloc(bytes);
}

static void release(void *user, void *memory) {
    ((TestHeap *)user)->live--;
    free(memory);
}

void use_heap(tricot_world_options *options, TestHeap *heap) {
    options->allocate = allocate;
    options->free = release;
    options->user = heap;
}

uint64_t hash_of(tricot_world *world) {
    uint64_t hash = 0;
    assert_ok(world, tricot_world_hash(world, &hash));
    return hash;
}

double random_signed(uint64_t *random) {
    *random = *random * 6364136223846793005u + 1442695040888963407u;
    return (double)(*random >> 11) * 0x1p-52 - 1;
}

tricot_collider_options cube_options(float vertices[CUBE_VALUES], float half_extent) {
    static const uint32_t triangles[] = {2, 6, 7, 2, 7, 3, 0, 1, 5, 0, 5, 4, 0, 4, 6, 0, 6, 2,
                                         1, 3, 7, 1, 7, 5, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};
    for (int i = 0; i < CUBE_VALUES; i++) {
        vertices[i] = i / 3 >> i % 3 & 1 ? half_extent : -half_extent;
    }
    tricot_collider_options options;
    tricot_collider_options_default(&options, sizeof options);
    options.shape = TRICOT_SHAPE_MESH;
    options.vertices = vertices;
    options.vertex_count = 8;
    options.triangles = triangles;
    options.triangle_count = 12; /* the first two are its top */
    return options;
}

int main(void) {
    list_backends();
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

void add_gpu_test(TCase *test_case, const TTest *test) {
    for (int i = 0; i < backend_count(); i++) {
        if (strncmp(backend_at(i), "cpu", 3) != 0) {
            tcase_add_loop_test(test_case, test, i, i + 1);
        }
    }
}
