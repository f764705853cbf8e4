/* What cloth is made of, and how surfaces meet. Part of tricot.h. */
#ifndef TRICOT_PARTS_MATERIALS_H
#define TRICOT_PARTS_MATERIALS_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum tricot_in_plane {
    TRICOT_IN_PLANE_LINKS = 0,
    TRICOT_IN_PLANE_MEMBRANE = 1
} tricot_in_plane;

typedef enum tricot_bending_model {
    TRICOT_BENDING_NONE = 0,
    TRICOT_BENDING_LINKS = 1, /* links that skip one particle */
    TRICOT_BENDING_HINGES = 2 /* dihedral angles */
} tricot_bending_model;

/* A stiffness is 0 (the term is absent), positive, or TRICOT_RIGID. */
typedef struct tricot_material {
    size_t size;
    double density;           /* kg/m^2, above 0; default 0.2 */
    double thickness;         /* m, the full thickness, from 0; default 0.002 */
    double stretch;           /* N/m of the sheet; default TRICOT_RIGID */
    double shear;             /* N/m of the sheet; no effect on a mesh of links; default 5 */
    double bending;           /* N m: plate stiffness for hinges, nominal for links; default 1e-4 */
    double strain_limit;      /* how sharply a membrane stiffens, from 0; default 0 */
    double max_stretch;       /* a link's hard limit on strain, from 0; default TRICOT_UNLIMITED */
    double compression_slack; /* fraction by which a link shortens freely, 0 to 1; default 0 */
    double yield_angle;       /* past which a hinge creases, from 0; default TRICOT_UNLIMITED */
    double plastic_rate;      /* 1/s at which a yielding hinge's rest angle flows; default 10 */
    double drag;              /* drag coefficient face on, from 0; default 1.2 */
    double lift;              /* lift coefficient as a multiple of `drag`, from 0; default 1 */
    double skin_drag;         /* drag edge on as a multiple of `drag`, 0 to 1; default 0.02 */
    double friction;          /* against cloth, where the two values are averaged; default 0.3 */
    uint32_t in_plane;        /* a tricot_in_plane; default links */
    uint32_t bending_model;   /* a tricot_bending_model; default links */
    uint64_t surface;         /* below TRICOT_MAX_SURFACES; default 0 */
    double contact_stiffness; /* Pa/m, within the activation distance; default 1e4 */
    double tear_strain;       /* past which an edge tears, above 0; default TRICOT_UNLIMITED */
    double poisson_ratio;     /* of a membrane and of hinges, (-1, 0.5]; default 0 */
    double weft_stretch;      /* N/m; `stretch` is then the warp's; default TRICOT_ISOTROPIC */
    double weft_bending;      /* N m; likewise for `bending`; default TRICOT_ISOTROPIC */
    double twisting;          /* N m, of hinges against twist; default TRICOT_ISOTROPIC */
    double damping_time;      /* s: damping in proportion to stiffness, from 0; default 0 */
    double compression_stiffness; /* Pa/m, between two colliders that squeeze it; default 1e6 */
} tricot_material;

TRICOT_API void tricot_material_default(tricot_material *material, size_t size);

/* The name of preset `index`, or NULL past the last: "silk", "cotton", "denim", "leather" and
 * "knit". */
TRICOT_API const char *tricot_material_preset_name(uint32_t index);
TRICOT_API tricot_status tricot_material_preset(const char *name, tricot_material *material,
                                                size_t size, tricot_error *error);

/* Makes a filled material a membrane with hinges that behaves as an isotropic plate: sets stretch,
 * shear, bending, Poisson's ratio, density and thickness from Pa, a ratio in (-1, 0.5], m and
 * kg/m^3. */
TRICOT_API tricot_status tricot_material_from_elasticity(tricot_material *material,
                                                         double youngs_modulus,
                                                         double poisson_ratio, double thickness,
                                                         double volume_density,
                                                         tricot_error *error);

/* Sets the friction between two surfaces, in either order. It takes the place of the collider's
 * friction, or of the mean of two cloths'. */
TRICOT_API tricot_status tricot_world_set_friction(tricot_world *world, uint32_t surface_a,
                                                   uint32_t surface_b, double friction);
TRICOT_API tricot_status tricot_world_clear_friction(tricot_world *world, uint32_t surface_a,
                                                     uint32_t surface_b);

/* Likewise for the stiffness of triangle contact, in place of the lesser of two cloths'. */
TRICOT_API tricot_status tricot_world_set_contact_stiffness(tricot_world *world, uint32_t surface_a,
                                                            uint32_t surface_b, double stiffness);
TRICOT_API tricot_status tricot_world_clear_contact_stiffness(tricot_world *world,
                                                              uint32_t surface_a,
                                                              uint32_t surface_b);

#ifdef __cplusplus
}
#endif

#endif
