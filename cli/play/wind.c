/* The wind is a steady part, from the sliders, and a steered part that ramps up and down. */
#include "cli/play/wind.h"

static const double STEERED_SPEED = 9; /* m/s, with a key held for long */
static const double RAMP_TIME = 0.5;   /* s */
static const double CALM = 0.01;       /* m/s, below which a steered wind has died */

void watch_wind(Wind *wind, tricot_world *world, Axes level) {
    tricot_air air = {0};
    if (wind->taken || tricot_world_get_air(world, &air, sizeof air) != TRICOT_OK) {
        return;
    }
    const double right = dot(point_from(air.wind), level.right);
    const double ahead = dot(point_from(air.wind), level.ahead);
    *wind = (Wind){.before = air,
                   .speed = hypot(right, ahead),
                   .heading = right != 0 || ahead != 0 ? atan2(right, ahead) / DEGREE : 0,
                   .gustiness = air.gust,
                   .updraught = dot(point_from(air.wind), level.up)};
}

Point velocity_of(const Wind *wind, Axes level) {
    const Point along = turned_axes(level, -wind->heading * DEGREE, 0).ahead;
    return add_scaled(add_scaled(wind->steered, along, wind->speed), level.up, wind->updraught);
}

void advance_wind(Wind *wind, const Camera *camera, const int arrows[2], double seconds) {
    const Axes ground = turned_axes(camera->level, camera->yaw, 0);
    const Point way = add_scaled(scaled(ground.right, arrows[0]), ground.ahead, arrows[1]);
    const Point goal = scaled(normalised(way), STEERED_SPEED);
    const Point lag = scaled(difference(wind->steered, goal), exp(-seconds / RAMP_TIME));
    wind->steered = length_of(lag) < CALM ? goal : add_scaled(goal, lag, 1);
    wind->taken |= arrows[0] != 0 || arrows[1] != 0;
}

void steer_by_wind(const Wind *wind, Axes level, Session *session, tricot_world *world) {
    tricot_air air = {0};
    if (!wind->taken || tricot_world_get_air(world, &air, sizeof air) != TRICOT_OK) {
        return;
    }
    tricot_air usual;
    tricot_air_default(&usual, sizeof usual);
    air.density = air.density > 0 ? air.density : usual.density;
    air.gust = wind->gustiness;
    const Point velocity = velocity_of(wind, level);
    for (int axis = 0; axis < 3; axis++) {
        air.wind[axis] = velocity.at[axis];
    }
    accepted(session, world, tricot_world_set_air(world, &air));
}

void give_back_wind(Wind *wind, Axes level, Session *session) {
    wind->steered = (Point){{0}};
    for (uint32_t side = 0; side < session->sides; side++) {
        tricot_world *world = session->runs[side].world;
        if (wind->dialled) {
            steer_by_wind(wind, level, session, world);
        } else if (wind->taken) {
            accepted(session, world, tricot_world_set_air(world, &wind->before));
        }
    }
    wind->taken = wind->dialled = false;
}
