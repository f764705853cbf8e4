/* The list of dispatches that makes one step. Every backend runs this same list. */
#include "core/assembly/assembly.h"

#include "core/cloth/constraints.h"

enum {
    MAX_DISPATCHES = 1 << 22,
    PAIR_SOLVES = 3,  /* in the last iteration: with one, a twisted rope locks */
    COARSE_SWEEPS = 3 /* of each level but the finest, where most of the links are */
};

typedef struct {
    tricot_world *world;
    const Layout *layout;
    Dispatch *dispatches;
    uint32_t count;
    uint32_t capacity;
    uint32_t substep;
    tricot_status status;
} Schedule;

/* Each dispatch gets only the flags that its kernel reads, so that most of them are alike. */
static void add_range(Schedule *schedule, PassId pass, uint32_t first, uint32_t count,
                      uint32_t flags, uint32_t argument) {
    Host *host = &schedule->world->host;
    if (count == 0 || schedule->status != TRICOT_OK) {
        return;
    }
    if (schedule->count == MAX_DISPATCHES) {
        schedule->status = tc_fail(host, TRICOT_ERROR_LIMIT,
                                   "a step would take over %d dispatches: use fewer substeps or "
                                   "iterations, or Jacobi relaxation",
                                   MAX_DISPATCHES);
        return;
    }
    Dispatch *room = tc_make_room(host, schedule->dispatches, schedule->count, &schedule->capacity,
                                  sizeof *room);
    schedule->status = allocated(room);
    if (room) {
        schedule->dispatches = room;
        room[schedule->count++] =
            (Dispatch){pass, first, count, flags, argument, schedule->substep};
    }
}

/* A dispatch that does nothing while the whole world sleeps. */
static void add_gated(Schedule *schedule, PassId pass, uint32_t first, uint32_t count,
                      uint32_t flags, uint32_t argument) {
    add_range(schedule, pass, first, count, flags | (schedule->layout->sleep ? LAUNCH_GATED : 0),
              argument);
}

static void add_items(Schedule *schedule, PassId pass, uint32_t count, uint32_t argument) {
    add_gated(schedule, pass, 0, count, 0, argument);
}

static void add_particles(Schedule *schedule, PassId pass, uint32_t flags, uint32_t argument) {
    add_gated(schedule, pass, 0, schedule->layout->slots, flags, argument);
}

static uint32_t sewn_flag(const Schedule *schedule) {
    return schedule->world->seam_count > 0 ? LAUNCH_SEWN : 0;
}

static void add_neighbour_search(Schedule *schedule) {
    const uint32_t buckets = 1U << schedule->layout->bucket_bits;
    const uint32_t chunks = buckets / CHUNK_BUCKETS;
    add_items(schedule, PASS_hash_clear, buckets, 0);
    add_particles(schedule, PASS_hash_count, 0, 0);
    add_items(schedule, PASS_hash_sum, chunks, 0);
    add_items(schedule, PASS_hash_scan, 1, chunks);
    add_items(schedule, PASS_hash_spread, chunks, 0);
    add_particles(schedule, PASS_hash_fill, 0, 0);
    add_particles(schedule, PASS_hash_order, 0, 0);
    add_particles(schedule, PASS_find_neighbours, sewn_flag(schedule), schedule->layout->slots);
}

static void add_tree_fit(Schedule *schedule, PassId leaf_pass) {
    const uint32_t *start = schedule->layout->height_start;
    add_items(schedule, leaf_pass, schedule->layout->leaves, 0);
    for (uint32_t height = 1; height < MAX_TREE_HEIGHT; height++) {
        add_gated(schedule, PASS_tree_fit, start[height], start[height + 1] - start[height], 0, 0);
    }
}

static void add_pair_search(Schedule *schedule) {
    add_particles(schedule, PASS_paths, 0, 0);
    add_tree_fit(schedule, PASS_leaf_paths);
    add_gated(schedule, PASS_find_pairs, 0, schedule->layout->leaves, sewn_flag(schedule), 0);
    add_items(schedule, PASS_note_pairs, schedule->layout->leaves, 0);
}

static void add_pair_contact(Schedule *schedule, uint32_t flags) {
    add_gated(schedule, PASS_pair_loads, 0, schedule->layout->leaves, flags, 0);
    add_particles(schedule, PASS_particle_loads, 0, 0);
    add_gated(schedule, PASS_pair_pushes, 0, schedule->layout->leaves, flags, 0);
    add_particles(schedule, PASS_particle_pushes, 0, 0);
}

/* Nothing may move a particle between this and the commit. */
static void add_crossing_guard(Schedule *schedule) {
    add_particles(schedule, PASS_headings, 0, schedule->substep);
    add_tree_fit(schedule, PASS_leaf_motions);
    add_items(schedule, PASS_guard_listed, schedule->layout->leaves, 0);
    for (uint32_t round = 0; round < CUT_ROUNDS; round++) {
        const uint32_t stamp = CUT_ROUNDS * (schedule->substep + 1) + round;
        const uint32_t flags = round == 0                ? LAUNCH_FIRST
                               : round + 1 == CUT_ROUNDS ? LAUNCH_LAST
                                                         : 0;
        add_gated(schedule, PASS_guard_nearby, 0, schedule->layout->leaves,
                  flags | sewn_flag(schedule), stamp);
        add_particles(schedule, PASS_shorten, 0, stamp);
    }
}

static void add_opening(Schedule *schedule) {
    const Layout *layout = schedule->layout;
    if (layout->sleep) {
        const uint32_t blocks = layout->slots / BLOCK_SLOTS;
        add_range(schedule, PASS_disturb, 0, schedule->world->collider_count > 0 ? blocks : 0, 0,
                  0);
        add_range(schedule, PASS_wake, 0, 1, 0, 0);
        add_range(schedule, PASS_sewn_sleep, 0, schedule->world->seam_count > 0, 0, 0);
    }
    add_items(schedule, PASS_skin, layout->skins ? layout->slots : 0, 0);
    if (layout->air) {
        add_particles(schedule, PASS_gusts, 0, 0);
        add_items(schedule, PASS_frame_wind, schedule->world->frame.used ? layout->slots : 0,
                  schedule->world->settings.substeps);
    }
    if (layout->self_collision) {
        add_neighbour_search(schedule);
    }
    if (layout->leaves > 0) {
        add_pair_search(schedule);
    }
}

/* Colour by colour under either relaxation: a Jacobi sweep would carry a load only one link on. */
static void add_coarse_sweep(Schedule *schedule, uint32_t index) {
    const CoarseRange *range = &schedule->layout->coarse[index];
    uint32_t first = range->first_link;
    for (uint32_t colour = 0; colour < range->colours; colour++) {
        const uint32_t count = tc_coarse_colour_size(schedule->world, index, colour);
        add_gated(schedule, PASS_coarse_links, first, count, 0, 0);
        first += count;
    }
}

static void add_coarse_levels(Schedule *schedule) {
    const CoarseRange *ranges = schedule->layout->coarse;
    for (uint32_t index = MAX_COARSE_LEVELS; index-- > 0;) {
        add_gated(schedule, PASS_coarse_nodes, ranges[index].first_node, ranges[index].nodes, 0, 0);
        for (int sweep = 0; sweep < (index == 0 ? 1 : COARSE_SWEEPS); sweep++) {
            add_coarse_sweep(schedule, index);
        }
    }
    if (ranges[0].nodes > 0) {
        add_particles(schedule, PASS_coarse_spread, 0, 0);
    }
}

/* Gauss-Seidel takes a dispatch for each colour, and Jacobi one for the whole kind. */
static void add_constraints(Schedule *schedule, Kind kind, uint32_t flags) {
    const Layout *layout = schedule->layout;
    const PassId pass = kind == KIND_HINGES  ? PASS_hinges
                        : kind == KIND_FACES ? PASS_membrane
                                             : PASS_links;
    uint32_t first = tc_first_constraint(layout, kind);
    flags |= pass == PASS_links && layout->limits ? LAUNCH_LIMITS : 0;
    if (layout->jacobi) {
        add_gated(schedule, pass, first, layout->constraints[kind], flags | LAUNCH_JACOBI,
                  tc_first_correction(layout, kind) - first * kind_corners(kind));
        return;
    }
    for (uint32_t colour = 0; colour < layout->colours[kind]; colour++) {
        const uint32_t count = tc_world_colour_size(schedule->world, kind, colour);
        add_gated(schedule, pass, first, count, flags, 0);
        first += count;
    }
}

static void add_stitches(Schedule *schedule, uint32_t flags) {
    const ConstraintSet *set = &schedule->world->stitches;
    for (uint32_t colour = 0; colour < set->colours; colour++) {
        add_gated(schedule, PASS_stitches, set->colour_start[colour], colour_size(set, colour),
                  flags, 0);
    }
}

static void add_leashes(Schedule *schedule) {
    if (schedule->layout->skins) {
        add_particles(schedule, PASS_leash, 0, schedule->substep);
    }
}

static void add_colliders(Schedule *schedule) {
    const Layout *layout = schedule->layout;
    if (layout->swept) {
        add_items(schedule, PASS_swept_faces, layout->triangles, schedule->substep);
        add_particles(schedule, PASS_swept_particles, 0, 0);
    }
    add_particles(schedule, PASS_contact, 0, schedule->substep);
    if (layout->mesh_nodes > 0) {
        add_particles(schedule, PASS_mesh_contact, 0, schedule->substep);
    }
}

/* Bending goes first and stretch last: in the other order a stiff hanging sheet blows up. */
static void add_iteration(Schedule *schedule, uint32_t iteration) {
    const Layout *layout = schedule->layout;
    const tricot_settings *settings = &schedule->world->settings;
    const uint32_t left = settings->iterations - iteration;
    const uint32_t flags = (iteration > 0 ? LAUNCH_RECALL : 0) | (left > 1 ? LAUNCH_KEEP : 0);
    const bool bends =
        settings->bending_iterations == 0 || iteration < settings->bending_iterations;
    const Kind first_kind = bends ? KIND_HINGES : KIND_SHEAR_LINKS;
    for (Kind kind = first_kind; kind < KIND_COUNT; kind++) {
        add_constraints(schedule, kind, flags);
    }
    if (layout->jacobi) {
        add_particles(schedule, PASS_average, 0, tc_first_correction(layout, first_kind));
    }
    add_stitches(schedule, flags);
    add_gated(schedule, PASS_soft_pins, 0, layout->soft_pins ? layout->pins : 0, flags, 0);

    const bool touches = settings->contact_iterations == 0 || left <= settings->contact_iterations;
    if (touches && layout->self_collision) {
        add_particles(schedule, PASS_self_contact, 0, layout->slots);
        add_particles(schedule, PASS_separate, 0, 0);
    }
    if (touches && layout->leaves > 0) {
        const bool again = iteration > 0 && left != settings->contact_iterations;
        add_items(schedule, PASS_close_pairs, layout->leaves, 0);
        for (uint32_t solve = 0; solve < (left == 1 ? PAIR_SOLVES : 1); solve++) {
            add_pair_contact(schedule, again || solve > 0 ? LAUNCH_RECALL : 0);
        }
    }
    if (touches && schedule->world->collider_count > 0) {
        add_leashes(schedule); /* so that little is left to do afterwards, into a collider */
        add_colliders(schedule);
    }
    add_leashes(schedule);
}

static void add_substep(Schedule *schedule) {
    const Layout *layout = schedule->layout;
    const tricot_settings *settings = &schedule->world->settings;
    const uint32_t first = schedule->substep == 0 ? LAUNCH_FIRST : 0;
    const uint32_t last = schedule->substep + 1 == settings->substeps ? LAUNCH_LAST : 0;
    add_gated(schedule, PASS_anchors, 0, layout->pins, last, schedule->substep);
    add_items(schedule, PASS_frame_inertia, schedule->world->frame.used ? layout->slots : 0,
              schedule->substep);
    add_items(schedule, PASS_air_faces, layout->air ? layout->triangles : 0, 0);
    if (layout->air) {
        add_particles(schedule, PASS_air, 0, 0);
    }
    add_items(schedule, PASS_pressure, layout->pressure ? layout->slots : 0, 0);
    add_particles(schedule, PASS_predict, first, 0);
    add_coarse_levels(schedule);
    for (uint32_t iteration = 0; iteration < settings->iterations; iteration++) {
        add_iteration(schedule, iteration);
    }
    if (layout->leaves > 0) {
        add_crossing_guard(schedule);
    }
    add_particles(schedule, PASS_commit, layout->self_collision ? LAUNCH_SELF | first : 0, 0);
}

static void add_tearing(Schedule *schedule) {
    const Layout *layout = schedule->layout;
    add_items(schedule, PASS_tear, layout->triangles, 0);
    add_items(schedule, PASS_cut_triangles, layout->triangles, 0);
    add_items(schedule, PASS_cut_hinges, layout->constraints[KIND_HINGES],
              tc_first_footing(layout, KIND_HINGES));
    add_items(schedule, PASS_cut_links, layout->links, tc_first_footing(layout, KIND_BEND_LINKS));
    add_items(schedule, PASS_cut_faces, layout->constraints[KIND_FACES],
              tc_first_footing(layout, KIND_FACES));
    add_items(schedule, PASS_cut_tethers, layout->pins > 0 ? layout->slots : 0, 0);
    add_items(schedule, PASS_count_tears, 1, 0);
}

static void add_closing(Schedule *schedule) {
    const Layout *layout = schedule->layout;
    add_items(schedule, PASS_creases, layout->plastic ? layout->constraints[KIND_HINGES] : 0, 0);
    if (layout->tears) {
        add_tearing(schedule);
    }
    add_items(schedule, PASS_motion, layout->self_collision ? layout->slots / BLOCK_SLOTS : 0, 0);
    if (layout->sleep) {
        add_items(schedule, PASS_pair_rest, layout->leaves, 0);
        add_particles(schedule, PASS_settle, layout->self_collision ? LAUNCH_SELF : 0,
                      layout->slots);
        add_range(schedule, PASS_doze, 0, 1, 0, 0);
        add_range(schedule, PASS_sewn_sleep, 0, schedule->world->seam_count > 0, 0, 0);
    }
    add_range(schedule, PASS_normals, 0, layout->slots, 0, 0);
}

tricot_status tc_build_schedule(tricot_world *world) {
    Schedule schedule = {.world = world, .layout = &world->layout};
    if (world->cloth_count > 0) {
        add_opening(&schedule);
        for (uint32_t substep = 0; substep < world->settings.substeps; substep++) {
            schedule.substep = substep;
            add_substep(&schedule);
        }
        add_closing(&schedule);
    }
    tc_free(&world->host, world->program.dispatches);
    world->program.dispatches = schedule.dispatches;
    world->program.dispatch_count = schedule.count;
    return schedule.status;
}
