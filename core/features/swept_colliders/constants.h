/* What the passes of swept colliders share. */
#ifndef TRICOT_SWEPT_COLLIDERS_CONSTANTS_H
#define TRICOT_SWEPT_COLLIDERS_CONSTANTS_H

/* The values of `impacted`. A particle takes the greatest that its triangles give it. */
#define STRUCK 1u
#define STRUCK_HARD 2u /* its triangles go a second time */
#define SQUEEZED 3u

#endif
