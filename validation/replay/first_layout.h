/* Reads pass records in buffer layout 1, which Tricot 0.1 wrote, in terms of today's layout.
 *
 * Both are of solver revision 1, so they hold the same values. With one cloth they differ in little
 * but names. With several, layout 1 had no spare room, stored constraints by colour, and ran a pass
 * over every cloth if any used it. Particles and triangles lie alike in both, in a new world. */
#ifndef TRICOT_VALIDATION_REPLAY_FIRST_LAYOUT_H
#define TRICOT_VALIDATION_REPLAY_FIRST_LAYOUT_H

#include "validation/compare/run.h"
#include "validation/replay/omissions.h"

#include <tricot/trace.h>

#define FIRST_LAYOUT 1

/* Today's name for a buffer. A name that did not change is given back. */
const char *tc_first_layout_name(const char *recorded);

/* How many of a step's first dispatches surely have the same numbers in both layouts. */
uint32_t tc_first_layout_shared_dispatches(const Run *run);

/* Why a record of `buffer` cannot be held against today's, or OMISSION_NONE. */
Omission tc_first_layout_omission(const Run *run, const tricot_trace_pass_record *record,
                                  const tricot_buffer_info *buffer, uint32_t shared_dispatches);

/* Whether a record without an omission can have so many values. */
bool tc_first_layout_fits(const Run *run, const tricot_buffer_info *buffer, uint64_t values);

/* Whether the record has spare room after its particles, which layout 1 never had. */
bool tc_first_layout_is_ruled_out(const Run *run, const tricot_buffer_info *buffer,
                                  uint64_t values);

#endif
