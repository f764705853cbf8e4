/* Checking what callers pass, and exchanging structs that start with their size. */
#ifndef TRICOT_CORE_BASE_ARGUMENTS_H
#define TRICOT_CORE_BASE_ARGUMENTS_H

#include "core/base/host.h"

/* The most that a coordinate, a speed or an acceleration may be: their products stay finite. */
#define LARGEST 1e9

/* Each returns whether the value is acceptable, and otherwise sets an error that names it. NaN is
 * never acceptable. */
static inline bool tc_given(Host *host, const char *name, const void *pointer) {
    if (!pointer) {
        tc_explain(host, "%s is NULL", name);
    }
    return pointer != NULL;
}

bool tc_within(Host *host, const char *name, double value, double low, double high);
bool tc_above(Host *host, const char *name, double value, double low, double high);
bool tc_bounded(Host *host, const char *name, const double *values, size_t count);
/* An array of floats or doubles, by `real_size`. NULL has no values. */
bool tc_all_within(Host *host, const char *name, const void *values, size_t real_size, size_t count,
                   double low, double high);
/* A position and a rotation, either of which may be NULL. */
bool tc_is_pose(Host *host, const double position[3], const double rotation[4]);
/* A vector or a quaternion that can be normalised. */
bool tc_directed(Host *host, const char *name, const double *values, size_t count);
bool tc_indices_below(Host *host, const char *name, const uint32_t *indices, size_t count,
                      uint32_t limit);
/* An array that must have exactly `expected` values. */
bool tc_array_fits(Host *host, const void *values, size_t count, size_t expected);

/* Lays a caller's struct, which may be NULL or from an older header, over the defaults in `own`. */
bool tc_take(Host *host, const char *type, const void *given, void *own, size_t own_size);

/* Fills a caller's struct of `size` bytes, and never writes past it. */
void tc_fill(void *theirs, size_t size, const void *own, size_t own_size);
/* The same, after checking the pointer and the size. */
tricot_status tc_give(Host *host, void *theirs, size_t size, const void *own, size_t own_size);

#endif
