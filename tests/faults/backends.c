/* Stands in for core/api/backends.c, and wraps the backend named by TRICOT_FAULT_BACKEND so that it
 * makes the mistake named by TRICOT_FAULT. */
#include "tests/faults/fault.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* core/api/backends.c, compiled under another name. */
const Backend *true_backend_at(uint32_t index);

/* The wrapper hands out the victim's own devices, so it keeps what it knows of each beside them. */
typedef struct Rig {
    Device *device;
    Host *host;
    Program *program;       /* as the fault leaves it */
    DeviceBuffer *tampered; /* the latest buffer of the fault's kind */
    struct Rig *next;
} Rig;

static const Fault *fault;
static const Backend *victim;
static Rig *rigs;

static void *must_allocate(size_t bytes) {
    void *memory = calloc(bytes + 1, 1);
    if (!memory) {
        abort();
    }
    return memory;
}

static Rig **rig_of(const Device *device) {
    Rig **link = &rigs;
    while ((*link)->device != device) {
        link = &(*link)->next;
    }
    return link;
}

static tricot_status open_device(Host *host, const DeviceRequest *request, Device **device,
                                 tricot_device_info *info) {
    tricot_status status = victim->open(host, request, device, info);
    if (status == TRICOT_OK) {
        Rig *rig = must_allocate(sizeof *rig);
        *rig = (Rig){.device = *device, .host = host, .next = rigs};
        rigs = rig;
        info->software &= !fault->claims_hardware;
        if (fault->reopen) {
            fault->reopen(*device);
        }
    }
    return status;
}

static void close_device(Device *device) {
    Rig **link = rig_of(device);
    Rig *rig = *link;
    *link = rig->next;
    victim->close(device);
    free(rig->program);
    free(rig);
}

static tricot_status create_buffer(Device *device, BufferId id, size_t elements,
                                   DeviceBuffer **buffer) {
    tricot_status status = victim->create_buffer(device, id, elements, buffer);
    if (status == TRICOT_OK && fault->upload && id == fault->buffer) {
        (*rig_of(device))->tampered = *buffer;
    }
    return status;
}

static tricot_status write_buffer(Device *device, DeviceBuffer *buffer, size_t offset, size_t bytes,
                                  const void *data) {
    if (buffer != (*rig_of(device))->tampered) {
        return victim->write(device, buffer, offset, bytes, data);
    }
    const Word *sent = data;
    Word *words = must_allocate(bytes);
    tricot_status status = victim->read(device, buffer, offset, bytes, words);
    for (size_t i = 0; i < bytes / sizeof(Word); i++) {
        words[i] = fault->upload(sent[i], words[i], offset / sizeof(Word) + i);
    }
    status = status ? status : victim->write(device, buffer, offset, bytes, words);
    free(words);
    return status;
}

/* A copy of a program and what it points to, in one allocation, with its dispatches at fault. */
static Program *relaunched(const Program *given) {
    const size_t count = given->dispatch_count;
    const size_t each = sizeof(Dispatch) + sizeof(Cover) + given->seats * sizeof(Range);
    Program *program =
        must_allocate(sizeof *program + count * each + given->seats * sizeof(GridHint));
    *program = *given;
    program->dispatches = (Dispatch *)(program + 1);
    Cover *covers = (Cover *)(program->dispatches + count);
    Range *ranges = (Range *)(covers + count);
    for (size_t i = 0; i < count; i++) {
        Dispatch *dispatch = &program->dispatches[i];
        *dispatch = given->dispatches[i];
        if (fault->relaunch && dispatch->pass == fault->pass) {
            covers[i] = *dispatch->cover;
            covers[i].ranges = memcpy(&ranges[i * given->seats], covers[i].ranges,
                                      covers[i].seats * sizeof(Range));
            dispatch->cover = &covers[i];
            fault->relaunch(dispatch, &covers[i]);
            /* The hints no longer describe the dispatches, so blank ones take their place. */
            program->grids = (GridHint *)&ranges[count * given->seats];
        }
    }
    return program;
}

static tricot_status bind_program(Device *device, const Program *given) {
    Program *program = relaunched(given);
    if (fault->rebind) {
        fault->rebind(program);
    }
    Rig *rig = *rig_of(device);
    tricot_status status = victim->bind(device, program);
    Program *unused = status == TRICOT_OK ? rig->program : program;
    rig->program = status == TRICOT_OK ? program : rig->program;
    free(unused);
    return status;
}

static size_t bytes_of(const Rig *rig, BufferId id) {
    return rig->program->elements[id] * tc_element_size(id, sizeof(float));
}

static Word *download(const Rig *rig, BufferId id) {
    Word *words = must_allocate(bytes_of(rig, id));
    DeviceBuffer *buffer = rig->program->buffers[id];
    if (buffer && victim->read(rig->device, buffer, 0, bytes_of(rig, id), words) != TRICOT_OK) {
        abort();
    }
    return words;
}

static tricot_status run_struck(const Rig *rig, uint32_t dispatch, bool fused) {
    size_t bytes = bytes_of(rig, fault->buffer);
    Word *cloths = download(rig, BUFFER_cloths);
    Word *before = download(rig, fault->buffer);
    tricot_status status = victim->run(rig->device, dispatch, 1, NULL);
    Word *after = download(rig, fault->buffer);
    Strike strike = {
        &rig->program->dispatches[dispatch], fused, cloths, before, after, bytes / sizeof(Word)};
    if (!fault->strike(&strike)) {
        status = tc_fail(rig->host, TRICOT_ERROR_DEVICE_LOST, "the device was lost");
    }
    DeviceBuffer *buffer = rig->program->buffers[fault->buffer];
    status = status ? status : victim->write(rig->device, buffer, 0, bytes, after);
    free(cloths);
    free(before);
    free(after);
    return status;
}

/* The dispatches between two strikes still run together, so the victim fuses what it can. */
static tricot_status run_range(Device *device, uint32_t first, uint32_t count, double *seconds) {
    const Rig *rig = *rig_of(device);
    if (!fault->strike || seconds) {
        return victim->run(device, first, count, seconds);
    }
    tricot_status status = TRICOT_OK;
    uint32_t done = first;
    for (uint32_t i = first; i <= first + count && status == TRICOT_OK; i++) {
        bool struck = i < first + count && rig->program->dispatches[i].pass == fault->pass;
        if ((struck || i == first + count) && i > done) {
            status = victim->run(device, done, i - done, NULL);
        }
        if (struck && status == TRICOT_OK) {
            status = run_struck(rig, i, count > 1);
            done = i + 1;
        }
    }
    return status;
}

const Backend *tc_backend_at(uint32_t index) {
    static Backend wrapper;
    const Backend *backend = true_backend_at(index);
    const char *victim_name = getenv("TRICOT_FAULT_BACKEND");
    const char *fault_name = getenv("TRICOT_FAULT");
    if (!backend || !victim_name || !fault_name || strcmp(backend->name, victim_name) != 0) {
        return backend;
    }
    fault = find_fault(fault_name) ? find_fault(fault_name) : find_kernel_fault(fault_name);
    if (!fault) {
        fprintf(stderr, "no fault is called %s\n", fault_name);
        abort();
    }
    victim = backend;
    wrapper = *backend;
    wrapper.open = open_device;
    wrapper.close = close_device;
    wrapper.create_buffer = create_buffer;
    wrapper.write = write_buffer;
    wrapper.bind = bind_program;
    wrapper.run = run_range;
    return &wrapper;
}
