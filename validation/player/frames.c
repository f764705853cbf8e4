/* Packs each frame for the player's page, and ends the page with what it says once. */
#include "validation/player/frames.h"

#include "support/json_values.h"
#include "validation/player/pack.h"
#include "web/page.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A particle takes 16 bytes in each frame of the page, so this makes 64 MB. */
#define PARTICLE_FRAME_BUDGET 4000000

uint64_t tc_frames_default_every(uint64_t frames, uint64_t particles) {
    return 1 + frames * particles / (PARTICLE_FRAME_BUDGET + 1);
}

static void write_data(Page *page, const char *id, json_t *data) {
    bool written = data && tc_page_data(page->file, id, data);
    tc_failure_memory(page->failure, written || ferror(page->file));
    json_decref(data);
}

static json_t *positions_json(Page *page, const PageFrame *frame) {
    for (size_t i = 0; i < 3 * (size_t)frame->sizes.particles; i++) {
        page->work[i] = frame->values[TRICOT_TRACE_POSITIONS][i] - page->origin[i % 3];
    }
    return tc_pack_linear(page->work, frame->sizes.particles, 3);
}

static json_t *particles_json(const PageFrame *frame, const double *values) {
    return values ? tc_pack_floating(values, frame->sizes.particles) : json_null();
}

/* The length of each particle's three values. */
static json_t *lengths_json(Page *page, const PageFrame *frame, tricot_trace_field field) {
    const double *vector = frame->values[field];
    for (size_t i = 0; vector && i < frame->sizes.particles; i++, vector += 3) {
        page->work[i] = hypot(hypot(vector[0], vector[1]), vector[2]);
    }
    return particles_json(frame, vector ? page->work : NULL);
}

/* The greater principal stress, where it is a tension. */
static json_t *tensions_json(Page *page, const PageFrame *frame) {
    const double *stress = frame->values[TRICOT_TRACE_STRESSES];
    for (size_t i = 0; stress && i < frame->sizes.particles; i++, stress += 3) {
        page->work[i] =
            fmax((stress[0] + stress[1]) / 2 + hypot((stress[0] - stress[1]) / 2, stress[2]), 0);
    }
    return particles_json(frame, stress ? page->work : NULL);
}

static json_t *totals_json(const PageFrame *frame, tricot_trace_field field) {
    return frame->values[field]
               ? tc_pack_numbers(frame->values[field], field_values(frame->sizes, field))
               : json_null();
}

static json_t *poses_json(Page *page, const PageFrame *frame) {
    const double *recorded = frame->values[TRICOT_TRACE_COLLIDER_POSES];
    json_t *poses = json_array();
    for (size_t i = 0; i < frame->sizes.colliders; i++) {
        double pose[TRICOT_TRACE_POSE_VALUES];
        for (size_t k = 0; k < TRICOT_TRACE_POSE_VALUES; k++) {
            pose[k] = recorded[TRICOT_TRACE_POSE_VALUES * i + k] - (k < 3 ? page->origin[k] : 0);
        }
        json_t *numbers = tc_pack_numbers(pose, TRICOT_TRACE_POSE_VALUES);
        tc_failure_memory(page->failure, json_array_append_new(poses, numbers) == 0);
    }
    return poses;
}

void tc_frames_begin(Page *page, const Run *run, const char *title, FILE *file) {
    *page = (Page){.file = file, .failure = run->failure, .meshes = {.run = run}};
    const tricot_progress progress = tc_run_progress(run);
    memcpy(page->origin, progress.origin, sizeof page->origin);
    tc_page_begin(file, title, "player/player.css", "player/player.html");
}

static json_t *frame_json(Page *page, const PageFrame *frame) {
    // clang-format off
    return json_pack("{sI so so so so so so so so so so}",
        "step", (json_int_t)frame->step,
        "time", json_finite(frame->time),
        "poses", poses_json(page, frame),
        "positions", positions_json(page, frame),
        "speed", lengths_json(page, frame, TRICOT_TRACE_VELOCITIES),
        "contact", lengths_json(page, frame, TRICOT_TRACE_CONTACT_FORCES),
        "stress", tensions_json(page, frame),
        "colliderForces", totals_json(frame, TRICOT_TRACE_COLLIDER_FORCES),
        "pinForces", totals_json(frame, TRICOT_TRACE_PIN_FORCES),
        "strain", particles_json(frame, frame->values[TRICOT_TRACE_STRAINS]),
        "error", particles_json(frame, frame->errors));
    // clang-format on
}

void tc_frames_add(Page *page, const PageFrame *frame) {
    page->work = tc_failure_allocate(page->failure, frame->sizes.particles, 3 * sizeof(double));
    if (page->failure->status == TRICOT_OK) {
        json_t *data = frame_json(page, frame);
        tc_meshes_add_cloths(&page->meshes, frame->corners, frame->triangles, data);
        tc_meshes_add_colliders(&page->meshes, data);
        char id[32];
        snprintf(id, sizeof id, "frame-%" PRIu64, page->frames++);
        write_data(page, id, data);
    }
    free(page->work);
}

uint64_t tc_frames_end(Page *page, json_t *source, json_t *error_source) {
    write_data(page, "trace",
               json_pack("{so so sI}", "source", source, "errorSource", error_source, "frames",
                         (json_int_t)page->frames));
    tc_page_script(page->file, "player/frames.js");
    tc_page_script(page->file, "player/shapes.js");
    tc_page_script(page->file, "player/framing.js");
    tc_page_script(page->file, "player/colours.js");
    tc_page_end(page->file, "player/player.js");
    tc_meshes_close(&page->meshes);
    return page->frames;
}
