/* The planted faults. test_faults.py says where each must be found. */
#include "tests/faults/fault.h"

#include "core/gpu/gpu.h"
#ifdef TRICOT_WITH_OPENCL
#include "opencl/device.h"
#endif

#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The storage slot and the word within a buffer of vectors that single-element faults hit. */
enum {
    SLOT = 21,
    Y_OF_SLOT = 4 * SLOT + 1
};

#ifdef TRICOT_WITH_OPENCL
static cl_int (*true_build)(cl_program, cl_uint, const cl_device_id *, const char *,
                            void(CL_CALLBACK *)(cl_program, void *), void *);

static cl_int build_with_subnormals(cl_program program, cl_uint count, const cl_device_id *devices,
                                    const char *options,
                                    void(CL_CALLBACK *done)(cl_program, void *), void *user) {
    static const char flushing[] = "-cl-denorms-are-zero";
    char *others = strdup(options);
    memset(strstr(others, flushing), ' ', strlen(flushing));
    const cl_int code = true_build(program, count, devices, others, done, user);
    free(others);
    return code;
}

/* No mistake: OpenCL lets a driver ignore that option. */
static void keep_subnormals(Device *device) {
    OpenclApi *api = &((OpenclDevice *)native_device(device))->api;
    true_build = api->clBuildProgram;
    api->clBuildProgram = build_with_subnormals;
}

/* Overwrites the first `old` after `place` in the kernels. The text is shared by every device, and
 * lasts to the end. */
static void rewrite_source(Device *device, const char *place, const char *old, const char *text) {
    static char *source;
    if (!source) {
        source = strdup((const char *)tc_opencl_strict_kernels);
        for (char *next = strstr(strstr(source, place), old); *text;) {
            *next++ = *text++;
        }
    }
    ((OpenclDevice *)native_device(device))->source = source;
}

/* A driver that ignores the pragma. */
static void allow_contraction(Device *device) {
    rewrite_source(device, "FP_CONTRACT", "OFF", "ON ");
}

static void swap_moves_in_window(Device *device) {
    rewrite_source(device, "void window_links_kernel", "moves.b", "moves.a");
}

/* Only to the kernels of fast math. The text is shared by every device, and lasts to the end. */
static void prepend_source(Device *device, const char *text) {
    static char *source;
    OpenclDevice *opencl = native_device(device);
    if (!source) {
        const char *kernels = (const char *)tc_opencl_fast_kernels;
        const size_t size = strlen(text) + strlen(kernels) + 1;
        source = malloc(size);
        snprintf(source, size, "%s%s", text, kernels);
    }
    opencl->source = opencl->fast ? source : opencl->source;
}

#define WITH_12_BITS(name, formula)                                                                \
    "float coarse_" name "(float a) { return as_float(as_uint(" formula ") & 0xfffff000u); }\n"    \
    "#undef " name "\n#define " name " coarse_" name "\n"

/* No fault: OpenCL lets these be as coarse as a driver likes. */
static void coarsen_native_roots(Device *device) {
    prepend_source(device, WITH_12_BITS("native_rsqrt", "rsqrt(a)")
                               WITH_12_BITS("native_recip", "1.0f / a"));
}

static void coarsen_rsqrt(Device *device) {
    prepend_source(device, WITH_12_BITS("rsqrt", "rsqrt(a)"));
}
#endif

static const Driver *true_driver;

/* In each script's lines for the hinges. Their own kernel reads no script, and stays right. */
static tricot_status load_without_recall(NativeDevice *device, ListId id, const LaunchList *list) {
    const LoadedList *loaded = (const void *)((const char *)list - offsetof(LoadedList, list));
    TableElement *table = loaded->table.elements;
    for (const GpuLaunch *launch = list->launches; launch < list->launches + list->count;
         launch++) {
        if (launch->kernel < PASS_COUNT) {
            continue;
        }
        const TableElement group = table[launch->constants.first];
        for (uint32_t i = group.script.first_line; i < group.script.end_line; i++) {
            table[i].line.flags &= table[i].line.routine == PASS_hinges ? ~LAUNCH_RECALL : ~0U;
        }
        TRY(true_driver->write(device, loaded->table_buffer->native, 0,
                               loaded->table.count * sizeof *table, table));
    }
    return true_driver->load(device, id, list);
}

static void forget_multipliers_in_scripts(Device *device) {
    static Driver driver;
    Heaps *heaps = &((Gpu *)device)->heaps;
    true_driver = heaps->driver;
    driver = *true_driver;
    driver.load = load_without_recall;
    heaps->driver = &driver;
}

static void swap_tether_lengths(Program *program) {
    DeviceBuffer *near_length = program->buffers[BUFFER_near_length];
    program->buffers[BUFFER_near_length] = program->buffers[BUFFER_far_length];
    program->buffers[BUFFER_far_length] = near_length;
}

static void skip_last_item(Dispatch *dispatch, Cover *cover) {
    (void)dispatch;
    const bool several = cover->ranges[0].count > 1; /* busy.json's first cloth has all the links */
    cover->ranges[0].count -= several;
    cover->items -= several;
}

static void forget_multipliers(Dispatch *dispatch, Cover *cover) {
    (void)cover;
    dispatch->flags &= ~LAUNCH_RECALL;
}

static Word keep_first_value(Word sent, Word held, size_t index) {
    (void)index;
    return held.bits ? held : sent;
}

/* A link holds k h^2 W / (k h^2 W + 1), so a rigid one stays as it is. */
static Word stiffen_link(Word sent, Word held, size_t index) {
    (void)held, (void)index;
    return (Word){.real = (float)(1.01 * sent.real / (1 + 0.01 * sent.real))};
}

static Word soften(Word sent, Word held, size_t index) {
    (void)held, (void)index;
    return (Word){.real = sent.real * 1.01f};
}

static Word drop_friction(Word sent, Word held, size_t index) {
    (void)held;
    return index % COLLIDER_FIELDS == COLLIDER_FRICTION ? (Word){0} : sent;
}

static Word thicken_by_rounding(Word sent, Word held, size_t index) {
    (void)held, (void)index;
    return (Word){.bits = sent.bits + 1};
}

static Word misplace_one(Word sent, Word held, size_t index) {
    (void)held;
    return (Word){.bits = sent.bits ^ (index == Y_OF_SLOT)};
}

/* In the last substep of busy.json, so that no later pass can round the bit away. */
static bool flip_one_bit(const Strike *strike) {
    strike->after[Y_OF_SLOT].bits ^= strike->dispatch->substep == 3;
    return true;
}

static bool flip_one_bit_once(const Strike *strike) {
    static int strikes;
    strike->after[Y_OF_SLOT].bits ^= (uint32_t)(++strikes == 6) << 12;
    return true;
}

/* Redoes the prediction wherever no pin or tether had a say in it. */
static bool fuse_multiply_add(const Strike *strike) {
    float decay = strike->cloths[CLOTH_DECAY].real;
    for (size_t i = 0; i < strike->count; i++) {
        float fall = i % 4 == 3 ? 0 : strike->cloths[CLOTH_FALL + i % 4].real;
        if (strike->after[i].real == strike->before[i].real * decay + fall) {
            strike->after[i].real = fmaf(strike->before[i].real, decay, fall);
        }
    }
    return true;
}

static bool reverse_correction(const Strike *strike) {
    for (size_t i = 0; i < strike->count; i++) {
        if (strike->after[i].bits != strike->before[i].bits) {
            strike->after[i].real = 2 * strike->before[i].real - strike->after[i].real;
        }
    }
    return true;
}

static bool sign_zeros(const Strike *strike) {
    for (size_t i = 0; i < strike->count; i += 4) {
        strike->after[i].real = strike->after[i].bits ? strike->after[i].real : -0.0f;
    }
    return true;
}

/* The zeros come first and do no harm, so they must not take the blame. */
static bool sign_zeros_then_flip(const Strike *strike) {
    return sign_zeros(strike) && flip_one_bit(strike);
}

static bool lose_writes(const Strike *strike) {
    memcpy(strike->after, strike->before, strike->count * sizeof(Word));
    return true;
}

static bool write_nan(const Strike *strike) {
    strike->after[Y_OF_SLOT].real = NAN;
    return true;
}

static bool lose_last_neighbour(const Strike *strike) {
    for (size_t i = 0; i < strike->count; i++) {
        strike->after[i].bits -= strike->after[i].bits > 0;
    }
    return true;
}

/* The vertex buffer holds a position and a normal for each vertex. */
static bool lengthen_one_normal(const Strike *strike) {
    strike->after[8 * SLOT + 4 + 1].real *= 1.001f;
    return true;
}

static bool keep_half_precision(const Strike *strike) {
    for (size_t i = 0; i < strike->count; i++) {
        strike->after[i].bits &= 0xffffe000u;
    }
    return true;
}

static bool overshoot_when_fused(const Strike *strike) {
    strike->after[Y_OF_SLOT].real += strike->fused ? 1e-4f : 0;
    return true;
}

/* Too small to fail one pass, but always in the same direction. */
static bool creep(const Strike *strike) {
    for (size_t i = 0; i < strike->count; i += 4) {
        strike->after[i].real += 2e-8f;
    }
    return true;
}

static bool truncate_results(const Strike *strike) {
    for (size_t i = 0; i < strike->count; i++) {
        strike->after[i].bits -= strike->after[i].real == 0x1.000004p0f;
    }
    return true;
}

static bool write_zeros(const Strike *strike) {
    memset(strike->after, 0, strike->count * sizeof(Word));
    return true;
}

/* Keeps 12 bits of the probe's reciprocal roots. */
static bool coarsen_roots(const Strike *strike) {
    const size_t row = strike->count / TRICOT_PROBE_RESULTS;
    for (size_t i = 0; i < row; i++) {
        strike->after[TRICOT_PROBE_RECIPROCAL_ROOT * row + i].bits &= 0xfffff000u;
    }
    return true;
}

static bool lose_device(const Strike *strike) {
    return strike->dispatch->substep < 2;
}

static const Fault faults[] = {
#ifdef TRICOT_WITH_OPENCL
    {"keeps-subnormals", .reopen = keep_subnormals},
    {"opencl-contraction", .reopen = allow_contraction},
    {"opencl-tiles", .reopen = swap_moves_in_window},
    {"opencl-coarse-native", .reopen = coarsen_native_roots},
    {"opencl-coarse-roots", .reopen = coarsen_rsqrt},
#endif
    {"wrong-script", .reopen = forget_multipliers_in_scripts},
    {"swapped-binding", .rebind = swap_tether_lengths},
    {"skipped-last-element", PASS_links, .relaunch = skip_last_item},
    {"wrong-flags", PASS_hinges, .relaunch = forget_multipliers},
    {"stale-constant", .buffer = BUFFER_settings, .upload = keep_first_value},
    {"link-stiffness", .buffer = BUFFER_link_stiffness, .upload = stiffen_link},
    {"membrane-stiffness", .buffer = BUFFER_face_threads, .upload = soften},
    {"hinge-stiffness", .buffer = BUFFER_coupling_c, .upload = soften},
    {"no-friction", .buffer = BUFFER_colliders, .upload = drop_friction},
    {"rounded-thickness", .buffer = BUFFER_radius, .upload = thicken_by_rounding},
    {"bad-upload", .buffer = BUFFER_position, .upload = misplace_one},
    {"one-bit", PASS_commit, BUFFER_displacement, .strike = sign_zeros_then_flip},
    {"negative-zero", PASS_commit, BUFFER_displacement, .strike = sign_zeros},
    {"race", PASS_commit, BUFFER_displacement, .strike = flip_one_bit_once},
    {"fused-multiply-add", PASS_predict, BUFFER_displacement, .strike = fuse_multiply_add},
    {"wrong-sign", PASS_separate, BUFFER_displacement, .strike = reverse_correction},
    {"lost-writes", PASS_creases, BUFFER_rest_angle, .strike = lose_writes},
    {"lost-tear", PASS_tear_links, BUFFER_link_b, .strike = lose_writes},
    {"nan", PASS_hinges, BUFFER_displacement, .strike = write_nan},
    {"lost-neighbour", PASS_find_neighbours, BUFFER_neighbour_count, .strike = lose_last_neighbour},
    {"long-normal", PASS_normals, BUFFER_vertices, .strike = lengthen_one_normal},
    {"half-precision", PASS_air_faces, BUFFER_triangle_air, .strike = keep_half_precision},
    {"fused-only", PASS_contact, BUFFER_displacement, .strike = overshoot_when_fused},
    {"creep", PASS_predict, BUFFER_displacement, .strike = creep},
    {"truncation", PASS_probe, BUFFER_probe_results, .strike = truncate_results},
    {"idle-probe", PASS_probe, BUFFER_probe_results, .strike = lose_writes},
    {"blank-probe", PASS_probe, BUFFER_probe_results, .strike = write_zeros},
    {"coarse-roots", PASS_probe, BUFFER_probe_results, .strike = coarsen_roots},
    /* A strike cannot reach the roots inside a solver's pass, so another fault makes one differ. */
    {"coarse-roots-that-show", PASS_probe, BUFFER_probe_results, .strike = coarsen_roots,
     .rebind = swap_tether_lengths},
    {"lost-device", PASS_commit, BUFFER_position, .strike = lose_device},
};

const Fault *find_fault(const char *name) {
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        if (strcmp(faults[i].name, name) == 0) {
            return &faults[i];
        }
    }
    return NULL;
}
