/* Reads a collider. Each shape has its own keys. */
#include "io/scene/reader.h"

#include <string.h>

enum {
    MAX_SHAPE_KEYS = 6
};

#define COLLIDER(member, type) INTO(SceneCollider, options.member, type)

static const char *const shapes[] = {"plane", "sphere", "capsule", "box", "convex", "mesh", NULL};

/* The shape comes first, since it decides which other keys are known. */
static const Key common_keys[] = {
    {"shape", COLLIDER(shape, KEY_CHOICE), .choices = shapes, .required = true},
    {"name", INTO(SceneCollider, name, KEY_TEXT)},
    {"rotation", COLLIDER(rotation, KEY_ROTATION)},
    {"friction", COLLIDER(friction, KEY_NUMBER), FROM_ZERO},
    {.name = "material"},
    {.name = "parent"},
    MOTION_KEYS};

static const Key shape_keys[][MAX_SHAPE_KEYS] = {
    [TRICOT_SHAPE_PLANE] = {{"point", COLLIDER(position, KEY_VECTOR), ANY_SIZE},
                            {"normal", COLLIDER(normal, KEY_VECTOR), ANY_SIZE}},
    [TRICOT_SHAPE_SPHERE] = {{"center", COLLIDER(position, KEY_VECTOR), ANY_SIZE},
                             {"radius", COLLIDER(radius, KEY_NUMBER), ABOVE_ZERO},
                             {.name = "swept"}},
    [TRICOT_SHAPE_CAPSULE] = {{"center", COLLIDER(position, KEY_VECTOR), ANY_SIZE},
                              {"start", COLLIDER(start, KEY_VECTOR), ANY_SIZE},
                              {"end", COLLIDER(end, KEY_VECTOR), ANY_SIZE},
                              {"radius", COLLIDER(radius, KEY_NUMBER), ABOVE_ZERO},
                              {"end_radius", COLLIDER(end_radius, KEY_NUMBER), ABOVE_ZERO},
                              {.name = "swept"}},
    [TRICOT_SHAPE_BOX] = {{"center", COLLIDER(position, KEY_VECTOR), ANY_SIZE},
                          {"half_extents", COLLIDER(half_extents, KEY_VECTOR), ABOVE_ZERO}},
    [TRICOT_SHAPE_CONVEX] = {{"center", COLLIDER(position, KEY_VECTOR), ANY_SIZE},
                             {"planes", .required = true}},
    [TRICOT_SHAPE_MESH] = {{"center", COLLIDER(position, KEY_VECTOR), ANY_SIZE},
                           {"mesh", .required = true},
                           {"depth", COLLIDER(depth, KEY_NUMBER), ABOVE_ZERO}}};

typedef struct Face {
    double point[3];
    double normal[3];
} Face;

static void check_normal(Reader *reader, const Node *object, double normal[3]) {
    const Node node = tc_member(object, "normal");
    if (!tc_scale_to_unit(normal, 3)) {
        tc_reject(reader, &node, "has no length");
    }
}

static void read_planes(Reader *reader, const Node *node, tricot_collider_options *options) {
    static const Key keys[] = {
        {"point", INTO(Face, point, KEY_VECTOR), ANY_SIZE},
        {"normal", INTO(Face, normal, KEY_VECTOR), ANY_SIZE, .required = true},
        {0}};
    options->plane_count = (uint32_t)tc_read_length(reader, node, 1, TRICOT_MAX_PLANES);
    double *planes = tc_reader_allocate(reader, options->plane_count, 4 * sizeof *planes);
    for (size_t i = 0; i < options->plane_count && reading(reader); i++) {
        const Node entry = tc_element(node, i);
        Face face = {{0}, {0}};
        tc_read_object(reader, &entry, keys, &face);
        check_normal(reader, &entry, face.normal);
        for (size_t axis = 0; axis < 3; axis++) {
            planes[4 * i + axis] = face.normal[axis];
            planes[4 * i + 3] += face.normal[axis] * face.point[axis];
        }
    }
    options->planes = planes;
}

static void read_keys(Reader *reader, const Node *node, SceneCollider *collider) {
    enum {
        COMMON_KEYS = sizeof common_keys / sizeof *common_keys
    };
    const Node shape = tc_member(node, "shape");
    if (json_is_object(node->value) && !shape.value) {
        tc_reject(reader, node, "needs the key \"shape\"");
    }
    tc_read_value(reader, &shape, &common_keys[0], &collider->options.shape);
    Key keys[COMMON_KEYS + MAX_SHAPE_KEYS + 1] = {{0}};
    memcpy(keys, common_keys, sizeof common_keys);
    memcpy(keys + COMMON_KEYS, shape_keys[collider->options.shape], sizeof *shape_keys);
    tc_read_object(reader, node, keys, collider);
}

static void read_motion(Reader *reader, const Node *node, SceneCollider *collider) {
    static const Key boolean = {.type = KEY_BOOLEAN};
    tricot_collider_options *options = &collider->options;
    const Node parent = tc_member(node, "parent");
    const Node swept = tc_member(node, "swept");
    uint32_t place = 0;
    tc_read_rigid_motion(reader, node, options->position, &collider->motion);
    if (tc_read_name(reader, &parent, reader->collider_names, "earlier collider", &place)) {
        tc_set_parent(reader, &parent, &reader->scene->colliders[place].motion, &collider->motion);
    }
    uint32_t sweeps =
        tc_motion_moves(&collider->motion) &&
        (options->shape == TRICOT_SHAPE_SPHERE || options->shape == TRICOT_SHAPE_CAPSULE);
    tc_read_value(reader, &swept, &boolean, &sweeps);
    options->swept = sweeps;
}

void tc_read_collider(Reader *reader, const Node *node, SceneCollider *collider) {
    static const Key text = {.type = KEY_TEXT};
    tricot_collider_options *options = &collider->options;
    tricot_collider_options_default(options, sizeof *options);
    collider->name = "";
    read_keys(reader, node, collider);
    check_normal(reader, node, options->normal);
    if (!json_object_get(node->value, "end_radius")) {
        options->end_radius = options->radius;
    }
    if (options->shape == TRICOT_SHAPE_CONVEX) {
        const Node planes = tc_member(node, "planes");
        read_planes(reader, &planes, options);
    } else if (options->shape == TRICOT_SHAPE_MESH) {
        const Node mesh = tc_member(node, "mesh");
        tc_read_collider_mesh(reader, &mesh, collider);
    }
    const Node material = tc_member(node, "material");
    const char *surface = collider->name;
    tc_read_value(reader, &material, &text, &surface);
    options->surface = *surface ? tc_use_surface(reader, surface) : 0;
    read_motion(reader, node, collider);
}
