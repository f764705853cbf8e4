/* Wind, drag and lift, as docs/physics.md defines them. */
#include "core/base/mix.h"
#include "implicit/terms/cloth.h"

static Vector lattice_gust(const int64_t point[3], uint32_t seed) {
    uint32_t key = 0x01000193U * seed;
    for (int axis = 0; axis < 3; axis++) {
        key += (uint32_t)(point[axis] & 255) << 8 * axis;
    }
    key = (key ^ key >> 15) * 0x9e3779b1U;
    key = (key ^ key >> 13) * 0x85ebca77U;
    key ^= key >> 16;
    const Vector bits = {key % 1024, (key >> 10) % 1024, key >> 22};
    return scale(subtract(bits, (Vector){511.5, 511.5, 511.5}), 1.0 / 512);
}

static Vector value_noise(const double place[3], uint32_t seed) {
    Vector sum = {0, 0, 0};
    for (int corner = 0; corner < 8; corner++) {
        int64_t point[3];
        double weight = 1;
        for (int axis = 0; axis < 3; axis++) {
            const double wrapped = fmod(place[axis], 256);
            const double f = wrapped - floor(wrapped);
            const double eased = f * f * (3 - 2 * f);
            point[axis] = (int64_t)floor(wrapped) + (corner >> axis & 1);
            weight *= corner >> axis & 1 ? eased : 1 - eased;
        }
        sum = add_scaled(sum, lattice_gust(point, seed), weight);
    }
    return sum;
}

void tc_sample_wind(ClothEnergy *cloth, const tricot_air *air, double time) {
    static const double slant[3] = {0.754877666, 0.324717957, 0.569840291};
    const Vector wind = vector_from(air->wind);
    cloth->air_density = air->density;
    for (uint32_t i = 0; i < cloth->model->particle_count; i++) {
        double place[3];
        for (int axis = 0; axis < 3; axis++) {
            place[axis] = cloth->model->particles[i].position[axis] / air->gust_size +
                          time / air->gust_period * slant[axis];
        }
        const Vector gust = air->gust > 0
                                ? value_noise(place, (uint32_t)(mixed(0, air->seed) >> 40))
                                : (Vector){0, 0, 0};
        cloth->airflows[i] = (Airflow){.wind = add_scaled(wind, gust, air->gust * norm(wind))};
    }
}

static Vector airspeed(const ClothEnergy *cloth, uint32_t node) {
    return subtract(scale(subtract(cloth->base[node], cloth->lagged[node]), cloth->regime.rate),
                    cloth->airflows[node].wind);
}

static void add_face(ClothEnergy *cloth, const uint32_t at[3]) {
    const tricot_material *material = cloth_of(cloth->model, at[0])->material;
    const Vector *x = cloth->base;
    const Vector area = scale(area_normal(x[at[0]], x[at[1]], x[at[2]]), 0.5);
    const Vector flow = scale(
        add(add(airspeed(cloth, at[0]), airspeed(cloth, at[1])), airspeed(cloth, at[2])), 1.0 / 3);
    const double whole = norm(area) * norm(flow);
    const double facing = dot(area, flow);
    const double drag = (1 - material->skin_drag) * fabs(facing) + material->skin_drag * whole;
    const Vector lift = scale(cross(flow, area), whole > 0 ? material->lift * facing / whole : 0);
    for (int i = 0; i < 3; i++) {
        const double share =
            cloth->air_density * material->drag / 6 * cloth->model->particles[at[i]].exposure;
        cloth->airflows[at[i]].drag += share * drag;
        cloth->airflows[at[i]].lift = add_scaled(cloth->airflows[at[i]].lift, lift, share);
    }
}

void tc_linearise_air(ClothEnergy *cloth) {
    const tricot_model *model = cloth->model;
    for (uint32_t i = 0; i < model->particle_count; i++) {
        cloth->airflows[i] = (Airflow){.wind = cloth->airflows[i].wind};
    }
    if (cloth->air_density == 0 || cloth->regime.rate == 0) {
        return;
    }
    for (uint32_t i = 0; i < model->triangle_count; i++) {
        add_face(cloth, model->triangles[i].corners);
    }
    for (uint32_t i = 0; i < model->particle_count; i++) {
        Airflow *air = &cloth->airflows[i];
        const Vector flow = airspeed(cloth, i);
        air->force = add_scaled(cross(flow, air->lift), flow, -air->drag);
    }
}
