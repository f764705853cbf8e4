/* What threads need of the operating system, beyond OpenMP. */
#ifndef TRICOT_CPU_THREADS_SYSTEM_H
#define TRICOT_CPU_THREADS_SYSTEM_H

/* Seconds for which a thread must run before tc_thread_seconds says how much of a core it has.
 * Windows counts in ticks of 16 ms. */
#ifdef _WIN32
#define TELLING_SECONDS 0.25
#else
#define TELLING_SECONDS 0.04
#endif

/* The processor time that the calling thread has had. */
double tc_thread_seconds(void);
/* Offers the calling thread's core to any other that waits for it. */
void tc_yield(void);

#endif
