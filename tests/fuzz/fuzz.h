/* What the fuzzers share. */
#ifndef TRICOT_TESTS_FUZZ_H
#define TRICOT_TESTS_FUZZ_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* NOLINTBEGIN(readability-identifier-naming): these are libFuzzer's names. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t most, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t most);
/* NOLINTEND(readability-identifier-naming) */

/* libFuzzer keeps the input on which a program aborts. */
static inline void insist(bool holds, const char *promise) {
    if (!holds) {
        fprintf(stderr, "broken: %s\n", promise);
        abort();
    }
}

#endif
