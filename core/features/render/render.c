/* Render meshes: `render_meshes` follows `normals` whenever the vertex buffer is refreshed, and
 * moves every mesh's vertices with that buffer and with the bones. A step does nothing for them.
 * docs/render-meshes.md has the equations. */
#include "core/features/render/meshes.h"
#include "core/features/seam_normals/joints.h"
#include "core/features/seams/seams.h"
#include "core/generated/features.h"
#include "core/generated/host_records.h"
#include "core/world/state.h"

static bool has_meshes(const Cloth *cloth) {
    return meshes_of(cloth)->first != NULL;
}

/* The buffers hold the places of the cloth's bones, so they are filled whenever its skin's are. The
 * device may then lack the last step's bones, so the cloth is staged: until the next step, both are
 * shown as they stand. */
static tricot_status adapt_cloth(tricot_world *world, Cloth *cloth) {
    if (cloth->stale & (FEATURE_BIT(FEATURE_skinning) | FEATURE_BIT(FEATURE_render))) {
        tc_refill(world, cloth, FEATURE_BIT(FEATURE_render));
        TRY(skin_of(cloth) && !is_on_host(cloth) ? tc_stage(world, cloth) : TRICOT_OK);
    }
    meshes_of(cloth)->bones_stale |= is_on_host(cloth);
    return TRICOT_OK;
}

static tricot_status adapt(tricot_world *world, bool steps) {
    (void)steps;
    const bool wanted = world->cloths_edited && render_meshes_of(world)->count > 0;
    for (uint32_t i = 0; wanted && i < world->cloth_count; i++) {
        Cloth *cloth = world->cloths[i];
        TRY(cloth->edited && has_meshes(cloth) ? adapt_cloth(world, cloth) : TRICOT_OK);
    }
    return TRICOT_OK;
}

static tricot_status build(Cloth *cloth) {
    cloth->sizes[POOL_drawn] = cloth->sizes[POOL_guides] = 0;
    for (const RenderMesh *mesh = meshes_of(cloth)->first; mesh; mesh = mesh->next) {
        cloth->sizes[POOL_drawn] += mesh->vertex_count;
        cloth->sizes[POOL_guides] += mesh->binding.guide_count;
    }
    /* A readback is found by the cloth's range, which is about to be chosen. */
    render_meshes_of(cloth->world)->readback_queued &=
        cloth->sizes[POOL_drawn] == cloth->ranges[POOL_drawn].count;
    return TRICOT_OK;
}

/* Of this mesh, or of any that follows it. */
static bool is_resewn(const RenderMesh *mesh) {
    bool resewn = false;
    for (; mesh; mesh = mesh->next) {
        for (uint32_t i = 0; i < mesh->cloth_count; i++) {
            resewn |= meshes_of(tc_garment_of(mesh->cloths[i]))->resewn;
        }
    }
    return resewn;
}

/* A seam changes the normals that guides start with, anywhere in its garment. Its own cloths are
 * among those that were edited. */
static tricot_status build_group(Group *group) {
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        meshes_of(tc_garment_of(group->cloths[i]))->resewn |= group->cloths[i]->edited;
    }
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        if (is_resewn(meshes_of(group->cloths[i])->first)) {
            tc_refill(group->world, group->cloths[i], FEATURE_BIT(FEATURE_render));
        }
    }
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        meshes_of(group->cloths[i])->resewn = false;
    }
    return TRICOT_OK;
}

static void put_guide(Writer *out, const Cloth *cloth, const Guide *guide, Vector normal) {
    const GuideFrame frame = tc_guide_frame(cloth, guide, normal);
    const GuideParticleRecord particle = {.vertex = cloth->vertex_of[guide->slot],
                                          .cloth = seat_of(cloth)};
    tc_put_record(out, BUFFER_guide_particle, particle.values);
    for (int i = 0; i < 4; i++) {
        tc_put(out, BUFFER_guide_chords, cloth->vertex_of[guide->chords[i]]);
    }
    tc_put_vector(out, BUFFER_guide_start, cloth_start(cloth, guide->slot));
    tc_put_vector(out, BUFFER_guide_tangent, frame.tangent);
    tc_put_vector(out, BUFFER_guide_normal, frame.normal);
    tc_put_vector(out, BUFFER_guide_twist, frame.twist);
}

static void put_guides(Writer *out, const RenderMesh *mesh) {
    const Guide *guide = mesh->binding.guides;
    const Guide *end = guide + mesh->binding.guide_count;
    for (uint32_t i = 0; i < mesh->cloth_count; i++) {
        const Cloth *cloth = mesh->cloths[i];
        Vector *normals = scratch_for(out, cloth->particles, sizeof *normals);
        if (!normals) {
            return;
        }
        tc_find_normals(cloth, NULL, normals);
        tc_smooth_start_normals(cloth, normals);
        for (; guide < end && guide->cloth == i; guide++) {
            put_guide(out, cloth, guide, normals[guide->slot]);
        }
        tc_free(out->storage->host, normals);
    }
}

static void put_bind_pose(Writer *out, const Placement *placement, const RenderVertex *vertex) {
    const Vector tangent = rotate(placement->rotation, vertex->tangent);
    tc_put_vector(out, BUFFER_drawn_place, placed(placement, vertex->place));
    tc_put_vector(out, BUFFER_drawn_normal, rotate(placement->rotation, vertex->normal));
    tc_put_record(out, BUFFER_drawn_tangent,
                  (const double[4]){tangent.x, tangent.y, tangent.z, vertex->handedness});
}

/* Whether the cloth still has the bones that the mesh was given. */
static bool check_bones(const Host *host, const RenderMesh *mesh) {
    const Cloth *cloth = mesh->cloths[0];
    if (mesh->bones_needed > bone_count_of(cloth)) {
        tc_warn(host,
                "render mesh %u uses bone %u, and cloths[%u] now has %u bones, so all of the mesh "
                "follows the cloth",
                mesh->id, mesh->bones_needed - 1, cloth->index, bone_count_of(cloth));
    }
    return mesh->bones_needed <= bone_count_of(cloth);
}

static void put_vertices(Writer *out, const RenderMesh *mesh, uint32_t first_guide,
                         uint32_t main_bone) {
    const Cloth *cloth = mesh->cloths[0];
    const uint32_t first_bone = cloth->ranges[POOL_bones].first;
    const bool skinned = check_bones(out->storage->host, mesh);
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        const RenderVertex *vertex = &mesh->vertices[i];
        const SurfacePoint *point = &mesh->binding.points[i];
        const DrawnGuidesRecord guides = {
            .a = first_guide + point->guides[0],
            .b = first_guide + point->guides[1],
            .c = first_guide + point->guides[2],
            .main_bone = main_bone == NO_INDEX ? NO_INDEX : first_bone + main_bone};
        tc_put_record(out, BUFFER_drawn_guides, guides.values);
        tc_put_all(out, BUFFER_drawn_weights, point->weights, 3);
        tc_put(out, BUFFER_drawn_weights, skinned ? vertex->cloth_weight : 1);
        put_bind_pose(out, &cloth->placement, vertex);
        for (int k = 0; k < INFLUENCES; k++) {
            tc_put(out, BUFFER_drawn_bones, first_bone + (skinned ? vertex->bones[k] : 0));
            tc_put(out, BUFFER_drawn_bone_weights, vertex->bone_weights[k]);
        }
    }
}

static void fill(const Cloth *cloth, Writer *out) {
    const uint32_t main_bone = tc_main_bone(cloth);
    uint32_t first_guide = cloth->ranges[POOL_guides].first;
    for (const RenderMesh *mesh = meshes_of(cloth)->first; mesh; mesh = mesh->next) {
        put_guides(out, mesh);
        put_vertices(out, mesh, first_guide, main_bone);
        first_guide += mesh->binding.guide_count;
    }
    meshes_of(cloth)->bones_stale |= is_on_host(cloth); /* compacting comes after `adapt` */
}

static void emit_meshes(Plan *plan) {
    emit_pass(plan, PASS_render_meshes);
    plan->program->vertex_dispatches++;
}

/* The bones of a step that goes nowhere. */
static tricot_status put_still_bones(tricot_world *world, const Cloth *cloth) {
    double unused[CLOTH_FIELDS];
    Writer out;
    tc_open_writer(&out, &world->storage, cloth->ranges);
    tc_skinning_feature.stream(cloth, &(Stream){.out = &out, .record = unused, .portion = 0});
    return tc_close_writer(&out);
}

/* A step leaves its bones on the device. A state that an edit uploads needs its own there. */
static tricot_status prepared(tricot_world *world) {
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        TRY(meshes_of(cloth)->bones_stale && skin_of(cloth) ? put_still_bones(world, cloth)
                                                            : TRICOT_OK);
        meshes_of(cloth)->bones_stale = false;
    }
    return tc_upload_mirrors(&world->storage);
}

static bool drives(const Cloth *cloth, const RenderMesh *mesh) {
    bool found = false;
    for (uint32_t i = 0; i < mesh->cloth_count; i++) {
        found |= mesh->cloths[i] == cloth;
    }
    return found;
}

static void release(Cloth *cloth) {
    while (meshes_of(cloth)->first) {
        tc_remove_render_mesh(cloth->world, meshes_of(cloth)->first);
    }
    const RenderMeshes *all = render_meshes_of(cloth->world);
    for (uint32_t i = all->count; meshes_of(cloth)->driven > 0 && i-- > 0;) {
        if (drives(cloth, all->items[i])) {
            tc_remove_render_mesh(cloth->world, all->items[i]);
        }
    }
}

static void close_meshes(tricot_world *world) {
    tc_free(&world->host, render_meshes_of(world)->items);
}

const Feature tc_render_feature = {
    .id = FEATURE_render,
    .cloth_bytes = sizeof(ClothMeshes),
    .world_bytes = sizeof(RenderMeshes),
    .group_inputs = INPUT_SEAMS | INPUT_START,
    .copy_group = tc_copy_render_meshes,
    .uses = has_meshes,
    .adapt = adapt,
    .build = build,
    .build_group = build_group,
    .fill = fill,
    .emit = {[PHASE_VERTICES] = emit_meshes},
    .prepared = prepared,
    .release = release,
    .close = close_meshes,
};
