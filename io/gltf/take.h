/* What an animation holds until it is written. */
#ifndef TRICOT_IO_GLTF_TAKE_H
#define TRICOT_IO_GLTF_TAKE_H

#include "io/scene/motion.h"
#include "support/buffer.h"

#include <tricot/gltf.h>

typedef enum TakeKind {
    TAKE_CLOTH,
    TAKE_SOLID,
    TAKE_PLANE /* a rectangle in y = 0, which grows to lie under wherever the cloth goes */
} TakeKind;

static const uint32_t NEVER_TORN = UINT32_MAX;

/* A cloth or a collider over consecutive frames in which it keeps its mesh, but for tears. */
typedef struct Take {
    TakeKind kind;
    uint32_t handle;
    uint32_t render_mesh; /* of a cloth, that is shown in its place; or 0 */
    tricot_group group;
    uint32_t place; /* among the world's cloths or colliders, in its first frame */
    uint32_t first_frame;
    uint32_t vertex_count;
    GrowingBuffer name;
    GrowingBuffer triangles; /* uint32_t, 3 a triangle, as in its first frame */
    GrowingBuffer uvs;       /* float, 6 a triangle; or empty */
    GrowingBuffer torn_in;   /* uint32_t: each triangle's first frame as torn, or NEVER_TORN */
    GrowingBuffer poses;     /* a Pose a frame, seen from outside its group's moving frame */
    /* A shape is 3 floats a vertex, in the take's own frame. The first shape serves until it first
     * changes or tears, and from then on each frame has one. */
    GrowingBuffer positions;
    GrowingBuffer normals; /* likewise; or empty */
} Take;

struct tricot_gltf {
    GrowingBuffer takes; /* of Take */
    GrowingBuffer times; /* float: s from the first frame to each */
    double start;        /* s on the world's clock */
    bool failed;         /* memory ran out halfway through a frame */
};

/* Within this many metres of 0, float32 resolves a micrometre. */
static inline bool is_far(const double point[3]) {
    return fmax(fabs(point[0]), fmax(fabs(point[1]), fabs(point[2]))) > 16;
}

static inline size_t count_of_takes(const GrowingBuffer *takes) {
    return takes->bytes / sizeof(Take);
}

static inline uint32_t count_of_frames(const tricot_gltf *gltf) {
    return (uint32_t)(gltf->times.bytes / sizeof(float));
}

static inline uint32_t triangles_in(const Take *take) {
    return (uint32_t)(take->triangles.bytes / (3 * sizeof(uint32_t)));
}

/* The frame after its last. */
static inline uint32_t end_frame(const Take *take) {
    return take->first_frame + (uint32_t)(take->poses.bytes / sizeof(Pose));
}

static inline uint32_t shapes_in(const Take *take) {
    return (uint32_t)(take->positions.bytes / (3 * sizeof(float) * take->vertex_count));
}

/* Gives the part of `positions` or `normals` for one of its frames. */
static inline const float *shape_in(const Take *take, const GrowingBuffer *shapes, uint32_t frame) {
    const uint32_t last_of_first_shape = end_frame(take) - shapes_in(take);
    const size_t shape = frame > last_of_first_shape ? frame - last_of_first_shape : 0;
    return (const float *)shapes->data + 3 * shape * take->vertex_count;
}

/* Whether memory ran out for any of its buffers. */
bool tc_take_failed(const Take *take);
void tc_take_free(Take *take);
void tc_takes_free(GrowingBuffer *takes);

/* Whether `next`, a take of one frame, is the same thing with the same mesh, one frame on. */
bool tc_take_goes_on(const Take *take, const Take *next);
void tc_take_extend(Take *take, const Take *next);

#endif
