/* The named fabrics. docs/fabrics.md says which figures were measured, and by whom. */
#include "core/base/arguments.h"

#include <string.h>

/* Callers number these, so a new one goes last. */
static const struct {
    const char *name;
    double density, thickness, stretch, shear, bending, strain_limit, friction;
} fabrics[] = {{"silk", 0.06, 0.0002, 1000, 8, 2.5e-6, 100, 0.2},
               {"cotton", 0.15, 0.0005, 3000, 50, 1e-5, 100, 0.4},
               {"denim", 0.32, 0.001, 8000, 140, 2.2e-5, 100, 0.5},
               {"leather", 0.9, 0.0012, 30000, 10000, 2e-3, 100, 0.6},
               {"knit", 0.19, 0.0008, 50, 20, 5e-6, 2, 0.5}};

const char *tricot_material_preset_name(uint32_t index) {
    return index < sizeof fabrics / sizeof fabrics[0] ? fabrics[index].name : NULL;
}

tricot_status tricot_material_preset(const char *name, tricot_material *material, size_t size,
                                     tricot_error *error) {
    Host host = {0};
    for (uint32_t i = 0; name && tricot_material_preset_name(i); i++) {
        if (strcmp(name, fabrics[i].name) == 0) {
            tricot_material own;
            tricot_material_default(&own, sizeof own);
            own.in_plane = TRICOT_IN_PLANE_MEMBRANE;
            own.bending_model = TRICOT_BENDING_HINGES;
            own.strain_limit = fabrics[i].strain_limit;
            own.density = fabrics[i].density;
            own.thickness = fabrics[i].thickness;
            own.stretch = fabrics[i].stretch;
            own.shear = fabrics[i].shear;
            own.bending = fabrics[i].bending;
            own.friction = fabrics[i].friction;
            return tc_report(&host, tc_give(&host, material, size, &own, sizeof own), error);
        }
    }
    tc_explain(&host, "unknown fabric \"%s\": choose silk, cotton, denim, leather or knit",
               name ? name : "");
    return tc_report(&host, TRICOT_ERROR_ARGUMENT, error);
}
