/* Reading and writing a cloth's arrays, in the caller's order and in world space. */
#include "core/api/materials.h"
#include "core/base/arguments.h"
#include "core/features/convergence/convergence.h"
#include "core/features/forces/readings.h"
#include "core/features/hinges/hinges.h"
#include "core/features/links/links.h"
#include "core/features/pins/pins.h"
#include "core/features/render/meshes.h"
#include "core/features/vertices/vertices.h"
#include "core/generated/edits.h"
#include "core/runtime/prepare.h"

/* A caller's array of floats or doubles. */
typedef struct {
    void *values;
    size_t real_size;
    size_t count;
} Array;

static void set_value(Array array, size_t index, double value) {
    if (array.real_size == sizeof(float)) {
        ((float *)array.values)[index] = (float)value;
    } else {
        ((double *)array.values)[index] = value;
    }
}

static void set_vector(Array array, size_t index, Vector vector) {
    set_value(array, 3 * index, vector.x);
    set_value(array, 3 * index + 1, vector.y);
    set_value(array, 3 * index + 2, vector.z);
}

static double value_at(Array array, size_t index) {
    return real_at(array.values, array.real_size, index);
}

static Vector vector_at(Array array, size_t index) {
    return (Vector){value_at(array, 3 * index), value_at(array, 3 * index + 1),
                    value_at(array, 3 * index + 2)};
}

#define LAST_FIELD TRICOT_FIELD_START_POSITIONS

static bool is_painted(tricot_field field) {
    return field >= TRICOT_FIELD_STRETCH_SCALES && field <= TRICOT_FIELD_DAMPINGS;
}

static Paint paint_of(tricot_field field) {
    return (Paint)(field - TRICOT_FIELD_STRETCH_SCALES);
}

static size_t length_of(const Cloth *cloth, tricot_field field) {
    switch (field) {
    case TRICOT_FIELD_STRAINS:
        return cloth->sets[CONSTRAINT_stretch_links].count;
    case TRICOT_FIELD_ANGLES:
    case TRICOT_FIELD_REST_ANGLES:
        return cloth->sizes[POOL_hinges];
    case TRICOT_FIELD_UVS:
        return 6 * (size_t)cloth->triangle_count;
    case TRICOT_FIELD_STRESSES:
        return 3 * (size_t)cloth->triangle_count;
    case TRICOT_FIELD_MASSES:
    case TRICOT_FIELD_THICKNESSES:
        return cloth->particles;
    default:
        return (is_painted(field) ? 1 : 3) * (size_t)cloth->particles;
    }
}

static bool check_array(Host *host, const Cloth *cloth, tricot_field field, Array array) {
    return tc_within(host, "field", field, 0, LAST_FIELD) &&
           tc_array_fits(host, array.values, array.count, length_of(cloth, field));
}

static tricot_status read_normals(tricot_world *world, const Cloth *cloth, Array array) {
    Vector *vertices = tc_allocate(&world->host, cloth->particles, 2 * sizeof *vertices);
    tricot_status status = vertices ? tc_show_state(world) : TRICOT_ERROR_MEMORY;
    if (status == TRICOT_OK) {
        status = tc_read_values(&world->storage, BUFFER_vertices, 2 * (size_t)cloth->first_vertex,
                                2 * (size_t)cloth->particles, 3, (double *)vertices);
    }
    for (size_t vertex = 0; status == TRICOT_OK && vertex < cloth->particles; vertex++) {
        set_vector(array, vertex, vertices[2 * vertex + 1]);
    }
    tc_free(&world->host, vertices);
    return status;
}

static tricot_status read_forces(tricot_world *world, const Cloth *cloth, tricot_field field,
                                 bool polled, Array array) {
    Vector *values = tc_allocate(&world->host, array.count / 3, sizeof *values);
    const tricot_status status =
        values ? tc_read_force_field(world, cloth, field, polled, values) : TRICOT_ERROR_MEMORY;
    for (size_t i = 0; status == TRICOT_OK && i < array.count / 3; i++) {
        set_vector(array, i, values[i]);
    }
    tc_free(&world->host, values);
    return status;
}

static void read_from_state(const tricot_world *world, const Cloth *cloth, const ClothState *state,
                            tricot_field field, Array array) {
    const double rate = 1 / substep_length(settings_of(cloth));
    const bool vectors = field == TRICOT_FIELD_POSITIONS || field == TRICOT_FIELD_VELOCITIES;
    ConstraintCursor edges = {0};
    for (size_t i = 0; i < (vectors ? cloth->particles : array.count); i++) {
        if (field == TRICOT_FIELD_POSITIONS) {
            set_vector(array, i, add(positions_in(state)[cloth->slot_of[i]], world->origin));
        } else if (field == TRICOT_FIELD_VELOCITIES) {
            set_vector(array, i, scale(displacements_in(state)[cloth->slot_of[i]], rate));
        } else if (field == TRICOT_FIELD_STRAINS) {
            tc_next_constraint(cloth, CONSTRAINT_stretch_links, &edges);
            set_value(array, i, tc_edge_strain(cloth, state, &edges.constraint));
        } else if (field == TRICOT_FIELD_ANGLES) {
            set_value(array, i, tc_hinge_angle(cloth, positions_in(state), solved_hinge(cloth, i)));
        } else {
            set_value(array, i, *value_in(state, STATE_rest_angle, solved_hinge(cloth, i)));
        }
    }
}

static bool is_in_model(tricot_field field) {
    return field == TRICOT_FIELD_MASSES || field == TRICOT_FIELD_THICKNESSES ||
           field == TRICOT_FIELD_UVS || is_painted(field) || field == TRICOT_FIELD_START_POSITIONS;
}

static void read_from_model(const Cloth *cloth, tricot_field field, Array array) {
    for (size_t i = 0; i < (field == TRICOT_FIELD_UVS ? array.count : cloth->particles); i++) {
        if (field == TRICOT_FIELD_UVS) {
            double uv[2];
            tc_corner_uv(cloth, i / 2, uv);
            set_value(array, i, uv[i % 2]);
        } else if (field == TRICOT_FIELD_START_POSITIONS) {
            set_vector(array, i, add(cloth_start(cloth, cloth->slot_of[i]), cloth->world->origin));
        } else if (is_painted(field)) {
            set_value(array, i, painted(cloth, paint_of(field), &cloth->slot_of[i], 1));
        } else {
            const uint32_t slot = cloth->slot_of[i];
            set_value(array, i,
                      field == TRICOT_FIELD_MASSES ? particle_mass(cloth, slot)
                                                   : particle_thickness(cloth, slot));
        }
    }
}

static tricot_status read_field(tricot_world *world, tricot_cloth id, tricot_field field,
                                Array array) {
    Cloth *cloth = NULL;
    TRY(tc_find_cloth(world, id, &cloth));
    REQUIRE(check_array(&world->host, cloth, field, array));
    if (field == TRICOT_FIELD_NORMALS) {
        return read_normals(world, cloth, array);
    }
    if (is_force_field(field)) {
        return read_forces(world, cloth, field, false, array);
    }
    if (is_in_model(field)) {
        read_from_model(cloth, field, array);
        return TRICOT_OK;
    }
    /* Without this, adding and then reading each of many cloths would prepare the world each
     * time. */
    if (is_on_host(cloth) &&
        (field == TRICOT_FIELD_POSITIONS || field == TRICOT_FIELD_VELOCITIES)) {
        TRY(tc_stage(world, cloth));
        read_from_state(world, cloth, &cloth->staged, field, array);
        return TRICOT_OK;
    }
    ClothState state;
    TRY(tc_watch_convergence(world));
    TRY(tc_read_state(world, cloth, &state));
    read_from_state(world, cloth, &state, field, array);
    tc_free_state(&world->host, &state);
    return TRICOT_OK;
}

static bool check_written_values(Host *host, tricot_field field, Array array) {
    static const struct {
        double low, high;
    } ranges[LAST_FIELD + 1] = {[TRICOT_FIELD_POSITIONS] = {-LARGEST, LARGEST},
                                [TRICOT_FIELD_VELOCITIES] = {-LARGEST, LARGEST},
                                [TRICOT_FIELD_MASSES] = {1e-18, 1e18},
                                [TRICOT_FIELD_THICKNESSES] = {0, LARGEST},
                                [TRICOT_FIELD_REST_ANGLES] = {-3.141593, 3.141593},
                                [TRICOT_FIELD_STRETCH_SCALES] = {1e-6, 1e6},
                                [TRICOT_FIELD_BENDING_SCALES] = {1e-6, 1e6},
                                [TRICOT_FIELD_DRAG_SCALES] = {0, 1e6},
                                [TRICOT_FIELD_DAMPINGS] = {0, LARGEST},
                                [TRICOT_FIELD_START_POSITIONS] = {-LARGEST, LARGEST}};
    if (ranges[field].high == 0) {
        tc_explain(host, "field %d is read only", (int)field);
        return false;
    }
    return tc_all_within(host, "values", array.values, array.real_size, array.count,
                         ranges[field].low, ranges[field].high);
}

static tricot_status write_to_model(tricot_world *world, Cloth *cloth, double **own,
                                    unsigned inputs, Array array) {
    double *values = tc_unshare(&world->host, *own, cloth->particles, sizeof *values);
    TRY(allocated(values));
    *own = values;
    for (uint32_t vertex = 0; vertex < cloth->particles; vertex++) {
        values[cloth->slot_of[vertex]] = value_at(array, vertex);
    }
    tc_touch(world, cloth, inputs);
    return TRICOT_OK;
}

static tricot_status write_start(Cloth *cloth, Array array) {
    tricot_world *world = cloth->world;
    TRY(tc_check_unbound(cloth));
    Vector *places = tc_allocate(&world->host, cloth->particles, sizeof *places);
    TRY(allocated(places));
    for (uint32_t vertex = 0; vertex < cloth->particles; vertex++) {
        places[cloth->slot_of[vertex]] = subtract(vector_at(array, vertex), world->origin);
    }
    const tricot_status status = tc_set_start(cloth, places);
    tc_free(&world->host, places);
    return status;
}

static tricot_status write_to_state(tricot_world *world, Cloth *cloth, tricot_field field,
                                    Array array) {
    TRY(tc_stage(world, cloth));
    if (field == TRICOT_FIELD_POSITIONS) {
        for (uint32_t vertex = 0; vertex < cloth->particles; vertex++) {
            positions_in(&cloth->staged)[cloth->slot_of[vertex]] =
                subtract(vector_at(array, vertex), world->origin);
        }
        tc_follow_particles(cloth);
        tc_suspect_tangles(cloth, &cloth->staged);
    } else if (field == TRICOT_FIELD_VELOCITIES) {
        for (uint32_t vertex = 0; vertex < cloth->particles; vertex++) {
            displacements_in(&cloth->staged)[cloth->slot_of[vertex]] =
                scale(vector_at(array, vertex), substep_length(settings_of(cloth)));
        }
    } else {
        for (size_t hinge = 0; hinge < array.count; hinge++) {
            *value_in(&cloth->staged, STATE_rest_angle, solved_hinge(cloth, hinge)) =
                value_at(array, hinge);
        }
    }
    return TRICOT_OK;
}

static tricot_status write_field(tricot_world *world, tricot_cloth id, tricot_field field,
                                 Array array) {
    Cloth *cloth = NULL;
    TRY(tc_edit_cloth(world, id, &cloth));
    REQUIRE(check_array(&world->host, cloth, field, array) &&
            check_written_values(&world->host, field, array));
    if (field == TRICOT_FIELD_MASSES) {
        TRY(write_to_model(world, cloth, &cloth->masses, INPUT_MASSES, array));
    } else if (field == TRICOT_FIELD_THICKNESSES) {
        TRY(write_to_model(world, cloth, &cloth->thicknesses, INPUT_THICKNESSES, array));
    } else if (is_painted(field)) {
        TRY(write_to_model(world, cloth, &cloth->paints[paint_of(field)], INPUT_MATERIAL, array));
        cloth->gauged = false;
        tc_warn_of_paint(&world->host, cloth);
    } else if (field == TRICOT_FIELD_START_POSITIONS) {
        TRY(write_start(cloth, array));
    } else {
        TRY(write_to_state(world, cloth, field, array));
    }
    tc_wake_around(cloth);
    return TRICOT_OK;
}

tricot_status tricot_cloth_poll_force_field(tricot_world *world, tricot_cloth cloth,
                                            tricot_field field, float *values, size_t count) {
    Cloth *own = NULL;
    const Array array = {values, sizeof *values, count};
    TRY(tc_find_cloth(world, cloth, &own));
    REQUIRE(tc_within(&world->host, "field", field, TRICOT_FIELD_CONTACT_FORCES,
                      TRICOT_FIELD_STRESSES) &&
            check_array(&world->host, own, field, array));
    return read_forces(world, own, field, true, array);
}

tricot_status tricot_cloth_read(tricot_world *world, tricot_cloth cloth, tricot_field field,
                                float *values, size_t count) {
    return read_field(world, cloth, field, (Array){values, sizeof *values, count});
}

tricot_status tricot_cloth_read_f64(tricot_world *world, tricot_cloth cloth, tricot_field field,
                                    double *values, size_t count) {
    return read_field(world, cloth, field, (Array){values, sizeof *values, count});
}

tricot_status tc_cloth_write(tricot_world *world, tricot_cloth cloth, tricot_field field,
                             const float *values, size_t count) {
    return write_field(world, cloth, field, (Array){(void *)values, sizeof *values, count});
}

tricot_status tc_cloth_write_f64(tricot_world *world, tricot_cloth cloth, tricot_field field,
                                 const double *values, size_t count) {
    return write_field(world, cloth, field, (Array){(void *)values, sizeof *values, count});
}
