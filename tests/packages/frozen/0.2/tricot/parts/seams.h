/* Stitches and pressure. Part of tricot.h. */
#ifndef TRICOT_PARTS_SEAMS_H
#define TRICOT_PARTS_SEAMS_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A handle within one world, as a cloth's is. */
typedef uint32_t tricot_seam;

/* Stitches that draw pairs of particles together, within a cloth or between two. They never push.
 * A seam goes when either cloth is removed or rebuilt. */
typedef struct tricot_seam_options {
    size_t size;
    tricot_cloth cloth_a;  /* default 0 */
    tricot_cloth cloth_b;  /* default 0 */
    const uint32_t *pairs; /* a particle of cloth_a, then one of cloth_b, for each; default NULL */
    size_t pair_count;     /* from 1; default 0 */
    double length;         /* m, of a closed stitch, from 0; default 0 */
    double stiffness;      /* N/m of one stitch, above 0; default TRICOT_RIGID */
    double closing_speed;  /* m/s at which an open stitch shortens, above 0; default 0.5 */
} tricot_seam_options;

TRICOT_API void tricot_seam_options_default(tricot_seam_options *options, size_t size);

/* `seam` may be NULL. */
TRICOT_API tricot_status tricot_world_add_seam(tricot_world *world,
                                               const tricot_seam_options *options,
                                               tricot_seam *seam);
TRICOT_API tricot_status tricot_seam_remove(tricot_world *world, tricot_seam seam);

/* Seams in the order of their adding. An index past the last gives 0. */
TRICOT_API uint32_t tricot_world_seam_count(const tricot_world *world);
TRICOT_API tricot_seam tricot_world_seam_at(const tricot_world *world, uint32_t index);

/* Closes the open seams of every group that is not paused, and waits. Meanwhile nothing falls, no
 * wind blows, and the clock stands still. Those groups' cloths end at rest, and the garments that
 * had open seams keep that shape as their TRICOT_FIELD_START_POSITIONS. Sew a cloth before giving
 * it a skin or a render mesh. A seam that has closed loses its limit on speed. A stitch that cannot
 * close gets a warning. */
TRICOT_API tricot_status tricot_world_sew(tricot_world *world);

/* A rigid stitch is open if it is longer than its seam's length by a tenth of the spacing. */
typedef struct tricot_seam_check {
    size_t size;
    uint64_t stitches;
    uint64_t open_stitches;
    double widest_gap; /* m by which any rigid stitch is too long */
    tricot_seam seam;  /* of the open stitch with the widest gap, or 0 */
    uint32_t pair;     /* its place in that seam */
} tricot_seam_check;

/* It reads the state back. */
TRICOT_API tricot_status tricot_world_check_seams(tricot_world *world, tricot_seam_check *check,
                                                  size_t size);

/* Pushes on the back of every triangle with `pressure` Pa, which inflates a closed mesh whose
 * fronts face out, or panels sewn into one. A negative pressure sucks. More than the substeps can
 * hold is cut down, with a warning. Only a cloth's first pressure needs a prepare. */
TRICOT_API tricot_status tricot_cloth_set_pressure(tricot_world *world, tricot_cloth cloth,
                                                   double pressure);

#ifdef __cplusplus
}
#endif

#endif
