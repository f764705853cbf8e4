/* What the build embeds for each pass. EmbedShader.cmake writes the definitions. */
#ifndef TRICOT_D3D11_EMBEDDED_H
#define TRICOT_D3D11_EMBEDDED_H

#include <stddef.h>

typedef struct {
    const unsigned char *bytes;
    size_t size;
} Embedded;

/* A build with a shader compiler has the bytecode, and one without has the source. */
typedef struct {
    Embedded source;
    Embedded bytecode[2]; /* strict, then fast */
} EmbeddedShader;

#define PASS(name, width, footprint, buffers) extern const EmbeddedShader tc_##name##_shader;
#include "core/passes.def"
#undef PASS

#endif
