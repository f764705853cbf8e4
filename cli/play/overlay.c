/* Draws the overlay. */
#include "cli/play/overlay.h"

#include "cli/platform.h"

static const Colour INK = {{0.1f, 0.1f, 0.12f}};
static const Colour ALARM = {{0.9f, 0.1f, 0.1f}};
static const double NOTICE_SECONDS = 8;
static const double VANE_RADIUS = 34;
static const double VANE_SPEED = 15; /* m/s at which the arrow reaches the rim */

static const char *const HINTS[TOOL_COUNT] = {
    "Drag the cloth, a pin or a solid. The arrow keys steer the wind.",
    "Click the cloth to pin it, or a pin to free it.", "Draw across the cloth to cut it."};

bool has_notice(const Play *play) {
    const Session *session = &play->session;
    return session->notice.message[0] &&
           (monotonic_seconds() < session->notice_time + NOTICE_SECONDS || !is_finite(play));
}

static void ring_point(const Camera *camera, const Widgets *ui, Point point, double radius,
                       Colour colour) {
    if (depth_of(camera, point) > 0) {
        ui->ring(project(camera, point), radius, colour);
    }
}

/* What is yet to reach its goal, as it is in a pause, has a line to there. */
static void show_goals(const Play *play, const Widgets *ui) {
    const Camera *camera = &play->camera;
    for (size_t i = 0; i < count_holds(&play->hand); i++) {
        const Hold *hold = hold_at(&play->hand, i);
        if (!is_spring(hold) && length_of(difference(hold->goal, hold->place)) > 0) {
            ring_point(camera, ui, hold->goal, 4, INK);
            ui->line(project(camera, hold->place), project(camera, hold->goal), INK);
        }
    }
}

static void show_hand(const Play *play, const Widgets *ui) {
    const Hold *hold = dragged(&play->hand);
    if (hold && hold->cloth) {
        const Point held = vertex_of(body_of(&play->bodies, hold->cloth), hold->particle);
        ring_point(&play->camera, ui, held, 8, INK);
        ui->line(project(&play->camera, held), play->pointer, INK);
    }
}

static void show_gap(const Play *play, const Widgets *ui, Gap gap, double radius, Colour colour) {
    if (play->session.parted_step > 0 && gap.distance > 0) {
        const Point point = vertex_of(&play->bodies.items[gap.cloth], gap.particle);
        ring_point(&play->camera, ui, point, radius, colour);
    }
}

/* The wind from above, with the way that the camera looks at the top. */
static void show_vane(const Play *play, const Widgets *ui) {
    const Camera *camera = &play->camera;
    const Axes ground = turned_axes(camera->level, camera->yaw, 0);
    const Point wind = velocity_of(&play->wind, camera->level);
    const double speed = length_of(wind);
    if (speed == 0) {
        return;
    }
    const Pixel hub = {camera->viewport.corner.x + camera->viewport.size.x - 2 * VANE_RADIUS,
                       camera->viewport.size.y - 2 * VANE_RADIUS};
    const double scale = VANE_RADIUS / sqrt(speed * fmax(speed, VANE_SPEED));
    const Pixel half = {scale * dot(wind, ground.right), -scale * dot(wind, ground.ahead)};
    const Pixel tip = {hub.x + half.x, hub.y + half.y};
    ui->ring(hub, VANE_RADIUS, INK);
    ui->line((Pixel){hub.x - half.x, hub.y - half.y}, tip, INK);
    for (int side = -1; side <= 1; side += 2) {
        ui->line(
            tip,
            (Pixel){tip.x - half.x / 2 + side * half.y / 4, tip.y - half.y / 2 - side * half.x / 4},
            INK);
    }
    char text[32];
    snprintf(text, sizeof text, "%.1f m/s", speed);
    ui->caption((Pixel){hub.x, hub.y + VANE_RADIUS + 10}, 4 * VANE_RADIUS, text);
}

void show_overlay(const Play *play, const Widgets *ui) {
    const Rectangle *view = &play->camera.viewport;
    const double middle = view->corner.x + view->size.x / 2;
    show_goals(play, ui);
    show_hand(play, ui);
    show_gap(play, ui, play->session.first_gap, 9, ALARM);
    show_gap(play, ui, play->readings.gap, 13, INK);
    if (has_notice(play)) {
        ui->caption((Pixel){middle, 0.88 * view->size.y}, 0.55 * view->size.x,
                    play->session.notice.message);
    }
    if (!play->hides_panel) {
        ui->caption((Pixel){middle, 12}, 0.95 * view->size.x, HINTS[play->tool]);
        show_vane(play, ui);
    }
}
