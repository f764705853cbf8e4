/* Fits a tapered capsule round points.
 *
 * A compass search from each of a few axes makes the capsule's surface small, with a penalty for
 * points outside it. The best is then widened until it holds them all. */
#include "io/character/character.h"
#include "io/vectors.h"

enum {
    HALVINGS = 7,     /* of the search's stride */
    MAX_ROUNDS = 12,  /* at each stride */
    MAX_SAMPLES = 256 /* of the points, that the search looks at */
};

static const double PENALTY = 300;     /* on the mean square of the distances outside */
static const double LEAST_SIZE = 1e-4; /* m, of a radius or the axis */
static const double MAX_TAPER = 0.5;

typedef struct Cloud {
    const double *points;
    size_t count;
    size_t stride;
} Cloud;

static double length_of(const Capsule *capsule) {
    return sqrt(squared_distance(capsule->ends[0], capsule->ends[1]));
}

/* The sine of the angle between its side and its axis. */
static double taper_of(const Capsule *capsule) {
    return (capsule->radii[1] - capsule->radii[0]) / length_of(capsule);
}

/* From the nearest of the spheres along its axis, which a taper shifts towards the wider end. */
static double distance_outside(const Capsule *capsule, const double point[3]) {
    const double length = length_of(capsule);
    const double taper = taper_of(capsule);
    const double along = dot_from(capsule->ends[0], capsule->ends[1], point) / length;
    const double across_square = fmax(squared_distance(capsule->ends[0], point) - along * along, 0);
    const double nearest =
        length *
        clamp_to_unit((along + taper * sqrt(across_square / (1 - taper * taper))) / length);
    return sqrt((along - nearest) * (along - nearest) + across_square) - capsule->radii[0] -
           taper * nearest;
}

/* Its two caps and its side, over pi. */
static double surface_of(const Capsule *capsule) {
    const double *r = capsule->radii;
    const double taper = taper_of(capsule);
    return 2 * r[0] * r[0] * (1 - taper) + 2 * r[1] * r[1] * (1 + taper) +
           (r[0] + r[1]) * length_of(capsule) * (1 - taper * taper);
}

static bool is_allowed(const Capsule *capsule) {
    return fmin(fmin(capsule->radii[0], capsule->radii[1]), length_of(capsule)) >= LEAST_SIZE &&
           fabs(taper_of(capsule)) <= MAX_TAPER;
}

static double cost_of(const Capsule *capsule, const Cloud *cloud) {
    double sum = 0;
    for (size_t i = 0; i < cloud->count; i += cloud->stride) {
        const double outside = distance_outside(capsule, cloud->points + 3 * i);
        sum += outside > 0 ? outside * outside : 0;
    }
    return surface_of(capsule) + PENALTY * sum * (double)cloud->stride / (double)cloud->count;
}

/* Tries a stride each way in each of the eight numbers. True if one of them lowered the cost. */
static bool improve(Capsule *capsule, const Cloud *cloud, double stride) {
    const double before = cost_of(capsule, cloud);
    double least = before;
    for (int move = 0; move < 16; move++) {
        const int end = move / 8;
        const int part = move / 2 % 4;
        Capsule trial = *capsule;
        *(part < 3 ? &trial.ends[end][part] : &trial.radii[end]) += move % 2 ? -stride : stride;
        const double cost = is_allowed(&trial) ? cost_of(&trial, cloud) : least;
        if (cost < least) {
            least = cost;
            *capsule = trial;
        }
    }
    return least < before;
}

static void enclose(Capsule *capsule, const Cloud *cloud) {
    double furthest = 0;
    for (size_t i = 0; i < cloud->count; i++) {
        furthest = fmax(furthest, distance_outside(capsule, cloud->points + 3 * i));
    }
    capsule->radii[0] += furthest;
    capsule->radii[1] += furthest;
}

static Capsule search_from(const Cloud *cloud, const double low[3], const double high[3],
                           int axis) {
    Capsule capsule = {.radii = {LEAST_SIZE, LEAST_SIZE}};
    for (int end = 0; end < 2; end++) {
        lerp_points(low, high, 0.5, capsule.ends[end]);
        capsule.ends[end][axis] += (end - 0.5) * ((high[axis] - low[axis]) / 2 + 2 * LEAST_SIZE);
    }
    enclose(&capsule, cloud);
    double stride = sqrt(squared_distance(low, high)) / 8;
    for (int halving = 0; halving < HALVINGS; halving++) {
        for (int round = 0; round < MAX_ROUNDS && improve(&capsule, cloud, stride); round++) {
        }
        stride /= 2;
    }
    enclose(&capsule, cloud);
    return capsule;
}

Capsule tc_fit_capsule(const double *points, size_t count) {
    const Cloud cloud = {points, count, 1 + count / MAX_SAMPLES};
    double low[3];
    double high[3];
    tc_mesh_bounds(&(IndexedMesh){.positions = (double *)points, .vertex_count = (uint32_t)count},
                   low, high);
    Capsule best = search_from(&cloud, low, high, 0);
    for (int axis = 1; axis < 3; axis++) {
        const Capsule capsule = search_from(&cloud, low, high, axis);
        best = surface_of(&capsule) < surface_of(&best) ? capsule : best;
    }
    return best;
}
