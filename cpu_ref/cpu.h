/* What all parts of the CPU backend run with. */
#ifndef TRICOT_CPU_CPU_H
#define TRICOT_CPU_CPU_H

#include "cpu_ref/needs.h"
#include "cpu_ref/paths.h"
#include "cpu_ref/threads/threads.h"

enum {
    LEAST_PART = 192,  /* items: fewer cost more to hand to another thread than to run */
    LEAST_BATCH = 1024 /* particles, likewise, in a batch of cloths or a band of a grid */
};

typedef struct {
    uint32_t first;
    uint32_t end;
} Interval;

typedef struct {
    Host *host;
    Path path;
    bool fuses;
    const Program *program; /* NULL before the first bind */
    uint32_t workers;       /* the most threads that have batches or bands at once */
    Needs needs[PASS_COUNT];
    /* The elements that the host has written since the last bind lie within these. */
    Interval written[BUFFER_COUNT];
} Cpu;

/* Some cloths, and the threads that take them through dispatches together. */
typedef struct {
    const Cpu *cpu;
    Threads *threads;
    uint32_t worker; /* the first thread's number, which says whose scratch memory it may use */
    const uint32_t *seats;
    uint32_t count;
} Batch;

static inline size_t rounded_up(size_t count, size_t unit) {
    return (count + unit - 1) / unit * unit;
}

static inline uint32_t within(size_t count, uint32_t least, uint32_t most) {
    return count < least ? least : count > most ? most : (uint32_t)count;
}

static inline uint32_t workers_for(size_t particles, uint32_t threads) {
    return within((particles + LEAST_BATCH / 2) / LEAST_BATCH, 1, threads);
}

static inline Interval widened(Interval interval, uint32_t first, uint32_t count) {
    if (count > 0) {
        interval.first = interval.end == 0 || first < interval.first ? first : interval.first;
        interval.end = first + count > interval.end ? first + count : interval.end;
    }
    return interval;
}

/* A cloth's range in a pool; none for an empty seat. */
static inline Extent range_in(const Program *program, uint32_t seat, PoolId pool) {
    return program->ranges[seat] ? program->ranges[seat][pool] : (Extent){0};
}

/* Whether the host has written a cloth's part of a buffer that has one element an item. */
static inline bool was_written(const Cpu *cpu, uint32_t seat, BufferId id) {
    const Extent own = range_in(cpu->program, seat, tc_buffers[id].pool);
    return cpu->written[id].first < own.first + own.count && cpu->written[id].end > own.first;
}

static inline bool pass_writes(uint32_t pass, uint32_t id) {
    return lists_buffer(tc_passes[pass].writes, tc_passes[pass].write_count, id);
}

static inline bool uses_particles(uint32_t pass) {
    const PassEntry *entry = &tc_passes[pass];
    return pass_writes(pass, BUFFER_position) || pass_writes(pass, BUFFER_displacement) ||
           lists_buffer(entry->reads, entry->read_count, BUFFER_position) ||
           lists_buffer(entry->reads, entry->read_count, BUFFER_displacement);
}

/* Whether the dispatch does nothing, because the whole world sleeps. */
static inline bool is_gated_off(const Program *program, const Dispatch *dispatch) {
    return dispatch->flags & LAUNCH_GATED && *(const uint32_t *)program->buffers[BUFFER_awake] == 0;
}

/* Whether it belongs to a backlog, and has anything to do. */
static inline bool is_put_off(const Cpu *cpu, const Dispatch *dispatch) {
    return cpu->needs[dispatch->pass] == NEEDS_OWN_CLOTH && !is_gated_off(cpu->program, dispatch);
}

static inline bool is_asleep(const Program *program, uint32_t seat) {
    return ((const uint32_t *)program->buffers[BUFFER_cloth_sleep])[seat] & SLEEP_ASLEEP;
}

#endif
