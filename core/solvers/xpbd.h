/* The real-time solver. */
#ifndef TRICOT_CORE_SOLVERS_XPBD_H
#define TRICOT_CORE_SOLVERS_XPBD_H

#include "core/world/feature.h"

extern const Solver tc_xpbd;

#endif
