/* Operations that steer one cloth: pins, skins, seams, pressure, field writes and teleports. */
#include "tests/golden/edits/play.h"

#include <string.h>

static uint32_t particles_of(const Sheet *sheet) {
    return sheet->columns * sheet->rows;
}

/* Up to three of the cloth's pins. Gives their number. */
static uint32_t draw_pins(Play *play, uint32_t chosen[MOST_PARTICLES]) {
    const uint32_t pins = info_of(play).pins;
    assert_ok(play->world, tricot_cloth_read_indices(play->world, play->sheet->handle,
                                                     TRICOT_TOPOLOGY_PINS, chosen, pins));
    const uint32_t first = draw_below(play, pins);
    const uint32_t wanted = 1 + draw_below(play, 3);
    const uint32_t count = wanted < pins - first ? wanted : pins - first;
    memmove(chosen, chosen + first, count * sizeof *chosen);
    describe(play, " %u of %u pins", count, pins);
    return count;
}

static double draw_stiffness(Play *play) {
    const double stiffness = draw_chance(play, 0.6) ? TRICOT_RIGID : draw_between(play, 1, 300);
    describe(play, " stiffness=%.3g", stiffness);
    return stiffness;
}

static tricot_status pin(Play *play) {
    uint32_t particles[3];
    const uint32_t count = 1 + draw_below(play, 3);
    for (uint32_t i = 0; i < count; i++) {
        particles[i] = draw_below(play, particles_of(play->sheet));
        describe(play, " %u", particles[i]);
    }
    return tricot_cloth_pin(play->world, play->sheet->handle, particles, count,
                            draw_stiffness(play));
}

static tricot_status change_pin_stiffness(Play *play) {
    uint32_t pins[MOST_PARTICLES];
    const uint32_t count = draw_pins(play, pins);
    return tricot_cloth_pin(play->world, play->sheet->handle, pins, count, draw_stiffness(play));
}

static tricot_status release(Play *play) {
    uint32_t pins[MOST_PARTICLES];
    const uint32_t count = draw_pins(play, pins);
    return tricot_cloth_release(play->world, play->sheet->handle, pins, count);
}

/* The rigid pins of a skinned cloth refuse to move. */
static tricot_status move_pins(Play *play) {
    uint32_t pins[MOST_PARTICLES];
    double targets[3 * 3];
    const uint32_t count = draw_pins(play, pins);
    for (size_t i = 0; i < count; i++) {
        place_in_sheet(play->sheet, pins[i], targets + 3 * i);
        shake(play, targets + 3 * i, 3, 0.01);
    }
    const tricot_status status =
        tricot_cloth_move_pins(play->world, play->sheet->handle, pins, targets, count);
    fold(play, status);
    return play->sheet->bones > 0 && status == TRICOT_ERROR_ARGUMENT ? TRICOT_OK : status;
}

static tricot_status refresh_tethers(Play *play) {
    return tricot_cloth_refresh_tethers(play->world, play->sheet->handle);
}

/* Which pins hold tethers is state, so the restore must untie the new ones again. */
tricot_status rewind_tethers(Play *play) {
    assert_ok(play->world, pin(play));
    assert_ok(play->world, mark(play));
    assert_ok(play->world, refresh_tethers(play));
    assert_ok(play->world, take_steps(play));
    assert_ok(play->world, return_to_mark(play));
    return take_steps(play);
}

static tricot_status teleport(Play *play) {
    double rotation[4], offset[3] = {0, 0.01, 0};
    draw_tilt(play, rotation, 0.05);
    shake(play, offset, 3, 0.01);
    if (draw_chance(play, 0.3)) {
        double site[3];
        draw_site(play, site);
        offset[0] = site[0] - play->sheet->centre[0];
    }
    const tricot_status status = tricot_cloth_teleport(play->world, play->sheet->handle,
                                                       play->sheet->centre, rotation, offset);
    for (int axis = 0; axis < 3; axis++) {
        play->sheet->centre[axis] += offset[axis];
    }
    return status;
}

static tricot_status reset_cloth(Play *play) {
    return tricot_cloth_reset(play->world, play->sheet->handle);
}

static tricot_status set_skin(Play *play) {
    uint32_t bones[4 * MOST_PARTICLES];
    float weights[4 * MOST_PARTICLES], limits[MOST_PARTICLES], backstops[MOST_PARTICLES];
    tricot_skin skin;
    tricot_skin_default(&skin, sizeof skin);
    skin.particle_count = particles_of(play->sheet);
    skin.bone_count = play->sheet->bones = 1 + draw_below(play, MOST_BONES);
    for (uint32_t i = 0; i < 4 * skin.particle_count; i++) {
        bones[i] = draw_below(play, skin.bone_count);
        weights[i] = (float)draw_between(play, 0.1, 1);
    }
    for (uint32_t i = 0; i < skin.particle_count; i++) {
        limits[i] = (float)draw_between(play, 0.02, 0.06);
        backstops[i] = (float)draw_between(play, 0.005, 0.02);
    }
    skin.bones = bones;
    skin.weights = weights;
    skin.max_distances = draw_chance(play, 0.7) ? limits : NULL;
    skin.backstop_distances = draw_chance(play, 0.4) ? backstops : NULL;
    describe(play, " bones=%u max_distances=%d backstop=%d", skin.bone_count,
             skin.max_distances != NULL, skin.backstop_distances != NULL);
    return tricot_cloth_set_skin(play->world, play->sheet->handle, &skin);
}

static tricot_status clear_skin(Play *play) {
    play->sheet->bones = 0;
    return tricot_cloth_clear_skin(play->world, play->sheet->handle);
}

/* A cloth that has no skin gets one first. */
static tricot_status pose_bones(Play *play) {
    if (play->sheet->bones == 0) {
        assert_ok(play->world, set_skin(play));
    }
    double matrices[12 * MOST_BONES] = {0}, shift[3] = {0};
    shake(play, shift, 3, 0.015);
    for (uint32_t i = 0; i < 3 * play->sheet->bones; i++) {
        double *row = matrices + 4 * (size_t)i;
        row[i % 3] = 1;
        row[3] = shift[i % 3];
        shake(play, row, 4, 0.003);
    }
    const bool at_once = draw_chance(play, 0.3);
    describe(play, at_once ? " set" : " move");
    return (at_once ? tricot_cloth_set_bones : tricot_cloth_move_bones)(
        play->world, play->sheet->handle, matrices, play->sheet->bones);
}

static tricot_status add_seam(Play *play) {
    const Sheet *other = &play->sheets[draw_below(play, play->sheet_count)];
    uint32_t pairs[2 * 4];
    tricot_seam_options options;
    tricot_seam_options_default(&options, sizeof options);
    options.cloth_a = play->sheet->handle;
    options.cloth_b = other->handle;
    options.pairs = pairs;
    options.pair_count = 1 + draw_below(play, 4);
    for (size_t i = 0; i < options.pair_count; i++) { /* from the first row to any other */
        pairs[2 * i] = draw_below(play, play->sheet->columns);
        pairs[2 * i + 1] = other->columns + draw_below(play, particles_of(other) - other->columns);
    }
    options.length = draw_chance(play, 0.5) ? 0 : draw_between(play, 0.005, 0.1);
    options.stiffness = draw_stiffness(play);
    options.closing_speed = draw_between(play, 0.02, play->calm ? 0.05 : 0.5);
    describe(play, " to cloth %u, %zu stitches", other->handle, options.pair_count);
    return tricot_world_add_seam(play->world, &options, NULL);
}

static tricot_status remove_seam(Play *play) {
    const uint32_t count = tricot_world_seam_count(play->world);
    const tricot_seam seam = tricot_world_seam_at(play->world, draw_below(play, count));
    fold(play, seam);
    describe(play, " %u", seam);
    return count > 0 ? tricot_seam_remove(play->world, seam) : TRICOT_OK;
}

static tricot_status set_pressure(Play *play) {
    const double most = play->calm ? 0.05 : 3;
    const double pressure = draw_chance(play, 0.25) ? 0 : draw_between(play, -most, most);
    describe(play, " %.3g", pressure);
    return tricot_cloth_set_pressure(play->world, play->sheet->handle, pressure);
}

static tricot_status write_field(Play *play, tricot_field field, size_t count, double low,
                                 double high) {
    float values[MOST_VALUES];
    for (size_t i = 0; i < count; i++) {
        values[i] = (float)draw_between(play, low, high);
    }
    return tricot_cloth_write(play->world, play->sheet->handle, field, values, count);
}

static tricot_status write_positions(Play *play) {
    double positions[3 * MOST_PARTICLES];
    const size_t count = particles_of(play->sheet);
    for (uint32_t i = 0; i < count; i++) {
        place_in_sheet(play->sheet, i, positions + 3 * (size_t)i);
    }
    shake(play, positions, 3 * count, 0.002);
    return tricot_cloth_write_f64(play->world, play->sheet->handle, TRICOT_FIELD_POSITIONS,
                                  positions, 3 * count);
}

static tricot_status write_velocities(Play *play) {
    const double most = play->calm ? 0.1 : 0.8;
    return write_field(play, TRICOT_FIELD_VELOCITIES, 3 * (size_t)particles_of(play->sheet), -most,
                       most / 2);
}

static tricot_status write_masses(Play *play) {
    return write_field(play, TRICOT_FIELD_MASSES, particles_of(play->sheet), 1e-4, 6e-4);
}

static tricot_status write_thicknesses(Play *play) {
    return write_field(play, TRICOT_FIELD_THICKNESSES, particles_of(play->sheet), 0.001, 0.008);
}

static tricot_status write_rest_angles(Play *play) {
    return write_field(play, TRICOT_FIELD_REST_ANGLES, info_of(play).hinges, -0.3, 0.3);
}

/* A refused call must leave the world as it was. */
static tricot_status pin_out_of_range(Play *play) {
    const uint32_t particles[] = {0, particles_of(play->sheet)};
    assert_error(play->world,
                 tricot_cloth_pin(play->world, play->sheet->handle, particles, 2, TRICOT_RIGID),
                 TRICOT_ERROR_ARGUMENT, "particles[1]");
    return TRICOT_OK;
}

const Operation cloth_operations[] = {{"pin", pin, 6, true},
                                      {"change pin stiffness", change_pin_stiffness, 2, true},
                                      {"release", release, 4, true},
                                      {"move pins", move_pins, 5, true},
                                      {"refresh tethers", refresh_tethers, 3, true},
                                      {"teleport", teleport, 3, true},
                                      {"reset cloth", reset_cloth, 2, true},
                                      {"set skin", set_skin, 2, true},
                                      {"clear skin", clear_skin, 2, true},
                                      {"pose bones", pose_bones, 4, true},
                                      {"add seam", add_seam, 4, true},
                                      {"remove seam", remove_seam, 2, false},
                                      {"set pressure", set_pressure, 3, true},
                                      {"write positions", write_positions, 2, true},
                                      {"write velocities", write_velocities, 2, true},
                                      {"write masses", write_masses, 2, true},
                                      {"write thicknesses", write_thicknesses, 2, true},
                                      {"write rest angles", write_rest_angles, 2, true},
                                      {"pin out of range", pin_out_of_range, 1, true},
                                      {0}};
