/* The part of the kernel language that the scalar and the wide C preludes share. */
#ifndef TRICOT_CPU_REF_LAUNCH_H
#define TRICOT_CPU_REF_LAUNCH_H

#include "cpu_ref/bindings.h"

#ifndef TRICOT_WIDE
#define LANES 1u
#elif defined(__AVX512F__)
#define LANES 16u
#elif defined(__AVX2__)
#define LANES 8u
#else
#define LANES 4u
#endif

#ifdef TRICOT_FLOAT64
typedef double scalar;
#else
typedef float scalar;
#endif
typedef uint32_t uint;

typedef struct {
    scalar x, y, z, w;
} real4;

typedef struct {
    uint x, y, z, w;
} uint4;

#include "cpu_ref/generated/elements.h"

typedef const Bindings *Launch;

#define BUFFER(name) ((name##_element *)launch->buffers[BUFFER_##name])
#ifndef ELEMENT /* cpu_ref/model has its own, which count */
#define ELEMENT(buffer, index) BUFFER(buffer)[index]
#define STORED_ELEMENT ELEMENT
#endif
#define LAUNCH_FLAGS (launch->flags)
#define LAUNCH_ARGUMENT (launch->argument)
#define LAUNCH_OFFSET (launch->offset)
#define LOOP

#if (defined(__GNUC__) || defined(__clang__)) && defined(__OPTIMIZE__) && !defined(INLINE_FREELY)
#define FUNCTION static inline __attribute__((always_inline))
#else
#define FUNCTION static inline
#endif

/* These define a pass's RangeKernel in the set that is being compiled. The local copy tells the
 * compiler that no store changes the bindings. */
#define ENTRY_POINT(name, work)                                                                    \
    RangeKernel IN_SET(name);                                                                      \
    void IN_SET(name)(const Bindings *bindings, uint32_t first, uint32_t end) {                    \
        const Bindings local = *bindings;                                                          \
        work;                                                                                      \
    }
#define EACH_ITEM(name)                                                                            \
    for (uint item = first; item < end; item += LANES)                                             \
    name##_kernel(&local, item)
#define PLAIN_LOOP(name) ENTRY_POINT(name, EACH_ITEM(name))
#define OVERRIDE(name) ENTRY_POINT(name, name##_override(&local, first, end))

#endif
