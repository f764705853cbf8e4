/* What mechanics predicts for the experiments, computed without the solver. */
#ifndef TRICOT_EXPERIMENTS_THEORY_H
#define TRICOT_EXPERIMENTS_THEORY_H

#define GRAVITY 9.81 /* m/s^2 */
#define PI 3.14159265358979323846

/* Sag over span of a chain that is `slackness` times as long as its span. */
double tc_catenary_sag(double slackness);

/* Tip drop over tip reach of a level cantilever that bends under its own weight. The `load` is
 * density * g * length^3 / bending stiffness. */
double tc_elastica_slope(double load);

/* The sideways force over the normal one, on the tip of a strip that is clamped square to a floor,
 * sticks to it, and has its clamp brought nearer by this part of its length, up to 0.35. */
double tc_stick_slip_ratio(double compression);

/* A plate's bending stiffnesses, in N m. */
typedef struct Rigidities {
    double d11, d12, d22, d66;
} Rigidities;

/* The central deflection of a simply supported square plate, over load * side^4. */
double tc_navier_deflection(Rigidities plate);

/* The same for a clamped isotropic plate of unit stiffness. */
double tc_clamped_deflection(void);

/* c in Hencky's w = c a (q a / E t)^(1/3), for a flat round membrane held at its rim. */
double tc_hencky_coefficient(double poisson_ratio);

/* Bessel's J0, for arguments up to about 10, and its first root. */
double tc_bessel_j0(double x);
double tc_bessel_j0_root(void);

/* The longest tail that friction holds against `short_tail`, when a heavy limp strip hangs over a
 * level cylinder. */
double tc_capstan_tail(double short_tail, double radius, double friction);

#endif
