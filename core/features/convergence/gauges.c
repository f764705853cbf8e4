/* Chooses where the gauges lie, and how much of what each one reads is the solver's doing. */
#include "core/features/convergence/gauges.h"

#include "core/constraints/solve.h"
#include "core/features/convergence/softness.h"
#include "core/features/patches/patches.h"
#include "core/generated/host_records.h"
#include "core/model/weave.h"

enum {
    TRIANGLES_A_SAMPLE = 8,
    FEWEST_SAMPLES = 16,
    MOST_SAMPLES = 256,
    MOST_PATCHED_SAMPLES = 1024 /* what patches leave lies in narrow lines, which few would miss */
};

static uint32_t sample_count(const Cloth *cloth) {
    const double wanted = floor((double)cloth->triangle_count / TRIANGLES_A_SAMPLE / 8) * 8;
    const uint32_t most = has_patches(cloth) ? MOST_PATCHED_SAMPLES : MOST_SAMPLES;
    return (uint32_t)fmin(fmax(wanted, FEWEST_SAMPLES), (double)most);
}

/* One from each of `samples` equal runs. The golden ratio keeps them out of step with any rows. */
static uint32_t sampled(uint32_t sample, uint32_t samples, uint32_t items) {
    return (uint32_t)((sample + fmod(0.5 + sample * 0.6180339887, 1)) / samples * items);
}

/* Along the warp and the weft; or along the three sides, for links on a mesh. */
static uint32_t direction_count(const Cloth *cloth) {
    return cloth->columns > 0 || cloth->sets[CONSTRAINT_faces].solved ? 2 : 3;
}

tricot_status tc_count_gauges(Cloth *cloth) {
    const bool bends = solved_count(cloth, CONSTRAINT_hinges) > 0;
    cloth->sizes[POOL_strain_gauges] = sample_count(cloth) * direction_count(cloth);
    cloth->sizes[POOL_bend_gauges] = bends ? sample_count(cloth) : 0;
    return TRICOT_OK;
}

static double stiffness_along(const Cloth *cloth, uint32_t direction) {
    const bool weft = direction_count(cloth) == 2 && direction == 1;
    return weft ? weft_stretch(&cloth->material) : cloth->material.stretch;
}

static StrainGaugeRecord gauge_on(const Cloth *cloth, uint32_t triangle, uint32_t direction,
                                  double compliance) {
    const tricot_material *material = &cloth->material;
    const bool threads = direction_count(cloth) == 2;
    const bool links = material->in_plane == TRICOT_IN_PLANE_LINKS;
    const double stiffness = stiffness_along(cloth, direction) *
                             painted(cloth, PAINT_STRETCH, corners_of(cloth, triangle), 3);
    StrainGaugeRecord gauge = {.false_part = tc_false_part(cloth, compliance, stiffness),
                               .limit = links ? fmin(material->max_stretch, ENDLESS) : ENDLESS};
    if (threads) {
        const Weave weave = tc_weave(cloth, triangle);
        gauge.b = direction == 0 ? weave.warp[1] : weave.weft[1];
        gauge.c = direction == 0 ? weave.warp[2] : weave.weft[2];
    } else {
        const uint32_t *at = corners_of(cloth, triangle);
        const uint32_t to = (direction + 1) % 3;
        const double length = distance(cloth->rest[at[direction]], cloth->rest[at[to]]);
        gauge.b = ((to == 1) - (direction == 1)) / length;
        gauge.c = ((to == 2) - (direction == 2)) / length;
    }
    return gauge;
}

/* Under an even tension, a mesh's links have two thirds of the strain that a thread would. */
static void put_patch_gauge(Writer *out, const Cloth *cloth, uint32_t triangle,
                            uint32_t direction) {
    const uint32_t patch = tc_nearest_patch(cloth, corners_of(cloth, triangle)[0]);
    const double h = substep_length(settings_of(cloth));
    const double stiffness = stiffness_along(cloth, direction) * direction_count(cloth) / 2 *
                             patch_levels_of(cloth)->levels->patches[patch].area * h * h;
    tc_put(out, BUFFER_gauge_patch, cloth->ranges[POOL_patches].first + patch);
    tc_put(out, BUFFER_patch_strain, stiffness > 0 ? fmin(1 / stiffness, ENDLESS) : 0);
}

/* The weights make the sum of all gauges the mean of the strain's trace. */
static void put_strain_gauges(Writer *out, const Cloth *cloth, const double *compliances) {
    const uint32_t samples = sample_count(cloth);
    const uint32_t directions = direction_count(cloth);
    double weights = 0;
    for (uint32_t sample = 0; sample < samples; sample++) {
        weights += tc_shape_weight(cloth, sampled(sample, samples, cloth->triangle_count));
    }
    for (uint32_t i = 0; i < samples * directions; i++) {
        const uint32_t triangle = sampled(i / directions, samples, cloth->triangle_count);
        const double weight = tc_shape_weight(cloth, triangle);
        const StrainGaugeRecord gauge =
            weight > 0 ? gauge_on(cloth, triangle, i % directions, compliances[triangle])
                       : (StrainGaugeRecord){0};
        tc_put(out, BUFFER_gauge_triangle, first_triangle(cloth) + triangle);
        tc_put_record(out, BUFFER_strain_gauge, gauge.values);
        tc_put(out, BUFFER_gauge_weight, weight > 0 ? 2 * weight / (weights * directions) : 0);
        if (has_patches(cloth)) {
            put_patch_gauge(out, cloth, triangle, i % directions);
        }
    }
}

static void put_bend_gauges(Writer *out, const Cloth *cloth, const double *masses) {
    const ConstraintSet *hinges = &cloth->sets[CONSTRAINT_hinges];
    const uint32_t samples = cloth->sizes[POOL_bend_gauges];
    const double h = substep_length(settings_of(cloth));
    for (uint32_t sample = 0; sample < samples; sample++) {
        const uint32_t hinge = sampled(sample, samples, hinges->count);
        const double softness = tc_hinge_softness(cloth, &hinges->items[hinge], masses) * h * h;
        tc_put(out, BUFFER_gauge_hinge, cloth->ranges[POOL_hinges].first + hinge);
        tc_put(out, BUFFER_false_part, 1 - 1 / (1 + softness));
    }
}

void tc_fill_gauges(const Cloth *cloth, Writer *out) {
    Host *host = out->storage->host;
    double *compliances = tc_triangle_compliances(host, cloth);
    double *masses = compliances ? tc_constraint_masses(host, cloth) : NULL;
    if (masses) {
        put_strain_gauges(out, cloth, compliances);
        put_bend_gauges(out, cloth, masses);
    } else {
        out->status = TRICOT_ERROR_MEMORY;
    }
    tc_free(host, masses);
    tc_free(host, compliances);

    const Extent strains = cloth->ranges[POOL_strain_gauges];
    const Extent bends = cloth->ranges[POOL_bend_gauges];
    const GaugeRangesRecord ranges = {.first_strain = strains.first,
                                      .strain_end = strains.first + strains.count,
                                      .first_bend = bends.first,
                                      .bend_end = bends.first + bends.count};
    tc_put_record(out, BUFFER_gauge_ranges, ranges.values);
}
