/* A world's seams, and the garments and welds that they make. */
#ifndef TRICOT_SEAMS_SEAMS_H
#define TRICOT_SEAMS_SEAMS_H

#include "core/world/world.h"

typedef struct {
    tricot_seam id;
    Cloth *cloths[2];
    const uint32_t *pairs; /* a vertex of each */
    uint32_t pair_count;
    double length;
    double stiffness;
    double closing_speed;
    bool warned; /* that triangle contact leaves it out */
    bool sewn;   /* tricot_world_sew has been over it */
    bool wanted; /* by the latest call of that */
    bool waits;  /* only while it is sewn: wider seams close first */
    double gap;  /* m, of its widest open stitch when it was last measured */
} Seam;

typedef struct {
    Seam *items;
    uint32_t count;
    uint32_t capacity;
    uint32_t stitch_count;
} Seams;

static inline Seams *seams_of(const tricot_world *world) {
    return world->parts[FEATURE_seams];
}

/* An even `end` is in the seam's first cloth, and an odd one in its second. */
static inline uint32_t own_slot(const Seam *seam, size_t end) {
    return seam->cloths[end % 2]->slot_of[seam->pairs[end]];
}

static inline uint32_t group_slot(const Seam *seam, size_t end) {
    return seam->cloths[end % 2]->slots_before + own_slot(seam, end);
}

bool tc_is_sewn(const Cloth *cloth);
/* The group's seam after `last`, or its first after NULL. It gives NULL past the end. */
Seam *tc_next_seam(const Group *group, Seam *last);

/* The flag that has contact heed welds. */
static inline uint32_t sewn_flag(const Plan *plan) {
    return is_planned(plan, FEATURE_seams) ? LAUNCH_SEWN : 0;
}

/* Adds a copy of a seam that has been checked, and of its pairs. */
tricot_status tc_append_seam(tricot_world *world, Seam seam);
/* Before a seam of this cloth goes: triangle contact must learn that what was welded may touch. */
tricot_status tc_suspect_sewn(tricot_world *world, const Cloth *cloth);
void tc_remove_seam(tricot_world *world, uint32_t place);
/* Removes the seams of a cloth that is about to go. */
void tc_unpick(tricot_world *world, const Cloth *cloth);

/* The first of the cloths that are sewn to this one, itself included, as of the last prepare. */
Cloth *tc_garment_of(Cloth *cloth);
/* The weld buffer's values, for a group's slots end to end, in a new array. */
uint32_t *tc_find_welds(const Group *group);

#endif
