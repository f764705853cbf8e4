/* Adding, rebuilding, removing and describing cloths. */
#include "core/api/arguments.h"
#include "core/api/materials.h"
#include "core/assembly/assembly.h"
#include "core/cloth/constraints.h"
#include "core/cloth/grid.h"
#include "core/cloth/mesh.h"
#include "core/generated/options.h"

#include <string.h>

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

/* Triangles count too, so that no index of a corner or a constraint can overflow. */
static tricot_status check_room(tricot_world *world, const Source *source, const Cloth *replaced) {
    uint64_t particles = source->particles;
    uint64_t triangles = source->is_grid ? 2 * particles : source->mesh.triangle_count;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        particles += world->cloths[i] == replaced ? 0 : cloth_slots(world->cloths[i]);
        triangles += world->cloths[i] == replaced ? 0 : world->cloths[i]->triangle_count;
    }
    if (particles > TRICOT_MAX_PARTICLES || triangles > 3 * (uint64_t)TRICOT_MAX_PARTICLES) {
        return tc_fail(&world->host, TRICOT_ERROR_LIMIT,
                       "the world would hold %.0f particles and %.0f triangles, past the limit of "
                       "%d particles and three triangles for each",
                       (double)particles, (double)triangles, TRICOT_MAX_PARTICLES);
    }
    return TRICOT_OK;
}

static tricot_status shape_cloth(tricot_world *world, const Source *source, Cloth *cloth) {
    Host *host = &world->host;
    tricot_cloth_options *options = &cloth->options;
    const Placement placement = {subtract(vector_from(options->origin), world->origin),
                                 tc_rotation_from(options->rotation), world->origin.y};
    bool *pinned = tc_allocate(host, source->particles, sizeof *pinned);
    if (!pinned) {
        return TRICOT_ERROR_MEMORY;
    }
    for (uint32_t i = 0; i < options->pin_count; i++) {
        pinned[options->pins[i]] = true;
    }
    options->pins = NULL;
    tricot_status status = source->is_grid
                               ? tc_shape_grid(host, cloth, &source->grid, &placement, pinned)
                               : tc_shape_mesh(host, cloth, &source->mesh, &placement);
    if (status == TRICOT_OK) {
        status = tc_cloth_finish(host, cloth, pinned);
    }
    tc_free(host, pinned);
    return status;
}

static uint32_t place_in_world(const tricot_world *world, const Cloth *cloth) {
    uint32_t place = 0;
    while (world->cloths[place] != cloth) {
        place++;
    }
    return place;
}

static void warn_of_mixed_contact(tricot_world *world, const Cloth *cloth) {
    const uint32_t mode = cloth->options.self_collision;
    for (uint32_t i = 0; mode != TRICOT_SELF_COLLISION_NONE && i < world->cloth_count; i++) {
        const uint32_t other = world->cloths[i]->options.self_collision;
        if (other != TRICOT_SELF_COLLISION_NONE && other != mode) {
            tc_warn(&world->host,
                    "cloths[%u] and cloths[%u] pass through each other: one collides as particles "
                    "and the "
                    "other as triangles",
                    i, cloth->index);
            return;
        }
    }
}

/* Puts a built cloth at the end of the world, or in the place of `replaced`. */
static tricot_status install(tricot_world *world, Cloth *cloth, Cloth *replaced) {
    if (replaced) {
        cloth->id = replaced->id;
        world->cloths[cloth->index] = cloth;
        tc_stir_around(world, replaced);
        tc_unpick(world, replaced);
        tc_cloth_free(&world->host, replaced);
    } else {
        Cloth **room = tc_make_room(&world->host, world->cloths, world->cloth_count,
                                    &world->cloth_capacity, sizeof(Cloth *));
        if (!room) {
            return TRICOT_ERROR_MEMORY;
        }
        cloth->id = ++world->last_cloth;
        world->cloths = room;
        world->cloths[world->cloth_count++] = cloth;
    }
    world->stale |= STALE_PLACES | STALE_STATE;
    world->start_unchecked |= collides_as_triangles(cloth);
    tc_stir(world, cloth);
    tc_warn_of_material(&world->host, cloth);
    warn_of_mixed_contact(world, cloth);
    return TRICOT_OK;
}

static tricot_status build(tricot_world *world, const Source *source,
                           const tricot_material *material, const tricot_cloth_options *options,
                           Cloth *replaced, tricot_cloth *id) {
    Host *host = &world->host;
    tricot_status status = check_room(world, source, replaced);
    if (status != TRICOT_OK) {
        return status;
    }
    Cloth *cloth = tc_allocate(host, 1, sizeof *cloth);
    if (!cloth) {
        return TRICOT_ERROR_MEMORY;
    }
    cloth->index = replaced ? place_in_world(world, replaced) : world->cloth_count;
    status = accepted(tc_take_material_for(host, material, source->is_grid, &cloth->material) &&
                      take_options(host, options, (uint32_t)source->particles, &cloth->options));
    if (status == TRICOT_OK) {
        status = shape_cloth(world, source, cloth);
    }
    if (status == TRICOT_OK) {
        status = install(world, cloth, replaced);
    }
    if (status != TRICOT_OK) {
        tc_cloth_free(host, cloth);
    } else if (id) {
        *id = cloth->id;
    }
    return status;
}

tricot_status tricot_world_add_grid(tricot_world *world, const tricot_grid *grid,
                                    const tricot_material *material,
                                    const tricot_cloth_options *options, tricot_cloth *cloth) {
    Source source = {0};
    tricot_status status = tc_enter_edit(world);
    status = status == TRICOT_OK ? accepted(take_grid(&world->host, grid, &source)) : status;
    return status == TRICOT_OK ? build(world, &source, material, options, NULL, cloth) : status;
}

tricot_status tricot_world_add_mesh(tricot_world *world, const tricot_mesh *mesh,
                                    const tricot_material *material,
                                    const tricot_cloth_options *options, tricot_cloth *cloth) {
    Source source = {0};
    tricot_status status = tc_enter_edit(world);
    status = status == TRICOT_OK ? accepted(take_mesh(&world->host, mesh, &source)) : status;
    return status == TRICOT_OK ? build(world, &source, material, options, NULL, cloth) : status;
}

tricot_status tricot_cloth_rebuild_grid(tricot_world *world, tricot_cloth cloth,
                                        const tricot_grid *grid, const tricot_material *material,
                                        const tricot_cloth_options *options) {
    Source source = {0};
    Cloth *old = NULL;
    tricot_status status = tc_edit_cloth(world, cloth, &old);
    status = status == TRICOT_OK ? accepted(take_grid(&world->host, grid, &source)) : status;
    return status == TRICOT_OK ? build(world, &source, material, options, old, NULL) : status;
}

tricot_status tricot_cloth_rebuild_mesh(tricot_world *world, tricot_cloth cloth,
                                        const tricot_mesh *mesh, const tricot_material *material,
                                        const tricot_cloth_options *options) {
    Source source = {0};
    Cloth *old = NULL;
    tricot_status status = tc_edit_cloth(world, cloth, &old);
    status = status == TRICOT_OK ? accepted(take_mesh(&world->host, mesh, &source)) : status;
    return status == TRICOT_OK ? build(world, &source, material, options, old, NULL) : status;
}

tricot_status tricot_cloth_remove(tricot_world *world, tricot_cloth cloth) {
    Cloth *old = NULL;
    const tricot_status status = tc_edit_cloth(world, cloth, &old);
    if (status != TRICOT_OK) {
        return status;
    }
    tc_stir_around(world, old);
    tc_unpick(world, old);
    const uint32_t place = place_in_world(world, old);
    memmove(world->cloths + place, world->cloths + place + 1,
            (--world->cloth_count - place) * sizeof(Cloth *));
    tc_cloth_free(&world->host, old);
    world->stale |= STALE_PLACES;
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
    const tricot_status status = tc_find_cloth(world, cloth, &own);
    if (status != TRICOT_OK) {
        return status;
    }
    const double apart = tc_cloth_collision_distance(own);
    tricot_cloth_info facts = {
        .particles = own->particles,
        .triangles = own->triangle_count,
        .edges = own->sets[KIND_STRETCH_LINKS].count,
        .hinges = tc_solved_count(own, KIND_HINGES),
        .pins = own->pin_count,
        .gather_used = own->gather_used,
        .floor_used = own->floor_used,
        .area = own->area,
        .spacing = own->spacing,
        .pressure = own->pressure,
        .collision_distance = apart,
        /* A bend link across a hairpin shortens to the collision distance. */
        .contact_slack = apart > 0 ? 1 - apart / (2 * own->spacing) : 0};
    for (uint32_t i = 0; world->cloths[i] != own; i++) {
        facts.first_vertex += world->cloths[i]->particles;
    }
    for (uint32_t slot = 0; slot < own->particles; slot++) {
        facts.mass += tc_cloth_mass(own, slot);
    }
    facts.particle_mass = facts.mass / own->particles;
    return tc_give(&world->host, info, size, &facts, sizeof facts);
}
