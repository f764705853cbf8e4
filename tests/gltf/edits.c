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

/* A cloth over a plane, in a frame of their own at x = 100. */
static tricot_status add_group(const tricot_grid *grid) {
    tricot_group group = 0;
    tricot_status status = tricot_world_add_group(world, &group);
    tricot_frame frame;
    tricot_frame_default(&frame, sizeof frame);
    frame.position[0] = 100;
    tricot_cloth_options cloth;
    tricot_cloth_options_default(&cloth, sizeof cloth);
    cloth.origin[1] = cloth.origin[2] = 5;
    tricot_collider_options plane;
    tricot_collider_options_default(&plane, sizeof plane);
    cloth.group = plane.group = group;
    status = status ? status : tricot_group_set_frame(world, group, &frame);
    status = status ? status : tricot_world_add_grid(world, grid, NULL, &cloth, NULL);
    return status ? status : tricot_world_add_collider(world, &plane, NULL);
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
    step_after(add_group(&grid));
    step_after(tricot_cloth_remove(world, cloth));
    tricot_world_destroy(world);
    return EXIT_SUCCESS;
}
