/* Replaying captures: the files that tricot_world_options.capture asks for. docs/captures.md has
 * the format. tricot_scene_load reads one as a scene, which is all that most programs need.
 *
 * A replay counts every step that the program took, even those that a reset or a restore undid, and
 * tricot_world_get_progress gives that count and its time. */
#ifndef TRICOT_CAPTURE_H
#define TRICOT_CAPTURE_H

#include "tricot.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The first eight bytes of a capture. */
#define TRICOT_CAPTURE_MAGIC "TRICOTCP"
/* The format that this library writes, and the newest that it reads. */
#define TRICOT_CAPTURE_FORMAT 1

/* A program's calls on one world. It never changes, and may serve many worlds. */
typedef struct tricot_capture tricot_capture;

/* Checks and decodes a file's bytes, which it does not keep. `log`, unless it is NULL, is told if
 * the file stops early, or if a call failed in the program. */
TRICOT_API tricot_status tricot_capture_parse(const void *data, size_t bytes,
                                              tricot_log_function log, void *user,
                                              tricot_capture **capture, tricot_error *error);

/* NULL is allowed. */
TRICOT_API void tricot_capture_destroy(tricot_capture *capture);

/* The texts belong to the capture. */
typedef struct tricot_capture_info {
    size_t size;
    const char *backend; /* these five describe the program's world */
    const char *device;
    uint32_t math; /* a tricot_math */
    uint32_t precision;
    uint32_t solver_revision;
    uint32_t complete; /* 1 if the program destroyed its world */
    uint64_t steps;
    uint64_t most_particles; /* in any of them */
    uint64_t hashes;         /* of the program's states */
    uint64_t late_edits;     /* after the last step */
} tricot_capture_info;

TRICOT_API void tricot_capture_get_info(const tricot_capture *capture, tricot_capture_info *info,
                                        size_t size);

/* These three do what tricot_scene_create_world, _apply and _restore do for a scene. A new world
 * has had the calls before the first step, and an apply makes those before the next. */
TRICOT_API tricot_status tricot_capture_create_world(const tricot_capture *capture,
                                                     const tricot_world_options *options,
                                                     tricot_world **world, tricot_error *error);
TRICOT_API tricot_status tricot_capture_apply(const tricot_capture *capture, tricot_world *world,
                                              tricot_error *error);
TRICOT_API tricot_status tricot_capture_restore(const tricot_capture *capture, tricot_world *world,
                                                uint64_t step, const void *state, size_t bytes,
                                                tricot_error *error);

/* How a world's hashes have compared with the program's so far. */
typedef struct tricot_capture_verdict {
    size_t size;
    uint64_t compared;
    uint64_t mismatches;
    uint64_t step;     /* of the first mismatch, or else of the latest hash */
    uint64_t expected; /* the program's hash there */
    uint64_t actual;
} tricot_capture_verdict;

/* As tricot_capture_apply, but it also hashes the world wherever the program's was hashed. */
TRICOT_API tricot_status tricot_capture_verify(const tricot_capture *capture, tricot_world *world,
                                               tricot_capture_verdict *verdict, size_t size,
                                               tricot_error *error);

#ifdef __cplusplus
}
#endif

#endif
