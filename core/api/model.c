/* Describes a world to another solver, and takes that solver's results. */
#include "core/base/arguments.h"
#include "core/features/air/air.h"
#include "core/features/colliders/roster.h"
#include "core/features/hinges/hinges.h"
#include "core/features/hinges/plate.h"
#include "core/features/links/links.h"
#include "core/features/pins/pins.h"
#include "core/features/pressure/pressure.h"
#include "core/features/seams/seams.h"
#include "core/features/surfaces/surfaces.h"
#include "core/model/weave.h"
#include "core/runtime/prepare.h"
#include "core/runtime/step.h"

static const ConstraintId link_types[] = {CONSTRAINT_bend_links, CONSTRAINT_shear_links,
                                          CONSTRAINT_stretch_links, CONSTRAINT_faceless_links};
#define LINK_TYPES (sizeof link_types / sizeof *link_types)

/* NULL for a feature that the model describes, or that is only a way of solving or drawing. So a
 * new feature counts as left out until it is named here. */
static const char *name_if_left_out(FeatureId feature) {
    switch (feature) {
    case FEATURE_air:
    case FEATURE_colliders:
    case FEATURE_convergence:
    case FEATURE_damping:
    case FEATURE_hinges:
    case FEATURE_jacobi:
    case FEATURE_links:
    case FEATURE_membrane:
    case FEATURE_multigrid:
    case FEATURE_particles:
    case FEATURE_patches:
    case FEATURE_pins:
    case FEATURE_pressure:
    case FEATURE_probe:
    case FEATURE_render:
    case FEATURE_seam_normals:
    case FEATURE_seams:
    case FEATURE_surfaces:
    case FEATURE_swept_colliders:
    case FEATURE_triangle_contact:
    case FEATURE_vertices:
        return NULL;
    case FEATURE_forces:
        return "the real-time solver's measuring of forces";
    case FEATURE_frame:
        return "a moving frame";
    case FEATURE_particle_contact:
        return "self_collision by \"particles\" (\"triangles\" would do)";
    case FEATURE_skinned_colliders:
        return "a skinned collider";
    case FEATURE_skinning:
        return "a skin";
    case FEATURE_sleep:
        return "a rest_speed";
    case FEATURE_tearing:
        return "tearing";
    default:
        return "a feature that has no model";
    }
}

static const char *left_out_of(const Cloth *cloth) {
    for (FeatureId feature = 0; feature < FEATURE_COUNT; feature++) {
        if (uses(cloth, feature) && name_if_left_out(feature)) {
            return name_if_left_out(feature);
        }
    }
    if (cloth->sizes[POOL_hinges] > 0 && cloth->material.yield_angle < PI) {
        return "plasticity";
    }
    if (isfinite(settings_of(cloth)->max_speed)) {
        return "a max_speed";
    }
    return cloth->group->paused ? "a paused group" : NULL;
}

static uint32_t particle_at(const Cloth *cloth, uint32_t slot) {
    return cloth->first_vertex + cloth->vertex_of[slot];
}

static void describe_particles(const Cloth *cloth, const ClothState *state, const double *exposures,
                               tricot_model *model) {
    const tricot_settings *settings = settings_of(cloth);
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        tricot_model_particle *particle = &model->particles[particle_at(cloth, slot)];
        *particle = (tricot_model_particle){
            .mass = particle_mass(cloth, slot),
            .area = cloth->areas[slot],
            .thickness = particle_thickness(cloth, slot),
            .contact_thickness = contact_thickness(cloth, slot),
            .damping = settings->damping + painted(cloth, PAINT_DAMPING, &slot, 1),
            .exposure = exposures[slot] * painted(cloth, PAINT_DRAG, &slot, 1),
            .cloth = cloth->index};
        vector_to(positions_in(state)[slot], particle->position);
        vector_to(scale(displacements_in(state)[slot], 1 / substep_length(settings)),
                  particle->velocity);
        vector_to(cloth->rest[slot], particle->rest);
    }
}

static tricot_model_triangle describe_triangle(const Cloth *cloth, uint32_t triangle) {
    const tricot_material *material = &cloth->material;
    const uint32_t *at = corners_of(cloth, triangle);
    const Weave weave = tc_is_face(cloth, triangle) ? tc_weave(cloth, triangle) : (Weave){0};
    tricot_model_triangle own = {.area = weave.area};
    for (int corner = 0; corner < 3; corner++) {
        own.corners[corner] = particle_at(cloth, at[corner]);
        own.wings[corner] = TRICOT_MODEL_NONE;
        own.warp[corner] = weave.warp[corner];
        own.weft[corner] = weave.weft[corner];
    }
    if (weave.area > 0 && material->in_plane == TRICOT_IN_PLANE_MEMBRANE) {
        const double paint = painted(cloth, PAINT_STRETCH, at, 3);
        own.stretch[0] = material->stretch * paint;
        own.stretch[1] = weft_stretch(material) * paint;
        own.shear = material->shear * paint;
        own.buckling[0] = buckling_load(material, material->bending, 2 * weave.area);
        own.buckling[1] = buckling_load(material, weft_bending(material), 2 * weave.area);
    }
    return own;
}

static tricot_status describe_surface(const Cloth *cloth, const ClothState *state,
                                      tricot_model *model) {
    tricot_model_triangle *triangles = model->triangles + model->triangle_count;
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        triangles[triangle] = describe_triangle(cloth, triangle);
    }
    if (cloth->sizes[POOL_hinges] > 0) {
        TRY(tc_describe_plate(&cloth->world->host, cloth, model->hinge_count, model->hinges,
                              triangles));
    }
    for (uint32_t hinge = 0; hinge < cloth->sizes[POOL_hinges]; hinge++) {
        tricot_model_hinge *own = &model->hinges[model->hinge_count++];
        own->rest_angle = *value_in(state, STATE_rest_angle, hinge);
        for (int corner = 0; corner < 4; corner++) {
            own->corners[corner] =
                particle_at(cloth, cloth->sets[CONSTRAINT_hinges].items[hinge].at[corner]);
        }
    }
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        if (triangle_is_used(cloth, triangle)) {
            model->triangles[model->triangle_count++] = triangles[triangle];
        }
    }
    return TRICOT_OK;
}

static void add_link(const Cloth *cloth, tricot_model_link link, tricot_model *model) {
    if (link.stiffness > 0 && !(cloth->held[link.ends[0]] && cloth->held[link.ends[1]])) {
        link.ends[0] = particle_at(cloth, link.ends[0]);
        link.ends[1] = particle_at(cloth, link.ends[1]);
        model->links[model->link_count++] = link;
    }
}

static void describe_links(const Cloth *cloth, tricot_model *model) {
    for (const ConstraintId *id = link_types; id < link_types + LINK_TYPES; id++) {
        for (ConstraintCursor at = {0};
             cloth->sets[*id].solved && tc_next_constraint(cloth, *id, &at);) {
            tricot_model_link links[2];
            const uint32_t count = tc_describe_link(cloth, *id, &at.constraint, links);
            for (uint32_t i = 0; i < count; i++) {
                add_link(cloth, links[i], model);
            }
        }
    }
}

static void describe_pins(const Cloth *cloth, tricot_model *model) {
    const Pins *pins = pins_of(cloth);
    for (const Pin *pin = pins->items; pin < pins->items + pins->count; pin++) {
        tricot_model_pin *own = &model->pins[model->pin_count++];
        own->stiffness = pin->stiffness;
        own->particle = cloth->first_vertex + pin->vertex;
        vector_to(pin->place, own->place);
        vector_to(pin->target, own->target);
    }
    for (uint32_t i = 0; pins->count > 0 && tc_is_tethered(cloth) && i < 2 * cloth->particles;
         i++) {
        const Geodesic tether = pins->tethers[i];
        if (tether.source != NO_INDEX) {
            add_link(cloth,
                     (tricot_model_link){.length = tether.length,
                                         .stiffness = TRICOT_RIGID,
                                         .slack = tether.length,
                                         .most_push = INFINITY,
                                         .most_pull = INFINITY,
                                         .ends = {i / 2, tether.source}},
                     model);
        }
    }
}

static tricot_status describe_cloth(const Cloth *cloth, tricot_model *model) {
    tricot_world *world = cloth->world;
    tricot_model_cloth *own = &model->cloths[cloth->index];
    *own = (tricot_model_cloth){.material = &cloth->material,
                                .options = &cloth->options,
                                .pressure = pressure_of(cloth)->pressure,
                                .spacing = cloth->spacing,
                                .swept_radius = swept_radius(cloth),
                                .group = cloth->group->id,
                                .first_particle = cloth->first_vertex};
    vector_to(total_acceleration(settings_of(cloth)), own->acceleration);
    if (!model->left_out) {
        model->left_out = left_out_of(cloth);
        model->left_out_cloth = cloth->index;
    }
    describe_links(cloth, model);
    describe_pins(cloth, model);
    ClothState state;
    TRY(tc_read_state(world, cloth, &state));
    double *exposures = tc_find_exposures(&world->host, cloth);
    if (exposures) {
        describe_particles(cloth, &state, exposures, model);
    }
    const tricot_status status =
        exposures ? describe_surface(cloth, &state, model) : TRICOT_ERROR_MEMORY;
    tc_free(&world->host, exposures);
    tc_free_state(&world->host, &state);
    return status;
}

static tricot_status describe_seams(const Group *group, tricot_model *model) {
    if (!tc_next_seam(group, NULL)) {
        return TRICOT_OK;
    }
    uint32_t *welds = tc_find_welds(group);
    TRY(allocated(welds));
    for (Seam *seam = NULL; (seam = tc_next_seam(group, seam));) {
        tricot_model_stitch stitch = {seam->length, seam->stiffness, seam->closing_speed, {0}};
        for (size_t end = 0; end < 2 * (size_t)seam->pair_count; end++) {
            stitch.ends[end % 2] = seam->cloths[end % 2]->first_vertex + seam->pairs[end];
            model->particles[stitch.ends[end % 2]].weld = welds[group_slot(seam, end)];
            model->stitches[model->stitch_count] = stitch;
            model->stitch_count += end % 2;
        }
    }
    tc_free(&group->world->host, welds);
    return TRICOT_OK;
}

static tricot_model_collider describe_collider(const Collider *collider) {
    tricot_model_collider own = {.options = &collider->options,
                                 .sharpness = tc_sharpness(collider),
                                 .group = collider->group->id};
    const Pose poses[2] = {collider->pose, collider->target};
    for (int i = 0; i < 2; i++) {
        vector_to(poses[i].position, own.positions[i]);
        rotation_to(poses[i].rotation, own.rotations[i]);
    }
    if (collider->mesh) {
        own.vertices[0] = collider->mesh->places;
        own.vertices[1] = collider->mesh->targets;
    }
    return own;
}

static bool make_room(tricot_world *world, tricot_model *model) {
    Host *host = &world->host;
    size_t hinges = 0;
    size_t links = 0;
    size_t pins = 0;
    size_t stitches = 0;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        hinges += cloth->sizes[POOL_hinges];
        pins += pins_of(cloth)->count;
        links += tc_is_tethered(cloth) ? 2 * (size_t)cloth->particles : 0;
        for (size_t type = 0; type < LINK_TYPES; type++) {
            links += (size_t)solved_count(cloth, link_types[type]) *
                     (cloth->material.max_stretch < TRICOT_UNLIMITED ? 2 : 1);
        }
    }
    for (uint32_t i = 0; i < seams_of(world)->count; i++) {
        stitches += seams_of(world)->items[i].pair_count;
    }
    model->cloths = tc_allocate(host, model->cloth_count, sizeof *model->cloths);
    model->particles = tc_allocate(host, model->particle_count, sizeof *model->particles);
    model->triangles = tc_allocate(host, world->triangles, sizeof *model->triangles);
    model->hinges = tc_allocate(host, hinges, sizeof *model->hinges);
    model->links = tc_allocate(host, links, sizeof *model->links);
    model->pins = tc_allocate(host, pins, sizeof *model->pins);
    model->stitches = tc_allocate(host, stitches, sizeof *model->stitches);
    model->colliders = tc_allocate(host, model->collider_count, sizeof *model->colliders);
    return model->cloths && model->particles && model->triangles && model->hinges && model->links &&
           model->pins && model->stitches && model->colliders;
}

static tricot_status describe(tricot_world *world, tricot_model *model) {
    const Surfaces *surfaces = world->parts[FEATURE_surfaces];
    *model = (tricot_model){.cloth_count = world->cloth_count,
                            .particle_count = world->particles,
                            .collider_count = collider_list(world)->count,
                            .frictions = surfaces->frictions,
                            .contact_stiffnesses = surfaces->stiffnesses};
    TRY(allocated(make_room(world, model)));
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        TRY(describe_cloth(world->cloths[i], model));
    }
    for (uint32_t i = 0; i < world->group_count; i++) {
        TRY(describe_seams(world->groups[i], model));
    }
    for (uint32_t i = 0; i < model->collider_count; i++) {
        model->colliders[i] = describe_collider(tc_collider_at(world, i));
    }
    return TRICOT_OK;
}

/* A capture could not hold what the other solver does. */
static tricot_status enter(tricot_world *world) {
    TRY(tc_ready(world));
    return tc_refuse_if_capturing(world->capture, "another solver");
}

tricot_status tricot_model_read(tricot_world *world, tricot_model **model) {
    TRY(enter(world));
    if (!model) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT, "model must not be NULL");
    }
    *model = tc_allocate(&world->host, 1, sizeof **model);
    const tricot_status status = *model ? describe(world, *model) : TRICOT_ERROR_MEMORY;
    if (status != TRICOT_OK) {
        tricot_model_free(world, *model);
        *model = NULL;
    }
    return status;
}

void tricot_model_free(tricot_world *world, tricot_model *model) {
    if (world && model) {
        void *const parts[] = {model->cloths,   model->particles, model->triangles,
                               model->hinges,   model->links,     model->pins,
                               model->stitches, model->colliders, model};
        for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
            tc_free(&world->host, parts[i]);
        }
    }
}

static void take_state(Cloth *cloth, const double *positions, const double *velocities) {
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        const size_t first = 3 * (size_t)particle_at(cloth, slot);
        positions_in(&cloth->staged)[slot] = vector_from(positions + first);
        displacements_in(&cloth->staged)[slot] =
            scale(vector_from(velocities + first), substep_length(settings_of(cloth)));
    }
}

tricot_status tricot_model_commit(tricot_world *world, const double *positions,
                                  const double *velocities, size_t count, uint32_t timed) {
    TRY(enter(world));
    Host *host = &world->host;
    REQUIRE(
        tc_array_fits(host, positions, count, 3 * (size_t)world->particles) &&
        tc_array_fits(host, velocities, count, count) &&
        tc_all_within(host, "positions", positions, sizeof(double), count, -LARGEST, LARGEST) &&
        tc_all_within(host, "velocities", velocities, sizeof(double), count, -LARGEST, LARGEST));
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        TRY(tc_stage(world, world->cloths[i]));
    }
    TRY(tc_stream_step(world, 1));
    const Clock clock = world->clock;
    tc_finish_step(world, 1);
    world->clock = timed ? world->clock : clock;
    world->clock.between_steps = false;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        take_state(world->cloths[i], positions, velocities);
        tc_suspect_tangles(world->cloths[i], &world->cloths[i]->staged);
    }
    world->all_woken = true;
    return TRICOT_OK;
}
