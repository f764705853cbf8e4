/* For each particle: writes its vertex, with the area-weighted normal of the triangles round it and
 * round the particles that are sewn to it. */
#include "core/features/seam_normals/kernels/joints.h"
#include "core/lang/fans.h"

FUNCTION vec3 drawn_position(Launch launch, word slot) {
    vec3 place = gather3(position, slot);
    if (setting(SETTING_BLEND) < 1.0f) {
        place = lerp3(gather3(previous, slot), place, splat(setting(SETTING_BLEND)));
    }
    return place;
}

FUNCTION vec3 fan_area(Launch launch, word start, word end) {
    vec3 sum = zero3();
    LOOP for (word entry = start; any_lane(entry < end); entry += 1u) {
        mask live = entry < end;
        Corners at = gather_corners(triangle_corners, fan_face(launch, entry, live));
        vec3 a = drawn_position(launch, at.a);
        vec3 area =
            cross3(minus(drawn_position(launch, at.b), a), minus(drawn_position(launch, at.c), a));
        sum = choose3(live, plus(sum, area), sum);
    }
    return sum;
}

/* Every member of a joint sums in the same order, so a closed seam has the same bits on each side.
 * `member` counts from 1, and a lane with 0 keeps its `own` area. */
FUNCTION vec3 joint_area(Launch launch, uint item, word member, vec3 place, vec3 own) {
    mask joined = member != 0u;
    word entry = choose_word(joined, member - 1u, splat_word(0u));
    JointMember mine = as_joint_member(gather_corners(joint_members, entry));
    real closed_gap = gather(joint_gap, entry);
    vec3 normal = direction_of(own);
    vec3 sum = zero3();
    entry = choose_word(joined, mine.first, splat_word(NO_INDEX));
    LOOP while (any_lane(entry != NO_INDEX)) {
        mask live = entry != NO_INDEX;
        JointMember other = as_joint_member(
            gather_corners(joint_members, choose_word(live, entry, splat_word(0u))));
        word slot = choose_word(live, other.slot, lane_items(item));
        vec3 area = fan_area(launch, gather_word(fan_start, slot), gather_word(fan_end, slot));
        real weight = closedness_of(minus(drawn_position(launch, slot), place), closed_gap) *
                      facing_weight(mine.facing, other.facing, dot3(normal, direction_of(area)));
        sum = choose3(live, plus_scaled(sum, area, weight), sum);
        entry = choose_word(live, other.next, entry);
    }
    return choose3(joined, sum, own);
}

FUNCTION void normals_kernel(Launch launch, uint item) {
    vec3 place = drawn_position(launch, lane_items(item));
    vec3 area = fan_area(launch, load_word(fan_start, item), load_word(fan_end, item));
    if (has_flag(LAUNCH_SEWN)) {
        word member = load_word(joint_member_of, item);
        if (any_lane(member != 0u)) {
            area = joint_area(launch, item, member, place, area);
        }
    }
    word record = (load_word(slot_vertex, item) + fetch(first_vertex, cloth_of(item))) * 2u;
    scatter3(vertices, record, place);
    scatter3(vertices, record + 1u, snapped3(direction_of(area)));
}
