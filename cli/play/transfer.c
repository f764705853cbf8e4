/* A saved state fits only a world with the same model. So this first copies all of the model that
 * keyframes or a user's hand can have changed, and then the state. Two worlds of one scene have the
 * same handles. */
#include "cli/play/transfer.h"

#include "support/error.h"
#include "support/fields.h"
#include "support/point.h"
#include "support/snapshot.h"

#include <stdbool.h>
#include <stdlib.h>
#include <tricot/model.h>

/* A group that agrees already is left to follow the world's settings. */
static tricot_status copy_group(tricot_world *from, tricot_world *to, tricot_group group) {
    tricot_settings wanted = {0};
    tricot_settings present = {0};
    tricot_group_info was = {0};
    tricot_group_get_settings(from, group, &wanted, sizeof wanted);
    tricot_group_get_settings(to, group, &present, sizeof present);
    tricot_group_get_info(from, group, &was, sizeof was);
    const Point change =
        difference(point_from(wanted.acceleration), point_from(present.acceleration));
    tricot_status status = TRICOT_OK;
    if (wanted.substeps != present.substeps || dot(change, change) > 0) {
        status = tricot_group_set_settings(to, group, &wanted);
    }
    return status != TRICOT_OK ? status
                               : (was.paused ? tricot_group_pause : tricot_group_resume)(to, group);
}

static tricot_status release_all(tricot_world *world, tricot_cloth cloth) {
    const uint32_t count = tc_cloth_info(world, cloth).pins;
    uint32_t *pins = NULL;
    tricot_status status = tc_read_indices(world, cloth, TRICOT_TOPOLOGY_PINS, count, &pins, NULL);
    status = status == TRICOT_OK ? tricot_cloth_release(world, cloth, pins, count) : status;
    free(pins);
    return status;
}

/* One call serves each run of pins with the same stiffness. Their places and tethers are state. */
static tricot_status copy_pins(const tricot_model *model, uint32_t place, tricot_world *to) {
    const tricot_cloth cloth = tricot_world_cloth_at(to, place);
    uint32_t *run = calloc((size_t)model->pin_count + 1, sizeof *run);
    tricot_status status = run ? release_all(to, cloth) : TRICOT_ERROR_MEMORY;
    uint32_t count = 0;
    for (uint32_t i = 0; status == TRICOT_OK && i < model->pin_count; i++) {
        const tricot_model_pin *pin = &model->pins[i];
        if (model->particles[pin->particle].cloth == place) {
            run[count++] = (uint32_t)pin->particle - model->cloths[place].first_particle;
        }
        if (count > 0 && (i + 1 == model->pin_count || pin[1].stiffness != pin->stiffness)) {
            status = tricot_cloth_pin(to, cloth, run, count, pin->stiffness);
            count = 0;
        }
    }
    free(run);
    return status;
}

static tricot_status copy_cloth(const tricot_model *model, uint32_t place, tricot_world *to) {
    const tricot_cloth cloth = tricot_world_cloth_at(to, place);
    tricot_status status = tricot_cloth_set_material(to, cloth, model->cloths[place].material);
    if (status == TRICOT_OK) {
        status = tricot_cloth_set_pressure(to, cloth, model->cloths[place].pressure);
    }
    return status == TRICOT_OK ? copy_pins(model, place, to) : status;
}

static tricot_status copy_model(tricot_world *from, const tricot_model *model, tricot_world *to) {
    tricot_air air = {0};
    tricot_world_get_air(from, &air, sizeof air);
    tricot_status status = tricot_world_set_air(to, &air);
    if (status == TRICOT_OK) {
        status = tricot_world_measure_forces(to, tricot_world_measured_forces(from));
    }
    for (uint32_t i = 0; status == TRICOT_OK && i < tricot_world_group_count(from); i++) {
        status = copy_group(from, to, tricot_world_group_at(from, i));
    }
    for (uint32_t i = 0; status == TRICOT_OK && i < model->cloth_count; i++) {
        status = copy_cloth(model, i, to);
    }
    return status;
}

tricot_status transfer_world(tricot_world *from, tricot_world *to, tricot_error *error) {
    Snapshot saved = {0};
    tricot_model *model = NULL;
    tricot_status status = tc_snapshot_take_state(&saved, from, error);
    if (status == TRICOT_OK) {
        status = tc_error_relay(error, from, tricot_model_read(from, &model));
    }
    if (status == TRICOT_OK) {
        status = copy_model(from, model, to);
        status =
            status == TRICOT_OK ? tricot_world_restore(to, saved.state, saved.state_bytes) : status;
        status = status == TRICOT_ERROR_MEMORY ? tc_error_no_memory(error)
                                               : tc_error_relay(error, to, status);
    }
    tricot_model_free(from, model);
    tc_snapshot_free(&saved);
    return status;
}
