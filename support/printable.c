/* Makes text from outside, such as a file's name, safe for a terminal and for XML. */
#include "support/printable.h"

#include "support/files.h"

#include <stdlib.h>
#include <string.h>

/* Jansson judges each run of bytes beyond ASCII, so that one bad run does not spoil the others. */
static void mend_utf8(char *text, char mark) {
    while (*text) {
        size_t length = 0;
        while ((unsigned char)text[length] > 0x7f) {
            length++;
        }
        json_t *valid = length > 0 ? json_stringn(text, length) : NULL;
        if (!valid) {
            memset(text, mark, length);
        }
        json_decref(valid);
        text += length > 0 ? length : 1;
    }
}

json_t *tc_mended_string(const char *text, char mark) {
    json_t *string = json_string(text);
    char *mended = string ? NULL : tc_format("%s", text);
    if (mended) {
        mend_utf8(mended, mark);
        string = json_string(mended);
    }
    free(mended);
    return string;
}

/* The bytes of the C0 or C1 control, the DEL, or the U+FFFE or U+FFFF at `at`; otherwise 0. */
static size_t unprintable_length(const unsigned char *at) {
    if (at[0] == 0xc2 && at[1] < 0xa0) {
        return 2;
    }
    if (at[0] == 0xef && at[1] == 0xbf && at[2] >= 0xbe) {
        return 3;
    }
    return at[0] < ' ' || at[0] == 0x7f;
}

void tc_make_printable(char *text) {
    mend_utf8(text, '?');
    for (; *text; text++) {
        memset(text, strchr("\t\n\r", *text) ? ' ' : '?',
               unprintable_length((const unsigned char *)text));
    }
}

/* The format's own line breaks must stay, and an argument's must go. To tell them apart, it is
 * formatted twice: as it is, and with spaces for its own. */
TC_PRINTF(2, 0) static void print_list(FILE *stream, const char *format, va_list values) {
    char *flat_format = tc_format("%s", format);
    for (char *at = flat_format; at && (at = strchr(at, '\n')) != NULL;) {
        *at = ' ';
    }
    char *text = tc_format_list(format, values);
    char *flat = text && flat_format ? tc_format_list(flat_format, values) : NULL;
    size_t start = 0;
    for (size_t end = 0; flat && text[end]; end++) {
        if (text[end] != flat[end]) {
            text[end] = '\0';
            tc_make_printable(text + start);
            fprintf(stream, "%s\n", text + start);
            start = end + 1;
        }
    }
    if (flat) {
        tc_make_printable(text + start);
    }
    fputs(flat ? text + start : "(out of memory)\n", stream);
    free(flat);
    free(text);
    free(flat_format);
}

void tc_print(FILE *stream, const char *format, ...) {
    va_list values;
    va_start(values, format);
    print_list(stream, format, values);
    va_end(values);
}
