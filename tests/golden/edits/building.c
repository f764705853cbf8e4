/* Operations that add, rebuild and remove cloths, and change their materials. */
#include "tests/golden/edits/play.h"

#include <string.h>

static void draw_in_plane(Play *play, tricot_material *material) {
    material->in_plane = draw_chance(play, 0.3) ? TRICOT_IN_PLANE_MEMBRANE : TRICOT_IN_PLANE_LINKS;
    material->stretch = draw_chance(play, 0.55) ? TRICOT_RIGID : draw_between(play, 30, 3000);
    material->shear = draw_chance(play, 0.25) ? 0 : draw_between(play, 1, 25);
}

static void draw_limits(Play *play, tricot_material *material) {
    material->max_stretch = draw_chance(play, 0.2) ? 0.1 : TRICOT_UNLIMITED;
    material->compression_slack = draw_chance(play, 0.2) ? draw_between(play, 0, 0.3) : 0;
    material->strain_limit = draw_chance(play, 0.3) ? 100 : 0;
}

static void draw_bending(Play *play, tricot_material *material) {
    material->bending_model = draw_below(play, play->hinges ? 3 : 2);
    material->bending = draw_chance(play, 0.1) ? 0 : draw_between(play, 1e-6, 3e-4);
}

static void draw_creasing(Play *play, tricot_material *material) {
    material->yield_angle =
        draw_chance(play, 0.5) ? draw_between(play, 0.01, 0.2) : TRICOT_UNLIMITED;
    material->plastic_rate = draw_between(play, 5, 50);
}

static void draw_surface(Play *play, tricot_material *material) {
    material->density = draw_between(play, 0.1, 0.6);
    material->thickness = draw_between(play, 0.001, 0.005);
    material->friction = draw_between(play, 0, 1);
    material->surface = draw_below(play, SURFACES);
    material->contact_stiffness = draw_between(play, 2e3, 5e4);
    material->drag = draw_chance(play, 0.2) ? 0 : draw_between(play, 0.5, 1.5);
    material->lift = draw_between(play, 0, 1);
}

static void toggle_tearing(Play *play, tricot_material *material) {
    material->tear_strain =
        material->tear_strain < TRICOT_UNLIMITED ? TRICOT_UNLIMITED : draw_between(play, 0.01, 0.3);
}

/* Each draws one aspect of a material afresh. Tearing is last, since few cloths start with it. */
static void (*const aspects[])(Play *, tricot_material *) = {
    draw_in_plane, draw_limits, draw_bending, draw_creasing, draw_surface, toggle_tearing};

void draw_material(Play *play, tricot_material *material) {
    tricot_material_default(material, sizeof *material);
    const int count = draw_chance(play, 0.2) ? COUNT(aspects) : COUNT(aspects) - 1;
    for (int i = 0; i < count; i++) {
        aspects[i](play, material);
    }
}

static void describe_material(Play *play, const tricot_material *material) {
    describe(play, " in_plane=%u stretch=%.3g bending_model=%u tear_strain=%.2g",
             material->in_plane, material->stretch, material->bending_model, material->tear_strain);
}

static tricot_status change_material(Play *play, void (*aspect)(Play *, tricot_material *)) {
    const tricot_cloth cloth = play->sheet->handle;
    tricot_material material;
    assert_ok(play->world,
              tricot_cloth_get_material(play->world, cloth, &material, sizeof material));
    aspect(play, &material);
    describe_material(play, &material);
    return tricot_cloth_set_material(play->world, cloth, &material);
}

static tricot_status change_one_aspect(Play *play) {
    return change_material(play, aspects[draw_below(play, COUNT(aspects))]);
}

static tricot_status change_tearing(Play *play) {
    return change_material(play, toggle_tearing);
}

static tricot_status replace_material(Play *play) {
    return change_material(play, draw_material);
}

void place_in_sheet(const Sheet *sheet, uint32_t particle, double place[3]) {
    const uint32_t row = particle / sheet->columns;
    const double down = (row - (sheet->rows - 1) / 2.0) * sheet->spacing;
    memcpy(place, sheet->centre, sizeof sheet->centre);
    place[0] += (particle % sheet->columns - (sheet->columns - 1) / 2.0) * sheet->spacing;
    place[sheet->upright ? 1 : 2] += sheet->upright ? -down : down;
}

tricot_cloth_info info_of(Play *play) {
    tricot_cloth_info info;
    assert_ok(play->world,
              tricot_cloth_get_info(play->world, play->sheet->handle, &info, sizeof info));
    return info;
}

/* Some sheets are wide enough for the CPU's fused path, and some fill whole blocks of 16. */
static Sheet draw_sheet(Play *play) {
    Sheet sheet = {0};
    const bool wide = draw_chance(play, 0.3);
    sheet.columns = wide ? 12 + draw_below(play, MOST_COLUMNS - 11) : 2 + draw_below(play, 7);
    sheet.rows = 2 + draw_below(play, MOST_ROWS - 1);
    if (draw_chance(play, 0.25)) {
        sheet.columns = (sheet.columns + 3) / 4 * 4;
        sheet.rows = (sheet.rows + 3) / 4 * 4;
    }
    sheet.spacing = draw_between(play, 0.02, 0.04);
    sheet.upright = draw_chance(play, 0.2);
    draw_site(play, sheet.centre);
    shake(play, sheet.centre, 3, 0.02);
    sheet.centre[1] = draw_between(play, 0.003, play->calm ? 0.05 : 0.09);
    sheet.centre[1] += sheet.upright ? sheet.rows * sheet.spacing / 2 : 0;
    return sheet;
}

static tricot_cloth_options draw_options(Play *play, const Sheet *sheet, uint32_t pins[2]) {
    tricot_cloth_options options;
    tricot_cloth_options_default(&options, sizeof options);
    memcpy(options.origin, sheet->centre, sizeof options.origin);
    draw_tilt(play, options.rotation, 0.02);
    pins[0] = draw_below(play, sheet->columns);
    pins[1] = sheet->columns * sheet->rows - 1;
    options.pins = pins;
    options.pin_count = draw_chance(play, 0.4) ? 1 + draw_below(play, 2) : 0;
    options.tethers = draw_chance(play, 0.3) ? draw_below(play, 3) : TRICOT_TETHERS_AUTOMATIC;
    options.self_collision = draw_chance(play, 0.35) ? draw_below(play, 3) : play->contact;
    options.flat_rest_angles = draw_below(play, 2);
    options.collision_fraction = draw_between(play, 0.5, 1.1);
    options.activation_distance = draw_chance(play, 0.3) ? 0.005 : 0;
    return options;
}

static tricot_status build_grid(Play *play, Sheet *sheet, const tricot_material *material,
                                const tricot_cloth_options *options) {
    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = sheet->columns;
    grid.rows = sheet->rows;
    grid.spacing = sheet->spacing;
    grid.orientation = sheet->upright ? TRICOT_ORIENTATION_VERTICAL : TRICOT_ORIENTATION_HORIZONTAL;
    grid.pin_preset = draw_chance(play, sheet->upright ? 0.9 : 0.3) ? 1 + draw_below(play, 4) : 0;
    grid.ripple = draw_chance(play, 0.3) ? 0.002 : 0;
    grid.gather = draw_chance(play, 0.3) ? 0.8 : 1;
    return sheet->handle
               ? tricot_cloth_rebuild_grid(play->world, sheet->handle, &grid, material, options)
               : tricot_world_add_grid(play->world, &grid, material, options, &sheet->handle);
}

/* Cuts each cell of the sheet along either diagonal. Gives the number of triangles. */
static uint32_t triangulate(Play *play, const Sheet *sheet, uint32_t *triangles) {
    uint32_t count = 0;
    for (uint32_t a = 0; a < sheet->columns * (sheet->rows - 1); a++) {
        const uint32_t b = a + sheet->columns, c = b + 1, d = a + 1;
        const uint32_t cuts[2][6] = {{a, b, c, a, c, d}, {a, b, d, b, c, d}};
        if (d % sheet->columns != 0) {
            memcpy(triangles + 3 * (size_t)count, cuts[draw_below(play, 2)], sizeof cuts[0]);
            count += 2;
        }
    }
    return count;
}

static tricot_status build_mesh(Play *play, Sheet *sheet, const tricot_material *material,
                                const tricot_cloth_options *options) {
    double positions[3 * MOST_PARTICLES];
    uint32_t triangles[6 * MOST_PARTICLES];
    Sheet centred = *sheet;
    memset(centred.centre, 0, sizeof centred.centre);
    tricot_mesh mesh;
    tricot_mesh_default(&mesh, sizeof mesh);
    mesh.positions_f64 = positions;
    mesh.vertex_count = sheet->columns * sheet->rows;
    for (uint32_t i = 0; i < mesh.vertex_count; i++) {
        place_in_sheet(&centred, i, positions + 3 * (size_t)i);
        shake(play, positions + 3 * (size_t)i, 3, sheet->spacing / 8);
    }
    mesh.triangles = triangles;
    mesh.triangle_count = triangulate(play, sheet, triangles);
    return sheet->handle
               ? tricot_cloth_rebuild_mesh(play->world, sheet->handle, &mesh, material, options)
               : tricot_world_add_mesh(play->world, &mesh, material, options, &sheet->handle);
}

/* Adds a cloth, or rebuilds the one that has the sheet's handle. */
static tricot_status build(Play *play, Sheet *sheet) {
    uint32_t pins[2];
    tricot_material material;
    draw_material(play, &material);
    const tricot_cloth_options options = draw_options(play, sheet, pins);
    const bool grid = draw_chance(play, 0.65);
    const tricot_status status = (grid ? build_grid : build_mesh)(play, sheet, &material, &options);
    describe(play, " -> cloth %u: %s %ux%u contact=%u", sheet->handle, grid ? "grid" : "mesh",
             sheet->columns, sheet->rows, options.self_collision);
    describe_material(play, &material);
    return status;
}

static tricot_status remove_cloth(Play *play) {
    const tricot_cloth cloth = play->sheet->handle;
    *play->sheet = play->sheets[--play->sheet_count];
    return tricot_cloth_remove(play->world, cloth);
}

/* In a full world, another cloth makes way. */
tricot_status add_cloth(Play *play) {
    if (play->sheet_count == MOST_CLOTHS) {
        play->sheet = &play->sheets[draw_below(play, MOST_CLOTHS)];
        describe(play, " in place of cloth %u", play->sheet->handle);
        assert_ok(play->world, remove_cloth(play));
    }
    Sheet *sheet = &play->sheets[play->sheet_count++];
    *sheet = draw_sheet(play);
    return build(play, sheet);
}

static tricot_status rebuild_cloth(Play *play) {
    const tricot_cloth cloth = play->sheet->handle;
    if (draw_chance(play, 0.75)) {
        *play->sheet = draw_sheet(play);
    }
    play->sheet->handle = cloth;
    play->sheet->bones = 0;
    return build(play, play->sheet);
}

const Operation building_operations[] = {{"add cloth", add_cloth, 8, false},
                                         {"rebuild", rebuild_cloth, 4, true},
                                         {"remove", remove_cloth, 6, true},
                                         {"change material", change_one_aspect, 6, true},
                                         {"toggle tearing", change_tearing, 3, true},
                                         {"replace material", replace_material, 3, true},
                                         {0}};
