/* Keeps a trace of solver revision 1 at the substeps that were then the default. */
#include "support/recorded_substeps.h"

#include "support/error.h"

#include <jansson.h>
#include <stdbool.h>

enum {
    REVISION_1_SUBSTEPS = 10
};

tricot_status tc_use_recorded_substeps(const tricot_trace_info *info, tricot_world *world,
                                       tricot_error *error) {
    if (info->solver_revision != 1) {
        return TRICOT_OK;
    }
    json_t *scene = json_loads(info->scene_text, JSON_DECODE_INT_AS_REAL, NULL);
    if (!scene) {
        return tc_error_set(error, TRICOT_ERROR_FORMAT, "cannot read the trace's scene");
    }
    const bool given = json_object_get(json_object_get(scene, "solver"), "substeps") != NULL;
    json_decref(scene);
    if (given) {
        return TRICOT_OK;
    }
    tricot_settings settings;
    tricot_status status = tricot_world_get_settings(world, &settings, sizeof settings);
    if (status == TRICOT_OK) {
        settings.substeps = REVISION_1_SUBSTEPS;
        status = tricot_world_set_settings(world, &settings);
    }
    return tc_error_relay(error, world, status);
}
