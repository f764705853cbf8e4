/* Builds and measures the sheets that sheets.h describes. */
#include "tests/coarse/sheets.h"

#include <math.h>
#include <stdlib.h>

enum {
    WIDEST = 256
};

Sheet free_sheet(Shape shape, uint32_t side) {
    Sheet sheet = {.shape = shape, .side = side, .pins = {0, side - 1}};
    tricot_material_default(&sheet.material, sizeof sheet.material);
    sheet.material.shear = TRICOT_RIGID;
    sheet.material.bending = 0;
    tricot_cloth_options_default(&sheet.options, sizeof sheet.options);
    return sheet;
}

Sheet hanging_sheet(Shape shape, uint32_t side) {
    Sheet sheet = free_sheet(shape, side);
    sheet.options.pin_count = 2;
    return sheet;
}

Sheet curtain(Shape shape, uint32_t side) {
    Sheet sheet = free_sheet(shape, side);
    sheet.by_edge = true;
    sheet.options.rotation[0] = sheet.options.rotation[3] = sqrt(0.5);
    return sheet;
}

/* From -0.5 to 0.5. */
static double noise(uint32_t *state) {
    *state = *state * 1664525U + 1013904223U;
    return ldexp(*state, -32) - 0.5;
}

/* Inner vertices stray by up to a quarter of the spacing, and diagonals lie either way. */
static tricot_cloth add_mesh(tricot_world *world, const Sheet *sheet,
                             const tricot_cloth_options *options) {
    static const uint32_t orders[2][6] = {{0, 2, 3, 0, 3, 1}, {0, 2, 1, 1, 2, 3}};
    const uint32_t side = sheet->side;
    const uint32_t last = side - 1;
    double *positions = calloc((size_t)side * side, 3 * sizeof *positions);
    uint32_t *triangles = calloc((size_t)last * last, 6 * sizeof *triangles);
    uint32_t state = 1;
    size_t corners = 0;
    for (uint32_t vertex = 0; vertex < side * side; vertex++) {
        const uint32_t place[2] = {vertex % side, vertex / side};
        for (size_t axis = 0; axis < 2; axis++) {
            const double stray = place[axis] % last ? noise(&state) / 2 : 0;
            positions[3 * (size_t)vertex + 2 * axis] = (place[axis] + stray) / last - 0.5;
        }
        const uint32_t *order = orders[noise(&state) > 0];
        for (int i = 0; place[0] < last && place[1] < last && i < 6; i++) {
            triangles[corners++] = vertex + order[i] % 2 + order[i] / 2 * side;
        }
    }
    tricot_mesh mesh;
    tricot_mesh_default(&mesh, sizeof mesh);
    mesh.positions_f64 = positions;
    mesh.triangles = triangles;
    mesh.vertex_count = side * side;
    mesh.triangle_count = 2 * last * last;
    tricot_cloth cloth = 0;
    assert_ok(world, tricot_world_add_mesh(world, &mesh, &sheet->material, options, &cloth));
    free(positions);
    free(triangles);
    return cloth;
}

tricot_cloth add_sheet(tricot_world *world, const Sheet *sheet) {
    tricot_cloth_options options = sheet->options;
    options.pins = options.pin_count > 0 ? sheet->pins : NULL;
    uint32_t edge[WIDEST];
    for (uint32_t i = 0; i < WIDEST; i++) {
        edge[i] = i;
    }
    if (sheet->by_edge) {
        options.pins = edge;
        options.pin_count = sheet->side;
    }
    if (sheet->shape == SHAPE_MESH) {
        return add_mesh(world, sheet, &options);
    }
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = grid.rows = sheet->side;
    grid.spacing = 1.0 / (sheet->side - 1);
    grid.orientation = TRICOT_ORIENTATION_HORIZONTAL;
    tricot_cloth cloth = 0;
    assert_ok(world, tricot_world_add_grid(world, &grid, &sheet->material, &options, &cloth));
    return cloth;
}

tricot_settings settings_of(tricot_world *world) {
    tricot_settings settings;
    assert_ok(world, tricot_world_get_settings(world, &settings, sizeof settings));
    return settings;
}

tricot_world *sheet_world(const char *backend, const Sheet *sheet, bool coarse) {
    tricot_world *world = open_world(backend);
    tricot_settings settings = settings_of(world);
    settings.coarse_levels = coarse;
    assert_ok(world, tricot_world_set_settings(world, &settings));
    if (sheet) {
        add_sheet(world, sheet);
    }
    return world;
}

void remove_gravity(tricot_world *world) {
    tricot_settings settings = settings_of(world);
    settings.gravity[1] = 0;
    assert_ok(world, tricot_world_set_settings(world, &settings));
}

double *read_field(tricot_world *world, tricot_cloth cloth, tricot_field field, size_t count) {
    double *values = calloc(count, sizeof *values);
    assert_ok(world, tricot_cloth_read_f64(world, cloth, field, values, count));
    return values;
}

double strain_over(tricot_world *world, uint32_t steps) {
    double sum = 0;
    for (uint32_t step = 0; step < steps; step++) {
        tricot_strain_check check;
        assert_ok(world, tricot_world_step(world, 1));
        assert_ok(world, tricot_world_check_strain(world, &check, sizeof check));
        sum += check.mean;
    }
    return sum / steps;
}
