/* Lists edges, and builds and searches BVHs. */
#include "implicit/contact/simplices.h"

#include <stdlib.h>

static int compare_simplices(const void *first, const void *second) {
    const Simplex *a = first;
    const Simplex *b = second;
    for (int i = 0; i < 3; i++) {
        if (a->nodes[i] != b->nodes[i]) {
            return a->nodes[i] < b->nodes[i] ? -1 : 1;
        }
    }
    return 0;
}

void tc_list_edges(const GrowingBuffer *triangles, GrowingBuffer *edges) {
    GrowingBuffer sides = {0};
    const Simplex *faces = triangles->data;
    for (size_t i = 0; i < 3 * LIST_COUNT(triangles, Simplex); i++) {
        const Simplex side =
            edge_simplex(faces[i / 3].nodes[i % 3], faces[i / 3].nodes[(i + 1) % 3]);
        LIST_ADD(&sides, side);
    }
    Simplex *all = sides.data;
    const size_t count = LIST_COUNT(&sides, Simplex);
    if (all) {
        qsort(all, count, sizeof *all, compare_simplices);
        for (size_t i = 0; i < count; i++) {
            if (i == 0 || compare_simplices(&all[i], &all[i - 1]) != 0) {
                LIST_ADD(edges, all[i]);
            }
        }
    }
    edges->failed |= sides.failed;
    free(all);
}

typedef struct {
    Simplex simplex;
    Vector centre;
    double key;
} Leaf;

/* Ties go by node, so that the order does not depend on the C library. */
static int compare_leaves(const void *a, const void *b) {
    const Leaf *first = a;
    const Leaf *second = b;
    const int order = (first->key > second->key) - (first->key < second->key);
    return order != 0 ? order : compare_simplices(&first->simplex, &second->simplex);
}

/* A run of the list, and its node of the BVH. */
typedef struct {
    size_t node, first, count;
} Run;

enum {
    MOST_DEPTH = 64
};

static void push_halves(Run run, Run *stack, size_t *depth) {
    const size_t half = run.count / 2;
    stack[(*depth)++] = (Run){run.node + 2 * half, run.first + half, run.count - half};
    stack[(*depth)++] = (Run){run.node + 1, run.first, half};
}

static void sort_along_longest_axis(Leaf *leaves, size_t count) {
    Aabb box = {leaves[0].centre, leaves[0].centre};
    for (size_t i = 1; i < count; i++) {
        box = aabb_union(box, (Aabb){leaves[i].centre, leaves[i].centre});
    }
    const Vector size = subtract(box.high, box.low);
    const int axis = size.x >= max_double(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    for (size_t i = 0; i < count; i++) {
        leaves[i].key = dot(leaves[i].centre, diagonal(1).rows[axis]);
    }
    qsort(leaves, count, sizeof *leaves, compare_leaves);
}

bool tc_build_simplex_bvh(SimplexBvh *bvh, GrowingBuffer *simplices, const Vector *x) {
    const size_t count = LIST_COUNT(simplices, Simplex);
    *bvh = (SimplexBvh){simplices->data, count, calloc(2 * count + 1, sizeof *bvh->boxes)};
    Leaf *leaves = calloc(count + 1, sizeof *leaves);
    const bool ready = bvh->boxes && leaves;
    for (size_t i = 0; ready && i < count; i++) {
        const uint32_t *at = bvh->leaves[i].nodes;
        leaves[i] = (Leaf){bvh->leaves[i], add(x[at[0]], add(x[at[1]], x[at[2]])), 0};
    }
    Run stack[MOST_DEPTH] = {{0, 0, count}};
    for (size_t depth = ready && count > 0; depth > 0;) {
        const Run run = stack[--depth];
        if (run.count == 1) {
            bvh->leaves[run.first] = leaves[run.first].simplex;
        } else {
            sort_along_longest_axis(leaves + run.first, run.count);
            push_halves(run, stack, &depth);
        }
    }
    free(leaves);
    return ready;
}

static Aabb refit(SimplexBvh *bvh, Run run, const Aabb *node_boxes) {
    Run halves[2];
    if (run.count > 1) {
        push_halves(run, halves, &(size_t){0});
    }
    bvh->boxes[run.node] = run.count == 1 ? simplex_aabb(&bvh->leaves[run.first], node_boxes)
                                          : aabb_union(refit(bvh, halves[0], node_boxes),
                                                       refit(bvh, halves[1], node_boxes));
    return bvh->boxes[run.node];
}

void tc_refit_simplex_bvh(SimplexBvh *bvh, const Aabb *node_boxes) {
    if (bvh->count > 0) {
        refit(bvh, (Run){0, 0, bvh->count}, node_boxes);
    }
}

static bool overlap(const Aabb *a, const Aabb *b) {
    return a->low.x <= b->high.x && b->low.x <= a->high.x && a->low.y <= b->high.y &&
           b->low.y <= a->high.y && a->low.z <= b->high.z && b->low.z <= a->high.z;
}

void tc_search_simplex_bvh(const SimplexBvh *bvh, Aabb box, GrowingBuffer *found) {
    Run stack[MOST_DEPTH];
    stack[0] = (Run){0, 0, bvh->count};
    found->bytes = 0;
    for (size_t depth = bvh->count > 0; depth > 0;) {
        const Run run = stack[--depth];
        if (!overlap(&bvh->boxes[run.node], &box)) {
            continue;
        }
        if (run.count == 1) {
            LIST_ADD(found, bvh->leaves[run.first]);
        } else {
            push_halves(run, stack, &depth);
        }
    }
}
