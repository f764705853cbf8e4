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

Hold *dragged(const Hand *hand) {
    return hand->drags ? hold_at(hand, count_holds(hand) - 1) : NULL;
}

static void forget(Hand *hand, Hold which) {
    size_t kept = 0;
    for (size_t i = 0; i < count_holds(hand); i++) {
        const Hold *hold = hold_at(hand, i);
        if (hold->cloth != which.cloth || hold->particle != which.particle ||
            hold->collider != which.collider) {
            *hold_at(hand, kept++) = *hold;
        }
    }
    hand->holds.bytes = kept * sizeof(Hold);
}

/* Only rigid pins have tethers. */
static tricot_status set_pin(tricot_world *world, const Hold *hold) {
    if (hold->stiffness == 0) {
        return tricot_cloth_release(world, hold->cloth, &hold->particle, 1);
    }
    const tricot_status status =
        tricot_cloth_pin(world, hold->cloth, &hold->particle, 1, hold->stiffness);
    return status == TRICOT_OK && !is_spring(hold)
               ? tricot_cloth_refresh_tethers(world, hold->cloth)
               : status;
}

/* Pins or frees a hold's particle, unless it is so already. The scene may have changed it. */
static tricot_status restore_pin(tricot_world *world, const Hold *hold) {
    const uint32_t count = tc_cloth_info(world, hold->cloth).pins;
    uint32_t *pins = NULL;
    const tricot_status status =
        tc_read_indices(world, hold->cloth, TRICOT_TOPOLOGY_PINS, count, &pins, NULL);
    bool pinned = false;
    for (uint32_t i = 0; status == TRICOT_OK && i < count; i++) {
        pinned |= pins[i] == hold->particle;
    }
    free(pins);
    return status == TRICOT_OK && pinned != (hold->stiffness > 0) ? set_pin(world, hold) : status;
}

static void restore_pins(Session *session, const Hold *hold) {
    for (uint32_t side = 0; side < session->sides && hold->cloth; side++) {
        tricot_world *world = session->runs[side].world;
        accepted(session, world, restore_pin(world, hold));
    }
}

/* Puts it last, in the place of any earlier hold on the same thing. */
static bool take(Hand *hand, Session *session, Hold hold) {
    hold.goal = hold.place;
    forget(hand, hold);
    tc_buffer_append(&hand->holds, &hold, sizeof hold);
    if (hand->holds.failed) {
        notify(session, "Out of memory");
        return false;
    }
    restore_pins(session, &hold);
    return true;
}

static Hold hold_at_spot(tricot_world *world, const Spot *spot) {
    const tricot_cloth cloth = spot->body->cloth;
    if (cloth) {
        return (Hold){.cloth = cloth,
                      .particle = spot->particle,
                      .stiffness =
                          spot->pinned ? TRICOT_RIGID : GRIP * tc_cloth_info(world, cloth).mass,
                      .place = spot->point};
    }
    tricot_collider_options solid = {0};
    tricot_collider_get(world, spot->body->collider, &solid, sizeof solid);
    Hold hold = {.collider = spot->body->collider, .place = point_from(solid.position)};
    memcpy(hold.rotation, solid.rotation, sizeof hold.rotation);
    return hold;
}

void grab(Hand *hand, Session *session, const Camera *camera, const Spot *spot, Pixel pointer) {
    const Hold hold = hold_at_spot(shown_world(session), spot);
    hand->drags = take(hand, session, hold);
    hand->depth = depth_of(camera, spot->point);
    hand->grip = difference(unproject(camera, pointer, hand->depth), hold.place);
}

void drag(Hand *hand, const Camera *camera, Pixel pointer) {
    if (hand->drags) {
        dragged(hand)->goal = difference(unproject(camera, pointer, hand->depth), hand->grip);
        dragged(hand)->moved = true;
    }
}

void let_go(Hand *hand, Session *session) {
    Hold *hold = dragged(hand);
    hand->drags = false;
    if (hold && is_spring(hold)) {
        hold->stiffness = 0;
        hold->goal = hold->place;
        restore_pins(session, hold);
    }
}

void toggle_pin(Hand *hand, Session *session, const Spot *spot) {
    /* A soft pin that turned rigid would jump to the hand. */
    let_go(hand, session);
    Hold hold = hold_at_spot(shown_world(session), spot);
    hold.stiffness = spot->pinned ? 0 : TRICOT_RIGID;
    take(hand, session, hold);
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
    if (!hold || !is_spring(hold)) {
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

static tricot_status impose(tricot_world *world, const Hold *hold) {
    if (hold->collider) {
        return tricot_collider_move(world, hold->collider, hold->place.at, hold->rotation);
    }
    const tricot_status status = restore_pin(world, hold);
    return status == TRICOT_OK && hold->stiffness > 0
               ? tricot_cloth_move_pins(world, hold->cloth, &hold->particle, hold->place.at, 1)
               : status;
}

/* A rigid pin on a skin is left to follow it. That is news only to a user who has pulled at it. */
void steer_by_hand(Hand *hand, Session *session, tricot_world *world) {
    for (size_t i = count_holds(hand); i-- > 0;) {
        Hold *hold = hold_at(hand, i);
        const tricot_status status = impose(world, hold);
        const bool on_skin = hold->cloth && status == TRICOT_ERROR_ARGUMENT;
        accepted(session, world, on_skin ? TRICOT_OK : status);
        if (on_skin && hold->moved) {
            notify(session, "That pin follows a skin, so it cannot be dragged. P frees it.");
            hold->moved = false;
        }
    }
}

void empty_hand(Hand *hand) {
    free(hand->holds.data);
    *hand = (Hand){0};
}
