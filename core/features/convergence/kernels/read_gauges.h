/* For each cloth that is awake: adds up its parts' readings, and brings its running means and the
 * worst of them up to date. Until the first window is full, the worst is the mean so far. */
#include "core/lang/access.h"

FUNCTION real running_mean(real mean, real value, real gain) {
    return snapped(mean + (value - mean) * gain);
}

/* A start from a shape that is out of balance gives a brief jolt, so the first few steps count for
 * less. */
FUNCTION void note_worst(Launch launch, uint item, Reading recent, mask filling) {
    real substeps = 2.0f * setting(SETTING_HALF_SUBSTEPS);
    real strain = recent.strain * choose(filling, min_real(0.125f * recent.steps, 1.0f), 1.0f);
    real bending = recent.false_angle * reciprocal(recent.angle + TINY);
    WorstReading worst = as_worst_reading(load4(worst_reading, item));
    if (filling | (strain > worst.strain)) {
        worst.strain = strain;
        worst.strain_substeps = substeps;
    }
    if (filling | (bending > worst.bending)) {
        worst.bending = bending;
        worst.bending_substeps = substeps;
    }
    store4(worst_reading, item, pack_worst_reading(worst));
}

FUNCTION void read_gauges_kernel(Launch launch, uint item) {
    if (cloth_sleeps(item)) {
        return;
    }
    real strain = 0.0f;
    real angle = 0.0f;
    real false_angle = 0.0f;
    LOOP for (uint part = 0u; part < CLOTH_PARTS; part++) {
        Reading sum = as_reading(load4(part_reading, item * CLOTH_PARTS + part));
        strain += sum.strain;
        angle += sum.angle;
        false_angle += sum.false_angle;
    }

    Reading recent = as_reading(load4(recent_reading, item));
    mask filling = recent.steps < setting(SETTING_GAUGE_WINDOW);
    recent.steps = min_real(recent.steps + 1.0f, setting(SETTING_GAUGE_WINDOW));
    real gain = reciprocal(recent.steps);
    recent.strain = running_mean(recent.strain, strain, gain);
    recent.angle = running_mean(recent.angle, angle, gain);
    recent.false_angle = running_mean(recent.false_angle, false_angle, gain);
    store4(recent_reading, item, pack_reading(recent));
    note_worst(launch, item, recent, filling);
}
