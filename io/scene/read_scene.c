/* Reads the top level of a scene: the solver, the air, and the lists of everything else. */
#include "io/scene/reader.h"

#include <string.h>

enum {
    DEFAULT_STEPS = 120
};

static const double DROP_HEIGHT = 0.1; /* m */

#define SETTING(member, type) INTO(tricot_settings, member, type)
#define AIR(member, type) INTO(tricot_air, member, type)

static const char *const relaxations[] = {"gauss-seidel", "jacobi", NULL};

static const Key solver_keys[] = {
    {"steps_per_second", SETTING(steps_per_second, KEY_NUMBER), FROM_TO(1, 100000)},
    {"substeps", SETTING(substeps, KEY_UINT32), FROM_TO(1, 4096)},
    {"iterations", SETTING(iterations, KEY_UINT32), FROM_TO(1, 256)},
    {"contact_iterations", SETTING(contact_iterations, KEY_UINT32), FROM_TO(0, 256)},
    {"bending_iterations", SETTING(bending_iterations, KEY_UINT32), FROM_TO(0, 256)},
    {"relaxation", SETTING(relaxation, KEY_CHOICE), .choices = relaxations},
    {"coarse_levels", SETTING(coarse_levels, KEY_BOOLEAN)},
    {"damping", SETTING(damping, KEY_NUMBER), FROM_ZERO},
    {"rest_speed", SETTING(rest_speed, KEY_NUMBER), FROM_ZERO},
    {"sticking_speed", SETTING(sticking_speed, KEY_NUMBER), FROM_ZERO},
    {"max_neighbours", SETTING(max_neighbours, KEY_UINT32), FROM_TO(1, 256)},
    {"max_steps_per_update", SETTING(max_steps_per_update, KEY_UINT32), FROM_TO(1, UINT32_MAX)},
    {0}};

static const Key air_keys[] = {
    {"density", AIR(density, KEY_NUMBER), FROM_TO(0, 1e6)},
    {"wind", AIR(wind, KEY_VECTOR), ANY_SIZE},
    {"gust", AIR(gust, KEY_NUMBER), FROM_TO(0, 100)},
    {"gust_size", AIR(gust_size, KEY_NUMBER), FROM_TO(1e-6, LARGEST)},
    {"gust_period", AIR(gust_period, KEY_NUMBER), FROM_TO(1e-6, LARGEST)},
    /* Larger whole numbers do not survive being read as doubles. */
    {"seed", AIR(seed, KEY_UINT64), FROM_TO(0, 0x1p53 - 1)},
    {.name = "keyframes"},
    {0}};

static const Key frame_keys[] = {
    {"position", INTO(tricot_frame, position, KEY_VECTOR), ANY_SIZE},
    {"rotation", INTO(tricot_frame, rotation, KEY_ROTATION)},
    {"linear_inertia", INTO(tricot_frame, linear_inertia, KEY_NUMBER), FROM_TO(0, 1)},
    {"angular_inertia", INTO(tricot_frame, angular_inertia, KEY_NUMBER), FROM_TO(0, 1)},
    MOTION_KEYS,
    {0}};

static const Key scene_keys[] = {
    {.name = "$schema"},
    {.name = "version"},
    {.name = "description"},
    {"steps", INTO(tricot_scene, steps, KEY_UINT64), FROM_TO(0, UINT32_MAX)},
    {"gravity", INTO(tricot_scene, settings.gravity, KEY_VECTOR), ANY_SIZE},
    {"acceleration", INTO(tricot_scene, settings.acceleration, KEY_VECTOR), ANY_SIZE},
    {.name = "keyframes"},
    {"world_origin", INTO(tricot_scene, origin, KEY_VECTOR), ANY_SIZE},
    {"solver", INTO(tricot_scene, settings, KEY_OBJECT), .keys = solver_keys},
    {"air", INTO(tricot_scene, air, KEY_OBJECT), .keys = air_keys},
    {.name = "materials"},
    {.name = "contact_pairs"},
    {"cloths", .required = true},
    {.name = "colliders"},
    {.name = "seams"},
    {.name = "picks"},
    {"frame", INTO(tricot_scene, frame.options, KEY_OBJECT), .keys = frame_keys},
    {0}};

/* The version is read first: a newer one explains whatever keys are unknown. */
static void read_header(Reader *reader, const Node *root) {
    static const Key version_key = {.type = KEY_UINT32, FROM_TO(1, UINT32_MAX)};
    static const Key text = {.type = KEY_TEXT};
    const Node version_node = tc_member(root, "version");
    uint32_t version = SCENE_VERSION;
    if (tc_read_value(reader, &version_node, &version_key, &version) && version > SCENE_VERSION) {
        tc_reject(reader, &version_node, "version %u needs a newer Tricot; this one reads up to %d",
                  (unsigned)version, SCENE_VERSION);
    }
    const Node notes[] = {tc_member(root, "$schema"), tc_member(root, "description")};
    for (size_t i = 0; i < sizeof notes / sizeof *notes; i++) {
        const char *unused = NULL;
        tc_read_value(reader, &notes[i], &text, &unused);
    }
}

static void read_settings(Reader *reader, const Node *root) {
    static const Key acceleration = {"acceleration", .type = KEY_VECTOR, ANY_SIZE};
    static const Key wind = {"wind", .type = KEY_VECTOR, ANY_SIZE};
    tricot_scene *scene = reader->scene;
    const Node air = tc_member(root, "air");
    const Node frame = tc_member(root, "frame");
    tricot_frame_default(&scene->frame.options, sizeof scene->frame.options);
    scene->steps = DEFAULT_STEPS;
    tricot_settings_default(&scene->settings, sizeof scene->settings);
    tricot_air_default(&scene->air, sizeof scene->air);
    if (!air.value) {
        scene->air.density = 0;
    }
    tc_read_object(reader, root, scene_keys, scene);
    tc_read_track(reader, root, &acceleration, scene->settings.acceleration, &scene->acceleration);
    tc_read_track(reader, &air, &wind, scene->air.wind, &scene->wind);
    scene->frame.given = frame.value != NULL;
    tc_read_rigid_motion(reader, &frame, scene->frame.options.position, &scene->frame.motion);
}

static void read_cloths(Reader *reader, const Node *list) {
    tricot_scene *scene = reader->scene;
    const size_t count = tc_read_length(reader, list, 1, TRICOT_MAX_PARTICLES);
    scene->cloths = tc_reader_allocate(reader, count, sizeof *scene->cloths);
    uint64_t particles = 0;
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node node = tc_element(list, i);
        tc_read_cloth(reader, &node, &scene->cloths[scene->cloth_count++]);
        tc_note_name(reader, reader->cloth_names, scene->cloths[i].name, i);
        particles += scene->cloths[i].particles;
        if (particles > TRICOT_MAX_PARTICLES) {
            char cause[80];
            snprintf(cause, sizeof cause, "takes the world over the limit of %d particles",
                     TRICOT_MAX_PARTICLES);
            tc_reject_as(reader, &node, TRICOT_ERROR_LIMIT, cause);
        }
    }
}

static void read_colliders(Reader *reader, const Node *list) {
    tricot_scene *scene = reader->scene;
    const size_t count = tc_read_length(reader, list, 0, TRICOT_MAX_COLLIDERS);
    scene->colliders = tc_reader_allocate(reader, count, sizeof *scene->colliders);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node node = tc_element(list, i);
        tc_read_collider(reader, &node, &scene->colliders[scene->collider_count++]);
        tc_note_name(reader, reader->collider_names, scene->colliders[i].name, i);
    }
}

/* Gives a key that the scene leaves out a value, in the document too, so that its text has it. */
static void fill_in(Reader *reader, json_t *object, const char *key, const double value[3],
                    double target[3]) {
    if (json_object_get(object, key)) {
        return;
    }
    memcpy(target, value, 3 * sizeof *value);
    if (json_object_set_new(object, key, json_pack("[fff]", value[0], value[1], value[2])) != 0) {
        reader->status = tc_error_no_memory(reader->error);
    }
}

/* Raises the cloth, as it is scaled and turned, until its lowest corner is above the ground. */
static void lift_above_ground(Reader *reader, json_t *node, SceneCloth *cloth) {
    static const double zero[3] = {0, 0, 0};
    Pose turn = {{0}, {0}};
    memcpy(turn.rotation, cloth->options.rotation, sizeof turn.rotation);
    double lowest[3] = {0, INFINITY, 0};
    for (size_t i = 0; i < 3 * (size_t)cloth->mesh.given.triangle_count; i++) {
        double point[3];
        tc_pose_point(&turn, zero,
                      cloth->mesh.given.positions + 3 * (size_t)cloth->mesh.given.triangles[i],
                      point);
        if (point[1] < lowest[1]) {
            memcpy(lowest, point, sizeof lowest);
        }
    }
    const double origin[3] = {0, DROP_HEIGHT - cloth->mesh.scale * lowest[1], 0};
    /* A mesh that was modelled far from its origin would otherwise lose its precision. */
    const double landing[3] = {trunc(cloth->mesh.scale * lowest[0]), 0,
                               trunc(cloth->mesh.scale * lowest[2])};
    if (!json_object_get(node, "origin")) {
        fill_in(reader, reader->scene->document, "world_origin", landing, reader->scene->origin);
    }
    fill_in(reader, node, "origin", origin, cloth->options.origin);
}

void tc_read_scene(Reader *reader, bool dropped) {
    tricot_scene *scene = reader->scene;
    const Node root = {.value = scene->document};
    const Node pairs = tc_member(&root, "contact_pairs");
    const Node materials = tc_member(&root, "materials");
    const Node cloths = tc_member(&root, "cloths");
    const Node colliders = tc_member(&root, "colliders");
    const Node seams = tc_member(&root, "seams");
    const Node picks = tc_member(&root, "picks");
    read_header(reader, &root);
    read_settings(reader, &root);
    tc_read_contact_pairs(reader, &pairs);
    tc_read_named_materials(reader, &materials);
    read_colliders(reader, &colliders);
    read_cloths(reader, &cloths);
    tc_read_seams(reader, &seams);
    tc_check_contact_pairs(reader, &pairs);
    if (reading(reader) && dropped && scene->cloths[0].mesh.given.positions) {
        lift_above_ground(reader, json_array_get(cloths.value, 0), &scene->cloths[0]);
    }
    if (reading(reader) && !json_object_get(root.value, "world_origin")) {
        memcpy(scene->origin, scene->cloths[0].options.origin, sizeof scene->origin);
    }
    if (reading(reader)) {
        reader->status = tc_scene_find_pin_starts(scene, reader->error);
    }
    tc_read_picks(reader, &picks);
}
