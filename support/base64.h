/* Bytes as Base64 text. */
#ifndef TRICOT_SUPPORT_BASE64_H
#define TRICOT_SUPPORT_BASE64_H

#include <jansson.h>
#include <stdbool.h>

/* NULL if memory ran out. */
json_t *tc_base64_string(const unsigned char *bytes, size_t count);

/* `bytes` has room for as many as the text has letters, and `count` starts at 0. False if the text
 * is not Base64. */
bool tc_base64_decode(const char *text, unsigned char *bytes, size_t *count);

#endif
