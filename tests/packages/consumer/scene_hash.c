/* Runs the scene that the argument names, through tricot-io, and prints the state hash. */
#include <inttypes.h>
#include <stdio.h>
#include <tricot/io.h>

int main(int argc, char **argv) {
    tricot_scene *scene = NULL;
    tricot_world *world = NULL;
    tricot_error error = {"it failed"};
    uint64_t hash;
    const int failed = argc != 2 || tricot_scene_load(argv[1], NULL, &scene, &error) ||
                       tricot_scene_create_world(scene, NULL, &world, &error) ||
                       tricot_scene_step(scene, world, tricot_scene_steps(scene), &error) ||
                       tricot_world_hash(world, &hash);
    if (failed) {
        fprintf(stderr, "%s\n", error.message);
    } else {
        printf("%016" PRIx64 "\n", hash);
    }
    tricot_world_destroy(world);
    tricot_scene_destroy(scene);
    return failed;
}
