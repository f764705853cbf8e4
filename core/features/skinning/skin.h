/* A cloth's skin: which bones carry each particle's target, and its maximum distance and backstop.
 */
#ifndef TRICOT_SKINNING_SKIN_H
#define TRICOT_SKINNING_SKIN_H

#include "core/model/cloth.h"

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
} Binding;

typedef struct {
    Binding *bindings; /* by slot; twins may share them */
    Bone *bones;
    uint32_t bone_count;
    double backstop_radius;
    bool has_backstop;
    bool holds; /* some maximum distance is finite */
} Skin;

/* NULL unless the cloth has one. */
static inline Skin *skin_of(const Cloth *cloth) {
    return *(Skin **)cloth->parts[FEATURE_skinning];
}

static inline Vector mapped_direction(const Affine *map, Vector v) {
    return add(add(scale(map->x, v.x), scale(map->y, v.y)), scale(map->z, v.z));
}

static inline Vector mapped(const Affine *map, Vector place) {
    return add(mapped_direction(map, place), map->shift);
}

static inline uint32_t bone_count_of(const Cloth *cloth) {
    return skin_of(cloth) ? skin_of(cloth)->bone_count : 0;
}

Affine tc_interpolate_affine(const Affine *from, const Affine *to, double t);

/* `given` is checked already. Returns NULL if memory runs out. */
Skin *tc_make_skin(Host *host, const Cloth *cloth, const tricot_skin *given);
void tc_free_skin(Host *host, Skin *skin);
/* The normals of the built shape, by slot. They must start as zeros. */
void tc_find_bind_normals(const Cloth *cloth, Vector *normals);

/* A particle's blend of its bones' poses, or of their targets. */
Affine tc_blend(const Skin *skin, uint32_t slot, bool of_targets);
/* Puts the bones at their targets at once, and carries a staged cloth with them. */
void tc_land_bones(Cloth *cloth);

/* The rest accept a cloth without a skin. */
bool tc_bones_move(const Cloth *cloth);
void tc_straighten_bones(Cloth *cloth);
/* Sends each rigid pin to where the bones are taking its particle's target. */
void tc_aim_pins(Cloth *cloth);
/* Takes the bones `portion` of the way to their targets, and returns whether any moved. */
bool tc_advance_bones(Cloth *cloth, double portion);

#endif
