/* Contact between particles. Once a step the `hash_` passes sort them into a spatial hash, as the
 * broad phase, `find_neighbours` lists those that may meet, and `close_lists` gives each its shape.
 * In each iteration `self_contact` sums the pushes on a particle, and `separate` applies them.
 * docs/physics.md has the equations. */
#include "core/features/particle_contact/distances.h"

#include "core/features/particle_contact/constants.h"
#include "core/features/particle_contact/seam_weave.h"
#include "core/features/particles/particles.h"
#include "core/features/seams/seams.h"
#include "core/generated/host_records.h"

/* The collision distances within a level of the spatial hash differ by less than this factor. */
#define LEVEL_SPREAD 1.5
/* s in which a particle is eased out of another's disc. */
#define EASING_TIME 0.1

typedef struct {
    uint32_t bucket_bits;
    uint32_t levels;
    double widest[MOST_HASH_LEVELS]; /* the greatest collision distance of each */
} SpatialHash;

static bool collides(const Cloth *cloth) {
    return collision_distance(cloth) > 0;
}

static void choose_levels(const tricot_world *world, SpatialHash *hash) {
    double below = INFINITY;
    for (hash->levels = 0; hash->levels < MOST_HASH_LEVELS; hash->levels++) {
        double widest = 0;
        for (uint32_t i = 0; i < world->cloth_count; i++) {
            const double apart = collision_distance(world->cloths[i]);
            widest = apart < below ? fmax(widest, apart) : widest;
        }
        if (widest == 0) {
            break;
        }
        hash->widest[hash->levels] = widest;
        below = widest / LEVEL_SPREAD;
    }
}

static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    SpatialHash *hash = world->parts[FEATURE_particle_contact];
    *hash = (SpatialHash){.bucket_bits = 10};
    choose_levels(world, hash);
    uint32_t members = 0;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        members += uses(cloth, FEATURE_particle_contact) ? cloth_slots(cloth) : 0;
    }
    while (1U << hash->bucket_bits < 2 * members) {
        hash->bucket_bits++;
    }
    const size_t buckets = (size_t)1 << hash->bucket_bits;
    lengths[BUFFER_hash_levels] = hash->levels;
    lengths[BUFFER_level_cells] = 6 * (size_t)hash->levels;
    lengths[BUFFER_seam_anchor] = lengths[BUFFER_next_in_weld] = is_active(world, FEATURE_seams);
    lengths[BUFFER_bucket_size] = buckets;
    lengths[BUFFER_bucket_start] = buckets + 1;
    lengths[BUFFER_chunk_size] = lengths[BUFFER_chunk_start] = 2 * buckets / CHUNK_BUCKETS;
    lengths[BUFFER_arrivals] = lengths[BUFFER_members] = lengths[BUFFER_member_points] = members;
    lengths[BUFFER_neighbours] =
        (size_t)neighbour_stride(world) * own_group(world)->settings.max_neighbours;
    return TRICOT_OK;
}

static void fill(const Cloth *cloth, Writer *out) {
    tc_put(out, BUFFER_cloth_order, cloth->id);
    tc_put_rest_positions(out, cloth);
}

static void put_seam_weave(Group *group, Writer *out) {
    if (!is_active(group->world, FEATURE_seams)) {
        return;
    }
    SeamWeave weave;
    const bool found = tc_find_seam_weave(group, &weave) == TRICOT_OK;
    out->status = found ? out->status : TRICOT_ERROR_MEMORY;
    for (uint32_t i = 0; found && i < group->cloth_count; i++) {
        const Cloth *cloth = group->cloths[i];
        tc_seek(out, BUFFER_seam_anchor, first_slot(cloth));
        tc_seek(out, BUFFER_next_in_weld, first_slot(cloth));
        for (uint32_t own = cloth->slots_before; own < cloth->slots_before + cloth_slots(cloth);
             own++) {
            const uint32_t anchor = weave.anchors[own];
            tc_put(out, BUFFER_seam_anchor, anchor == 0 ? 0 : 1 + weave.world_slots[anchor - 1]);
            tc_put(out, BUFFER_next_in_weld, weave.world_slots[weave.next[own]]);
        }
    }
    tc_free_seam_weave(&group->world->host, &weave);
}

static void fill_world(tricot_world *world, Writer *out) {
    const SpatialHash *hash = world->parts[FEATURE_particle_contact];
    for (uint32_t i = 0; i < hash->levels; i++) {
        /* The margin keeps rounding from putting a pair in reach two cells apart. */
        const HashLevelRecord level = {.cell_scale = 1 / (1.001 * SEARCH_REACH * hash->widest[i]),
                                       .radius = hash->widest[i] / 2};
        tc_put_record(out, BUFFER_hash_levels, level.values);
    }
}

static void emit_level(Plan *plan, PassId pass, uint32_t nodes, uint32_t branches) {
    tc_emit(plan, (Stage){.pass = pass, .argument = branches, .first = nodes, .count = nodes});
}

static void emit_prefix_sum(Plan *plan, uint32_t chunks) {
    tc_emit(plan, (Stage){.pass = PASS_hash_sum, .argument = chunks, .count = chunks});
    uint32_t nodes = chunks;
    for (; nodes > CHUNK_BUCKETS; nodes /= CHUNK_BUCKETS) {
        emit_level(plan, PASS_hash_gather, nodes / CHUNK_BUCKETS, CHUNK_BUCKETS);
    }
    emit_level(plan, PASS_hash_scan, 1, nodes);
    for (; nodes < chunks; nodes *= CHUNK_BUCKETS) {
        emit_level(plan, PASS_hash_scan, nodes, CHUNK_BUCKETS);
    }
    tc_emit(plan, (Stage){.pass = PASS_hash_spread, .argument = chunks, .count = chunks});
}

static void emit_hashing(Plan *plan) {
    const uint32_t buckets = (uint32_t)plan->world->lengths[BUFFER_bucket_size];
    emit_items(plan, PASS_hash_clear, buckets);
    emit_pass(plan, PASS_hash_count);
    emit_prefix_sum(plan, buckets / CHUNK_BUCKETS);
    emit_pass(plan, PASS_hash_fill);
    emit_pass(plan, PASS_hash_order);
}

static void emit_broad_phase(Plan *plan) {
    const SpatialHash *hash = plan->world->parts[FEATURE_particle_contact];
    Stage search = {.pass = PASS_search_levels,
                    .flags = sewn_flag(plan),
                    .argument = neighbour_stride(plan->world)};
    emit_items(plan, PASS_clear_levels, hash->levels > 1 ? 6 * hash->levels : 0);
    emit_hashing(plan);
    emit_pass(plan, PASS_surface_normals);
    if (hash->levels > 1) {
        tc_emit(plan, search);
    }
    search.pass = PASS_find_neighbours;
    search.count = (uint32_t)plan->world->lengths[BUFFER_members];
    tc_emit(plan, search);
    tc_emit(plan, (Stage){.pass = PASS_close_lists, .argument = search.argument});
}

static void emit_contact(Plan *plan) {
    tc_emit(plan, (Stage){.pass = PASS_self_contact, .argument = neighbour_stride(plan->world)});
    emit_pass(plan, PASS_separate);
}

static void emit_measure(Plan *plan) {
    emit_pass(plan, PASS_measure_motion);
}

static void stream_tier(const tricot_world *world, const tricot_settings *settings,
                        double *record) {
    const SpatialHash *hash = world->parts[FEATURE_particle_contact];
    record[SETTING_HASH_LEVELS] = hash->levels;
    record[SETTING_EASING] = 1 - tc_decay(substep_length(settings) / EASING_TIME);
    record[SETTING_BUCKET_BITS] = hash->bucket_bits;
    record[SETTING_MAX_NEIGHBOURS] = settings->max_neighbours;
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    stream->record[CLOTH_CONTACT_RADIUS] = collision_distance(cloth) / 2;
    stream->record[CLOTH_WEAVE] = weave_distance(cloth) * weave_distance(cloth);
    stream->record[CLOTH_LAYER] = layer_distance(cloth) * layer_distance(cloth);
}

const Feature tc_particle_contact_feature = {
    .id = FEATURE_particle_contact,
    .world_bytes = sizeof(SpatialHash),
    .group_inputs = INPUT_USERS | INPUT_SEAMS,
    .world_inputs = INPUT_CLOTHS | INPUT_SETTINGS | INPUT_SEAMS,
    .uses = collides,
    .build_world = build_world,
    .fill = fill,
    .fill_group = put_seam_weave,
    .fill_world = fill_world,
    .emit = {[PHASE_BEGIN] = emit_broad_phase,
             [PHASE_CLOTH_CONTACT] = emit_contact,
             [PHASE_END] = emit_measure},
    .stream_tier = stream_tier,
    .stream = stream_cloth,
    .sections = {{"clearances", .buffer = STATE_clearance, .when = collides},
                 {"normals", .buffer = STATE_surface_normal, .when = collides}},
};
