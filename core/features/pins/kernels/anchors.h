/* For each pin: finds its anchor, which is where the pin is at the end of the substep. */
#include "core/lang/access.h"

FUNCTION void anchors_kernel(Launch launch, uint item) {
    vec3 place = load3(pin_to, item);
    if (!has_flag(LAUNCH_LAST)) {
        place = lerp3(load3(pin_from, item), place, time_after(launch, ARGUMENT_SUBSTEP));
    }
    store3(anchor, item, place);
}
