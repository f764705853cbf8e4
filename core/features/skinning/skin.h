/* A cloth's skin, whose points are its slots, and what follows the bones: its pins and its size. */
#ifndef TRICOT_SKINNING_SKIN_H
#define TRICOT_SKINNING_SKIN_H

#include "core/features/skinning/bones.h"
#include "core/world/world.h"

/* NULL unless the cloth has one. */
static inline Skin *skin_of(const Cloth *cloth) {
    return *(Skin **)cloth->parts[FEATURE_skinning];
}

static inline uint32_t bone_count_of(const Cloth *cloth) {
    return skin_of(cloth) ? skin_of(cloth)->bone_count : 0;
}

/* The normals of the starting shape, by slot. They must start as zeros. */
void tc_find_bind_normals(const Cloth *cloth, Vector *normals);
/* Puts the bones at their targets at once, and carries a staged cloth with them. */
void tc_land_bones(Cloth *cloth);
/* Before a step that goes `portion` of the way: bends each rigid pin's path so that one that is off
 * its target closes on it slowly. */
void tc_ease_pins(Cloth *cloth, double portion);

/* The rest accept a cloth without a skin. */
void tc_straighten_bones(Cloth *cloth);
/* Sends each rigid pin to where the bones are taking its particle's target. */
void tc_aim_pins(Cloth *cloth);
/* tc_aim_pins, for pins that may have been put anywhere. */
void tc_ease_pins_to_skin(Cloth *cloth);
/* After the bones' targets have changed: has the next prepare scale the cloth, if they are. */
void tc_follow_scale(Cloth *cloth);
/* For that prepare. */
double tc_wanted_scale(const Cloth *cloth);

#endif
