/* The buffers of the colliders, apart from the records and poses that poses.c streams. */
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"

static double longest_edge_of(const Cloth *cloth) {
    double longest = 0;
    for (uint32_t t = 0; t < cloth->triangle_count; t++) {
        const uint32_t *at = cloth->triangles + 3 * (size_t)t;
        for (int corner = 0; triangle_is_used(cloth, t) && corner < 3; corner++) {
            longest =
                fmax(longest, distance(cloth->rest[at[corner]], cloth->rest[at[(corner + 1) % 3]]));
        }
    }
    return longest;
}

void tc_lay_out_colliders(tricot_world *world, size_t elements[BUFFER_COUNT]) {
    Layout *layout = &world->layout;
    size_t vertices = 0;
    for (uint32_t i = 0; i < world->collider_count; i++) {
        const Collider *collider = &world->colliders[i];
        layout->planes += (uint32_t)collider->options.plane_count;
        layout->swept |= collider->options.swept != 0;
        if (collider->mesh) {
            collider->mesh->first_vertex = (uint32_t)vertices;
            collider->mesh->first_node = layout->mesh_nodes;
            vertices += collider->mesh->vertex_count;
            layout->mesh_nodes += collider->mesh->tree.nodes;
        }
    }
    const size_t colliders = world->collider_count;
    elements[BUFFER_colliders] = colliders * COLLIDER_FIELDS;
    elements[BUFFER_poses] = colliders * world->settings.substeps * POSE_FIELDS;
    elements[BUFFER_planes] = 4 * (size_t)layout->planes;
    elements[BUFFER_mesh_nodes] = elements[BUFFER_mesh_next] = layout->mesh_nodes;
    elements[BUFFER_mesh_boxes] = 2 * (size_t)layout->mesh_nodes;
    elements[BUFFER_mesh_start] = elements[BUFFER_mesh_travel] = vertices;
    if (layout->swept) {
        elements[BUFFER_strike_normal] = elements[BUFFER_strike_carry] = layout->triangles;
        elements[BUFFER_strike_pushes] = elements[BUFFER_strike_rooms] =
            elements[BUFFER_strike_wall] = layout->triangles;
        elements[BUFFER_rest_position] = layout->slots;
        for (uint32_t i = 0; i < world->cloth_count; i++) {
            world->cloths[i]->longest_edge = longest_edge_of(world->cloths[i]);
        }
    }
}

static void put_nodes(const ColliderMesh *mesh, Stream *nodes, Stream *next) {
    const double first = mesh->first_vertex;
    for (uint32_t leaf = 0; leaf < mesh->triangle_count; leaf++) {
        const uint32_t *at = mesh->leaves[leaf];
        tc_put_all(
            nodes,
            (const double[4]){first + at[0], first + at[1], first + at[2], at[3] | MESH_LEAF}, 4);
    }
    for (uint32_t node = mesh->triangle_count; node < mesh->tree.nodes; node++) {
        tc_put_all(nodes, (const double[4]){mesh->first_node + mesh->tree.children[node][0]}, 4);
    }
    for (uint32_t node = 0; node < mesh->tree.nodes; node++) {
        const uint32_t after = mesh->tree.next[node];
        tc_put(next, after == NO_INDEX ? NO_INDEX : mesh->first_node + after);
    }
}

static void put_planes(const tricot_collider_options *options, Stream *planes) {
    for (size_t value = 0; value < 4 * options->plane_count; value++) {
        const double length = norm(vector_from(options->planes + value / 4 * 4));
        tc_put(planes, flushed(options->planes[value] / length));
    }
}

tricot_status tc_fill_collider_buffers(tricot_world *world) {
    tricot_status status = TRICOT_OK;
    Stream planes = tc_writer(world, 0, BUFFER_planes, 0, &status);
    Stream nodes = tc_writer(world, 1, BUFFER_mesh_nodes, 0, &status);
    Stream next = tc_writer(world, 2, BUFFER_mesh_next, 0, &status);
    for (uint32_t i = 0; i < world->collider_count; i++) {
        ColliderMesh *mesh = world->colliders[i].mesh;
        put_planes(&world->colliders[i].options, &planes);
        if (mesh) {
            put_nodes(mesh, &nodes, &next);
            mesh->stale = true;
        }
    }
    tc_flush_all((Stream *[]){&planes, &nodes, &next, NULL});
    return status;
}

tricot_status tc_stream_mesh(tricot_world *world, ColliderMesh *mesh, double portion) {
    tricot_status status = TRICOT_OK;
    tc_fit_mesh(mesh, portion);
    Stream start = tc_writer(world, 0, BUFFER_mesh_start, mesh->first_vertex, &status);
    Stream travel = tc_writer(world, 1, BUFFER_mesh_travel, mesh->first_vertex, &status);
    Stream boxes = tc_writer(world, 2, BUFFER_mesh_boxes, 2 * (size_t)mesh->first_node, &status);
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        const Vector from = tc_collider_vertex(mesh, vertex, 0);
        tc_put_vector(&start, from, 0);
        tc_put_vector(&travel, subtract(tc_collider_vertex(mesh, vertex, portion), from), 0);
    }
    for (uint32_t node = 0; node < mesh->tree.nodes; node++) {
        tc_put_vector(&boxes, mesh->boxes[node].low, 0);
        tc_put_vector(&boxes, mesh->boxes[node].high, 0);
    }
    tc_flush_all((Stream *[]){&start, &travel, &boxes, NULL});
    mesh->stale = status != TRICOT_OK;
    return status;
}
