/* A play's random numbers, and its record of what the calls gave. */
#include "tests/golden/edits/play.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* SplitMix64's finaliser. */
static uint64_t scrambled(uint64_t word) {
    word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9u;
    word = (word ^ word >> 27) * 0x94d049bb133111ebu;
    return word ^ word >> 31;
}

static uint64_t draw_word(Play *play) {
    play->random += 0x9e3779b97f4a7c15u;
    return scrambled(play->random);
}

uint32_t draw_below(Play *play, uint32_t limit) {
    return (uint32_t)((draw_word(play) >> 32) * limit >> 32);
}

double draw_between(Play *play, double low, double high) {
    return low + (high - low) * ((double)(draw_word(play) >> 11) * 0x1p-53);
}

bool draw_chance(Play *play, double chance) {
    return draw_between(play, 0, 1) < chance;
}

void shake(Play *play, double *values, size_t count, double size) {
    for (size_t i = 0; i < count; i++) {
        values[i] += draw_between(play, -size, size);
    }
}

void draw_tilt(Play *play, double rotation[4], double size) {
    memcpy(rotation, (const double[]){0, 0, 0, 1}, 4 * sizeof *rotation);
    shake(play, rotation, 3, size);
}

void draw_site(Play *play, double site[3]) {
    static const double along_x[] = {0, 0, 0, 0.15, 2};
    site[0] = along_x[draw_below(play, COUNT(along_x))];
    site[1] = site[2] = 0;
}

void fold(Play *play, uint64_t word) {
    play->hash = scrambled(play->hash + 0x9e3779b97f4a7c15u) ^ word;
}

void fold_reals(Play *play, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const double value = values[i] + 0.0; /* the sign of a zero is not promised */
        uint64_t word;
        memcpy(&word, &value, sizeof word);
        fold(play, word);
    }
}

void describe(Play *play, const char *format, ...) {
    const size_t used = strlen(play->details);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(play->details + used, sizeof play->details - used, format, arguments);
    va_end(arguments);
}
