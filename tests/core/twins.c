/* Cloths from one grid or mesh share their tables, which must show only in the memory that they
 * take. */
#include "tests/core/worlds.h"

#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

enum {
    MOST_SIDE = 96,
    SIDE = 18, /* enough for coarse levels, and not a whole number of blocks */
    TWINS = 3
};

typedef struct {
    bool mesh;
    bool woven; /* a membrane with hinges */
    bool tears;
    bool dressed; /* a skin, pressure, air and painted values */
    uint32_t relaxation;
    uint32_t coarse_levels;
    uint32_t self_collision;
} Kind;

static const Kind kinds[] = {
    {.mesh = false},
    {.mesh = true},
    {.mesh = true, .woven = true},
    {.mesh = true, .woven = true, .tears = true},
    {.tears = true, .relaxation = TRICOT_RELAXATION_JACOBI},
    {.mesh = true, .coarse_levels = 1},
    {.woven = true, .coarse_levels = 1},
    {.mesh = true, .dressed = true, .self_collision = TRICOT_SELF_COLLISION_PARTICLES},
    {.mesh = true, .self_collision = TRICOT_SELF_COLLISION_TRIANGLES}};

/* A rippled, uneven square, in arrays that last until the next call. */
static tricot_mesh mesh_of(uint32_t side) {
    static double positions[MOST_SIDE * MOST_SIDE][3];
    static uint32_t cells[MOST_SIDE * MOST_SIDE][6];
    ck_assert(side >= 2 && side <= MOST_SIDE);
    uint64_t random = 1;
    uint32_t count = 0;
    for (uint32_t at = 0; at < side * side; at++) {
        const uint32_t column = at % side;
        const uint32_t row = at / side;
        positions[at][0] = 0.02 * column + 0.004 * random_signed(&random);
        positions[at][1] = 0.002 * random_signed(&random);
        positions[at][2] = 0.02 * row + 0.004 * random_signed(&random);
        if (column + 1 < side && row + 1 < side) {
            const uint32_t cell[] = {at, at + side, at + 1, at + 1, at + side, at + side + 1};
            memcpy(cells[count++], cell, sizeof cell);
        }
    }
    tricot_mesh mesh;
    tricot_mesh_default(&mesh, sizeof mesh);
    mesh.positions_f64 = positions[0];
    mesh.vertex_count = side * side;
    mesh.triangles = cells[0];
    mesh.triangle_count = 2 * count;
    return mesh;
}

/* Each number has its own place and turn, clear of the others. */
static Sheet copy_of(const Kind *kind, uint32_t side, uint32_t number) {
    static const uint32_t pins[] = {0, 1, 3};
    Sheet sheet = sheet_of(side, side);
    sheet.grid.ripple = 0.001;
    sheet.options.pins = pins;
    sheet.options.pin_count = 3;
    sheet.options.self_collision = kind->self_collision;
    sheet.options.origin[0] = 1.37 * number;
    sheet.options.rotation[0] = 0.11 * number;
    sheet.options.rotation[1] = 0.7 * number;
    sheet.material.tear_strain = kind->tears ? 0.0005 : TRICOT_UNLIMITED;
    if (kind->woven) {
        sheet.material.in_plane = TRICOT_IN_PLANE_MEMBRANE;
        sheet.material.bending_model = TRICOT_BENDING_HINGES;
        sheet.material.stretch = 20000;
    }
    return sheet;
}

static tricot_status try_add(tricot_world *world, const Kind *kind, const Sheet *sheet,
                             tricot_cloth *cloth) {
    const tricot_mesh mesh = mesh_of(sheet->grid.columns);
    return kind->mesh
               ? tricot_world_add_mesh(world, &mesh, &sheet->material, &sheet->options, cloth)
               : try_add_sheet(world, sheet, cloth);
}

static void paint(tricot_world *world, tricot_cloth cloth) {
    static float values[MOST_SIDE * MOST_SIDE];
    const uint32_t count = info_of(world, cloth).particles;
    for (uint32_t i = 0; i < count; i++) {
        values[i] = 1 + 0.25f * (float)(i % 7);
    }
    for (int field = TRICOT_FIELD_BENDING_SCALES; field <= TRICOT_FIELD_DAMPINGS; field++) {
        assert_ok(world, tricot_cloth_write(world, cloth, field, values, count));
    }
}

static tricot_cloth add(tricot_world *world, const Kind *kind, Sheet sheet) {
    tricot_cloth cloth = 0;
    assert_ok(world, try_add(world, kind, &sheet, &cloth));
    if (kind->dressed) {
        const tricot_skin skin = skin_of(info_of(world, cloth).particles);
        assert_ok(world, tricot_cloth_set_skin(world, cloth, &skin));
        assert_ok(world, tricot_cloth_set_pressure(world, cloth, 0.5));
        paint(world, cloth);
    }
    return cloth;
}

static tricot_world *open_for(const Kind *kind, tricot_world_options options) {
    tricot_world *world = open_world_with(&options);
    tricot_settings settings = settings_of(world);
    settings.substeps = 4;
    settings.relaxation = kind->relaxation;
    settings.coarse_levels = kind->coarse_levels;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    if (kind->dressed) {
        tricot_air air;
        tricot_air_default(&air, sizeof air);
        assert_ok(world, tricot_world_set_air(world, &air));
    }
    return world;
}

/* Two twins come with the first and one later, each after a cloth of another size. With
 * `different` they are no twins, through a property that is in no table. */
static tricot_world *open_crowd(const Kind *kind, const char *backend, uint32_t side,
                                bool different) {
    tricot_world *world = open_for(kind, options_for(backend));
    for (uint32_t i = 0; i <= TWINS; i++) {
        Sheet sheet = copy_of(kind, side, i);
        sheet.material.plastic_rate += different * i;
        assert_ok(world, i == TWINS ? tricot_world_prepare(world) : TRICOT_OK);
        add(world, kind, copy_of(kind, 4 + i, 2 * TWINS + i));
        add(world, kind, sheet);
    }
    assert_ok(world, tricot_world_prepare(world));
    return world;
}

static double *values_of(tricot_world *world, uint32_t buffer, size_t count) {
    double *values = calloc(count + 1, sizeof *values);
    assert_ok(world, tricot_inspect_read(world, buffer, values, count));
    return values;
}

static void assert_copies_equal_fills(const Kind *kind, const char *backend, uint32_t side) {
    tricot_world *copied = open_crowd(kind, backend, side, false);
    tricot_world *filled = open_crowd(kind, backend, side, true);
    for (uint32_t buffer = 0; buffer < tricot_inspect_buffer_count(); buffer++) {
        tricot_buffer_info info;
        assert_ok(filled, tricot_inspect_buffer(filled, buffer, &info, sizeof info));
        const size_t count = info.elements * info.components;
        double *own = values_of(copied, buffer, count);
        double *theirs = values_of(filled, buffer, count);
        ck_assert_msg(memcmp(own, theirs, count * sizeof *own) == 0, "%s differs", info.name);
        free(own);
        free(theirs);
    }
    tricot_world_destroy(copied);
    tricot_world_destroy(filled);
}

START_TEST(copied_buffers_hold_what_a_fill_would_have_written) {
    assert_copies_equal_fills(&kinds[_i], "cpu", SIDE);
}
END_TEST

START_TEST(tables_longer_than_the_staging_area_are_copied_whole) {
    assert_copies_equal_fills(&kinds[2], "cpu-f64", MOST_SIDE);
}
END_TEST

START_TEST(every_backend_copies_a_twin) {
    assert_copies_equal_fills(&kinds[0], backend_at(_i), 9);
}
END_TEST

/* In float64 no rounding hides a constant that came from a placed shape. */
START_TEST(constants_do_not_depend_on_where_a_cloth_is_put) {
    static const char *const names[] = {"link_rest",    "link_stiffness", "link_share",
                                        "inverse_mass", "near_length",    "rest_angle"};
    tricot_world *worlds[2];
    for (uint32_t i = 0; i < 2; i++) {
        worlds[i] = open_for(&kinds[_i], options_for("cpu-f64"));
        add(worlds[i], &kinds[_i], copy_of(&kinds[_i], SIDE, 7 * i));
        assert_ok(worlds[i], tricot_world_prepare(worlds[i]));
    }
    int found = 0;
    for (uint32_t buffer = 0; buffer < tricot_inspect_buffer_count(); buffer++) {
        tricot_buffer_info info;
        assert_ok(worlds[0], tricot_inspect_buffer(worlds[0], buffer, &info, sizeof info));
        for (int name = 0; name < COUNT(names); name++) {
            const size_t count = info.elements * info.components;
            if (strcmp(info.name, names[name]) == 0) {
                double *own = values_of(worlds[0], buffer, count);
                double *theirs = values_of(worlds[1], buffer, count);
                ck_assert_msg(memcmp(own, theirs, count * sizeof *own) == 0, "%s", info.name);
                free(own);
                free(theirs);
                found++;
            }
        }
    }
    ck_assert_int_eq(found, COUNT(names));
    tricot_world_destroy(worlds[0]);
    tricot_world_destroy(worlds[1]);
}
END_TEST

typedef enum {
    EDIT_MASSES,
    EDIT_OTHER_MASSES,
    EDIT_THICKNESSES,
    EDIT_PIN,
    EDIT_SOFTEN_PIN,
    EDIT_REFRESH,
    EDIT_RELEASE,
    EDIT_MATERIAL,
    EDIT_RESET,
    EDIT_COUNT
} Edit;

static tricot_status write_all(tricot_world *world, tricot_cloth cloth, tricot_field field,
                               double value) {
    double values[SIDE * SIDE];
    const uint32_t count = info_of(world, cloth).particles;
    for (uint32_t i = 0; i < count; i++) {
        values[i] = value * (1 + i % 3);
    }
    return tricot_cloth_write_f64(world, cloth, field, values, count);
}

static tricot_status edit(tricot_world *world, tricot_cloth cloth, Edit which) {
    tricot_material material;
    assert_ok(world, tricot_cloth_get_material(world, cloth, &material, sizeof material));
    material.bending_model =
        material.in_plane == TRICOT_IN_PLANE_LINKS ? TRICOT_BENDING_HINGES : TRICOT_BENDING_LINKS;
    switch (which) {
    case EDIT_MASSES:
    case EDIT_OTHER_MASSES:
        return write_all(world, cloth, TRICOT_FIELD_MASSES, which == EDIT_MASSES ? 1e-4 : 3e-4);
    case EDIT_THICKNESSES:
        return write_all(world, cloth, TRICOT_FIELD_THICKNESSES, 1e-3);
    case EDIT_PIN:
        return tricot_cloth_pin(world, cloth, (const uint32_t[]){8}, 1, TRICOT_RIGID);
    case EDIT_SOFTEN_PIN:
        return tricot_cloth_pin(world, cloth, (const uint32_t[]){3}, 1, 50);
    case EDIT_REFRESH:
        return tricot_cloth_refresh_tethers(world, cloth);
    case EDIT_RELEASE:
        return tricot_cloth_release(world, cloth, (const uint32_t[]){0}, 1);
    case EDIT_MATERIAL:
        return tricot_cloth_set_material(world, cloth, &material);
    default:
        return tricot_cloth_reset(world, cloth);
    }
}

/* The first cloth has each edit a step before the others, who then become its twins again. It goes
 * half way through, and the second takes its part. */
START_TEST(twins_move_as_each_would_alone_through_edits_and_a_removal) {
    const Kind *kind = &kinds[_i];
    const uint32_t side = kind->coarse_levels ? SIDE : 7;
    tricot_world *crowd = open_for(kind, options_for("cpu"));
    tricot_world *alone[TWINS];
    for (uint32_t i = 0; i < TWINS; i++) {
        alone[i] = open_for(kind, options_for("cpu"));
        add(alone[i], kind, copy_of(kind, side, i));
        add(crowd, kind, copy_of(kind, side, i));
    }
    for (uint32_t step = 0, first = 0; step <= 2 * EDIT_COUNT; step++) {
        if (step == EDIT_COUNT - EDIT_COUNT % 2 + 1) {
            assert_ok(crowd, tricot_cloth_remove(crowd, ++first));
        }
        for (uint32_t i = first; step > 0 && i < TWINS; i++) {
            if ((i == first) == (step % 2 == 1)) {
                assert_ok(crowd, edit(crowd, i + 1, (step - 1) / 2));
                assert_ok(alone[i], edit(alone[i], 1, (step - 1) / 2));
            }
        }
        assert_ok(crowd, tricot_world_step(crowd, 1));
        for (uint32_t i = first; i < TWINS; i++) {
            assert_ok(alone[i], tricot_world_step(alone[i], 1));
            assert_same_positions(crowd, i + 1, alone[i], 1);
        }
    }
    for (uint32_t i = 0; i < TWINS; i++) {
        tricot_world_destroy(alone[i]);
    }
    tricot_world_destroy(crowd);
}
END_TEST

START_TEST(a_late_twin_takes_no_tears_from_the_first) {
    const Kind *kind = &kinds[3];
    tricot_world *crowd = open_for(kind, options_for("cpu"));
    tricot_world *alone = open_for(kind, options_for("cpu"));
    add(crowd, kind, copy_of(kind, 7, 0));
    assert_ok(crowd, tricot_world_step(crowd, 3));
    tricot_diagnostics counts;
    assert_ok(crowd, tricot_world_get_diagnostics(crowd, &counts, sizeof counts));
    ck_assert_uint_gt(counts.torn_triangles, 0);
    add(crowd, kind, copy_of(kind, 7, 1));
    add(alone, kind, copy_of(kind, 7, 1));
    assert_ok(crowd, tricot_world_step(crowd, 3));
    assert_ok(alone, tricot_world_step(alone, 3));
    assert_same_positions(crowd, 2, alone, 1);
    tricot_world_destroy(crowd);
    tricot_world_destroy(alone);
}
END_TEST

typedef struct {
    size_t bytes;
    long calls;
    long failing; /* the call that fails, counted from 1 */
    char log[1024];
} Ledger;

static void *allocate(void *user, size_t bytes) {
    Ledger *ledger = user;
    size_t *block = ++ledger->calls == ledger->failing ? NULL : malloc(bytes + 2 * sizeof bytes);
    if (!block) {
        return NULL;
    }
    *block = bytes;
    ledger->bytes += bytes;
    return block + 2;
}

static void release(void *user, void *memory) {
    size_t *block = (size_t *)memory - 2;
    ((Ledger *)user)->bytes -= *block;
    free(block);
}

static void note_warning(void *user, const char *message) {
    Ledger *ledger = user;
    strncat(ledger->log, message, sizeof ledger->log - strlen(ledger->log) - 1);
}

static tricot_world_options options_with(Ledger *ledger) {
    tricot_world_options options = options_for("cpu");
    options.allocate = allocate;
    options.free = release;
    options.log = note_warning;
    options.user = ledger;
    return options;
}

/* What the allocator has given for anything but buffers, once the world is prepared. */
static double bytes_beside_buffers(tricot_world *world, const Ledger *ledger) {
    tricot_progress progress;
    assert_ok(world, tricot_world_prepare(world));
    assert_ok(world, tricot_world_get_progress(world, &progress, sizeof progress));
    ck_assert_uint_eq(progress.host_bytes, ledger->bytes);
    return (double)ledger->bytes - (double)progress.device_bytes;
}

/* A cloth of its own takes over 50 bytes a particle. */
START_TEST(a_copy_takes_a_few_kilobytes_however_large_it_is) {
    enum {
        COPIES = 12,
        LARGE_SIDE = 40
    };
    const Kind *kind = &kinds[_i];
    Ledger ledger = {0};
    tricot_world_options options = options_with(&ledger);
    options.backend = "cpu-scalar"; /* which keeps nothing for a cloth but its buffers */
    options.log = NULL;
    tricot_world *world = open_for(kind, options);
    double bytes[2];
    for (uint32_t half = 0; half < 2; half++) {
        for (uint32_t i = 0; i < COPIES; i++) {
            add(world, kind, copy_of(kind, LARGE_SIDE, half * COPIES + i));
        }
        bytes[half] = bytes_beside_buffers(world, &ledger);
    }
    ck_assert_double_lt((bytes[1] - bytes[0]) / COPIES, 8000);
    tricot_world_destroy(world);
    ck_assert_uint_eq(ledger.bytes, 0);
}
END_TEST

START_TEST(each_twin_is_warned_of_its_mesh) {
    Ledger ledger = {0};
    tricot_world *world = open_for(&kinds[1], options_with(&ledger));
    tricot_mesh mesh = mesh_of(4);
    mesh.triangle_count--;
    for (int i = 0; i < 2; i++) {
        assert_ok(world, tricot_world_add_mesh(world, &mesh, NULL, NULL, NULL));
    }
    ck_assert_ptr_nonnull(strstr(ledger.log, "cloths[0]: the mesh has loose vertices (1)"));
    ck_assert_ptr_nonnull(strstr(ledger.log, "cloths[1]: the mesh has loose vertices (1)"));
    tricot_world_destroy(world);
}
END_TEST

/* The caller's arrays are the same each time, and only the last value differs. */
START_TEST(a_mesh_that_differs_in_one_value_is_no_twin) {
    tricot_world *world = open_world("cpu");
    tricot_mesh mesh = mesh_of(3);
    double positions[27];
    uint32_t triangles[24];
    float uvs[48] = {0};
    mesh.positions_f64 = memcpy(positions, mesh.positions_f64, sizeof positions);
    mesh.triangles = memcpy(triangles, mesh.triangles, sizeof triangles);
    mesh.triangle_count = 7; /* so that the last index is left out of a hash of 64-bit words */
    mesh.uvs = uvs;
    for (int i = 0; i < 4; i++) {
        positions[26] += i == 1 ? 0.5 : 0;
        triangles[20] = i == 2 ? 8 : triangles[20];
        uvs[41] += i == 3 ? 1.0F : 0.0F;
        tricot_cloth cloth = 0;
        assert_ok(world, tricot_world_add_mesh(world, &mesh, NULL, NULL, &cloth));
        double places[27];
        uint32_t corners[21];
        float coordinates[42];
        assert_ok(world, tricot_cloth_read_f64(world, cloth, TRICOT_FIELD_POSITIONS, places, 27));
        assert_ok(world, tricot_cloth_read(world, cloth, TRICOT_FIELD_UVS, coordinates, 42));
        assert_ok(world,
                  tricot_cloth_read_indices(world, cloth, TRICOT_TOPOLOGY_TRIANGLES, corners, 21));
        ck_assert_double_eq_tol(places[26], positions[26], 1e-6);
        ck_assert_uint_eq(corners[20], triangles[20]);
        ck_assert_float_eq(coordinates[41], uvs[41]);
    }
    tricot_world_destroy(world);
}
END_TEST

static uint64_t live_as_twins(const Kind *kind, Ledger *ledger, long failing) {
    tricot_world *world = open_for(kind, options_with(ledger));
    ledger->calls = 0;
    ledger->failing = failing;
    for (uint32_t i = 0; i < TWINS; i++) {
        const Sheet sheet = copy_of(kind, 3, i);
        insist(world, try_add(world, kind, &sheet, NULL));
        insist(world, edit(world, i + 1, EDIT_MASSES));
    }
    insist(world, tricot_world_step(world, 1));
    insist(world, edit(world, 1, EDIT_OTHER_MASSES));
    insist(world, edit(world, 2, EDIT_PIN));
    insist(world, edit(world, 3, EDIT_MATERIAL));
    insist(world, tricot_world_step(world, 1));
    insist(world, edit(world, 2, EDIT_RESET));
    insist(world, tricot_cloth_remove(world, 1));
    insist(world, tricot_world_step(world, 1));
    uint64_t hash = 0;
    insist(world, tricot_world_hash(world, &hash));
    tricot_world_destroy(world);
    return hash;
}

START_TEST(each_allocation_among_twins_can_fail_without_a_leak_or_a_loss) {
    static const Kind kind = {.mesh = true, .coarse_levels = 1};
    Ledger plenty = {0};
    const uint64_t expected = live_as_twins(&kind, &plenty, 0);
    ck_assert_int_gt(plenty.calls, 100);
    for (long failing = 1; failing <= plenty.calls; failing++) {
        Ledger ledger = {0};
        ck_assert_msg(live_as_twins(&kind, &ledger, failing) == expected,
                      "allocation %ld changed the result", failing);
        ck_assert_msg(ledger.bytes == 0, "allocation %ld leaked", failing);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("twins");
    TCase *cases = add_case(suite, "twins");
    add_table_test(cases, copied_buffers_hold_what_a_fill_would_have_written, kinds);
    tcase_add_test(cases, tables_longer_than_the_staging_area_are_copied_whole);
    add_backend_test(cases, every_backend_copies_a_twin);
    tcase_add_loop_test(cases, constants_do_not_depend_on_where_a_cloth_is_put, 0, 3);
    add_table_test(cases, twins_move_as_each_would_alone_through_edits_and_a_removal, kinds);
    tcase_add_test(cases, a_late_twin_takes_no_tears_from_the_first);
    add_table_test(cases, a_copy_takes_a_few_kilobytes_however_large_it_is, kinds);
    tcase_add_test(cases, each_twin_is_warned_of_its_mesh);
    tcase_add_test(cases, a_mesh_that_differs_in_one_value_is_no_twin);
    tcase_add_test(cases, each_allocation_among_twins_can_fail_without_a_leak_or_a_loss);
    return suite;
}
