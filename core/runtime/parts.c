/* Lays out the parts that the features have in a cloth or a group.
 *
 * They lie after their owner, in one allocation. */
#include "core/runtime/parts.h"

/* Every part starts on a multiple of this. */
enum {
    PART_ALIGNMENT = 16
};

static size_t aligned(size_t bytes) {
    return (bytes + PART_ALIGNMENT - 1) / PART_ALIGNMENT * PART_ALIGNMENT;
}

void *tc_allocate_with_parts(tricot_world *world, PartOwner owner) {
    const bool of_group = owner == OWNER_GROUP;
    size_t offsets[FEATURE_COUNT];
    size_t bytes = aligned(of_group ? sizeof(Group) : sizeof(Cloth));
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = world->features[i];
        offsets[feature->id] = bytes;
        bytes += aligned(of_group ? feature->group_bytes : feature->cloth_bytes);
    }
    void *memory = tc_allocate(&world->host, 1, bytes);
    for (FeatureId id = 0; memory && id < FEATURE_COUNT; id++) {
        void **parts = of_group ? ((Group *)memory)->parts : ((Cloth *)memory)->parts;
        parts[id] = (char *)memory + offsets[id];
    }
    return memory;
}
