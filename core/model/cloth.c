/* The arrays of a cloth's shape, and values that follow from it. */
#include "core/model/cloth.h"

static void set_sizes(Cloth *cloth, uint32_t particles, uint32_t triangles) {
    cloth->scale = 1;
    cloth->particles = particles;
    cloth->triangle_count = triangles;
    cloth->sizes[POOL_cloths] = 1;
    cloth->sizes[POOL_slots] = cloth_slots(cloth);
    cloth->sizes[POOL_triangles] = triangles;
}

tricot_status tc_allocate_shape(Host *host, Cloth *cloth, uint32_t particles, uint32_t triangles) {
    set_sizes(cloth, particles, triangles);
    cloth->shape = tc_allocate(host, 1, sizeof *cloth->shape);
    TRY(allocated(cloth->shape));
    cloth->slot_of = tc_allocate(host, particles, sizeof *cloth->slot_of);
    cloth->vertex_of = tc_allocate(host, particles, sizeof *cloth->vertex_of);
    cloth->rest = tc_allocate(host, particles, sizeof *cloth->rest);
    cloth->areas = tc_allocate(host, particles, sizeof *cloth->areas);
    cloth->triangles = tc_allocate(host, triangles, 3 * sizeof *cloth->triangles);
    return allocated(cloth->slot_of && cloth->vertex_of && cloth->rest && cloth->areas &&
                     cloth->triangles);
}

void tc_finish_shape(Cloth *cloth) {
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        cloth->longest_edge =
            fmax(cloth->longest_edge,
                 triangle_is_used(cloth, triangle) ? tc_longest_edge(cloth, triangle) : 0);
    }
    /* A vertex without area would have no mass, and act as a pin. */
    const double least = 0.1 * cloth->area / cloth->particles;
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        cloth->areas[slot] = fmax(cloth->areas[slot], least);
    }
}

void tc_share_shape(Cloth *cloth, const Cloth *other) {
    set_sizes(cloth, other->particles, other->triangle_count);
    cloth->shape = tc_share(other->shape);
    cloth->columns = other->columns;
    cloth->rows = other->rows;
    cloth->spacing = other->spacing;
    cloth->longest_edge = other->longest_edge;
    cloth->area = other->area;
    cloth->scale = other->scale;
    cloth->built = other->built;
    tc_share(cloth->built.rest);
    tc_share(cloth->built.areas);
    cloth->degenerate = other->degenerate;
    cloth->slot_of = other->slot_of;
    cloth->vertex_of = other->vertex_of;
    cloth->rest = other->rest;
    cloth->triangles = other->triangles;
    cloth->ignored = other->ignored;
    cloth->uvs = other->uvs;
    cloth->areas = other->areas;
}

void tc_free_set(Host *host, ConstraintSet *set) {
    tc_free(host, set->colour_start);
    tc_free(host, set->items);
    tc_free(host, set->order);
    tc_free(host, set->rest_values);
    *set = (ConstraintSet){0};
}

static void free_shared_arrays(Host *host, const Cloth *cloth) {
    for (ConstraintId id = 0; id < CONSTRAINT_COUNT; id++) {
        tc_free_set(host, &cloth->shape->sets[id]);
    }
    void *const arrays[] = {cloth->slot_of, cloth->vertex_of, cloth->rest, cloth->triangles,
                            cloth->ignored, cloth->uvs,       cloth->areas};
    for (size_t i = 0; i < sizeof arrays / sizeof arrays[0]; i++) {
        tc_free(host, arrays[i]);
    }
}

static void leave_shape(Host *host, const Cloth *cloth) {
    if (cloth->shape && !tc_is_shared(cloth->shape)) {
        free_shared_arrays(host, cloth);
    }
    tc_free(host, cloth->shape);
}

/* The new shape has its own share of each array that scaling leaves alone. */
static void swap_shape(Host *host, Cloth *cloth, Shape *shape) {
    if (!cloth->built.rest) {
        cloth->built = (BuiltSize){tc_share(cloth->rest), tc_share(cloth->areas), cloth->spacing,
                                   cloth->longest_edge, cloth->area};
    }
    cloth->start = cloth->start ? cloth->start : tc_share(cloth->built.rest);
    void *const kept[] = {cloth->slot_of, cloth->vertex_of, cloth->triangles, cloth->ignored,
                          cloth->uvs};
    for (size_t i = 0; i < sizeof kept / sizeof kept[0]; i++) {
        tc_share(kept[i]);
    }
    shape->flaws = cloth->shape->flaws;
    leave_shape(host, cloth);
    cloth->shape = shape;
    memset(cloth->sets, 0, sizeof cloth->sets);
}

tricot_status tc_scale_shape(Host *host, Cloth *cloth, double factor) {
    Shape *shape = tc_allocate(host, 1, sizeof *shape);
    Vector *rest = shape ? tc_allocate(host, cloth->particles, sizeof *rest) : NULL;
    double *areas = rest ? tc_allocate(host, cloth->particles, sizeof *areas) : NULL;
    if (!areas) {
        tc_free(host, shape);
        tc_free(host, rest);
        return TRICOT_ERROR_MEMORY;
    }
    swap_shape(host, cloth, shape);
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        rest[slot] = scale(cloth->built.rest[slot], factor);
        areas[slot] = cloth->built.areas[slot] * factor * factor;
    }
    cloth->rest = rest;
    cloth->areas = areas;
    cloth->spacing = cloth->built.spacing * factor;
    cloth->longest_edge = cloth->built.longest_edge * factor;
    cloth->area = cloth->built.area * factor * factor;
    return TRICOT_OK;
}

void tc_free_shape(Host *host, Cloth *cloth) {
    leave_shape(host, cloth);
    buckets_close(host, &cloth->fans);
    void *const arrays[] = {cloth->start,  cloth->built.rest,  cloth->built.areas,
                            cloth->masses, cloth->thicknesses, cloth->held};
    for (size_t i = 0; i < sizeof arrays / sizeof arrays[0]; i++) {
        tc_free(host, arrays[i]);
    }
    for (Paint paint = 0; paint < PAINT_COUNT; paint++) {
        tc_free(host, cloth->paints[paint]);
    }
}

double tc_longest_edge(const Cloth *cloth, uint32_t triangle) {
    const uint32_t *at = corners_of(cloth, triangle);
    const Vector a = cloth->rest[at[0]];
    const Vector b = cloth->rest[at[1]];
    const Vector c = cloth->rest[at[2]];
    return fmax(distance(a, b), fmax(distance(b, c), distance(c, a)));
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
