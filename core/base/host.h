/* What a world has from its caller: memory, a log, and a place for the latest error. */
#ifndef TRICOT_CORE_BASE_HOST_H
#define TRICOT_CORE_BASE_HOST_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>
#include <tricot/tricot.h>

#if defined(__MINGW32__)
#define PRINTF_LIKE(string, first) __attribute__((format(gnu_printf, string, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

/* All zero is a valid host, which uses malloc and logs nothing. */
typedef struct {
    tricot_allocate_function allocate;
    tricot_free_function free;
    tricot_log_function log;
    tricot_watch_function watch;
    void *user;
    size_t bytes; /* allocated and not yet freed */
    tricot_error error;
} Host;

/* Zeroed memory on a cache line. On failure it returns NULL and sets the error. */
void *tc_allocate(Host *host, size_t count, size_t size);
void *tc_duplicate(Host *host, const void *source, size_t count, size_t size);
/* Gives up one owner's share, and frees the memory with the last. NULL is allowed. */
void tc_free(Host *host, void *memory);

/* An allocation counts its owners. While it has several, none may write to it what the others must
 * not see. These two accept NULL; the first adds an owner. */
void *tc_share(void *memory);
bool tc_is_shared(const void *memory);
/* Gives up `own` for a share of `other`, which it returns. */
void *tc_exchange(Host *host, void *own, void *other);
/* The same, but returns `own` unless both hold the same bytes. */
void *tc_merge(Host *host, void *own, void *other, size_t bytes);
/* Gives up `own` for memory that is the caller's alone, with the same contents or else zeros. On
 * failure it returns NULL, and the caller still has `own`. */
void *tc_unshare(Host *host, void *own, size_t count, size_t size);

/* NULL is the same only as NULL. */
static inline bool same_bytes(const void *a, const void *b, size_t bytes) {
    return a == b || (a && b && memcmp(a, b, bytes) == 0);
}

/* Makes room for one more item at the end of an array, and returns the array or NULL. */
void *tc_make_room(Host *host, void *items, uint32_t count, uint32_t *capacity, size_t size);

/* Returns a call's status from the enclosing function, unless it is TRICOT_OK. Only for a function
 * with nothing to free. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        const tricot_status tried = (call);                                                        \
        if (tried != TRICOT_OK) {                                                                  \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

/* Likewise TRICOT_ERROR_ARGUMENT, unless checks that explain themselves all hold. */
#define REQUIRE(checks) TRY(accepted(checks))

/* Reads one value from an array of floats or doubles. */
static inline double real_at(const void *values, size_t real_size, size_t index) {
    return real_size == sizeof(float) ? ((const float *)values)[index]
                                      : ((const double *)values)[index];
}

static inline tricot_status accepted(bool acceptable) {
    return acceptable ? TRICOT_OK : TRICOT_ERROR_ARGUMENT;
}

static inline tricot_status allocated(bool all_there) {
    return all_there ? TRICOT_OK : TRICOT_ERROR_MEMORY;
}

void tc_explain(Host *host, const char *format, ...) PRINTF_LIKE(2, 3);
void tc_warn(const Host *host, const char *format, ...) PRINTF_LIKE(2, 3);

static inline void tell_watcher(const Host *host, tricot_activity activity, const char *text) {
    if (host->watch) {
        host->watch(host->user, activity, text);
    }
}

/* Sets the error and yields `status`. A macro, so that static analysis sees the value. */
#define tc_fail(host, status, ...) (tc_explain(host, __VA_ARGS__), (tricot_status)(status))

/* Hands the error of a failed call to a caller that has no world. */
tricot_status tc_report(const Host *host, tricot_status status, tricot_error *error);

#endif
