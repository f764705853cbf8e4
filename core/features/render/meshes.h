/* A world's render meshes, as the host holds them. */
#ifndef TRICOT_RENDER_MESHES_H
#define TRICOT_RENDER_MESHES_H

#include "core/features/skinning/skin.h"
#include "core/model/surface_binding.h"
#include "core/world/world.h"

/* In its cloth's own frame. */
typedef struct {
    Vector place;
    Vector normal;
    Vector tangent;
    float handedness; /* 0 without a tangent */
    float cloth_weight;
    uint32_t bones[INFLUENCES];
    float bone_weights[INFLUENCES]; /* they add up to 1, unless the mesh has none */
} RenderVertex;

typedef struct RenderMesh RenderMesh;

struct RenderMesh {
    tricot_render_mesh id;
    RenderMesh *next; /* of its cloth's */
    /* Those that drive it. The first is its own, which has its ranges and its bones. */
    Cloth **cloths;
    uint32_t cloth_count;
    uint32_t vertex_count;
    uint32_t bones_needed;
    bool whole_garment;
    double furthest;
    /* Copies share these arrays. */
    RenderVertex *vertices;
    SurfaceBinding binding;
};

typedef struct {
    RenderMesh **items; /* by ascending id */
    uint32_t count;
    uint32_t capacity;
    uint32_t vertices;
    bool readback_queued;
} RenderMeshes;

/* A cloth's part. */
typedef struct {
    RenderMesh *first; /* its own */
    uint32_t driven;   /* how many it drives, its own and others' */
    bool bones_stale;  /* the device's bones are not those of the state that it is about to get */
    bool resewn; /* only while its group is built: the seams of its garment may have changed */
} ClothMeshes;

static inline RenderMeshes *render_meshes_of(const tricot_world *world) {
    return world->parts[FEATURE_render];
}

static inline ClothMeshes *meshes_of(const Cloth *cloth) {
    return cloth->parts[FEATURE_render];
}

tricot_status tc_find_render_mesh(tricot_world *world, tricot_render_mesh id, RenderMesh **mesh);

/* Fails if a mesh is bound to the cloth's starting shape, which must then stay as it is. */
tricot_status tc_check_unbound(const Cloth *cloth);

/* Gives a mesh that has its vertices a binding to `cloth`. Free it after a failure. */
tricot_status tc_bind_render_mesh(tricot_world *world, RenderMesh *mesh, Cloth *cloth);
/* Frees a mesh's arrays, however far they were built. */
void tc_free_render_arrays(Host *host, const RenderMesh *mesh);

/* The world takes over the arrays of a bound mesh, as a new one or in place of those of `old`. The
 * first frees them if it fails. */
tricot_status tc_add_render_mesh(tricot_world *world, const RenderMesh *made,
                                 tricot_render_mesh *id);
void tc_replace_render_mesh(tricot_world *world, RenderMesh *old, const RenderMesh *made);
void tc_remove_render_mesh(tricot_world *world, RenderMesh *mesh);

/* Gives a copy of a group a copy of each of its meshes, which shares the host's arrays. */
tricot_status tc_copy_render_meshes(const Group *from, Group *to);

/* The bone that carries most of a cloth, whose scale and mirroring it has; NO_INDEX without a
 * skin. */
uint32_t tc_main_bone(const Cloth *cloth);

#endif
