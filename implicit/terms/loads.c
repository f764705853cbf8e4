/* What acts on cloth from outside: inertia, damping, gravity, air and pressure. Their energy is the
 * work that they do on the straight way from the point of linearisation. */
#include "implicit/terms/cloth.h"

/* Drag goes with the square of the speed, so it grows by one to two times its own coefficient. */
#define DRAG_TANGENT 1.3

static void add_particle(Assembly *assembly, const ClothEnergy *cloth, uint32_t node) {
    const tricot_model_particle *particle = &cloth->model->particles[node];
    const Airflow *air = &cloth->airflows[node];
    const double rate = cloth->regime.rate;
    const double inertia = particle->mass * rate * rate;
    const double damping = particle->mass * rate * particle->damping;
    const double stiffness = inertia + damping + DRAG_TANGENT * air->drag * rate;
    const Vector base = cloth->base[node];
    const Vector move = subtract(assembly->x[node], base);
    const Vector weight =
        scale(vector_from(cloth_of(cloth->model, node)->acceleration), particle->mass);
    Vector gradient = scale(subtract(base, cloth->coasting[node]), inertia);
    gradient = add_scaled(gradient, subtract(base, cloth->lagged[node]), damping);
    gradient = subtract(gradient, add(weight, air->force));
    add_energy(assembly, dot(move, add_scaled(gradient, move, stiffness / 2)), 0);
    if (assembly->purpose == FOR_GRADIENT) {
        const Vector thrust = scale(subtract(assembly->x[node], cloth->coasting[node]), inertia);
        add_gradient(assembly, node, add_scaled(gradient, move, stiffness));
        assembly->squared_load +=
            dot(weight, weight) + dot(air->force, air->force) + dot(thrust, thrust);
    } else if (assembly->purpose == FOR_HESSIAN) {
        tc_add_block(assembly, &node, 0, 0, diagonal(stiffness), PART_DEFINITE);
    }
}

/* Twice a triangle's area times its normal, `t` of the way from one shape to another. */
static Vector area_between(const uint32_t at[3], const Vector *from, const Vector *to, double t) {
    const Vector a = interpolate(from[at[0]], to[at[0]], t);
    return area_normal(a, interpolate(from[at[1]], to[at[1]], t),
                       interpolate(from[at[2]], to[at[2]], t));
}

/* The work is the pressure times the volume swept, which Simpson's rule gives exactly. On an open
 * surface the force has no potential, and the Hessian is the symmetric part of its derivative. */
static void add_pressure(Assembly *assembly, const ClothEnergy *cloth, const uint32_t at[3],
                         double pressure) {
    const Vector *x = assembly->x;
    const Vector area = area_between(at, cloth->base, x, 1);
    const Vector swept = add_scaled(add(area_between(at, cloth->base, x, 0), area),
                                    area_between(at, cloth->base, x, 0.5), 4);
    Vector sides[3];
    for (int i = 0; i < 3; i++) {
        add_energy(assembly, -pressure * dot(swept, subtract(x[at[i]], cloth->base[at[i]])) / 36,
                   0);
        sides[i] = subtract(x[at[(i + 2) % 3]], x[at[(i + 1) % 3]]);
        if (assembly->purpose == FOR_GRADIENT) {
            add_gradient(assembly, at[i], scale(area, -pressure / 6));
            assembly->squared_load += pressure * pressure * dot(area, area) / 6;
        }
    }
    for (uint32_t i = 0; assembly->purpose == FOR_HESSIAN && i < 3; i++) {
        const uint32_t first = i / 2;
        const uint32_t second = i == 0 ? 1 : 2;
        tc_add_block(assembly, at, first, second,
                     cross_matrix(scale(subtract(sides[first], sides[second]), pressure / 12)),
                     PART_INDEFINITE);
    }
}

void tc_add_loads(Assembly *assembly, const ClothEnergy *cloth) {
    const tricot_model *model = cloth->model;
    for (uint32_t node = 0; node < model->particle_count; node++) {
        add_particle(assembly, cloth, node);
    }
    for (uint32_t i = 0; i < model->triangle_count; i++) {
        const uint32_t *at = model->triangles[i].corners;
        if (cloth_of(model, at[0])->pressure != 0) {
            add_pressure(assembly, cloth, at, cloth_of(model, at[0])->pressure);
        }
    }
}
