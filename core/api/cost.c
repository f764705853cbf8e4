/* inspect.h: counts a step, on a copy of the world's buffers in the model of a GPU. */
#include "core/base/arguments.h"
#include "core/generated/options.h"
#include "core/gpu/gpu.h"
#include "core/gpu/model.h"
#include "core/runtime/prepare.h"
#include "core/runtime/step.h"

static tricot_status copy_buffer(Storage *storage, BufferId id, Device *model,
                                 DeviceBuffer **copy) {
    const size_t bytes = storage->program.elements[id] * element_size(storage, id);
    TRY(tc_gpu_create_buffer(model, id, storage->program.elements[id], copy));
    for (size_t done = 0; done < bytes; done += STAGING_BYTES) {
        const size_t part = bytes - done < STAGING_BYTES ? bytes - done : STAGING_BYTES;
        TRY(tc_from_device(storage,
                           storage->backend->read(storage->device, storage->program.buffers[id],
                                                  done, part, storage->staging)));
        TRY(tc_gpu_write(model, *copy, done, part, storage->staging));
    }
    return TRICOT_OK;
}

static tricot_status count_on(tricot_world *world, Device *model, Program *copy,
                              tricot_step_cost *cost) {
    Storage *storage = &world->storage;
    size_t bytes = 0;
    for (BufferId id = 0; id < BUFFER_COUNT; id++) {
        TRY(copy->elements[id] > 0 ? copy_buffer(storage, id, model, &copy->buffers[id])
                                   : TRICOT_OK);
        bytes += copy->elements[id] * element_size(storage, id);
    }
    TRY(tc_gpu_bind(model, copy));
    TRY(tc_gpu_run(model, 0, step_dispatches(world), NULL));
    *cost = tc_modelled_cost(native_device(model));
    cost->device_bytes = bytes + tc_gpu_usage(model).bytes;
    return TRICOT_OK;
}

static tricot_status count_step(tricot_world *world, const tricot_world_options *options,
                                tricot_step_cost *cost) {
    Device *model = NULL;
    TRY(tc_gpu_open(&tc_gpu_model, &world->host, &(DeviceRequest){.options = options}, &model,
                    NULL));
    Program copy = world->storage.program;
    for (BufferId id = 0; id < BUFFER_COUNT; id++) {
        copy.buffers[id] = NULL;
    }
    const tricot_status status = count_on(world, model, &copy, cost);
    for (BufferId id = 0; id < BUFFER_COUNT; id++) {
        tc_gpu_destroy_buffer(model, copy.buffers[id]);
    }
    tc_gpu_close(model);
    return status;
}

tricot_status tricot_inspect_cost_step(tricot_world *world, const tricot_world_options *options,
                                       tricot_step_cost *cost, size_t size) {
    TRY(tc_ready_to_solve(world));
    Host *host = &world->host;
    tricot_world_options shape;
    REQUIRE(tc_take_world_options(host, options, &shape) &&
            tc_check_group_size(host, shape.group_size));
    tricot_step_cost own = {0};
    TRY(tc_give(host, cost, size, &own, sizeof own));
    if (world->storage.backend->real_size != sizeof(float)) {
        return tc_fail(host, TRICOT_ERROR_ARGUMENT,
                       "a GPU's cost is counted in float32, and this world runs on %s",
                       world->storage.backend->name);
    }
    TRY(tc_stream_step(world, 1));
    TRY(count_step(world, &shape, &own));
    TRY(tricot_world_step(world, 1));
    return tc_give(host, cost, size, &own, sizeof own);
}
