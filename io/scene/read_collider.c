/* Reads a collider. Each shape has its own keys. */
#include "io/scene/reader.h"

static void check_normal(Reader *reader, const Node *object, double normal[3]) {
    const Node node = tc_member(object, "normal");
    if (!tc_scale_to_unit(normal, 3)) {
        tc_reject(reader, &node, "has no length");
    }
}

static void read_planes(Reader *reader, const Node *node, tricot_collider_options *options) {
    options->plane_count = (uint32_t)tc_read_length(reader, node, KEY_collider_planes);
    double *planes = tc_reader_allocate(reader, options->plane_count, 4 * sizeof *planes);
    for (size_t i = 0; i < options->plane_count && reading(reader); i++) {
        const Node entry = tc_element(node, i);
        ConvexFace face = {{0}, {0}};
        tc_read_object(reader, &entry, tc_face_keys, &face);
        check_normal(reader, &entry, face.normal);
        for (size_t axis = 0; axis < 3; axis++) {
            planes[4 * i + axis] = face.normal[axis];
            planes[4 * i + 3] += face.normal[axis] * face.point[axis];
        }
    }
    options->planes = planes;
}

/* The shape comes first, since it decides which other keys are known. */
static void read_keys(Reader *reader, const Node *node, SceneCollider *collider) {
    const Node shape = tc_member(node, "shape");
    if (json_is_object(node->value) && !shape.value) {
        tc_reject(reader, node, "needs the key \"shape\"");
    }
    tc_read_value(reader, &shape, KEY_collider_shape, &collider->options.shape);
    tc_read_object(reader, node, tc_collider_keys_by_shape[collider->options.shape], collider);
}

static void read_motion(Reader *reader, const Node *node, SceneCollider *collider) {
    tricot_collider_options *options = &collider->options;
    const Node parent = tc_member(node, "parent");
    uint32_t place = 0;
    tc_read_rigid_motion(reader, node, options->position, &collider->motion);
    if (tc_read_name(reader, &parent, reader->collider_names, "earlier collider", &place)) {
        tc_set_parent(reader, &parent, &reader->scene->colliders[place].motion, &collider->motion);
    }
    options->auto_swept = !json_object_get(node->value, "swept");
    if (options->auto_swept) {
        options->swept =
            tc_motion_moves(&collider->motion) &&
            (options->shape == TRICOT_SHAPE_SPHERE || options->shape == TRICOT_SHAPE_CAPSULE);
    }
}

void tc_read_collider(Reader *reader, const Node *node, SceneCollider *collider) {
    tricot_collider_options *options = &collider->options;
    tricot_collider_options_default(options, sizeof *options);
    collider->name = "";
    read_keys(reader, node, collider);
    collider->group = tc_read_group_of(reader, node, 0);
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
    tc_read_value(reader, &material, KEY_collider_material, &surface);
    options->surface = *surface ? tc_use_surface(reader, surface) : 0;
    read_motion(reader, node, collider);
}
