/* For each particle: gives way to the strikes on the triangles round it, each by what those before
 * it have left to do. */
#include "core/kernels/common/fans.h"
#include "core/physics/contact.h"

FUNCTION void swept_particles_kernel(Launch launch, uint item) {
    if (world_sleeps() || cloth_sleeps(cloth_of(item))) {
        return;
    }
    Particle before = load_particle(item);
    Particle met = before;
    word end = load_word(fan_start, item + 1u);
    LOOP for (word entry = load_word(fan_start, item); any_lane(entry < end); entry += 1u) {
        Blade blade = fan_blade(launch, item, entry, entry < end);
        vec4 plane = gather4(strike_plane, blade.face);
        mask struck = (entry < end) & (plane.w > 0.0f);
        if (any_lane(struck)) {
            real push = part_at(gather3(strike_pushes, blade.face), blade.corner);
            real left = push - inner(xyz(plane), reach(before, met));
            vec4 carry = gather4(strike_carry, blade.face);
            met = collided(met, xyz(plane), choose(struck & (push > 0.0f), left, splat(0.0f)),
                           xyz(carry), carry.w);
        }
    }
    store3(position, item, met.position);
    store3(displacement, item, met.displacement);
}
