/* The implicit reference settles a sheet on a ball, and the real-time solver goes on from there. */
#include <stdio.h>
#include <tricot/implicit.h>

static tricot_status build(tricot_world *world) {
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = grid.rows = 9;
    grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    tricot_collider_options ball;
    tricot_collider_options_default(&ball, sizeof ball);
    ball.shape = TRICOT_SHAPE_SPHERE;
    ball.radius = 0.15;
    ball.position[1] = -0.16;
    tricot_material cotton;
    tricot_status status = tricot_material_preset("cotton", &cotton, sizeof cotton, NULL);
    status = status ? status : tricot_world_add_grid(world, &grid, &cotton, NULL, NULL);
    return status ? status : tricot_world_add_collider(world, &ball, NULL);
}

static tricot_status show(tricot_world *world, const char *moment) {
    double positions[9 * 9][3];
    const tricot_status status =
        tricot_cloth_read_f64(world, tricot_world_cloth_at(world, 0), TRICOT_FIELD_POSITIONS,
                              *positions, sizeof positions / sizeof **positions);
    if (status == TRICOT_OK) {
        printf("%s, a corner is at y = %.4f m\n", moment, positions[0][1]);
    }
    return status;
}

int main(void) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = "cpu-f64";
    tricot_world *world = NULL;
    tricot_implicit *solver = NULL;
    tricot_error error = {""}; /* a call that takes none leaves its message in the world */
    tricot_status status = tricot_world_create(&options, &world, &error);
    status = status ? status : build(world);
    status = status ? status : tricot_implicit_create(world, NULL, &solver, &error);
    status = status ? status : tricot_implicit_settle(solver, &error);
    status = status ? status : show(world, "Settled");
    status = status ? status : tricot_world_step(world, 30);
    status = status ? status : show(world, "Half a second later");
    if (status != TRICOT_OK) {
        fprintf(stderr, "%s\n", *error.message ? error.message : tricot_world_error(world));
    }
    tricot_implicit_destroy(solver);
    tricot_world_destroy(world);
    return status != TRICOT_OK;
}
