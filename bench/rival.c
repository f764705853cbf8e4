/* Writes the rival's scene and command line, and reads its answer. */
#include "bench/rival.h"

#include "bench/stretch.h"
#include "support/files.h"
#include "support/json_values.h"
#include "support/output.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define VERSION_PATIENCE 10.0 /* s */

/* From a line such as "tricot 0.1.0 (solver revision 1)". */
static bool read_version(const char *line, Rival *rival) {
    static const char name[] = "tricot ";
    static const char label[] = " (solver revision ";
    const char *revision =
        line && strncmp(line, name, strlen(name)) == 0 ? strstr(line + strlen(name), label) : NULL;
    if (revision) {
        line += strlen(name);
        snprintf(rival->version, sizeof rival->version, "%.*s", (int)(revision - line), line);
        rival->solver_revision = (uint32_t)strtoul(revision + strlen(label), NULL, 10);
    }
    return rival->solver_revision > 0;
}

tricot_status tc_rival_find(const char *program, const Spawner *spawner, Rival *rival,
                            tricot_error *error) {
    *rival = (Rival){.program = program, .spawner = spawner};
    const char *const words[] = {program, "--version", NULL};
    GrowingBuffer output = {0};
    tricot_status status =
        tc_file_kind(program) == FILE_KIND_REGULAR
            ? spawner->run(words, VERSION_PATIENCE, &output, error)
            : tc_error_set(error, TRICOT_ERROR_ARGUMENT, "%s is no file", program);
    if (status == TRICOT_OK && !read_version(output.data, rival)) {
        status = tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                              "%s --version does not say that it is one", program);
    }
    free(output.data);
    return status == TRICOT_ERROR_ARGUMENT
               ? tc_error_set(error, status, "--against needs the path of a tricot program, but %s",
                              error->message)
               : status;
}

/* ---- Its command line: a buffer of pointers to words that it owns ---- */

static void add_word(GrowingBuffer *words, char *word) {
    tc_buffer_append(words, (const void *)&word, sizeof word);
    if (words->failed) {
        free(word);
    }
    words->failed = words->failed || !word;
}

static void free_words(GrowingBuffer *words) {
    for (size_t i = 0; i < words->bytes / sizeof(char *); i++) {
        free(((char **)words->data)[i]);
    }
    free(words->data);
}

/* Release 0.1 has no --launches, so it is given only what was asked for. */
static void add_solver(GrowingBuffer *words, const tricot_world_options *world) {
    add_word(words, tc_format("--backend=%s", world->backend));
    add_word(words, tc_format("--math=%s", math_name(world->math)));
    add_word(words, tc_format("--group-size=%" PRIu32, world->group_size));
    if (world->threads > 0) {
        add_word(words, tc_format("--threads=%" PRIu32, world->threads));
    }
    if (world->simd) {
        add_word(words, tc_format("--simd=%s", world->simd));
    }
    if (world->launches != TRICOT_LAUNCHES_AUTO) {
        add_word(words, tc_format("--launches=%s",
                                  world->launches == TRICOT_LAUNCHES_PLAIN ? "plain" : "fused"));
    }
}

static tricot_status write_scene(const tricot_scene *scene, const char *path, tricot_error *error) {
    OutputFile file;
    const tricot_status status = tc_output_open(&file, path, error);
    if (status != TRICOT_OK) {
        return status;
    }
    fputs(tricot_scene_text(scene), file.stream);
    return tc_output_commit(&file, error);
}

/* It gets the scene's text, and so needs neither our catalogue nor our bundled scenes. */
static tricot_status add_scene(GrowingBuffer *words, const RivalWork *work, tricot_error *error) {
    if (tricot_scene_capture(work->scene)) {
        for (size_t i = 0; i < work->override_count; i++) {
            add_word(words, tc_format("--set=%s", work->overrides[i]));
        }
        add_word(words, tc_file_resolve(tricot_scene_file(work->scene, 0)));
        return TRICOT_OK;
    }
    char *path = NULL;
    tricot_status status = work->rival->spawner->scratch_path("scene.json", &path, error);
    status = status == TRICOT_OK ? write_scene(work->scene, path, error) : status;
    add_word(words, tc_format("--set=solver.substeps=%" PRIu32, work->substeps));
    add_word(words, path);
    return status;
}

static GrowingBuffer begin_command(const RivalWork *work, const char *command) {
    GrowingBuffer words = {0};
    add_word(&words, tc_format("%s", work->rival->program));
    add_word(&words, tc_format("%s", command));
    add_word(&words, tc_format("--steps=%" PRIu64, work->steps));
    add_word(&words, tc_format("--json"));
    add_solver(&words, work->world);
    return words;
}

/* Ends the command with the scene, runs it and frees it. */
static tricot_status run_command(const RivalWork *work, GrowingBuffer *words, GrowingBuffer *output,
                                 tricot_error *error) {
    const char *const end = NULL;
    tricot_status status = add_scene(words, work, error);
    tc_buffer_append(words, (const void *)&end, sizeof end);
    if (status == TRICOT_OK) {
        status = words->failed ? tc_error_no_memory(error)
                               : work->rival->spawner->run((const char *const *)words->data,
                                                           INFINITY, output, error);
    }
    free_words(words);
    return status == TRICOT_OK ? status
                               : tc_error_set(error, status, "the other program cannot run %s: %s",
                                              tricot_scene_name(work->scene), error->message);
}

/* ---- Its answer ---- */

static bool read_turn(json_t *document, const RivalWork *work, RivalTurn *turn) {
    const char *commit = NULL;
    const char *driver = NULL;
    const char *hash = NULL;
    json_int_t steps = 0;
    json_int_t window = 0;
    int substeps = 0;
    double ms = 0;
    if (json_unpack(document, "{s{ss} s[{ss ss sI sI si sF sF}]}", "machine", "commit", &commit,
                    "results", "driver", &driver, "hash", &hash, "steps", &steps, "window", &window,
                    "substeps", &substeps, "ms_per_step", &ms, "strain_mean_run",
                    &turn->strain_mean_run) != 0) {
        return false;
    }
    turn->step_seconds = ms / 1e3;
    turn->substeps = (uint32_t)substeps;
    snprintf(turn->hash, sizeof turn->hash, "%s", hash);
    snprintf(turn->commit, sizeof turn->commit, "%s", commit);
    snprintf(turn->driver, sizeof turn->driver, "%s", driver);
    return ms > 0 && (uint64_t)steps == work->steps && (uint64_t)window == work->window &&
           (turn->substeps == work->substeps || tricot_scene_capture(work->scene));
}

tricot_status tc_rival_take_turn(const RivalWork *work, RivalTurn *turn, tricot_error *error) {
    GrowingBuffer output = {0};
    GrowingBuffer words = begin_command(work, "bench");
    add_word(&words, tc_format("--window=%" PRIu64, work->window));
    add_word(&words, tc_format("--repeats=1"));
    tricot_status status = run_command(work, &words, &output, error);
    json_t *document = output.data ? json_loads(output.data, 0, NULL) : NULL;
    if (status == TRICOT_OK && !read_turn(document, work, turn)) {
        status = tc_error_set(error, TRICOT_ERROR_FORMAT,
                              "%s did not answer as tricot bench --json does, with a time for the "
                              "steps of %s that it was given",
                              work->rival->program, tricot_scene_name(work->scene));
    }
    json_decref(document);
    free(output.data);
    return status;
}

tricot_status tc_rival_stretch(const RivalWork *work, double *stretch, tricot_error *error) {
    *stretch = NAN;
    if (tricot_scene_capture(work->scene)) {
        return TRICOT_OK;
    }
    char *path = NULL;
    GrowingBuffer output = {0};
    tricot_status status = work->rival->spawner->scratch_path("last.obj", &path, error);
    if (status == TRICOT_OK) {
        GrowingBuffer words = begin_command(work, "run");
        add_word(&words, tc_format("--obj=%s", path));
        status = run_command(work, &words, &output, error);
    }
    if (status == TRICOT_OK) {
        status = tc_measure_stretch_in_obj(work->scene, path, stretch, error);
    }
    free(output.data);
    free(path);
    return status;
}
