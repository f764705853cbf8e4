/* Holds a run of a capture to the hashes that the program had. */
#ifndef TRICOT_CLI_RUN_CAPTURE_H
#define TRICOT_CLI_RUN_CAPTURE_H

#include "cli/command.h"

#include <jansson.h>
#include <tricot/io.h>

/* A run of any other scene leaves it zeroed, and the functions here then do nothing. */
typedef struct CaptureCheck {
    const tricot_capture *capture;
    tricot_capture_info program;
    tricot_capture_verdict verdict;
    const char *excuse; /* why this run need not have the program's bits, or NULL */
} CaptureCheck;

tricot_status start_capture_check(CaptureCheck *check, const tricot_scene *scene,
                                  tricot_world *world, uint32_t math, tricot_error *error);

/* Makes the calls before the world's next step, and compares the hashes among them. */
tricot_status check_capture(CaptureCheck *check, tricot_world *world, tricot_error *error);

/* The summary's "capture", which is null for another scene, and its line of text. */
json_t *capture_check_json(const CaptureCheck *check);
void print_capture_check(const CaptureCheck *check);

/* Fails the run if it should have had the program's bits, and did not. */
ExitCode report_capture_check(const CaptureCheck *check);

#endif
