/* The moving frame: `frame_inertia` gives each particle the inertial forces of a substep, and
 * `frame_wind` turns the wind into the frame. docs/characters.md has the equations.
 *
 * A particle coasts in a straight line outside. Seen from three successive poses of the frame, that
 * is an affine map of its position and displacement, which holds every inertial force at once and
 * adds no error of integration. */
#include "core/features/frame/frame.h"

/* In m/s: a smaller change of the frame's velocity is rounding, and wakes nothing. */
#define WAKING_VELOCITY_CHANGE 1e-6

static const Vector axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

static Vector into_frame(Rotation rotation, Vector outside) {
    return rotate(inverse_of(rotation), outside);
}

/* About `turn`, by its length in radians. */
static Rotation rotation_by(Vector turn) {
    const double half = norm(turn) / 2;
    const double quarter_sine = tc_sine(half / 2);
    return (Rotation){scale(unit(turn), tc_sine(half)), 1 - 2 * quarter_sine * quarter_sine};
}

static Vector limited(Vector rate, double most) {
    return norm(rate) > most ? scale(unit(rate), most) : rate;
}

static Vector felt_velocity(const Group *group, const FrameState *state) {
    return limited(state->velocity, frame_of(group)->home.max_speed);
}

/* About the frame's own axes. */
static Vector felt_spin(const Group *group, const FrameState *state, Rotation rotation) {
    return into_frame(rotation, limited(state->spin, frame_of(group)->home.max_spin));
}

static FrameState after_step(const Group *group, double portion) {
    const FrameState *now = &frame_of(group)->state;
    const double rate = group->settings.steps_per_second;
    FrameState next = {.pose = now->pose, .target = now->target};
    if (!same_vector(now->pose.position, now->target.position)) {
        next.pose.position = interpolate(now->pose.position, now->target.position, portion);
        next.velocity = scale(subtract(next.pose.position, now->pose.position), rate);
    }
    if (!same_rotation(now->pose.rotation, now->target.rotation)) {
        const Rotation turn = tc_rotation_between(now->pose.rotation, now->target.rotation);
        next.pose.rotation = tc_slerp(now->pose.rotation, now->target.rotation, portion);
        next.spin = scale(unit(turn.axis), 2 * tc_angle(norm(turn.axis), turn.w) * portion * rate);
    }
    return next;
}

static Rotation rotation_at(const FrameState *now, const FrameState *next, double t) {
    return norm(next->spin) > 0 ? tc_slerp(now->pose.rotation, next->pose.rotation, t)
                                : now->pose.rotation;
}

/* The record acts on positions from the origin, and the frame turns about the world's point 0. */
static void put_record(const Group *group, Writer *out, double *record, Vector shift) {
    double origin[3];
    vector_to(group->world->origin, origin);
    for (size_t axis = 0; axis < 3; axis++) {
        shift = add(shift, scale(vector_from(record + FRAME_BY_PLACE + 3 * axis), origin[axis]));
    }
    vector_to(shift, record + FRAME_SHIFT);
    tc_put_all(out, BUFFER_frame, record, FRAME_FIELDS);
}

/* The frame changes its speeds at the start of the step, as a pin does. */
static void put_substep(const Group *group, Writer *out, const FrameState *next, uint32_t substep) {
    const tricot_settings *settings = &group->settings;
    const FrameState *now = &frame_of(group)->state;
    const FrameState *last = substep == 0 ? now : next;
    const double h = substep_length(settings);
    const double felt = frame_of(group)->home.angular_inertia * h;
    const Rotation before = rotation_by(scale(felt_spin(group, last, now->pose.rotation), felt));
    const Rotation after = rotation_by(scale(felt_spin(group, next, now->pose.rotation), felt));
    double record[FRAME_FIELDS];
    for (size_t i = 0; i < 3; i++) {
        const Vector earlier = into_frame(before, axes[i]);
        const Vector coasted = subtract(scale(axes[i], 2), earlier);
        vector_to(subtract(into_frame(after, coasted), axes[i]), record + FRAME_BY_PLACE + 3 * i);
        vector_to(subtract(into_frame(after, earlier), axes[i]), record + FRAME_BY_TRAVEL + 3 * i);
    }
    /* The prediction adds the fall as it points at the start of the step. */
    const Vector fall = scale(total_acceleration(settings), h * h);
    const Vector jolt = scale(subtract(felt_velocity(group, last), felt_velocity(group, next)),
                              frame_of(group)->home.linear_inertia * h);
    const Rotation rotation = rotation_at(now, next, (substep + 1.0) / settings->substeps);
    put_record(
        group, out, record,
        subtract(into_frame(rotation, add(fall, jolt)), into_frame(now->pose.rotation, fall)));
}

static void put_wind(const Group *group, Writer *out, const FrameState *next) {
    const double felt = frame_of(group)->home.headwind * substep_length(&group->settings);
    const Rotation rotation = rotation_at(&frame_of(group)->state, next, 0.5);
    const Vector turn = scale(felt_spin(group, next, rotation), felt);
    double record[FRAME_FIELDS];
    for (size_t i = 0; i < 3; i++) {
        vector_to(cross(axes[i], turn), record + FRAME_BY_PLACE + 3 * i);
        vector_to(subtract(into_frame(rotation, axes[i]), axes[i]),
                  record + FRAME_BY_TRAVEL + 3 * i);
    }
    put_record(group, out, record, into_frame(rotation, scale(felt_velocity(group, next), -felt)));
}

/* Puts the frame where it would have to be to reach its target at the velocity that it has, as
 * that is seen from inside. So a character that jumps in mid-run goes on running. */
static void land(Group *group, double portion) {
    FrameState *state = &frame_of(group)->state;
    const Rotation turn = tc_rotation_between(state->pose.rotation, state->target.rotation);
    const double seconds = 1 / (portion * group->settings.steps_per_second);
    state->velocity = rotate(turn, state->velocity);
    state->spin = rotate(turn, state->spin);
    state->pose.position = subtract(state->target.position, scale(state->velocity, seconds));
    state->pose.rotation =
        tc_compose(rotation_by(scale(state->spin, -seconds)), state->target.rotation);
    group->woken = true;
}

/* Takes the frame at once through the part of its way that falls in the time that was dropped. */
static void skip(Group *group, double dropped, double portion) {
    FrameState *state = &frame_of(group)->state;
    const double part = 1 / (1 + 1 / (dropped * portion));
    const Rotation rotation = tc_slerp(state->pose.rotation, state->target.rotation, part);
    const Rotation turn = tc_rotation_between(state->pose.rotation, rotation);
    state->velocity = rotate(turn, state->velocity);
    state->spin = rotate(turn, state->spin);
    state->pose = (Pose){interpolate(state->pose.position, state->target.position, part), rotation};
}

static void stream_group(Group *group, const Stream *stream) {
    const FrameState *now = &frame_of(group)->state;
    const bool moves = stream->portion > 0 && !same_pose(now->pose, now->target);
    if (moves && (group->resumed || group->frame_jumps)) {
        land(group, stream->portion);
    } else if (moves && group->world->clock.dropped > 0) {
        skip(group, group->world->clock.dropped, stream->portion);
    }
    const FrameState next = after_step(group, stream->portion);
    group->woken |= norm(now->spin) + norm(next.spin) > 0 ||
                    distance(now->velocity, next.velocity) > WAKING_VELOCITY_CHANGE;
    for (uint32_t substep = 0; substep < group->settings.substeps; substep++) {
        put_substep(group, stream->out, &next, substep);
    }
    put_wind(group, stream->out, &next);
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    double *fall = stream->record + CLOTH_FALL;
    vector_to(into_frame(frame_of(cloth->group)->state.pose.rotation, vector_from(fall)), fall);
    stream->record[CLOTH_FIRST_FRAME] = cloth->group->ranges[POOL_frames].first;
}

static void advance_group(Group *group, double portion) {
    const FrameState next = after_step(group, portion);
    /* A cloth's constants depend on its airspeed. */
    if (distance(next.velocity, frame_of(group)->state.velocity) > 0) {
        stream_cloths(group);
    }
    frame_of(group)->state = next;
}

FrameState tc_frame_at_home(const tricot_frame *frame) {
    const Pose pose = {vector_from(frame->position), tc_rotation_from(frame->rotation)};
    return (FrameState){.pose = pose, .target = pose, .velocity = vector_from(frame->velocity)};
}

void tc_use_frame(Group *group) {
    if (!frame_of(group)->used) {
        frame_of(group)->used = true;
        tc_touch_all(group, 0);
    }
}

static void open_group(Group *group) {
    MovingFrame *frame = frame_of(group);
    tricot_frame_default(&frame->home, sizeof frame->home);
    frame->state = tc_frame_at_home(&frame->home);
}

static tricot_status copy_group(const Group *from, Group *to) {
    *frame_of(to) = *frame_of(from);
    return TRICOT_OK;
}

static bool is_used(const Cloth *cloth) {
    return frame_of(cloth->group)->used;
}

static tricot_status build_group(Group *group) {
    group->sizes[POOL_frames] = group_uses(group, FEATURE_frame) ? group->settings.substeps + 1 : 0;
    return TRICOT_OK;
}

static void emit_wind(Plan *plan) {
    if (is_planned(plan, FEATURE_air)) {
        tc_emit(plan, (Stage){.pass = PASS_frame_wind, .argument = plan->settings->substeps});
    }
}

static void emit_inertia(Plan *plan) {
    emit_pass(plan, PASS_frame_inertia);
}

/* Whether the frame is at rest where a new world has it. */
static bool is_idle(const FrameState *state) {
    const Pose zero = {.rotation.w = 1};
    return same_pose(state->pose, zero) && same_pose(state->target, zero) &&
           norm(state->velocity) + norm(state->spin) == 0;
}

static void walk_frame(Group *group, Walk *walk) {
    FrameState *state = &frame_of(group)->state;
    walk->unused = is_idle(state);
    tc_walk_vector(walk, &state->pose.position);
    tc_walk_rotation(walk, &state->pose.rotation);
    tc_walk_vector(walk, &state->target.position);
    tc_walk_rotation(walk, &state->target.rotation);
    tc_walk_vector(walk, &state->velocity);
    tc_walk_vector(walk, &state->spin);
    walk->unused = false;
    if (walk->loads && !is_idle(state)) {
        tc_use_frame(group);
    }
}

static void walk_own(tricot_world *world, Walk *walk) {
    walk_frame(own_group(world), walk);
}

static void walk_others(tricot_world *world, Walk *walk) {
    for (uint32_t i = 1; i < world->group_count; i++) {
        walk_frame(world->groups[i], walk);
    }
}

const Feature tc_frame_feature = {
    .id = FEATURE_frame,
    .group_bytes = sizeof(MovingFrame),
    .group_inputs = INPUT_SETTINGS,
    .open_group = open_group,
    .copy_group = copy_group,
    .uses = is_used,
    .build_group = build_group,
    .emit = {[PHASE_BEGIN] = emit_wind, [PHASE_DRIVE] = emit_inertia},
    .stream_group = stream_group,
    .stream = stream_cloth,
    .advance_group = advance_group,
    .sections = {{"frame", .walk_world = walk_own, .required = true},
                 {"group frames", .walk_world = walk_others}},
};
