/* Records a run: decides which steps become frames, writes them, and takes checkpoints. */
#include "io/trace/checkpoint.h"
#include "io/trace/describe.h"
#include "io/trace/layout.h"
#include "io/trace/reader.h"
#include "io/trace/triangle_log.h"
#include "support/error.h"
#include "support/files.h"
#include "support/recorded_substeps.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <tricot/inspect.h>

/* A checkpoint copies the trace, so by default they grow rarer as it grows. */
#define LEAST_CHECKPOINT_SECONDS 0.5
#define RUN_TIME_PER_CHECKPOINT_TIME 10

struct tricot_recorder {
    WorkingFile file;
    tricot_recorder_options options;
    char *path;
    const tricot_scene *scene;
    tricot_world *world;
    tricot_device_info device;
    uint32_t math;
    tricot_forces forces;    /* that its frames have */
    uint32_t first_revision; /* of the solver that began a resumed trace */
    Snapshot snapshot;
    TriangleLog triangles;
    uint64_t frames;
    int64_t state_end;      /* how many bytes the frames' states take */
    uint64_t last_step;     /* of the last frame */
    uint64_t durable_step;  /* of the last frame in a checkpoint */
    double next_checkpoint; /* by tc_system_seconds */
};

static bool healthy(const tricot_recorder *recorder) {
    return recorder->file.store.status == TRICOT_OK;
}

static bool check(tricot_recorder *recorder, tricot_status status) {
    return tc_describe_check(&recorder->file.store, recorder->world, status);
}

static tricot_progress progress_of(tricot_recorder *recorder) {
    tricot_progress progress = {0};
    check(recorder, tricot_world_get_progress(recorder->world, &progress, sizeof progress));
    return progress;
}

/* ---- Frames ---------------------------------------------------------------------------------- */

/* The fields are in the order of what they need. */
static bool records(const tricot_recorder *recorder, int field) {
    return field < TRACE_FIELDS && field_needs(field) <= recorder->forces;
}

/* The snapshot's counts are the first frame's, so a refused count means that the world changed. */
static tricot_status sample(Snapshot *snapshot, tricot_world *world, tricot_trace_field field,
                            tricot_error *error) {
    if (field_needs(field) > tricot_world_measured_forces(world)) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "the trace has forces, which the world no longer measures");
    }
    const tricot_status status = tricot_trace_sample_field(world, field, snapshot->values[field],
                                                           snapshot->counts[field], error);
    if (status == TRICOT_ERROR_ARGUMENT && field_needs(field) == TRICOT_FORCES_NONE) {
        tc_error_set(error, status,
                     "the number of particles or colliders cannot change within a trace");
    }
    return status;
}

/* Takes the snapshot and reserves its space, so that the frame is written whole or not at all. */
static bool prepare_frame(tricot_recorder *recorder, uint64_t *hash) {
    Snapshot *snapshot = &recorder->snapshot;
    tricot_error cause = {""};
    tricot_status status = tc_snapshot_take_state(snapshot, recorder->world, &cause);
    uint64_t bytes = snapshot->state_bytes;
    for (int field = 0; status == TRICOT_OK && records(recorder, field); field++) {
        status = sample(snapshot, recorder->world, field, &cause);
        bytes += snapshot->counts[field] * sizeof(double);
    }
    tc_store_check(&recorder->file.store, status, cause.message);
    bytes += tc_triangle_log_take(&recorder->triangles, &recorder->file.store, recorder->world);
    tc_store_reserve(&recorder->file.store, bytes);
    return check(recorder, tricot_world_hash(recorder->world, hash));
}

static void append_integer(Store *store, const char *name, uint32_t columns, int64_t value) {
    tc_store_append(store, name, (StoreRows){STORE_INT64, 1, columns, &value});
}

/* World space needs float64 even where the solver's own positions do not. */
static StoreType stored_type(tricot_trace_field field, uint32_t precision) {
    const bool by_particle = field_rows((FrameSizes){.particles = 1}, field) == 1;
    const bool whole = field == TRICOT_TRACE_POSITIONS || !by_particle ||
                       (field == TRICOT_TRACE_VELOCITIES && precision == 64);
    return whole ? STORE_DOUBLE : STORE_DOUBLE_AS_FLOAT;
}

static void append_fields(tricot_recorder *recorder) {
    Store *store = &recorder->file.store;
    const Snapshot *snapshot = &recorder->snapshot;
    for (int field = 0; records(recorder, field); field++) {
        const uint32_t columns = field_columns(field);
        tc_store_append(store, field_path(field),
                        (StoreRows){stored_type(field, recorder->device.precision),
                                    field_rows(snapshot->sizes, field), columns > 1 ? columns : 0,
                                    snapshot->values[field]});
    }
}

static void append_vtk_step(Store *store, int64_t frame, int64_t particles, double time,
                            bool forces) {
    tc_store_append(store, TRACE_TIMES, (StoreRows){STORE_DOUBLE, 1, 0, &time});
    append_integer(store, "/VTKHDF/Steps/PartOffsets", 0, 0);
    append_integer(store, "/VTKHDF/Steps/NumberOfParts", 0, 1);
    append_integer(store, "/VTKHDF/Steps/CellOffsets", 1, 0);
    append_integer(store, "/VTKHDF/Steps/PointOffsets", 0, frame * particles);
    append_integer(store, "/VTKHDF/Steps/PointDataOffsets/velocity", 0, frame * particles);
    append_integer(store, "/VTKHDF/Steps/PointDataOffsets/strain", 0, frame * particles);
    if (forces) {
        append_integer(store, "/VTKHDF/Steps/PointDataOffsets/contact_force", 0, frame * particles);
        append_integer(store, "/VTKHDF/Steps/PointDataOffsets/stress", 0, frame * particles);
    }
    tc_store_set_integer(store, "/VTKHDF/Steps", "NSteps", frame + 1);
}

static void append_state(tricot_recorder *recorder, uint64_t hash) {
    Store *store = &recorder->file.store;
    const Snapshot *snapshot = &recorder->snapshot;
    if (recorder->frames == 0) {
        append_integer(store, TRACE_STATE_OFFSETS, 0, 0);
    }
    recorder->state_end += (int64_t)snapshot->state_bytes;
    append_integer(store, TRACE_STATE_OFFSETS, 0, recorder->state_end);
    tc_store_append(store, TRACE_STATES,
                    (StoreRows){STORE_BYTE, snapshot->state_bytes, 0, snapshot->state});
    tc_store_append(store, TRACE_HASHES, (StoreRows){STORE_UINT64, 1, 0, &hash});
}

/* Does nothing if the present step is the last frame already. */
static void record_frame(tricot_recorder *recorder) {
    Store *store = &recorder->file.store;
    tricot_progress progress = progress_of(recorder);
    if (recorder->frames > 0 && progress.steps < recorder->last_step) {
        tc_store_fail(store, TRICOT_ERROR_ARGUMENT,
                      "the world is at step %" PRIu64 ", before the last frame's %" PRIu64,
                      progress.steps, recorder->last_step);
    }
    bool recorded = recorder->frames > 0 && progress.steps == recorder->last_step;
    uint64_t hash = 0;
    if (recorded || !healthy(recorder) || !prepare_frame(recorder, &hash)) {
        return;
    }
    append_fields(recorder);
    tc_triangle_log_append(&recorder->triangles, store);
    append_state(recorder, hash);
    append_integer(store, TRACE_STEPS, 0, (int64_t)progress.steps);
    append_vtk_step(store, (int64_t)recorder->frames, progress.particles, progress.time,
                    records(recorder, TRICOT_TRACE_STRESSES));
    if (healthy(recorder)) {
        recorder->frames++;
        recorder->last_step = progress.steps;
    } else {
        store->damaged = true;
    }
}

/* The passes run in a fresh world, so that its scratch buffers start with the same contents as in
 * the fresh world that `verify` replays them in. */
static void record_passes(tricot_recorder *recorder) {
    Snapshot *snapshot = &recorder->snapshot;
    const tricot_scene *scene = recorder->scene;
    uint64_t step = recorder->options.passes_step;
    tricot_world_options options;
    tricot_world_options_default(&options, sizeof options);
    take_sized(&options, sizeof options, recorder->options.world_options);
    options.backend = recorder->device.backend;
    options.capture = NULL;
    tricot_world *twin = NULL;
    tricot_error cause = {""};
    tricot_status status = tc_snapshot_take_state(snapshot, recorder->world, &cause);
    if (status == TRICOT_OK) {
        status = tricot_scene_create_world(scene, &options, &twin, &cause);
    }
    if (status == TRICOT_OK) {
        const tricot_trace_info trace = {.solver_revision = recorder->first_revision,
                                         .scene_text = tricot_scene_text(scene)};
        status = tc_use_recorded_substeps(&trace, twin, &cause);
    }
    if (status == TRICOT_OK) {
        status = tricot_scene_restore(scene, twin, step - 1, snapshot->state, snapshot->state_bytes,
                                      &cause);
    }
    if (status == TRICOT_OK) {
        status = tricot_scene_apply(scene, twin, &cause);
    }
    if (status == TRICOT_OK) {
        status = tc_error_relay(&cause, twin, tricot_inspect_compact(twin));
    }
    if (tc_store_check(&recorder->file.store, status, cause.message)) {
        tc_describe_passes(&recorder->file.store, twin, step);
    }
    tricot_world_destroy(twin);
}

/* ---- Checkpoints ----------------------------------------------------------------------------- */

static void take_checkpoint(tricot_recorder *recorder) {
    double start = tc_system_seconds();
    if (tc_working_file_checkpoint(&recorder->file)) {
        recorder->durable_step = recorder->last_step;
    }
    double end = tc_system_seconds();
    double cheap = fmax(LEAST_CHECKPOINT_SECONDS, RUN_TIME_PER_CHECKPOINT_TIME * (end - start));
    double asked = recorder->options.checkpoint_seconds;
    recorder->next_checkpoint = end + (asked > 0 ? asked : cheap);
}

/* Saves the frames that are whole, and adds to the message where they are. */
static void give_up(tricot_recorder *recorder) {
    WorkingFile *file = &recorder->file;
    if (recorder->frames > 0) {
        take_checkpoint(recorder);
    }
    if (file->checkpoint_path) {
        tc_error_set(&file->store.error, file->store.status,
                     "%s; steps up to %" PRIu64 " are in %s", file->store.error.message,
                     recorder->durable_step, file->checkpoint_path);
    }
}

static void record_step(tricot_recorder *recorder, bool wanted) {
    uint64_t step = progress_of(recorder).steps;
    uint64_t passes_step = recorder->options.passes_step;
    bool before_passes = step + 1 == passes_step;
    if (wanted || step % recorder->options.every == 0 || before_passes || step == passes_step) {
        record_frame(recorder);
    }
    if (before_passes && healthy(recorder)) {
        record_passes(recorder);
    }
    bool unsaved = !recorder->file.checkpoint_path || recorder->durable_step < recorder->last_step;
    if (healthy(recorder) && unsaved && tc_system_seconds() >= recorder->next_checkpoint) {
        take_checkpoint(recorder);
    }
    if (!healthy(recorder)) {
        give_up(recorder);
    }
}

/* ---- Opening --------------------------------------------------------------------------------- */

static void check_continuation(tricot_recorder *recorder, tricot_trace *earlier) {
    const tricot_trace_info *info = &earlier->info;
    if (!tc_reader_check_resumable(earlier, recorder->scene)) {
        return;
    }
    if (info->math != recorder->math || info->precision != recorder->device.precision) {
        tc_store_fail(&earlier->store, TRICOT_ERROR_ARGUMENT,
                      "a trace keeps to one arithmetic: continue this one in %s math on a "
                      "float%" PRIu32 " backend",
                      math_word(info->math), info->precision);
    }
    recorder->first_revision = info->solver_revision;
    recorder->forces = TRICOT_FORCES_NONE;
    for (int field = 0; field < TRACE_FIELDS; field++) {
        recorder->forces = earlier->field_bits[field] ? field_needs(field) : recorder->forces;
    }
    recorder->frames = info->frames;
    recorder->state_end = earlier->state_offsets[info->frames];
    recorder->last_step = (uint64_t)earlier->steps[info->frames - 1];
}

static tricot_status adopt_earlier_frames(tricot_recorder *recorder, tricot_error *error) {
    tricot_trace *earlier = NULL;
    tricot_status status = tricot_trace_open(recorder->options.resumed_from, &earlier, error);
    if (status == TRICOT_OK) {
        check_continuation(recorder, earlier);
        status = tc_reader_finish(earlier, error);
    }
    if (status == TRICOT_OK) {
        status = tc_triangle_log_adopt(&recorder->triangles, earlier, error);
    }
    tricot_trace_close(earlier);
    return status;
}

static tricot_status check_options(const tricot_recorder_options *options, uint64_t step,
                                   tricot_error *error) {
    if (options->every == 0) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "every is 0, but must be from 1");
    }
    if (!(options->checkpoint_seconds >= 0)) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "checkpoint_seconds is %g, but must be from 0",
                            options->checkpoint_seconds);
    }
    if (options->passes_step != 0 && options->passes_step <= step) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "the passes of step %" PRIu64
                            " cannot be recorded: the run starts after step %" PRIu64,
                            options->passes_step, step);
    }
    return TRICOT_OK;
}

/* Everything that can be refused before a file is touched. */
static tricot_status prepare(tricot_recorder *recorder, tricot_error *error) {
    tricot_world *world = recorder->world;
    const tricot_world_options *world_options = recorder->options.world_options;
    recorder->math = world_options ? world_options->math : TRICOT_MATH_STRICT;
    recorder->forces = tricot_world_measured_forces(world);
    tricot_progress progress = progress_of(recorder);
    check(recorder, tricot_world_get_device(world, &recorder->device, sizeof recorder->device));
    tc_triangle_log_open(&recorder->triangles, &recorder->file.store, world);
    tricot_status status = tc_store_report(&recorder->file.store, error);
    if (status == TRICOT_OK && recorder->options.resumed_from) {
        status = adopt_earlier_frames(recorder, error);
    }
    if (status == TRICOT_OK) {
        status = check_options(&recorder->options, progress.steps, error);
    }
    if (status == TRICOT_OK) {
        status = tc_snapshot_allocate(&recorder->snapshot, world_sizes(world, progress.particles),
                                      error);
    }
    return status;
}

/* With both revisions named, no release takes the whole trace for its own and replays it. */
static void note_revisions(tricot_recorder *recorder) {
    Store *store = &recorder->file.store;
    if (recorder->first_revision != tricot_solver_revision()) {
        tc_store_set_integer(store, TRACE_ROOT, TRACE_FIRST_REVISION, recorder->first_revision);
        tc_store_set_integer(store, TRACE_ROOT, TRACE_REVISION, tricot_solver_revision());
    }
}

static void start(tricot_recorder *recorder) {
    Store *store = &recorder->file.store;
    tc_working_file_open(&recorder->file, recorder->path, recorder->options.resumed_from);
    char run[TRACE_NAME_BYTES] = TRACE_ROOT;
    if (recorder->frames > 0) {
        if (tc_store_shape(store, TRACE_STEPS).rows != recorder->frames) {
            tc_store_fail(store, TRICOT_ERROR_OUTPUT, "another run is writing %s",
                          recorder->options.resumed_from);
        }
        snprintf(run, sizeof run, "/Tricot/Resumes/%" PRIu64, recorder->last_step);
        tc_store_reserve(store, 0);
        tc_store_remove(store, run);
        note_revisions(recorder);
    } else {
        tc_describe_scene(store, recorder->scene, recorder->world);
        tc_describe_model(store, recorder->world);
    }
    tc_describe_run(store, run, &recorder->device, recorder->math);
    if (healthy(recorder)) {
        record_step(recorder, true);
    }
}

static tricot_status destroy(tricot_recorder *recorder, tricot_error *error) {
    tc_working_file_close(&recorder->file);
    tricot_status status = tc_store_report(&recorder->file.store, error);
    tc_snapshot_free(&recorder->snapshot);
    tc_triangle_log_free(&recorder->triangles);
    free(recorder->path);
    free(recorder);
    return status;
}

tricot_status tricot_recorder_open(const char *path, const tricot_scene *scene, tricot_world *world,
                                   const tricot_recorder_options *options,
                                   tricot_recorder **recorder, tricot_error *error) {
    if (!path || !*path || !scene || !world || !recorder) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT,
                            "a recorder needs a path, a scene, a world and a place for its handle");
    }
    *recorder = NULL;
    tricot_recorder *opened = calloc(1, sizeof *opened);
    if (!opened || !(opened->path = tc_format("%s", path))) {
        free(opened);
        return tc_error_no_memory(error);
    }
    opened->file.store.label = opened->path;
    opened->scene = scene;
    opened->world = world;
    tricot_recorder_options_default(&opened->options, sizeof opened->options);
    take_sized(&opened->options, sizeof opened->options, options);
    tricot_status status = prepare(opened, error);
    if (status != TRICOT_OK) {
        destroy(opened, NULL);
        return status;
    }
    start(opened);
    if (!healthy(opened)) {
        return destroy(opened, error);
    }
    *recorder = opened;
    return TRICOT_OK;
}

tricot_status tricot_recorder_record(tricot_recorder *recorder, tricot_error *error) {
    if (!recorder) {
        return tc_error_set(error, TRICOT_ERROR_ARGUMENT, "recorder must not be NULL");
    }
    if (healthy(recorder)) {
        record_step(recorder, false);
    }
    return tc_store_report(&recorder->file.store, error);
}

tricot_status tricot_recorder_close(tricot_recorder *recorder, tricot_error *error) {
    if (!recorder) {
        return TRICOT_OK;
    }
    if (healthy(recorder)) {
        record_frame(recorder);
        if (!healthy(recorder)) {
            give_up(recorder);
        }
    }
    return destroy(recorder, error);
}
