/* For each particle: gives way to the strikes on the triangles round it, each by what those before
 * it have left to do. One push can undo another, so a motion that would still let the collider
 * through is then cut short. */
#include "core/kernels/common/fans.h"
#include "core/physics/contact.h"
#include "core/physics/sweep.h"

FUNCTION Particle behind_walls(Launch launch, uint item, vec3 start, Particle pushed, mask which) {
    Particle held = pushed;
    word first = load_word(fan_start, item);
    word end = choose_word(which, load_word(fan_start, item + 1u), first);
    LOOP for (word entry = first; any_lane(entry < end); entry += 1u) {
        Blade blade = fan_blade(launch, item, entry, entry < end);
        real room = part_at(gather3(strike_rooms, blade.face), blade.corner);
        held = held_ahead(start, held, gather3(strike_wall, blade.face),
                          gather3(strike_carry, blade.face),
                          choose(entry < end, room, splat(ENDLESS)));
    }
    return held;
}

FUNCTION void swept_particles_kernel(Launch launch, uint item) {
    if (world_sleeps() || cloth_sleeps(cloth_of(item))) {
        return;
    }
    Particle before = load_particle(item);
    Particle met = before;
    mask any_struck = no_lanes();
    word end = load_word(fan_start, item + 1u);
    LOOP for (word entry = load_word(fan_start, item); any_lane(entry < end); entry += 1u) {
        Blade blade = fan_blade(launch, item, entry, entry < end);
        vec4 pushes = gather4(strike_pushes, blade.face);
        mask struck = (entry < end) & (pushes.w > 0.0f);
        if (any_lane(struck)) {
            vec3 normal = gather3(strike_normal, blade.face);
            real push = part_at(xyz(pushes), blade.corner);
            real left = push - inner(normal, reach(before, met));
            vec4 carry = gather4(strike_carry, blade.face);
            met = collided(met, normal, choose(struck & (push > 0.0f), left, splat(0.0f)),
                           xyz(carry), carry.w);
        }
        any_struck = any_struck | struck;
    }
    met = behind_walls(launch, item, before.position, met, any_struck);
    store3(position, item, met.position);
    store3(displacement, item, met.displacement);
}
