/* For each particle: responds to the impacts on the triangles round it.
 *
 * It takes their pushes in turn, each less what the earlier ones have already moved it along that
 * normal. One push can undo another, so its motion is then clamped to stay in front of every one of
 * those triangles' separating planes. */
#include "core/features/forces/kernels/collider_sums.h"
#include "core/features/swept_colliders/constants.h"
#include "core/features/swept_colliders/kernels/bounds.h"
#include "core/lang/fans.h"

/* Scales the particle's motion, relative to the collider's motion `carried`, so that it moves at
 * most `room` towards the plane. Scaling it further keeps that true, so a later clamp for the same
 * motion of the collider does not undo this one. */
FUNCTION Particle clamped_to_plane(vec3 start, Particle particle, vec3 normal, vec3 carried,
                                   real room, mask asked) {
    vec3 lift = minus(particle.position, start);
    vec3 relative = minus(particle.displacement, carried);
    real sinks = 0.0f - dot3(normal, plus(lift, relative));
    mask too_far = asked & (sinks > room);
    Particle held = particle;
    if (any_lane(too_far)) {
        real part = room * reciprocal(positive_part(sinks) + TINY);
        held = make_particle(
            choose3(too_far, snapped3(plus_scaled(start, lift, part)), particle.position),
            choose3(too_far, plus_scaled(carried, relative, part), particle.displacement));
    }
    return held;
}

FUNCTION void sum_impact(Launch launch, ParticleModel model, word face, Particle before,
                         Particle after, mask which) {
    if (has_flag(LAUNCH_MEASURED)) {
        word collider =
            choose_word(which, truncated(as_impact_normal(gather4(impact_normal, face)).collider),
                        splat_word(0u));
        sum_on_collider(launch, model, collider, before,
                        minus(after.displacement, before.displacement), which);
    }
}

/* An entry of a particle's fan. */
typedef struct {
    word face;
    word corner;
    mask has_record; /* the entry is the particle's, and its triangle has an impact or a plane */
} Adjacent;

FUNCTION Adjacent adjacent_at(Launch launch, ParticleModel model, word entry, mask live) {
    Adjacent adjacent;
    adjacent.face = fan_face(launch, entry, live);
    adjacent.corner = corner_of(launch, adjacent.face, model.slot);
    adjacent.has_record = live & (gather_word(has_impact, adjacent.face) != 0u);
    return adjacent;
}

FUNCTION Particle behind_planes(Launch launch, ParticleModel model, vec3 start, Particle pushed,
                                word begin, word end) {
    Particle held = pushed;
    LOOP for (word entry = begin; any_lane(entry < end); entry += 1u) {
        Adjacent adjacent = adjacent_at(launch, model, entry, entry < end);
        real room = part_at(gather3(separating_gaps, adjacent.face), adjacent.corner);
        Particle before = held;
        held = clamped_to_plane(start, held, gather3(separating_normal, adjacent.face),
                                as_impact_surface(gather4(impact_surface, adjacent.face)).motion,
                                room, adjacent.has_record);
        sum_impact(launch, model, adjacent.face, before, held, adjacent.has_record);
    }
    return held;
}

/* Old depth is lifted at this part of the depenetration speed. Cloth on a corner always has some
 * old depth, and lifting that any faster would keep it quivering. */
#define LIFT_PART 0.1f
/* Depth beyond this part of the swept radius means that a ridge has poked through. Half of that is
 * lifted at once. */
#define SHALLOW 0.008f

/* `first` is the particle before any of its impacts. */
FUNCTION Particle pushed_by(Launch launch, ParticleModel model, word face, real push, real fresh,
                            Particle first, Particle particle) {
    vec3 normal = as_impact_normal(gather4(impact_normal, face)).normal;
    ImpactSurface surface = as_impact_surface(gather4(impact_surface, face));
    real left = choose(push > 0.0f, push - dot3(normal, span_of(first, particle)), splat(0.0f));
    real stopped = dot3(normal, minus(particle.displacement, first.displacement));
    real most = root(squared(surface.motion)) + LIFT_PART * setting(SETTING_LIFT) +
                0.5f * positive_part(push - push * fresh -
                                     SHALLOW * cloth_value(model.cloth, CLOTH_SWEPT_RADIUS));
    return pushed_out(
        particle, normal, left, clamped(push * fresh - stopped, splat(0.0f), left), surface.motion,
        surface.friction,
        positive_part(most - root(squared(minus(particle.position, first.position)))));
}

/* `marked` is from `impacted`. Under LAUNCH_KEEP, a particle that is struck hard readies its
 * triangles for a second round. */
FUNCTION Particle answer_impacts(Launch launch, ParticleModel model, word marked, Particle first) {
    mask struck = model.live & (marked != 0u) & (marked != SQUEEZED);
    mask again = no_lanes();
    if (has_flag(LAUNCH_KEEP)) {
        again = struck & (marked == STRUCK_HARD);
    }
    Particle met = first;
    word begin = gather_word(fan_start, model.slot);
    word end = choose_word(struck, gather_word(fan_end, model.slot), begin);
    LOOP for (word entry = begin; any_lane(entry < end); entry += 1u) {
        Adjacent adjacent = adjacent_at(launch, model, entry, entry < end);
        raise_where(again & (entry < end), recalled, adjacent.face, splat_word(1u));
        ImpactPushes pushes = as_impact_pushes(gather4(impact_pushes, adjacent.face));
        real push =
            choose(adjacent.has_record, part_at(pushes.corners, adjacent.corner), splat(0.0f));
        if (any_lane(push > 0.0f)) {
            Particle before = met;
            real fresh = pushes.fresh * reciprocal(greatest_part(pushes.corners) + TINY);
            met = pushed_by(launch, model, adjacent.face, push, fresh, first, met);
            sum_impact(launch, model, adjacent.face, before, met, push > 0.0f);
        }
    }
    met = behind_planes(launch, model, first.position, met, begin, end);
    if (cloth_value(model.cloth, CLOTH_MESHES) > 0.0f) {
        scatter3_where(struck, swept_lift, model.slot,
                       plus(gather3(swept_lift, model.slot), minus(met.position, first.position)));
    }
    if (has_flag(LAUNCH_KEEP)) {
        scatter4_where(struck, swept_bound, model.slot, bound_of(launch, model, met));
    }
    return met;
}

FUNCTION void swept_particles_kernel(Launch launch, uint item) {
    word marked = load_word(impacted, item);
    if (any_lane(marked != 0u)) {
        Particle met = answer_impacts(launch, load_model(item), marked, load_particle(item));
        store3(position, item, met.position);
        store3(displacement, item, met.displacement);
        store_word(impacted, item, splat_word(0u));
    }
}
