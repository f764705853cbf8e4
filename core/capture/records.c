/* The layouts of the records that are not edits, and access to a struct's members by their
 * place. */
#include "core/capture/records.h"

#include <string.h>

#define NUMBER(type, name)                                                                         \
    { .kind = STORED_NUMBER, .at = MEMBER(type, name) }
#define ARRAY(type, name, of)                                                                      \
    {                                                                                              \
        .kind = STORED_ARRAY, .at = MEMBER(type, name), .element = sizeof(of),                     \
        .row = sizeof(((type *)0)->name) / sizeof(of)                                              \
    }
#define LAYOUT(name, type, fields)                                                                 \
    { name, sizeof(type), fields, sizeof(fields) / sizeof *(fields), NULL }

static const StoredField opening[] = {
    NUMBER(OpeningRecord, solver_revision), NUMBER(OpeningRecord, math),
    NUMBER(OpeningRecord, precision),       ARRAY(OpeningRecord, origin, double),
    ARRAY(OpeningRecord, backend, char),    ARRAY(OpeningRecord, device, char)};
static const StoredField prepare[] = {NUMBER(PrepareRecord, before_step)};
static const StoredField steps[] = {NUMBER(StepsRecord, count), NUMBER(StepsRecord, particles),
                                    NUMBER(StepsRecord, steps_per_second), NUMBER(StepsRecord, lag),
                                    NUMBER(StepsRecord, dropped)};
static const StoredField hash[] = {NUMBER(HashRecord, hash)};
static const StoredField failure[] = {ARRAY(tricot_error, message, char)};

const RecordType *tc_own_record(uint32_t number) {
    static const RecordType types[] = {
        {.number = RECORD_OPENING, .layout = LAYOUT("the opening", OpeningRecord, opening)},
        {.number = RECORD_PREPARE, .layout = LAYOUT("a prepare", PrepareRecord, prepare)},
        {.number = RECORD_STEPS, .layout = LAYOUT("a step", StepsRecord, steps), .transient = true},
        {.number = RECORD_HASH, .layout = LAYOUT("a hash", HashRecord, hash), .transient = true},
        {.number = RECORD_FAILURE, .layout = LAYOUT("a failure", tricot_error, failure)},
        {.number = RECORD_END, .layout = {.name = "the end"}}};
    return number >= RECORD_OPENING && number <= RECORD_END ? &types[number - 1] : NULL;
}

uint64_t tc_get_member(const void *owner, Member member) {
    const unsigned char *at = (const unsigned char *)owner + member.offset;
    uint32_t narrow = 0;
    uint64_t wide = 0;
    if (member.width == sizeof wide) {
        memcpy(&wide, at, sizeof wide);
    } else if (member.width == sizeof narrow) {
        memcpy(&narrow, at, sizeof narrow);
    }
    return member.width == 1 ? *at : wide | narrow;
}

void tc_set_member(void *owner, Member member, uint64_t bits) {
    unsigned char *at = (unsigned char *)owner + member.offset;
    const uint32_t narrow = (uint32_t)bits;
    if (member.width == sizeof bits) {
        memcpy(at, &bits, sizeof bits);
    } else if (member.width == sizeof narrow) {
        memcpy(at, &narrow, sizeof narrow);
    } else {
        *at = (unsigned char)bits;
    }
}

/* An older program's struct may end before a count, which is then 0. */
uint64_t tc_stored_elements(const void *owner, size_t owner_bytes, const StoredField *field) {
    const uint64_t shape = tc_get_member(owner, field->shape);
    const bool unused = field->shape.width > 0 && (shape >= 32 || !(field->shapes >> shape & 1));
    if (unused || field->count.offset + field->count.width > owner_bytes) {
        return 0;
    }
    const uint64_t count = field->count.width > 0 ? tc_get_member(owner, field->count) : 1;
    return count > UINT64_MAX / field->row ? UINT64_MAX : count * field->row;
}
