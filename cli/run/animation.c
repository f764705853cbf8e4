/* Picks the frames of `run --gltf`. */
#include "cli/run/animation.h"

#include "support/error.h"

#include <inttypes.h>

/* So that a long run is refused before it starts, and not lost at its end. */
static tricot_status check_size(const RunAnimation *animation, const Stepper *stepper,
                                tricot_error *error) {
    tricot_progress progress;
    const tricot_status status =
        tricot_world_get_progress(stepper->world, &progress, sizeof progress);
    if (status != TRICOT_OK) {
        return tc_error_relay(error, stepper->world, status);
    }
    const uint64_t frames = 1 + (stepper->last_step - stepper->step) / animation->every;
    const double bytes = (double)frames * progress.particles * TRICOT_GLTF_PARTICLE_BYTES;
    return bytes <= TRICOT_GLTF_MAX_BYTES
               ? TRICOT_OK
               : tc_error_set(error, TRICOT_ERROR_LIMIT,
                              "%" PRIu64 " frames of %" PRIu32 " particles take %.1f GiB, and "
                              "glTF's limit is 4 GiB: raise --every, or lower --steps",
                              frames, progress.particles, bytes / 0x1p30);
}

/* A state that is not finite ends the run, which says so itself. */
static tricot_status add_frame(RunAnimation *animation, const Stepper *stepper,
                               tricot_error *error) {
    return stepper->finite.bad_particles > 0
               ? TRICOT_OK
               : tricot_gltf_add_frame(animation->frames, stepper->world, stepper->scene, error);
}

tricot_status start_animation(RunAnimation *animation, const Stepper *stepper,
                              tricot_error *error) {
    if (!animation->path) {
        return TRICOT_OK;
    }
    tricot_status status = check_size(animation, stepper, error);
    status = status == TRICOT_OK ? tricot_gltf_create(&animation->frames, error) : status;
    return status == TRICOT_OK ? add_frame(animation, stepper, error) : status;
}

tricot_status add_frame_if_due(RunAnimation *animation, const Stepper *stepper,
                               tricot_error *error) {
    const bool due = stepper->step % animation->every == 0 || stepper->step == stepper->last_step;
    return animation->path && due ? add_frame(animation, stepper, error) : TRICOT_OK;
}
