/* For each particle: adds the reaction to what held it to the force on its cloth's pins. The
 * constraints between free particles cancel in that sum. */
#include "core/features/forces/kernels/pin_sums.h"

FUNCTION void sum_pins_kernel(Launch launch, uint item) {
    vec3 held = load3(pin_share, item);
    sum_on_pins(launch, splat_word(cloth_of(item)), minus(zero3(), held), squared(held) > 0.0f);
}
