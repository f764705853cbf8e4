/* Gathers an animation's frames. */
#include "io/gltf/sample.h"

#include <stdlib.h>

tricot_status tricot_gltf_create(tricot_gltf **gltf, tricot_error *error) {
    if (!gltf) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "gltf must not be NULL");
    }
    *gltf = calloc(1, sizeof **gltf);
    return *gltf ? TRICOT_OK : tc_error_no_memory(error);
}

void tricot_gltf_destroy(tricot_gltf *gltf) {
    if (gltf) {
        tc_takes_free(&gltf->takes);
        free(gltf->times.data);
        free(gltf);
    }
}

/* A file's times are float32, and must rise. */
static tricot_status check_time(const tricot_gltf *gltf, double now, tricot_error *error) {
    const uint32_t frames = count_of_frames(gltf);
    const float *times = gltf->times.data;
    if (frames == 0 || (float)(now - gltf->start) > times[frames - 1]) {
        return TRICOT_OK;
    }
    return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                        "the world's clock is at %g s, which is not after the last frame, at %g s",
                        now, gltf->start + times[frames - 1]);
}

static uint64_t bytes_of_shapes(const GrowingBuffer *takes) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < count_of_takes(takes); i++) {
        const Take *take = (const Take *)takes->data + i;
        bytes += take->positions.bytes + take->normals.bytes;
    }
    return bytes;
}

static tricot_status check_size(const tricot_gltf *gltf, const GrowingBuffer *frame,
                                tricot_error *error) {
    return bytes_of_shapes(&gltf->takes) + bytes_of_shapes(frame) <= TRICOT_GLTF_MAX_BYTES
               ? TRICOT_OK
               : tc_error_set(error, TRICOT_ERROR_LIMIT,
                              "another frame would take the animation past glTF's limit of 4 GiB");
}

/* Extends the take that `next` continues, or else moves it into the animation. False if memory ran
 * out. */
static bool add_take(tricot_gltf *gltf, Take *next) {
    for (size_t i = count_of_takes(&gltf->takes); i-- > 0;) {
        Take *take = (Take *)gltf->takes.data + i;
        if (tc_take_goes_on(take, next)) {
            tc_take_extend(take, next);
            return !tc_take_failed(take);
        }
    }
    tc_buffer_append(&gltf->takes, next, sizeof *next);
    *next = gltf->takes.failed ? *next : (Take){0};
    return !gltf->takes.failed;
}

static void add_takes(tricot_gltf *gltf, GrowingBuffer *frame, double now) {
    gltf->start = count_of_frames(gltf) == 0 ? now : gltf->start;
    const float time = (float)(now - gltf->start);
    tc_buffer_append(&gltf->times, &time, sizeof time);
    gltf->failed |= gltf->times.failed;
    for (size_t i = 0; i < count_of_takes(frame) && !gltf->failed; i++) {
        gltf->failed = !add_take(gltf, (Take *)frame->data + i);
    }
}

tricot_status tricot_gltf_add_frame(tricot_gltf *gltf, tricot_world *world,
                                    const tricot_scene *scene, tricot_error *error) {
    if (!gltf || !world) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "gltf and world must not be NULL");
    }
    tricot_progress progress = {0};
    GrowingBuffer frame = {0};
    tricot_status status =
        tc_error_relay(error, world, tricot_world_get_progress(world, &progress, sizeof progress));
    status = status == TRICOT_OK ? check_time(gltf, progress.time, error) : status;
    if (status == TRICOT_OK) {
        status = tc_sample_world(world, scene, count_of_frames(gltf), &frame, error);
    }
    status = status == TRICOT_OK ? check_size(gltf, &frame, error) : status;
    if (status == TRICOT_OK) {
        add_takes(gltf, &frame, progress.time);
    }
    tc_takes_free(&frame);
    return gltf->failed ? tc_error_no_memory(error) : status;
}
