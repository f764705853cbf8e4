/* Turns the window's events into gestures and commands. docs/play.md lists them. */
#include "cli/play/controls.h"

/* The left button on nothing orbits, unless it is cutting. */
static Gesture use_tool(Play *play) {
    if (play->tool == TOOL_CUT) {
        cut(&play->session, &play->camera, &play->bodies, play->pointer, play->pointer);
        return GESTURE_CUT;
    }
    const Spot spot = find_spot(&play->camera, &play->bodies, play->pointer);
    if (spot.body && play->tool == TOOL_GRAB) {
        grab(&play->hand, &play->session, &play->camera, &spot, play->pointer);
        return GESTURE_DRAG;
    }
    if (spot.body && spot.body->cloth) {
        toggle_pin(&play->hand, &play->session, &spot);
        return GESTURE_NONE;
    }
    return GESTURE_ORBIT;
}

static void press(Play *play, const Event *event) {
    if (play->gesture != GESTURE_NONE) {
        return;
    }
    play->button = event->button;
    play->camera.follows = false;
    play->gesture = event->button == BUTTON_MIDDLE || event->shift ? GESTURE_PAN
                    : event->button == BUTTON_RIGHT                ? GESTURE_ORBIT
                                                                   : use_tool(play);
}

static void move(Play *play, Pixel from) {
    const Pixel motion = {play->pointer.x - from.x, play->pointer.y - from.y};
    if (play->gesture == GESTURE_ORBIT) {
        orbit(&play->camera, motion);
    } else if (play->gesture == GESTURE_PAN) {
        pan(&play->camera, motion);
    } else if (play->gesture == GESTURE_DRAG) {
        drag(&play->hand, &play->camera, play->pointer);
    } else if (play->gesture == GESTURE_CUT) {
        cut(&play->session, &play->camera, &play->bodies, from, play->pointer);
    }
}

/* With a particle in hand, P pins or frees that one. */
static void press_pin_key(Play *play) {
    const Hold *hold = dragged(&play->hand);
    if (hold && hold->cloth) {
        const Body *body = body_of(&play->bodies, hold->cloth);
        const Spot spot = {body, hold->particle, !is_spring(hold), vertex_of(body, hold->particle)};
        toggle_pin(&play->hand, &play->session, &spot);
    } else {
        play->tool = TOOL_PIN;
    }
}

static void type(Play *play, uint32_t character) {
    const uint32_t key = character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
    switch (key) {
    case ' ':
        play->paused = !play->paused;
        break;
    case 's':
        ask_for_step(play);
        break;
    case 'r':
        reset_play(play);
        break;
    case 'f':
        frame_subject(&play->camera, &play->bodies);
        break;
    case 'g':
        play->tool = TOOL_GRAB;
        break;
    case 'p':
        press_pin_key(play);
        break;
    case 'c':
        play->tool = TOOL_CUT;
        break;
    case 'v':
        choose_measure(&play->colouring, &play->session,
                       (play->colouring.measure + 1) % MEASURE_COUNT);
        break;
    case 'h':
        play->hides_panel = !play->hides_panel;
        break;
    case 'q':
        play->closing = true;
        break;
    default:
        if (key >= '1' && key <= '9' && tricot_backend_name(key - '1')) {
            request_backend(play, SIDE_SHOWN, tricot_backend_name(key - '1'));
        }
    }
}

void handle_event(Play *play, const Event *event) {
    const Pixel from = play->pointer;
    play->pointer = event->pointer;
    if (event->kind == EVENT_MOVE) {
        move(play, from);
    } else if (event->kind == EVENT_PRESS) {
        press(play, event);
    } else if (event->kind == EVENT_RELEASE && event->button == play->button) {
        let_go(&play->hand, &play->session);
        play->gesture = GESTURE_NONE;
    } else if (event->kind == EVENT_SCROLL && play->gesture != GESTURE_DRAG) {
        zoom(&play->camera, play->pointer, event->scroll);
    } else if (event->kind == EVENT_CHARACTER) {
        type(play, event->character);
    }
}
