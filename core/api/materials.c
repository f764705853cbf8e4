/* Materials: their checks, their elastic constants, and changing a cloth's. */
#include "core/api/materials.h"

#include "core/api/unit_slips.h"
#include "core/constraints/sets.h"
#include "core/features/pins/pins.h"
#include "core/generated/edits.h"
#include "core/generated/options.h"
#include "core/model/weave.h"
#include "core/world/state.h"

bool tc_take_material_for(Host *host, const tricot_material *given, bool grid,
                          tricot_material *own) {
    if (!tc_take_material(host, given, own)) {
        return false;
    }
    const double stretches[] = {own->stretch, weft_stretch(own)};
    for (int weft = 0; grid && own->in_plane == TRICOT_IN_PLANE_LINKS && weft < 2; weft++) {
        if (stretches[weft] > 0 && stretches[weft] < TRICOT_RIGID &&
            own->shear >= stretches[weft]) {
            tc_explain(host,
                       "material.shear is %g; on a grid of links it must be below material.%s, "
                       "%g, since the diagonals carry a part of the stretch",
                       own->shear, weft ? "weft_stretch" : "stretch", stretches[weft]);
            return false;
        }
    }
    return true;
}

static void warn_of_unused_moduli(const Host *host, const Cloth *cloth) {
    const tricot_material *material = &cloth->material;
    const bool links = material->in_plane == TRICOT_IN_PLANE_LINKS;
    const bool hinges = material->bending_model == TRICOT_BENDING_HINGES;
    if (cloth->columns == 0 && links && weft_stretch(material) != material->stretch) {
        tc_warn(host, "a mesh of links has no weft, so weft_stretch needs a membrane");
    }
    if (cloth->columns == 0 && !hinges && weft_bending(material) != material->bending) {
        tc_warn(host, "a mesh's bend links have no weft, so weft_bending needs hinges");
    }
    if (!hinges && material->twisting != TRICOT_ISOTROPIC) {
        tc_warn(host,
                "only hinges resist twist, so twisting has no effect with this bending model");
    }
    if (links && !hinges && material->poisson_ratio != 0) {
        tc_warn(host, "poisson_ratio acts on a membrane and on hinges, not on links");
    }
}

void tc_warn_of_paint(const Host *host, const Cloth *cloth) {
    if (cloth->paints[PAINT_STRETCH] && least_stretch(&cloth->material) == TRICOT_RIGID) {
        tc_warn(host,
                "cloths[%u] has a rigid stretch, which painting cannot scale: give its material a "
                "finite one",
                cloth->index);
    }
}

void tc_warn_of_material(const Host *host, const Cloth *cloth) {
    const tricot_material *material = &cloth->material;
    const bool links = material->in_plane == TRICOT_IN_PLANE_LINKS;
    tc_warn_of_unit_slips(host, cloth);
    warn_of_unused_moduli(host, cloth);
    tc_warn_of_paint(host, cloth);
    if (least_stretch(material) < TRICOT_RIGID && tc_is_tethered(cloth)) {
        tc_warn(host, "tethers override the finite stretch of %g N/m", least_stretch(material));
    }
    if (!links && (material->max_stretch < TRICOT_UNLIMITED || material->compression_slack > 0)) {
        tc_warn(host, "max_stretch and compression_slack act on links, not on a membrane");
    }
    if (links && material->strain_limit > 0) {
        tc_warn(host, "strain_limit acts on a membrane; for links, set max_stretch");
    }
    if (links && material->tear_strain < TRICOT_UNLIMITED &&
        material->max_stretch <= material->tear_strain) {
        tc_warn(host, "max_stretch holds links short of the tear_strain of %g",
                material->tear_strain);
    }
    if (material->yield_angle < TRICOT_UNLIMITED &&
        material->bending_model != TRICOT_BENDING_HINGES) {
        tc_warn(host, "only hinges crease, so yield_angle has no effect with this bending model");
    }
}

tricot_status tricot_material_from_elasticity(tricot_material *material, double youngs_modulus,
                                              double poisson_ratio, double thickness,
                                              double volume_density, tricot_error *error) {
    Host host = {0};
    tricot_material own;
    tricot_material_default(&own, sizeof own);
    if (!(tc_given(&host, "material", material) &&
          tc_take(&host, "tricot_material", material, &own, sizeof own) &&
          tc_above(&host, "youngs_modulus", youngs_modulus, 0, 1e15) &&
          tc_above(&host, "poisson_ratio", poisson_ratio, -1, 0.5) &&
          tc_above(&host, "thickness", thickness, 0, 1e3) &&
          tc_above(&host, "volume_density", volume_density, 0, 1e6))) {
        return tc_report(&host, TRICOT_ERROR_ARGUMENT, error);
    }
    own.in_plane = TRICOT_IN_PLANE_MEMBRANE;
    own.bending_model = TRICOT_BENDING_HINGES;
    own.thickness = thickness;
    own.density = volume_density * thickness;
    own.stretch = youngs_modulus * thickness / (1 - poisson_ratio * poisson_ratio);
    own.shear = youngs_modulus * thickness / (2 * (1 + poisson_ratio));
    own.bending = own.stretch * thickness * thickness / 12;
    own.poisson_ratio = poisson_ratio;
    own.weft_stretch = own.weft_bending = own.twisting = TRICOT_ISOTROPIC;
    tc_fill(material, material->size, &own, sizeof own);
    return TRICOT_OK;
}

tricot_status tc_cloth_set_material(tricot_world *world, tricot_cloth cloth,
                                    const tricot_material *material) {
    Cloth *own = NULL;
    tricot_material next;
    TRY(tc_edit_cloth(world, cloth, &own));
    REQUIRE(tc_take_material_for(&world->host, material, own->columns > 0, &next));
    /* The next prepare then sees whether there are tears to keep track of. */
    if (next.tear_strain != own->material.tear_strain) {
        TRY(tc_stage(world, own));
    }
    const tricot_material old = own->material;
    TRY(tc_adopt_material(world, own, &next));
    tc_touch(world, own,
             INPUT_MATERIAL | (next.density != old.density ? INPUT_MASSES : 0) |
                 (next.thickness != old.thickness ? INPUT_THICKNESSES : 0));
    own->gauged = false;
    wake(own);
    tc_warn_of_material(&world->host, own);
    return TRICOT_OK;
}

tricot_status tricot_cloth_get_material(tricot_world *world, tricot_cloth cloth,
                                        tricot_material *material, size_t size) {
    Cloth *own = NULL;
    TRY(tc_find_cloth(world, cloth, &own));
    return tc_give(&world->host, material, size, &own->material, sizeof *material);
}
