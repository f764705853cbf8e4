/* Finds the points and their guides, and follows them. docs/render-meshes.md has the equations. */
#include "core/model/surface_binding.h"

#include "core/model/nearest_point.h"
#include "core/model/topology.h"

/* The sine of an angle between two chords that is too small to show a twist. */
#define PARALLEL 1e-3

static Vector position_of(const Cloth *cloth, const Vector *positions, uint32_t slot) {
    return positions ? positions[slot] : cloth_start(cloth, slot);
}

static Vector area_of(const Cloth *cloth, const Vector *positions, uint32_t triangle) {
    const uint32_t *at = corners_of(cloth, triangle);
    const Vector a = position_of(cloth, positions, at[0]);
    return area_normal(a, position_of(cloth, positions, at[1]),
                       position_of(cloth, positions, at[2]));
}

void tc_find_normals(const Cloth *cloth, const Vector *positions, Vector *normals) {
    memset(normals, 0, cloth->particles * sizeof *normals);
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        const Vector area = area_of(cloth, positions, triangle);
        for (int i = 0; triangle_is_used(cloth, triangle) && i < 3; i++) {
            const uint32_t slot = corners_of(cloth, triangle)[i];
            normals[slot] = add(normals[slot], area);
        }
    }
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        normals[slot] = unit(normals[slot]);
    }
}

/* ---- Binding --------------------------------------------------------------------------------- */

static Vector chord_of(const Cloth *cloth, const Vector *positions, const uint32_t ends[2]) {
    return subtract(position_of(cloth, positions, ends[1]), position_of(cloth, positions, ends[0]));
}

/* The particles of a fan that lie furthest back and furthest on along a direction. */
static void span_fan(const Cloth *cloth, const Buckets *fans, uint32_t slot, Vector direction,
                     uint32_t ends[2]) {
    double low = INFINITY;
    double high = -INFINITY;
    for (uint32_t entry = 3 * fans->start[slot]; entry < 3 * fans->start[slot + 1]; entry++) {
        const uint32_t corner = corners_of(cloth, fans->values[entry / 3])[entry % 3];
        const double along = dot(cloth_start(cloth, corner), direction);
        ends[0] = along < low ? corner : ends[0];
        ends[1] = along > high ? corner : ends[1];
        low = fmin(low, along);
        high = fmax(high, along);
    }
}

/* `triangle` is one of the fan that has a plane. */
static Guide make_guide(const Cloth *cloth, const Buckets *fans, uint32_t slot, uint32_t triangle) {
    Guide guide = {.slot = slot};
    span_fan(cloth, fans, slot, chord_of(cloth, NULL, corners_of(cloth, triangle)), guide.chords);
    const Vector across =
        cross(area_of(cloth, NULL, triangle), chord_of(cloth, NULL, guide.chords));
    span_fan(cloth, fans, slot, across, guide.chords + 2);
    return guide;
}

/* What is known of each particle of all the cloths, which lie end to end. */
typedef struct {
    uint32_t triangle; /* from 1: one round it that a point is in, or 0 */
    uint32_t guide;
} Use;

typedef struct {
    Cloth *const *cloths;
    uint32_t cloth_count;
    uint32_t *firsts; /* of each cloth, and then the total */
    Use *uses;
    StartSurface surface;
} Binder;

/* Leaves each point with its particles in place of its guides. */
static void find_points(const Binder *binder, const Vector *places, uint32_t count,
                        SurfaceBinding *binding) {
    for (uint32_t i = 0; i < count; i++) {
        const NearestPoint nearest = tc_nearest_point(&binder->surface, places[i]);
        const BvhLeaf *leaf = nearest.leaf;
        SurfacePoint *point = &binding->points[i];
        point->distance = sqrt(nearest.squared_distance);
        for (int k = 0; k < 3; k++) {
            point->weights[k] = nearest.weights[k];
            point->guides[k] = binder->firsts[leaf->cloth] +
                               corners_of(binder->cloths[leaf->cloth], leaf->triangle)[k];
            binding->guide_count += binder->uses[point->guides[k]].triangle == 0;
            binder->uses[point->guides[k]].triangle = 1;
        }
    }
}

/* The lowest triangle is chosen, so that a guide is the same whatever else is bound. */
static void choose_triangles(const Binder *binder) {
    for (uint32_t i = 0; i < binder->firsts[binder->cloth_count]; i++) {
        binder->uses[i].triangle = binder->uses[i].triangle ? NO_INDEX : 0;
    }
    const StartSurface *surface = &binder->surface;
    for (const BvhLeaf *leaf = surface->leaves; leaf < surface->leaves + surface->count; leaf++) {
        for (int k = 0; k < 3; k++) {
            Use *use = &binder->uses[binder->firsts[leaf->cloth] +
                                     corners_of(binder->cloths[leaf->cloth], leaf->triangle)[k]];
            use->triangle = use->triangle > leaf->triangle ? leaf->triangle + 1 : use->triangle;
        }
    }
}

static tricot_status list_guides(Host *host, const Binder *binder, Guide *guides) {
    for (uint32_t i = 0, count = 0; i < binder->cloth_count; i++) {
        const Cloth *cloth = binder->cloths[i];
        Buckets fans;
        TRY(tc_build_fans(host, cloth, &fans));
        for (uint32_t slot = 0; slot < cloth->particles; slot++) {
            Use *use = &binder->uses[binder->firsts[i] + slot];
            if (use->triangle > 0) {
                use->guide = count++;
                guides[use->guide] = make_guide(cloth, &fans, slot, use->triangle - 1);
                guides[use->guide].cloth = i;
            }
        }
        buckets_close(host, &fans);
    }
    return TRICOT_OK;
}

static tricot_status bind_points(Host *host, Binder *binder, const Vector *places, uint32_t count,
                                 SurfaceBinding *binding) {
    binder->firsts = tc_allocate(host, (size_t)binder->cloth_count + 1, sizeof *binder->firsts);
    TRY(allocated(binder->firsts));
    for (uint32_t i = 0; i < binder->cloth_count; i++) {
        binder->firsts[i + 1] = binder->firsts[i] + binder->cloths[i]->particles;
    }
    binder->uses = tc_allocate(host, binder->firsts[binder->cloth_count], sizeof *binder->uses);
    binding->points = tc_allocate(host, count, sizeof *binding->points);
    TRY(allocated(binder->uses && binding->points));
    TRY(tc_build_start_surface(host, binder->cloths, binder->cloth_count, &binder->surface));
    const Aabb *all = &binder->surface.boxes[binder->surface.bvh.nodes - 1];
    binding->extent = distance(all->low, all->high);
    find_points(binder, places, count, binding);
    choose_triangles(binder);
    binding->guides = tc_allocate(host, binding->guide_count, sizeof *binding->guides);
    TRY(allocated(binding->guides));
    TRY(list_guides(host, binder, binding->guides));
    for (SurfacePoint *point = binding->points; point < binding->points + count; point++) {
        for (int k = 0; k < 3; k++) {
            point->guides[k] = binder->uses[point->guides[k]].guide;
        }
    }
    return TRICOT_OK;
}

tricot_status tc_bind_to_surface(Host *host, Cloth *const *cloths, uint32_t cloth_count,
                                 const Vector *places, uint32_t count, SurfaceBinding *binding) {
    Binder binder = {.cloths = cloths, .cloth_count = cloth_count};
    *binding = (SurfaceBinding){0};
    const tricot_status status = bind_points(host, &binder, places, count, binding);
    tc_free(host, binder.firsts);
    tc_free(host, binder.uses);
    tc_free_start_surface(host, &binder.surface);
    return status;
}

SurfaceBinding tc_share_surface_binding(const SurfaceBinding *binding) {
    return (SurfaceBinding){tc_share(binding->points), tc_share(binding->guides),
                            binding->guide_count, binding->extent};
}

void tc_free_surface_binding(Host *host, const SurfaceBinding *binding) {
    tc_free(host, binding->points);
    tc_free(host, binding->guides);
}

/* ---- Following ------------------------------------------------------------------------------- */

static Vector flattened(Vector v, Vector normal) {
    return subtract(v, scale(normal, dot(v, normal)));
}

/* A fan whose triangles cancel has no normal, and the device then takes straight up. */
GuideFrame tc_guide_frame(const Cloth *cloth, const Guide *guide, Vector normal) {
    normal = norm(normal) > 0 ? normal : (Vector){0, 1, 0};
    const Vector first = flattened(chord_of(cloth, NULL, guide->chords), normal);
    const Vector second = chord_of(cloth, NULL, guide->chords + 2);
    GuideFrame frame = {unit(first), normal, {norm(first) > 0 ? 1 / norm(first) : 0, 0, 0}};
    const double across = dot(second, cross(normal, frame.tangent));
    if (fabs(across) > PARALLEL * norm(second)) {
        frame.twist.y = -dot(second, frame.tangent) * frame.twist.x / across;
        frame.twist.z = 1 / across;
    }
    return frame;
}

static GuidePose pose_guide(const Cloth *cloth, const Guide *guide, const GuideFrame *frame,
                            const Vector *positions, Vector normal, double size) {
    const Vector along = chord_of(cloth, positions, guide->chords);
    const Vector across = add(scale(along, frame->twist.y),
                              scale(chord_of(cloth, positions, guide->chords + 2), frame->twist.z));
    const Vector tangent =
        unit(add(scale(flattened(along, normal), frame->twist.x), cross(across, normal)));
    return (GuidePose){cloth_start(cloth, guide->slot),
                       positions[guide->slot],
                       {frame->tangent, cross(frame->normal, frame->tangent), frame->normal},
                       {scale(tangent, fabs(size)), scale(cross(normal, tangent), fabs(size)),
                        scale(normal, size)}};
}

GuidePose *tc_pose_guides(Host *host, const Cloth *cloth, const SurfaceBinding *binding,
                          const Vector *positions, double size) {
    Vector *normals = tc_allocate(host, cloth->particles, 2 * sizeof *normals);
    GuidePose *poses = normals ? tc_allocate(host, binding->guide_count, sizeof *poses) : NULL;
    if (poses) {
        tc_find_normals(cloth, NULL, normals);
        tc_find_normals(cloth, positions, normals + cloth->particles);
    }
    for (uint32_t i = 0; poses && i < binding->guide_count; i++) {
        const Guide *guide = &binding->guides[i];
        const GuideFrame frame = tc_guide_frame(cloth, guide, normals[guide->slot]);
        poses[i] = pose_guide(cloth, guide, &frame, positions,
                              normals[cloth->particles + guide->slot], size);
    }
    tc_free(host, normals);
    return poses;
}

static Vector turned(const GuidePose *pose, Vector v) {
    Vector sum = {0};
    for (int axis = 0; axis < 3; axis++) {
        sum = add(sum, scale(pose->to[axis], dot(pose->from[axis], v)));
    }
    return sum;
}

Vector tc_turn_with_guides(const GuidePose *poses, const SurfacePoint *point, Vector arm) {
    Vector sum = {0};
    for (int i = 0; i < 3; i++) {
        sum = add(sum, scale(turned(&poses[point->guides[i]], arm), point->weights[i]));
    }
    return sum;
}

Vector tc_follow_guides(const GuidePose *poses, const SurfacePoint *point, Vector start) {
    Vector foot = {0};
    for (int i = 0; i < 3; i++) {
        foot = add(foot, scale(poses[point->guides[i]].start, point->weights[i]));
    }
    Vector sum = {0};
    for (int i = 0; i < 3; i++) {
        const GuidePose *pose = &poses[point->guides[i]];
        const Vector arm = subtract(start, scale(add(foot, pose->start), 0.5));
        sum = add(sum, scale(add(pose->place, turned(pose, arm)), point->weights[i]));
    }
    return sum;
}
