/* Stepping, and saving and restoring the state. Part of tricot.h. */
#ifndef TRICOT_PARTS_STEPPING_H
#define TRICOT_PARTS_STEPPING_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Stepping -------------------------------------------------------------------------------- */

/* Brings the device up to date with the edits made so far, which may allocate and wait. The next
 * step or read does this by itself; call it to choose the moment. After it, stepping neither
 * allocates nor waits. Moving pins and colliders, and changing wind and forces, need none. */
TRICOT_API tricot_status tricot_world_prepare(tricot_world *world);

/* Queues `count` fixed steps. What has been sent somewhere travels there evenly through them. */
TRICOT_API tricot_status tricot_world_step(tricot_world *world, uint32_t count);

/* Adds `elapsed` seconds to the clock and takes the whole steps that it then holds, up to
 * max_steps_per_update. Time beyond that cap is dropped, and reported as saturation.
 *
 * Pins, bones, colliders and frames are due where they were last sent at the end of `elapsed`. They
 * travel evenly, so the steps stop short of that by the time left over. */
TRICOT_API tricot_status tricot_world_update(tricot_world *world, double elapsed);

/* Waits until the device has done everything queued. */
TRICOT_API tricot_status tricot_world_wait(tricot_world *world);

/* Queues the refresh of the world's vertex buffer on the device. After tricot_world_update its
 * positions lie between the last two steps, by the time left over. Reading normals or beginning a
 * readback undoes that, so call this after them. */
TRICOT_API tricot_status tricot_world_update_vertices(tricot_world *world);

/* ---- State ----------------------------------------------------------------------------------- */

/* A saved state holds all that a later step reads, but not the model: restore it into a world, on
 * any backend, that has the same origin, cloths, pins, bones and colliders. */
TRICOT_API tricot_status tricot_world_state_size(tricot_world *world, size_t *bytes);
TRICOT_API tricot_status tricot_world_save(tricot_world *world, void *state, size_t bytes);
TRICOT_API tricot_status tricot_world_restore(tricot_world *world, const void *state, size_t bytes);

/* Hashes the state, without the time left over in tricot_world_update. Print it as 16 hex digits.
 */
TRICOT_API tricot_status tricot_world_hash(tricot_world *world, uint64_t *hash);

#ifdef __cplusplus
}
#endif

#endif
