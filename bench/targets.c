/* Lists each target: its match, how its figure follows from that, and its bound. */
#include "bench/targets.h"

#include "bench/copies.h"
#include "bench/edits.h"
#include "bench/results.h"
#include "support/error.h"

/* ---- The matches ---- */

/* Release 0.1 does not sweep a solid that is still. The baselines do, as a user's scenes would. */
#define UNSWEPT_BODY "colliders.0.swept=false"
#define UNSWEPT_LIMBS UNSWEPT_BODY, "colliders.1.swept=false", "colliders.2.swept=false"

/* The rival runs the whole scene again for each turn, so these are a second long. */
enum {
    RUN = 60
};

static const Match rival_sheet = {.subject = {"hang-128", RUN, .window = 10},
                                  .rivalry = AT_SAME_SUBSTEPS};
static const Match rival_mesh = {.subject = {"mesh-128", RUN, .window = 6},
                                 .rivalry = AT_SAME_SUBSTEPS};
static const Match rival_shirt = {.subject = {"shirt", RUN, .window = 40},
                                  .rivalry = AT_SAME_SUBSTEPS};
static const Match rival_capes = {.subject = {"capes-256", RUN, .window = 4},
                                  .rivalry = AT_SAME_SUBSTEPS};
static const Match rival_skirt = {
    .subject = {"skirt", RUN, .window = 16, .overrides = {UNSWEPT_LIMBS}},
    .baseline = {"skirt", RUN, .window = 16},
    .rivalry = AT_SAME_SUBSTEPS};
static const Match rival_hinges = {
    .subject = {"skirt-hinges", RUN, .window = 10, .overrides = {UNSWEPT_LIMBS}},
    .baseline = {"skirt-hinges", RUN, .window = 10},
    .rivalry = AT_SAME_SUBSTEPS};
static const Match rival_particles = {
    .subject = {"skirt-particles", RUN, .window = 6, .overrides = {UNSWEPT_LIMBS}},
    .baseline = {"skirt-particles", RUN, .window = 6},
    .rivalry = AT_SAME_SUBSTEPS};
static const Match rival_body = {
    .subject = {"skirt-body", RUN, .window = 4, .overrides = {UNSWEPT_BODY}},
    .baseline = {"skirt-body", RUN, .window = 4},
    .rivalry = AT_SAME_SUBSTEPS};
static const Match rival_triangles = {
    .subject = {"skirt-triangles", RUN, .window = 4, .overrides = {UNSWEPT_LIMBS}},
    .baseline = {"skirt-triangles", RUN, .window = 4},
    .rivalry = AT_SAME_SUBSTEPS};
static const Match rival_cotton = {
    .subject = {"skirt-cotton", RUN, .window = 4, .overrides = {UNSWEPT_LIMBS}},
    .baseline = {"skirt-cotton", RUN, .window = 4},
    .rivalry = AT_SAME_STRAIN};
/* The window is half a stride, and the other half mirrors it. */
static const Match rival_character = {
    .subject = {"character", RUN, .window = 22}, .rivalry = AT_SAME_STRAIN, .repeats = 3};

static const Match against_bullet = {.subject = {"hang-128", .steps = 12, .window = 10},
                                     .baseline = {"bullet-128", .steps = 12, .window = 10}};
static const Match mesh_against_bullet = {.subject = {"mesh-128", .steps = 12, .window = 10},
                                          .baseline = {"bullet-128", .steps = 12, .window = 10}};
static const Match sheet_threads = {
    .subject = {"hang-320", .steps = 12, .window = 10, .threads = 2},
    .baseline = {"hang-320", .steps = 12, .window = 10}};
static const Match cape_threads = {
    .subject = {"capes-256", .steps = 12, .window = 10, .threads = 2},
    .baseline = {"capes-256", .steps = 12, .window = 10}};
static const Match cotton_threads = {.subject = {"skirt-cotton", RUN, .window = 20, .threads = 2},
                                     .baseline = {"skirt-cotton", RUN, .window = 20}};
static const Match crowd_threads = {
    .subject = {"crowd-50", .steps = 24, .window = 10, .threads = 2},
    .baseline = {"crowd-50", .steps = 24, .window = 10}};
/* These windows are long against a scheduler's time slice. */
static const Match busy_sheet = {
    .subject = {"hang-320", .steps = 22, .window = 20, .threads = DEFAULT_THREADS},
    .baseline = {"hang-320", .steps = 22, .window = 20},
    .busy = true};
static const Match busy_cotton = {
    .subject = {"skirt-cotton", RUN, .window = 40, .threads = DEFAULT_THREADS},
    .baseline = {"skirt-cotton", RUN, .window = 40},
    .busy = true};
static const Match lone_skirt = {.subject = {"skirt", .steps = 2}};
/* The cost of contact changes as the sheet lands, so these time the whole drape. */
static const Match self_collision = {.subject = {"self-drape-128", .steps = 100, .window = 98},
                                     .baseline = {"drape-128", .steps = 100, .window = 98}};
static const Match triangles = {.subject = {"triangle-drape-128", .steps = 100, .window = 98},
                                .baseline = {"self-drape-128", .steps = 100, .window = 98},
                                .repeats = 3};
static const Match more_triangles = {.subject = {"triangle-drape-128", .steps = 100, .window = 98},
                                     .baseline = {"triangle-drape-64", .steps = 100, .window = 98},
                                     .repeats = 3};
static const Match contacts = {
    .subject = {"drape-320", .steps = 16, .window = 2, .overrides = {"solver.iterations=4"}},
    .baseline = {"drape-320", .steps = 16, .window = 2,
                 .overrides = {"solver.iterations=4", "solver.contact_iterations=1"}}};
static const Match million = {.subject = {"hang-1024", .steps = 3, .window = 2},
                              .baseline = {"hang-128", .steps = 0}};
static const Match sleeping = {.subject = {"rest-128", .steps = 0},
                               .baseline = {"rest-128", .overrides = {"solver.rest_speed=0"}}};
static const Match coarse_levels = {
    .subject = {"hang-256", .overrides = {"solver.coarse_levels=true"}},
    .baseline = {"hang-256", .steps = 0}};
static const Match sheet_vectors = {
    .subject = {"hang-128", .steps = 12, .window = 10},
    .baseline = {"hang-128", .steps = 12, .window = 10, .backend = "cpu-scalar"}};
static const Match garment_vectors = {
    .subject = {"garment", .window = 40},
    .baseline = {"garment", .window = 40, .backend = "cpu-scalar"}};
static const Match distant_contact = {.subject = {"scrap-128", .steps = 24, .window = 20},
                                      .baseline = {"hang-128", .steps = 24, .window = 20}};
static const Match crowd = {.subject = {"skinned-capes-50", .steps = 12, .window = 10},
                            .baseline = {"skinned-capes-1", .steps = 12, .window = 10}};
static const Match colliders = {.subject = {"crowd-50", .steps = 60, .window = 20},
                                .baseline = {"crowd-1", .steps = 60, .window = 20}};
static const Match dressed = {.subject = {"dressed-100", .steps = 24, .window = 10},
                              .baseline = {"dressed-1", .steps = 24, .window = 10}};
/* The first window comes when the lid is down, and the second before the sheet has folded. */
static const Match crush = {.subject = {"crushed-48", .steps = 76, .window = 6},
                            .baseline = {"crushed-48", .steps = 8, .window = 6}};

/* ---- The measures ---- */

static Spread single(double value) {
    return (Spread){value, NAN, NAN};
}

static Spread speed_ratio(const Outcome *outcome) {
    return tc_time_ratio(outcome->baseline, outcome->subject);
}

static Spread speed_over_rival(const Outcome *outcome) {
    return tc_speed_over_rival(outcome->subject);
}

static Spread time_ratio(const Outcome *outcome) {
    return tc_time_ratio(outcome->subject, outcome->baseline);
}

static Spread scaled(Spread spread, double factor) {
    return (Spread){spread.median * factor, spread.least * factor, spread.most * factor};
}

static Spread time_percentage(const Outcome *outcome) {
    return scaled(time_ratio(outcome), 100);
}

static Spread particle_cost_ratio(const Outcome *outcome) {
    return scaled(time_ratio(outcome),
                  (double)outcome->baseline->particles / outcome->subject->particles);
}

static Spread bytes_per_particle(const Outcome *outcome) {
    return single(tc_results_number_in(outcome->result, "bytes_per_particle"));
}

static Spread build_in_steps(const Outcome *outcome) {
    return single(tc_results_number_in(outcome->result, "build_ms") /
                  tc_results_number_in(outcome->result, "ms_per_step"));
}

static Spread strain_percentage(const Outcome *outcome) {
    return single(100 * outcome->subject->strain_mean_run);
}

static Spread dispatches_per_substep(const Outcome *outcome) {
    return single(tc_results_number_in(outcome->result, "dispatches_per_step") /
                  outcome->subject->substeps);
}

static Spread dispatch_ratio(const Outcome *outcome) {
    const Trial *trials[] = {outcome->subject, outcome->baseline};
    tricot_progress progress[2] = {0};
    for (int i = 0; i < 2 && *outcome->status == TRICOT_OK; i++) {
        tricot_world *world = trials[i]->contender.world;
        *outcome->status =
            tc_error_relay(outcome->error, world,
                           tricot_world_get_progress(world, &progress[i], sizeof *progress));
    }
    return single((double)progress[0].dispatches_per_step / progress[1].dispatches_per_step);
}

static Spread edit_ratio(const Outcome *outcome, Edit edit) {
    tricot_world *const worlds[] = {outcome->subject->contender.world,
                                    outcome->baseline->contender.world};
    Spread ratio;
    *outcome->status = tc_time_edit(edit, worlds, outcome->method, &ratio, outcome->error);
    return ratio;
}

static Spread pin_ratio(const Outcome *outcome) {
    return edit_ratio(outcome, EDIT_PIN);
}

static Spread material_ratio(const Outcome *outcome) {
    return edit_ratio(outcome, EDIT_MATERIAL);
}

static Spread add_collider_ratio(const Outcome *outcome) {
    return edit_ratio(outcome, EDIT_ADD_COLLIDER);
}

static Spread add_cape_ratio(const Outcome *outcome) {
    return edit_ratio(outcome, EDIT_ADD_CAPE);
}

static Spread remove_cape_ratio(const Outcome *outcome) {
    return edit_ratio(outcome, EDIT_REMOVE_CAPE);
}

static Spread pause_group_ratio(const Outcome *outcome) {
    return edit_ratio(outcome, EDIT_PAUSE_GROUP);
}

static Spread teleport_group_ratio(const Outcome *outcome) {
    return edit_ratio(outcome, EDIT_TELEPORT_GROUP);
}

static Spread copy_group_ratio(const Outcome *outcome) {
    return edit_ratio(outcome, EDIT_COPY_GROUP);
}

static Spread remove_group_ratio(const Outcome *outcome) {
    return edit_ratio(outcome, EDIT_REMOVE_GROUP);
}

static CopyCost copy_cost(const Outcome *outcome) {
    CopyCost cost;
    *outcome->status = tc_measure_copies(outcome->subject, outcome->method, &cost, outcome->error);
    return cost;
}

static Spread copy_time_ratio(const Outcome *outcome) {
    return copy_cost(outcome).time;
}

static Spread copy_memory_ratio(const Outcome *outcome) {
    return single(copy_cost(outcome).host_memory);
}

static Spread copy_buffers_ratio(const Outcome *outcome) {
    return single(copy_cost(outcome).all_memory);
}

/* ---- The targets ---- */

const Target tc_targets[] = {
    {"hang-128", "speed of hang-128 against the other build", AT_LEAST, 1.35, "x", speed_over_rival,
     &rival_sheet},
    {"mesh-128", "speed of mesh-128 against the other build", AT_LEAST, 1.5, "x", speed_over_rival,
     &rival_mesh},
    {"skirt", "speed of skirt against the other build", AT_LEAST, 1.8, "x", speed_over_rival,
     &rival_skirt},
    {"skirt-swept", "time of skirt, with its solids swept against without", FIGURE, 0, "x",
     speed_ratio, &rival_skirt},
    {"shirt", "speed of shirt against the other build", AT_LEAST, 1.5, "x", speed_over_rival,
     &rival_shirt},
    {"capes-256", "speed of capes-256 against the other build", AT_LEAST, 3.5, "x",
     speed_over_rival, &rival_capes},
    {"skirt-hinges", "speed of skirt-hinges against the other build", AT_LEAST, 1.5, "x",
     speed_over_rival, &rival_hinges},
    {"skirt-hinges-swept", "time of skirt-hinges, with its solids swept against without", FIGURE, 0,
     "x", speed_ratio, &rival_hinges},
    {"skirt-particles", "speed of skirt-particles against the other build", AT_LEAST, 1.8, "x",
     speed_over_rival, &rival_particles},
    {"skirt-particles-swept", "time of skirt-particles, with its solids swept against without",
     FIGURE, 0, "x", speed_ratio, &rival_particles},
    {"skirt-body", "speed of skirt-body against the other build", AT_LEAST, 4, "x",
     speed_over_rival, &rival_body},
    {"skirt-body-swept", "time of skirt-body, with its solids swept against without", FIGURE, 0,
     "x", speed_ratio, &rival_body},
    {"skirt-triangles", "speed of skirt-triangles against the other build", AT_LEAST, 1.5, "x",
     speed_over_rival, &rival_triangles},
    {"skirt-triangles-swept", "time of skirt-triangles, with its solids swept against without",
     FIGURE, 0, "x", speed_ratio, &rival_triangles},
    {"skirt-cotton", "speed of skirt-cotton to the other build's strain at 40 substeps", AT_LEAST,
     2.5, "x", speed_over_rival, &rival_cotton},
    {"skirt-cotton-swept", "time of skirt-cotton, with its solids swept against without", FIGURE, 0,
     "x", speed_ratio, &rival_cotton},
    {"character", "speed of character to the other build's strain at 40 substeps", AT_LEAST, 2.5,
     "x", speed_over_rival, &rival_character},
    {"bullet", "speed of hang-128 against Bullet", AT_LEAST, 25, "x", speed_ratio, &against_bullet},
    {"mesh", "speed of mesh-128 against Bullet", AT_LEAST, 14, "x", speed_ratio,
     &mesh_against_bullet},
    {"threads-sheet", "speed of hang-320, two threads against one", AT_LEAST, 1.7, "x", speed_ratio,
     &sheet_threads},
    {"threads-capes", "speed of capes-256, two threads against one", AT_LEAST, 1.7, "x",
     speed_ratio, &cape_threads},
    {"threads-cotton", "speed of skirt-cotton, two threads against one", AT_LEAST, 1.7, "x",
     speed_ratio, &cotton_threads},
    {"threads-crowd", "speed of crowd-50, two threads against one", AT_LEAST, 1.7, "x", speed_ratio,
     &crowd_threads},
    {"threads-busy", "time of hang-320 beside a busy core, default threads against one", AT_MOST,
     1.2, "x", time_ratio, &busy_sheet},
    {"threads-busy-cotton", "time of skirt-cotton beside a busy core, default threads against one",
     AT_MOST, 1.2, "x", time_ratio, &busy_cotton},
    {"copy-time", "time to add a second skirt against the first", AT_MOST, 0.5, "x",
     copy_time_ratio, &lone_skirt},
    {"copy-memory", "host memory of a second skirt against the first's", AT_MOST, 0.25, "x",
     copy_memory_ratio, &lone_skirt},
    {"copy-buffers", "memory of a second skirt against the first's, with the backend's buffers",
     FIGURE, 0, "x", copy_buffers_ratio, &lone_skirt},
    {"self-collision", "time of self-drape-128 against drape-128", AT_MOST, 3.5, "x", time_ratio,
     &self_collision},
    {"triangles", "time of triangle-drape-128 against self-drape-128", AT_MOST, 6, "x", time_ratio,
     &triangles},
    {"triangles-scaling", "time a particle, triangle-drape-128 against triangle-drape-64", AT_MOST,
     1.5, "x", particle_cost_ratio, &more_triangles},
    {"contacts", "time of drape-320, contact in 4 of 4 iterations against 1", AT_MOST, 1.5, "x",
     time_ratio, &contacts},
    {"scaling", "time a particle, hang-1024 against hang-128", AT_MOST, 2, "x", particle_cost_ratio,
     &million},
    {"memory", "memory a particle of hang-1024", UNDER, 400, "bytes", bytes_per_particle, &million},
    {"build", "time to build hang-1024", UNDER, 30, "steps", build_in_steps, &million},
    {"sleep", "time of rest-128, asleep against awake", UNDER, 5, "%", time_percentage, &sleeping},
    {"coarse-strain", "mean strain of hang-256 with coarse levels", AT_MOST, 0.35, "%",
     strain_percentage, &coarse_levels},
    {"coarse-time", "time of hang-256, with coarse levels against without", AT_MOST, 1.5, "x",
     time_ratio, &coarse_levels},
    {"vectors-sheet", "speed of hang-128, cpu against cpu-scalar", AT_LEAST, 4, "x", speed_ratio,
     &sheet_vectors},
    {"dispatches", "dispatches a substep of hang-128", AT_MOST, 16, "", dispatches_per_substep,
     &sheet_vectors},
    {"vectors-garment", "speed of garment, cpu against cpu-scalar", AT_LEAST, 2.5, "x", speed_ratio,
     &garment_vectors},
    {"distant-contact", "time of hang-128, with triangle contact 50 m away against without", UNDER,
     1.1, "x", time_ratio, &distant_contact},
    {"colliders", "time a cape, 50 with 14 capsules each in one world against a world each",
     AT_MOST, 1.2, "x", particle_cost_ratio, &colliders},
    {"crushed", "time of crushed-48, pressed flat against hanging free", AT_MOST, 10, "x",
     time_ratio, &crush},
    {"edit-pin", "time to pin a particle, among 50 capes against one", AT_MOST, 3, "x", pin_ratio,
     &crowd},
    {"edit-material", "time to change a material, among 50 capes against one", AT_MOST, 3, "x",
     material_ratio, &crowd},
    {"edit-collider", "time to add a collider, among 50 capes against one", AT_MOST, 3, "x",
     add_collider_ratio, &crowd},
    {"edit-add", "time to add a cape, among 50 capes against one", AT_MOST, 3, "x", add_cape_ratio,
     &crowd},
    {"edit-remove", "time to remove a cape, among 50 capes against one", AT_MOST, 3, "x",
     remove_cape_ratio, &crowd},
    {"dressed", "time a character, dressed-100 against dressed-1", AT_MOST, 1.2, "x",
     particle_cost_ratio, &dressed},
    {"dressed-dispatches", "dispatches a step, dressed-100 against dressed-1", AT_MOST, 1, "x",
     dispatch_ratio, &dressed},
    {"group-pause", "time to pause a character, among 100 against one", AT_MOST, 3, "x",
     pause_group_ratio, &dressed},
    {"group-teleport", "time to teleport a character, among 100 against one", AT_MOST, 3, "x",
     teleport_group_ratio, &dressed},
    {"group-copy", "time to copy a character, among 100 against one", AT_MOST, 3, "x",
     copy_group_ratio, &dressed},
    {"group-remove", "time to remove a character, among 100 against one", AT_MOST, 3, "x",
     remove_group_ratio, &dressed}};

const size_t tc_target_count = sizeof tc_targets / sizeof *tc_targets;
