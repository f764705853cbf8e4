/* Binding a cloth to bones, and the little skinning that the host does itself. */
#include "core/features/skinning/skin.h"

#include "core/features/pins/pins.h"
#include "core/world/state.h"

/* A blend that shrinks volumes below this has no inverse worth using. */
#define LEAST_DETERMINANT 1e-6

static const Affine identity = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}};

Affine tc_interpolate_affine(const Affine *from, const Affine *to, double t) {
    return (Affine){interpolate(from->x, to->x, t), interpolate(from->y, to->y, t),
                    interpolate(from->z, to->z, t), interpolate(from->shift, to->shift, t)};
}

static Binding binding_of(const tricot_skin *given, size_t vertex) {
    const float *weights = given->weights + INFLUENCES * vertex;
    Binding binding = {
        .max_distance = given->max_distances ? given->max_distances[vertex] : INFINITY,
        .backstop_distance =
            given->backstop_distances ? given->backstop_distances[vertex] : INFINITY};
    double total = 0;
    for (int i = 0; i < INFLUENCES; i++) {
        total += weights[i];
    }
    for (int i = 0; i < INFLUENCES; i++) {
        binding.bones[i] = given->bones[INFLUENCES * vertex + i];
        binding.weights[i] = weights[i] / total;
    }
    return binding;
}

void tc_find_bind_normals(const Cloth *cloth, Vector *normals) {
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        const uint32_t *at = cloth->triangles + 3 * (size_t)triangle;
        const Vector a = cloth_start(cloth, at[0]);
        const Vector area =
            cross(subtract(cloth_start(cloth, at[1]), a), subtract(cloth_start(cloth, at[2]), a));
        for (int i = 0; triangle_is_used(cloth, triangle) && i < 3; i++) {
            normals[at[i]] = add(normals[at[i]], area);
        }
    }
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        normals[slot] = unit(normals[slot]);
    }
}

static void straighten(Skin *skin) {
    for (uint32_t bone = 0; bone < skin->bone_count; bone++) {
        skin->bones[bone] = (Bone){identity, identity};
    }
}

Skin *tc_make_skin(Host *host, const Cloth *cloth, const tricot_skin *given) {
    Skin *skin = tc_allocate(host, 1, sizeof *skin);
    if (!skin) {
        return NULL;
    }
    skin->bindings = tc_allocate(host, cloth->particles, sizeof *skin->bindings);
    skin->bones = tc_allocate(host, given->bone_count, sizeof *skin->bones);
    if (!skin->bindings || !skin->bones) {
        tc_free_skin(host, skin);
        return NULL;
    }
    skin->bone_count = given->bone_count;
    skin->backstop_radius = given->backstop_radius;
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        skin->bindings[slot] = binding_of(given, cloth->vertex_of[slot]);
        skin->has_backstop |= skin->bindings[slot].backstop_distance < INFINITY;
        skin->holds |= skin->bindings[slot].max_distance < INFINITY;
    }
    straighten(skin);
    return skin;
}

void tc_free_skin(Host *host, Skin *skin) {
    if (skin) {
        tc_free(host, skin->bindings);
        tc_free(host, skin->bones);
        tc_free(host, skin);
    }
}

Affine tc_blend(const Skin *skin, uint32_t slot, bool of_targets) {
    const Binding *binding = &skin->bindings[slot];
    Affine sum = {0};
    for (int i = 0; i < INFLUENCES; i++) {
        const Bone *bone = &skin->bones[binding->bones[i]];
        const Affine *map = of_targets ? &bone->target : &bone->pose;
        const double weight = binding->weights[i];
        sum =
            (Affine){add(sum.x, scale(map->x, weight)), add(sum.y, scale(map->y, weight)),
                     add(sum.z, scale(map->z, weight)), add(sum.shift, scale(map->shift, weight))};
    }
    return sum;
}

void tc_straighten_bones(Cloth *cloth) {
    if (skin_of(cloth)) {
        straighten(skin_of(cloth));
        tc_aim_pins(cloth);
    }
}

void tc_aim_pins(Cloth *cloth) {
    const Pins *pins = pins_of(cloth);
    for (Pin *pin = pins->items; skin_of(cloth) && pin < pins->items + pins->count; pin++) {
        if (pin->stiffness == TRICOT_RIGID) {
            const uint32_t slot = cloth->slot_of[pin->vertex];
            const Affine blend = tc_blend(skin_of(cloth), slot, true);
            pin->target = mapped(&blend, cloth_start(cloth, slot));
        }
    }
}

static bool same_affine(const Affine *a, const Affine *b) {
    return same_vector(a->x, b->x) && same_vector(a->y, b->y) && same_vector(a->z, b->z) &&
           same_vector(a->shift, b->shift);
}

bool tc_advance_bones(Cloth *cloth, double portion) {
    const bool moving = tc_bones_move(cloth);
    for (uint32_t i = 0; moving && i < skin_of(cloth)->bone_count; i++) {
        Bone *bone = &skin_of(cloth)->bones[i];
        bone->pose = tc_interpolate_affine(&bone->pose, &bone->target, portion);
    }
    return moving;
}

bool tc_bones_move(const Cloth *cloth) {
    for (uint32_t i = 0; i < bone_count_of(cloth); i++) {
        if (!same_affine(&skin_of(cloth)->bones[i].pose, &skin_of(cloth)->bones[i].target)) {
            return true;
        }
    }
    return false;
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
    tc_advance_bones(cloth, 1);
    tc_wake_around(cloth);
}
