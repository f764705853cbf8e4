/* Adding to the force on a collider. Only a pass that writes `force_sums` may include it. */
#ifndef TRICOT_FORCES_COLLIDER_SUMS_H
#define TRICOT_FORCES_COLLIDER_SUMS_H

#include "core/features/colliders/kernels/colliders.h"
#include "core/features/colliders/kernels/particle_model.h"
#include "core/features/forces/kernels/exact_sum.h"

FUNCTION void add_to_force_sums(Launch launch, word first, vec3 value,
                                mask which){sum_exactly_where(which, force_sums, first, value)}

/* Books the reaction to a collider's `change` of a particle's displacement. */
FUNCTION void sum_on_collider(Launch launch, ParticleModel model, word collider, Particle particle,
                              vec3 change, mask which) {
    word pose = truncated(gather(colliders, collider * COLLIDER_FIELDS + COLLIDER_FIRST_POSE));
    pose = (pose + ARGUMENT_SUBSTEP) * POSE_FIELDS + POSE_POSITION;
    vec3 pivot = make3(gather(poses, pose), gather(poses, pose + 1u), gather(poses, pose + 2u));
    vec3 force = force_of(launch, minus(zero3(), change), model.inverse_mass);
    mask acts = which & (squared(change) > 0.0f);
    add_to_force_sums(launch, collider * (2u * SUM_WORDS), force, acts);
    add_to_force_sums(launch, collider * (2u * SUM_WORDS) + SUM_WORDS,
                      cross3(offset_from(pivot, particle), force), acts);
}

#endif
