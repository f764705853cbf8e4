/* Measures how deep a cloth starts in each collider, in float64, and warns where that is too deep
 * for contact to put it outside. */
#include "core/features/colliders/depth.h"

#include "core/features/colliders/hull.h"
#include "core/world/state.h"

/* In the collider's own frame. */
typedef struct {
    Vector direction;
    double depth; /* negative outside */
} Exit;

static Exit nearer(Exit a, Exit b) {
    return a.depth <= b.depth ? a : b;
}

static Exit sphere_exit(Vector place, Vector centre, double radius) {
    return (Exit){unit(subtract(place, centre)), radius - distance(place, centre)};
}

static double nearest_along(Vector place, Vector start, Vector end) {
    const Vector axis = subtract(end, start);
    return fmin(fmax(dot(subtract(place, start), axis) / (dot(axis, axis) + 1e-300), 0), 1);
}

static Exit plane_exit(Vector place, Vector normal, double height) {
    return (Exit){unit(normal), (height - dot(normal, place)) / norm(normal)};
}

/* From a triangle's nearest point to a place. */
static Vector span_from(const Vector corners[3], Vector normal, Vector place) {
    Vector span = {ENDLESS, 0, 0};
    bool over = norm(normal) > 0;
    for (int i = 0; i < 3; i++) {
        const Vector a = corners[i];
        const Vector b = corners[(i + 1) % 3];
        const Vector to_edge = subtract(place, interpolate(a, b, nearest_along(place, a, b)));
        span = norm(to_edge) < norm(span) ? to_edge : span;
        over = over && dot(area_normal(a, b, place), normal) >= 0;
    }
    return over ? scale(normal, dot(subtract(place, corners[0]), normal)) : span;
}

static double distance_to(Aabb box, Vector place) {
    return distance(place, nearest_in_aabb(box, place));
}

/* Of equally near triangles, the one that faces the place most squarely says which side it is
 * on. */
static Exit mesh_exit(const ColliderMesh *mesh, Vector place) {
    Exit exit = {.depth = -ENDLESS};
    double best = ENDLESS;
    uint32_t node = mesh->bvh.nodes - 1;
    for (node = distance_to(mesh->boxes[node], place) > 0 ? NO_INDEX : node; node != NO_INDEX;) {
        const bool near = 0.99 * distance_to(mesh->boxes[node], place) < best;
        if (near && node < mesh->triangle_count) {
            Vector at[3];
            for (int i = 0; i < 3; i++) {
                at[i] = tc_collider_vertex(mesh, mesh->leaves[node][i], 0);
            }
            const Vector normal = unit(area_normal(at[0], at[1], at[2]));
            const Vector span = span_from(at, normal, place);
            const double score = norm(span) - 0.01 * fabs(dot(span, normal));
            exit = score < best ? (Exit){normal, -copysign(norm(span), dot(span, normal))} : exit;
            best = fmin(best, score);
        }
        node = near && node >= mesh->triangle_count ? mesh->bvh.children[node][0]
                                                    : mesh->bvh.next[node];
    }
    return exit;
}

static Exit exit_from(const Collider *collider, Vector place) {
    const tricot_collider_options *shape = &collider->options;
    Exit exit = {.depth = ENDLESS};
    if (shape->shape == TRICOT_SHAPE_PLANE) {
        exit = plane_exit(place, vector_from(shape->normal), 0);
    } else if (shape->shape == TRICOT_SHAPE_SPHERE) {
        exit = sphere_exit(place, (Vector){0}, shape->radius);
    } else if (shape->shape == TRICOT_SHAPE_CAPSULE) {
        const double along =
            nearest_along(place, vector_from(shape->start), vector_from(shape->end));
        exit = sphere_exit(place,
                           interpolate(vector_from(shape->start), vector_from(shape->end), along),
                           shape->radius + along * (shape->end_radius - shape->radius));
    } else if (collider->mesh) {
        exit = mesh_exit(collider->mesh, subtract(place, collider->mesh->centre));
    }
    for (size_t i = 0; i < tc_plane_count(shape); i++) {
        const Plane plane = tc_plane_at(shape, i);
        exit = nearer(exit, plane_exit(place, plane.normal, plane.height));
    }
    return exit;
}

/* Whether the corners of some triangle would leave by opposite sides. */
static bool is_split(const Cloth *cloth, const Exit *exits) {
    for (size_t corner = 0; corner < 3 * (size_t)cloth->triangle_count; corner++) {
        const Exit a = exits[cloth->triangles[corner]];
        const Exit b = exits[cloth->triangles[corner - corner % 3 + (corner + 1) % 3]];
        if (a.depth > 0 && b.depth > 0 && dot(a.direction, b.direction) < -0.5) {
            return true;
        }
    }
    return false;
}

static void judge_collider(const Cloth *cloth, const Vector *positions, const Collider *collider,
                           Exit *exits) {
    const tricot_world *world = cloth->world;
    const Rotation back = inverse_of(collider->pose.rotation);
    double deepest = 0;
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        const Vector place = rotate(back, subtract(positions[slot], collider->pose.position));
        exits[slot] = cloth->held[slot] ? (Exit){0} : exit_from(collider, place);
        deepest = fmax(deepest, exits[slot].depth);
    }
    const char *outcome = NULL;
    if (collider->mesh && deepest > collider->options.depth) {
        outcome = "past the mesh's depth, so it is left there";
    } else if (deepest > 0 && is_split(cloth, exits)) {
        outcome = "through its middle, so it would leave by both sides";
    } else if (deepest > LONGEST_EXIT * settings_of(cloth)->depenetration_speed) {
        outcome = "over half a second away at the depenetration_speed";
    }
    if (outcome) {
        tc_warn(&world->host, "cloths[%u] starts too deep in colliders[%u]: %.3g m inside, %s",
                cloth->index, tc_collider_index(collider), deepest, outcome);
    }
}

/* A shell has no inside, and an open mesh none beyond its depth. */
static bool may_hold(const Collider *collider, const Cloth *cloth, Aabb round_cloth) {
    const Aabb box = tc_collider_aabb(collider, 0);
    const Aabb shared = {greatest_of(box.low, round_cloth.low),
                         least_of(box.high, round_cloth.high)};
    return collider->options.mask & cloth->options.category &&
           !(collider->mesh && (collider->mesh->open || collider->options.two_sided)) &&
           same_vector(least_of(shared.low, shared.high), shared.low);
}

tricot_status tc_warn_of_depth(tricot_world *world, const Cloth *cloth, const Collider *colliders,
                               uint32_t count) {
    ClothState state;
    TRY(tc_download_state(world, cloth, &state));
    const Vector *positions = positions_in(&state);
    Aabb box = {positions[0], positions[0]};
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        box = aabb_union(box, (Aabb){positions[slot], positions[slot]});
    }
    Exit *exits = tc_allocate(&world->host, cloth->particles, sizeof *exits);
    const tricot_status status = allocated(exits);
    for (uint32_t i = 0; exits && i < count; i++) {
        if (collider_skin(&colliders[i])) {
            tc_pose_mesh(colliders[i].mesh);
        }
        if (may_hold(&colliders[i], cloth, box)) {
            judge_collider(cloth, positions, &colliders[i], exits);
        }
    }
    tc_free(&world->host, exits);
    tc_free_state(&world->host, &state);
    return status;
}
