/* What the build embeds for each kernel, strict and then fast. */
#ifndef TRICOT_HLSL_EMBEDDED_H
#define TRICOT_HLSL_EMBEDDED_H

#include "core/generated/gpu_ids.h"

#include <stddef.h>

typedef struct {
    const unsigned char *bytes;
    const size_t *size;
} EmbeddedShader;

/* Bytecode if the build had a shader compiler, and otherwise HLSL. */
extern const EmbeddedShader tc_d3d11_shaders[KERNEL_COUNT][2];
/* SPIR-V, which vulkan/spirv.c completes. */
extern const EmbeddedShader tc_vulkan_shaders[KERNEL_COUNT][2];

#endif
