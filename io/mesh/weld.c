/* Joins near-duplicate vertices through a hash grid. Kept vertices lie further apart than a cell is
 * wide, so a cell holds few of them and the time is linear. */
#include "io/mesh/mesh.h"

#include <stdlib.h>
#include <string.h>

/* Cell coordinates up to this are exact both as doubles and as integers. */
static const double MAX_CELLS = 0x1p50;

typedef struct WeldGrid {
    IndexedMesh *welded;
    double distance;
    double low[3];
    double cell_size;
    uint32_t *first; /* of each bucket: a kept vertex plus 1, or 0 */
    uint32_t *next;  /* of each kept vertex, likewise */
    uint32_t buckets;
} WeldGrid;

/* The bucket of one of the 27 cells round a point; 13 is its own. */
static uint32_t bucket_of(const WeldGrid *grid, const double *point, uint32_t neighbour) {
    uint64_t hash = 0;
    for (int axis = 0; axis < 3; axis++, neighbour /= 3) {
        const double cell = fmin((point[axis] - grid->low[axis]) / grid->cell_size, MAX_CELLS);
        hash = (hash + (uint64_t)cell + neighbour % 3) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32;
    }
    return (uint32_t)(hash % grid->buckets);
}

static bool is_near(const WeldGrid *grid, const double *point, uint32_t kept) {
    const double *other = grid->welded->positions + 3 * (size_t)kept;
    const double x = point[0] - other[0];
    const double y = point[1] - other[1];
    const double z = point[2] - other[2];
    return x * x + y * y + z * z <= grid->distance * grid->distance;
}

static uint32_t place_vertex(WeldGrid *grid, const double *point) {
    uint32_t place = grid->welded->vertex_count;
    for (uint32_t neighbour = 0; neighbour < 27; neighbour++) {
        uint32_t entry = grid->first[bucket_of(grid, point, neighbour)];
        for (; entry != 0; entry = grid->next[entry - 1]) {
            if (entry - 1 < place && is_near(grid, point, entry - 1)) {
                place = entry - 1;
            }
        }
    }
    if (place == grid->welded->vertex_count) {
        const uint32_t bucket = bucket_of(grid, point, 13);
        memcpy(grid->welded->positions + 3 * (size_t)place, point, 3 * sizeof *point);
        grid->next[place] = grid->first[bucket];
        grid->first[bucket] = ++grid->welded->vertex_count;
    }
    return place;
}

static void weld_triangles(const IndexedMesh *mesh, const uint32_t *places, IndexedMesh *welded) {
    size_t kept = 0;
    for (size_t triangle = 0; triangle < mesh->triangle_count; triangle++) {
        uint32_t *corners = welded->triangles + 3 * kept;
        for (size_t corner = 0; corner < 3; corner++) {
            corners[corner] = places[mesh->triangles[3 * triangle + corner]];
        }
        if (mesh->uvs) {
            memcpy(welded->uvs + 6 * kept, mesh->uvs + 6 * triangle, 6 * sizeof *mesh->uvs);
        }
        kept += !tc_weld_collapses(mesh->triangles + 3 * triangle, places);
    }
    welded->triangle_count = (uint32_t)kept;
}

bool tc_mesh_weld(const IndexedMesh *mesh, double distance, IndexedMesh *welded, uint32_t *places) {
    *welded =
        (IndexedMesh){.vertex_count = mesh->vertex_count, .triangle_count = mesh->triangle_count};
    WeldGrid grid = {.welded = welded, .distance = distance, .buckets = 2 * mesh->vertex_count};
    double high[3];
    grid.cell_size = fmax(distance, tc_mesh_bounds(mesh, grid.low, high) / MAX_CELLS);
    grid.first = calloc(grid.buckets, sizeof *grid.first);
    grid.next = calloc(mesh->vertex_count, sizeof *grid.next);
    const bool allocated = grid.first && grid.next && tc_mesh_allocate(welded, mesh->uvs != NULL);
    if (allocated) {
        welded->vertex_count = 0;
        for (size_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
            places[vertex] = place_vertex(&grid, mesh->positions + 3 * vertex);
        }
        weld_triangles(mesh, places, welded);
    }
    free(grid.first);
    free(grid.next);
    return allocated;
}
