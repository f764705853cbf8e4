/* A thread's clock, and yielding, on Windows and on POSIX systems. */
#include "cpu_ref/threads/system.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static double seconds_in(FILETIME time) {
    return (time.dwHighDateTime * 4294967296.0 + time.dwLowDateTime) * 1e-7;
}

double tc_thread_seconds(void) {
    FILETIME created, ended, kernel = {0}, user = {0};
    GetThreadTimes(GetCurrentThread(), &created, &ended, &kernel, &user);
    return seconds_in(kernel) + seconds_in(user);
}

void tc_yield(void) {
    SwitchToThread();
}
#else
#include <sched.h>
#include <time.h>

double tc_thread_seconds(void) {
    struct timespec time = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

void tc_yield(void) {
    sched_yield();
}
#endif
