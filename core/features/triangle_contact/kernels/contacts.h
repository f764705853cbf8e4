/* The contact of a listed pair, as the passes of its solve need it (docs/contact.md, Method).
 *
 * All contacts are solved at once, by mass splitting: a particle's mass is shared among them in
 * proportion to their pushes, which keeps momentum and never overshoots. find_contacts works each
 * out once in an iteration. It, or pair_loads in a later solve, and particle_loads sum the pushes
 * on each particle. pair_pushes and particle_pushes then sum and apply the impulses. Both leaves of
 * a pair work it out, each for its own side, so nothing needs an atomic. */
#ifndef TRICOT_TRIANGLE_CONTACT_CONTACTS_H
#define TRICOT_TRIANGLE_CONTACT_CONTACTS_H

#include "core/features/triangle_contact/kernels/pairs.h"

/* `contacts` holds each field of each rank for all leaves in turn, so that lanes read side by side.
 * A lane whose list has ended reads stale values, and must leave them as they are. */
#define contact_place(item, rank, field)                                                           \
    (((rank)*CONTACT_FIELDS + (field)) * leaf_count(launch) + (item))
#define load_contact(item, rank, field) load(contacts, contact_place(item, rank, field))
#define keep_contact(which, item, rank, field, value)                                              \
    store(contacts, contact_place(item, rank, field),                                              \
          choose(which, value, load_contact(item, rank, field)))

typedef struct {
    Pair pair;
    vec4 weights;
    vec3 normal;
    vec3 relative; /* the displacement of the upper nearest point, less the lower one's */
} Contact;

FUNCTION Contact contact_at(Launch launch, uint item, Leaf own, uint rank, mask live) {
    Contact contact;
    contact.pair = pair_at(launch, item, own, rank, live);
    contact.weights = weights_at(load_contact(item, rank, CONTACT_PLACE),
                                 load_contact(item, rank, CONTACT_PLACE + 1u), contact.pair.edges);
    contact.normal = make3(load_contact(item, rank, CONTACT_NORMAL),
                           load_contact(item, rank, CONTACT_NORMAL + 1u),
                           load_contact(item, rank, CONTACT_NORMAL + 2u));
    contact.relative =
        weighted_span(gather_stencil(displacement, contact.pair.at), contact.weights);
    return contact;
}

FUNCTION real weight_on(Pair pair, vec4 weights, word slot) {
    real nothing = splat(0.0f);
    real on_b = choose(pair.at.b == slot, weights.y, nothing);
    real upper = choose(pair.at.a == slot, weights.x, choose(pair.edges, on_b, nothing));
    real lower = choose(pair.at.c == slot, weights.z, choose(pair.at.d == slot, weights.w, on_b));
    return choose(pair.own_face, lower, upper);
}

/* The signed barycentric weight of each of the leaf's corners in its own side of the pair. */
FUNCTION vec3 own_weights(Contact contact, Leaf own) {
    return make3(weight_on(contact.pair, contact.weights, own.a),
                 weight_on(contact.pair, contact.weights, own.b),
                 weight_on(contact.pair, contact.weights, own.c));
}

FUNCTION vec3 with_load(vec3 loads, Contact contact, Leaf own, real push) {
    vec3 weights = own_weights(contact, own);
    vec3 parts = make3(magnitude(weights.x), magnitude(weights.y), magnitude(weights.z));
    return choose3(push > 0.0f, plus_scaled(loads, parts, push), loads);
}

#endif
