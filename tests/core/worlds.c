/* The builders that worlds.h declares. */
#include "tests/core/worlds.h"

#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

Sheet sheet_of(uint32_t columns, uint32_t rows) {
    Sheet sheet;
    tricot_grid_default(&sheet.grid, sizeof sheet.grid);
    tricot_material_default(&sheet.material, sizeof sheet.material);
    tricot_cloth_options_default(&sheet.options, sizeof sheet.options);
    sheet.grid.columns = columns;
    sheet.grid.rows = rows;
    sheet.grid.spacing = 0.02;
    sheet.grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    sheet.grid.pin_preset = TRICOT_PINS_TOP_CORNERS;
    return sheet;
}

Sheet rich_sheet_of(uint32_t columns, uint32_t rows) {
    Sheet sheet = sheet_of(columns, rows);
    sheet.material.in_plane = TRICOT_IN_PLANE_MEMBRANE;
    sheet.material.bending_model = TRICOT_BENDING_HINGES;
    sheet.material.yield_angle = 0.01;
    sheet.options.self_collision = TRICOT_SELF_COLLISION_PARTICLES;
    return sheet;
}

tricot_status try_add_sheet(tricot_world *world, const Sheet *sheet, tricot_cloth *cloth) {
    return tricot_world_add_grid(world, &sheet->grid, &sheet->material, &sheet->options, cloth);
}

tricot_cloth add_sheet(tricot_world *world, const Sheet *sheet) {
    tricot_cloth cloth = 0;
    assert_ok(world, try_add_sheet(world, sheet, &cloth));
    return cloth;
}

tricot_collider_options ball_options(void) {
    tricot_collider_options ball;
    tricot_collider_options_default(&ball, sizeof ball);
    ball.shape = TRICOT_SHAPE_SPHERE;
    ball.radius = 0.1;
    ball.position[1] = -0.103;
    return ball;
}

tricot_collider add_ball(tricot_world *world) {
    const tricot_collider_options ball = ball_options();
    tricot_collider collider = 0;
    assert_ok(world, tricot_world_add_collider(world, &ball, &collider));
    return collider;
}

tricot_world_options options_for(const char *backend) {
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = backend;
    options.threads = 1;
    return options;
}

tricot_world *open_world_with(const tricot_world_options *options) {
    tricot_world *world = NULL;
    tricot_error error = {""};
    const tricot_status status = tricot_world_create(options, &world, &error);
    ck_assert_msg(status == TRICOT_OK, "%s", error.message);
    return world;
}

tricot_settings settings_of(tricot_world *world) {
    tricot_settings settings;
    assert_ok(world, tricot_world_get_settings(world, &settings, sizeof settings));
    return settings;
}

tricot_cloth_info info_of(tricot_world *world, tricot_cloth cloth) {
    tricot_cloth_info info;
    assert_ok(world, tricot_cloth_get_info(world, cloth, &info, sizeof info));
    return info;
}

double *vectors_of(tricot_world *world, tricot_cloth cloth, tricot_field field) {
    const size_t count = 3 * (size_t)info_of(world, cloth).particles;
    double *values = malloc(count * sizeof *values);
    assert_ok(world, tricot_cloth_read_f64(world, cloth, field, values, count));
    return values;
}

void assert_same_positions(tricot_world *world, tricot_cloth cloth, tricot_world *other,
                           tricot_cloth its_cloth) {
    double *own = vectors_of(world, cloth, TRICOT_FIELD_POSITIONS);
    double *theirs = vectors_of(other, its_cloth, TRICOT_FIELD_POSITIONS);
    size_t different = 0;
    for (size_t i = 3 * (size_t)info_of(world, cloth).particles; i-- > 0;) {
        different += own[i] != theirs[i];
    }
    free(own);
    free(theirs);
    ck_assert_uint_eq(different, 0);
}

tricot_skin skin_of(uint32_t particles) {
    static uint32_t bones[4 * MOST_SKINNED];
    static float weights[4 * MOST_SKINNED];
    static float distances[MOST_SKINNED];
    ck_assert_uint_le(particles, MOST_SKINNED);
    for (size_t i = 0; i < particles; i++) {
        weights[4 * i] = 1;
        distances[i] = 0.001F * (float)(i % 9);
    }
    tricot_skin skin;
    tricot_skin_default(&skin, sizeof skin);
    skin.bones = bones;
    skin.weights = weights;
    skin.max_distances = skin.backstop_distances = distances;
    skin.particle_count = particles;
    skin.bone_count = 1;
    return skin;
}

const double leaning_bone[12] = {1, -0.05, 0, 0.004, 0.05, 1, 0, 0.002, 0, 0, 1, 0};

tricot_seam_options seam_between(tricot_cloth a, tricot_cloth b) {
    static const uint32_t pairs[] = {1, 2, 2, 3, 3, 2};
    tricot_seam_options seam;
    tricot_seam_options_default(&seam, sizeof seam);
    seam.cloth_a = a;
    seam.cloth_b = b;
    seam.pairs = pairs;
    seam.pair_count = 3;
    return seam;
}

void lengthen_links(tricot_world *world, size_t stride) {
    tricot_buffer_info info = {.name = ""};
    uint32_t buffer = 0;
    for (; strcmp(info.name, "link_rest") != 0; buffer++) {
        assert_ok(world, tricot_inspect_buffer(world, buffer, &info, sizeof info));
    }
    double *lengths = malloc(info.elements * sizeof *lengths);
    assert_ok(world, tricot_inspect_read(world, buffer - 1, lengths, info.elements));
    for (size_t i = 0; i < info.elements; i += stride) {
        lengths[i] *= 1.05;
    }
    assert_ok(world, tricot_inspect_write(world, buffer - 1, lengths, info.elements));
    free(lengths);
}
