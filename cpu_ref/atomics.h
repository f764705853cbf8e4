/* Atomic operations on a word, for both C preludes and for the threads. */
#ifndef TRICOT_CPU_ATOMICS_H
#define TRICOT_CPU_ATOMICS_H

#include "cpu_ref/launch.h"

#ifdef _MSC_VER
#include <intrin.h>
#define add_atomically(place, value) (uint) _InterlockedExchangeAdd((long *)(place), (long)(value))
#define swap_atomically(place, seen, value)                                                        \
    (uint) _InterlockedCompareExchange((long *)(place), (long)(value), (long)(seen))
#define load_atomically(place) (*(volatile uint *)(place))
#define load_and_acquire(place) (uint) _InterlockedOr((long *)(place), 0)
#define store_and_release(place, value) _InterlockedExchange((long *)(place), (long)(value))
#define add_and_release add_atomically
#else
#define add_atomically(place, value) __atomic_fetch_add(place, value, __ATOMIC_RELAXED)
#define swap_atomically(place, seen, value) __sync_val_compare_and_swap(place, seen, value)
#define load_atomically(place) __atomic_load_n(place, __ATOMIC_RELAXED)
#define load_and_acquire(place) __atomic_load_n(place, __ATOMIC_ACQUIRE)
#define store_and_release(place, value) __atomic_store_n(place, value, __ATOMIC_RELEASE)
#define add_and_release(place, value) __atomic_fetch_add(place, value, __ATOMIC_RELEASE)
#endif

#define ATOMIC_ADD(buffer, index, value, before)                                                   \
    ((before) = add_atomically(&STORED_ELEMENT(buffer, index), value), (void)(before))

/* Returns the value that it replaced, or one that was at least as great. */
FUNCTION uint raise_atomically(uint *place, uint value) {
    uint seen = load_atomically(place);
    while (seen < value) {
        const uint found = swap_atomically(place, seen, value);
        if (found == seen) {
            break;
        }
        seen = found;
    }
    return seen;
}

#endif
