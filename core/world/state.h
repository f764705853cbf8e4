/* A cloth's state on the host. An edit stages it there, and the next prepare uploads it. */
#ifndef TRICOT_CORE_WORLD_STATE_H
#define TRICOT_CORE_WORLD_STATE_H

#include "core/world/world.h"

static inline Vector *positions_in(const ClothState *state) {
    return state->arrays[STATE_position];
}

static inline Vector *displacements_in(const ClothState *state) {
    return state->arrays[STATE_displacement];
}

/* One value of a state buffer with one component, or NULL if the state has no arrays. */
static inline double *value_in(const ClothState *state, StateId id, size_t item) {
    return state->arrays[id] ? (double *)state->arrays[id] + item : NULL;
}

static inline bool is_staged(const Cloth *cloth) {
    return cloth->staged.arrays[0] != NULL;
}

/* Whether the device has yet to be given the cloth's state. */
static inline bool is_on_host(const Cloth *cloth) {
    return cloth->unstarted || is_staged(cloth);
}

static inline bool is_torn(const ClothState *state, uint32_t triangle) {
    const double *torn = value_in(state, STATE_torn, triangle);
    return torn && *torn != 0;
}

/* The state that the cloth was built with, and the device's, for which the cloth must have been
 * prepared. Both leave `state` empty if they fail. */
tricot_status tc_starting_state(tricot_world *world, const Cloth *cloth, ClothState *state);
tricot_status tc_download_state(tricot_world *world, const Cloth *cloth, ClothState *state);
void tc_free_state(Host *host, ClothState *state);

tricot_status tc_stage(tricot_world *world, Cloth *cloth);
/* Leaves out the cloths that are unstarted. */
tricot_status tc_stage_all(Group *group);
/* Has a cloth start, and be bound, at other positions, by slot. Its state stays as it is. */
tricot_status tc_set_start(Cloth *cloth, const Vector *positions);
/* Gives a new cloth the state of the one that it copies. */
tricot_status tc_copy_state(const Cloth *from, Cloth *to);
/* Stages `state`, which the cloth then owns, in place of whatever state it had. */
void tc_replace_state(tricot_world *world, Cloth *cloth, ClothState *state);
/* After the sizes of a staged cloth changed from `before`: starts those arrays afresh. */
tricot_status tc_resize_state(tricot_world *world, Cloth *cloth, const uint32_t before[POOL_COUNT]);
/* Writes the state that is on the host to the device, and frees it. */
tricot_status tc_upload_state(tricot_world *world, Cloth *cloth);

/* Walks a cloth's range of a state buffer, with particles in the caller's order. While it is all
 * zeros it stays out of the hash. */
void tc_walk_buffer(const Cloth *cloth, ClothState *state, StateId id, Walk *walk);

/* Fits a state to a substep `ratio` times as long, and wakes it. */
void tc_rescale_state(const Cloth *cloth, ClothState *state, double ratio);
/* For a state whose particles have been put somewhere: has the next step look for crossings. */
void tc_suspect_tangles(const Cloth *cloth, ClothState *state);
bool tc_has_tears(const Cloth *cloth, const ClothState *state);

#endif
