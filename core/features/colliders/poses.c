/* Each collider's record, and its pose at the end of every substep. */
#include "core/features/colliders/poses.h"

#include "core/features/colliders/constants.h"

/* A shape as the kernels want it: a centre and a Y axis in the collider's frame, and a record. */
typedef struct {
    Vector centre;
    Vector axis;
    double reach; /* the furthest that its surface lies from the collider's position */
    double record[COLLIDER_FIELDS];
} Shape;

Pose tc_interpolate_pose(Pose from, Pose to, double t) {
    return (Pose){interpolate(from.position, to.position, t),
                  tc_slerp(from.rotation, to.rotation, t)};
}

/* A capsule with one end inside the other is that other end's sphere. */
static void describe_capsule(const tricot_collider_options *options, Shape *shape) {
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

static Shape shape_of(const tricot_collider_options *options) {
    Shape shape = {.axis = {0, 1, 0},
                   .reach = ENDLESS,
                   .record = {[COLLIDER_SHAPE] = options->shape,
                              [COLLIDER_FRICTION] = options->friction,
                              [COLLIDER_SURFACE] = options->surface,
                              [COLLIDER_RADIUS] = options->radius,
                              [COLLIDER_PLANES] = (double)options->plane_count,
                              [COLLIDER_DEPTH] = options->depth,
                              [COLLIDER_SWEPT] = (double)options->swept}};
    if (options->shape == TRICOT_SHAPE_PLANE) {
        shape.axis = unit(vector_from(options->normal));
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

static void put_pose(Writer *out, const Collider *collider, double t_before, double t_after) {
    Shape shape = shape_of(&collider->options);
    shape.centre = collider->mesh ? collider->mesh->centre : shape.centre;
    const Pose before = tc_interpolate_pose(collider->pose, collider->target, t_before);
    const Pose after = tc_interpolate_pose(collider->pose, collider->target, t_after);
    const Vector centre = add(after.position, rotate(after.rotation, shape.centre));
    const Vector was = add(before.position, rotate(before.rotation, shape.centre));
    const Rotation turn = tc_rotation_between(before.rotation, after.rotation);
    double record[POSE_FIELDS];
    vector_to(centre, record + POSE_CENTRE);
    vector_to(rotate(after.rotation, (Vector){1, 0, 0}), record + POSE_X);
    vector_to(rotate(after.rotation, shape.axis), record + POSE_Y);
    vector_to(rotate(after.rotation, (Vector){0, 0, 1}), record + POSE_Z);
    vector_to(subtract(centre, was), record + POSE_TRAVEL);
    rotation_to(turn, record + POSE_TURN);
    tc_put_all(out, BUFFER_poses, record, POSE_FIELDS);
}

static double travel_of(const Collider *collider, double reach, double portion) {
    const Rotation turn = tc_rotation_between(collider->pose.rotation, collider->target.rotation);
    return portion * (distance(collider->pose.position, collider->target.position) +
                      2 * tc_angle(norm(turn.axis), turn.w) * reach);
}

static Shape moving_shape(const Collider *collider, double portion, uint32_t substeps) {
    Shape shape = shape_of(&collider->options);
    const ColliderMesh *mesh = collider->mesh;
    shape.record[COLLIDER_TRAVEL] = travel_of(collider, mesh ? mesh->reach : shape.reach, portion);
    if (mesh) {
        shape.record[COLLIDER_TRAVEL] += mesh->travel;
        shape.record[COLLIDER_FLOW] = mesh->travel / substeps;
        shape.record[COLLIDER_MESH_ROOT] = mesh->first_node + mesh->bvh.nodes - 1;
    }
    return shape;
}

void tc_put_poses(Writer *out, const Collider *colliders, uint32_t count, uint32_t substeps,
                  double portion) {
    double first_plane = 0;
    for (uint32_t i = 0; i < count; i++) {
        Shape shape = moving_shape(&colliders[i], portion, substeps);
        shape.record[COLLIDER_FIRST_PLANE] = first_plane;
        first_plane += shape.record[COLLIDER_PLANES];
        tc_put_all(out, BUFFER_colliders, shape.record, COLLIDER_FIELDS);
    }
    for (uint32_t substep = 0; substep < substeps; substep++) {
        for (uint32_t i = 0; i < count; i++) {
            put_pose(out, &colliders[i], portion * ((double)substep / substeps),
                     portion * ((substep + 1.0) / substeps));
        }
    }
}
