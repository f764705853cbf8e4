/* The buffers of triangle contact: their lengths, and the tree over the cloths that use it. */
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"
#include "core/checks/intersections.h"

#include <string.h>

/* How far past the least gap a leaf looks for pairs: a part of its smallest height, so that a flat
 * sheet lists none, but no further than would reach through a layer to the next. */
#define SLACK_OF_HEIGHT 0.3
#define SLACK_OF_RANGE 1.5

double tc_least_thickness(const Cloth *cloth, double thickness) {
    return fmax(thickness, 0.02 * cloth->spacing);
}

static uint32_t pair_capacity(const tricot_world *world) {
    return 2 * world->settings.max_neighbours;
}

void tc_lay_out_triangle_contact(tricot_world *world, size_t elements[BUFFER_COUNT]) {
    Layout *layout = &world->layout;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        for (uint32_t t = 0; collides_as_triangles(cloth) && t < cloth->triangle_count; t++) {
            layout->leaves += triangle_is_used(cloth, t);
        }
    }
    const size_t slots = layout->slots;
    const size_t leaves = layout->leaves;
    if (leaves == 0) {
        return;
    }
    elements[BUFFER_frictions] = elements[BUFFER_contact_stiffnesses] = SURFACES * SURFACES;
    elements[BUFFER_rest_position] = elements[BUFFER_path_start] = elements[BUFFER_path_end] =
        slots;
    elements[BUFFER_outset] = elements[BUFFER_heading] = elements[BUFFER_paired] = slots;
    elements[BUFFER_stray_before] = elements[BUFFER_stray_after] = slots;
    elements[BUFFER_loaded_mobility] = elements[BUFFER_cut] = elements[BUFFER_cut_stamp] = slots;
    elements[BUFFER_leaf_triangle] = elements[BUFFER_leaf_traits] = elements[BUFFER_close_count] =
        leaves;
    elements[BUFFER_leaf_corners] = elements[BUFFER_pair_count] = elements[BUFFER_overflowed] =
        leaves;
    elements[BUFFER_partners] = leaves * QUEUE_LENGTH * 2;
    elements[BUFFER_pair_entries] = elements[BUFFER_pair_scales] = leaves * pair_capacity(world);
    elements[BUFFER_corner_loads] = layout->triangles;
    elements[BUFFER_corner_pushes] = 3 * (size_t)layout->triangles;
    elements[BUFFER_tree_size] = TREE_FIELDS;
    elements[BUFFER_last_cut] = 1;
}

static void list_leaves(const tricot_world *world, Leaf *leaves) {
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        for (uint32_t t = 0; collides_as_triangles(cloth) && t < cloth->triangle_count; t++) {
            const uint32_t *at = cloth->triangles + 3 * (size_t)t;
            if (triangle_is_used(cloth, t)) {
                *leaves++ = (Leaf){
                    add(add(cloth->rest[at[0]], cloth->rest[at[1]]), cloth->rest[at[2]]), i, t};
            }
        }
    }
}

static void put_traits(Stream *stream, const Cloth *cloth, uint32_t triangle) {
    const uint32_t *at = cloth->triangles + 3 * (size_t)triangle;
    double radius = 0;
    double longest = 0;
    for (int corner = 0; corner < 3; corner++) {
        radius = fmax(radius, tc_least_thickness(cloth, tc_cloth_thickness(cloth, at[corner])) / 2);
        longest =
            fmax(longest, distance(cloth->rest[at[corner]], cloth->rest[at[(corner + 1) % 3]]));
    }
    const double area = triangle_area(cloth->rest[at[0]], cloth->rest[at[1]], cloth->rest[at[2]]);
    const double height = fmax(longest > 0 ? 2 * area / longest : 0, cloth->spacing / 8);
    const double activation = fmax(cloth->options.activation_distance,
                                   cloth->options.activation_fraction * cloth->spacing) /
                              2;
    const double slack = fmin(SLACK_OF_HEIGHT * height, SLACK_OF_RANGE * (radius + activation));
    tc_put_vector(stream, (Vector){radius, activation, slack}, cloth->index);
}

static tricot_status upload_tree(tricot_world *world, const Leaf *leaves, const Tree *tree) {
    tricot_status status = TRICOT_OK;
    Stream triangles = tc_writer(world, 0, BUFFER_leaf_triangle, 0, &status);
    Stream traits = tc_writer(world, 1, BUFFER_leaf_traits, 0, &status);
    Stream children = tc_writer(world, 2, BUFFER_node_children, 0, &status);
    Stream next = tc_writer(world, 3, BUFFER_node_next, 0, &status);
    Stream size = tc_writer(world, 4, BUFFER_tree_size, 0, &status);
    Stream stiffnesses = tc_writer(world, 5, BUFFER_contact_stiffnesses, 0, &status);
    for (const Leaf *leaf = leaves; leaf < leaves + world->layout.leaves; leaf++) {
        const Cloth *cloth = world->cloths[leaf->group];
        tc_put(&triangles, cloth->first_triangle + leaf->triangle);
        put_traits(&traits, cloth, leaf->triangle);
    }
    for (uint32_t node = 0; node < tree->nodes; node++) {
        for (int i = 0; i < TREE_BRANCHES; i++) {
            tc_put(&children, tree->children[node][i]);
        }
        tc_put(&next, tree->next[node]);
    }
    const double record[TREE_FIELDS] = {[TREE_LEAVES] = world->layout.leaves,
                                        [TREE_ROOT] = tree->nodes - 1,
                                        [TREE_CAPACITY] = pair_capacity(world)};
    tc_put_all(&size, record, TREE_FIELDS);
    for (uint32_t pair = 0; pair < SURFACES * SURFACES; pair++) {
        tc_put(&stiffnesses, flushed(fmin(world->contact_stiffnesses[pair], ENDLESS)));
    }
    tc_flush_all((Stream *[]){&triangles, &traits, &children, &next, &size, &stiffnesses, NULL});
    return status;
}

static tricot_status size_nodes(tricot_world *world, size_t nodes) {
    tricot_status status = tc_resize_buffer(world, BUFFER_node_children, nodes);
    status = status == TRICOT_OK ? tc_resize_buffer(world, BUFFER_node_next, nodes) : status;
    return status == TRICOT_OK ? tc_resize_buffer(world, BUFFER_node_boxes, 4 * nodes) : status;
}

tricot_status tc_fill_triangle_contact(tricot_world *world) {
    Layout *layout = &world->layout;
    if (layout->leaves == 0) {
        return TRICOT_OK;
    }
    if (layout->leaves > UINT32_MAX / PAIR_CODES) {
        return tc_fail(&world->host, TRICOT_ERROR_LIMIT,
                       "%u triangles collide as triangles, past the limit of %u", layout->leaves,
                       UINT32_MAX / PAIR_CODES);
    }
    Leaf *leaves = tc_allocate(&world->host, layout->leaves, sizeof *leaves);
    if (!leaves) {
        return TRICOT_ERROR_MEMORY;
    }
    list_leaves(world, leaves);
    Tree tree;
    tricot_status status = tc_build_tree(&world->host, leaves, layout->leaves, &tree);
    status = status == TRICOT_OK ? size_nodes(world, tree.nodes) : status;
    status = status == TRICOT_OK ? upload_tree(world, leaves, &tree) : status;
    memcpy(layout->height_start, tree.height_start, sizeof tree.height_start);
    tc_free_tree(&world->host, &tree);
    tc_free(&world->host, leaves);
    return status;
}

static uint32_t place_of(tricot_world *world, tricot_cloth id) {
    Cloth *cloth = NULL;
    return tc_find_cloth(world, id, &cloth) == TRICOT_OK ? cloth->index : NO_INDEX;
}

tricot_status tc_check_start(tricot_world *world) {
    tricot_intersection_check check = {0};
    world->start_unchecked = false;
    const tricot_status status =
        world->host.log ? tc_count_intersections(world, true, &check) : TRICOT_OK;
    world->start_unchecked = status != TRICOT_OK;
    if (check.intersections > 0) {
        tc_warn(&world->host,
                "%llu pairs of triangles start crossed or with no gap, among them triangle %u of "
                "cloths[%u] and triangle %u of cloths[%u]: triangle contact cannot part them, and "
                "may lock them",
                (unsigned long long)check.intersections, check.triangles[0],
                place_of(world, check.cloths[0]), check.triangles[1],
                place_of(world, check.cloths[1]));
    }
    return status;
}
