/* Solves the catenary and integrates the heavy elastica. */
#include "validation/experiments/theory.h"

#include <math.h>

enum {
    BISECTIONS = 60,
    INTERVALS = 400
};

/* With z = span / 2a, the curve a cosh(x / a) has length / span = sinh(z) / z. */
double tc_catenary_sag(double slackness) {
    double low = 0;
    double high = 50;
    for (int i = 0; i < BISECTIONS; i++) {
        const double z = (low + high) / 2;
        *(sinh(z) / z < slackness ? &low : &high) = z;
    }
    return (cosh(low) - 1) / (2 * low);
}

/* A point of a beam of unit length. The angle is below the level, and reach and drop are measured
 * from the tip. */
typedef struct Beam {
    double angle, curvature, reach, drop;
} Beam;

/* The derivative by t, the distance from the tip: angle'' = -load * t * cos(angle). */
static Beam rate_of(Beam beam, double load, double t) {
    return (Beam){beam.curvature, -load * t * cos(beam.angle), cos(beam.angle), sin(beam.angle)};
}

static Beam advanced(Beam beam, Beam rate, double by) {
    return (Beam){beam.angle + rate.angle * by, beam.curvature + rate.curvature * by,
                  beam.reach + rate.reach * by, beam.drop + rate.drop * by};
}

/* Runge-Kutta from the free tip, where there is no moment. It stops if the beam rises above the
 * level, since only a shape that droops all along is the stable one. */
static Beam follow_to_clamp(double load, double tip_angle) {
    const double h = 1.0 / INTERVALS;
    Beam beam = {tip_angle, 0, 0, 0};
    for (int i = 0; i < INTERVALS && beam.angle >= 0; i++) {
        const Beam k1 = rate_of(beam, load, i * h);
        const Beam k2 = rate_of(advanced(beam, k1, h / 2), load, (i + 0.5) * h);
        const Beam k3 = rate_of(advanced(beam, k2, h / 2), load, (i + 0.5) * h);
        const Beam k4 = rate_of(advanced(beam, k3, h), load, (i + 1) * h);
        beam = advanced(advanced(beam, k1, h / 6), k2, h / 3);
        beam = advanced(advanced(beam, k3, h / 3), k4, h / 6);
    }
    return beam;
}

/* Shoots for the tip angle that leaves the beam level at the clamp. */
double tc_elastica_slope(double load) {
    double low = 0;
    double high = PI / 2;
    for (int i = 0; i < BISECTIONS; i++) {
        const double tip_angle = (low + high) / 2;
        *(follow_to_clamp(load, tip_angle).angle < 0 ? &low : &high) = tip_angle;
    }
    const Beam beam = follow_to_clamp(load, high);
    return beam.drop / beam.reach;
}
