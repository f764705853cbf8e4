/* A pack's kernels. Each wide set compiles it.
 *
 * An item here is one of the leader's, and stands for the same one in each lane's cloth. So the
 * features' functions are given other ways to reach their buffers. */
#include "cpu_ref/packs/pack.h"

#undef load
#undef load_word
#undef store
#undef store4
#undef gather_few3
/* The kernels' only buffers outside the model are indexed by slot. */
#define in_lanes(item) (*(const loose_word *)launch->list + (uint)(item))
#define load(buffer, item)                                                                         \
    (buffer##_is_model ? splat(fetch(buffer, item)) : gather(buffer, in_lanes(item)))
#define load_word(buffer, item) splat_word(fetch(buffer, item))
#define store(buffer, item, value) scatter_where(~(mask){0}, buffer, in_lanes(item), value)
#define store4(buffer, item, value) scatter_elements(BUFFER(buffer), in_lanes(item), value)
#define gather_few3(buffer, pin) anchors_of(pack_in(launch))[(pin)[0] - pack_in(launch)->pins.first]

#include "core/lang/particle.h"

typedef struct {
    Bindings bindings;
    Pack pack;
} PackBindings;

FUNCTION PackBindings bindings_for(const Pack *pack, uint flags) {
    return (PackBindings){{.buffers = pack->buffers, .flags = flags, .list = pack->slot_offsets},
                          *pack};
}

FUNCTION const Pack *pack_in(Launch launch) {
    return &((const PackBindings *)launch)->pack;
}

FUNCTION Particle *particle_at(const Pack *pack, uint slot) {
    return (Particle *)pack->window + (slot - pack->slots.first);
}

FUNCTION vec3 *anchors_of(const Pack *pack) {
    return (vec3 *)((Particle *)pack->window + pack->slots.count);
}

#include "core/features/links/kernels/link.h"
#include "core/features/particles/kernels/commit.h"
#include "core/features/particles/wide/batch.h"

static void enter_pack(const Pack *pack) {
    const PackBindings own = bindings_for(pack, 0);
    Launch launch = &own.bindings;
    for (uint i = 0; i < pack->slots.count; i++) {
        *particle_at(pack, pack->slots.first + i) =
            gather_particle(in_lanes(pack->slots.first + i));
    }
}

static void leave_pack(const Pack *pack, bool moved) {
    const PackBindings own = bindings_for(pack, 0);
    Launch launch = &own.bindings;
    for (uint slot = pack->slots.first; slot < pack->slots.first + pack->slots.count; slot++) {
        if (moved) {
            store3(position, slot, particle_at(pack, slot)->position);
        }
        store3(displacement, slot, particle_at(pack, slot)->displacement);
    }
}

static void predict_pack(const Pack *pack, uint flags, uint first, uint end) {
    const PackBindings own = bindings_for(pack, flags);
    Launch launch = &own.bindings;
    for (uint pin = 0; pin < pack->pins.count; pin++) {
        anchors_of(pack)[pin] =
            gather3(anchor, *(const loose_word *)pack->pin_offsets + (pack->pins.first + pin));
    }
    Prediction batch;
    const word fields = gather_word(block_cloth, in_lanes(first) / BLOCK_SLOTS) * CLOTH_FIELDS;
    batch.coasting =
        (Coasting){{gather(cloths, fields + CLOTH_FALL), gather(cloths, fields + CLOTH_FALL + 1u),
                    gather(cloths, fields + CLOTH_FALL + 2u)},
                   gather(cloths, fields + CLOTH_DECAY)};
    for (; first < end; first += batch.count) {
        list_items(&batch, first, end, 1);
        predict_batch(launch, &batch, particle_at(&own.pack, first), NULL, NULL, NULL);
    }
}

static void commit_pack(const Pack *pack, uint flags, uint first, uint end) {
    const PackBindings own = bindings_for(pack, flags);
    Launch launch = &own.bindings;
    const bool plain = only_commits(launch, cloth_of(first));
    for (uint slot = first; slot < end; slot++) {
        Particle *particle = particle_at(&own.pack, slot);
        *particle = plain ? committed(*particle) : commit_particle(launch, slot, *particle);
    }
}

#define LINKS_ABREAST 4u

/* `count` is a constant, up to LINKS_ABREAST. */
FUNCTION void solve_side_by_side(Launch launch, size_t first, uint count) {
    Particle *a[LINKS_ABREAST];
    Particle *b[LINKS_ABREAST];
    vec3 spans[LINKS_ABREAST];
    LinkShares shares[LINKS_ABREAST];
    _Pragma("GCC unroll 4") for (uint k = 0; k < count; k++) {
        a[k] = particle_at(pack_in(launch), fetch(link_a, first + k));
        b[k] = particle_at(pack_in(launch), fetch(link_b, first + k));
        spans[k] = span_of(*a[k], *b[k]);
    }
    _Pragma("GCC unroll 4") for (uint k = 0; k < count; k++) {
        const real pull = solve_link(launch, (uint)(first + k), link_length(spans[k])).pull;
        shares[k] = link_shares(pull, load(link_share, first + k));
    }
    _Pragma("GCC unroll 4") for (uint k = 0; k < count; k++) {
        a[k]->displacement = plus_scaled(a[k]->displacement, spans[k], shares[k].a);
        b[k]->displacement = plus_scaled(b[k]->displacement, spans[k], shares[k].b);
    }
}

FUNCTION void solve_colour(const Pack *pack, uint flags, uint first, uint end) {
    const PackBindings own = bindings_for(pack, flags);
    size_t link = first;
    for (; link + LINKS_ABREAST <= end; link += LINKS_ABREAST) {
        solve_side_by_side(&own.bindings, link, LINKS_ABREAST);
    }
    for (; link < end; link++) {
        solve_side_by_side(&own.bindings, link, 1);
    }
}

static void solve_pack_links(const Pack *pack, uint flags, uint first, uint end) {
    if (flags & LAUNCH_LIMITS) {
        solve_colour(pack, LAUNCH_LIMITS | (flags & LAUNCH_CAPPED), first, end);
    } else if (flags & LAUNCH_CAPPED) {
        solve_colour(pack, LAUNCH_CAPPED, first, end);
    } else {
        solve_colour(pack, 0, first, end);
    }
}

const PackKernels IN_SET(packs) = {enter_pack, leave_pack, predict_pack, solve_pack_links,
                                   commit_pack};
