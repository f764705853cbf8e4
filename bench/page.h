/* Sets the results of several runs side by side on one offline page. */
#ifndef TRICOT_BENCH_PAGE_H
#define TRICOT_BENCH_PAGE_H

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

/* `runs` is a list of {name, document}. False if memory or the write failed. */
bool tc_write_page(FILE *file, const json_t *runs);

#endif
