/* The spatial hash, which is the broad phase of particle contact (docs/physics.md, Neighbours).
 *
 * Once a step, a counting sort files each particle under the cell where it will be in mid-step.
 * hash_clear and hash_count count the buckets. The prefix sum of those counts goes up a tree, by
 * hash_sum and hash_gather, and down again, by hash_scan and hash_spread. A level of n nodes lies
 * from n up to 2 n, and the lowest has a node for each chunk of buckets. hash_fill then enters the
 * particles, and hash_order sorts each bucket.
 *
 * Cloths of very different spacings have cells of different sizes, its levels, which share the
 * table. find_neighbours searches a particle's own level, and search_levels the others. */
#ifndef TRICOT_PARTICLE_CONTACT_HASH_H
#define TRICOT_PARTICLE_CONTACT_HASH_H

#include "core/features/particle_contact/constants.h"
#include "core/lang/access.h"

/* In squared collision distances: pairs that pass this near are listed. */
#define LISTED_APPROACH 2.0f
/* Its root, with room for rounding. */
#define APPROACH_BOUND 1.415f
/* In squared collision distances: a particle that goes this far in half a step is fast. */
#define FAST_TRAVEL 0.0625f

FUNCTION vec3 half_step_travel(Launch launch, vec3 in_substep) {
    return scaled(in_substep, splat(setting(SETTING_HALF_SUBSTEPS)));
}

FUNCTION vec3 mid_step_place(Launch launch, uint slot) {
    return plus(load3(position, slot), half_step_travel(launch, load3(displacement, slot)));
}

/* A pair can be neighbours only if it is nearer in mid-step than the sum of its reaches. That of a
 * fast particle is ENDLESS. */
FUNCTION HashPoint hash_point_of(Launch launch, uint slot) {
    real own_radius = splat(cloth_value(cloth_of(slot), CLOTH_CONTACT_RADIUS));
    real travel = squared(half_step_travel(launch, load3(displacement, slot)));
    HashPoint own;
    own.place = mid_step_place(launch, slot);
    own.reach = choose(travel > own_radius * own_radius * (4.0f * FAST_TRAVEL), splat(ENDLESS),
                       APPROACH_BOUND * own_radius + root(travel));
    return own;
}

FUNCTION bool has_levels(Launch launch) {
    return setting(SETTING_HASH_LEVELS) > 1.0f;
}

/* A HashLevel that all lanes share. */
#define level_cell_scale(level) fetch(hash_levels, level).x
#define level_radius(level) fetch(hash_levels, level).y

FUNCTION word level_of(Launch launch, real contact_radius) {
    word level = splat_word(0u);
    LOOP for (uint finer = 1u; finer < (uint)setting(SETTING_HASH_LEVELS); finer++) {
        level += bits_if(contact_radius <= level_radius(finer), 1u);
    }
    return level;
}

/* A cell's coordinate, counted from far below zero so that it is never negative. `level_cells` has
 * the greatest of these along each axis, and then the greatest of their complements. */
FUNCTION word cell_of(real coordinate, real cell_scale) {
    return floored(coordinate * cell_scale) + 0x40000000u;
}

FUNCTION uint bucket_mask(Launch launch) {
    return (1u << (uint)setting(SETTING_BUCKET_BITS)) - 1u;
}

/* The hash is linear, so that cells along X share a run of buckets. The strides along Y and Z are
 * the fractions 0.755 and 0.570 of the table, which keeps the nine runs round a cell apart. */
FUNCTION uint shifted_bucket(Launch launch, uint bucket, uint x, uint y, uint z) {
    uint spare = 32u - (uint)setting(SETTING_BUCKET_BITS);
    uint stride_y = (0xc13fa9a9u >> spare) | 1u;
    uint stride_z = (0x91e10da5u >> spare) | 1u;
    return (bucket + x + y * stride_y + z * stride_z) & bucket_mask(launch);
}

/* Where a cloth's group counts its buckets from. Groups in frames of their own all lie in one
 * place, and would otherwise crowd the same buckets. */
FUNCTION uint home_bucket(Launch launch, uint cloth) {
    return (uint)cloth_value(cloth, CLOTH_GROUP) * 0x9e3779b1u >>
           (32u - (uint)setting(SETTING_BUCKET_BITS));
}

/* The 27 cells round a particle are nine runs of three buckets. Returns how far the first bucket of
 * a run lies beyond the particle's own, round the table. */
FUNCTION uint run_offset(Launch launch, uint run) {
    return shifted_bucket(launch, 0u, 0u - 1u, run % 3u - 1u, run / 3u - 1u);
}

#endif
