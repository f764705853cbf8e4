/* The weave across seams: particles that a seam makes neighbours never collide. */
#ifndef TRICOT_PARTICLE_CONTACT_SEAM_WEAVE_H
#define TRICOT_PARTICLE_CONTACT_SEAM_WEAVE_H

#include "core/world/world.h"

/* What the buffers `weld`, `seam_anchor` and `next_in_weld` hold, but with a group's slots numbered
 * end to end. */
typedef struct {
    uint32_t *welds;
    uint32_t *anchors;
    uint32_t *next;
    uint32_t *world_slots; /* where each really lies */
} SeamWeave;

/* The cloths must be placed. Free it even if this fails. */
tricot_status tc_find_seam_weave(const Group *group, SeamWeave *weave);
void tc_free_seam_weave(Host *host, SeamWeave *weave);

/* Whether two particles are weave neighbours by way of a seam, as two welded ones are. */
bool tc_sewn_together(const SeamWeave *weave, const Cloth *a, uint32_t slot_a, const Cloth *b,
                      uint32_t slot_b);

#endif
