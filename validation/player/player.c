/* Gives the player's page a trace's frames, with their errors. */
#include "validation/player/player.h"

#include "support/files.h"
#include "support/json_values.h"
#include "support/method.h"
#include "validation/player/frames.h"
#include "validation/replay/summary.h"

#include <stdlib.h>

typedef struct Showing {
    const Player *player;
    Page page;
    uint32_t *corners;
    double *errors;  /* one a particle */
    bool has_errors; /* in the present frame */
    uint64_t against_frame;
} Showing;

static json_t *error_source(const Player *player) {
    if (player->against) {
        return json_text(tc_file_name(player->against->info.path));
    }
    if (!tc_recording_is_current(player->recording)) {
        return json_null();
    }
    const bool reference = tricot_scene_method(player->replay->scene) == TRICOT_METHOD_IMPLICIT;
    return json_sprintf("a %sreplay of each frame on %s", reference ? "real-time " : "",
                        player->replay->run.device.backend);
}

static void measure_errors(Showing *showing, const Snapshot *other) {
    const double *a = showing->player->recording->snapshot.values[TRICOT_TRACE_POSITIONS];
    const double *b = other->values[TRICOT_TRACE_POSITIONS];
    for (size_t i = 0; i < other->particles; i++, a += 3, b += 3) {
        showing->errors[i] = hypot(hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
    }
    showing->has_errors = true;
}

/* What a port's trace leaves out, forces apart, is read from the world that follows it. */
static const double *field_of(const Player *player, tricot_trace_field field) {
    if (tc_recording_has(player->recording, field)) {
        return player->recording->snapshot.values[field];
    }
    if (field_needs(field) != TRICOT_FORCES_NONE) {
        return NULL;
    }
    tc_replay_take(player->replay, field);
    return player->replay->result.values[field];
}

static void write_frame(Showing *showing, uint64_t index) {
    const Player *player = showing->player;
    const Recording *recording = player->recording;
    Failure *failure = recording->failure;
    PageFrame frame = {.step = recording->frame.step,
                       .time = recording->frame.time,
                       .sizes = player->replay->result.sizes,
                       .errors = showing->has_errors ? showing->errors : NULL,
                       .corners = showing->corners,
                       .triangles = recording->info.triangles};
    for (int field = 0; field < TRACE_FIELDS; field++) {
        frame.values[field] = field_of(player, field);
    }
    if (failure->status == TRICOT_OK) {
        failure->status = tricot_trace_read_triangles(recording->trace, index, showing->corners,
                                                      3 * frame.triangles, &failure->error);
    }
    tc_frames_add(&showing->page, &frame);
}

/* Whether a frame may need something that only a world at its step can give. */
static bool needs_replay(const Player *player) {
    const Run *run = &player->replay->run;
    const uint32_t colliders = tricot_world_collider_count(run->world);
    bool needs = !tc_recording_has(player->recording, TRICOT_TRACE_STRAINS) ||
                 player->recording->info.colliders < colliders || tricot_scene_capture(run->scene);
    for (uint32_t i = 0; i < colliders; i++) {
        needs |= tc_run_collider(run, i).shape == TRICOT_SHAPE_MESH;
    }
    return needs;
}

static void write_frames(Showing *showing) {
    const Player *player = showing->player;
    Recording *recording = player->recording;
    Replay *replay = player->replay;
    bool replay_errors = !player->against && tc_recording_is_current(recording);
    bool follows = replay_errors || needs_replay(player);
    uint64_t frames = recording->info.frames;
    for (uint64_t i = 0; i < frames && !ferror(showing->page.file); i++) {
        bool shown = i % player->every == 0 || i == frames - 1;
        player->progress("view", i, frames);
        if ((shown || follows) && !tc_recording_read(recording, i)) {
            return;
        }
        showing->has_errors = false;
        if (follows && tc_replay_reach_frame(replay)) {
            if (replay_errors) {
                measure_errors(showing, &replay->result);
            }
            tc_replay_adopt_frame(replay);
        }
        if (shown && player->against &&
            tc_recording_seek(player->against, &showing->against_frame, recording->frame.step)) {
            measure_errors(showing, &player->against->snapshot);
        }
        if (shown) {
            write_frame(showing, i);
        }
    }
}

uint64_t tc_player_write(const Player *player, FILE *file) {
    const tricot_trace_info *info = &player->recording->info;
    Failure *failure = player->recording->failure;
    Showing showing = {.player = player};
    showing.corners = tc_failure_allocate(failure, info->triangles, 3 * sizeof(uint32_t));
    showing.errors = tc_failure_allocate(failure, info->particles, sizeof(double));
    uint64_t frames = 0;
    if (failure->status == TRICOT_OK) {
        failure->status =
            use_method(player->replay->run.world, TRICOT_METHOD_REALTIME, &failure->error);
    }
    if (showing.corners && showing.errors && failure->status == TRICOT_OK) {
        tc_frames_begin(&showing.page, &player->replay->run,
                        *info->scene_name ? info->scene_name : "Trace", file);
        write_frames(&showing);
        frames = tc_frames_end(&showing.page, tc_summary_of_trace(player->recording),
                               error_source(player));
    }
    free(showing.corners);
    free(showing.errors);
    return frames;
}
