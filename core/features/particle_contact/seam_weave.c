/* Gives each particle near a seam its nearest welded particle, and links each weld into a ring. */
#include "core/features/particle_contact/seam_weave.h"

#include "core/features/particle_contact/constants.h"
#include "core/features/particle_contact/distances.h"
#include "core/features/seams/seams.h"

static double to_anchor(const Cloth *cloth, uint32_t slot, uint32_t anchor) {
    return anchor == 0 ? SEAM_WEAVE * collision_distance(cloth)
                       : distance(cloth->rest[slot], cloth->rest[anchor - 1 - cloth->slots_before]);
}

/* Offers each particle its neighbours' anchors, until none finds a nearer one. */
static void spread_anchors(const Cloth *cloth, uint32_t *anchors) {
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (size_t pair = 0; pair < 9 * (size_t)cloth->triangle_count; pair++) {
            const uint32_t *at = corners_of(cloth, (uint32_t)(pair / 9));
            const uint32_t slot = at[pair % 3];
            const uint32_t offered = anchors[at[pair / 3 % 3]];
            if (offered != 0 &&
                to_anchor(cloth, slot, offered) < to_anchor(cloth, slot, anchors[slot])) {
                anchors[slot] = offered;
                spreading = true;
            }
        }
    }
}

tricot_status tc_find_seam_weave(const Group *group, SeamWeave *weave) {
    Host *host = &group->world->host;
    const uint32_t slots = group->slots;
    *weave = (SeamWeave){tc_find_welds(group), tc_allocate(host, slots, sizeof(uint32_t)),
                         tc_allocate(host, slots, sizeof(uint32_t)),
                         tc_allocate(host, slots, sizeof(uint32_t))};
    TRY(allocated(weave->welds && weave->anchors && weave->next && weave->world_slots));
    /* A weld's number is 1 more than its lowest slot. */
    for (uint32_t slot = 0; slot < slots; slot++) {
        const uint32_t lowest = weave->welds[slot] == 0 ? slot : weave->welds[slot] - 1;
        weave->next[slot] = lowest == slot ? slot : weave->next[lowest];
        weave->next[lowest] = slot;
        if (lowest != slot) {
            weave->anchors[slot] = slot + 1;
            weave->anchors[lowest] = lowest + 1;
        }
    }
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        const Cloth *cloth = group->cloths[i];
        for (uint32_t slot = 0; slot < cloth_slots(cloth); slot++) {
            weave->world_slots[cloth->slots_before + slot] = first_slot(cloth) + slot;
        }
        if (uses(cloth, FEATURE_seams) && collision_distance(cloth) > 0) {
            spread_anchors(cloth, weave->anchors + cloth->slots_before);
        }
    }
    return TRICOT_OK;
}

void tc_free_seam_weave(Host *host, SeamWeave *weave) {
    tc_free(host, weave->welds);
    tc_free(host, weave->anchors);
    tc_free(host, weave->next);
    tc_free(host, weave->world_slots);
}

/* From an anchor in `cloth` to the nearest particle there that is welded to another anchor. */
static double along_seam(const SeamWeave *weave, const Cloth *cloth, uint32_t own, uint32_t other) {
    double least = INFINITY;
    for (uint32_t mate = weave->next[other - 1]; mate != other - 1; mate = weave->next[mate]) {
        if (mate - cloth->slots_before < cloth->particles) {
            least = fmin(least, to_anchor(cloth, mate - cloth->slots_before, own));
        }
    }
    return least;
}

bool tc_sewn_together(const SeamWeave *weave, const Cloth *a, uint32_t slot_a, const Cloth *b,
                      uint32_t slot_b) {
    const uint32_t first = weave->anchors[a->slots_before + slot_a];
    const uint32_t second = weave->anchors[b->slots_before + slot_b];
    if (first == 0 || second == 0) {
        return false;
    }
    const double between =
        fmin(along_seam(weave, a, first, second), along_seam(weave, b, second, first));
    return to_anchor(a, slot_a, first) + between + to_anchor(b, slot_b, second) <
           SEAM_WEAVE * (collision_distance(a) + collision_distance(b)) / 2;
}
