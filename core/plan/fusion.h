/* Which dispatches a backend may replace, for one cloth, by a single piece of fused work.
 *
 * The backend declares the passes that it implements. Only the dispatches that touch the cloth
 * count, and any other pass among those ends a span. So fusion cannot drop a pass that the backend
 * has never heard of, and work on other cloths does not get in its way. */
#ifndef TRICOT_CORE_PLAN_FUSION_H
#define TRICOT_CORE_PLAN_FUSION_H

#include "core/device/program.h"

enum {
    FUSION_POSITIONS = 8
};

typedef struct {
    /* Where each pass comes in the fused work, counted from 1; 0 if it is not there. */
    uint8_t positions[PASS_COUNT];
    /* The position that every span has. It alone takes several dispatches: those that differ only
     * in that each one's items follow the last one's, as the colours of one iteration do. */
    uint8_t main;
    /* Passes at this position do not end a span, yet still run as plain dispatches. */
    uint8_t unfused;
} Fusion;

typedef struct {
    const Dispatch *first;
    const Dispatch *end;
    const Dispatch *at[FUSION_POSITIONS]; /* the first dispatch at each position, or NULL */
    Range items;                          /* the cloth's, in all dispatches at the main position */
} Span;

/* The cloth's first span from `next` on. If there is none, the result is empty and lies at `end`.
 * A Jacobi dispatch is never part of one. */
Span tc_find_span(const Fusion *fusion, uint32_t seat, const Dispatch *next, const Dispatch *end);

/* Whether the span stands for its cloth's items in a dispatch that touches that cloth. */
static inline bool replaces(const Fusion *fusion, const Span *span, const Dispatch *dispatch) {
    return dispatch >= span->first && dispatch < span->end &&
           fusion->positions[dispatch->pass] != fusion->unfused;
}

#endif
