/* Edits to a compiler's DXBC container. */
#ifndef TRICOT_D3D11_BYTECODE_H
#define TRICOT_D3D11_BYTECODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Sets the group size, on which no kernel depends, and renews the checksum. False if it finds no
 * size to set.
 *
 * IEEE strictness marks every result `precise`, even the integer that an atomic returns. Wine 8
 * turns that one into invalid GLSL, and then skips the shader without an error. `for_wine` takes
 * the mark off those instructions. */
bool tc_dxbc_edit(uint32_t *words, size_t count, uint32_t group_size, bool for_wine);

#endif
