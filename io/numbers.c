/* Reads and writes decimal numbers exactly. The C library does the rounding, but never sees or
 * supplies the decimal point, which depends on the locale. */
#include "io/numbers.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_DIGITS = 400, /* enough for the largest double written without an exponent */
    MAX_EXPONENT = 100000
};

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

static bool parse_exponent(const char *at, const char *end, long *exponent) {
    const bool negative = at < end && *at == '-';
    at += at < end && (*at == '-' || *at == '+');
    const char *first = at;
    long size = 0;
    for (; at < end && is_digit(*at); at++) {
        size = size < MAX_EXPONENT ? 10 * size + (*at - '0') : size;
    }
    *exponent += negative ? -size : size;
    return at > first && at == end;
}

/* Hands "12.5e3" to strtod as "125e2". */
bool tc_parse_number(const char *text, size_t length, double *value) {
    if (length == 0 || length > MAX_DIGITS) {
        return false;
    }
    const char *end = text + length;
    char plain[MAX_DIGITS + 32] = {*text == '-' ? '-' : '+'};
    size_t used = 1;
    long exponent = 0;
    bool in_fraction = false;
    const char *at = text + (*text == '-' || *text == '+');
    for (; at < end && (is_digit(*at) || (*at == '.' && !in_fraction)); at++) {
        if (*at == '.') {
            in_fraction = true;
        } else {
            plain[used++] = *at;
            exponent -= in_fraction;
        }
    }
    if (used == 1 ||
        (at < end && !((*at == 'e' || *at == 'E') && parse_exponent(at + 1, end, &exponent)))) {
        return false;
    }
    snprintf(plain + used, sizeof plain - used, "e%ld", exponent);
    *value = strtod(plain, NULL);
    return isfinite(*value);
}

static NumberText with_digits(double value, int digits) {
    NumberText number;
    snprintf(number.text, sizeof number.text, "%.*g", digits, value);
    char *point = number.text + strspn(number.text, "-0123456789");
    if (isfinite(value) && *point && *point != 'e') {
        const char *fraction = point + strcspn(point, "0123456789");
        memmove(point + 1, fraction, strlen(fraction) + 1);
        *point = '.';
    }
    return number;
}

NumberText tc_format_double(double value) {
    for (int digits = DBL_DIG; digits < DBL_DECIMAL_DIG; digits++) {
        const NumberText number = with_digits(value, digits);
        double back = 0;
        if (tc_parse_number(number.text, strlen(number.text), &back) && back == value) {
            return number;
        }
    }
    return with_digits(value, DBL_DECIMAL_DIG);
}

NumberText tc_format_float(float value) {
    const NumberText number = with_digits(value, FLT_DIG);
    double back = 0;
    if (tc_parse_number(number.text, strlen(number.text), &back) && (float)back == value) {
        return number;
    }
    return with_digits(value, FLT_DECIMAL_DIG);
}
