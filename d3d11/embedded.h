/* What the build embeds for each pass: bytecode if it had a shader compiler, and otherwise HLSL. */
#ifndef TRICOT_D3D11_EMBEDDED_H
#define TRICOT_D3D11_EMBEDDED_H

#include "core/generated/ids.h"

#include <stddef.h>

typedef struct {
    const unsigned char *bytes;
    const size_t *size;
} EmbeddedShader;

extern const EmbeddedShader tc_d3d11_shaders[PASS_COUNT][2]; /* strict, then fast */

#endif
