/* Distances through the cloth, in its rest shape. */
#ifndef TRICOT_CORE_CLOTH_GEODESICS_H
#define TRICOT_CORE_CLOTH_GEODESICS_H

#include "core/buckets.h"
#include "core/cloth/cloth.h"

/* How a mesh is measured. A grid always goes by the straight line. */
typedef enum {
    PATHS_ACROSS_TRIANGLES,
    PATHS_ALONG_EDGES /* longer, but still a bound when triangles change shape */
} Paths;

/* Finds each particle's `kept` nearest sources, nearest first, and writes them to `nearest`. A
 * particle that fewer can reach has NO_INDEX in the remaining places. */
tricot_status tc_nearest_sources(Host *host, const Cloth *cloth, const Buckets *fans, Paths paths,
                                 const uint32_t *sources, uint32_t source_count, uint32_t kept,
                                 Tether *nearest);

/* Gives the cloth its tethers, to the pins that are marked for them. */
tricot_status tc_build_tethers(Host *host, Cloth *cloth);

#endif
