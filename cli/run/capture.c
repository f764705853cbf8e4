/* Compares a replay's hashes with the program's, and says how that went. */
#include "cli/run/capture.h"

#include "cli/console.h"
#include "support/error.h"
#include "support/json_values.h"

#include <inttypes.h>
#include <tricot/inspect.h>

tricot_status start_capture_check(CaptureCheck *check, const tricot_scene *scene,
                                  tricot_world *world, uint32_t math, tricot_error *error) {
    *check = (CaptureCheck){.capture = tricot_scene_capture(scene)};
    if (!check->capture) {
        return TRICOT_OK;
    }
    tricot_device_info device = {0};
    const tricot_status status = tricot_world_get_device(world, &device, sizeof device);
    tricot_capture_get_info(check->capture, &check->program, sizeof check->program);
    if (check->program.solver_revision != tricot_solver_revision()) {
        check->excuse = "another solver revision";
    } else if (check->program.precision != device.precision) {
        check->excuse = "another precision";
    } else if (check->program.math != TRICOT_MATH_STRICT || math != TRICOT_MATH_STRICT) {
        check->excuse = "fast math";
    }
    return tc_error_relay(error, world, status);
}

tricot_status check_capture(CaptureCheck *check, tricot_world *world, tricot_error *error) {
    return check->capture ? tricot_capture_verify(check->capture, world, &check->verdict,
                                                  sizeof check->verdict, error)
                          : TRICOT_OK;
}

json_t *capture_check_json(const CaptureCheck *check) {
    const tricot_capture_info *program = &check->program;
    const tricot_capture_verdict *verdict = &check->verdict;
    if (!check->capture) {
        return json_null();
    }
    const bool compared = verdict->compared > 0;
    // clang-format off
    return json_pack("{so so ss sI sb sI sI sI sb so so so}",
        "backend", json_text(program->backend),
        "device", json_text(program->device),
        "math", math_name(program->math),
        "solver_revision", (json_int_t)program->solver_revision,
        "complete", (int)program->complete,
        "steps", (json_int_t)program->steps,
        "hashes", (json_int_t)program->hashes,
        "hashes_compared", (json_int_t)verdict->compared,
        "must_match", check->excuse == NULL,
        "matches", compared ? json_boolean(verdict->mismatches == 0) : json_null(),
        "step", compared ? json_integer((json_int_t)verdict->step) : json_null(),
        "hash", compared ? json_hash(verdict->expected) : json_null());
    // clang-format on
}

void print_capture_check(const CaptureCheck *check) {
    const tricot_capture_info *program = &check->program;
    const tricot_capture_verdict *verdict = &check->verdict;
    if (!check->capture) {
        return;
    }
    tc_print(stdout, "capture      from %s, %s math, on %s\n             ", program->backend,
             math_name(program->math), program->device);
    if (verdict->compared == 0) {
        printf("not checked: the program took no hash in these steps\n");
    } else if (verdict->mismatches == 0) {
        printf("matches the program: %" PRIu64 " of its %" PRIu64
               " hashes compared, the last after step %" PRIu64 "\n",
               verdict->compared, program->hashes, verdict->step);
    } else {
        printf("differs from the program after step %" PRIu64 "%s%s\n", verdict->step,
               check->excuse ? ", as it may with " : "", check->excuse ? check->excuse : "");
    }
}

ExitCode report_capture_check(const CaptureCheck *check) {
    const tricot_capture_verdict *verdict = &check->verdict;
    if (verdict->mismatches == 0 || check->excuse) {
        return EXIT_OK;
    }
    print_error("after step %" PRIu64 " the hash is %016" PRIx64 ", and the program's on %s was "
                "%016" PRIx64 ": run `tricot compare` on the capture, with the program's device",
                verdict->step, verdict->actual, check->program.backend, verdict->expected);
    return EXIT_FAILED;
}
