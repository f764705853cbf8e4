/* Reads picks, and turns each into a soft pin by simulating the scene up to its moment.
 *
 * Finding the particle once, here, keeps what a step is given a function of its number alone. A
 * world can then be restored into the middle of a drag, and every backend drags the same particle.
 */
#include "io/numbers.h"
#include "io/scene/reader.h"
#include "support/fields.h"
#include "support/method.h"

#include <stdlib.h>
#include <string.h>

static void read_pick(Reader *reader, const Node *node, uint64_t earliest, ScenePick *pick) {
    const Node direction = tc_member(node, "direction");
    const Node time = tc_member(node, "pin_time");
    pick->group.stiffness = KEY_pick_stiffness->fallback;
    tc_read_object(reader, node, tc_pick_keys, pick);
    tc_read_pin_timing(reader, node, &pick->group);
    if (!tc_scale_to_unit(pick->direction, 3)) {
        tc_reject(reader, &direction, "has no length");
    } else if (pick->group.pin_step < earliest) {
        tc_reject(reader, &time, "must not be before that of the pick before it");
    } else if (pick->group.pin_step > reader->scene->steps) {
        tc_reject(reader, &time, "is after the scene's last step, at %s s",
                  tc_format_double(time_after(reader->scene, reader->scene->steps)).text);
    }
}

static void add_group(Reader *reader, SceneCloth *cloth, PinGroup group, uint32_t particle,
                      const double *positions) {
    PinGroup *groups = tc_reader_allocate(reader, cloth->pin_group_count + 1, sizeof *groups);
    group.selection = (Selection){tc_reader_allocate(reader, 1, sizeof(uint32_t)), 1};
    group.starts = tc_reader_allocate(reader, 3, sizeof *group.starts);
    if (reading(reader)) {
        group.selection.particles[0] = particle;
        memcpy(group.starts, positions + 3 * (size_t)particle, 3 * sizeof *positions);
        memcpy(groups, cloth->pin_groups, cloth->pin_group_count * sizeof *groups);
        groups[cloth->pin_group_count++] = group;
        cloth->pin_groups = groups;
    }
}

static void cast_ray(Reader *reader, const Node *node, const ScenePick *pick, tricot_world *world) {
    tricot_pick hit = {0};
    reader->status =
        tc_error_relay(reader->error, world,
                       tricot_world_pick(world, pick->origin, pick->direction, &hit, sizeof hit));
    if (hit.cloth == 0) {
        tc_reject(reader, node, "the ray meets no cloth at %s s",
                  tc_format_double(time_after(reader->scene, pick->group.pin_step)).text);
        return;
    }
    uint32_t index = 0;
    while (tricot_world_cloth_at(world, index) != hit.cloth) {
        index++;
    }
    SceneCloth *cloth = &reader->scene->cloths[index];
    double *positions = NULL;
    reader->status = tc_read_field(world, hit.cloth, TRICOT_FIELD_POSITIONS,
                                   3 * (size_t)cloth->particles, &positions, reader->error);
    add_group(reader, cloth, pick->group, hit.particle, positions);
    free(positions);
}

void tc_read_picks(Reader *reader, const Node *node) {
    const size_t count = tc_read_length(reader, node, KEY_scene_picks);
    ScenePick *picks = tc_reader_allocate(reader, count, sizeof *picks);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node entry = tc_element(node, i);
        read_pick(reader, &entry, i > 0 ? picks[i - 1].group.pin_step : 0, &picks[i]);
    }
    tricot_world *world = NULL;
    if (count > 0 && reading(reader)) {
        tricot_world_options options;
        tricot_world_options_default(&options, sizeof options);
        options.threads = 1;
        reader->status = tricot_scene_create_world(reader->scene, &options, &world, reader->error);
    }
    /* So both solvers pull the same particle. */
    if (count > 0 && reading(reader)) {
        reader->status = use_method(world, TRICOT_METHOD_REALTIME, reader->error);
    }
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node entry = tc_element(node, i);
        const uint64_t taken = i > 0 ? picks[i - 1].group.pin_step : 0;
        reader->status =
            tricot_scene_step(reader->scene, world, picks[i].group.pin_step - taken, reader->error);
        if (reading(reader)) {
            cast_ray(reader, &entry, &picks[i], world);
        }
    }
    tricot_world_destroy(world);
}
