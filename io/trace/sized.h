/* Copies structs that start with their size, between a caller's version of one and ours. */
#ifndef TRICOT_IO_TRACE_SIZED_H
#define TRICOT_IO_TRACE_SIZED_H

#include <string.h>

static inline void give_sized(void *theirs, size_t their_size, const void *ours, size_t our_size) {
    memset(theirs, 0, their_size);
    memcpy(theirs, ours, their_size < our_size ? their_size : our_size);
    memcpy(theirs, &their_size, their_size < sizeof(size_t) ? 0 : sizeof(size_t));
}

/* `ours` holds the defaults, and keeps those that the caller's struct, which may be NULL, lacks. */
static inline void take_sized(void *ours, size_t our_size, const void *theirs) {
    size_t their_size = theirs ? *(const size_t *)theirs : 0;
    if (their_size > 0) {
        memcpy(ours, theirs, their_size < our_size ? their_size : our_size);
        memcpy(ours, &our_size, sizeof our_size);
    }
}

#endif
