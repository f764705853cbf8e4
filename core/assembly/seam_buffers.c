/* Colours a world's stitches and fills their buffers.
 *
 * Stitches join cloths, so they are coloured for the whole world, and solved colour by colour under
 * either relaxation. */
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"
#include "core/cloth/colouring.h"
#include "core/cloth/constraints.h"

static uint32_t world_slot(const Seam *seam, size_t end) {
    const Cloth *cloth = seam->cloths[end % 2];
    return cloth->first_slot + cloth->slot_of[seam->pairs[end]];
}

/* A stitch's third corner is its seam. */
static tricot_status colour_stitches(tricot_world *world) {
    ConstraintSet *set = &world->stitches;
    set->items = tc_allocate(&world->host, tc_stitch_count(world), sizeof *set->items);
    for (uint32_t i = 0; set->items && i < world->seam_count; i++) {
        const Seam *seam = &world->seams[i];
        for (size_t end = 0; end < 2 * (size_t)seam->pair_count; end += 2) {
            set->items[set->count++] =
                (Constraint){{world_slot(seam, end), world_slot(seam, end + 1), i}, 1};
        }
    }
    return set->items ? tc_colour(&world->host, world->layout.slots, 2, set) : TRICOT_ERROR_MEMORY;
}

void tc_lay_out_seams(const tricot_world *world, size_t elements[BUFFER_COUNT]) {
    const size_t stitches = tc_stitch_count(world);
    elements[BUFFER_stitch_a] = elements[BUFFER_stitch_b] = stitches;
    elements[BUFFER_stitch_traits] = stitches;
    elements[BUFFER_stitch_closed] = world->settings.iterations > 1 ? stitches : 0;
    elements[BUFFER_knot] = stitches > 0 ? world->layout.slots : 0;
    elements[BUFFER_garment] = stitches > 0 ? world->cloth_count : 0;
}

/* Disjoint sets, each of which goes by its lowest member. */
static uint32_t *separate_sets(Host *host, uint32_t count) {
    uint32_t *sets = tc_allocate(host, count, sizeof *sets);
    for (uint32_t i = 0; sets && i < count; i++) {
        sets[i] = i;
    }
    return sets;
}

static uint32_t lowest_of(uint32_t *sets, uint32_t member) {
    while (sets[member] != member) {
        member = sets[member] = sets[sets[member]];
    }
    return member;
}

static void join(uint32_t *sets, uint32_t a, uint32_t b) {
    a = lowest_of(sets, a);
    b = lowest_of(sets, b);
    sets[a > b ? a : b] = a > b ? b : a;
}

/* How far apart contact would hold the stitch that starts at `first`. */
static double contact_room(const Seam *seam, size_t first) {
    double room = 0;
    for (size_t end = 0; end < 2; end++) {
        const Cloth *cloth = seam->cloths[end];
        const double thickness =
            tc_cloth_thickness(cloth, cloth->slot_of[seam->pairs[first + end]]);
        room +=
            collides_as_triangles(cloth) ? tc_least_thickness(cloth, thickness) : cloth->spacing;
    }
    return room / 2;
}

static void warn_if_exempt(tricot_world *world, Seam *seam) {
    if (seam->warned || !collides_as_triangles(seam->cloths[0]) ||
        !collides_as_triangles(seam->cloths[1])) {
        return;
    }
    double room = 0;
    for (size_t end = 0; end < 2 * (size_t)seam->pair_count; end += 2) {
        room = fmax(room, contact_room(seam, end));
    }
    seam->warned = seam->length < room;
    if (seam->warned) {
        tc_warn(&world->host,
                "a seam between cloths[%u] and cloths[%u] is shorter than they are thick, so the "
                "triangles "
                "beside it may cross: give it a length over %.3g m",
                seam->cloths[0]->index, seam->cloths[1]->index, room);
    }
}

uint32_t *tc_find_knots(tricot_world *world) {
    uint32_t *knots = separate_sets(&world->host, world->layout.slots);
    for (const Seam *seam = world->seams; knots && seam < world->seams + world->seam_count;
         seam++) {
        for (size_t end = 0; end < 2 * (size_t)seam->pair_count; end += 2) {
            if (seam->length < contact_room(seam, end)) {
                join(knots, world_slot(seam, end), world_slot(seam, end + 1));
            }
        }
    }
    for (uint32_t slot = 0; knots && slot < world->layout.slots; slot++) {
        knots[slot] = knots[knots[slot]];
    }
    return knots;
}

static tricot_status fill_sets(tricot_world *world) {
    uint32_t *knots = tc_find_knots(world);
    uint32_t *garments = separate_sets(&world->host, world->cloth_count);
    tricot_status status = allocated(knots && garments);
    Stream slots = tc_writer(world, 0, BUFFER_knot, 0, &status);
    Stream cloths = tc_writer(world, 1, BUFFER_garment, 0, &status);
    if (knots && garments && status == TRICOT_OK) {
        for (uint32_t slot = 0; slot < world->layout.slots; slot++) {
            tc_put(&slots, knots[slot]);
        }
        for (const Seam *seam = world->seams; seam < world->seams + world->seam_count; seam++) {
            join(garments, seam->cloths[0]->index, seam->cloths[1]->index);
        }
        for (uint32_t i = 0; i < world->cloth_count; i++) {
            world->cloths[i]->garment = lowest_of(garments, i);
            tc_put(&cloths, world->cloths[i]->garment);
        }
    }
    tc_flush_all((Stream *[]){&slots, &cloths, NULL});
    tc_free(&world->host, knots);
    tc_free(&world->host, garments);
    return status;
}

tricot_status tc_fill_seam_buffers(tricot_world *world, const double *masses) {
    const ConstraintSet *set = &world->stitches;
    tc_set_free(&world->host, &world->stitches);
    if (world->seam_count == 0) {
        return TRICOT_OK;
    }
    for (uint32_t i = 0; i < world->seam_count; i++) {
        warn_if_exempt(world, &world->seams[i]);
    }
    tricot_status status = colour_stitches(world);
    Stream firsts = tc_writer(world, 0, BUFFER_stitch_a, 0, &status);
    Stream seconds = tc_writer(world, 1, BUFFER_stitch_b, 0, &status);
    Stream traits = tc_writer(world, 2, BUFFER_stitch_traits, 0, &status);
    const double h = substep_length(&world->settings);
    for (uint32_t i = 0; i < set->count; i++) {
        const uint32_t *at = set->items[i].at;
        const Seam *seam = &world->seams[at[2]];
        const double mass = masses[at[0]] + masses[at[1]];
        tc_put(&firsts, at[0]);
        tc_put(&seconds, at[1]);
        tc_put_vector(&traits,
                      (Vector){seam->length, tc_stiffness_factor(mass, seam->stiffness, h),
                               fmin(seam->closing_speed * h, ENDLESS)},
                      mass > 0 ? masses[at[0]] / mass : 0);
    }
    tc_flush_all((Stream *[]){&firsts, &seconds, &traits, NULL});
    return status == TRICOT_OK ? fill_sets(world) : status;
}
