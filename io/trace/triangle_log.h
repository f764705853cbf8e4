/* The triangles of the frames being recorded. A frame shares the copy of the one before it unless
 * the cloth tore in between. */
#ifndef TRICOT_IO_TRACE_TRIANGLE_LOG_H
#define TRICOT_IO_TRACE_TRIANGLE_LOG_H

#include "io/trace/store.h"

#include <tricot/trace.h>

/* It starts zeroed. */
typedef struct TriangleLog {
    size_t count;      /* of corners in a copy */
    uint32_t *present; /* the world's */
    uint32_t *written; /* the last copy */
    int64_t offset;    /* of that copy */
    bool has_copy;
} TriangleLog;

void tc_triangle_log_open(TriangleLog *log, Store *store, tricot_world *world);
void tc_triangle_log_free(TriangleLog *log);

/* Goes on from the last frame of an earlier trace. */
tricot_status tc_triangle_log_adopt(TriangleLog *log, tricot_trace *earlier, tricot_error *error);

/* Reads the world's triangles, and gives the bytes that appending them will take. */
uint64_t tc_triangle_log_take(TriangleLog *log, Store *store, tricot_world *world);

/* Gives the frame being written the triangles that were taken. */
void tc_triangle_log_append(TriangleLog *log, Store *store);

#endif
