/* What plain dispatches and the wavefront both run with. */
#ifndef TRICOT_CPU_CPU_H
#define TRICOT_CPU_CPU_H

#include "core/device/program.h"
#include "cpu_ref/paths.h"
#include "cpu_ref/threads.h"

typedef struct {
    Host *host;
    Path path;
    Threads threads;
    bool fuses;
    const Program *program; /* NULL before the first bind */
} Cpu;

static inline size_t rounded_up(size_t count, size_t unit) {
    return (count + unit - 1) / unit * unit;
}

#endif
