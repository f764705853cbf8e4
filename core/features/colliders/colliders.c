/* Solids. Once a step, the broad phase lists the colliders within each cloth's reach. `contact`
 * pushes each particle out of those, with Coulomb friction; in a world with meshes, `mesh_contact`
 * does. docs/solids.md has the equations. */
#include "core/features/colliders/roster.h"

#include "core/features/colliders/constants.h"
#include "core/features/colliders/depth.h"
#include "core/features/particles/particles.h"
#include "core/generated/host_records.h"
#include "core/world/settings.h"

/* Cloth that starts inside a solid is kept still this many times as long as it takes to come
 * out. */
#define EMERGENCE 3

/* The records hold places in these pools as reals. */
#define MOST_ITEMS (1 << 24)

static tricot_status build_group(Group *group) {
    const Colliders *all = colliders_of(group);
    uint32_t *sizes = group->sizes;
    sizes[POOL_colliders] = all->count > 0 ? all->capacity : 0;
    sizes[POOL_poses] = sizes[POOL_colliders] * group->settings.substeps;
    sizes[POOL_planes] = sizes[POOL_mesh_vertices] = sizes[POOL_mesh_nodes] = 0;
    for (const Collider *each = all->items; each < all->items + all->count; each++) {
        const ColliderMesh *mesh = triangles_of(each);
        sizes[POOL_planes] += (uint32_t)each->options.plane_count;
        sizes[POOL_mesh_vertices] += mesh ? mesh->vertex_count : 0;
        sizes[POOL_mesh_nodes] += mesh ? mesh->bvh.nodes : 0;
    }
    return TRICOT_OK;
}

static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    const Pool *pools = world->pools;
    if (pools[POOL_poses].top > MOST_ITEMS || pools[POOL_planes].top > MOST_ITEMS ||
        pools[POOL_mesh_nodes].top > MOST_ITEMS) {
        return tc_fail(&world->host, TRICOT_ERROR_LIMIT,
                       "the world's colliders would need over %d poses, planes or nodes",
                       MOST_ITEMS);
    }
    lengths[BUFFER_clear_ball] = lengths[BUFFER_nearest_node] = lengths[BUFFER_swept_lift] =
        collider_list(world)->meshes;
    return TRICOT_OK;
}

static void put_nodes(Writer *out, const ColliderMesh *mesh) {
    const uint32_t first = mesh->first_vertex;
    for (uint32_t node = 0; node < mesh->bvh.nodes; node++) {
        MeshNodeRecord record = {.a = mesh->first_node + mesh->bvh.children[node][0]};
        double wings[4] = {0};
        if (node < mesh->triangle_count) {
            const uint32_t *at = mesh->leaves[node];
            record = (MeshNodeRecord){.a = first + at[0],
                                      .b = first + at[1],
                                      .c = first + at[2],
                                      .bits = at[3] | MESH_LEAF};
            for (int corner = 0; corner < 3; corner++) {
                const uint32_t wing = mesh->wings[node][corner];
                wings[corner] = wing == NO_INDEX ? NO_INDEX : first + wing;
            }
        }
        const uint32_t after = mesh->bvh.next[node];
        tc_put_record(out, BUFFER_mesh_nodes, record.values);
        tc_put_record(out, BUFFER_mesh_wings, wings);
        tc_put(out, BUFFER_mesh_sharpness, mesh->sharpness[node]);
        tc_put(out, BUFFER_mesh_next, after == NO_INDEX ? NO_INDEX : mesh->first_node + after);
    }
}

static void fill_group(Group *group, Writer *out) {
    Colliders *all = colliders_of(group);
    uint32_t vertex = group->ranges[POOL_mesh_vertices].first;
    uint32_t node = group->ranges[POOL_mesh_nodes].first;
    for (uint32_t i = 0; i < all->count; i++) {
        const Collider *collider = &all->items[i];
        const double *planes = collider->options.planes;
        for (size_t value = 0; value < 4 * collider->options.plane_count; value++) {
            tc_put(out, BUFFER_planes, planes[value] / norm(vector_from(planes + value / 4 * 4)));
        }
        ColliderMesh *mesh = triangles_of(collider);
        if (mesh) {
            mesh->first_vertex = vertex;
            mesh->first_node = node;
            mesh->stale = true;
            put_nodes(out, mesh);
            vertex += mesh->vertex_count;
            node += mesh->bvh.nodes;
        }
    }
    all->streams = true;
}

_Static_assert(32 * REACH_WORDS == TRICOT_MAX_COLLIDERS, "reach_bits has a bit for each collider");

static void emit_for_users(Plan *plan, PassId pass) {
    tc_emit(plan, (Stage){.pass = pass, .when = has_colliders});
}

static void emit_broad_phase(Plan *plan) {
    emit_for_users(plan, PASS_clear_bounds);
    emit_for_users(plan, PASS_bound_cloths);
    emit_for_users(plan, PASS_mark_colliders);
    emit_for_users(plan, PASS_list_colliders);
}

static bool has_meshes(const Cloth *cloth) {
    return colliders_of(cloth->group)->meshes > 0;
}

static bool has_only_shapes(const Cloth *cloth) {
    return has_colliders(cloth) && !has_meshes(cloth);
}

static void emit_contact(Plan *plan) {
    const uint32_t flags =
        plan->measured_flag | (is_planned(plan, FEATURE_triangle_contact) ? LAUNCH_LAGGED : 0);
    tc_emit(plan, (Stage){.pass = PASS_contact, .flags = flags, .when = has_only_shapes});
    tc_emit(plan, (Stage){.pass = PASS_mesh_contact, .flags = flags, .when = has_meshes});
}

static void emit_emergence(Plan *plan) {
    emit_for_users(plan, PASS_count_emerging);
    emit_for_users(plan, PASS_still_emerging);
}

static tricot_status check_start(tricot_world *world, const Cloth *cloth) {
    const Colliders *all = colliders_of(cloth->group);
    bool *checked = cloth->parts[FEATURE_colliders];
    tc_warn_of_creep(cloth);
    TRY(*checked ? TRICOT_OK : tc_warn_of_depth(world, cloth, all->items, all->count));
    *checked = true;
    return TRICOT_OK;
}

static tricot_status prepared(tricot_world *world) {
    for (uint32_t i = 0; world->host.log && i < world->cloth_count; i++) {
        TRY(has_colliders(world->cloths[i]) ? check_start(world, world->cloths[i]) : TRICOT_OK);
    }
    return TRICOT_OK;
}

static void open_group(Group *group) {
    colliders_of(group)->sharpest = ENDLESS;
}

static tricot_status copy(const Cloth *from, Cloth *to) {
    *(bool *)to->parts[FEATURE_colliders] = *(const bool *)from->parts[FEATURE_colliders];
    return TRICOT_OK;
}

static void put_vertices(Writer *out, ColliderMesh *mesh, double portion) {
    tc_refit_mesh(mesh, portion);
    tc_seek(out, BUFFER_mesh_start, mesh->first_vertex);
    tc_seek(out, BUFFER_mesh_travel, mesh->first_vertex);
    tc_seek(out, BUFFER_mesh_boxes, 2 * (size_t)mesh->first_node);
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        const Vector from = tc_collider_vertex(mesh, vertex, 0);
        tc_put_vector(out, BUFFER_mesh_start, from);
        tc_put_vector(out, BUFFER_mesh_travel,
                      subtract(tc_collider_vertex(mesh, vertex, portion), from));
    }
    for (uint32_t node = 0; node < mesh->bvh.nodes; node++) {
        tc_put_vector(out, BUFFER_mesh_boxes, mesh->boxes[node].low);
        tc_put_vector(out, BUFFER_mesh_boxes, mesh->boxes[node].high);
    }
    mesh->stale = false;
}

static void stream_group(Group *group, const Stream *stream) {
    Colliders *all = colliders_of(group);
    if (!all->streams) {
        return;
    }
    bool moving = false;
    for (uint32_t i = 0; i < all->count; i++) {
        ColliderMesh *mesh = triangles_of(&all->items[i]);
        moving |= collider_moves(&all->items[i]);
        if (mesh && mesh->skin) {
            tc_bound_skinned_mesh(mesh, stream->portion);
        } else if (mesh && (mesh->stale || mesh->moving)) {
            put_vertices(stream->out, mesh, stream->portion);
        }
    }
    tc_put_poses(stream->out, all->items, all->count, stream->portion);
    if (moving != all->moving) {
        stream_cloths(group);
    }
    all->moving = moving;
}

static void stream_tier(const tricot_world *world, const tricot_settings *settings,
                        double *record) {
    (void)world;
    /* The passes share a substep's lift, as they do its squeeze. */
    const double lift = settings->depenetration_speed * substep_length(settings);
    record[SETTING_LIFT] = fmin(lift / contact_passes(settings), ENDLESS);
    const double rate = EMERGENCE * settings->steps_per_second;
    record[SETTING_EMERGENCE_RATE] = rate / settings->depenetration_speed;
    record[SETTING_MOST_EMERGENCE] = rate * LONGEST_EXIT;
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    const Colliders *all = colliders_of(cloth->group);
    const uint32_t first = cloth->group->ranges[POOL_colliders].first;
    const double h = substep_length(settings_of(cloth));
    const double stiffness =
        cloth->material.compression_stiffness / contact_passes(settings_of(cloth));
    stream->record[CLOTH_FIRST_COLLIDER] = first;
    stream->record[CLOTH_COLLIDER_END] = first + all->count;
    stream->record[CLOTH_MESHES] = all->meshes;
    stream->record[CLOTH_COLLIDERS_MOVE] = all->moving;
    stream->record[CLOTH_COMPRESSION] = fmin(stiffness * h * h / cloth->material.density, 1e9);
    stream->record[CLOTH_SWEPT_RADIUS] = swept_radius(cloth);
}

/* Whatever moved has to be seen to stop, so it streams once more. */
static void advance_group(Group *group, double portion) {
    Colliders *all = colliders_of(group);
    all->streams = all->moving;
    for (Collider *each = all->items; all->moving && each < all->items + all->count; each++) {
        tc_advance_skin(collider_skin(each), portion);
        if (collider_moves(each)) {
            each->pose = tc_interpolate_pose(each->pose, each->target, portion);
        }
        if (each->mesh && each->mesh->moving) {
            tc_advance_mesh(each->mesh, portion);
        }
    }
}

/* A skinned mesh's state is its bones. */
static void walk_mesh(Walk *walk, ColliderMesh *mesh) {
    for (size_t i = 0; i < 3 * (size_t)mesh->vertex_count; i++) {
        const float place = (float)tc_walk_value(walk, mesh->skin ? 0 : mesh->places[i]);
        const float target = (float)tc_walk_value(walk, mesh->skin ? 0 : mesh->targets[i]);
        if (walk->loads && !mesh->skin) {
            mesh->places[i] = place;
            mesh->targets[i] = target;
        }
    }
    if (walk->loads) {
        tc_place_mesh(mesh, mesh->places, mesh->targets);
        mesh->stale = true;
    }
}

static void walk_world(tricot_world *world, Walk *walk) {
    for (uint32_t i = 0; i < collider_list(world)->count; i++) {
        Collider *collider = tc_collider_at(world, i);
        colliders_of(collider->group)->streams |= walk->loads;
        tc_walk_point(walk, &collider->pose.position);
        tc_walk_rotation(walk, &collider->pose.rotation);
        tc_walk_point(walk, &collider->target.position);
        tc_walk_rotation(walk, &collider->target.rotation);
        walk->unused = !collider->mesh;
        tc_walk_fact(walk, "a collider's vertex count", collider->options.vertex_count);
        walk->unused = false;
        if (collider->mesh) {
            walk_mesh(walk, collider->mesh);
        }
    }
}

static void close_list(tricot_world *world) {
    tc_free(&world->host, collider_list(world)->entries);
}

const Feature tc_colliders_feature = {
    .id = FEATURE_colliders,
    .cloth_bytes = sizeof(bool), /* whether its start has been checked */
    .group_bytes = sizeof(Colliders),
    .world_bytes = sizeof(ColliderList),
    .group_inputs = INPUT_SETTINGS,
    .world_inputs = INPUT_LAYOUT,
    .open_group = open_group,
    .copy = copy,
    .copy_group = tc_copy_colliders,
    .build_group = build_group,
    .build_world = build_world,
    .fill_group = fill_group,
    .emit = {[PHASE_BEGIN] = emit_broad_phase,
             [PHASE_SOLID_CONTACT] = emit_contact,
             [PHASE_END] = emit_emergence},
    .prepared = prepared,
    .stream_group = stream_group,
    .stream_tier = stream_tier,
    .stream = stream_cloth,
    .advance_group = advance_group,
    .sections = {{"colliders", .walk_world = walk_world, .required = true},
                 {"emergence", .buffer = STATE_emergence}},
    .close_group = tc_close_colliders,
    .close = close_list,
};
