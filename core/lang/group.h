/* Work-groups in the kernel language, and the script that a fused kernel's group follows.
 *
 * A GPU's prelude supplies:
 *
 *   GROUP_THREADS            how many the group has
 *   GROUP_REAL(index), GROUP_WORD(index)   group memory, which a fused kernel declares
 *   GROUP_ATOMIC_ADD(index, value, before) on a GROUP_WORD
 *   GROUP_BARRIER            waits for the group's threads, and for their stores to group memory
 *   BUFFER_BARRIER           likewise, for their stores to buffers too
 *   LAUNCH_FIRST_GROUP, LAUNCH_SHARE       see LaunchConstants in core/gpu/driver.h
 *
 * Every thread of a group must reach every barrier. core/gpu/table.h has the script's layout. */
#ifndef TRICOT_LANG_GROUP_H
#define TRICOT_LANG_GROUP_H

#include "core/gpu/constants.h"
#include "core/lang/access.h"

typedef struct {
    uint first_line;
    uint end_line;
    uint ranges;
    uint skipped; /* of a split line's items, those that earlier groups take */
} Script;

/* One routine, and this group's items in it. */
typedef struct {
    uint routine;
    uint first;
    uint count;
    uint flags;
    uint argument;
    uint offset;
} Line;

FUNCTION Script script_of(Launch launch, uint group) {
    uint4 element = fetch(launch_table, LAUNCH_FIRST_GROUP + group);
    Script script;
    script.first_line = element.x;
    script.end_line = element.y;
    script.ranges = element.z;
    script.skipped = element.w;
    return script;
}

FUNCTION uint min_uint(uint a, uint b) {
    return choose_word(a < b, a, b);
}

FUNCTION Line line_of(Launch launch, Script script, uint index) {
    uint4 element = fetch(launch_table, index);
    uint4 range = fetch(launch_table, script.ranges + element.w);
    mask split = (element.x & LINE_SPLIT) != 0u;
    uint skipped = choose_word(split, min_uint(script.skipped, range.y), 0u);
    Line own;
    own.routine = element.x & ~LINE_SPLIT;
    own.first = range.x + skipped;
    own.count = choose_word(split, min_uint(range.y - skipped, LAUNCH_SHARE), range.y);
    own.flags = element.y;
    own.argument = element.z + range.w;
    own.offset = range.z;
    return own;
}

/* How many of a line's items run: none, while the whole world sleeps. */
FUNCTION uint items_due(Launch launch, Line own) {
    uint due = own.count;
    if ((own.flags & LAUNCH_GATED) != 0u) {
        due = choose_word(fetch(awake, 0u) != 0u, due, 0u);
    }
    return due;
}

#endif
