/* The numbers that the host and every kernel share. They are macros because HLSL has no enum.
 *
 * A record of fields is a run of reals in a buffer, so that every language and precision lays it
 * out alike. Whole numbers in it stay below 2^24, where float32 holds them exactly. */
#ifndef TRICOT_CORE_LANG_CONSTANTS_H
#define TRICOT_CORE_LANG_CONSTANTS_H

#include "core/generated/fields.h"

/* A cloth's slots fill whole blocks, so that a vector of particles belongs to one cloth. */
#define BLOCK_SLOTS 16u
/* The threads that share a long list of one cloth's. */
#define CLOTH_PARTS 16u
#define NO_INDEX 0xffffffffu
/* A length that is never reached, yet can be multiplied by any reciprocal root. */
#define ENDLESS 1e15f
#define SURFACES 64u
/* The entries of a cloth's list of the colliders in its reach. */
#define REACH_LIST 128u
/* Words with a bit for each collider that a world can have. */
#define REACH_WORDS 128u
/* The inner steps that a membrane may take in one iteration. */
#define MOST_INNER_STEPS 12u

/* Launch flags */
#define LAUNCH_GATED 1u    /* cloth can sleep, and the dispatch does nothing while all of it does */
#define LAUNCH_FIRST 2u    /* the step's first substep, or the first round of CCD */
#define LAUNCH_LAST 4u     /* the last */
#define LAUNCH_RECALL 8u   /* an earlier iteration left Lagrange multipliers */
#define LAUNCH_KEEP 16u    /* a later iteration wants them */
#define LAUNCH_JACOBI 32u  /* corrections are listed, not applied */
#define LAUNCH_LIMITS 64u  /* these links have slack or a length limit */
#define LAUNCH_SEWN 128u   /* the world has seams, and so welds */
#define LAUNCH_LISTED 256u /* a GPU finds the items in a table of blocks */
#define LAUNCH_DAMPED 512u /* these constraints have a damping time */
#define LAUNCH_CAPPED 1024u   /* these links have a greatest push and pull */
#define LAUNCH_MEASURED 2048u /* forces are being summed */
#define LAUNCH_LAGGED 4096u   /* CCD between triangles may have held particles back */
/* The bits from this one up hold the tier, whose SETTING fields the launch reads. */
#define TIER_SHIFT 16u
#define MOST_TIERS 32768u

/* cloth_sleep */
#define SLEEP_ASLEEP 1u
#define SLEEP_SUPPORTED 2u /* something held it up in the last step */
#define SLEEP_WOKEN 4u     /* its particles start counting their calm steps again */

#endif
