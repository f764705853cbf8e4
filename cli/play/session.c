/* Creates, steps and compares the worlds of a live scene. */
#include "cli/play/session.h"

#include "cli/console.h"
#include "cli/platform.h"
#include "cli/play/transfer.h"
#include "support/fields.h"
#include "support/point.h"
#include "support/printable.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

static const double TIMING_MEMORY = 0.9; /* how much of the mean time outlasts a step */

void notify(Session *session, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(session->notice.message, sizeof session->notice.message, format, values);
    va_end(values);
    session->notice_time = monotonic_seconds();
    if (is_verbose()) {
        tc_print(stderr, "tricot: notice: %s\n", session->notice.message);
    }
}

bool accepted(Session *session, const tricot_world *world, tricot_status status) {
    session->edited = true;
    if (status != TRICOT_OK) {
        notify(session, "Refused: %s", tricot_world_error(world));
    }
    return status == TRICOT_OK;
}

static void pass_on_warning(void *user, const char *message) {
    Session *session = user;
    if (!session->asks_convergence) {
        print_warning(NULL, message);
        notify(session, "%s", message);
    }
}

static void seat(Session *session, Side side, tricot_world *world) {
    tricot_world_destroy(session->runs[side].world);
    session->runs[side].world = world;
    session->step_seconds[side] = 0;
    session->sides = session->runs[SIDE_RIVAL].world ? 2 : 1;
    if (world) {
        tricot_world_get_device(world, &session->devices[side], sizeof *session->devices);
    }
}

static tricot_status start_together(Session *session, tricot_error *error) {
    session->joined_step = session->runs[SIDE_RIVAL].step = session->runs[SIDE_SHOWN].step;
    session->parted_step = 0;
    return start_stepping(&session->runs[SIDE_SHOWN], error);
}

tricot_status open_session(Session *session, const Stepper *run,
                           const tricot_world_options *options, tricot_error *error) {
    *session = (Session){.options = *options, .runs = {*run, *run}};
    session->options.log = pass_on_warning;
    session->options.user = session;
    session->runs[SIDE_RIVAL].wants_forces = false;
    tricot_world *world = NULL;
    const tricot_status status =
        tricot_scene_create_world(run->scene, &session->options, &world, error);
    seat(session, SIDE_SHOWN, world);
    return status == TRICOT_OK ? start_together(session, error) : status;
}

void close_session(Session *session) {
    tc_snapshot_free(&session->runs[SIDE_SHOWN].totals.before_last);
    seat(session, SIDE_RIVAL, NULL);
    seat(session, SIDE_SHOWN, NULL);
}

tricot_status choose_backend(Session *session, Side side, const char *backend,
                             tricot_error *error) {
    tricot_world_options options = session->options;
    options.backend = backend;
    tricot_world *world = NULL;
    tricot_status status = TRICOT_OK;
    if (backend) {
        status = tricot_scene_create_world(session->runs[side].scene, &options, &world, error);
        status = status == TRICOT_OK ? transfer_world(shown_world(session), world, error) : status;
    }
    if (status != TRICOT_OK) {
        tricot_world_destroy(world);
        return status;
    }
    const uint32_t precision = session->devices[side].precision;
    seat(session, side, world);
    /* A rival that has parted stays so, whatever backend is shown. */
    if (side == SIDE_SHOWN && session->parted_step > 0) {
        return TRICOT_OK;
    }
    /* One that has not must share the rounding of the state. */
    if (side == SIDE_SHOWN && session->sides == 2 && precision > session->devices[side].precision) {
        status = transfer_world(world, session->runs[SIDE_RIVAL].world, error);
    }
    return status == TRICOT_OK ? start_together(session, error) : status;
}

bool has_forces(const Session *session) {
    tricot_world *world = shown_world(session);
    tricot_pin_force force;
    return tricot_cloth_get_pin_force(world, tricot_world_cloth_at(world, 0), &force,
                                      sizeof force) == TRICOT_OK;
}

tricot_status read_gaps(const Session *session, tricot_cloth cloth, double **gaps,
                        tricot_error *error) {
    const size_t count = tc_cloth_info(shown_world(session), cloth).particles;
    double *positions[SIDE_COUNT] = {NULL, NULL};
    tricot_status status = TRICOT_OK;
    for (int side = 0; side < SIDE_COUNT && status == TRICOT_OK; side++) {
        status = tc_read_field(session->runs[side].world, cloth, TRICOT_FIELD_POSITIONS, 3 * count,
                               &positions[side], error);
    }
    *gaps = positions[0];
    for (size_t i = 0; status == TRICOT_OK && i < count; i++) {
        (*gaps)[i] = length_of(
            difference(point_from(positions[0] + 3 * i), point_from(positions[1] + 3 * i)));
    }
    free(positions[1]);
    return status;
}

tricot_status find_widest_gap(const Session *session, Gap *gap, tricot_error *error) {
    tricot_world *world = shown_world(session);
    tricot_status status = TRICOT_OK;
    *gap = (Gap){0};
    for (uint32_t place = 0; status == TRICOT_OK && place < tricot_world_cloth_count(world);
         place++) {
        const tricot_cloth cloth = tricot_world_cloth_at(world, place);
        const uint32_t count = tc_cloth_info(world, cloth).particles;
        double *gaps = NULL;
        status = read_gaps(session, cloth, &gaps, error);
        for (uint32_t i = 0; status == TRICOT_OK && i < count; i++) {
            *gap = gaps[i] > gap->distance ? (Gap){gaps[i], place, i} : *gap;
        }
        free(gaps);
    }
    return status;
}

static tricot_status compare_sides(Session *session, tricot_error *error) {
    uint64_t hashes[SIDE_COUNT] = {0, 0};
    tricot_status status = TRICOT_OK;
    for (int side = 0; side < SIDE_COUNT && status == TRICOT_OK; side++) {
        tricot_world *world = session->runs[side].world;
        status = tc_error_relay(error, world, tricot_world_hash(world, &hashes[side]));
    }
    if (status != TRICOT_OK || hashes[0] == hashes[1]) {
        return status;
    }
    session->parted_step = session->runs[SIDE_SHOWN].step;
    status = find_widest_gap(session, &session->first_gap, error);
    const tricot_device_info *devices = session->devices;
    snprintf(session->parted_pair, sizeof session->parted_pair, "%s and %s", devices[0].backend,
             devices[1].backend);
    if (!session->broke_promise) {
        const Gap *gap = &session->first_gap;
        session->broke_promise = session->options.math == TRICOT_MATH_STRICT &&
                                 devices[0].precision == devices[1].precision;
        snprintf(session->parting.message, sizeof session->parting.message,
                 "%s parted in step %" PRIu64 ", by %.2g m at particle %" PRIu32
                 " of cloths[%" PRIu32 "]",
                 session->parted_pair, session->parted_step, gap->distance, gap->particle,
                 gap->cloth);
    }
    return status;
}

tricot_status step_session(Session *session, tricot_error *error) {
    tricot_status status = TRICOT_OK;
    for (uint32_t side = 0; side < session->sides && status == TRICOT_OK; side++) {
        Stepper *run = &session->runs[side];
        const double before = run->totals.seconds;
        status = take_step(run, error);
        /* A far shorter step starts the mean afresh, since the first also compiles kernels. */
        const double took = run->totals.seconds - before;
        double *mean = &session->step_seconds[side];
        *mean = *mean == 0 || *mean > 10 * took ? took : took + TIMING_MEMORY * (*mean - took);
    }
    const bool together = session->sides == 2 && session->parted_step == 0;
    return status == TRICOT_OK && together ? compare_sides(session, error) : status;
}

void reset_session(Session *session) {
    for (uint32_t side = 0; side < session->sides; side++) {
        Stepper *run = &session->runs[side];
        accepted(session, run->world, tricot_world_reset(run->world));
        tc_snapshot_free(&run->totals.before_last);
        run->totals = (RunTotals){0};
        run->finite = (tricot_finite_check){0};
        run->step = 0;
    }
    session->joined_step = session->parted_step = 0;
}

/* The first group's settings are the world's, and a group that follows them is left to do so. */
void set_substeps(Session *session, uint32_t substeps) {
    for (uint32_t side = 0; side < session->sides; side++) {
        tricot_world *world = session->runs[side].world;
        for (uint32_t i = 0; i < tricot_world_group_count(world); i++) {
            const tricot_group group = tricot_world_group_at(world, i);
            tricot_settings settings = {0};
            tricot_group_get_settings(world, group, &settings, sizeof settings);
            if (settings.substeps != substeps) {
                settings.substeps = substeps;
                accepted(session, world, tricot_group_set_settings(world, group, &settings));
            }
        }
    }
}
