/* Splits a material into dials and switches, so that a term which is switched off and on again
 * comes back as it was. */
#include "cli/play/fabric.h"

#include <stdlib.h>
#include <string.h>

/* For a term that a material came without. */
static const double USUAL_STRETCH = 1000;
static const double USUAL_MAX_STRETCH = 0.05;
static const double USUAL_STRAIN_LIMIT = 100;

static void adopt(Fabric *fabric, const tricot_material *material, const char *name) {
    const bool links = material->in_plane == TRICOT_IN_PLANE_LINKS;
    tricot_material usual;
    tricot_material_default(&usual, sizeof usual);
    tricot_material *dialled = &fabric->dialled;
    bool *on = fabric->on;
    *dialled = *material;
    fabric->name = name;
    on[SWITCH_STRETCH] = material->stretch < TRICOT_RIGID;
    on[SWITCH_SHEAR] = material->shear > 0;
    on[SWITCH_BENDING] = material->bending > 0 && material->bending_model != TRICOT_BENDING_NONE;
    on[SWITCH_LIMITS] =
        links ? material->max_stretch < TRICOT_UNLIMITED : material->strain_limit > 0;
    dialled->stretch = on[SWITCH_STRETCH] ? material->stretch : USUAL_STRETCH;
    dialled->shear = on[SWITCH_SHEAR] ? material->shear : usual.shear;
    dialled->bending = material->bending > 0 ? material->bending : usual.bending;
    if (material->bending_model == TRICOT_BENDING_NONE) {
        dialled->bending_model = links ? TRICOT_BENDING_LINKS : TRICOT_BENDING_HINGES;
    }
    if (!on[SWITCH_LIMITS] && links) {
        dialled->max_stretch = USUAL_MAX_STRETCH;
    } else if (!on[SWITCH_LIMITS]) {
        dialled->strain_limit = USUAL_STRAIN_LIMIT;
    }
}

static tricot_material material_of(const Fabric *fabric) {
    tricot_material material = fabric->dialled;
    if (!fabric->on[SWITCH_STRETCH]) {
        material.stretch = TRICOT_RIGID;
    }
    if (!fabric->on[SWITCH_SHEAR]) {
        material.shear = 0;
    }
    if (!fabric->on[SWITCH_BENDING]) {
        material.bending_model = TRICOT_BENDING_NONE;
    }
    if (!fabric->on[SWITCH_LIMITS] && material.in_plane == TRICOT_IN_PLANE_LINKS) {
        material.max_stretch = TRICOT_UNLIMITED;
    } else if (!fabric->on[SWITCH_LIMITS]) {
        material.strain_limit = 0;
    }
    return material;
}

tricot_status read_fabrics(tricot_world *world, Fabrics *fabrics, tricot_error *error) {
    const uint32_t count = tricot_world_cloth_count(world);
    *fabrics = (Fabrics){calloc((size_t)count + 1, sizeof(Fabric)), count, EVERY_CLOTH};
    if (!fabrics->items) {
        return tc_error_no_memory(error);
    }
    for (uint32_t i = 0; i < count; i++) {
        Fabric *fabric = &fabrics->items[i];
        tricot_cloth_get_material(world, tricot_world_cloth_at(world, i), &fabric->scenes_own,
                                  sizeof fabric->scenes_own);
        adopt(fabric, &fabric->scenes_own, SCENES_OWN);
    }
    return TRICOT_OK;
}

const Fabric *shown_fabric(const Fabrics *fabrics) {
    return &fabrics->items[fabrics->chosen == EVERY_CLOTH ? 0 : fabrics->chosen];
}

double dial_of(const Fabric *fabric, size_t dial) {
    double value = 0;
    memcpy(&value, (const char *)&fabric->dialled + dial, sizeof value);
    return value;
}

/* Makes `next` the fabric of a cloth, if that cloth is chosen and takes it. */
static void offer(Fabrics *fabrics, Session *session, uint32_t place, const Fabric *next) {
    const tricot_material material = material_of(next);
    bool taken = fabrics->chosen == EVERY_CLOTH || fabrics->chosen == place;
    for (uint32_t side = 0; side < session->sides && taken; side++) {
        tricot_world *world = session->runs[side].world;
        taken = accepted(
            session, world,
            tricot_cloth_set_material(world, tricot_world_cloth_at(world, place), &material));
    }
    if (taken) {
        fabrics->items[place] = *next;
    }
}

void set_dial(Fabrics *fabrics, Session *session, size_t dial, double value) {
    for (uint32_t i = 0; i < fabrics->count; i++) {
        Fabric next = fabrics->items[i];
        memcpy((char *)&next.dialled + dial, &value, sizeof value);
        next.name = "changed";
        offer(fabrics, session, i, &next);
    }
}

void set_switch(Fabrics *fabrics, Session *session, Switch which, bool on) {
    for (uint32_t i = 0; i < fabrics->count; i++) {
        Fabric next = fabrics->items[i];
        next.on[which] = on;
        next.name = "changed";
        offer(fabrics, session, i, &next);
    }
}

void set_preset(Fabrics *fabrics, Session *session, const char *name) {
    for (uint32_t i = 0; i < fabrics->count; i++) {
        Fabric next = fabrics->items[i];
        tricot_material material = next.scenes_own;
        if (strcmp(name, SCENES_OWN) != 0) {
            tricot_material_preset(name, &material, sizeof material, NULL);
            material.surface = next.scenes_own.surface;
        }
        adopt(&next, &material, name);
        offer(fabrics, session, i, &next);
    }
}
