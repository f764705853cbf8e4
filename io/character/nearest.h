/* Finds the nearest point of a mesh's surface. */
#ifndef TRICOT_IO_CHARACTER_NEAREST_H
#define TRICOT_IO_CHARACTER_NEAREST_H

#include "io/mesh/mesh.h"

typedef struct SurfacePoint {
    uint32_t triangle;
    double barycentric[3];
} SurfacePoint;

/* Fills `nearest` for each of the points. The mesh has a triangle. False if memory ran out. */
bool tc_find_nearest(const IndexedMesh *mesh, const double *points, size_t count,
                     SurfacePoint *nearest);

#endif
