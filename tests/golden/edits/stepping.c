/* Operations that step, prepare, save and restore. */
#include "tests/golden/edits/play.h"

#include <inttypes.h>
#include <stdlib.h>

static tricot_status fold_state(Play *play) {
    const uint64_t hash = hash_of(play->world);
    describe(play, " state=%016" PRIx64, hash);
    fold(play, hash);
    return TRICOT_OK;
}

/* peak_cell_occupancy is left out: it describes the spatial hash, and not the cloth. */
static tricot_status fold_diagnostics(Play *play) {
    tricot_diagnostics found;
    assert_ok(play->world, tricot_world_get_diagnostics(play->world, &found, sizeof found));
    fold_reals(play, (const double[]){found.resting_fraction, found.worst_motion}, 2);
    fold(play, found.fast_particle_steps);
    fold(play, found.dropped_neighbours);
    fold(play, found.shortened_motions);
    fold(play, found.torn_triangles);
    describe(play,
             " resting=%.4g motion=%.9g fast=%" PRIu64 " dropped=%" PRIu64 " shortened=%" PRIu64
             " torn=%" PRIu64,
             found.resting_fraction, found.worst_motion, found.fast_particle_steps,
             found.dropped_neighbours, found.shortened_motions, found.torn_triangles);
    const bool asleep = found.resting_fraction == 1;
    play->tally->asleep += asleep;
    play->tally->partly_asleep += found.resting_fraction > 0 && !asleep;
    play->tally->woken += play->was_asleep && !asleep;
    play->tally->torn += found.torn_triangles > 0;
    play->tally->clamped += found.shortened_motions > 0;
    play->was_asleep = asleep;
    return TRICOT_OK;
}

/* Sometimes nothing is read, so that the next edit meets steps that are still queued. */
static tricot_status observe(Play *play) {
    if (draw_chance(play, 0.8)) {
        fold_state(play);
    }
    return draw_chance(play, 0.4) ? fold_diagnostics(play) : TRICOT_OK;
}

tricot_status take_steps(Play *play) {
    const uint32_t count = 1 + draw_below(play, play->calm ? 5 : 3);
    describe(play, " %u", count);
    assert_ok(play->world, tricot_world_step(play->world, count));
    return observe(play);
}

static tricot_status update(Play *play) {
    tricot_progress progress;
    const double elapsed = draw_between(play, 0, play->calm ? 0.3 : 0.04);
    assert_ok(play->world, tricot_world_update(play->world, elapsed));
    assert_ok(play->world, tricot_world_get_progress(play->world, &progress, sizeof progress));
    describe(play, " %u steps", progress.steps_in_last_update);
    fold_reals(play, (const double[]){progress.time, progress.leftover}, 2);
    fold(play, progress.steps);
    fold(play, progress.saturated);
    fold(play, progress.particles);
    if (draw_chance(play, 0.5)) {
        assert_ok(play->world, tricot_world_update_vertices(play->world));
    }
    return observe(play);
}

static tricot_status prepare(Play *play) {
    return tricot_world_prepare(play->world);
}

static void save_in(Play *play, uint32_t slot) {
    size_t size = 0;
    assert_ok(play->world, tricot_world_state_size(play->world, &size));
    unsigned char *state = malloc(size);
    ck_assert_ptr_nonnull(state);
    free(play->states[slot]);
    play->states[slot] = state;
    play->state_sizes[slot] = size;
    assert_ok(play->world, tricot_world_save(play->world, state, size));
    describe(play, " %zu bytes to slot %u", size, slot);
    for (size_t i = 0; i < size; i++) {
        fold(play, state[i]);
    }
}

static tricot_status save(Play *play) {
    save_in(play, draw_below(play, SAVED_STATES));
    return TRICOT_OK;
}

/* A state that no longer fits the world is refused. It is then saved afresh, for a later try. */
static tricot_status restore_from(Play *play, uint32_t slot) {
    const tricot_status status =
        play->states[slot]
            ? tricot_world_restore(play->world, play->states[slot], play->state_sizes[slot])
            : TRICOT_ERROR_FORMAT;
    fold(play, status);
    describe(play, " slot %u: %s", slot, status == TRICOT_OK ? "fits" : "does not fit;");
    play->tally->restored += status == TRICOT_OK;
    if (status != TRICOT_ERROR_FORMAT) {
        return status;
    }
    save_in(play, slot);
    return TRICOT_OK;
}

static tricot_status restore(Play *play) {
    return restore_from(play, draw_below(play, SAVED_STATES));
}

tricot_status mark(Play *play) {
    save_in(play, 0);
    return TRICOT_OK;
}

tricot_status return_to_mark(Play *play) {
    return restore_from(play, 0);
}

static tricot_status step_and_rewind(Play *play) {
    save_in(play, 0);
    assert_ok(play->world, take_steps(play));
    return tricot_world_restore(play->world, play->states[0], play->state_sizes[0]);
}

const Operation stepping_operations[] = {{"step", take_steps, 36, false},
                                         {"update", update, 6, false},
                                         {"prepare", prepare, 8, false},
                                         {"hash", fold_state, 8, false},
                                         {"diagnostics", fold_diagnostics, 2, false},
                                         {"save", save, 3, false},
                                         {"restore", restore, 8, false},
                                         {"step and rewind", step_and_rewind, 2, false},
                                         {0}};
