/* Particles and triangles. `predict` moves each particle by inertia and gravity, within its
 * tethers, and `commit` ends the substep. docs/physics.md has the equations. */
#include "core/features/particles/particles.h"

#include "core/generated/host_records.h"
#include "core/world/state.h"

#include <float.h>

/* m/s: a speed that anyone would miss. */
#define NOTABLE_SPEED 0.01

/* How far cloth lies from the origin, along any axis. */
typedef struct {
    double furthest;
    bool warned; /* in the world's part only */
} Precision;

static void start(const Cloth *cloth, ClothState *state) {
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        positions_in(state)[slot] = cloth_start(cloth, slot);
    }
}

static bool may_warn(const tricot_world *world) {
    const Precision *all = world->parts[FEATURE_particles];
    return !all->warned && world->storage.backend->real_size == sizeof(float);
}

/* Rounding strains cloth once positions are coarse against its spacing. */
static tricot_status build(Cloth *cloth) {
    Precision *own = cloth->parts[FEATURE_particles];
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        const Vector at = placed_rest(cloth, slot);
        own->furthest = worse(own->furthest, worse(fabs(at.x), worse(fabs(at.y), fabs(at.z))));
    }
    if (may_warn(cloth->world) && own->furthest * FLT_EPSILON > cloth->spacing / 100) {
        ((Precision *)cloth->world->parts[FEATURE_particles])->warned = true;
        tc_warn(&cloth->world->host,
                "cloths[%u] lies %.3g m from the world's origin, where float32 positions are "
                "coarse against its spacing of %.2g m: move the origin nearer",
                cloth->index, own->furthest, cloth->spacing);
    }
    return TRICOT_OK;
}

/* Much sooner, at a fraction of a substep's fall, it drowns the load that friction works from. */
void tc_warn_of_creep(const Cloth *cloth) {
    const tricot_world *world = cloth->world;
    const Precision *own = cloth->parts[FEATURE_particles];
    Precision *all = world->parts[FEATURE_particles];
    const double h = substep_length(settings_of(cloth));
    const double fall = norm(vector_from(settings_of(cloth)->gravity)) * h * h;
    if (may_warn(world) && fall > 0 && own->furthest * FLT_EPSILON / 2 > fall / 4) {
        all->warned = true;
        tc_warn(&world->host,
                "cloth lies %.3g m from the world's origin, where float32 positions are coarse "
                "against a substep's fall of %.2g m, so sticking may creep: move the origin "
                "nearer, or use fewer substeps",
                own->furthest, fall);
    }
}

/* A substep's travel is lost if it is less than half the gap between two floats. */
static tricot_status warn_of_lost_motion(tricot_world *world) {
    Precision *all = world->parts[FEATURE_particles];
    for (uint32_t i = 0; may_warn(world) && i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        const Precision *own = cloth->parts[FEATURE_particles];
        const double slowest = own->furthest * FLT_EPSILON / 2 / substep_length(settings_of(cloth));
        if (own->furthest == all->furthest && slowest > NOTABLE_SPEED) {
            const Vector there = add(world->origin, placed_rest(cloth, 0));
            all->warned = true;
            tc_warn(
                &world->host,
                "cloths[%u] lies %.3g m from the world's origin, where float32 positions can "
                "lose speeds below %.2g m/s: move the origin nearer, to about (%.0f, %.0f, %.0f)",
                cloth->index, own->furthest, slowest, there.x, there.y, there.z);
        }
    }
    return TRICOT_OK;
}

static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    Precision *all = world->parts[FEATURE_particles];
    all->furthest = 0;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Precision *own = world->cloths[i]->parts[FEATURE_particles];
        all->furthest = own->furthest > all->furthest ? own->furthest : all->furthest;
    }
    lengths[BUFFER_counters] = COUNTER_FIELDS;
    lengths[BUFFER_awake] = 1;
    return TRICOT_OK;
}

void tc_put_rest_positions(Writer *out, const Cloth *cloth) {
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        tc_put_vector(out, BUFFER_rest_position, placed_rest(cloth, slot));
    }
}

static void put_fans(Writer *out, const Cloth *cloth) {
    Buckets fans;
    if (tc_build_fans(out->storage->host, cloth, &fans) != TRICOT_OK) {
        out->status = TRICOT_ERROR_MEMORY;
        return;
    }
    const uint32_t first = 3 * first_triangle(cloth);
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        tc_put(out, BUFFER_fan_start, first + fans.start[slot]);
        tc_put(out, BUFFER_fan_end, first + fans.start[slot + 1]);
    }
    for (uint32_t entry = 0; entry < fans.start[cloth->particles]; entry++) {
        tc_put(out, BUFFER_fan, first_triangle(cloth) + fans.values[entry]);
    }
    buckets_close(out->storage->host, &fans);
}

static void fill(const Cloth *cloth, Writer *out) {
    for (uint32_t slot = 0; slot < cloth_slots(cloth); slot++) {
        if (slot % BLOCK_SLOTS == 0) {
            tc_put(out, BUFFER_block_cloth, seat_of(cloth));
        }
        tc_put(out, BUFFER_inverse_mass, inverse_mass_of(cloth, slot));
        tc_put(out, BUFFER_radius,
               slot < cloth->particles ? particle_thickness(cloth, slot) / 2 : -1);
    }
    const uint32_t first = first_slot(cloth);
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        const uint32_t *at = corners_of(cloth, triangle);
        const TriangleRecord record = {
            .a = first + at[0], .b = first + at[1], .c = first + at[2], .cloth = seat_of(cloth)};
        tc_put_record(out, BUFFER_triangle_corners, record.values);
    }
    put_fans(out, cloth);
}

static void emit_predict(Plan *plan) {
    tc_emit(plan, (Stage){.pass = PASS_predict, .flags = plan->substep == 0 ? LAUNCH_FIRST : 0});
}

static void emit_commit(Plan *plan) {
    tc_emit(plan, (Stage){.pass = PASS_commit, .flags = plan->substep == 0 ? LAUNCH_FIRST : 0});
}

static void stream_tier(const tricot_world *world, const tricot_settings *settings,
                        double *record) {
    record[SETTING_SUBSTEP_FRACTION] = 1.0 / settings->substeps;
    record[SETTING_HALF_SUBSTEPS] = settings->substeps / 2.0;
    record[SETTING_CLOTHS] = world->cloth_count;
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    const tricot_settings *settings = settings_of(cloth);
    const double h = substep_length(settings);
    vector_to(scale(total_acceleration(settings), h * h), stream->record + CLOTH_FALL);
    stream->record[CLOTH_DECAY] = tc_decay(settings->damping * h);
    stream->record[CLOTH_GROUP] = cloth->group->ranges[POOL_groups].first;
    stream->record[CLOTH_DAMPING] = cloth->material.damping_time / h;
}

/* The world's own group has its substep in the state's opening. */
static void walk_groups(tricot_world *world, Walk *walk) {
    walk->unused = world->group_count == 1;
    tc_walk_fact(walk, "the group count", world->group_count);
    for (uint32_t i = 0; i < world->group_count; i++) {
        Group *group = world->groups[i];
        const double substep =
            i > 0 ? tc_walk_value(walk, substep_length(&group->settings)) : group->saved_substep;
        const uint64_t jumps = tc_walk_word(walk, group->resumed + 2u * group->frame_jumps);
        if (i > 0 && is_reading(walk) && !(substep > 0 && isfinite(substep))) {
            walk->misfit = true;
            tc_explain(walk->host, "the state is damaged: a group's substep has no length");
        }
        if (walk->loads) {
            group->saved_substep = substep;
            group->resumed = jumps & 1;
            group->frame_jumps = jumps & 2;
        }
    }
    walk->unused = false;
}

const Feature tc_particles_feature = {
    .id = FEATURE_particles,
    .cloth_bytes = sizeof(Precision),
    .world_bytes = sizeof(Precision),
    .inputs = INPUT_MASSES | INPUT_THICKNESSES,
    .world_inputs = INPUT_CLOTHS,
    .start = start,
    .build = build,
    .build_world = build_world,
    .fill = fill,
    .emit = {[PHASE_PREDICT] = emit_predict, [PHASE_COMMIT] = emit_commit},
    .prepared = warn_of_lost_motion,
    .stream_tier = stream_tier,
    .stream = stream_cloth,
    .sections = {{"groups", .walk_world = walk_groups}},
};
