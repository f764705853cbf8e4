/* Small worlds that between them use every pass, launch flag and collider shape. The first mixes
 * many features. Each other is a scene, core/features/NAME/specimen.json, which a feature has if
 * the first gives some pass of its own no work. */
#ifndef TRICOT_TESTS_KERNELS_SPECIMENS_H
#define TRICOT_TESTS_KERNELS_SPECIMENS_H

#include <tricot/tricot.h>

/* A world on cpu-scalar, with a step open so that its constants are uploaded. NULL past the last.
 */
tricot_world *open_specimen(size_t index, tricot_relaxation relaxation);

#endif
