/* `mesh_contact`, on only the particles that may be near a collider. */
#include "core/features/colliders/kernels/mesh_contact.h"
#include "core/features/colliders/wide/near_colliders.h"

FUNCTION void want_near_mesh(Launch launch, uint first, uint vectors, uint collider,
                             const Particle *particles, mask *restrict wanted) {
    for (uint k = 0, item = first; k < vectors; k++, item += LANES) {
        const ParticleModel model = load_model(item);
        const MeshPath path = mesh_path(launch, collider, particles[k].position, particles[k]);
        wanted[k] |= may_touch_mesh(launch, model, collider, path, load_clearance(item));
    }
}

static void cull_mesh_contact(Launch launch, uint first, uint vectors, mask *wanted) {
    const uint cloth = cloth_of(first);
    CulledRun run;
    begin_culling(launch, first, vectors, &run, wanted);
    for (uint k = 0; k < vectors; k++) {
        expire_clearance(launch, first + k * LANES);
        wanted[k] |= taxicab_length(load3(swept_lift, first + k * LANES)) > 0.0f;
    }
    for (Reach reach = first_in_reach(cloth, no_lanes()); reach.collider < collider_end(cloth);
         reach = next_in_reach(cloth, reach, no_lanes())) {
        if (is_mesh(launch, reach.collider)) {
            want_near_mesh(launch, first, vectors, reach.collider, run.particles, wanted);
        } else {
            want_near_convex(launch, &run, reach.collider, wanted);
        }
    }
    end_culling(launch, first, vectors, wanted);
}

static void compacted_mesh_contact(Launch launch, word slots, mask live) {
    const ParticleModel model = gather_model(slots, live);
    store_compacted(launch, model, meet_with_meshes(launch, model, gather_particle(slots)));
}

FUNCTION void mesh_contact_override(Launch launch, uint first, uint end) {
    if (!cloth_sleeps(cloth_of(first))) {
        run_compacted(launch, first, end, cull_mesh_contact, compacted_mesh_contact);
    }
}
