/* Continuous collision detection (CCD) of spheres and capsules against triangles. `swept_faces`
 * finds each triangle's deepest impact, and `swept_particles` moves each particle clear of the
 * impacts round it. docs/contact.md has the equations. */
#include "core/features/colliders/colliders.h"

/* The cloth's longest edge at rest. */
static double *longest_edge_of(const Cloth *cloth) {
    return cloth->parts[FEATURE_swept_colliders];
}

static bool any_is_swept(const Cloth *cloth) {
    return colliders_of(cloth->world)->swept > 0;
}

static tricot_status build(Cloth *cloth) {
    double *longest = longest_edge_of(cloth);
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        *longest = fmax(*longest,
                        triangle_is_used(cloth, triangle) ? tc_longest_edge(cloth, triangle) : 0);
    }
    return TRICOT_OK;
}

static void emit_impacts(Plan *plan) {
    emit_pass(plan, PASS_swept_faces);
    emit_pass(plan, PASS_swept_particles);
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    stream->record[CLOTH_LONGEST_EDGE] = *longest_edge_of(cloth);
}

const Feature tc_swept_colliders_feature = {
    .id = FEATURE_swept_colliders,
    .cloth_bytes = sizeof(double),
    .uses = any_is_swept,
    .build = build,
    .emit = {[PHASE_SOLID_CONTACT] = emit_impacts},
    .stream = stream_cloth,
};
