/* Completes a kernel's embedded SPIR-V for one device, and says where its buffers are bound. */
#ifndef TRICOT_VULKAN_SPIRV_H
#define TRICOT_VULKAN_SPIRV_H

#include "core/base/host.h"
#include "core/gpu/tables.h"

/* HLSL's b1, t0, u0 and u8, as cmake/TricotSpirv.cmake shifts them. */
enum {
    BINDING_BASES = 1,
    BINDING_FIRST_READ = 2,
    BINDING_FIRST_WRITE = BINDING_FIRST_READ + MAX_KERNEL_BINDINGS,
    BINDING_LOOPS_CUT = BINDING_FIRST_WRITE + MAX_KERNEL_WRITES,
    /* What every kernel binds besides the buffers in its KernelEntry: `loops_cut`. */
    OWN_STORAGE_BUFFERS = 1
};

/* Where bound_buffer(kernel, index) goes. */
static inline uint32_t binding_of(const KernelEntry *kernel, uint32_t index) {
    return index < kernel->read_count ? BINDING_FIRST_READ + index
                                      : BINDING_FIRST_WRITE + index - kernel->read_count;
}

typedef struct {
    bool fast;
    /* The execution modes that strict math may ask of the device. */
    bool rounds_to_even;
    bool preserves_specials; /* signed zeros, infinities and NaNs */
} Arithmetic;

typedef struct {
    uint32_t *words; /* to free */
    size_t count;
} Spirv;

/* Gives what the driver compiles. It has the size of a group and, for strict math, NoContraction
 * on every float operation and the execution modes. */
tricot_status tc_complete_spirv(Host *host, uint32_t kernel, uint32_t threads,
                                Arithmetic arithmetic, Spirv *spirv);

#endif
