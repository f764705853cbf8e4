/* Stretch alone: the mean strain of the edges, with one that is shorter than at rest counted as 0.
 * Cloth that buckles shortens its edges on purpose, and the mean of |strain| counts that too. */
#ifndef TRICOT_BENCH_STRETCH_H
#define TRICOT_BENCH_STRETCH_H

#include <tricot/io.h>

tricot_status tc_measure_stretch(tricot_world *world, double *stretch, tricot_error *error);

/* Of the state in an OBJ file that `tricot run` wrote for the scene. It is NaN if the file's mesh
 * is not the world's, as when it is welded or torn. */
tricot_status tc_measure_stretch_in_obj(const tricot_scene *scene, const char *path,
                                        double *stretch, tricot_error *error);

#endif
