/* Reads seams: two rows of particles each, which are stitched together in order. */
#include "io/scene/reader.h"

#include <inttypes.h>

static SeamSide read_side(Reader *reader, const Node *between, size_t index) {
    const Node node = tc_element(between, index);
    const Node cloth = tc_member(&node, "cloth");
    SeamSide side = {0};
    tc_read_object(reader, &node, tc_side_keys, &side);
    if (!cloth.value && reader->scene->cloth_count > 1) {
        tc_reject(reader, &node, "must name its \"cloth\", since the scene has several");
    }
    tc_read_name(reader, &cloth, reader->cloth_names, "cloth", &side.cloth);
    side.selection = tc_read_selection(reader, &node, &reader->scene->cloths[side.cloth]);
    if (side.selection.count == 0) {
        tc_reject(reader, &node, "has no particles; give it a \"preset\" or \"indices\"");
    }
    return side;
}

static void read_seam(Reader *reader, const Node *node, SceneSeam *seam) {
    const Node between = tc_member(node, "between");
    tricot_seam_options_default(&seam->options, sizeof seam->options);
    tc_read_object(reader, node, tc_seam_keys, &seam->options);
    if (json_array_size(between.value) != 2) {
        tc_reject_value(reader, &between, "a list of two sides");
    }
    SeamSide sides[2];
    sides[0] = read_side(reader, &between, 0);
    sides[1] = read_side(reader, &between, 1);
    const uint32_t count = sides[0].selection.count;
    if (sides[1].selection.count != count) {
        tc_reject(reader, &between, "one side has %" PRIu32 " particles, and the other %" PRIu32,
                  count, sides[1].selection.count);
    }
    uint32_t *pairs = tc_reader_allocate(reader, count, 2 * sizeof *pairs);
    for (size_t i = 0; pairs && i < 2 * (size_t)count; i++) {
        const SeamSide *side = &sides[i % 2];
        pairs[i] = side->selection.particles[side->reverse ? count - 1 - i / 2 : i / 2];
    }
    seam->cloths[0] = sides[0].cloth;
    seam->cloths[1] = sides[1].cloth;
    seam->options.pairs = pairs;
    seam->options.pair_count = count;
}

/* A skinned cloth's pins take hold only once it is sewn. */
static bool would_fall(const tricot_scene *scene, const SceneCloth *cloth) {
    const SceneGroup *group = &scene->groups[cloth->group];
    const double *gravity = group->has_settings ? group->settings.gravity : scene->settings.gravity;
    return cloth->skin.options.bone_count > 0 ||
           (cloth->pin_group_count == 0 && (gravity[0] != 0 || gravity[1] != 0 || gravity[2] != 0));
}

static bool has_body(const tricot_scene *scene) {
    bool found = false;
    for (uint32_t i = 0; i < scene->collider_count; i++) {
        found = found || scene->colliders[i].options.shape != TRICOT_SHAPE_PLANE;
    }
    return found;
}

void tc_read_seams(Reader *reader, const Node *root) {
    tricot_scene *scene = reader->scene;
    const Node list = tc_member(root, "seams");
    scene->seam_count = tc_read_length(reader, &list, KEY_scene_seams);
    scene->seams = tc_reader_allocate(reader, scene->seam_count, sizeof *scene->seams);
    bool falls = has_body(scene);
    bool rigid = false;
    for (size_t i = 0; i < scene->seam_count && reading(reader); i++) {
        const Node entry = tc_element(&list, i);
        read_seam(reader, &entry, &scene->seams[i]);
        rigid = rigid || scene->seams[i].options.stiffness == TRICOT_RIGID;
        for (int side = 0; side < 2 && reading(reader); side++) {
            SceneCloth *cloth = &scene->cloths[scene->seams[i].cloths[side]];
            cloth->has_seams = true;
            falls = falls && would_fall(scene, cloth);
        }
    }
    scene->sews = json_object_get(root->value, "sew") ? scene->sews : falls && rigid;
}
