/* The part of the kernel language that the scalar and the wide C preludes share. */
#ifndef TRICOT_CPU_LAUNCH_H
#define TRICOT_CPU_LAUNCH_H

#include "cpu_ref/bindings.h"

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

typedef scalar element_real;
typedef real4 element_real4;
typedef uint element_uint;
typedef uint4 element_uint4;
#define BUFFER_ENTRY(name, element, role, extent, unit) typedef element_##element name##_element;
#include "core/buffers.def"
#undef BUFFER_ENTRY

typedef const Bindings *Launch;

#define BUFFER(name) ((name##_element *)launch->buffers[BUFFER_##name])
#define LAUNCH_FLAGS (launch->flags)
#define LAUNCH_ARGUMENT (launch->argument)
#define LOOP

#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define FUNCTION static inline __attribute__((always_inline))
#else
#define FUNCTION static inline
#endif

/* The local copy tells the compiler that no store changes the bindings. */
#define RANGE_KERNEL(name, lanes)                                                                  \
    static inline void name##_range(const Bindings *bindings, uint32_t first, uint32_t end) {      \
        const Bindings local = *bindings;                                                          \
        for (uint32_t item = first; item < end; item += (lanes)) {                                 \
            name##_kernel(&local, item);                                                           \
        }                                                                                          \
    }

#endif
