/* Each collider's record, and its pose at the end of every substep. */
#include "core/features/colliders/poses.h"

#include "core/features/colliders/constants.h"
#include "core/lang/constants.h"

/* m: cloth without thickness would lie in a shell's very surface, and forget its side. */
#define LEAST_SHELL_MARGIN 1e-4

/* A shape as the kernels want it: a centre and a Y axis in the collider's frame, and a record. */
typedef struct {
    Vector centre;
    Vector axis;
    double reach; /* the furthest that its surface lies from the collider's position */
    double record[COLLIDER_FIELDS];
} Solid;

Pose tc_interpolate_pose(Pose from, Pose to, double t) {
    return (Pose){interpolate(from.position, to.position, t),
                  tc_slerp(from.rotation, to.rotation, t)};
}

/* A capsule with one end inside the other is that other end's sphere. */
static void describe_capsule(const tricot_collider_options *options, Solid *shape) {
    const Vector start = vector_from(options->start);
    const Vector end = vector_from(options->end);
    const double length = distance(start, end);
    const double growth = options->end_radius - options->radius;
    shape->reach = fmax(norm(start) + options->radius, norm(end) + options->end_radius);
    if (fabs(growth) >= length * (1 - 1e-9)) {
        shape->centre = growth > 0 ? end : start;
        shape->record[COLLIDER_SHAPE] = SHAPE_SPHERE;
        shape->record[COLLIDER_RADIUS] = fmax(options->radius, options->end_radius);
        return;
    }
    const double taper = growth / length;
    shape->centre = start;
    shape->axis = unit(subtract(end, start));
    shape->record[COLLIDER_LENGTH] = length;
    shape->record[COLLIDER_TAPER] = taper;
    shape->record[COLLIDER_LEAN] = taper / sqrt(1 - taper * taper);
}

static double least_radius(const tricot_collider_options *options) {
    return options->shape == TRICOT_SHAPE_CAPSULE ? fmin(options->radius, options->end_radius)
                                                  : options->radius;
}

static bool is_round(const tricot_collider_options *options) {
    return options->shape == TRICOT_SHAPE_SPHERE || options->shape == TRICOT_SHAPE_CAPSULE;
}

static double margin_of(const tricot_collider_options *options) {
    return fmax(options->margin, options->two_sided ? LEAST_SHELL_MARGIN : 0);
}

double tc_sharpness(const Collider *collider) {
    const tricot_collider_options *options = &collider->options;
    const ColliderMesh *mesh = triangles_of(collider);
    if (!(options->swept || options->auto_swept) || !(mesh || is_round(options))) {
        return ENDLESS;
    }
    if (mesh) {
        return mesh->sharpness[mesh->bvh.nodes - 1];
    }
    return options->swept ? 0 : least_radius(options);
}

static Aabb aabb_of_ball(Vector centre, double radius) {
    const Vector corner = {radius, radius, radius};
    return (Aabb){subtract(centre, corner), add(centre, corner)};
}

static bool is_bounded(const Collider *collider) {
    return is_round(&collider->options) || collider->mesh ||
           collider->options.shape == TRICOT_SHAPE_BOX || (collider->hull && !collider->hull->open);
}

/* In its own frame. */
static Aabb own_aabb(const Collider *collider) {
    const tricot_collider_options *options = &collider->options;
    const ColliderMesh *mesh = triangles_of(collider);
    if (mesh) {
        const Aabb root = mesh->boxes[mesh->bvh.nodes - 1];
        return (Aabb){add(root.low, mesh->centre), add(root.high, mesh->centre)};
    }
    if (options->shape == TRICOT_SHAPE_BOX) {
        return (Aabb){scale(vector_from(options->half_extents), -1),
                      vector_from(options->half_extents)};
    }
    return options->shape == TRICOT_SHAPE_SPHERE
               ? aabb_of_ball((Vector){0}, options->radius)
               : aabb_union(aabb_of_ball(vector_from(options->start), options->radius),
                            aabb_of_ball(vector_from(options->end), options->end_radius));
}

static Aabb posed_aabb(Aabb own, Pose pose, double margin) {
    const Vector half = scale(subtract(own.high, own.low), 0.5);
    const Vector sides[3] = {{half.x, 0, 0}, {0, half.y, 0}, {0, 0, half.z}};
    Aabb box = aabb_of_ball(add(pose.position, rotate(pose.rotation, add(own.low, half))), margin);
    for (int i = 0; i < 3; i++) {
        const Vector side = rotate(pose.rotation, sides[i]);
        const Vector extent = greatest_of(side, scale(side, -1));
        box = (Aabb){subtract(box.low, extent), add(box.high, extent)};
    }
    return box;
}

static double turn_angle(const Collider *collider) {
    return tc_turn_between(collider->pose.rotation, collider->target.rotation);
}

/* A point at radius r that turns by an angle a leaves its chord by at most r a^2 / 8. */
Aabb tc_collider_aabb(const Collider *collider, double portion) {
    if (!is_bounded(collider)) {
        return aabb_of_ball((Vector){0}, ENDLESS);
    }
    const Aabb own = own_aabb(collider);
    const double angle = portion * turn_angle(collider);
    const double margin = norm(greatest_of(own.high, scale(own.low, -1))) * angle * angle / 8 +
                          margin_of(&collider->options) +
                          (collider->mesh && collider->mesh->open ? collider->options.depth : 0);
    const Pose end = tc_interpolate_pose(collider->pose, collider->target, portion);
    return aabb_union(posed_aabb(own, collider->pose, margin), posed_aabb(own, end, margin));
}

static Solid shape_of(const tricot_collider_options *options) {
    Solid shape = {.axis = {0, 1, 0},
                   .reach = ENDLESS,
                   .record = {[COLLIDER_SHAPE] = options->shape,
                              [COLLIDER_FRICTION] = options->friction,
                              [COLLIDER_SURFACE] = options->surface,
                              [COLLIDER_MASK] = (double)options->mask,
                              [COLLIDER_MARGIN] = margin_of(options),
                              [COLLIDER_CORE] = is_round(options) ? least_radius(options) / 2 : 0,
                              [COLLIDER_RADIUS] = options->radius,
                              [COLLIDER_PLANES] = (double)options->plane_count,
                              [COLLIDER_DEPTH] = options->two_sided ? 0 : options->depth,
                              [COLLIDER_TWO_SIDED] = options->two_sided}};
    if (options->shape == TRICOT_SHAPE_PLANE) {
        shape.axis = unit(vector_from(options->normal));
        shape.record[COLLIDER_CORE] = ENDLESS;
    } else if (options->shape == TRICOT_SHAPE_SPHERE) {
        shape.reach = options->radius;
    } else if (options->shape == TRICOT_SHAPE_CAPSULE) {
        describe_capsule(options, &shape);
    } else if (options->shape == TRICOT_SHAPE_BOX) {
        shape.reach = norm(vector_from(options->half_extents));
        vector_to(vector_from(options->half_extents), shape.record + COLLIDER_EXTENTS);
    }
    return shape;
}

static void put_pose(Writer *out, const Solid *shape, Pose before, Pose after, Rotation turn) {
    const Vector centre = add(after.position, rotate(after.rotation, shape->centre));
    const Vector was = add(before.position, rotate(before.rotation, shape->centre));
    double record[POSE_FIELDS];
    vector_to(centre, record + POSE_CENTRE);
    vector_to(rotate(after.rotation, (Vector){1, 0, 0}), record + POSE_X);
    vector_to(rotate(after.rotation, shape->axis), record + POSE_Y);
    vector_to(rotate(after.rotation, (Vector){0, 0, 1}), record + POSE_Z);
    vector_to(subtract(centre, was), record + POSE_TRAVEL);
    rotation_to(turn, record + POSE_TURN);
    vector_to(after.position, record + POSE_POSITION);
    tc_put_all(out, BUFFER_poses, record, POSE_FIELDS);
}

/* Each substep turns the collider by the same rotation, and the last ends where the step does. */
static void put_path(Writer *out, const Collider *collider, const Solid *shape, uint32_t substeps,
                     double portion) {
    const Pose from = collider->pose;
    const Pose to = collider->target;
    const Rotation whole = tc_rotation_between(from.rotation, to.rotation);
    const Rotation turn = tc_slerp((Rotation){.w = 1}, whole, portion / substeps);
    Pose before = from;
    for (uint32_t done = 1; done <= substeps; done++) {
        const Pose after =
            done == substeps
                ? tc_interpolate_pose(from, to, portion)
                : (Pose){interpolate(from.position, to.position, portion * done / substeps),
                         tc_compose(turn, before.rotation)};
        put_pose(out, shape, before, after, turn);
        before = after;
    }
}

static Solid moving_shape(const Collider *collider, double portion, uint32_t substeps) {
    Solid shape = shape_of(&collider->options);
    shape.centre = collider->mesh ? collider->mesh->centre : shape.centre;
    shape.record[COLLIDER_FRICTION] *= !collider->group->slippery;
    const ColliderMesh *mesh = triangles_of(collider);
    const double reach = mesh && is_bounded(collider) ? mesh->reach : shape.reach;
    shape.record[COLLIDER_TRAVEL] =
        portion * (distance(collider->pose.position, collider->target.position) +
                   turn_angle(collider) * reach);
    if (mesh) {
        shape.record[COLLIDER_TRAVEL] += mesh->travel;
        shape.record[COLLIDER_FLOW] = mesh->travel / substeps;
        shape.record[COLLIDER_FIRST_NODE] = mesh->first_node;
        shape.record[COLLIDER_MESH_ROOT] = mesh->first_node + mesh->bvh.nodes - 1;
    }
    const Aabb box = tc_collider_aabb(collider, portion);
    vector_to(box.low, shape.record + COLLIDER_LOW);
    vector_to(box.high, shape.record + COLLIDER_HIGH);
    shape.record[COLLIDER_SHARPNESS] = tc_sharpness(collider);
    return shape;
}

void tc_put_poses(Writer *out, const Collider *colliders, uint32_t count, double portion) {
    double planes_before = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Group *group = colliders[i].group;
        const uint32_t substeps = group->settings.substeps;
        Solid shape = moving_shape(&colliders[i], portion, substeps);
        shape.record[COLLIDER_FIRST_POSE] = group->ranges[POOL_poses].first + i * substeps;
        shape.record[COLLIDER_FIRST_PLANE] = group->ranges[POOL_planes].first + planes_before;
        planes_before += shape.record[COLLIDER_PLANES];
        tc_put_all(out, BUFFER_colliders, shape.record, COLLIDER_FIELDS);
        put_path(out, &colliders[i], &shape, substeps, portion);
    }
}
