/* Each frame takes input, takes the steps that are due, reads the worlds and draws. A solver that
 * is too slow for real time slows the cloth down, and never takes longer steps. */
#include "cli/play/frames.h"

#include "cli/platform.h"
#include "cli/play/controls.h"
#include "cli/play/drawing.h"
#include "cli/play/overlay.h"
#include "cli/play/panel.h"

#include <inttypes.h>
#include <string.h>

static const double STEPPING_TIME = 0.04; /* s of a frame, after which no more steps are begun */
static const double LONGEST_FRAME = 0.25; /* s that one frame can make up for */
static const double PACE_TIME = 1;        /* s over which the pace is a mean */
static const double TITLE_TIME = 0.2;     /* s between changes of the title while it plays */
static const double NAP = 0.1;            /* s between looks for an interrupt while it is paused */
/* After the user's last move, the panel and then the worlds take a frame each to answer. */
static const int SETTLING_FRAMES = 3;

typedef struct Loop {
    Play *play;
    const WindowModule *window;
    Canvas canvas;
    double began; /* the last frame */
    double owed;  /* s that are yet to be simulated */
    double titled;
    int quiet_frames;
    bool showed_notice;
} Loop;

static const Stepper *run_of(const Play *play) {
    return &play->session.runs[SIDE_SHOWN];
}

static double step_length(const Play *play) {
    return 1 / play->readings.settings.steps_per_second;
}

static tricot_status take_due_steps(Loop *loop, const Input *input, double elapsed,
                                    tricot_error *error) {
    Play *play = loop->play;
    const double length = step_length(play);
    const uint64_t first = run_of(play)->step;
    loop->owed = play->paused ? 0 : fmin(loop->owed + elapsed, LONGEST_FRAME + length);
    tricot_status status = TRICOT_OK;
    while (status == TRICOT_OK && keeps_stepping(run_of(play)) &&
           (play->steps_asked > 0 || loop->owed >= length)) {
        play->steps_asked -= play->steps_asked > 0;
        loop->owed -= length;
        status = step_play(play, input->arrows, error);
        /* A frame that is slow to draw allows as long for stepping. */
        if (monotonic_seconds() > loop->began + fmax(STEPPING_TIME, fmin(elapsed, 1) / 2)) {
            loop->owed = fmin(loop->owed, length);
            break;
        }
    }
    play->steps_asked = is_finite(play) ? play->steps_asked : 0;
    if (!play->paused && elapsed > 0) {
        const double pace = (double)(run_of(play)->step - first) * length / elapsed;
        play->pace += (1 - exp(-elapsed / PACE_TIME)) * (pace - play->pace);
    }
    return status;
}

static void set_title(Loop *loop) {
    const Play *play = loop->play;
    if (!play->paused && loop->began < loop->titled + TITLE_TIME) {
        return;
    }
    char title[256];
    snprintf(title, sizeof title, "%.100s on %s, %s step %" PRIu64 ", hash %016" PRIx64,
             tricot_scene_name(run_of(play)->scene), play->session.devices[SIDE_SHOWN].backend,
             play->paused ? "paused at" : "at", play->readings.progress.steps,
             play->readings.hashes[SIDE_SHOWN]);
    loop->window->set_title(title);
    loop->titled = loop->began;
}

static bool is_over(const Play *play) {
    const Stepper *run = run_of(play);
    return run->last_step < UINT64_MAX ? !keeps_stepping(run) : interrupted();
}

static tricot_status draw_frame(Loop *loop, bool with_panel, tricot_error *error) {
    Play *play = loop->play;
    if (with_panel) {
        show_panel(play, loop->window->widgets);
    }
    show_overlay(play, loop->window->widgets);
    loop->showed_notice = has_notice(play);
    Drawing drawing;
    const tricot_status status =
        draw_bodies(&loop->canvas, &play->bodies, &play->colouring, &play->camera, &drawing, error);
    if (status == TRICOT_OK) {
        loop->window->end_frame(&drawing, play->closing);
        set_title(loop);
    }
    return status;
}

static tricot_status take_frame(Loop *loop, tricot_error *error) {
    Play *play = loop->play;
    const bool with_panel = !play->hides_panel;
    const Input input = loop->window->begin_frame(with_panel);
    const double elapsed = monotonic_seconds() - loop->began;
    loop->began += elapsed;
    play->camera.viewport = input.viewport;
    if (play->camera.reach == 0) {
        frame_subject(&play->camera, &play->bodies);
    }
    for (size_t i = 0; i < input.event_count; i++) {
        handle_event(play, &input.events[i]);
    }
    tricot_status status = take_due_steps(loop, &input, elapsed, error);
    status = status == TRICOT_OK ? read_play(play, error) : status;
    if (status != TRICOT_OK) {
        return status;
    }
    follow_subject(&play->camera, &play->bodies, elapsed);
    /* The picture of the last step does not depend on how the camera came there. */
    if (is_over(play) && play->camera.follows) {
        frame_subject(&play->camera, &play->bodies);
    }
    play->closing |= input.closing || is_over(play);
    return draw_frame(loop, with_panel, error);
}

/* Sleeps until a step is due or, while it is paused, until there is something new to show. */
static void rest(Loop *loop) {
    const Play *play = loop->play;
    const double due = loop->began + step_length(play) - loop->owed;
    if (loop->window->wait(play->paused ? 0 : fmin(due - monotonic_seconds(), NAP))) {
        loop->quiet_frames = 0;
    }
    if (!play->paused || play->steps_asked > 0 || loop->quiet_frames++ < SETTLING_FRAMES) {
        return;
    }
    while (!loop->window->wait(NAP) && !interrupted() && loop->showed_notice == has_notice(play)) {
    }
    loop->quiet_frames = 0;
    loop->began = monotonic_seconds();
}

tricot_status run_frames(Play *play, const WindowModule *window, tricot_error *error) {
    Loop loop = {.play = play, .window = window, .began = monotonic_seconds()};
    tricot_status status = take_frame(&loop, error);
    while (status == TRICOT_OK && !play->closing) {
        if (play->requests[SIDE_SHOWN] || play->requests[SIDE_RIVAL]) {
            grant_requests(play);
            /* A driver may have installed handlers of its own. */
            catch_interrupts();
            loop.began = monotonic_seconds();
            loop.quiet_frames = 0;
        }
        rest(&loop);
        status = take_frame(&loop, error);
    }
    free_canvas(&loop.canvas);
    return status;
}
