/* Tearing. `tear` marks the triangles with an overstretched edge. The `tear_` passes then collapse
 * those triangles and the constraints that they support, so the solving kernels know nothing of
 * tears, and let go of the tethers behind them. docs/tailoring.md has the rules.
 *
 * Only the marks are state. After a refill the device applies them again, by the same passes. */
#include "core/features/tearing/tearing.h"

#include "core/features/particles/particles.h"
#include "core/generated/host_records.h"

typedef struct {
    bool refilled;
    uint32_t first_dispatch; /* of those that apply the marks */
    uint32_t dispatch_count;
} Tearing;

void tc_list_triangles(const Cloth *cloth, const ClothState *state, uint32_t *corners) {
    for (size_t i = 0; i < 3 * (size_t)cloth->triangle_count; i++) {
        const bool torn = is_torn(state, (uint32_t)(i / 3));
        corners[i] = cloth->vertex_of[cloth->triangles[torn ? i - i % 3 : i]];
    }
}

static bool can_tear_or_has_torn(const Cloth *cloth) {
    const bool may_be_torn =
        is_staged(cloth) ? tc_has_tears(cloth, &cloth->staged) : uses(cloth, FEATURE_tearing);
    return may_be_torn || cloth->material.tear_strain < TRICOT_UNLIMITED;
}

static tricot_status build(Cloth *cloth) {
    ((Tearing *)cloth->world->parts[FEATURE_tearing])->refilled = true;
    if (uses(cloth, FEATURE_tearing) && cloth->twin && !cloth->fans.start) {
        const Buckets *fans = &cloth->twin->fans;
        cloth->fans = (Buckets){fans->keys, tc_share(fans->start), tc_share(fans->values)};
    }
    if (uses(cloth, FEATURE_tearing)) {
        return cloth->fans.start ? TRICOT_OK
                                 : tc_build_fans(&cloth->world->host, cloth, &cloth->fans);
    }
    if (cloth->fans.start) {
        /* It has been mended, and no longer fills its own indices. */
        tc_refill_world(cloth->world, FEATURE_BIT(FEATURE_tearing));
        buckets_close(&cloth->world->host, &cloth->fans);
    }
    return TRICOT_OK;
}

static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    ((Tearing *)world->parts[FEATURE_tearing])->refilled = true;
    lengths[BUFFER_tear_counts] = TEARS_FIELDS;
    lengths[BUFFER_indices] = 3 * (size_t)world->triangles;
    return TRICOT_OK;
}

/* Squared. A grid's diagonals are no threads, and an edge without length has no strain. */
static double tear_length(const Cloth *cloth, uint32_t a, uint32_t b) {
    const double rest = distance(cloth->rest[a], cloth->rest[b]);
    const double longest = rest * (1 + cloth->material.tear_strain);
    const bool diagonal = cloth->columns > 0 && rest > 1.2 * cloth->spacing;
    return rest == 0 || diagonal ? ENDLESS * ENDLESS : fmin(longest * longest, ENDLESS * ENDLESS);
}

static BoundingSphereRecord bounds_of(const Cloth *cloth, const uint32_t *at) {
    const Vector rest[3] = {placed_rest(cloth, at[0]), placed_rest(cloth, at[1]),
                            placed_rest(cloth, at[2])};
    const Vector centre = scale(add(add(rest[0], rest[1]), rest[2]), 1.0 / 3);
    double radius = 0;
    for (int i = 0; i < 3; i++) {
        radius = fmax(radius, distance(centre, rest[i]));
    }
    return (BoundingSphereRecord){.centre = centre, .radius = 1.01 * radius}; /* for rounding */
}

static void put_indices(Writer *out, const Cloth *cloth) {
    tc_seek(out, BUFFER_index_offset, seat_of(cloth));
    tc_put(out, BUFFER_index_offset, cloth->triangles_before - first_triangle(cloth));
    tc_seek(out, BUFFER_indices, 3 * (size_t)cloth->triangles_before);
    for (size_t i = 0; i < 3 * (size_t)cloth->triangle_count; i++) {
        tc_put(out, BUFFER_indices, cloth->vertex_of[cloth->triangles[i]]);
    }
}

static void fill(const Cloth *cloth, Writer *out) {
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        const uint32_t *at = corners_of(cloth, triangle);
        const BoundingSphereRecord bounds = bounds_of(cloth, at);
        tc_put_vector(out, BUFFER_tear_lengths,
                      (Vector){tear_length(cloth, at[0], at[1]), tear_length(cloth, at[1], at[2]),
                               tear_length(cloth, at[2], at[0])});
        tc_put_record(out, BUFFER_tear_bounds, bounds.values);
    }
    tc_put_rest_positions(out, cloth);
    put_indices(out, cloth);
}

/* The indices are packed in the world's order, so any cloth that comes or goes moves them. */
static void fill_world(tricot_world *world, Writer *out) {
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        put_indices(out, world->cloths[i]);
    }
}

static bool has_pins(const Cloth *cloth) {
    return uses(cloth, FEATURE_pins);
}

/* They cover every tier and the paused cloths too, so that one run of them serves any refill. */
static void emit_applying(Plan *plan) {
    Tearing *own = plan->world->parts[FEATURE_tearing];
    const uint32_t tier = plan->tier;
    plan->tier = EVERY_TIER;
    own->first_dispatch = plan->program->dispatch_count;
    emit_pass(plan, PASS_tear_triangles);
    for (ConstraintId id = 0; id < CONSTRAINT_COUNT; id++) {
        if (id == 0 || tc_constraints[id].tear != tc_constraints[id - 1].tear) {
            emit_pass(plan, tc_constraints[id].tear);
        }
    }
    tc_emit(plan, (Stage){.pass = PASS_tear_tethers, .when = has_pins});
    emit_items(plan, PASS_count_tears, 1);
    own->dispatch_count = plan->program->dispatch_count - own->first_dispatch;
    plan->tier = tier;
}

static void emit_tears(Plan *plan) {
    emit_pass(plan, PASS_tear);
    emit_applying(plan);
}

static void emit_if_all_are_paused(Plan *plan) {
    if (is_first_tier(plan)) {
        emit_applying(plan);
    }
}

/* The passes are skipped in a sleeping world, so it is marked awake. The next step decides
 * afresh. */
static tricot_status apply_marks(tricot_world *world) {
    Tearing *own = world->parts[FEATURE_tearing];
    if (!own->refilled) {
        return TRICOT_OK;
    }
    const uint32_t awake = 1;
    TRY(tc_write_bytes(&world->storage, BUFFER_awake, 0, sizeof awake, &awake));
    TRY(tc_run(&world->storage, own->first_dispatch, own->dispatch_count, NULL));
    own->refilled = false;
    return TRICOT_OK;
}

static void walk_marks(Cloth *cloth, ClothState *state, Walk *walk) {
    walk->unused = !tc_has_tears(cloth, state);
    tc_walk_fact(walk, "a cloth's triangle count", cloth->triangle_count);
    for (uint32_t first = 0; first < cloth->triangle_count; first += 64) {
        const uint32_t count =
            cloth->triangle_count - first < 64 ? cloth->triangle_count - first : 64;
        uint64_t bits = 0;
        for (uint32_t i = 0; i < count; i++) {
            bits |= (uint64_t)is_torn(state, first + i) << i;
        }
        bits = tc_walk_word(walk, bits);
        for (uint32_t i = 0; walk->loads && i < count; i++) {
            *value_in(state, STATE_torn, first + i) = (double)(bits >> i & 1);
        }
    }
    walk->unused = false;
}

const Feature tc_tearing_feature = {
    .id = FEATURE_tearing,
    .world_bytes = sizeof(Tearing),
    .inputs = INPUT_MATERIAL,
    .world_inputs = INPUT_CLOTHS,
    .uses = can_tear_or_has_torn,
    .build = build,
    .build_world = build_world,
    .fill = fill,
    .fill_world = fill_world,
    .emit = {[PHASE_END] = emit_tears, [PHASE_VERTICES] = emit_if_all_are_paused},
    .prepared = apply_marks,
    .sections = {{"tears", .walk = walk_marks}},
};
