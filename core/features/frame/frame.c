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

static FrameState after_step(const tricot_world *world, double portion) {
    const FrameState *now = &frame_of(world)->state;
    const double rate = world->settings.steps_per_second;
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
static void put_record(const tricot_world *world, Writer *out, double *record, Vector shift) {
    double origin[3];
    vector_to(world->origin, origin);
    for (size_t axis = 0; axis < 3; axis++) {
        shift = add(shift, scale(vector_from(record + FRAME_BY_PLACE + 3 * axis), origin[axis]));
    }
    vector_to(shift, record + FRAME_SHIFT);
    tc_put_all(out, BUFFER_frame, record, FRAME_FIELDS);
}

/* The frame changes its speeds at the start of the step, as a pin does. */
static void put_substep(const tricot_world *world, Writer *out, const FrameState *next,
                        uint32_t substep) {
    const tricot_settings *settings = &world->settings;
    const FrameState *now = &frame_of(world)->state;
    const FrameState *last = substep == 0 ? now : next;
    const double h = substep_length(settings);
    const double felt = frame_of(world)->home.angular_inertia * h;
    const Rotation before = rotation_by(scale(into_frame(now->pose.rotation, last->spin), felt));
    const Rotation after = rotation_by(scale(into_frame(now->pose.rotation, next->spin), felt));
    double record[FRAME_FIELDS];
    for (size_t i = 0; i < 3; i++) {
        const Vector earlier = into_frame(before, axes[i]);
        const Vector coasted = subtract(scale(axes[i], 2), earlier);
        vector_to(subtract(into_frame(after, coasted), axes[i]), record + FRAME_BY_PLACE + 3 * i);
        vector_to(subtract(into_frame(after, earlier), axes[i]), record + FRAME_BY_TRAVEL + 3 * i);
    }
    /* The prediction adds the fall as it points at the start of the step. */
    const Vector fall = scale(total_acceleration(settings), h * h);
    const Vector jolt =
        scale(subtract(last->velocity, next->velocity), frame_of(world)->home.linear_inertia * h);
    const Rotation rotation = rotation_at(now, next, (substep + 1.0) / settings->substeps);
    put_record(
        world, out, record,
        subtract(into_frame(rotation, add(fall, jolt)), into_frame(now->pose.rotation, fall)));
}

static void put_wind(const tricot_world *world, Writer *out, const FrameState *next) {
    const double h = substep_length(&world->settings);
    const Rotation rotation = rotation_at(&frame_of(world)->state, next, 0.5);
    const Vector turn = scale(into_frame(rotation, next->spin), h);
    double record[FRAME_FIELDS];
    for (size_t i = 0; i < 3; i++) {
        vector_to(cross(axes[i], turn), record + FRAME_BY_PLACE + 3 * i);
        vector_to(subtract(into_frame(rotation, axes[i]), axes[i]),
                  record + FRAME_BY_TRAVEL + 3 * i);
    }
    put_record(world, out, record, into_frame(rotation, scale(next->velocity, -h)));
}

static void stream_world(tricot_world *world, const Stream *stream) {
    const FrameState *now = &frame_of(world)->state;
    const FrameState next = after_step(world, stream->portion);
    if (norm(now->spin) + norm(next.spin) > 0 ||
        distance(now->velocity, next.velocity) > WAKING_VELOCITY_CHANGE) {
        world->all_woken = true;
    }
    double *fall = stream->record + SETTING_FALL;
    vector_to(into_frame(now->pose.rotation, vector_from(fall)), fall);
    for (uint32_t substep = 0; substep < world->settings.substeps; substep++) {
        put_substep(world, stream->out, &next, substep);
    }
    put_wind(world, stream->out, &next);
}

static void advance_world(tricot_world *world, double portion) {
    const FrameState next = after_step(world, portion);
    /* A cloth's constants depend on its airspeed. */
    const bool changed = distance(next.velocity, frame_of(world)->state.velocity) > 0;
    for (uint32_t i = 0; changed && i < world->cloth_count; i++) {
        world->cloths[i]->streams = true;
    }
    frame_of(world)->state = next;
}

FrameState tc_frame_at_home(const tricot_frame *frame) {
    const Pose pose = {vector_from(frame->position), tc_rotation_from(frame->rotation)};
    return (FrameState){.pose = pose, .target = pose, .velocity = vector_from(frame->velocity)};
}

void tc_use_frame(tricot_world *world) {
    if (!frame_of(world)->used) {
        frame_of(world)->used = true;
        tc_choose_features_again(world);
    }
}

static void open_frame(tricot_world *world) {
    MovingFrame *frame = frame_of(world);
    tricot_frame_default(&frame->home, sizeof frame->home);
    frame->state = tc_frame_at_home(&frame->home);
}

static bool is_used(const Cloth *cloth) {
    return frame_of(cloth->world)->used;
}

static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    lengths[BUFFER_frame] = (size_t)(world->settings.substeps + 1) * FRAME_FIELDS;
    return TRICOT_OK;
}

static void emit_wind(Plan *plan) {
    if (is_active(plan->world, FEATURE_air)) {
        tc_emit(plan, (Stage){.pass = PASS_frame_wind, .argument = plan->world->settings.substeps});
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

static void walk_world(tricot_world *world, Walk *walk) {
    FrameState *state = &frame_of(world)->state;
    walk->unused = is_idle(state);
    tc_walk_vector(walk, &state->pose.position);
    tc_walk_rotation(walk, &state->pose.rotation);
    tc_walk_vector(walk, &state->target.position);
    tc_walk_rotation(walk, &state->target.rotation);
    tc_walk_vector(walk, &state->velocity);
    tc_walk_vector(walk, &state->spin);
    walk->unused = false;
    if (walk->loads && !is_idle(state)) {
        tc_use_frame(world);
    }
}

const Feature tc_frame_feature = {
    .id = FEATURE_frame,
    .world_bytes = sizeof(MovingFrame),
    .world_inputs = INPUT_SETTINGS,
    .open = open_frame,
    .uses = is_used,
    .build_world = build_world,
    .emit = {[PHASE_BEGIN] = emit_wind, [PHASE_DRIVE] = emit_inertia},
    .stream_world = stream_world,
    .advance_world = advance_world,
    .sections = {{"frame", .walk_world = walk_world, .required = true}},
};
