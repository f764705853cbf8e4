/* Writes the parts of a trace that are not frames: what was run, on what, and its passes. */
#ifndef TRICOT_IO_TRACE_DESCRIBE_H
#define TRICOT_IO_TRACE_DESCRIBE_H

#include "io/trace/store.h"

#include <tricot/io.h>

/* Passes on the status of a call on the world. True while nothing has failed. */
bool tc_describe_check(Store *store, const tricot_world *world, tricot_status status);

tricot_cloth_info tc_describe_cloth(Store *store, tricot_world *world, uint32_t index);

/* The versions, the scene and the size of the mesh. */
void tc_describe_scene(Store *store, const tricot_scene *scene, tricot_world *world);

static inline const char *math_word(uint32_t math) {
    return math == TRICOT_MATH_FAST ? "fast" : "strict";
}

/* The device and its arithmetic, as attributes of `group`. */
void tc_describe_run(Store *store, const char *group, const tricot_device_info *device,
                     uint32_t math);

/* The model's buffers and the dispatches of a step. */
void tc_describe_model(Store *store, tricot_world *world);

/* Runs the world's next step dispatch by dispatch, and records what each wrote. */
void tc_describe_passes(Store *store, tricot_world *world, uint64_t step);

#endif
