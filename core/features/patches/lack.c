/* Splits what a face lacks among springs along its threads and its diagonals. A pair of diagonal
 * springs of modulus k resists shear by k / 2, and adds up to k to the threads. */
#include "core/features/patches/lack.h"

#include "core/features/convergence/softness.h"

#define STIFFEST 1e15 /* N/m: stands for rigid, in sums */

/* The compliance of links is a fitted figure. Only this much of it is made up for, so that its
 * error cannot stiffen them. */
#define SURE_PART 0.75

static double lack_of(const Cloth *cloth, double compliance, double modulus) {
    const double finite = fmin(fmax(modulus, 0), STIFFEST);
    return finite * tc_false_part(cloth, compliance, finite);
}

/* Against a pull along one thread, a membrane is softer than its modulus, by Poisson's effect. Its
 * cap on shear is about half that on the threads. */
static void membrane_lack(const Cloth *cloth, double compliance, double lack[SPRING_COUNT]) {
    const tricot_material *material = &cloth->material;
    const double ratio = material->poisson_ratio;
    const double uniaxial = ratio > 0 ? 1 - ratio * ratio : 1 + ratio;
    const double warp = uniaxial * lack_of(cloth, compliance, material->stretch);
    const double weft = uniaxial * lack_of(cloth, compliance, weft_stretch(material));
    const double shear = lack_of(cloth, compliance * 2 / (1 + fabs(ratio)), material->shear);
    lack[BIAS] = fmin(2 * shear, fmin(warp, weft) / 4);
    lack[WARP] = warp - lack[BIAS];
    lack[WEFT] = weft - lack[BIAS];
}

/* The springs mirror the links, whose diagonals carry `shear` of a finite stretch. */
static void grid_lack(const Cloth *cloth, double compliance, double lack[SPRING_COUNT]) {
    const tricot_material *material = &cloth->material;
    const double shear = fmin(material->shear, STIFFEST);
    lack[WARP] = lack_of(cloth, compliance, material->stretch - shear);
    lack[WEFT] = lack_of(cloth, compliance, weft_stretch(material) - shear);
    lack[BIAS] = 2 * lack_of(cloth, compliance, shear);
}

/* A strain in the direction (u, v) is a sum of the strains of the three sides. Gives its weights,
 * over the sum of their squares, which is how much softer than a link that direction is. */
static void side_weights(const Cloth *cloth, const Weave *weave, uint32_t triangle, double u,
                         double v, double weights[3]) {
    const uint32_t *at = corners_of(cloth, triangle);
    double softness = 0;
    for (int i = 0; i < 3; i++) {
        const int j = (i + 1) % 3;
        const Vector side = subtract(cloth->rest[at[j]], cloth->rest[at[i]]);
        weights[i] = -dot(side, side) * (u * weave->warp[i] + v * weave->weft[i]) *
                     (u * weave->warp[j] + v * weave->weft[j]);
        softness += weights[i] * weights[i];
    }
    for (int i = 0; i < 3; i++) {
        weights[i] /= softness;
    }
}

/* Each direction's spring is in proportion to the square of the triangle's stiffness that way, and
 * both diagonals take the softer's. Gershgorin's bound then scales them all to store no more energy
 * than the three links. In an equilateral triangle each has three quarters of `stretch`. */
static void mesh_lack(const Cloth *cloth, const Weave *weave, uint32_t triangle, double compliance,
                      double lack[SPRING_COUNT]) {
    const double half = sqrt(0.5);
    const double ways[4][2] = {{1, 0}, {0, 1}, {half, half}, {half, -half}};
    double weights[4][3];
    double moduli[4];
    for (int way = 0; way < 4; way++) {
        side_weights(cloth, weave, triangle, ways[way][0], ways[way][1], weights[way]);
        const double stiffness = dot(vector_from(weights[way]), vector_from(weights[way]));
        moduli[way] = stiffness * stiffness;
    }
    double bound = 0;
    for (int row = 0; row < 3; row++) {
        Vector energy = {0};
        for (int way = 0; way < 4; way++) {
            energy = add(energy, scale(vector_from(weights[way]), weights[way][row]));
        }
        bound = fmax(bound, fabs(energy.x) + fabs(energy.y) + fabs(energy.z));
    }
    const double unit_lack = lack_of(cloth, compliance, cloth->material.stretch) / bound;
    lack[WARP] = unit_lack * moduli[0];
    lack[WEFT] = unit_lack * moduli[1];
    lack[BIAS] = unit_lack * fmin(moduli[2], moduli[3]);
}

void tc_face_lack(const Cloth *cloth, const CombedFace *face, uint32_t triangle, double compliance,
                  double lack[SPRING_COUNT]) {
    if (cloth->material.in_plane == TRICOT_IN_PLANE_MEMBRANE) {
        membrane_lack(cloth, compliance, lack);
    } else if (cloth->columns > 0) {
        grid_lack(cloth, SURE_PART * compliance, lack);
    } else {
        mesh_lack(cloth, &face->weave, triangle, SURE_PART * compliance, lack);
        return;
    }
    const double warp = lack[WARP];
    lack[WARP] = face->swapped ? lack[WEFT] : warp;
    lack[WEFT] = face->swapped ? warp : lack[WEFT];
}
