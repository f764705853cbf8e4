/* Works out what each pass needs from the buffers that it declares. */
#include "cpu_ref/needs.h"

static bool is_world_buffer(uint32_t id) {
    return tc_buffers[id].pool == POOL_COUNT;
}

/* Within a backlog, no cloth falls asleep or wakes. */
static bool keeps_to_own_cloth(const Program *program, uint32_t pass) {
    const PassEntry *entry = &tc_passes[pass];
    bool keeps = entry->resident && entry->pool != POOL_COUNT;
    for (uint32_t i = 0; i < entry->write_count; i++) {
        const uint32_t id = entry->writes[i];
        keeps &= id != BUFFER_cloth_sleep &&
                 (!is_world_buffer(id) || tc_buffers[id].summed || !program->buffers[id]);
    }
    for (uint32_t i = 0; i < entry->read_count; i++) {
        keeps &= !tc_buffers[entry->reads[i]].summed;
    }
    return keeps;
}

enum {
    READ = 1,
    SUMMED = 2
};

/* `uses` says what the passes that are put off do with each buffer. */
static bool meets_in_world_buffer(const Program *program, uint32_t pass, const uint8_t *uses) {
    const PassEntry *entry = &tc_passes[pass];
    bool meets = false;
    for (uint32_t i = 0; i < entry->read_count + entry->write_count; i++) {
        const bool writes = i >= entry->read_count;
        const uint32_t id = writes ? entry->writes[i - entry->read_count] : entry->reads[i];
        const bool sums = writes && tc_buffers[id].summed && entry->pool != POOL_COUNT;
        meets |= is_world_buffer(id) && program->buffers[id] &&
                 uses[id] & ((writes ? READ : 0) | (sums ? 0 : SUMMED));
    }
    return meets;
}

void tc_find_needs(const Program *program, Needs needs[PASS_COUNT]) {
    bool planned[PASS_COUNT] = {false};
    uint8_t uses[BUFFER_COUNT] = {0};
    for (uint32_t i = 0; i < program->dispatch_count; i++) {
        planned[program->dispatches[i].pass] = true;
    }
    for (uint32_t pass = 0; pass < PASS_COUNT; pass++) {
        const PassEntry *entry = &tc_passes[pass];
        const bool put_off = planned[pass] && keeps_to_own_cloth(program, pass);
        needs[pass] = put_off ? NEEDS_OWN_CLOTH : NEEDS_ITS_CLOTHS;
        for (uint32_t i = 0; put_off && i < entry->read_count; i++) {
            uses[entry->reads[i]] |= READ;
        }
        for (uint32_t i = 0; put_off && i < entry->write_count; i++) {
            uses[entry->writes[i]] |= SUMMED;
        }
    }
    for (uint32_t pass = 0; pass < PASS_COUNT; pass++) {
        if (planned[pass] && needs[pass] != NEEDS_OWN_CLOTH &&
            meets_in_world_buffer(program, pass, uses)) {
            needs[pass] = NEEDS_ALL_CLOTHS;
        }
    }
}
