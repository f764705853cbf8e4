/* Shorthand for what most kernels read. These are macros so that a kernel binds only the buffers
 * that it uses. */
#ifndef TRICOT_LANG_ACCESS_H
#define TRICOT_LANG_ACCESS_H

#include "core/lang/constants.h"
#include "core/lang/particle.h"

/* The generated records need the types that are included above. */
#include "core/generated/kernel_records.h"

/* A vector prelude may define faster gathers: for indices that mostly count up from the first
 * lane's, and for indices that are mostly the same few. */
#ifndef gather_run3
#define gather_run3(buffer, index) gather3(buffer, index)
#endif
#ifndef gather_few3
#define gather_few3(buffer, index) gather3(buffer, index)
#endif

#define has_flag(flag) ((LAUNCH_FLAGS & (flag)) != 0u)

#define fetch3(buffer, index)                                                                      \
    make3(splat(fetch(buffer, index)), splat(fetch(buffer, (index) + 1u)),                         \
          splat(fetch(buffer, (index) + 2u)))
#define fetch_vector(buffer, index)                                                                \
    make3(splat(fetch(buffer, index).x), splat(fetch(buffer, index).y),                            \
          splat(fetch(buffer, index).z))
#define setting_place(field) ((field) + SETTING_FIELDS * (LAUNCH_FLAGS >> TIER_SHIFT))
#define setting(field) fetch(settings, setting_place(field))
#define setting3(field) fetch3(settings, setting_place(field))

#define cloth_of(slot) fetch(block_cloth, (slot) / BLOCK_SLOTS)
#define cloth_value(cloth, field) fetch(cloths, (field) + CLOTH_FIELDS * (cloth))
#define gather_cloth_value(cloth, field) gather(cloths, (field) + CLOTH_FIELDS * (cloth))
#define cloth_fall(cloth) fetch3(cloths, CLOTH_FALL + CLOTH_FIELDS * (cloth))
#define cloth_sleeps(cloth) ((fetch(cloth_sleep, cloth) & SLEEP_ASLEEP) != 0u)
#define signal_of(cloth, field) ((field) + SIGNAL_FIELDS * (cloth))

#define load_particle(item) make_particle(load3(position, item), load3(displacement, item))
#define gather_particle(slot) make_particle(gather3(position, slot), gather3(displacement, slot))
#define gather_facet(buffer, at)                                                                   \
    make_facet(gather3(buffer, (at).a), gather3(buffer, (at).b), gather3(buffer, (at).c))

FUNCTION real time_after(Launch launch, uint substep) {
    return real_of(splat_word(substep + 1u)) * setting(SETTING_SUBSTEP_FRACTION);
}

#endif
