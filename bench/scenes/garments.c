/* Gives the benchmark's garments their materials, and solids to hang on. */
#include "bench/scenes/garments.h"

#include "bench/scenes/meshes.h"

#include <stdbool.h>

#define BENDING 1e-5 /* N m */
#define STRIDE 0.72  /* s, in which each leg of the character swings there and back */

/* Adds the keys of `more` to an object. It releases `more`, and on failure both. */
static json_t *with(json_t *object, json_t *more) {
    const bool added = json_object_update(object, more) == 0;
    json_decref(more);
    if (!added) {
        json_decref(object);
    }
    return added ? object : NULL;
}

static json_t *dress(json_t *cloth, json_t *colliders) {
    return json_pack("{s{si} s[o] so}", "solver", "damping", 2, "cloths", cloth, "colliders",
                     colliders);
}

static json_t *of_links(json_t *cloth) {
    return with(cloth, json_pack("{s{sf}}", "material", "bending", BENDING));
}

/* `side` is 1 or -1. One leg is forward and the other back, so the skirt falls on both. */
static json_t *still_leg(double side) {
    return json_pack("{ss s[fff] s[fff] sf sf}", "shape", "capsule", "start", side * 0.075, -0.09,
                     0.0, "end", side * 0.11, -0.8, side * 0.31, "radius", 0.085, "end_radius",
                     0.05);
}

static json_t *on_hips_and_legs(json_t *cloth) {
    return dress(cloth, json_pack("[{ss s[ifi] sf} o o]", "shape", "sphere", "center", 0, -0.015, 0,
                                  "radius", 0.158, still_leg(1), still_leg(-1)));
}

json_t *tc_scene_skirt(void) {
    return on_hips_and_legs(of_links(tc_skirt_mesh()));
}

json_t *tc_scene_skirt_hinges(void) {
    return on_hips_and_legs(with(tc_skirt_mesh(), json_pack("{s{sf ss}}", "material", "bending",
                                                            BENDING, "bending_model", "hinges")));
}

json_t *tc_scene_skirt_cotton(void) {
    return on_hips_and_legs(with(tc_skirt_mesh(), json_pack("{ss}", "material", "cotton")));
}

static json_t *colliding_skirt(const char *self_collision) {
    return on_hips_and_legs(
        with(of_links(tc_skirt_mesh()), json_pack("{ss}", "self_collision", self_collision)));
}

json_t *tc_scene_skirt_particles(void) {
    return colliding_skirt("particles");
}

json_t *tc_scene_skirt_triangles(void) {
    return colliding_skirt("triangles");
}

json_t *tc_scene_skirt_body(void) {
    return dress(of_links(tc_skirt_mesh()),
                 json_pack("[o]", with(json_pack("{ss}", "shape", "mesh"), tc_body_mesh())));
}

json_t *tc_scene_shirt(void) {
    return dress(of_links(tc_shirt_mesh()), json_array());
}

/* ---- The character ---- */

/* A capsule that hangs from a joint, and swings about X. */
typedef struct Limb {
    const char *name;
    const char *parent;
    double joint[2];  /* m: x and y */
    double length;    /* m */
    double radii[2];  /* m: at the joint, and at the end */
    double angles[2]; /* rad: as a stride begins, and halfway through it */
} Limb;

static const Limb limbs[] = {
    {"left arm", "torso", {0.21, 1.44}, 0.32, {0.05, 0.04}, {0.5, -0.6}},
    {"right arm", "torso", {-0.21, 1.44}, 0.32, {0.05, 0.04}, {-0.6, 0.5}},
    {"left thigh", "torso", {0.085, 0.93}, 0.43, {0.08, 0.06}, {-0.75, 0.3}},
    {"right thigh", "torso", {-0.085, 0.93}, 0.43, {0.08, 0.06}, {0.3, -0.75}},
    {"left shin", "left thigh", {0.085, 0.5}, 0.43, {0.06, 0.04}, {0.25, 1.25}},
    {"right shin", "right thigh", {-0.085, 0.5}, 0.43, {0.06, 0.04}, {1.25, 0.25}}};

static json_t *describe_limb(const Limb *limb) {
    // clang-format off
    return json_pack("{ss ss ss s[ffi] s[iii] s[ifi] sf sf s[iii] "
                     "s[{si sf} {sf sf ss} {sf sf ss sb}]}",
        "name", limb->name, "parent", limb->parent, "shape", "capsule",
        "center", limb->joint[0], limb->joint[1], 0, "start", 0, 0, 0, "end", 0, -limb->length, 0,
        "radius", limb->radii[0], "end_radius", limb->radii[1], "axis", 1, 0, 0,
        "keyframes",
            "time", 0, "angle", limb->angles[0],
            "time", STRIDE / 2, "angle", limb->angles[1], "ease", "smooth",
            "time", STRIDE, "angle", limb->angles[0], "ease", "smooth", "repeat", true);
    // clang-format on
}

/* It bobs at each footfall, and twists to and fro in a stride. */
static json_t *describe_torso(void) {
    // clang-format off
    return json_pack("{ss ss s[ifi] s[iii] s[ifi] sf sf s[iii] "
                     "s[{sf s[ifi] sf ss} {sf s[iii] ss sb} {sf sf ss} {sf si ss sb}]}",
        "name", "torso", "shape", "capsule", "center", 0, 1.0, 0, "start", 0, 0, 0,
        "end", 0, 0.35, 0, "radius", 0.14, "end_radius", 0.155, "axis", 0, 1, 0,
        "keyframes",
            "time", STRIDE / 4, "offset", 0, 0.05, 0, "angle", 0.13, "ease", "smooth",
            "time", STRIDE / 2, "offset", 0, 0, 0, "ease", "smooth", "repeat", true,
            "time", 3 * STRIDE / 4, "angle", -0.13, "ease", "smooth",
            "time", STRIDE, "angle", 0, "ease", "smooth", "repeat", true);
    // clang-format on
}

static json_t *running_body(void) {
    json_t *colliders =
        json_pack("[o {ss ss ss s[ifi] sf}]", describe_torso(), "name", "head", "parent", "torso",
                  "shape", "sphere", "center", 0, 1.64, 0, "radius", 0.1);
    for (size_t i = 0; i < sizeof limbs / sizeof *limbs; i++) {
        if (json_array_append_new(colliders, describe_limb(&limbs[i])) != 0) {
            json_decref(colliders);
            return NULL;
        }
    }
    return colliders;
}

json_t *tc_scene_character(void) {
    json_t *skinned =
        json_pack("{ss s[ifi] sb s{s[{ss}] s{s[ifi] s[ifi] s[if]}}}", "material", "cotton",
                  "origin", 0, 0.98, 0, "tethers", true, "skin", "bones", "parent", "torso",
                  "max_distance", "from", 0, 1.08, 0, "to", 0, 0.88, 0, "values", 0, 0.5);
    return with(dress(with(tc_skirt_mesh(), skinned), running_body()), json_pack("{s{}}", "air"));
}

/* ---- A crowd ---- */

/* A cone that hangs from the torso by its top edge. Each ring is a height and a radius. */
static json_t *worn_tube(int columns, int rows, const double rings[2][2], double reach) {
    // clang-format off
    return json_pack("{s{s{si si s[{s[ifi] s[ff]} {s[ifi] s[ff]}]}} s{ss} s{s[{ss}] s{sf s[if]}} ss}",
        "mesh", "tube", "columns", columns, "rows", rows, "rings",
            "center", 0, rings[0][0], 0, "radii", rings[0][1], rings[0][1],
            "center", 0, rings[1][0], 0, "radii", rings[1][1], rings[1][1],
        "pins", "preset", "top-edge",
        "skin", "bones", "parent", "torso",
            "max_distance", "from_pins", reach, "values", 0, reach,
        "group", "runner");
    // clang-format on
}

/* Each runs in its own frame, so all have the same coordinates. */
json_t *tc_scene_dressed(int count) {
    json_t *skirt = worn_tube(32, 12, (const double[2][2]){{1.02, 0.15}, {0.6, 0.4}}, 0.4);
    json_t *cape = worn_tube(16, 16, (const double[2][2]){{1.5, 0.2}, {0.9, 0.5}}, 0.6);
    json_t *colliders = running_body();
    json_t *tube = json_object_get(json_object_get(cape, "mesh"), "tube");
    bool whole = json_object_set_new(tube, "arc", json_real(2)) == 0;
    for (size_t i = 0; i < json_array_size(colliders) && whole; i++) {
        whole =
            json_object_set_new(json_array_get(colliders, i), "group", json_string("runner")) == 0;
    }
    // clang-format off
    json_t *scene = json_pack("{s{} s[{ss s{si} s{sf s[{si s[iii]}]}}] s[oo] so}",
        "air",
        "groups", "name", "runner", "copies", "count", count - 1,
            "frame", "headwind", 0.5, "keyframes", "time", 100, "offset", 0, 0, 300,
        "cloths", skirt, cape, "colliders", colliders);
    // clang-format on
    if (!whole) {
        json_decref(scene);
    }
    return whole ? scene : NULL;
}
