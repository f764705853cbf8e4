/* Dressed figures, step by step: the bundled one, and a public one that the project does not ship.
 */
#include "tests/support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/io.h>

enum {
    MAX_VALUES = 3 * 1024, /* of a garment's positions, and half of its triangles' */
    SKIRT = 0,
    CAPE = 1
};

typedef struct Play {
    tricot_scene *scene;
    tricot_world *world;
} Play;

/* The body's skin and one garment, as two cloths that are never stepped, so that their crossings
 * can be counted. */
typedef struct Fitting {
    tricot_world *world;
    tricot_cloth body;
    tricot_cloth garment;
    size_t values;
} Fitting;

typedef struct Outcome {
    uint64_t through_body; /* pairs of triangles, summed over the steps that were looked at */
    uint64_t crossings;    /* of cloth with cloth, likewise */
    double worst_strain;   /* the greatest mean of any step */
    double hem_drops[2];   /* m, the least by which a column ends below its pin */
    double mean_drops[2];
    double rises[2]; /* m, the most by which a particle ends above its pin */
} Outcome;

static tricot_error error;

static tricot_world_options one_thread(void) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.threads = 1;
    return options;
}

static Play open_play(const char *path, const char *const *overrides, size_t count) {
    const tricot_scene_options options = {
        .size = sizeof options, .overrides = overrides, .override_count = count};
    const tricot_world_options world_options = one_thread();
    Play play = {0};
    ck_assert_msg(tricot_scene_load(path, &options, &play.scene, &error) == TRICOT_OK &&
                      tricot_scene_create_world(play.scene, &world_options, &play.world, &error) ==
                          TRICOT_OK,
                  "%s", error.message);
    return play;
}

static tricot_collider_options skin_of(Play bare, uint32_t index) {
    tricot_collider_options skin;
    assert_ok(bare.world,
              tricot_collider_get(bare.world, tricot_world_collider_at(bare.world, index), &skin,
                                  sizeof skin));
    return skin;
}

static tricot_cloth_info read_garment(Play worn, uint32_t index, float *positions) {
    const tricot_cloth cloth = tricot_world_cloth_at(worn.world, index);
    tricot_cloth_info info;
    assert_ok(worn.world, tricot_cloth_get_info(worn.world, cloth, &info, sizeof info));
    ck_assert_uint_le(3 * (size_t)info.particles, MAX_VALUES);
    assert_ok(worn.world, tricot_cloth_read(worn.world, cloth, TRICOT_FIELD_POSITIONS, positions,
                                            3 * (size_t)info.particles));
    return info;
}

static tricot_cloth add_mesh(tricot_world *world, const float *positions, uint32_t vertex_count,
                             const uint32_t *triangles, uint32_t triangle_count) {
    const tricot_mesh mesh = {.size = sizeof mesh,
                              .positions = positions,
                              .triangles = triangles,
                              .vertex_count = vertex_count,
                              .triangle_count = triangle_count,
                              .scale = 1};
    tricot_cloth cloth = 0;
    assert_ok(world, tricot_world_add_mesh(world, &mesh, NULL, NULL, &cloth));
    return cloth;
}

static Fitting open_fitting(Play worn, Play bare, uint32_t index) {
    static float positions[MAX_VALUES];
    static uint32_t triangles[2 * MAX_VALUES];
    const tricot_world_options options = one_thread();
    const tricot_collider_options skin = skin_of(bare, index);
    const tricot_cloth_info info = read_garment(worn, index, positions);
    assert_ok(worn.world, tricot_cloth_read_indices(
                              worn.world, tricot_world_cloth_at(worn.world, index),
                              TRICOT_TOPOLOGY_TRIANGLES, triangles, 3 * (size_t)info.triangles));
    Fitting fitting = {.values = 3 * (size_t)info.particles};
    ck_assert_int_eq(tricot_world_create(&options, &fitting.world, &error), TRICOT_OK);
    fitting.body = add_mesh(fitting.world, skin.vertices, skin.vertex_count, skin.triangles,
                            skin.triangle_count);
    fitting.garment = add_mesh(fitting.world, positions, info.particles, triangles, info.triangles);
    return fitting;
}

static uint64_t count_crossings(tricot_world *world) {
    tricot_intersection_check check;
    assert_ok(world, tricot_world_check_intersections(world, &check, sizeof check));
    return check.intersections;
}

/* The body's parts cross one another, so those crossings are counted with the garment away. */
static uint64_t count_through_body(const Fitting *fitting, Play worn, Play bare, uint32_t index) {
    static float positions[MAX_VALUES];
    tricot_world *world = fitting->world;
    const tricot_collider_options skin = skin_of(bare, index);
    assert_ok(world, tricot_cloth_write(world, fitting->body, TRICOT_FIELD_POSITIONS, skin.vertices,
                                        3 * (size_t)skin.vertex_count));
    read_garment(worn, index, positions);
    uint64_t counts[2];
    for (int away = 0; away < 2; away++) {
        for (size_t i = 0; away && i < fitting->values; i += 3) {
            positions[i] += 4;
        }
        assert_ok(world, tricot_cloth_write(world, fitting->garment, TRICOT_FIELD_POSITIONS,
                                            positions, fitting->values));
        counts[away] = count_crossings(world);
    }
    return counts[0] > counts[1] ? counts[0] - counts[1] : 0;
}

/* The garment is a tube that is pinned by its top row. */
static void measure_hang(Play worn, uint32_t index, Outcome *outcome) {
    static float positions[MAX_VALUES];
    const tricot_cloth_info info = read_garment(worn, index, positions);
    outcome->hem_drops[index] = INFINITY;
    for (size_t i = 0; i < info.particles; i++) {
        const double drop = (double)(positions[3 * (i % info.pins) + 1] - positions[3 * i + 1]);
        outcome->rises[index] = fmax(outcome->rises[index], -drop);
        if (i >= info.particles - info.pins) {
            outcome->hem_drops[index] = fmin(outcome->hem_drops[index], drop);
            outcome->mean_drops[index] += drop / info.pins;
        }
    }
}

/* `skins` gives the character the skin that must not show through each garment. `change` applies to
 * the dressed scene. */
static Outcome wear(const char *path, const char *change, const char *skins, uint64_t every) {
    const char *const undress[] = {change, skins, "cloths=[{\"grid\":{\"columns\":2,\"rows\":2}}]"};
    const Play worn = open_play(path, &change, 1);
    const Play bare = open_play(path, undress, 3);
    const Fitting fittings[2] = {open_fitting(worn, bare, SKIRT), open_fitting(worn, bare, CAPE)};
    Outcome outcome = {0};
    for (uint64_t step = 1; step <= tricot_scene_steps(worn.scene); step++) {
        ck_assert_int_eq(tricot_scene_step(worn.scene, worn.world, 1, &error), TRICOT_OK);
        ck_assert_int_eq(tricot_scene_step(bare.scene, bare.world, 1, &error), TRICOT_OK);
        tricot_strain_check strain;
        assert_ok(worn.world, tricot_world_check_strain(worn.world, &strain, sizeof strain));
        outcome.worst_strain = fmax(outcome.worst_strain, strain.mean);
        outcome.crossings += count_crossings(worn.world);
        for (uint32_t i = 0; i < 2 && step % every == 0; i++) {
            outcome.through_body += count_through_body(&fittings[i], worn, bare, i);
        }
    }
    measure_hang(worn, SKIRT, &outcome);
    measure_hang(worn, CAPE, &outcome);
    for (uint32_t i = 0; i < 2; i++) {
        const Play play = i ? worn : bare;
        tricot_world_destroy(fittings[i].world);
        tricot_world_destroy(play.world);
        tricot_scene_destroy(play.scene);
    }
    return outcome;
}

#define SKIN "{\"shape\":\"skin\",\"mask\":0"

static Outcome wear_figure(const char *change) {
    return wear(TRICOT_SOURCE_DIR "/scenes/figure.json", change,
                "characters[0].colliders=[" SKIN "}," SKIN "}]", 2);
}

START_TEST(the_figure_never_shows_through_its_clothes) {
    const Outcome outcome = wear_figure("version=1");
    ck_assert_uint_eq(outcome.through_body, 0);
    ck_assert_double_lt(outcome.worst_strain, 0.015);
    ck_assert_double_gt(outcome.hem_drops[SKIRT], 0.3);
}
END_TEST

START_TEST(its_skin_holds_them_off_too) {
    const char *change = "characters[0].colliders={\"shape\":\"skin\",\"margin\":0.01}";
    ck_assert_uint_eq(wear_figure(change).through_body, 0);
}
END_TEST

START_TEST(without_colliders_it_shows_through) {
    ck_assert_uint_gt(wear_figure("characters[0].colliders=[]").through_body, 100);
}
END_TEST

/* Its fingers pass 14 mm from its hips, and so dip into the skirt from outside. The skirt is held
 * against the rest of the body, and the cape against all of it. */
START_TEST(the_mannequin_runs_in_a_skirt_and_a_cape_which_then_hang) {
    char file[1024];
    snprintf(file, sizeof file, "characters.hero.mesh.file=%s/mannequiny.glb",
             getenv("TRICOT_SAMPLE_ASSETS"));
    const Outcome outcome = wear(TRICOT_SOURCE_DIR "/tests/io/data/mannequin.json", file,
                                 "characters.hero.colliders=[" SKIN
                                 ",\"joints\":[\"pelvis\",\"spine*\",\"thigh*\",\"calf*\","
                                 "\"foot*\",\"ball*\",\"upperarm*\"]}," SKIN "}]",
                                 5);
    ck_assert_uint_eq(outcome.through_body, 0);
    ck_assert_uint_eq(outcome.crossings, 0);
    ck_assert_double_lt(outcome.worst_strain, 0.01);
    /* They are 0.41 and 0.77 m long at their shortest, and the crest of a fold stands out. */
    ck_assert_double_gt(outcome.mean_drops[SKIRT], 0.33);
    ck_assert_double_gt(outcome.hem_drops[SKIRT], 0.2);
    ck_assert_double_gt(outcome.hem_drops[CAPE], 0.65);
    ck_assert_double_lt(fmax(outcome.rises[SKIRT], outcome.rises[CAPE]), 0.005);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("dressed figures");
    TCase *all = add_case(suite, "all");
    tcase_add_test(all, the_figure_never_shows_through_its_clothes);
    tcase_add_test(all, its_skin_holds_them_off_too);
    tcase_add_test(all, without_colliders_it_shows_through);
    const char *assets = getenv("TRICOT_SAMPLE_ASSETS");
    if (assets && *assets) {
        tcase_add_test(all, the_mannequin_runs_in_a_skirt_and_a_cape_which_then_hang);
    } else {
        puts("SKIPPED the mannequin: TRICOT_SAMPLE_ASSETS names no folder of sample assets");
    }
    return suite;
}
