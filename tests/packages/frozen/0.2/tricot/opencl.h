/* Running a world on the caller's OpenCL queue, and reading its vertices without a copy.
 *
 * This header needs no OpenCL header: the structs below are what cl_context, cl_command_queue and
 * cl_mem point to. */
#ifndef TRICOT_OPENCL_H
#define TRICOT_OPENCL_H

#include "tricot.h"

#include "vertex.hlsli"

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(bugprone-reserved-identifier): the names are OpenCL's. */
struct _cl_command_queue;
struct _cl_context;
struct _cl_mem;
/* NOLINTEND(bugprone-reserved-identifier) */

/* tricot_world_create on a context and one of its in-order queues. The options' `backend` is
 * ignored. The world retains both. */
TRICOT_API tricot_status tricot_opencl_create_world(const tricot_world_options *options,
                                                    struct _cl_context *context,
                                                    struct _cl_command_queue *queue,
                                                    tricot_world **world, tricot_error *error);

/* Gives the buffer that tricot_world_update_vertices fills, laid out as vertex.hlsli says.
 * `contract` is TRICOT_VERTEX_CONTRACT.
 *
 * It is not retained. It stays the same from step to step; ask again after an edit that needs
 * tricot_world_prepare. */
TRICOT_API tricot_status tricot_opencl_get_vertices(tricot_world *world, uint32_t contract,
                                                    struct _cl_mem **buffer);

/* Likewise for the vertices of every render mesh. `contract` is TRICOT_RENDER_VERTEX_CONTRACT. */
TRICOT_API tricot_status tricot_opencl_get_render_vertices(tricot_world *world, uint32_t contract,
                                                           struct _cl_mem **buffer);

/* Likewise for the indices of a world in which some cloth can tear: every cloth's
 * TRICOT_TOPOLOGY_TRIANGLES, one cloth after another, which each step keeps up to date. */
TRICOT_API tricot_status tricot_opencl_get_indices(tricot_world *world, struct _cl_mem **buffer);

#ifdef __cplusplus
}
#endif

#endif
