/* Runs whole steps as fused launches, against cpu-scalar's dispatches, and compares every buffer.
 */
#include "core/gpu/gpu.h"
#include "core/gpu/interop.h"
#include "tests/kernels/guarded.h"
#include "tests/kernels/specimens.h"
#include "tests/support/support.h"

enum {
    FEW_THREADS = 2, /* with which no specimen is small enough to stay in one group */
    SOME_THREADS = 16
};

static void assert_same(const Contents *expected, const Contents *actual, BufferId id,
                        const char *backend) {
    for (size_t i = 0; i < expected->counts[id]; i++) {
        if (expected->values[id][i] != actual->values[id][i]) {
            ck_abort_msg("fused on %s: value %zu of %s is %.9g, not %.9g", backend, i,
                         tc_buffers[id].name, actual->values[id][i], expected->values[id][i]);
        }
    }
}

/* Notes the kernels that the step took. With 0 threads, a group has as many as before. */
static void check_step(tricot_world *world, Guarded *fused, uint32_t threads, bool *launched) {
    Device *device = NULL;
    const Program *program = NULL;
    assert_ok(world, tc_world_device(world, "cpu-scalar", &device, &program));
    Contents expected = read_contents(world, program);
    Contents actual = contents_for(program);
    Gpu *gpu = fused->device;
    gpu->shaping.limits.threads = threads > 0 ? threads : gpu->shaping.limits.threads;
    refill_guarded(fused, program, &expected);
    ck_assert_int_eq(tc_gpu_run(gpu, 0, step_length(program), NULL), TRICOT_OK);
    const LaunchList *list = &gpu->lists[LIST_STEP].list;
    for (uint32_t i = 0; i < list->count; i++) {
        launched[list->launches[i].kernel] = true;
    }

    assert_ok(world, tricot_inspect_run(world, 0, step_length(program)));
    free_contents(&expected);
    expected = read_contents(world, program);
    for (BufferId id = 0; id < BUFFER_COUNT; id++) {
        read_guarded(fused, id, &actual, "a fused launch");
        if (tc_buffers[id].role != TRICOT_BUFFER_UNORDERED) {
            assert_same(&expected, &actual, id, fused->backend->name);
        }
    }
    free_contents(&expected);
    free_contents(&actual);
    tricot_world_destroy(world);
}

static void add_cloth(tricot_world *world, uint32_t columns, uint32_t rows,
                      const tricot_material *material, double height) {
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = columns;
    grid.rows = rows;
    grid.ripple = 0.004;
    grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    tricot_cloth_options options;
    tricot_cloth_options_default(&options, sizeof options);
    options.origin[1] = height;
    assert_ok(world, tricot_world_add_grid(world, &grid, material, &options, NULL));
}

/* A sheet of links and a scrap of another kind, after some steps that strain them. */
static tricot_world *open_sheets(uint32_t columns, uint32_t rows) {
    tricot_world *world = open_world("cpu-scalar");
    tricot_settings settings;
    tricot_settings_default(&settings, sizeof settings);
    settings.substeps = 2;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    add_cloth(world, columns, rows, NULL, 0);
    tricot_material damped;
    tricot_material_default(&damped, sizeof damped);
    damped.stretch = 50;
    damped.damping_time = 0.01;
    damped.max_stretch = 0.01;
    add_cloth(world, 5, 4, &damped, 1);
    assert_ok(world, tricot_world_step(world, 8));
    assert_ok(world, tricot_inspect_begin_step(world));
    return world;
}

/* Each number of threads makes a software driver compile a kernel again, so those keep their own,
 * and get a sheet that is large in earnest. */
static void check_every_kernel(const char *backend, bool compiles_slowly) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = backend;
    options.launches = TRICOT_LAUNCHES_FUSED;
    Guarded fused;
    open_guarded(&fused, &options, NULL, NULL, 256);
    const uint32_t threads = compiles_slowly ? 0 : SOME_THREADS;
    bool launched[KERNEL_COUNT] = {false};
    const bool brief = under_oclgrind() && !full_run(); /* the mixed specimen alone */
    for (int relaxation = 0; relaxation < (brief ? 1 : 2); relaxation++) {
        tricot_world *specimen = NULL;
        for (size_t i = 0; (i == 0 || !brief) && (specimen = open_specimen(i, relaxation)); i++) {
            check_step(specimen, &fused, threads, launched);
            if (!compiles_slowly) {
                check_step(open_specimen(i, relaxation), &fused, FEW_THREADS, launched);
            }
        }
    }
    check_step(open_sheets(7, 9), &fused, threads, launched);
    check_step(compiles_slowly ? open_sheets(131, 127) : open_sheets(43, 33), &fused, threads,
               launched);
    close_guarded(&fused);
    for (uint32_t id = PASS_COUNT; id < KERNEL_COUNT; id++) {
        ck_assert_msg(launched[id], "nothing here launches %s", tc_kernels[id].name);
    }
}

START_TEST(fused_launches_leave_what_the_dispatches_do) {
    check_every_kernel(backend_at(_i), !under_oclgrind());
}

START_TEST(so_they_do_in_the_model_of_a_gpu) {
    check_every_kernel(GPU_MODEL, false);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("fused");
    TCase *steps = add_case(suite, "steps");
    add_gpu_test(steps, fused_launches_leave_what_the_dispatches_do);
    if (!under_oclgrind()) {
        tcase_add_test(steps, so_they_do_in_the_model_of_a_gpu);
    }
    return suite;
}
