/* A particle's response to the colliders that it touches, one after another (docs/solids.md,
 * Response and Squeezing). */
#ifndef TRICOT_COLLIDERS_RESPONSE_H
#define TRICOT_COLLIDERS_RESPONSE_H

#include "core/features/colliders/kernels/emergence.h"
#include "core/features/forces/kernels/collider_sums.h"

typedef struct {
    vec3 normal;
    real depth;  /* negative if they are only near, and -ENDLESS if they are not */
    vec3 motion; /* of the surface, in the substep */
    real friction;
    word collider;
} Touch;

/* A particle on its way through the colliders, and the deepest touch that it has met. */
typedef struct {
    Particle particle;
    vec3 start; /* its position before any of them */
    Touch deepest;
    vec3 met_at; /* its displacement before that touch */
    real lifted; /* how far that touch moved its position */
} Meeting;

FUNCTION Meeting begin_meeting(Particle particle) {
    Meeting meeting;
    meeting.particle = particle;
    meeting.deepest.normal = zero3();
    meeting.start = particle.position;
    meeting.deepest.depth = splat(-ENDLESS);
    meeting.deepest.motion = zero3();
    meeting.deepest.friction = splat(0.0f);
    meeting.deepest.collider = splat_word(0u);
    meeting.met_at = zero3();
    meeting.lifted = splat(0.0f);
    return meeting;
}

FUNCTION Touch choose_touch(mask which, Touch a, Touch b) {
    Touch touch;
    touch.normal = choose3(which, a.normal, b.normal);
    touch.depth = choose(which, a.depth, b.depth);
    touch.motion = choose3(which, a.motion, b.motion);
    touch.friction = choose(which, a.friction, b.friction);
    touch.collider = choose_word(which, a.collider, b.collider);
    return touch;
}

/* How much friction is left once it has kept the particle from sliding out of the wedge between two
 * surfaces. It is negative if the wedge is too open for that. */
FUNCTION real spare_friction(Touch a, Touch b) {
    return (a.friction + b.friction) - root(squared(plus(a.normal, b.normal)));
}

/* Holds a particle between two surfaces, in which it lies by their `depth`. It goes to the middle,
 * where the cloth's compression presses on both, and friction acts under that load. */
FUNCTION Particle squeezed(Launch launch, ParticleModel model, Particle particle, Touch a, Touch b,
                           mask which) {
    vec3 axis = direction_of(minus(a.normal, b.normal));
    real load = positive_part(a.depth + b.depth) * cloth_value(model.cloth, CLOTH_COMPRESSION);
    real share = a.friction * reciprocal(a.friction + b.friction + TINY);
    vec3 motion = lerp3(b.motion, a.motion, share);
    vec3 relative = minus(particle.displacement, motion);
    vec3 slip = minus_scaled(relative, axis, dot3(relative, axis));
    real grip =
        min_real(positive_part(spare_friction(a, b)) * load * inverse_length(slip), splat(1.0f));
    real most = most_lift(launch, particle.displacement, motion);
    real shift = clamped((a.depth - b.depth) * 0.5f, 0.0f - most, most);
    if (has_flag(LAUNCH_MEASURED)) {
        vec3 pressure = scaled(axis, load);
        sum_on_collider(launch, model, a.collider, particle,
                        minus_scaled(pressure, slip, grip * share), which);
        sum_on_collider(launch, model, b.collider, particle,
                        minus(scaled(slip, grip * share - grip), pressure), which);
    }
    return make_particle(snapped3(plus_scaled(particle.position, axis, shift)),
                         minus_scaled(particle.displacement, slip, grip));
}

/* `stopped` has met `touch`, which faces the deepest one. Both lifts are taken back, since between
 * round surfaces they would walk the particle out sideways, whatever the friction. */
FUNCTION Particle between_touches(Launch launch, ParticleModel model, Meeting meeting, Touch touch,
                                  vec3 stopped, mask which) {
    Touch first = meeting.deepest;
    Touch second = touch;
    first.depth -= dot3(minus(stopped, meeting.met_at), first.normal);
    second.depth += meeting.lifted * dot3(first.normal, touch.normal) -
                    dot3(minus(stopped, meeting.particle.displacement), touch.normal);
    vec3 unlifted = minus_scaled(meeting.particle.position, first.normal, meeting.lifted);
    return squeezed(launch, model, make_particle(unlifted, stopped), first, second, which);
}

FUNCTION Meeting meet(Launch launch, ParticleModel model, Meeting meeting, Touch touch) {
    Particle before = meeting.particle;
    mask touching = touch.depth > 0.0f;
    real most = most_lift(launch, before.displacement, touch.motion);
    Particle after =
        collided(before, touch.normal, touch.depth, touch.motion, touch.friction, most);
    if (any_lane(touch.depth > most)) {
        real left =
            touch.depth - most - dot3(minus(after.displacement, before.displacement), touch.normal);
        raise_where(touch.depth > most, burial, splat_word(model.cloth),
                    steps_to_emerge(launch, left, model.radius));
    }
    if (has_flag(LAUNCH_MEASURED)) {
        sum_on_collider(launch, model, touch.collider, before,
                        minus(after.displacement, before.displacement), touching);
    }

    Meeting met;
    mask deeper = touch.depth > meeting.deepest.depth;
    met.particle = after;
    met.start = meeting.start;
    met.deepest = choose_touch(deeper, touch, meeting.deepest);
    met.met_at = choose3(deeper, before.displacement, meeting.met_at);
    met.lifted =
        choose(deeper, dot3(minus(after.position, before.position), touch.normal), meeting.lifted);
    mask opposed = (touch.depth + (meeting.deepest.depth - meeting.lifted) > 0.0f) &
                   (dot3(touch.normal, meeting.deepest.normal) < -0.5f);
    if (any_lane(opposed)) {
        opposed = opposed & (spare_friction(touch, meeting.deepest) > -0.01f);
        Particle held = between_touches(launch, model, meeting, touch, after.displacement, opposed);
        met.particle = make_particle(choose3(opposed, held.position, after.position),
                                     choose3(opposed, held.displacement, after.displacement));
        /* A touch takes part in one squeeze. */
        met.deepest.depth = choose(opposed, splat(-ENDLESS), met.deepest.depth);
    }
    return met;
}

/* Whether the touch that the particle has just met squeezed it. */
FUNCTION mask was_squeezed(Meeting meeting) {
    return meeting.deepest.depth == -ENDLESS;
}

/* `offset` is the particle's, from the pose's centre. */
FUNCTION Touch touch_at(Launch launch, ParticleModel model, uint collider, vec3 offset, vec3 normal,
                        real depth) {
    Touch touch;
    touch.normal = normal;
    touch.depth = depth;
    touch.motion = pose_motion(launch, pose_of(launch, collider, ARGUMENT_SUBSTEP),
                               plus_scaled(offset, normal, positive_part(depth)));
    touch.friction = collider_friction(launch, model.cloth, collider);
    touch.collider = splat_word(collider);
    return touch;
}

/* A surface that is only near matters if another pushes the particle into it. */
FUNCTION real depth_if_near(real gap, real range, mask live) {
    return choose(live & (gap < 2.0f * range), range - gap, splat(-ENDLESS));
}

/* The distance from a collider's surface at which a particle touches it. */
#define touching_gap(collider, model) ((model).radius + collider_value(collider, COLLIDER_MARGIN))

#endif
