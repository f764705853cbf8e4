/* Contact between particles, a vector of pairs at a time.
 *
 * Few neighbours touch, so the listed pairs are culled before the response. Each step of that is a
 * short loop of its own, whose turns the processor can overlap. A queue holds particles of one
 * cloth, and each one's neighbours in the order of its list. */
#include "core/features/particle_contact/kernels/self_contact.h"

#include "core/features/particle_contact/wide/pair_queue.h"

#define QUEUE_VECTORS (PAIR_QUEUE_LENGTH / LANES + 1)

FUNCTION Particle listed_particle(Launch launch, const uint *slots) {
    return make_particle(xyz(gather_listed(BUFFER(position), slots)),
                         xyz(gather_listed(BUFFER(displacement), slots)));
}

FUNCTION Party listed_party(Launch launch, const uint *slots) {
    return (Party){listed_particle(launch, slots),
                   as_contact_traits(gather_listed(BUFFER(contact_traits), slots)),
                   as_contact_shape(gather_listed(BUFFER(contact_shape), slots))};
}

/* The response is one long chain of roots, so two vectors take it together. */
FUNCTION void push_vectors(Launch launch, const uint *own, const uint *other, quad *pushes) {
    const real easing = splat(setting(SETTING_EASING));
    PairContact contacts[2];
    for (size_t i = 0; i < 2; i++) {
        contacts[i] =
            pair_contact_of(launch, cloth_of(own[0]), listed_party(launch, own + i * LANES),
                            listed_party(launch, other + i * LANES));
    }
    const Separation first = push_of(contacts[0], easing);
    const Separation second = push_of(contacts[1], easing);
    store_elements(pushes, pack_separation(first));
    store_elements(pushes + LANES, pack_separation(second));
}

static __attribute__((noinline)) void push_pairs(Launch launch, PairQueue *queue, uint count) {
    quad pushes[PAIR_QUEUE_LENGTH + 2 * LANES];
    pad_queue(queue, count);
    for (uint done = 0; done < count; done += 2 * LANES) {
        push_vectors(launch, queue->own + done, queue->other + done, pushes + done);
    }
    quad *sums = (quad *)BUFFER(separation);
    for (uint i = 0; i < count; i++) {
        sums[queue->own[i]] += pushes[i];
    }
}

/* The pairs of the slots from `first` up to `end`, on their way to push_pairs. */
typedef struct {
    uint first, end;
    PairQueue listed;
    vec3 spans[QUEUE_VECTORS];
    real distances[QUEUE_VECTORS]; /* collision distances */
    mask near[QUEUE_VECTORS];
    PairQueue crowding;
    uint crowding_count;
} Culling;

/* Most neighbours lie among the same slots, and so are of the same cloth. */
FUNCTION void find_distances(Launch launch, Culling *culling, uint vectors) {
    const uint cloth = cloth_of(culling->first);
    const real own = splat(cloth_value(cloth, CLOTH_CONTACT_RADIUS));
    const bool alone = setting(SETTING_CLOTHS) < 2.0f;
    for (size_t i = 0; i < vectors; i++) {
        const word other = word_at(culling->listed.other + i * LANES);
        const bool same =
            alone || !any_lane(other - culling->first >= culling->end - culling->first);
        culling->distances[i] = own + (same ? own : contact_radius_of(launch, cloth, other));
    }
}

FUNCTION void measure_spans(Launch launch, Culling *culling, uint vectors) {
    for (size_t i = 0; i < vectors; i++) {
        const vec3 span = span_of(listed_particle(launch, culling->listed.other + i * LANES),
                                  listed_particle(launch, culling->listed.own + i * LANES));
        culling->spans[i] = span;
        culling->near[i] = within_extent(span, culling->distances[i]);
    }
}

/* Keeps those of the chosen vectors that have a pair left, and returns how many they are. */
FUNCTION uint keep_near(const Culling *culling, uint *chosen, uint count) {
    uint kept = 0;
    for (uint k = 0; k < count; k++) {
        const uint i = chosen[k];
        chosen[kept] = i;
        kept += any_lane(culling->near[i]);
    }
    return kept;
}

FUNCTION void cull_by_normals(Launch launch, Culling *culling, const uint *chosen, uint count) {
    const real4 *shapes = BUFFER(contact_shape);
    for (uint k = 0; k < count; k++) {
        const size_t i = chosen[k];
        const vec3 own = xyz(gather_listed(shapes, culling->listed.own + i * LANES));
        const vec3 theirs = xyz(gather_listed(shapes, culling->listed.other + i * LANES));
        culling->near[i] &= may_crowd(culling->spans[i], culling->distances[i], own, theirs);
    }
}

FUNCTION void queue_crowding(Launch launch, Culling *culling, const uint *chosen, uint count) {
    uint waiting = culling->crowding_count;
    for (uint k = 0; k < count; k++) {
        const size_t i = chosen[k];
        waiting = append_pairs(&culling->crowding, waiting, culling->near[i],
                               word_at(culling->listed.own + i * LANES),
                               word_at(culling->listed.other + i * LANES));
        if (waiting + LANES > PAIR_QUEUE_LENGTH) {
            push_pairs(launch, &culling->crowding, waiting);
            waiting = 0;
        }
    }
    culling->crowding_count = waiting;
}

static __attribute__((noinline)) void cull_pairs(Launch launch, Culling *culling, uint count) {
    const uint vectors = (count + LANES - 1) / LANES;
    uint chosen[QUEUE_VECTORS];
    for (uint i = 0; i < vectors; i++) {
        chosen[i] = i;
    }
    pad_queue(&culling->listed, count);
    find_distances(launch, culling, vectors);
    measure_spans(launch, culling, vectors);
    culling->near[vectors - 1] &= lane_items((vectors - 1) * LANES) < count;
    const uint near = keep_near(culling, chosen, vectors);
    cull_by_normals(launch, culling, chosen, near);
    queue_crowding(launch, culling, chosen, keep_near(culling, chosen, near));
}

FUNCTION void self_contact_override(Launch launch, uint32_t first, uint32_t end) {
    Culling culling;
    culling.first = first;
    culling.end = end;
    culling.crowding_count = 0;
    const size_t stride = ARGUMENT_STRIDE;
    uint waiting = 0;
    for (uint item = first; item < end; item += LANES) {
        const uint *row = &fetch(neighbours, item);
        store3(separation, item, zero3());
        for (mask left = (mask)load_word(neighbour_count, item); any_lane(left > 0); left -= 1) {
            waiting =
                append_pairs(&culling.listed, waiting, left > 0, lane_items(item), word_at(row));
            row += stride;
            if (waiting + LANES > PAIR_QUEUE_LENGTH) {
                cull_pairs(launch, &culling, waiting);
                waiting = 0;
            }
        }
    }
    if (waiting > 0) {
        cull_pairs(launch, &culling, waiting);
    }
    push_pairs(launch, &culling.crowding, culling.crowding_count);
}
