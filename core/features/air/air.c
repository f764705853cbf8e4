/* Air: `gusts` gives each particle its wind once a step, `air_faces` finds how each triangle
 * resists the flow, and `air` applies that as implicit drag and lift. docs/physics.md has the
 * equations. */
#include "core/features/air/air.h"

#include "core/base/mix.h"
#include "core/generated/edits.h"
#include "core/generated/options.h"

tricot_status tc_world_set_air(tricot_world *world, const tricot_air *air) {
    TRY(tc_enter_edit(world));
    tricot_air next;
    REQUIRE(tc_take_air(&world->host, air, &next) &&
            tc_within(&world->host, "the speed of air.wind", norm(vector_from(next.wind)), 0, 1e6));
    tricot_air *last = air_of(world);
    if (next.density != last->density || next.gust != last->gust ||
        !same_vector(vector_from(next.wind), vector_from(last->wind))) {
        world->all_woken = true;
    }
    if ((next.density > 0) != (last->density > 0)) {
        tc_choose_features_again(world);
    }
    *last = next;
    for (uint32_t i = 0; i < world->group_count; i++) {
        world->groups[i]->loads_changed = true;
    }
    return TRICOT_OK;
}

tricot_status tricot_world_get_air(tricot_world *world, tricot_air *air, size_t size) {
    return world ? tc_give(&world->host, air, size, air_of(world), sizeof *air)
                 : TRICOT_ERROR_ARGUMENT;
}

static void open_vacuum(tricot_world *world) {
    tricot_air_default(air_of(world), sizeof(tricot_air));
    air_of(world)->density = 0;
}

static bool has_air(const Cloth *cloth) {
    return air_of(cloth->world)->density > 0;
}

/* The air pass gives a particle a third of each of its triangles, but a grid's masses are quarters
 * of cells. Without the exposure a flat sheet would ripple along its edges as it fell. */
double *tc_find_exposures(Host *host, const Cloth *cloth) {
    double *exposures = tc_allocate(host, cloth->particles, sizeof *exposures);
    for (size_t i = 0; exposures && i < 3 * (size_t)cloth->triangle_count; i++) {
        exposures[cloth->triangles[i]]++;
    }
    for (uint32_t slot = 0; exposures && slot < cloth->particles; slot++) {
        const double triangles = exposures[slot];
        exposures[slot] = cloth->columns == 0 ? 1
                                              : 6 * cloth->areas[slot] /
                                                    (triangles * cloth->spacing * cloth->spacing);
    }
    return exposures;
}

static void fill(const Cloth *cloth, Writer *out) {
    double *exposures = tc_find_exposures(out->storage->host, cloth);
    for (uint32_t slot = 0; exposures && slot < cloth->particles; slot++) {
        tc_put(out, BUFFER_air_inverse_mass,
               inverse_mass_of(cloth, slot) * exposures[slot] *
                   painted(cloth, PAINT_DRAG, &slot, 1));
    }
    out->status = exposures ? out->status : TRICOT_ERROR_MEMORY;
    tc_free(out->storage->host, exposures);
}

static void emit_gusts(Plan *plan) {
    emit_pass(plan, PASS_gusts);
}

static void emit_drag(Plan *plan) {
    emit_pass(plan, PASS_air_faces);
    emit_pass(plan, PASS_air);
}

/* The gust lattice slides along a slant that never lines up with itself. */
static void stream_tier(const tricot_world *world, const tricot_settings *settings,
                        double *record) {
    static const double slant[3] = {0.754877666, 0.324717957, 0.569840291};
    const tricot_air *air = air_of(world);
    const double h = substep_length(settings);
    vector_to(scale(vector_from(air->wind), h), record + SETTING_WIND);
    record[SETTING_GUST] = gust_speed(air) * h;
    record[SETTING_GUST_SCALE] = 1 / air->gust_size;
    for (int axis = 0; axis < 3; axis++) {
        record[SETTING_GUST_DRIFT + axis] =
            fmod(world->clock.time / air->gust_period * slant[axis], 256);
    }
    record[SETTING_GUST_SEED] = (double)(mixed(0, air->seed) >> 40);
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    stream->record[CLOTH_DRAG] = drag_of(cloth->world, cloth);
    stream->record[CLOTH_LIFT] = drag_of(cloth->world, cloth) * cloth->material.lift;
    stream->record[CLOTH_SKIN_DRAG] = cloth->material.skin_drag;
}

const Feature tc_air_feature = {
    .id = FEATURE_air,
    .world_bytes = sizeof(tricot_air),
    .inputs = INPUT_MASSES | INPUT_MATERIAL,
    .open = open_vacuum,
    .uses = has_air,
    .fill = fill,
    .emit = {[PHASE_BEGIN] = emit_gusts, [PHASE_FORCES] = emit_drag},
    .stream_tier = stream_tier,
    .stream = stream_cloth,
};
