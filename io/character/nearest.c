/* Finds nearest points of a surface. Runs of triangles are culled by their bounding boxes, and each
 * search starts from the triangle that the one before it found. */
#include "io/character/nearest.h"

#include "io/vectors.h"

#include <stdlib.h>

enum {
    RUN = 32 /* triangles in a box */
};

typedef struct Box {
    double low[3];
    double high[3];
} Box;

typedef struct Search {
    const IndexedMesh *mesh;
    const double *point;
    SurfacePoint best;
    double square; /* of the distance to that */
} Search;

static const double *corner_of(const IndexedMesh *mesh, size_t corner) {
    return mesh->positions + 3 * (size_t)mesh->triangles[corner];
}

static void offer(Search *search, SurfacePoint place) {
    double point[3] = {0, 0, 0};
    for (size_t i = 0; i < 9; i++) {
        const double *corner = corner_of(search->mesh, 3 * (size_t)place.triangle + i / 3);
        point[i % 3] += place.barycentric[i / 3] * corner[i % 3];
    }
    const double square = squared_distance(point, search->point);
    if (square < search->square) {
        search->square = square;
        search->best = place;
    }
}

/* The nearest point is the projection if that is inside, and otherwise lies on an edge. */
static void try_triangle(Search *search, uint32_t triangle) {
    const double *at[3];
    for (size_t i = 0; i < 3; i++) {
        at[i] = corner_of(search->mesh, 3 * (size_t)triangle + i);
    }
    const double bb = dot_from(at[0], at[1], at[1]);
    const double bc = dot_from(at[0], at[1], at[2]);
    const double cc = dot_from(at[0], at[2], at[2]);
    const double pb = dot_from(at[0], search->point, at[1]);
    const double pc = dot_from(at[0], search->point, at[2]);
    const double whole = bb * cc - bc * bc;
    const double b = cc * pb - bc * pc;
    const double c = bb * pc - bc * pb;
    if (whole > 0 && b >= 0 && c >= 0 && b + c <= whole) {
        offer(search, (SurfacePoint){triangle, {(whole - b - c) / whole, b / whole, c / whole}});
        return;
    }
    for (int from = 0; from < 3; from++) {
        const int to = (from + 1) % 3;
        const double square = squared_distance(at[from], at[to]);
        SurfacePoint place = {.triangle = triangle};
        place.barycentric[to] =
            square > 0 ? clamp_to_unit(dot_from(at[from], at[to], search->point) / square) : 0;
        place.barycentric[from] = 1 - place.barycentric[to];
        offer(search, place);
    }
}

static bool may_be_nearer(const Search *search, const Box *box) {
    double square = 0;
    for (int axis = 0; axis < 3; axis++) {
        const double below = box->low[axis] - search->point[axis];
        const double above = search->point[axis] - box->high[axis];
        const double gap = below > above ? below : above;
        square += gap > 0 ? gap * gap : 0;
    }
    return square < search->square;
}

static void bound_runs(const IndexedMesh *mesh, Box *boxes) {
    for (size_t corner = 0; corner < 3 * (size_t)mesh->triangle_count; corner++) {
        Box *box = &boxes[corner / 3 / RUN];
        const bool first = corner % (3 * (size_t)RUN) == 0;
        for (int axis = 0; axis < 3; axis++) {
            const double value = corner_of(mesh, corner)[axis];
            box->low[axis] = first ? value : fmin(box->low[axis], value);
            box->high[axis] = first ? value : fmax(box->high[axis], value);
        }
    }
}

bool tc_find_nearest(const IndexedMesh *mesh, const double *points, size_t count,
                     SurfacePoint *nearest) {
    Box *boxes = calloc(mesh->triangle_count / RUN + 1, sizeof *boxes);
    if (!boxes) {
        return false;
    }
    bound_runs(mesh, boxes);
    for (size_t i = 0; i < count; i++) {
        Search search = {.mesh = mesh, .point = points + 3 * i, .square = INFINITY};
        try_triangle(&search, i > 0 ? nearest[i - 1].triangle : 0);
        for (uint32_t first = 0; first < mesh->triangle_count; first += RUN) {
            if (!may_be_nearer(&search, &boxes[first / RUN])) {
                continue;
            }
            for (uint32_t j = first; j < first + RUN && j < mesh->triangle_count; j++) {
                try_triangle(&search, j);
            }
        }
        nearest[i] = search.best;
    }
    free(boxes);
    return true;
}
