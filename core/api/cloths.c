/* Adding, rebuilding, removing and describing cloths. */
#include "core/runtime/cloths.h"
#include "core/api/materials.h"
#include "core/api/saving.h"
#include "core/constraints/sets.h"
#include "core/features/particle_contact/distances.h"
#include "core/features/pins/pins.h"
#include "core/features/pressure/pressure.h"
#include "core/features/seams/seams.h"
#include "core/features/skinning/skin.h"
#include "core/generated/edits.h"
#include "core/generated/options.h"
#include "core/model/curtain.h"
#include "core/model/grid.h"
#include "core/model/mesh.h"
#include "core/world/state.h"

/* A checked grid or mesh. */
typedef struct {
    bool is_grid;
    uint64_t particles;
    tricot_grid grid;
    tricot_mesh mesh;
} Source;

static bool take_grid(Host *host, const tricot_grid *given, Source *source) {
    tricot_grid *grid = &source->grid;
    const bool acceptable = tc_take_grid(host, given, grid);
    source->is_grid = true;
    source->particles = (uint64_t)grid->columns * grid->rows;
    return acceptable;
}

static bool check_mesh_values(Host *host, const tricot_mesh *mesh) {
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        const Vector at = tc_mesh_vertex(mesh, vertex);
        if (!(norm(at) <= LARGEST)) {
            tc_explain(host, "mesh vertex %u is at %g, %g, %g; it must be finite and within %g m",
                       vertex, at.x, at.y, at.z, LARGEST);
            return false;
        }
    }
    for (size_t i = 0; mesh->uvs && i < 6 * (size_t)mesh->triangle_count; i++) {
        if (!isfinite(mesh->uvs[i])) {
            tc_explain(host, "mesh.uvs[%zu] is %g; it must be finite", i, (double)mesh->uvs[i]);
            return false;
        }
    }
    return tc_indices_below(host, "mesh.triangles", mesh->triangles,
                            3 * (size_t)mesh->triangle_count, mesh->vertex_count);
}

static bool take_mesh(Host *host, const tricot_mesh *given, Source *source) {
    tricot_mesh *mesh = &source->mesh;
    if (!tc_given(host, "mesh", given) || !tc_take_mesh(host, given, mesh)) {
        return false;
    }
    if (!mesh->positions == !mesh->positions_f64) {
        tc_explain(host, "give one of mesh.positions and mesh.positions_f64");
        return false;
    }
    source->particles = mesh->vertex_count;
    return check_mesh_values(host, mesh);
}

static bool take_options(Host *host, const tricot_cloth_options *given, uint32_t particles,
                         tricot_cloth_options *options) {
    return tc_take_cloth_options(host, given, options) &&
           tc_indices_below(host, "pins", options->pins, options->pin_count, particles);
}

/* Takes the shape of another cloth from the same source, if there is one, which it gives. */
static tricot_status shape_cloth(tricot_world *world, const Source *source, Cloth *cloth,
                                 const Cloth **alike) {
    const bool grid = source->is_grid;
    const uint64_t hash = grid ? tc_hash_grid(&source->grid) : tc_hash_mesh(&source->mesh);
    cloth->listings[LISTING_SHAPE].hash = hash;
    *alike =
        tc_look_up(&world->directory, LISTING_SHAPE, hash, grid ? tc_is_from_grid : tc_is_from_mesh,
                   grid ? (const void *)&source->grid : &source->mesh);
    if (*alike) {
        tc_share_shape(cloth, *alike);
    } else {
        TRY(grid ? tc_shape_grid(&world->host, cloth, &source->grid)
                 : tc_shape_mesh(&world->host, cloth, &source->mesh));
        tc_finish_shape(cloth);
    }
    tc_report_flaws(&world->host, cloth);
    return TRICOT_OK;
}

/* Gives a shaped cloth its place, its start and its pins. */
static tricot_status hang_cloth(tricot_world *world, const Source *source, Cloth *cloth,
                                const Cloth *alike) {
    Host *host = &world->host;
    tricot_cloth_options *options = &cloth->options;
    cloth->placement = (Placement){subtract(vector_from(options->origin), world->origin),
                                   tc_rotation_from(options->rotation), world->origin.y};
    bool *pinned = tc_allocate(host, source->particles, sizeof *pinned);
    TRY(allocated(pinned));
    for (uint32_t i = 0; i < options->pin_count; i++) {
        pinned[options->pins[i]] = true;
    }
    options->pins = NULL;
    tricot_status status = TRICOT_OK;
    if (source->is_grid) {
        tc_add_preset_pins(&source->grid, pinned);
        status = tc_shape_curtain(host, cloth, &source->grid, pinned);
    }
    if (alike) {
        cloth->start =
            tc_merge(host, cloth->start, alike->start, cloth->particles * sizeof(Vector));
    }
    status = status == TRICOT_OK ? tc_build_pins(host, cloth, pinned) : status;
    tc_free(host, pinned);
    return status;
}

static void warn_of_mixed_contact(tricot_world *world, const Cloth *cloth) {
    const uint32_t mode = cloth->options.self_collision;
    for (uint32_t i = 0; mode != TRICOT_SELF_COLLISION_NONE && i < cloth->group->cloth_count; i++) {
        const uint32_t other = cloth->group->cloths[i]->options.self_collision;
        if (other != TRICOT_SELF_COLLISION_NONE && other != mode) {
            tc_warn(&world->host,
                    "cloths[%u] and cloths[%u] pass through each other: one collides as "
                    "particles and the other as triangles",
                    cloth->group->cloths[i]->index, cloth->index);
            return;
        }
    }
}

/* Puts a built cloth at the end of the world, or in the place of `replaced`. */
static tricot_status install(tricot_world *world, Cloth *cloth, Cloth *replaced) {
    if (replaced) {
        TRY(tc_suspect_sewn(world, replaced));
        tc_unpick(world, replaced);
        tc_replace_cloth(world, replaced, cloth);
    } else {
        TRY(tc_append_cloth(world, cloth));
    }
    tc_warn_of_material(&world->host, cloth);
    warn_of_mixed_contact(world, cloth);
    return TRICOT_OK;
}

static tricot_status build(tricot_world *world, const Source *source,
                           const tricot_material *material, const tricot_cloth_options *options,
                           Cloth *replaced, tricot_cloth *id) {
    Host *host = &world->host;
    TRY(tc_check_room(world, source->particles,
                      source->is_grid ? 2 * source->particles : source->mesh.triangle_count,
                      replaced));
    Cloth *cloth = tc_new_cloth(world);
    TRY(allocated(cloth));
    cloth->unstarted = true;
    cloth->index = replaced ? replaced->index : world->cloth_count;
    tricot_status status =
        accepted(tc_take_material_for(host, material, source->is_grid, &cloth->material) &&
                 take_options(host, options, (uint32_t)source->particles, &cloth->options));
    const Cloth *alike = NULL;
    Group *present = replaced ? replaced->group : NULL;
    status = status == TRICOT_OK
                 ? tc_chosen_group(world, cloth->options.group, present, &cloth->group)
                 : status;
    status = status == TRICOT_OK ? shape_cloth(world, source, cloth, &alike) : status;
    status = status == TRICOT_OK ? hang_cloth(world, source, cloth, alike) : status;
    status = status == TRICOT_OK ? tc_adopt_material(world, cloth, &cloth->material) : status;
    status = status == TRICOT_OK ? install(world, cloth, replaced) : status;
    if (status != TRICOT_OK) {
        tc_free_cloth(world, cloth);
    } else if (id) {
        *id = cloth->id;
    }
    return status;
}

tricot_status tc_world_add_grid(tricot_world *world, const tricot_grid *grid,
                                const tricot_material *material,
                                const tricot_cloth_options *options, tricot_cloth *cloth) {
    Source source = {0};
    TRY(tc_enter_edit(world));
    REQUIRE(take_grid(&world->host, grid, &source));
    return build(world, &source, material, options, NULL, cloth);
}

tricot_status tc_world_add_mesh(tricot_world *world, const tricot_mesh *mesh,
                                const tricot_material *material,
                                const tricot_cloth_options *options, tricot_cloth *cloth) {
    Source source = {0};
    TRY(tc_enter_edit(world));
    REQUIRE(take_mesh(&world->host, mesh, &source));
    return build(world, &source, material, options, NULL, cloth);
}

tricot_status tc_cloth_rebuild_grid(tricot_world *world, tricot_cloth cloth,
                                    const tricot_grid *grid, const tricot_material *material,
                                    const tricot_cloth_options *options) {
    Source source = {0};
    Cloth *old = NULL;
    TRY(tc_edit_cloth(world, cloth, &old));
    REQUIRE(take_grid(&world->host, grid, &source));
    return build(world, &source, material, options, old, NULL);
}

tricot_status tc_cloth_rebuild_mesh(tricot_world *world, tricot_cloth cloth,
                                    const tricot_mesh *mesh, const tricot_material *material,
                                    const tricot_cloth_options *options) {
    Source source = {0};
    Cloth *old = NULL;
    TRY(tc_edit_cloth(world, cloth, &old));
    REQUIRE(take_mesh(&world->host, mesh, &source));
    return build(world, &source, material, options, old, NULL);
}

tricot_status tc_cloth_remove(tricot_world *world, tricot_cloth cloth) {
    Cloth *old = NULL;
    TRY(tc_edit_cloth(world, cloth, &old));
    tc_hash_before_removal(world);
    TRY(tc_suspect_sewn(world, old));
    tc_unpick(world, old);
    tc_replace_cloth(world, old, NULL);
    return TRICOT_OK;
}

uint32_t tricot_world_cloth_count(const tricot_world *world) {
    return world ? world->cloth_count : 0;
}

tricot_cloth tricot_world_cloth_at(const tricot_world *world, uint32_t index) {
    return index < tricot_world_cloth_count(world) ? world->cloths[index]->id : 0;
}

tricot_status tricot_grid_index(const tricot_grid *grid, uint32_t column, uint32_t row,
                                uint32_t *index, tricot_error *error) {
    Host host = {0};
    Source source = {0};
    if (!(tc_given(&host, "index", index) && take_grid(&host, grid, &source) &&
          tc_within(&host, "columns * rows", (double)source.particles, 4, TRICOT_MAX_PARTICLES) &&
          tc_within(&host, "column", column, 0, source.grid.columns - 1) &&
          tc_within(&host, "row", row, 0, source.grid.rows - 1))) {
        return tc_report(&host, TRICOT_ERROR_ARGUMENT, error);
    }
    *index = row * source.grid.columns + column;
    return TRICOT_OK;
}

tricot_status tricot_cloth_get_info(tricot_world *world, tricot_cloth cloth,
                                    tricot_cloth_info *info, size_t size) {
    Cloth *own = NULL;
    TRY(tc_find_cloth(world, cloth, &own));
    const double apart = collision_distance(own);
    const Skin *skin = skin_of(own);
    tricot_cloth_info facts = {
        .particles = own->particles,
        .triangles = own->triangle_count,
        .edges = own->sets[CONSTRAINT_stretch_links].count,
        .hinges = own->sizes[POOL_hinges],
        .pins = pins_of(own)->count,
        .first_vertex = own->first_vertex,
        .gather_used = own->gather_used,
        .floor_used = own->floor_used,
        .group = own->group->id,
        .area = own->area,
        .spacing = own->spacing,
        .pressure = pressure_of(own)->pressure,
        .backstop_radius = skin && skin->has_backstop ? skin->backstop_radius : 0,
        .collision_distance = apart,
        /* A bend link across a hairpin shortens to the collision distance. */
        .contact_slack = apart > 0 ? 1 - apart / (2 * own->spacing) : 0};

    for (uint32_t slot = 0; slot < own->particles; slot++) {
        facts.mass += particle_mass(own, slot);
    }
    facts.particle_mass = facts.mass / own->particles;
    return tc_give(&world->host, info, size, &facts, sizeof facts);
}
