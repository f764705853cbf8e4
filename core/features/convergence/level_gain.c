/* Estimates from the model how much coarse levels will stiffen a cloth.
 *
 * The gains are those of sheets that swing, or hang from two corners (docs/coarse-levels.md). Cloth
 * that is small, curved at rest or borne by colliders may gain nothing, and none is counted on. */
#include "core/features/convergence/level_gain.h"

#include "core/features/multigrid/multigrid.h"
#include "core/model/weave.h"

#define GAIN 2.0
#define FINITE_LINK_GAIN 5.0

enum {
    FEWEST_PARTICLES = 1000
};

static bool is_flat(const Cloth *cloth) {
    Vector first = {0};
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        if (tc_is_face(cloth, triangle)) {
            const uint32_t *at = corners_of(cloth, triangle);
            const Vector normal =
                unit(area_normal(cloth->rest[at[0]], cloth->rest[at[1]], cloth->rest[at[2]]));
            first = dot(first, first) > 0 ? first : normal;
            if (norm(cross(first, normal)) > 0.01) {
                return false;
            }
        }
    }
    return true;
}

static bool is_held(const Cloth *cloth) {
    bool held = false;
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        held |= cloth->held[slot];
    }
    return held;
}

double tc_level_gain(const Cloth *cloth) {
    const tricot_material *material = &cloth->material;
    if (!settings_of(cloth)->coarse_levels || material->tear_strain < TRICOT_UNLIMITED ||
        cloth->paints[PAINT_STRETCH] || cloth->particles < FEWEST_PARTICLES || !is_held(cloth) ||
        !is_flat(cloth)) {
        return 1;
    }
    const bool links = material->in_plane == TRICOT_IN_PLANE_LINKS;
    return links && !tc_is_inextensible(cloth) ? FINITE_LINK_GAIN : GAIN;
}
