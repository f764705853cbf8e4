/* For each part of a cloth that is awake: adds up every CLOTH_PARTS-th gauge, for read_gauges. */
#include "core/lang/access.h"

/* Hinges that are this close to rest on average count as unbent, however soft they are. */
#define UNBENT_ANGLE 1e-4f

FUNCTION void sum_gauges_kernel(Launch launch, uint item) {
    uint cloth = item / CLOTH_PARTS;
    uint part = item % CLOTH_PARTS;
    if (cloth_sleeps(cloth)) {
        return;
    }
    GaugeRanges ranges = as_gauge_ranges(load_corners(gauge_ranges, cloth));
    Reading sum = as_reading(extended(zero3(), 0.0f));
    LOOP for (uint gauge = ranges.first_strain + part; gauge < ranges.strain_end;
              gauge += CLOTH_PARTS) {
        sum.strain += load(false_strain, gauge);
    }
    LOOP for (uint bend = ranges.first_bend + part; bend < ranges.bend_end; bend += CLOTH_PARTS) {
        sum.angle += load(gauge_angle, bend) + UNBENT_ANGLE;
        sum.false_angle += load(gauge_angle, bend) * load(false_part, bend);
    }
    store4(part_reading, item, pack_reading(sum));
}
