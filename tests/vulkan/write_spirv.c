/* Writes each kernel's SPIR-V as a driver gets it, into the current folder.
 *
 * Usage: write_spirv THREADS FAST ROUNDS_TO_EVEN PRESERVES_SPECIALS, the last three as 0 or 1. */
#include "vulkan/spirv.h"

#include <stdio.h>
#include <stdlib.h>

static bool save(const char *kernel, Spirv spirv) {
    char name[128];
    snprintf(name, sizeof name, "%s.spv", kernel);
    FILE *file = fopen(name, "wb");
    const bool whole =
        file && fwrite(spirv.words, sizeof *spirv.words, spirv.count, file) == spirv.count;
    return file && fclose(file) == 0 && whole;
}

int main(int count, char **arguments) {
    if (count != 5) {
        return EXIT_FAILURE;
    }
    const uint32_t threads = (uint32_t)strtoul(arguments[1], NULL, 10);
    const Arithmetic arithmetic = {.fast = *arguments[2] == '1',
                                   .rounds_to_even = *arguments[3] == '1',
                                   .preserves_specials = *arguments[4] == '1'};
    Host host = {0};
    bool saved = true;
    for (uint32_t id = 0; saved && id < KERNEL_COUNT; id++) {
        Spirv spirv = {0};
        saved = tc_complete_spirv(&host, id, threads, arithmetic, &spirv) == TRICOT_OK &&
                save(tc_kernels[id].name, spirv);
        tc_free(&host, spirv.words);
    }
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
