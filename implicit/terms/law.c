/* The scalar law, with its damping and its augmented Lagrangian.
 *
 * Damping in proportion to stiffness adds `damping_time` times the rate to the strain. Rigid motion
 * changes no strain, and so is not damped. */
#include "implicit/terms/law.h"

#include <tricot/tricot.h>

/* A penalty is raised, by this power of 2, unless a new multiplier cuts the violation to a quarter.
 * That happens where the force is all but infinite, as in a rigid thread that is pulled
 * straight. */
#define HARDENING 2
#define GREATEST_HARDNESS 24

Spring tc_spring(const Assembly *assembly, const Regime *regime, const Law *law,
                 StrainMemory *memory, double strain) {
    if (assembly->purpose == FOR_HISTORY) {
        memory->past += assembly->weight * strain;
    }
    if (law->stiffness == TRICOT_RIGID) {
        const double penalty = regime->penalty * law->unit * (double)(1 << memory->hardness);
        return (Spring){.stiffness = penalty, .strain = strain + memory->multiplier / penalty};
    }
    const double damping = law->damping_time * regime->rate;
    return (Spring){min_double(law->stiffness, regime->cap * law->unit), damping,
                    strain + damping * (strain - memory->past)};
}

double tc_flow(const Law *law, double stiffness, double strain) {
    if (stiffness == 0) {
        return 0;
    }
    if (strain >= 0) {
        return max_double(strain - law->most_pull / stiffness, 0);
    }
    const double slack = max_double(strain, -law->slack);
    return slack + clamped(strain - slack + law->most_push / stiffness, -law->give, 0);
}

/* Says where a spring lies among its stops. Slack and buckling count as one plateau. */
static void find_stops(const Law *law, Spring spring, double flow, Response *response) {
    const double least_flow = -law->slack - law->give;
    const double plateau = law->slack > 0 ? 0 : -law->most_push;
    const double elastic = spring.strain - flow;
    const bool pushes_past_slack = flow == -law->slack && elastic < 0;
    if (flow > 0) {
        response->room_below = flow / (1 + spring.damping);
    } else if (flow < 0 && flow > least_flow && !pushes_past_slack) {
        response->room_above = -flow / (1 + spring.damping);
        response->room_below = (flow - least_flow) / (1 + spring.damping);
    } else {
        const double floor = flow < 0 && law->give > 0 ? -law->most_push : plateau;
        const double from_floor = least_flow < 0 ? response->stress - floor : INFINITY;
        const double from_ceiling = response->stress - law->most_pull;
        const double excess = fabs(from_floor) < -from_ceiling ? from_floor : from_ceiling;
        response->tangent = response->stiff_tangent;
        response->excess = isfinite(excess) ? excess : 0;
    }
}

static void update_multiplier(Assembly *assembly, const Law *law, StrainMemory *memory,
                              Spring spring, double stress, uint32_t node) {
    const double violation = fabs(stress - memory->multiplier) / (spring.stiffness * law->length);
    if (violation > assembly->violation) {
        assembly->violation = violation;
        assembly->violator = node;
    }
    if (assembly->purpose == FOR_MULTIPLIERS) {
        const bool stalls = violation > assembly->tolerance && violation > memory->violation / 4;
        memory->hardness += stalls && memory->hardness < GREATEST_HARDNESS ? HARDENING : 0;
        memory->violation = violation;
        memory->multiplier = stress;
    }
}

Response tc_respond(Assembly *assembly, const Regime *regime, const Law *law, StrainMemory *memory,
                    Spring spring, uint32_t node) {
    const double flow = tc_flow(law, spring.stiffness, spring.strain);
    const double elastic = spring.strain - flow;
    Response response = {.stress = spring.stiffness * elastic,
                         .stiff_tangent = spring.stiffness * (1 + spring.damping),
                         .room_above = INFINITY,
                         .room_below = INFINITY,
                         .guess = regime->tension * law->unit * law->length};
    const double buckled = min_double(flow + law->slack, 0);
    const double work = flow > 0      ? flow * law->most_pull
                        : buckled < 0 ? -buckled * law->most_push
                                      : 0;
    add_energy(assembly, (response.stress * elastic / 2 + work) / (1 + spring.damping),
               response.stress * sqrt(1 / law->unit));
    find_stops(law, spring, flow, &response);
    if (law->stiffness == TRICOT_RIGID) {
        const double strain = spring.strain - memory->multiplier / spring.stiffness;
        assembly->impact += fabs(response.excess * (strain - memory->past));
        update_multiplier(assembly, law, memory, spring, response.stress, node);
    }
    return response;
}
