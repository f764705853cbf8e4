/* A scene that is being played, and what the keys and the panel can ask of it. */
#ifndef TRICOT_CLI_PLAY_PLAY_H
#define TRICOT_CLI_PLAY_PLAY_H

#include "cli/play/colouring.h"
#include "cli/play/fabric.h"
#include "cli/play/hand.h"
#include "cli/play/wind.h"

/* What the left button does. */
typedef enum Tool {
    TOOL_GRAB,
    TOOL_PIN,
    TOOL_CUT,
    TOOL_COUNT
} Tool;

/* What the pointer's motion does, while a button is down. */
typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_ORBIT,
    GESTURE_PAN,
    GESTURE_DRAG,
    GESTURE_CUT
} Gesture;

/* What is read from the worlds for the panel. */
typedef struct Readings {
    uint64_t hashes[SIDE_COUNT];
    tricot_progress progress;
    tricot_settings settings;
    tricot_convergence convergence;
    Gap gap;
} Readings;

/* Start it zeroed, but for the camera's yaw and pitch. It must stay where it is. */
typedef struct Play {
    Session session;
    Bodies bodies;
    Readings readings;
    Camera camera;
    Hand hand;
    Wind wind;
    Fabrics fabrics;
    Colouring colouring;

    Tool tool;
    Gesture gesture;
    Button button; /* that makes the gesture */
    Pixel pointer;
    bool paused;
    uint64_t steps_asked; /* while it is paused */
    double pace;          /* simulated seconds for each real one, lately */
    bool hides_panel;
    bool closing;
    /* A change of backend can take long, so it waits until the window has said so. */
    const char *requests[SIDE_COUNT];
} Play;

/* `run` has the scene and the last step. Close it whatever this returns. */
tricot_status open_play(Play *play, Stepper run, const tricot_world_options *options,
                        tricot_error *error);
void close_play(Play *play);

/* Takes a step, with the arrow keys that are held. It pauses at a state that is not finite. */
tricot_status step_play(Play *play, const int arrows[2], tricot_error *error);
bool is_finite(const Play *play);

/* Renews the bodies and the readings. */
tricot_status read_play(Play *play, tricot_error *error);

void reset_play(Play *play);
void ask_for_step(Play *play);

/* `backend` must last. */
void request_backend(Play *play, Side side, const char *backend);
/* A backend that cannot be had gives a notice, and changes nothing. */
void grant_requests(Play *play);

#endif
