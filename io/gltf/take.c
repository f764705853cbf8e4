/* Joins takes of one frame into longer ones. */
#include "io/gltf/take.h"

#include <stdlib.h>
#include <string.h>

bool tc_take_failed(const Take *take) {
    return take->name.failed || take->triangles.failed || take->uvs.failed ||
           take->torn_in.failed || take->poses.failed || take->positions.failed ||
           take->normals.failed;
}

void tc_take_free(Take *take) {
    free(take->name.data);
    free(take->triangles.data);
    free(take->uvs.data);
    free(take->torn_in.data);
    free(take->poses.data);
    free(take->positions.data);
    free(take->normals.data);
    *take = (Take){0};
}

void tc_takes_free(GrowingBuffer *takes) {
    for (size_t i = 0; i < count_of_takes(takes); i++) {
        tc_take_free((Take *)takes->data + i);
    }
    free(takes->data);
    *takes = (GrowingBuffer){0};
}

static bool same_bytes(const GrowingBuffer *a, const GrowingBuffer *b) {
    return a->bytes == b->bytes && (a->bytes == 0 || memcmp(a->data, b->data, a->bytes) == 0);
}

/* A triangle may tear, but one that is whole again, as after a reset, begins another take. */
static bool differs_only_by_tears(const Take *take, const Take *next) {
    const uint32_t *torn_in = take->torn_in.data;
    const uint32_t *torn_next = next->torn_in.data;
    const uint32_t(*corners)[3] = take->triangles.data;
    const uint32_t(*corners_next)[3] = next->triangles.data;
    for (uint32_t i = 0; i < triangles_in(take); i++) {
        if (torn_next[i] == NEVER_TORN &&
            (torn_in[i] != NEVER_TORN ||
             memcmp(corners[i], corners_next[i], sizeof *corners) != 0)) {
            return false;
        }
    }
    return true;
}

bool tc_take_goes_on(const Take *take, const Take *next) {
    return take->handle == next->handle && take->render_mesh == next->render_mesh &&
           take->kind == next->kind && end_frame(take) == next->first_frame &&
           take->vertex_count == next->vertex_count && triangles_in(take) == triangles_in(next) &&
           (take->normals.bytes == 0) == (next->normals.bytes == 0) &&
           same_bytes(&take->uvs, &next->uvs) && differs_only_by_tears(take, next);
}

/* True if any is new. */
static bool note_tears(Take *take, const Take *next) {
    uint32_t *torn_in = take->torn_in.data;
    const uint32_t *torn_next = next->torn_in.data;
    bool tore = false;
    for (uint32_t i = 0; i < triangles_in(take); i++) {
        if (torn_next[i] < torn_in[i]) {
            torn_in[i] = torn_next[i];
            tore = true;
        }
    }
    return tore;
}

/* Each coordinate of a rectangle goes outwards, away from that of the opposite corner. */
static void cover_both(float corners[4][3], const float *other) {
    for (size_t i = 0; i < 4; i++) {
        for (size_t axis = 0; axis < 3; axis++) {
            const float value = other[3 * i + axis];
            const bool is_low = value < other[3 * ((i + 2) % 4) + axis];
            corners[i][axis] = (is_low ? fminf : fmaxf)(corners[i][axis], value);
        }
    }
}

void tc_take_extend(Take *take, const Take *next) {
    const bool tore = note_tears(take, next);
    if (take->kind == TAKE_PLANE) {
        cover_both(take->positions.data, next->positions.data);
    } else if (tore || !same_bytes(&take->positions, &next->positions)) {
        tc_buffer_append(&take->positions, next->positions.data, next->positions.bytes);
        if (next->normals.bytes > 0) {
            tc_buffer_append(&take->normals, next->normals.data, next->normals.bytes);
        }
    }
    tc_buffer_append(&take->poses, next->poses.data, next->poses.bytes);
}
