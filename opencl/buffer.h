/* An OpenCL buffer, described without OpenCL's headers so that interop.c builds anywhere. */
#ifndef TRICOT_OPENCL_BUFFER_H
#define TRICOT_OPENCL_BUFFER_H

#include <tricot/opencl.h>

typedef struct UploadRing UploadRing;

typedef struct {
    struct _cl_mem *memory;
    UploadRing *uploads; /* NULL unless the buffer is streamed */
} OpenclBuffer;

#endif
