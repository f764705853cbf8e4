/* Builds a tree from the top, by halving along the longest side. */
#include "core/cloth/tree.h"

#include "core/records.h"

#include <stdlib.h>

typedef struct {
    uint32_t first, end;
} Range;

static int order_of(const Leaf *a, const Leaf *b, double difference) {
    return difference != 0 ? (difference > 0) - (difference < 0)
                           : (a->triangle > b->triangle) - (a->triangle < b->triangle);
}

static int by_x(const void *a, const void *b) {
    return order_of(a, b, ((const Leaf *)a)->centre.x - ((const Leaf *)b)->centre.x);
}

static int by_y(const void *a, const void *b) {
    return order_of(a, b, ((const Leaf *)a)->centre.y - ((const Leaf *)b)->centre.y);
}

static int by_z(const void *a, const void *b) {
    return order_of(a, b, ((const Leaf *)a)->centre.z - ((const Leaf *)b)->centre.z);
}

static void sort_along_longest_side(Leaf *leaves, uint32_t count) {
    Vector low = leaves[0].centre;
    Vector high = low;
    for (const Leaf *leaf = leaves; leaf < leaves + count; leaf++) {
        low = least_of(low, leaf->centre);
        high = greatest_of(high, leaf->centre);
    }
    const Vector side = subtract(high, low);
    qsort(leaves, count, sizeof *leaves,
          side.x >= fmax(side.y, side.z) ? by_x
          : side.y >= side.z             ? by_y
                                         : by_z);
}

/* Where to cut a range in two: between groups if it has several. Within a group the first part is
 * whole vectors, which then walk the tree together. */
static uint32_t middle_of(Leaf *leaves, Range range) {
    const uint32_t first_group = leaves[range.first].group;
    const uint32_t last_group = leaves[range.end - 1].group;
    uint32_t middle = range.first;
    if (first_group != last_group) {
        while (leaves[middle].group <= first_group + (last_group - first_group) / 2) {
            middle++;
        }
        return middle;
    }
    const uint32_t count = range.end - range.first;
    const uint32_t unit = count > BLOCK_SLOTS     ? BLOCK_SLOTS
                          : count > TREE_BRANCHES ? TREE_BRANCHES
                                                  : 1;
    sort_along_longest_side(leaves + range.first, count);
    return range.first + ((count + 1) / 2 + unit - 1) / unit * unit;
}

/* Returns how many parts there are. The leaves of a small part are not shared out further, so that
 * the lowest nodes are full. */
static uint32_t divide(Leaf *leaves, Range range, Range parts[TREE_BRANCHES]) {
    const uint32_t middle = middle_of(leaves, range);
    const Range halves[2] = {{range.first, middle}, {middle, range.end}};
    const uint32_t whole = range.end - range.first > TREE_BRANCHES ? TREE_BRANCHES : 1;
    uint32_t count = 0;
    for (const Range *half = halves; half < halves + 2; half++) {
        const uint32_t cut = half->end - half->first > whole ? middle_of(leaves, *half) : half->end;
        parts[count++] = (Range){half->first, cut};
        if (cut < half->end) {
            parts[count++] = (Range){cut, half->end};
        }
    }
    return count;
}

/* A node above the leaves, in the order of its making, in which parents come first. */
typedef struct {
    Range range;
    uint32_t children[TREE_BRANCHES]; /* a leaf, or the number of leaves plus a branch */
    uint32_t height;
    uint32_t node;
} Branch;

static uint32_t grow_branches(Leaf *leaves, uint32_t count, Branch *branches) {
    uint32_t made = count > 1;
    branches[0].range = (Range){0, count};
    for (Branch *branch = branches; branch < branches + made; branch++) {
        Range parts[TREE_BRANCHES];
        const uint32_t part_count = divide(leaves, branch->range, parts);
        for (uint32_t i = 0; i < TREE_BRANCHES; i++) {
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

static void number_by_height(Branch *branches, uint32_t made, uint32_t leaves, Tree *tree) {
    uint32_t counts[MAX_TREE_HEIGHT] = {leaves};
    for (uint32_t index = made; index-- > 0;) {
        Branch *branch = &branches[index];
        for (uint32_t i = 0; i < TREE_BRANCHES; i++) {
            const uint32_t child = branch->children[i];
            const uint32_t height = 1 + (child < leaves ? 0 : branches[child - leaves].height);
            branch->height = height > branch->height ? height : branch->height;
        }
        counts[branch->height]++;
    }
    for (uint32_t height = 0; height < MAX_TREE_HEIGHT; height++) {
        tree->height_start[height + 1] = tree->height_start[height] + counts[height];
    }
    for (Branch *branch = branches; branch < branches + made; branch++) {
        branch->node = tree->height_start[branch->height + 1] - counts[branch->height]--;
    }
}

static void link_nodes(const Branch *branches, uint32_t made, uint32_t leaves, Tree *tree) {
    tree->next[tree->nodes - 1] = NO_INDEX;
    for (const Branch *branch = branches; branch < branches + made; branch++) {
        uint32_t after = tree->next[branch->node];
        for (uint32_t i = TREE_BRANCHES; i-- > 0;) {
            const uint32_t child = branch->children[i];
            const uint32_t node = child < leaves ? child : branches[child - leaves].node;
            tree->children[branch->node][i] = node;
            if (node != after) {
                tree->next[node] = after;
                after = node;
            }
        }
    }
}

tricot_status tc_build_tree(Host *host, Leaf *leaves, uint32_t count, Tree *tree) {
    *tree = (Tree){0};
    Branch *branches = tc_allocate(host, count, sizeof *branches);
    if (!branches) {
        return TRICOT_ERROR_MEMORY;
    }
    const uint32_t made = grow_branches(leaves, count, branches);
    tree->nodes = count + made;
    tree->children = tc_allocate(host, tree->nodes, sizeof *tree->children);
    tree->next = tc_allocate(host, tree->nodes, sizeof *tree->next);
    const tricot_status status = allocated(tree->children && tree->next);
    if (status == TRICOT_OK) {
        number_by_height(branches, made, count, tree);
        link_nodes(branches, made, count, tree);
    } else {
        tc_free_tree(host, tree);
    }
    tc_free(host, branches);
    return status;
}

void tc_free_tree(Host *host, Tree *tree) {
    tc_free(host, tree->children);
    tc_free(host, tree->next);
    *tree = (Tree){0};
}
