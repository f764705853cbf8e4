/* The substeps that a trace of solver revision 1 ran with, where its scene does not say. */
#ifndef TRICOT_SUPPORT_RECORDED_SUBSTEPS_H
#define TRICOT_SUPPORT_RECORDED_SUBSTEPS_H

#include <tricot/trace.h>

/* Gives a world of the trace's scene that revision's default, if the trace relied on it. */
tricot_status tc_use_recorded_substeps(const tricot_trace_info *info, tricot_world *world,
                                       tricot_error *error);

#endif
