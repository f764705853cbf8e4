/* Sewing cloths together, and inflating them. */
#include "core/api/arguments.h"
#include "core/assembly/assembly.h"
#include "core/generated/options.h"

#include <string.h>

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
    if (!(tc_given(host, "options", given) && tc_take_seam_options(host, given, &options) &&
          tc_find_cloth(world, options.cloth_a, &seam->cloths[0]) == TRICOT_OK &&
          tc_find_cloth(world, options.cloth_b, &seam->cloths[1]) == TRICOT_OK &&
          tc_given(host, "seam.pairs", options.pairs) && check_pairs(host, &options, seam))) {
        return TRICOT_ERROR_ARGUMENT;
    }
    if (tc_stitch_count(world) + options.pair_count > TRICOT_MAX_PARTICLES) {
        return tc_fail(host, TRICOT_ERROR_LIMIT, "the world would hold over %d stitches",
                       TRICOT_MAX_PARTICLES);
    }
    seam->pair_count = (uint32_t)options.pair_count;
    seam->length = options.length;
    seam->stiffness = options.stiffness;
    seam->closing_speed = options.closing_speed;
    seam->pairs = tc_duplicate(host, options.pairs, 2 * options.pair_count, sizeof *seam->pairs);
    return allocated(seam->pairs);
}

static void note_sewing(tricot_world *world, const Seam *seam) {
    tc_stir(world, seam->cloths[0]);
    tc_stir(world, seam->cloths[1]);
    world->stale |= STALE_MODEL;
}

tricot_status tricot_world_add_seam(tricot_world *world, const tricot_seam_options *options,
                                    tricot_seam *seam) {
    Seam made = {0};
    tricot_status status = tc_enter_edit(world);
    status = status == TRICOT_OK ? take_seam(world, options, &made) : status;
    if (status != TRICOT_OK) {
        return status;
    }
    Seam *room = tc_make_room(&world->host, world->seams, world->seam_count, &world->seam_capacity,
                              sizeof *room);
    if (!room) {
        tc_free(&world->host, made.pairs);
        return TRICOT_ERROR_MEMORY;
    }
    made.id = ++world->last_seam;
    world->seams = room;
    world->seams[world->seam_count++] = made;
    note_sewing(world, &made);
    if (seam) {
        *seam = made.id;
    }
    return TRICOT_OK;
}

static void remove_seam(tricot_world *world, uint32_t place) {
    Seam *seam = &world->seams[place];
    note_sewing(world, seam);
    tc_free(&world->host, seam->pairs);
    memmove(seam, seam + 1, (--world->seam_count - place) * sizeof *seam);
}

tricot_status tricot_seam_remove(tricot_world *world, tricot_seam seam) {
    const tricot_status status = tc_enter_edit(world);
    if (status != TRICOT_OK) {
        return status;
    }
    for (uint32_t place = 0; place < world->seam_count; place++) {
        if (world->seams[place].id == seam) {
            remove_seam(world, place);
            return TRICOT_OK;
        }
    }
    return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT, "this world has no seam %u", seam);
}

void tc_unpick(tricot_world *world, const Cloth *cloth) {
    for (uint32_t place = world->seam_count; place-- > 0;) {
        if (world->seams[place].cloths[0] == cloth || world->seams[place].cloths[1] == cloth) {
            remove_seam(world, place);
        }
    }
}

size_t tc_stitch_count(const tricot_world *world) {
    size_t count = 0;
    for (uint32_t i = 0; i < world->seam_count; i++) {
        count += world->seams[i].pair_count;
    }
    return count;
}

uint32_t tricot_world_seam_count(const tricot_world *world) {
    return world ? world->seam_count : 0;
}

tricot_seam tricot_world_seam_at(const tricot_world *world, uint32_t index) {
    return index < tricot_world_seam_count(world) ? world->seams[index].id : 0;
}

tricot_status tricot_cloth_set_pressure(tricot_world *world, tricot_cloth cloth, double pressure) {
    Cloth *own = NULL;
    tricot_status status = tc_edit_cloth(world, cloth, &own);
    if (status == TRICOT_OK) {
        status = accepted(tc_within(&world->host, "pressure", pressure, -LARGEST, LARGEST));
    }
    if (status != TRICOT_OK) {
        return status;
    }
    if (pressure != own->pressure) {
        tc_stir(world, own);
    }
    world->stale |= own->pressed ? 0 : STALE_MODEL;
    own->pressed = true;
    own->pressure = pressure;
    return TRICOT_OK;
}
