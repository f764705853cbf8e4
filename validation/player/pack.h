/* Packs a frame's arrays for the player's page, as base64 text of 16-bit values. */
#ifndef TRICOT_VALIDATION_PLAYER_PACK_H
#define TRICOT_VALIDATION_PLAYER_PACK_H

#include <jansson.h>

/* {low, high, codes}: for each column the range of its finite values, and for each value its place
 * in that range, from 0 to 65,534. The code 65,535 stands for a value that is not finite. NULL if
 * memory ran out. */
json_t *tc_pack_linear(const double *values, size_t rows, size_t columns);

/* The top half of each value's float32, which keeps two digits at any magnitude. */
json_t *tc_pack_floating(const double *values, size_t count);

/* A plain array of numbers. */
json_t *tc_pack_numbers(const double *values, size_t count);

#endif
