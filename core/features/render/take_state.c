/* Swapping a level of detail: one cloth takes the state of another mesh of the same garment, to
 * which its particles are bound as a render mesh's vertices are. */
#include "core/constraints/sets.h"
#include "core/features/pins/pins.h"
#include "core/features/render/meshes.h"
#include "core/generated/edits.h"
#include "core/model/weave.h"
#include "core/world/state.h"

/* In spacings: a pin that is nearer to its start has only been rounded. */
#define STILL_PIN 1e-4

enum {
    RELAXING_ROUNDS = 64
};

typedef struct {
    uint32_t ends[2];
    double length; /* that it should have */
} Edge;

typedef struct {
    Cloth *cloth;
    Cloth *source;
    ClothState downloaded;
    const ClothState *state; /* the source's */
    Vector *starts;          /* of the cloth's particles by slot, then of its edges' middles */
    SurfaceBinding binding;  /* of those to the source */
    GuidePose *poses;
    Edge *edges; /* the cloth's */
} Handover;

static tricot_status check_cloths(Host *host, const Cloth *cloth, const Cloth *source) {
    if (cloth == source) {
        return tc_fail(host, TRICOT_ERROR_ARGUMENT, "cloth %u cannot take its own state",
                       cloth->id);
    }
    if (skin_of(cloth) && bone_count_of(cloth) != bone_count_of(source)) {
        return tc_fail(host, TRICOT_ERROR_ARGUMENT,
                       "cloth %u has %u bones and cloth %u has %u: give both the same skeleton",
                       cloth->id, bone_count_of(cloth), source->id, bone_count_of(source));
    }
    return TRICOT_OK;
}

static uint32_t edge_count(const Cloth *cloth) {
    return cloth->sets[CONSTRAINT_stretch_links].count;
}

static void list_starts(const Handover *handover) {
    const Cloth *cloth = handover->cloth;
    Vector *starts = handover->starts;
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        starts[slot] = cloth_start(cloth, slot);
    }
    ConstraintCursor cursor = {0};
    for (uint32_t i = 0; tc_next_constraint(cloth, CONSTRAINT_stretch_links, &cursor); i++) {
        const uint32_t *at = cursor.constraint.at;
        handover->edges[i] = (Edge){.ends = {at[0], at[1]}};
        starts[cloth->particles + i] = interpolate(starts[at[0]], starts[at[1]], 0.5);
    }
}

static tricot_status bind_particles(Host *host, Handover *handover) {
    const Cloth *cloth = handover->cloth;
    const uint32_t count = cloth->particles + edge_count(cloth);
    handover->starts = tc_allocate(host, count, sizeof *handover->starts);
    handover->edges = tc_allocate(host, edge_count(cloth), sizeof *handover->edges);
    TRY(allocated(handover->starts && handover->edges));
    list_starts(handover);
    TRY(tc_bind_to_surface(host, &handover->source, 1, handover->starts, count,
                           &handover->binding));
    const double furthest = fmax(handover->binding.extent / 10, handover->source->longest_edge);
    for (uint32_t vertex = 0; vertex < cloth->particles; vertex++) {
        const double gap = handover->binding.points[cloth->slot_of[vertex]].distance;
        if (gap > furthest) {
            return tc_fail(host, TRICOT_ERROR_ARGUMENT,
                           "particle %u of cloth %u starts %.3g m from cloth %u: build both in the "
                           "same place, as the same garment",
                           vertex, cloth->id, gap, handover->source->id);
        }
    }
    return TRICOT_OK;
}

/* As the kernel has it: negative if the cloth is mirrored. */
static double size_of(const Cloth *cloth) {
    const uint32_t bone = tc_main_bone(cloth);
    if (bone == NO_INDEX) {
        return 1;
    }
    const Affine *map = &skin_of(cloth)->bones[bone].pose;
    return copysign(sqrt((dot(map->x, map->x) + dot(map->y, map->y) + dot(map->z, map->z)) / 3),
                    dot(map->x, cross(map->y, map->z)));
}

/* All that can fail. */
static tricot_status gather(tricot_world *world, Handover *handover) {
    Cloth *source = handover->source;
    TRY(bind_particles(&world->host, handover));
    handover->state = is_on_host(source) ? &source->staged : &handover->downloaded;
    TRY(is_on_host(source) ? tc_stage(world, source)
                           : tc_download_state(world, source, &handover->downloaded));
    handover->poses = tc_pose_guides(&world->host, source, &handover->binding,
                                     positions_in(handover->state), size_of(source));
    TRY(allocated(handover->poses));
    return tc_stage(world, handover->cloth);
}

static uint32_t source_slot(const Handover *handover, const SurfacePoint *point, int corner) {
    return handover->binding.guides[point->guides[corner]].slot;
}

static void take_particles(const Handover *handover) {
    const Cloth *cloth = handover->cloth;
    const Vector *theirs = displacements_in(handover->state);
    const double ratio =
        substep_length(settings_of(cloth)) / substep_length(settings_of(handover->source));
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        const SurfacePoint *point = &handover->binding.points[slot];
        Vector travel = {0};
        for (int i = 0; i < 3; i++) {
            travel = add(travel, scale(theirs[source_slot(handover, point, i)], point->weights[i]));
        }
        positions_in(&cloth->staged)[slot] =
            tc_follow_guides(handover->poses, point, handover->starts[slot]);
        displacements_in(&cloth->staged)[slot] = scale(travel, ratio);
    }
}

/* A pin goes with the source's pins at the corners of its triangle, and stays exactly where it was
 * built while they do. If there are none, it goes with its particle. */
static void take_pin(const Handover *handover, Pin *pin) {
    const Cloth *source = handover->source;
    const uint32_t slot = handover->cloth->slot_of[pin->vertex];
    const SurfacePoint *point = &handover->binding.points[slot];
    Vector moved = {0};
    Vector pending = {0};
    Vector foot = {0};
    double total = 0;
    for (int i = 0; i < 3; i++) {
        const Pin *theirs = tc_find_pin(source, source->vertex_of[source_slot(handover, point, i)]);
        if (theirs && point->weights[i] > 0) {
            const Vector start = handover->poses[point->guides[i]].start;
            moved = add(moved, scale(subtract(theirs->place, start), point->weights[i]));
            pending =
                add(pending, scale(subtract(theirs->target, theirs->place), point->weights[i]));
            foot = add(foot, scale(start, point->weights[i]));
            total += point->weights[i];
        }
    }
    pin->place = pin->target = positions_in(&handover->cloth->staged)[slot];
    if (total > 0) {
        foot = scale(foot, 1 / total);
        const Vector arm =
            tc_turn_with_guides(handover->poses, point, subtract(handover->starts[slot], foot));
        pin->place = norm(moved) < STILL_PIN * source->spacing
                         ? handover->starts[slot]
                         : add(add(foot, scale(moved, 1 / total)), arm);
        pin->target = add(pin->place, scale(pending, 1 / total));
    }
}

static void take_holds(const Handover *handover) {
    Cloth *cloth = handover->cloth;
    for (uint32_t i = 0; i < bone_count_of(cloth); i++) {
        skin_of(cloth)->bones[i] = skin_of(handover->source)->bones[i];
    }
    const Pins *pins = pins_of(cloth);
    for (Pin *pin = pins->items; pin < pins->items + pins->count; pin++) {
        const uint32_t slot = cloth->slot_of[pin->vertex];
        take_pin(handover, pin);
        if (pin->stiffness == TRICOT_RIGID && skin_of(cloth)) {
            const Affine blend = tc_blend(skin_of(cloth), slot, false);
            pin->place = mapped(&blend, handover->starts[slot]);
        }
        if (pin->stiffness == TRICOT_RIGID) {
            positions_in(&cloth->staged)[slot] = pin->place;
        }
    }
    tc_aim_pins(cloth);
    tc_follow_scale(cloth);
}

/* The source's length over its rest length, in a point's triangle and along a line of the
 * starting shape. */
static double source_stretch(const Handover *handover, const SurfacePoint *point, Vector line) {
    Vector starts[3];
    for (int i = 0; i < 3; i++) {
        starts[i] = handover->poses[point->guides[i]].start;
    }
    const Vector normal = area_normal(starts[0], starts[1], starts[2]);
    Vector now = {0};
    Vector rest = {0};
    for (int i = 0; i < 3; i++) {
        const double rate =
            dot(cross(subtract(starts[(i + 2) % 3], starts[(i + 1) % 3]), line), normal);
        now = add(now, scale(handover->poses[point->guides[i]].place, rate));
        rest = add(rest, scale(handover->source->rest[source_slot(handover, point, i)], rate));
    }
    return norm(rest) > 0 ? norm(now) / norm(rest) : 1;
}

/* Each edge is to be strained as the source is. Rigid cloth stretches only by the solver's error,
 * though, of which a coarser mesh has less. */
static void measure_edges(const Handover *handover) {
    const Cloth *cloth = handover->cloth;
    const Cloth *source = handover->source;
    const double growth = tc_wanted_scale(cloth) / cloth->scale; /* at the next prepare */
    const double their_growth = tc_wanted_scale(source) / source->scale;
    const double fineness = fmin(their_growth * source->spacing / (growth * cloth->spacing), 1);
    const double kept = least_stretch(&cloth->material) == TRICOT_RIGID ? fineness * fineness : 1;
    for (uint32_t i = 0; i < edge_count(cloth); i++) {
        const uint32_t *ends = handover->edges[i].ends;
        const Vector line = subtract(handover->starts[ends[1]], handover->starts[ends[0]]);
        const double strain =
            source_stretch(handover, &handover->binding.points[cloth->particles + i], line) /
                their_growth -
            1;
        handover->edges[i].length = (1 + (strain > 0 ? kept : 1) * strain) * growth *
                                    distance(cloth->rest[ends[0]], cloth->rest[ends[1]]);
    }
}

/* A coarse edge cuts across folds, and a fine one follows a curve that the source only implies. The
 * next step would mend their lengths within a substep, and keep the speed that this took. */
static void relax_edges(const Handover *handover) {
    const Cloth *cloth = handover->cloth;
    const Edge *end = handover->edges + edge_count(cloth);
    Vector *positions = positions_in(&cloth->staged);
    for (int round = 0; round < RELAXING_ROUNDS; round++) {
        for (const Edge *edge = handover->edges; edge < end; edge++) {
            const uint32_t a = edge->ends[0];
            const uint32_t b = edge->ends[1];
            const int loose = !cloth->held[a] + !cloth->held[b];
            const Vector span = subtract(positions[b], positions[a]);
            const double length = norm(span);
            if (loose > 0 && length > 0) {
                const Vector pull = scale(span, (length - edge->length) / (length * loose));
                positions[a] = cloth->held[a] ? positions[a] : add(positions[a], pull);
                positions[b] = cloth->held[b] ? positions[b] : subtract(positions[b], pull);
            }
        }
    }
}

tricot_status tc_cloth_take_state(tricot_world *world, tricot_cloth cloth, tricot_cloth source) {
    Handover handover = {0};
    TRY(tc_edit_cloth(world, cloth, &handover.cloth));
    Host *host = &world->host;
    TRY(tc_find_cloth(world, source, &handover.source));
    TRY(check_cloths(host, handover.cloth, handover.source));
    const tricot_status status = gather(world, &handover);
    if (status == TRICOT_OK) {
        take_particles(&handover);
        take_holds(&handover);
        measure_edges(&handover);
        relax_edges(&handover);
        tc_suspect_tangles(handover.cloth, &handover.cloth->staged);
        tc_wake_around(handover.cloth);
    }
    tc_free_state(host, &handover.downloaded);
    tc_free(host, handover.starts);
    tc_free_surface_binding(host, &handover.binding);
    tc_free(host, handover.poses);
    tc_free(host, handover.edges);
    return status;
}
