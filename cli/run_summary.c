/* Measures a world's last state, and prints it as text or as JSON. */
#include "cli/run_summary.h"

#include "cli/console.h"
#include "cli/run/forces.h"
#include "cli/scenes.h"
#include "support/error.h"

#include <inttypes.h>
#include <stdlib.h>
#include <tricot/inspect.h>

typedef struct Summary {
    const tricot_scene *scene;
    tricot_world *world;
    const RunTotals *totals;
    const char *backend;
    const char *math;
    tricot_device_info device;
    tricot_progress progress;
    tricot_diagnostics diagnostics;
    tricot_convergence convergence;
    tricot_strain_check strain;
    tricot_penetration_check penetration;
    tricot_intersection_check intersections;
    tricot_crease_check creases;
    tricot_seam_check seams;
    tricot_finite_check finite;
    tricot_cloth_info *cloths;
    uint32_t cloth_count;
    RunForces forces;
    uint64_t triangles;
    bool self_colliding;
    uint64_t hash;
    double ms_per_step;
    double strain_mean_run;
} Summary;

static tricot_status measure_cloths(tricot_world *world, Summary *summary) {
    for (uint32_t i = 0; i < summary->cloth_count; i++) {
        tricot_cloth_info *info = &summary->cloths[i];
        const tricot_status status =
            tricot_cloth_get_info(world, tricot_world_cloth_at(world, i), info, sizeof *info);
        if (status != TRICOT_OK) {
            return status;
        }
        summary->triangles += info->triangles;
        summary->self_colliding = summary->self_colliding || info->collision_distance > 0;
    }
    return TRICOT_OK;
}

static tricot_status measure(tricot_world *world, Summary *into) {
    tricot_status status = measure_cloths(world, into);
    if (status == TRICOT_OK) {
        status = tricot_world_get_device(world, &into->device, sizeof into->device);
    }
    if (status == TRICOT_OK) {
        status = tricot_world_get_progress(world, &into->progress, sizeof into->progress);
    }
    if (status == TRICOT_OK) {
        status = tricot_world_get_diagnostics(world, &into->diagnostics, sizeof into->diagnostics);
    }
    if (status == TRICOT_OK) {
        status = tricot_world_get_convergence(world, &into->convergence, sizeof into->convergence);
    }
    if (status == TRICOT_OK) {
        status = tricot_world_check_strain(world, &into->strain, sizeof into->strain);
    }
    if (status == TRICOT_OK) {
        status =
            tricot_world_check_penetration(world, &into->penetration, sizeof into->penetration);
    }
    if (status == TRICOT_OK) {
        status = tricot_world_check_intersections(world, &into->intersections,
                                                  sizeof into->intersections);
    }
    if (status == TRICOT_OK) {
        status = tricot_world_check_creases(world, &into->creases, sizeof into->creases);
    }
    if (status == TRICOT_OK) {
        status = tricot_world_check_seams(world, &into->seams, sizeof into->seams);
    }
    if (status == TRICOT_OK) {
        status = tricot_world_check_finite(world, &into->finite, sizeof into->finite);
    }
    return status == TRICOT_OK ? tricot_world_hash(world, &into->hash) : status;
}

/* NULL for a real-time run. */
static const tricot_implicit_report *solved_by(const RunTotals *totals) {
    return totals->reference.solver ? &totals->reference.report : NULL;
}

/* The reference launches nothing, adds no strain, and ends a run rather than miss its tolerance. */
static void describe_reference(const tricot_implicit_report *solved, Summary *summary) {
    summary->backend = REFERENCE_BACKEND;
    summary->progress.substeps = solved->substeps;
    summary->progress.dispatches_per_step = 0;
    summary->convergence =
        (tricot_convergence){.converged = 1, .substeps_advised = solved->substeps};
}

/* ---- JSON ------------------------------------------------------------------------------------ */

typedef struct Member {
    const char *key;
    json_t *value;
} Member;

/* Takes ownership of the members' values; the list ends at one with no key. NULL if memory ran out
 * for any. */
static json_t *object_of(const Member *members) {
    json_t *object = json_object();
    bool whole = true;
    for (; members->key; members++) {
        whole = json_object_set_new(object, members->key, members->value) == 0 && whole;
    }
    if (!whole) {
        json_decref(object);
        return NULL;
    }
    return object;
}

static json_t *count_of(uint64_t count) {
    return json_integer((json_int_t)count);
}

static json_t *cloths_json(const Summary *summary) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < summary->cloth_count; i++) {
        const tricot_cloth_info *info = &summary->cloths[i];
        const Member members[] = {
            {"name", json_text(tricot_scene_cloth_name(summary->scene, i))},
            {"particles", count_of(info->particles)},
            {"triangles", count_of(info->triangles)},
            {"edges", count_of(info->edges)},
            {"hinges", count_of(info->hinges)},
            {"pins", count_of(info->pins)},
            {"area", json_finite(info->area)},
            {"mass", json_finite(info->mass)},
            {"particle_mass", json_finite(info->particle_mass)},
            {"spacing", json_finite(info->spacing)},
            {"collision_distance", json_finite(info->collision_distance)},
            {"contact_slack", json_finite(info->contact_slack)},
            {"gather_used", json_boolean(info->gather_used)},
            {"floor_used", json_boolean(info->floor_used)},
            {"pin_force", force_json(summary->forces.known ? summary->forces.pins[i].force : NULL)},
            {0}};
        if (json_array_append_new(list, object_of(members)) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static json_t *penetration_json(const tricot_penetration_check *check) {
    const Member members[] = {{"close_pairs", count_of(check->close_pairs)},
                              {"overlapping_pairs", count_of(check->overlapping_pairs)},
                              {"worst_overlap", json_finite(check->worst_overlap)},
                              {0}};
    return object_of(members);
}

static json_t *seams_json(const tricot_seam_check *check) {
    return object_of((const Member[]){{"stitches", count_of(check->stitches)},
                                      {"open", count_of(check->open_stitches)},
                                      {"widest_gap", json_finite(check->widest_gap)},
                                      {0}});
}

static json_t *creases_json(const tricot_crease_check *check) {
    const Member members[] = {{"hinges", count_of(check->hinges)},
                              {"creased_hinges", count_of(check->creased_hinges)},
                              {"max_crease", json_finite(check->max_crease)},
                              {"mean_deviation", json_finite(check->mean_deviation)},
                              {"max_deviation", json_finite(check->max_deviation)},
                              {0}};
    return object_of(members);
}

static json_t *summary_json(const Summary *summary) {
    const tricot_progress *progress = &summary->progress;
    const tricot_diagnostics *diagnostics = &summary->diagnostics;
    const RunTotals *totals = summary->totals;
    const bool finite = summary->finite.bad_particles == 0;
    const tricot_implicit_report *solved = solved_by(totals);
    const Member members[] = {
        {"scene", json_text(tricot_scene_name(summary->scene))},
        {"backend", json_text(summary->backend)},
        {"device", json_text(summary->device.name)},
        {"driver", json_text(summary->device.driver)},
        {"math", json_text(summary->math)},
        {"solver_revision", count_of(tricot_solver_revision())},
        {"particles", count_of(progress->particles)},
        {"triangles", count_of(summary->triangles)},
        {"steps", count_of(progress->steps)},
        {"time", json_finite(progress->time)},
        {"hash", json_hash(summary->hash)},
        {"finite", json_boolean(finite)},
        {"non_finite_step", finite ? json_null() : count_of(progress->steps)},
        {"ms_per_step", json_finite(summary->ms_per_step)},
        {"strain_mean", json_finite(summary->strain.mean)},
        {"strain_max", json_finite(summary->strain.max)},
        {"strain_mean_run", json_finite(summary->strain_mean_run)},
        {"method", json_string(solved ? "implicit" : "realtime")},
        {"residual", solved ? json_finite(solved->residual) : json_null()},
        {"violation", solved ? json_finite(solved->violation) : json_null()},
        {"iterations", solved ? count_of(solved->iterations) : json_null()},
        {"substeps", count_of(progress->substeps)},
        {"false_strain", json_finite(summary->convergence.false_strain)},
        {"false_bending", json_finite(summary->convergence.false_bending)},
        {"converged", json_boolean(summary->convergence.converged && finite)},
        {"substeps_advised", count_of(summary->convergence.substeps_advised)},
        {"steps_in_last_update", count_of(progress->steps_in_last_update)},
        {"saturated", json_boolean(progress->saturated)},
        {"dispatches_per_step", count_of(progress->dispatches_per_step)},
        {"launches_per_step", count_of(progress->launches_per_step)},
        {"host_bytes", count_of(progress->host_bytes)},
        {"device_bytes", count_of(progress->device_bytes)},
        {"resting_fraction", json_finite(diagnostics->resting_fraction)},
        {"worst_motion", json_finite(diagnostics->worst_motion)},
        {"fast_particle_steps", count_of(diagnostics->fast_particle_steps)},
        {"dropped_neighbours", count_of(diagnostics->dropped_neighbours)},
        {"peak_cell_occupancy", count_of(diagnostics->peak_cell_occupancy)},
        {"shortened_motions", count_of(diagnostics->shortened_motions)},
        {"held_triangles", count_of(diagnostics->held_triangles)},
        {"tangled_particles", count_of(diagnostics->tangled_particles)},
        {"torn_triangles", count_of(diagnostics->torn_triangles)},
        {"intersections", count_of(summary->intersections.intersections)},
        {"intersections_max",
         totals->checked_states ? count_of(totals->intersections_max) : json_null()},
        {"intersection_step",
         totals->intersections_max ? count_of(totals->intersection_step) : json_null()},
        {"penetration", penetration_json(&summary->penetration)},
        {"creases", creases_json(&summary->creases)},
        {"seams", seams_json(&summary->seams)},
        {"cloths", cloths_json(summary)},
        {"colliders", collider_forces_json(summary->scene, summary->world, &summary->forces)},
        {"capture", capture_check_json(&totals->capture)},
        {0}};
    return object_of(members);
}

/* ---- Text ------------------------------------------------------------------------------------ */

static void print_cloth(const Summary *summary, uint32_t index) {
    const tricot_cloth_info *info = &summary->cloths[index];
    const char *name = tricot_scene_cloth_name(summary->scene, index);
    tc_print(stdout,
             "cloth %-6" PRIu32 " %s%s%" PRIu32 " particles of %.3g g, %" PRIu32
             " pins, %.3g m2, spacing %.3g mm%s%s\n",
             index, name, *name ? ": " : "", info->particles, 1e3 * info->particle_mass, info->pins,
             info->area, 1e3 * info->spacing, info->gather_used ? ", gathered" : "",
             info->floor_used ? ", laid along the floor" : "");
    if (info->collision_distance > 0) {
        printf("             collision distance %.3g mm, which needs a compression slack of %.3g\n",
               1e3 * info->collision_distance, info->contact_slack);
    }
}

static void print_contacts(const Summary *summary) {
    const tricot_diagnostics *diagnostics = &summary->diagnostics;
    const tricot_penetration_check *check = &summary->penetration;
    printf("motion       at most %.3g collision distances a substep; %" PRIu64
           " particle-steps over 1\n",
           diagnostics->worst_motion, diagnostics->fast_particle_steps);
    printf("neighbours   %" PRIu64 " dropped; at most %" PRIu64 " particles in a cell\n",
           diagnostics->dropped_neighbours, diagnostics->peak_cell_occupancy);
    printf("penetration  %" PRIu64 " close pairs, %" PRIu64
           " overlapping by over a quarter; worst %.1f%%\n",
           check->close_pairs, check->overlapping_pairs, 100 * check->worst_overlap);
}

static void print_intersections(const Summary *summary) {
    printf("crossings    %" PRIu64 " pairs of triangles intersect",
           summary->intersections.intersections);
    if (summary->totals->checked_states > 0) {
        printf("; at most %" PRIu64 " in %" PRIu64 " states checked",
               summary->totals->intersections_max, summary->totals->checked_states);
    }
    if (summary->diagnostics.shortened_motions > 0) {
        printf("; %" PRIu64 " motions cut short", summary->diagnostics.shortened_motions);
    }
    if (summary->diagnostics.tangled_particles > 0) {
        printf("; %" PRIu64 " particles still tangled", summary->diagnostics.tangled_particles);
    }
    printf("\n");
    if (summary->diagnostics.held_triangles > 0) {
        printf("crushed      triangles were held still %" PRIu64
               " times, to keep within contact_budget\n",
               summary->diagnostics.held_triangles);
    }
}

static void print_convergence(const Summary *summary) {
    const tricot_convergence *convergence = &summary->convergence;
    const tricot_implicit_report *solved = solved_by(summary->totals);
    if (solved) {
        printf("solver       implicit, %" PRIu32 " substeps: %" PRIu64
               " iterations, to residuals of at most %.2g of the load\n",
               solved->substeps, solved->iterations, solved->residual);
        return;
    }
    printf("solver       %" PRIu64 " substeps, adding %.3f%% of strain", summary->progress.substeps,
           100 * convergence->false_strain);
    if (summary->creases.hinges > 0) {
        printf(" and %.1f%% of the bending", 100 * convergence->false_bending);
    }
    if (convergence->converged) {
        printf(": converged\n");
    } else {
        printf(": NOT converged; use %" PRIu32 "\n", convergence->substeps_advised);
    }
}

static void print_text(const Summary *summary) {
    const tricot_progress *progress = &summary->progress;
    const tricot_crease_check *creases = &summary->creases;
    tc_print(stdout, "scene        %s: %" PRIu32 " particles, %" PRIu64 " triangles\n",
             tricot_scene_name(summary->scene), progress->particles, summary->triangles);
    printf("backend      %s, %s math, on %s%s\n", summary->backend, summary->math,
           summary->device.name, summary->device.software ? " (software)" : "");
    for (uint32_t i = 0; i < summary->cloth_count; i++) {
        print_cloth(summary, i);
    }
    const bool realtime = !solved_by(summary->totals);
    printf("steps        %" PRIu64 " (%.4g s), each %.3f ms", progress->steps, progress->time,
           summary->ms_per_step);
    if (realtime) {
        printf(" and %" PRIu32 " dispatches in %" PRIu64 " launches", progress->dispatches_per_step,
               progress->launches_per_step);
    }
    printf("\n");
    printf("strain       mean %.3f%%, max %.3f%%; mean over the run %.3f%%\n",
           100 * summary->strain.mean, 100 * summary->strain.max, 100 * summary->strain_mean_run);
    print_convergence(summary);
    if (realtime) {
        printf("resting      %.1f%% of the particles\n",
               100 * summary->diagnostics.resting_fraction);
    }
    if (realtime && summary->self_colliding) {
        print_contacts(summary);
    }
    print_intersections(summary);
    if (summary->diagnostics.torn_triangles > 0) {
        printf("torn         %" PRIu64 " triangles\n", summary->diagnostics.torn_triangles);
    }
    if (summary->seams.open_stitches > 0) {
        printf("seams        %" PRIu64 " of %" PRIu64 " stitches are open, by up to %.3g mm\n",
               summary->seams.open_stitches, summary->seams.stitches,
               1e3 * summary->seams.widest_gap);
    }
    if (creases->hinges > 0) {
        printf("creases      %" PRIu64 " of %" PRIu64
               " hinges, up to %.3f rad; off rest by %.3f rad, at most %.3f\n",
               creases->creased_hinges, creases->hinges, creases->max_crease,
               creases->mean_deviation, creases->max_deviation);
    }
    if (summary->forces.known) {
        print_forces(summary->world, &summary->forces);
    }
    print_capture_check(&summary->totals->capture);
    printf("hash         %016" PRIx64 "%s\n", summary->hash,
           summary->finite.bad_particles ? " (not finite)" : "");
}

static void free_summary(Summary *summary) {
    free(summary->cloths);
    free(summary->forces.colliders);
    free(summary->forces.pins);
}

/* The caller frees the summary, whatever the status. */
static tricot_status summarise(const Arguments *arguments, const tricot_scene *scene,
                               tricot_world *world, const RunTotals *totals, Summary *summary,
                               tricot_error *error) {
    *summary = (Summary){.scene = scene,
                         .world = world,
                         .totals = totals,
                         .backend = world_options(arguments).backend,
                         .math = math_name(arguments->math),
                         .cloth_count = tricot_world_cloth_count(world)};
    summary->cloths = calloc(summary->cloth_count + 1, sizeof *summary->cloths);
    if (!summary->cloths) {
        return tc_error_no_memory(error);
    }
    const tricot_status status = measure(world, summary);
    summary->ms_per_step = totals->steps ? 1e3 * totals->seconds / (double)totals->steps : 0;
    summary->strain_mean_run = totals->strain_samples
                                   ? totals->strain_sum / (double)totals->strain_samples
                                   : summary->strain.mean;
    if (solved_by(totals)) {
        describe_reference(solved_by(totals), summary);
    }
    if (status != TRICOT_OK || !totals->has_forces || summary->finite.bad_particles > 0) {
        return tc_error_relay(error, world, status);
    }
    if (solved_by(totals)) {
        return read_reference_forces(world, totals->reference.solver, &summary->forces, error);
    }
    return read_run_forces(scene, world, summary->progress.steps, &totals->before_last,
                           &summary->forces, error);
}

tricot_status run_summary_json(const Arguments *arguments, const tricot_scene *scene,
                               tricot_world *world, const RunTotals *totals, json_t **json,
                               tricot_error *error) {
    Summary summary;
    const tricot_status status = summarise(arguments, scene, world, totals, &summary, error);
    *json = status == TRICOT_OK ? summary_json(&summary) : NULL;
    free_summary(&summary);
    return status == TRICOT_OK && !*json ? tc_error_no_memory(error) : status;
}

ExitCode print_run_summary(const Arguments *arguments, const tricot_scene *scene,
                           tricot_world *world, const RunTotals *totals) {
    Summary summary;
    tricot_error error = {{0}};
    const tricot_status status = summarise(arguments, scene, world, totals, &summary, &error);
    ExitCode code = report_status(status, error.message);
    if (code == EXIT_OK && arguments->json) {
        code = print_json(summary_json(&summary));
    } else if (code == EXIT_OK) {
        print_text(&summary);
    }
    free_summary(&summary);
    return code;
}
