/* Reads and writes decimal numbers exactly, whatever the process's locale. */
#ifndef TRICOT_IO_NUMBERS_H
#define TRICOT_IO_NUMBERS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct NumberText {
    char text[40];
} NumberText;

/* True if the whole text is one finite number, such as "-1", "+.5" or "2.E-3". */
bool tc_parse_number(const char *text, size_t length, double *value);

/* Short text that reads back as the same value. */
NumberText tc_format_double(double value);
NumberText tc_format_float(float value);

#endif
