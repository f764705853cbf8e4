/* Sizes and fills the buffers of skinned cloth, and streams its bones. */
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"
#include "core/cloth/skin.h"

void tc_lay_out_skins(tricot_world *world, size_t elements[BUFFER_COUNT]) {
    static const BufferId by_slot[] = {BUFFER_skin_bones, BUFFER_skin_weights, BUFFER_skin_limits,
                                       BUFFER_bind_place, BUFFER_bind_normal,  BUFFER_target_from,
                                       BUFFER_target_to,  BUFFER_normal_from,  BUFFER_normal_to};
    size_t bones = 0;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        bones += bone_count_of(world->cloths[i]);
    }
    world->layout.skins = bones > 0;
    elements[BUFFER_bones] = bones * BONE_ROWS;
    for (size_t i = 0; bones > 0 && i < sizeof by_slot / sizeof by_slot[0]; i++) {
        elements[by_slot[i]] = world->layout.slots;
    }
}

/* A rigid pin's particle has no limits, since its pin carries it. Nor has padding. */
static void put_limits(Stream *stream, const Cloth *cloth, uint32_t slot) {
    Vector limits = {ENDLESS, 0, 0};
    if (cloth->skin && slot < cloth->particles) {
        const Binding *binding = &cloth->skin->bindings[slot];
        const Pin *pin = tc_cloth_pin(cloth, cloth->vertex_of[slot]);
        const bool carried = pin && pin->stiffness == TRICOT_RIGID;
        limits.x = carried ? ENDLESS : fmin(binding->max_distance, ENDLESS);
        if (!carried && binding->backstop_distance < ENDLESS) {
            limits.y = binding->backstop_distance;
            limits.z = cloth->skin->backstop_radius;
        }
    }
    tc_put_vector(stream, limits, cloth->skin != NULL);
}

tricot_status tc_fill_skin_buffers(tricot_world *world) {
    static const Binding unbound;
    tricot_status status = TRICOT_OK;
    Stream bones = tc_writer(world, 0, BUFFER_skin_bones, 0, &status);
    Stream weights = tc_writer(world, 1, BUFFER_skin_weights, 0, &status);
    Stream limits = tc_writer(world, 2, BUFFER_skin_limits, 0, &status);
    Stream places = tc_writer(world, 3, BUFFER_bind_place, 0, &status);
    Stream normals = tc_writer(world, 4, BUFFER_bind_normal, 0, &status);
    uint32_t first_bone = 0;
    for (uint32_t i = 0; world->layout.skins && i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        for (uint32_t slot = 0; slot < cloth_slots(cloth); slot++) {
            const bool bound = cloth->skin && slot < cloth->particles;
            const Binding *binding = bound ? &cloth->skin->bindings[slot] : &unbound;
            for (int k = 0; k < INFLUENCES; k++) {
                tc_put(&bones, bound ? first_bone + binding->bones[k] : 0);
            }
            tc_put_all(&weights, binding->weights, INFLUENCES);
            put_limits(&limits, cloth, slot);
            tc_put_vector(&places, bound ? cloth_start(cloth, slot) : (Vector){0}, 0);
            tc_put_vector(&normals, binding->normal, 0);
        }
        first_bone += bone_count_of(cloth);
    }
    tc_flush_all((Stream *[]){&bones, &weights, &limits, &places, &normals, NULL});
    return status;
}

static void put_rows(Stream *stream, const Affine *map) {
    tc_put_vector(stream, (Vector){map->x.x, map->y.x, map->z.x}, map->shift.x);
    tc_put_vector(stream, (Vector){map->x.y, map->y.y, map->z.y}, map->shift.y);
    tc_put_vector(stream, (Vector){map->x.z, map->y.z, map->z.z}, map->shift.z);
}

tricot_status tc_stream_bones(tricot_world *world, double portion) {
    tricot_status status = TRICOT_OK;
    Stream stream = tc_writer(world, 0, BUFFER_bones, 0, &status);
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        for (uint32_t k = 0; k < bone_count_of(world->cloths[i]); k++) {
            const Bone *bone = &world->cloths[i]->skin->bones[k];
            const Affine end = tc_interpolate_affine(&bone->pose, &bone->target, portion);
            put_rows(&stream, &bone->pose);
            put_rows(&stream, &end);
        }
    }
    tc_flush(&stream);
    return status;
}
