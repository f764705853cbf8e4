/* For each particle that CCD has clamped in this step: shortens its displacement before contact.
 *
 * In a knot the cloth's own stress asks for far more motion than contact can turn aside. CCD would
 * stop all of it, sliding included, and so the knot would stay for ever. Here the particle may go
 * only twice as far as it last did, and a little more. Contact then has the upper hand, opens the
 * gaps, and lets the knot slide apart. */
#include "core/lang/access.h"

/* That little more, as a part of the cloth's thickness. */
#define CREEP 0.5f

FUNCTION void ease_jams_kernel(Launch launch, uint item) {
    mask jammed = load_word(clamp_stamp, item) != 0u;
    if (!any_lane(jammed)) {
        return;
    }
    vec3 last = minus(load3(end_position, item), load3(start_position, item));
    real most =
        2.0f * root(squared(last)) + CREEP * cloth_value(cloth_of(item), CLOTH_CONTACT_THICKNESS);
    vec3 wanted = load3(displacement, item);
    store3(displacement, item,
           choose3(jammed & (squared(wanted) > most * most),
                   scaled(wanted, most * inverse_length(wanted)), wanted));
}
