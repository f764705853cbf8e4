/* Solids. `contact` pushes each particle out of every analytic shape, with Coulomb friction, and
 * `mesh_contact` out of every mesh, by a query of its BVH. docs/physics.md and docs/contact.md have
 * the equations. */
#include "core/features/colliders/colliders.h"

#include "core/features/colliders/constants.h"
#include "core/features/particles/particles.h"
#include "core/generated/host_records.h"

void tc_reset_collider(tricot_world *world, Collider *collider) {
    const tricot_collider_options *options = &collider->options;
    collider->pose = (Pose){subtract(vector_from(options->position), world->origin),
                            tc_rotation_from(options->rotation)};
    collider->target = collider->pose;
    if (collider->mesh) {
        tc_place_mesh(collider->mesh, collider->mesh->home, collider->mesh->home);
    }
    colliders_of(world)->streams = true;
}

void tc_free_collider(Host *host, Collider *collider) {
    tc_free(host, (void *)collider->options.planes);
    tc_destroy_collider_mesh(host, collider->mesh);
}

static bool moves(const Collider *collider) {
    return !same_pose(collider->pose, collider->target) ||
           (collider->mesh && collider->mesh->moving);
}

static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    const Colliders *all = colliders_of(world);
    size_t planes = 0;
    uint32_t vertices = 0;
    uint32_t nodes = 0;
    for (uint32_t i = 0; i < all->count; i++) {
        ColliderMesh *mesh = all->items[i].mesh;
        planes += all->items[i].options.plane_count;
        if (mesh) {
            mesh->first_vertex = vertices;
            mesh->first_node = nodes;
            vertices += mesh->vertex_count;
            nodes += mesh->bvh.nodes;
        }
    }
    const size_t room = all->count > 0 ? all->capacity : 0;
    lengths[BUFFER_colliders] = room * COLLIDER_FIELDS;
    lengths[BUFFER_poses] = room * world->settings.substeps * POSE_FIELDS;
    lengths[BUFFER_planes] = 4 * planes;
    lengths[BUFFER_mesh_nodes] = lengths[BUFFER_mesh_next] = nodes;
    lengths[BUFFER_mesh_boxes] = 2 * (size_t)nodes;
    lengths[BUFFER_mesh_start] = lengths[BUFFER_mesh_travel] = vertices;
    return TRICOT_OK;
}

static void put_nodes(Writer *out, const ColliderMesh *mesh) {
    const uint32_t first = mesh->first_vertex;
    for (uint32_t node = 0; node < mesh->bvh.nodes; node++) {
        MeshNodeRecord record = {.a = mesh->first_node + mesh->bvh.children[node][0]};
        if (node < mesh->triangle_count) {
            const uint32_t *at = mesh->leaves[node];
            record = (MeshNodeRecord){.a = first + at[0],
                                      .b = first + at[1],
                                      .c = first + at[2],
                                      .bits = at[3] | MESH_LEAF};
        }
        const uint32_t after = mesh->bvh.next[node];
        tc_put_record(out, BUFFER_mesh_nodes, record.values);
        tc_put(out, BUFFER_mesh_next, after == NO_INDEX ? NO_INDEX : mesh->first_node + after);
    }
}

static void fill_world(tricot_world *world, Writer *out) {
    Colliders *all = colliders_of(world);
    for (uint32_t i = 0; i < all->count; i++) {
        const Collider *collider = &all->items[i];
        const double *planes = collider->options.planes;
        for (size_t value = 0; value < 4 * collider->options.plane_count; value++) {
            tc_put(out, BUFFER_planes, planes[value] / norm(vector_from(planes + value / 4 * 4)));
        }
        if (collider->mesh) {
            put_nodes(out, collider->mesh);
            collider->mesh->stale = true;
        }
    }
    all->streams = true;
}

static void emit_contact(Plan *plan) {
    if (colliders_of(plan->world)->count > 0) {
        emit_pass(plan, PASS_contact);
    }
    if (plan->world->lengths[BUFFER_mesh_nodes] > 0) {
        emit_pass(plan, PASS_mesh_contact);
    }
}

static tricot_status prepared(tricot_world *world) {
    if (colliders_of(world)->count > 0) {
        tc_warn_of_creep(world);
    }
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

static void stream_world(tricot_world *world, const Stream *stream) {
    const Colliders *all = colliders_of(world);
    stream->record[SETTING_COLLIDERS] = all->count;
    if (!all->streams) {
        return;
    }
    for (uint32_t i = 0; i < all->count; i++) {
        ColliderMesh *mesh = all->items[i].mesh;
        stream->record[SETTING_COLLIDERS_MOVE] += moves(&all->items[i]);
        if (mesh && (mesh->stale || mesh->moving)) {
            put_vertices(stream->out, mesh, stream->portion);
        }
    }
    tc_put_poses(stream->out, all->items, all->count, world->settings.substeps, stream->portion);
}

/* Whatever moved has to be seen to stop, so it streams once more. */
static void advance_world(tricot_world *world, double portion) {
    Colliders *all = colliders_of(world);
    all->streams = false;
    for (uint32_t i = 0; i < all->count; i++) {
        Collider *collider = &all->items[i];
        if (moves(collider)) {
            collider->pose = tc_interpolate_pose(collider->pose, collider->target, portion);
            if (collider->mesh && collider->mesh->moving) {
                tc_advance_mesh(collider->mesh, portion);
            }
            all->streams = true;
        }
    }
}

static void walk_mesh(Walk *walk, ColliderMesh *mesh) {
    for (size_t i = 0; i < 3 * (size_t)mesh->vertex_count; i++) {
        const float place = (float)tc_walk_value(walk, mesh->places[i]);
        const float target = (float)tc_walk_value(walk, mesh->targets[i]);
        if (walk->loads) {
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
    Colliders *all = colliders_of(world);
    for (uint32_t i = 0; i < all->count; i++) {
        Collider *collider = &all->items[i];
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
    all->streams |= walk->loads;
}

static void close_colliders(tricot_world *world) {
    Colliders *all = colliders_of(world);
    for (uint32_t i = 0; i < all->count; i++) {
        tc_free_collider(&world->host, &all->items[i]);
    }
    tc_free(&world->host, all->items);
}

const Feature tc_colliders_feature = {
    .id = FEATURE_colliders,
    .world_bytes = sizeof(Colliders),
    .world_inputs = INPUT_SETTINGS,
    .build_world = build_world,
    .fill_world = fill_world,
    .emit = {[PHASE_SOLID_CONTACT] = emit_contact},
    .prepared = prepared,
    .stream_world = stream_world,
    .advance_world = advance_world,
    .sections = {{"colliders", .walk_world = walk_world, .required = true}},
    .close = close_colliders,
};
