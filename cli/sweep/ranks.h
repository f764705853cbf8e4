/* The processes that a launcher such as mpirun started together, and the messages between them. */
#ifndef TRICOT_CLI_SWEEP_RANKS_H
#define TRICOT_CLI_SWEEP_RANKS_H

#include "cli/command.h"

typedef struct Ranks {
    int rank;
    int count;
    int local_rank; /* among the ranks on this machine */
    int local_count;
} Ranks;

enum {
    ANY_RANK = -1
};

/* Without a launcher this process is the only rank. With one, a lack of MPI is an error. */
ExitCode join_ranks(Ranks *ranks);

/* Waits for the other ranks to leave too. */
void leave_ranks(const Ranks *ranks);

/* A message that cannot be passed ends every rank, since another would wait for it for ever. */
void send_to_rank(int rank, const char *message);

/* The message that waits from a rank or from ANY_RANK, or NULL. The caller frees it. */
char *poll_rank(int rank, int *sender);

#endif
