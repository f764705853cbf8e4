/* How far stitches are from being closed. */
#ifndef TRICOT_SEAMS_GAPS_H
#define TRICOT_SEAMS_GAPS_H

#include "core/features/seams/seams.h"

typedef struct {
    tricot_seam_check check;
    double total;       /* m, of the open stitches that do not wait */
    const Seam *widest; /* the seam that `check` names, or NULL */
} Gaps;

/* Adds a group's stitches to `gaps`, and notes each seam's gap. */
tricot_status tc_measure_gaps(const Group *group, Gaps *gaps);

#endif
