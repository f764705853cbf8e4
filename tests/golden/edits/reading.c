/* Operations that read a world, and fold what they are given into the hash. */
#include "tests/golden/edits/play.h"

#include <time.h>

static tricot_status read_field(Play *play) {
    const tricot_cloth_info info = info_of(play);
    const uint32_t counts[] = {[TRICOT_FIELD_POSITIONS] = 3 * info.particles,
                               [TRICOT_FIELD_VELOCITIES] = 3 * info.particles,
                               [TRICOT_FIELD_NORMALS] = 3 * info.particles,
                               [TRICOT_FIELD_MASSES] = info.particles,
                               [TRICOT_FIELD_THICKNESSES] = info.particles,
                               [TRICOT_FIELD_STRAINS] = info.edges,
                               [TRICOT_FIELD_ANGLES] = info.hinges,
                               [TRICOT_FIELD_REST_ANGLES] = info.hinges,
                               [TRICOT_FIELD_UVS] = 6 * info.triangles};
    const tricot_field field =
        draw_chance(play, 0.3) ? TRICOT_FIELD_NORMALS : draw_below(play, COUNT(counts));
    double values[MOST_VALUES];
    describe(play, " field %d", (int)field);
    assert_ok(play->world, tricot_cloth_read_f64(play->world, play->sheet->handle, field, values,
                                                 counts[field]));
    fold_reals(play, values, counts[field]);
    return TRICOT_OK;
}

static tricot_status read_indices(Play *play) {
    const tricot_cloth_info info = info_of(play);
    const uint32_t counts[] = {[TRICOT_TOPOLOGY_TRIANGLES] = 3 * info.triangles,
                               [TRICOT_TOPOLOGY_EDGES] = 2 * info.edges,
                               [TRICOT_TOPOLOGY_HINGES] = 4 * info.hinges,
                               [TRICOT_TOPOLOGY_PINS] = info.pins};
    const tricot_topology topology =
        draw_chance(play, 0.5) ? TRICOT_TOPOLOGY_TRIANGLES : draw_below(play, COUNT(counts));
    uint32_t indices[MOST_VALUES];
    describe(play, " topology %d", (int)topology);
    assert_ok(play->world, tricot_cloth_read_indices(play->world, play->sheet->handle, topology,
                                                     indices, counts[topology]));
    for (uint32_t i = 0; i < counts[topology]; i++) {
        fold(play, indices[i]);
    }
    return TRICOT_OK;
}

static tricot_status list_cloths(Play *play) {
    for (uint32_t i = 0; i < tricot_world_cloth_count(play->world); i++) {
        const tricot_cloth cloth = tricot_world_cloth_at(play->world, i);
        tricot_cloth_info info;
        assert_ok(play->world, tricot_cloth_get_info(play->world, cloth, &info, sizeof info));
        describe(play, " %u at vertex %u", cloth, info.first_vertex);
        fold(play, cloth);
        fold(play, info.first_vertex);
        fold(play, info.pins);
        fold_reals(play, (const double[]){info.mass, info.collision_distance, info.pressure}, 3);
    }
    return TRICOT_OK;
}

static tricot_status read_back(Play *play) {
    float positions[3 * MOST_PARTICLES] = {0}, normals[3 * MOST_PARTICLES] = {0};
    const size_t count = 3 * (size_t)info_of(play).particles;
    assert_ok(play->world, tricot_world_begin_readback(play->world));
    assert_ok(play->world, tricot_world_wait(play->world));
    const time_t began = time(NULL);
    tricot_status status = TRICOT_NOT_READY;
    while (status == TRICOT_NOT_READY && difftime(time(NULL), began) < 60) {
        status =
            tricot_cloth_poll_readback(play->world, play->sheet->handle, positions, normals, count);
    }
    assert_ok(play->world, status);
    for (size_t i = 0; i < count; i++) {
        fold_reals(play, (const double[]){positions[i], normals[i]}, 2);
    }
    return TRICOT_OK;
}

static tricot_status pick_from_above(Play *play) {
    const double origin[3] = {play->sheet->centre[0], 1, play->sheet->centre[2]};
    tricot_pick pick;
    assert_ok(play->world, tricot_world_pick(play->world, origin, (const double[]){0, -1, 0}, &pick,
                                             sizeof pick));
    fold(play, pick.cloth);
    fold(play, pick.triangle);
    fold_reals(play, &pick.distance, 1);
    return TRICOT_OK;
}

static tricot_status run_checks(Play *play) {
    tricot_world *world = play->world;
    tricot_strain_check strain;
    tricot_penetration_check penetration;
    tricot_crease_check creases;
    assert_ok(world, tricot_world_check_strain(world, &strain, sizeof strain));
    assert_ok(world, tricot_world_check_penetration(world, &penetration, sizeof penetration));
    assert_ok(world, tricot_world_check_creases(world, &creases, sizeof creases));
    fold_reals(play, (const double[]){strain.max, penetration.worst_overlap, creases.max_crease},
               3);
    fold(play, penetration.close_pairs);
    play->tally->touching += penetration.close_pairs > 0;
    play->tally->creased += creases.creased_hinges > 0;
    return TRICOT_OK;
}

const Operation reading_operations[] = {{"read field", read_field, 5, true},
                                        {"read indices", read_indices, 3, true},
                                        {"list cloths", list_cloths, 3, false},
                                        {"read back", read_back, 2, true},
                                        {"pick", pick_from_above, 1, true},
                                        {"run checks", run_checks, 2, false},
                                        {0}};
