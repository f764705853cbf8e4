/* Which constraints a cloth has, and how stiff each is. */
#ifndef TRICOT_CORE_CLOTH_CONSTRAINTS_H
#define TRICOT_CORE_CLOTH_CONSTRAINTS_H

#include "core/cloth/cloth.h"

/* Builds whichever sets that material needs and the cloth lacks. Stretch links are always built,
 * since strain is measured on them. */
tricot_status tc_build_constraints(Host *host, Cloth *cloth, const tricot_material *material);
void tc_set_free(Host *host, ConstraintSet *set);

bool tc_material_solves(const Cloth *cloth, const tricot_material *material, Kind kind);

/* 0 for a kind that the cloth's material leaves out. */
uint32_t tc_solved_count(const Cloth *cloth, Kind kind);
uint32_t tc_solved_colours(const Cloth *cloth, Kind kind);

/* `index` counts within the colour. */
Constraint tc_constraint(const Cloth *cloth, Kind kind, uint32_t colour, uint32_t index);

static inline uint32_t colour_size(const ConstraintSet *set, uint32_t colour) {
    return set->colour_start[colour + 1] - set->colour_start[colour];
}

/* Of a link in N/m, or of a hinge in N m; infinite if it is rigid. */
double tc_constraint_stiffness(const Cloth *cloth, Kind kind, const Constraint *constraint);

/* A triangle corner's texture coordinates: the mesh's, a grid's own, or zeros. */
void tc_corner_uv(const Cloth *cloth, size_t corner, double uv[2]);

/* The warp's and the weft's weights on a face's two edges; see Thread in physics/membrane.h. */
void tc_face_frame(const Cloth *cloth, const Constraint *face, double frame[4]);

#endif
