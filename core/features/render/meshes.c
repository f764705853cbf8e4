/* Binds render meshes, and keeps the world's list of them and each cloth's. */
#include "core/features/render/meshes.h"

#include "core/features/seams/seams.h"

#include <stdlib.h>

static int compare_to_mesh(const void *key, const void *entry) {
    const tricot_render_mesh wanted = *(const tricot_render_mesh *)key;
    const tricot_render_mesh id = (*(RenderMesh *const *)entry)->id;
    return (wanted > id) - (wanted < id);
}

static RenderMesh **entry_of(const RenderMeshes *all, tricot_render_mesh id) {
    return all->count ? bsearch(&id, all->items, all->count, sizeof(RenderMesh *), compare_to_mesh)
                      : NULL;
}

tricot_status tc_find_render_mesh(tricot_world *world, tricot_render_mesh id, RenderMesh **mesh) {
    TRY(tc_enter(world));
    RenderMesh **entry = entry_of(render_meshes_of(world), id);
    if (!entry) {
        return tc_fail(&world->host, TRICOT_ERROR_ARGUMENT, "this world has no render mesh %u", id);
    }
    *mesh = *entry;
    return TRICOT_OK;
}

/* ---- Binding --------------------------------------------------------------------------------- */

tricot_status tc_check_unbound(const Cloth *cloth) {
    return meshes_of(cloth)->driven == 0
               ? TRICOT_OK
               : tc_fail(&cloth->world->host, TRICOT_ERROR_ARGUMENT,
                         "a render mesh is bound to the starting shape of cloth %u: add the mesh "
                         "after changing that shape",
                         cloth->id);
}

/* Marks, by their places in the world, the cloths that seams join to those marked already. */
static void mark_sewn(const tricot_world *world, bool *marked) {
    const Seams *seams = seams_of(world);
    for (bool grew = true; grew;) {
        grew = false;
        for (const Seam *seam = seams->items; seam < seams->items + seams->count; seam++) {
            if (marked[seam->cloths[0]->index] != marked[seam->cloths[1]->index]) {
                marked[seam->cloths[0]->index] = marked[seam->cloths[1]->index] = grew = true;
            }
        }
    }
}

/* A new array of `cloth` and, if `whole`, the rest of its garment in the world's order. */
static Cloth **list_garment(tricot_world *world, const Cloth *cloth, bool whole, uint32_t *count) {
    const uint32_t candidates = whole ? world->cloth_count : 0;
    bool *marked = tc_allocate(&world->host, candidates, sizeof *marked);
    if (marked && whole) {
        marked[cloth->index] = true;
        mark_sewn(world, marked);
        marked[cloth->index] = false;
    }
    *count = 1;
    for (uint32_t i = 0; marked && i < candidates; i++) {
        *count += marked[i];
    }
    Cloth **cloths = marked ? tc_allocate(&world->host, *count, sizeof(Cloth *)) : NULL;
    if (cloths) {
        cloths[0] = world->cloths[cloth->index];
    }
    for (uint32_t i = 0, listed = 1; cloths && i < candidates; i++) {
        if (marked[i]) {
            cloths[listed++] = world->cloths[i];
        }
    }
    tc_free(&world->host, marked);
    return cloths;
}

static tricot_status measure_binding(Host *host, RenderMesh *mesh, const Vector *places) {
    uint32_t worst = 0;
    mesh->furthest = 0;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        const double gap = mesh->binding.points[i].distance;
        if (mesh->vertices[i].cloth_weight > 0 && gap > mesh->furthest) {
            mesh->furthest = gap;
            worst = i;
        }
    }
    if (mesh->furthest > mesh->binding.extent / 6 && mesh->furthest <= mesh->binding.extent / 2) {
        tc_warn(host,
                "a render mesh's vertex %u starts %.3g m from cloths[%u], and will swing wide: "
                "model the mesh on the starting shape, which for a sewn cloth is the sewn one",
                worst, mesh->furthest, mesh->cloths[0]->index);
    }
    if (mesh->furthest > mesh->binding.extent / 2) {
        const Vector at = add(places[worst], mesh->cloths[0]->world->origin);
        return tc_fail(
            host, TRICOT_ERROR_ARGUMENT,
            "the render mesh's vertex %u starts at %.3g, %.3g, %.3g, which is %.3g m "
            "from a cloth that is %.3g m across: give the mesh in the cloth's own frame, "
            "and check its scale",
            worst, at.x, at.y, at.z, mesh->furthest, mesh->binding.extent);
    }
    return TRICOT_OK;
}

tricot_status tc_bind_render_mesh(tricot_world *world, RenderMesh *mesh, Cloth *cloth) {
    Host *host = &world->host;
    if (mesh->bones_needed > bone_count_of(cloth)) {
        return tc_fail(
            host, TRICOT_ERROR_ARGUMENT,
            "the render mesh uses bone %u, and cloth %u has %u bones: give the cloth its "
            "skin first",
            mesh->bones_needed - 1, cloth->id, bone_count_of(cloth));
    }
    mesh->cloths = list_garment(world, cloth, mesh->whole_garment, &mesh->cloth_count);
    Vector *places = mesh->cloths ? tc_allocate(host, mesh->vertex_count, sizeof *places) : NULL;
    TRY(allocated(places));
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        places[i] = placed(&cloth->placement, mesh->vertices[i].place);
    }
    tricot_status status = tc_bind_to_surface(host, mesh->cloths, mesh->cloth_count, places,
                                              mesh->vertex_count, &mesh->binding);
    status = status == TRICOT_OK ? measure_binding(host, mesh, places) : status;
    tc_free(host, places);
    return status;
}

uint32_t tc_main_bone(const Cloth *cloth) {
    double loads[TRICOT_MAX_BONES] = {0};
    for (uint32_t slot = 0; skin_of(cloth) && slot < cloth->particles; slot++) {
        const Binding *binding = &skin_of(cloth)->bindings[slot];
        for (int i = 0; i < INFLUENCES; i++) {
            loads[binding->bones[i]] += binding->weights[i];
        }
    }
    uint32_t heaviest = 0;
    for (uint32_t bone = 0; bone < bone_count_of(cloth); bone++) {
        heaviest = loads[bone] > loads[heaviest] ? bone : heaviest;
    }
    return skin_of(cloth) ? heaviest : NO_INDEX;
}

/* ---- The lists ------------------------------------------------------------------------------- */

void tc_free_render_arrays(Host *host, const RenderMesh *mesh) {
    tc_free(host, mesh->cloths);
    tc_free(host, mesh->vertices);
    tc_free_surface_binding(host, &mesh->binding);
}

/* Notes a mesh that has come, with 1, or is about to go, with -1. */
static void count_mesh(tricot_world *world, const RenderMesh *mesh, int sign) {
    render_meshes_of(world)->vertices += (uint32_t)sign * mesh->vertex_count;
    for (uint32_t i = 0; i < mesh->cloth_count; i++) {
        meshes_of(mesh->cloths[i])->driven += (uint32_t)sign;
    }
    render_meshes_of(world)->readback_queued = false;
    tc_refill(world, mesh->cloths[0], FEATURE_BIT(FEATURE_render));
}

/* What points to `mesh` in its cloth's list, or with NULL the end of that. */
static RenderMesh **link_to(const Cloth *cloth, const RenderMesh *mesh) {
    RenderMesh **link = &meshes_of(cloth)->first;
    while (*link != mesh) {
        link = &(*link)->next;
    }
    return link;
}

static void attach(tricot_world *world, RenderMesh *mesh, const RenderMesh *made,
                   tricot_render_mesh id) {
    *mesh = *made;
    mesh->id = id;
    mesh->next = NULL;
    *link_to(mesh->cloths[0], NULL) = mesh;
    count_mesh(world, mesh, 1);
}

static void detach(tricot_world *world, RenderMesh *mesh) {
    count_mesh(world, mesh, -1);
    *link_to(mesh->cloths[0], mesh) = mesh->next;
    tc_free_render_arrays(&world->host, mesh);
}

static tricot_status make_room(tricot_world *world, uint32_t vertices) {
    RenderMeshes *all = render_meshes_of(world);
    if (all->vertices + vertices > TRICOT_MAX_PARTICLES) {
        return tc_fail(&world->host, TRICOT_ERROR_LIMIT,
                       "the world's render meshes would have over %d vertices",
                       TRICOT_MAX_PARTICLES);
    }
    RenderMesh **room =
        tc_make_room(&world->host, all->items, all->count, &all->capacity, sizeof(RenderMesh *));
    all->items = room ? room : all->items;
    return allocated(room);
}

tricot_status tc_add_render_mesh(tricot_world *world, const RenderMesh *made,
                                 tricot_render_mesh *id) {
    RenderMeshes *all = render_meshes_of(world);
    const tricot_status status = make_room(world, made->vertex_count);
    RenderMesh *mesh = status == TRICOT_OK ? tc_allocate(&world->host, 1, sizeof *mesh) : NULL;
    if (!mesh) {
        tc_free_render_arrays(&world->host, made);
        return status == TRICOT_OK ? TRICOT_ERROR_MEMORY : status;
    }
    attach(world, mesh, made, ++world->last.render_mesh);
    all->items[all->count++] = mesh;
    if (id) {
        *id = mesh->id;
    }
    return TRICOT_OK;
}

void tc_replace_render_mesh(tricot_world *world, RenderMesh *old, const RenderMesh *made) {
    detach(world, old);
    attach(world, old, made, old->id);
}

void tc_remove_render_mesh(tricot_world *world, RenderMesh *mesh) {
    RenderMeshes *all = render_meshes_of(world);
    RenderMesh **entry = entry_of(all, mesh->id);
    memmove(entry, entry + 1, (size_t)(all->items + --all->count - entry) * sizeof(RenderMesh *));
    detach(world, mesh);
    tc_free(&world->host, mesh);
}

/* ---- Copies ---------------------------------------------------------------------------------- */

static Cloth *counterpart(const Cloth *cloth, const Group *copy) {
    uint32_t place = 0;
    while (cloth->group->cloths[place] != cloth) {
        place++;
    }
    return copy->cloths[place];
}

static tricot_status copy_mesh(const RenderMesh *mesh, Group *to) {
    RenderMesh copy = *mesh;
    copy.cloths = tc_allocate(&to->world->host, mesh->cloth_count, sizeof(Cloth *));
    TRY(allocated(copy.cloths));
    for (uint32_t i = 0; i < mesh->cloth_count; i++) {
        copy.cloths[i] = counterpart(mesh->cloths[i], to);
    }
    copy.vertices = tc_share(mesh->vertices);
    copy.binding = tc_share_surface_binding(&mesh->binding);
    return tc_add_render_mesh(to->world, &copy, NULL);
}

tricot_status tc_copy_render_meshes(const Group *from, Group *to) {
    for (uint32_t i = 0; i < from->cloth_count; i++) {
        for (const RenderMesh *mesh = meshes_of(from->cloths[i])->first; mesh; mesh = mesh->next) {
            TRY(copy_mesh(mesh, to));
        }
    }
    return TRICOT_OK;
}
