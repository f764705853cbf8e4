/* Three dressed figures walk round a circle, driven as a game would drive them: each is a group in
 * its own frame, and frames come at an uneven rate. docs/characters.md explains the loop.
 *
 * Usage: walkers OUT.glb [BACKEND] */
#include "figure.h"

#include <math.h>
#include <stdio.h>
#include <tricot/gltf.h>

#define SECONDS 4
#define RADIUS 1.5 /* m, of the circle */
#define STRIDE 1.3 /* m in two paces, which take a second */

enum {
    WALKERS = 3
};

/* The first is built, and the others are copies that share its tables. */
static tricot_status build(tricot_world *world, tricot_group walkers[WALKERS]) {
    tricot_settings settings;
    tricot_settings_default(&settings, sizeof settings);
    settings.substeps = 20;
    settings.teleport_distance = 1;
    tricot_air air;
    tricot_air_default(&air, sizeof air);
    tricot_frame frame;
    tricot_frame_default(&frame, sizeof frame);
    frame.headwind = 0.7;

    tricot_status status = tricot_world_set_air(world, &air);
    status = status ? status : tricot_world_add_group(world, &walkers[0]);
    status = status ? status : tricot_group_set_settings(world, walkers[0], &settings);
    status = status ? status : tricot_group_set_frame(world, walkers[0], &frame);
    status = status ? status : figure_build(world, walkers[0]);
    for (int i = 1; i < WALKERS && !status; i++) {
        status = tricot_group_copy(world, walkers[0], &walkers[i]);
    }
    return status;
}

/* It gets into its stride over the first second. Its first move is far, and so a teleport. */
static tricot_status animate(tricot_world *world, tricot_group walker, int number, double time) {
    const double strides = time < 1 ? time * time / 2 : time - 0.5;
    const double angle = TURN * number / WALKERS + strides * STRIDE / RADIUS;
    const double position[3] = {-RADIUS * cos(angle), 0, RADIUS * sin(angle)};
    const double rotation[4] = {0, sin(angle / 2), 0, cos(angle / 2)};
    const tricot_status status = tricot_group_move_frame(world, walker, position, rotation);
    return status ? status : figure_move(world, walker, strides + 0.3 * number, fmin(time, 1));
}

static tricot_status play(tricot_world *world, tricot_gltf *film, tricot_error *error) {
    tricot_group walkers[WALKERS];
    tricot_status status = build(world, walkers);
    double time = 0;
    for (int frame = 0; time < SECONDS && !status; frame++) {
        const double elapsed = 0.025 + 0.008 * sin(frame);
        time += elapsed;
        for (int i = 0; i < WALKERS && !status; i++) {
            status = animate(world, walkers[i], i, time);
        }
        status = status ? status : tricot_world_update(world, elapsed);
        status = status ? status : tricot_gltf_add_frame(film, world, NULL, error);
    }
    tricot_strain_check strain;
    status = status ? status : tricot_world_check_strain(world, &strain, sizeof strain);
    if (!status) {
        printf("mean strain %.2f%%\n", 100 * strain.mean);
    }
    return status;
}

int main(int count, char **arguments) {
    if (count < 2) {
        fputs("usage: walkers OUT.glb [BACKEND]\n", stderr);
        return 2;
    }
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = count > 2 ? arguments[2] : "cpu";
    tricot_world *world = NULL;
    tricot_gltf *film = NULL;
    tricot_error error = {""};
    tricot_status status = tricot_world_create(&options, &world, &error);
    status = status ? status : tricot_gltf_create(&film, &error);
    status = status ? status : play(world, film, &error);
    status = status ? status : tricot_gltf_write(film, arguments[1], &error);
    if (status) {
        fprintf(stderr, "%s\n", *error.message ? error.message : tricot_world_error(world));
    }
    tricot_gltf_destroy(film);
    tricot_world_destroy(world);
    return status != TRICOT_OK;
}
