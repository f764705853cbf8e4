/* For each particle: responds to the impacts on the triangles round it.
 *
 * It takes their pushes in turn, each less what the earlier ones have already moved it along that
 * normal. One push can undo another, so its motion is then clamped to stay in front of every one of
 * those triangles' separating planes. */
#include "core/features/forces/kernels/collider_sums.h"
#include "core/features/swept_colliders/constants.h"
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

FUNCTION void sum_impact(Launch launch, uint item, word face, Particle before, Particle after,
                         mask which) {
    if (has_flag(LAUNCH_MEASURED)) {
        word collider = truncated(as_impact_normal(gather4(impact_normal, face)).collider);
        sum_on_collider(launch, item, collider, before,
                        minus(after.displacement, before.displacement), which);
    }
}

FUNCTION Particle behind_planes(Launch launch, uint item, vec3 start, Particle pushed, word end) {
    Particle held = pushed;
    LOOP for (word entry = load_word(fan_start, item); any_lane(entry < end); entry += 1u) {
        FanCorner adjacent = fan_corner(launch, item, entry, entry < end);
        real room = part_at(gather3(separating_gaps, adjacent.face), adjacent.corner);
        Particle before = held;
        held = clamped_to_plane(start, held, gather3(separating_normal, adjacent.face),
                                as_impact_surface(gather4(impact_surface, adjacent.face)).motion,
                                choose(entry < end, room, splat(ENDLESS)));
        sum_impact(launch, item, adjacent.face, before, held, entry < end);
    }
    return held;
}

/* Of the depenetration speed. Cloth on a corner always has some old depth, and lifting that any
 * faster would keep it quivering. */
#define LIFT_PART 0.1f
/* Of the swept radius: depth beyond this is a poke, of which half is lifted at once. */
#define SHALLOW 0.008f

/* `first` is the particle before any of its impacts. */
FUNCTION Particle pushed_by(Launch launch, uint item, word face, real push, real fresh,
                            Particle first, Particle particle) {
    vec3 normal = as_impact_normal(gather4(impact_normal, face)).normal;
    ImpactSurface surface = as_impact_surface(gather4(impact_surface, face));
    real left = choose(push > 0.0f, push - dot3(normal, span_of(first, particle)), splat(0.0f));
    real stopped = dot3(normal, minus(particle.displacement, first.displacement));
    real most = root(squared(surface.motion)) + LIFT_PART * setting(SETTING_LIFT) +
                0.5f * positive_part(push - push * fresh -
                                     SHALLOW * cloth_value(cloth_of(item), CLOTH_SWEPT_RADIUS));
    return pushed_out(
        particle, normal, left, clamped(push * fresh - stopped, splat(0.0f), left), surface.motion,
        surface.friction,
        positive_part(most - root(squared(minus(particle.position, first.position)))));
}

FUNCTION void swept_particles_kernel(Launch launch, uint item) {
    mask struck = load_word(impacted, item) == STRUCK;
    store_word(was_struck, item, bits_if(struck, 1u));
    if (!any_lane(load_word(impacted, item) != 0u)) {
        return;
    }
    Particle first = load_particle(item);
    Particle met = first;
    word end = choose_word(struck, load_word(fan_end, item), load_word(fan_start, item));
    LOOP for (word entry = load_word(fan_start, item); any_lane(entry < end); entry += 1u) {
        FanCorner adjacent = fan_corner(launch, item, entry, entry < end);
        ImpactPushes pushes = as_impact_pushes(gather4(impact_pushes, adjacent.face));
        real push = choose(entry < end, part_at(pushes.corners, adjacent.corner), splat(0.0f));
        if (any_lane(push > 0.0f)) {
            Particle before = met;
            real fresh = pushes.fresh * reciprocal(greatest_part(pushes.corners) + TINY);
            met = pushed_by(launch, item, adjacent.face, push, fresh, first, met);
            sum_impact(launch, item, adjacent.face, before, met, push > 0.0f);
        }
    }
    met = behind_planes(launch, item, first.position, met, end);
    store3(position, item, met.position);
    store3(displacement, item, met.displacement);
    store_word(impacted, item, splat_word(0u));
}
