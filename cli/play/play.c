/* Joins the worlds to the hand and the wind, and reads what the window shows. */
#include "cli/play/play.h"

#include <inttypes.h>
#include <stdlib.h>

/* The hand's top speed, in the camera's reaches a second. A pointer can jump, but a solid that did
 * so would pass through cloth. */
static const double HAND_SPEED = 3;

static void steer(void *user, tricot_world *world) {
    Play *play = user;
    steer_by_hand(&play->hand, &play->session, world);
    steer_by_wind(&play->wind, play->camera.level, &play->session, world);
}

tricot_status open_play(Play *play, Stepper run, const tricot_world_options *options,
                        tricot_error *error) {
    run.steer = steer;
    run.user = play;
    tricot_status status = open_session(&play->session, &run, options, error);
    if (status != TRICOT_OK) {
        return status;
    }
    tricot_world *world = shown_world(&play->session);
    tricot_settings settings = {0};
    tricot_world_get_settings(world, &settings, sizeof settings);
    play->camera.level = level_axes(point_from(settings.gravity));
    play->pace = 1;
    status = read_fabrics(world, &play->fabrics, error);
    return status == TRICOT_OK ? read_play(play, error) : status;
}

void close_play(Play *play) {
    close_session(&play->session);
    free_bodies(&play->bodies);
    empty_hand(&play->hand);
    free(play->fabrics.items);
}

bool is_finite(const Play *play) {
    return play->session.runs[SIDE_SHOWN].finite.bad_particles == 0;
}

tricot_status step_play(Play *play, const int arrows[2], tricot_error *error) {
    Session *session = &play->session;
    const double seconds = 1 / play->readings.settings.steps_per_second;
    const bool together = session->parted_step == 0;
    advance_wind(&play->wind, &play->camera, arrows, seconds);
    tricot_status status = advance_hand(&play->hand, shown_world(session),
                                        HAND_SPEED * play->camera.reach * seconds, error);
    status = status == TRICOT_OK ? step_session(session, error) : status;
    if (together && session->parted_step > 0 && play->colouring.measure == MEASURE_NONE) {
        choose_measure(&play->colouring, session, MEASURE_DIFFERENCE);
    }
    if (!is_finite(play)) {
        play->paused = true;
        notify(session, "The state is not finite after step %" PRIu64 ". R resets it.",
               session->runs[SIDE_SHOWN].step);
    }
    return status;
}

static tricot_status take_readings(Session *session, Readings *readings, tricot_error *error) {
    for (uint32_t side = 0; side < session->sides; side++) {
        tricot_world *world = session->runs[side].world;
        const tricot_status status = tricot_world_hash(world, &readings->hashes[side]);
        if (status != TRICOT_OK) {
            return tc_error_relay(error, world, status);
        }
    }
    tricot_world *world = shown_world(session);
    session->asks_convergence = true;
    const tricot_status status =
        tricot_world_get_convergence(world, &readings->convergence, sizeof readings->convergence);
    session->asks_convergence = false;
    tricot_world_get_progress(world, &readings->progress, sizeof readings->progress);
    tricot_world_get_settings(world, &readings->settings, sizeof readings->settings);
    return status == TRICOT_OK && session->parted_step > 0
               ? find_widest_gap(session, &readings->gap, error)
               : tc_error_relay(error, world, status);
}

/* The last finite bodies stay in view. */
tricot_status read_play(Play *play, tricot_error *error) {
    tricot_world *world = shown_world(&play->session);
    tricot_status status = take_readings(&play->session, &play->readings, error);
    watch_wind(&play->wind, world, play->camera.level);
    if (status != TRICOT_OK || (!is_finite(play) && play->bodies.items)) {
        return status;
    }
    status = read_bodies(world, &play->bodies, error);
    return status == TRICOT_OK
               ? measure_bodies(&play->colouring, &play->session, &play->bodies, error)
               : status;
}

void reset_play(Play *play) {
    empty_hand(&play->hand);
    give_back_wind(&play->wind, play->camera.level, &play->session);
    reset_session(&play->session);
    play->steps_asked = 0;
}

void ask_for_step(Play *play) {
    play->steps_asked += play->paused;
    play->paused = true;
}

void request_backend(Play *play, Side side, const char *backend) {
    play->requests[side] = backend;
    notify(&play->session, "Starting %s. It may have kernels to compile.", backend);
}

void grant_requests(Play *play) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const char *backend = play->requests[side];
        tricot_error error = {{0}};
        play->requests[side] = NULL;
        if (backend && choose_backend(&play->session, side, backend, &error) == TRICOT_OK) {
            notify(&play->session, "%s takes up the state of step %" PRIu64 ".", backend,
                   play->session.runs[side].step);
        } else if (backend) {
            notify(&play->session, "%s", error.message);
        }
    }
}
