/* Calls CHOLMOD. Parts of it are under the GPL, so it is loaded at run time and never shipped.
 *
 * Its header is not needed either, so one build suits any version. The structs below are the
 * leading members of its own, which are alike in versions 3 to 5. */
#include "implicit/algebra/cholesky.h"

#include "core/gpu/library.h"

#include <stdlib.h>

/* cholmod_common, with room for the rest of it. */
typedef struct {
    double diagonal_bound, growth[2];
    size_t extra_growth, max_rank;
    double supernodal_switch;
    int supernodal, final_asis, final_super, final_ll, final_pack, final_monotonic, final_resymbol;
    double relaxation[3];
    size_t relaxed_sizes[3];
    int prefer_zomplex, prefer_upper, quick_return, prefer_binary, print, precise, try_catch;
    void (*error_handler)(void);
    int method_count;
    double rest[2048];
} Common;

enum {
    UPPER_TRIANGLE = 1,
    REAL = 1,
    SOLVE_WITH_A = 0
};

/* cholmod_sparse */
typedef struct {
    size_t row_count, column_count, capacity;
    const void *column_starts, *rows, *lengths, *values, *imaginary;
    int symmetry, index_type, value_type, precision, sorted, packed;
} Columns;

/* cholmod_dense */
typedef struct {
    size_t row_count, column_count, capacity, stride;
    double *values, *imaginary;
    int value_type, precision;
} Dense;

/* cholmod_factor */
typedef struct {
    size_t size;
    size_t minor; /* the column at which it was found indefinite, or `size` */
    const int32_t *permutation;
    const int32_t *column_counts;
} Factor;

struct Cholesky {
    int (*start)(Common *);
    int (*finish)(Common *);
    Factor *(*analyse)(Columns *, Common *);
    int (*factorise)(Columns *, Factor *, Common *);
    Dense *(*solve)(int, Factor *, Dense *, Common *);
    int (*free_factor)(Factor **, Common *);
    int (*free_dense)(Dense **, Common *);
    /* Of its OpenMP runtime, if it has one. */
    int (*get_parallel_levels)(void);
    void (*set_parallel_levels)(int);
    Factor *factor;
    Common common;
};

static void *load(LoadFailure *failure) {
#ifdef _WIN32
    static const char *const names[] = {"cholmod.dll", "libcholmod.dll"};
#else
    static const char *const names[] = {"libcholmod.so.3", "libcholmod.so.4", "libcholmod.so.5"};
#endif
    const char *chosen = getenv("TRICOT_CHOLMOD");
    if (chosen && *chosen) {
        return tc_try_library(chosen, failure);
    }
    void *library = NULL;
    failure->absent = true;
    for (size_t i = sizeof names / sizeof *names; !library && failure->absent && i-- > 0;) {
        library = tc_try_library(names[i], failure);
    }
    return library;
}

static bool find_functions(void *library, Cholesky *own) {
    return tc_load_function(library, "cholmod_start", &own->start) &&
           tc_load_function(library, "cholmod_finish", &own->finish) &&
           tc_load_function(library, "cholmod_analyze", &own->analyse) &&
           tc_load_function(library, "cholmod_factorize", &own->factorise) &&
           tc_load_function(library, "cholmod_solve", &own->solve) &&
           tc_load_function(library, "cholmod_free_factor", &own->free_factor) &&
           tc_load_function(library, "cholmod_free_dense", &own->free_dense);
}

/* The defaults show whether the members lie where they are expected. */
static bool has_known_layout(const Common *common) {
    return common->supernodal_switch == 40 && common->relaxed_sizes[2] == 48 && common->print == 3;
}

tricot_status tc_cholesky_open(Cholesky **cholesky, tricot_error *error) {
    LoadFailure failure = {.text = "that library is not CHOLMOD 3, 4 or 5"};
    Cholesky *own = *cholesky = calloc(1, sizeof *own);
    if (!own) {
        return tc_error_no_memory(error);
    }
    LoadFailure absence;
    void *library = load(&absence);
    if (library && find_functions(library, own) && own->start(&own->common) &&
        has_known_layout(&own->common)) {
        own->common.print = 0;
        own->common.final_ll = 1; /* or a small indefinite matrix would pass, as L D L^T */
        own->common.quick_return = 1;
        own->common.method_count = 3; /* it tries AMD and METIS, and keeps the better order */
        if (tc_load_function(library, "omp_get_max_active_levels", &own->get_parallel_levels)) {
            tc_load_function(library, "omp_set_max_active_levels", &own->set_parallel_levels);
        }
        return TRICOT_OK;
    }
    free(own);
    *cholesky = NULL;
    return tc_error_set(error, TRICOT_ERROR_UNAVAILABLE,
                        "the implicit reference needs CHOLMOD (%s). Install SuiteSparse (Debian: "
                        "libsuitesparse-dev libopenblas0-serial), or name its file in "
                        "TRICOT_CHOLMOD",
                        library ? failure.text : absence.text);
}

void tc_cholesky_close(Cholesky *cholesky) {
    if (cholesky) {
        cholesky->free_factor(&cholesky->factor, &cholesky->common);
        cholesky->finish(&cholesky->common);
        free(cholesky);
    }
}

static Columns columns_of(const Sparse *matrix) {
    return (Columns){.row_count = (size_t)matrix->unknowns,
                     .column_count = (size_t)matrix->unknowns,
                     .capacity = (size_t)matrix->column_starts[matrix->unknowns] + 1,
                     .column_starts = matrix->column_starts,
                     .rows = matrix->rows,
                     .values = matrix->values,
                     .symmetry = UPPER_TRIANGLE,
                     .value_type = REAL,
                     .sorted = 1,
                     .packed = 1};
}

/* Supernodes hold about half as many zeros again as the factor has numbers. */
uint64_t tc_cholesky_analyse(Cholesky *cholesky, const Sparse *matrix) {
    Columns columns = columns_of(matrix);
    cholesky->free_factor(&cholesky->factor, &cholesky->common);
    cholesky->factor = cholesky->analyse(&columns, &cholesky->common);
    uint64_t numbers = cholesky->factor != NULL;
    for (int32_t i = 0; cholesky->factor && i < matrix->unknowns; i++) {
        numbers += (uint64_t)cholesky->factor->column_counts[i];
    }
    return numbers * sizeof(double) * 3 / 2;
}

/* CHOLMOD would start four threads for each small copy, which can double the time. */
FactorOutcome tc_cholesky_factorise(Cholesky *cholesky, const Sparse *matrix) {
    Columns columns = columns_of(matrix);
    const int levels = cholesky->set_parallel_levels ? cholesky->get_parallel_levels() : 0;
    if (levels > 0) {
        cholesky->set_parallel_levels(0);
    }
    const bool finished = cholesky->factorise(&columns, cholesky->factor, &cholesky->common);
    if (levels > 0) {
        cholesky->set_parallel_levels(levels);
    }
    if (!finished) {
        return FACTOR_NO_MEMORY;
    }
    return cholesky->factor->minor == cholesky->factor->size ? FACTOR_DONE : FACTOR_INDEFINITE;
}

bool tc_cholesky_solve(Cholesky *cholesky, const Sparse *matrix, Vector *nodes) {
    const size_t count = (size_t)matrix->unknowns;
    Dense given = {count, 1, count, count, calloc(count + 1, sizeof(double)), .value_type = REAL};
    Dense *solution = NULL;
    if (given.values) {
        tc_sparse_gather(matrix, nodes, given.values);
        solution = cholesky->solve(SOLVE_WITH_A, cholesky->factor, &given, &cholesky->common);
    }
    const bool solved = solution != NULL;
    if (solved) {
        tc_sparse_scatter(matrix, solution->values, nodes);
    }
    cholesky->free_dense(&solution, &cholesky->common);
    free(given.values);
    return solved;
}
