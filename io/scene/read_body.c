/* Reads the colliders that a character carries: capsules that are fitted to it, or its skin. */
#include "io/scene/reader.h"
#include "io/vectors.h"

#include <stdlib.h>
#include <string.h>

/* A second joint with this much of a vertex covers it too, so that capsules overlap at a knee. */
static const float SHARED_WEIGHT = 0.3f;

/* One entry of a character's `colliders`. */
typedef struct BodySet {
    const SceneCharacter *character;
    SceneCollider model; /* what its colliders share */
    double radius_scale;
    const bool *chosen; /* of each joint */
    uint32_t *owners;   /* the two joints that each vertex belongs to, which may be one */
    double *points;     /* room for every vertex */
    GrowingBuffer *colliders;
} BodySet;

/* Puts the joint's vertices in `points`. */
static uint32_t gather(const BodySet *set, uint32_t joint) {
    const IndexedMesh *mesh = &set->character->body.mesh;
    size_t count = 0;
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        if (set->owners[2 * i] == joint || set->owners[2 * i + 1] == joint) {
            memcpy(set->points + 3 * count++, mesh->positions + 3 * i, 3 * sizeof *set->points);
        }
    }
    return (uint32_t)count;
}

/* A vertex belongs to its strongest joint. From the tips inwards, small joints hand theirs on. */
static void assign_vertices(const BodySet *set, double min_size) {
    const Character *body = &set->character->body;
    for (size_t i = 0; i < body->mesh.vertex_count; i++) {
        const uint32_t *bones = body->skin.bones + INFLUENCES * i;
        set->owners[2 * i] = bones[0];
        set->owners[2 * i + 1] = bones[body->skin.weights[INFLUENCES * i + 1] >= SHARED_WEIGHT];
    }
    for (uint32_t joint = body->joint_count; joint-- > 0;) {
        const uint32_t parent = body->joints[joint].parent;
        const IndexedMesh own = {.positions = set->points, .vertex_count = gather(set, joint)};
        double low[3];
        double high[3];
        if (parent == NO_JOINT || own.vertex_count == 0 ||
            tc_mesh_bounds(&own, low, high) >= min_size) {
            continue;
        }
        for (size_t i = 0; i < 2 * (size_t)body->mesh.vertex_count; i++) {
            set->owners[i] = set->owners[i] == joint ? parent : set->owners[i];
        }
    }
}

/* "CHARACTER/PART", or PART alone for a character that has no name. */
static const char *name_part(Reader *reader, const BodySet *set, const char *part) {
    const char *whole = set->character->name;
    const size_t size = strlen(whole) + strlen(part) + sizeof "/";
    char *name = tc_reader_allocate(reader, size, 1);
    if (name) {
        snprintf(name, size, "%s%s%s", whole, *whole ? "/" : "", part);
    }
    return name;
}

static void add_capsule(Reader *reader, const BodySet *set, uint32_t joint, uint32_t count) {
    const Capsule capsule = tc_fit_capsule(set->points, count);
    SceneCollider collider = set->model;
    tricot_collider_options *options = &collider.options;
    collider.name = name_part(reader, set, set->character->body.joints[joint].name);
    collider.joint = joint;
    lerp_points(capsule.ends[0], capsule.ends[1], 0.5, options->position);
    for (int axis = 0; axis < 3; axis++) {
        options->start[axis] = capsule.ends[0][axis] - options->position[axis];
        options->end[axis] = capsule.ends[1][axis] - options->position[axis];
    }
    options->shape = TRICOT_SHAPE_CAPSULE;
    options->radius = set->radius_scale * capsule.radii[0];
    options->end_radius = set->radius_scale * capsule.radii[1];
    options->swept = options->swept || options->auto_swept;
    tc_buffer_append(set->colliders, &collider, sizeof collider);
}

static void add_capsules(Reader *reader, const BodySet *set) {
    for (uint32_t joint = 0; joint < set->character->body.joint_count && reading(reader); joint++) {
        const uint32_t count = set->chosen[joint] ? gather(set, joint) : 0;
        if (count > 0) {
            add_capsule(reader, set, joint, count);
        }
    }
}

/* It has all the vertices, and the triangles that touch a chosen joint's. */
static void add_skin(Reader *reader, const BodySet *set) {
    const Character *body = &set->character->body;
    SceneCollider collider = set->model;
    collider.name = name_part(reader, set, "skin");
    float *vertices = tc_reader_allocate(reader, body->mesh.vertex_count, 3 * sizeof *vertices);
    uint32_t *kept = tc_reader_allocate(reader, body->mesh.triangle_count, 3 * sizeof *kept);
    if (!reading(reader)) {
        return;
    }
    for (size_t i = 0; i < 3 * (size_t)body->mesh.vertex_count; i++) {
        vertices[i] = (float)body->mesh.positions[i];
    }
    tricot_collider_options *options = &collider.options;
    for (size_t i = 0; i < body->mesh.triangle_count; i++) {
        const uint32_t *corners = body->mesh.triangles + 3 * i;
        memcpy(kept + 3 * (size_t)options->triangle_count, corners, 3 * sizeof *kept);
        options->triangle_count += set->chosen[set->owners[2 * (size_t)corners[0]]] ||
                                   set->chosen[set->owners[2 * (size_t)corners[1]]] ||
                                   set->chosen[set->owners[2 * (size_t)corners[2]]];
    }
    options->shape = TRICOT_SHAPE_MESH;
    options->vertices = vertices;
    options->vertex_count = body->mesh.vertex_count;
    options->triangles = kept;
    if (options->triangle_count > 0) {
        tc_buffer_append(set->colliders, &collider, sizeof collider);
    }
}

static void read_model(Reader *reader, const Node *node, BodySet *set) {
    const Node material = tc_member(node, "material");
    const Node swept = tc_member(node, "swept");
    tricot_collider_options *options = &set->model.options;
    tricot_collider_options_default(options, sizeof *options);
    tc_read_object(reader, node, tc_body_keys, &set->model);
    const char *surface = set->character->name;
    tc_read_value(reader, &material, KEY_body_material, &surface);
    options->surface = *surface ? tc_use_surface(reader, surface) : 0;
    const Node scale = tc_member(node, "radius_scale");
    set->radius_scale = KEY_body_radius_scale->fallback;
    tc_read_value(reader, &scale, KEY_body_radius_scale, &set->radius_scale);
    uint32_t is_swept = 0;
    options->auto_swept = !tc_read_value(reader, &swept, KEY_body_swept, &is_swept);
    options->swept = is_swept;
}

static void read_set(Reader *reader, const Node *node, BodySet *set) {
    const Node shape = tc_member(node, "shape");
    const Node size = tc_member(node, "min_size");
    uint32_t is_skin = 0;
    double min_size = KEY_body_min_size->fallback;
    read_model(reader, node, set);
    tc_read_value(reader, &shape, KEY_body_shape, &is_skin);
    tc_read_value(reader, &size, KEY_body_min_size, &min_size);
    set->chosen = tc_read_joint_choice(reader, node, &set->character->body);
    if (!reading(reader)) {
        return;
    }
    const size_t before = set->colliders->bytes;
    assign_vertices(set, min_size);
    (is_skin ? add_skin : add_capsules)(reader, set);
    tc_reader_needs_memory(reader, !set->colliders->failed);
    if (set->colliders->bytes == before) {
        tc_reject(reader, node,
                  "covers nothing: its joints have no vertices, or are under its \"min_size\"");
    }
}

void tc_read_character_colliders(Reader *reader, const Node *node, SceneCharacter *character) {
    if (!reading(reader)) {
        return;
    }
    const size_t vertices = character->body.mesh.vertex_count;
    GrowingBuffer colliders = {0};
    BodySet set = {.character = character,
                   .model.group = character->group,
                   .owners = calloc(vertices, 2 * sizeof(uint32_t)),
                   .points = calloc(vertices, 3 * sizeof(double)),
                   .colliders = &colliders};
    const bool allocated = set.owners && set.points;
    tc_reader_needs_memory(reader, allocated);
    const size_t count = node->value ? tc_count_objects(reader, node) : 1;
    for (size_t i = 0; allocated && i < count && reading(reader); i++) {
        const Node entry = node->value ? tc_object_at(node, i) : *node;
        read_set(reader, &entry, &set);
        if (colliders.bytes / sizeof(SceneCollider) > TRICOT_MAX_COLLIDERS) {
            tc_reject_as(reader, node, TRICOT_ERROR_LIMIT, "are more than a world can hold");
        }
    }
    character->colliders = tc_reader_allocate(reader, colliders.bytes, 1);
    if (character->colliders && colliders.data) {
        memcpy(character->colliders, colliders.data, colliders.bytes);
        character->collider_count = (uint32_t)(colliders.bytes / sizeof(SceneCollider));
    }
    free(colliders.data);
    free(set.owners);
    free(set.points);
}
