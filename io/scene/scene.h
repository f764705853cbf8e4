/* What a loaded scene holds. */
#ifndef TRICOT_IO_SCENE_H
#define TRICOT_IO_SCENE_H

#include "io/buffer.h"
#include "io/mesh/mesh.h"
#include "io/scene/motion.h"

#include <jansson.h>

enum {
    SCENE_VERSION = 1,
    MAX_SCENE_MEBIBYTES = 256,
    /* Reading every number as a double makes 64 and 64.0 the same. */
    SCENE_JSON_FLAGS = JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL
};

/* Particles of one cloth, in the numbering that the solver has after welding. */
typedef struct Selection {
    uint32_t *particles; /* NULL for every vertex, in order */
    uint32_t count;
} Selection;

typedef struct PinGroup {
    Selection selection; /* ascending, without repeats */
    double stiffness;
    uint64_t pin_step;     /* the group holds once so many steps are taken */
    uint64_t release_step; /* and lets go after so many; UINT64_MAX for never */
    Motion motion;
    double *starts; /* where the particles of a group that moves from the start are built */
} PinGroup;

/* Values that are written to one field of a new cloth. */
typedef struct ParticleValues {
    Selection selection;
    tricot_field field;
    uint32_t components;
    double *values;
    bool shared; /* one value serves the whole selection */
} ParticleValues;

typedef struct SceneCloth {
    const char *name;
    tricot_grid grid;
    IndexedMesh mesh;   /* as given; empty for a grid */
    IndexedMesh welded; /* what is simulated, if there are `places` */
    uint32_t *places;   /* each vertex's particle, or NULL without welding */
    double scale;
    uint32_t vertices; /* that indices in the scene count */
    uint32_t particles;
    tricot_material material;
    tricot_cloth_options options;
    PinGroup *pin_groups;
    size_t pin_group_count;
    ParticleValues *values;
    size_t value_count;
} SceneCloth;

typedef struct SceneCollider {
    const char *name;
    tricot_collider_options options;
    Motion motion;
} SceneCollider;

typedef struct FrictionPair {
    uint32_t surfaces[2];
    double friction;
} FrictionPair;

struct tricot_scene {
    json_t *document;     /* which names point into */
    GrowingBuffer blocks; /* pointers to the arrays below, for freeing */
    char *path;
    char *name;
    char *text;
    uint64_t steps;
    double origin[3];
    tricot_settings settings;
    Track acceleration;
    tricot_air air;
    Track wind;
    SceneCloth *cloths;
    uint32_t cloth_count;
    SceneCollider *colliders;
    uint32_t collider_count;
    FrictionPair *friction_pairs;
    size_t friction_pair_count;
};

/* Applies one "path=value" to a scene's document. */
tricot_status tc_scene_override(json_t *document, const char *text, tricot_error *error);

/* The document as JSON with every mesh written out in it, or NULL if memory ran out. */
char *tc_scene_write_text(const tricot_scene *scene);

/* Fills `starts` in the pin groups that have room for them. */
tricot_status tc_scene_find_pin_starts(tricot_scene *scene, tricot_error *error);

/* A collider's options with its pose at `time`. */
tricot_collider_options tc_scene_collider_at(const SceneCollider *collider, double time);

/* Sets the wind and the acceleration for the step that follows `step` steps. */
tricot_status tc_scene_set_forces(const tricot_scene *scene, tricot_world *world, uint64_t step);

/* Gives the cloth the pins that hold after `step` steps, and tethers to suit. */
tricot_status tc_scene_set_pins(const SceneCloth *cloth, tricot_world *world, tricot_cloth handle,
                                uint64_t step, tricot_error *error);

/* Sends the cloth's keyframed pins to where they are to be after one more step. */
tricot_status tc_scene_move_pins(const tricot_scene *scene, uint32_t index, tricot_world *world,
                                 uint64_t step, tricot_error *error);

/* Reads a whole field into new memory, which the caller frees whatever the status. */
tricot_status tc_scene_read_field(tricot_world *world, tricot_cloth cloth, tricot_field field,
                                  size_t count, double **values, tricot_error *error);

#endif
