/* A free particle is dragged by a soft pin, so that the cloth cannot be pulled further than it
 * gives. A pin or a collider is moved outright. */
#include "cli/play/hand.h"

#include "support/fields.h"

#include <stdlib.h>
#include <string.h>

/* The soft pin's stiffness for each kilogram of cloth, in 1/s^2. Cloth hangs 2 cm below the hand.
 */
static const double GRIP = 500;
/* m. The hand pulls with no more than about five times the cloth's weight. */
static const double LONGEST_SPRING = 0.1;

static size_t count_holds(const Hand *hand) {
    return hand->holds.bytes / sizeof(Hold);
}

static Hold *hold_at(const Hand *hand, size_t index) {
    return (Hold *)hand->holds.data + index;
}

Hold *dragged(const Hand *hand) {
    return hand->drags ? hold_at(hand, count_holds(hand) - 1) : NULL;
}

static void forget(Hand *hand, Hold which) {
    size_t kept = 0;
    const size_t count = count_holds(hand);
    for (size_t i = 0; i < count; i++) {
        const Hold *hold = hold_at(hand, i);
        if (hold->cloth != which.cloth || hold->particle != which.particle ||
            hold->collider != which.collider) {
            *hold_at(hand, kept++) = *hold;
        } else if (i + 1 == count) {
            hand->drags = false;
        }
    }
    hand->holds.bytes = kept * sizeof(Hold);
}

/* A stiffness of 0 releases it. Only rigid pins have tethers. */
static bool set_pin(Session *session, const Hold *hold, double stiffness) {
    bool done = true;
    for (uint32_t side = 0; side < session->sides && done; side++) {
        tricot_world *world = session->runs[side].world;
        tricot_status status =
            stiffness > 0 ? tricot_cloth_pin(world, hold->cloth, &hold->particle, 1, stiffness)
                          : tricot_cloth_release(world, hold->cloth, &hold->particle, 1);
        if (status == TRICOT_OK && stiffness == TRICOT_RIGID) {
            status = tricot_cloth_refresh_tethers(world, hold->cloth);
        }
        done = accepted(session, world, status);
    }
    return done;
}

static Hold hold_at_spot(tricot_world *world, const Spot *spot) {
    if (spot->body->cloth) {
        return (Hold){.cloth = spot->body->cloth,
                      .particle = spot->particle,
                      .by_spring = !spot->pinned,
                      .place = spot->point};
    }
    tricot_collider_options solid = {0};
    tricot_collider_get(world, spot->body->collider, &solid, sizeof solid);
    Hold hold = {.collider = spot->body->collider, .place = point_from(solid.position)};
    memcpy(hold.rotation, solid.rotation, sizeof hold.rotation);
    return hold;
}

void grab(Hand *hand, Session *session, const Camera *camera, const Spot *spot, Pixel pointer) {
    Hold hold = hold_at_spot(shown_world(session), spot);
    hold.goal = hold.place;
    forget(hand, hold);
    tc_buffer_append(&hand->holds, &hold, sizeof hold);
    if (hand->holds.failed) {
        notify(session, "Out of memory");
        return;
    }
    hand->drags = true;
    hand->depth = depth_of(camera, spot->point);
    hand->grip = difference(unproject(camera, pointer, hand->depth), hold.place);
    if (hold.by_spring &&
        !set_pin(session, &hold, GRIP * tc_cloth_info(shown_world(session), hold.cloth).mass)) {
        forget(hand, hold);
    }
}

void drag(Hand *hand, const Camera *camera, Pixel pointer) {
    if (hand->drags) {
        dragged(hand)->goal = difference(unproject(camera, pointer, hand->depth), hand->grip);
    }
}

void let_go(Hand *hand, Session *session) {
    const Hold *hold = dragged(hand);
    hand->drags = false;
    if (hold && hold->by_spring) {
        set_pin(session, hold, 0);
        forget(hand, *hold);
    }
}

void toggle_pin(Hand *hand, Session *session, tricot_cloth cloth, uint32_t particle, bool pinned) {
    const Hold hold = {.cloth = cloth, .particle = particle};
    const Hold *held = dragged(hand);
    /* A soft pin that turned rigid would jump to the hand. */
    if (held && held->by_spring) {
        let_go(hand, session);
    }
    forget(hand, hold);
    set_pin(session, &hold, pinned ? 0 : TRICOT_RIGID);
}

void cut(Session *session, const Camera *camera, const Bodies *bodies, Pixel from, Pixel to) {
    for (const Body *body = bodies->items; body < bodies->items + bodies->cloth_count; body++) {
        uint32_t *triangles = calloc(body->triangle_count, sizeof *triangles);
        if (!triangles) {
            notify(session, "Out of memory");
            return;
        }
        const uint32_t count = find_stroke(camera, body, from, to, triangles);
        for (uint32_t side = 0; side < session->sides && count > 0; side++) {
            tricot_world *world = session->runs[side].world;
            accepted(session, world, tricot_cloth_tear(world, body->cloth, triangles, count));
        }
        free(triangles);
    }
}

static Point towards(Point from, Point to, double most) {
    const Point way = difference(to, from);
    return length_of(way) <= most ? to : add_scaled(from, normalised(way), most);
}

tricot_status advance_hand(Hand *hand, tricot_world *world, double most, tricot_error *error) {
    for (size_t i = 0; i < count_holds(hand); i++) {
        Hold *hold = hold_at(hand, i);
        hold->place = towards(hold->place, hold->goal, most);
    }
    Hold *hold = dragged(hand);
    if (!hold || !hold->by_spring) {
        return TRICOT_OK;
    }
    const size_t count = 3 * (size_t)tc_cloth_info(world, hold->cloth).particles;
    double *positions = NULL;
    const tricot_status status =
        tc_read_field(world, hold->cloth, TRICOT_FIELD_POSITIONS, count, &positions, error);
    if (status == TRICOT_OK) {
        const Point particle = point_from(positions + 3 * (size_t)hold->particle);
        hold->place = towards(particle, hold->place, LONGEST_SPRING);
    }
    free(positions);
    return status;
}

void steer_by_hand(Hand *hand, Session *session, tricot_world *world) {
    for (size_t i = count_holds(hand); i-- > 0;) {
        const Hold *hold = hold_at(hand, i);
        const tricot_status status =
            hold->cloth
                ? tricot_cloth_move_pins(world, hold->cloth, &hold->particle, hold->place.at, 1)
                : tricot_collider_move(world, hold->collider, hold->place.at, hold->rotation);
        if (!accepted(session, world, status)) {
            forget(hand, *hold);
        }
    }
}

void empty_hand(Hand *hand) {
    free(hand->holds.data);
    *hand = (Hand){0};
}
