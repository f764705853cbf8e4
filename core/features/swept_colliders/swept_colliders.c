/* Continuous collision detection (CCD) of colliders against triangles. `swept_bounds` finds how
 * near each particle is, which culls most triangles. `swept_faces` finds each other triangle's
 * deepest impact, and `swept_particles` moves each particle clear of the impacts round it.
 * docs/solids.md has the equations. */
#include "core/features/colliders/roster.h"

static bool any_is_swept(const Cloth *cloth) {
    return colliders_of(cloth->group)->sharpest < swept_radius(cloth);
}

static Range select_triangles(const Cloth *cloth, uint32_t key, uint32_t part) {
    (void)key;
    (void)part;
    Range range = whole_range(cloth, POOL_triangles, uses(cloth, FEATURE_swept_colliders));
    range.offset = range.touched ? seat_of(cloth) : 0;
    return range;
}

/* A triangle answers one impact at a time, and on a corner it has several. So those that the first
 * round has struck hard go again: it marks them under LAUNCH_KEEP, and the second takes them under
 * LAUNCH_RECALL. */
static void emit_impacts(Plan *plan) {
    emit_pass(plan, PASS_swept_bounds);
    for (uint32_t round = 0; round < 2; round++) {
        tc_emit(plan, (Stage){.pass = PASS_swept_faces,
                              .flags = round > 0 ? LAUNCH_RECALL : 0,
                              .select = select_triangles});
        tc_emit(plan, (Stage){.pass = PASS_swept_particles,
                              .flags = plan->measured_flag | (round == 0 ? LAUNCH_KEEP : 0)});
    }
}

const Feature tc_swept_colliders_feature = {
    .id = FEATURE_swept_colliders,
    .uses = any_is_swept,
    .emit = {[PHASE_SOLID_CONTACT] = emit_impacts},
};
