/* Render meshes on every backend, in a capture, as copies, and when memory runs out. */
#include "tests/capture/captures.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <tricot/d3d11.h>
#include <tricot/inspect.h>
#include <tricot/opencl.h>
#include <tricot/vulkan.h>

/* The counts are odd, so that none fills whole vectors or work groups. */
enum {
    COLUMNS = 5,
    ROWS = 7,
    PARTICLES = COLUMNS * ROWS,
    VERTICES = 203
};

typedef struct {
    float positions[3 * VERTICES];
    float normals[3 * VERTICES];
    float tangents[4 * VERTICES];
} Drawing;

/* Two panels, side by side and sewn together. The first has a skin, and a mesh across both. */
typedef struct {
    tricot_cloth panels[2];
    tricot_render_mesh mesh;
} Garment;

/* A call that runs out of memory must change nothing, so it is made again. */
#define insist(world, call)                                                                        \
    do {                                                                                           \
        const tricot_status first_try = (call);                                                    \
        assert_ok(world, first_try == TRICOT_ERROR_MEMORY ? (call) : first_try);                   \
    } while (0)

static tricot_cloth add_panel(tricot_world *world, uint32_t fineness, double x) {
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = (COLUMNS - 1) * fineness + 1;
    grid.rows = (ROWS - 1) * fineness + 1;
    grid.spacing = 0.05 / fineness;
    grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    tricot_cloth_options options;
    tricot_cloth_options_default(&options, sizeof options);
    options.origin[0] = x;
    tricot_cloth cloth = 0;
    insist(world, tricot_world_add_grid(world, &grid, NULL, &options, &cloth));
    return cloth;
}

static void add_skin(tricot_world *world, tricot_cloth cloth) {
    uint32_t bones[4 * PARTICLES];
    float weights[4 * PARTICLES];
    for (uint32_t i = 0; i < 4 * PARTICLES; i++) {
        bones[i] = i % 2;
        weights[i] = (float)(1 + i % 3);
    }
    const tricot_skin skin = {sizeof skin, bones, weights, NULL, NULL, PARTICLES,
                              2,           0.5,   NULL,    0,    0};
    insist(world, tricot_cloth_set_skin(world, cloth, &skin));
}

/* Its first vertices follow only the bones and its last only the cloth. */
static tricot_render_mesh add_mesh(tricot_world *world, tricot_cloth cloth, bool skinned) {
    Drawing given;
    float cloth_weights[VERTICES];
    float weights[4 * VERTICES];
    uint32_t bones[4 * VERTICES];
    uint64_t random = 1;
    for (uint32_t i = 0; i < 4 * VERTICES; i++) {
        const double sizes[3] = {0.2, 0.15, 0.01};
        given.positions[i % (3 * VERTICES)] = (float)(sizes[i % 3] * random_signed(&random));
        given.normals[i % (3 * VERTICES)] = (float)random_signed(&random);
        given.tangents[i] = i % 4 == 3 ? (float)(i % 8) / 2 - 2.5F : (float)random_signed(&random);
        cloth_weights[i / 4] = fminf(fmaxf(0.003F * (float)i - 0.7F, 0), 1);
        weights[i] = (float)(i % 5);
        bones[i] = i % 3 % 2;
    }
    tricot_render_mesh_options options;
    tricot_render_mesh_options_default(&options, sizeof options);
    options.positions = given.positions;
    options.normals = given.normals;
    options.tangents = given.tangents;
    options.cloth_weights = skinned ? cloth_weights : NULL;
    options.bones = skinned ? bones : NULL;
    options.bone_weights = skinned ? weights : NULL;
    options.vertex_count = VERTICES;
    options.whole_garment = 1;
    tricot_render_mesh mesh = 0;
    insist(world, tricot_cloth_add_render_mesh(world, cloth, &options, &mesh));
    return mesh;
}

static Garment sew_panels(tricot_world *world) {
    Garment garment = {0};
    garment.panels[0] = add_panel(world, 1, 0);
    garment.panels[1] = add_panel(world, 1, 0.2);
    uint32_t pairs[2 * ROWS];
    for (uint32_t i = 0; i < 2 * ROWS; i++) {
        pairs[i] = i / 2 * COLUMNS + (i % 2 == 0 ? COLUMNS - 1 : 0);
    }
    const tricot_seam_options seam = {
        sizeof seam, garment.panels[0], garment.panels[1], pairs, ROWS, 0, TRICOT_RIGID, 0.5};
    insist(world, tricot_world_add_seam(world, &seam, NULL));
    add_skin(world, garment.panels[0]);
    return garment;
}

static Garment add_garment(tricot_world *world) {
    Garment garment = sew_panels(world);
    garment.mesh = add_mesh(world, garment.panels[0], true);
    return garment;
}

static Garment copy_garment(tricot_world *world) {
    tricot_group group = 0;
    insist(world, tricot_group_copy(world, tricot_world_group_at(world, 0), &group));
    Garment copy = {
        .panels = {tricot_group_cloth_at(world, group, 0), tricot_group_cloth_at(world, group, 1)}};
    copy.mesh = tricot_cloth_render_mesh_at(world, copy.panels[0], 0);
    return copy;
}

static void lean(tricot_world *world, Garment garment) {
    static const double matrices[] = {1, 0, 0,   0.01, 0, 1, 0, 0, 0,    0, 1, 0.02,
                                      1, 0, 0.2, 0,    0, 1, 0, 0, -0.2, 0, 1, 0};
    insist(world, tricot_cloth_move_bones(world, garment.panels[0], matrices, 2));
}

static Drawing read_mesh(tricot_world *world, tricot_render_mesh mesh) {
    Drawing drawing;
    insist(world, tricot_render_mesh_read(world, mesh, drawing.positions, drawing.normals,
                                          drawing.tangents, VERTICES));
    return drawing;
}

static void assert_same(Drawing a, Drawing b) {
    ck_assert_mem_eq(&a, &b, sizeof a);
}

/* It ends with a mesh on the garment, one that has moved to a finer panel, and their copies. */
static void play(tricot_world *world) {
    const tricot_cloth visitor = add_panel(world, 1, 0);
    add_mesh(world, visitor, false);
    const Garment garment = add_garment(world);
    const tricot_render_mesh moved = add_mesh(world, garment.panels[1], false);
    lean(world, garment);
    insist(world, tricot_world_step(world, 4));
    const tricot_cloth fine = add_panel(world, 2, 0.2);
    insist(world, tricot_cloth_take_state(world, fine, garment.panels[1]));
    insist(world, tricot_render_mesh_rebind(world, moved, fine));
    insist(world, tricot_cloth_remove(world, visitor));
    copy_garment(world);
    insist(world, tricot_world_step(world, 2));
}

static Drawing drawing_at(tricot_world *world, uint32_t index) {
    return read_mesh(world, tricot_world_render_mesh_at(world, index));
}

static void go_between_steps(tricot_world *world) {
    static const double matrices[] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0,
                                      1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};
    assert_ok(world, tricot_cloth_move_bones(world, tricot_world_cloth_at(world, 0), matrices, 2));
    assert_ok(world, tricot_world_update(world, 1.3 / 60));
}

static void assert_agree(const char *backend, Drawing actual, Drawing expected) {
    if (strcmp(backend, "cpu-f64") != 0) {
        assert_same(actual, expected);
    }
    for (size_t i = 0; i < (size_t)3 * VERTICES; i++) {
        ck_assert_float_eq_tol(actual.positions[i], expected.positions[i], 1e-3F);
    }
}

START_TEST(every_backend_draws_the_same_bits) {
    tricot_world *worlds[2] = {open_world(backend_at(_i)), open_world("cpu-scalar")};
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 2; i++) {
            (round == 0 ? play : go_between_steps)(worlds[i]);
        }
        for (uint32_t mesh = 0; mesh < 4; mesh++) {
            assert_agree(backend_at(_i), drawing_at(worlds[0], mesh), drawing_at(worlds[1], mesh));
        }
    }
    Drawing polled;
    assert_ok(worlds[0], tricot_world_begin_render_readback(worlds[0]));
    tricot_status status = TRICOT_NOT_READY;
    for (const time_t end = time(NULL) + 60; status == TRICOT_NOT_READY && time(NULL) < end;) {
        status = tricot_render_mesh_poll_readback(
            worlds[0], tricot_world_render_mesh_at(worlds[0], 1), polled.positions, polled.normals,
            polled.tangents, VERTICES);
    }
    assert_ok(worlds[0], status);
    assert_same(polled, drawing_at(worlds[0], 1));
    tricot_world_destroy(worlds[0]);
    tricot_world_destroy(worlds[1]);
}
END_TEST

static tricot_status get_buffer(tricot_world *world, const char *backend, uint32_t contract,
                                uint64_t *bits) {
    struct ID3D11ShaderResourceView *view = NULL;
    struct _cl_mem *memory = NULL;
    if (strncmp(backend, "vulkan", 6) == 0) {
        return tricot_vulkan_get_render_vertices(world, contract, bits);
    }
    const tricot_status status =
        strncmp(backend, "opencl", 6) == 0
            ? tricot_opencl_get_render_vertices(world, contract, &memory)
            : tricot_d3d11_get_render_vertices(world, contract, NULL, &view);
    *bits = (uintptr_t)view | (uintptr_t)memory;
    return status;
}

START_TEST(a_host_gets_one_buffer_to_draw_from) {
    const char *backend = backend_at(_i);
    tricot_world *world = open_world(backend);
    uint64_t first = 0;
    uint64_t later = 0;
    assert_error(world, get_buffer(world, backend, TRICOT_RENDER_VERTEX_CONTRACT, &first),
                 TRICOT_ERROR_ARGUMENT, "no render mesh");
    const Garment garment = add_garment(world);
    assert_error(world, get_buffer(world, backend, TRICOT_VERTEX_CONTRACT, &first),
                 TRICOT_ERROR_FORMAT, "vertex.hlsli");
    assert_ok(world, get_buffer(world, backend, TRICOT_RENDER_VERTEX_CONTRACT, &first));
    lean(world, garment);
    assert_ok(world, tricot_world_update(world, 0.04));
    assert_ok(world, tricot_world_update_vertices(world));
    assert_ok(world, get_buffer(world, backend, TRICOT_RENDER_VERTEX_CONTRACT, &later));
    ck_assert(first != 0 && later == first);
    tricot_world_destroy(world);
}
END_TEST

static uint64_t launches_in_a_step(bool drawn) {
    tricot_world *world = open_world("cpu-scalar");
    const tricot_cloth panel = add_panel(world, 1, 0);
    if (drawn) {
        add_mesh(world, panel, false);
    }
    tricot_progress progress;
    assert_ok(world, tricot_world_step(world, 1));
    assert_ok(world, tricot_world_get_progress(world, &progress, sizeof progress));
    tricot_world_destroy(world);
    return progress.launches_per_step;
}

START_TEST(a_steps_launches_are_counted_the_same_with_them) {
    ck_assert_uint_gt(launches_in_a_step(false), 0);
    ck_assert_uint_eq(launches_in_a_step(true), launches_in_a_step(false));
}
END_TEST

START_TEST(a_capture_replays_them) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.threads = 1;
    options.capture = capture_path();
    tricot_world *world = create_world(&options);
    play(world);
    const Drawing drawn[2] = {drawing_at(world, 0), drawing_at(world, 1)};
    tricot_world_destroy(world);
    tricot_capture *capture = take_capture();
    ck_assert_uint_eq(verify_all(capture).mismatches, 0);
    world = open_replay(capture);
    for (int step = 0; step < 6; step++) {
        replay_step(capture, world);
    }
    assert_same(drawing_at(world, 0), drawn[0]);
    assert_same(drawing_at(world, 1), drawn[1]);
    tricot_world_destroy(world);
    tricot_capture_destroy(capture);
}
END_TEST

START_TEST(a_restored_or_compacted_world_draws_the_same) {
    static unsigned char state[1 << 16];
    tricot_world *world = open_world("cpu");
    play(world);
    const Drawing before = drawing_at(world, 0);
    assert_ok(world, tricot_world_save(world, state, sizeof state));
    assert_ok(world, tricot_inspect_compact(world));
    assert_same(drawing_at(world, 0), before);
    go_between_steps(world);
    assert_ok(world, tricot_world_restore(world, state, sizeof state));
    assert_same(drawing_at(world, 0), before);
    tricot_world_destroy(world);
}
END_TEST

static size_t host_bytes(tricot_world *world) {
    tricot_progress progress;
    assert_ok(world, tricot_world_get_progress(world, &progress, sizeof progress));
    return progress.host_bytes;
}

static size_t bytes_of_a_copy(tricot_world *world) {
    const size_t before = host_bytes(world);
    copy_garment(world);
    return host_bytes(world) - before;
}

START_TEST(copies_share_their_arrays_and_one_dispatch) {
    tricot_world *world = open_world("cpu");
    Garment original = sew_panels(world);
    const size_t bare = bytes_of_a_copy(world);
    original.mesh = add_mesh(world, original.panels[0], true);
    ck_assert_uint_lt(bytes_of_a_copy(world), bare + (size_t)10 * VERTICES);
    const Garment still = copy_garment(world);
    const Garment copy = copy_garment(world);
    lean(world, original);
    lean(world, copy);
    assert_ok(world, tricot_world_step(world, 5));
    const Drawing expected = read_mesh(world, original.mesh);
    ck_assert(read_mesh(world, still.mesh).positions[0] != expected.positions[0]);
    uint32_t dispatches = 0;
    tricot_progress progress;
    assert_ok(world, tricot_inspect_dispatch_count(world, &dispatches));
    assert_ok(world, tricot_world_get_progress(world, &progress, sizeof progress));
    ck_assert_uint_eq(dispatches, progress.dispatches_per_step + 2);
    assert_ok(world, tricot_cloth_remove(world, original.panels[1]));
    ck_assert_uint_eq(tricot_world_render_mesh_count(world), 3);
    assert_same(read_mesh(world, copy.mesh), expected);
    tricot_world_destroy(world);
}
END_TEST

static Drawing play_on(TestHeap *heap, long failing) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.threads = 1;
    use_heap(&options, heap);
    *heap = (TestHeap){0};
    tricot_world *world = create_world(&options);
    heap->failing = failing > 0 ? heap->calls + failing : 0;
    play(world);
    const Drawing drawing = read_mesh(world, 5);
    const long calls = heap->calls;
    go_between_steps(world);
    assert_ok(world, tricot_world_update_vertices(world));
    ck_assert_int_eq(heap->calls, calls);
    tricot_world_destroy(world);
    ck_assert_int_eq(heap->live, 0);
    return drawing;
}

START_TEST(any_allocation_may_fail_and_a_frame_makes_none) {
    TestHeap heap;
    const Drawing expected = play_on(&heap, 0);
    const long calls = heap.calls;
    for (long failing = 1; failing <= calls; failing += full_run() ? 1 : 3) {
        assert_same(play_on(&heap, failing), expected);
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("render");
    TCase *meshes = add_case(suite, "meshes");
    add_backend_test(meshes, every_backend_draws_the_same_bits);
    add_gpu_test(meshes, a_host_gets_one_buffer_to_draw_from);
    tcase_add_test(meshes, a_steps_launches_are_counted_the_same_with_them);
    tcase_add_test(meshes, a_capture_replays_them);
    tcase_add_test(meshes, a_restored_or_compacted_world_draws_the_same);
    tcase_add_test(meshes, copies_share_their_arrays_and_one_dispatch);
    tcase_add_test(add_case(suite, "memory"), any_allocation_may_fail_and_a_frame_makes_none);
    return suite;
}
