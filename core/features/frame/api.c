/* Placing and moving the frame that a group's coordinates belong to. */
#include "core/features/frame/frame.h"
#include "core/generated/edits.h"
#include "core/generated/options.h"

tricot_status tc_group_set_frame(tricot_world *world, tricot_group group,
                                 const tricot_frame *frame) {
    Group *own = NULL;
    tricot_frame next;
    TRY(tc_edit_group(world, group, &own));
    REQUIRE(tc_take_frame(&world->host, frame, &next));
    const FrameState given = tc_frame_at_home(&next);
    FrameState *state = &frame_of(own)->state;
    const tricot_frame *last = &frame_of(own)->home;
    if (!same_pose(given.pose, state->pose) || !same_vector(given.velocity, state->velocity)) {
        *state = given;
        own->frame_jumps = false;
        own->woken = true;
    }
    own->woken |= next.headwind != last->headwind || next.max_speed != last->max_speed;
    frame_of(own)->home = next;
    tc_use_frame(own);
    return TRICOT_OK;
}

static tricot_status give_frame(const Group *group, tricot_frame *frame, size_t size) {
    const FrameState *state = &frame_of(group)->state;
    tricot_frame own = frame_of(group)->home;
    vector_to(state->pose.position, own.position);
    rotation_to(state->pose.rotation, own.rotation);
    vector_to(state->velocity, own.velocity);
    return tc_give(&group->world->host, frame, size, &own, sizeof own);
}

tricot_status tricot_group_get_frame(tricot_world *world, tricot_group group, tricot_frame *frame,
                                     size_t size) {
    Group *own = NULL;
    TRY(tc_find_group(world, group, &own));
    return give_frame(own, frame, size);
}

tricot_status tc_group_move_frame(tricot_world *world, tricot_group group, const double position[3],
                                  const double rotation[4]) {
    Group *own = NULL;
    TRY(tc_edit_group(world, group, &own));
    REQUIRE(tc_is_pose(&world->host, position, rotation));
    Pose *target = &frame_of(own)->state.target;
    const Pose last = *target;
    target->position = position ? vector_from(position) : target->position;
    target->rotation = rotation ? tc_rotation_from(rotation) : target->rotation;
    own->frame_jumps |= is_jump(own, distance(last.position, target->position),
                                tc_turn_between(last.rotation, target->rotation));
    tc_use_frame(own);
    return TRICOT_OK;
}

tricot_status tc_world_set_frame(tricot_world *world, const tricot_frame *frame) {
    REQUIRE(world);
    return tc_group_set_frame(world, own_group(world)->id, frame);
}

tricot_status tricot_world_get_frame(tricot_world *world, tricot_frame *frame, size_t size) {
    REQUIRE(world);
    return give_frame(own_group(world), frame, size);
}

tricot_status tc_world_move_frame(tricot_world *world, const double position[3],
                                  const double rotation[4]) {
    REQUIRE(world);
    return tc_group_move_frame(world, own_group(world)->id, position, rotation);
}
