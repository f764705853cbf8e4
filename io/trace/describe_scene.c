/* Writes what a trace says once: its versions, its scene, the size of its mesh and its device. */
#include "io/trace/describe.h"
#include "io/trace/layout.h"

#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>
#include <tricot/trace.h>

#define VTK_TRIANGLE 5

bool tc_describe_check(Store *store, const tricot_world *world, tricot_status status) {
    return tc_store_check(store, status, tricot_world_error(world));
}

static void put_integers(Store *store, const char *name, const int64_t *values, int64_t count) {
    tc_store_put(store, name, (StoreRows){STORE_INT64, (uint64_t)count, 0, values});
}

tricot_cloth_info tc_describe_cloth(Store *store, tricot_world *world, uint32_t index) {
    tricot_cloth_info info = {0};
    tricot_cloth cloth = tricot_world_cloth_at(world, index);
    tc_describe_check(store, world, tricot_cloth_get_info(world, cloth, &info, sizeof info));
    return info;
}

static void put_cells(Store *store, int64_t triangles) {
    const int64_t corners = 3 * triangles;
    put_integers(store, TRACE_TRIANGLES, &triangles, 1);
    put_integers(store, "/VTKHDF/NumberOfConnectivityIds", &corners, 1);
    int64_t *values = tc_store_allocate(store, (size_t)triangles + 1, sizeof *values);
    if (!values) {
        return;
    }
    for (int64_t i = 0; i <= triangles; i++) {
        values[i] = 3 * i;
    }
    put_integers(store, "/VTKHDF/Offsets", values, triangles + 1);
    memset(values, VTK_TRIANGLE, (size_t)triangles);
    tc_store_put(store, "/VTKHDF/Types", (StoreRows){STORE_BYTE, (uint64_t)triangles, 0, values});
    free(values);
}

static void put_mesh(Store *store, tricot_world *world) {
    uint32_t cloths = tricot_world_cloth_count(world);
    int64_t *offsets = tc_store_allocate(store, (size_t)cloths + 1, sizeof *offsets);
    if (!offsets) {
        return;
    }
    int64_t triangles = 0;
    for (uint32_t i = 0; i < cloths; i++) {
        tricot_cloth_info info = tc_describe_cloth(store, world, i);
        offsets[i + 1] = offsets[i] + info.particles;
        triangles += info.triangles;
    }
    put_integers(store, TRACE_PARTICLES, &offsets[cloths], 1);
    put_integers(store, "/Tricot/cloth_offsets", offsets, (int64_t)cloths + 1);
    put_cells(store, triangles);
    free(offsets);
}

void tc_describe_scene(Store *store, const tricot_scene *scene, tricot_world *world) {
    const char *text = tricot_scene_text(scene);
    tc_store_put(store, TRACE_SCENE, (StoreRows){STORE_BYTE, strlen(text), 0, text});
    tc_store_set_integer(store, TRACE_ROOT, "format_version", TRICOT_TRACE_FORMAT_VERSION);
    tc_store_set_integer(store, TRACE_ROOT, TRACE_REVISION, tricot_solver_revision());
    tc_store_set_text(store, TRACE_ROOT, "scene_name", tricot_scene_name(scene));
    tc_store_set_integers(store, "/VTKHDF", "Version", (const int64_t[]){2, 0}, 2);
    tc_store_set_text(store, "/VTKHDF", "Type", "UnstructuredGrid");
    put_mesh(store, world);
    tricot_progress progress = {0};
    tc_describe_check(store, world, tricot_world_get_progress(world, &progress, sizeof progress));
    tc_store_put(store, "/Tricot/origin", (StoreRows){STORE_DOUBLE, 3, 0, progress.origin});
}

void tc_describe_run(Store *store, const char *group, const tricot_device_info *device,
                     uint32_t math) {
    tc_store_reserve(store, 0);
    tc_store_set_text(store, group, "library_version", tricot_version());
    tc_store_set_text(store, group, "backend", device->backend);
    tc_store_set_text(store, group, "device", device->name);
    tc_store_set_text(store, group, "driver", device->driver);
    tc_store_set_text(store, group, "math", math_word(math));
    tc_store_set_integer(store, group, "precision", device->precision);
}
