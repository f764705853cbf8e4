/* The particles and edges of all a world's cloths at one step, and how far two such samples
 * differ. */
#ifndef TRICOT_VALIDATION_ACCURACY_SAMPLE_H
#define TRICOT_VALIDATION_ACCURACY_SAMPLE_H

#include <stdbool.h>
#include <tricot/tricot.h>

typedef enum Quantity {
    QUANTITY_POSITION, /* m, of each particle */
    QUANTITY_STRAIN,   /* of each edge */
    QUANTITIES
} Quantity;

typedef struct Sample {
    size_t particles;
    size_t edges;
    double spacing; /* m, of the finest cloth */
    double *positions;
    double *velocities;
    double *strains;
} Sample;

/* A sample starts zeroed, gets its memory at the first read, and is freed whatever that returns. */
tricot_status tc_sample_read(Sample *sample, tricot_world *world, tricot_error *error);
void tc_sample_free(Sample *sample);

/* Gives a world the sample's positions and velocities. The rest of its state stays. */
tricot_status tc_sample_write(const Sample *sample, tricot_world *world, tricot_error *error);

/* The RMS and the maximum of some magnitudes. One that is not finite makes both so. */
typedef struct Norms {
    double sum_of_squares;
    double max;
    double count;
} Norms;

void tc_norms_merge(Norms *sum, Norms part);
double tc_norms_rms(Norms norms);

/* Of the differences between two samples, particle by particle or edge by edge. */
Norms tc_sample_difference(const Sample *a, const Sample *b, Quantity quantity);

/* Of the particles' distances from a point, and of the edges' strains. */
Norms tc_sample_reach(const Sample *sample, const double point[3]);
Norms tc_sample_strain(const Sample *sample);

#endif
