/* For each particle: writes its vertex, with the area-weighted normal of the triangles round it. */
#include "core/lang/fans.h"

FUNCTION vec3 drawn_position(Launch launch, word slot) {
    vec3 place = gather3(position, slot);
    if (setting(SETTING_BLEND) < 1.0f) {
        place = lerp3(gather3(previous, slot), place, splat(setting(SETTING_BLEND)));
    }
    return place;
}

FUNCTION void normals_kernel(Launch launch, uint item) {
    vec3 sum = zero3();
    word end = load_word(fan_end, item);
    LOOP for (word entry = load_word(fan_start, item); any_lane(entry < end); entry += 1u) {
        mask live = entry < end;
        Corners at = gather_corners(triangle_corners, fan_face(launch, entry, live));
        vec3 a = drawn_position(launch, at.a);
        vec3 area =
            cross3(minus(drawn_position(launch, at.b), a), minus(drawn_position(launch, at.c), a));
        sum = choose3(live, plus(sum, area), sum);
    }
    word record = (load_word(slot_vertex, item) + fetch(first_vertex, cloth_of(item))) * 2u;
    scatter3(vertices, record, drawn_position(launch, lane_items(item)));
    scatter3(vertices, record + 1u, snapped3(direction_of(sum)));
}
