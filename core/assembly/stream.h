/* Moves values between the host's doubles and a device buffer of any element type, through a small
 * staging area: nothing is allocated, however large the buffer. */
#ifndef TRICOT_CORE_ASSEMBLY_STREAM_H
#define TRICOT_CORE_ASSEMBLY_STREAM_H

#include "core/world.h"

enum {
    STREAM_LANES = 8,
    STREAM_BYTES = 65536
};

/* A stream on a buffer that the world does not have drops what it is given and yields zeros. An
 * error stops the transfer and stays in `*status`, which streams may share. */
typedef struct {
    tricot_world *world;
    tricot_status *status;
    DeviceBuffer *buffer;
    unsigned char *staging;
    size_t value_size;
    bool integer;
    size_t offset; /* in the buffer, of the first staged byte */
    size_t used;   /* of the staged bytes */
    size_t held;   /* when reading: how many are staged */
    size_t end;    /* when reading: the offset at which to stop */
} Stream;

/* Streams that are open together need different lanes. */
Stream tc_writer(tricot_world *world, int lane, BufferId id, size_t first_element,
                 tricot_status *status);
Stream tc_reader(tricot_world *world, int lane, BufferId id, size_t first_element, size_t elements,
                 tricot_status *status);

void tc_put(Stream *stream, double value);
/* These two flush what is too small, as `flushed` does. */
void tc_put_all(Stream *stream, const double *values, size_t count);
void tc_put_vector(Stream *stream, Vector vector, double w);
/* A writer must be flushed at its end. */
void tc_flush(Stream *stream);
/* The list ends in NULL. */
void tc_flush_all(Stream *const *streams);

double tc_get(Stream *stream);
Vector tc_get_vector(Stream *stream);

/* Reads one value from memory that holds a backend's reals. */
double tc_real_at(const void *values, size_t real_size, size_t index);

/* Keeps numbers that the host computes out of the subnormal range, where devices differ. */
static inline double flushed(double value) {
    return fabs(value) < 1e-30 ? 0 : value;
}

#endif
