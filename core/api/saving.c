/* Saved states and their hash. docs/api.md gives the format.
 *
 * One walk serves the size, the hash, saving and loading. A state is loaded by two: the first only
 * checks it, so that a failed load changes nothing. */
#include "core/api/saving.h"

#include "core/base/arguments.h"
#include "core/features/colliders/roster.h"
#include "core/features/pins/pins.h"
#include "core/generated/edits.h"
#include "core/runtime/prepare.h"
#include "core/world/sections.h"

#define STATE_MAGIC UINT64_C(0x5453544f43495254) /* "TRICOTST" */
#define STATE_FORMAT 2

/* Where the words after the magic, the format and the solver revision begin. */
enum {
    BODY = 3 * WORD_BYTES
};

/* What a walk found, besides what its Walk holds. */
typedef struct {
    Clock clock;
    double substep;
} Findings;

static void walk_cloth(tricot_world *world, Cloth *cloth, ClothState *state, Walk *walk) {
    tc_walk_fact(walk, "a cloth's particle count", cloth->particles);
    tc_walk_fact(walk, "a cloth's hinge count", cloth->sizes[POOL_hinges]);
    tc_walk_fact(walk, "a cloth's pin count", pins_of(cloth)->count);
    const bool sleeps = settings_of(cloth)->rest_speed > 0;
    tc_walk_whole(walk, sleeps ? value_in(state, STATE_cloth_sleep, 0) : NULL);
    const bool woken =
        tc_walk_word(walk, sleeps && (cloth->woken || cloth->group->woken || world->all_woken));
    for (uint32_t vertex = 0; vertex < cloth->particles; vertex++) {
        const uint32_t slot = cloth->slot_of[vertex];
        tc_walk_point(walk, positions_in(state) ? &positions_in(state)[slot] : NULL);
        tc_walk_vector(walk, positions_in(state) ? &displacements_in(state)[slot] : NULL);
        tc_walk_whole(walk, value_in(state, STATE_calm_steps, slot));
    }
    tc_walk_sections(world, cloth, state, walk);
    cloth->woken = walk->loads ? woken : cloth->woken;
}

/* Tricot 0.1 gave a scene whose mesh lies far away another origin, so its states are moved. */
static void walk_origin(const tricot_world *world, Walk *walk) {
    if (walk->untagged) {
        walk->shift.x = tc_walk_value(walk, world->origin.x) - world->origin.x;
        walk->shift.y = tc_walk_value(walk, world->origin.y) - world->origin.y;
        walk->shift.z = tc_walk_value(walk, world->origin.z) - world->origin.z;
    } else {
        tc_walk_fact(walk, "the origin's x", world->origin.x);
        tc_walk_fact(walk, "the origin's y", world->origin.y);
        tc_walk_fact(walk, "the origin's z", world->origin.z);
    }
}

static void walk_opening(tricot_world *world, Walk *walk, Findings *found) {
    tc_walk_framing(walk, STATE_MAGIC);
    walk->untagged = tc_walk_framing(walk, STATE_FORMAT) == 1;
    tc_walk_framing(walk, SOLVER_REVISION);
    if (!walk->untagged) {
        tc_walk_framing(walk, 0); /* the length */
    }
    found->clock.steps = tc_walk_word(walk, world->clock.steps);
    found->clock.time = tc_walk_value(walk, world->clock.time);
    found->substep = tc_walk_value(walk, substep_length(&own_group(world)->settings));
    for (uint32_t i = 0; walk->loads && i < world->group_count; i++) {
        world->groups[i]->saved_substep = found->substep; /* unless a section says otherwise */
    }
    walk_origin(world, walk);
    tc_walk_fact(walk, "the cloth count", world->cloth_count);
    tc_walk_fact(walk, "the collider count", tricot_world_collider_count(world));
}

/* `states` has one for each cloth. Without it the walk measures or checks, and needs none. */
static Findings walk_world(tricot_world *world, ClothState *states, Walk *walk) {
    Findings found = {.clock = world->clock};
    walk_opening(world, walk, &found);
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        walk_cloth(world, world->cloths[i], states ? &states[i] : &(ClothState){0}, walk);
    }
    tc_walk_sections(world, NULL, NULL, walk);
    walk->unused = true;
    found.clock.leftover = tc_walk_value(walk, world->clock.leftover);
    tc_walk_patch(walk, BODY, walk->at + WORD_BYTES);
    tc_walk_framing(walk, walk->out ? tc_checksum(walk->out, BODY, walk->at) : 0);
    return found;
}

static size_t state_size(tricot_world *world) {
    Walk walk = {.host = &world->host};
    walk_world(world, NULL, &walk);
    return walk.at;
}

static void free_states(tricot_world *world, ClothState *states) {
    for (uint32_t i = 0; states && i < world->cloth_count; i++) {
        tc_free_state(&world->host, &states[i]);
    }
    tc_free(&world->host, states);
}

/* The device's states, or else the starting ones. The caller frees them, even after a failure. */
static tricot_status make_states(tricot_world *world, bool filled, ClothState **states) {
    *states = tc_allocate(&world->host, world->cloth_count, sizeof **states);
    TRY(allocated(*states));
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        TRY(filled ? tc_read_state(world, cloth, &(*states)[i])
                   : tc_starting_state(world, cloth, &(*states)[i]));
    }
    return TRICOT_OK;
}

static tricot_status walk_out(tricot_world *world, unsigned char *out, size_t size,
                              uint64_t *hash) {
    ClothState *states = NULL;
    const tricot_status status = make_states(world, true, &states);
    if (status == TRICOT_OK) {
        Walk walk = {.host = &world->host, .out = out, .size = size};
        walk_world(world, states, &walk);
        *hash = walk.hash;
    }
    free_states(world, states);
    return status;
}

tricot_status tricot_world_hash(tricot_world *world, uint64_t *hash) {
    TRY(tc_enter(world));
    REQUIRE(tc_given(&world->host, "hash", hash));
    TRY(walk_out(world, NULL, 0, hash));
    tc_capture_hash(world->capture, *hash);
    return TRICOT_OK;
}

/* A failure only leaves the capture without this hash. */
void tc_hash_for_capture(tricot_world *world) {
    if (tc_capture_lacks_hash(world->capture) && world->cloth_count > 0) {
        const tricot_error latest = world->host.error;
        tricot_world_hash(world, &(uint64_t){0});
        world->host.error = latest;
    }
}

void tc_hash_before_removal(tricot_world *world) {
    if (!world->pending && world->clock.steps > 0) {
        tc_hash_for_capture(world);
    }
}

tricot_status tricot_world_state_size(tricot_world *world, size_t *bytes) {
    REQUIRE(world && tc_given(&world->host, "bytes", bytes));
    *bytes = state_size(world);
    return TRICOT_OK;
}

tricot_status tricot_world_save(tricot_world *world, void *state, size_t bytes) {
    uint64_t hash;
    TRY(tc_enter(world));
    REQUIRE(tc_given(&world->host, "state", state) &&
            tc_within(&world->host, "bytes", (double)bytes, (double)state_size(world), INFINITY));
    return walk_out(world, state, bytes, &hash);
}

/* Whether the first `length` of the bytes given are there, and end in their checksum. */
static tricot_status check_whole(Host *host, const unsigned char *state, size_t bytes,
                                 uint64_t length) {
    if (length > bytes) {
        return tc_fail(host, TRICOT_ERROR_FORMAT,
                       "the state is cut short: it has %zu of %.0f bytes", bytes, (double)length);
    }
    Walk last = {.host = host, .in = state, .size = bytes, .at = (size_t)length - WORD_BYTES};
    const size_t end = last.at;
    if (length <= BODY || tc_walk_framing(&last, 0) != tc_checksum(state, BODY, end)) {
        return tc_fail(host, TRICOT_ERROR_FORMAT, "the state is damaged: its checksum is wrong");
    }
    return TRICOT_OK;
}

/* Format 2 gives its length, so damage is found before it can pass for a misfit. Format 1 leaves
 * `length` at 0. */
static tricot_status check_header(Host *host, const unsigned char *state, size_t bytes,
                                  uint64_t *length) {
    Walk walk = {.host = host, .in = state, .size = bytes};
    const uint64_t magic = tc_walk_framing(&walk, 0);
    const uint64_t format = tc_walk_framing(&walk, 0);
    tc_walk_framing(&walk, 0);
    const uint64_t stated = tc_walk_framing(&walk, 0);
    if (walk.at > bytes || magic != STATE_MAGIC) {
        return tc_fail(host, TRICOT_ERROR_FORMAT, "these %zu bytes are not a saved Tricot state",
                       bytes);
    }
    if (format < 1 || format > STATE_FORMAT) {
        return tc_fail(host, TRICOT_ERROR_FORMAT,
                       "the state has format %.0f, and this library reads 1 to %d", (double)format,
                       STATE_FORMAT);
    }
    *length = format == 1 ? 0 : stated;
    return format == 1 ? TRICOT_OK : check_whole(host, state, bytes, stated);
}

static tricot_status check_state(tricot_world *world, const unsigned char *state, size_t bytes) {
    uint64_t length = 0;
    TRY(check_header(&world->host, state, bytes, &length));
    Walk walk = {.host = &world->host, .in = state, .size = bytes};
    const Findings found = walk_world(world, NULL, &walk);
    if (walk.misfit) {
        return TRICOT_ERROR_FORMAT;
    }
    if (walk.untagged) {
        length = walk.at;
        TRY(check_whole(&world->host, state, bytes, length));
    }
    if (walk.at != length || !(found.substep > 0) ||
        !isfinite(found.clock.time + found.clock.leftover + found.substep + norm(walk.shift))) {
        return tc_fail(&world->host, TRICOT_ERROR_FORMAT,
                       "the state is damaged: its length, its clock or its origin is wrong");
    }
    return TRICOT_OK;
}

/* A group that chooses its substeps takes up the state's until its next step. If it then chooses
 * the same, as it does with the same model, the state goes on to the last bit. */
static void adopt_substeps(Group *group) {
    tricot_settings *settings = &group->settings;
    const double substeps = round(1 / (settings->steps_per_second * group->saved_substep));
    if (group->automatic_substeps && substeps != settings->substeps && substeps >= 1 &&
        substeps <= (double)settings->max_substeps) {
        settings->substeps = (uint32_t)substeps;
        group->loads_changed = true;
        tc_touch_all(group, INPUT_SETTINGS);
    }
}

static void load(tricot_world *world, const unsigned char *state, size_t bytes,
                 ClothState *states) {
    Walk walk = {.host = &world->host, .in = state, .size = bytes, .loads = true};
    const Findings found = walk_world(world, states, &walk);
    for (uint32_t i = 0; i < world->group_count; i++) {
        adopt_substeps(world->groups[i]);
        world->groups[i]->woken = false;
    }
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        Cloth *cloth = world->cloths[i];
        const double ratio = substep_length(settings_of(cloth)) / cloth->group->saved_substep;
        if (ratio != 1) {
            tc_rescale_state(cloth, &states[i], ratio);
        }
        tc_replace_state(world, cloth, &states[i]);
    }
    world->clock = found.clock;
    world->step_open = world->all_woken = false;
}

tricot_status tc_world_restore(tricot_world *world, const void *state, size_t bytes) {
    TRY(tc_enter(world));
    REQUIRE(tc_given(&world->host, "state", state));
    TRY(check_state(world, state, bytes));
    ClothState *states = NULL;
    const tricot_status status = make_states(world, false, &states);
    if (status == TRICOT_OK) {
        load(world, state, bytes, states);
    }
    free_states(world, states);
    return status;
}
