/* Has a world stepped by one solver or the other. */
#ifndef TRICOT_SUPPORT_METHOD_H
#define TRICOT_SUPPORT_METHOD_H

#include "support/error.h"

static inline tricot_status use_method(tricot_world *world, tricot_method method,
                                       tricot_error *error) {
    tricot_settings settings;
    tricot_status status = tricot_world_get_settings(world, &settings, sizeof settings);
    if (status == TRICOT_OK && settings.method != method) {
        settings.method = method;
        status = tricot_world_set_settings(world, &settings);
    }
    return tc_error_relay(error, world, status);
}

#endif
