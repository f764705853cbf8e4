/* Tearing triangles on request. */
#include "core/base/arguments.h"
#include "core/generated/edits.h"
#include "core/world/state.h"

tricot_status tc_cloth_tear(tricot_world *world, tricot_cloth cloth, const uint32_t *triangles,
                            uint32_t count) {
    Cloth *own = NULL;
    TRY(tc_edit_cloth(world, cloth, &own));
    REQUIRE(tc_indices_below(&world->host, "triangles", triangles, count, own->triangle_count));
    if (count == 0) {
        return TRICOT_OK;
    }
    TRY(tc_stage(world, own));
    for (uint32_t i = 0; i < count; i++) {
        *value_in(&own->staged, STATE_torn, triangles[i]) = 1;
    }
    /* The device applies the marks after a refill. */
    tc_refill(world, own, FEATURE_BIT(FEATURE_tearing));
    tc_wake_around(own);
    return TRICOT_OK;
}
