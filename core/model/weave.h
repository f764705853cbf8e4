/* The directions of a cloth's threads, and its material's stiffness along them. */
#ifndef TRICOT_CORE_MODEL_WEAVE_H
#define TRICOT_CORE_MODEL_WEAVE_H

#include "core/model/cloth.h"

/* A triangle's shape gradients. Its warp vector is the sum of warp[i] times corner i's position,
 * and has length 1 at rest; likewise its weft. */
typedef struct {
    double warp[3];
    double weft[3];
    double area;
} Weave;

/* For a triangle that is not degenerate. */
Weave tc_weave(const Cloth *cloth, uint32_t triangle);

/* Whether a triangle is simulated, and has a plane. */
bool tc_is_face(const Cloth *cloth, uint32_t triangle);

static inline double weft_stretch(const tricot_material *material) {
    return material->weft_stretch < 0 ? material->stretch : material->weft_stretch;
}

static inline double weft_bending(const tricot_material *material) {
    return material->weft_bending < 0 ? material->bending : material->weft_bending;
}

/* Along the softer thread. It is rigid only if both are. */
static inline double least_stretch(const tricot_material *material) {
    return fmin(material->stretch, weft_stretch(material));
}

static inline double greatest_stretch(const tricot_material *material) {
    return fmax(material->stretch, weft_stretch(material));
}

static inline double greatest_bending(const tricot_material *material) {
    return fmax(material->bending, weft_bending(material));
}

/* N/m: Euler's buckling load for a strip two cells long. The mesh is too coarse to show such
 * wrinkles, so past this compression it gives way instead. Without that it locks, and crumples like
 * paper. The load grows as the cells shrink, so a fine mesh is left alone. */
static inline double buckling_load(const tricot_material *material, double bending,
                                   double cell_area) {
    const bool bends = material->bending_model != TRICOT_BENDING_NONE;
    return bends ? PI * PI * bending / (4 * cell_area) : 0;
}

#endif
