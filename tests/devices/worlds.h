/* The world that the device tests step, and what the CPU says that it should come to. */
#ifndef TRICOT_TESTS_DEVICE_WORLDS_H
#define TRICOT_TESTS_DEVICE_WORLDS_H

#include "core/gpu/gpu.h"
#include "core/gpu/interop.h"
#include "tests/support/support.h"

enum {
    SHEET_COLUMNS = 23,
    SHEET_ROWS = 17,
    SHEET_PARTICLES = SHEET_COLUMNS * SHEET_ROWS,
    SHEET = 1, /* its handle */
    PATCH_INDICES = 3 * 2 * 3 * 3
};

typedef struct {
    float positions[3 * SHEET_PARTICLES];
    float normals[3 * SHEET_PARTICLES];
} Vertices;

bool under_test(const char *backend);
/* Ends the program with the status that CTest reports as a skip. */
void skip_unless_under_test(const char *backend);

tricot_world_options options_for(const char *backend);

/* For the tests that link the core's objects. */
static inline Gpu *gpu_of(tricot_world *world, const char *backend) {
    Device *device = NULL;
    const Program *program = NULL;
    assert_ok(world, tc_world_device(world, backend, &device, &program));
    return device;
}

/* Adds a self-colliding sheet that hangs by two corners in wind and lies on a sphere. */
tricot_world *with_sheet(tricot_world *world);

/* That world's hash on cpu-scalar. */
uint64_t reference_hash(uint32_t steps);

Vertices read_vertices(tricot_world *world);

/* Checks a device's vertex buffer after tricot_world_update has taken 2.5 steps. */
void assert_interpolated(const float records[][8]);

/* Adds a tough patch and one that can tear, each of PATCH_INDICES / 3 triangles. */
tricot_world *with_patches(tricot_world *world);
void tear_patch(tricot_world *world);

/* Checks a device's index buffer after that. */
void assert_torn(tricot_world *world, const uint32_t indices[2 * PATCH_INDICES]);

/* What a driver was told, as a letter for each call: L for a launch and F for a flush. */
void note_call(char letter);
const char *noted_calls(void);

/* Gives a saved state, to free. */
void *save_state(tricot_world *world, size_t *bytes);

/* Checks that every later call on a world that lost its device says so. */
void assert_stays_lost(tricot_world *world);

#endif
