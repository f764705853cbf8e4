/* For each particle: responds to the impacts on the triangles round it.
 *
 * It takes their pushes in turn, each less what the earlier ones have already moved it along that
 * normal. One push can undo another, so its motion is then clamped to stay in front of every one of
 * those triangles' separating planes. */
#include "core/lang/fans.h"

/* Scales the particle's motion, relative to the collider's motion `carried`, so that it moves at
 * most `room` towards the plane. Scaling it further keeps that true, so a later clamp for the same
 * motion of the collider does not undo this one. */
FUNCTION Particle clamped_to_plane(vec3 start, Particle particle, vec3 normal, vec3 carried,
                                   real room) {
    vec3 lift = minus(particle.position, start);
    vec3 relative = minus(particle.displacement, carried);
    real sinks = 0.0f - dot3(normal, plus(lift, relative));
    real part = min_real(room, sinks) * reciprocal(positive_part(sinks) + TINY);
    mask too_far = sinks > room;
    return make_particle(
        choose3(too_far, snapped3(plus_scaled(start, lift, part)), particle.position),
        choose3(too_far, plus_scaled(carried, relative, part), particle.displacement));
}

FUNCTION Particle behind_planes(Launch launch, uint item, vec3 start, Particle pushed, mask which) {
    Particle held = pushed;
    word first = load_word(fan_start, item);
    word end = choose_word(which, load_word(fan_end, item), first);
    LOOP for (word entry = first; any_lane(entry < end); entry += 1u) {
        FanCorner adjacent = fan_corner(launch, item, entry, entry < end);
        real room = part_at(gather3(separating_gaps, adjacent.face), adjacent.corner);
        held = clamped_to_plane(start, held, gather3(separating_normal, adjacent.face),
                                as_impact_surface(gather4(impact_surface, adjacent.face)).motion,
                                choose(entry < end, room, splat(ENDLESS)));
    }
    return held;
}

FUNCTION void swept_particles_kernel(Launch launch, uint item) {
    if (cloth_sleeps(cloth_of(item))) {
        return;
    }
    Particle before = load_particle(item);
    Particle met = before;
    mask any_impact = no_lanes();
    word end = load_word(fan_end, item);
    LOOP for (word entry = load_word(fan_start, item); any_lane(entry < end); entry += 1u) {
        FanCorner adjacent = fan_corner(launch, item, entry, entry < end);
        ImpactPushes pushes = as_impact_pushes(gather4(impact_pushes, adjacent.face));
        mask impacted = (entry < end) & (pushes.deepest > 0.0f);
        if (any_lane(impacted)) {
            vec3 normal = gather3(impact_normal, adjacent.face);
            real push = part_at(pushes.corners, adjacent.corner);
            real left = push - dot3(normal, span_of(before, met));
            ImpactSurface surface = as_impact_surface(gather4(impact_surface, adjacent.face));
            met = collided(met, normal, choose(impacted & (push > 0.0f), left, splat(0.0f)),
                           surface.motion, surface.friction);
        }
        any_impact = any_impact | impacted;
    }
    met = behind_planes(launch, item, before.position, met, any_impact);
    store3(position, item, met.position);
    store3(displacement, item, met.displacement);
}
