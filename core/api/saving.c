/* Saved states and their hash. docs/api.md gives the format: little-endian 64-bit words.
 *
 * One walk over the state serves hashing, saving and loading, so they cannot disagree. */
#include "core/api/arguments.h"
#include "core/api/stepping.h"
#include "core/assembly/assembly.h"
#include "core/cloth/constraints.h"
#include "core/cloth/skin.h"
#include "core/cloth/tears.h"
#include "core/mix.h"

#include <string.h>

#define STATE_MAGIC UINT64_C(0x5453544f43495254) /* "TRICOTST" */
#define STATE_FORMAT 1

enum {
    WORD = 8,
    HEADER_WORDS = 3, /* magic, format and solver revision, which are not hashed */
    FRAME_WORDS = 20,
    TRAILER_WORDS = 2 /* the time left over, and a checksum of all before it */
};

typedef struct {
    Host *host;
    const unsigned char *in; /* when loading */
    unsigned char *out;      /* when saving */
    size_t size;
    size_t at;
    uint64_t hash;
    uint64_t checksum;
    bool unused; /* these words are of a feature that is not in use, and stay out of the hash */
    bool misfit;
    bool damaged;
} Walk;

static uint64_t word_at(const unsigned char *bytes) {
    uint64_t word = 0;
    for (int i = WORD - 1; i >= 0; i--) {
        word = word << 8 | bytes[i];
    }
    return word;
}

/* Each of these takes the world's value and returns the one to go on with: the same, or the loaded.
 */
static uint64_t walk_word(Walk *walk, uint64_t word) {
    if (walk->in && !walk->misfit && walk->at + WORD <= walk->size) {
        word = word_at(walk->in + walk->at);
    }
    for (int i = 0; walk->out && i < WORD; i++) {
        walk->out[walk->at + i] = (unsigned char)(word >> 8 * i);
    }
    walk->at += WORD;
    walk->hash = walk->unused ? walk->hash : mixed(walk->hash, word);
    walk->checksum = mixed(walk->checksum, word);
    return word;
}

static double walk_real(Walk *walk, double value) {
    uint64_t word;
    value += 0.0; /* -0 becomes +0 */
    memcpy(&word, &value, sizeof word);
    word = walk_word(walk, word);
    memcpy(&value, &word, sizeof word);
    return value;
}

static void walk_vector(Walk *walk, Vector *vector) {
    vector->x = walk_real(walk, vector->x);
    vector->y = walk_real(walk, vector->y);
    vector->z = walk_real(walk, vector->z);
}

/* A fact about the model, which a loaded state must share. */
static void walk_fact(Walk *walk, const char *name, double own) {
    const double saved = walk_real(walk, own);
    if (saved != own) {
        walk->misfit = true;
        tc_explain(walk->host,
                   "the state does not fit this world: %s is %.17g there, and %.17g here", name,
                   saved, own);
    }
}

typedef struct {
    ClothState state;
    Pin *pins;
    Bone *bones;
    bool stirred;
} ClothCopy;

typedef struct {
    Pose pose;
    Pose target;
    float *places; /* of a mesh's vertices */
    float *targets;
} ColliderCopy;

/* A world's whole state, apart from the world, so that a failed load changes nothing. */
typedef struct {
    Clock clock;
    double substep;
    FrameState frame;
    ClothCopy *cloths;
    ColliderCopy *colliders;
} Copy;

static void walk_affine(Walk *walk, Affine *map) {
    walk_vector(walk, &map->x);
    walk_vector(walk, &map->y);
    walk_vector(walk, &map->z);
    walk_vector(walk, &map->shift);
}

static void walk_bones(Walk *walk, Bone *bones, uint32_t count) {
    walk->unused = count == 0;
    walk_fact(walk, "a cloth's bone count", count);
    for (uint32_t i = 0; i < count; i++) {
        walk_affine(walk, &bones[i].pose);
        walk_affine(walk, &bones[i].target);
    }
    walk->unused = false;
}

static void walk_tears(Walk *walk, const Cloth *cloth, ClothState *state) {
    walk->unused = !tc_has_tears(cloth, state);
    walk_fact(walk, "a cloth's triangle count", cloth->triangle_count);
    for (uint32_t first = 0; first < cloth->triangle_count; first += 64) {
        const uint32_t count =
            cloth->triangle_count - first < 64 ? cloth->triangle_count - first : 64;
        uint64_t bits = 0;
        for (uint32_t i = 0; i < count; i++) {
            bits |= (uint64_t)state->torn[first + i] << i;
        }
        bits = walk_word(walk, bits);
        for (uint32_t i = 0; i < count; i++) {
            state->torn[first + i] = bits >> i & 1;
        }
    }
    walk->unused = false;
}

static void walk_cloth(Walk *walk, const Cloth *cloth, ClothCopy *copy) {
    ClothState *state = &copy->state;
    walk_fact(walk, "a cloth's particle count", cloth->particles);
    walk_fact(walk, "a cloth's hinge count", state->hinges);
    walk_fact(walk, "a cloth's pin count", cloth->pin_count);
    state->sleep = (uint32_t)walk_word(walk, state->sleep);
    copy->stirred = walk_word(walk, copy->stirred);
    for (uint32_t vertex = 0; vertex < cloth->particles; vertex++) {
        const uint32_t slot = cloth->slot_of[vertex];
        walk_vector(walk, &state->positions[slot]);
        walk_vector(walk, &state->displacements[slot]);
        state->calm_steps[slot] = (uint32_t)walk_word(walk, state->calm_steps[slot]);
    }
    for (uint32_t hinge = 0; hinge < state->hinges; hinge++) {
        double *angle = &state->rest_angles[cloth->hinge_order[hinge]];
        *angle = walk_real(walk, *angle);
    }
    for (Pin *pin = copy->pins; pin < copy->pins + cloth->pin_count; pin++) {
        walk_fact(walk, "a pinned particle", pin->vertex);
        pin->tethered = walk_word(walk, pin->tethered) && pin->stiffness == TRICOT_RIGID;
        walk_vector(walk, &pin->place);
        walk_vector(walk, &pin->target);
    }
    walk_bones(walk, copy->bones, bone_count_of(cloth));
    walk_tears(walk, cloth, state);
}

static void walk_pose(Walk *walk, Pose *pose) {
    walk_vector(walk, &pose->position);
    walk_vector(walk, &pose->rotation.axis);
    pose->rotation.w = walk_real(walk, pose->rotation.w);
}

static void walk_collider(Walk *walk, const Collider *collider, ColliderCopy *copy) {
    walk_pose(walk, &copy->pose);
    walk_pose(walk, &copy->target);
    walk->unused = !collider->mesh;
    walk_fact(walk, "a collider's vertex count", collider->options.vertex_count);
    walk->unused = false;
    for (size_t i = 0; i < 3 * (size_t)collider->options.vertex_count; i++) {
        copy->places[i] = (float)walk_real(walk, copy->places[i]);
        copy->targets[i] = (float)walk_real(walk, copy->targets[i]);
    }
}

static void walk_frame(Walk *walk, FrameState *frame) {
    walk->unused = tc_frame_is_idle(frame);
    walk_pose(walk, &frame->pose);
    walk_pose(walk, &frame->target);
    walk_vector(walk, &frame->velocity);
    walk_vector(walk, &frame->spin);
    walk->unused = false;
}

/* Returns the state's hash. */
static uint64_t walk_world(Walk *walk, const tricot_world *world, Copy *copy) {
    walk_word(walk, STATE_MAGIC);
    walk_word(walk, STATE_FORMAT);
    walk_word(walk, SOLVER_REVISION);
    walk->hash = walk->checksum = 0;
    copy->clock.steps = walk_word(walk, copy->clock.steps);
    copy->clock.time = walk_real(walk, copy->clock.time);
    copy->substep = walk_real(walk, copy->substep);
    walk_fact(walk, "the origin's x", world->origin.x);
    walk_fact(walk, "the origin's y", world->origin.y);
    walk_fact(walk, "the origin's z", world->origin.z);
    walk_fact(walk, "the cloth count", world->cloth_count);
    walk_fact(walk, "the collider count", world->collider_count);
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        walk_cloth(walk, world->cloths[i], &copy->cloths[i]);
    }
    for (uint32_t i = 0; i < world->collider_count; i++) {
        walk_collider(walk, &world->colliders[i], &copy->colliders[i]);
    }
    walk_frame(walk, &copy->frame);
    const uint64_t hash = walk->hash;
    copy->clock.leftover = walk_real(walk, copy->clock.leftover);
    const uint64_t checksum = walk->checksum;
    walk->damaged = walk_word(walk, checksum) != checksum;
    return hash;
}

static size_t state_size(const tricot_world *world) {
    size_t words = HEADER_WORDS + 8 + FRAME_WORDS + TRAILER_WORDS;
    for (uint32_t i = 0; i < world->collider_count; i++) {
        words += 15 + 6 * (size_t)world->colliders[i].options.vertex_count;
    }
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        words += 7 + (cloth->triangle_count + 63) / 64 + 24 * (size_t)bone_count_of(cloth) +
                 7 * (size_t)cloth->particles + 8 * (size_t)cloth->pin_count +
                 tc_solved_count(cloth, KIND_HINGES);
    }
    return words * WORD;
}

static void free_copy(tricot_world *world, Copy *copy) {
    for (uint32_t i = 0; copy->cloths && i < world->cloth_count; i++) {
        tc_state_free(&world->host, &copy->cloths[i].state);
        tc_free(&world->host, copy->cloths[i].pins);
        tc_free(&world->host, copy->cloths[i].bones);
    }
    for (uint32_t i = 0; copy->colliders && i < world->collider_count; i++) {
        tc_free(&world->host, copy->colliders[i].places);
        tc_free(&world->host, copy->colliders[i].targets);
    }
    tc_free(&world->host, copy->cloths);
    tc_free(&world->host, copy->colliders);
}

static tricot_status copy_collider(Host *host, const Collider *collider, ColliderCopy *copy) {
    const ColliderMesh *mesh = collider->mesh;
    *copy = (ColliderCopy){.pose = collider->pose, .target = collider->target};
    if (mesh) {
        copy->places = tc_duplicate(host, mesh->places, mesh->vertex_count, 3 * sizeof(float));
        copy->targets = tc_duplicate(host, mesh->targets, mesh->vertex_count, 3 * sizeof(float));
    }
    return allocated(!mesh || (copy->places && copy->targets));
}

/* Without `filled` the particles' arrays are blank, ready for a load. */
static tricot_status make_copy(tricot_world *world, bool filled, Copy *copy) {
    Host *host = &world->host;
    *copy = (Copy){world->clock, substep_length(&world->settings), world->frame.state,
                   tc_allocate(host, world->cloth_count, sizeof(ClothCopy)),
                   tc_allocate(host, world->collider_count, sizeof(ColliderCopy))};
    tricot_status status = allocated(copy->cloths && copy->colliders);
    for (uint32_t i = 0; status == TRICOT_OK && i < world->collider_count; i++) {
        status = copy_collider(host, &world->colliders[i], &copy->colliders[i]);
    }
    for (uint32_t i = 0; status == TRICOT_OK && i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        ClothCopy *own = &copy->cloths[i];
        own->stirred = cloth->stirred && world->settings.rest_speed > 0;
        own->pins = tc_duplicate(host, cloth->pins, cloth->pin_count, sizeof(Pin));
        own->bones = tc_duplicate(host, cloth->skin ? cloth->skin->bones : NULL,
                                  bone_count_of(cloth), sizeof(Bone));
        status = !own->pins || !own->bones ? TRICOT_ERROR_MEMORY
                 : filled                  ? tc_read_state(world, cloth, &own->state)
                                           : tc_state_allocate(host, cloth, &own->state);
    }
    return status;
}

static tricot_status walk_out(tricot_world *world, unsigned char *out, uint64_t *hash) {
    Copy copy;
    const tricot_status status = make_copy(world, true, &copy);
    if (status == TRICOT_OK) {
        Walk walk = {.host = &world->host, .out = out};
        *hash = walk_world(&walk, world, &copy);
    }
    free_copy(world, &copy);
    return status;
}

tricot_status tricot_world_hash(tricot_world *world, uint64_t *hash) {
    tricot_status status = tc_enter(world);
    status = status == TRICOT_OK ? accepted(tc_given(&world->host, "hash", hash)) : status;
    return status == TRICOT_OK ? walk_out(world, NULL, hash) : status;
}

tricot_status tricot_world_state_size(tricot_world *world, size_t *bytes) {
    if (!world || !tc_given(&world->host, "bytes", bytes)) {
        return TRICOT_ERROR_ARGUMENT;
    }
    *bytes = state_size(world);
    return TRICOT_OK;
}

tricot_status tricot_world_save(tricot_world *world, void *state, size_t bytes) {
    uint64_t hash;
    tricot_status status = tc_enter(world);
    if (status == TRICOT_OK) {
        status = accepted(
            tc_given(&world->host, "state", state) &&
            tc_within(&world->host, "bytes", (double)bytes, (double)state_size(world), INFINITY));
    }
    return status == TRICOT_OK ? walk_out(world, state, &hash) : status;
}

static tricot_status check_header(Host *host, const unsigned char *state, size_t bytes) {
    if (bytes < (size_t)HEADER_WORDS * WORD || word_at(state) != STATE_MAGIC) {
        return tc_fail(host, TRICOT_ERROR_FORMAT, "these %zu bytes are not a saved Tricot state",
                       bytes);
    }
    if (word_at(state + WORD) != STATE_FORMAT) {
        return tc_fail(host, TRICOT_ERROR_FORMAT,
                       "the state has format %.0f, and this library reads %d",
                       (double)word_at(state + WORD), STATE_FORMAT);
    }
    return TRICOT_OK;
}

static tricot_status load_copy(tricot_world *world, const unsigned char *state, size_t bytes,
                               Copy *copy) {
    Walk walk = {.host = &world->host, .in = state, .size = bytes};
    walk_world(&walk, world, copy);
    if (walk.misfit) {
        return TRICOT_ERROR_FORMAT;
    }
    if (walk.at > bytes) {
        return tc_fail(&world->host, TRICOT_ERROR_FORMAT,
                       "the state is cut short: it has %zu of %zu bytes", bytes, walk.at);
    }
    if (walk.damaged || !(copy->substep > 0) ||
        !isfinite(copy->clock.time + copy->clock.leftover + copy->substep)) {
        return tc_fail(&world->host, TRICOT_ERROR_FORMAT,
                       "the state is damaged: its checksum or its clock is wrong");
    }
    return TRICOT_OK;
}

static void adopt_copy(tricot_world *world, Copy *copy) {
    const double ratio = substep_length(&world->settings) / copy->substep;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        Cloth *cloth = world->cloths[i];
        ClothCopy *own = &copy->cloths[i];
        if (ratio != 1) {
            tc_state_rescale(&own->state, cloth->particles, ratio);
        }
        tc_replace_state(world, cloth, &own->state);
        for (uint32_t pin = 0; pin < cloth->pin_count; pin++) {
            if (cloth->pins[pin].tethered != own->pins[pin].tethered) {
                tc_forget_tethers(world, cloth);
            }
            cloth->pins[pin] = own->pins[pin];
        }
        for (uint32_t bone = 0; bone < bone_count_of(cloth); bone++) {
            cloth->skin->bones[bone] = own->bones[bone];
        }
        cloth->stirred = own->stirred;
    }
    for (uint32_t i = 0; i < world->collider_count; i++) {
        Collider *collider = &world->colliders[i];
        const ColliderCopy *own = &copy->colliders[i];
        collider->pose = own->pose;
        collider->target = own->target;
        if (collider->mesh) {
            tc_place_mesh(collider->mesh, own->places, own->targets);
        }
    }
    world->frame.state = copy->frame;
    if (!tc_frame_is_idle(&copy->frame)) {
        tc_use_frame(world);
    }
    world->clock = copy->clock;
    world->step_open = false;
    world->stale |= STALE_STREAMS;
}

tricot_status tricot_world_restore(tricot_world *world, const void *state, size_t bytes) {
    tricot_status status = tc_enter(world);
    status = status == TRICOT_OK ? accepted(tc_given(&world->host, "state", state)) : status;
    status = status == TRICOT_OK ? check_header(&world->host, state, bytes) : status;
    if (status != TRICOT_OK) {
        return status;
    }
    Copy copy;
    status = make_copy(world, false, &copy);
    status = status == TRICOT_OK ? load_copy(world, state, bytes, &copy) : status;
    if (status == TRICOT_OK) {
        adopt_copy(world, &copy);
    }
    free_copy(world, &copy);
    return status;
}
