/* Skinned cloth: `skin_targets` blends each particle's target and normal once a step, and
 * `max_distance` holds the particle within its maximum distance and in front of its backstop.
 * docs/characters.md has the equations. */
#include "core/features/colliders/roster.h"
#include "core/features/skinning/skin.h"
#include "core/generated/host_records.h"

static bool has_skin(const Cloth *cloth) {
    return skin_of(cloth) != NULL;
}

static tricot_status build(Cloth *cloth) {
    Skin *skin = skin_of(cloth);
    if (skin && cloth->twin && skin_of(cloth->twin)) {
        skin->bindings =
            tc_merge(&cloth->world->host, skin->bindings, skin_of(cloth->twin)->bindings,
                     cloth->particles * sizeof(Binding));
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
        limits.max_distance = fmin(binding->max_distance, ENDLESS);
        if (binding->backstop_distance < ENDLESS) {
            limits.backstop_distance = binding->backstop_distance;
            limits.backstop_radius = skin_of(cloth)->backstop_radius;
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
        for (int k = 0; k < INFLUENCES; k++) {
            tc_put(out, BUFFER_skin_bones, cloth->ranges[POOL_bones].first + binding->bones[k]);
        }
        tc_put_all(out, BUFFER_skin_weights, binding->weights, INFLUENCES);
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

static void emit_limits(Plan *plan) {
    tc_emit(plan, (Stage){.pass = PASS_max_distance, .select = select_skinned});
}

/* The limits have the last word. Applied before the colliders too, they then have little left to
 * do, and so seldom push cloth back into one. */
static void emit_before_colliders(Plan *plan) {
    tc_emit(plan,
            (Stage){.pass = PASS_max_distance, .when = has_colliders, .select = select_skinned});
}

static void put_rows(Writer *out, const Affine *map) {
    const double rows[] = {map->x.x, map->y.x,     map->z.x, map->shift.x, map->x.y, map->y.y,
                           map->z.y, map->shift.y, map->x.z, map->y.z,     map->z.z, map->shift.z};
    tc_put_all(out, BUFFER_bones, rows, sizeof rows / sizeof rows[0]);
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    for (uint32_t i = 0; i < bone_count_of(cloth); i++) {
        const Bone *bone = &skin_of(cloth)->bones[i];
        const Affine end = tc_interpolate_affine(&bone->pose, &bone->target, stream->portion);
        put_rows(stream->out, &bone->pose);
        put_rows(stream->out, &end);
    }
}

static void walk_affine(Walk *walk, Affine *map) {
    tc_walk_vector(walk, &map->x);
    tc_walk_vector(walk, &map->y);
    tc_walk_vector(walk, &map->z);
    tc_walk_point(walk, &map->shift);
    if (walk->loads) {
        map->shift = subtract(map->shift, mapped_direction(map, walk->shift));
    }
}

static void walk_bones(Cloth *cloth, ClothState *state, Walk *walk) {
    (void)state;
    walk->unused = !skin_of(cloth);
    tc_walk_fact(walk, "a cloth's bone count", bone_count_of(cloth));
    walk->unused = false;
    for (uint32_t i = 0; i < bone_count_of(cloth); i++) {
        walk_affine(walk, &skin_of(cloth)->bones[i].pose);
        walk_affine(walk, &skin_of(cloth)->bones[i].target);
    }
}

static tricot_status copy(const Cloth *from, Cloth *to) {
    if (!skin_of(from)) {
        return TRICOT_OK;
    }
    Host *host = &from->world->host;
    Skin *skin = tc_duplicate(host, skin_of(from), 1, sizeof *skin);
    TRY(allocated(skin));
    *(Skin **)to->parts[FEATURE_skinning] = skin;
    tc_share(skin->bindings);
    skin->bones = tc_duplicate(host, skin->bones, skin->bone_count, sizeof *skin->bones);
    return allocated(skin->bones);
}

static void release(Cloth *cloth) {
    tc_free_skin(&cloth->world->host, skin_of(cloth));
}

const Feature tc_skinning_feature = {
    .id = FEATURE_skinning,
    .cloth_bytes = sizeof(Skin *),
    .inputs = INPUT_PINS,
    .copy = copy,
    .uses = has_skin,
    .build = build,
    .fill = fill,
    .emit = {[PHASE_BEGIN] = emit_targets,
             [PHASE_FIRST_LIMIT] = emit_before_colliders,
             [PHASE_LIMIT] = emit_limits},
    .stream = stream_cloth,
    .advance = tc_advance_bones,
    .sections = {{"bones", .walk = walk_bones, .required = true}},
    .release = release,
};
