/* Walks and signs a DXBC container. The tokens are those of d3d11TokenizedProgramFormat.hpp. */
#include "d3d11/bytecode.h"

#include <math.h>
#include <string.h>

/* Places in the container, in words. */
enum {
    CHECKSUM = 1,
    SIGNED_PART = 5,
    TOTAL_BYTES = 6,
    CHUNK_COUNT = 7,
    CHUNK_OFFSETS = 8
};

enum {
    OPCODE_MASK = 0x7ff,
    OPCODE_ADD = 0,
    OPCODE_MAD = 50,
    OPCODE_CUSTOM_DATA = 53,
    OPCODE_MUL = 56,
    OPCODE_GLOBAL_FLAGS = 106,
    OPCODE_THREAD_GROUP = 155,
    OPCODE_FIRST_RETURNING_ATOMIC = 178,
    OPCODE_LAST_RETURNING_ATOMIC = 189,
    BLOCK_WORDS = 16
};

static const uint32_t PRECISE_MASK = 0xfU << 19U;
static const uint32_t REFACTORING_ALLOWED = 1U << 11U;
static const uint32_t ONE_WORD_LONG = 1U << 24U;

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

/* The place of the container's program, after its chunk's tag and size, or 0 if it has none. A
 * program is its version, its length, and instructions that each carry their own. */
static size_t find_program(const uint32_t *words) {
    for (uint32_t i = 0; i < words[CHUNK_COUNT]; i++) {
        const size_t chunk = words[CHUNK_OFFSETS + i] / sizeof *words;
        /* Microsoft's compiler gives the program one tag, and vkd3d the other. */
        if (memcmp(words + chunk, "SHEX", 4) == 0 || memcmp(words + chunk, "SHDR", 4) == 0) {
            return chunk + 2;
        }
    }
    return 0;
}

static uint32_t next_instruction(const uint32_t *program, uint32_t at) {
    const bool custom = (program[at] & OPCODE_MASK) == OPCODE_CUSTOM_DATA;
    return at + (custom ? program[at + 1] : (program[at] >> 24U) & 0x7fU);
}

/* The place of the first instruction with that opcode, or 0. */
static uint32_t find_instruction(const uint32_t *program, uint32_t opcode) {
    for (uint32_t at = 2; at < program[1]; at = next_instruction(program, at)) {
        if ((program[at] & OPCODE_MASK) == opcode) {
            return at;
        }
    }
    return 0;
}

static void unmark_atomics(uint32_t *program) {
    for (uint32_t at = 2; at < program[1]; at = next_instruction(program, at)) {
        const uint32_t opcode = program[at] & OPCODE_MASK;
        if (opcode >= OPCODE_FIRST_RETURNING_ATOMIC && opcode <= OPCODE_LAST_RETURNING_ATOMIC) {
            program[at] &= ~PRECISE_MASK;
        }
    }
}

bool tc_dxbc_edit(uint32_t *words, size_t count, uint32_t group_size, bool for_wine) {
    uint32_t *program = words + find_program(words);
    const uint32_t group = program == words ? 0 : find_instruction(program, OPCODE_THREAD_GROUP);
    if (group == 0) {
        return false;
    }
    program[group + 1] = group_size;
    if (for_wine) {
        unmark_atomics(program);
    }
    sign(words, count);
    return true;
}

bool tc_dxbc_is_precise(const uint32_t *words) {
    const uint32_t *program = words + find_program(words);
    if (program == words) {
        return false;
    }
    const uint32_t flags = find_instruction(program, OPCODE_GLOBAL_FLAGS);
    const bool refactors = flags != 0 && (program[flags] & REFACTORING_ALLOWED) != 0;
    for (uint32_t at = 2; at < program[1]; at = next_instruction(program, at)) {
        const uint32_t opcode = program[at] & OPCODE_MASK;
        const bool loose = refactors && (program[at] & PRECISE_MASK) == 0;
        if (opcode == OPCODE_MAD || (loose && (opcode == OPCODE_ADD || opcode == OPCODE_MUL))) {
            return false;
        }
    }
    return true;
}

/* Makes a one-word instruction the first of the program at `start`. */
static void prepend_instruction(uint32_t *words, size_t count, size_t start, uint32_t instruction) {
    uint32_t *program = words + start;
    memmove(program + 3, program + 2, (count - start - 2) * sizeof *words);
    program[2] = instruction;
    program[1]++;
    words[start - 1] += sizeof *words;
    words[TOTAL_BYTES] += sizeof *words;
    for (uint32_t i = 0; i < words[CHUNK_COUNT]; i++) {
        if (words[CHUNK_OFFSETS + i] > start * sizeof *words) {
            words[CHUNK_OFFSETS + i] += sizeof *words;
        }
    }
}

size_t tc_dxbc_allow_refactoring(uint32_t *words, size_t count) {
    const size_t start = find_program(words);
    if (start == 0) {
        return count;
    }
    const uint32_t flags = find_instruction(words + start, OPCODE_GLOBAL_FLAGS);
    if (flags != 0) {
        words[start + flags] |= REFACTORING_ALLOWED;
        return count;
    }
    prepend_instruction(words, count, start,
                        ONE_WORD_LONG | REFACTORING_ALLOWED | OPCODE_GLOBAL_FLAGS);
    return count + 1;
}
