/* The little skinning of a cloth that the host does itself. */
#include "core/features/skinning/skin.h"

#include "core/features/pins/pins.h"
#include "core/world/state.h"

/* A blend that shrinks volumes below this has no inverse worth using. */
#define LEAST_DETERMINANT 1e-6
/* m: a pin that is nearer to its target is on it. */
#define ON_TARGET 1e-6
/* Bones that are this near their size are taken to have it, as blended matrices often are. */
#define SCALE_SLACK 0.02
/* A cloth's scale is one of so many from 1/2 to 1, times a power of 2. */
#define SCALE_STEPS 128
#define LEAST_SCALE (1.0 / 1024)

void tc_find_bind_normals(const Cloth *cloth, Vector *normals) {
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        const uint32_t *at = corners_of(cloth, triangle);
        const Vector a = cloth_start(cloth, at[0]);
        const Vector area = area_normal(a, cloth_start(cloth, at[1]), cloth_start(cloth, at[2]));
        for (int i = 0; triangle_is_used(cloth, triangle) && i < 3; i++) {
            normals[at[i]] = add(normals[at[i]], area);
        }
    }
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        normals[slot] = unit(normals[slot]);
    }
}

static Vector target_of(const Cloth *cloth, const Pin *pin, bool aimed) {
    const uint32_t slot = cloth->slot_of[pin->vertex];
    const Affine blend = tc_blend(skin_of(cloth), slot, aimed);
    return mapped(&blend, cloth_start(cloth, slot));
}

void tc_aim_pins(Cloth *cloth) {
    const Pins *pins = pins_of(cloth);
    for (Pin *pin = pins->items; skin_of(cloth) && pin < pins->items + pins->count; pin++) {
        pin->target = pin->stiffness == TRICOT_RIGID ? target_of(cloth, pin, true) : pin->target;
    }
}

void tc_ease_pins_to_skin(Cloth *cloth) {
    if (skin_of(cloth)) {
        skin_of(cloth)->easing = true;
        tc_aim_pins(cloth);
    }
}

/* A pin that lags its target by g, and goes `portion` p of the way to a point t' in the step, must
 * end a lag of g' behind where the target then is. So t' = t + ((1 - p) g - g') / p. */
void tc_ease_pins(Cloth *cloth, double portion) {
    const Pins *pins = pins_of(cloth);
    const double stride =
        settings_of(cloth)->depenetration_speed / settings_of(cloth)->steps_per_second;
    tc_aim_pins(cloth);
    skin_of(cloth)->easing = false;
    for (Pin *pin = pins->items; pin < pins->items + pins->count; pin++) {
        const Vector lag = subtract(target_of(cloth, pin, false), pin->place);
        if (pin->stiffness == TRICOT_RIGID && norm(lag) > ON_TARGET) {
            const double left = fmax(1 - stride / norm(lag), 0);
            pin->target = add(pin->target, scale(lag, (1 - portion - left) / portion));
            skin_of(cloth)->easing = true;
            wake(cloth);
        }
    }
}

/* It follows from the bones' targets alone, so a restored state has the same. */
double tc_wanted_scale(const Cloth *cloth) {
    const Skin *skin = skin_of(cloth);
    if (!skin || skin->fixed_size) {
        return 1;
    }
    double mean = 0;
    for (uint32_t i = 0; i < skin->bone_count; i++) {
        const Affine *map = &skin->bones[i].target;
        mean += skin->shares[i] > 0
                    ? skin->shares[i] * (norm(map->x) + norm(map->y) + norm(map->z)) / 3
                    : 0;
    }
    int exponent = 0;
    const double fraction = frexp(fmax(mean, LEAST_SCALE), &exponent);
    return fabs(mean - 1) < SCALE_SLACK
               ? 1
               : ldexp(round(fraction * 2 * SCALE_STEPS) / (2 * SCALE_STEPS), exponent);
}

void tc_follow_scale(Cloth *cloth) {
    if (tc_wanted_scale(cloth) != cloth->scale) {
        tc_refill(cloth->world, cloth, 0);
    }
}

void tc_straighten_bones(Cloth *cloth) {
    tc_straighten_skin(skin_of(cloth));
    tc_aim_pins(cloth);
    tc_follow_scale(cloth);
}

/* What becomes of a direction that is fixed in the skin, when `from` gives way to `to`. */
static Vector carried(const Affine *from, const Affine *to, Vector v) {
    const Vector across = cross(from->y, from->z);
    const double determinant = dot(from->x, across);
    const Vector bound = {dot(across, v), dot(cross(from->z, from->x), v),
                          dot(cross(from->x, from->y), v)};
    return fabs(determinant) < LEAST_DETERMINANT
               ? v
               : mapped_direction(to, scale(bound, 1 / determinant));
}

static void carry_particles(Cloth *cloth) {
    Vector *positions = positions_in(&cloth->staged);
    Vector *displacements = displacements_in(&cloth->staged);
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        const Affine from = tc_blend(skin_of(cloth), slot, false);
        const Affine to = tc_blend(skin_of(cloth), slot, true);
        const Vector bound = cloth_start(cloth, slot);
        const Vector offset = subtract(positions[slot], mapped(&from, bound));
        positions[slot] = add(mapped(&to, bound), carried(&from, &to, offset));
        displacements[slot] = carried(&from, &to, displacements[slot]);
    }
    const Pins *pins = pins_of(cloth);
    for (Pin *pin = pins->items; pin < pins->items + pins->count; pin++) {
        if (pin->stiffness == TRICOT_RIGID) {
            pin->place = positions[cloth->slot_of[pin->vertex]] = pin->target;
        }
    }
}

void tc_land_bones(Cloth *cloth) {
    carry_particles(cloth);
    tc_suspect_tangles(cloth, &cloth->staged);
    tc_advance_skin(skin_of(cloth), 1);
    tc_wake_around(cloth);
}
