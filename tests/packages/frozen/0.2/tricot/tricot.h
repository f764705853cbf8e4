/* Tricot's public API: worlds, cloths, colliders, stepping and state. Include this header, and
 * read its parts.
 *
 * Units are SI, angles are radians, and quaternions are x, y, z, w. Coordinates are in world
 * space. Particle indices are the caller's vertex indices.
 *
 * A struct that starts with `size` is filled by its `_default` function, or by a getter, which is
 * given the caller's sizeof. Such structs grow only at the end. A NULL pointer to one stands for
 * the defaults. The library copies whatever a struct points to before the call returns.
 *
 * A failed call leaves the world as it was. One thread at a time may use a world; different worlds
 * share nothing. */
#ifndef TRICOT_TRICOT_H
#define TRICOT_TRICOT_H

/* clang-format off */
#include "parts/base.h"
#include "parts/world.h"
#include "parts/materials.h"
#include "parts/cloth.h"
#include "parts/skins.h"
#include "parts/groups.h"
#include "parts/seams.h"
#include "parts/colliders.h"
#include "parts/render.h"
#include "parts/forces.h"
#include "parts/stepping.h"
#include "parts/diagnostics.h"
/* clang-format on */

#endif
