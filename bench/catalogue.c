/* Generates the benchmark's scenes as JSON, so that they are checked and overridden like any. */
#include "bench/catalogue.h"

#include "support/error.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum {
    SUBSTEPS = 10,
    CAPES_IN_ROW = 16,
    LIMBS = 14, /* under each cape of a crowd */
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

static json_t *hang(int side) {
    return json_pack("{si s[{so s{ss} so}]}", "steps", run_length(side), "cloths", "grid",
                     level_grid(side), "pins", "preset", "top-corners", "material",
                     rigid_material());
}

static json_t *cotton(int side) {
    return json_pack("{si s[{so s{ss} ss}]}", "steps", run_length(side), "cloths", "grid",
                     level_grid(side), "pins", "preset", "top-edge", "material", "cotton");
}

/* hang-N, and far from it a scrap of cloth with a costly feature. */
static json_t *hang_with_scrap(int side) {
    json_t *scene = hang(side);
    json_t *scrap =
        json_pack("{s{si si} s[iii] s{ss} ss}", "grid", "columns", 4, "rows", 4, "origin", 50, 0, 0,
                  "pins", "preset", "top-corners", "self_collision", "triangles");
    if (json_array_append_new(json_object_get(scene, "cloths"), scrap) != 0) {
        json_decref(scene);
        return NULL;
    }
    return scene;
}

/* The numbers below `count` in an order that is random, and the same on every platform. */
static int *shuffled(int count) {
    int *order = calloc((size_t)count, sizeof *order);
    uint64_t random = (uint64_t)count;
    for (int i = 0; order && i < count; i++) {
        random = random * 6364136223846793005U + 1442695040888963407U; /* Knuth's MMIX */
        const int other = (int)((random >> 32) % (uint64_t)(i + 1));
        order[i] = order[other];
        order[other] = i;
    }
    return order;
}

static json_t *list_of_nulls(int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append(list, json_null());
    }
    return list;
}

static json_t *sheet_vertices(int side, const int *vertex_of) {
    json_t *vertices = list_of_nulls(side * side);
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
    json_t *triangles = list_of_nulls(2 * (side - 1) * (side - 1));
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

static json_t *mesh(int side) {
    int *vertex_of = shuffled(side * side);
    int *triangle_of = shuffled(2 * (side - 1) * (side - 1));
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

static json_t *drape(int side) {
    return draped_sheet(side, "none");
}

static json_t *self_drape(int side) {
    return draped_sheet(side, "particles");
}

static json_t *triangle_drape(int side) {
    return draped_sheet(side, "triangles");
}

static json_t *pile(int side) {
    return json_pack("{si s{si} s[{s{si si sf s{sf}} s[ifi] ss s{sf sf sf}}] s[{ss sf}]}", "steps",
                     run_length(side), "solver", "damping", 3, "cloths", "grid", "columns", side,
                     "rows", side, "spacing", 1.0 / (side - 1), "ripple", "amplitude", 0.004,
                     "origin", 0, 0.52, 0, "self_collision", "particles", "material", "bending",
                     1e-5, "compression_slack", 0.1, "friction", 0.5, "colliders", "shape", "plane",
                     "friction", 0.8);
}

static json_t *rest(int side) {
    return json_pack("{si s{sf} s[{so s[ifi]}] s[{ss}]}", "steps", LONG_RUN, "solver", "rest_speed",
                     0.01, "cloths", "grid", level_grid(side), "origin", 0, 0.001, 0, "colliders",
                     "shape", "plane");
}

static json_t *capes(int count) {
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

static json_t *skinned_capes(int count) {
    return with_skins(capes(count));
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

static json_t *crowd(int count) {
    json_t *scene = capes(count);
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

static json_t *skinned_crowd(int count) {
    return with_skins(crowd(count));
}

/* An upright sheet, which a lid presses into the bottom 5 mm in the first half second. */
static json_t *crushed(int side) {
    const double height = 0.03 * (side + 2);
    return json_pack("{si s[{s{si si s{sf}} s[ifi] ss}] s[{ss} {ss s[ifi] s[iii] s[{sf s[ifi]}]}]}",
                     "steps", LONG_RUN, "cloths", "grid", "columns", side, "rows", side, "ripple",
                     "amplitude", 0.003, "origin", 0, height / 2, 0, "self_collision", "triangles",
                     "colliders", "shape", "plane", "shape", "plane", "point", 0, height, 0,
                     "normal", 0, -1, 0, "keyframes", "time", 0.5, "offset", 0, 0.005 - height, 0);
}

typedef struct Family {
    const char *prefix;
    json_t *(*generate)(int size); /* NULL if memory ran out */
    int least;
    int most;
} Family;

static const char BULLET[] = "bullet-";

static const Family families[] = {
    {"hang-", hang, 2, 4096},
    {BULLET, hang, 2, 1024},
    {"mesh-", mesh, 2, 1024},
    {"cotton-", cotton, 2, 1024},
    {"drape-", drape, 2, 4096},
    {"pile-", pile, 2, 4096},
    {"self-drape-", self_drape, 2, 4096},
    {"rest-", rest, 2, 4096},
    {"capes-", capes, 1, 4096},
    {"skinned-capes-", skinned_capes, 1, 4096},
    {"crowd-", crowd, 1, TRICOT_MAX_COLLIDERS / LIMBS},
    {"skinned-crowd-", skinned_crowd, 1, TRICOT_MAX_COLLIDERS / LIMBS},
    {"crushed-", crushed, 2, 1024},
    {"scrap-", hang_with_scrap, 2, 4096},
    {"triangle-drape-", triangle_drape, 2, 1024}};

static const Family *family_of(const char *name) {
    for (size_t i = 0; i < sizeof families / sizeof *families; i++) {
        const size_t length = strlen(families[i].prefix);
        if (strncmp(name, families[i].prefix, length) == 0 && name[length] != '\0' &&
            name[length + strspn(name + length, "0123456789")] == '\0') {
            return &families[i];
        }
    }
    return NULL;
}

bool tc_catalogue_has(const char *name) {
    return family_of(name) != NULL;
}

bool tc_catalogue_is_bullet(const char *name) {
    return tc_catalogue_has(name) && family_of(name)->prefix == BULLET;
}

tricot_status tc_catalogue_scene(const char *name, const tricot_scene_options *options,
                                 tricot_scene **scene, tricot_error *error) {
    const Family *family = family_of(name);
    const long size = strtol(name + strlen(family->prefix), NULL, 10);
    if (size < family->least || size > family->most) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "%s: N in %sN must be from %d to %d",
                            name, family->prefix, family->least, family->most);
    }
    json_t *description = family->generate((int)size);
    json_t *fixed = json_pack("{s{si}}", "solver", "substeps", SUBSTEPS);
    char *text = json_object_update_recursive(description, fixed) == 0
                     ? json_dumps(description, JSON_COMPACT)
                     : NULL;
    json_decref(fixed);
    json_decref(description);
    if (!text) {
        return tc_error_no_memory(error);
    }
    char scene_name[32];
    snprintf(scene_name, sizeof scene_name, "%s%ld",
             family->prefix == BULLET ? "hang-" : family->prefix, size);
    const tricot_status status =
        tricot_scene_parse(text, strlen(text), scene_name, options, scene, error);
    free(text);
    return status;
}
