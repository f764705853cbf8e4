/* Checks that PLY and STL files are whole. Assimp takes one that is cut short, or a PLY file that
 * has a word for a number, and makes up the rest. */
#include "io/import/assimp/complete.h"

#include "io/numbers.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const CUT_SHORT = "it ends before all that its header promises";

typedef struct PlyBody {
    const char *at;
    const char *end;
    bool is_text;
    bool big_endian;
    const char *fault;
} PlyBody;

static const char *next_line(const char *line) {
    line += strcspn(line, "\r\n");
    line += *line == '\r';
    return line + (*line == '\n');
}

static bool starts_with(const char *line, const char *word) {
    return strncmp(line + strspn(line, " \t"), word, strlen(word)) == 0;
}

static size_t size_of(const char *type) {
    if (strstr(type, "char") || strstr(type, "8")) {
        return 1;
    }
    if (strstr(type, "short") || strstr(type, "16")) {
        return 2;
    }
    return strstr(type, "double") || strstr(type, "64") ? 8 : 4;
}

/* Passes one value, and gives it if it is a count. */
static uint64_t take_word(PlyBody *body) {
    body->at += strspn(body->at, " \t\r\n");
    const size_t length = strcspn(body->at, " \t\r\n");
    double value = 0;
    if (!tc_parse_number(body->at, length, &value)) {
        body->fault = length == 0 ? CUT_SHORT : "one of its values is not a number";
    }
    body->at += length;
    return value > 0 && value < UINT32_MAX ? (uint64_t)value : 0;
}

static uint64_t take_value(PlyBody *body, const char *type) {
    if (body->is_text) {
        return take_word(body);
    }
    const size_t size = size_of(type);
    if ((size_t)(body->end - body->at) < size) {
        body->fault = CUT_SHORT;
        return 0;
    }
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value = value << 8 | (unsigned char)body->at[body->big_endian ? i : size - 1 - i];
    }
    body->at += size;
    return value;
}

/* Passes one item of the element whose properties start at `line`. */
static void take_item(PlyBody *body, const char *line) {
    for (; !starts_with(line, "element") && !starts_with(line, "end_header") && !body->fault;
         line = next_line(line)) {
        char text[96];
        char types[2][16];
        snprintf(text, sizeof text, "%.*s", (int)strcspn(line, "\r\n"), line);
        if (sscanf(text, " property list %15s %15s", types[0], types[1]) == 2) {
            for (uint64_t left = take_value(body, types[0]); left > 0 && !body->fault; left--) {
                take_value(body, types[1]);
            }
        } else if (sscanf(text, " property %15s", types[0]) == 1) {
            take_value(body, types[0]);
        }
    }
}

const char *tc_ply_fault(const char *bytes, size_t size) {
    PlyBody body = {.end = bytes + size};
    const char *last = size > 0 ? bytes : "";
    for (; *last && !starts_with(last, "end_header"); last = next_line(last)) {
        body.is_text = body.is_text || starts_with(last, "format ascii");
        body.big_endian = body.big_endian || starts_with(last, "format binary_big");
    }
    if (!*last) {
        return "it has no PLY header that ends in end_header";
    }
    body.at = next_line(last);
    for (const char *line = bytes; line < last && !body.fault; line = next_line(line)) {
        char count[24] = "0";
        if (starts_with(line, "element")) {
            sscanf(line, " element %*s %23s", count);
        }
        for (uint64_t left = strtoull(count, NULL, 10); left > 0 && !body.fault; left--) {
            take_item(&body, next_line(line));
        }
    }
    return body.fault;
}

/* Assimp checks a binary file itself: its count of triangles, which has a zero byte, fixes its
 * size. */
const char *tc_stl_fault(const char *bytes, size_t size) {
    const bool is_text = size > 0 && strlen(bytes) == size && starts_with(bytes, "solid");
    const char *last = is_text ? bytes : NULL;
    for (const char *line = last; line && *line; line = next_line(line)) {
        last = starts_with(line, "vertex") || starts_with(line, "endsolid") ? line : last;
    }
    return last && !strstr(last, "endsolid") ? "it does not end in endsolid" : NULL;
}
