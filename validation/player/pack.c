/* Packs a frame's arrays for the player's page. frames.js unpacks them. */
#include "validation/player/pack.h"

#include "support/base64.h"
#include "support/json_values.h"
#include "validation/compare/difference.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define NOT_FINITE_CODE 65535

/* Encodes the codes' little-endian bytes, and frees the codes. */
static json_t *base64(uint16_t *codes, size_t count) {
    unsigned char *bytes = (unsigned char *)codes;
    for (size_t i = 0; codes && i < count; i++) {
        const uint16_t code = codes[i];
        bytes[2 * i] = (unsigned char)code;
        bytes[2 * i + 1] = (unsigned char)(code >> 8);
    }
    json_t *packed = codes ? tc_base64_string(bytes, 2 * count) : NULL;
    free(codes);
    return packed;
}

json_t *tc_pack_linear(const double *values, size_t rows, size_t columns) {
    size_t count = rows * columns;
    uint16_t *codes = calloc(count + 1, sizeof *codes);
    json_t *lows = json_array();
    json_t *highs = json_array();
    for (size_t column = 0; codes && column < columns; column++) {
        double low = INFINITY;
        double high = -INFINITY;
        for (size_t i = column; i < count; i += columns) {
            low = isfinite(values[i]) ? fmin(low, values[i]) : low;
            high = isfinite(values[i]) ? fmax(high, values[i]) : high;
        }
        for (size_t i = column; i < count; i += columns) {
            double place = high > low ? (values[i] - low) / (high - low) : 0;
            bool finite = isfinite(values[i]) && isfinite(place);
            codes[i] = finite ? (uint16_t)lround(place * (NOT_FINITE_CODE - 1)) : NOT_FINITE_CODE;
        }
        json_array_append_new(lows, json_finite(low));
        json_array_append_new(highs, json_finite(high));
    }
    return json_pack("{so so so}", "low", lows, "high", highs, "codes", base64(codes, count));
}

json_t *tc_pack_floating(const double *values, size_t count) {
    uint16_t *codes = calloc(count + 1, sizeof *codes);
    for (size_t i = 0; codes && i < count; i++) {
        float value = (float)values[i];
        uint32_t bits = 0;
        memcpy(&bits, &value, sizeof bits);
        codes[i] = (uint16_t)((bits + (isfinite(value) ? 0x8000u : 0)) >> 16);
    }
    return base64(codes, count);
}

json_t *tc_pack_numbers(const double *values, size_t count) {
    json_t *numbers = json_array();
    for (size_t i = 0; i < count; i++) {
        if (json_array_append_new(numbers, json_finite(values[i])) != 0) {
            json_decref(numbers);
            return NULL;
        }
    }
    return numbers;
}
