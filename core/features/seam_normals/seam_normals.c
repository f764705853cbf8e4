/* Normals that are smooth across seams. This feature has no pass: it lists the joints, and the
 * `normals` pass of the vertex buffer sums the triangles round all members of each.
 * docs/render-meshes.md has the rules. */
#include "core/features/seam_normals/joints.h"
#include "core/generated/host_records.h"

/* Lanes in no joint read the first member, so the buffers are never empty. */
static tricot_status build_world(tricot_world *world, size_t lengths[BUFFER_COUNT]) {
    TRY(tc_find_joints(world));
    lengths[BUFFER_joint_members] = lengths[BUFFER_joint_gap] = joints_of(world)->count + 1;
    return TRICOT_OK;
}

static void fill_cloth(const Joints *joints, const Cloth *cloth, Writer *out) {
    const uint32_t end = members_of(cloth)->first + members_of(cloth)->count;
    uint32_t next = members_of(cloth)->first;
    tc_seek(out, BUFFER_joint_member_of, first_slot(cloth));
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        const bool joined = next < end && joints->members[next].slot == slot;
        next += joined;
        tc_put(out, BUFFER_joint_member_of, joined ? next : 0);
    }
}

static void fill_world(tricot_world *world, Writer *out) {
    const Joints *joints = joints_of(world);
    for (uint32_t i = 0; i < joints->count; i++) {
        const JointMember *member = &joints->members[i];
        const JointMemberRecord record = {.slot = first_slot(member->cloth) + member->slot,
                                          .facing = member->facing,
                                          .first = member->first,
                                          .next = member->next};
        tc_put_record(out, BUFFER_joint_members, record.values);
        tc_put(out, BUFFER_joint_gap, member->closed_gap);
    }
    for (uint32_t i = 0; is_active(world, FEATURE_seams) && i < world->cloth_count; i++) {
        if (uses(world->cloths[i], FEATURE_seams)) {
            fill_cloth(joints, world->cloths[i], out);
        }
    }
}

static void close_joints(tricot_world *world) {
    tc_free(&world->host, joints_of(world)->members);
}

const Feature tc_seam_normals_feature = {
    .id = FEATURE_seam_normals,
    .cloth_bytes = sizeof(Extent),
    .world_bytes = sizeof(Joints),
    .world_inputs = INPUT_SEAMS | INPUT_CLOTHS,
    .build_world = build_world,
    .fill_world = fill_world,
    .close = close_joints,
};
