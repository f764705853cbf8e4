/* What an open trace holds, for the files that read one. */
#ifndef TRICOT_IO_TRACE_READER_H
#define TRICOT_IO_TRACE_READER_H

#include "io/trace/sized.h"
#include "io/trace/store.h"
#include "support/snapshot.h"

#include <tricot/trace.h>

#define TRACE_TEXT_BYTES 256

typedef struct PassEntry {
    uint64_t step;
    uint32_t dispatch;
    char buffer[STORE_NAME_BYTES];
} PassEntry;

struct tricot_trace {
    Store store;
    tricot_trace_info info;
    char *path;
    char *scene_text;
    char scene_name[TRACE_TEXT_BYTES];
    char backend[TRACE_TEXT_BYTES];
    char device[TRACE_TEXT_BYTES];
    char driver[TRACE_TEXT_BYTES];
    uint32_t last_revision; /* of the solver that added the last frames */
    uint32_t field_bits[TRACE_FIELDS];
    int64_t *steps;          /* of each frame */
    int64_t *state_offsets;  /* one more than there are frames; NULL without states */
    int64_t *corner_offsets; /* of each frame; NULL if all have the same triangles */
    PassEntry *passes;
    size_t pass_capacity;
};

/* Gives the status of the reads since the last such call, and clears it for the next. */
tricot_status tc_reader_finish(tricot_trace *trace, tricot_error *error);

/* Fails the store unless `index` is below `count`. */
bool tc_reader_check_index(tricot_trace *trace, const char *what, uint64_t index, uint64_t count);
bool tc_reader_check_count(tricot_trace *trace, uint64_t given, uint64_t stored);

/* Gives `value`, or fails the store and gives 1 unless it is from 1 to `most`. */
uint32_t tc_reader_in_range(Store *store, const char *name, int64_t value, uint32_t most);

/* Reads an attribute into `text` if it exists, and returns `text`. */
const char *tc_reader_optional_text(Store *store, const char *object, const char *name, char *text,
                                    size_t size);

/* Parts of opening a trace. */
void tc_reader_index_frames(tricot_trace *trace);
void tc_reader_index_triangles(tricot_trace *trace);
void tc_reader_index_passes(tricot_trace *trace);

/* Fails the trace's store unless a run of `scene` can go on from its last frame. */
bool tc_reader_check_resumable(tricot_trace *trace, const tricot_scene *scene);

#endif
