/* Pins, releases and moves a cloth's pin groups as the steps go by. */
#include "io/scene/player.h"
#include "support/fields.h"

#include <stdlib.h>
#include <string.h>

static bool holds(const PinGroup *group, uint64_t step) {
    return group->pin_step <= step && step < group->release_step && group->selection.count > 0;
}

static void mark(bool *marks, const Selection *selection, bool value) {
    for (uint32_t i = 0; i < selection->count; i++) {
        marks[selection->particles[i]] = value;
    }
}

/* Frees the pins of groups that do not hold. Pins that the caller added are left alone. */
static tricot_status release_lapsed(const SceneCloth *cloth, tricot_world *world,
                                    tricot_cloth handle, uint64_t step, bool *lapsed,
                                    uint32_t *pins) {
    for (size_t i = 0; i < cloth->pin_group_count; i++) {
        mark(lapsed, &cloth->pin_groups[i].selection, true);
    }
    for (size_t i = 0; i < cloth->pin_group_count; i++) {
        if (holds(&cloth->pin_groups[i], step)) {
            mark(lapsed, &cloth->pin_groups[i].selection, false);
        }
    }
    tricot_cloth_info info = {0};
    tricot_status status = tricot_cloth_get_info(world, handle, &info, sizeof info);
    if (status == TRICOT_OK) {
        status = tricot_cloth_read_indices(world, handle, TRICOT_TOPOLOGY_PINS, pins, info.pins);
    }
    uint32_t count = 0;
    for (uint32_t i = 0; i < info.pins && status == TRICOT_OK; i++) {
        pins[count] = pins[i];
        count += lapsed[pins[i]];
    }
    return count > 0 ? tricot_cloth_release(world, handle, pins, count) : status;
}

/* True if no pin group has been pinned or released in the first `step` steps, so that the cloth
 * still has just the pins that it was built with. */
static bool is_as_built(const SceneCloth *cloth, uint64_t step) {
    for (size_t i = 0; i < cloth->pin_group_count; i++) {
        const PinGroup *group = &cloth->pin_groups[i];
        const bool built_in = group->pin_step == 0 && group->stiffness == TRICOT_RIGID;
        if (built_in ? step >= group->release_step : step >= group->pin_step) {
            return false;
        }
    }
    return true;
}

tricot_status tc_scene_set_pins(const SceneCloth *cloth, tricot_world *world, tricot_cloth handle,
                                uint64_t step, tricot_error *error) {
    if (is_as_built(cloth, step)) {
        return TRICOT_OK;
    }
    bool *lapsed = calloc(cloth->particles, sizeof *lapsed);
    uint32_t *pins = calloc(cloth->particles, sizeof *pins);
    const bool allocated = lapsed && pins;
    tricot_status status =
        allocated ? release_lapsed(cloth, world, handle, step, lapsed, pins) : TRICOT_ERROR_MEMORY;
    free(lapsed);
    free(pins);
    for (size_t i = 0; i < cloth->pin_group_count && status == TRICOT_OK; i++) {
        const PinGroup *group = &cloth->pin_groups[i];
        if (holds(group, step)) {
            status = tricot_cloth_pin(world, handle, group->selection.particles,
                                      group->selection.count, group->stiffness);
        }
    }
    if (status == TRICOT_OK) {
        status = tricot_cloth_refresh_tethers(world, handle);
    }
    return allocated ? tc_error_relay(error, world, status) : tc_error_no_memory(error);
}

/* Moves `points` by the pose, about the pivot or, without one, about their centre. */
static void move_points(const Pose *pose, const double *pivot, double *points, uint32_t count) {
    double centre[3] = {0, 0, 0};
    for (size_t i = 0; i < 3 * (size_t)count; i++) {
        centre[i % 3] += points[i] / count;
    }
    for (size_t i = 0; i < count; i++) {
        tc_pose_point(pose, pivot ? pivot : centre, points + 3 * i, points + 3 * i);
    }
}

/* A group that is pinned after the start has no known start positions. Its targets are its present
 * positions moved by this step's change of pose, so they depend on the saved state alone. */
static tricot_status advance_late_group(const Player *player, const SceneCloth *cloth,
                                        const PinGroup *group, const Pose poses[2],
                                        double *targets) {
    double *positions = NULL;
    const tricot_status status =
        tc_read_field(player->world, cloth_handle(player, cloth), TRICOT_FIELD_POSITIONS,
                      3 * (size_t)cloth->particles, &positions, player->error);
    for (size_t i = 0; i < group->selection.count && status == TRICOT_OK; i++) {
        memcpy(targets + 3 * i, positions + 3 * (size_t)group->selection.particles[i],
               3 * sizeof *targets);
    }
    free(positions);
    double pivot[3];
    for (int axis = 0; axis < 3; axis++) {
        pivot[axis] = group->motion.pivot[axis] + poses[0].offset[axis];
    }
    shift_point(player, pivot);
    const Pose change = tc_pose_between(&poses[0], &poses[1]);
    move_points(&change, group->motion.has_pivot ? pivot : NULL, targets, group->selection.count);
    return status;
}

static int compare_indices(const void *a, const void *b) {
    const uint32_t first = *(const uint32_t *)a;
    const uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

/* Moves those of a group's pins that the caller has not released. It packs `targets`. */
static tricot_status move_remaining(const Player *player, tricot_cloth cloth,
                                    const Selection *group, double *targets) {
    const uint32_t pin_count = tc_cloth_info(player->world, cloth).pins;
    uint32_t *pins = NULL;
    uint32_t *remaining = calloc(group->count, sizeof *remaining);
    tricot_status status = remaining ? tc_read_indices(player->world, cloth, TRICOT_TOPOLOGY_PINS,
                                                       pin_count, &pins, player->error)
                                     : tc_error_no_memory(player->error);
    uint32_t count = 0;
    for (size_t i = 0; status == TRICOT_OK && pins && i < group->count; i++) {
        if (bsearch(&group->particles[i], pins, pin_count, sizeof *pins, compare_indices)) {
            memmove(targets + 3 * (size_t)count, targets + 3 * i, 3 * sizeof *targets);
            remaining[count++] = group->particles[i];
        }
    }
    if (status == TRICOT_OK) {
        status =
            relay(player, tricot_cloth_move_pins(player->world, cloth, remaining, targets, count));
    }
    free(pins);
    free(remaining);
    return status;
}

/* `poses` are the group's before and after the coming step. */
static tricot_status move_group(const Player *player, const SceneCloth *cloth,
                                const PinGroup *group, const Pose poses[2]) {
    const uint32_t count = group->selection.count;
    double *targets = calloc(count, 3 * sizeof *targets);
    if (!targets) {
        return tc_error_no_memory(player->error);
    }
    tricot_status status = TRICOT_OK;
    if (group->starts) {
        memcpy(targets, group->starts, 3 * sizeof *targets * count);
        move_points(&poses[1], group->motion.has_pivot ? group->motion.pivot : NULL, targets,
                    count);
        for (size_t i = 0; i < count; i++) {
            shift_point(player, targets + 3 * i);
        }
    } else {
        status = advance_late_group(player, cloth, group, poses, targets);
    }
    if (status == TRICOT_OK) {
        status = move_remaining(player, cloth_handle(player, cloth), &group->selection, targets);
    }
    free(targets);
    return status;
}

tricot_status tc_scene_move_pins(const Player *player, const SceneCloth *cloth) {
    const uint64_t step = player->step;
    tricot_status status = TRICOT_OK;
    for (size_t i = 0; i < cloth->pin_group_count && status == TRICOT_OK; i++) {
        const PinGroup *group = &cloth->pin_groups[i];
        if (!holds(group, step) || !tc_motion_moves(&group->motion)) {
            continue;
        }
        Pose poses[2] = {{.rotation = {0, 0, 0, 1}},
                         tc_motion_pose(&group->motion, time_after(player->scene, step + 1))};
        if (step > group->pin_step) {
            poses[0] = tc_motion_pose(&group->motion, time_after(player->scene, step));
        }
        if (!tc_pose_equal(&poses[0], &poses[1])) {
            status = move_group(player, cloth, group, poses);
        }
    }
    return status;
}
