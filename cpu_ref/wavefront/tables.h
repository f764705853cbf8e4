/* Making a grid's tables from the program's buffers. */
#ifndef TRICOT_CPU_WAVEFRONT_TABLES_H
#define TRICOT_CPU_WAVEFRONT_TABLES_H

#include "cpu_ref/wavefront/tiles.h"
#include "cpu_ref/wavefront/wavefront.h"

extern const BufferId tc_tabled_buffers[LIMITED_FIELDS];

/* Returns NULL if memory runs out. */
Grid *tc_make_grid(const Cpu *cpu, const GridSource *source);
/* NULL is allowed. */
void tc_free_grid(Host *host, Grid *grid);

#endif
