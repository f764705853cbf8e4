/* How far rounding alone can move the result of a span of dispatches. */
#include "validation/compare/tolerance.h"

#include <float.h>
#include <string.h>

/* A decision that rounding can turn is turned by about every other random nudge. The greatest of
 * many equal values only rises under those, so two more move all values the same way. */
enum {
    RANDOM_NUDGES = 32,
    MOST_NUDGES = RANDOM_NUDGES + 2
};

double tc_float_ulp(double value) {
    return isnormal(value) ? fmax(ldexp(FLT_EPSILON, ilogb(value)), FLT_MIN) : FLT_MIN;
}

/* Marsaglia's xorshift32. */
uint32_t tc_next_random(uint32_t *state) {
    *state ^= *state << 13;
    *state ^= *state >> 17;
    *state ^= *state << 5;
    return *state;
}

static int random_steps(int most, uint32_t *random) {
    return random ? (int)(tc_next_random(random) % (uint32_t)(2 * most + 1)) - most : most;
}

void tc_nudge_values(const tricot_buffer_info *info, const double *values, double *nudged, int ulps,
                     uint32_t *random) {
    for (size_t i = 0; i < info->elements * info->components; i++) {
        double value = values[i];
        /* A whole number without a unit may be an index or a flag. */
        bool exact = info->integer || value == 0 || (!info->unit[0] && value == floor(value));
        int steps = random_steps(ulps, random);
        nudged[i] = exact ? value : value + steps * tc_float_ulp(value);
    }
}

/* The marker for "no limit" absorbs a length that is added to it, in float32 but not in float64. */
static bool is_endless(double value) {
    return fabs(fabs(value) - TRICOT_INSPECT_ENDLESS) <= TRICOT_INSPECT_ENDLESS * FLT_EPSILON / 4;
}

double tc_value_error(double expected, double actual) {
    if (is_endless(expected) && is_endless(actual) && signbit(expected) == signbit(actual)) {
        return 0;
    }
    return isfinite(expected) && isfinite(actual) ? fabs(expected - actual) : INFINITY;
}

/* Constraints subtract neighbouring positions first, so they work on lengths of about an edge. */
static double edge_length(const Run *run) {
    double length = 0;
    for (uint32_t i = 0; i < tricot_world_cloth_count(run->world); i++) {
        length = fmax(length, tc_run_cloth(run, i).spacing);
    }
    return length;
}

static double particle_mass(const Run *run) {
    double mass = 0;
    for (uint32_t i = 0; i < tricot_world_cloth_count(run->world); i++) {
        mass = fmax(mass, tc_run_cloth(run, i).particle_mass);
    }
    return mass;
}

/* Contact works on a particle's offset from a collider's centre, which is about its size. */
static double collider_size(const Run *run) {
    double size = 0;
    tricot_progress progress = tc_run_progress(run);
    for (uint32_t i = 0; i < tricot_world_collider_count(run->world); i++) {
        tricot_collider_options shape = tc_run_collider(run, i);
        for (int axis = 0; axis < 3; axis++) {
            size = fmax(size, fabs(shape.position[axis] - progress.origin[axis]));
            size = fmax(size, fmax(shape.half_extents[axis], shape.radius));
            size = fmax(size, fmax(fabs(shape.start[axis]), fabs(shape.end[axis])));
        }
        for (size_t k = 0; shape.shape == TRICOT_SHAPE_MESH && k < 3 * (size_t)shape.vertex_count;
             k++) {
            /* With fmax, GCC 12 for Arm fails as it vectorises this loop. */
            size = fabsf(shape.vertices[k]) > size ? fabsf(shape.vertices[k]) : size;
        }
    }
    return size;
}

/* Normals come from offsets this short: a radius, or for a ridge or a cloth, a part of an edge. */
static double least_swept_radius(const Run *run) {
    double least = edge_length(run) / 4;
    for (uint32_t i = 0; i < tricot_world_collider_count(run->world); i++) {
        tricot_collider_options shape = tc_run_collider(run, i);
        least = (shape.swept || shape.auto_swept) && shape.radius > 0 ? fmin(least, shape.radius)
                                                                      : least;
    }
    return least;
}

/* A backstop works on a particle's offset from the centre of its sphere. */
static double backstop_size(const Run *run) {
    double size = 0;
    for (uint32_t i = 0; i < tricot_world_cloth_count(run->world); i++) {
        size = fmax(size, tc_run_cloth(run, i).backstop_radius);
    }
    return size;
}

/* The marker for "no limit" is never rounded. */
static double size_of(double value) {
    return fabs(value) < TRICOT_INSPECT_ENDLESS && !is_endless(value) ? fabs(value) : 0;
}

static bool holds_lengths(const PairBuffer *buffer) {
    return buffer->info.components == 4 && strcmp(buffer->info.unit, "m") == 0;
}

/* x, y and z of a vector share their errors; w is a quantity of its own. */
static double vector_magnitude(const PairBuffer *buffer, const double *values, size_t value) {
    if (buffer->info.components == 1 || value % 4 == 3) {
        return size_of(values[value]);
    }
    const double *vector = values + value - value % 4;
    return fmax(size_of(vector[0]), fmax(size_of(vector[1]), size_of(vector[2])));
}

double tc_tolerance_ulp(Tolerance tolerance, const PairBuffer *buffer, size_t value) {
    double magnitude = vector_magnitude(buffer, buffer->expected, value);
    if (buffer->info.role == TRICOT_BUFFER_STATE) {
        magnitude = fmax(magnitude, vector_magnitude(buffer, buffer->input, value));
    }
    if (strcmp(buffer->info.unit, "rad") == 0) {
        magnitude = fmax(magnitude, 1);
    }
    double ulp = tolerance.dispatches * tc_float_ulp(magnitude);
    if (buffer->info.traits & TRICOT_BUFFER_TRAIT_SWEPT_NORMAL) {
        ulp = fmax(ulp, tolerance.length_ulp / tolerance.swept_radius);
    }
    if (strcmp(buffer->info.unit, "kg m") == 0) {
        ulp = fmax(ulp, tolerance.length_ulp * tolerance.mass);
    }
    return strcmp(buffer->info.unit, "m") == 0 ? fmax(ulp, tolerance.length_ulp) : ulp;
}

static double sum_at(const double *words, size_t word) {
    const double high = words[word | 1U];
    return words[word - word % 2] + 0x1p32 * (high < 0x1p31 ? high : high - 0x1p32);
}

/* The terms of a sum in fixed point are rounded as reals, even where no nudge moves them. */
static bool is_sum_within_rounding(Tolerance tolerance, const PairBuffer *buffer, size_t word) {
    const double expected = sum_at(buffer->expected, word);
    const double size = fmax(fabs(expected), fabs(sum_at(buffer->input, word)));
    return fabs(sum_at(buffer->actual, word) - expected) <=
           ROUNDING_ULPS * tolerance.dispatches * tc_float_ulp(size);
}

/* A value's own spread counts even where it is the leap to "no limit". A length that is kept beside
 * three others comes from the same decision, so it shares their spread. */
static double spread_of(const PairBuffer *buffer, size_t value) {
    const size_t first = holds_lengths(buffer) ? value - value % 4 : value;
    return fmax(vector_magnitude(buffer, buffer->spread, first), buffer->spread[value]);
}

double tc_tolerance_allowed(Tolerance tolerance, const PairBuffer *buffer, size_t value) {
    if (buffer->info.traits & TRICOT_BUFFER_TRAIT_FIXED_POINT &&
        is_sum_within_rounding(tolerance, buffer, value)) {
        return UINT32_MAX;
    }
    if (buffer->info.integer) {
        /* An index that rounding can change at all can become any other. */
        return buffer->spread[value] > 0 ? UINT32_MAX : 0;
    }
    return ROUNDING_ULPS * tc_tolerance_ulp(tolerance, buffer, value) +
           SPREAD_FACTOR * spread_of(buffer, value);
}

static bool is_too_far(Tolerance tolerance, const PairBuffer *buffer, size_t value) {
    const double error = tc_value_error(buffer->expected[value], buffer->actual[value]);
    return isinf(error) || (error > 0 && error > tc_tolerance_allowed(tolerance, buffer, value));
}

bool tc_tolerance_exceeded(Tolerance tolerance, const Pair *pair, const PairBuffer **buffer,
                           size_t *value) {
    for (uint32_t id = 0; id < pair->buffer_count; id++) {
        const PairBuffer *at = &pair->buffers[id];
        for (size_t i = 0; at->compared && i < at->count; i++) {
            if (is_too_far(tolerance, at, i)) {
                *buffer = at;
                *value = i;
                return true;
            }
        }
    }
    return false;
}

bool tc_tolerance_blame(Tolerance tolerance, const Pair *pair, Span span, Difference *difference) {
    const PairBuffer *buffer;
    size_t value;
    if (!tc_tolerance_exceeded(tolerance, pair, &buffer, &value)) {
        return false;
    }
    *difference = tc_pair_blame(pair, span, buffer, value);
    difference->tolerance = tc_tolerance_allowed(tolerance, buffer, value);
    difference->differing = 0;
    for (size_t i = 0; i < buffer->count; i++) {
        difference->differing += is_too_far(tolerance, buffer, i);
    }
    return true;
}

/* A coordinate that happens to be 0 or near it meets the same rounding as the others of its vector,
 * so it is nudged as far as they are. Otherwise cloth in a plane of the axes would seem exact. */
static void nudge_small_coordinates(const PairBuffer *buffer, int ulps, uint32_t *random) {
    const bool lengths = holds_lengths(buffer);
    for (size_t i = 0; lengths && i < buffer->count; i++) {
        const double ulp = tc_float_ulp(vector_magnitude(buffer, buffer->input, i));
        if (ulps != 0 && ulp > tc_float_ulp(buffer->input[i])) {
            buffer->nudged[i] = (float)(buffer->input[i] + random_steps(ulps, random) * ulp);
        }
    }
}

static void run_gauge(const Pair *pair, Span span, int ulps, uint32_t *random) {
    for (uint32_t id = 0; id < pair->buffer_count; id++) {
        const PairBuffer *buffer = &pair->buffers[id];
        if (buffer->used && buffer->changes) {
            const int own = buffer->info.role == TRICOT_BUFFER_MODEL ? 0 : ulps;
            tc_nudge_values(&buffer->info, buffer->input, buffer->nudged, own, random);
            nudge_small_coordinates(buffer, own, random);
            tc_pair_write(pair->gauge, buffer, buffer->nudged);
        }
    }
    tc_pair_advance(pair, pair->gauge, span);
}

static void widen_spread(const Pair *pair, const PairBuffer *buffer) {
    tc_pair_read(pair->gauge, buffer, buffer->nudged);
    for (size_t i = 0; i < buffer->count; i++) {
        double moved = tc_value_error(buffer->expected[i], buffer->nudged[i]);
        if (isfinite(moved) && moved > buffer->spread[i]) {
            buffer->spread[i] = moved;
        }
    }
}

/* Entries that pass a threshold go to the front of their list. Those that are alike cross it
 * together under a nudge, but singly by rounding, so the list can then take any order. */
static void free_unsettled_lists(const Pair *pair) {
    for (const PairBuffer *list = pair->buffers; list < pair->buffers + pair->buffer_count;
         list++) {
        if (list->info.ordered_by == UINT32_MAX || !list->compared) {
            continue;
        }
        const PairBuffer *counts = &pair->buffers[list->info.ordered_by];
        for (size_t i = 0; counts->compared && i < list->count; i++) {
            list->spread[i] = counts->spread[i % counts->count] > 0 ? 1 : list->spread[i];
        }
    }
}

static void measure_spread(Tolerance tolerance, const Pair *pair, Span span) {
    const PairBuffer *buffer;
    size_t value;
    uint32_t random = 0x9e3779b9u;
    int nudges = 0;
    for (; nudges < MOST_NUDGES && tc_tolerance_exceeded(tolerance, pair, &buffer, &value);
         nudges++) {
        if (nudges < RANDOM_NUDGES) {
            /* Beside float64, the first sample is what float32 gives for the input as it is. */
            run_gauge(pair, span, nudges == 0 && pair->gauge != pair->reference ? 0 : NUDGE_ULPS,
                      &random);
        } else {
            run_gauge(pair, span, nudges == RANDOM_NUDGES ? NUDGE_ULPS : -NUDGE_ULPS, NULL);
        }
        for (uint32_t id = 0; id < pair->buffer_count; id++) {
            if (pair->buffers[id].compared) {
                widen_spread(pair, &pair->buffers[id]);
            }
        }
        free_unsettled_lists(pair);
    }
    if (nudges > 0 && pair->gauge == pair->reference) {
        run_gauge(pair, span, 0, &random);
    }
}

Tolerance tc_tolerance_derive(Pair *pair, Span span) {
    Tolerance tolerance = {.mass = particle_mass(pair->reference),
                           .swept_radius = least_swept_radius(pair->reference)};
    double edge = edge_length(pair->reference);
    double collider = fmax(edge, collider_size(pair->reference));
    for (uint32_t i = 0; i < span.count; i++) {
        if (!pair_takes(pair, i)) {
            continue;
        }
        tolerance.dispatches++;
        tricot_dispatch_info dispatch = tc_run_dispatch(pair->reference, span.first + i);
        double length = dispatch.traits & TRICOT_PASS_TRAIT_COLLIDER_SCALE ? collider : edge;
        if (dispatch.traits & TRICOT_PASS_TRAIT_BACKSTOP_SCALE) {
            length = fmax(length, backstop_size(pair->reference));
        }
        tolerance.length_ulp += tc_float_ulp(length);
    }
    for (uint32_t id = 0; id < pair->buffer_count; id++) {
        const PairBuffer *buffer = &pair->buffers[id];
        if (buffer->compared) {
            memset(buffer->spread, 0, buffer->count * sizeof *buffer->spread);
        }
    }
    measure_spread(tolerance, pair, span);
    return tolerance;
}
