/* Placing and moving the frame that a world's coordinates belong to. */
#include "core/api/arguments.h"
#include "core/assembly/assembly.h"
#include "core/generated/options.h"

static bool same_pose(Pose a, Pose b) {
    return same_vector(a.position, b.position) && same_rotation(a.rotation, b.rotation);
}

bool tc_frame_is_idle(const FrameState *state) {
    const Pose zero = {.rotation.w = 1};
    return same_pose(state->pose, zero) && same_pose(state->target, zero) &&
           norm(state->velocity) + norm(state->spin) == 0;
}

void tc_use_frame(tricot_world *world) {
    world->stale |= world->frame.used ? 0 : STALE_MODEL;
    world->frame.used = true;
}

static FrameState state_of(const tricot_frame *frame) {
    const Pose pose = {vector_from(frame->position), tc_rotation_from(frame->rotation)};
    return (FrameState){.pose = pose, .target = pose, .velocity = vector_from(frame->velocity)};
}

void tc_send_frame_home(tricot_world *world) {
    world->frame.state = state_of(&world->frame.home);
}

tricot_status tricot_world_set_frame(tricot_world *world, const tricot_frame *frame) {
    const tricot_status status = tc_enter_edit(world);
    if (status != TRICOT_OK) {
        return status;
    }
    tricot_frame next;
    if (!tc_take_frame(&world->host, frame, &next)) {
        return TRICOT_ERROR_ARGUMENT;
    }
    const FrameState given = state_of(&next);
    FrameState *state = &world->frame.state;
    if (!same_pose(given.pose, state->pose) || !same_vector(given.velocity, state->velocity)) {
        *state = given;
        tc_stir_all(world);
    }
    world->frame.home = next;
    tc_use_frame(world);
    return TRICOT_OK;
}

tricot_status tricot_world_get_frame(tricot_world *world, tricot_frame *frame, size_t size) {
    if (!world) {
        return TRICOT_ERROR_ARGUMENT;
    }
    const FrameState *state = &world->frame.state;
    tricot_frame own = world->frame.home;
    vector_to(state->pose.position, own.position);
    vector_to(state->pose.rotation.axis, own.rotation);
    own.rotation[3] = state->pose.rotation.w;
    vector_to(state->velocity, own.velocity);
    return tc_give(&world->host, frame, size, &own, sizeof own);
}

tricot_status tricot_world_move_frame(tricot_world *world, const double position[3],
                                      const double rotation[4]) {
    const tricot_status status = tc_enter_edit(world);
    if (status != TRICOT_OK) {
        return status;
    }
    if ((position && !tc_bounded(&world->host, "position", position, 3)) ||
        (rotation && !tc_directed(&world->host, "rotation", rotation, 4))) {
        return TRICOT_ERROR_ARGUMENT;
    }
    Pose *target = &world->frame.state.target;
    target->position = position ? vector_from(position) : target->position;
    target->rotation = rotation ? tc_rotation_from(rotation) : target->rotation;
    tc_use_frame(world);
    return TRICOT_OK;
}
