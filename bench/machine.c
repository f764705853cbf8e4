/* Says where and from what a benchmark was run. */
#include "bench/machine.h"

#include <time.h>
#include <tricot/inspect.h>

#ifdef _WIN32
#include <windows.h>

static int logical_cores(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}
#else
#include <unistd.h>

static int logical_cores(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}
#endif

json_t *tc_bench_machine(void) {
    tricot_device_info processor;
    if (tricot_device_describe("cpu", &processor, sizeof processor, NULL) != TRICOT_OK) {
        return NULL;
    }
    char date[32];
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    return json_pack("{ss si ss ss ss ss ss si ss}", "processor", processor.name, "cores",
                     logical_cores(), "system", TRICOT_SYSTEM, "compiler", TRICOT_COMPILER,
                     "build_type", TRICOT_BUILD_TYPE, "commit", tc_bench_commit, "library_version",
                     tricot_version(), "solver_revision", (int)tricot_solver_revision(), "date",
                     date);
}
