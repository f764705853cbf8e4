/* Binds points to the starting shape of some cloths, so that they can follow it as it moves.
 *
 * A point has barycentric coordinates in its nearest triangle. That triangle's corners are its
 * guides, and each turns with the surface round it. A turn belongs to a particle and not to a
 * triangle, so what follows the surface is continuous across its edges. */
#ifndef TRICOT_CORE_MODEL_SURFACE_BINDING_H
#define TRICOT_CORE_MODEL_SURFACE_BINDING_H

#include "core/model/cloth.h"

typedef struct {
    uint32_t cloth; /* among those bound to */
    uint32_t slot;
    uint32_t chords[4]; /* the ends of two lines across its fan, which show how it twists */
} Guide;

typedef struct {
    uint32_t guides[3];
    double weights[3];
    double distance;
} SurfacePoint;

typedef struct {
    SurfacePoint *points;
    Guide *guides; /* by cloth, then slot */
    uint32_t guide_count;
    double extent; /* the diagonal of the cloths' AABB */
} SurfaceBinding;

/* Equal places get equal points. Free the binding even after a failure. */
tricot_status tc_bind_to_surface(Host *host, Cloth *const *cloths, uint32_t cloth_count,
                                 const Vector *places, uint32_t count, SurfaceBinding *binding);
SurfaceBinding tc_share_surface_binding(const SurfaceBinding *binding);
void tc_free_surface_binding(Host *host, const SurfaceBinding *binding);

/* The area-weighted normals of a cloth at `positions`, or with NULL at its start, by slot. */
void tc_find_normals(const Cloth *cloth, const Vector *positions, Vector *normals);

/* A guide at the start. With chords p and q and normal n, its tangent is at any time along
 *
 *     twist.x (p - (p . n) n) + (twist.y p + twist.z q) x n
 *
 * which is the rotation in the polar decomposition of the tangent plane's deformation. */
typedef struct {
    Vector tangent;
    Vector normal;
    Vector twist;
} GuideFrame;

GuideFrame tc_guide_frame(const Cloth *cloth, const Guide *guide, Vector normal);

/* The rest is for following one cloth on the host, as the render meshes' kernel does. */
typedef struct {
    Vector start;
    Vector place;
    Vector from[3]; /* its axes at the start, and now */
    Vector to[3];
} GuidePose;

/* A new array, or NULL. `size` scales what lies off the surface, and is negative for a mirror. */
GuidePose *tc_pose_guides(Host *host, const Cloth *cloth, const SurfaceBinding *binding,
                          const Vector *positions, double size);
Vector tc_turn_with_guides(const GuidePose *poses, const SurfacePoint *point, Vector arm);
/* Where a point that was bound at `start` has gone. */
Vector tc_follow_guides(const GuidePose *poses, const SurfacePoint *point, Vector start);

#endif
