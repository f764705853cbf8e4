/* Lays out the panel, a section at a time. */
#include "cli/play/panel.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

enum {
    MOST_CHOICES = 16,
    LABEL_BYTES = 48
};

static TC_PRINTF(3, 4) void say(const Widgets *ui, bool warning, const char *format, ...) {
    char text[256];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    ui->text(text, warning);
}

/* A menu of `first`, unless that is NULL, and then of what `name_of` lists. Gives the user's
 * choice, or NULL. */
static const char *choose(const Widgets *ui, const char *label, const char *shown,
                          const char *first, const char *(*name_of)(uint32_t index)) {
    const char *choices[MOST_CHOICES + 2] = {first};
    for (uint32_t i = 0; i < MOST_CHOICES; i++) {
        choices[i + (first != NULL)] = name_of(i);
    }
    size_t chosen = 0;
    return ui->menu(label, shown, choices, &chosen) ? choices[chosen] : NULL;
}

static void show_clock(Play *play, const Widgets *ui) {
    play->paused ^= ui->button(play->paused ? "Play" : "Pause");
    ui->same_line();
    if (ui->button("Step")) {
        ask_for_step(play);
    }
    ui->same_line();
    if (ui->button("Reset")) {
        reset_play(play);
    }
    ui->same_line();
    if (ui->button("Frame")) {
        frame_subject(&play->camera, &play->bodies);
    }
    const tricot_progress *progress = &play->readings.progress;
    say(ui, false, "Step %" PRIu64 ", %.2f s", progress->steps, progress->time);
    if (!play->paused && play->pace < 0.9) {
        ui->same_line();
        say(ui, true, "%.2f of real time", play->pace);
    }
}

static void show_tools(Play *play, const Widgets *ui) {
    static const char *const tools[TOOL_COUNT] = {"Grab", "Pin", "Cut"};
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (tool > 0) {
            ui->same_line();
        }
        play->tool = ui->radio(tools[tool], play->tool == tool) ? tool : play->tool;
    }
}

static void show_colouring(Play *play, const Widgets *ui) {
    Colouring *colouring = &play->colouring;
    size_t chosen = 0;
    if (ui->menu("Colour by", measure_names[colouring->measure], measure_names, &chosen)) {
        choose_measure(colouring, &play->session, (Measure)chosen);
    } else if (colouring->measure != MEASURE_NONE) {
        char top[LABEL_BYTES];
        describe_top(colouring, top, sizeof top);
        ui->legend(colour_ramp, RAMP_STOPS, "0", top);
    }
    if (colouring->lack) {
        ui->text(colouring->lack, true);
    }
}

static void show_side(const Play *play, const Widgets *ui, Side side) {
    const Session *session = &play->session;
    say(ui, false, "%.36s", session->devices[side].name);
    say(ui, false, "Hash %016" PRIx64 " %7.2f ms/step", play->readings.hashes[side],
        1e3 * session->step_seconds[side]);
}

static void show_lockstep(const Play *play, const Widgets *ui) {
    const Session *session = &play->session;
    const Gap *first = &session->first_gap;
    if (session->parted_step == 0) {
        say(ui, false, "The same bits for %" PRIu64 " steps",
            play->readings.progress.steps - session->joined_step);
    } else if (first->distance == 0) {
        say(ui, true, "%s parted in step %" PRIu64 ", though in no position. Now %.2g m apart.",
            session->parted_pair, session->parted_step, play->readings.gap.distance);
    } else {
        say(ui, true,
            "%s parted in step %" PRIu64 ", by %.2g m at particle %" PRIu32 " of cloths[%" PRIu32
            "] (red ring). Now %.2g m apart (black ring).",
            session->parted_pair, session->parted_step, first->distance, first->particle,
            first->cloth, play->readings.gap.distance);
    }
}

static void show_backends(Play *play, const Widgets *ui) {
    static const char none[] = "none";
    Session *session = &play->session;
    const char *chosen =
        choose(ui, "Backend", session->devices[SIDE_SHOWN].backend, NULL, tricot_backend_name);
    if (chosen) {
        request_backend(play, SIDE_SHOWN, chosen);
    }
    show_side(play, ui, SIDE_SHOWN);
    chosen =
        choose(ui, "Against", session->sides == 2 ? session->devices[SIDE_RIVAL].backend : none,
               none, tricot_backend_name);
    if (chosen == none) {
        choose_backend(session, SIDE_RIVAL, NULL, NULL);
    } else if (chosen) {
        request_backend(play, SIDE_RIVAL, chosen);
    }
    if (session->sides == 2) {
        show_side(play, ui, SIDE_RIVAL);
        show_lockstep(play, ui);
    }
}

static void show_solver(Play *play, const Widgets *ui) {
    const Readings *readings = &play->readings;
    double substeps = (double)readings->progress.substeps;
    bool automatic = readings->settings.substeps == TRICOT_AUTO_SUBSTEPS;
    if (ui->slider("Substeps", &substeps, &(Range){1, 512, true, ""})) {
        set_substeps(&play->session, (uint32_t)lround(substeps));
    }
    if (ui->checkbox("Automatic", &automatic)) {
        set_substeps(&play->session, automatic ? TRICOT_AUTO_SUBSTEPS : (uint32_t)substeps);
    }
    /* Always three lines, so that the controls below do not move under the pointer. */
    const tricot_convergence *worst = &readings->convergence;
    if (worst->converged) {
        ui->text("Converged.", false);
    } else {
        say(ui, true, "Not converged: it needs %" PRIu32 " substeps.", worst->substeps_advised);
    }
    say(ui, false, "False strain %.3f%%, allowed %.2g%%", 100 * worst->false_strain,
        100 * readings->settings.tolerance);
    say(ui, false, "False bending %.0f%%, allowed 10%%", 100 * worst->false_bending);
}

static void show_wind(Wind *wind, const Widgets *ui) {
    wind->dialled |= ui->slider("Speed", &wind->speed, &(Range){0, 25, false, "m/s"});
    wind->dialled |= ui->slider("Heading", &wind->heading, &(Range){-180, 180, false, "degrees"});
    wind->dialled |= ui->slider("Gusts", &wind->gustiness, &(Range){0, 1, false, "of the speed"});
    wind->taken |= wind->dialled;
}

static void choose_cloth(Play *play, const Widgets *ui) {
    Fabrics *fabrics = &play->fabrics;
    const tricot_scene *scene = play->session.runs[SIDE_SHOWN].scene;
    const char **choices = (const char **)calloc((size_t)fabrics->count + 2, sizeof *choices);
    char(*names)[LABEL_BYTES] = calloc(fabrics->count, sizeof *names);
    if (choices && names) {
        choices[0] = "all (showing the first)";
        for (uint32_t i = 0; i < fabrics->count; i++) {
            snprintf(names[i], LABEL_BYTES, "%" PRIu32 " %s", i, tricot_scene_cloth_name(scene, i));
            choices[i + 1] = names[i];
        }
        size_t chosen = fabrics->chosen == EVERY_CLOTH ? 0 : fabrics->chosen + 1;
        ui->menu("Of", choices[chosen], choices, &chosen);
        fabrics->chosen = chosen == 0 ? EVERY_CLOTH : (uint32_t)chosen - 1;
    }
    free((void *)choices);
    free(names);
}

/* `term` is the switch that it belongs to, or SWITCH_COUNT. */
static void show_dial(Play *play, const Widgets *ui, const char *label, size_t dial, Switch term,
                      Range range) {
    const Fabric *fabric = shown_fabric(&play->fabrics);
    const bool off = term < SWITCH_COUNT && !fabric->on[term];
    double value = dial_of(fabric, dial);
    range.unit = off ? "(off)" : range.unit;
    if (ui->slider(label, &value, &range)) {
        set_dial(&play->fabrics, &play->session, dial, value);
        if (off) {
            set_switch(&play->fabrics, &play->session, term, true);
        }
    }
}

static void show_switch(Play *play, const Widgets *ui, const char *label, Switch which) {
    bool on = shown_fabric(&play->fabrics)->on[which];
    if (ui->checkbox(label, &on)) {
        set_switch(&play->fabrics, &play->session, which, on);
    }
}

static void show_material(Play *play, const Widgets *ui) {
    if (play->fabrics.count > 1) {
        choose_cloth(play, ui);
    }
    const char *preset = choose(ui, "Preset", shown_fabric(&play->fabrics)->name, SCENES_OWN,
                                tricot_material_preset_name);
    if (preset) {
        set_preset(&play->fabrics, &play->session, preset);
    }
    show_switch(play, ui, "Stretches    ", SWITCH_STRETCH);
    ui->same_line();
    show_switch(play, ui, "Length limits", SWITCH_LIMITS);
    show_switch(play, ui, "Resists shear", SWITCH_SHEAR);
    ui->same_line();
    show_switch(play, ui, "Resists bending", SWITCH_BENDING);
    show_dial(play, ui, "Density", offsetof(tricot_material, density), SWITCH_COUNT,
              (Range){0.02, 2, true, "kg/m\xc2\xb2"});
    show_dial(play, ui, "Stretch", offsetof(tricot_material, stretch), SWITCH_STRETCH,
              (Range){10, 1e5, true, "N/m"});
    show_dial(play, ui, "Shear", offsetof(tricot_material, shear), SWITCH_SHEAR,
              (Range){0.1, 1e4, true, "N/m"});
    show_dial(play, ui, "Bending", offsetof(tricot_material, bending), SWITCH_BENDING,
              (Range){1e-7, 0.01, true, "N m"});
    show_dial(play, ui, "Drag", offsetof(tricot_material, drag), SWITCH_COUNT,
              (Range){0, 3, false, ""});
}

static const char KEYS[] = "Right drag    orbit\n"
                           "Shift drag    pan\n"
                           "Wheel         zoom\n"
                           "Arrows        steer the wind\n"
                           "G, P, C       grab, pin, cut\n"
                           "P in a drag   pin it, or free it\n"
                           "Space, S, R   pause, step, reset\n"
                           "F, V          frame, next colours\n"
                           "1 to 6        backend\n"
                           "Right click   type a slider's value\n"
                           "H, Q          hide the panel, quit";

void show_panel(Play *play, const Widgets *ui) {
    show_clock(play, ui);
    show_tools(play, ui);
    show_colouring(play, ui);
    if (ui->section("Backends")) {
        show_backends(play, ui);
    }
    if (ui->section("Solver")) {
        show_solver(play, ui);
    }
    if (ui->section("Wind")) {
        show_wind(&play->wind, ui);
    }
    if (ui->section("Material")) {
        show_material(play, ui);
    }
    if (ui->section("Keys")) {
        ui->text(KEYS, false);
    }
}
