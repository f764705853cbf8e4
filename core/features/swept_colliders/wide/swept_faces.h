/* `swept_faces`, on only the triangles that are near a swept collider. */
#include "core/features/swept_colliders/kernels/swept_faces.h"
#include "cpu_ref/wide/compaction.h"

static void cull_swept_faces(Launch launch, uint first, uint vectors, mask *wanted) {
    for (uint k = 0, item = first; k < vectors; k++, item += LANES) {
        wanted[k] = begin_round(launch, item);
        if (any_lane(wanted[k])) {
            wanted[k] &= may_be_struck(launch, as_triangle(load_corners(triangle_corners, item)));
        }
    }
}

static void compacted_swept_faces(Launch launch, word faces, mask live) {
    const Triangle at = as_triangle(gather_corners(triangle_corners, faces));
    keep_impact(launch, faces, at, deepest_impact(launch, at, live));
}

FUNCTION void swept_faces_override(Launch launch, uint first, uint end) {
    if (!cloth_sleeps(OFFSET_CLOTH)) {
        run_compacted(launch, first, end, cull_swept_faces, compacted_swept_faces);
    }
}
