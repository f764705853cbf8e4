/* For each particle of a world without mesh colliders: meets each collider in reach in turn. */
#include "core/features/colliders/kernels/convex_touch.h"
#include "core/features/colliders/kernels/lag.h"

FUNCTION Particle meet_colliders(Launch launch, ParticleModel model, Particle particle) {
    Meeting meeting = begin_meeting(from_lag(launch, model, particle));
    if (!cloth_sleeps(model.cloth)) {
        mask escaped = particle_leaves_reach(launch, model, meeting.particle);
        LOOP for (Reach reach = first_in_reach(model.cloth, escaped);
                  reach.collider < collider_end(model.cloth);
                  reach = next_in_reach(model.cloth, reach, escaped)) {
            mask near = reach.lanes & is_movable(model) &
                        may_touch_convex(launch, model, reach.collider, meeting.particle);
            if (any_lane(near)) {
                meeting = meet_convex(launch, model, reach.collider, near, meeting);
            }
        }
    }
    return made_up(launch, model, particle, meeting.particle);
}

FUNCTION Particle contact_particle(Launch launch, uint item, Particle particle) {
    return meet_colliders(launch, load_model(item), particle);
}

FUNCTION void contact_kernel(Launch launch, uint item) {
    Particle met = contact_particle(launch, item, load_particle(item));
    store3(position, item, met.position);
    store3(displacement, item, met.displacement);
}
