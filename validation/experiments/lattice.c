/* Lays out a lattice's points, and joins them into triangles. */
#include "validation/experiments/lattice.h"

#include "validation/experiments/theory.h"

#include <math.h>
#include <stdlib.h>

#define JITTER 0.3 /* cells, either way along each axis */

/* In cells. Pinned triangles hold the slope at half their height behind the last pinned row, so a
 * band this thin is a true clamp. */
#define BAND 0.002

/* From -1 to 1, by the finaliser of SplitMix64. */
static double noise(int column, int row, int axis) {
    const uint64_t key = 0x100000000U * (uint64_t)row + 2 * (uint64_t)column + axis;
    uint64_t bits = (key + 1) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return (double)((bits ^ bits >> 31) >> 11) * 0x1p-52 - 1;
}

/* From -1 to 1 across the sheet. An index outside 0 to `cells` lies in the clamp's band. */
static double coordinate(int index, int cells, double jitter) {
    const double place = index < 0                      ? -BAND
                         : index > cells                ? cells + BAND
                         : index == 0 || index == cells ? index
                                                        : index + jitter;
    return 2 * place / cells - 1;
}

static int within(int index, int cells) {
    return index < 0 ? 0 : index > cells ? cells : index;
}

/* Shirley and Chiu's concentric map, which keeps the cells' areas equal. */
static Vector square_to_disc(double x, double z) {
    if (fabs(x) > fabs(z)) {
        return (Vector){x * cos(PI / 4 * z / x), 0, x * sin(PI / 4 * z / x)};
    }
    const double angle = z == 0 ? 0 : PI / 4 * x / z;
    return (Vector){z * sin(angle), 0, z * cos(angle)};
}

/* A point of the band takes the jitter of its neighbour on the outline. */
static Vector point_at(const Lattice *lattice, Pattern pattern, int column, int row) {
    const int across = (int)lattice->cells_across;
    const int along = (int)lattice->cells_along;
    const bool central = 2 * column == across && 2 * row == along;
    const double jitter = pattern == PATTERN_IRREGULAR && !central ? JITTER : 0;
    const int i = within(column, across);
    const int j = within(row, along);
    const double x = coordinate(column, across, jitter * noise(i, j, 0));
    const double z = coordinate(row, along, jitter * noise(i, j, 1));
    const Vector unit = lattice->round ? square_to_disc(x, z) : (Vector){x, 0, z};
    return (Vector){unit.x * lattice->width / 2, 0, unit.z * lattice->length / 2};
}

static bool is_pinned(const Lattice *lattice, int column, int row) {
    if (lattice->support == SUPPORT_RIM) {
        return column <= 0 || row <= 0 || column >= (int)lattice->cells_across ||
               row >= (int)lattice->cells_along;
    }
    return lattice->support == SUPPORT_FIRST_ROW && row <= 0;
}

/* In proportion to area over the squared sides, and negative for a triangle that faces down. */
static double quality(Vector a, Vector b, Vector c) {
    const Vector u = {b.x - a.x, 0, b.z - a.z};
    const Vector v = {c.x - a.x, 0, c.z - a.z};
    return (u.z * v.x - u.x * v.z) /
           (u.x * u.x + u.z * u.z + v.x * v.x + v.z * v.z - u.x * v.x - u.z * v.z);
}

/* A cell's two triangles, by either diagonal. Corners 0 and 1 lie in its first row. */
static const int splits[2][6] = {{0, 2, 3, 0, 3, 1}, {0, 2, 1, 1, 2, 3}};

static double worse_quality(const Vector *points, const uint32_t corners[4], const int split[6]) {
    Vector at[6];
    for (int i = 0; i < 6; i++) {
        at[i] = points[corners[split[i]]];
    }
    return fmin(quality(at[0], at[1], at[2]), quality(at[3], at[4], at[5]));
}

static bool is_flipped(Pattern pattern, uint32_t column, uint32_t row, const Vector *points,
                       const uint32_t corners[4]) {
    if (pattern == PATTERN_IRREGULAR) {
        return worse_quality(points, corners, splits[1]) >
               worse_quality(points, corners, splits[0]);
    }
    return pattern == PATTERN_CHEVRON ? column % 2
                                      : pattern == PATTERN_UNION_JACK && (column + row) % 2;
}

static void join_points(const Lattice *lattice, Pattern pattern, uint32_t columns,
                        LatticeMesh *mesh) {
    for (uint32_t cell = 0; cell < mesh->triangle_count / 2; cell++) {
        const uint32_t column = cell % (columns - 1);
        const uint32_t row = cell / (columns - 1);
        const uint32_t first = row * columns + column;
        const uint32_t corners[4] = {first, first + 1, first + columns, first + columns + 1};
        const int *split = splits[is_flipped(pattern, column, row, mesh->points, corners)];
        for (size_t i = 0; i < 6; i++) {
            const size_t corner = 6 * (size_t)cell + i;
            const Vector point = mesh->points[corners[split[i]]];
            mesh->triangles[corner] = corners[split[i]];
            mesh->uvs[2 * corner] = (float)(lattice->warp_along ? point.z : point.x);
            mesh->uvs[2 * corner + 1] = (float)(lattice->warp_along ? point.x : point.z);
        }
    }
}

bool tc_lattice_mesh(const Lattice *lattice, Pattern pattern, LatticeMesh *mesh) {
    const uint32_t first_band = lattice->clamped;
    const uint32_t other_bands = lattice->clamped && lattice->support == SUPPORT_RIM;
    const uint32_t columns = lattice->cells_across + 1 + 2 * other_bands;
    const uint32_t rows = lattice->cells_along + 1 + first_band + other_bands;
    *mesh = (LatticeMesh){.point_count = columns * rows,
                          .triangle_count = 2 * (columns - 1) * (rows - 1)};
    mesh->points = calloc(mesh->point_count, sizeof *mesh->points);
    mesh->pins = calloc(mesh->point_count, sizeof *mesh->pins);
    mesh->triangles = calloc(mesh->triangle_count, 3 * sizeof *mesh->triangles);
    mesh->uvs = calloc(mesh->triangle_count, 6 * sizeof *mesh->uvs);
    if (!mesh->points || !mesh->pins || !mesh->triangles || !mesh->uvs) {
        return false;
    }
    for (uint32_t i = 0; i < mesh->point_count; i++) {
        const int column = (int)(i % columns) - (int)other_bands;
        const int row = (int)(i / columns) - (int)first_band;
        mesh->points[i] = point_at(lattice, pattern, column, row);
        if (is_pinned(lattice, column, row)) {
            mesh->pins[mesh->pin_count++] = i;
        }
    }
    join_points(lattice, pattern, columns, mesh);
    return true;
}

void tc_lattice_mesh_free(LatticeMesh *mesh) {
    free(mesh->points);
    free(mesh->pins);
    free(mesh->triangles);
    free(mesh->uvs);
}
