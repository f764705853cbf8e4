/* The benchmark's square sheets and crowds of capes, at any size. */
#include "bench/scenes/sheets.h"

#include "bench/scenes/random.h"

#include <stdbool.h>
#include <stdlib.h>

enum {
    CAPES_IN_ROW = 16,
    LONG_RUN = 120,
    SHORT_RUN = 20,
    MOST_FOR_LONG_RUN = 512 /* particles along a side */
};

/* A level sheet, one metre square. */
static json_t *level_grid(int side) {
    return json_pack("{si si sf ss}", "columns", side, "rows", side, "spacing", 1.0 / (side - 1),
                     "orientation", "horizontal");
}

static json_t *rigid_material(void) {
    return json_pack("{ss ss ss}", "stretch", "rigid", "shear", "rigid", "bending", "rigid");
}

static int run_length(int side) {
    return side <= MOST_FOR_LONG_RUN ? LONG_RUN : SHORT_RUN;
}

json_t *tc_scene_hang(int side) {
    return json_pack("{si s[{so s{ss} so}]}", "steps", run_length(side), "cloths", "grid",
                     level_grid(side), "pins", "preset", "top-corners", "material",
                     rigid_material());
}

json_t *tc_scene_cotton(int side) {
    return json_pack("{si s[{so s{ss} ss}]}", "steps", run_length(side), "cloths", "grid",
                     level_grid(side), "pins", "preset", "top-edge", "material", "cotton");
}

/* hang-N, and far from it a scrap of cloth with a costly feature. */
json_t *tc_scene_hang_with_scrap(int side) {
    json_t *scene = tc_scene_hang(side);
    json_t *scrap =
        json_pack("{s{si si} s[iii] s{ss} ss}", "grid", "columns", 4, "rows", 4, "origin", 50, 0, 0,
                  "pins", "preset", "top-corners", "self_collision", "triangles");
    if (json_array_append_new(json_object_get(scene, "cloths"), scrap) != 0) {
        json_decref(scene);
        return NULL;
    }
    return scene;
}

static json_t *sheet_vertices(int side, const int *vertex_of) {
    json_t *vertices = tc_list_of_nulls(side * side);
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            json_array_set_new(
                vertices, (size_t)vertex_of[row * side + column],
                json_pack("[fff]", column / (side - 1.0) - 0.5, 0.0, row / (side - 1.0) - 0.5));
        }
    }
    return vertices;
}

/* The diagonal flips with each column, as in a grid. */
static json_t *sheet_triangles(int side, const int *vertex_of, const int *triangle_of) {
    static const int corners_of[2][2][3] = {{{0, 2, 3}, {0, 3, 1}}, {{0, 2, 1}, {1, 2, 3}}};
    json_t *triangles = tc_list_of_nulls(2 * (side - 1) * (side - 1));
    for (int row = 0; row < side - 1; row++) {
        for (int in_row = 0; in_row < 2 * (side - 1); in_row++) {
            const int column = in_row / 2;
            const int *cell = &vertex_of[row * side + column];
            const int corners[4] = {cell[0], cell[1], cell[side], cell[side + 1]};
            const int *chosen = corners_of[column % 2][in_row % 2];
            json_array_set_new(
                triangles, (size_t)*triangle_of++,
                json_pack("[iii]", corners[chosen[0]], corners[chosen[1]], corners[chosen[2]]));
        }
    }
    return triangles;
}

json_t *tc_scene_mesh(int side) {
    int *vertex_of = tc_shuffled(side * side);
    int *triangle_of = tc_shuffled(2 * (side - 1) * (side - 1));
    json_t *scene = NULL;
    if (vertex_of && triangle_of) {
        scene = json_pack("{si s[{s{so so} s{s[ii]} so}]}", "steps", run_length(side), "cloths",
                          "mesh", "vertices", sheet_vertices(side, vertex_of), "triangles",
                          sheet_triangles(side, vertex_of, triangle_of), "pins", "indices",
                          vertex_of[0], vertex_of[side - 1], "material", rigid_material());
    }
    free(vertex_of);
    free(triangle_of);
    return scene;
}

/* The sheet starts 2 cm above the ball, so that even a short run is in contact. */
static json_t *draped_sheet(int side, const char *self_collision) {
    return json_pack("{si s{si} s[{so s[ifi] ss s{sf}}] s[{ss} {ss s[ifi] sf}]}", "steps",
                     run_length(side), "solver", "damping", 1, "cloths", "grid", level_grid(side),
                     "origin", 0, 0.77, 0, "self_collision", self_collision, "material", "bending",
                     1e-5, "colliders", "shape", "plane", "shape", "sphere", "center", 0, 0.5, 0,
                     "radius", 0.25);
}

json_t *tc_scene_drape(int side) {
    return draped_sheet(side, "none");
}

json_t *tc_scene_self_drape(int side) {
    return draped_sheet(side, "particles");
}

json_t *tc_scene_triangle_drape(int side) {
    return draped_sheet(side, "triangles");
}

json_t *tc_scene_pile(int side) {
    return json_pack("{si s{si} s[{s{si si sf s{sf}} s[ifi] ss s{sf sf sf}}] s[{ss sf}]}", "steps",
                     run_length(side), "solver", "damping", 3, "cloths", "grid", "columns", side,
                     "rows", side, "spacing", 1.0 / (side - 1), "ripple", "amplitude", 0.004,
                     "origin", 0, 0.52, 0, "self_collision", "particles", "material", "bending",
                     1e-5, "compression_slack", 0.1, "friction", 0.5, "colliders", "shape", "plane",
                     "friction", 0.8);
}

json_t *tc_scene_rest(int side) {
    return json_pack("{si s{sf} s[{so s[ifi]}] s[{ss}]}", "steps", LONG_RUN, "solver", "rest_speed",
                     0.01, "cloths", "grid", level_grid(side), "origin", 0, 0.001, 0, "colliders",
                     "shape", "plane");
}

json_t *tc_scene_capes(int count) {
    json_t *cloths = json_array();
    for (int i = 0; i < count; i++) {
        json_t *cape = json_pack("{so s[iii] s{ss}}", "grid", level_grid(CAPE_SIDE), "origin",
                                 2 * (i % CAPES_IN_ROW), 0, 2 * (i / CAPES_IN_ROW), "pins",
                                 "preset", "top-edge");
        if (json_array_append_new(cloths, cape) != 0) {
            json_decref(cloths);
            return NULL;
        }
    }
    return json_pack("{si so}", "steps", LONG_RUN, "cloths", cloths);
}

static json_t *with_skins(json_t *scene) {
    const json_t *cloths = json_object_get(scene, "cloths");
    for (size_t i = 0; i < json_array_size(cloths); i++) {
        json_t *skin = json_pack("{s[{}] sf}", "bones", "max_distance", CAPE_MAX_DISTANCE);
        if (json_object_set_new(json_array_get(cloths, i), "skin", skin) != 0) {
            json_decref(scene);
            return NULL;
        }
    }
    return scene;
}

json_t *tc_scene_skinned_capes(int count) {
    return with_skins(tc_scene_capes(count));
}

/* A row of limbs that swing under a cape. */
static bool add_limbs(json_t *colliders, int x, int z) {
    bool whole = true;
    for (int i = 0; i < LIMBS && whole; i++) {
        json_t *limb = json_pack("{ss s[fff] s[ifi] s[ifi] sf s[iii] s[{sf sf} {sf sf sb}]}",
                                 "shape", "capsule", "center", x - 0.6 + 1.2 * i / (LIMBS - 1),
                                 -0.3, z - 0.4, "start", 0, 0.0, 0, "end", 0, -0.5, 0, "radius",
                                 0.05, "axis", 1, 0, 0, "keyframes", "time", 0.35, "angle",
                                 i % 2 ? 0.6 : -0.6, "time", 0.7, "angle", 0.0, "repeat", 1);
        whole = json_array_append_new(colliders, limb) == 0;
    }
    return whole;
}

json_t *tc_scene_crowd(int count) {
    json_t *scene = tc_scene_capes(count);
    bool whole = json_object_set_new(scene, "colliders", json_array()) == 0;
    for (int i = 0; i < count && whole; i++) {
        whole = add_limbs(json_object_get(scene, "colliders"), 2 * (i % CAPES_IN_ROW),
                          2 * (i / CAPES_IN_ROW));
    }
    if (!whole) {
        json_decref(scene);
    }
    return whole ? scene : NULL;
}

json_t *tc_scene_skinned_crowd(int count) {
    return with_skins(tc_scene_crowd(count));
}

/* An upright sheet, which a lid presses into the bottom 5 mm in the first half second. */
json_t *tc_scene_crushed(int side) {
    const double height = 0.03 * (side + 2);
    return json_pack("{si s[{s{si si s{sf}} s[ifi] ss}] s[{ss} {ss s[ifi] s[iii] s[{sf s[ifi]}]}]}",
                     "steps", LONG_RUN, "cloths", "grid", "columns", side, "rows", side, "ripple",
                     "amplitude", 0.003, "origin", 0, height / 2, 0, "self_collision", "triangles",
                     "colliders", "shape", "plane", "shape", "plane", "point", 0, height, 0,
                     "normal", 0, -1, 0, "keyframes", "time", 0.5, "offset", 0, 0.005 - height, 0);
}
