/* Checks a capture's bytes, and decodes its records. Every array gets the length that its call will
 * read, so the calls' own checks see to the rest. */
#include "core/capture/reader.h"

#include "core/base/arguments.h"
#include "core/base/walk.h"
#include "core/generated/calls.h"

#include <string.h>

typedef struct {
    tricot_capture *capture;
    const unsigned char *bytes;
    size_t at; /* in words, as is the next */
    size_t end;
    uint64_t checksum; /* of the words before the record */
    bool warned;       /* of a failure */
} Decoder;

static uint64_t word_at(const Decoder *in, size_t index) {
    uint64_t word = 0;
    for (int i = 0; i < WORD_BYTES; i++) {
        word |= (uint64_t)in->bytes[index * WORD_BYTES + i] << 8 * i;
    }
    return word;
}

static tricot_status damaged(const Decoder *in, const char *fault) {
    return tc_fail(&in->capture->host, TRICOT_ERROR_FORMAT,
                   "the capture is damaged near byte %zu, after step %.0f: %s", in->at * WORD_BYTES,
                   (double)in->capture->info.steps, fault);
}

static tricot_status take_word(Decoder *in, uint64_t *word) {
    *word = in->at < in->end ? word_at(in, in->at) : 0;
    return in->at++ < in->end ? TRICOT_OK : damaged(in, "a record is too short");
}

/* Zeroed memory that lasts as long as the capture. */
static tricot_status keep(tricot_capture *capture, size_t count, size_t size, void **block) {
    void **room = tc_make_room(&capture->host, capture->blocks, capture->block_count,
                               &capture->block_capacity, sizeof *room);
    TRY(allocated(room));
    capture->blocks = room;
    *block = room[capture->block_count++] = tc_allocate(&capture->host, count, size);
    return allocated(*block);
}

/* ---- Structs --------------------------------------------------------------------------------- */

static tricot_status take_array(Decoder *in, void *owner, const StoredField *field,
                                uint64_t count) {
    const size_t width = field->element;
    const size_t in_word = WORD_BYTES / width;
    if (count > (in->end - in->at) * in_word ||
        (field->kind == STORED_ARRAY && count != field->row)) {
        return damaged(in, "an array has the wrong length");
    }
    void *values = (char *)owner + field->at.offset;
    if (field->kind == STORED_POINTER && count > 0) {
        TRY(keep(in->capture, (size_t)count, width, &values));
        memcpy((char *)owner + field->at.offset, &values, sizeof values);
    }
    for (size_t first = 0; first < count; first += in_word) {
        const uint64_t word = word_at(in, in->at++);
        for (size_t i = 0; i < in_word && first + i < count; i++) {
            tc_set_member(values, (Member){(first + i) * width, width}, word >> 8 * width * i);
        }
    }
    return TRICOT_OK;
}

/* A struct that is being decoded. A count may come after its array, so lengths are checked last. */
typedef struct {
    const StructLayout *layout;
    void *memory;
    uint64_t firsts[MOST_STORED_FIELDS]; /* each field's first word: for an array, its length */
} Decoded;

static tricot_status open_struct(Decoder *in, const StructLayout *layout, Decoded *made) {
    *made = (Decoded){.layout = layout};
    TRY(keep(in->capture, 1, layout->bytes, &made->memory));
    if (layout->fill) {
        layout->fill(made->memory);
    }
    return TRICOT_OK;
}

static tricot_status take_field(Decoder *in, Decoded *made, size_t index) {
    const StoredField *field = &made->layout->fields[index];
    TRY(take_word(in, &made->firsts[index]));
    if (field->kind != STORED_NUMBER) {
        return take_array(in, made->memory, field, made->firsts[index]);
    }
    tc_set_member(made->memory, field->at, made->firsts[index]);
    return TRICOT_OK;
}

static tricot_status check_lengths(const Decoder *in, const Decoded *made) {
    for (size_t i = 0; i < made->layout->field_count; i++) {
        const StoredField *field = &made->layout->fields[i];
        if (field->kind == STORED_POINTER && made->firsts[i] > 0 &&
            made->firsts[i] != tc_stored_elements(made->memory, made->layout->bytes, field)) {
            return damaged(in, "an array does not have the length of its count");
        }
    }
    return TRICOT_OK;
}

/* The fields that an older program lacked keep their defaults. */
static tricot_status take_struct(Decoder *in, void *owner, const StoredField *field) {
    uint64_t count = 0;
    TRY(take_word(in, &count));
    if (count > field->layout->field_count) {
        return tc_fail(&in->capture->host, TRICOT_ERROR_FORMAT,
                       "the capture has a %s of %.0f fields, and this library knows %zu: replay it "
                       "with the Tricot that wrote it",
                       field->layout->name, (double)count, field->layout->field_count);
    }
    if (count == 0) {
        return TRICOT_OK;
    }
    Decoded made;
    TRY(open_struct(in, field->layout, &made));
    for (size_t i = 0; i < count; i++) {
        TRY(take_field(in, &made, i));
    }
    memcpy((char *)owner + field->at.offset, &made.memory, sizeof made.memory);
    return check_lengths(in, &made);
}

/* Steps may leave out their lag and what was dropped. */
static tricot_status take_arguments(Decoder *in, const RecordType *type, void **arguments) {
    const StructLayout *layout = &type->layout;
    const size_t needed = layout->field_count - (type->number == RECORD_STEPS ? 2 : 0);
    Decoded made;
    TRY(open_struct(in, layout, &made));
    *arguments = made.memory;
    for (size_t i = 0; i < needed || (i < layout->field_count && in->at < in->end); i++) {
        TRY(layout->fields[i].kind == STORED_STRUCT
                ? take_struct(in, made.memory, &layout->fields[i])
                : take_field(in, &made, i));
    }
    return in->at == in->end ? check_lengths(in, &made) : damaged(in, "a record is too long");
}

/* ---- Records --------------------------------------------------------------------------------- */

static void make_printable(char *text, size_t size) {
    text[size - 1] = '\0';
    for (; *text; text++) {
        *text = (char)((unsigned char)*text < ' ' && *text != '\n' ? '?' : *text);
    }
}

static tricot_status note_opening(const Decoder *in, OpeningRecord *opening) {
    make_printable(opening->backend, sizeof opening->backend);
    make_printable(opening->device, sizeof opening->device);
    in->capture->opening = opening;
    in->capture->info = (tricot_capture_info){.backend = opening->backend,
                                              .device = opening->device,
                                              .math = opening->math,
                                              .precision = opening->precision,
                                              .solver_revision = opening->solver_revision};
    return opening->math <= TRICOT_MATH_FAST ? TRICOT_OK : damaged(in, "its math is unknown");
}

static tricot_status note_failure(Decoder *in, tricot_error *failure) {
    tricot_capture *capture = in->capture;
    if (capture->call_count == 0) {
        return damaged(in, "a failure follows no call");
    }
    CapturedCall *call = &capture->calls[capture->call_count - 1];
    call->failed = true;
    make_printable(failure->message, sizeof failure->message);
    if (!in->warned) {
        tc_warn(&capture->host, "in the program, %s failed after step %.0f: %s",
                call->type->layout.name, (double)call->steps_before, failure->message);
    }
    in->warned = true;
    return TRICOT_OK;
}

static tricot_status note_call(const Decoder *in, const RecordType *type, const void *arguments) {
    tricot_capture *capture = in->capture;
    CapturedCall *room = tc_make_room(&capture->host, capture->calls, capture->call_count,
                                      &capture->call_capacity, sizeof *room);
    TRY(allocated(room));
    capture->calls = room;
    room[capture->call_count++] =
        (CapturedCall){type, arguments, capture->info.steps, capture->time, false};
    capture->info.hashes += type->number == RECORD_HASH;
    if (type->number == RECORD_STEPS) {
        const StepsRecord *steps = arguments;
        if (steps->count == 0 || !(steps->steps_per_second >= 1) ||
            !(steps->lag >= 0 && steps->lag <= 1) || !(steps->dropped >= 0)) {
            return damaged(in, "a step has no length");
        }
        capture->info.steps += steps->count;
        if (steps->particles > capture->info.most_particles) {
            capture->info.most_particles = steps->particles;
        }
        capture->time += steps->count / steps->steps_per_second;
    }
    return TRICOT_OK;
}

static tricot_status take_contents(Decoder *in, uint32_t number) {
    tricot_capture *capture = in->capture;
    const RecordType *type = tc_own_record(number) ? tc_own_record(number) : tc_edit_record(number);
    if (!type) {
        return tc_fail(&capture->host, TRICOT_ERROR_FORMAT,
                       "the capture has a call numbered %u, which this library does not know: "
                       "replay it with the Tricot that wrote it",
                       number);
    }
    if ((number == RECORD_OPENING) == (capture->opening != NULL) || capture->info.complete) {
        return damaged(in, "a record is out of order");
    }
    void *arguments = NULL;
    TRY(take_arguments(in, type, &arguments));
    switch (number) {
    case RECORD_OPENING:
        return note_opening(in, arguments);
    case RECORD_FAILURE:
        return note_failure(in, arguments);
    case RECORD_END:
        capture->info.complete = 1;
        return TRICOT_OK;
    default:
        return note_call(in, type, arguments);
    }
}

static void add_to_checksum(Decoder *in, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        in->checksum = mixed(in->checksum, word_at(in, i));
    }
}

/* Gives TRICOT_NOT_READY if the file's `words` end before the record does. */
static tricot_status take_record(Decoder *in, size_t words) {
    const size_t first = in->at;
    if (words - first < 3) {
        return TRICOT_NOT_READY;
    }
    const uint64_t head = word_at(in, first);
    const uint64_t length = word_at(in, first + 1);
    if (head != record_head((uint32_t)head, length)) {
        return damaged(in, "a record's head is wrong");
    }
    if (length > words - first - 3) {
        return TRICOT_NOT_READY;
    }
    in->end = first + 2 + (size_t)length;
    add_to_checksum(in, first, in->end);
    if (word_at(in, in->end) != in->checksum) {
        return damaged(in, "a record's checksum is wrong");
    }
    add_to_checksum(in, in->end, in->end + 1);
    in->at = first + 2;
    TRY(take_contents(in, (uint32_t)head));
    in->at++;
    return TRICOT_OK;
}

/* What a program does after its last step and its last hash is clearing up, unless it failed or
 * never finished. */
static void trim_ending(tricot_capture *capture) {
    while (capture->info.complete && capture->call_count > 0) {
        const CapturedCall *last = &capture->calls[capture->call_count - 1];
        if (last->failed || capture->info.steps == 0 || last->type->number == RECORD_STEPS ||
            last->type->number == RECORD_HASH) {
            break;
        }
        capture->call_count--;
    }
    for (uint32_t i = 0; i < capture->call_count; i++) {
        const CapturedCall *call = &capture->calls[i];
        capture->info.late_edits += call->type->play && call->steps_before == capture->info.steps;
    }
}

static tricot_status take_file(tricot_capture *capture, const void *data, size_t bytes) {
    Host *host = &capture->host;
    Decoder in = {.capture = capture, .bytes = data, .at = 2};
    if (bytes < (size_t)2 * WORD_BYTES || memcmp(data, TRICOT_CAPTURE_MAGIC, WORD_BYTES) != 0) {
        return tc_fail(host, TRICOT_ERROR_FORMAT, "these %zu bytes are not a capture", bytes);
    }
    if (word_at(&in, 1) < 1 || word_at(&in, 1) > TRICOT_CAPTURE_FORMAT) {
        return tc_fail(host, TRICOT_ERROR_FORMAT,
                       "the capture has format %.0f, and this library reads up to %d",
                       (double)word_at(&in, 1), TRICOT_CAPTURE_FORMAT);
    }
    add_to_checksum(&in, 0, 2);
    tricot_status status = TRICOT_OK;
    while (status == TRICOT_OK) {
        status = take_record(&in, bytes / WORD_BYTES);
    }
    TRY(status == TRICOT_NOT_READY ? TRICOT_OK : status);
    const bool cut = in.at * WORD_BYTES < bytes;
    if (!capture->opening || (cut && capture->info.complete)) {
        return damaged(&in, capture->opening ? "it goes on past its end" : "it has no opening");
    }
    if (!capture->info.complete) {
        tc_warn(host, "the capture %s after step %.0f, before its world was destroyed",
                cut ? "is cut short" : "stops", (double)capture->info.steps);
    }
    capture->checksum = in.checksum;
    trim_ending(capture);
    return TRICOT_OK;
}

tricot_status tricot_capture_parse(const void *data, size_t bytes, tricot_log_function log,
                                   void *user, tricot_capture **capture, tricot_error *error) {
    Host host = {.log = log, .user = user};
    if (!tc_given(&host, "capture", capture) || !tc_given(&host, "data", data)) {
        return tc_report(&host, TRICOT_ERROR_ARGUMENT, error);
    }
    tricot_capture *made = *capture = tc_allocate(&host, 1, sizeof *made);
    if (!made) {
        return tc_report(&host, TRICOT_ERROR_MEMORY, error);
    }
    made->host = host;
    const tricot_status status = tc_report(&made->host, take_file(made, data, bytes), error);
    if (status != TRICOT_OK) {
        tricot_capture_destroy(made);
        *capture = NULL;
    }
    return status;
}

void tricot_capture_destroy(tricot_capture *capture) {
    if (!capture) {
        return;
    }
    Host host = capture->host;
    for (uint32_t i = 0; i < capture->block_count; i++) {
        tc_free(&host, capture->blocks[i]);
    }
    tc_free(&host, capture->blocks);
    tc_free(&host, capture->calls);
    tc_free(&host, capture);
}

void tricot_capture_get_info(const tricot_capture *capture, tricot_capture_info *info,
                             size_t size) {
    const tricot_capture_info none = {.backend = "", .device = ""};
    tc_fill(info, size, capture ? &capture->info : &none, sizeof none);
}
