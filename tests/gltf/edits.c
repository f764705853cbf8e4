/* Usage: gltf_edits CAPTURE
 * Captures a program in which things come, change and go, after every second step. */
#include <stdio.h>
#include <stdlib.h>
#include <tricot/tricot.h>

static tricot_world *world;

static void step_after(tricot_status status) {
    if (status != TRICOT_OK || tricot_world_step(world, 2) != TRICOT_OK) {
        fprintf(stderr, "%s\n", tricot_world_error(world));
        exit(EXIT_FAILURE);
    }
}

int main(int argc, char **argv) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.capture = argv[argc - 1];
    options.threads = 1;
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = grid.rows = 3;
    tricot_collider_options ball;
    tricot_collider_options_default(&ball, sizeof ball);
    ball.shape = TRICOT_SHAPE_SPHERE;
    ball.position[0] = 3;
    tricot_cloth cloth = 0;
    tricot_collider collider = 0;

    step_after(tricot_world_create(&options, &world, NULL));
    step_after(tricot_world_add_grid(world, &grid, NULL, NULL, &cloth));
    step_after(tricot_world_add_collider(world, &ball, &collider));
    grid.columns = 4;
    step_after(tricot_cloth_rebuild_grid(world, cloth, &grid, NULL, NULL));
    ball.radius = 1;
    step_after(tricot_collider_set(world, collider, &ball));
    step_after(tricot_cloth_remove(world, cloth));
    tricot_world_destroy(world);
    return EXIT_SUCCESS;
}
