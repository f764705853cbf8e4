/* What the build embeds for each kernel: bytecode if it had a shader compiler, and otherwise HLSL.
 */
#ifndef TRICOT_D3D11_EMBEDDED_H
#define TRICOT_D3D11_EMBEDDED_H

#include "core/generated/gpu_ids.h"

#include <stddef.h>

typedef struct {
    const unsigned char *bytes;
    const size_t *size;
} EmbeddedShader;

extern const EmbeddedShader tc_d3d11_shaders[KERNEL_COUNT][2]; /* strict, then fast */

#endif
