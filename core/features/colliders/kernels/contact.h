/* For each particle of a world without mesh colliders: meets each collider in reach in turn. */
#include "core/features/colliders/kernels/convex_touch.h"
#include "core/features/colliders/kernels/lag.h"

FUNCTION Particle contact_particle(Launch launch, uint item, Particle particle) {
    uint cloth = cloth_of(item);
    Meeting meeting = begin_meeting(from_lag(launch, item, particle));
    if (!cloth_sleeps(cloth)) {
        mask strayed = particle_strays(launch, item, meeting.particle);
        LOOP for (Reach reach = first_in_reach(cloth, strayed);
                  reach.collider < collider_count(launch);
                  reach = next_in_reach(cloth, reach, strayed)) {
            meeting = meet_convex(launch, item, reach, meeting);
        }
    }
    return made_up(launch, item, particle, meeting.particle);
}

FUNCTION void contact_kernel(Launch launch, uint item) {
    Particle met = contact_particle(launch, item, load_particle(item));
    store3(position, item, met.position);
    store3(displacement, item, met.displacement);
}
