/* What the user does to the cloth: dragging, pinning and cutting. */
#ifndef TRICOT_CLI_PLAY_HAND_H
#define TRICOT_CLI_PLAY_HAND_H

#include "cli/play/pointing.h"
#include "cli/play/session.h"
#include "support/buffer.h"

/* A particle or a collider that the user has taken. It stays as it is left, pinned, free or moved,
 * whatever the scene's keyframes say, until a reset. */
typedef struct Hold {
    tricot_cloth cloth; /* or 0 */
    uint32_t particle;
    double stiffness; /* of the particle's pin: 0 if freed, and finite while a spring drags it */
    bool moved;
    tricot_collider collider;
    double rotation[4]; /* of the collider */
    Point place;        /* at the end of the next step */
    Point goal;
} Hold;

typedef struct Hand {
    GrowingBuffer holds; /* of Hold */
    bool drags;          /* the last of them */
    Point grip;          /* from its place to the pointer */
    double depth;        /* of the pointer, ahead of the eye */
} Hand;

static inline size_t count_holds(const Hand *hand) {
    return hand->holds.bytes / sizeof(Hold);
}

static inline Hold *hold_at(const Hand *hand, size_t index) {
    return (Hold *)hand->holds.data + index;
}

static inline bool is_spring(const Hold *hold) {
    return hold->stiffness > 0 && hold->stiffness < TRICOT_RIGID;
}

/* The one that is being dragged, or NULL. */
Hold *dragged(const Hand *hand);

void grab(Hand *hand, Session *session, const Camera *camera, const Spot *spot, Pixel pointer);
void drag(Hand *hand, const Camera *camera, Pixel pointer);
void let_go(Hand *hand, Session *session);

/* Pins a free particle where it is, or frees a pinned one. */
void toggle_pin(Hand *hand, Session *session, const Spot *spot);

void cut(Session *session, const Camera *camera, const Bodies *bodies, Pixel from, Pixel to);

/* Before each step: moves each hold up to `most` metres towards its goal. */
tricot_status advance_hand(Hand *hand, tricot_world *world, double most, tricot_error *error);
/* Then sends them there, in each world. */
void steer_by_hand(Hand *hand, Session *session, tricot_world *world);

/* Forgets every hold, and leaves the worlds as they are. */
void empty_hand(Hand *hand);

#endif
