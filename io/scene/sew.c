/* Sews a scene once, as it is read. Every world then starts from the same shapes, whatever its
 * backend and its math, and none has to sew again. */
#include "io/numbers.h"
#include "io/scene/reader.h"
#include "io/vectors.h"

/* m/s, for a seam that has closed, as tricot_world_sew leaves it. */
static const double AT_ONCE = 1e9;

static void keep_shapes(Reader *reader, tricot_world *world) {
    for (uint32_t i = 0; i < reader->scene->cloth_count && reading(reader); i++) {
        SceneCloth *cloth = &reader->scene->cloths[i];
        const size_t count = 3 * (size_t)cloth->particles;
        cloth->sewn = tc_reader_allocate(reader, count, sizeof *cloth->sewn);
        if (cloth->sewn) {
            reader->status =
                tc_error_relay(reader->error, world,
                               tricot_cloth_read_f64(world, tricot_world_cloth_at(world, i),
                                                     TRICOT_FIELD_POSITIONS, cloth->sewn, count));
        }
    }
}

static double widest_gap(const tricot_scene *scene, const SceneSeam *seam) {
    double widest = 0;
    for (size_t i = 0; i < seam->options.pair_count; i++) {
        const uint32_t *pair = seam->options.pairs + 2 * i;
        widest = fmax(widest,
                      squared_distance(scene->cloths[seam->cloths[0]].sewn + 3 * (size_t)pair[0],
                                       scene->cloths[seam->cloths[1]].sewn + 3 * (size_t)pair[1]));
    }
    return sqrt(widest) - seam->options.length;
}

static void finish_seam(Reader *reader, const Node *node, tricot_world *world, SceneSeam *seam) {
    tricot_cloth_info info = {0};
    reader->status =
        tc_error_relay(reader->error, world,
                       tricot_cloth_get_info(world, tricot_world_cloth_at(world, seam->cloths[0]),
                                             &info, sizeof info));
    const double gap = widest_gap(reader->scene, seam);
    if (gap <= info.spacing / 10) {
        seam->options.closing_speed = AT_ONCE;
    } else {
        tc_caution(reader, node, "cannot close: its widest stitch stays %s mm open",
                   tc_format_double(round(1e4 * gap) / 10).text);
    }
}

void tc_sew_scene(Reader *reader, const Node *root) {
    tricot_scene *scene = reader->scene;
    const Node list = tc_member(root, "seams");
    tricot_world *world = NULL;
    if (!reading(reader) || !scene->sews) {
        return;
    }
    reader->status = tc_scene_lay_out(scene, &world, reader->error);
    if (reading(reader)) {
        reader->status = tc_error_relay(reader->error, world, tricot_world_sew(world));
    }
    keep_shapes(reader, world);
    for (size_t i = 0; i < scene->seam_count && reading(reader); i++) {
        const Node node = tc_element(&list, i);
        if (scene->seams[i].options.stiffness == TRICOT_RIGID) {
            finish_seam(reader, &node, world, &scene->seams[i]);
        }
    }
    tricot_world_destroy(world);
}
