/* Small worlds that between them use every pass, launch flag and collider shape. */
#ifndef TRICOT_TESTS_KERNELS_SPECIMENS_H
#define TRICOT_TESTS_KERNELS_SPECIMENS_H

#include <tricot/tricot.h>

/* A world on cpu-scalar, with a step open so that its constants are uploaded. */
tricot_world *open_specimen(tricot_relaxation relaxation);

#endif
