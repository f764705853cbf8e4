/* Bones, and the points that they carry by linear blend skinning: a cloth's targets, or the
 * vertices of a mesh collider. */
#ifndef TRICOT_SKINNING_BONES_H
#define TRICOT_SKINNING_BONES_H

#include "core/base/walk.h"
#include "core/device/transfer.h"

enum {
    INFLUENCES = 4
};

/* An affine map, by the images of the axes and of the world's origin. */
typedef struct {
    Vector x, y, z;
    Vector shift;
} Affine;

typedef struct {
    Affine pose;
    Affine target;
} Bone;

typedef struct {
    uint32_t bones[INFLUENCES];
    double weights[INFLUENCES]; /* they add up to 1 */
    double max_distance;
    double backstop_distance;
    double pull;
} Binding;

typedef struct {
    Binding *bindings; /* copies and twins may share them */
    Bone *bones;
    double *shares; /* each bone's part of all the weights; shared likewise */
    uint32_t bone_count;
    double backstop_radius;
    double distance_scale;
    double pull_scale;
    bool has_backstop;
    bool holds; /* some maximum distance is finite */
    bool pulls;
    bool fixed_size;
    bool easing; /* some rigid pin may not be on its target */
} Skin;

static inline Vector mapped_direction(const Affine *map, Vector v) {
    return add(add(scale(map->x, v.x), scale(map->y, v.y)), scale(map->z, v.z));
}

static inline Vector mapped(const Affine *map, Vector place) {
    return add(mapped_direction(map, place), map->shift);
}

Affine tc_interpolate_affine(const Affine *from, const Affine *to, double t);

/* Checks a skin for the `count` points of an `owner`, such as "cloth". */
bool tc_take_skin_for(Host *host, const tricot_skin *given, const char *owner, size_t count,
                      tricot_skin *skin);
/* `last` is the skin that it replaces, or NULL. */
bool tc_can_keep_pose(Host *host, const tricot_skin *taken, const Skin *last);
/* Point i is the caller's `order[i]`, or without that i. Both give NULL if memory runs out. */
Skin *tc_make_skin(Host *host, const tricot_skin *taken, const uint32_t *order, const Skin *last);
Skin *tc_copy_skin(Host *host, const Skin *skin);
/* NULL is allowed. */
void tc_free_skin(Host *host, Skin *skin);

/* A point's blend of its bones' poses, or of their targets. */
Affine tc_blend(const Skin *skin, uint32_t point, bool of_targets);

/* The caller's matrices act on positions in space, and the bones on those from an `origin`. */
bool tc_check_matrices(Host *host, const Skin *skin, const double *matrices, uint32_t bone_count);
void tc_aim_bones(Skin *skin, const double *matrices, Vector origin);

/* How far new matrices would send a point that is bound at `place`, by its heaviest bone. */
typedef struct {
    double length;
    double angle;
} Stride;

Stride tc_stride_of(const Skin *skin, uint32_t point, Vector place, const double *matrices,
                    Vector origin);

/* These three accept NULL. The last takes the bones `portion` of the way to their targets, and
 * returns whether any moved. */
bool tc_skin_moves(const Skin *skin);
void tc_straighten_skin(Skin *skin);
bool tc_advance_skin(Skin *skin, double portion);

/* Writes each bone at both ends of a step, with `shift` added to what it gives. */
void tc_put_bones(Writer *out, const Skin *skin, double portion, Vector shift);
/* Writes a binding's bones, counted from `first_bone`, and its weights. */
void tc_put_binding(Writer *out, const Binding *binding, uint32_t first_bone);
/* It accepts NULL. */
void tc_walk_bones(Walk *walk, const char *count_name, Skin *skin);

#endif
