/* `contact`, on only the particles that are near a collider. */
#include "core/features/colliders/kernels/contact.h"
#include "core/features/colliders/wide/near_colliders.h"

static void cull_contact(Launch launch, uint first, uint vectors, mask *wanted) {
    const uint cloth = cloth_of(first);
    CulledRun run;
    begin_culling(launch, first, vectors, &run, wanted);
    for (Reach reach = first_in_reach(cloth, no_lanes());
         reach.collider < collider_end(cloth) && !cloth_sleeps(cloth);
         reach = next_in_reach(cloth, reach, no_lanes())) {
        want_near_convex(launch, &run, reach.collider, wanted);
    }
    end_culling(launch, first, vectors, wanted);
}

static void compacted_contact(Launch launch, word slots, mask live) {
    const ParticleModel model = gather_model(slots, live);
    store_compacted(launch, model, meet_colliders(launch, model, gather_particle(slots)));
}

FUNCTION void contact_override(Launch launch, uint first, uint end) {
    run_compacted(launch, first, end, cull_contact, compacted_contact);
}
