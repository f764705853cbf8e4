/* The shape of each field of a trace's frame. */
#ifndef TRICOT_SUPPORT_TRACE_FIELDS_H
#define TRICOT_SUPPORT_TRACE_FIELDS_H

#include <tricot/trace.h>

#define TRACE_FIELDS (TRICOT_TRACE_STRESSES + 1)

/* What a frame has rows for. */
typedef struct FrameSizes {
    uint32_t particles;
    uint32_t colliders;
    uint32_t cloths;
} FrameSizes;

static inline uint32_t field_rows(FrameSizes sizes, tricot_trace_field field) {
    if (field == TRICOT_TRACE_COLLIDER_POSES || field == TRICOT_TRACE_COLLIDER_FORCES) {
        return sizes.colliders;
    }
    return field == TRICOT_TRACE_PIN_FORCES ? sizes.cloths : sizes.particles;
}

static inline uint32_t field_columns(tricot_trace_field field) {
    static const uint32_t columns[TRACE_FIELDS] = {3, 3, 1, TRICOT_TRACE_POSE_VALUES, 6, 3, 3, 3};
    return columns[field];
}

static inline size_t field_values(FrameSizes sizes, tricot_trace_field field) {
    return (size_t)field_rows(sizes, field) * field_columns(field);
}

/* What a world must measure to have the field. */
static inline tricot_forces field_needs(tricot_trace_field field) {
    if (field < TRICOT_TRACE_COLLIDER_FORCES) {
        return TRICOT_FORCES_NONE;
    }
    return field < TRICOT_TRACE_CONTACT_FORCES ? TRICOT_FORCES_TOTALS : TRICOT_FORCES_FIELDS;
}

static inline FrameSizes trace_sizes(const tricot_trace_info *info) {
    return (FrameSizes){info->particles, info->colliders, (uint32_t)info->cloths};
}

static inline FrameSizes world_sizes(const tricot_world *world, uint32_t particles) {
    return (FrameSizes){particles, tricot_world_collider_count(world),
                        tricot_world_cloth_count(world)};
}

#endif
