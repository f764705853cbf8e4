/* The order of a step: XPBD with small substeps (Macklin et al. 2019). docs/physics.md follows
 * it. */
#include "core/solvers/xpbd.h"

#include "core/constraints/solve.h"
#include "core/features/forces/constants.h"
#include "core/features/forces/forces.h"
#include "core/generated/features.h"
#include "core/world/settings.h"

/* Where forces are measured, what a phase does to the particles is put down to an account. */
static void emit_charged(tricot_world *world, Phase phase, uint32_t account) {
    tc_charge_to(world, account);
    tc_emit_phase(world, phase);
}

/* Bending goes first and stretch last: in the other order a stiff hanging sheet blows up. */
static void emit_iteration(tricot_world *world, uint32_t iteration) {
    const tricot_settings *settings = world->plan.settings;
    const uint32_t left = settings->iterations - iteration;
    world->plan.iteration = iteration;
    world->plan.iteration_flags =
        (iteration > 0 ? LAUNCH_RECALL : 0) | (left > 1 ? LAUNCH_KEEP : 0);
    tc_emit_constraints(world, settings->bending_iterations == 0 ||
                                   iteration < settings->bending_iterations);
    emit_charged(world, PHASE_STITCH, ACCOUNT_NONE);
    emit_charged(world, PHASE_SOFT_PINS, ACCOUNT_PINS);
    if (left <= contact_passes(settings)) {
        emit_charged(world, PHASE_CLOTH_CONTACT, ACCOUNT_CONTACT);
        emit_charged(world, PHASE_FIRST_LIMIT, ACCOUNT_PINS);
        emit_charged(world, PHASE_SOLID_CONTACT, ACCOUNT_CONTACT);
    }
    emit_charged(world, PHASE_LIMIT, ACCOUNT_PINS); /* a skin's maximum distance and backstop */
}

static void emit_substep(tricot_world *world) {
    tc_emit_phase(world, PHASE_DRIVE); /* pins and the frame move */
    tc_emit_phase(world, PHASE_FORCES);
    tc_emit_phase(world, PHASE_PREDICT);
    tc_emit_phase(world, PHASE_COARSE);
    for (uint32_t iteration = 0; iteration < world->plan.settings->iterations; iteration++) {
        emit_iteration(world, iteration);
    }
    /* Nothing may move a particle between these two. */
    emit_charged(world, PHASE_CCD, ACCOUNT_CONTACT);
    emit_charged(world, PHASE_COMMIT, ACCOUNT_NONE);
}

static void emit_waking(tricot_world *world) {
    tc_emit_phase(world, PHASE_WAKE);
}

static void emit_step(tricot_world *world) {
    world->plan.measured_flag = is_planned(&world->plan, FEATURE_forces) ? LAUNCH_MEASURED : 0;
    tc_emit_phase(world, PHASE_BEGIN); /* skin targets, wind and the broad phases */
    for (uint32_t substep = 0;
         world->plan.status == TRICOT_OK && substep < world->plan.settings->substeps; substep++) {
        world->plan.substep = substep;
        emit_substep(world);
    }
    tc_emit_phase(world, PHASE_END); /* creases, tears and gauges */
    tc_emit_phase(world, PHASE_SLEEP);
}

static void emit_vertices(tricot_world *world) {
    tc_emit_phase(world, PHASE_VERTICES);
}

/* Within a phase, and in a saved state, features come in this order. So do their constraints. */
static const Feature *const features[] = {
    &tc_particles_feature,
    &tc_surfaces_feature,
    &tc_hinges_feature,
    &tc_patches_feature,
    &tc_membrane_feature,
    &tc_links_feature,
    &tc_jacobi_feature,
    &tc_multigrid_feature,
    &tc_seams_feature,
    &tc_pins_feature,
    &tc_skinning_feature,
    &tc_swept_colliders_feature,
    &tc_colliders_feature,
    &tc_skinned_colliders_feature,
    &tc_damping_feature,
    &tc_air_feature,
    &tc_pressure_feature,
    &tc_frame_feature,
    &tc_forces_feature,
    &tc_tearing_feature,
    &tc_particle_contact_feature,
    &tc_triangle_contact_feature,
    &tc_convergence_feature,
    &tc_sleep_feature,
    &tc_seam_normals_feature,
    &tc_vertices_feature,
    &tc_render_feature,
    &tc_probe_feature,
};

_Static_assert(sizeof features / sizeof features[0] == FEATURE_COUNT,
               "every folder of core/features needs a place in this list");

const Solver tc_xpbd = {features, emit_waking, emit_step, emit_vertices};
