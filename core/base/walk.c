/* The words of a saved state, going in or out. */
#include "core/base/walk.h"

#include "core/base/mix.h"

#include <string.h>

static uint64_t word_at(const unsigned char *bytes) {
    uint64_t word = 0;
    for (int i = 0; i < WORD_BYTES; i++) {
        word |= (uint64_t)bytes[i] << 8 * i;
    }
    return word;
}

uint64_t tc_checksum(const unsigned char *state, size_t first, size_t end) {
    uint64_t checksum = 0;
    for (size_t at = first; at + WORD_BYTES <= end; at += WORD_BYTES) {
        checksum = mixed(checksum, word_at(state + at));
    }
    return checksum;
}

void tc_walk_patch(Walk *walk, size_t at, uint64_t word) {
    for (int i = 0; walk->out && at + WORD_BYTES <= walk->size && i < WORD_BYTES; i++) {
        walk->out[at + i] = (unsigned char)(word >> 8 * i);
    }
}

uint64_t tc_walk_framing(Walk *walk, uint64_t word) {
    const size_t at = walk->at;
    walk->at += WORD_BYTES;
    tc_walk_patch(walk, at, word);
    return walk->in && is_reading(walk) ? word_at(walk->in + at) : word;
}

uint64_t tc_walk_word(Walk *walk, uint64_t word) {
    word = tc_walk_framing(walk, word);
    walk->hash = walk->unused ? walk->hash : mixed(walk->hash, word);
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

void tc_walk_point(Walk *walk, Vector *point) {
    tc_walk_vector(walk, point);
    if (walk->loads && point) {
        *point = add(*point, walk->shift);
    }
}

void tc_walk_rotation(Walk *walk, Rotation *rotation) {
    tc_walk_vector(walk, &rotation->axis);
    tc_walk_real(walk, &rotation->w);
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
