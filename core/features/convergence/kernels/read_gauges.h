/* For each cloth that is awake: adds up its gauges, and brings its running means and the worst of
 * them up to date. Until the first window is full, the worst is the mean so far. */
#include "core/lang/access.h"

/* Hinges that are this close to rest on average count as unbent, however soft they are. */
#define UNBENT_ANGLE 1e-4f

FUNCTION real running_mean(real mean, real value, real gain) {
    return snapped(mean + (value - mean) * gain);
}

FUNCTION void read_gauges_kernel(Launch launch, uint item) {
    if (cloth_sleeps(item)) {
        return;
    }
    GaugeRanges ranges = as_gauge_ranges(load_corners(gauge_ranges, item));
    real strain = 0.0f;
    LOOP for (uint gauge = ranges.first_strain; gauge < ranges.strain_end; gauge++) {
        strain += load(false_strain, gauge);
    }
    real angle = 0.0f;
    real false_angle = 0.0f;
    LOOP for (uint bend = ranges.first_bend; bend < ranges.bend_end; bend++) {
        angle += load(gauge_angle, bend) + UNBENT_ANGLE;
        false_angle += load(gauge_angle, bend) * load(false_part, bend);
    }

    Reading recent = as_reading(load4(recent_reading, item));
    vec3 worst =
        choose3(recent.steps < setting(SETTING_GAUGE_WINDOW), zero3(), load3(worst_reading, item));
    recent.steps = min_real(recent.steps + 1.0f, setting(SETTING_GAUGE_WINDOW));
    real gain = reciprocal(recent.steps);
    recent.strain = running_mean(recent.strain, strain, gain);
    recent.angle = running_mean(recent.angle, angle, gain);
    recent.false_angle = running_mean(recent.false_angle, false_angle, gain);
    store4(recent_reading, item, pack_reading(recent));
    store3(worst_reading, item,
           make3(max_real(worst.x, recent.strain),
                 max_real(worst.y, recent.false_angle * reciprocal(recent.angle + TINY)), 0.0f));
}
