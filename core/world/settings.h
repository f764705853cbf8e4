/* Changes a group's settings. */
#ifndef TRICOT_CORE_WORLD_SETTINGS_H
#define TRICOT_CORE_WORLD_SETTINGS_H

#include "core/world/world.h"

/* How many of a substep's last iterations solve contact. */
static inline uint32_t contact_passes(const tricot_settings *settings) {
    const uint32_t asked = settings->contact_iterations;
    return asked > 0 && asked < settings->iterations ? asked : settings->iterations;
}

/* Whether both give a step the same stages and model buffers; and also the same SETTING fields. */
bool tc_same_program(const tricot_settings *a, const tricot_settings *b);
bool tc_same_tier(const tricot_settings *a, const tricot_settings *b);

/* `next` is checked, and has a number of substeps. The first readies the group's states, and must
 * come before the second. Velocities survive, and what depends on the settings that differ becomes
 * stale. */
tricot_status tc_stage_for_settings(Group *group, const tricot_settings *next);
void tc_adopt_settings(Group *group, const tricot_settings *next);

#endif
