/* The helpers that sheet.h declares. */
#include "tests/physics/sheet.h"

#include <stdlib.h>

Sheet add_mesh_sheet(tricot_world *world, const Setup *setup, const tricot_mesh *mesh) {
    Sheet sheet = {.world = world};
    const tricot_material *material = &setup->material;
    assert_ok(world, tricot_world_set_settings(world, &setup->settings));
    assert_ok(world, tricot_world_set_air(world, &setup->air));
    assert_ok(
        world,
        mesh ? tricot_world_add_mesh(world, mesh, material, &setup->options, &sheet.cloth)
             : tricot_world_add_grid(world, &setup->grid, material, &setup->options, &sheet.cloth));
    assert_ok(world, tricot_cloth_get_info(world, sheet.cloth, &sheet.info, sizeof sheet.info));
    return sheet;
}

Sheet add_sheet(tricot_world *world, const Setup *setup) {
    return add_mesh_sheet(world, setup, NULL);
}

void free_sheet(Sheet *sheet) {
    for (int field = 0; field < COUNT(sheet->fields); field++) {
        free(sheet->fields[field]);
    }
}

Sheet open_sheet(const Setup *setup) {
    return add_sheet(open_world("cpu"), setup);
}

Sheet open_mesh_sheet(const Setup *setup, const tricot_mesh *mesh) {
    return add_mesh_sheet(open_world("cpu"), setup, mesh);
}

void close_sheet(Sheet *sheet) {
    tricot_world_destroy(sheet->world);
    free_sheet(sheet);
}

tricot_mesh mesh_of(const double *positions, uint32_t vertex_count, const uint32_t *triangles,
                    uint32_t triangle_count) {
    tricot_mesh mesh;
    tricot_mesh_default(&mesh, sizeof mesh);
    mesh.positions_f64 = positions;
    mesh.vertex_count = vertex_count;
    mesh.triangles = triangles;
    mesh.triangle_count = triangle_count;
    return mesh;
}

Setup hanging_setup(uint32_t cells, tricot_pin_preset pins) {
    Setup setup = tc_square_setup(cells);
    setup.grid.orientation = TRICOT_ORIENTATION_VERTICAL;
    setup.grid.pin_preset = pins;
    return setup;
}

tricot_collider_options shape_at(tricot_shape shape, double x, double y, double z) {
    tricot_collider_options options;
    tricot_collider_options_default(&options, sizeof options);
    options.shape = shape;
    options.position[0] = x;
    options.position[1] = y;
    options.position[2] = z;
    return options;
}

tricot_collider add_collider(Sheet *sheet, const tricot_collider_options *options) {
    tricot_collider collider = 0;
    assert_ok(sheet->world, tricot_world_add_collider(sheet->world, options, &collider));
    return collider;
}

tricot_collider add_floor(Sheet *sheet, double height) {
    const tricot_collider_options floor = shape_at(TRICOT_SHAPE_PLANE, 0, height, 0);
    return add_collider(sheet, &floor);
}

void give_bone(Sheet *sheet, const float *max_distances) {
    const size_t count = sheet->info.particles;
    uint32_t *bones = calloc(4 * count, sizeof *bones);
    float *weights = calloc(4 * count, sizeof *weights);
    for (size_t i = 0; i < count; i++) {
        weights[4 * i] = 1;
    }
    tricot_skin skin;
    tricot_skin_default(&skin, sizeof skin);
    skin.bones = bones;
    skin.weights = weights;
    skin.max_distances = max_distances;
    skin.particle_count = sheet->info.particles;
    skin.bone_count = 1;
    assert_ok(sheet->world, tricot_cloth_set_skin(sheet->world, sheet->cloth, &skin));
    free(bones);
    free(weights);
}

void step(Sheet *sheet, uint32_t steps) {
    assert_ok(sheet->world, tricot_world_step(sheet->world, steps));
}

void move_pin(Sheet *sheet, uint32_t particle, Vector target) {
    const double place[3] = {target.x, target.y, target.z};
    assert_ok(sheet->world,
              tricot_cloth_move_pins(sheet->world, sheet->cloth, &particle, place, 1));
}

static size_t value_count(const Sheet *sheet, tricot_field field) {
    switch (field) {
    case TRICOT_FIELD_MASSES:
    case TRICOT_FIELD_THICKNESSES:
        return sheet->info.particles;
    case TRICOT_FIELD_STRAINS:
        return sheet->info.edges;
    case TRICOT_FIELD_ANGLES:
    case TRICOT_FIELD_REST_ANGLES:
        return sheet->info.hinges;
    default:
        return 3 * (size_t)sheet->info.particles;
    }
}

double *read_field(Sheet *sheet, tricot_field field) {
    const size_t count = value_count(sheet, field);
    if (!sheet->fields[field]) {
        sheet->fields[field] = calloc(count, sizeof(double));
    }
    assert_ok(sheet->world, tricot_cloth_read_f64(sheet->world, sheet->cloth, field,
                                                  sheet->fields[field], count));
    return sheet->fields[field];
}

void write_field(Sheet *sheet, tricot_field field) {
    assert_ok(sheet->world,
              tricot_cloth_write_f64(sheet->world, sheet->cloth, field, sheet->fields[field],
                                     value_count(sheet, field)));
}

Vector *positions_of(Sheet *sheet) {
    return (Vector *)read_field(sheet, TRICOT_FIELD_POSITIONS);
}

Vector *velocities_of(Sheet *sheet) {
    return (Vector *)read_field(sheet, TRICOT_FIELD_VELOCITIES);
}

void set_velocity(Sheet *sheet, Vector velocity) {
    Vector *velocities = velocities_of(sheet);
    for (uint32_t i = 0; i < sheet->info.particles; i++) {
        velocities[i] = velocity;
    }
    write_field(sheet, TRICOT_FIELD_VELOCITIES);
}

static Vector weighted_mean(Sheet *sheet, const Vector *values) {
    const double *masses = read_field(sheet, TRICOT_FIELD_MASSES);
    Vector mean = {0, 0, 0};
    double total = 0;
    for (uint32_t i = 0; i < sheet->info.particles; i++) {
        total += masses[i];
        const double share = masses[i] / total;
        mean.x += (values[i].x - mean.x) * share;
        mean.y += (values[i].y - mean.y) * share;
        mean.z += (values[i].z - mean.z) * share;
    }
    return mean;
}

Vector centre_of(Sheet *sheet) {
    return weighted_mean(sheet, positions_of(sheet));
}

Vector drift_of(Sheet *sheet) {
    return weighted_mean(sheet, velocities_of(sheet));
}

double top_speed(Sheet *sheet) {
    const Vector *velocities = velocities_of(sheet);
    double top = 0;
    for (uint32_t i = 0; i < sheet->info.particles; i++) {
        const double speed = length_of(velocities[i]);
        top = speed > top || isnan(speed) ? speed : top;
    }
    return top;
}

tricot_strain_check strain_of(Sheet *sheet) {
    tricot_strain_check check;
    assert_ok(sheet->world, tricot_world_check_strain(sheet->world, &check, sizeof check));
    return check;
}

double mean_stretch(Sheet *sheet) {
    const double *strains = read_field(sheet, TRICOT_FIELD_STRAINS);
    double sum = 0;
    for (uint32_t edge = 0; edge < sheet->info.edges; edge++) {
        sum += strains[edge] < 0 ? 0 : strains[edge];
    }
    return sum / sheet->info.edges;
}

tricot_convergence convergence_of(Sheet *sheet) {
    tricot_convergence convergence;
    assert_ok(sheet->world,
              tricot_world_get_convergence(sheet->world, &convergence, sizeof convergence));
    return convergence;
}

tricot_progress progress_of(Sheet *sheet) {
    tricot_progress progress;
    assert_ok(sheet->world, tricot_world_get_progress(sheet->world, &progress, sizeof progress));
    return progress;
}

tricot_diagnostics diagnostics_of(Sheet *sheet) {
    tricot_diagnostics counts;
    assert_ok(sheet->world, tricot_world_get_diagnostics(sheet->world, &counts, sizeof counts));
    return counts;
}

tricot_penetration_check penetration_of(Sheet *sheet) {
    tricot_penetration_check check;
    assert_ok(sheet->world, tricot_world_check_penetration(sheet->world, &check, sizeof check));
    return check;
}

tricot_finite_check finiteness_of(Sheet *sheet) {
    tricot_finite_check check;
    assert_ok(sheet->world, tricot_world_check_finite(sheet->world, &check, sizeof check));
    return check;
}

double length_of(Vector a) {
    return sqrt(a.x * a.x + a.y * a.y + a.z * a.z);
}

double distance(Vector a, Vector b) {
    return length_of((Vector){a.x - b.x, a.y - b.y, a.z - b.z});
}

void assert_experiment(const ExperimentKind *kind, Recipe recipe, double tolerance) {
    Laboratory laboratory = {.time_limit = 0};
    tricot_world_options_default(&laboratory.world, sizeof laboratory.world);
    laboratory.world.threads = 1;
    const Experiment experiment = {.kind = kind, .tolerance = tolerance, .recipe = recipe};
    Finding finding;
    tricot_error error = {""};
    ck_assert_msg(tc_run_experiment(&laboratory, &experiment, &finding, &error) == TRICOT_OK, "%s",
                  error.message);
    ck_assert_msg(finding.passed, "%s is %g, not %g, at %g with %u cells and %u substeps",
                  finding.quantity, finding.measured, finding.expected, recipe.parameter,
                  (unsigned)recipe.cells, (unsigned)recipe.substeps);
}

tricot_seam_options seam_of(const Sheet *a, const Sheet *b, const uint32_t *pairs, size_t count) {
    tricot_seam_options options;
    tricot_seam_options_default(&options, sizeof options);
    options.cloth_a = a->cloth;
    options.cloth_b = b->cloth;
    options.pairs = pairs;
    options.pair_count = count;
    return options;
}
