/* A sheet catches a rigid ball, which this program integrates from the force that the cloth puts on
 * it. The argument names a backend. docs/forces.md explains the coupling. */
#include <stdio.h>
#include <tricot/tricot.h>

#define MASS 0.2   /* kg */
#define RADIUS 0.1 /* m */
#define GRAVITY 9.81
#define DRAG 2.0 /* 1/s, on the ball and on the cloth */
/* The ball feels the cloth a step late, so a step must be short beside a bounce. */
#define STEPS_PER_SECOND 120
#define SECONDS 8

typedef struct {
    double position[3];
    double velocity[3];
    tricot_collider collider;
    tricot_collider_force felt;
} Ball;

static tricot_status build(tricot_world *world, Ball *ball) {
    tricot_settings settings;
    tricot_settings_default(&settings, sizeof settings);
    settings.steps_per_second = STEPS_PER_SECOND;
    settings.substeps = 16;
    settings.damping = DRAG;
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = grid.rows = 21;
    grid.spacing = 0.04;
    grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    grid.pin_preset = TRICOT_PINS_FOUR_CORNERS;
    tricot_material knit;
    tricot_collider_options sphere;
    tricot_collider_options_default(&sphere, sizeof sphere);
    sphere.shape = TRICOT_SHAPE_SPHERE;
    sphere.radius = RADIUS;
    sphere.position[1] = ball->position[1];

    tricot_status status = tricot_material_preset("knit", &knit, sizeof knit, NULL);
    status = status ? status : tricot_world_set_settings(world, &settings);
    status = status ? status : tricot_world_add_grid(world, &grid, &knit, NULL, NULL);
    status = status ? status : tricot_world_add_collider(world, &sphere, &ball->collider);
    return status ? status : tricot_world_measure_forces(world, TRICOT_FORCES_TOTALS);
}

/* Semi-implicit Euler, under the mean force of the step before. */
static tricot_status step(tricot_world *world, Ball *ball) {
    for (int axis = 0; axis < 3; axis++) {
        const double acceleration =
            ball->felt.force[axis] / MASS - (axis == 1 ? GRAVITY : 0) - DRAG * ball->velocity[axis];
        ball->velocity[axis] += acceleration / STEPS_PER_SECOND;
        ball->position[axis] += ball->velocity[axis] / STEPS_PER_SECOND;
    }
    tricot_status status = tricot_collider_move(world, ball->collider, ball->position, NULL);
    status = status ? status : tricot_world_step(world, 1);
    return status
               ? status
               : tricot_collider_get_force(world, ball->collider, &ball->felt, sizeof ball->felt);
}

int main(int argc, char **argv) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = argc > 1 ? argv[1] : "cpu";
    options.threads = 1;
    tricot_world *world;
    tricot_error error;
    if (tricot_world_create(&options, &world, &error) != TRICOT_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    Ball ball = {.position = {0, 0.4, 0}};
    tricot_status status = build(world, &ball);
    printf("time/s  height/m  speed/(m/s)  force/weight\n");
    for (int done = 1; status == TRICOT_OK && done <= SECONDS * STEPS_PER_SECOND; done++) {
        status = step(world, &ball);
        if (done % (STEPS_PER_SECOND / 4) == 0) {
            printf("%6.2f  %8.4f  %11.4f  %12.4f\n", (double)done / STEPS_PER_SECOND,
                   ball.position[1], ball.velocity[1], ball.felt.force[1] / (MASS * GRAVITY));
        }
    }
    if (status != TRICOT_OK) {
        fprintf(stderr, "%s\n", tricot_world_error(world));
    }
    tricot_world_destroy(world);
    return status != TRICOT_OK;
}
