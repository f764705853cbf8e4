/* Distances through the cloth, in its rest shape. */
#ifndef TRICOT_CORE_MODEL_GEODESICS_H
#define TRICOT_CORE_MODEL_GEODESICS_H

#include "core/base/buckets.h"
#include "core/model/cloth.h"

typedef struct {
    uint32_t source; /* a slot, or NO_INDEX when there is none */
    double length;
} Geodesic;

/* How a mesh is measured. A grid always goes by the straight line. */
typedef enum {
    PATHS_ACROSS_TRIANGLES,
    PATHS_ALONG_EDGES /* longer, but still a bound when triangles change shape */
} Paths;

/* Finds each particle's `kept` nearest sources, nearest first, and writes them to `nearest`. A
 * particle that fewer can reach has NO_INDEX in the remaining places. */
tricot_status tc_nearest_sources(Host *host, const Cloth *cloth, const Buckets *fans, Paths paths,
                                 const uint32_t *sources, uint32_t source_count, uint32_t kept,
                                 Geodesic *nearest);

#endif
