/* Reads JSON objects into structs through tables of keys, and names the place of every fault.
 *
 * The first failure sticks and makes later calls do nothing, so that a caller checks only where it
 * is about to use what it read. */
#ifndef TRICOT_IO_SCENE_READER_H
#define TRICOT_IO_SCENE_READER_H

#include "io/error.h"
#include "io/scene/scene.h"

/* A value and the way to it. Its parent must outlive it. */
typedef struct Node {
    json_t *value; /* NULL for a key that is absent */
    const struct Node *parent;
    const char *key; /* NULL for an element of a list */
    size_t index;
} Node;

typedef struct Reader {
    tricot_scene *scene;
    const tricot_scene_options *options;
    tricot_error *error;
    tricot_status status;
    json_t *materials;      /* each name in `materials`, with its place there */
    tricot_material *named; /* by that place */
    json_t *surfaces;       /* each name in `friction_pairs`, with its surface */
    bool surface_used[TRICOT_MAX_SURFACES];
} Reader;

typedef enum KeyType {
    KEY_OTHER,    /* the caller reads it */
    KEY_NUMBER,   /* double */
    KEY_UINT32,   /* uint32_t */
    KEY_UINT64,   /* uint64_t */
    KEY_BOOLEAN,  /* uint32_t */
    KEY_CHOICE,   /* uint32_t: the place in `choices` */
    KEY_TEXT,     /* const char * */
    KEY_VECTOR,   /* double[3], each within the range */
    KEY_ROTATION, /* double[4], not all zero */
    KEY_OBJECT    /* `keys`, which are read into the same struct */
} KeyType;

/* A table of these ends with one that has no name. */
typedef struct Key {
    const char *name;
    size_t offset;
    KeyType type;
    bool required;
    bool above; /* `least` itself is out of range */
    double least;
    double most;
    const char *infinity;       /* the word that stands for it, such as "rigid"; or NULL */
    const char *const *choices; /* up to a NULL */
    const struct Key *keys;
} Key;

/* The solver's bound on lengths, speeds and most other quantities. */
#define LARGEST 1e9

/* Parts of a Key's initialiser. */
#define INTO(owner, member, key_type) .offset = offsetof(owner, member), .type = (key_type)
#define FROM_TO(low, high) .least = (low), .most = (high)
#define ANY_SIZE FROM_TO(-LARGEST, LARGEST)
#define FROM_ZERO FROM_TO(0, LARGEST)
#define ABOVE_ZERO FROM_ZERO, .above = true
#define STIFFNESS FROM_TO(0, 1e30), .infinity = "rigid"

Node tc_member(const Node *object, const char *key);
Node tc_element(const Node *list, size_t index);

static inline bool reading(const Reader *reader) {
    return reader->status == TRICOT_OK;
}

/* Fail with "file: path: " and the cause. */
TC_PRINTF(3, 4) void tc_reject(Reader *reader, const Node *node, const char *format, ...);
void tc_reject_as(Reader *reader, const Node *node, tricot_status status, const char *cause);

/* Fails with "must be `expected`, not" and the value. */
void tc_reject_value(Reader *reader, const Node *node, const char *expected);

/* Zeroed memory that the scene owns, or NULL after any failure. */
void *tc_reader_allocate(Reader *reader, size_t count, size_t size);

/* These leave the target alone where the node is absent. They return true if it is present and
 * all is well so far. A value goes to `target` itself, whatever the key's offset. */
bool tc_read_object(Reader *reader, const Node *node, const Key *keys, void *target);
bool tc_read_value(Reader *reader, const Node *node, const Key *key, void *target);

/* A list of exactly `count` numbers, each as `key` says. */
bool tc_read_numbers(Reader *reader, const Node *node, const Key *key, size_t count,
                     double *values);

/* A list's length, checked; 0 where it is absent, and after any failure. */
size_t tc_read_length(Reader *reader, const Node *node, size_t least, size_t most);

/* ---- The parts of a scene -------------------------------------------------------------------- */

/* Reads the whole document. `dropped` lifts the first cloth above the ground, as for a bare OBJ. */
void tc_read_scene(Reader *reader, bool dropped);

void tc_read_cloth(Reader *reader, const Node *node, SceneCloth *cloth);
void tc_read_mesh(Reader *reader, const Node *node, SceneCloth *cloth);
void tc_read_pins(Reader *reader, const Node *node, SceneCloth *cloth);
void tc_read_particles(Reader *reader, const Node *cloth_node, SceneCloth *cloth);
void tc_read_collider(Reader *reader, const Node *node, SceneCollider *collider);

/* Friction pairs come first, then named materials, then all that uses them, then the check. */
void tc_read_friction_pairs(Reader *reader, const Node *node);
void tc_read_named_materials(Reader *reader, const Node *node);
void tc_read_material(Reader *reader, const Node *node, tricot_material *material);
void tc_check_friction_pairs(Reader *reader, const Node *node);

/* The surface that `friction_pairs` gives a name, or 0. */
uint32_t tc_use_surface(Reader *reader, const char *name);

/* Read the `keyframes` of an object. Before the first of them comes `start` at time 0, or no
 * motion at `start_time`. */
void tc_read_vector_track(Reader *reader, const Node *object, const char *name,
                          const double start[3], Track *track);
void tc_read_motion(Reader *reader, const Node *object, double start_time, Motion *motion);

#endif
