/* The pass and buffer tables as C sees them, and the dispatches that make up a step. */
#ifndef TRICOT_CORE_TABLES_H
#define TRICOT_CORE_TABLES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <tricot/inspect.h>

typedef enum {
#define BUFFER_ENTRY(name, element, role, extent, unit) BUFFER_##name,
#include "core/buffers.def"
#undef BUFFER_ENTRY
    BUFFER_COUNT
} BufferId;

typedef enum {
#define PASS(name, width, footprint, buffers) PASS_##name,
#include "core/passes.def"
#undef PASS
    PASS_COUNT
} PassId;

typedef enum {
    EXTENT_SLOTS,
    EXTENT_HINGES,
    EXTENT_OTHER
} Extent;

typedef struct {
    const char *name;
    const char *unit;
    uint32_t components;
    bool integer;
    tricot_buffer_role role;
    Extent extent;
} BufferEntry;

typedef enum {
    FOOTPRINT_PARTICLE,
    FOOTPRINT_LINK,
    FOOTPRINT_HINGE,
    FOOTPRINT_FACE,
    FOOTPRINT_ANY
} Footprint;

enum {
    MAX_PASS_READS = 24,
    MAX_PASS_WRITES = 8 /* Direct3D 11 has eight unordered access slots */
};

/* `reads` and `writes` hold BufferIds, each in the order of passes.def. */
typedef struct {
    const char *name;
    Footprint footprint;
    uint32_t read_count;
    uint32_t write_count;
    const uint32_t *reads;
    const uint32_t *writes;
} PassEntry;

extern const BufferEntry tc_buffers[BUFFER_COUNT];
extern const PassEntry tc_passes[PASS_COUNT];

/* Runs a pass's kernel for each item from `first` to `first + count - 1`; `count` is never 0. */
typedef struct {
    uint32_t pass; /* a PassId */
    uint32_t first;
    uint32_t count;
    uint32_t flags;    /* the kernel's LAUNCH_FLAGS */
    uint32_t argument; /* its LAUNCH_ARGUMENT */
    uint32_t substep;  /* for reports: no kernel sees it */
} Dispatch;

/* The bytes in one element of a buffer, on a backend whose reals take `real_size`. */
size_t tc_element_size(BufferId buffer, size_t real_size);

#endif
