/* The moving frame's records for a step.
 *
 * A particle coasts in a straight line outside. Seen from three successive poses of the frame, that
 * is an affine map of its position and displacement, which holds every inertial force at once and
 * adds no error of integration. */
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"

/* In m/s: a smaller change of the frame's velocity is rounding, and wakes nothing. */
#define LEAST_JOLT 1e-6

static const Vector axes[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};

Vector tc_into_frame(Rotation rotation, Vector outside) {
    return rotate((Rotation){scale(rotation.axis, -1), rotation.w}, outside);
}

/* About `turn`, by its length in radians. */
static Rotation rotation_by(Vector turn) {
    const double half = norm(turn) / 2;
    const double quarter_sine = tc_sine(half / 2);
    return (Rotation){scale(unit(turn), tc_sine(half)), 1 - 2 * quarter_sine * quarter_sine};
}

FrameState tc_frame_after_step(const tricot_world *world, double portion) {
    const FrameState *now = &world->frame.state;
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
static void put_record(const tricot_world *world, Stream *stream, double *record, Vector shift) {
    double origin[3];
    vector_to(world->origin, origin);
    for (size_t axis = 0; axis < 3; axis++) {
        shift = add(shift, scale(vector_from(record + FRAME_BY_PLACE + 3 * axis), origin[axis]));
    }
    vector_to(shift, record + FRAME_SHIFT);
    tc_put_all(stream, record, FRAME_FIELDS);
}

/* The frame changes its speeds at the start of the step, as a pin does. */
static void put_substep(const tricot_world *world, Stream *stream, const FrameState *next,
                        uint32_t substep) {
    const tricot_settings *settings = &world->settings;
    const FrameState *now = &world->frame.state;
    const FrameState *last = substep == 0 ? now : next;
    const double h = substep_length(settings);
    const double felt = world->frame.home.angular_inertia * h;
    const Rotation before = rotation_by(scale(tc_into_frame(now->pose.rotation, last->spin), felt));
    const Rotation after = rotation_by(scale(tc_into_frame(now->pose.rotation, next->spin), felt));
    double record[FRAME_FIELDS];
    for (size_t i = 0; i < 3; i++) {
        const Vector earlier = tc_into_frame(before, axes[i]);
        const Vector coasted = subtract(scale(axes[i], 2), earlier);
        vector_to(subtract(tc_into_frame(after, coasted), axes[i]),
                  record + FRAME_BY_PLACE + 3 * i);
        vector_to(subtract(tc_into_frame(after, earlier), axes[i]),
                  record + FRAME_BY_TRAVEL + 3 * i);
    }
    /* The prediction adds the fall as it points at the start of the step. */
    const Vector fall = scale(total_acceleration(settings), h * h);
    const Vector jolt =
        scale(subtract(last->velocity, next->velocity), world->frame.home.linear_inertia * h);
    const Rotation rotation = rotation_at(now, next, (substep + 1.0) / settings->substeps);
    put_record(world, stream, record,
               subtract(tc_into_frame(rotation, add(fall, jolt)),
                        tc_into_frame(now->pose.rotation, fall)));
}

static void put_wind(const tricot_world *world, Stream *stream, const FrameState *next) {
    const double h = substep_length(&world->settings);
    const Rotation rotation = rotation_at(&world->frame.state, next, 0.5);
    const Vector turn = scale(tc_into_frame(rotation, next->spin), h);
    double record[FRAME_FIELDS];
    for (size_t i = 0; i < 3; i++) {
        vector_to(cross(axes[i], turn), record + FRAME_BY_PLACE + 3 * i);
        vector_to(subtract(tc_into_frame(rotation, axes[i]), axes[i]),
                  record + FRAME_BY_TRAVEL + 3 * i);
    }
    put_record(world, stream, record, tc_into_frame(rotation, scale(next->velocity, -h)));
}

tricot_status tc_stream_frame(tricot_world *world, double portion) {
    const FrameState *now = &world->frame.state;
    const FrameState next = tc_frame_after_step(world, portion);
    if (norm(now->spin) + norm(next.spin) > 0 ||
        distance(now->velocity, next.velocity) > LEAST_JOLT) {
        tc_stir_all(world);
    }
    tricot_status status = TRICOT_OK;
    Stream stream = tc_writer(world, 0, BUFFER_frame, 0, &status);
    for (uint32_t substep = 0; substep < world->settings.substeps; substep++) {
        put_substep(world, &stream, &next, substep);
    }
    put_wind(world, &stream, &next);
    tc_flush(&stream);
    return status;
}
