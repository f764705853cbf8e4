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

#endif
