/* Plays a scene without a window. */
#include "tests/play/playing.h"

#include <stdlib.h>
#include <string.h>

static tricot_error error;

static void require(tricot_status status) {
    ck_assert_msg(status == TRICOT_OK, "%s", error.message);
}

Play *start_playing(const char *text) {
    tricot_scene *scene = NULL;
    require(text[0] == '{'
                ? tricot_scene_parse(text, strlen(text), "scene.json", NULL, &scene, &error)
                : tricot_scene_load(text, NULL, &scene, &error));
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.threads = 1;
    Play *play = calloc(1, sizeof *play);
    ck_assert_ptr_nonnull(play);
    require(open_play(play, (Stepper){.scene = scene, .last_step = UINT64_MAX}, &options, &error));
    play->camera.viewport = (Rectangle){{300, 0}, {900, 600}};
    frame_subject(&play->camera, &play->bodies);
    return play;
}

void stop_playing(Play *play) {
    const tricot_scene *scene = play->session.runs[SIDE_SHOWN].scene;
    close_play(play);
    tricot_scene_destroy((tricot_scene *)scene);
    free(play);
}

void hold_arrows(Play *play, int right, int up, int steps) {
    for (int i = 0; i < steps; i++) {
        require(step_play(play, (const int[2]){right, up}, &error));
    }
    require(read_play(play, &error));
}

void take_steps(Play *play, int count) {
    hold_arrows(play, 0, 0, count);
}

void use_backend(Play *play, Side side, const char *backend) {
    require(choose_backend(&play->session, side, backend, &error));
    take_steps(play, 0);
}

Point particle_at(const Play *play, uint32_t particle) {
    return vertex_of(&play->bodies.items[0], particle);
}

Pixel pixel_of(const Play *play, uint32_t particle) {
    return project(&play->camera, particle_at(play, particle));
}

static void send(Play *play, Event event) {
    handle_event(play, &event);
    take_steps(play, 0);
}

void press_at(Play *play, Pixel pixel, Button button) {
    send(play, (Event){.kind = EVENT_PRESS, .pointer = pixel, .button = button});
}

void move_to(Play *play, Pixel pixel) {
    send(play, (Event){.kind = EVENT_MOVE, .pointer = pixel});
}

void release(Play *play) {
    send(play, (Event){.kind = EVENT_RELEASE, .pointer = play->pointer, .button = play->button});
}

void type_keys(Play *play, const char *keys) {
    for (; *keys; keys++) {
        send(play, (Event){.kind = EVENT_CHARACTER,
                           .pointer = play->pointer,
                           .character = (unsigned char)*keys});
    }
}
