/* Finding the cloth under a ray, in float64 on the host. */
#include "core/base/arguments.h"
#include "core/runtime/prepare.h"

typedef struct {
    Vector origin;
    Vector across, up, direction; /* orthonormal and right-handed */
} Ray;

static Ray ray_of(Vector origin, Vector direction) {
    const Vector aside = fabs(direction.x) < 0.5 ? (Vector){1, 0, 0} : (Vector){0, 1, 0};
    const Vector across = unit(cross(aside, direction));
    return (Ray){origin, across, cross(direction, across), direction};
}

static Vector seen_along(const Ray *ray, Vector point) {
    const Vector offset = subtract(point, ray->origin);
    return (Vector){dot(offset, ray->across), dot(offset, ray->up), dot(offset, ray->direction)};
}

/* The watertight test of Woop, Benthin and Wald (2013). Every triangle sees a corner at the same
 * place in the ray's frame, and there rounding can make an area 0 but never change its sign. So no
 * ray slips through an edge or a vertex. */
static void try_triangle(const Ray *ray, const Cloth *cloth, const Vector *positions,
                         uint32_t triangle, tricot_pick *pick) {
    const uint32_t *at = corners_of(cloth, triangle);
    Vector corners[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = seen_along(ray, positions[at[i]]);
    }
    double weights[3];
    double total = 0;
    for (int i = 0; i < 3; i++) {
        weights[i] = cross(corners[(i + 1) % 3], corners[(i + 2) % 3]).z;
        total += weights[i];
    }
    double along = 0;
    for (int i = 0; i < 3; i++) {
        if (total == 0 || !(weights[i] / total >= 0)) {
            return;
        }
        along += weights[i] / total * corners[i].z;
    }
    if (!(along >= 0) || (pick->cloth != 0 && along >= pick->distance)) {
        return;
    }
    const Vector hit = {0, 0, along};
    int nearest = 0;
    for (int i = 1; i < 3; i++) {
        nearest = distance(corners[i], hit) < distance(corners[nearest], hit) ? i : nearest;
    }
    *pick = (tricot_pick){.distance = along,
                          .cloth = cloth->id,
                          .triangle = triangle,
                          .particle = cloth->vertex_of[at[nearest]],
                          .front = total < 0};
}

static tricot_status try_cloth(tricot_world *world, const Ray *ray, const Cloth *cloth,
                               tricot_pick *pick) {
    ClothState state;
    const tricot_status status = tc_read_state(world, cloth, &state);
    for (uint32_t i = 0; status == TRICOT_OK && i < cloth->triangle_count; i++) {
        if (triangle_is_used(cloth, i) && !is_torn(&state, i)) {
            try_triangle(ray, cloth, positions_in(&state), i, pick);
        }
    }
    tc_free_state(&world->host, &state);
    return status;
}

tricot_status tricot_world_pick(tricot_world *world, const double origin[3],
                                const double direction[3], tricot_pick *pick, size_t size) {
    TRY(tc_enter(world));
    Host *host = &world->host;
    REQUIRE(tc_given(host, "origin", origin) && tc_bounded(host, "origin", origin, 3) &&
            tc_given(host, "direction", direction) && tc_directed(host, "direction", direction, 3));
    const Ray ray =
        ray_of(subtract(vector_from(origin), world->origin), unit(vector_from(direction)));
    tricot_pick own = {0};
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        TRY(try_cloth(world, &ray, world->cloths[i], &own));
    }
    if (own.cloth != 0) {
        vector_to(add(vector_from(origin), scale(ray.direction, own.distance)), own.point);
    }
    return tc_give(host, pick, size, &own, sizeof own);
}
