/* Swings a sheet onto a ball, on the backend that the argument names, and prints the state hash. */
#include <inttypes.h>
#include <stdio.h>
#include <tricot/tricot.h>

int main(int argc, char **argv) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = argc > 1 ? argv[1] : "cpu";
    tricot_world *world;
    tricot_error error;
    if (tricot_world_create(&options, &world, &error) != TRICOT_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    tricot_collider_options ball;
    tricot_collider_options_default(&ball, sizeof ball);
    ball.shape = TRICOT_SHAPE_SPHERE;
    ball.radius = 0.25;
    ball.position[1] = -0.4;

    uint64_t hash;
    const int failed = tricot_world_add_grid(world, &grid, NULL, NULL, NULL) ||
                       tricot_world_add_collider(world, &ball, NULL) ||
                       tricot_world_step(world, 30) || tricot_world_hash(world, &hash);
    if (failed) {
        fprintf(stderr, "%s\n", tricot_world_error(world));
    } else {
        printf("%016" PRIx64 "\n", hash);
    }
    tricot_world_destroy(world);
    return failed;
}
