/* Steps small worlds that between them reach the packs, the tiles and every override of the cpu
 * backend, and prints their hashes. Its arguments are a backend and a number of threads. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <tricot/tricot.h>

typedef struct {
    tricot_settings settings;
    tricot_grid grid;
    tricot_material material;
    tricot_cloth_options options;
} Setup;

static tricot_world *world;

static void check(tricot_status status) {
    if (status != TRICOT_OK) {
        fprintf(stderr, "%s\n", tricot_world_error(world));
        exit(1);
    }
}

static Setup default_setup(void) {
    Setup setup;
    tricot_settings_default(&setup.settings, sizeof setup.settings);
    tricot_grid_default(&setup.grid, sizeof setup.grid);
    tricot_material_default(&setup.material, sizeof setup.material);
    tricot_cloth_options_default(&setup.options, sizeof setup.options);
    setup.settings.substeps = 2;
    setup.grid.spacing = 0.02;
    setup.grid.ripple = 0.001;
    setup.grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    setup.grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    return setup;
}

static void add_sheet(Setup *setup, uint32_t columns, uint32_t rows) {
    setup->grid.columns = columns;
    setup->grid.rows = rows;
    check(tricot_world_add_grid(world, &setup->grid, &setup->material, &setup->options, NULL));
}

/* The solids lie just under the origin, where the sheets are. */
static void add_ball(void) {
    tricot_collider_options solid;
    tricot_collider_options_default(&solid, sizeof solid);
    solid.shape = TRICOT_SHAPE_SPHERE;
    solid.radius = 0.1;
    solid.position[1] = -0.103;
    check(tricot_world_add_collider(world, &solid, NULL));
}

static void add_spike(void) {
    tricot_collider_options solid;
    tricot_collider_options_default(&solid, sizeof solid);
    solid.shape = TRICOT_SHAPE_MESH;
    solid.position[0] = 0.045;
    solid.position[1] = -0.003;
    solid.vertices = (const float[]){0, 0, 0, -1, -0.2F, -1, 0, -0.2F, 1, 1, -0.2F, -1};
    solid.triangles = (const uint32_t[]){0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2};
    solid.vertex_count = solid.triangle_count = 4;
    solid.swept = 1;
    check(tricot_world_add_collider(world, &solid, NULL));
}

static void add_twins(Setup *setup) {
    for (int i = 0; i < 23; i++) {
        setup->options.origin[0] = 0.01 * i;
        add_sheet(setup, 9, 9);
    }
    add_ball();
}

static void add_tiled_sheet(Setup *setup) {
    add_sheet(setup, 27, 130);
}

static void add_coarse_sheets(Setup *setup) {
    setup->settings.coarse_levels = 1;
    add_sheet(setup, 19, 19);
    setup->material.in_plane = TRICOT_IN_PLANE_MEMBRANE;
    setup->material.bending_model = TRICOT_BENDING_HINGES;
    setup->material.stretch = 500;
    add_sheet(setup, 21, 21);
}

static void add_layers(Setup *setup, uint32_t side) {
    add_sheet(setup, side, side);
    setup->options.origin[0] = setup->options.origin[1] = 0.005;
    setup->grid.pin_preset = TRICOT_PINS_NONE;
    add_sheet(setup, side, side);
    add_ball();
    add_spike();
}

static void add_particle_layers(Setup *setup) {
    setup->options.self_collision = TRICOT_SELF_COLLISION_PARTICLES;
    add_layers(setup, 15);
}

static void add_triangle_layers(Setup *setup) {
    setup->options.self_collision = TRICOT_SELF_COLLISION_TRIANGLES;
    add_layers(setup, 7);
}

static void print_hash(const tricot_world_options *options, void (*fill)(Setup *)) {
    tricot_error error;
    if (tricot_world_create(options, &world, &error) != TRICOT_OK) {
        fprintf(stderr, "%s\n", error.message);
        exit(1);
    }
    Setup setup = default_setup();
    fill(&setup);
    check(tricot_world_set_settings(world, &setup.settings));
    check(tricot_world_step(world, 4));
    tricot_finite_check finite;
    check(tricot_world_check_finite(world, &finite, sizeof finite));
    uint64_t hash;
    check(tricot_world_hash(world, &hash));
    printf("%016" PRIx64 " %s\n", hash, finite.bad_particles == 0 ? "finite" : "broken");
    tricot_world_destroy(world);
}

int main(int argc, char **argv) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = argc > 1 ? argv[1] : "cpu";
    options.threads = argc > 2 ? (uint32_t)strtoul(argv[2], NULL, 10) : 1;
    print_hash(&options, add_twins);
    print_hash(&options, add_tiled_sheet);
    print_hash(&options, add_coarse_sheets);
    print_hash(&options, add_particle_layers);
    print_hash(&options, add_triangle_layers);
    return 0;
}
