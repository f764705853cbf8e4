/* Checks and edits of a compiler's DXBC container. */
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

/* Whether a driver must round each sum and product as it is written. By section 22.3.2 of the
 * Direct3D 11.3 specification, it must in a shader without the flag REFACTORING_ALLOWED, and
 * otherwise in the instructions that are marked `precise`. A `mad` may always be fused. */
bool tc_dxbc_is_precise(const uint32_t *words);

/* Sets that flag, which vkd3d never does, and gives the new count. `words` needs room for one more,
 * and tc_dxbc_edit must follow, for the checksum. */
size_t tc_dxbc_allow_refactoring(uint32_t *words, size_t count);

#endif
