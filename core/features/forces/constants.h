/* What the host and the kernels share about forces. */
#ifndef TRICOT_FORCES_CONSTANTS_H
#define TRICOT_FORCES_CONSTANTS_H

/* What a change of a particle's momentum is put down to. */
#define ACCOUNT_NONE 0u
#define ACCOUNT_PINS 1u
#define ACCOUNT_CONTACT 2u

/* The words of a summed vector: three numbers of 64 bits, each with its low word first. */
#define SUM_WORDS 6u
/* The high word of a sum counts this many to the newton. */
#define HIGH_WORD_SCALE 256.0f

#endif
