/* What differs between buffer layout 1 and today's. */
#include "validation/replay/first_layout.h"

#include <string.h>

enum {
    BLOCK_SLOTS = 16
};

static const struct {
    const char *then;
    const char *now;
} renamed[] = {
    {"cut", "motion_clamp"},
    {"cut_stamp", "clamp_stamp"},
    {"heading", "end_position"},
    {"last_cut", "last_clamp"},
    {"link_closure", "link_multiplier"},
    {"loaded_mobility", "loaded_inverse_mass"},
    {"node_boxes", "bvh_boxes"},
    {"outset", "start_position"},
    {"pin_closure", "pin_multiplier"},
    {"stitch_closed", "stitch_multiplier"},
    {"stray_after", "end_deviation"},
    {"stray_before", "start_deviation"},
    {"strike_carry", "impact_surface"},
    {"strike_normal", "impact_normal"},
    {"strike_pushes", "impact_pushes"},
    {"strike_rooms", "separating_gaps"},
    {"strike_wall", "separating_normal"},
};

/* These lists have today's names. */
static const char *const other_fields[] = {"counters", "tear_counts", NULL};
static const char *const moved_among_cloths[] = {"anchor",
                                                 "corrections",
                                                 "face_corners",
                                                 "face_multiplier",
                                                 "hinge_corners",
                                                 "hinge_multiplier",
                                                 "link_b",
                                                 "link_multiplier",
                                                 "neighbours",
                                                 "node_shift",
                                                 "node_start",
                                                 "normal_from",
                                                 "normal_to",
                                                 "peak_motion",
                                                 "pin_multiplier",
                                                 "rest_angle",
                                                 "target_from",
                                                 "target_to",
                                                 NULL};
/* Today these keep their length when pins are released. */
static const char *const by_pin[] = {"anchor", "pin_multiplier", NULL};
/* Every cloth has its values in these, whichever cloths the dispatch covers. */
static const char *const of_every_cloth[] = {"displacement", "position", "previous", NULL};

static bool is_among(const char *name, const char *const *names) {
    while (*names && strcmp(*names, name) != 0) {
        names++;
    }
    return *names != NULL;
}

const char *tc_first_layout_name(const char *recorded) {
    for (size_t i = 0; i < sizeof renamed / sizeof *renamed; i++) {
        if (strcmp(renamed[i].then, recorded) == 0) {
            return renamed[i].now;
        }
    }
    return recorded;
}

static bool has_several_cloths(const Run *run) {
    return tricot_world_cloth_count(run->world) > 1;
}

static bool only_some_links_have_limits(const Run *run) {
    uint32_t cloths = tricot_world_cloth_count(run->world);
    uint32_t limited = 0;
    for (uint32_t i = 0; i < cloths; i++) {
        tricot_material material = {0};
        tricot_cloth cloth = tricot_world_cloth_at(run->world, i);
        tc_run_check(run, tricot_cloth_get_material(run->world, cloth, &material, sizeof material));
        limited += material.compression_slack > 0 || material.max_stretch < TRICOT_UNLIMITED;
    }
    return limited > 0 && limited < cloths;
}

/* Today links with limits have dispatches of their own, and the passes that follow tear_triangles
 * are left out if only the cloths that cannot tear would need them. */
uint32_t tc_first_layout_shared_dispatches(const Run *run) {
    uint32_t count = tc_run_dispatch_count(run);
    bool splits_links = only_some_links_have_limits(run);
    for (uint32_t i = 0; has_several_cloths(run) && i < count; i++) {
        const char *pass = tc_run_dispatch(run, i).pass;
        if (splits_links && strcmp(pass, "links") == 0) {
            return i;
        }
        if (strcmp(pass, "tear_triangles") == 0) {
            return i + 1;
        }
    }
    return UINT32_MAX;
}

Omission tc_first_layout_omission(const Run *run, const tricot_trace_pass_record *record,
                                  const tricot_buffer_info *buffer, uint32_t shared_dispatches) {
    if (record->dispatch >= shared_dispatches) {
        return OMISSION_DISPATCHES;
    }
    if (is_among(buffer->name, other_fields)) {
        return OMISSION_FIELDS;
    }
    if (!has_several_cloths(run) || is_among(buffer->name, of_every_cloth) ||
        record->dispatch >= tc_run_dispatch_count(run)) {
        return OMISSION_NONE;
    }
    bool covers_all =
        tc_run_dispatch(run, record->dispatch).cloths == tricot_world_cloth_count(run->world);
    return covers_all && !is_among(buffer->name, moved_among_cloths) ? OMISSION_NONE
                                                                     : OMISSION_STORAGE;
}

static uint64_t slots_of(const Run *run) {
    uint64_t blocks = 0;
    for (uint32_t i = 0; i < tricot_world_cloth_count(run->world); i++) {
        blocks += (tc_run_cloth(run, i).particles + BLOCK_SLOTS - 1) / BLOCK_SLOTS;
    }
    return blocks * BLOCK_SLOTS;
}

bool tc_first_layout_fits(const Run *run, const tricot_buffer_info *buffer, uint64_t values) {
    if (buffer->particles) {
        return values == slots_of(run) * buffer->components;
    }
    uint64_t most = buffer->elements * buffer->components;
    bool ends_in_zero = strcmp(buffer->name, "torn") == 0 && values == most + 1;
    bool has_spare_room = has_several_cloths(run) || is_among(buffer->name, by_pin);
    return values == most || ends_in_zero || (has_spare_room && values > 0 && values < most);
}

bool tc_first_layout_is_ruled_out(const Run *run, const tricot_buffer_info *buffer,
                                  uint64_t values) {
    return buffer->particles && values == buffer->elements * buffer->components &&
           buffer->elements > slots_of(run);
}
