/* Seams: `stitches` draws pairs of particles together at a limited speed. They join cloths, so they
 * are coloured for a whole group, and solved colour by colour under either relaxation.
 * docs/tailoring.md has the equations. */
#include "core/features/seams/seams.h"

#include "core/constraints/solve.h"
#include "core/generated/host_records.h"
#include "core/model/colouring.h"
#include "core/world/state.h"

#include <string.h>

/* A seam that waits closes at this part of its closing speed. */
#define WAITING_PACE 0.1

typedef struct {
    uint32_t seam_ends;
    Cloth *garment; /* its first cloth */
} Sewing;

/* A group's part, as of the last prepare. */
typedef struct {
    ConstraintSet set;
    const Cloth *leader; /* the sewn cloth that stands for the others in the plan */
} Stitches;

static Stitches *stitches_of(const Group *group) {
    return group->parts[FEATURE_seams];
}

static Sewing *sewing_of(const Cloth *cloth) {
    return cloth->parts[FEATURE_seams];
}

/* Notes a seam that has come, with 1, or is about to go, with -1. */
static void count_seam(tricot_world *world, const Seam *seam, int sign) {
    seams_of(world)->stitch_count += (uint32_t)sign * seam->pair_count;
    for (int end = 0; end < 2; end++) {
        sewing_of(seam->cloths[end])->seam_ends += (uint32_t)sign;
        tc_refill(world, seam->cloths[end], 0);
        wake(seam->cloths[end]);
    }
    tc_touch_group(seam->cloths[0]->group, INPUT_SEAMS);
}

tricot_status tc_append_seam(tricot_world *world, Seam seam) {
    Host *host = &world->host;
    Seams *seams = seams_of(world);
    if (seams->stitch_count + seam.pair_count > TRICOT_MAX_PARTICLES) {
        return tc_fail(host, TRICOT_ERROR_LIMIT, "the world would hold over %d stitches",
                       TRICOT_MAX_PARTICLES);
    }
    Seam *room = tc_make_room(host, seams->items, seams->count, &seams->capacity, sizeof *room);
    TRY(allocated(room));
    seams->items = room;
    seam.pairs = tc_duplicate(host, seam.pairs, 2 * (size_t)seam.pair_count, sizeof *seam.pairs);
    TRY(allocated(seam.pairs));
    seam.id = ++world->last.seam;
    seams->items[seams->count++] = seam;
    count_seam(world, &seam, 1);
    return TRICOT_OK;
}

void tc_remove_seam(tricot_world *world, uint32_t place) {
    Seams *seams = seams_of(world);
    Seam *seam = &seams->items[place];
    count_seam(world, seam, -1);
    tc_free(&world->host, (void *)seam->pairs);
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

Cloth *tc_garment_of(Cloth *cloth) {
    return uses(cloth, FEATURE_seams) ? sewing_of(cloth)->garment : cloth;
}

tricot_status tc_suspect_sewn(tricot_world *world, const Cloth *cloth) {
    for (uint32_t i = 0; sewing_of(cloth)->seam_ends > 0 && i < cloth->group->cloth_count; i++) {
        Cloth *other = cloth->group->cloths[i];
        if (collides_as_triangles(other) && sewing_of(other)->seam_ends > 0) {
            TRY(tc_stage(world, other));
            tc_suspect_tangles(other, &other->staged);
        }
    }
    return TRICOT_OK;
}

static uint32_t world_slot(const Seam *seam, size_t end) {
    return first_slot(seam->cloths[end % 2]) + own_slot(seam, end);
}

Seam *tc_next_seam(const Group *group, Seam *last) {
    const Seams *seams = seams_of(group->world);
    for (Seam *seam = last ? last + 1 : seams->items; seam < seams->items + seams->count; seam++) {
        if (seam->cloths[0]->group == group) {
            return seam;
        }
    }
    return NULL;
}

/* A cloth's place in its group. */
static uint32_t place_of(const Cloth *cloth) {
    uint32_t low = 0;
    for (uint32_t high = cloth->group->cloth_count; high - low > 1;) {
        const uint32_t middle = low + (high - low) / 2;
        *(cloth->group->cloths[middle]->id <= cloth->id ? &low : &high) = middle;
    }
    return low;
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
uint32_t *tc_find_welds(const Group *group) {
    Host *host = &group->world->host;
    uint32_t *sets = separate_sets(host, group->slots);
    uint32_t *welds = sets ? tc_allocate(host, group->slots, sizeof *welds) : NULL;
    for (Seam *seam = NULL; welds && (seam = tc_next_seam(group, seam));) {
        for (size_t end = 0; end < 2 * (size_t)seam->pair_count; end += 2) {
            if (seam->length < contact_room(seam, end)) {
                join(sets, group_slot(seam, end), group_slot(seam, end + 1));
            }
        }
    }
    for (Seam *seam = NULL; welds && (seam = tc_next_seam(group, seam));) {
        for (size_t end = 0; end < 2 * (size_t)seam->pair_count; end++) {
            welds[group_slot(seam, end)] = 1 + lowest_of(sets, group_slot(seam, end));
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
static tricot_status colour_stitches(Group *group, ConstraintSet *set) {
    Host *host = &group->world->host;
    set->items = tc_allocate(host, group->sizes[POOL_stitches], sizeof *set->items);
    TRY(allocated(set->items));
    for (Seam *seam = NULL; (seam = tc_next_seam(group, seam));) {
        const uint32_t place = (uint32_t)(seam - seams_of(group->world)->items);
        warn_if_exempt(host, seam);
        for (uint32_t end = 0; end < 2 * seam->pair_count; end += 2) {
            set->items[set->count++] =
                (Constraint){{group_slot(seam, end), group_slot(seam, end + 1), place, end}, 1};
        }
    }
    return tc_colour(host, group->slots, 2, set);
}

static tricot_status find_garments(const Group *group) {
    uint32_t *sets = separate_sets(&group->world->host, group->cloth_count);
    TRY(allocated(sets));
    for (Seam *seam = NULL; (seam = tc_next_seam(group, seam));) {
        join(sets, place_of(seam->cloths[0]), place_of(seam->cloths[1]));
    }
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        sewing_of(group->cloths[i])->garment = group->cloths[lowest_of(sets, i)];
    }
    tc_free(&group->world->host, sets);
    return TRICOT_OK;
}

bool tc_is_sewn(const Cloth *cloth) {
    return sewing_of(cloth)->seam_ends > 0;
}

static void free_stitches(Group *group) {
    tc_free_set(&group->world->host, &stitches_of(group)->set);
}

static tricot_status build_group(Group *group) {
    free_stitches(group);
    group->sizes[POOL_stitches] = 0;
    if (!group_uses(group, FEATURE_seams)) {
        return TRICOT_OK;
    }
    for (Seam *seam = NULL; (seam = tc_next_seam(group, seam));) {
        group->sizes[POOL_stitches] += seam->pair_count;
        stitches_of(group)->leader = seam->cloths[0];
    }
    TRY(colour_stitches(group, &stitches_of(group)->set));
    return find_garments(group);
}

static void put_stitch(Writer *out, const Seam *seam, const Constraint *stitch, double h) {
    const double first = inverse_mass_of(seam->cloths[0], own_slot(seam, stitch->at[3]));
    const double both = first + inverse_mass_of(seam->cloths[1], own_slot(seam, stitch->at[3] + 1));
    const double speed = seam->closing_speed * (seam->waits ? WAITING_PACE : 1);
    const StitchTraitsRecord traits = {.closed_length = seam->length,
                                       .stiffness = tc_stiffness_factor(both, seam->stiffness, h),
                                       .closing = fmin(speed * h, ENDLESS),
                                       .share = both > 0 ? first / both : 0};
    tc_put(out, BUFFER_stitch_a, world_slot(seam, stitch->at[3]));
    tc_put(out, BUFFER_stitch_b, world_slot(seam, stitch->at[3] + 1));
    tc_put_record(out, BUFFER_stitch_traits, traits.values);
}

static void fill_group(Group *group, Writer *out) {
    const ConstraintSet *set = &stitches_of(group)->set;
    for (const Constraint *stitch = set->items; stitch < set->items + set->count; stitch++) {
        put_stitch(out, &seams_of(group->world)->items[stitch->at[2]], stitch,
                   substep_length(&group->settings));
    }
    uint32_t *welds = tc_find_welds(group);
    out->status = welds ? out->status : TRICOT_ERROR_MEMORY;
    for (uint32_t i = 0; welds && i < group->cloth_count; i++) {
        const Cloth *cloth = group->cloths[i];
        tc_seek(out, BUFFER_weld, first_slot(cloth));
        for (uint32_t slot = 0; uses(cloth, FEATURE_seams) && slot < cloth->particles; slot++) {
            tc_put(out, BUFFER_weld, welds[cloth->slots_before + slot]);
        }
    }
    tc_free(&group->world->host, welds);
}

static Range select_colour(const Cloth *cloth, uint32_t key, uint32_t colour) {
    (void)key;
    const Stitches *own = stitches_of(cloth->group);
    if (!uses(cloth, FEATURE_seams) || colour >= own->set.colours) {
        return (Range){0};
    }
    const uint32_t first =
        cloth->group->ranges[POOL_stitches].first + own->set.colour_start[colour];
    return shared_range((Extent){first, colour_size(&own->set, colour)}, cloth == own->leader, 0);
}

static void emit_stitches(Plan *plan) {
    emit_colours(plan, (Stage){.pass = PASS_stitches,
                               .flags = plan->iteration_flags | plan->measured_flag,
                               .select = select_colour});
}

static tricot_status copy_group(const Group *from, Group *to) {
    const Seams *seams = seams_of(from->world);
    for (uint32_t i = 0, count = seams->count; i < count; i++) {
        Seam seam = seams->items[i];
        if (seam.cloths[0]->group == from) {
            seam.cloths[0] = to->cloths[place_of(seam.cloths[0])];
            seam.cloths[1] = to->cloths[place_of(seam.cloths[1])];
            TRY(tc_append_seam(from->world, seam));
        }
    }
    return TRICOT_OK;
}

static void close_seams(tricot_world *world) {
    Seams *seams = seams_of(world);
    for (uint32_t i = 0; i < seams->count; i++) {
        tc_free(&world->host, (void *)seams->items[i].pairs);
    }
    tc_free(&world->host, seams->items);
}

const Feature tc_seams_feature = {
    .id = FEATURE_seams,
    .cloth_bytes = sizeof(Sewing),
    .group_bytes = sizeof(Stitches),
    .world_bytes = sizeof(Seams),
    .inputs = INPUT_MASSES | INPUT_THICKNESSES | INPUT_SETTINGS,
    .group_inputs = INPUT_USERS | INPUT_SEAMS,
    .copy_group = copy_group,
    .uses = tc_is_sewn,
    .build_group = build_group,
    .fill_group = fill_group,
    .emit = {[PHASE_STITCH] = emit_stitches},
    .close_group = free_stitches,
    .close = close_seams,
};
