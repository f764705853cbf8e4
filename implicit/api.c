/* The reference's public calls: each reads the world's model, solves, and gives the result back. */
#include "implicit/solvers/solvers.h"

#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#else
#include <unistd.h>
#endif

enum {
    DEFAULT_ITERATIONS = 2000
};

typedef struct {
    tricot_cloth handle;
    uint32_t first, count; /* of its particles */
} ClothRange;

typedef struct {
    tricot_collider handle;
    tricot_collider_force felt;
} ColliderResult;

struct tricot_implicit {
    tricot_world *world;
    tricot_implicit_options options;
    Cholesky *cholesky;
    Problem problem;
    tricot_implicit_report report;
    /* Empty unless the latest call succeeded. The problem has the pins' forces. */
    GrowingBuffer cloths;
    GrowingBuffer colliders;
};

static uint64_t machine_memory(void) {
#ifdef _WIN32
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    return GlobalMemoryStatusEx(&status) ? status.ullTotalPhys : 0;
#else
    return (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
#endif
}

/* Copies as much as the caller's struct has room for. */
static void give(void *to, size_t size, const void *from, size_t own_size) {
    memset(to, 0, size);
    memcpy(to, from, size < own_size ? size : own_size);
    memcpy(to, &size, sizeof size);
}

static tricot_status refuse(tricot_error *error, const char *cause) {
    return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "%s", cause);
}

void tricot_implicit_options_default(tricot_implicit_options *options, size_t size) {
    const tricot_implicit_options own = {.max_iterations = DEFAULT_ITERATIONS};
    if (options && size >= sizeof size) {
        give(options, size, &own, sizeof own);
    }
}

tricot_status tricot_implicit_create(tricot_world *world, const tricot_implicit_options *options,
                                     tricot_implicit **solver, tricot_error *error) {
    if (!world || !solver) {
        return refuse(error, "world and solver must not be NULL");
    }
    *solver = NULL;
    tricot_implicit_options taken;
    tricot_implicit_options_default(&taken, sizeof taken);
    if (options && options->size < sizeof taken) {
        return refuse(error,
                      "options.size is too small: fill them with tricot_implicit_options_default");
    }
    taken = options ? *options : taken;
    if (taken.max_iterations < 1 || taken.max_iterations > UINT32_MAX) {
        return refuse(error, "max_iterations must be from 1 to 4294967295");
    }
    taken.max_bytes = taken.max_bytes > 0 ? taken.max_bytes : machine_memory();
    tricot_implicit *own = malloc(sizeof *own);
    if (!own) {
        return tc_error_no_memory(error);
    }
    *own = (tricot_implicit){.world = world, .options = taken};
    const tricot_status status = tc_cholesky_open(&own->cholesky, error);
    if (status != TRICOT_OK) {
        free(own);
        return status;
    }
    *solver = own;
    return TRICOT_OK;
}

void tricot_implicit_destroy(tricot_implicit *solver) {
    if (solver) {
        tc_close_problem(&solver->problem);
        tc_cholesky_close(solver->cholesky);
        free(solver->cloths.data);
        free(solver->colliders.data);
        free(solver);
    }
}

static tricot_status check_features(const Call *call, bool settles) {
    const tricot_model *model = call->model;
    if (model->left_out) {
        return tc_error_set(call->error, TRICOT_ERROR_ARGUMENT,
                            "cloths[%u] has %s, which the implicit reference lacks",
                            (unsigned)model->left_out_cloth, model->left_out);
    }
    for (uint32_t i = 0; i < model->cloth_count; i++) {
        const tricot_model_cloth *cloth = &model->cloths[i];
        if (cloth->material->compression_stiffness == 0 &&
            (model->collider_count > 0 || cloth->options->self_collision)) {
            return tc_error_set(call->error, TRICOT_ERROR_ARGUMENT,
                                "cloths[%u] has a compression_stiffness of 0, and the implicit "
                                "reference's barrier is made of it",
                                (unsigned)i);
        }
    }
    if (settles && call->air.density > 0 && norm(vector_from(call->air.wind)) > 0) {
        return refuse(call->error, "the air has a wind, which settling lacks: it has no energy by "
                                   "which to judge stability");
    }
    return model->cloth_count > 0 ? TRICOT_OK : refuse(call->error, "the world has no cloth");
}

/* A soft pin's force is at its anchor, and is handed to its particle. */
static bool keep_forces(tricot_implicit *solver, const tricot_model *model) {
    const Problem *problem = &solver->problem;
    Vector *reactions = problem->nodes[NODES_REACTION];
    for (uint32_t i = 0; i < model->pin_count; i++) {
        Vector *own = &reactions[model->pins[i].particle];
        *own = add(*own, reactions[anchor_node(model, i)]);
    }
    for (uint32_t i = 0; i < model->cloth_count; i++) {
        const uint32_t first = model->cloths[i].first_particle;
        const uint32_t end = i + 1 < model->cloth_count ? model->cloths[i + 1].first_particle
                                                        : model->particle_count;
        const ClothRange range = {tricot_world_cloth_at(solver->world, i), first, end - first};
        LIST_ADD(&solver->cloths, range);
    }
    for (uint32_t i = 0; i < model->collider_count; i++) {
        const Solid *solid = &problem->pairs.solids[i];
        ColliderResult result = {.handle = tricot_world_collider_at(solver->world, i)};
        Vector force = {0, 0, 0};
        for (uint32_t node = 0; node < solid->node_count; node++) {
            force = add(force, reactions[solid->first_node + node]);
        }
        vector_to(force, result.felt.force);
        vector_to(problem->torques[i], result.felt.torque);
        LIST_ADD(&solver->colliders, result);
    }
    return !solver->cloths.failed && !solver->colliders.failed;
}

static uint32_t substeps_of(const tricot_settings *settings) {
    return settings->substeps == TRICOT_AUTO_SUBSTEPS ? TRICOT_IMPLICIT_SUBSTEPS
                                                      : settings->substeps;
}

/* All groups are solved as one, at the greatest of their substeps. */
static void read_settings(Call *call) {
    tricot_settings *all = &call->settings;
    for (uint32_t i = 0; i < call->model->cloth_count; i++) {
        tricot_settings own;
        tricot_group_get_settings(call->world, call->model->cloths[i].group, &own, sizeof own);
        own.substeps = substeps_of(&own);
        *all = i == 0 ? own : *all;
        all->substeps = own.substeps > all->substeps ? own.substeps : all->substeps;
    }
}

static tricot_status solve_model(tricot_implicit *solver, Call *call, bool settles) {
    tricot_world *world = solver->world;
    Problem *problem = &solver->problem;
    read_settings(call);
    tricot_world_get_air(world, &call->air, sizeof call->air);
    tricot_world_get_progress(world, &call->progress, sizeof call->progress);
    tricot_status status = check_features(call, settles);
    status = status == TRICOT_OK ? tc_adopt_call(problem, call) : status;
    if (status == TRICOT_OK) {
        status = settles ? tc_solve_equilibrium(problem) : tc_solve_step(problem);
    }
    if (status == TRICOT_OK && (ran_out_of_memory(problem) || !keep_forces(solver, call->model))) {
        return tc_error_no_memory(call->error);
    }
    if (status != TRICOT_OK) {
        return status;
    }
    return tc_error_relay(call->error, world,
                          tricot_model_commit(world, (const double *)problem->nodes[NODES_X],
                                              (const double *)problem->nodes[NODES_VELOCITY],
                                              3 * (size_t)call->model->particle_count, !settles));
}

static tricot_status solve(tricot_implicit *solver, bool settles, tricot_error *error) {
    if (!solver) {
        return refuse(error, "solver must not be NULL");
    }
    solver->report = (tricot_implicit_report){.size = sizeof solver->report,
                                              .factor_bytes = solver->report.factor_bytes};
    solver->cloths =
        (GrowingBuffer){.data = solver->cloths.data, .capacity = solver->cloths.capacity};
    solver->colliders =
        (GrowingBuffer){.data = solver->colliders.data, .capacity = solver->colliders.capacity};
    tricot_model *model = NULL;
    tricot_status status =
        tc_error_relay(error, solver->world, tricot_model_read(solver->world, &model));
    Call call = {.world = solver->world,
                 .model = model,
                 .options = &solver->options,
                 .cholesky = solver->cholesky,
                 .report = &solver->report,
                 .error = error};
    status = status == TRICOT_OK ? solve_model(solver, &call, settles) : status;
    tricot_model_free(solver->world, model);
    solver->report.converged = status == TRICOT_OK;
    if (status != TRICOT_OK) {
        tc_close_problem(&solver->problem);
        solver->cloths.bytes = solver->colliders.bytes = 0;
    }
    return status;
}

tricot_status tricot_implicit_step(tricot_implicit *solver, tricot_error *error) {
    return solve(solver, false, error);
}

tricot_status tricot_implicit_settle(tricot_implicit *solver, tricot_error *error) {
    return solve(solver, true, error);
}

tricot_status tricot_implicit_get_report(const tricot_implicit *solver,
                                         tricot_implicit_report *report, size_t size,
                                         tricot_error *error) {
    if (!solver || !report || size < sizeof size) {
        return refuse(error, "solver and report must not be NULL, and size is the report's");
    }
    give(report, size, &solver->report, sizeof solver->report);
    return TRICOT_OK;
}

tricot_status tricot_implicit_read_pin_forces(const tricot_implicit *solver, tricot_cloth cloth,
                                              double *values, size_t count, tricot_error *error) {
    if (!solver || !values) {
        return refuse(error, "solver and values must not be NULL");
    }
    const ClothRange *ranges = solver->cloths.data;
    for (size_t i = 0; i < LIST_COUNT(&solver->cloths, ClothRange); i++) {
        if (ranges[i].handle == cloth && count != 3 * (size_t)ranges[i].count) {
            return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                                "count is %zu, but the cloth has %zu values", count,
                                3 * (size_t)ranges[i].count);
        }
        if (ranges[i].handle == cloth) {
            memcpy(values, solver->problem.nodes[NODES_REACTION] + ranges[i].first,
                   count * sizeof *values);
            return TRICOT_OK;
        }
    }
    return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "the latest call solved no cloth %u",
                        (unsigned)cloth);
}

tricot_status tricot_implicit_get_collider_force(const tricot_implicit *solver,
                                                 tricot_collider collider,
                                                 tricot_collider_force *force, size_t size,
                                                 tricot_error *error) {
    if (!solver || !force || size < sizeof size) {
        return refuse(error, "solver and force must not be NULL, and size is the force's");
    }
    const ColliderResult *results = solver->colliders.data;
    for (size_t i = 0; i < LIST_COUNT(&solver->colliders, ColliderResult); i++) {
        if (results[i].handle == collider) {
            give(force, size, &results[i].felt, sizeof results[i].felt);
            return TRICOT_OK;
        }
    }
    return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "the latest call solved no collider %u",
                        (unsigned)collider);
}
