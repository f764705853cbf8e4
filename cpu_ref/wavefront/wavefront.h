/* The fused path for grids of links, as the rest of the backend sees it. tiles.h has the method. */
#ifndef TRICOT_CPU_WAVEFRONT_WAVEFRONT_H
#define TRICOT_CPU_WAVEFRONT_WAVEFRONT_H

#include "core/plan/fusion.h"
#include "cpu_ref/cpu.h"

enum {
    BAND_SIZE = 1024, /* particles: far fewer cost more to hand over than to run */
    BLOCK_FLOATS = 4 * BLOCK_SLOTS
};

typedef struct Grid Grid;

typedef struct {
    uint32_t first;
    uint32_t end;
} Interval;

/* Where a grid's tables come from. It is all zero for a cloth that is not fused. */
typedef struct {
    GridHint hint;
    Interval nodes;
} GridSource;

typedef struct {
    Span span;  /* during a run: the present or the next one */
    Grid *grid; /* NULL if the cloth is not fused */
    bool stale; /* the grid is not that of `built`, or its links or nodes have been written */
    Interval links;
    GridSource built;
    GridSource wanted;
} Seat;

/* Where one thread's band ends and the next begins. */
typedef struct {
    uint32_t seat;
    uint32_t row;
} Boundary;

typedef struct {
    Seat *seats;
    uint32_t seat_count; /* at least the program's */
    uint32_t grid_count;
    bool stale;                    /* it must be bound again before it runs */
    bool writes_grids[PASS_COUNT]; /* the pass changes what the tables hold or take for granted */
    uint32_t most_bands;
    Boundary *boundaries; /* one more than the bands */
    float *windows;       /* one for each band */
    size_t window_floats;
} Wavefront;

static inline uint32_t bands_for(const Cpu *cpu, size_t particles) {
    const size_t most = particles > BAND_SIZE ? (particles + BAND_SIZE * 5 / 8) / BAND_SIZE : 1;
    return most < cpu->threads.count ? (uint32_t)most : cpu->threads.count;
}

/* grids.c: keeps the tables current, and rebuilds only those of grids that changed. */
Wavefront tc_wavefront_start(void);
tricot_status tc_wavefront_bind(Wavefront *wavefront, const Cpu *cpu);
void tc_wavefront_note_write(Wavefront *wavefront, const Program *program,
                             const DeviceBuffer *buffer, size_t offset, size_t bytes);
void tc_wavefront_free(Wavefront *wavefront, Host *host);

/* spans.c: a run starts with a rewind. Advancing does the fused work that belongs at a dispatch,
 * and adds it to `launches`. Both return the next dispatch to advance to. */
extern const Fusion tc_wavefront_fusion;
const Dispatch *tc_wavefront_rewind(Wavefront *wavefront, const Dispatch *first);
const Dispatch *tc_wavefront_advance(Wavefront *wavefront, const Cpu *cpu, const Dispatch *dispatch,
                                     const Dispatch *end, uint32_t *launches);

#endif
