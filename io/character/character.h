/* A skinned mesh, its joints and its clips. Only arithmetic and square roots are used on it, which
 * round alike on every platform. */
#ifndef TRICOT_IO_CHARACTER_H
#define TRICOT_IO_CHARACTER_H

#include "io/affine.h"
#include "io/mesh/mesh.h"
#include "io/scene/motion.h"

enum {
    INFLUENCES = 4 /* bones that one vertex follows */
};

#define NO_JOINT UINT32_MAX

typedef struct Joint {
    const char *name;
    uint32_t parent; /* an earlier joint, or NO_JOINT */
    Transform bind;  /* relative to that */
    Affine inverse_bind;
} Joint;

/* Where a track is empty, the joint keeps its bind pose. */
typedef struct JointTracks {
    uint32_t joint;
    Track positions;
    Track rotations;
    Track scales;
} JointTracks;

typedef struct Clip {
    const char *name;
    JointTracks *tracks;
    size_t track_count;
    double first_time; /* s, of its earliest keyframe */
    double duration;
} Clip;

/* The bones and weights of a tricot_skin: INFLUENCES of each for a vertex. */
typedef struct Influences {
    uint32_t *bones;
    float *weights;
} Influences;

typedef struct Character {
    IndexedMesh mesh; /* in the bind pose and in the world; its arrays are borrowed */
    Influences skin;  /* each vertex's weights add up to 1, and its strongest comes first */
    Affine placement; /* the parent of the joints that have none */
    Joint *joints;
    uint32_t joint_count;
    Clip *clips;
    uint32_t clip_count;
} Character;

/* ---- pose.c ---- */

/* Gives each joint's transform at `time` from the clip's start. A NULL clip is the bind pose. */
void tc_character_sample(const Character *character, const Clip *clip, double time,
                         Transform *pose);

/* Takes `pose` that fraction of the way to `other`. */
void tc_character_blend(const Character *character, const Transform *other, double fraction,
                        Transform *pose);

/* Gives each joint's map from the bind pose to `pose`. */
void tc_character_matrices(const Character *character, const Transform *pose, Affine *matrices);

/* ---- weights.c ---- */

/* A vertex keeps its strongest bones. One that is offered twice counts once. */
void tc_offer_bone(Influences skin, size_t vertex, uint32_t bone, float weight);

/* Sorts a vertex's bones and scales their weights to a sum of 1. False if it has none. */
bool tc_normalise_bones(Influences skin, size_t vertex);

/* Gives a garment, whose `skin` starts zeroed, the weights of the nearest points of the body,
 * smoothed over about `smoothing` metres. Each joint's weight goes to its entry in `heirs`, or
 * nowhere for NO_JOINT. False if memory ran out. */
bool tc_transfer_weights(const Character *character, const uint32_t *heirs,
                         const IndexedMesh *garment, const uint32_t *pins, uint32_t pin_count,
                         double smoothing, Influences skin);

/* ---- capsules.c ---- */

typedef struct Capsule {
    double ends[2][3];
    double radii[2];
} Capsule;

/* A small tapered capsule that holds all the points, of which there is at least one. */
Capsule tc_fit_capsule(const double *points, size_t count);

#endif
