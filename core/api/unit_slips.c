/* Warns of a material's values that no sheet has in SI, but many have in another unit.
 * docs/fabrics.md lists the rules. */
#include "core/api/unit_slips.h"

#define GRAVITY 9.81
/* kg/m^3, a little above lead's. */
#define DENSEST_SOLID 12000
/* Stretch over density, in m^2/s^2, at which half a metre of hanging sheet stretches by half. */
#define FLIMSIEST 5

typedef struct {
    const Host *host;
    const Cloth *cloth;
} Subject;

/* Warns that `value` is probably in `likely` units, each of which is `factor` of the right one. */
static void warn_of(const Subject *subject, const char *key, double value, const char *unit,
                    const char *likely, double factor) {
    tc_warn(subject->host,
            "cloths[%u]: %s is %g%s, which looks like a slip of units: for %g%s, give %.3g",
            subject->cloth->index, key, value, unit, value, likely, value * factor);
}

/* Gives the thickness that was probably meant. A huge sheet may be thick in proportion. */
static double check_thickness(const Subject *subject) {
    const double thickness = subject->cloth->material.thickness;
    if (thickness < 0.2 || thickness < sqrt(subject->cloth->area) / 100) {
        return thickness;
    }
    warn_of(subject, "thickness", thickness, " m", " mm", 1e-3);
    return thickness * 1e-3;
}

/* Whether its constants came from tricot_material_from_elasticity, which has no log to warn in. */
static bool is_plate(const tricot_material *material) {
    const double plate = material->stretch * material->thickness * material->thickness / 12;
    return material->shear > 0 && plate > 0 && plate < TRICOT_RIGID &&
           fabs(material->bending - plate) <= 1e-12 * plate;
}

static void check_plate(const Subject *subject) {
    const tricot_material *material = &subject->cloth->material;
    const double poisson_ratio = 1 - 2 * material->shear / material->stretch;
    const double modulus = 2 * (1 + poisson_ratio) * material->shear / material->thickness;
    double density = material->density / material->thickness;
    if (density < 10) {
        warn_of(subject, "volume_density", density, " kg/m^3", " g/cm^3", 1e3);
        density *= 1e3;
    }
    if (modulus > 0 && modulus < FLIMSIEST * density) {
        tc_warn(
            subject->host,
            "cloths[%u]: youngs_modulus is %g Pa, which looks like a slip of units: for %g MPa, "
            "give %.3g, or for %g GPa, %.3g",
            subject->cloth->index, modulus, modulus, modulus * 1e6, modulus, modulus * 1e9);
    }
}

static void check_sheet(const Subject *subject, double thickness) {
    const tricot_material *material = &subject->cloth->material;
    double density = material->density;
    /* Past a centimetre, a thickness is more often a margin for contact than solid matter. */
    if (density > 25 && density > DENSEST_SOLID * fmin(thickness, 0.01)) {
        warn_of(subject, "density", density, " kg/m^2", " g/m^2", 1e-3);
        density *= 1e-3;
    }
    double stretch = material->stretch;
    if (stretch > 0 && stretch < FLIMSIEST * density) {
        warn_of(subject, "stretch", stretch, " N/m", " N/mm", 1e3);
        stretch *= 1e3;
    }
    /* A metre of it would stand out level, and no sheet of that stretch and thickness is so
     * stiff. */
    if (material->bending_model == TRICOT_BENDING_HINGES && material->bending < TRICOT_RIGID &&
        material->bending > density * GRAVITY && stretch > 0 &&
        material->bending > 100 * stretch * thickness * thickness) {
        warn_of(subject, "bending", material->bending, " N m", " micronewton metres", 1e-6);
    }
}

/* Larger values than these ranges hold are ways of saying "never". */
static void check_limits(const Subject *subject) {
    const tricot_material *material = &subject->cloth->material;
    if (material->yield_angle > 3.2 && material->yield_angle <= 360) {
        warn_of(subject, "yield_angle", material->yield_angle, " rad", " degrees", PI / 180);
    }
    if (material->max_stretch >= 2 && material->max_stretch <= 100) {
        warn_of(subject, "max_stretch", material->max_stretch, "", "%", 0.01);
    }
    if (material->tear_strain >= 10 && material->tear_strain <= 500) {
        warn_of(subject, "tear_strain", material->tear_strain, "", "%", 0.01);
    }
}

void tc_warn_of_unit_slips(const Host *host, const Cloth *cloth) {
    const Subject subject = {host, cloth};
    const double thickness = check_thickness(&subject);
    if (is_plate(&cloth->material)) {
        check_plate(&subject);
    } else {
        check_sheet(&subject, thickness);
    }
    check_limits(&subject);
}
