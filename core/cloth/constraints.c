/* Lists a cloth's links, hinges and faces, and weighs them so that stiffness belongs to the sheet
 * and not to its tessellation. */
#include "core/cloth/constraints.h"

#include "core/cloth/colouring.h"
#include "core/cloth/grid.h"
#include "core/cloth/topology.h"

#include <stdlib.h>

bool tc_material_solves(const Cloth *cloth, const tricot_material *material, Kind kind) {
    const bool links = material->in_plane == TRICOT_IN_PLANE_LINKS;
    switch (kind) {
    case KIND_HINGES:
        return material->bending > 0 && material->bending_model == TRICOT_BENDING_HINGES;
    case KIND_BEND_LINKS:
        return material->bending > 0 && material->bending_model == TRICOT_BENDING_LINKS;
    case KIND_SHEAR_LINKS:
        return links && cloth->columns > 0 && material->shear > 0;
    case KIND_STRETCH_LINKS:
        return links && (material->stretch > 0 || material->max_stretch < TRICOT_UNLIMITED);
    default:
        return !links && (material->stretch > 0 || material->shear > 0);
    }
}

uint32_t tc_solved_count(const Cloth *cloth, Kind kind) {
    return tc_material_solves(cloth, &cloth->material, kind) ? cloth->sets[kind].count : 0;
}

uint32_t tc_solved_colours(const Cloth *cloth, Kind kind) {
    return tc_material_solves(cloth, &cloth->material, kind) ? cloth->sets[kind].colours : 0;
}

Constraint tc_constraint(const Cloth *cloth, Kind kind, uint32_t colour, uint32_t index) {
    const ConstraintSet *set = &cloth->sets[kind];
    return set->items ? set->items[set->colour_start[colour] + index]
                      : tc_grid_link(cloth, kind, colour, index);
}

double tc_constraint_stiffness(const Cloth *cloth, Kind kind, const Constraint *constraint) {
    const tricot_material *material = &cloth->material;
    double modulus = kind == KIND_SHEAR_LINKS ? material->shear : material->bending;
    if (kind == KIND_STRETCH_LINKS) {
        /* A grid's diagonals carry a part of the stretch. */
        const bool shared = cloth->columns > 0 && isfinite(material->stretch);
        modulus = shared ? material->stretch - material->shear : material->stretch;
    }
    return modulus > 0 ? modulus * constraint->weight : 0;
}

/* An edge without length is a seam, and rigid. One without area is given a right triangle's. */
static bool stretch_link(const Cloth *cloth, const Side *sides, size_t count, Constraint *link) {
    const double length = distance(cloth->rest[sides->low], cloth->rest[sides->high]);
    double area = 0;
    for (size_t i = 0; i < count; i++) {
        area += tc_side_area(cloth, &sides[i]);
    }
    const double weight = length > 0 ? area / (length * length) : TRICOT_RIGID;
    *link = (Constraint){{sides->low, sides->high}, weight > 1e-6 ? weight : 0.5};
    return true;
}

static bool hinge(const Cloth *cloth, const Side *sides, size_t count, Constraint *made) {
    const Vector *rest = cloth->rest;
    const Vector low = rest[sides->low];
    const Vector high = rest[sides->high];
    if (count != 2 || tc_is_degenerate(low, high, rest[sides[0].opposite]) ||
        tc_is_degenerate(low, high, rest[sides[1].opposite])) {
        return false;
    }
    /* The edge runs from the lower vertex to the higher, so that storage order never shows. */
    const bool forward = cloth->vertex_of[sides->low] < cloth->vertex_of[sides->high];
    const int along = sides[0].ascends == forward ? 0 : 1;
    const double length = distance(low, high);
    const double area = tc_side_area(cloth, &sides[0]) + tc_side_area(cloth, &sides[1]);
    *made = (Constraint){{forward ? sides->low : sides->high, forward ? sides->high : sides->low,
                          sides[along].opposite, sides[1 - along].opposite},
                         length * length / area};
    return true;
}

static bool bend_link(const Cloth *cloth, const Side *sides, size_t count, Constraint *link) {
    Constraint across;
    if (!hinge(cloth, sides, count, &across)) {
        return false;
    }
    const double length = distance(cloth->rest[across.at[2]], cloth->rest[across.at[3]]);
    *link =
        (Constraint){{sides[0].opposite, sides[1].opposite, sides[0].triangle, sides[1].triangle},
                     length > 0 ? 64 * across.weight / (length * length) : 0};
    return length > 0;
}

static void list_by_edge(const Cloth *cloth, const Sides *sides, Kind kind, ConstraintSet *set) {
    bool (*const make)(const Cloth *, const Side *, size_t, Constraint *) =
        kind == KIND_HINGES       ? hinge
        : kind == KIND_BEND_LINKS ? bend_link
                                  : stretch_link;
    for (size_t first = 0; first < sides->count;) {
        const size_t count = tc_edge_sides(sides, first);
        set->count += make(cloth, &sides->items[first], count, &set->items[set->count]);
        first += count;
    }
}

/* Faces are listed by their lowest slot, as the edges are. */
static void list_faces(const Cloth *cloth, const Sides *sides, ConstraintSet *set) {
    for (const Side *side = sides->items; side < sides->items + sides->count; side++) {
        const uint32_t *at = cloth->triangles + 3 * (size_t)side->triangle;
        if (side->opposite > side->high &&
            !tc_is_degenerate(cloth->rest[at[0]], cloth->rest[at[1]], cloth->rest[at[2]])) {
            set->items[set->count++] =
                (Constraint){{at[0], at[1], at[2], side->triangle}, tc_side_area(cloth, side)};
        }
    }
}

static tricot_status list_from_triangles(Host *host, const Cloth *cloth, Kind kind,
                                         ConstraintSet *set) {
    Sides sides;
    if (tc_build_sides(host, cloth, &sides) != TRICOT_OK) {
        return TRICOT_ERROR_MEMORY;
    }
    set->items = tc_allocate(host, sides.count, sizeof(Constraint));
    if (set->items && kind == KIND_FACES) {
        list_faces(cloth, &sides, set);
    } else if (set->items) {
        list_by_edge(cloth, &sides, kind, set);
    }
    tc_free(host, sides.items);
    return set->items ? tc_colour(host, cloth->particles, kind_corners(kind), set)
                      : TRICOT_ERROR_MEMORY;
}

static tricot_status count_grid_links(Host *host, const Cloth *cloth, Kind kind,
                                      ConstraintSet *set) {
    set->colours = GRID_COLOURS;
    set->colour_start = tc_allocate(host, GRID_COLOURS + 1, sizeof(uint32_t));
    for (uint32_t colour = 0; set->colour_start && colour < GRID_COLOURS; colour++) {
        set->count += tc_grid_link_count(cloth, kind, colour);
        set->colour_start[colour + 1] = set->count;
    }
    return allocated(set->colour_start);
}

typedef struct {
    uint64_t edge;
    uint32_t hinge;
} HingeKey;

static int compare_hinge_keys(const void *left, const void *right) {
    const uint64_t a = ((const HingeKey *)left)->edge;
    const uint64_t b = ((const HingeKey *)right)->edge;
    return (a > b) - (a < b);
}

static tricot_status order_hinges(Host *host, Cloth *cloth, const ConstraintSet *set) {
    HingeKey *keys = tc_allocate(host, set->count, sizeof *keys);
    cloth->hinge_order = keys ? tc_allocate(host, set->count, sizeof(uint32_t)) : NULL;
    if (cloth->hinge_order) {
        for (uint32_t i = 0; i < set->count; i++) {
            const uint32_t *at = set->items[i].at;
            keys[i] =
                (HingeKey){(uint64_t)cloth->vertex_of[at[0]] << 32 | cloth->vertex_of[at[1]], i};
        }
        qsort(keys, set->count, sizeof *keys, compare_hinge_keys);
        for (uint32_t i = 0; i < set->count; i++) {
            cloth->hinge_order[i] = keys[i].hinge;
        }
    }
    tc_free(host, keys);
    return allocated(cloth->hinge_order);
}

static tricot_status build_set(Host *host, Cloth *cloth, Kind kind, ConstraintSet *set) {
    tricot_status status = cloth->columns > 0 && kind_corners(kind) == 2
                               ? count_grid_links(host, cloth, kind, set)
                               : list_from_triangles(host, cloth, kind, set);
    if (status == TRICOT_OK) {
        set->device_start = tc_allocate(host, set->colours, sizeof(uint32_t));
        status = allocated(set->device_start);
    }
    return status == TRICOT_OK && kind == KIND_HINGES ? order_hinges(host, cloth, set) : status;
}

tricot_status tc_build_constraints(Host *host, Cloth *cloth, const tricot_material *material) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        ConstraintSet *set = &cloth->sets[kind];
        const bool needed = kind == KIND_STRETCH_LINKS || tc_material_solves(cloth, material, kind);
        const tricot_status status =
            needed && !set->colour_start ? build_set(host, cloth, kind, set) : TRICOT_OK;
        if (status != TRICOT_OK) {
            tc_set_free(host, set);
            return status;
        }
    }
    return TRICOT_OK;
}

void tc_set_free(Host *host, ConstraintSet *set) {
    tc_free(host, set->colour_start);
    tc_free(host, set->device_start);
    tc_free(host, set->items);
    *set = (ConstraintSet){0};
}

void tc_corner_uv(const Cloth *cloth, size_t corner, double uv[2]) {
    if (cloth->columns > 0) {
        const uint32_t vertex = cloth->vertex_of[cloth->triangles[corner]];
        const uint32_t row = vertex / cloth->columns;
        uv[0] = (vertex % cloth->columns) / (cloth->columns - 1.0);
        uv[1] = 1 - row / (cloth->rows - 1.0);
    } else {
        uv[0] = cloth->uvs ? cloth->uvs[2 * corner] : 0;
        uv[1] = cloth->uvs ? cloth->uvs[2 * corner + 1] : 0;
    }
}

/* Along u where the triangle has UVs with an area; otherwise the cloth's own X, or its Y where the
 * triangle faces along X. */
static Vector warp_direction(const Cloth *cloth, uint32_t triangle, Vector to_b, Vector to_c) {
    double uv[3][2];
    for (int i = 0; i < 3; i++) {
        tc_corner_uv(cloth, 3 * (size_t)triangle + i, uv[i]);
    }
    const double v_b = uv[1][1] - uv[0][1];
    const double v_c = uv[2][1] - uv[0][1];
    if ((uv[1][0] - uv[0][0]) * v_c != (uv[2][0] - uv[0][0]) * v_b) {
        return unit(subtract(scale(to_b, v_c), scale(to_c, v_b)));
    }
    const Rotation rotation = tc_rotation_from(cloth->options.rotation);
    const Vector normal = unit(cross(to_b, to_c));
    const Vector x = rotate(rotation, (Vector){1, 0, 0});
    const Vector guide = fabs(dot(x, normal)) < 0.9 ? x : rotate(rotation, (Vector){0, 1, 0});
    return unit(subtract(guide, scale(normal, dot(guide, normal))));
}

void tc_face_frame(const Cloth *cloth, const Constraint *face, double frame[4]) {
    const Vector to_b = subtract(cloth->rest[face->at[1]], cloth->rest[face->at[0]]);
    const Vector to_c = subtract(cloth->rest[face->at[2]], cloth->rest[face->at[0]]);
    const Vector warp = warp_direction(cloth, face->at[3], to_b, to_c);
    const Vector weft = cross(unit(cross(to_b, to_c)), warp);
    const double determinant =
        dot(to_b, warp) * dot(to_c, weft) - dot(to_c, warp) * dot(to_b, weft);
    frame[0] = dot(to_c, weft) / determinant;
    frame[1] = -dot(to_b, weft) / determinant;
    frame[2] = -dot(to_c, warp) / determinant;
    frame[3] = dot(to_b, warp) / determinant;
}
