/* Writes an animation's nodes and the channels that move them.
 *
 * glTF wants a weight for every target at every time, and viewers hold only so many targets. So a
 * long take is cut into clips, each with a node. One clip ends on the frame that the next begins
 * with. A node has a scale of 0 outside its clip, which also serves for things that come and go. */
#include "io/gltf/morph.h"

#include <string.h>

enum {
    MAX_TARGETS = 256, /* what WebGL 2 promises a viewer for its array of them */
    CLOTH_COLOURS = 6,
    COLLIDER_COLOUR = CLOTH_COLOURS
};

/* The first nodes. */
enum {
    ROOT_NODE,
    CLOTHS_NODE,
    COLLIDERS_NODE
};

typedef struct Writer {
    const tricot_gltf *gltf;
    Glb glb;
    json_t *animation;
    double anchor[3]; /* where the root is, so that float32 holds the translations below it */
    /* Indices plus 1 of what nodes share, or 0 until it is needed. */
    int materials[COLLIDER_COLOUR + 1];
    int weights[MAX_TARGETS + 1]; /* by the number of targets */
} Writer;

static json_t *numbers(Glb *glb, const double *values, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        glb->failed |= json_array_append_new(list, json_real(values[i])) != 0;
    }
    return list;
}

static json_t *node_at(const Writer *writer, int node) {
    return json_array_get(json_object_get(writer->glb.document, "nodes"), (size_t)node);
}

static int add_node(Writer *writer, int parent, const char *name) {
    Glb *glb = &writer->glb;
    const int node = tc_glb_append(glb, glb->document, "nodes", json_pack("{ss}", "name", name));
    if (node != ROOT_NODE) {
        tc_glb_append(glb, node_at(writer, parent), "children", json_integer(node));
    }
    return node;
}

static int material_of(Writer *writer, const Take *take) {
    static const double colours[COLLIDER_COLOUR + 1][4] = {
        {0.55, 0.06, 0.05, 1}, {0.05, 0.18, 0.5, 1}, {0.75, 0.45, 0.05, 1}, {0.06, 0.35, 0.15, 1},
        {0.3, 0.1, 0.4, 1},    {0.05, 0.4, 0.45, 1}, {0.45, 0.47, 0.52, 1}};
    const uint32_t colour =
        take->kind == TAKE_CLOTH ? take->place % CLOTH_COLOURS : COLLIDER_COLOUR;
    Glb *glb = &writer->glb;
    if (writer->materials[colour] == 0) {
        json_t *surface = json_pack("{si sf}", "metallicFactor", 0, "roughnessFactor", 0.875);
        tc_glb_set(glb, surface, "baseColorFactor", numbers(glb, colours[colour], 4));
        json_t *material = json_pack("{sb}", "doubleSided", true);
        tc_glb_set(glb, material, "pbrMetallicRoughness", surface);
        writer->materials[colour] = 1 + tc_glb_append(glb, glb->document, "materials", material);
    }
    return writer->materials[colour] - 1;
}

static void append_floats(Glb *glb, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const float value = (float)values[i];
        tc_buffer_append(&glb->binary, &value, sizeof value);
    }
}

static void append_times(Writer *writer, uint32_t first, uint32_t last) {
    const float *times = writer->gltf->times.data;
    tc_buffer_append(&writer->glb.binary, times + first, (last - first + 1) * sizeof *times);
}

static void add_sampled_channel(Writer *writer, int node, const char *path, int times, int values,
                                const char *interpolation) {
    const int sampler = tc_glb_append(
        &writer->glb, writer->animation, "samplers",
        json_pack("{si si ss}", "input", times, "output", values, "interpolation", interpolation));
    tc_glb_append(
        &writer->glb, writer->animation, "channels",
        json_pack("{si s{si ss}}", "sampler", sampler, "target", "node", node, "path", path));
}

/* `values` is an accessor with those of each of the clip's frames. */
static void add_channel(Writer *writer, int node, const char *path, Clip clip, int values) {
    const size_t start = writer->glb.binary.bytes;
    append_times(writer, clip.first, clip.last);
    const int times = tc_glb_accessor(&writer->glb, ACCESSOR_TIMES, start);
    add_sampled_channel(writer, node, path, times, values, "LINEAR");
}

/* No target has weight in a clip's first frame, and one has all of it in each of the others. */
static int weights_of(Writer *writer, uint32_t targets) {
    if (writer->weights[targets] == 0) {
        const size_t start = writer->glb.binary.bytes;
        for (uint32_t frame = 0; frame <= targets; frame++) {
            for (uint32_t target = 1; target <= targets; target++) {
                append_floats(&writer->glb, &(double){target == frame}, 1);
            }
        }
        writer->weights[targets] = 1 + tc_glb_accessor(&writer->glb, ACCESSOR_WEIGHTS, start);
    }
    return writer->weights[targets] - 1;
}

static Pose pose_in(const Writer *writer, const Take *take, uint32_t frame) {
    Pose pose = ((const Pose *)take->poses.data)[frame - take->first_frame];
    for (int axis = 0; axis < 3; axis++) {
        pose.offset[axis] -= writer->anchor[axis];
    }
    return pose;
}

static bool changes_pose(const Writer *writer, Clip clip) {
    const Pose first = pose_in(writer, clip.take, clip.first);
    for (uint32_t frame = clip.first + 1; frame <= clip.last; frame++) {
        const Pose pose = pose_in(writer, clip.take, frame);
        if (!tc_pose_equal(&first, &pose)) {
            return true;
        }
    }
    return false;
}

static int add_translations(Writer *writer, Clip clip) {
    const size_t start = writer->glb.binary.bytes;
    for (uint32_t frame = clip.first; frame <= clip.last; frame++) {
        const Pose pose = pose_in(writer, clip.take, frame);
        append_floats(&writer->glb, pose.offset, 3);
    }
    return tc_glb_accessor(&writer->glb, ACCESSOR_VECTORS, start);
}

/* Each quaternion gets the sign that is nearer to the one before, so that it turns the short way.
 */
static int add_rotations(Writer *writer, Clip clip) {
    const size_t start = writer->glb.binary.bytes;
    double turn[4] = {0};
    for (uint32_t frame = clip.first; frame <= clip.last; frame++) {
        const Pose pose = pose_in(writer, clip.take, frame);
        double cosine = 0;
        for (int i = 0; i < 4; i++) {
            cosine += turn[i] * pose.rotation[i];
        }
        for (int i = 0; i < 4; i++) {
            turn[i] = cosine < 0 ? -pose.rotation[i] : pose.rotation[i];
        }
        append_floats(&writer->glb, turn, 4);
    }
    return tc_glb_accessor(&writer->glb, ACCESSOR_ROTATIONS, start);
}

static void place_node(Writer *writer, int node, Clip clip) {
    Glb *glb = &writer->glb;
    Pose pose = pose_in(writer, clip.take, clip.first);
    for (int i = 0; i < 4; i++) {
        pose.rotation[i] = (float)pose.rotation[i]; /* rounding may have taken a value past 1 */
    }
    tc_glb_set(glb, node_at(writer, node), "translation", numbers(glb, pose.offset, 3));
    tc_glb_set(glb, node_at(writer, node), "rotation", numbers(glb, pose.rotation, 4));
    if (changes_pose(writer, clip)) {
        add_channel(writer, node, "translation", clip, add_translations(writer, clip));
        add_channel(writer, node, "rotation", clip, add_rotations(writer, clip));
    }
}

/* Shows a node from one frame until another, which may be past the animation's last. */
static void show_node(Writer *writer, int node, uint32_t from, uint32_t until) {
    static const double scales[3][3] = {{0, 0, 0}, {1, 1, 1}, {0, 0, 0}};
    const uint32_t frames[3] = {0, from, until};
    const int first = from > 0 ? 0 : 1;
    const int last = until < count_of_frames(writer->gltf) ? 2 : 1;
    if (first == last) {
        return;
    }
    Glb *glb = &writer->glb;
    size_t start = glb->binary.bytes;
    for (int key = first; key <= last; key++) {
        append_times(writer, frames[key], frames[key]);
    }
    const int times = tc_glb_accessor(glb, ACCESSOR_TIMES, start);
    start = glb->binary.bytes;
    for (int key = first; key <= last; key++) {
        append_floats(glb, scales[key], 3);
    }
    const int values = tc_glb_accessor(glb, ACCESSOR_VECTORS, start);
    add_sampled_channel(writer, node, "scale", times, values, "STEP");
    tc_glb_set(glb, node_at(writer, node), "scale", numbers(glb, scales[first], 3));
}

static void add_clip(Writer *writer, Clip clip) {
    const Take *take = clip.take;
    const int mesh = tc_add_morphing_mesh(&writer->glb, clip, material_of(writer, take));
    const int node =
        add_node(writer, take->kind == TAKE_CLOTH ? CLOTHS_NODE : COLLIDERS_NODE, take->name.data);
    tc_glb_set(&writer->glb, node_at(writer, node), "mesh", json_integer(mesh));
    if (targets_in(clip) > 0) {
        add_channel(writer, node, "weights", clip, weights_of(writer, targets_in(clip)));
    }
    place_node(writer, node, clip);
    show_node(writer, node, clip.first,
              clip.last + 1 == end_frame(take) ? clip.last + 1 : clip.last);
}

static void add_take(Writer *writer, const Take *take) {
    const uint32_t last = end_frame(take) - 1;
    Clip clip = {.take = take, .last = take->first_frame};
    do {
        clip.first = clip.last;
        clip.last = last;
        clip.last = targets_in(clip) > MAX_TARGETS ? clip.first + MAX_TARGETS : last;
        if (tc_clip_has_triangles(clip)) {
            add_clip(writer, clip);
        }
    } while (clip.last < last);
}

static void add_first_nodes(Writer *writer) {
    const Take *first = writer->gltf->takes.data;
    const Pose *pose = first ? first->poses.data : NULL;
    add_node(writer, ROOT_NODE, "world");
    add_node(writer, ROOT_NODE, "cloths");
    add_node(writer, ROOT_NODE, "colliders");
    if (pose && is_far(pose->offset)) {
        memcpy(writer->anchor, pose->offset, sizeof writer->anchor);
        tc_glb_set(&writer->glb, node_at(writer, ROOT_NODE), "translation",
                   numbers(&writer->glb, writer->anchor, 3));
    }
}

tricot_status tricot_gltf_write(const tricot_gltf *gltf, const char *path, tricot_error *error) {
    if (!gltf || !path) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "gltf and path must not be NULL");
    }
    if (gltf->failed) {
        return tc_error_no_memory(error);
    }
    if (count_of_frames(gltf) == 0) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "the animation has no frames");
    }
    Writer writer = {.gltf = gltf, .animation = json_pack("{ss}", "name", "simulation")};
    Glb *glb = &writer.glb;
    glb->document =
        json_pack("{s{ss ss+} si s[{s[i]}]}", "asset", "version", "2.0", "generator", "Tricot ",
                  tricot_version(), "scene", 0, "scenes", "nodes", ROOT_NODE);
    add_first_nodes(&writer);
    for (size_t i = 0; i < count_of_takes(&gltf->takes) && !glb->failed; i++) {
        add_take(&writer, (const Take *)gltf->takes.data + i);
    }
    if (json_object_get(writer.animation, "channels")) {
        tc_glb_append(glb, glb->document, "animations", json_incref(writer.animation));
    }
    json_decref(writer.animation);
    const tricot_status status = tc_glb_write(glb, path, error);
    tc_glb_free(glb);
    return status;
}
