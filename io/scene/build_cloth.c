/* Adds a scene's cloth to a world, with all that it is given. */
#include "io/scene/player.h"
#include "support/fields.h"

#include <stdlib.h>
#include <string.h>

static void copy_values(const ParticleValues *given, double *values) {
    const size_t width = given->components;
    const uint32_t *particles = given->selection.particles;
    for (size_t i = 0; i < given->selection.count; i++) {
        memcpy(values + width * (particles ? particles[i] : i),
               given->values + (given->shared ? 0 : width * i), width * sizeof *values);
    }
}

/* All groups go into one copy of the field, since there may be one for each particle. */
tricot_status tc_scene_write_field(const SceneCloth *cloth, tricot_field field, tricot_world *world,
                                   tricot_cloth handle, tricot_error *error) {
    double *values = NULL;
    size_t count = 0;
    tricot_status status = TRICOT_OK;
    for (size_t i = 0; i < cloth->value_count && status == TRICOT_OK; i++) {
        const ParticleValues *given = &cloth->values[i];
        if (given->field == field && !values) {
            count = (size_t)given->components * cloth->particles;
            status = tc_read_field(world, handle, field, count, &values, error);
        }
        if (given->field == field && status == TRICOT_OK) {
            copy_values(given, values);
        }
    }
    if (values && status == TRICOT_OK) {
        status = tc_error_relay(error, world,
                                tricot_cloth_write_f64(world, handle, field, values, count));
    }
    free(values);
    return status;
}

static tricot_status add_shape(const SceneCloth *cloth, tricot_world *world, tricot_group group,
                               tricot_cloth *handle) {
    tricot_cloth_options options = cloth->options;
    options.group = group;
    if (!cloth->mesh.given.positions) {
        return tricot_world_add_grid(world, &cloth->grid, &cloth->material, &options, handle);
    }
    const IndexedMesh *source = simulated_mesh(&cloth->mesh);
    tricot_mesh mesh;
    tricot_mesh_default(&mesh, sizeof mesh);
    mesh.positions_f64 = source->positions;
    mesh.triangles = source->triangles;
    mesh.uvs = source->uvs;
    mesh.vertex_count = source->vertex_count;
    mesh.triangle_count = source->triangle_count;
    mesh.scale = cloth->mesh.scale;
    return tricot_world_add_mesh(world, &mesh, &cloth->material, &options, handle);
}

/* What a reset gives. A cloth without seams may have been pushed aside by the sewing, but that is
 * no part of its shape. */
static tricot_status set_start(const SceneCloth *cloth, tricot_world *world, tricot_cloth handle,
                               tricot_error *error) {
    const bool sewn = cloth->sewn && cloth->has_seams;
    if (!sewn && !cloth->start.positions) {
        return TRICOT_OK;
    }
    const size_t count = 3 * (size_t)cloth->particles;
    double *start = calloc(count, sizeof *start);
    if (!start) {
        return tc_error_no_memory(error);
    }
    copy_values(&(ParticleValues){.selection = sewn ? (Selection){NULL, cloth->particles}
                                                    : every_vertex(cloth),
                                  .components = 3,
                                  .values = sewn ? cloth->sewn : cloth->start.positions},
                start);
    const tricot_status status =
        tricot_cloth_write_f64(world, handle, TRICOT_FIELD_START_POSITIONS, start, count);
    free(start);
    return tc_error_relay(error, world,
                          status == TRICOT_OK ? tricot_cloth_reset(world, handle) : status);
}

static tricot_status paint_field(const SceneCloth *cloth, size_t index, tricot_world *world,
                                 tricot_cloth handle, tricot_error *error) {
    double *start = NULL;
    float *values = NULL;
    tricot_status status = tc_read_field(world, handle, TRICOT_FIELD_START_POSITIONS,
                                         3 * (size_t)cloth->particles, &start, error);
    if (status == TRICOT_OK) {
        status = tc_scene_paint(&cloth->paints[index], cloth, start, &values, error);
    }
    if (status == TRICOT_OK) {
        const tricot_field field = (tricot_field)(TRICOT_FIELD_STRETCH_SCALES + index);
        status = tricot_cloth_write(world, handle, field, values, cloth->particles);
        tc_error_relay(error, world, status);
    }
    free(start);
    free(values);
    return status;
}

static tricot_status set_values(const SceneCloth *cloth, tricot_world *world, tricot_cloth handle,
                                tricot_error *error) {
    static const tricot_field fields[] = {TRICOT_FIELD_MASSES, TRICOT_FIELD_THICKNESSES,
                                          TRICOT_FIELD_POSITIONS};
    tricot_status status = TRICOT_OK;
    for (size_t i = 0; i < sizeof fields / sizeof *fields && status == TRICOT_OK; i++) {
        status = tc_scene_write_field(cloth, fields[i], world, handle, error);
    }
    if (status == TRICOT_OK && cloth->sewn) {
        status = tricot_cloth_write_f64(world, handle, TRICOT_FIELD_POSITIONS, cloth->sewn,
                                        3 * (size_t)cloth->particles);
        tc_error_relay(error, world, status);
    }
    for (size_t i = 0; i < PAINTED_FIELDS && status == TRICOT_OK; i++) {
        if (cloth->paints[i].layer_count > 0) {
            status = paint_field(cloth, i, world, handle, error);
        }
    }
    return status;
}

static bool is_dressed_later(const SceneCloth *cloth, bool sews) {
    return sews && cloth->has_seams && cloth->skin.options.bone_count > 0;
}

static tricot_status let_go(const SceneCloth *cloth, tricot_world *world, tricot_cloth handle) {
    if (cloth->options.pin_count == 0) {
        return TRICOT_OK;
    }
    const tricot_status status =
        tricot_cloth_release(world, handle, cloth->options.pins, cloth->options.pin_count);
    return status == TRICOT_OK ? tricot_cloth_refresh_tethers(world, handle) : status;
}

tricot_status tc_scene_add_cloth(const SceneCloth *cloth, bool sews, tricot_world *world,
                                 tricot_group group, tricot_cloth *handle, tricot_error *error) {
    const bool later = is_dressed_later(cloth, sews);
    tricot_status status = tc_error_relay(error, world, add_shape(cloth, world, group, handle));
    status = status == TRICOT_OK ? set_start(cloth, world, *handle, error) : status;
    if (status == TRICOT_OK && !later) {
        status = tc_scene_set_skin(NULL, cloth, world, *handle, error);
    }
    if (status == TRICOT_OK && cloth->pressure != 0) {
        status = tc_error_relay(error, world,
                                tricot_cloth_set_pressure(world, *handle, cloth->pressure));
    }
    status = status == TRICOT_OK ? set_values(cloth, world, *handle, error) : status;
    if (status != TRICOT_OK || (later && cloth->sewn)) {
        return status;
    }
    return later ? tc_error_relay(error, world, let_go(cloth, world, *handle))
                 : tc_scene_set_pins(cloth, world, *handle, 0, error);
}

tricot_status tc_scene_finish_cloth(const tricot_scene *scene, const SceneCloth *cloth,
                                    tricot_world *world, tricot_cloth handle, tricot_error *error) {
    tricot_status status = TRICOT_OK;
    if (is_dressed_later(cloth, scene->sews)) {
        status = tc_scene_set_skin(scene, cloth, world, handle, error);
        status = status == TRICOT_OK ? tc_scene_set_pins(cloth, world, handle, 0, error) : status;
    }
    return status == TRICOT_OK ? tc_scene_add_render_meshes(cloth, world, handle, error) : status;
}
