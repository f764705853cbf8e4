/* Reads a tube, and makes its mesh: rows of points on level ellipses, between the given rings. */
#include "io/scene/reader.h"
#include "io/vectors.h"

/* Along the surface, on average round it. */
static double slant(const Ring *from, const Ring *to) {
    const double x = to->radii[0] - from->radii[0];
    const double z = to->radii[1] - from->radii[1];
    return sqrt(squared_distance(from->centre, to->centre) + (x * x + z * z) / 2);
}

static Ring *read_rings(Reader *reader, const Node *list, size_t count, double *length) {
    Ring *rings = tc_reader_allocate(reader, count, sizeof *rings);
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node node = tc_element(list, i);
        const Node radii = tc_member(&node, "radii");
        tc_read_object(reader, &node, tc_ring_keys, &rings[i]);
        tc_read_numbers(reader, &radii, KEY_ring_radii, 2, rings[i].radii);
        if (i > 0 && slant(&rings[i - 1], &rings[i]) == 0) {
            tc_reject(reader, &node, "is the same as the ring before it");
        }
        *length += i > 0 ? slant(&rings[i - 1], &rings[i]) : 0;
    }
    return rings;
}

static Ring ring_at(const Ring *rings, size_t count, double distance) {
    const Ring *from = rings;
    for (; from + 2 < rings + count && distance > slant(from, from + 1); from++) {
        distance -= slant(from, from + 1);
    }
    const double fraction = distance / slant(from, from + 1);
    Ring ring;
    lerp_points(from[0].centre, from[1].centre, fraction, ring.centre);
    for (int i = 0; i < 2; i++) {
        ring.radii[i] = from[0].radii[i] + fraction * (from[1].radii[i] - from[0].radii[i]);
    }
    return ring;
}

static uint32_t cells_round(const Tube *tube) {
    return tube->arc > 0 ? tube->columns - 1 : tube->columns;
}

/* Seen from outside, columns run from left to right, as a grid's do. */
static void place_row(const Tube *tube, const Ring *ring, double *positions) {
    const double arc = tube->arc > 0 ? tube->arc : FULL_TURN;
    for (size_t column = 0; column < tube->columns; column++) {
        double direction[2];
        tc_cosine_and_sine(arc * ((double)column / cells_round(tube) - 0.5), direction);
        positions[3 * column] = ring->centre[0] - ring->radii[0] * direction[1];
        positions[3 * column + 1] = ring->centre[1];
        positions[3 * column + 2] = ring->centre[2] - ring->radii[1] * direction[0];
    }
}

/* The diagonals alternate, so that the tube has no tendency to twist. */
static void join_rows(const Tube *tube, IndexedMesh *mesh) {
    static const uint32_t corners[2][6][2] = {{{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}},
                                              {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}};
    const uint32_t cells = cells_round(tube);
    for (size_t slot = 0; cells > 0 && slot < 3 * (size_t)mesh->triangle_count; slot++) {
        const uint32_t cell = (uint32_t)(slot / 6);
        const uint32_t *corner = corners[(cell / cells + cell % cells) % 2][slot % 6];
        const uint32_t row = cell / cells + corner[0];
        const uint32_t column = cell % cells + corner[1];
        mesh->triangles[slot] = row * tube->columns + column % tube->columns;
        mesh->uvs[2 * slot] = (float)((double)column / cells);
        mesh->uvs[2 * slot + 1] = (float)(1 - (double)row / (tube->rows - 1));
    }
}

void tc_read_tube(Reader *reader, const Node *node, IndexedMesh *mesh, tricot_grid *grid) {
    Tube tube = {.columns = (uint32_t)KEY_tube_columns->fallback,
                 .rows = (uint32_t)KEY_tube_rows->fallback};
    tc_read_object(reader, node, tc_tube_keys, &tube);
    tube.arc = tube.arc < 6.28 ? tube.arc : 0;
    const Node list = tc_member(node, "rings");
    const size_t count = tc_read_length(reader, &list, KEY_tube_rings);
    double length = 0;
    const Ring *rings = read_rings(reader, &list, count, &length);
    if ((uint64_t)tube.columns * tube.rows + reader->mesh_vertices > TRICOT_MAX_PARTICLES) {
        char cause[80];
        snprintf(cause, sizeof cause, "takes the scene's meshes over the limit of %d vertices",
                 TRICOT_MAX_PARTICLES);
        tc_reject_as(reader, node, TRICOT_ERROR_LIMIT, cause);
    }
    if (!reading(reader)) {
        return;
    }
    grid->columns = tube.columns;
    grid->rows = tube.rows;
    mesh->vertex_count = tube.columns * tube.rows;
    mesh->triangle_count = 2 * cells_round(&tube) * (tube.rows - 1);
    tc_reader_needs_memory(reader, tc_mesh_allocate(mesh, true));
    for (size_t row = 0; row < tube.rows && reading(reader); row++) {
        const Ring ring = ring_at(rings, count, length * (double)row / (tube.rows - 1));
        place_row(&tube, &ring, mesh->positions + 3 * row * tube.columns);
    }
    if (reading(reader)) {
        join_rows(&tube, mesh);
    }
}
