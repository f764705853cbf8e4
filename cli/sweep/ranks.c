/* Passes messages through Open MPI. Its library is loaded only under a launcher, so the command
 * starts on a machine that has none. */
#include "cli/sweep/ranks.h"

#include "cli/console.h"

#include <stdlib.h>
#include <string.h>

/* The variable by which a launcher says that it started several processes, or NULL. */
static const char *launcher_variable(long *count) {
    static const char *const names[] = {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *value = getenv(names[i]);
        if (value) {
            *count = strtol(value, NULL, 10);
            return *count > 1 ? names[i] : NULL;
        }
    }
    return NULL;
}

#ifdef TRICOT_WITH_MPI
#include <dlfcn.h>
#include <mpi.h>

/* MPI itself is one per process. Its default error handler ends every rank, so no call's status
 * needs checking after Init. */
static struct {
    int (*Init_thread)(int *, char ***, int, int *);
    int (*Finalize)(void);
    int (*Abort)(MPI_Comm, int);
    int (*Comm_rank)(MPI_Comm, int *);
    int (*Comm_size)(MPI_Comm, int *);
    int (*Comm_split_type)(MPI_Comm, int, int, MPI_Info, MPI_Comm *);
    int (*Comm_free)(MPI_Comm *);
    int (*Send)(const void *, int, MPI_Datatype, int, int, MPI_Comm);
    int (*Recv)(void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Status *);
    int (*Iprobe)(int, int, MPI_Comm, int *, MPI_Status *);
    int (*Get_count)(const MPI_Status *, MPI_Datatype, int *);
    MPI_Comm world;
    MPI_Datatype byte;
    MPI_Info no_info;
} mpi;

static bool find_symbols(void *library) {
    const struct {
        const char *name;
        void *slot;
    } symbols[] = {{"MPI_Init_thread", &mpi.Init_thread},
                   {"MPI_Finalize", &mpi.Finalize},
                   {"MPI_Abort", &mpi.Abort},
                   {"MPI_Comm_rank", &mpi.Comm_rank},
                   {"MPI_Comm_size", &mpi.Comm_size},
                   {"MPI_Comm_split_type", &mpi.Comm_split_type},
                   {"MPI_Comm_free", &mpi.Comm_free},
                   {"MPI_Send", &mpi.Send},
                   {"MPI_Recv", &mpi.Recv},
                   {"MPI_Iprobe", &mpi.Iprobe},
                   {"MPI_Get_count", &mpi.Get_count},
                   {"ompi_mpi_comm_world", &mpi.world},
                   {"ompi_mpi_byte", &mpi.byte},
                   {"ompi_mpi_info_null", &mpi.no_info}};
    for (size_t i = 0; i < sizeof symbols / sizeof *symbols; i++) {
        void *address = dlsym(library, symbols[i].name);
        if (!address) {
            return false;
        }
        memcpy(symbols[i].slot, &address, sizeof address);
    }
    return true;
}

/* Gives why MPI cannot start, or NULL once it has. Open MPI's plug-ins need its symbols global. */
static const char *start_mpi(Ranks *ranks) {
    const char *name = getenv("TRICOT_MPI_LIBRARY");
    void *library = dlopen(name && *name ? name : "libmpi.so.40", RTLD_NOW | RTLD_GLOBAL);
    if (!library || !find_symbols(library)) {
        static char reason[512];
        snprintf(reason, sizeof reason,
                 "Open MPI cannot be loaded (%.300s): install it (Debian: openmpi-bin), or set "
                 "TRICOT_MPI_LIBRARY to its libmpi.so",
                 dlerror());
        return reason;
    }
    int provided = 0;
    if (mpi.Init_thread(NULL, NULL, MPI_THREAD_FUNNELED, &provided) != MPI_SUCCESS) {
        return "Open MPI did not start";
    }
    MPI_Comm machine;
    mpi.Comm_rank(mpi.world, &ranks->rank);
    mpi.Comm_size(mpi.world, &ranks->count);
    mpi.Comm_split_type(mpi.world, MPI_COMM_TYPE_SHARED, ranks->rank, mpi.no_info, &machine);
    mpi.Comm_rank(machine, &ranks->local_rank);
    mpi.Comm_size(machine, &ranks->local_count);
    mpi.Comm_free(&machine);
    if (ranks->count == 1) {
        mpi.Finalize();
        return "Open MPI finds this one alone: use Open MPI's mpirun, or srun --mpi=pmix";
    }
    return NULL;
}

void leave_ranks(const Ranks *ranks) {
    if (ranks->count > 1) {
        mpi.Finalize();
    }
}

static void end_every_rank(void) {
    mpi.Abort(mpi.world, (int)report_out_of_memory());
    abort();
}

void send_to_rank(int rank, const char *message) {
    if (!message || strlen(message) >= INT32_MAX) {
        end_every_rank();
    }
    mpi.Send(message, (int)strlen(message) + 1, mpi.byte, rank, 0, mpi.world);
}

char *poll_rank(int rank, int *sender) {
    int waiting = 0;
    MPI_Status status;
    mpi.Iprobe(rank == ANY_RANK ? MPI_ANY_SOURCE : rank, 0, mpi.world, &waiting, &status);
    if (!waiting) {
        return NULL;
    }
    int bytes = 0;
    mpi.Get_count(&status, mpi.byte, &bytes);
    char *message = malloc((size_t)bytes);
    if (!message) {
        end_every_rank();
    }
    *sender = status.MPI_SOURCE;
    mpi.Recv(message, bytes, mpi.byte, *sender, 0, mpi.world, &status);
    return message;
}

#else
/* A lone rank passes no messages. */

static const char *start_mpi(Ranks *ranks) {
    (void)ranks;
    return "this build has no MPI, so they cannot share the runs: start one process, or install "
           "Open MPI's headers (Debian: libopenmpi-dev) and build again";
}

void leave_ranks(const Ranks *ranks) {
    (void)ranks;
}

void send_to_rank(int rank, const char *message) {
    (void)rank;
    (void)message;
}

char *poll_rank(int rank, int *sender) {
    *sender = rank;
    return NULL;
}

#endif

ExitCode join_ranks(Ranks *ranks) {
    *ranks = (Ranks){.count = 1, .local_count = 1};
    long count = 0;
    const char *variable = launcher_variable(&count);
    const char *obstacle = variable ? start_mpi(ranks) : NULL;
    if (obstacle) {
        print_error("%s says that %ld processes were started, but %s", variable, count, obstacle);
    }
    return obstacle ? EXIT_UNAVAILABLE : EXIT_OK;
}
