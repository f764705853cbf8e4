/* The edits that the targets time, and the untimed ones that keep a world the same size. */
#include "bench/edits.h"

#include "bench/scenes/sheets.h"
#include "support/error.h"

enum {
    CAPE_PARTICLES = CAPE_SIDE * CAPE_SIDE
};

static const uint32_t hem_corner = CAPE_PARTICLES - 1;

static tricot_cloth middle_cape(const tricot_world *world) {
    return tricot_world_cloth_at(world, (tricot_world_cloth_count(world) - 1) / 2);
}

static tricot_status do_nothing(tricot_world *world) {
    (void)world;
    return TRICOT_OK;
}

static tricot_status pin(tricot_world *world) {
    return tricot_cloth_pin(world, middle_cape(world), &hem_corner, 1, TRICOT_RIGID);
}

static tricot_status release(tricot_world *world) {
    return tricot_cloth_release(world, middle_cape(world), &hem_corner, 1);
}

static tricot_status scale_material(tricot_world *world, double factor) {
    tricot_material material;
    const tricot_cloth cape = middle_cape(world);
    const tricot_status status = tricot_cloth_get_material(world, cape, &material, sizeof material);
    if (status != TRICOT_OK) {
        return status;
    }
    material.density *= factor;
    material.shear *= factor;
    material.bending *= factor;
    return tricot_cloth_set_material(world, cape, &material);
}

static tricot_status thicken(tricot_world *world) {
    return scale_material(world, 2);
}

static tricot_status thin(tricot_world *world) {
    return scale_material(world, 0.5);
}

static tricot_status add_sphere(tricot_world *world) {
    tricot_collider_options sphere;
    tricot_collider_options_default(&sphere, sizeof sphere);
    sphere.shape = TRICOT_SHAPE_SPHERE;
    sphere.position[1] = -sphere.radius;
    return tricot_world_add_collider(world, &sphere, NULL);
}

static tricot_status remove_sphere(tricot_world *world) {
    const uint32_t last = tricot_world_collider_count(world) - 1;
    return tricot_collider_remove(world, tricot_world_collider_at(world, last));
}

static tricot_status skin_cape(tricot_world *world, tricot_cloth cape) {
    const uint32_t bones[4 * CAPE_PARTICLES] = {0};
    float weights[4 * CAPE_PARTICLES] = {0};
    float max_distances[CAPE_PARTICLES];
    for (size_t i = 0; i < CAPE_PARTICLES; i++) {
        weights[4 * i] = 1;
        max_distances[i] = (float)CAPE_MAX_DISTANCE;
    }
    tricot_skin skin;
    tricot_skin_default(&skin, sizeof skin);
    skin.bones = bones;
    skin.weights = weights;
    skin.max_distances = max_distances;
    skin.particle_count = CAPE_PARTICLES;
    skin.bone_count = 1;
    return tricot_cloth_set_skin(world, cape, &skin);
}

/* It is like the scene's capes. They do not collide with one another, so its place is free. */
static tricot_status add_cape(tricot_world *world) {
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = grid.rows = CAPE_SIDE;
    grid.spacing = 1.0 / (CAPE_SIDE - 1);
    grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    grid.pin_preset = TRICOT_PINS_TOP_EDGE;
    tricot_cloth cape = 0;
    const tricot_status status = tricot_world_add_grid(world, &grid, NULL, NULL, &cape);
    return status == TRICOT_OK ? skin_cape(world, cape) : status;
}

static tricot_status remove_cape(tricot_world *world) {
    return tricot_cloth_remove(world, middle_cape(world));
}

static tricot_group middle_group(const tricot_world *world) {
    return tricot_world_group_at(world, tricot_world_group_count(world) / 2);
}

static tricot_status pause_group(tricot_world *world) {
    return tricot_group_pause(world, middle_group(world));
}

static tricot_status resume_group(tricot_world *world) {
    return tricot_group_resume(world, middle_group(world));
}

static tricot_status teleport_group(tricot_world *world) {
    return tricot_group_teleport(world, middle_group(world), NULL, NULL,
                                 (const double[]){0.01, 0, 0});
}

static tricot_status copy_group(tricot_world *world) {
    return tricot_group_copy(world, middle_group(world), NULL);
}

static tricot_status remove_group(tricot_world *world) {
    return tricot_group_remove(world, middle_group(world));
}

typedef tricot_status (*Change)(tricot_world *world);

typedef struct Recipe {
    Change before;
    Change timed;
    Change after;
} Recipe;

static const Recipe recipes[] = {[EDIT_PIN] = {do_nothing, pin, release},
                                 [EDIT_MATERIAL] = {do_nothing, thicken, thin},
                                 [EDIT_ADD_COLLIDER] = {do_nothing, add_sphere, remove_sphere},
                                 [EDIT_ADD_CAPE] = {do_nothing, add_cape, remove_cape},
                                 [EDIT_REMOVE_CAPE] = {add_cape, remove_cape, do_nothing},
                                 [EDIT_PAUSE_GROUP] = {do_nothing, pause_group, resume_group},
                                 [EDIT_TELEPORT_GROUP] = {do_nothing, teleport_group, do_nothing},
                                 [EDIT_COPY_GROUP] = {do_nothing, copy_group, remove_group},
                                 [EDIT_REMOVE_GROUP] = {copy_group, remove_group, do_nothing}};

/* Steps, and then adds the time of one edit to `seconds`. */
static tricot_status time_once(const Recipe *recipe, tricot_world *world, const Method *method,
                               double *seconds) {
    tricot_status status = recipe->before(world);
    status = status == TRICOT_OK ? tricot_world_step(world, 1) : status;
    status = status == TRICOT_OK ? tricot_world_wait(world) : status;
    const double began = method->clock();
    status = status == TRICOT_OK ? recipe->timed(world) : status;
    status = status == TRICOT_OK ? tricot_world_prepare(world) : status;
    status = status == TRICOT_OK ? tricot_world_wait(world) : status;
    *seconds += method->clock() - began;
    return status == TRICOT_OK ? recipe->after(world) : status;
}

static tricot_status take_turns(const Recipe *recipe, tricot_world *const worlds[2],
                                const Method *method, double *ratio, tricot_error *error) {
    double seconds[2] = {0, 0};
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < EDITS_IN_A_TURN; i++) {
            const tricot_status status = time_once(recipe, worlds[side], method, &seconds[side]);
            if (status != TRICOT_OK) {
                return tc_error_relay(error, worlds[side], status);
            }
        }
    }
    *ratio = seconds[0] / seconds[1];
    return TRICOT_OK;
}

tricot_status tc_time_edit(Edit edit, tricot_world *const worlds[2], const Method *method,
                           Spread *ratio, tricot_error *error) {
    double ratios[1 + MAX_REPEATS] = {0}; /* the first round warms up */
    tricot_status status = TRICOT_OK;
    for (uint32_t round = 0; round <= method->repeats && status == TRICOT_OK; round++) {
        status = take_turns(&recipes[edit], worlds, method, &ratios[round], error);
    }
    *ratio = tc_spread(ratios + 1, method->repeats);
    return status;
}
