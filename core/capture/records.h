/* The records of a capture, and the tables that say how a struct is stored in one. One encoder and
 * one decoder follow those tables. docs/captures.md gives the format. */
#ifndef TRICOT_CORE_CAPTURE_RECORDS_H
#define TRICOT_CORE_CAPTURE_RECORDS_H

#include "core/base/host.h"
#include "core/base/mix.h"

enum {
    MOST_STORED_FIELDS = 64 /* in one struct */
};

typedef enum {
    STORED_NUMBER,
    STORED_ARRAY,   /* that lies within the struct */
    STORED_POINTER, /* to an array, or NULL */
    STORED_STRUCT   /* a pointer to one that starts with its size, or NULL */
} StoredKind;

/* An integer or a real number of 4 or 8 bytes within a struct. A width of 0 stands for none. */
typedef struct {
    size_t offset;
    size_t width;
} Member;

#define MEMBER(type, name)                                                                         \
    { offsetof(type, name), sizeof(((type *)0)->name) }

typedef struct StructLayout StructLayout;

typedef struct {
    StoredKind kind;
    Member at;
    size_t element; /* bytes: 1, 4 or 8 */
    size_t row;     /* elements in an array: so many, or so many times its `count` */
    Member count;
    Member shape;    /* if there is one, the array is used only by */
    uint32_t shapes; /* these values of it, one bit each */
    const StructLayout *layout;
} StoredField;

struct StructLayout {
    const char *name;
    size_t bytes;
    const StoredField *fields;
    size_t field_count;
    void (*fill)(void *own); /* with the defaults; NULL for zeros */
};

/* A kind of record: what its struct is, and for an edit how to make the call again. */
typedef struct {
    uint32_t number;
    StructLayout layout;
    tricot_status (*play)(tricot_world *world, const void *arguments);
    bool transient; /* a restored state replaces all that it changes */
} RecordType;

/* The records that are not edits. Those are numbered in calls.toml. */
enum {
    RECORD_OPENING = 1,
    RECORD_PREPARE = 2,
    RECORD_STEPS = 3,
    RECORD_HASH = 4,
    RECORD_FAILURE = 5, /* of the prepare or the steps before it */
    RECORD_END = 6
};

typedef struct {
    uint32_t solver_revision;
    uint32_t math;
    uint32_t precision;
    double origin[3];
    char backend[32];
    char device[128];
} OpeningRecord;

typedef struct {
    uint32_t before_step; /* so that it chooses automatic substeps */
} PrepareRecord;

/* One call's steps, over which pins and colliders travel to their targets. */
typedef struct {
    uint32_t count;
    uint32_t particles;
    double steps_per_second;
    double lag;     /* the part of a step by which the last ends before those targets are due */
    double dropped; /* steps for which there was no time */
} StepsRecord;

typedef struct {
    uint64_t hash;
} HashRecord;

/* One of the records above, or NULL. */
const RecordType *tc_own_record(uint32_t number);

/* The first word of a record. It vouches for the length, so that damage there cannot pass for a
 * file that was cut short. */
static inline uint64_t record_head(uint32_t number, uint64_t words) {
    return mixed(number, words) << 32 | number;
}

uint64_t tc_get_member(const void *owner, Member member);
void tc_set_member(void *owner, Member member, uint64_t bits);

/* How many elements the library reads from an array that is not NULL. */
uint64_t tc_stored_elements(const void *owner, size_t owner_bytes, const StoredField *field);

#endif
