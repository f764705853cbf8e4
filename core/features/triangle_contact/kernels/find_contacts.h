/* For each leaf: works out the contact of each of its close pairs, and sums their first pushes on
 * each of its corners. */
#include "core/features/surfaces/kernels/friction.h"
#include "core/features/triangle_contact/kernels/contacts.h"
#include "core/features/triangle_contact/kernels/crossings.h"

/* A tangled vertex goes back by this much of its depth in a step, and by the thickness. */
#define UNTANGLING_RATE 0.25f

FUNCTION real contact_softness(Launch launch, word own, word other) {
    real stiffness = gather(contact_stiffnesses, surface_pair(launch, own, other));
    stiffness = choose(stiffness < 0.0f,
                       min_real(gather_cloth_value(own, CLOTH_CONTACT_STIFFNESS),
                                gather_cloth_value(other, CLOTH_CONTACT_STIFFNESS)),
                       stiffness);
    real gain = stiffness * (gather_cloth_value(own, CLOTH_LIGHTNESS) +
                             gather_cloth_value(other, CLOTH_LIGHTNESS));
    return gain * reciprocal(1.0f + gain);
}

/* The face's normal on the side to which a crossing's vertex must go. */
FUNCTION vec3 untangling_normal(Stencil stencil, real scale) {
    return scaled(direction_of(cross3(stencil.d, stencil.b)),
                  choose(scale == TO_THE_FRONT, splat(1.0f), splat(-1.0f)));
}

/* Contact is rigid at the thickness. From there out to its range it is a spring, which acts in a
 * substep's first solve alone, so that iterations do not stiffen it. Returns the new loads. */
FUNCTION vec3 find_contact(Launch launch, uint item, uint rank, mask live, vec3 loads) {
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    LeafTraits mine = as_leaf_traits(load4(leaf_traits, item));
    ListedPair listed = listed_pair(launch, item, own, rank, live);
    Stencil from = gather_stencil(position, listed.pair.at);
    Stencil motion = gather_stencil(displacement, listed.pair.at);
    Stencil then = stencil_moved(from, motion, load_contact(item, rank, CONTACT_DEPTH));
    Contact contact;
    contact.pair = listed.pair;
    contact.weights = nearest_weights(then, listed.pair.edges);
    contact.normal = direction_of(weighted_span(then, contact.weights));
    contact.relative = weighted_span(motion, contact.weights);
    mask crossing = listed.scale < 0.0f;
    if (any_lane(crossing)) {
        contact.normal = choose3(crossing, untangling_normal(from, listed.scale), contact.normal);
    }
    real gap = dot3(contact.normal, weighted_span(from, contact.weights));
    real thickness = mine.radius + listed.traits.radius;
    real stride = (thickness + UNTANGLING_RATE * positive_part(0.0f - gap)) *
                  setting(SETTING_SUBSTEP_FRACTION);
    real depth =
        choose(crossing, min_real(thickness - gap, stride), thickness * listed.scale - gap);

    word cloth = truncated(mine.cloth);
    word other = truncated(listed.traits.cloth);
    real opening = dot3(contact.normal, contact.relative);
    real push = depth - opening;
    if (!has_flag(LAUNCH_RECALL)) {
        real sprung = (touching_range(mine, listed.traits) * listed.scale - gap - opening) *
                      contact_softness(launch, cloth, other);
        push = choose(crossing, push, max_real(push, sprung));
    }
    push = choose(live, snapped(positive_part(push)), splat(0.0f));
    keep_contact(live, item, rank, CONTACT_NORMAL, contact.normal.x);
    keep_contact(live, item, rank, CONTACT_NORMAL + 1u, contact.normal.y);
    keep_contact(live, item, rank, CONTACT_NORMAL + 2u, contact.normal.z);
    keep_contact(live, item, rank, CONTACT_PLACE, magnitude(contact.weights.y));
    keep_contact(live, item, rank, CONTACT_PLACE + 1u, magnitude(contact.weights.w));
    keep_contact(live, item, rank, CONTACT_DEPTH, depth);
    keep_contact(live, item, rank, CONTACT_PUSH, push);
    keep_contact(live, item, rank, CONTACT_FRICTION,
                 choose(crossing, splat(0.0f), friction_between(launch, cloth, other)));
    return with_load(loads, contact, own, push);
}

FUNCTION void find_contacts_kernel(Launch launch, uint item) {
    if (!any_lane(load_word(pair_count, item) > 0u)) {
        return;
    }
    word count = load_word(close_count, item);
    vec3 loads = zero3();
    LOOP for (uint rank = 0u; any_lane(count > rank); rank++) {
        loads = find_contact(launch, item, rank, count > rank, loads);
    }
    scatter3(corner_loads, load_word(leaf_triangle, item), loads);
}
