/* Describes a key of a scene. scripts/generate makes tables of these from keys.toml. */
#ifndef TRICOT_IO_SCENE_KEY_H
#define TRICOT_IO_SCENE_KEY_H

#include "io/scene/scene.h"

typedef enum KeyType {
    KEY_NUMBER,   /* double */
    KEY_UINT32,   /* uint32_t */
    KEY_UINT64,   /* uint64_t */
    KEY_BOOLEAN,  /* 0 or 1 */
    KEY_CHOICE,   /* the place in `choices` */
    KEY_TEXT,     /* const char * */
    KEY_VECTOR,   /* double[3], each within the range */
    KEY_ROTATION, /* double[4], not all zero */
    KEY_OBJECT    /* `keys`, which are read into the struct at `offset` */
} KeyType;

/* A table of these ends with one that has no name. */
typedef struct Key {
    const char *name;
    KeyType type; /* for a list, that of its entries */
    bool stored;  /* tc_read_object puts it at `offset`; otherwise the caller reads it */
    size_t offset;
    bool wide; /* an integer, a boolean or a choice is a uint64_t, and not a uint32_t */
    bool required;
    bool alternative; /* one of the keys so marked is required */
    bool above;       /* `least` itself is out of range */
    double least;
    double most;
    const char *infinity; /* the word that stands for it, such as "rigid"; or NULL */
    const char *special;  /* a word for a value outside the range, such as "auto"; or NULL */
    double special_value;
    double fallback; /* the default of a number that is in no options struct */
    size_t shortest; /* a list's length */
    size_t longest;
    const char *const *choices; /* up to a NULL */
    const struct Key *keys;     /* of an object */
} Key;

/* What some objects are read into, on the way to the scene. */

typedef struct Elasticity {
    double youngs_modulus;
    double poisson_ratio;
    double thickness;
    double volume_density;
} Elasticity;

typedef struct ConvexFace {
    double point[3];
    double normal[3];
} ConvexFace;

typedef struct Tube {
    uint32_t columns;
    uint32_t rows;
    double arc; /* 0 for a closed one */
} Tube;

typedef struct Ring {
    double centre[3];
    double radii[2];
} Ring;

typedef struct Region {
    double low[3];
    double high[3];
    double centre[3];
    double radius;
    double point[3];
    double normal[3];
} Region;

typedef struct CopyRow {
    uint32_t count;
    double offset[3];
} CopyRow;

typedef struct SeamSide {
    uint32_t reverse;
    uint32_t cloth;
    Selection selection;
} SeamSide;

typedef struct ScenePick {
    double origin[3];
    double direction[3];
    PinGroup group;
} ScenePick;

#endif
