/* What this processor is, and which vector paths it runs. */
#include "cpu_ref/paths.h"

#include <stdio.h>
#include <string.h>

#ifdef __x86_64__
#include <cpuid.h>
#endif

extern const KernelSet tc_scalar_kernels, tc_scalar_fast_kernels, tc_float64_kernels;
extern const KernelSet tc_baseline_kernels, tc_baseline_fast_kernels;
extern const KernelSet tc_avx2_kernels, tc_avx2_fast_kernels;
extern const KernelSet tc_avx512_kernels, tc_avx512_fast_kernels;

typedef struct {
    const char *name;
    const KernelSet *by_math[2];
} Build;

/* Widest first. */
static const Build builds[] = {
#if defined(TRICOT_WITH_VECTORS) && defined(__x86_64__)
    {"avx512", {&tc_avx512_kernels, &tc_avx512_fast_kernels}},
    {"avx2", {&tc_avx2_kernels, &tc_avx2_fast_kernels}},
    {"sse2", {&tc_baseline_kernels, &tc_baseline_fast_kernels}},
#elif defined(TRICOT_WITH_VECTORS)
    {"neon", {&tc_baseline_kernels, &tc_baseline_fast_kernels}},
#endif
    {"scalar", {&tc_scalar_kernels, &tc_scalar_fast_kernels}}};

#if defined(TRICOT_WITH_VECTORS) && defined(__x86_64__)
/* The register state that the operating system saves for each path, as bits of XCR0. */
enum {
    AVX_STATE = 0x06,
    AVX512_STATE = 0xe6
};

static bool has_all(unsigned bits, unsigned wanted) {
    return (bits & wanted) == wanted;
}

/* How many of the widest builds this processor cannot run. __builtin_cpu_supports would need a
 * run-time library that clang-cl does not link. */
static size_t too_wide(void) {
    unsigned basic = 0, extended = 0, state = 0, unused[3];
    __get_cpuid(1, &unused[0], &unused[1], &basic, &unused[2]);
    __get_cpuid_count(7, 0, &unused[0], &extended, &unused[1], &unused[2]);
    if (!has_all(basic, bit_OSXSAVE | bit_AVX | bit_FMA) || !has_all(extended, bit_AVX2)) {
        return 2;
    }
    __asm__ volatile("xgetbv" : "=a"(state), "=d"(unused[0]) : "c"(0));
#ifdef TRICOT_EMULATE_AVX512
    const bool avx512 = has_all(state, AVX_STATE);
#else
    const bool avx512 = has_all(state, AVX512_STATE) &&
                        has_all(extended, bit_AVX512F | bit_AVX512DQ | bit_AVX512VL);
#endif
    return (size_t)!avx512 + !has_all(state, AVX_STATE);
}
#else
static size_t too_wide(void) {
    return 0;
}
#endif

static const Build *usable_build(size_t index) {
    index += too_wide();
    return index < sizeof builds / sizeof builds[0] ? &builds[index] : NULL;
}

const char *tricot_simd_name(uint32_t index) {
    const Build *build = usable_build(index);
    return build ? build->name : NULL;
}

Path tc_scalar_path(uint32_t math) {
    const KernelSet *set = math == TRICOT_MATH_FAST ? &tc_scalar_fast_kernels : &tc_scalar_kernels;
    return (Path){"scalar", {set}};
}

Path tc_float64_path(void) {
    return (Path){"scalar", {&tc_float64_kernels}};
}

tricot_status tc_vector_path(Host *host, const char *name, uint32_t math, Path *path) {
    char known[64] = "";
    const Build *build;
    for (size_t i = 0; (build = usable_build(i)) != NULL; i++) {
        if (!name || strcmp(name, build->name) == 0) {
            *path = (Path){.name = build->name};
            for (size_t set = 0; (build = usable_build(i + set)) != NULL; set++) {
                path->sets[set] = build->by_math[math];
            }
            return TRICOT_OK;
        }
        snprintf(known + strlen(known), sizeof known - strlen(known), "%s%s", i > 0 ? ", " : "",
                 build->name);
    }
    const bool exists = name && (!strcmp(name, "avx512") || !strcmp(name, "avx2") ||
                                 !strcmp(name, "sse2") || !strcmp(name, "neon"));
    return tc_fail(host, exists ? TRICOT_ERROR_UNAVAILABLE : TRICOT_ERROR_ARGUMENT,
                   "simd is \"%s\"; this processor and build have %s", name ? name : "", known);
}

void tc_processor_name(char *name, size_t size) {
    char brand[49] = "";
#ifdef __x86_64__
    for (unsigned part = 0; part < 3; part++) {
        unsigned words[4] = {0};
        __get_cpuid(0x80000002U + part, &words[0], &words[1], &words[2], &words[3]);
        memcpy(brand + sizeof words * part, words, sizeof words);
    }
#elif defined(__aarch64__)
    snprintf(brand, sizeof brand, "AArch64 processor");
#endif
    for (size_t length = strlen(brand); length > 0 && brand[length - 1] == ' '; length--) {
        brand[length - 1] = '\0';
    }
    snprintf(name, size, "%s", brand[0] ? brand + strspn(brand, " ") : "CPU");
}
