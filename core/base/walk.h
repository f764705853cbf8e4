/* One walk over a state gives its size and its hash, saves it, checks it and loads it, so those
 * cannot disagree. The state is a run of little-endian 64-bit words. */
#ifndef TRICOT_CORE_BASE_WALK_H
#define TRICOT_CORE_BASE_WALK_H

#include "core/base/geometry.h"
#include "core/base/host.h"

typedef struct {
    Host *host;
    const unsigned char *in; /* when checking or loading */
    unsigned char *out;      /* when saving */
    size_t size;             /* of either: nothing past it is touched */
    bool loads;              /* what is read replaces the world's values; it has been checked */
    size_t at;
    uint64_t hash;
    uint64_t checksum;
    bool unused; /* these words are of a feature that is not in use, and stay out of the hash */
    bool misfit;
} Walk;

/* These two take the world's value, and return the state's. */
uint64_t tc_walk_word(Walk *walk, uint64_t word);
double tc_walk_value(Walk *walk, double value);

/* These replace the value when loading. NULL stands for zeros. */
void tc_walk_real(Walk *walk, double *value);
void tc_walk_whole(Walk *walk, double *value); /* stored as an integer of 32 bits */
void tc_walk_vector(Walk *walk, Vector *vector);
void tc_walk_pose(Walk *walk, Pose *pose);

/* A fact about the model, which a loaded state must share. */
void tc_walk_fact(Walk *walk, const char *name, double own);

#endif
