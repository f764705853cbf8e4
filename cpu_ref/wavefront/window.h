/* Vectors of particles in a tile's window. A place is a pointer into the first of its six
 * arrays. */
#ifndef TRICOT_CPU_WAVEFRONT_WINDOW_H
#define TRICOT_CPU_WAVEFRONT_WINDOW_H

#include "core/lang/access.h"
#include "cpu_ref/wavefront/tiles.h"

#define IN_ARRAY(place, array) (*(loose_real *)((place) + (array)*ARRAY_FLOATS))

enum {
    POSITIONS = 0,
    DISPLACEMENTS = 3
};

FUNCTION vec3 window_vector(const float *place, size_t array) {
    return make3(IN_ARRAY(place, array), IN_ARRAY(place, array + 1), IN_ARRAY(place, array + 2));
}

FUNCTION void set_window_vector(float *place, size_t array, vec3 v) {
    IN_ARRAY(place, array) = v.x;
    IN_ARRAY(place, array + 1) = v.y;
    IN_ARRAY(place, array + 2) = v.z;
}

FUNCTION Particle window_particle(const float *place) {
    return make_particle(window_vector(place, POSITIONS), window_vector(place, DISPLACEMENTS));
}

#endif
