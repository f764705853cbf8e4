/* Finds a cloth's fusable spans. */
#include "core/plan/fusion.h"

static bool continues(const Dispatch *first, Range items, const Dispatch *next, Range more) {
    return next->flags == first->flags && next->argument == first->argument &&
           more.offset == items.offset && more.first == items.first + items.count;
}

Span tc_find_span(const Fusion *fusion, uint32_t seat, const Dispatch *next, const Dispatch *end) {
    const Span none = {.first = end, .end = end};
    Span span = none;
    uint32_t reached = 0;
    for (; next < end; next++) {
        if (!touches(next, seat)) {
            continue;
        }
        const Range items = next->cover->ranges[seat];
        const uint32_t position = next->flags & LAUNCH_JACOBI ? 0 : fusion->positions[next->pass];
        if (position == reached && position == fusion->main && span.at[position] &&
            continues(span.at[position], span.items, next, items)) {
            span.items.count += items.count;
            span.end = next + 1;
            continue;
        }
        if (position == reached && (position == 0 || position == fusion->unfused)) {
            continue;
        }
        if (position <= reached) {
            if (span.at[fusion->main]) {
                break;
            }
            span = none;
        }
        reached = position;
        if (position > 0) {
            span.first = span.first == end ? next : span.first;
            span.end = next + 1;
            span.at[position] = next;
            span.items = position == fusion->main ? items : span.items;
        }
    }
    return span.at[fusion->main] ? span : none;
}
