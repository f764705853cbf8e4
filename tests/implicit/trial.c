/* Opens and closes a trial. */
#include "tests/implicit/trial.h"

#include <string.h>

Trial open_trial(const char *scene, const tricot_implicit_options *options) {
    char text[2048];
    const size_t length = strlen(scene);
    ck_assert_uint_le(length, sizeof text);
    for (size_t i = 0; i < length; i++) {
        text[i] = (char)(scene[i] == '\'' ? '"' : scene[i]);
    }
    tricot_world_options exact;
    tricot_world_options_default(&exact, sizeof exact);
    exact.backend = "cpu-f64";
    exact.threads = 1;
    Trial own = {0};
    tricot_status status =
        tricot_scene_parse(text, length, "trial.json", NULL, &own.scene, &own.error);
    status = status == TRICOT_OK
                 ? tricot_scene_create_world(own.scene, &exact, &own.world, &own.error)
                 : status;
    status = status == TRICOT_OK
                 ? tricot_implicit_create(own.world, options, &own.solver, &own.error)
                 : status;
    ck_assert_msg(status == TRICOT_OK, "%s", own.error.message);
    return own;
}

void close_trial(Trial *trial) {
    tricot_implicit_destroy(trial->solver);
    tricot_world_destroy(trial->world);
    tricot_scene_destroy(trial->scene);
}
