/* Puts a world into a trace's last state, if it is of the same scene and of no later solver. */
#include "io/trace/reader.h"
#include "support/recorded_substeps.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

/* A key of `a`, other than the number of steps, whose value `b` does not share; or NULL. */
static const char *differing_key(json_t *a, const json_t *b) {
    json_object_del(a, "steps");
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(a, key, value) {
        if (!json_equal(value, json_object_get(b, key))) {
            return key;
        }
    }
    return NULL;
}

static void forget_solver_key(json_t *scene, const char *key) {
    json_t *solver = json_object_get(scene, "solver");
    json_object_del(solver, key);
    if (json_object_size(solver) == 0) {
        json_object_del(scene, "solver");
    }
}

static bool is_implicit(const json_t *scene) {
    const char *method =
        json_string_value(json_object_get(json_object_get(scene, "solver"), "method"));
    return method && strcmp(method, "implicit") == 0;
}

/* Revision 1 goes on with the substeps that it had, so the keys that choose them do not matter. The
 * reference promises no bits across a resume, so either solver may follow it, or it either. */
static void forget_free_keys(json_t *scene, uint32_t revision, bool implicit) {
    if (revision == 1 || implicit) {
        forget_solver_key(scene, "tolerance");
        forget_solver_key(scene, "max_substeps");
    }
    if (implicit) {
        forget_solver_key(scene, "method");
        forget_solver_key(scene, "residual_tolerance");
        forget_solver_key(scene, "substeps");
    }
}

static void check_scene(tricot_trace *trace, const tricot_scene *scene) {
    json_t *recorded = json_loads(trace->scene_text, JSON_DECODE_INT_AS_REAL, NULL);
    json_t *given = json_loads(tricot_scene_text(scene), JSON_DECODE_INT_AS_REAL, NULL);
    const bool implicit = is_implicit(recorded) || is_implicit(given);
    forget_free_keys(recorded, trace->info.solver_revision, implicit);
    forget_free_keys(given, trace->info.solver_revision, implicit);
    const char *key = differing_key(given, recorded);
    key = key ? key : differing_key(recorded, given);
    if (!recorded || !given) {
        tc_store_fail(&trace->store, TRICOT_ERROR_FORMAT, "cannot read the trace's scene");
    } else if (key) {
        tc_store_fail(&trace->store, TRICOT_ERROR_FORMAT,
                      "cannot resume: the trace is of another scene, which differs in \"%s\"", key);
    }
    json_decref(recorded);
    json_decref(given);
}

bool tc_reader_check_resumable(tricot_trace *trace, const tricot_scene *scene) {
    if (trace->last_revision > tricot_solver_revision()) {
        tc_store_fail(&trace->store, TRICOT_ERROR_FORMAT,
                      "cannot resume: revision mismatch; the trace is from solver revision %" PRIu32
                      ", which is later than this one, %" PRIu32,
                      trace->last_revision, tricot_solver_revision());
    } else if (!trace->info.has_state) {
        tc_store_fail(&trace->store, TRICOT_ERROR_FORMAT,
                      "cannot resume: the trace has positions and velocities, but no exact state");
    } else {
        check_scene(trace, scene);
    }
    return trace->store.status == TRICOT_OK;
}

static tricot_status restore_last(tricot_trace *trace, const tricot_scene *scene,
                                  tricot_world *world, tricot_error *error) {
    uint64_t last = trace->info.frames - 1;
    tricot_trace_frame frame = {0};
    tricot_status status = tricot_trace_get_frame(trace, last, &frame, sizeof frame, error);
    size_t bytes = (size_t)frame.state_bytes;
    void *state = tc_store_allocate(&trace->store, bytes, 1);
    if (status == TRICOT_OK) {
        status = tricot_trace_read_state(trace, last, state, bytes, error);
    }
    if (status == TRICOT_OK) {
        tricot_error cause = {""};
        status = tc_use_recorded_substeps(&trace->info, world, &cause);
        if (status == TRICOT_OK) {
            status = tricot_scene_restore(scene, world, frame.step, state, bytes, &cause);
        }
        tc_store_check(&trace->store, status, cause.message);
        tc_reader_finish(trace, error);
    }
    free(state);
    return status;
}

tricot_status tricot_trace_resume(const char *path, const tricot_scene *scene, tricot_world *world,
                                  tricot_error *error) {
    if (!scene || !world) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "scene and world must not be NULL");
    }
    tricot_trace *trace = NULL;
    tricot_status status = tricot_trace_open(path, &trace, error);
    if (status == TRICOT_OK) {
        status = tc_reader_check_resumable(trace, scene) ? restore_last(trace, scene, world, error)
                                                         : tc_reader_finish(trace, error);
    }
    tricot_trace_close(trace);
    return status;
}
