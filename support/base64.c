/* Bytes as Base64 text, which neither Jansson nor the C library offers. */
#include "support/base64.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

json_t *tc_base64_string(const unsigned char *bytes, size_t count) {
    char *text = malloc(count / 3 * 4 + 4);
    size_t length = 0;
    for (size_t at = 0; text && at < count; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) {
            group = group << 8 | (at + i < count ? bytes[at + i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            text[length++] = (char)(at + i <= count ? DIGITS[group >> (18 - 6 * i) & 63] : '=');
        }
    }
    json_t *string = text ? json_stringn_nocheck(text, length) : NULL;
    free(text);
    return string;
}

bool tc_base64_decode(const char *text, unsigned char *bytes, size_t *count) {
    unsigned char values[256] = {0}; /* each digit's, plus 1 */
    for (int i = 0; DIGITS[i]; i++) {
        values[(unsigned char)DIGITS[i]] = (unsigned char)(i + 1);
    }
    uint32_t bits = 0;
    for (int held = 0; values[(unsigned char)*text]; text++) {
        bits = bits << 6 | (values[(unsigned char)*text] - 1U);
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes[(*count)++] = (unsigned char)(bits >> held);
        }
    }
    return text[strspn(text, "=")] == '\0';
}
