/* Sets a problem up from a model. */
#include "implicit/solvers/problem.h"

#include "core/base/mix.h"
#include "implicit/contact/start.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* m/s^2: cloth on which nothing acts is taken to bear its weight at this. */
#define LEAST_ACCELERATION 0.1
/* What a particle and a hinge need at the least, before the factor. */
#define BYTES_A_PARTICLE 2000.0
#define BYTES_A_HINGE 1500.0
/* Cloth has left everything behind once it is this many times the size of its surroundings away. */
#define HORIZON 4

static uint64_t hash_shape(uint64_t hash, const tricot_collider_options *options) {
    const size_t corners =
        options->shape == TRICOT_SHAPE_MESH ? 3 * (size_t)options->triangle_count : 0;
    const size_t planes = options->shape == TRICOT_SHAPE_CONVEX ? options->plane_count : 0;
    hash = mixed(mixed(hash, options->shape), corners > 0 ? options->vertex_count : 0);
    hash = mixed_bytes(hash, options->normal,
                       offsetof(tricot_collider_options, planes) -
                           offsetof(tricot_collider_options, normal));
    hash = mixed_bytes(hash, options->planes, 4 * planes * sizeof *options->planes);
    for (size_t i = 0; i < corners; i++) {
        hash = mixed(hash, options->triangles[i]);
    }
    return hash;
}

static uint64_t signature_of(const tricot_model *model) {
    uint64_t hash = mixed(mixed(model->hinge_count, model->link_count), model->stitch_count);
    for (uint32_t i = 0; i < model->particle_count; i++) {
        const tricot_model_particle *particle = &model->particles[i];
        hash = mixed_bytes(hash + cloth_of(model, i)->options->self_collision, particle->rest,
                           sizeof particle->rest);
    }
    for (uint32_t i = 0; i < model->triangle_count; i++) {
        const uint32_t *at = model->triangles[i].corners;
        hash = mixed(mixed(mixed(hash, at[0]), at[1]), at[2]);
    }
    for (const tricot_model_hinge *at = model->hinges; at < model->hinges + model->hinge_count;
         at++) {
        hash = mixed_bytes(hash + at->rigid, at->corners, sizeof at->corners);
    }
    for (uint32_t i = 0; i < model->link_count; i++) {
        hash = mixed_bytes(hash, model->links[i].ends, sizeof model->links[i].ends);
    }
    for (uint32_t i = 0; i < model->stitch_count; i++) {
        hash = mixed_bytes(hash, model->stitches[i].ends, sizeof model->stitches[i].ends);
    }
    for (uint32_t i = 0; i < model->pin_count; i++) {
        hash =
            mixed(hash, 2 * model->pins[i].particle + (model->pins[i].stiffness == TRICOT_RIGID));
    }
    for (uint32_t i = 0; i < model->collider_count; i++) {
        hash = hash_shape(hash, model->colliders[i].options);
    }
    return hash;
}

/* Of who meets whom. */
static uint64_t meetings_of(const tricot_model *model) {
    uint64_t hash = 0;
    for (uint32_t cloth = 0; cloth < model->cloth_count; cloth++) {
        const tricot_cloth_options *options = model->cloths[cloth].options;
        hash =
            mixed(mixed(mixed(hash, options->category), options->mask), model->cloths[cloth].group);
        for (uint32_t solid = 0; solid < model->collider_count; solid++) {
            hash = mixed(mixed(hash, tc_meets_solid(model, cloth, solid)),
                         tc_is_swept_for(model, cloth, solid));
            hash = mixed(hash, model->colliders[solid].options->two_sided);
        }
    }
    return hash;
}

tricot_status tc_check_memory(const Call *call, double bytes) {
    const double allowed = (double)call->options->max_bytes;
    return bytes <= allowed
               ? TRICOT_OK
               : tc_error_set(
                     call->error, TRICOT_ERROR_MEMORY,
                     "the implicit reference needs at least %.3g MB for these %u particles, "
                     "and may have %.3g MB: use a coarser mesh",
                     bytes / 1e6, (unsigned)call->model->particle_count, allowed / 1e6);
}

static bool open_cloth(ClothEnergy *cloth, const tricot_model *model) {
    StrainMemory **const parts[] = {&cloth->faces, &cloth->plates,   &cloth->hinges,
                                    &cloth->links, &cloth->stitches, &cloth->pins};
    const size_t sizes[] = {3 * (size_t)model->triangle_count,
                            3 * (size_t)model->triangle_count,
                            model->hinge_count,
                            3 * (size_t)model->link_count,
                            STITCH_STRAINS * (size_t)model->stitch_count,
                            3 * (size_t)model->pin_count};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        cloth->memory_count += sizes[i];
    }
    cloth->memories = calloc(cloth->memory_count + 1, sizeof *cloth->memories);
    cloth->airflows = calloc((size_t)model->particle_count + 1, sizeof *cloth->airflows);
    cloth->folds = calloc((size_t)model->hinge_count + 1, sizeof *cloth->folds);
    for (size_t i = 0, first = 0; cloth->memories && i < sizeof sizes / sizeof *sizes;
         first += sizes[i++]) {
        *parts[i] = cloth->memories + first;
    }
    return cloth->memories && cloth->airflows && cloth->folds;
}

static void place_nodes(Problem *problem, const tricot_model *model) {
    for (uint32_t i = 0; i < model->particle_count; i++) {
        problem->nodes[NODES_X][i] = vector_from(model->particles[i].position);
        problem->nodes[NODES_VELOCITY][i] = vector_from(model->particles[i].velocity);
        problem->widths[i] = 3;
    }
    for (uint32_t i = 0; i < model->hinge_count; i++) {
        problem->widths[hinge_node(model, i)] = !model->hinges[i].rigid;
    }
    for (uint32_t i = 0; i < model->pin_count; i++) {
        problem->widths[model->pins[i].particle] = model->pins[i].stiffness == TRICOT_RIGID ? 0 : 3;
    }
}

static bool open_problem(Problem *problem, const tricot_model *model) {
    bool whole = tc_open_solids(&problem->pairs, model, anchor_node(model, model->pin_count));
    const size_t count = problem->node_count = problem->pairs.node_count;
    for (NodeArray i = 0; i < NODES_COUNT; i++) {
        problem->nodes[i] = calloc(count + 1, sizeof(Vector));
        whole = whole && problem->nodes[i];
    }
    problem->pairs.widths = problem->widths = calloc(count + 1, sizeof *problem->widths);
    problem->masses = calloc(count + 1, sizeof *problem->masses);
    problem->torques = calloc((size_t)model->collider_count + 1, sizeof *problem->torques);
    if (!whole || !problem->widths || !problem->masses || !problem->torques) {
        return false;
    }
    place_nodes(problem, model);
    problem->cloth = (ClothEnergy){.start = problem->nodes[NODES_START],
                                   .base = problem->nodes[NODES_X],
                                   .lagged = problem->nodes[NODES_LAGGED],
                                   .coasting = problem->nodes[NODES_COASTING]};
    problem->friction.anchors = problem->nodes[NODES_START];
    return open_cloth(&problem->cloth, model) &&
           tc_open_pairs(&problem->pairs, problem->nodes[NODES_X]) &&
           tc_sparse_open(&problem->hessian, problem->widths, problem->node_count);
}

void tc_close_problem(Problem *problem) {
    for (NodeArray i = 0; i < NODES_COUNT; i++) {
        free(problem->nodes[i]);
    }
    void *const arrays[] = {problem->widths,
                            problem->masses,
                            problem->torques,
                            problem->cloth.memories,
                            problem->cloth.airflows,
                            problem->cloth.folds,
                            problem->friction.grips.data};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) {
        free(arrays[i]);
    }
    tc_close_pairs(&problem->pairs);
    tc_sparse_close(&problem->hessian);
    *problem = (Problem){0};
}

/* The world has the problem's state, rounded to its own precision. */
static bool is_as_left(const Problem *problem, const Call *call) {
    tricot_device_info device = {0};
    tricot_world_get_device(call->world, &device, sizeof device);
    const double precision = 4 * (device.precision == 64 ? DBL_EPSILON : FLT_EPSILON);
    bool same = true;
    for (uint32_t i = 0; same && i < call->model->particle_count; i++) {
        const Vector place = problem->nodes[NODES_X][i];
        const Vector velocity = problem->nodes[NODES_VELOCITY][i];
        const tricot_model_particle *particle = &call->model->particles[i];
        same =
            distance(place, vector_from(particle->position)) <= precision * norm(place) + 1e-30 &&
            distance(velocity, vector_from(particle->velocity)) <=
                precision * norm(velocity) + 1e-9;
    }
    return same;
}

static void measure_cloth(Problem *problem, const tricot_model *model) {
    const Vector *x = problem->nodes[NODES_X];
    Aabb box = {x[0], x[0]};
    double squared_masses = 0;
    problem->mass = problem->body_load = 0;
    problem->spacing = INFINITY;
    for (uint32_t i = 0; i < model->particle_count; i++) {
        const tricot_model_cloth *cloth = cloth_of(model, i);
        const double mass = problem->masses[i] = model->particles[i].mass;
        box = aabb_union(box, (Aabb){x[i], x[i]});
        squared_masses += mass * mass;
        problem->mass += mass;
        problem->body_load += mass * norm(vector_from(cloth->acceleration)) +
                              model->particles[i].area * fabs(cloth->pressure);
        problem->spacing = min_double(problem->spacing, cloth->spacing);
    }
    problem->least_load = problem->body_load > 0 ? 0 : LEAST_ACCELERATION * sqrt(squared_masses);
    problem->centre = interpolate(box.low, box.high, 0.5);
    problem->size = max_double(distance(box.low, box.high), problem->spacing);
    problem->rounding = 4 * DBL_EPSILON * (norm(problem->centre) + problem->size);
}

void tc_measure_load(Problem *problem) {
    const tricot_model *model = problem->call->model;
    problem->weight = problem->body_load;
    for (const tricot_model_pin *pin = model->pins; pin < model->pins + model->pin_count; pin++) {
        const double stretch =
            distance(vector_from(pin->target), problem->nodes[NODES_X][pin->particle]);
        problem->weight += pin->stiffness < TRICOT_RIGID ? pin->stiffness * stretch : 0;
    }
    problem->weight = max_double(problem->weight,
                                 problem->body_load > 0 ? 0 : LEAST_ACCELERATION * problem->mass);
    problem->tension = problem->weight / problem->size;
    for (const tricot_model_cloth *cloth = model->cloths;
         cloth < model->cloths + model->cloth_count; cloth++) {
        const double bending = cloth->material->bending / (cloth->spacing * cloth->spacing);
        const bool counts =
            cloth->material->bending_model == TRICOT_BENDING_HINGES && isfinite(bending);
        problem->tension = counts ? max_double(problem->tension, bending) : problem->tension;
    }
}

/* How far the cloth could go by itself in a step. */
static double reach_of(const Problem *problem, const Call *call) {
    const double step = 1 / call->settings.steps_per_second;
    double speed = norm(vector_from(call->air.wind));
    for (uint32_t i = 0; i < call->model->particle_count; i++) {
        speed = max_double(speed, norm(problem->nodes[NODES_VELOCITY][i]));
    }
    return (speed + problem->body_load / problem->mass * step) * step;
}

/* How far the load could stretch the softest cloth, and all the soft pins together. */
static double sag_of(const Problem *problem, const tricot_model *model) {
    double softest = INFINITY;
    double pins = 0;
    for (uint32_t i = 0; i < model->cloth_count; i++) {
        const double stretch = model->cloths[i].material->stretch;
        softest = stretch > 0 ? min_double(softest, stretch) : softest;
    }
    for (uint32_t i = 0; i < model->pin_count; i++) {
        pins += model->pins[i].stiffness;
    }
    return pins > 0 ? problem->body_load * (1 / softest + 1 / pins) : 0;
}

static double surroundings_of(const Problem *problem, const Call *call) {
    const tricot_model *model = call->model;
    const Vector *x = problem->nodes[NODES_X];
    double furthest = reach_of(problem, call) + sag_of(problem, model);
    for (uint32_t i = 0; i < model->pin_count; i++) {
        furthest =
            max_double(furthest, distance(problem->centre, vector_from(model->pins[i].target)));
    }
    for (uint32_t i = 0; i < model->collider_count; i++) {
        const Solid *solid = &problem->pairs.solids[i];
        const tricot_collider_options *options = model->colliders[i].options;
        const Vector normal = rotate(solid->pose.rotation, unit(vector_from(options->normal)));
        furthest = max_double(furthest, distance(vector_from(model->colliders[i].positions[0]),
                                                 vector_from(model->colliders[i].positions[1])));
        for (uint32_t node = solid->first_node; node < solid->first_node + solid->node_count;
             node++) {
            const Vector offset = subtract(x[node], problem->centre);
            furthest = max_double(furthest, options->shape == TRICOT_SHAPE_PLANE
                                                ? fabs(dot(offset, normal))
                                                : norm(offset));
        }
    }
    return problem->size + furthest;
}

/* Returns whether any solid is not where the last call left it. */
static bool place_solids(Problem *problem, const Call *call) {
    const tricot_model *model = call->model;
    Vector *x = problem->nodes[NODES_X];
    Vector *placed = problem->nodes[NODES_TRIAL];
    bool jumped = false;
    for (uint32_t i = 0; i < model->collider_count; i++) {
        Solid *solid = &problem->pairs.solids[i];
        tc_place_solid(solid, &model->colliders[i], 0, placed);
        for (uint32_t node = solid->first_node; node < solid->first_node + solid->node_count;
             node++) {
            jumped |= distance(x[node], placed[node]) > 1e-9;
            x[node] = placed[node];
        }
    }
    problem->horizon = HORIZON * surroundings_of(problem, call);
    for (uint32_t i = 0; i < model->collider_count; i++) {
        tc_centre_solid(&problem->pairs.solids[i], &model->colliders[i], problem->centre,
                        2 * problem->horizon);
        tc_place_solid(&problem->pairs.solids[i], &model->colliders[i], 0, x);
    }
    for (uint32_t i = 0; i < model->pin_count; i++) {
        x[anchor_node(model, i)] = vector_from(model->pins[i].place);
    }
    return jumped;
}

static tricot_status check_start(Problem *problem) {
    const Crossing crossing = tc_find_crossing(&problem->pairs, problem->nodes[NODES_X]);
    if (problem->pairs.list.failed) {
        return tc_error_no_memory(problem->call->error);
    }
    return crossing.particle == TRICOT_MODEL_NONE
               ? TRICOT_OK
               : tc_error_set(
                     problem->call->error, TRICOT_ERROR_ARGUMENT,
                     "the implicit reference cannot start from a crossing, and the cloth by "
                     "%s touches or is through %s: start them apart",
                     tc_name_node(problem, crossing.particle).text,
                     tc_name_node(problem, crossing.other).text);
}

tricot_status tc_adopt_call(Problem *problem, const Call *call) {
    const tricot_model *model = call->model;
    const uint64_t signature = signature_of(model);
    const bool fresh =
        !problem->widths || problem->signature != signature || !is_as_left(problem, call);
    if (fresh) {
        const tricot_status status = tc_check_memory(
            call, BYTES_A_PARTICLE * model->particle_count + BYTES_A_HINGE * model->hinge_count);
        tc_close_problem(problem);
        if (status != TRICOT_OK || !open_problem(problem, model)) {
            return status != TRICOT_OK ? status : tc_error_no_memory(call->error);
        }
    }
    problem->call = call;
    problem->signature = signature;
    problem->cloth.model = problem->pairs.model = model;
    problem->pairs.travel = -1;
    memset(problem->nodes[NODES_REACTION], 0, problem->node_count * sizeof(Vector));
    memset(problem->torques, 0, model->collider_count * sizeof(Vector));
    measure_cloth(problem, model);
    tc_measure_load(problem);
    tc_sample_wind(&problem->cloth, &call->air, call->progress.time);
    const bool jumped = place_solids(problem, call);
    const uint64_t meetings = problem->meetings;
    problem->meetings = meetings_of(model);
    problem->tactics.blocker.count = 0;
    return fresh || jumped || meetings != problem->meetings ? check_start(problem) : TRICOT_OK;
}

void tc_set_goals(Problem *problem, double fraction) {
    const tricot_model *model = problem->call->model;
    Vector *goals = problem->nodes[NODES_GOAL];
    memcpy(goals, problem->nodes[NODES_X], problem->node_count * sizeof *goals);
    for (uint32_t i = 0; i < model->pin_count; i++) {
        const tricot_model_pin *pin = &model->pins[i];
        goals[pin->particle] = goals[anchor_node(model, i)] =
            interpolate(vector_from(pin->place), vector_from(pin->target), fraction);
    }
    for (uint32_t i = 0; i < model->collider_count; i++) {
        tc_place_solid(&problem->pairs.solids[i], &model->colliders[i], fraction, goals);
    }
    problem->friction.turning = true;
}

bool tc_is_driven(const Problem *problem) {
    for (uint32_t node = 0; node < problem->node_count; node++) {
        if (problem->widths[node] == 0 &&
            !same_vector(problem->nodes[NODES_X][node], problem->nodes[NODES_GOAL][node])) {
            return true;
        }
    }
    return false;
}

NodeName tc_name_node(const Problem *problem, uint32_t node) {
    const tricot_model *model = problem->call->model;
    NodeName name;
    if (node >= model->particle_count) {
        snprintf(name.text, sizeof name.text, "colliders[%u]",
                 (unsigned)problem->pairs.owners[node]);
        return name;
    }
    const Vector at =
        add(problem->nodes[NODES_X][node], vector_from(problem->call->progress.origin));
    snprintf(name.text, sizeof name.text, "particle %u of cloths[%u] at (%.4g, %.4g, %.4g)",
             (unsigned)(node - cloth_of(model, node)->first_particle),
             (unsigned)model->particles[node].cloth, at.x, at.y, at.z);
    return name;
}
