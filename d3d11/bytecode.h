/* An edit to shader bytecode that Wine needs. */
#ifndef TRICOT_D3D11_BYTECODE_H
#define TRICOT_D3D11_BYTECODE_H

#include <stddef.h>
#include <stdint.h>

/* IEEE strictness marks every result `precise`, even the integer that an atomic returns. Wine 8
 * turns that one into invalid GLSL, and then skips the shader without an error. This takes the mark
 * off those instructions of a compiler's DXBC container, and renews its checksum. */
void tc_dxbc_unmark_atomics(uint32_t *words, size_t count);

#endif
