/* What the passes of swept colliders share. */
#ifndef TRICOT_SWEPT_COLLIDERS_CONSTANTS_H
#define TRICOT_SWEPT_COLLIDERS_CONSTANTS_H

/* Of `impacted` */
#define STRUCK 1u
#define SQUEEZED 2u

#endif
