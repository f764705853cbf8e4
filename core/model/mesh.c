/* Puts a mesh into storage order, measures it and reports its flaws. */
#include "core/model/mesh.h"

#include "core/base/mix.h"
#include "core/model/topology.h"

#include <string.h>

Vector tc_mesh_vertex(const tricot_mesh *mesh, uint32_t vertex) {
    const size_t first = 3 * (size_t)vertex;
    const float *values = mesh->positions;
    return scale(values ? (Vector){values[first], values[first + 1], values[first + 2]}
                        : vector_from(mesh->positions_f64 + first),
                 mesh->scale);
}

/* Numbers the piece that holds `seed` breadth first, from slot `first`. Returns the next slot. */
static uint32_t number_piece(Cloth *cloth, const Buckets *fans, uint32_t seed, uint32_t first) {
    uint32_t end = first;
    cloth->slot_of[seed] = end;
    cloth->vertex_of[end++] = seed;
    for (uint32_t slot = first; slot < end; slot++) {
        const uint32_t vertex = cloth->vertex_of[slot];
        for (uint32_t entry = fans->start[vertex]; entry < fans->start[vertex + 1]; entry++) {
            const uint32_t *at = corners_of(cloth, fans->values[entry]);
            for (int i = 0; i < 3; i++) {
                if (cloth->slot_of[at[i]] == NO_INDEX) {
                    cloth->slot_of[at[i]] = end;
                    cloth->vertex_of[end++] = at[i];
                }
            }
        }
    }
    return end;
}

/* Breadth-first order from a far end keeps neighbours near in memory, whatever order they came in.
 * The triangles hold vertices before this, and slots after. */
static tricot_status choose_slots(Host *host, Cloth *cloth, Flaws *flaws) {
    Buckets fans;
    TRY(tc_build_fans(host, cloth, &fans));
    memset(cloth->slot_of, 0xff, cloth->particles * sizeof *cloth->slot_of);
    uint32_t first = 0;
    for (uint32_t vertex = 0; vertex < cloth->particles; vertex++) {
        if (cloth->slot_of[vertex] != NO_INDEX) {
            continue;
        }
        const uint32_t end = number_piece(cloth, &fans, vertex, first);
        for (uint32_t slot = first; slot < end; slot++) {
            cloth->slot_of[cloth->vertex_of[slot]] = NO_INDEX;
        }
        number_piece(cloth, &fans, cloth->vertex_of[end - 1], first);
        flaws->loose += end - first == 1;
        flaws->pieces += end - first > 1;
        first = end;
    }
    buckets_close(host, &fans);
    for (size_t corner = 0; corner < 3 * (size_t)cloth->triangle_count; corner++) {
        cloth->triangles[corner] = cloth->slot_of[cloth->triangles[corner]];
    }
    return TRICOT_OK;
}

static void ignore_collapsed_triangles(Cloth *cloth, Flaws *flaws) {
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        const uint32_t *at = corners_of(cloth, triangle);
        cloth->ignored[triangle] = at[0] == at[1] || at[1] == at[2] || at[2] == at[0];
        flaws->degenerate += cloth->ignored[triangle];
    }
}

static void inspect_edge(Cloth *cloth, const Side *sides, size_t count, Flaws *flaws) {
    size_t distinct = 1;
    for (size_t i = 1; i < count; i++) {
        if (sides[i].opposite != sides[i - 1].opposite) {
            distinct++;
        } else if (!cloth->ignored[sides[i].triangle]) {
            cloth->ignored[sides[i].triangle] = true;
            flaws->repeated++;
        }
    }
    flaws->non_manifold += distinct > 2;
    flaws->miswound += count == 2 && distinct == 2 && sides[0].ascends == sides[1].ascends;
}

static tricot_status measure_edges(Host *host, Cloth *cloth, Flaws *flaws) {
    Sides sides;
    const tricot_status status = tc_build_sides(host, cloth, &sides);
    double total = 0;
    size_t edges = 0;
    for (size_t first = 0; first < sides.count; edges++) {
        const Side *edge = &sides.items[first];
        const size_t count = tc_edge_sides(&sides, first);
        inspect_edge(cloth, edge, count, flaws);
        total += distance(cloth->rest[edge->low], cloth->rest[edge->high]);
        first += count;
    }
    cloth->spacing = edges > 0 ? total / (double)edges : 0;
    tc_free(host, sides.items);
    return status;
}

static void measure_triangles(Cloth *cloth, Flaws *flaws) {
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        if (cloth->ignored[triangle]) {
            continue;
        }
        const uint32_t *at = corners_of(cloth, triangle);
        const Vector a = cloth->rest[at[0]];
        const Vector b = cloth->rest[at[1]];
        const Vector c = cloth->rest[at[2]];
        const double area = triangle_area(a, b, c);
        const double perimeter = distance(a, b) + distance(b, c) + distance(c, a);
        const bool degenerate = tc_is_degenerate(a, b, c);
        flaws->degenerate += degenerate;
        cloth->degenerate += degenerate;
        flaws->slivers += !degenerate && area < 1e-3 * perimeter * perimeter;
        cloth->area += area;
        for (int i = 0; i < 3; i++) {
            cloth->areas[at[i]] += area / 3;
        }
    }
}

static void warn_of(const Host *host, const Cloth *cloth, uint32_t count, const char *flaw,
                    const char *consequence) {
    if (count > 0) {
        tc_warn(host, "cloths[%u]: the mesh has %s (%u): %s", cloth->index, flaw, count,
                consequence);
    }
}

void tc_report_flaws(const Host *host, const Cloth *cloth) {
    const Flaws *flaws = &cloth->shape->flaws;
    warn_of(host, cloth, flaws->degenerate, "degenerate triangles", "they neither bend nor shear");
    warn_of(host, cloth, flaws->slivers, "sliver triangles",
            "they need more substeps to stay stiff");
    warn_of(host, cloth, flaws->repeated, "duplicate triangles",
            "only the first of each is simulated");
    warn_of(host, cloth, flaws->loose, "loose vertices", "they fall as free particles");
    warn_of(host, cloth, flaws->non_manifold, "non-manifold edges", "they do not resist bending");
    warn_of(host, cloth, flaws->miswound, "edges with mixed winding",
            "normals there are unreliable");
    warn_of(host, cloth, flaws->pieces > 1 ? flaws->pieces : 0, "separate pieces",
            "if they meet at seams of duplicate vertices, weld those (in a scene, mesh.weld)");
}

static tricot_status copy_arrays(Host *host, Cloth *cloth, const tricot_mesh *mesh) {
    TRY(tc_allocate_shape(host, cloth, mesh->vertex_count, mesh->triangle_count));
    memcpy(cloth->triangles, mesh->triangles, 3 * sizeof(uint32_t) * mesh->triangle_count);
    cloth->ignored = tc_allocate(host, mesh->triangle_count, sizeof *cloth->ignored);
    if (mesh->uvs) {
        cloth->uvs = tc_duplicate(host, mesh->uvs, mesh->triangle_count, 6 * sizeof(float));
    }
    return allocated(cloth->ignored && (cloth->uvs || !mesh->uvs));
}

tricot_status tc_shape_mesh(Host *host, Cloth *cloth, const tricot_mesh *mesh) {
    TRY(copy_arrays(host, cloth, mesh));
    Flaws *flaws = &cloth->shape->flaws;
    ignore_collapsed_triangles(cloth, flaws);
    TRY(choose_slots(host, cloth, flaws));
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        cloth->rest[slot] = tc_mesh_vertex(mesh, cloth->vertex_of[slot]);
    }
    TRY(measure_edges(host, cloth, flaws));
    measure_triangles(cloth, flaws);
    if (!(cloth->area > 1e-14 * cloth->particles)) {
        return tc_fail(host, TRICOT_ERROR_ARGUMENT,
                       "the mesh has no area to speak of (%g m^2): its triangles are degenerate, "
                       "or its scale is too small",
                       cloth->area);
    }
    return TRICOT_OK;
}

uint64_t tc_hash_mesh(const tricot_mesh *mesh) {
    const size_t corners = 3 * (size_t)mesh->triangle_count;
    const size_t values = 3 * (size_t)mesh->vertex_count;
    uint64_t hash = mixed_bytes(0, &mesh->scale, sizeof mesh->scale);
    hash = mesh->positions ? mixed_bytes(hash, mesh->positions, values * sizeof(float))
                           : mixed_bytes(hash, mesh->positions_f64, values * sizeof(double));
    hash = mixed_bytes(hash, mesh->triangles, corners * sizeof *mesh->triangles);
    return mixed_bytes(hash, mesh->uvs, mesh->uvs ? 2 * corners * sizeof *mesh->uvs : 0);
}

bool tc_is_from_mesh(const Cloth *cloth, const void *mesh) {
    const tricot_mesh *own = mesh;
    const size_t corners = 3 * (size_t)own->triangle_count;
    bool same = cloth->columns == 0 && cloth->particles == own->vertex_count &&
                cloth->triangle_count == own->triangle_count &&
                same_bytes(cloth->uvs, own->uvs, 2 * corners * sizeof *own->uvs);
    for (uint32_t vertex = 0; same && vertex < cloth->particles; vertex++) {
        const Vector at = tc_mesh_vertex(own, vertex);
        same = same_bytes(&at, &cloth->rest[cloth->slot_of[vertex]], sizeof at);
    }
    for (size_t corner = 0; same && corner < corners; corner++) {
        same = cloth->vertex_of[cloth->triangles[corner]] == own->triangles[corner];
    }
    return same;
}
