/* What the command asks of the live window. The window is a module, so that only `tricot play`
 * loads a display's libraries. It draws and takes input, and knows nothing of cloth.
 *
 * A frame is `begin_frame`, then any widgets and overlays, then `end_frame`. Places are in the
 * window's own units, from its top left corner. */
#ifndef TRICOT_WINDOW_INTERFACE_H
#define TRICOT_WINDOW_INTERFACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <tricot/tricot.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Input ----------------------------------------------------------------------------------- */

typedef struct Pixel {
    double x;
    double y;
} Pixel;

typedef struct Rectangle {
    Pixel corner;
    Pixel size;
} Rectangle;

typedef enum EventKind {
    EVENT_MOVE,
    EVENT_PRESS,
    EVENT_RELEASE,
    EVENT_SCROLL,
    EVENT_CHARACTER
} EventKind;

typedef enum Button {
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_MIDDLE
} Button;

/* What was meant for the scene, and not for the panel. */
typedef struct Event {
    EventKind kind;
    Pixel pointer;
    Button button;
    bool shift;
    double scroll; /* notches, away from the user */
    uint32_t character;
} Event;

typedef struct Input {
    const Event *events; /* since the last frame, in order */
    size_t event_count;
    Rectangle viewport; /* what the panel leaves for the scene */
    int arrows[2];      /* -1, 0 or 1: the keys held for right and for up */
    bool closing;
} Input;

/* ---- The scene ------------------------------------------------------------------------------- */

typedef struct Colour {
    float rgb[3]; /* sRGB, 0 to 1 */
} Colour;

typedef struct Vertex {
    float position[3];
    float normal[3];
    Colour colour;
    float pattern[2]; /* in cells of a chequer; 0 for none */
} Vertex;

typedef enum Layer {
    LAYER_BODIES, /* triangles that are lit on both sides, and cast shadows */
    LAYER_GROUND, /* triangles that are seen only from the front, and fade with distance */
    LAYER_MARKS,  /* dots */
    LAYER_COUNT
} Layer;

/* An eye, and the unit vectors to its right, above it and ahead of it. */
typedef struct Lens {
    float eye[3];
    float axes[3][3];
} Lens;

/* Positions are from the middle of what is worth seeing. */
typedef struct Drawing {
    const Vertex *vertices[LAYER_COUNT];
    size_t counts[LAYER_COUNT];
    Lens camera;
    float slope;  /* the tangent of half the vertical field of view */
    Lens light;   /* a parallel one, whose eye is at 0 */
    float radius; /* of what is worth seeing: shadows and the ground reach a little further */
} Drawing;

/* ---- The module ------------------------------------------------------------------------------ */

typedef struct WindowOptions {
    int width;
    int height;
    /* Is told the middle of each control in view, in each frame; or NULL. */
    void (*locate)(const char *label, Pixel middle);
} WindowOptions;

typedef struct Range {
    double least;
    double most;
    bool logarithmic;
    const char *unit; /* without a % */
} Range;

/* The controls give true when the user has changed them. Each label must be unique. */
typedef struct Widgets {
    bool (*section)(const char *title); /* gives whether it is open */
    void (*same_line)(void);
    void (*text)(const char *text, bool warning);
    bool (*button)(const char *label);
    bool (*radio)(const char *label, bool chosen);
    bool (*checkbox)(const char *label, bool *on);
    bool (*slider)(const char *label, double *value, const Range *range);
    /* `choices` ends with NULL. A choice counts even if it was `shown` already. */
    bool (*menu)(const char *label, const char *shown, const char *const *choices, size_t *chosen);
    void (*legend)(const Colour *ramp, size_t count, const char *low, const char *high);

    /* These lie over the scene. A caption is centred on `top`, and wraps within `width`. */
    void (*line)(Pixel from, Pixel to, Colour colour);
    void (*ring)(Pixel centre, double radius, Colour colour);
    void (*caption)(Pixel top, double width, const char *text);
} Widgets;

/* There is one window in a process. */
typedef struct WindowModule {
    bool (*open)(const WindowOptions *options, tricot_error *error);
    void (*close)(void);
    void (*set_title)(const char *title);
    /* Sleeps until the user does something, or for that long. Gives whether they did. */
    bool (*wait)(double seconds);
    Input (*begin_frame)(bool with_panel);
    /* A frame that is `kept` can then be written. */
    void (*end_frame)(const Drawing *drawing, bool kept);
    bool (*write_png)(FILE *stream);
    const Widgets *widgets;
} WindowModule;

#ifdef __cplusplus
/* The module's only symbol. */
extern __attribute__((visibility("default"))) const WindowModule tc_window_module;
}
#endif

#endif
