/* Builds a BVH from the top, by median splits along the longest side. */
#include "core/model/bvh.h"

#include "core/lang/constants.h"

#include <stdlib.h>

typedef struct {
    uint32_t first, end;
} LeafRange;

static int order_of(const BvhLeaf *a, const BvhLeaf *b, double difference) {
    return difference != 0 ? (difference > 0) - (difference < 0)
                           : (a->triangle > b->triangle) - (a->triangle < b->triangle);
}

static int by_x(const void *a, const void *b) {
    return order_of(a, b, ((const BvhLeaf *)a)->centre.x - ((const BvhLeaf *)b)->centre.x);
}

static int by_y(const void *a, const void *b) {
    return order_of(a, b, ((const BvhLeaf *)a)->centre.y - ((const BvhLeaf *)b)->centre.y);
}

static int by_z(const void *a, const void *b) {
    return order_of(a, b, ((const BvhLeaf *)a)->centre.z - ((const BvhLeaf *)b)->centre.z);
}

static void sort_along_longest_side(BvhLeaf *leaves, uint32_t count) {
    Vector low = leaves[0].centre;
    Vector high = low;
    for (const BvhLeaf *leaf = leaves; leaf < leaves + count; leaf++) {
        low = least_of(low, leaf->centre);
        high = greatest_of(high, leaf->centre);
    }
    const Vector side = subtract(high, low);
    qsort(leaves, count, sizeof *leaves,
          side.x >= fmax(side.y, side.z) ? by_x
          : side.y >= side.z             ? by_y
                                         : by_z);
}

/* Where to split a range in two: between cloths if it has several. Within a cloth the first part is
 * whole vectors, which then traverse the BVH together. */
static uint32_t middle_of(BvhLeaf *leaves, LeafRange range) {
    const uint32_t first_cloth = leaves[range.first].cloth;
    const uint32_t last_cloth = leaves[range.end - 1].cloth;
    uint32_t middle = range.first;
    if (first_cloth != last_cloth) {
        while (leaves[middle].cloth <= first_cloth + (last_cloth - first_cloth) / 2) {
            middle++;
        }
        return middle;
    }
    const uint32_t count = range.end - range.first;
    const uint32_t unit = count > BLOCK_SLOTS    ? BLOCK_SLOTS
                          : count > BVH_BRANCHES ? BVH_BRANCHES
                                                 : 1;
    sort_along_longest_side(leaves + range.first, count);
    return range.first + ((count + 1) / 2 + unit - 1) / unit * unit;
}

/* Returns how many parts there are. The leaves of a small part are not shared out further, so that
 * the lowest nodes are full. */
static uint32_t divide(BvhLeaf *leaves, LeafRange range, LeafRange parts[BVH_BRANCHES]) {
    const uint32_t middle = middle_of(leaves, range);
    const LeafRange halves[2] = {{range.first, middle}, {middle, range.end}};
    const uint32_t whole = range.end - range.first > BVH_BRANCHES ? BVH_BRANCHES : 1;
    uint32_t count = 0;
    for (const LeafRange *half = halves; half < halves + 2; half++) {
        const uint32_t split =
            half->end - half->first > whole ? middle_of(leaves, *half) : half->end;
        parts[count++] = (LeafRange){half->first, split};
        if (split < half->end) {
            parts[count++] = (LeafRange){split, half->end};
        }
    }
    return count;
}

/* A node above the leaves, in the order of its making, in which parents come first. */
typedef struct {
    LeafRange range;
    uint32_t children[BVH_BRANCHES]; /* a leaf, or the number of leaves plus a branch */
    uint32_t height;
    uint32_t node;
} Branch;

static uint32_t grow_branches(BvhLeaf *leaves, uint32_t count, Branch *branches) {
    uint32_t made = count > 1;
    branches[0].range = (LeafRange){0, count};
    for (Branch *branch = branches; branch < branches + made; branch++) {
        LeafRange parts[BVH_BRANCHES];
        const uint32_t part_count = divide(leaves, branch->range, parts);
        for (uint32_t i = 0; i < BVH_BRANCHES; i++) {
            if (i >= part_count) {
                branch->children[i] = branch->children[i - 1];
            } else if (parts[i].end - parts[i].first == 1) {
                branch->children[i] = parts[i].first;
            } else {
                branch->children[i] = count + made;
                branches[made++].range = parts[i];
            }
        }
    }
    return made;
}

static void number_by_height(Branch *branches, uint32_t made, uint32_t leaves, Bvh *bvh) {
    uint32_t counts[MAX_BVH_HEIGHT] = {leaves};
    for (uint32_t index = made; index-- > 0;) {
        Branch *branch = &branches[index];
        for (uint32_t i = 0; i < BVH_BRANCHES; i++) {
            const uint32_t child = branch->children[i];
            const uint32_t height = 1 + (child < leaves ? 0 : branches[child - leaves].height);
            branch->height = height > branch->height ? height : branch->height;
        }
        counts[branch->height]++;
    }
    for (uint32_t height = 0; height < MAX_BVH_HEIGHT; height++) {
        bvh->height_start[height + 1] = bvh->height_start[height] + counts[height];
    }
    for (Branch *branch = branches; branch < branches + made; branch++) {
        branch->node = bvh->height_start[branch->height + 1] - counts[branch->height]--;
    }
}

static void link_nodes(const Branch *branches, uint32_t made, uint32_t leaves, Bvh *bvh) {
    bvh->next[bvh->nodes - 1] = NO_INDEX;
    for (const Branch *branch = branches; branch < branches + made; branch++) {
        uint32_t after = bvh->next[branch->node];
        for (uint32_t i = BVH_BRANCHES; i-- > 0;) {
            const uint32_t child = branch->children[i];
            const uint32_t node = child < leaves ? child : branches[child - leaves].node;
            bvh->children[branch->node][i] = node;
            if (node != after) {
                bvh->next[node] = after;
                after = node;
            }
        }
    }
}

tricot_status tc_build_bvh(Host *host, BvhLeaf *leaves, uint32_t count, Bvh *bvh) {
    *bvh = (Bvh){0};
    Branch *branches = tc_allocate(host, count, sizeof *branches);
    TRY(allocated(branches));
    const uint32_t made = grow_branches(leaves, count, branches);
    bvh->nodes = count + made;
    bvh->children = tc_allocate(host, bvh->nodes, sizeof *bvh->children);
    bvh->next = tc_allocate(host, bvh->nodes, sizeof *bvh->next);
    const tricot_status status = allocated(bvh->children && bvh->next);
    if (status == TRICOT_OK) {
        number_by_height(branches, made, count, bvh);
        link_nodes(branches, made, count, bvh);
    } else {
        tc_free_bvh(host, bvh);
    }
    tc_free(host, branches);
    return status;
}

void tc_free_bvh(Host *host, Bvh *bvh) {
    tc_free(host, bvh->children);
    tc_free(host, bvh->next);
    *bvh = (Bvh){0};
}
