/* For each particle: counts its calm steps, stops it once it rests, and signals what it touches.
 *
 * Only cloth that something holds up can rest, so slowly falling cloth never freezes in the air. */
#include "core/features/colliders/kernels/reach.h"
#include "core/features/sleep/kernels/clearance.h"

/* In squared collision distances: particles this near lie on each other, at a disc's edge. */
#define LYING_APPROACH 1.7f

FUNCTION void report_colliders(Launch launch, uint item) {
    uint last_substep = (uint)(2.0f * setting(SETTING_HALF_SUBSTEPS)) - 1u;
    uint cloth = cloth_of(item);
    LOOP for (Reach reach = first_in_reach(cloth, no_lanes()); reach.collider < collider_end(cloth);
              reach = next_in_reach(cloth, reach, no_lanes())) {
        if (reach.lanes &&
            stands_within(launch, item, reach.collider, last_substep, LYING_CLEARANCE)) {
            ATOMIC_MAX(signals, signal_of(cloth, SIGNAL_SUPPORTED), 1u);
        }
    }
}

/* Cloth that falls asleep stops sinking within the substep, which jolts what lies on it by up to a
 * substep of gravity. That must not wake it again. */
FUNCTION mask is_only_jolted(Launch launch, uint item, vec3 to_sleeper) {
    vec3 fall = cloth_fall(cloth_of(item));
    real jolt = root(setting(SETTING_CALM_TRAVEL)) +
                2.0f * setting(SETTING_HALF_SUBSTEPS) * root(squared(fall));
    return (dot3(to_sleeper, fall) > 0.0f) &
           (squared(minus(load3(position, item), load3(previous, item))) < jolt * jolt);
}

/* A calm particle that lies on a sleeping cloth is supported. A particle that is not calm wakes any
 * sleeping neighbour, since it may be that cloth's support leaving. Only a sleeping cloth counts as
 * a support, or two falling cloths could hold each other up. */
FUNCTION void report_sleepers(Launch launch, uint item, mask calm) {
    uint cloth = cloth_of(item);
    real own_radius = as_contact_traits(load4(contact_traits, item)).radius;
    LOOP for (uint rank = 0u; rank < load_word(neighbour_count, item); rank++) {
        uint other = load_word(neighbours, rank * ARGUMENT_STRIDE + item);
        real apart = own_radius + as_contact_traits(load4(contact_traits, other)).radius;
        vec3 span = minus(load3(position, other), load3(position, item));
        mask lying = calm && squared(span) < apart * apart * LYING_APPROACH;
        if (cloth_sleeps(cloth_of(other)) &&
            (lying || !(calm || is_only_jolted(launch, item, span)))) {
            uint raised = choose_word(calm, signal_of(cloth, SIGNAL_SUPPORTED),
                                      signal_of(cloth_of(other), SIGNAL_DISTURBED));
            ATOMIC_MAX(signals, raised, 1u);
        }
    }
}

FUNCTION void count_calm_kernel(Launch launch, uint item) {
    uint cloth = cloth_of(item);
    if (cloth_sleeps(cloth) || load(radius, item) < 0.0f) {
        return;
    }
    vec3 place = load3(position, item);
    mask calm = squared(minus(place, load3(previous, item))) < setting(SETTING_CALM_TRAVEL);
    if (calm && collider_end(cloth) > 0u) {
        report_colliders(launch, item);
    }
    if (cloth_value(cloth, CLOTH_CONTACT_RADIUS) > 0.0f) {
        report_sleepers(launch, item, calm);
    }

    mask counting = calm & (load_word(cloth_sleep, cloth) == SLEEP_SUPPORTED);
    uint steps = choose_word(counting, load_word(calm_steps, item) + 1u, 0u);
    uint needed = (uint)setting(SETTING_CALM_STEPS);
    if (steps >= needed) {
        steps = needed;
        store3(displacement, item, zero3());
        store3(previous, item, place);
        uint before;
        ATOMIC_ADD(signals, signal_of(cloth, SIGNAL_RESTING), 1u, before);
    }
    store_word(calm_steps, item, steps);
}
