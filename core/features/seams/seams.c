/* Seams: `stitches` draws pairs of particles together at a limited speed. They join cloths, so they
 * are coloured for the whole world, and solved colour by colour under either relaxation.
 * docs/tailoring.md has the equations. */
#include "core/features/seams/seams.h"

#include "core/constraints/solve.h"
#include "core/generated/host_records.h"
#include "core/model/colouring.h"
#include "core/world/state.h"

#include <string.h>

typedef struct {
    uint32_t seam_ends;
    uint32_t garment; /* the index of its first cloth */
} Sewing;

static Sewing *sewing_of(const Cloth *cloth) {
    return cloth->parts[FEATURE_seams];
}

void tc_count_seam(tricot_world *world, const Seam *seam, int sign) {
    seams_of(world)->stitch_count += (uint32_t)sign * seam->pair_count;
    for (int end = 0; end < 2; end++) {
        sewing_of(seam->cloths[end])->seam_ends += (uint32_t)sign;
        tc_refill(world, seam->cloths[end], 0);
        wake(seam->cloths[end]);
    }
    tc_touch_world(world, INPUT_SEAMS);
}

void tc_remove_seam(tricot_world *world, uint32_t place) {
    Seams *seams = seams_of(world);
    Seam *seam = &seams->items[place];
    tc_count_seam(world, seam, -1);
    tc_free(&world->host, seam->pairs);
    memmove(seam, seam + 1, (--seams->count - place) * sizeof *seam);
}

void tc_unpick(tricot_world *world, const Cloth *cloth) {
    const Seams *seams = seams_of(world);
    for (uint32_t place = seams->count; sewing_of(cloth)->seam_ends > 0 && place-- > 0;) {
        if (seams->items[place].cloths[0] == cloth || seams->items[place].cloths[1] == cloth) {
            tc_remove_seam(world, place);
        }
    }
}

Cloth *tc_garment_of(const tricot_world *world, const Cloth *cloth) {
    return world->cloths[uses(cloth, FEATURE_seams) ? sewing_of(cloth)->garment : cloth->index];
}

tricot_status tc_suspect_sewn(tricot_world *world, const Cloth *cloth) {
    for (uint32_t i = 0; sewing_of(cloth)->seam_ends > 0 && i < world->cloth_count; i++) {
        Cloth *other = world->cloths[i];
        if (collides_as_triangles(other) && sewing_of(other)->seam_ends > 0) {
            TRY(tc_stage(world, other));
            tc_suspect_tangles(other, &other->staged);
        }
    }
    return TRICOT_OK;
}

/* An even `end` is in the seam's first cloth, and an odd one in its second. */
static uint32_t own_slot(const Seam *seam, size_t end) {
    return seam->cloths[end % 2]->slot_of[seam->pairs[end]];
}

static uint32_t world_slot(const Seam *seam, size_t end) {
    return first_slot(seam->cloths[end % 2]) + own_slot(seam, end);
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
    for (size_t end = first; end < first + 2; end++) {
        const Cloth *cloth = seam->cloths[end % 2];
        room += collides_as_triangles(cloth) ? contact_thickness(cloth, own_slot(seam, end))
                                             : cloth->spacing;
    }
    return room / 2;
}

/* A stitch that is too short for contact welds its ends. */
uint32_t *tc_find_welds(const tricot_world *world, Host *host) {
    const Seams *seams = seams_of(world);
    uint32_t *sets = separate_sets(host, world->pools[POOL_slots].top);
    uint32_t *welds = sets ? tc_allocate(host, world->pools[POOL_slots].top, sizeof *welds) : NULL;
    for (const Seam *seam = seams->items; welds && seam < seams->items + seams->count; seam++) {
        for (size_t end = 0; end < 2 * (size_t)seam->pair_count; end += 2) {
            if (seam->length < contact_room(seam, end)) {
                join(sets, world_slot(seam, end), world_slot(seam, end + 1));
            }
        }
    }
    for (const Seam *seam = seams->items; welds && seam < seams->items + seams->count; seam++) {
        for (size_t end = 0; end < 2 * (size_t)seam->pair_count; end++) {
            welds[world_slot(seam, end)] = 1 + lowest_of(sets, world_slot(seam, end));
        }
    }
    tc_free(host, sets);
    return welds;
}

static void warn_if_exempt(const Host *host, Seam *seam) {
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
        tc_warn(host,
                "a seam between cloths[%u] and cloths[%u] is shorter than they are thick, so the "
                "triangles beside it may cross: give it a length over %.3g m",
                seam->cloths[0]->index, seam->cloths[1]->index, room);
    }
}

/* After its two ends, a stitch has its seam and its place in it. */
static tricot_status colour_stitches(tricot_world *world, Seams *seams) {
    ConstraintSet *set = &seams->stitches;
    tc_free_set(&world->host, set);
    set->items = tc_allocate(&world->host, seams->stitch_count, sizeof *set->items);
    for (uint32_t i = 0; set->items && i < seams->count; i++) {
        Seam *seam = &seams->items[i];
        warn_if_exempt(&world->host, seam);
        for (uint32_t end = 0; end < 2 * seam->pair_count; end += 2) {
            set->items[set->count++] =
                (Constraint){{world_slot(seam, end), world_slot(seam, end + 1), i, end}, 1};
        }
    }
    return set->items ? tc_colour(&world->host, world->pools[POOL_slots].top, 2, set)
                      : TRICOT_ERROR_MEMORY;
}

static tricot_status find_garments(tricot_world *world, const Seams *seams) {
    uint32_t *sets = separate_sets(&world->host, world->cloth_count);
    for (const Seam *seam = seams->items; sets && seam < seams->items + seams->count; seam++) {
        join(sets, seam->cloths[0]->index, seam->cloths[1]->index);
    }
    for (uint32_t i = 0; sets && i < world->cloth_count; i++) {
        sewing_of(world->cloths[i])->garment = lowest_of(sets, i);
    }
    const tricot_status status = allocated(sets);
    tc_free(&world->host, sets);
    return status;
}

static bool is_sewn(const Cloth *cloth) {
    return sewing_of(cloth)->seam_ends > 0;
}

static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    Seams *seams = seams_of(world);
    lengths[BUFFER_stitch_a] = lengths[BUFFER_stitch_b] = seams->stitch_count;
    lengths[BUFFER_stitch_traits] = lengths[BUFFER_stitch_multiplier] = seams->stitch_count;
    TRY(colour_stitches(world, seams));
    return find_garments(world, seams);
}

static void put_stitch(Writer *out, const Seam *seam, const Constraint *stitch, double h) {
    const double first = inverse_mass_of(seam->cloths[0], own_slot(seam, stitch->at[3]));
    const double both = first + inverse_mass_of(seam->cloths[1], own_slot(seam, stitch->at[3] + 1));
    const StitchTraitsRecord traits = {.closed_length = seam->length,
                                       .stiffness = tc_stiffness_factor(both, seam->stiffness, h),
                                       .closing = fmin(seam->closing_speed * h, ENDLESS),
                                       .share = both > 0 ? first / both : 0};
    tc_put(out, BUFFER_stitch_a, stitch->at[0]);
    tc_put(out, BUFFER_stitch_b, stitch->at[1]);
    tc_put_record(out, BUFFER_stitch_traits, traits.values);
}

static void fill_world(tricot_world *world, Writer *out) {
    const Seams *seams = seams_of(world);
    for (uint32_t i = 0; i < seams->stitches.count; i++) {
        const Constraint *stitch = &seams->stitches.items[i];
        put_stitch(out, &seams->items[stitch->at[2]], stitch, substep_length(&world->settings));
    }
    uint32_t *welds = tc_find_welds(world, &world->host);
    out->status = welds ? out->status : TRICOT_ERROR_MEMORY;
    for (uint32_t i = 0; welds && i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        tc_seek(out, BUFFER_weld, first_slot(cloth));
        for (uint32_t slot = 0; uses(cloth, FEATURE_seams) && slot < cloth->particles; slot++) {
            tc_put(out, BUFFER_weld, welds[first_slot(cloth) + slot]);
        }
    }
    tc_free(&world->host, welds);
}

static void emit_stitches(Plan *plan) {
    const ConstraintSet *set = &seams_of(plan->world)->stitches;
    for (uint32_t colour = 0; colour < set->colours; colour++) {
        tc_emit(plan, (Stage){.pass = PASS_stitches,
                              .flags = plan->iteration_flags | plan->measured_flag,
                              .first = set->colour_start[colour],
                              .count = colour_size(set, colour)});
    }
}

static void close_seams(tricot_world *world) {
    Seams *seams = seams_of(world);
    for (uint32_t i = 0; i < seams->count; i++) {
        tc_free(&world->host, seams->items[i].pairs);
    }
    tc_free(&world->host, seams->items);
    tc_free_set(&world->host, &seams->stitches);
}

const Feature tc_seams_feature = {
    .id = FEATURE_seams,
    .cloth_bytes = sizeof(Sewing),
    .world_bytes = sizeof(Seams),
    .inputs = INPUT_MASSES | INPUT_THICKNESSES | INPUT_SETTINGS,
    .world_inputs = INPUT_USERS | INPUT_SEAMS | INPUT_CLOTHS,
    .uses = is_sewn,
    .build_world = build_world,
    .fill_world = fill_world,
    .emit = {[PHASE_STITCH] = emit_stitches},
    .close = close_seams,
};
