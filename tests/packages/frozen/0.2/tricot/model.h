/* A world's mechanical model, for a solver other than the real-time one: its masses, elements and
 * supports, with every stiffness worked out. The reference of implicit.h is built on this.
 *
 * Particles are numbered through all the cloths, and positions are relative to the world's origin.
 * docs/physics.md has the energies. The records never grow; the model grows at its end. */
#ifndef TRICOT_MODEL_H
#define TRICOT_MODEL_H

#include "tricot.h"

#ifdef __cplusplus
extern "C" {
#endif

#define TRICOT_MODEL_NONE 4294967295U

typedef struct tricot_model_cloth {
    const tricot_material *material;
    const tricot_cloth_options *options; /* without the pins */
    double acceleration[3];              /* m/s^2, gravity included */
    double pressure;                     /* Pa */
    double spacing;                      /* m */
    double swept_radius;                 /* m: its triangles meet the colliders that are sharper */
    tricot_group group;
    uint32_t first_particle;
} tricot_model_cloth;

typedef struct tricot_model_particle {
    double position[3];
    double velocity[3];
    double rest[3]; /* in its cloth's own frame */
    double mass;
    double area;
    double thickness;
    double contact_thickness; /* against cloth */
    double damping;           /* 1/s */
    double exposure;          /* it takes a third of this of the air's force on each triangle */
    uint32_t cloth;
    uint32_t weld; /* 0, or the same for the particles of a group that are sewn tightly together */
} tricot_model_particle;

typedef struct tricot_model_triangle {
    double warp[3]; /* the shape gradients of its corners */
    double weft[3];
    double area;          /* 0 if it has no plane */
    double stretch[2];    /* N/m along warp and weft; 0 outside a membrane */
    double buckling[2];   /* N/m, likewise */
    double shear;         /* N/m */
    double bending[3][3]; /* N m, against the half angles of its sides */
    uint32_t corners[3];
    uint32_t wings[3]; /* of the side opposite: twice its hinge, plus 0 or 1; or none */
} tricot_model_triangle;

typedef struct tricot_model_hinge {
    double rest_angle;
    uint32_t corners[4]; /* the edge, then the tips of wings 0 and 1 */
    uint64_t rigid;      /* 1 if it keeps its angle; its triangles then have no `bending` */
} tricot_model_hinge;

/* A spring, a limit on length or a tether. */
typedef struct tricot_model_link {
    double length;
    double stiffness; /* N/m, or TRICOT_RIGID */
    double slack;     /* m by which it shortens freely */
    double most_push; /* N, at which it buckles */
    double buckled;   /* the length at which it is stiff again */
    double most_pull; /* N */
    uint32_t ends[2];
} tricot_model_link;

typedef struct tricot_model_pin {
    double place[3];
    double target[3]; /* at the end of the next step */
    double stiffness; /* N/m, or TRICOT_RIGID */
    uint64_t particle;
} tricot_model_pin;

typedef struct tricot_model_stitch {
    double length;
    double stiffness;
    double closing_speed;
    uint32_t ends[2];
} tricot_model_stitch;

typedef struct tricot_model_collider {
    const tricot_collider_options *options; /* but for its pose and its vertices */
    double positions[2][3];                 /* now, and at the end of the next step */
    double rotations[2][4];
    const float *vertices[2]; /* of a mesh, likewise */
    double sharpness;         /* m, its least radius of curvature, as far as it is swept */
    uint64_t group;
} tricot_model_collider;

typedef struct tricot_model {
    /* The first feature in use that this leaves out, such as "tearing", or NULL; and the place of a
     * cloth that has it. */
    const char *left_out;
    uint32_t left_out_cloth;
    uint32_t cloth_count;
    uint32_t particle_count;
    uint32_t triangle_count;
    uint32_t hinge_count;
    uint32_t link_count;
    uint32_t pin_count;
    uint32_t stitch_count;
    uint32_t collider_count;
    tricot_model_cloth *cloths;
    tricot_model_particle *particles;
    tricot_model_triangle *triangles; /* without repeats */
    tricot_model_hinge *hinges;
    tricot_model_link *links;
    tricot_model_pin *pins;
    tricot_model_stitch *stitches;
    tricot_model_collider *colliders;
    /* TRICOT_MAX_SURFACES squared values each, by pair of surfaces; negative where none is set. */
    const double *frictions;
    const double *contact_stiffnesses;
} tricot_model;

/* Prepares the world, and describes it as it is now. The model points into the world, so free it
 * before the next edit. */
TRICOT_API tricot_status tricot_model_read(tricot_world *world, tricot_model **model);

/* NULL is allowed. */
TRICOT_API void tricot_model_free(tricot_world *world, tricot_model *model);

/* Takes another solver's result: pins and colliders reach their targets, and the particles get
 * these positions and velocities, of `count` values each. With `timed`, a step has passed. */
TRICOT_API tricot_status tricot_model_commit(tricot_world *world, const double *positions,
                                             const double *velocities, size_t count,
                                             uint32_t timed);

#ifdef __cplusplus
}
#endif

#endif
