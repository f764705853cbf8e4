/* Shows documents of results to people. A failed write shows in ferror. */
#ifndef TRICOT_BENCH_TABLES_H
#define TRICOT_BENCH_TABLES_H

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct TableOptions {
    bool markdown;
    bool passes; /* also each result's time by pass */
} TableOptions;

/* The machine, then the targets or the scenes. False if memory ran out. */
bool tc_print_tables(FILE *file, const json_t *document, TableOptions options);

#endif
