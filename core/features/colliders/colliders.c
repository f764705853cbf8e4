/* Solids. Once a step, the broad phase lists the colliders within each cloth's reach. `contact`
 * pushes each particle out of those, with Coulomb friction; in a world with meshes, `mesh_contact`
 * does. docs/solids.md has the equations. */
#include "core/features/colliders/colliders.h"

#include "core/features/colliders/constants.h"
#include "core/features/colliders/depth.h"
#include "core/features/particles/particles.h"
#include "core/generated/host_records.h"
#include "core/world/settings.h"

#include <stdlib.h>

/* Cloth that starts inside a solid is kept still this many times as long as it takes to come out.
 */
#define EMERGENCE 3

static int compare_to_collider(const void *key, const void *entry) {
    const tricot_collider wanted = *(const tricot_collider *)key;
    const tricot_collider id = ((const Collider *)entry)->id;
    return (wanted > id) - (wanted < id);
}

tricot_status tc_find_collider(tricot_world *world, tricot_status entered, tricot_collider id,
                               Collider **collider) {
    TRY(entered);
    const Colliders *all = colliders_of(world);
    *collider = all->count == 0
                    ? NULL
                    : bsearch(&id, all->items, all->count, sizeof(Collider), compare_to_collider);
    return *collider
               ? TRICOT_OK
               : tc_fail(&world->host, TRICOT_ERROR_ARGUMENT, "this world has no collider %u", id);
}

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
    tc_destroy_collider_mesh(host, collider->hull);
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
        ColliderMesh *mesh = triangles_of(&all->items[i]);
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
    lengths[BUFFER_mesh_wings] = lengths[BUFFER_mesh_sharpness] = nodes;
    lengths[BUFFER_mesh_boxes] = 2 * (size_t)nodes;
    lengths[BUFFER_mesh_start] = lengths[BUFFER_mesh_travel] = vertices;
    lengths[BUFFER_clear_ball] = lengths[BUFFER_nearest_node] = all->meshes;
    lengths[BUFFER_swept_lift] = all->meshes;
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

static void fill_world(tricot_world *world, Writer *out) {
    Colliders *all = colliders_of(world);
    for (uint32_t i = 0; i < all->count; i++) {
        const Collider *collider = &all->items[i];
        const double *planes = collider->options.planes;
        for (size_t value = 0; value < 4 * collider->options.plane_count; value++) {
            tc_put(out, BUFFER_planes, planes[value] / norm(vector_from(planes + value / 4 * 4)));
        }
        if (triangles_of(collider)) {
            put_nodes(out, triangles_of(collider));
            triangles_of(collider)->stale = true;
        }
    }
    all->streams = true;
}

_Static_assert(32 * REACH_WORDS == TRICOT_MAX_COLLIDERS, "reach_bits has a bit for each collider");

static void emit_broad_phase(Plan *plan) {
    if (colliders_of(plan->world)->count > 0) {
        emit_pass(plan, PASS_clear_bounds);
        emit_pass(plan, PASS_bound_cloths);
        emit_pass(plan, PASS_mark_colliders);
        emit_pass(plan, PASS_list_colliders);
    }
}

static void emit_contact(Plan *plan) {
    const Colliders *all = colliders_of(plan->world);
    if (all->count > 0) {
        const uint32_t lagged =
            is_active(plan->world, FEATURE_triangle_contact) ? LAUNCH_LAGGED : 0;
        tc_emit(plan, (Stage){.pass = all->meshes > 0 ? PASS_mesh_contact : PASS_contact,
                              .flags = plan->measured_flag | lagged});
    }
}

static void emit_emergence(Plan *plan) {
    if (colliders_of(plan->world)->count > 0) {
        emit_pass(plan, PASS_count_emerging);
        emit_pass(plan, PASS_still_emerging);
    }
}

static tricot_status prepared(tricot_world *world) {
    const Colliders *all = colliders_of(world);
    if (all->count == 0) {
        return TRICOT_OK;
    }
    tc_warn_of_creep(world);
    for (uint32_t i = 0; world->host.log && i < world->cloth_count; i++) {
        bool *checked = world->cloths[i]->parts[FEATURE_colliders];
        TRY(*checked ? TRICOT_OK
                     : tc_warn_of_depth(world, world->cloths[i], all->items, all->count));
        *checked = true;
    }
    return TRICOT_OK;
}

static void open_colliders(tricot_world *world) {
    colliders_of(world)->sharpest = ENDLESS;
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
    stream->record[SETTING_MESHES] = all->meshes;
    /* The passes share a substep's lift, as they do its squeeze. */
    const double lift = world->settings.depenetration_speed * substep_length(&world->settings);
    stream->record[SETTING_LIFT] = fmin(lift / contact_passes(&world->settings), ENDLESS);
    const double rate = EMERGENCE * world->settings.steps_per_second;
    stream->record[SETTING_EMERGENCE_RATE] = rate / world->settings.depenetration_speed;
    stream->record[SETTING_MOST_EMERGENCE] = rate * LONGEST_EXIT;
    if (!all->streams) {
        return;
    }
    for (uint32_t i = 0; i < all->count; i++) {
        ColliderMesh *mesh = triangles_of(&all->items[i]);
        stream->record[SETTING_COLLIDERS_MOVE] += moves(&all->items[i]);
        if (mesh && (mesh->stale || mesh->moving)) {
            put_vertices(stream->out, mesh, stream->portion);
        }
    }
    tc_put_poses(stream->out, all->items, all->count, world->settings.substeps, stream->portion);
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    const double h = substep_length(&cloth->world->settings);
    const double stiffness =
        cloth->material.compression_stiffness / contact_passes(&cloth->world->settings);
    stream->record[CLOTH_COMPRESSION] = fmin(stiffness * h * h / cloth->material.density, 1e9);
    stream->record[CLOTH_SWEPT_RADIUS] = swept_radius(cloth);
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
    .cloth_bytes = sizeof(bool), /* whether its start has been checked */
    .world_bytes = sizeof(Colliders),
    .world_inputs = INPUT_SETTINGS,
    .open = open_colliders,
    .build_world = build_world,
    .fill_world = fill_world,
    .emit = {[PHASE_BEGIN] = emit_broad_phase,
             [PHASE_SOLID_CONTACT] = emit_contact,
             [PHASE_END] = emit_emergence},
    .prepared = prepared,
    .stream_world = stream_world,
    .stream = stream_cloth,
    .advance_world = advance_world,
    .sections = {{"colliders", .walk_world = walk_world, .required = true},
                 {"emergence", .buffer = STATE_emergence}},
    .close = close_colliders,
};
