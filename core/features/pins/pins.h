/* A cloth's pins, and the tethers that tie its particles to them. */
#ifndef TRICOT_PINS_PINS_H
#define TRICOT_PINS_PINS_H

#include "core/model/geodesics.h"
#include "core/world/world.h"

typedef struct {
    uint32_t vertex;
    bool tethered;    /* it was rigid when the tethers were last tied, and has been since */
    double stiffness; /* N/m, or TRICOT_RIGID */
    Vector place;
    Vector target;
} Pin;

typedef struct {
    Pin *items; /* by ascending vertex */
    uint32_t count;
    uint32_t *built; /* the vertices that the cloth was built with */
    uint32_t built_count;
    Geodesic *tethers; /* the nearest pin and the next for each particle; built on demand */
    /* Set by what carries the rigid pins, if anything does: sends them to where it wants them. */
    void (*aim)(Cloth *cloth);
} Pins;

static inline Pins *pins_of(const Cloth *cloth) {
    return cloth->parts[FEATURE_pins];
}

/* For a new cloth. `pinned` has a flag for each vertex. */
tricot_status tc_build_pins(Host *host, Cloth *cloth, const bool *pinned);
/* The pins that the cloth was built with, in a new array. */
Pin *tc_built_pins(Host *host, const Cloth *cloth);
/* The second gives the cloth these pins, which it then owns. The first must come before it, and
 * is the only one that can fail. */
tricot_status tc_unshare_pins(Host *host, Cloth *cloth);
void tc_replace_pins(tricot_world *world, Cloth *cloth, Pin *pins, uint32_t count);
/* NULL if that vertex is free. */
Pin *tc_find_pin(const Cloth *cloth, uint32_t vertex);
/* After the staged positions were written: a rigid pin goes with its particle; a soft one stays. */
void tc_follow_particles(Cloth *cloth);

bool tc_is_tethered(const Cloth *cloth);
/* Has the next prepare tie a cloth's tethers again. */
void tc_forget_tethers(tricot_world *world, Cloth *cloth);

#endif
