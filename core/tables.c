/* Expands buffers.def and passes.def into their tables. */
#include "core/tables.h"

#define ELEMENT_real 1, false
#define ELEMENT_real4 4, false
#define ELEMENT_uint 1, true
#define ELEMENT_uint4 4, true

const BufferEntry tc_buffers[BUFFER_COUNT] = {
#define BUFFER_ENTRY(name, element, role, extent, unit)                                            \
    {#name, unit, ELEMENT_##element, TRICOT_BUFFER_##role, EXTENT_##extent},
#include "core/buffers.def"
#undef BUFFER_ENTRY
};

/* Each list ends in BUFFER_COUNT, since C has no empty arrays. */
#define LISTED(list) (sizeof(list) / sizeof((list)[0]) - 1)

#define READS(buffer) BUFFER_##buffer,
#define WRITES(buffer)
#define PASS(name, width, footprint, buffers)                                                      \
    static const uint32_t name##_reads[] = {buffers BUFFER_COUNT};                                 \
    _Static_assert(LISTED(name##_reads) <= MAX_PASS_READS, #name " reads too many buffers");
#include "core/passes.def"
#undef PASS
#undef WRITES
#undef READS

#define READS(buffer)
#define WRITES(buffer) BUFFER_##buffer,
#define PASS(name, width, footprint, buffers)                                                      \
    static const uint32_t name##_writes[] = {buffers BUFFER_COUNT};                                \
    _Static_assert(LISTED(name##_writes) <= MAX_PASS_WRITES, #name " writes too many buffers");
#include "core/passes.def"
#undef PASS

const PassEntry tc_passes[PASS_COUNT] = {
#define PASS(name, width, footprint, buffers)                                                      \
    {#name,        FOOTPRINT_##footprint, LISTED(name##_reads), LISTED(name##_writes),             \
     name##_reads, name##_writes},
#include "core/passes.def"
#undef PASS
};

size_t tc_element_size(BufferId buffer, size_t real_size) {
    const BufferEntry *entry = &tc_buffers[buffer];
    return entry->components * (entry->integer ? sizeof(uint32_t) : real_size);
}
