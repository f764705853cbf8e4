/* Sewing cloths together, and unpicking them. */
#include "core/features/seams/seams.h"
#include "core/generated/edits.h"
#include "core/generated/options.h"

static bool check_pairs(Host *host, const tricot_seam_options *options, const Seam *seam) {
    for (size_t i = 0; i < 2 * options->pair_count; i++) {
        const Cloth *cloth = seam->cloths[i % 2];
        if (options->pairs[i] >= cloth->particles) {
            tc_explain(host,
                       "seam.pairs[%zu] is %u, but cloth %u has %u particles, numbered from 0", i,
                       options->pairs[i], cloth->id, cloth->particles);
            return false;
        }
        if (i % 2 == 1 && cloth == seam->cloths[0] && options->pairs[i] == options->pairs[i - 1]) {
            tc_explain(host, "seam.pairs[%zu] sews particle %u to itself", i, options->pairs[i]);
            return false;
        }
    }
    return true;
}

static tricot_status take_seam(tricot_world *world, const tricot_seam_options *given, Seam *seam) {
    Host *host = &world->host;
    tricot_seam_options options;
    REQUIRE(tc_given(host, "options", given) && tc_take_seam_options(host, given, &options) &&
            tc_find_cloth(world, options.cloth_a, &seam->cloths[0]) == TRICOT_OK &&
            tc_find_cloth(world, options.cloth_b, &seam->cloths[1]) == TRICOT_OK &&
            tc_given(host, "seam.pairs", options.pairs) && check_pairs(host, &options, seam));
    if (seam->cloths[0]->group != seam->cloths[1]->group) {
        return tc_fail(host, TRICOT_ERROR_ARGUMENT,
                       "cloths %u and %u are in different groups, so no seam can join them",
                       options.cloth_a, options.cloth_b);
    }
    seam->pair_count = (uint32_t)options.pair_count;
    seam->length = options.length;
    seam->stiffness = options.stiffness;
    seam->closing_speed = options.closing_speed;
    seam->pairs = options.pairs;
    return TRICOT_OK;
}

tricot_status tc_world_add_seam(tricot_world *world, const tricot_seam_options *options,
                                tricot_seam *seam) {
    Seam made = {0};
    TRY(tc_enter_edit(world));
    TRY(take_seam(world, options, &made));
    TRY(tc_append_seam(world, made));
    if (seam) {
        *seam = world->last.seam;
    }
    return TRICOT_OK;
}

tricot_status tc_seam_remove(tricot_world *world, tricot_seam seam) {
    TRY(tc_enter_edit(world));
    for (uint32_t place = 0; place < seams_of(world)->count; place++) {
        if (seams_of(world)->items[place].id == seam) {
            TRY(tc_suspect_sewn(world, seams_of(world)->items[place].cloths[0]));
            tc_remove_seam(world, place);
            return TRICOT_OK;
        }
    }
    return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT, "this world has no seam %u", seam);
}

uint32_t tricot_world_seam_count(const tricot_world *world) {
    return world ? seams_of(world)->count : 0;
}

tricot_seam tricot_world_seam_at(const tricot_world *world, uint32_t index) {
    return index < tricot_world_seam_count(world) ? seams_of(world)->items[index].id : 0;
}
