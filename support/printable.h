/* Makes text from outside, such as a file's name, safe for a terminal and for XML. */
#ifndef TRICOT_SUPPORT_PRINTABLE_H
#define TRICOT_SUPPORT_PRINTABLE_H

#include "support/error.h"

#include <jansson.h>

/* A JSON string, in which `mark` replaces each byte that is not UTF-8. NULL if memory ran out. */
json_t *tc_mended_string(const char *text, char mark);

/* Line breaks and tabs become spaces. Other control characters, bytes that are not UTF-8 and what
 * XML forbids become '?'. The text keeps its length, so columns stay aligned. */
void tc_make_printable(char *text);

/* fprintf, with what the arguments add made printable. Use it for any text that came from a command
 * line or a file. */
TC_PRINTF(2, 3) void tc_print(FILE *stream, const char *format, ...);

#endif
