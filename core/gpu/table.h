/* Turns a schedule into launches, and into the table where their groups find their work.
 *
 * A pass's own kernel is launched over its range of items. If its cloths do not lie end to end it
 * gets LAUNCH_LISTED, and each group reads a block. A fused kernel's group reads a script, which
 * names some lines, and the ranges that its own cloth or tile has in them. core/lang/group.h reads
 * these on the device. A launch is split at `max_groups`, and at a bound on its items. */
#ifndef TRICOT_CORE_GPU_TABLE_H
#define TRICOT_CORE_GPU_TABLE_H

#include "core/gpu/schedule.h"

typedef union {
    ItemRange range; /* a block too */
    struct {
        uint32_t first_line;
        uint32_t end_line;
        uint32_t ranges;  /* where the group's first is */
        uint32_t skipped; /* of a split line's items, those that earlier groups take */
    } script;
    struct {
        uint32_t routine; /* perhaps with LINE_SPLIT */
        uint32_t flags;
        uint32_t argument;
        uint32_t range; /* which of the group's */
    } line;
} TableElement;

typedef struct {
    TableElement *elements;
    uint32_t count;
    uint32_t capacity;
} Table;

/* Both start empty. The caller frees their arrays, also after a failure. */
tricot_status tc_write_launches(const Schedule *schedule, LaunchList *list, Table *table);

#endif
