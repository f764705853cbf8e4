/* Which triangles each constraint rests on. Torn triangles are a cloth's only record of its tears:
 * all that is switched off follows from them. */
#ifndef TRICOT_CORE_CLOTH_TEARS_H
#define TRICOT_CORE_CLOTH_TEARS_H

#include "core/cloth/cloth.h"

/* Two pairs of triangles. A constraint goes when both of either pair are torn; NO_INDEX never is.
 */
typedef struct {
    uint32_t at[4];
} Footing;

/* Gives the cloth its fans if it can tear or has torn, and takes them away if not. */
tricot_status tc_update_tearing(Host *host, Cloth *cloth);

static inline bool tracks_tears(const Cloth *cloth) {
    return cloth->fans.start != NULL;
}

bool tc_has_tears(const Cloth *cloth, const ClothState *state);

Footing tc_footing(const Cloth *cloth, Kind kind, const Constraint *constraint);
bool tc_is_cut(const Cloth *cloth, const ClothState *state, Kind kind,
               const Constraint *constraint);

/* Three vertices a triangle, all of them its first if it is torn. `state` may be NULL. */
void tc_list_triangles(const Cloth *cloth, const ClothState *state, uint32_t *corners);

#endif
