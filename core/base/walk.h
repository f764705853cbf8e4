/* One walk over a state gives its size and its hash, saves it, checks it and loads it, so those
 * cannot disagree. The state is a run of little-endian 64-bit words. */
#ifndef TRICOT_CORE_BASE_WALK_H
#define TRICOT_CORE_BASE_WALK_H

#include "core/base/geometry.h"
#include "core/base/host.h"

enum {
    WORD_BYTES = 8
};

typedef struct {
    Host *host;
    const unsigned char *in; /* when checking or loading */
    unsigned char *out;      /* when saving */
    size_t size;             /* of either: nothing past it is touched */
    bool loads;              /* what is read replaces the world's values; it has been checked */
    bool untagged;           /* what is read has format 1 */
    Vector shift; /* from the world's origin to the state's, which format 1 may differ in */
    size_t at;
    uint64_t hash;
    bool unused; /* these words are of a feature that is not in use, and stay out of the hash */
    bool misfit;
} Walk;

/* Whether a walk that reads has neither run out of words nor met a misfit. */
static inline bool is_reading(const Walk *walk) {
    return !walk->misfit && walk->at <= walk->size;
}

/* These three take the world's value, and return the state's. */
uint64_t tc_walk_word(Walk *walk, uint64_t word);
double tc_walk_value(Walk *walk, double value);
uint64_t tc_walk_framing(Walk *walk, uint64_t word); /* a tag or a length, which is not hashed */

/* When saving, fills in an earlier word of framing, which was not known then. */
void tc_walk_patch(Walk *walk, size_t at, uint64_t word);

/* Of the words from byte `first` up to byte `end`. */
uint64_t tc_checksum(const unsigned char *state, size_t first, size_t end);

/* These replace the value when loading. NULL stands for zeros. */
void tc_walk_real(Walk *walk, double *value);
void tc_walk_whole(Walk *walk, double *value); /* stored as an integer of 32 bits */
void tc_walk_vector(Walk *walk, Vector *vector);
void tc_walk_point(Walk *walk, Vector *point); /* a position from the origin */
void tc_walk_rotation(Walk *walk, Rotation *rotation);

/* A fact about the model, which a loaded state must share. */
void tc_walk_fact(Walk *walk, const char *name, double own);

#endif
