/* Binds a program, and queues and times its dispatches. */
#include "d3d11/device.h"

#include <math.h>
#include <time.h>

tricot_status tc_d3d11_bind(Device *handle, const Program *program) {
    D3d11Device *device = handle;
    device->program = program;
    for (uint32_t i = 0; i < program->dispatch_count; i++) {
        const uint32_t pass = program->dispatches[i].pass;
        TRY(device->shaders[pass] ? TRICOT_OK : tc_d3d11_create_shader(device, pass));
    }
    TRY(tc_bind_launches(&device->launches, program));
    return tc_d3d11_renew_constants(device);
}

/* Takes a pass's views off the pipeline, which forbids a buffer as both input and output. */
static void unbind_pass(const D3d11Device *device, uint32_t pass) {
    static ID3D11ShaderResourceView *const no_readers[1 + MAX_PASS_READS];
    static ID3D11UnorderedAccessView *const no_writers[MAX_PASS_WRITES];
    const PassEntry *entry = &tc_passes[pass];
    ID3D11DeviceContext_CSSetShaderResources(device->context, 0, 1 + entry->read_count, no_readers);
    ID3D11DeviceContext_CSSetUnorderedAccessViews(device->context, 0, entry->write_count,
                                                  no_writers, NULL);
}

/* The table of blocks comes before the reads. */
static void bind_pass(const D3d11Device *device, uint32_t pass) {
    const PassEntry *entry = &tc_passes[pass];
    const D3d11Buffer *table = device->launches.table;
    ID3D11ShaderResourceView *readers[1 + MAX_PASS_READS] = {table ? table->reader : NULL};
    ID3D11UnorderedAccessView *writers[MAX_PASS_WRITES];
    for (uint32_t i = 0; i < entry->read_count; i++) {
        const D3d11Buffer *buffer = device->program->buffers[entry->reads[i]];
        readers[1 + i] = buffer ? buffer->reader : NULL;
    }
    for (uint32_t i = 0; i < entry->write_count; i++) {
        const D3d11Buffer *buffer = device->program->buffers[entry->writes[i]];
        writers[i] = buffer ? buffer->writer : NULL;
    }
    ID3D11DeviceContext *context = device->context;
    ID3D11DeviceContext_CSSetShader(context, device->shaders[pass], NULL, 0);
    ID3D11DeviceContext_CSSetShaderResources(context, 0, 1 + entry->read_count, readers);
    ID3D11DeviceContext_CSSetUnorderedAccessViews(context, 0, entry->write_count, writers, NULL);
}

/* The colours of one pass follow one another, and share its bindings. */
static void queue_dispatches(const D3d11Device *device, uint32_t first, uint32_t end) {
    const Dispatch *list = device->program->dispatches;
    for (uint32_t i = first; i < end; i++) {
        const uint32_t pass = list[i].pass;
        if (i == first || list[i - 1].pass != pass) {
            bind_pass(device, pass);
        }
        LaunchConstants launch = {0};
        while (tc_next_launch(&device->launches, i, &launch)) {
            ID3D11Buffer *constants = tc_d3d11_find_constants(device, &launch);
            const UINT groups = tc_launch_groups(&device->launches, &launch);
            ID3D11DeviceContext_CSSetConstantBuffers(device->context, 0, 1, &constants);
            ID3D11DeviceContext_Dispatch(device->context, groups, 1, 1);
        }
        if (i + 1 == end || list[i + 1].pass != pass) {
            unbind_pass(device, pass);
        }
    }
}

static HRESULT create_query(const D3d11Device *device, D3D11_QUERY kind,
                            ID3D11Asynchronous **query) {
    const D3D11_QUERY_DESC description = {.Query = kind};
    return ID3D11Device_CreateQuery(device->native, &description, (ID3D11Query **)query);
}

/* Direct3D 11 can only be polled. */
static HRESULT await_query(const D3d11Device *device, ID3D11Asynchronous *query, void *answer,
                           UINT size) {
    ID3D11DeviceContext_Flush(device->context);
    HRESULT result = S_FALSE;
    while ((result = ID3D11DeviceContext_GetData(device->context, query, answer, size, 0)) ==
           S_FALSE) {
        result = ID3D11Device_GetDeviceRemovedReason(device->native);
        if (FAILED(result)) {
            break;
        }
#ifdef _WIN32
        Sleep(0);
#else
        nanosleep(&(struct timespec){.tv_nsec = 20000}, NULL);
#endif
    }
    return result;
}

typedef struct {
    ID3D11Asynchronous *clock;
    ID3D11Asynchronous *start;
    ID3D11Asynchronous *end;
} Stopwatch;

static HRESULT time_dispatch(const D3d11Device *device, const Stopwatch *watch, uint32_t dispatch,
                             double *seconds) {
    ID3D11DeviceContext_Begin(device->context, watch->clock);
    ID3D11DeviceContext_End(device->context, watch->start);
    queue_dispatches(device, dispatch, dispatch + 1);
    ID3D11DeviceContext_End(device->context, watch->end);
    ID3D11DeviceContext_End(device->context, watch->clock);

    D3D11_QUERY_DATA_TIMESTAMP_DISJOINT clock = {0};
    UINT64 start = 0;
    UINT64 end = 0;
    HRESULT result = await_query(device, watch->clock, &clock, sizeof clock);
    if (SUCCEEDED(result)) {
        result = await_query(device, watch->start, &start, sizeof start);
    }
    if (SUCCEEDED(result)) {
        result = await_query(device, watch->end, &end, sizeof end);
    }
    const bool reliable = !clock.Disjoint && clock.Frequency > 0 && end >= start;
    *seconds = reliable ? (double)(end - start) / (double)clock.Frequency : (double)NAN;
    return result;
}

static HRESULT time_dispatches(const D3d11Device *device, uint32_t first, uint32_t count,
                               double *seconds) {
    Stopwatch watch = {0};
    HRESULT result = create_query(device, D3D11_QUERY_TIMESTAMP_DISJOINT, &watch.clock);
    if (SUCCEEDED(result)) {
        result = create_query(device, D3D11_QUERY_TIMESTAMP, &watch.start);
    }
    if (SUCCEEDED(result)) {
        result = create_query(device, D3D11_QUERY_TIMESTAMP, &watch.end);
    }
    for (uint32_t i = 0; SUCCEEDED(result) && i < count; i++) {
        result = time_dispatch(device, &watch, first + i, &seconds[i]);
    }
    tc_release(watch.end);
    tc_release(watch.start);
    tc_release(watch.clock);
    return result;
}

tricot_status tc_d3d11_run(Device *handle, uint32_t first, uint32_t count, double *seconds) {
    D3d11Device *device = handle;
    HRESULT result = S_OK;
    tc_d3d11_enter(device);
    if (seconds) {
        result = time_dispatches(device, first, count, seconds);
    } else {
        queue_dispatches(device, first, first + count);
    }
    /* A caller's context is flushed by its own frames. */
    if (!device->shared_context) {
        ID3D11DeviceContext_Flush(device->context);
    }
    return tc_d3d11_leave(device, result, "run a pass");
}

tricot_status tc_d3d11_wait(Device *handle) {
    D3d11Device *device = handle;
    ID3D11Asynchronous *event = NULL;
    tc_d3d11_enter(device);
    HRESULT result = create_query(device, D3D11_QUERY_EVENT, &event);
    if (SUCCEEDED(result)) {
        BOOL done = FALSE;
        ID3D11DeviceContext_End(device->context, event);
        result = await_query(device, event, &done, sizeof done);
    }
    tc_release(event);
    return tc_d3d11_leave(device, result, "finish its work");
}
