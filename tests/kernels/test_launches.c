/* The launches that a device's limits and the world's options lead to, and tiles through edits. */
#include "core/gpu/gpu.h"
#include "core/gpu/interop.h"
#include "tests/kernels/guarded.h"
#include "tests/support/support.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGE = 120 /* particles along the side of a sheet that is too large for one group */
};

static tricot_cloth add_sheet(tricot_world *world, uint32_t columns, uint32_t rows) {
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = columns;
    grid.rows = rows;
    grid.spacing = 0.01;
    grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    tricot_cloth cloth = 0;
    assert_ok(world, tricot_world_add_grid(world, &grid, NULL, NULL, &cloth));
    return cloth;
}

static tricot_world *open_with_substeps(const char *backend, uint32_t substeps) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = backend;
    options.launches = TRICOT_LAUNCHES_FUSED;
    tricot_world *world = create_world(&options);
    tricot_settings settings;
    tricot_settings_default(&settings, sizeof settings);
    settings.substeps = substeps;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    return world;
}

/* A world's program, bound to the model of a GPU. */
typedef struct {
    tricot_world *world;
    Contents contents;
    Guarded model;
} Bound;

static Gpu *bind_model(Bound *bound, tricot_world *world) {
    Device *device = NULL;
    const Program *program = NULL;
    assert_ok(world, tc_world_device(world, "cpu", &device, &program));
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = GPU_MODEL;
    bound->world = world;
    bound->contents = read_contents(world, program);
    open_guarded(&bound->model, &options, program, &bound->contents, 0);
    return bound->model.device;
}

static void close_bound(Bound *bound) {
    close_guarded(&bound->model);
    ck_assert_uint_eq(bound->model.host.bytes, 0);
    free_contents(&bound->contents);
    tricot_world_destroy(bound->world);
}

static uint32_t launches_of(const Gpu *gpu, uint32_t kernel) {
    const LaunchList *list = &gpu->lists[LIST_STEP].list;
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->count; i++) {
        count += list->launches[i].kernel == kernel;
    }
    return count;
}

START_TEST(the_shape_follows_the_devices_limits) {
    tricot_world *world = open_with_substeps("cpu", 10);
    add_sheet(world, 50, 50);
    Bound bound;
    Gpu *gpu = bind_model(&bound, world);
    ck_assert_uint_eq(gpu->lists[LIST_STEP].list.count, 1);

    gpu->shaping.max_groups = 16 * 128;
    bind_guarded(&bound.model);
    ck_assert_uint_ge(launches_of(gpu, KERNEL_fused_cloth), 4);
    gpu->shaping.max_groups = 65535;

    gpu->shaping.limits.rounds = 128;
    bind_guarded(&bound.model);
    ck_assert_uint_ge(launches_of(gpu, KERNEL_fused_cloth), 4);

    gpu->shaping.limits.bindings = binding_count(&tc_kernels[KERNEL_fused_cloth]) - 1;
    bind_guarded(&bound.model);
    ck_assert_uint_eq(launches_of(gpu, KERNEL_fused_cloth), 0);

    gpu->shaping.limits.bindings = gpu->shaping.limits.rounds = 0;
    gpu->shaping.limits.lacking = FUSED_BIT(KERNEL_fused_cloth);
    bind_guarded(&bound.model);
    ck_assert_uint_eq(launches_of(gpu, KERNEL_fused_cloth), 0);
    ck_assert_uint_eq(launches_of(gpu, KERNEL_fused_swept_cloth), 1);

    gpu->shaping.limits.lacking = 0;
    gpu->shaping.limits.threads = 128;
    bind_guarded(&bound.model);
    ck_assert_uint_eq(launches_of(gpu, KERNEL_fused_tiles), 10);
    for (uint32_t i = 0; i < gpu->lists[LIST_STEP].list.count; i++) {
        ck_assert_uint_le(gpu->lists[LIST_STEP].list.launches[i].constants.threads, 128);
    }

    gpu->shaping.limits.group_bytes = 16384;
    bind_guarded(&bound.model);
    ck_assert_uint_eq(launches_of(gpu, KERNEL_fused_tiles), 0);
    ck_assert_uint_eq(launches_of(gpu, PASS_links), 120);
    ck_assert_ptr_null(gpu->tiling.snapshot);

    gpu->shaping.fuses = false;
    bind_guarded(&bound.model);
    ck_assert_uint_eq(gpu->lists[LIST_STEP].list.count, step_length(gpu->program));
    close_bound(&bound);
}

START_TEST(a_middling_sheet_takes_tiles_alone_and_one_group_in_a_crowd) {
    for (uint32_t sheets = 1; sheets <= 16; sheets += 15) {
        tricot_world *world = open_with_substeps("cpu", 10);
        for (uint32_t i = 0; i < sheets; i++) {
            add_sheet(world, 70, 70);
        }
        Bound bound;
        const Gpu *gpu = bind_model(&bound, world);
        ck_assert_uint_eq(launches_of(gpu, KERNEL_fused_tiles), sheets == 1 ? 10 : 0);
        ck_assert(sheets == 1 || gpu->lists[LIST_STEP].list.count == 1);
        close_bound(&bound);
    }
}

START_TEST(a_long_step_is_cut_into_launches_and_batches_of_bounded_work) {
    tricot_world *world = open_with_substeps("cpu", 4096);
    add_sheet(world, 40, 40);
    Bound bound;
    const Gpu *gpu = bind_model(&bound, world);
    const LoadedList *step = &gpu->lists[LIST_STEP];
    const TableElement *table = step->table.elements;
    uint64_t unflushed = 0;
    uint64_t total = 0;
    for (const GpuLaunch *launch = step->list.launches;
         launch < step->list.launches + step->list.count; launch++) {
        ck_assert_uint_eq(launch->kernel, KERNEL_fused_cloth);
        const TableElement group = table[launch->constants.first];
        uint64_t items = 0;
        for (uint32_t i = group.script.first_line; i < group.script.end_line; i++) {
            items += table[group.script.ranges + table[i].line.range].range.count;
        }
        ck_assert_uint_le(items, (uint64_t)4096 * launch->constants.threads);
        ck_assert_uint_le(unflushed += items, 1U << 24U);
        unflushed = launch->flushes ? 0 : unflushed;
        total += items;
    }
    ck_assert_uint_gt(total, 1U << 25U);
    close_bound(&bound);
}

START_TEST(a_grids_tiles_own_each_particle_once_and_share_their_lists) {
    tricot_world *world = open_with_substeps("cpu", 1);
    add_sheet(world, 401, 398);
    Bound bound;
    const Tiles *partition = &bind_model(&bound, world)->tiling.cloths[0].partition;
    uint8_t *owners = calloc((size_t)401 * 398, 1);
    for (uint32_t tile = 0; tile < partition->tiles; tile++) {
        const ItemRange owned = partition->ranges[tile * (TILE_LINKS + 12) + TILE_OWNED];
        for (uint32_t i = 0; i < owned.count; i++) {
            owners[owned.offset + partition->words[owned.argument + i]]++;
        }
    }
    ck_assert(owners[0] == 1 && memcmp(owners, owners + 1, 401 * 398 - 1) == 0);
    ck_assert_uint_lt(partition->word_count, 401 * 398);
    free(owners);
    close_bound(&bound);
}

static void edit(tricot_world *world, int stage) {
    tricot_material material;
    tricot_material_default(&material, sizeof material);
    material.bending = 0;
    material.stretch = 200;
    material.tear_strain = stage == 6 ? 0.01 : TRICOT_UNLIMITED;
    if (stage == 0 || stage == 4) {
        add_sheet(world, LARGE + stage, LARGE - 7);
    } else if (stage == 1) {
        add_sheet(world, 9, 11);
    } else if (stage == 2) {
        assert_ok(world, tricot_cloth_pin(world, 1, &(uint32_t){5000}, 1, TRICOT_RIGID));
    } else if (stage == 5) {
        assert_ok(world, tricot_cloth_remove(world, 1));
    } else {
        assert_ok(world, tricot_cloth_set_material(world, stage == 3 ? 1 : 3, &material));
    }
}

/* The last edit lets a cloth tear, which rules tiles out. */
START_TEST(tiles_follow_every_edit) {
    tricot_world *worlds[] = {open_with_substeps("cpu", 3), open_with_substeps(backend_at(_i), 3)};
    for (int stage = 0; stage < 7; stage++) {
        for (int i = 0; i < 2; i++) {
            edit(worlds[i], stage);
            assert_ok(worlds[i], tricot_world_step(worlds[i], 2));
        }
        ck_assert_msg(hash_of(worlds[0]) == hash_of(worlds[1]), "%s differs after edit %d",
                      backend_at(_i), stage);
        tricot_progress progress;
        assert_ok(worlds[1], tricot_world_get_progress(worlds[1], &progress, sizeof progress));
        ck_assert_int_eq(progress.launches_per_step < 12, stage < 6);
    }
    tricot_world_destroy(worlds[0]);
    tricot_world_destroy(worlds[1]);
}

START_TEST(an_edit_cuts_only_its_own_cloth_again) {
    tricot_world *world = open_with_substeps("cpu", 1);
    add_sheet(world, LARGE, LARGE);
    add_sheet(world, 9, 9);
    Bound bound;
    Gpu *gpu = bind_model(&bound, world);
    const uint32_t link = gpu->tiling.cloths[1].links[0].first;
    const uint32_t slot = (uint32_t)bound.contents.values[BUFFER_link_a][link];
    ck_assert_int_eq(tc_gpu_write(gpu, gpu->program->buffers[BUFFER_link_a], link * sizeof slot,
                                  sizeof slot, &slot),
                     TRICOT_OK);
    ck_assert(gpu->tiling.stale && gpu->tiling.cloths[0].current && !gpu->tiling.cloths[1].current);
    close_bound(&bound);
}

START_TEST(counting_a_step_takes_that_step_and_nothing_else) {
    tricot_world *worlds[] = {open_with_substeps("cpu", 10), open_with_substeps("cpu", 10)};
    add_sheet(worlds[0], LARGE, LARGE);
    add_sheet(worlds[1], LARGE, LARGE);
    tricot_step_cost cost;
    assert_ok(worlds[0], tricot_inspect_cost_step(worlds[0], NULL, &cost, sizeof cost));
    assert_ok(worlds[1], tricot_world_step(worlds[1], 1));
    ck_assert_uint_eq(hash_of(worlds[0]), hash_of(worlds[1]));
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.group_size = 7;
    assert_error(worlds[0], tricot_inspect_cost_step(worlds[0], &options, &cost, sizeof cost),
                 TRICOT_ERROR_ARGUMENT, "group_size is 7");
    assert_error(worlds[0], tricot_inspect_cost_step(worlds[0], NULL, NULL, sizeof cost),
                 TRICOT_ERROR_ARGUMENT, "NULL");
    ck_assert_uint_eq(hash_of(worlds[0]), hash_of(worlds[1]));
    tricot_world_destroy(worlds[0]);
    tricot_world_destroy(worlds[1]);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("launches");
    TCase *all = add_case(suite, "launches");
    tcase_add_test(all, the_shape_follows_the_devices_limits);
    tcase_add_test(all, a_middling_sheet_takes_tiles_alone_and_one_group_in_a_crowd);
    tcase_add_test(all, a_long_step_is_cut_into_launches_and_batches_of_bounded_work);
    tcase_add_test(all, a_grids_tiles_own_each_particle_once_and_share_their_lists);
    tcase_add_test(all, an_edit_cuts_only_its_own_cloth_again);
    tcase_add_test(all, counting_a_step_takes_that_step_and_nothing_else);
    add_gpu_test(all, tiles_follow_every_edit);
    return suite;
}
