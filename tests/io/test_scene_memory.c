/* Fails each allocation of loading, building, stepping and writing a scene in turn. The linker
 * sends the libraries' calls to the allocator here. */
#include "tests/support/support.h"

#include <errno.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/gltf.h>
#include <unistd.h>

static long until_failure = -1; /* negative once it has come, or if none is to */
static long held;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */
void *__real_realloc(void *memory, size_t bytes);
void __real_free(void *memory);
void *__wrap_realloc(void *memory, size_t bytes);
void *__wrap_malloc(size_t bytes);
void *__wrap_calloc(size_t count, size_t size);
void __wrap_free(void *memory);

void *__wrap_realloc(void *memory, size_t bytes) {
    if (until_failure-- == 0) {
        errno = ENOMEM;
        return NULL;
    }
    held += !memory;
    return __real_realloc(memory, bytes);
}

void *__wrap_malloc(size_t bytes) {
    return __wrap_realloc(NULL, bytes);
}

void *__wrap_calloc(size_t count, size_t size) {
    void *memory = __wrap_realloc(NULL, count * size);
    return memory ? memset(memory, 0, count * size) : NULL;
}

void __wrap_free(void *memory) {
    held -= memory != NULL;
    __real_free(memory);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 */

static bool jansson_is_out;

/* Jansson drops a letter of the text, unnoticed, if one allocation fails and the next succeeds. So
 * its memory stays exhausted, as real memory would. */
static void *allocate_for_jansson(size_t bytes) {
    void *memory = jansson_is_out ? NULL : __wrap_malloc(bytes);
    jansson_is_out = !memory;
    errno = memory ? errno : ENOMEM;
    return memory;
}

static const char *const FIXTURE = TRICOT_SOURCE_DIR "/tests/io/data/version1.json";

static tricot_error error;

/* Gives a digest of its result. */
typedef tricot_status (*Work)(const tricot_scene *scene, uint64_t *digest);

static tricot_status load(const tricot_scene *unused, uint64_t *digest) {
    (void)unused;
    static const char *const overrides[] = {"cloths.curtain.material.drag=1.5", "air.wind=[0,0,1]"};
    tricot_scene_options options;
    tricot_scene_options_default(&options, sizeof options);
    options.overrides = overrides;
    options.override_count = 2;
    tricot_scene *scene = NULL;
    const tricot_status status = tricot_scene_load(FIXTURE, &options, &scene, &error);
    for (const char *text = tricot_scene_text(scene); *text; text++) {
        *digest = 31 * *digest + (unsigned char)*text;
    }
    tricot_scene_destroy(scene);
    return status;
}

static tricot_status drop_obj(const tricot_scene *unused, uint64_t *digest) {
    (void)unused;
    tricot_scene *scene = NULL;
    const tricot_status status =
        tricot_scene_load(TRICOT_SOURCE_DIR "/tests/io/data/patch.obj", NULL, &scene, &error);
    *digest = strlen(tricot_scene_text(scene));
    tricot_scene_destroy(scene);
    return status;
}

static tricot_status dress(const tricot_scene *unused, uint64_t *digest) {
    (void)unused;
    tricot_scene *scene = NULL;
    tricot_world *world = NULL;
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.threads = 1;
    static const char *const sewn[] = {
        "sew=true", "seams=[{\"length\": 9, \"between\": [{\"cloth\": \"kilt\", \"indices\": [4]},"
                    " {\"cloth\": \"kilt\", \"indices\": [6]}]}]"};
    const tricot_scene_options changes = {
        .size = sizeof changes, .overrides = sewn, .override_count = 2};
    tricot_status status = tricot_scene_load(TRICOT_SOURCE_DIR "/tests/io/data/dressed.json",
                                             &changes, &scene, &error);
    if (status == TRICOT_OK) {
        status = tricot_scene_create_world(scene, &options, &world, &error);
    }
    if (status == TRICOT_OK) {
        status = tricot_scene_apply(scene, world, &error);
    }
    *digest = strlen(tricot_scene_text(scene));
    tricot_world_destroy(world);
    tricot_scene_destroy(scene);
    return status;
}

static tricot_status run(const tricot_scene *scene, uint64_t *digest) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.threads = 1;
    tricot_world *world = NULL;
    tricot_status status = tricot_scene_create_world(scene, &options, &world, &error);
    if (status == TRICOT_OK) {
        status = tricot_scene_step(scene, world, 10, &error);
    }
    if (status == TRICOT_OK) {
        status = tricot_obj_write(world, scene, "scene_memory.obj", &error);
    }
    until_failure = until_failure < 0 ? -1 : INT32_MAX;
    if (status == TRICOT_OK) {
        tricot_world_hash(world, digest);
    }
    unlink("scene_memory.obj");
    tricot_world_destroy(world);
    return status;
}

static tricot_status animate(const tricot_scene *unused, uint64_t *digest) {
    (void)unused;
    static const char text[] = "{\"cloths\": [{\"grid\": {\"columns\": 2, \"rows\": 2}}],"
                               " \"colliders\": [{\"shape\": \"box\", \"center\": [2, 0, 0]}]}";
    const long turn = until_failure;
    until_failure = -1; /* the others cover making the world */
    tricot_world *world = NULL;
    tricot_gltf *gltf = NULL;
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.threads = 1;
    tricot_scene *scene = NULL;
    tricot_scene_parse(text, strlen(text), "small.json", NULL, &scene, &error);
    tricot_status status = tricot_scene_create_world(scene, &options, &world, &error);
    until_failure = turn;
    status = status == TRICOT_OK ? tricot_gltf_create(&gltf, &error) : status;
    for (int frame = 0; frame < 2 && status == TRICOT_OK; frame++) {
        status = tricot_scene_step(scene, world, 1, &error);
        status = status == TRICOT_OK ? tricot_gltf_add_frame(gltf, world, scene, &error) : status;
    }
    status = status == TRICOT_OK ? tricot_gltf_write(gltf, "scene_memory.glb", &error) : status;
    FILE *file = fopen("scene_memory.glb", "rb");
    for (int byte; file && (byte = fgetc(file)) != EOF;) {
        *digest = 31 * *digest + (unsigned)byte;
    }
    if (file) {
        fclose(file);
    }
    unlink("scene_memory.glb");
    tricot_gltf_destroy(gltf);
    tricot_world_destroy(world);
    tricot_scene_destroy(scene);
    return status;
}

static const Work works[] = {load, drop_obj, dress, run, animate};

START_TEST(a_failed_allocation_gives_a_status_or_the_right_result_and_leaks_nothing) {
    json_set_alloc_funcs(allocate_for_jansson, __wrap_free);
    tricot_scene *scene = NULL;
    ck_assert_int_eq(tricot_scene_load(FIXTURE, NULL, &scene, &error), TRICOT_OK);
    uint64_t expected = 0;
    ck_assert_int_eq(works[_i](scene, &expected), TRICOT_OK);
    long refusals = 0;
    bool failed = true;
    for (long turn = 0; failed; turn++) {
        uint64_t digest = 0;
        error.message[0] = '\0';
        held = 0;
        until_failure = turn;
        const tricot_status status = works[_i](scene, &digest);
        const long leaked = held;
        failed = until_failure < 0;
        until_failure = -1;
        jansson_is_out = false;
        refusals += status != TRICOT_OK;
        ck_assert_msg(leaked == 0, "allocation %ld: %ld blocks leak", turn, leaked);
        ck_assert_msg(status == TRICOT_OK
                          ? digest == expected
                          : status == TRICOT_ERROR_MEMORY && strstr(error.message, "memory"),
                      "allocation %ld: %s: %s", turn, tricot_status_name(status), error.message);
    }
    ck_assert_int_gt(refusals, 30);
    tricot_scene_destroy(scene);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("scene memory");
    tcase_add_loop_test(add_case(suite, "allocations"),
                        a_failed_allocation_gives_a_status_or_the_right_result_and_leaks_nothing, 0,
                        sizeof works / sizeof *works);
    return suite;
}
