/* The normals and tangents that a mesh is drawn with. */
#ifndef TRICOT_IO_MESH_SHADING_H
#define TRICOT_IO_MESH_SHADING_H

#include "io/mesh/cloth_mesh.h"

/* Gives each of the split's vertices a normal of 3 values, which is smooth across UV seams, and a
 * tangent of 4, which points the way that u rises. Both arrays must start as zeros. */
void tc_shade_mesh(const IndexedMesh *mesh, const UvSplit *split, float *normals, float *tangents);

#endif
