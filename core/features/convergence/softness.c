/* Estimates the solver's own compliance. A membrane's is exact: it is the cap on its stiffness. The
 * factors for XPBD are fitted to hanging strips and cantilevers, on grids and irregular meshes. */
#include "core/features/convergence/softness.h"

#include "core/constraints/solve.h"
#include "core/features/membrane/membrane.h"
#include "core/model/weave.h"

/* An XPBD constraint acts as if its compliance over h^2 were greater by this times W. */
#define LINK_FACTOR 0.6
#define HINGE_FACTOR 0.72
#define JACOBI_FACTOR 1.0

static double factor_for(const Cloth *cloth, double gauss_seidel) {
    const bool jacobi = settings_of(cloth)->relaxation == TRICOT_RELAXATION_JACOBI;
    return jacobi ? JACOBI_FACTOR : gauss_seidel;
}

double tc_shape_weight(const Cloth *cloth, uint32_t triangle) {
    if (!tc_is_face(cloth, triangle)) {
        return 0;
    }
    const uint32_t *at = corners_of(cloth, triangle);
    const double longest = tc_longest_edge(cloth, triangle);
    const double area = triangle_area(cloth->rest[at[0]], cloth->rest[at[1]], cloth->rest[at[2]]);
    return fmin(4 * area / (longest * longest), 1);
}

/* Each side stands for a link with this triangle's area on either hand. */
static double link_compliance(const Cloth *cloth, uint32_t triangle, const double *masses) {
    const uint32_t *at = corners_of(cloth, triangle);
    const double area = triangle_area(cloth->rest[at[0]], cloth->rest[at[1]], cloth->rest[at[2]]);
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        const Vector side = subtract(cloth->rest[at[i]], cloth->rest[at[(i + 1) % 3]]);
        sum += 2 * area / dot(side, side) * (masses[at[i]] + masses[at[(i + 1) % 3]]);
    }
    return factor_for(cloth, LINK_FACTOR) * sum / 3;
}

static tricot_status link_compliances(Host *host, const Cloth *cloth, double *by_triangle) {
    double *masses = tc_constraint_masses(host, cloth);
    for (uint32_t triangle = 0; masses && triangle < cloth->triangle_count; triangle++) {
        by_triangle[triangle] =
            tc_is_face(cloth, triangle) ? link_compliance(cloth, triangle, masses) : 0;
    }
    tc_free(host, masses);
    return allocated(masses);
}

double *tc_triangle_compliances(Host *host, const Cloth *cloth) {
    double *compliances = tc_allocate(host, cloth->triangle_count, sizeof *compliances);
    tricot_status status = allocated(compliances);
    if (compliances && cloth->sets[CONSTRAINT_faces].solved) {
        status = tc_membrane_compliances(host, cloth, compliances);
    } else if (compliances && cloth->sets[CONSTRAINT_stretch_links].solved) {
        status = link_compliances(host, cloth, compliances);
    }
    if (status != TRICOT_OK) {
        tc_free(host, compliances);
        return NULL;
    }
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        compliances[triangle] /= settings_of(cloth)->iterations;
    }
    return compliances;
}

/* A membrane's compliance is the greater of the two, and that of links their sum. */
double tc_false_part(const Cloth *cloth, double compliance, double stiffness) {
    const double h = substep_length(settings_of(cloth));
    if (compliance == 0 || stiffness == 0) {
        return 0;
    }
    const double ratio = 1 / (compliance * h * h * stiffness);
    return cloth->sets[CONSTRAINT_faces].solved ? fmax(1 - ratio, 0) : 1 / (1 + ratio);
}

double tc_hinge_softness(const Cloth *cloth, const Constraint *hinge, const double *masses) {
    const tricot_settings *settings = settings_of(cloth);
    const Vector a = cloth->rest[hinge->at[0]];
    const Vector edge = subtract(cloth->rest[hinge->at[1]], a);
    double gradients[4] = {0};
    for (int tip = 2; tip < 4; tip++) {
        const Vector to_tip = subtract(cloth->rest[hinge->at[tip]], a);
        gradients[tip] = norm(edge) / norm(cross(edge, to_tip));
        gradients[1] += gradients[tip] * dot(to_tip, edge) / dot(edge, edge);
    }
    gradients[0] = gradients[2] + gradients[3] - gradients[1];
    double weight = 0;
    for (int i = 0; i < 4; i++) {
        weight += masses[hinge->at[i]] * gradients[i] * gradients[i];
    }
    const bool fewer =
        settings->bending_iterations > 0 && settings->bending_iterations < settings->iterations;
    const double stiffness = greatest_bending(&cloth->material) * hinge->weight *
                             painted(cloth, PAINT_BENDING, hinge->at, 2);
    return weight == 0 ? 0
                       : factor_for(cloth, HINGE_FACTOR) * weight * stiffness /
                             (fewer ? settings->bending_iterations : settings->iterations);
}

static tricot_status mean_compliance(Host *host, const Cloth *cloth, double *mean) {
    double *compliances = tc_triangle_compliances(host, cloth);
    double sum = 0;
    double weights = 0;
    for (uint32_t triangle = 0; compliances && triangle < cloth->triangle_count; triangle++) {
        const double weight = tc_shape_weight(cloth, triangle);
        sum += weight * compliances[triangle];
        weights += weight;
    }
    *mean = weights > 0 ? sum / weights : 0;
    tc_free(host, compliances);
    return allocated(compliances);
}

/* Under a given moment a hinge bends by its compliance, so that is what it counts for. */
static tricot_status mean_hinge_softness(Host *host, const Cloth *cloth, double *mean) {
    double *masses = tc_constraint_masses(host, cloth);
    double sum = 0;
    double weights = 0;
    for (uint32_t i = 0; masses && i < solved_count(cloth, CONSTRAINT_hinges); i++) {
        const Constraint *hinge = &cloth->sets[CONSTRAINT_hinges].items[i];
        const double length = distance(cloth->rest[hinge->at[0]], cloth->rest[hinge->at[1]]);
        const double weight = length * length / hinge->weight;
        sum += weight * tc_hinge_softness(cloth, hinge, masses);
        weights += weight;
    }
    *mean = weights > 0 ? sum / weights : 0;
    tc_free(host, masses);
    return allocated(masses);
}

tricot_status tc_measure_softness(Host *host, const Cloth *cloth, Softness *softness) {
    TRY(mean_compliance(host, cloth, &softness->stretch));
    return mean_hinge_softness(host, cloth, &softness->bending);
}
