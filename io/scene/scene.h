/* What a loaded scene holds. */
#ifndef TRICOT_IO_SCENE_H
#define TRICOT_IO_SCENE_H

#include "io/character/character.h"
#include "support/buffer.h"

#include <jansson.h>

enum {
    SCENE_VERSION = 1,
    MAX_SCENE_MEBIBYTES = 256,
    MAX_SCENE_VALUES = 1 << 24, /* in a file, as is the next */
    MAX_SCENE_OBJECTS = 1 << 20,
    MAX_ANCESTORS = 64, /* of a collider or a bone */
    MAX_INSTANCES = 1 << 16,
    PAINTED_FIELDS = 4 /* from TRICOT_FIELD_STRETCH_SCALES on */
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
    double *starts; /* where the particles of a moving group are at pin_step, if that is known */
} PinGroup;

/* Values that are written to one field of a new cloth. */
typedef struct ParticleValues {
    Selection selection;
    tricot_field field;
    uint32_t components;
    double *values;
    bool shared; /* one value serves the whole selection */
} ParticleValues;

typedef struct VertexGroup {
    const char *name;
    uint32_t *vertices; /* in the numbering before welding */
    double *weights;
    uint32_t count;
} VertexGroup;

typedef struct SceneMesh {
    IndexedMesh given;
    IndexedMesh welded; /* what is simulated, if there are `places` */
    uint32_t *places;   /* each vertex's place in `welded`, or NULL without welding */
    double scale;
    VertexGroup *groups;
    json_t *group_names; /* each with its place; only while the scene is read */
} SceneMesh;

typedef enum PaintSource {
    PAINT_VALUE, /* the first of `ends` */
    PAINT_LIST,
    PAINT_ALONG, /* this and the next two run from the first of `ends` to the second */
    PAINT_FROM_PINS,
    PAINT_BY_GROUP
} PaintSource;

typedef struct PaintLayer {
    Selection selection;
    PaintSource source;
    double ends[2];
    double
        *list; /* a value for each entry of the selection, or a group's weight for each particle */
    double from[3];
    double to[3];
    double reach; /* m from the pins */
} PaintLayer;

/* A number for each particle. Later layers cover earlier ones. */
typedef struct Paint {
    double base; /* where no layer paints */
    PaintLayer *layers;
    size_t layer_count;
} Paint;

typedef struct SceneBone {
    Selection selection;
    Paint weight;
    Motion motion;
} SceneBone;

/* A clip that a character begins to play. */
typedef struct Cue {
    const Clip *clip; /* NULL for the bind pose */
    double time;
    double blend;
    double start;
    double speed;
    uint32_t loop;
} Cue;

typedef struct SceneCharacter {
    const char *name;
    uint32_t group;
    const struct SceneCharacter *next; /* in its group */
    SceneMesh mesh;
    Transform placement;
    Character body;
    Cue *cues;
    size_t cue_count;
    Motion motion;
    struct SceneCollider *colliders; /* a run of the scene's, once those are read */
    uint32_t collider_count;
} SceneCharacter;

/* It has `bones` or a `character`. */
typedef struct SceneSkin {
    SceneBone *bones;
    const SceneCharacter *character;
    Influences own;  /* the mesh's own weights for the character's joints, or NULLs */
    uint32_t *heirs; /* as tc_transfer_weights takes them */
    double smoothing;
    Paint max_distance;
    Paint backstop_distance;
    Paint pull;
    double distance_scale;
    Track distance_scales;
    tricot_skin options; /* without the arrays; bone_count is 0 for a cloth that has no skin */
} SceneSkin;

typedef struct SceneCloth {
    const char *name;
    uint32_t group;
    uint32_t place;                /* in that group */
    const struct SceneCloth *next; /* likewise */
    tricot_grid grid;
    SceneMesh mesh;    /* empty for a grid */
    uint32_t vertices; /* that indices in the scene count */
    uint32_t particles;
    tricot_material material;
    tricot_cloth_options options;
    PinGroup *pin_groups;
    size_t pin_group_count;
    ParticleValues *values;
    size_t value_count;
    IndexedMesh start; /* its positions alone, for each of the `vertices`; or empty */
    Paint paints[PAINTED_FIELDS];
    SceneSkin skin;
    bool has_seams;
    double *sewn; /* where sewing left each particle, or NULL */
    double pressure;
    Track pressures;
    struct SceneRenderMesh *render_meshes;
    uint32_t render_mesh_count;
    const struct SceneCloth *source; /* whose state it takes, or NULL */
    uint64_t handover_step;
} SceneCloth;

typedef struct SceneRenderMesh {
    SceneCloth shape; /* only its mesh and its placement, for selections and paint */
    Paint cloth_weight;
    uint32_t whole_garment;
} SceneRenderMesh;

typedef struct SceneCollider {
    const char *name;
    uint32_t group;
    uint32_t place;                   /* in that group */
    const struct SceneCollider *next; /* likewise */
    tricot_collider_options options;  /* a character's is in the bind pose */
    Motion motion;
    SceneMesh mesh;
    Track deformation; /* whose values are places in `shapes` */
    float **shapes;    /* a mesh's vertices, scaled and welded: as given, then at each keyframe */
    uint32_t joint;    /* that carries a character's capsule */
} SceneCollider;

typedef struct SceneSeam {
    uint32_t cloths[2];
    tricot_seam_options options; /* without the cloths' handles */
} SceneSeam;

typedef struct SceneFrame {
    bool given;
    tricot_frame options;
    Motion motion;
} SceneFrame;

typedef struct SceneGroup {
    const char *name;
    bool has_settings; /* otherwise it follows the scene's */
    bool is_copied;
    tricot_settings settings;
    SceneFrame frame;
    uint64_t pause_step; /* UINT64_MAX for never, as is the next */
    uint64_t resume_step;
    const SceneCloth *cloths; /* the first, as are the next two */
    const SceneCollider *colliders;
    const SceneCharacter *characters;
    uint32_t cloth_count;
    uint32_t collider_count;
} SceneGroup;

/* One of the world's groups: a scene's group, or a copy of one. */
typedef struct Instance {
    uint32_t group;
    double offset[3];
    uint64_t delay; /* steps before its keyframes start */
} Instance;

/* A cloth or a collider of a copied group. */
typedef struct Copy {
    const SceneCloth *cloth; /* what a cloth is a copy of */
    const char *name;
} Copy;

/* A mesh that the scene frees, and the object whose "file" it came from, if any. */
typedef struct OwnedMesh {
    const json_t *source;
    IndexedMesh *mesh;
} OwnedMesh;

typedef struct ContactPair {
    uint32_t surfaces[2];
    double friction; /* negative where the pair leaves it alone, as is the next */
    double contact_stiffness;
} ContactPair;

struct tricot_scene {
    json_t *document;     /* which names point into */
    GrowingBuffer blocks; /* pointers to the arrays below, for freeing */
    GrowingBuffer meshes; /* of OwnedMesh */
    GrowingBuffer files;  /* of char *: the paths of the meshes that were read */
    char *path;
    char *name;
    char *text;
    tricot_capture *capture; /* with one, nothing below `steps` is used */
    uint64_t steps;
    uint32_t forces; /* a tricot_forces */
    double origin[3];
    tricot_settings settings;
    Track acceleration;
    tricot_air air;
    Track wind;
    SceneCloth *cloths;
    uint32_t cloth_count;
    SceneCollider *colliders;
    uint32_t collider_count;
    SceneCharacter *characters;
    uint32_t character_count;
    SceneSeam *seams;
    size_t seam_count;
    uint32_t sews;
    SceneGroup *groups; /* the first is the scene's own */
    uint32_t group_count;
    GrowingBuffer instances;    /* of Instance: the groups, and then their copies */
    GrowingBuffer cloth_copies; /* of Copy, in the world's order, as is the next */
    GrowingBuffer collider_copies;
    ContactPair *contact_pairs;
    size_t contact_pair_count;
};

static inline const IndexedMesh *simulated_mesh(const SceneMesh *mesh) {
    return mesh->places ? &mesh->welded : &mesh->given;
}

static inline Selection every_vertex(const SceneCloth *cloth) {
    return (Selection){.particles = cloth->mesh.places, .count = cloth->vertices};
}

static inline size_t particle_at(Selection selection, uint32_t i) {
    return selection.particles ? selection.particles[i] : i;
}

static inline double time_after(const tricot_scene *scene, uint64_t steps) {
    return (double)steps / scene->settings.steps_per_second;
}

static inline uint32_t instance_count(const tricot_scene *scene) {
    return (uint32_t)(scene->instances.bytes / sizeof(Instance));
}

/* What the world's cloth at `index` was built or copied from, or NULL. `scene` may be NULL. */
const SceneCloth *tc_scene_cloth_at(const tricot_scene *scene, uint32_t index);

/* Applies one "path=value" to a scene's document. */
tricot_status tc_scene_override(json_t *document, const char *text,
                                const tricot_scene_options *options, tricot_error *error);

/* The document as JSON with every mesh written out in it, or NULL if memory ran out. */
char *tc_scene_write_text(tricot_scene *scene);

/* Takes the first cloth's origin, or the middle of its mesh if that lies far from there. */
void tc_scene_choose_origin(tricot_scene *scene);

/* Builds a world on the CPU that is ready to be sewn. */
tricot_status tc_scene_lay_out(const tricot_scene *scene, tricot_world **world,
                               tricot_error *error);

/* Fills `starts` in the pin groups that have room for them. */
tricot_status tc_scene_find_pin_starts(tricot_scene *scene, tricot_error *error);

/* A collider's options with its pose at `time`. */
tricot_collider_options tc_scene_collider_at(const SceneCollider *collider, double time);

/* The frame with its pose at `time`. */
tricot_frame tc_scene_frame_at(const SceneFrame *frame, double time);

/* Paints over `values`, which has one for each particle, as has `built`, their built positions. */
void tc_paint_over(const Paint *paint, const SceneCloth *cloth, const double *built, float *values);

/* Gives a value for each particle in new memory, or NULL for a paint that the scene leaves out. */
tricot_status tc_scene_paint(const Paint *paint, const SceneCloth *cloth, const double *built,
                             float **values, tricot_error *error);

/* The matrices of a character's joints at `time`, in new memory; or NULL. */
Affine *tc_scene_pose_character(const SceneCharacter *character, double time);

#endif
