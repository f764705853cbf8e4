/* Writes the player's page: what the trace says once, and then frame after frame. */
#include "validation/player/player.h"

#include "support/files.h"
#include "support/json_values.h"
#include "validation/player/meshes.h"
#include "validation/player/pack.h"
#include "validation/replay/summary.h"
#include "web/page.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A particle takes 16 bytes in each frame of the page, so this makes 64 MB. */
#define PARTICLE_FRAME_BUDGET 4000000

typedef struct Page {
    const Player *player;
    FILE *file;
    Failure *failure;
    double origin[3]; /* is taken off all positions, so that nine digits serve far from 0 */
    double *work;     /* three values a particle */
    double *errors;   /* one a particle */
    bool has_errors;  /* in the present frame */
    PageMeshes meshes;
    uint64_t against_frame;
    uint64_t frames_written;
} Page;

uint64_t tc_player_default_every(const Recording *recording) {
    return 1 + recording->info.frames * recording->info.particles / (PARTICLE_FRAME_BUDGET + 1);
}

static void write_data(Page *page, const char *id, json_t *data) {
    bool written = data && tc_page_data(page->file, id, data);
    tc_failure_memory(page->failure, written || ferror(page->file));
    json_decref(data);
}

/* ---- What is said once ----------------------------------------------------------------------- */

static json_t *error_source(const Player *player) {
    if (player->against) {
        return json_text(tc_file_name(player->against->info.path));
    }
    if (!tc_recording_is_current(player->recording)) {
        return json_null();
    }
    return json_sprintf("a replay of each frame on %s", player->replay->run.device.backend);
}

static json_t *header_json(Page *page) {
    const Replay *replay = page->player->replay;
    json_t *cloths = json_array();
    json_t *colliders = json_array();
    for (uint32_t i = 0; i < tricot_world_cloth_count(replay->run.world); i++) {
        json_t *cloth =
            json_pack("{so sI}", "name", json_text(tricot_scene_cloth_name(replay->scene, i)),
                      "particles", (json_int_t)tc_run_cloth(&replay->run, i).particles);
        tc_failure_memory(page->failure, json_array_append_new(cloths, cloth) == 0);
    }
    for (uint32_t i = 0; i < tricot_world_collider_count(replay->run.world); i++) {
        tc_failure_memory(page->failure,
                          json_array_append_new(colliders, tc_meshes_collider(replay, i)) == 0);
    }
    // clang-format off
    return json_pack("{so so so so so sI}",
        "source", tc_summary_of_trace(replay->recording),
        "errorSource", error_source(page->player),
        "cloths", cloths,
        "colliders", colliders,
        "triangles", json_incref(page->meshes.triangles),
        "frames", (json_int_t)page->frames_written);
    // clang-format on
}

/* ---- Frames ---------------------------------------------------------------------------------- */

static void measure_errors(Page *page, const Snapshot *other) {
    const double *a = page->player->recording->snapshot.values[TRICOT_TRACE_POSITIONS];
    const double *b = other->values[TRICOT_TRACE_POSITIONS];
    for (size_t i = 0; i < other->particles; i++, a += 3, b += 3) {
        page->errors[i] = hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
    }
    page->has_errors = true;
}

/* What a port's trace leaves out is read from the world that follows it. */
static const double *field_of(Page *page, tricot_trace_field field) {
    const Player *player = page->player;
    if (tc_recording_has(player->recording, field)) {
        return player->recording->snapshot.values[field];
    }
    tc_replay_take(player->replay, field);
    return player->replay->result.values[field];
}

static json_t *positions_json(Page *page, const Snapshot *snapshot) {
    for (size_t i = 0; i < 3 * (size_t)snapshot->particles; i++) {
        page->work[i] = snapshot->values[TRICOT_TRACE_POSITIONS][i] - page->origin[i % 3];
    }
    return tc_pack_linear(page->work, snapshot->particles, 3);
}

/* The length of each particle's three values. */
static json_t *lengths_json(Page *page, const Snapshot *snapshot, tricot_trace_field field) {
    if (!tc_recording_has(page->player->recording, field)) {
        return json_null();
    }
    const double *vector = snapshot->values[field];
    for (size_t i = 0; i < snapshot->particles; i++, vector += 3) {
        page->work[i] = hypot(hypot(vector[0], vector[1]), vector[2]);
    }
    return tc_pack_floating(page->work, snapshot->particles);
}

/* The greater principal stress, where it is a tension. */
static json_t *tensions_json(Page *page, const Snapshot *snapshot) {
    if (!tc_recording_has(page->player->recording, TRICOT_TRACE_STRESSES)) {
        return json_null();
    }
    const double *stress = snapshot->values[TRICOT_TRACE_STRESSES];
    for (size_t i = 0; i < snapshot->particles; i++, stress += 3) {
        page->work[i] =
            fmax((stress[0] + stress[1]) / 2 + hypot((stress[0] - stress[1]) / 2, stress[2]), 0);
    }
    return tc_pack_floating(page->work, snapshot->particles);
}

static json_t *totals_json(Page *page, const Snapshot *snapshot, tricot_trace_field field) {
    return tc_recording_has(page->player->recording, field)
               ? tc_pack_numbers(snapshot->values[field], snapshot->counts[field])
               : json_null();
}

static json_t *poses_json(Page *page) {
    const double *recorded = field_of(page, TRICOT_TRACE_COLLIDER_POSES);
    json_t *poses = json_array();
    for (size_t i = 0; i < tricot_world_collider_count(page->player->replay->run.world); i++) {
        double pose[TRICOT_TRACE_POSE_VALUES];
        for (size_t k = 0; k < TRICOT_TRACE_POSE_VALUES; k++) {
            pose[k] = recorded[TRICOT_TRACE_POSE_VALUES * i + k] - (k < 3 ? page->origin[k] : 0);
        }
        json_t *numbers = tc_pack_numbers(pose, TRICOT_TRACE_POSE_VALUES);
        tc_failure_memory(page->failure, json_array_append_new(poses, numbers) == 0);
    }
    return poses;
}

static void write_frame(Page *page, uint64_t frame) {
    const Recording *recording = page->player->recording;
    const Snapshot *snapshot = &recording->snapshot;
    size_t particles = snapshot->particles;
    char id[32];
    snprintf(id, sizeof id, "frame-%" PRIu64, page->frames_written++);
    // clang-format off
    write_data(page, id, json_pack("{sI so so so so so so so so so so so so}",
        "step", (json_int_t)recording->frame.step,
        "time", json_finite(recording->frame.time),
        "poses", poses_json(page),
        "vertices", tc_meshes_moved_vertices(&page->meshes),
        "torn", tc_meshes_newly_torn(&page->meshes, frame),
        "positions", positions_json(page, snapshot),
        "speed", lengths_json(page, snapshot, TRICOT_TRACE_VELOCITIES),
        "contact", lengths_json(page, snapshot, TRICOT_TRACE_CONTACT_FORCES),
        "stress", tensions_json(page, snapshot),
        "colliderForces", totals_json(page, snapshot, TRICOT_TRACE_COLLIDER_FORCES),
        "pinForces", totals_json(page, snapshot, TRICOT_TRACE_PIN_FORCES),
        "strain", tc_pack_floating(field_of(page, TRICOT_TRACE_STRAINS), particles),
        "error", page->has_errors ? tc_pack_floating(page->errors, particles) : json_null()));
    // clang-format on
}

static void write_frames(Page *page) {
    const Player *player = page->player;
    Recording *recording = player->recording;
    Replay *replay = player->replay;
    bool replay_errors = !player->against && tc_recording_is_current(recording);
    bool follows = replay_errors || !tc_recording_has(recording, TRICOT_TRACE_STRAINS) ||
                   page->meshes.has_mesh_colliders ||
                   recording->info.colliders < tricot_world_collider_count(replay->run.world);
    uint64_t frames = recording->info.frames;
    for (uint64_t i = 0; i < frames && !ferror(page->file); i++) {
        bool shown = i % player->every == 0 || i == frames - 1;
        player->progress("view", i, frames);
        if ((shown || follows) && !tc_recording_read(recording, i)) {
            return;
        }
        page->has_errors = false;
        if (follows && tc_replay_reach_frame(replay)) {
            if (replay_errors) {
                measure_errors(page, &replay->result);
            }
            tc_replay_adopt_frame(replay);
        }
        if (shown && player->against &&
            tc_recording_seek(player->against, &page->against_frame, recording->frame.step)) {
            measure_errors(page, &player->against->snapshot);
        }
        if (shown) {
            write_frame(page, i);
        }
    }
}

uint64_t tc_player_write(const Player *player, FILE *file) {
    const tricot_trace_info *info = &player->recording->info;
    Failure *failure = player->recording->failure;
    Page page = {.player = player, .file = file, .failure = failure};
    page.work = tc_failure_allocate(failure, 3 * (size_t)info->particles, sizeof(double));
    page.errors = tc_failure_allocate(failure, info->particles, sizeof(double));
    tricot_progress progress = tc_run_progress(&player->replay->run);
    memcpy(page.origin, progress.origin, sizeof page.origin);
    if (tc_meshes_open(&page.meshes, player->replay) && page.work && page.errors) {
        tc_page_begin(file, *info->scene_name ? info->scene_name : "Trace", "player/player.css",
                      "player/player.html");
        write_frames(&page);
        write_data(&page, "trace", header_json(&page));
        tc_page_script(file, "player/shapes.js");
        tc_page_end(file, "player/player.js");
    }
    tc_meshes_close(&page.meshes);
    free(page.work);
    free(page.errors);
    return page.frames_written;
}
