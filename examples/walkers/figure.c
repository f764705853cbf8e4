#include "figure.h"

#include <math.h>

enum {
    TORSO,
    LEFT_THIGH,
    RIGHT_THIGH,
    LEFT_SHIN,
    RIGHT_SHIN,
    LEFT_ARM,
    RIGHT_ARM,
    HEAD,
    LIMBS
};
enum {
    SKIRT,
    CAPE,
    GARMENTS
};
enum {
    COLUMNS = 28,
    ROWS = 12,
    PARTICLES = COLUMNS * ROWS
};

/* A capsule from a joint, about which it swings to and fro. */
typedef struct {
    int parent;
    double joint[2];              /* m: x and y */
    double end[2];                /* m from the joint */
    double radii[2];              /* m */
    double mean, amplitude, lead; /* rad, rad and strides */
} Limb;

static const Limb limbs[LIMBS] = {
    [TORSO] = {TORSO, {0, 0.97}, {0, 0.38}, {0.13, 0.13}, 0.05, 0, 0},
    [LEFT_THIGH] = {TORSO, {0.07, 0.92}, {0.02, -0.42}, {0.07, 0.055}, -0.15, 0.45, 0},
    [RIGHT_THIGH] = {TORSO, {-0.07, 0.92}, {-0.02, -0.42}, {0.07, 0.055}, -0.15, 0.45, 0.5},
    [LEFT_SHIN] = {LEFT_THIGH, {0.09, 0.5}, {0, -0.45}, {0.055, 0.04}, 0.45, 0.4, -0.25},
    [RIGHT_SHIN] = {RIGHT_THIGH, {-0.09, 0.5}, {0, -0.45}, {0.055, 0.04}, 0.45, 0.4, 0.25},
    [LEFT_ARM] = {TORSO, {0.17, 1.39}, {0.2, -0.45}, {0.045, 0.035}, -0.2, 0.3, 0.5},
    [RIGHT_ARM] = {TORSO, {-0.17, 1.39}, {-0.2, -0.45}, {0.045, 0.035}, -0.2, 0.3, 0},
    [HEAD] = {TORSO, {0, 1.6}, {0, 0.04}, {0.085, 0.095}, 0, 0, 0}};

/* A cone round the figure, which is pinned by its top edge. */
typedef struct {
    double arc;        /* rad that it goes round, centred behind */
    double heights[2]; /* m, of its top and its hem, as are the next */
    double radii[2];
    double reach; /* m that the hem may stray from its bone */
} Garment;

static const Garment garments[GARMENTS] = {[SKIRT] = {TURN, {1.05, 0.6}, {0.14, 0.4}, 0.4},
                                           [CAPE] = {2.2, {1.5, 0.95}, {0.14, 0.62}, 0.6}};

static tricot_status add_limb(tricot_world *world, tricot_group group, const Limb *limb) {
    tricot_collider_options capsule;
    tricot_collider_options_default(&capsule, sizeof capsule);
    capsule.shape = TRICOT_SHAPE_CAPSULE;
    for (int axis = 0; axis < 2; axis++) {
        capsule.position[axis] = limb->joint[axis];
        capsule.start[axis] = 0;
        capsule.end[axis] = limb->end[axis];
    }
    capsule.radius = limb->radii[0];
    capsule.end_radius = limb->radii[1];
    capsule.friction = 0.1;
    capsule.margin = 0.005;
    capsule.group = group;
    return tricot_world_add_collider(world, &capsule, NULL);
}

static double between(const double ends[2], double fraction) {
    return ends[0] + fraction * (ends[1] - ends[0]);
}

static tricot_status add_cone(tricot_world *world, tricot_group group, const Garment *garment,
                              tricot_cloth *cloth) {
    static double positions[PARTICLES][3];
    static uint32_t cells[PARTICLES][6];
    uint32_t pins[COLUMNS];
    const uint32_t gaps = garment->arc == TURN ? COLUMNS : COLUMNS - 1;
    size_t count = 0;
    for (uint32_t at = 0; at < PARTICLES; at++) {
        const uint32_t column = at % COLUMNS;
        const uint32_t row = at / COLUMNS;
        const double angle = garment->arc * ((double)column / gaps - 0.5);
        const double radius = between(garment->radii, row / (ROWS - 1.0));
        positions[at][0] = -radius * sin(angle);
        positions[at][1] = between(garment->heights, row / (ROWS - 1.0));
        positions[at][2] = -radius * cos(angle);
        pins[column] = column;
        const uint32_t next = row * COLUMNS + (column + 1) % COLUMNS;
        const uint32_t cell[6] = {at, at + COLUMNS, next, next, at + COLUMNS, next + COLUMNS};
        for (int i = 0; i < 6; i++) {
            cells[count][i] = cell[i];
        }
        count += column < gaps && row + 1 < ROWS;
    }
    tricot_mesh mesh;
    tricot_mesh_default(&mesh, sizeof mesh);
    mesh.positions_f64 = positions[0];
    mesh.vertex_count = PARTICLES;
    mesh.triangles = cells[0];
    mesh.triangle_count = (uint32_t)(2 * count);
    tricot_cloth_options options;
    tricot_cloth_options_default(&options, sizeof options);
    options.pins = pins;
    options.pin_count = COLUMNS;
    options.group = group;
    return tricot_world_add_mesh(world, &mesh, NULL, &options, cloth);
}

/* The whole garment follows the torso, more loosely towards its hem. */
static tricot_status add_garment(tricot_world *world, tricot_group group, const Garment *garment) {
    static const uint32_t bones[PARTICLES][4];
    static float weights[PARTICLES][4];
    static float max_distances[PARTICLES];
    for (int at = 0; at < PARTICLES; at++) {
        const int row = at / COLUMNS;
        weights[at][0] = 1;
        max_distances[at] = (float)(garment->reach * row / (ROWS - 1));
    }
    tricot_skin skin;
    tricot_skin_default(&skin, sizeof skin);
    skin.bones = bones[0];
    skin.weights = weights[0];
    skin.max_distances = max_distances;
    skin.particle_count = PARTICLES;
    skin.bone_count = 1;
    tricot_cloth cloth = 0;
    const tricot_status status = add_cone(world, group, garment, &cloth);
    return status ? status : tricot_cloth_set_skin(world, cloth, &skin);
}

tricot_status figure_build(tricot_world *world, tricot_group group) {
    tricot_status status = TRICOT_OK;
    for (int i = 0; i < LIMBS && !status; i++) {
        status = add_limb(world, group, &limbs[i]);
    }
    for (int i = 0; i < GARMENTS && !status; i++) {
        status = add_garment(world, group, &garments[i]);
    }
    return status;
}

/* A limb's turn about X, and where its joint then is. */
typedef struct {
    double angle;
    double joint[3];
} Pose;

static void pose_limbs(double phase, double vigour, Pose poses[LIMBS]) {
    const double bob = 0.02 * vigour * (cos(2 * TURN * phase) - 1);
    poses[TORSO] = (Pose){0, {0, limbs[TORSO].joint[1] + bob, 0}};
    for (int i = 0; i < LIMBS; i++) {
        const Limb *limb = &limbs[i];
        const Pose parent = poses[limb->parent];
        const double rise = limb->joint[1] - limbs[limb->parent].joint[1];
        const double swing = limb->mean + limb->amplitude * sin(TURN * (phase + limb->lead));
        poses[i] = (Pose){parent.angle + vigour * swing,
                          {limb->joint[0], parent.joint[1] + rise * cos(parent.angle),
                           parent.joint[2] + rise * sin(parent.angle)}};
    }
}

tricot_status figure_move(tricot_world *world, tricot_group group, double phase, double vigour) {
    Pose poses[LIMBS];
    pose_limbs(phase, vigour, poses);
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; i < LIMBS && !status; i++) {
        const double rotation[4] = {sin(poses[i].angle / 2), 0, 0, cos(poses[i].angle / 2)};
        status = tricot_collider_move(world, tricot_group_collider_at(world, group, i),
                                      poses[i].joint, rotation);
    }
    /* The bone takes the torso from where it was built to where it is. */
    const double c = cos(poses[TORSO].angle);
    const double s = sin(poses[TORSO].angle);
    const double built = limbs[TORSO].joint[1];
    const double bone[3][4] = {
        {1, 0, 0, 0}, {0, c, -s, poses[TORSO].joint[1] - c * built}, {0, s, c, -s * built}};
    for (uint32_t i = 0; i < GARMENTS && !status; i++) {
        status = tricot_cloth_move_bones(world, tricot_group_cloth_at(world, group, i), bone[0], 1);
    }
    return status;
}
