/* Mesh colliders that bones move. Before each step `skin_meshes` writes what the host would have
 * streamed, `bound_mesh_leaves` bounds each triangle, and `refit_meshes` goes up the BVHs.
 *
 * They run even for a skin that is still: an upload for other meshes may cover its part of those
 * buffers. */
#include "core/features/colliders/roster.h"

/* A group's part, for all its skinned meshes together. */
typedef struct {
    uint32_t vertices;
    uint32_t start[MAX_BVH_HEIGHT + 1]; /* of each height, among the nodes */
} SkinnedMeshes;

static SkinnedMeshes *meshes_of(const Group *group) {
    return group->parts[FEATURE_skinned_colliders];
}

/* The group's next skinned mesh from `*place` on, or NULL. */
static ColliderMesh *next_mesh(const Group *group, uint32_t *place) {
    const Colliders *all = colliders_of(group);
    while (*place < all->count && !collider_skin(&all->items[*place])) {
        ++*place;
    }
    return *place < all->count ? all->items[(*place)++].mesh : NULL;
}

static bool meets_skins(const Cloth *cloth) {
    return colliders_of(cloth->group)->skinned > 0;
}

static tricot_status build_group(Group *group) {
    SkinnedMeshes *own = meshes_of(group);
    *own = (SkinnedMeshes){0};
    group->sizes[POOL_bones] = 0;
    const ColliderMesh *mesh = NULL;
    for (uint32_t place = 0;
         group_uses(group, FEATURE_skinned_colliders) && (mesh = next_mesh(group, &place));) {
        group->sizes[POOL_bones] += mesh->skin->bone_count;
        own->vertices += mesh->vertex_count;
        for (uint32_t height = 0; height <= MAX_BVH_HEIGHT; height++) {
            own->start[height] += mesh->bvh.height_start[height];
        }
    }
    /* Cloths' ranges of that pool must start on whole blocks. */
    group->sizes[POOL_skinned] = (own->vertices + BLOCK_SLOTS - 1) / BLOCK_SLOTS * BLOCK_SLOTS;
    group->sizes[POOL_skinned_nodes] = own->start[MAX_BVH_HEIGHT];
    return TRICOT_OK;
}

static void put_vertices(Writer *out, const ColliderMesh *mesh, uint32_t first_bone) {
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        const float *home = mesh->home + 3 * (size_t)vertex;
        tc_put_binding(out, &mesh->skin->bindings[vertex], first_bone);
        tc_put_vector(out, BUFFER_bind_place, (Vector){home[0], home[1], home[2]});
        tc_put(out, BUFFER_skinned_vertex, mesh->first_vertex + vertex);
    }
}

static void fill_group(Group *group, Writer *out) {
    uint32_t first_bone = group->ranges[POOL_bones].first;
    const ColliderMesh *mesh = NULL;
    for (uint32_t place = 0; (mesh = next_mesh(group, &place));) {
        put_vertices(out, mesh, first_bone);
        first_bone += mesh->skin->bone_count;
    }
    for (uint32_t height = 0; height < MAX_BVH_HEIGHT; height++) {
        for (uint32_t place = 0; (mesh = next_mesh(group, &place));) {
            const uint32_t *start = mesh->bvh.height_start + height;
            for (uint32_t node = start[0]; node < start[1]; node++) {
                tc_put(out, BUFFER_skinned_node, mesh->first_node + node);
            }
        }
    }
    colliders_of(group)->streams = true;
}

static bool leads(const Cloth *cloth) {
    return cloth == cloth->group->cloths[0];
}

static Range select_vertices(const Cloth *cloth, uint32_t key, uint32_t part) {
    (void)key;
    (void)part;
    const Extent vertices = {cloth->group->ranges[POOL_skinned].first,
                             meshes_of(cloth->group)->vertices};
    return uses(cloth, FEATURE_skinned_colliders) ? shared_range(vertices, leads(cloth), 0)
                                                  : (Range){0};
}

static Range select_height(const Cloth *cloth, uint32_t key, uint32_t height) {
    (void)key;
    const uint32_t *start = meshes_of(cloth->group)->start + height;
    if (!uses(cloth, FEATURE_skinned_colliders) || height >= MAX_BVH_HEIGHT ||
        start[0] == start[1]) {
        return (Range){0};
    }
    const Extent nodes = {cloth->group->ranges[POOL_skinned_nodes].first + start[0],
                          start[1] - start[0]};
    return shared_range(nodes, leads(cloth), 0);
}

static void emit_skinning(Plan *plan) {
    tc_emit(plan, (Stage){.pass = PASS_skin_meshes, .select = select_vertices});
    tc_emit(plan, (Stage){.pass = PASS_bound_mesh_leaves, .select = select_height});
    emit_colours(plan, (Stage){.pass = PASS_refit_meshes, .select = select_height, .part = 1});
}

static void stream_group(Group *group, const Stream *stream) {
    const ColliderMesh *mesh = NULL;
    for (uint32_t place = 0; colliders_of(group)->streams && (mesh = next_mesh(group, &place));) {
        tc_put_bones(stream->out, mesh->skin, stream->portion, scale(mesh->centre, -1));
    }
}

static void walk_world(tricot_world *world, Walk *walk) {
    for (uint32_t i = 0; i < collider_list(world)->count; i++) {
        Collider *collider = tc_collider_at(world, i);
        if (collider_skin(collider)) {
            tc_walk_bones(walk, "a collider's bone count", collider_skin(collider));
            tc_follow_mirror(collider);
        }
    }
}

const Feature tc_skinned_colliders_feature = {
    .id = FEATURE_skinned_colliders,
    .group_bytes = sizeof(SkinnedMeshes),
    .group_inputs = INPUT_USERS | INPUT_SETTINGS,
    .uses = meets_skins,
    .build_group = build_group,
    .fill_group = fill_group,
    .emit = {[PHASE_WAKE] = emit_skinning},
    .stream_group = stream_group,
    .sections = {{"collider bones", .walk_world = walk_world}},
};
