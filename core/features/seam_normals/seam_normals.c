/* Normals that are smooth across seams. This feature has no pass: it lists the joints, and the
 * `normals` pass of the vertex buffer sums the triangles round all members of each.
 * docs/render-meshes.md has the rules. */
#include "core/features/seam_normals/joints.h"
#include "core/generated/host_records.h"

static tricot_status build_group(Group *group) {
    TRY(tc_find_joints(group));
    group->sizes[POOL_members] = joints_of(group)->count;
    return TRICOT_OK;
}

static void fill_cloth(const Cloth *cloth, uint32_t first, Writer *out) {
    const uint32_t end = members_of(cloth)->first + members_of(cloth)->count;
    uint32_t next = members_of(cloth)->first;
    tc_seek(out, BUFFER_joint_member_of, first_slot(cloth));
    for (uint32_t slot = 0; slot < cloth->particles; slot++) {
        const bool joined = next < end && joints_of(cloth->group)->members[next].slot == slot;
        next += joined;
        tc_put(out, BUFFER_joint_member_of, joined ? first + next : 0);
    }
}

static void fill_group(Group *group, Writer *out) {
    const Joints *joints = joints_of(group);
    const uint32_t first = group->ranges[POOL_members].first;
    for (uint32_t i = 0; i < joints->count; i++) {
        const JointMember *member = &joints->members[i];
        const JointMemberRecord record = {.slot = first_slot(member->cloth) + member->slot,
                                          .facing = member->facing,
                                          .first = first + member->first,
                                          .next = member->next == NO_INDEX ? NO_INDEX
                                                                           : first + member->next};
        tc_put_record(out, BUFFER_joint_members, record.values);
        tc_put(out, BUFFER_joint_gap, member->closed_gap);
    }
    for (uint32_t i = 0; group_uses(group, FEATURE_seams) && i < group->cloth_count; i++) {
        if (uses(group->cloths[i], FEATURE_seams)) {
            fill_cloth(group->cloths[i], first, out);
        }
    }
}

static void free_joints(Group *group) {
    tc_free(&group->world->host, joints_of(group)->members);
}

const Feature tc_seam_normals_feature = {
    .id = FEATURE_seam_normals,
    .cloth_bytes = sizeof(Extent),
    .group_bytes = sizeof(Joints),
    .group_inputs = INPUT_SEAMS | INPUT_CLOTHS | INPUT_START,
    .build_group = build_group,
    .fill_group = fill_group,
    .close_group = free_joints,
};
