/* What the host and the kernels share about triangle contact. */
#ifndef TRICOT_TRIANGLE_CONTACT_CONSTANTS_H
#define TRICOT_TRIANGLE_CONTACT_CONSTANTS_H

#define PAIR_CODES 16u
#define QUEUE_LENGTH 32u /* of the partners that wait for a leaf */
/* Pairs of features are listed out to this multiple of the distance where their contact begins. */
#define LISTED_RANGE 1.25f
/* CCD keeps features at least this fraction of the thickness apart. */
#define LEAST_GAP 0.1f
/* The rounds of CCD in a substep. A round's stamp is CCD_ROUNDS (substep + 1) + round. */
#define CCD_ROUNDS 5u
/* The motion clamp that stops a particle altogether. */
#define WHOLE_CLAMP 256u

/* The values of `tangled`. A corner of a triangle that crosses or touches another is TANGLED, and
 * LOOSE if it may also change sides. */
#define TANGLED 1u
#define LOOSE 3u

#endif
