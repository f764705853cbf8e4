/* Counts the pass records that could not be compared, and says why. */
#include "validation/replay/omissions.h"

#include "support/json_values.h"
#include "support/printable.h"

#include <inttypes.h>
#include <stdbool.h>
#include <string.h>

static const struct {
    const char *name;
    const char *cause;
} reasons[OMISSION_COUNT] = {
    [OMISSION_REVISION] = {"revision", "a trace is of another solver revision, whose dispatches "
                                       "and buffers are not this one's"},
    [OMISSION_LATER_LAYOUT] = {"later-layout", "their buffer_layout is of a later Tricot"},
};

static bool lists(const char *names, const char *name) {
    size_t length = strlen(name);
    for (const char *at = strchr(names, ' '); at; at = strchr(at + 1, ' ')) {
        if (strcspn(at + 1, " ") == length && strncmp(at + 1, name, length) == 0) {
            return true;
        }
    }
    return false;
}

void tc_omissions_add(Omissions *omissions, Omission reason,
                      const tricot_trace_pass_record *record) {
    if (reason == OMISSION_NONE) {
        return;
    }
    Omitted *omitted = &omissions->by_reason[reason];
    if (omitted->records++ == 0) {
        omitted->first_step = record->step;
        omitted->first_dispatch = record->dispatch;
    }
    omitted->last_step = record->step;
    if (record->dispatch < omitted->first_dispatch) {
        omitted->first_dispatch = record->dispatch;
    }
    size_t used = strlen(omitted->buffers);
    if (!lists(omitted->buffers, record->buffer)) {
        snprintf(omitted->buffers + used, sizeof omitted->buffers - used, " %s", record->buffer);
    }
}

uint64_t tc_omissions_total(const Omissions *omissions) {
    uint64_t total = 0;
    for (int reason = 0; reason < OMISSION_COUNT; reason++) {
        total += omissions->by_reason[reason].records;
    }
    return total;
}

static json_t *omitted_json(const Omitted *omitted, int reason) {
    json_t *buffers = json_array();
    for (const char *at = strchr(omitted->buffers, ' '); at; at = strchr(at + 1, ' ')) {
        buffers = json_appended(buffers, json_stringn(at + 1, strcspn(at + 1, " ")));
    }
    // clang-format off
    return json_pack("{ss ss sI sI sI sI so}",
        "reason", reasons[reason].name,
        "message", reasons[reason].cause,
        "pass_records", (json_int_t)omitted->records,
        "first_step", (json_int_t)omitted->first_step,
        "last_step", (json_int_t)omitted->last_step,
        "first_dispatch", (json_int_t)omitted->first_dispatch,
        "buffers", buffers);
    // clang-format on
}

json_t *tc_omissions_json(const Omissions *omissions) {
    json_t *array = json_array();
    for (int reason = 0; reason < OMISSION_COUNT; reason++) {
        if (omissions->by_reason[reason].records > 0) {
            array = json_appended(array, omitted_json(&omissions->by_reason[reason], reason));
        }
    }
    return array;
}

void tc_omissions_print(FILE *file, const Omissions *omissions) {
    for (int reason = 0; reason < OMISSION_COUNT; reason++) {
        const Omitted *omitted = &omissions->by_reason[reason];
        if (omitted->records > 0) {
            tc_print(file,
                     "left out %" PRIu64 " pass record%s from step %" PRIu64 ", dispatch %" PRIu32
                     " on, because %s:%s\n",
                     omitted->records, omitted->records == 1 ? "" : "s", omitted->first_step,
                     omitted->first_dispatch, reasons[reason].cause, omitted->buffers);
        }
    }
}
