/* Adding, rebinding and removing render meshes. */
#include "core/features/render/meshes.h"
#include "core/generated/edits.h"
#include "core/generated/options.h"

/* The sine of the least angle between a tangent and its normal. */
#define LEAST_TANGENT 1e-4

static bool check_floats(Host *host, const char *name, const float *values, size_t count,
                         double low, double high) {
    return tc_all_within(host, name, values, sizeof *values, count, low, high);
}

static bool check_arrays(Host *host, const tricot_render_mesh_options *mesh) {
    const size_t count = mesh->vertex_count;
    const double furthest = LARGEST / mesh->scale;
    if (!mesh->bones != !mesh->bone_weights) {
        tc_explain(host, "give both of render_mesh.bones and render_mesh.bone_weights, or neither");
        return false;
    }
    return tc_given(host, "render_mesh.positions", mesh->positions) &&
           tc_given(host, "render_mesh.normals", mesh->normals) &&
           check_floats(host, "render_mesh.positions", mesh->positions, 3 * count, -furthest,
                        furthest) &&
           check_floats(host, "render_mesh.normals", mesh->normals, 3 * count, -LARGEST, LARGEST) &&
           check_floats(host, "render_mesh.tangents", mesh->tangents, 4 * count, -LARGEST,
                        LARGEST) &&
           check_floats(host, "render_mesh.cloth_weights", mesh->cloth_weights, count, 0, 1) &&
           check_floats(host, "render_mesh.bone_weights", mesh->bone_weights, 4 * count, 0,
                        LARGEST);
}

static Vector vector_at(const float *values) {
    return (Vector){values[0], values[1], values[2]};
}

static bool take_directions(Host *host, const tricot_render_mesh_options *given, size_t index,
                            RenderVertex *vertex) {
    vertex->normal = unit(vector_at(given->normals + 3 * index));
    if (norm(vertex->normal) == 0) {
        tc_explain(host, "render_mesh.normals is zero for vertex %zu", index);
        return false;
    }
    if (!given->tangents) {
        return true;
    }
    const Vector across = cross(vertex->normal, unit(vector_at(given->tangents + 4 * index)));
    vertex->tangent = unit(cross(across, vertex->normal));
    vertex->handedness = given->tangents[4 * index + 3];
    if (fabsf(vertex->handedness) != 1) {
        tc_explain(host,
                   "render_mesh.tangents has a handedness of %g for vertex %zu; it must be 1 or -1",
                   (double)vertex->handedness, index);
        return false;
    }
    if (norm(across) < LEAST_TANGENT) {
        tc_explain(host, "render_mesh.tangents is zero, or along the normal, for vertex %zu",
                   index);
        return false;
    }
    return true;
}

/* A bone without weight is not looked at, since files fill such places with anything. */
static bool take_bones(Host *host, const tricot_render_mesh_options *given, size_t index,
                       RenderMesh *mesh) {
    RenderVertex *vertex = &mesh->vertices[index];
    vertex->cloth_weight = given->cloth_weights ? given->cloth_weights[index] : 1;
    double total = 0;
    for (size_t i = 0; given->bones && i < INFLUENCES; i++) {
        total += given->bone_weights[INFLUENCES * index + i];
    }
    if (vertex->cloth_weight < 1 && total == 0) {
        tc_explain(
            host,
            "render_mesh.cloth_weights[%zu] is %g, so that vertex needs a bone weight above 0",
            index, (double)vertex->cloth_weight);
        return false;
    }
    for (size_t i = 0; total > 0 && i < INFLUENCES; i++) {
        const size_t at = INFLUENCES * index + i;
        vertex->bone_weights[i] = (float)(given->bone_weights[at] / total);
        vertex->bones[i] = given->bone_weights[at] > 0 ? given->bones[at] : 0;
        if (vertex->bones[i] >= TRICOT_MAX_BONES) {
            tc_explain(host, "render_mesh.bones[%zu] is %u, but a skin has at most %d bones", at,
                       vertex->bones[i], TRICOT_MAX_BONES);
            return false;
        }
        if (vertex->bones[i] >= mesh->bones_needed) {
            mesh->bones_needed = vertex->bones[i] + 1;
        }
    }
    return true;
}

static tricot_status take_mesh(Host *host, const tricot_render_mesh_options *options,
                               RenderMesh *mesh) {
    tricot_render_mesh_options given;
    REQUIRE(tc_given(host, "options", options) &&
            tc_take_render_mesh_options(host, options, &given) && check_arrays(host, &given));
    mesh->vertex_count = given.vertex_count;
    mesh->whole_garment = given.whole_garment;
    mesh->vertices = tc_allocate(host, given.vertex_count, sizeof *mesh->vertices);
    TRY(allocated(mesh->vertices));
    for (size_t i = 0; i < given.vertex_count; i++) {
        mesh->vertices[i].place = scale(vector_at(given.positions + 3 * i), given.scale);
        REQUIRE(take_directions(host, &given, i, &mesh->vertices[i]) &&
                take_bones(host, &given, i, mesh));
    }
    return TRICOT_OK;
}

tricot_status tc_cloth_add_render_mesh(tricot_world *world, tricot_cloth cloth,
                                       const tricot_render_mesh_options *options,
                                       tricot_render_mesh *mesh) {
    Cloth *own = NULL;
    RenderMesh made = {0};
    TRY(tc_edit_cloth(world, cloth, &own));
    tricot_status status = take_mesh(&world->host, options, &made);
    status = status == TRICOT_OK ? tc_bind_render_mesh(world, &made, own) : status;
    if (status != TRICOT_OK) {
        tc_free_render_arrays(&world->host, &made);
        return status;
    }
    return tc_add_render_mesh(world, &made, mesh);
}

/* A new array of the same vertices in another cloth's own frame, or NULL. */
static RenderVertex *reframed(Host *host, const RenderMesh *mesh, const Placement *to) {
    const Placement *from = &mesh->cloths[0]->placement;
    const Rotation back = inverse_of(to->rotation);
    const Placement between = {.origin = rotate(back, subtract(from->origin, to->origin)),
                               .rotation = tc_compose(back, from->rotation)};
    RenderVertex *all = tc_duplicate(host, mesh->vertices, mesh->vertex_count, sizeof *all);
    for (uint32_t i = 0; all && i < mesh->vertex_count; i++) {
        all[i].place = placed(&between, all[i].place);
        all[i].normal = rotate(between.rotation, all[i].normal);
        all[i].tangent = rotate(between.rotation, all[i].tangent);
    }
    return all;
}

tricot_status tc_render_mesh_rebind(tricot_world *world, tricot_render_mesh mesh,
                                    tricot_cloth cloth) {
    Cloth *own = NULL;
    RenderMesh *old = NULL;
    TRY(tc_edit_cloth(world, cloth, &own));
    TRY(tc_find_render_mesh(world, mesh, &old));
    RenderMesh made = {.vertex_count = old->vertex_count,
                       .bones_needed = old->bones_needed,
                       .whole_garment = old->whole_garment,
                       .vertices = reframed(&world->host, old, &own->placement)};
    const tricot_status status =
        made.vertices ? tc_bind_render_mesh(world, &made, own) : TRICOT_ERROR_MEMORY;
    if (status == TRICOT_OK) {
        tc_replace_render_mesh(world, old, &made);
    } else {
        tc_free_render_arrays(&world->host, &made);
    }
    return status;
}

tricot_status tc_render_mesh_remove(tricot_world *world, tricot_render_mesh mesh) {
    RenderMesh *old = NULL;
    TRY(tc_enter_edit(world));
    TRY(tc_find_render_mesh(world, mesh, &old));
    tc_remove_render_mesh(world, old);
    return TRICOT_OK;
}

uint32_t tricot_world_render_mesh_count(const tricot_world *world) {
    return world ? render_meshes_of(world)->count : 0;
}

tricot_render_mesh tricot_world_render_mesh_at(const tricot_world *world, uint32_t index) {
    return index < tricot_world_render_mesh_count(world) ? render_meshes_of(world)->items[index]->id
                                                         : 0;
}

tricot_render_mesh tricot_cloth_render_mesh_at(const tricot_world *world, tricot_cloth cloth,
                                               uint32_t index) {
    for (uint32_t i = 0; i < tricot_world_render_mesh_count(world); i++) {
        const RenderMesh *mesh = render_meshes_of(world)->items[i];
        if (mesh->cloths[0]->id == cloth && index-- == 0) {
            return mesh->id;
        }
    }
    return 0;
}
