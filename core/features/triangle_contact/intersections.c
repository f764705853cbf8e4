/* Finds triangles that cross, in float64 and with a BVH of its own, so that it can check the
 * solver's contact without sharing a fault with it.
 *
 * Triangles that only touch, to within the rounding of float32 positions, do not cross. That rule
 * alone excuses neighbours, so the verdict on a pair does not depend on which corners it shares. */
#include "core/features/triangle_contact/intersections.h"

#include "core/base/arguments.h"
#include "core/features/tearing/tearing.h"
#include "core/runtime/prepare.h"

#include <float.h>

enum {
    LEAF_TRIANGLES = 4,
    /* In a state that has blown up, nearly every pair crosses. */
    MOST_COUNTED = 1000000
};

/* The depth that counts as touching, over the largest coordinate. */
static const double TOUCHING = 4 * (double)FLT_EPSILON;

typedef struct {
    double low[3];
    double high[3];
} Box;

typedef struct {
    uint32_t at[3]; /* among the search's points; the busiest corner comes first */
    const Cloth *cloth;
    uint32_t index;
    double centre[3];
} Triangle;

/* The children of node i are 2i + 1 and 2i + 2. */
typedef struct {
    Box box;
    Box rim;      /* round every corner but each triangle's first */
    uint32_t hub; /* the first corner of all its triangles, or NO_INDEX */
    uint32_t first;
    uint32_t count;
} TreeNode;

typedef struct {
    Vector *points;
    uint32_t point_count;
    Triangle *triangles;
    uint32_t triangle_count;
    TreeNode *nodes;
    tricot_intersection_check *check;
    bool at_start;
} Search;

/* ---- Two triangles --------------------------------------------------------------------------- */

static Vector normal_of(const Vector corners[3]) {
    return area_normal(corners[0], corners[1], corners[2]);
}

/* Gives the segment in which a plane meets a triangle, if the triangle reaches `margin` to both
 * sides. */
static bool plane_section(const Vector corners[3], Vector point, Vector normal, double margin,
                          Vector ends[2]) {
    double heights[3];
    for (int i = 0; i < 3; i++) {
        heights[i] = dot(subtract(corners[i], point), normal);
    }
    const double reach = min_double(max_double(heights[0], max_double(heights[1], heights[2])),
                                    -min_double(heights[0], min_double(heights[1], heights[2])));
    if (!(reach > 0 && reach > margin * norm(normal))) {
        return false;
    }
    for (int i = 0, found = 0; i < 3; i++) {
        const int next = (i + 1) % 3;
        if ((heights[i] > 0) != (heights[next] > 0)) {
            ends[found++] =
                interpolate(corners[i], corners[next], heights[i] / (heights[i] - heights[next]));
        }
    }
    return true;
}

static double touching_depth(const Vector a[3], const Vector b[3]) {
    double largest = 0;
    for (int i = 0; i < 6; i++) {
        const Vector p = i < 3 ? a[i] : b[i - 3];
        largest = max_double(max_double(largest, fabs(p.x)), max_double(fabs(p.y), fabs(p.z)));
    }
    return TOUCHING * largest;
}

/* Whether the middle of `a` touches `b`. */
static bool lies_on(const Vector a[3], const Vector b[3]) {
    const double margin = touching_depth(a, b);
    const Vector middle = scale(add(a[0], add(a[1], a[2])), 1.0 / 3);
    const Vector normal = unit(normal_of(b));
    bool on = fabs(dot(subtract(middle, b[0]), normal)) <= margin;
    for (int i = 0; on && i < 3; i++) {
        const Vector inwards = cross(normal, unit(subtract(b[(i + 1) % 3], b[i])));
        on = dot(subtract(middle, b[i]), inwards) >= -margin;
    }
    return on;
}

/* Each meets the other's plane in a segment, and the two segments overlap (Moller 1997). */
static bool triangles_cross(const Vector a[3], const Vector b[3]) {
    const double margin = touching_depth(a, b);
    Vector section_a[2] = {{0}};
    Vector section_b[2] = {{0}};
    if (!plane_section(a, b[0], normal_of(b), margin, section_a) ||
        !plane_section(b, a[0], normal_of(a), margin, section_b)) {
        return false;
    }
    const Vector span = subtract(section_a[1], section_a[0]);
    const double from = dot(subtract(section_b[0], section_a[0]), unit(span));
    const double to = dot(subtract(section_b[1], section_a[0]), unit(span));
    return min_double(norm(span), max_double(from, to)) - max_double(0, min_double(from, to)) >
           margin;
}

static uint64_t rank_of(tricot_cloth cloth, uint32_t triangle) {
    return (uint64_t)cloth << 32 | triangle;
}

static void count_pair(tricot_intersection_check *check, const Triangle *a, const Triangle *b) {
    const bool ordered = rank_of(a->cloth->id, a->index) < rank_of(b->cloth->id, b->index);
    const Triangle *pair[2] = {ordered ? a : b, ordered ? b : a};
    const int side =
        pair[0]->cloth->id == check->cloths[0] && pair[0]->index == check->triangles[0];
    if (check->intersections == 0 || rank_of(pair[side]->cloth->id, pair[side]->index) <
                                         rank_of(check->cloths[side], check->triangles[side])) {
        for (int i = 0; i < 2; i++) {
            check->cloths[i] = pair[i]->cloth->id;
            check->triangles[i] = pair[i]->index;
        }
    }
    check->intersections += check->intersections < MOST_COUNTED;
}

static void judge_pair(const Search *search, const Triangle *a, const Triangle *b) {
    const Vector *points = search->points;
    const Vector corners_a[3] = {points[a->at[0]], points[a->at[1]], points[a->at[2]]};
    const Vector corners_b[3] = {points[b->at[0]], points[b->at[1]], points[b->at[2]]};
    const bool sideless = search->at_start && a->cloth != b->cloth &&
                          (lies_on(corners_a, corners_b) || lies_on(corners_b, corners_a));
    if (cloths_meet(a->cloth, b->cloth) && (sideless || triangles_cross(corners_a, corners_b))) {
        count_pair(search->check, a, b);
    }
}

/* ---- The BVH --------------------------------------------------------------------------------- */

static const Box EMPTY = {{DBL_MAX, DBL_MAX, DBL_MAX}, {-DBL_MAX, -DBL_MAX, -DBL_MAX}};

static void enclose(Box *box, const double low[3], const double high[3]) {
    for (int axis = 0; axis < 3; axis++) {
        box->low[axis] = min_double(box->low[axis], low[axis]);
        box->high[axis] = max_double(box->high[axis], high[axis]);
    }
}

static bool boxes_meet(const Box *a, const Box *b) {
    for (int axis = 0; axis < 3; axis++) {
        if (a->low[axis] > b->high[axis] || b->low[axis] > a->high[axis]) {
            return false;
        }
    }
    return true;
}

static int widest_axis(const Triangle *triangles, uint32_t count) {
    Box box = EMPTY;
    for (uint32_t i = 0; i < count; i++) {
        enclose(&box, triangles[i].centre, triangles[i].centre);
    }
    int widest = 0;
    for (int axis = 1; axis < 3; axis++) {
        if (box.high[axis] - box.low[axis] > box.high[widest] - box.low[widest]) {
            widest = axis;
        }
    }
    return widest;
}

/* Hoare's selection: moves the lower half along the widest axis to the front. */
static void halve(Triangle *triangles, uint32_t count) {
    const int axis = widest_axis(triangles, count);
    const int64_t middle = count / 2;
    uint64_t draw = count;
    for (int64_t low = 0, high = (int64_t)count - 1; low < high;) {
        /* A drawn pivot, because the regular order of a mesh defeats a fixed one. */
        draw = draw * 6364136223846793005U + 1442695040888963407U;
        const double pivot = triangles[low + (int64_t)(draw >> 33) % (high - low + 1)].centre[axis];
        int64_t left = low;
        int64_t right = high;
        while (left <= right) {
            if (triangles[left].centre[axis] < pivot) {
                left++;
            } else if (triangles[right].centre[axis] > pivot) {
                right--;
            } else {
                const Triangle held = triangles[left];
                triangles[left++] = triangles[right];
                triangles[right--] = held;
            }
        }
        low = right < middle ? left : low;
        high = middle < left ? right : high;
    }
}

static void bound_leaf(const Search *search, TreeNode *node) {
    const Triangle *triangles = search->triangles + node->first;
    node->hub = triangles[0].at[0];
    for (uint32_t i = 0; i < 3 * node->count; i++) {
        double point[3];
        vector_to(search->points[triangles[i / 3].at[i % 3]], point);
        enclose(i % 3 == 0 ? &node->box : &node->rim, point, point);
        node->hub = triangles[i / 3].at[0] == node->hub ? node->hub : NO_INDEX;
    }
    enclose(&node->box, node->rim.low, node->rim.high);
}

static void build(const Search *search, size_t index, uint32_t first, uint32_t count) {
    TreeNode *node = &search->nodes[index];
    *node = (TreeNode){EMPTY, EMPTY, NO_INDEX, first, count};
    if (count <= LEAF_TRIANGLES) {
        bound_leaf(search, node);
        return;
    }
    halve(search->triangles + first, count);
    build(search, 2 * index + 1, first, count / 2);
    build(search, 2 * index + 2, first + count / 2, count - count / 2);
    const TreeNode *children = &search->nodes[2 * index + 1];
    for (int i = 0; i < 2; i++) {
        enclose(&node->box, children[i].box.low, children[i].box.high);
        enclose(&node->rim, children[i].rim.low, children[i].rim.high);
    }
    node->hub = children[0].hub == children[1].hub ? children[0].hub : NO_INDEX;
}

/* Triangles that share a corner cross only where the far edge of one meets the other. Without this,
 * all pairs round a vertex with thousands of neighbours would be tried. */
static bool may_cross(const TreeNode *a, const TreeNode *b) {
    if (a->hub != NO_INDEX && a->hub == b->hub) {
        return boxes_meet(&a->rim, &b->box) || boxes_meet(&b->rim, &a->box);
    }
    return boxes_meet(&a->box, &b->box);
}

static void visit(const Search *search, size_t index_a, size_t index_b) {
    const TreeNode *a = &search->nodes[index_a];
    const TreeNode *b = &search->nodes[index_b];
    if (search->check->intersections == MOST_COUNTED || !may_cross(a, b)) {
        return;
    }
    if (a->count <= LEAF_TRIANGLES && b->count <= LEAF_TRIANGLES) {
        for (uint32_t i = a->first; i < a->first + a->count; i++) {
            for (uint32_t j = a == b ? i + 1 : b->first; j < b->first + b->count; j++) {
                judge_pair(search, &search->triangles[i], &search->triangles[j]);
            }
        }
    } else if (a == b) {
        visit(search, 2 * index_a + 1, 2 * index_a + 1);
        visit(search, 2 * index_a + 1, 2 * index_a + 2);
        visit(search, 2 * index_a + 2, 2 * index_a + 2);
    } else {
        const size_t split = a->count > b->count ? index_a : index_b;
        const size_t kept = a->count > b->count ? index_b : index_a;
        visit(search, 2 * split + 1, kept);
        visit(search, 2 * split + 2, kept);
    }
}

static tricot_status search_bvh(Host *host, Search *search) {
    size_t leaves = 1;
    while (leaves * LEAF_TRIANGLES < search->triangle_count) {
        leaves *= 2;
    }
    search->nodes = tc_allocate(host, 2 * leaves, sizeof *search->nodes);
    if (search->nodes && search->triangle_count > 0) {
        build(search, 0, 0, search->triangle_count);
        visit(search, 0, 0);
    }
    return allocated(search->nodes);
}

/* ---- The world's triangles ------------------------------------------------------------------- */

/* Gives the positions, and the triangles' corners, by vertex. */
static tricot_status read_cloth(tricot_world *world, const Cloth *cloth, Vector *points,
                                uint32_t *corners) {
    ClothState state;
    const tricot_status status = tc_download_state(world, cloth, &state);
    if (status == TRICOT_OK) {
        tc_list_triangles(cloth, &state, corners);
        for (uint32_t slot = 0; slot < cloth->particles; slot++) {
            points[cloth->vertex_of[slot]] = positions_in(&state)[slot];
        }
    }
    tc_free_state(&world->host, &state);
    return status;
}

/* Leaves out triangles with no area, as torn ones are, and those that are not finite. */
static void add_triangles(Search *search, const Cloth *cloth, const uint32_t *corners,
                          const uint32_t *valences) {
    for (uint32_t index = 0; index < cloth->triangle_count; index++) {
        const uint32_t *own = corners + 3 * (size_t)index;
        int busiest = valences[own[1]] > valences[own[0]];
        busiest = valences[own[2]] > valences[own[busiest]] ? 2 : busiest;
        Triangle triangle = {.cloth = cloth, .index = index};
        Vector points[3];
        for (int i = 0; i < 3; i++) {
            triangle.at[i] = search->point_count + own[(busiest + i) % 3];
            points[i] = search->points[triangle.at[i]];
        }
        const double area = norm(normal_of(points));
        if (triangle_is_used(cloth, index) && area > 0 && isfinite(area)) {
            vector_to(scale(add(points[0], add(points[1], points[2])), 1.0 / 3), triangle.centre);
            search->triangles[search->triangle_count++] = triangle;
        }
    }
}

static tricot_status add_cloth(tricot_world *world, const Cloth *cloth, Search *search) {
    const size_t corner_count = 3 * (size_t)cloth->triangle_count;
    uint32_t *corners = tc_allocate(&world->host, corner_count, sizeof *corners);
    uint32_t *valences = tc_allocate(&world->host, cloth->particles, sizeof *valences);
    tricot_status status = allocated(corners && valences);
    if (status == TRICOT_OK) {
        status = read_cloth(world, cloth, search->points + search->point_count, corners);
    }
    if (status == TRICOT_OK) {
        for (size_t i = 0; i < corner_count; i++) {
            valences[corners[i]]++;
        }
        add_triangles(search, cloth, corners, valences);
        search->point_count += cloth->particles;
    }
    tc_free(&world->host, corners);
    tc_free(&world->host, valences);
    return status;
}

static bool is_checked(const Cloth *cloth, bool at_start) {
    return !at_start || cloth->options.self_collision == TRICOT_SELF_COLLISION_TRIANGLES;
}

tricot_status tc_count_intersections(const Group *group, bool at_start,
                                     tricot_intersection_check *check) {
    tricot_world *world = group->world;
    size_t particles = 0;
    size_t triangles = 0;
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        if (is_checked(group->cloths[i], at_start)) {
            particles += group->cloths[i]->particles;
            triangles += group->cloths[i]->triangle_count;
        }
    }
    Search search = {.points = tc_allocate(&world->host, particles, sizeof(Vector)),
                     .triangles = tc_allocate(&world->host, triangles, sizeof(Triangle)),
                     .check = check,
                     .at_start = at_start};
    tricot_status status = allocated(search.points && search.triangles);
    for (uint32_t i = 0; status == TRICOT_OK && i < group->cloth_count; i++) {
        if (is_checked(group->cloths[i], at_start)) {
            status = add_cloth(world, group->cloths[i], &search);
        }
    }
    status = status == TRICOT_OK ? search_bvh(&world->host, &search) : status;
    tc_free(&world->host, search.points);
    tc_free(&world->host, search.triangles);
    tc_free(&world->host, search.nodes);
    return status;
}

tricot_status tricot_world_check_intersections(tricot_world *world,
                                               tricot_intersection_check *check, size_t size) {
    tricot_intersection_check own = {0};
    TRY(tc_prepare(world));
    for (uint32_t i = 0; i < world->group_count; i++) {
        TRY(tc_count_intersections(world->groups[i], false, &own));
    }
    return tc_give(&world->host, check, size, &own, sizeof own);
}
