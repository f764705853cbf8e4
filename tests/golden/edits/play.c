/* Plays one seed: sets a world up, runs random operations on it, and checks that it stays sane. */
#include "tests/golden/edits/play.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    OPERATIONS_IN_A_PLAY = 80,
    MOST_KINDS = 64,
    FIRST_REWINDING_SEED = 400 /* from here on, plays often restore the state before an edit */
};

/* In metres. Cloth falls freely for a few seconds at most, and what blows up goes much further. */
#define FURTHEST 100.0

typedef struct {
    const Operation *operations[MOST_KINDS];
    uint32_t ends[MOST_KINDS]; /* the running sum of the weights */
    uint32_t count;
} Repertoire;

/* Each seed leaves some edits out and favours others, so that rare mixes come up in some seed. */
static Repertoire draw_repertoire(Play *play) {
    static const Operation *const lists[] = {stepping_operations,
                                             reading_operations,
                                             building_operations,
                                             cloth_operations,
                                             collider_operations,
                                             world_operations,
                                             NULL};
    static const uint32_t emphases[] = {0, 0, 1, 1, 1, 3};
    Repertoire repertoire = {0};
    uint32_t sum = 0;
    for (int list = 0; lists[list]; list++) {
        for (const Operation *operation = lists[list]; operation->name; operation++) {
            const bool always =
                lists[list] == stepping_operations || lists[list] == reading_operations;
            sum += operation->weight * (always ? 1 : emphases[draw_below(play, COUNT(emphases))]);
            ck_assert_uint_lt(repertoire.count, MOST_KINDS);
            repertoire.operations[repertoire.count] = operation;
            repertoire.ends[repertoire.count++] = sum;
        }
    }
    return repertoire;
}

static const Operation *draw_operation(Play *play, const Repertoire *repertoire) {
    const uint32_t ticket = draw_below(play, repertoire->ends[repertoire->count - 1]);
    uint32_t i = 0;
    while (repertoire->ends[i] <= ticket) {
        i++;
    }
    return repertoire->operations[i];
}

/* Runs the tasks last to first on the calling thread, which splits the work as threads would. */
static void run_backwards(void *user, tricot_task_function task, void *context, uint32_t count) {
    (void)user;
    while (count-- > 0) {
        task(context, count);
    }
}

/* The seeds take turns over the vector paths and thread counts, which must not change a bit. */
static tricot_world *open_for(Play *play, const char *backend, uint32_t seed) {
    uint32_t paths = 1;
    while (tricot_simd_name(paths)) {
        paths++;
    }
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    options.backend = backend;
    options.simd = tricot_simd_name(seed / 8 % 2 ? seed / 16 % paths : 0);
    options.threads = 1 + seed % 3;
    options.parallel_for = run_backwards;
    if (draw_chance(play, 0.2)) {
        shake(play, options.origin, 3, 1);
    }
    tricot_world *world = NULL;
    tricot_error error = {""};
    const tricot_status status = tricot_world_create(&options, &world, &error);
    ck_assert_msg(status == TRICOT_OK, "%s: %s", backend, error.message);
    return world;
}

static tricot_status check_sanity(Play *play) {
    for (const Sheet *sheet = play->sheets; sheet < play->sheets + play->sheet_count; sheet++) {
        double positions[3 * MOST_PARTICLES], furthest = 0;
        const size_t count = 3 * (size_t)sheet->columns * sheet->rows;
        assert_ok(play->world, tricot_cloth_read_f64(play->world, sheet->handle,
                                                     TRICOT_FIELD_POSITIONS, positions, count));
        for (size_t i = 0; i < count; i++) {
            furthest = isfinite(positions[i]) ? fmax(furthest, fabs(positions[i])) : INFINITY;
        }
        ck_assert_msg(furthest < FURTHEST, "cloth %u has gone %g m", sheet->handle, furthest);
    }
    fold(play, hash_of(play->world));
    return TRICOT_OK;
}

static void perform(Play *play, const Operation *operation, uint32_t seed, Printing printing) {
    play->details[0] = '\0';
    if (operation->needs_cloth) {
        play->sheet = &play->sheets[draw_below(play, play->sheet_count)];
        describe(play, " cloth %u", play->sheet->handle);
    }
    if (printing != PRINT_NOTHING) { /* ahead of the call, in case it crashes */
        printf("%u %s:", seed, operation->name);
        fflush(stdout);
    }
    const tricot_status status = operation->run(play);
    ck_assert_msg(status == TRICOT_OK, "seed %u, %s:%s: %s", seed, operation->name, play->details,
                  tricot_world_error(play->world));
    if (printing == PRINT_STATES) {
        printf(" [%016" PRIx64 "]", hash_of(play->world));
    }
    if (printing != PRINT_NOTHING) {
        printf("%s | %016" PRIx64 "\n", play->details, play->hash);
    }
}

static void set_up(Play *play, uint32_t seed, Printing printing) {
    perform(play, &(Operation){.name = "settings", .run = renew_settings}, seed, printing);
    if (draw_chance(play, 0.75)) {
        perform(play, &(Operation){.name = "add floor", .run = add_floor}, seed, printing);
    }
    for (uint32_t left = draw_below(play, 3); left > 0; left--) {
        perform(play, &(Operation){.name = "add collider", .run = add_collider}, seed, printing);
    }
    for (uint32_t left = 1 + draw_below(play, 4); left > 0; left--) {
        perform(play, &(Operation){.name = "add cloth", .run = add_cloth}, seed, printing);
    }
}

static void perform_and_rewind(Play *play, const Operation *operation, uint32_t seed,
                               Printing printing) {
    perform(play, &(Operation){.name = "mark", .run = mark}, seed, printing);
    perform(play, operation, seed, printing);
    if (draw_chance(play, 0.6)) {
        perform(play, &(Operation){.name = "step", .run = take_steps}, seed, printing);
    }
    perform(play, &(Operation){.name = "return to mark", .run = return_to_mark}, seed, printing);
}

bool seed_has_hinges(uint32_t seed) {
    return seed % 4 != 3;
}

uint64_t play_seed(const char *backend, uint32_t seed, Printing printing, Tally *tally) {
    Play play = {.random = (uint64_t)seed << 32, .tally = tally, .hinges = seed_has_hinges(seed)};
    play.calm = draw_chance(&play, 0.4);
    play.contact = draw_below(&play, 3);
    play.world = open_for(&play, backend, seed);
    const Repertoire repertoire = draw_repertoire(&play);
    set_up(&play, seed, printing);
    for (int i = 0; i < OPERATIONS_IN_A_PLAY; i++) {
        const Operation *operation = draw_operation(&play, &repertoire);
        const Operation refill = {.name = "add cloth", .run = add_cloth};
        const bool lacking = operation->needs_cloth && play.sheet_count == 0;
        const bool rewinding = seed >= FIRST_REWINDING_SEED && draw_chance(&play, 0.4);
        (rewinding ? perform_and_rewind : perform)(&play, lacking ? &refill : operation, seed,
                                                   printing);
    }
    if (seed >= FIRST_REWINDING_SEED && play.sheet_count > 0) {
        perform(&play, &(Operation){"rewind tethers", rewind_tethers, 0, true}, seed, printing);
    }
    perform(&play, &(Operation){.name = "step", .run = take_steps}, seed, printing);
    perform(&play, &(Operation){.name = "end", .run = check_sanity}, seed, printing);
    for (int slot = 0; slot < SAVED_STATES; slot++) {
        free(play.states[slot]);
    }
    tricot_world_destroy(play.world);
    return play.hash;
}
