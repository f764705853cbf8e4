/* Sums the series, finds the roots and integrates the equations behind the predictions. */
#include "validation/experiments/theory.h"

#include <math.h>

enum {
    BISECTIONS = 60,
    INTERVALS = 400,
    TERMS = 40,
    NAVIER_WAVES = 199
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

/* Over the bending stiffness: the weight of a unit length, and a level push on the tip. */
typedef struct BeamLoad {
    double weight, push;
} BeamLoad;

/* The derivative by t, the distance from the tip. */
static Beam rate_of(Beam beam, BeamLoad load, double t) {
    return (Beam){beam.curvature, -load.weight * t * cos(beam.angle) - load.push * sin(beam.angle),
                  cos(beam.angle), sin(beam.angle)};
}

static Beam advanced(Beam beam, Beam rate, double by) {
    return (Beam){beam.angle + rate.angle * by, beam.curvature + rate.curvature * by,
                  beam.reach + rate.reach * by, beam.drop + rate.drop * by};
}

/* Runge-Kutta from the free tip, where there is no moment. Under weight it stops if the beam rises
 * above the level, since only a shape that droops all along is the stable one. */
static Beam follow_to_clamp(BeamLoad load, double tip_angle) {
    const double h = 1.0 / INTERVALS;
    Beam beam = {tip_angle, 0, 0, 0};
    for (int i = 0; i < INTERVALS && (beam.angle >= 0 || load.weight == 0); i++) {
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
        *(follow_to_clamp((BeamLoad){load, 0}, tip_angle).angle < 0 ? &low : &high) = tip_angle;
    }
    const Beam beam = follow_to_clamp((BeamLoad){load, 0}, high);
    return beam.drop / beam.reach;
}

/* Shoots for the push under which the beam ends along its own chord. Euler's is 20.19. */
static Beam buckled_on_its_tip(double tip_angle) {
    double low = 15;
    double high = 32;
    Beam beam = {0};
    for (int i = 0; i < BISECTIONS / 2; i++) {
        beam = follow_to_clamp((BeamLoad){0, (low + high) / 2}, tip_angle);
        *(beam.angle < atan2(beam.drop, beam.reach) ? &low : &high) = (low + high) / 2;
    }
    return beam;
}

/* The push is level, so its angle to the chord gives the ratio. */
double tc_stick_slip_ratio(double compression) {
    double low = 0;
    double high = 1.4;
    Beam beam = {0};
    for (int i = 0; i < BISECTIONS / 2; i++) {
        beam = buckled_on_its_tip((low + high) / 2);
        *(1 - hypot(beam.reach, beam.drop) < compression ? &low : &high) = (low + high) / 2;
    }
    return fabs(beam.drop / beam.reach);
}

double tc_navier_deflection(Rigidities plate) {
    double sum = 0;
    for (int m = 1; m <= NAVIER_WAVES; m += 2) {
        for (int n = 1; n <= NAVIER_WAVES; n += 2) {
            const double stiffness = plate.d11 * pow(m, 4) + plate.d22 * pow(n, 4) +
                                     2 * (plate.d12 + 2 * plate.d66) * pow(m * n, 2);
            sum += ((m + n) % 4 == 2 ? 1 : -1) / (m * n * stiffness);
        }
    }
    return 16 / pow(PI, 6) * sum;
}

/* Wave m of the slope along a simply supported plate's edge, under a unit load and these waves of
 * moment on all four edges. It is given as the moment of that wave which would cause it. */
static double slope_at_edge(const double *moments, int m) {
    const double half = m * PI / 2;
    const double own = (tanh(half) + half / pow(cosh(half), 2)) / (4 * half);
    double others = 0;
    for (int n = 1; n < 2 * TERMS; n += 2) {
        others += 4.0 * m * n * moments[n / 2] / (PI * PI * pow(m * m + n * n, 2));
    }
    const double loaded = 2 * (tanh(half) - half / pow(cosh(half), 2)) / pow(m * PI, 4);
    return moments[m / 2] + (loaded + others) / own;
}

/* Timoshenko's method: relaxes the edge moments until the edges are level. */
double tc_clamped_deflection(void) {
    double moments[TERMS] = {0};
    for (int i = 0; i < TERMS * TERMS; i++) {
        moments[i % TERMS] -= slope_at_edge(moments, 2 * (i % TERMS) + 1) / 2;
    }
    double deflection = tc_navier_deflection((Rigidities){1, 0, 1, 0.5});
    for (int m = 1; m < 2 * TERMS; m += 2) {
        const double half = m * PI / 2;
        deflection += (m % 4 == 1 ? 1 : -1) * moments[m / 2] * tanh(half) / (4 * half * cosh(half));
    }
    return deflection;
}

/* Hencky's series in x = (r / a)^2. The radial tension is N = (E t q^2 a^2)^(1/3) n / 4, where
 * n^2 (x n)'' = -2. `inverse` is the series of 1 / n, which the slope follows. */
typedef struct HenckySeries {
    double tension[TERMS + 1];
    double inverse[TERMS];
} HenckySeries;

static HenckySeries hencky_series(double central_tension) {
    HenckySeries series = {.tension = {central_tension}};
    for (int k = 0; k < TERMS; k++) {
        double rest = k == 0;
        for (int j = 0; j < k; j++) {
            rest -= series.inverse[j] * series.tension[k - j];
        }
        series.inverse[k] = rest / central_tension;
        double square = 0;
        for (int j = 0; j <= k; j++) {
            square += series.inverse[j] * series.inverse[k - j];
        }
        series.tension[k + 1] = -2 * square / ((k + 1) * (k + 2));
    }
    return series;
}

/* Bisects for the central tension that leaves no hoop strain at the rim. */
double tc_hencky_coefficient(double poisson_ratio) {
    double low = 1.5;
    double high = 2.5;
    for (int i = 0; i < BISECTIONS; i++) {
        const HenckySeries series = hencky_series((low + high) / 2);
        double hoop_strain = 0;
        for (int k = 0; k <= TERMS; k++) {
            hoop_strain += (2 * k + 1 - poisson_ratio) * series.tension[k];
        }
        *(hoop_strain < 0 ? &low : &high) = series.tension[0];
    }
    const HenckySeries series = hencky_series(low);
    double coefficient = 0;
    for (int k = 0; k < TERMS; k++) {
        coefficient += series.inverse[k] / (k + 1);
    }
    return coefficient;
}

double tc_bessel_j0(double x) {
    double sum = 0;
    double term = 1;
    for (int k = 1; k <= TERMS; k++) {
        sum += term;
        term *= -x * x / (4 * k * k);
    }
    return sum;
}

double tc_bessel_j0_root(void) {
    double low = 2;
    double high = 3;
    for (int i = 0; i < BISECTIONS; i++) {
        const double x = (low + high) / 2;
        *(tc_bessel_j0(x) > 0 ? &low : &high) = x;
    }
    return low;
}

/* The first term is the capstan equation; the second is for the weight of the part on top. */
double tc_capstan_tail(double short_tail, double radius, double friction) {
    const double gain = exp(friction * PI);
    return short_tail * gain + 2 * radius * friction * (1 + gain) / (1 + friction * friction);
}
