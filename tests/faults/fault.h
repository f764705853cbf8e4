/* A mistake that a port or a driver could make, planted in one float32 backend of a test build. */
#ifndef TRICOT_TESTS_FAULTS_FAULT_H
#define TRICOT_TESTS_FAULTS_FAULT_H

#include "core/device/backend.h"

typedef union Word {
    float real;
    uint32_t bits;
} Word;

/* One run of the fault's pass. */
typedef struct Strike {
    const Dispatch *dispatch;
    bool fused;         /* it was asked for together with other dispatches */
    const Word *cloths; /* the buffer of that name */
    const Word *before; /* the fault's buffer */
    Word *after;        /* likewise; changes are written back */
    size_t count;       /* of words in those two */
} Strike;

/* A fault has one of the five functions. */
typedef struct Fault {
    const char *name;
    PassId pass;
    BufferId buffer;
    /* Changes a device that has just been opened. */
    void (*reopen)(Device *device);
    /* Changes the program as it is bound. */
    void (*rebind)(Program *program);
    /* Changes each dispatch of `pass` as it is bound, or its own copy of its cover. */
    void (*relaunch)(Dispatch *dispatch, Cover *cover);
    /* Gives what arrives when `sent` is uploaded over `held`, word `index` of `buffer`. */
    Word (*upload)(Word sent, Word held, size_t index);
    /* Changes what `pass` leaves in `buffer`. False loses the device. */
    bool (*strike)(const Strike *strike);
    bool claims_hardware; /* in place of all five */
} Fault;

/* In catalogue.c and in kernel_faults.c. NULL if none has that name. */
const Fault *find_fault(const char *name);
const Fault *find_kernel_fault(const char *name);

#endif
