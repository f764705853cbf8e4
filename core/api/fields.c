/* Reading and writing a cloth's arrays, in the caller's order and in world space. */
#include "core/api/fields.h"

#include "core/api/arguments.h"
#include "core/api/stepping.h"
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"
#include "core/cloth/constraints.h"
#include "core/cloth/skin.h"
#include "core/cloth/tears.h"

Constraint tc_next_edge(const Cloth *cloth, EdgeCursor *cursor) {
    while (cursor->index == colour_size(&cloth->sets[KIND_STRETCH_LINKS], cursor->colour)) {
        *cursor = (EdgeCursor){cursor->colour + 1, 0};
    }
    return tc_constraint(cloth, KIND_STRETCH_LINKS, cursor->colour, cursor->index++);
}

double tc_edge_strain(const Cloth *cloth, const ClothState *state, const Constraint *edge) {
    const double rest = distance(cloth->rest[edge->at[0]], cloth->rest[edge->at[1]]);
    const double live = distance(state->positions[edge->at[0]], state->positions[edge->at[1]]);
    return rest > 0 && !tc_is_cut(cloth, state, KIND_STRETCH_LINKS, edge) ? live / rest - 1 : 0;
}

double tc_live_angle(const Cloth *cloth, const ClothState *state, uint32_t hinge) {
    const uint32_t *at = cloth->sets[KIND_HINGES].items[hinge].at;
    const Vector *positions = state->positions;
    return tc_dihedral(positions[at[0]], positions[at[1]], positions[at[2]], positions[at[3]]);
}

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
    return tc_real_at(array.values, array.real_size, index);
}

static Vector vector_at(Array array, size_t index) {
    return (Vector){value_at(array, 3 * index), value_at(array, 3 * index + 1),
                    value_at(array, 3 * index + 2)};
}

static bool check_array(Host *host, const Cloth *cloth, tricot_field field, Array array) {
    const size_t particles = cloth->particles;
    const size_t hinges = tc_solved_count(cloth, KIND_HINGES);
    const size_t lengths[] = {[TRICOT_FIELD_POSITIONS] = 3 * particles,
                              [TRICOT_FIELD_VELOCITIES] = 3 * particles,
                              [TRICOT_FIELD_NORMALS] = 3 * particles,
                              [TRICOT_FIELD_MASSES] = particles,
                              [TRICOT_FIELD_THICKNESSES] = particles,
                              [TRICOT_FIELD_STRAINS] = cloth->sets[KIND_STRETCH_LINKS].count,
                              [TRICOT_FIELD_ANGLES] = hinges,
                              [TRICOT_FIELD_REST_ANGLES] = hinges,
                              [TRICOT_FIELD_UVS] = 6 * (size_t)cloth->triangle_count};
    return tc_within(host, "field", field, 0, TRICOT_FIELD_UVS) &&
           tc_array_fits(host, array.values, array.count, lengths[field]);
}

static tricot_status read_normals(tricot_world *world, const Cloth *cloth, Array array) {
    tricot_status status = tc_show_state(world);
    if (status != TRICOT_OK) {
        return status;
    }
    Stream vertices = tc_reader(world, 0, BUFFER_vertices, 2 * (size_t)cloth->first_vertex,
                                2 * (size_t)cloth->particles, &status);
    for (uint32_t vertex = 0; vertex < cloth->particles; vertex++) {
        tc_get_vector(&vertices);
        set_vector(array, vertex, tc_get_vector(&vertices));
    }
    return status;
}

static void read_from_state(const tricot_world *world, const Cloth *cloth, const ClothState *state,
                            tricot_field field, Array array) {
    const double rate = 1 / substep_length(&world->settings);
    const bool vectors = field == TRICOT_FIELD_POSITIONS || field == TRICOT_FIELD_VELOCITIES;
    EdgeCursor cursor = {0};
    for (size_t i = 0; i < (vectors ? cloth->particles : array.count); i++) {
        if (field == TRICOT_FIELD_POSITIONS) {
            set_vector(array, i, add(state->positions[cloth->slot_of[i]], world->origin));
        } else if (field == TRICOT_FIELD_VELOCITIES) {
            set_vector(array, i, scale(state->displacements[cloth->slot_of[i]], rate));
        } else if (field == TRICOT_FIELD_STRAINS) {
            const Constraint edge = tc_next_edge(cloth, &cursor);
            set_value(array, i, tc_edge_strain(cloth, state, &edge));
        } else if (field == TRICOT_FIELD_ANGLES) {
            set_value(array, i, tc_live_angle(cloth, state, cloth->hinge_order[i]));
        } else {
            set_value(array, i, state->rest_angles[cloth->hinge_order[i]]);
        }
    }
}

static void read_from_model(const Cloth *cloth, tricot_field field, Array array) {
    for (size_t i = 0; i < array.count; i++) {
        if (field == TRICOT_FIELD_UVS) {
            double uv[2];
            tc_corner_uv(cloth, i / 2, uv);
            set_value(array, i, uv[i % 2]);
        } else {
            const uint32_t slot = cloth->slot_of[i];
            set_value(array, i,
                      field == TRICOT_FIELD_MASSES ? tc_cloth_mass(cloth, slot)
                                                   : tc_cloth_thickness(cloth, slot));
        }
    }
}

static tricot_status read_field(tricot_world *world, tricot_cloth id, tricot_field field,
                                Array array) {
    Cloth *cloth = NULL;
    tricot_status status = tc_find_cloth(world, id, &cloth);
    status =
        status == TRICOT_OK ? accepted(check_array(&world->host, cloth, field, array)) : status;
    if (status != TRICOT_OK) {
        return status;
    }
    if (field == TRICOT_FIELD_NORMALS) {
        return read_normals(world, cloth, array);
    }
    if (field == TRICOT_FIELD_MASSES || field == TRICOT_FIELD_THICKNESSES ||
        field == TRICOT_FIELD_UVS) {
        read_from_model(cloth, field, array);
        return TRICOT_OK;
    }
    /* Without this, adding and then reading each of many cloths would prepare the world each time.
     */
    if (cloth->parked.positions &&
        (field == TRICOT_FIELD_POSITIONS || field == TRICOT_FIELD_VELOCITIES)) {
        status = tc_park(world, cloth);
        read_from_state(world, cloth, &cloth->parked, field, array);
        return status;
    }
    ClothState state;
    status = tc_read_state(world, cloth, &state);
    if (status == TRICOT_OK) {
        read_from_state(world, cloth, &state, field, array);
    }
    tc_state_free(&world->host, &state);
    return status;
}

static bool check_written_values(Host *host, tricot_field field, Array array) {
    static const struct {
        double low, high;
    } ranges[TRICOT_FIELD_UVS + 1] = {[TRICOT_FIELD_POSITIONS] = {-LARGEST, LARGEST},
                                      [TRICOT_FIELD_VELOCITIES] = {-LARGEST, LARGEST},
                                      [TRICOT_FIELD_MASSES] = {1e-18, 1e18},
                                      [TRICOT_FIELD_THICKNESSES] = {0, LARGEST},
                                      [TRICOT_FIELD_REST_ANGLES] = {-3.141593, 3.141593}};
    if (ranges[field].high == 0) {
        tc_explain(host, "field %d is read only", (int)field);
        return false;
    }
    for (size_t i = 0; i < array.count; i++) {
        const double value = value_at(array, i);
        if (!(value >= ranges[field].low && value <= ranges[field].high)) {
            tc_explain(host, "values[%zu] is %g; it must be from %g to %g", i, value,
                       ranges[field].low, ranges[field].high);
            return false;
        }
    }
    return true;
}

static tricot_status write_to_model(tricot_world *world, Cloth *cloth, double **own, Array array) {
    *own = *own ? *own : tc_allocate(&world->host, cloth->particles, sizeof(double));
    for (uint32_t vertex = 0; *own && vertex < cloth->particles; vertex++) {
        (*own)[cloth->slot_of[vertex]] = value_at(array, vertex);
    }
    world->stale |= STALE_MODEL;
    return allocated(*own);
}

/* A rigid pin goes with its particle; a soft one stays, and pulls. */
static void write_positions(tricot_world *world, Cloth *cloth, Array array) {
    Vector *positions = cloth->parked.positions;
    for (uint32_t vertex = 0; vertex < cloth->particles; vertex++) {
        positions[cloth->slot_of[vertex]] = subtract(vector_at(array, vertex), world->origin);
    }
    for (Pin *pin = cloth->pins; pin < cloth->pins + cloth->pin_count; pin++) {
        if (pin->stiffness == TRICOT_RIGID) {
            pin->place = pin->target = positions[cloth->slot_of[pin->vertex]];
        }
    }
    tc_aim_pins(cloth);
    world->stale |= STALE_PINS;
}

static tricot_status write_to_state(tricot_world *world, Cloth *cloth, tricot_field field,
                                    Array array) {
    const tricot_status status = tc_park(world, cloth);
    if (status != TRICOT_OK) {
        return status;
    }
    if (field == TRICOT_FIELD_POSITIONS) {
        write_positions(world, cloth, array);
    } else if (field == TRICOT_FIELD_VELOCITIES) {
        for (uint32_t vertex = 0; vertex < cloth->particles; vertex++) {
            cloth->parked.displacements[cloth->slot_of[vertex]] =
                scale(vector_at(array, vertex), substep_length(&world->settings));
        }
    } else {
        for (size_t hinge = 0; hinge < array.count; hinge++) {
            cloth->parked.rest_angles[cloth->hinge_order[hinge]] = value_at(array, hinge);
        }
    }
    return TRICOT_OK;
}

static tricot_status write_field(tricot_world *world, tricot_cloth id, tricot_field field,
                                 Array array) {
    Cloth *cloth = NULL;
    tricot_status status = tc_edit_cloth(world, id, &cloth);
    if (status != TRICOT_OK) {
        return status;
    }
    if (!check_array(&world->host, cloth, field, array) ||
        !check_written_values(&world->host, field, array)) {
        return TRICOT_ERROR_ARGUMENT;
    }
    if (field == TRICOT_FIELD_MASSES) {
        status = write_to_model(world, cloth, &cloth->masses, array);
    } else if (field == TRICOT_FIELD_THICKNESSES) {
        status = write_to_model(world, cloth, &cloth->thicknesses, array);
    } else {
        status = write_to_state(world, cloth, field, array);
    }
    if (status == TRICOT_OK) {
        tc_stir_around(world, cloth);
    }
    return status;
}

tricot_status tricot_cloth_read(tricot_world *world, tricot_cloth cloth, tricot_field field,
                                float *values, size_t count) {
    return read_field(world, cloth, field, (Array){values, sizeof *values, count});
}

tricot_status tricot_cloth_read_f64(tricot_world *world, tricot_cloth cloth, tricot_field field,
                                    double *values, size_t count) {
    return read_field(world, cloth, field, (Array){values, sizeof *values, count});
}

tricot_status tricot_cloth_write(tricot_world *world, tricot_cloth cloth, tricot_field field,
                                 const float *values, size_t count) {
    return write_field(world, cloth, field, (Array){(void *)values, sizeof *values, count});
}

tricot_status tricot_cloth_write_f64(tricot_world *world, tricot_cloth cloth, tricot_field field,
                                     const double *values, size_t count) {
    return write_field(world, cloth, field, (Array){(void *)values, sizeof *values, count});
}

static tricot_status read_triangles(tricot_world *world, const Cloth *cloth, uint32_t *indices) {
    if (cloth->parked.positions || !tracks_tears(cloth)) {
        tc_list_triangles(cloth, cloth->parked.positions ? &cloth->parked : NULL, indices);
        return TRICOT_OK;
    }
    ClothState state;
    const tricot_status status = tc_read_state(world, cloth, &state);
    if (status == TRICOT_OK) {
        tc_list_triangles(cloth, &state, indices);
    }
    tc_state_free(&world->host, &state);
    return status;
}

tricot_status tricot_cloth_read_indices(tricot_world *world, tricot_cloth cloth,
                                        tricot_topology topology, uint32_t *indices, size_t count) {
    Cloth *own = NULL;
    const tricot_status status = tc_find_cloth(world, cloth, &own);
    if (status != TRICOT_OK) {
        return status;
    }
    const size_t lengths[] = {3 * (size_t)own->triangle_count,
                              2 * (size_t)own->sets[KIND_STRETCH_LINKS].count,
                              4 * (size_t)tc_solved_count(own, KIND_HINGES), own->pin_count};
    if (!tc_within(&world->host, "topology", topology, 0, TRICOT_TOPOLOGY_PINS) ||
        !tc_array_fits(&world->host, indices, count, lengths[topology])) {
        return TRICOT_ERROR_ARGUMENT;
    }
    if (topology == TRICOT_TOPOLOGY_TRIANGLES) {
        return read_triangles(world, own, indices);
    }
    EdgeCursor cursor = {0};
    Constraint edge = {0};
    for (size_t i = 0; i < count; i++) {
        if (topology == TRICOT_TOPOLOGY_EDGES) {
            edge = i % 2 == 0 ? tc_next_edge(own, &cursor) : edge;
            indices[i] = own->vertex_of[edge.at[i % 2]];
        } else if (topology == TRICOT_TOPOLOGY_HINGES) {
            indices[i] =
                own->vertex_of[own->sets[KIND_HINGES].items[own->hinge_order[i / 4]].at[i % 4]];
        } else {
            indices[i] = own->pins[i].vertex;
        }
    }
    return TRICOT_OK;
}
