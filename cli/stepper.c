/* Steps a scene's world, timing each step and checking the state after it. */
#include "cli/stepper.h"

#include "cli/platform.h"
#include "support/error.h"

#include <inttypes.h>

enum {
    STRAIN_INTERVAL = 10 /* steps between the samples of strain_mean_run */
};

static tricot_status sample_strain(Stepper *stepper) {
    tricot_strain_check strain = {0};
    const tricot_status status = tricot_world_check_strain(stepper->world, &strain, sizeof strain);
    stepper->totals.strain_sum += strain.mean;
    stepper->totals.strain_samples++;
    return status;
}

static tricot_status check_intersections(Stepper *stepper) {
    RunTotals *totals = &stepper->totals;
    tricot_intersection_check check = {0};
    const tricot_status status =
        tricot_world_check_intersections(stepper->world, &check, sizeof check);
    totals->checked_states++;
    if (check.intersections > 0 && totals->intersections_max == 0) {
        totals->intersection_step = stepper->step;
        stepper->crossing = check;
    }
    if (check.intersections > totals->intersections_max) {
        totals->intersections_max = check.intersections;
    }
    return status;
}

static tricot_status check_state(Stepper *stepper) {
    const tricot_status status =
        tricot_world_check_finite(stepper->world, &stepper->finite, sizeof stepper->finite);
    const uint64_t every = stepper->check_every;
    const bool due = every > 0 && (stepper->totals.steps == 0 || stepper->step % every == 0 ||
                                   stepper->step == stepper->last_step);
    return status == TRICOT_OK && due && stepper->finite.bad_particles == 0
               ? check_intersections(stepper)
               : status;
}

tricot_status start_stepping(Stepper *stepper, tricot_error *error) {
    return tc_error_relay(error, stepper->world, check_state(stepper));
}

bool keeps_stepping(const Stepper *stepper) {
    return stepper->step < stepper->last_step && stepper->finite.bad_particles == 0 &&
           !interrupted();
}

static bool measures_forces(const Stepper *stepper) {
    return tricot_world_measured_forces(stepper->world) != TRICOT_FORCES_NONE;
}

static tricot_status prepare_for_forces(Stepper *stepper, tricot_error *error) {
    const bool last = stepper->step + 1 == stepper->last_step;
    return last && stepper->wants_forces && !measures_forces(stepper)
               ? tc_snapshot_take_state(&stepper->totals.before_last, stepper->world, error)
               : TRICOT_OK;
}

static tricot_status step_reference(Stepper *stepper, tricot_error *error) {
    Reference *reference = &stepper->totals.reference;
    snprintf(reference->label, sizeof reference->label, "%.40s %" PRIu64 "/%" PRIu64,
             tricot_scene_name(stepper->scene), stepper->step, stepper->last_step);
    tricot_status status = tricot_scene_apply(stepper->scene, stepper->world, error);
    status = status == TRICOT_OK ? call_reference(reference, tricot_implicit_step, error) : status;
    return status == TRICOT_ERROR_UNSOLVED ? tc_error_set(error, status, "step %" PRIu64 ": %s",
                                                          stepper->step + 1, error->message)
                                           : status;
}

static tricot_status step_in_real_time(Stepper *stepper, tricot_error *error) {
    const tricot_status status = tricot_scene_apply(stepper->scene, stepper->world, error);
    if (status != TRICOT_OK) {
        return status;
    }
    if (stepper->steer) {
        stepper->steer(stepper->user, stepper->world);
    }
    return tc_error_relay(error, stepper->world, tricot_world_step(stepper->world, 1));
}

tricot_status take_step(Stepper *stepper, tricot_error *error) {
    const bool implicit = stepper->totals.reference.solver != NULL;
    tricot_status status = implicit ? TRICOT_OK : prepare_for_forces(stepper, error);
    if (status == TRICOT_OK) {
        status = check_capture(&stepper->totals.capture, stepper->world, error);
    }
    const double began = monotonic_seconds();
    if (status == TRICOT_OK) {
        status = implicit ? step_reference(stepper, error) : step_in_real_time(stepper, error);
    }
    if (status != TRICOT_OK) {
        return status;
    }
    status = tricot_world_wait(stepper->world);
    stepper->totals.seconds += monotonic_seconds() - began;
    stepper->totals.has_forces =
        implicit || measures_forces(stepper) || stepper->totals.before_last.state;
    stepper->totals.steps++;
    stepper->step++;
    if (status == TRICOT_OK) {
        status = check_state(stepper);
    }
    if (status == TRICOT_OK && stepper->step % STRAIN_INTERVAL == 0) {
        status = sample_strain(stepper);
    }
    return tc_error_relay(error, stepper->world, status);
}

tricot_status finish_stepping(Stepper *stepper, tricot_error *error) {
    RunTotals *totals = &stepper->totals;
    if (stepper->step != totals->capture.program.steps) {
        return TRICOT_OK;
    }
    totals->has_forces &= totals->capture.program.late_edits == 0;
    return check_capture(&totals->capture, stepper->world, error);
}
