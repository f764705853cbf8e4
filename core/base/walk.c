/* The words of a saved state, going in or out. */
#include "core/base/walk.h"

#include "core/base/mix.h"

#include <string.h>

enum {
    WORD = 8
};

uint64_t tc_walk_word(Walk *walk, uint64_t word) {
    const bool fits = walk->at + WORD <= walk->size;
    if (walk->in && fits && !walk->misfit) {
        word = 0;
        for (int i = 0; i < WORD; i++) {
            word |= (uint64_t)walk->in[walk->at + i] << 8 * i;
        }
    }
    for (int i = 0; walk->out && fits && i < WORD; i++) {
        walk->out[walk->at + i] = (unsigned char)(word >> 8 * i);
    }
    walk->at += WORD;
    walk->hash = walk->unused ? walk->hash : mixed(walk->hash, word);
    walk->checksum = mixed(walk->checksum, word);
    return word;
}

double tc_walk_value(Walk *walk, double value) {
    uint64_t word;
    value += 0.0; /* -0 becomes +0 */
    memcpy(&word, &value, sizeof word);
    word = tc_walk_word(walk, word);
    memcpy(&value, &word, sizeof word);
    return value;
}

void tc_walk_real(Walk *walk, double *value) {
    const double walked = tc_walk_value(walk, value ? *value : 0);
    if (walk->loads && value) {
        *value = walked;
    }
}

void tc_walk_whole(Walk *walk, double *value) {
    const uint32_t walked = (uint32_t)tc_walk_word(walk, value ? (uint32_t)*value : 0);
    if (walk->loads && value) {
        *value = walked;
    }
}

void tc_walk_vector(Walk *walk, Vector *vector) {
    tc_walk_real(walk, vector ? &vector->x : NULL);
    tc_walk_real(walk, vector ? &vector->y : NULL);
    tc_walk_real(walk, vector ? &vector->z : NULL);
}

void tc_walk_pose(Walk *walk, Pose *pose) {
    tc_walk_vector(walk, &pose->position);
    tc_walk_vector(walk, &pose->rotation.axis);
    tc_walk_real(walk, &pose->rotation.w);
}

void tc_walk_fact(Walk *walk, const char *name, double own) {
    const double saved = tc_walk_value(walk, own);
    if (saved != own) {
        walk->misfit = true;
        tc_explain(walk->host,
                   "the state does not fit this world: %s is %.17g there, and %.17g here", name,
                   saved, own);
    }
}
