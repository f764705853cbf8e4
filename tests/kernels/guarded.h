/* A program bound straight to a backend, in buffers that end in guard words. */
#ifndef TRICOT_TESTS_KERNELS_GUARDED_H
#define TRICOT_TESTS_KERNELS_GUARDED_H

#include "core/device/backend.h"

/* The contents of every buffer, as tricot_inspect_read gives them. */
typedef struct Contents {
    double *values[BUFFER_COUNT];
    size_t counts[BUFFER_COUNT];
} Contents;

typedef struct Guarded {
    const Backend *backend;
    Host host;
    Device *device;
    tricot_device_info info;
    Program program;
    size_t guard_elements;
} Guarded;

/* Room for buffers of the program's sizes, as zeros. */
Contents contents_for(const Program *program);
/* Likewise, with the values of those that the world has. */
Contents read_contents(tricot_world *world, const Program *program);
void free_contents(Contents *contents);

bool under_oclgrind(void);

/* As a backend's name, it gives the model of a GPU. That checks every access against its buffer,
 * also within a heap, where Oclgrind cannot. Neither gets guards, which would hide an overrun. */
#define GPU_MODEL "model"

/* Gives the backend its own copy of the program's buffers, filled from `contents`. The program
 * may be NULL, and follow later. */
void open_guarded(Guarded *guarded, const tricot_world_options *options, const Program *program,
                  const Contents *contents, size_t guard_elements);
/* Replaces the program and its buffers. The device keeps the kernels that it has compiled. */
void refill_guarded(Guarded *guarded, const Program *program, const Contents *contents);
/* Follows a change to the dispatches of its program. */
void bind_guarded(Guarded *guarded);
void close_guarded(Guarded *guarded);

void write_guarded(Guarded *guarded, BufferId id, const Contents *contents);
void run_guarded(Guarded *guarded, uint32_t dispatch);

/* Fails the test, naming `culprit`, if a guard word of the buffer has changed. */
void read_guarded(Guarded *guarded, BufferId id, Contents *contents, const char *culprit);

#endif
