/* What contact with solids needs to know of a particle, besides its state. The lanes hold particles
 * of one cloth, which need not be consecutive. */
#ifndef TRICOT_COLLIDERS_PARTICLE_MODEL_H
#define TRICOT_COLLIDERS_PARTICLE_MODEL_H

#include "core/lang/access.h"

typedef struct {
    uint cloth;
    word slot;
    mask live; /* the other lanes write nothing */
    real radius;
    real inverse_mass;
} ParticleModel;

FUNCTION ParticleModel make_model(uint cloth, word slot, mask live, real own_radius,
                                  real own_inverse_mass) {
    ParticleModel model;
    model.cloth = cloth;
    model.slot = slot;
    model.live = live;
    model.radius = own_radius;
    model.inverse_mass = own_inverse_mass;
    return model;
}

#define load_model(item)                                                                           \
    make_model(cloth_of(item), lane_items(item), negated(no_lanes()), load(radius, item),          \
               load(inverse_mass, item))
/* For vector preludes only. */
#define gather_model(slots, live)                                                                  \
    make_model(cloth_of((slots)[0]), slots, live, gather(radius, slots),                           \
               gather(inverse_mass, slots))

/* No collider moves a rigidly pinned particle. */
FUNCTION mask is_movable(ParticleModel model) {
    return model.live & (model.inverse_mass > 0.0f);
}

#endif
