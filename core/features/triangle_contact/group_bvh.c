/* Builds and uploads each group's BVH, and emits the stages that run over it.
 *
 * A group's leaves and branches each have a range of a pool. A branch's node number comes after the
 * whole pool of leaves, so every BVH is written again when either pool grows. */
#include "core/features/triangle_contact/group_bvh.h"

#include "core/features/triangle_contact/constants.h"
#include "core/generated/host_records.h"

/* How far past the least gap a leaf looks for pairs: a part of its smallest height, so that a flat
 * sheet lists none, but no further than would reach through a layer to the next. */
#define SLACK_OF_HEIGHT 0.3
#define SLACK_OF_RANGE 1.5

static GroupBvh *bvh_of(const Group *group) {
    return group->parts[FEATURE_triangle_contact];
}

static uint32_t pair_capacity(const tricot_world *world) {
    return 2 * own_group(world)->settings.max_neighbours;
}

/* Counts the leaves, and lists them if there is a list. */
static uint32_t list_leaves(const Group *group, BvhLeaf *leaves) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        const Cloth *cloth = group->cloths[i];
        for (uint32_t t = 0; collides_as_triangles(cloth) && t < cloth->triangle_count; t++) {
            const uint32_t *at = corners_of(cloth, t);
            if (leaves && triangle_is_used(cloth, t)) {
                const Vector two = add(placed_rest(cloth, at[0]), placed_rest(cloth, at[1]));
                leaves[count] = (BvhLeaf){add(two, placed_rest(cloth, at[2])), i, t};
            }
            count += triangle_is_used(cloth, t);
        }
    }
    return count;
}

void tc_free_group_bvh(Group *group) {
    GroupBvh *own = bvh_of(group);
    Bvh arrays = own->bvh;
    tc_free_bvh(&group->world->host, &arrays);
    tc_free(&group->world->host, own->leaves);
    own->leaves = NULL;
    own->bvh.children = NULL;
    own->bvh.next = NULL;
}

static tricot_status make_arrays(Group *group) {
    GroupBvh *own = bvh_of(group);
    tc_free_group_bvh(group);
    own->leaves = tc_allocate(&group->world->host, own->leaf_count, sizeof *own->leaves);
    TRY(allocated(own->leaves));
    return tc_build_bvh(&group->world->host, own->leaves, list_leaves(group, own->leaves),
                        &own->bvh);
}

tricot_status tc_build_group_bvh(Group *group) {
    GroupBvh *own = bvh_of(group);
    tc_free_group_bvh(group);
    *own = (GroupBvh){.leaf_count = list_leaves(group, NULL)};
    TRY(own->leaf_count > 0 ? make_arrays(group) : TRICOT_OK);
    own->leader = own->leaves ? group->cloths[own->leaves->cloth] : NULL;
    group->sizes[POOL_leaves] = (own->leaf_count + BLOCK_SLOTS - 1) / BLOCK_SLOTS * BLOCK_SLOTS;
    group->sizes[POOL_branches] = own->bvh.nodes - own->leaf_count;
    return TRICOT_OK;
}

tricot_status tc_build_bvh_pools(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    const BvhPools wanted = {world->pools[POOL_leaves].capacity,
                             world->pools[POOL_branches].capacity};
    if (wanted.leaves > UINT32_MAX / PAIR_CODES) {
        return tc_fail(&world->host, TRICOT_ERROR_LIMIT,
                       "%u triangles collide as triangles, past the limit of %u", wanted.leaves,
                       UINT32_MAX / PAIR_CODES);
    }
    BvhPools *own = world->parts[FEATURE_triangle_contact];
    const bool grown = wanted.leaves != own->leaves || wanted.branches != own->branches;
    for (uint32_t i = 0; grown && i < world->group_count; i++) {
        tc_refill_group(world->groups[i],
                        world->groups[i]->features & FEATURE_BIT(FEATURE_triangle_contact));
    }
    *own = wanted;
    const size_t leaves = wanted.leaves;
    lengths[BUFFER_bvh_size] = BVH_FIELDS;
    lengths[BUFFER_bvh_children] = lengths[BUFFER_bvh_next] = leaves + wanted.branches;
    lengths[BUFFER_bvh_boxes] = 4 * (leaves + wanted.branches);
    lengths[BUFFER_leaf_triangle] = lengths[BUFFER_leaf_traits] = lengths[BUFFER_leaf_corners] =
        leaves;
    lengths[BUFFER_pair_count] = lengths[BUFFER_close_count] = lengths[BUFFER_overflowed] = leaves;
    lengths[BUFFER_partners] = leaves * QUEUE_LENGTH * 2;
    lengths[BUFFER_pair_entries] = lengths[BUFFER_pair_scales] = leaves * pair_capacity(world);
    lengths[BUFFER_contacts] = leaves * pair_capacity(world) * CONTACT_FIELDS;
    lengths[BUFFER_path_rounding] = lengths[BUFFER_cut_edges] = leaves;
    lengths[BUFFER_leaf_work] = leaves;
    lengths[BUFFER_leaf_held] = lengths[BUFFER_times_held] = leaves;
    return TRICOT_OK;
}

static LeafTraitsRecord traits_of(const Cloth *cloth, uint32_t triangle) {
    const uint32_t *at = corners_of(cloth, triangle);
    double radius = 0;
    for (int corner = 0; corner < 3; corner++) {
        radius = fmax(radius, contact_thickness(cloth, at[corner]) / 2);
    }
    const double longest = tc_longest_edge(cloth, triangle);
    const double area = triangle_area(cloth->rest[at[0]], cloth->rest[at[1]], cloth->rest[at[2]]);
    const double height = fmax(longest > 0 ? 2 * area / longest : 0, cloth->spacing / 8);
    const double activation = fmax(cloth->options.activation_distance,
                                   cloth->options.activation_fraction * cloth->spacing) /
                              2;
    return (LeafTraitsRecord){
        .radius = radius,
        .activation = activation,
        .slack = fmin(SLACK_OF_HEIGHT * height, SLACK_OF_RANGE * (radius + activation)),
        .cloth = seat_of(cloth)};
}

/* The device's number for a node of the group's BVH. */
static uint32_t node_of(const Group *group, uint32_t node) {
    const uint32_t leaves = bvh_of(group)->leaf_count;
    const uint32_t first_branch =
        group->world->pools[POOL_leaves].capacity + group->ranges[POOL_branches].first;
    return node == NO_INDEX ? NO_INDEX
           : node < leaves  ? group->ranges[POOL_leaves].first + node
                            : first_branch + (node - leaves);
}

static void put_leaves(const Group *group, Writer *out) {
    const GroupBvh *own = bvh_of(group);
    tc_seek(out, BUFFER_leaf_triangle, node_of(group, 0));
    tc_seek(out, BUFFER_leaf_traits, node_of(group, 0));
    for (const BvhLeaf *leaf = own->leaves; leaf < own->leaves + own->leaf_count; leaf++) {
        const Cloth *cloth = group->cloths[leaf->cloth];
        const LeafTraitsRecord traits = traits_of(cloth, leaf->triangle);
        tc_put(out, BUFFER_leaf_triangle, first_triangle(cloth) + leaf->triangle);
        tc_put_record(out, BUFFER_leaf_traits, traits.values);
    }
}

void tc_fill_group_bvh(Group *group, Writer *out) {
    const GroupBvh *own = bvh_of(group);
    out->status = own->leaves ? TRICOT_OK : make_arrays(group);
    if (out->status != TRICOT_OK) {
        return;
    }
    put_leaves(group, out);
    for (uint32_t node = 0; node < own->bvh.nodes; node++) {
        tc_seek(out, BUFFER_bvh_children, node_of(group, node));
        tc_seek(out, BUFFER_bvh_next, node_of(group, node));
        for (int i = 0; i < BVH_BRANCHES; i++) {
            tc_put(out, BUFFER_bvh_children, node_of(group, own->bvh.children[node][i]));
        }
        tc_put(out, BUFFER_bvh_next, node_of(group, own->bvh.next[node]));
    }
    tc_seek(out, BUFFER_bvh_roots, seat_of(own->leader));
    tc_put(out, BUFFER_bvh_roots, node_of(group, own->bvh.nodes - 1));
    tc_free_group_bvh(group);
}

void tc_fill_bvh_pools(tricot_world *world, Writer *out) {
    const double size[BVH_FIELDS] = {
        [BVH_LEAVES] = world->pools[POOL_leaves].capacity, [BVH_CAPACITY] = pair_capacity(world)};
    tc_put_all(out, BUFFER_bvh_size, size, BVH_FIELDS);
}

/* The leaves have the height 0. */
static Range select_height(const Cloth *cloth, uint32_t key, uint32_t height) {
    (void)key;
    const GroupBvh *own = bvh_of(cloth->group);
    const uint32_t *start = own->bvh.height_start;
    if (!uses(cloth, FEATURE_triangle_contact) || height >= MAX_BVH_HEIGHT ||
        start[height] == start[height + 1]) {
        return (Range){0};
    }
    const Extent nodes = {node_of(cloth->group, start[height]), start[height + 1] - start[height]};
    return shared_range(nodes, cloth == own->leader, seat_of(cloth));
}

static Range select_slots(const Cloth *cloth, uint32_t key, uint32_t part) {
    (void)key;
    (void)part;
    Range range = whole_range(cloth, POOL_slots, uses(cloth, FEATURE_triangle_contact));
    range.offset = range.touched ? seat_of(bvh_of(cloth->group)->leader) : 0;
    return range;
}

void tc_emit_leaves(Plan *plan, PassId pass, uint32_t flags, uint32_t argument) {
    tc_emit(plan,
            (Stage){.pass = pass, .flags = flags, .argument = argument, .select = select_height});
}

void tc_emit_bvh_slots(Plan *plan, PassId pass, uint32_t flags, uint32_t argument) {
    tc_emit(plan,
            (Stage){.pass = pass, .flags = flags, .argument = argument, .select = select_slots});
}

void tc_emit_refit(Plan *plan) {
    emit_colours(plan, (Stage){.pass = PASS_bvh_refit, .select = select_height, .part = 1});
}
