/* Counts the pass records that could not be compared, and says why. */
#ifndef TRICOT_VALIDATION_REPLAY_OMISSIONS_H
#define TRICOT_VALIDATION_REPLAY_OMISSIONS_H

#include <jansson.h>
#include <stdint.h>
#include <stdio.h>
#include <tricot/trace.h>

typedef enum Omission {
    OMISSION_NONE,
    OMISSION_REVISION,
    OMISSION_LATER_LAYOUT,
    OMISSION_COUNT
} Omission;

#define OMITTED_NAME_BYTES 2048

/* The records that were left out for one reason. */
typedef struct Omitted {
    uint64_t records;
    uint64_t first_step;
    uint64_t last_step;
    uint32_t first_dispatch;          /* the lowest, in any of those steps */
    char buffers[OMITTED_NAME_BYTES]; /* each name once, after a space; cut short if too many */
} Omitted;

typedef struct Omissions {
    Omitted by_reason[OMISSION_COUNT];
} Omissions;

/* Records come in order of step. OMISSION_NONE adds nothing. */
void tc_omissions_add(Omissions *omissions, Omission reason,
                      const tricot_trace_pass_record *record);

uint64_t tc_omissions_total(const Omissions *omissions);

/* An array with an object for each reason that applied, or NULL if memory ran out. */
json_t *tc_omissions_json(const Omissions *omissions);

void tc_omissions_print(FILE *file, const Omissions *omissions);

#endif
