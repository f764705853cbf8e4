/* The version, the limits and the errors. Part of tricot.h. */
#ifndef TRICOT_PARTS_BASE_H
#define TRICOT_PARTS_BASE_H

#include <math.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(TRICOT_BUILDING_SHARED)
#define TRICOT_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define TRICOT_API __attribute__((visibility("default")))
#else
#define TRICOT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define TRICOT_VERSION_MAJOR 0
#define TRICOT_VERSION_MINOR 2
#define TRICOT_VERSION_PATCH 0

/* A stiffness with zero compliance. */
#define TRICOT_RIGID ((double)INFINITY)
/* A limit that is never reached. */
#define TRICOT_UNLIMITED ((double)INFINITY)
/* For a stiffness across the warp: the one that follows from the stiffness along it. */
#define TRICOT_ISOTROPIC (-1.0)
/* For tricot_settings.substeps: as many as the model and the tolerance need. */
#define TRICOT_AUTO_SUBSTEPS 4294967295U

#define TRICOT_MAX_PARTICLES 33554432         /* in one world */
#define TRICOT_MAX_COLLIDERS 4096             /* in one group */
#define TRICOT_MAX_PLANES 1024                /* in one convex collider */
#define TRICOT_MAX_COLLIDER_TRIANGLES 8388608 /* in all the meshes of one world */
#define TRICOT_MAX_BONES 4096                 /* in one skin */
#define TRICOT_MAX_SURFACES 64                /* see tricot_world_set_friction */

/* The library's version, as "major.minor.patch". */
TRICOT_API const char *tricot_version(void);

/* ---- Errors ---------------------------------------------------------------------------------- */

typedef enum tricot_status {
    TRICOT_OK = 0,
    TRICOT_ERROR_ARGUMENT = 1,    /* a value is out of range, or a call is out of order */
    TRICOT_ERROR_MEMORY = 2,      /* the host or the device is out of memory */
    TRICOT_ERROR_UNAVAILABLE = 3, /* the backend is not built, not installed or has no device */
    TRICOT_ERROR_DEVICE_LOST = 4, /* sticky: restore a saved state into a new world */
    TRICOT_ERROR_LIMIT = 5,       /* past a limit of the library or of the device */
    TRICOT_ERROR_FORMAT = 6,      /* a file or a saved state is unreadable or does not fit */
    TRICOT_ERROR_OUTPUT = 7,      /* a file cannot be written */
    TRICOT_NOT_READY = 8,         /* a readback has not arrived yet */
    TRICOT_ERROR_UNSOLVED = 9,    /* the reference of implicit.h did not converge */
    TRICOT_ERROR_INTERRUPTED = 10 /* its caller asked it to stop */
} tricot_status;

/* Where a call that has no world explains a failure. The pointer to it may be NULL. */
typedef struct tricot_error {
    char message[512];
} tricot_error;

/* The enumerator's name, such as "TRICOT_ERROR_ARGUMENT". */
TRICOT_API const char *tricot_status_name(tricot_status status);

#ifdef __cplusplus
}
#endif

#endif
