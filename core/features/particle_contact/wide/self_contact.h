/* Contact between particles, a vector of pairs at a time. */
#include "core/features/particle_contact/kernels/self_contact.h"

#include "core/features/particle_contact/wide/pair_queue.h"

FUNCTION Particle listed_particle(Launch launch, const uint *slots) {
    return make_particle(xyz(gather_listed(BUFFER(position), slots)),
                         xyz(gather_listed(BUFFER(displacement), slots)));
}

FUNCTION ContactTraits listed_traits(Launch launch, const uint *slots) {
    return as_contact_traits(gather_listed(BUFFER(contact_traits), slots));
}

/* The queue holds particles of one cloth, and each one's neighbours in the order of its list. */
static void push_pairs(Launch launch, uint cloth, PairQueue *queue, uint count) {
    quad pushes[BACKLOG_LENGTH + LANES];
    pad_queue(queue, count);
    for (uint done = 0; done < queue->count; done += LANES) {
        const uint *own = queue->own + done;
        const uint *other = queue->other + done;
        const Neighbours pair = {word_at(own),
                                 word_at(other),
                                 listed_particle(launch, own),
                                 listed_particle(launch, other),
                                 listed_traits(launch, own),
                                 listed_traits(launch, other)};
        const Separation part = push_of_neighbour(launch, cloth, pair);
        store_elements(pushes + done, pack_separation(part));
    }
    quad *sums = (quad *)BUFFER(separation);
    for (uint i = 0; i < queue->count; i++) {
        sums[queue->own[i]] += pushes[i];
    }
}

FUNCTION void self_contact_override(Launch launch, uint32_t first, uint32_t end) {
    PairQueue queue;
    uint waiting = 0;
    for (uint item = first; item < end; item += LANES) {
        const word count = load_word(neighbour_count, item);
        store3(separation, item, zero3());
        for (uint rank = 0; any_lane(count > rank); rank++) {
            append_pairs(&queue, &waiting, count > rank, lane_items(item),
                         load_word(neighbours, rank * ARGUMENT_STRIDE + item));
            if (waiting + LANES > BACKLOG_LENGTH) {
                push_pairs(launch, cloth_of(first), &queue, waiting);
                waiting = 0;
            }
        }
    }
    push_pairs(launch, cloth_of(first), &queue, waiting);
}
