/* A play: a seeded random sequence of calls on one small world, and a running hash of what they
 * give.
 *
 * These sources use only the public headers, so they build against any version of the library. The
 * pinned hashes depend on every draw, so a new kind of call needs new seeds or a new revision. C
 * leaves the order of arguments and initialisers open: make at most one draw in an expression. */
#ifndef TRICOT_TESTS_GOLDEN_PLAY_H
#define TRICOT_TESTS_GOLDEN_PLAY_H

#include "tests/support/support.h"

enum {
    MOST_CLOTHS = 7,
    MOST_COLLIDERS = 6,
    MOST_COLUMNS = 20,
    MOST_ROWS = 8,
    MOST_PARTICLES = MOST_COLUMNS * MOST_ROWS, /* of one cloth */
    MOST_VALUES = 12 * MOST_PARTICLES,         /* of any field or topology of one cloth */
    MOST_BONES = 3,
    SURFACES = 3,
    SAVED_STATES = 2
};

/* What a play remembers of a cloth, so that it can aim an edit without a read, which prepares. */
typedef struct {
    tricot_cloth handle;
    uint32_t columns;
    uint32_t rows;
    uint32_t bones;
    bool upright;
    double spacing;
    double centre[3];
} Sheet;

/* How often the plays met the situations that they are meant to cover. */
typedef struct {
    int asleep;        /* steps that ended with every particle at rest */
    int partly_asleep; /* and with some of them */
    int woken;         /* steps that set a resting world moving */
    int torn;
    int clamped; /* steps by which triangle contact had stopped a crossing */
    int touching;
    int creased;
    int restored;
} Tally;

typedef struct {
    tricot_world *world;
    uint64_t random;
    uint64_t hash;
    Tally *tally;
    bool hinges;      /* may be used; cpu-f64 takes their angles from libm */
    bool calm;        /* forces are weak and steps long, so that cloths fall asleep */
    uint32_t contact; /* the self-collision of most cloths */
    bool was_asleep;
    Sheet sheets[MOST_CLOTHS];
    uint32_t sheet_count;
    Sheet *sheet; /* the subject of the operation under way */
    void *states[SAVED_STATES];
    size_t state_sizes[SAVED_STATES];
    char details[160]; /* of the operation under way */
} Play;

typedef struct {
    const char *name;
    tricot_status (*run)(Play *play);
    uint32_t weight;
    bool needs_cloth;
} Operation;

/* Each list ends with an operation that has no name. */
extern const Operation building_operations[], cloth_operations[], world_operations[],
    collider_operations[], stepping_operations[], reading_operations[];

typedef enum {
    PRINT_NOTHING,
    PRINT_OPERATIONS,
    PRINT_STATES /* also the state hash after each operation, which prepares the world */
} Printing;

/* Plays a seed and gives its hash. It fails the test if a call fails or the cloth blows up. */
uint64_t play_seed(const char *backend, uint32_t seed, Printing printing, Tally *tally);
bool seed_has_hinges(uint32_t seed);

/* ---- Draws ----------------------------------------------------------------------------------- */

uint32_t draw_below(Play *play, uint32_t limit);
double draw_between(Play *play, double low, double high);
bool draw_chance(Play *play, double chance);
/* Moves each of `count` values by up to `size`. */
void shake(Play *play, double *values, size_t count, double size);
void draw_tilt(Play *play, double rotation[4], double size);
/* One of a few places on the floor, where cloths and colliders gather. */
void draw_site(Play *play, double site[3]);
void draw_material(Play *play, tricot_material *material);

/* ---- The record ------------------------------------------------------------------------------ */

void fold(Play *play, uint64_t word);
void fold_reals(Play *play, const double *values, size_t count);
void describe(Play *play, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* ---- Operations that a play also calls by name ----------------------------------------------- */

tricot_status add_cloth(Play *play);
tricot_status add_collider(Play *play);
tricot_status add_floor(Play *play);
tricot_status renew_settings(Play *play);
tricot_status take_steps(Play *play);
tricot_status rewind_tethers(Play *play);
tricot_status mark(Play *play);
tricot_status return_to_mark(Play *play);

/* Near where a particle was built. */
void place_in_sheet(const Sheet *sheet, uint32_t particle, double place[3]);
tricot_cloth_info info_of(Play *play);

#endif
