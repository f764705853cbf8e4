/* Walks and signs a DXBC container. The tokens are those of d3d11TokenizedProgramFormat.hpp. */
#include "d3d11/bytecode.h"

#include <math.h>
#include <string.h>

/* Places in the container, in words. */
enum {
    CHECKSUM = 1,
    SIGNED_PART = 5,
    CHUNK_COUNT = 7,
    CHUNK_OFFSETS = 8
};

enum {
    OPCODE_MASK = 0x7ff,
    OPCODE_CUSTOM_DATA = 53,
    OPCODE_THREAD_GROUP = 155,
    OPCODE_FIRST_RETURNING_ATOMIC = 178,
    OPCODE_LAST_RETURNING_ATOMIC = 189,
    BLOCK_WORDS = 16
};

static const uint32_t PRECISE_MASK = 0xfU << 19U;

/* MD5's compression function, from RFC 1321. */
static void digest_block(uint32_t state[4], const uint32_t *block) {
    static const uint32_t turns[4][4] = {
        {7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    for (uint32_t i = 0; i < 64; i++) {
        const uint32_t mixed[4] = {(b & c) | (~b & d), (d & b) | (~d & c), b ^ c ^ d, c ^ (b | ~d)};
        const uint32_t places[4] = {i, 5 * i + 1, 3 * i + 5, 7 * i};
        const uint32_t constant = (uint32_t)(fabs(sin(i + 1.0)) * 0x1p32);
        const uint32_t sum = a + mixed[i / 16] + constant + block[places[i / 16] % BLOCK_WORDS];
        const uint32_t turn = turns[i / 16][i % 4];
        a = d;
        d = c;
        c = b;
        b += (sum << turn) | (sum >> (32 - turn));
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
}

/* The checksum is MD5 with a last block of its own, which starts and ends with the length. */
static void sign(uint32_t *words, size_t count) {
    uint32_t state[4] = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};
    const uint32_t *next = words + SIGNED_PART;
    size_t left = count - SIGNED_PART;
    const uint32_t bits = (uint32_t)left * 32;
    for (; left >= BLOCK_WORDS; left -= BLOCK_WORDS, next += BLOCK_WORDS) {
        digest_block(state, next);
    }
    uint32_t tail[2][BLOCK_WORDS] = {{0}};
    const int overflows = left + 3 > BLOCK_WORDS;
    uint32_t *rest = overflows ? tail[0] : tail[1] + 1;
    memcpy(rest, next, left * sizeof *next);
    rest[left] = 0x80;
    tail[1][0] = bits;
    tail[1][BLOCK_WORDS - 1] = (bits >> 2U) | 1U;
    if (overflows) {
        digest_block(state, tail[0]);
    }
    digest_block(state, tail[1]);
    memcpy(words + CHECKSUM, state, sizeof state);
}

/* A program is its version, its length, and instructions that each carry their own. */
static bool edit_program(uint32_t *program, uint32_t group_size, bool for_wine) {
    bool sized = false;
    for (uint32_t at = 2; at < program[1];) {
        const uint32_t opcode = program[at] & OPCODE_MASK;
        if (opcode == OPCODE_THREAD_GROUP) {
            program[at + 1] = group_size;
            sized = true;
        }
        if (for_wine && opcode >= OPCODE_FIRST_RETURNING_ATOMIC &&
            opcode <= OPCODE_LAST_RETURNING_ATOMIC) {
            program[at] &= ~PRECISE_MASK;
        }
        at += opcode == OPCODE_CUSTOM_DATA ? program[at + 1] : (program[at] >> 24U) & 0x7fU;
    }
    return sized;
}

bool tc_dxbc_edit(uint32_t *words, size_t count, uint32_t group_size, bool for_wine) {
    bool sized = false;
    for (uint32_t i = 0; i < words[CHUNK_COUNT]; i++) {
        uint32_t *chunk = words + words[CHUNK_OFFSETS + i] / sizeof *words;
        /* Microsoft's compiler gives the program one tag, and vkd3d the other. */
        if (memcmp(chunk, "SHEX", 4) == 0 || memcmp(chunk, "SHDR", 4) == 0) {
            sized = edit_program(chunk + 2, group_size, for_wine);
        }
    }
    sign(words, count);
    return sized;
}
