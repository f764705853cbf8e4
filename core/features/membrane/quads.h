/* Pairs a membrane's faces into quads, and lists the quads' pulls on each particle.
 *
 * A quad is two faces, (a, b, c) and (a, b, d), in either winding. It reads and pulls on four
 * corners where its faces would on six, and the inner steps spend most of their time on that. A
 * face without a partner has a blank beside it, whose constants are all 0. Wholly blank quads fill
 * the last block, and there is always one, so that there is a pull that is always 0. */
#ifndef TRICOT_MEMBRANE_QUADS_H
#define TRICOT_MEMBRANE_QUADS_H

#include "core/features/membrane/kernels/blocks.h"
#include "core/world/world.h"

typedef struct {
    uint32_t count;   /* with the blank ones */
    uint32_t entries; /* in the list of pulls */
    uint32_t faces[]; /* by QUAD_FACE: an item of the cloth's set of faces, or NO_INDEX */
} Quads;

/* A new allocation, or NULL. */
Quads *tc_pair_faces(Host *host, const Cloth *cloth);

/* Gives a quad's slots. Those that only a blank has repeat the first. */
void tc_quad_corners(const Cloth *cloth, const Quads *quads, uint32_t quad, uint32_t at[4]);

/* Writes pull_rows and pull_list. */
void tc_put_pull_list(Writer *out, const Cloth *cloth, const Quads *quads);

#endif
