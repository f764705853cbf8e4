/* Finds twins: cloths whose links, masses and tethers are the same, wherever their ranges lie. */
#ifndef TRICOT_CPU_PACKS_TWINS_H
#define TRICOT_CPU_PACKS_TWINS_H

#include "cpu_ref/cpu.h"

typedef struct {
    uint64_t kind; /* a hash of its tables that only its twins have; 0 if it is not for packing */
    uint32_t seat;
    uint32_t tier; /* of its dispatches; twins are packed only within one */
    bool suitable; /* for packing, by its size and its passes */
    bool known;    /* its kind is that of its present tables */
} Kinship;

/* It starts as zeros. */
typedef struct {
    Kinship *seats;
    Kinship *sorted;
    uint32_t *order; /* the seats that have a cloth, with twins together */
    uint32_t cloths;
    uint32_t capacity;
} Twins;

/* It reads the tables only of cloths that were written. */
tricot_status tc_find_twins(Twins *twins, const Cpu *cpu);
void tc_free_twins(Twins *twins, Host *host);

#endif
