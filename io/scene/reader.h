/* Reads JSON objects into structs through tables of keys, and names the place of every fault.
 *
 * The first failure sticks and makes later calls do nothing, so that a caller checks only where it
 * is about to use what it read. */
#ifndef TRICOT_IO_SCENE_READER_H
#define TRICOT_IO_SCENE_READER_H

#include "io/scene/generated/keys.h"
#include "io/scene/node.h"
#include "support/error.h"

typedef struct Reader {
    tricot_scene *scene;
    const tricot_scene_options *options;
    tricot_error *error;
    tricot_status status;
    json_t *materials;      /* each name in `materials`, with its place there */
    tricot_material *named; /* by that place */
    json_t *surfaces;       /* each name in `contact_pairs`, with its surface */
    json_t *cloth_names;    /* each with its place, as tc_note_name keeps them */
    json_t *collider_names;
    json_t *character_names;
    json_t *group_names;
    json_t *tables;         /* a list of those that tc_reader_table made */
    uint64_t mesh_vertices; /* so far */
    uint64_t mesh_triangles;
    bool names_groups; /* some key of the scene names a vertex group */
    bool surface_used[TRICOT_MAX_SURFACES];
} Reader;

static inline bool reading(const Reader *reader) {
    return reader->status == TRICOT_OK;
}

/* Fail with "file: path: " and the cause. */
TC_PRINTF(3, 4) void tc_reject(Reader *reader, const Node *node, const char *format, ...);
void tc_reject_as(Reader *reader, const Node *node, tricot_status status, const char *cause);

/* Warns in the same form. */
TC_PRINTF(3, 4) void tc_caution(const Reader *reader, const Node *node, const char *format, ...);

/* Fails with "must be `expected`, not" and the value. */
void tc_reject_value(Reader *reader, const Node *node, const char *expected);

/* Zeroed memory that the scene owns, or NULL after any failure. */
void *tc_reader_allocate(Reader *reader, size_t count, size_t size);

/* An empty table of names that lasts until the scene is read, or NULL after any failure. */
json_t *tc_reader_table(Reader *reader);

/* Fails for lack of memory, unless `had` is true. */
void tc_reader_needs_memory(Reader *reader, bool had);

/* These leave the target alone where the node is absent. They return true if it is present and
 * all is well so far. A value goes to `target` itself, whatever the key's offset. */
bool tc_read_object(Reader *reader, const Node *node, const Key *keys, void *target);
bool tc_read_value(Reader *reader, const Node *node, const Key *key, void *target);

/* A list of exactly `count` numbers, each as `key` says. */
bool tc_read_numbers(Reader *reader, const Node *node, const Key *key, size_t count,
                     double *values);

/* A list's length, checked against its key; 0 where it is absent, and after any failure. */
size_t tc_read_length(Reader *reader, const Node *node, const Key *key);

/* For a key that has a list of objects, where a lone object stands for a list of one. */
size_t tc_count_objects(Reader *reader, const Node *node);
Node tc_object_at(const Node *node, size_t index);

/* Enters a name in a table, with its place in a list. "" is no name. */
void tc_note_name(Reader *reader, json_t *table, const char *name, size_t place);

/* Reads a name from such a table, and gives its place. `what` is what the table lists. */
bool tc_read_name(Reader *reader, const Node *node, json_t *table, const char *what,
                  uint32_t *place);

/* ---- The parts of a scene -------------------------------------------------------------------- */

/* These two begin and end every reading. The second gives its status. */
Reader tc_reader_open(tricot_scene *scene, const tricot_scene_options *options,
                      tricot_error *error);
tricot_status tc_reader_close(Reader *reader);

/* Reads the whole document. `dropped` lifts the first cloth above the ground, as for a bare OBJ. */
void tc_read_scene(Reader *reader, bool dropped);

void tc_read_cloth(Reader *reader, const Node *node, SceneCloth *cloth);
void tc_read_cloth_mesh(Reader *reader, const Node *node, SceneCloth *cloth);
void tc_read_collider_mesh(Reader *reader, const Node *node, SceneCollider *collider);
void tc_read_tube(Reader *reader, const Node *node, IndexedMesh *mesh, tricot_grid *grid);
void tc_read_vertex_groups(Reader *reader, const Node *mesh_node, SceneMesh *mesh);
void tc_read_pins(Reader *reader, const Node *node, SceneCloth *cloth);
void tc_read_particles(Reader *reader, const Node *cloth_node, SceneCloth *cloth);
void tc_read_collider(Reader *reader, const Node *node, SceneCollider *collider);
void tc_read_skin(Reader *reader, const Node *node, SceneCloth *cloth);
void tc_read_render_meshes(Reader *reader, const Node *list, SceneCloth *cloth);
/* Also decides whether the scene is sewn. */
void tc_read_seams(Reader *reader, const Node *root);

/* Reads the groups and the scene's own frame. It comes after the settings. */
void tc_read_groups(Reader *reader, const Node *root);
/* The group that an object's "group" names. */
uint32_t tc_read_group_of(Reader *reader, const Node *object, uint32_t otherwise);
/* Once they have all been read. */
void tc_list_group_members(Reader *reader, const Node *root);

/* Reads other positions for the vertices of `first`, from the "file" or "vertices" of `node`. */
void tc_read_shape(Reader *reader, const Node *node, const IndexedMesh *first, IndexedMesh *shape);

/* Reads a mesh that has those `keys`. What a file other than OBJ holds of them is first put in the
 * document, in place of "file". `grid` gets a tube's columns and rows. */
void tc_read_mesh(Reader *reader, const Node *node, const Key *keys, SceneMesh *mesh,
                  tricot_grid *grid);

/* Characters come before the colliders, which take theirs in. */
void tc_read_characters(Reader *reader, const Node *list);
/* Reads a character's `mesh` into its `body`, at its `placement`. */
void tc_read_skeleton(Reader *reader, const Node *node, SceneCharacter *character);
void tc_read_character_colliders(Reader *reader, const Node *node, SceneCharacter *character);

/* Whether each joint is among the `joints` of `object`, as all are without that key. */
bool *tc_read_joint_choice(Reader *reader, const Node *object, const Character *character);

/* For each vertex of the simulated mesh, the weights of its groups that have joints' names. A joint
 * gives its weight to its entry in `heirs`, or keeps it if that is NULL. */
Influences tc_read_influences(Reader *reader, const Node *node, const SceneMesh *mesh,
                              const Character *character, const uint32_t *heirs);

/* The group that `node` names, or NULL. */
const VertexGroup *tc_read_group_name(Reader *reader, const Node *node, const SceneMesh *mesh);

/* Reads a `painted` key of `object`, for the particles `within`, which a list of numbers counts.
 * Its base is the key's default. The cloth's shape and pins must have been read. */
void tc_read_paint(Reader *reader, const Node *object, const Key *key, const SceneCloth *cloth,
                   Selection within, Paint *paint);

/* Once all but the picks have been read, and the origin chosen. */
void tc_sew_scene(Reader *reader, const Node *root);

/* Comes last, because it simulates the scene as far as the last pick. */
void tc_read_picks(Reader *reader, const Node *node);

/* The `preset`'s particles, the `indices` in their order, then the `vertex_group`'s; all within the
 * `region`. */
Selection tc_read_selection(Reader *reader, const Node *group, const SceneCloth *cloth);
/* Where a particle rests in the world, before any gather, pleats or ripple. */
void tc_place_particle(const SceneCloth *cloth, uint32_t particle, double point[3]);
/* Whether it has any of those keys. */
bool tc_has_selection(const Node *group);
/* Every vertex if it has none. */
Selection tc_read_selection_or_all(Reader *reader, const Node *group, const SceneCloth *cloth);

/* The step that is nearest to a time in `object`, or to `otherwise`. UINT64_MAX stands for never.
 */
uint64_t tc_read_step(Reader *reader, const Node *object, const Key *key, double otherwise);

/* Reads `pin_time`, `release_time` and the motion. */
void tc_read_pin_timing(Reader *reader, const Node *node, PinGroup *group);

/* Contact pairs come first, then named materials, then all that uses them, then the check. */
void tc_read_contact_pairs(Reader *reader, const Node *node);
void tc_read_named_materials(Reader *reader, const Node *node);
void tc_read_material(Reader *reader, const Node *node, tricot_material *material);
void tc_check_contact_pairs(Reader *reader, const Node *node);

/* The surface that `contact_pairs` gives a name, or 0. */
uint32_t tc_use_surface(Reader *reader, const char *name);

/* Read the `keyframes` of an object. Before the first of them comes `start` at time 0, or no
 * motion at `start_time`. `keys` are a keyframe's, and `value` is a number or a vector among them.
 */
void tc_read_track(Reader *reader, const Node *object, const Key *keys, const Key *value,
                   const double *start, Track *track);
void tc_read_motion(Reader *reader, const Node *object, double start_time, Motion *motion);

/* Reads only the timing of keyframes that have those `keys`. A keyframe's value is its number,
 * from 1, and the start's is 0. */
void tc_read_timing(Reader *reader, const Node *object, const Key *keys, Track *track);

/* Reads a motion from time 0 that turns about `centre` unless it has a pivot. */
void tc_read_rigid_motion(Reader *reader, const Node *object, const double centre[3],
                          Motion *motion);

/* Has `parent`, which `node` names, carry the motion. */
void tc_set_parent(Reader *reader, const Node *node, const Motion *parent, Motion *motion);

#endif
