/* Skinned cloth: `skin_targets` blends each particle's target and normal once a step, and
 * `max_distance` holds the particle within its maximum distance and in front of its backstop.
 * `pose_pull` draws it towards the target. A cloth is rebuilt at the size of its bones.
 * docs/characters.md has the equations. */
#include "core/constraints/sets.h"
#include "core/features/colliders/roster.h"
#include "core/features/pins/pins.h"
#include "core/features/skinning/skin.h"
#include "core/generated/host_records.h"
#include "core/runtime/twins.h"
#include "core/world/state.h"

static bool has_skin(const Cloth *cloth) {
    return skin_of(cloth) != NULL;
}

/* The scale is noted last, so that a later prepare mends a failure. */
static tricot_status rescale(tricot_world *world, Cloth *cloth, double factor) {
    TRY(tc_stage(world, cloth));
    TRY(tc_scale_shape(&world->host, cloth, factor));
    cloth->scale = 0;
    tc_unlist_cloth(LISTING_SHAPE, cloth);
    tc_forget_tethers(world, cloth);
    tc_refill(world, cloth, cloth->features);
    tc_touch_group(cloth->group, INPUT_CLOTHS);
    TRY(tc_adopt_material(world, cloth, &cloth->material));
    cloth->scale = factor;
    return TRICOT_OK;
}

static tricot_status adapt(tricot_world *world, bool steps) {
    (void)steps;
    bool rescaled = false;
    for (uint32_t i = 0; world->cloths_edited && i < world->cloth_count; i++) {
        Cloth *cloth = world->cloths[i];
        if (cloth->edited && tc_wanted_scale(cloth) != cloth->scale) {
            TRY(rescale(world, cloth, tc_wanted_scale(cloth)));
            rescaled = true;
        }
    }
    if (rescaled) {
        tc_match_twins(world);
    }
    return TRICOT_OK;
}

static tricot_status build(Cloth *cloth) {
    Skin *skin = skin_of(cloth);
    if (skin && cloth->twin && skin_of(cloth->twin)) {
        skin->bindings =
            tc_merge(&cloth->world->host, skin->bindings, skin_of(cloth->twin)->bindings,
                     cloth->particles * sizeof(Binding));
    }
    if (skin) {
        skin->easing = true; /* the starting shape may have changed under its pins */
    }
    cloth->sizes[POOL_skinned] = skin_of(cloth) ? cloth_slots(cloth) : 0;
    cloth->sizes[POOL_bones] = bone_count_of(cloth);
    return TRICOT_OK;
}

/* A rigid pin's particle has no limits, since its pin carries it. Nor has padding. */
static SkinLimitsRecord limits_of(const Cloth *cloth, uint32_t slot) {
    SkinLimitsRecord limits = {.max_distance = ENDLESS};
    if (slot < cloth->particles && !cloth->held[slot]) {
        const Binding *binding = &skin_of(cloth)->bindings[slot];
        limits.max_distance = fmin(binding->max_distance * cloth->scale, ENDLESS);
        limits.pull = binding->pull;
        if (binding->backstop_distance < ENDLESS) {
            limits.backstop_distance = binding->backstop_distance * cloth->scale;
            limits.backstop_radius = skin_of(cloth)->backstop_radius * cloth->scale;
        }
    }
    return limits;
}

static void put_normals(Writer *out, const Cloth *cloth) {
    Vector *normals = scratch_for(out, cloth_slots(cloth), sizeof *normals);
    if (normals) {
        tc_find_bind_normals(cloth, normals);
        tc_put_vectors(out, BUFFER_bind_normal, normals, cloth_slots(cloth));
    }
    tc_free(out->storage->host, normals);
}

static void fill(const Cloth *cloth, Writer *out) {
    static const Binding unbound;
    for (uint32_t slot = 0; slot < cloth_slots(cloth); slot++) {
        const bool bound = slot < cloth->particles;
        const Binding *binding = bound ? &skin_of(cloth)->bindings[slot] : &unbound;
        const SkinLimitsRecord limits = limits_of(cloth, slot);
        tc_put_binding(out, binding, cloth->ranges[POOL_bones].first);
        tc_put_record(out, BUFFER_skin_limits, limits.values);
        tc_put_vector(out, BUFFER_bind_place, bound ? cloth_start(cloth, slot) : (Vector){0});
    }
    put_normals(out, cloth);
}

static void emit_targets(Plan *plan) {
    emit_pass(plan, PASS_skin_targets);
}

static Range select_skinned(const Cloth *cloth, uint32_t key, uint32_t part) {
    (void)key;
    (void)part;
    Range range = whole_range(cloth, POOL_slots, uses(cloth, FEATURE_skinning));
    range.offset = cloth->ranges[POOL_skinned].first - range.first;
    return range;
}

static bool is_pulled(const Cloth *cloth) {
    return skin_of(cloth) && skin_of(cloth)->pulls;
}

static void emit_pull(Plan *plan) {
    tc_emit(plan, (Stage){.pass = PASS_pose_pull, .when = is_pulled, .select = select_skinned});
}

static void emit_limits(Plan *plan) {
    tc_emit(plan, (Stage){.pass = PASS_max_distance, .select = select_skinned});
}

/* The limits have the last word. Applied before the colliders too, they then have little left to
 * do, and so seldom push cloth back into one. */
static void emit_before_colliders(Plan *plan) {
    tc_emit(plan,
            (Stage){.pass = PASS_max_distance, .when = has_colliders, .select = select_skinned});
}

static void stream_group(Group *group, const Stream *stream) {
    for (uint32_t i = 0; stream->portion > 0 && i < group->cloth_count; i++) {
        if (skin_of(group->cloths[i]) && skin_of(group->cloths[i])->easing) {
            tc_ease_pins(group->cloths[i], stream->portion);
        }
    }
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    const Skin *skin = skin_of(cloth);
    stream->record[CLOTH_DISTANCE_SCALE] = skin->distance_scale;
    stream->record[CLOTH_PULL_SCALE] = skin->pull_scale * substep_length(settings_of(cloth));
    tc_put_bones(stream->out, skin, stream->portion, (Vector){0});
}

static bool advance(Cloth *cloth, double portion) {
    return tc_advance_skin(skin_of(cloth), portion);
}

static void walk_bones(Cloth *cloth, ClothState *state, Walk *walk) {
    (void)state;
    tc_walk_bones(walk, "a cloth's bone count", skin_of(cloth));
    if (walk->loads && skin_of(cloth)) {
        skin_of(cloth)->easing = true;
    }
}

static tricot_status copy(const Cloth *from, Cloth *to) {
    Skin *skin = skin_of(from) ? tc_copy_skin(&from->world->host, skin_of(from)) : NULL;
    *(Skin **)to->parts[FEATURE_skinning] = skin;
    return allocated(skin || !skin_of(from));
}

static void release(Cloth *cloth) {
    tc_free_skin(&cloth->world->host, skin_of(cloth));
}

const Feature tc_skinning_feature = {
    .id = FEATURE_skinning,
    .cloth_bytes = sizeof(Skin *),
    .inputs = INPUT_PINS | INPUT_START,
    .copy = copy,
    .uses = has_skin,
    .adapt = adapt,
    .build = build,
    .fill = fill,
    .emit = {[PHASE_BEGIN] = emit_targets,
             [PHASE_PREDICT] = emit_pull,
             [PHASE_FIRST_LIMIT] = emit_before_colliders,
             [PHASE_LIMIT] = emit_limits},
    .stream_group = stream_group,
    .stream = stream_cloth,
    .advance = advance,
    .sections = {{"bones", .walk = walk_bones, .required = true}},
    .release = release,
};
