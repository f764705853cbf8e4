/* Measures stretch through the public API, so that one code judges this build and any other. */
#include "bench/stretch.h"

#include "support/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_MEBIBYTES = 2048
};

static tricot_cloth_info info_of(tricot_world *world, uint32_t index) {
    tricot_cloth_info info = {0};
    tricot_cloth_get_info(world, tricot_world_cloth_at(world, index), &info, sizeof info);
    return info;
}

tricot_status tc_measure_stretch(tricot_world *world, double *stretch, tricot_error *error) {
    tricot_status status = TRICOT_OK;
    double sum = 0;
    double edges = 0;
    for (uint32_t i = 0; i < tricot_world_cloth_count(world) && status == TRICOT_OK; i++) {
        const size_t count = info_of(world, i).edges;
        double *strains = calloc(count + 1, sizeof *strains);
        if (!strains) {
            return tc_error_no_memory(error);
        }
        status = tricot_cloth_read_f64(world, tricot_world_cloth_at(world, i), TRICOT_FIELD_STRAINS,
                                       strains, count);
        for (size_t edge = 0; edge < count; edge++) {
            sum += fmax(strains[edge], 0);
        }
        edges += (double)count;
        free(strains);
    }
    *stretch = edges > 0 ? sum / edges : NAN;
    return tc_error_relay(error, world, status);
}

/* Appends three doubles for each vertex, and gives the number of faces. */
static size_t read_vertices(char *line, GrowingBuffer *positions) {
    size_t faces = 0;
    for (; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        faces += strncmp(line, "f ", 2) == 0;
        if (strncmp(line, "v ", 2) == 0) {
            double point[3];
            line++;
            for (int axis = 0; axis < 3; axis++) {
                point[axis] = strtod(line, &line);
            }
            tc_buffer_append(positions, point, sizeof point);
        }
    }
    return faces;
}

static bool is_same_mesh(tricot_world *world, size_t vertices, size_t faces) {
    for (uint32_t i = 0; i < tricot_world_cloth_count(world); i++) {
        vertices -= info_of(world, i).particles;
        faces -= info_of(world, i).triangles;
    }
    return vertices == 0 && faces == 0;
}

static tricot_status measure_at(tricot_world *world, const double *positions, double *stretch,
                                tricot_error *error) {
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; i < tricot_world_cloth_count(world) && status == TRICOT_OK; i++) {
        const size_t count = 3 * (size_t)info_of(world, i).particles;
        status = tricot_cloth_write_f64(world, tricot_world_cloth_at(world, i),
                                        TRICOT_FIELD_POSITIONS, positions, count);
        positions += count;
    }
    return status == TRICOT_OK ? tc_measure_stretch(world, stretch, error)
                               : tc_error_relay(error, world, status);
}

tricot_status tc_measure_stretch_in_obj(const tricot_scene *scene, const char *path,
                                        double *stretch, tricot_error *error) {
    GrowingBuffer text = {0};
    GrowingBuffer positions = {0};
    tricot_world *world = NULL;
    *stretch = NAN;
    tricot_status status = tc_read_file(path, MAX_MEBIBYTES, &text, error);
    const size_t faces = status == TRICOT_OK ? read_vertices(text.data, &positions) : 0;
    status = positions.failed ? tc_error_no_memory(error) : status;
    status = status == TRICOT_OK ? tricot_scene_create_world(scene, NULL, &world, error) : status;
    if (status == TRICOT_OK && is_same_mesh(world, positions.bytes / (3 * sizeof(double)), faces)) {
        status = measure_at(world, positions.data, stretch, error);
    }
    tricot_world_destroy(world);
    free(positions.data);
    free(text.data);
    return status;
}
