/* For each vertex of a render mesh: its position, normal and tangent, blended between the cloth as
 * the vertex buffer shows it and the bones at the same moment (docs/render-meshes.md, Method). */
#include "core/features/skinning/kernels/blend.h"

typedef struct {
    vec3 place;
    vec3 normal;
    vec3 tangent;
    real handedness; /* 1, or -1 if it is mirrored */
} Drawn;

FUNCTION Drawn nothing_drawn(void) {
    Drawn drawn;
    drawn.place = zero3();
    drawn.normal = zero3();
    drawn.tangent = zero3();
    drawn.handedness = splat(1.0f);
    return drawn;
}

FUNCTION real handedness_of(vec3 x, vec3 y, vec3 z) {
    return sign_of(dot3(x, cross3(y, z)));
}

/* ---- Following the cloth --------------------------------------------------------------------- */

/* How a guide has turned: the axes of its tangent plane and its normal, at the start and now. */
typedef struct {
    vec3 from_u, from_v, from_normal;
    vec3 to_u, to_v, to_normal;
} Turn;

FUNCTION vec3 turned(Turn turn, vec3 v) {
    vec3 sum = scaled(turn.to_u, dot3(turn.from_u, v));
    sum = plus_scaled(sum, turn.to_v, dot3(turn.from_v, v));
    return plus_scaled(sum, turn.to_normal, dot3(turn.from_normal, v));
}

FUNCTION vec3 chord_between(Launch launch, word from, word to) {
    return minus(gather3(vertices, to * 2u), gather3(vertices, from * 2u));
}

/* `first` is the cloth's first vertex. A mirror reverses the winding, and so the normal. */
FUNCTION Turn turn_of(Launch launch, word guide, word first, vec3 normal, real handedness) {
    Corners ends = gather_corners(guide_chords, guide);
    vec3 twist = gather3(guide_twist, guide);
    vec3 along = chord_between(launch, first + ends.a, first + ends.b);
    vec3 across = plus_scaled(scaled(along, twist.y),
                              chord_between(launch, first + ends.c, first + ends.d), twist.z);
    vec3 flattened = minus_scaled(along, normal, dot3(along, normal));
    Turn turn;
    turn.from_u = gather3(guide_tangent, guide);
    turn.from_normal = gather3(guide_normal, guide);
    turn.from_v = cross3(turn.from_normal, turn.from_u);
    turn.to_u = direction_of(plus_scaled(cross3(across, normal), flattened, twist.x));
    turn.to_v = cross3(normal, turn.to_u);
    turn.to_normal = scaled(normal, handedness);
    return turn;
}

/* Adds one guide's part. Its arm reaches from halfway between the guide and the bound point to the
 * vertex, which curves the triangle to meet its corners' normals. `reach` is the arm, plus half the
 * guide's start. */
FUNCTION Drawn with_guide(Launch launch, Drawn sum, Drawn bound, word guide, real weight,
                          vec3 reach, real size) {
    GuideParticle particle = as_guide_particle(gather_corners(guide_particle, guide));
    word first = gather_word(first_vertex, particle.cloth);
    word record = (first + particle.vertex) * 2u;
    Turn turn = turn_of(launch, guide, first, gather3(vertices, record + 1u), sum.handedness);
    vec3 arm = minus_scaled(reach, gather3(guide_start, guide), splat(0.5f));
    vec3 place = plus_scaled(gather3(vertices, record), turned(turn, arm), size);
    sum.place = plus_scaled(sum.place, place, weight);
    sum.normal = plus_scaled(sum.normal, turned(turn, bound.normal), weight);
    sum.tangent = plus_scaled(sum.tangent, turned(turn, bound.tangent), weight);
    return sum;
}

FUNCTION Drawn on_cloth(Launch launch, Drawn bound, DrawnGuides at, vec3 weights) {
    Drawn sum = nothing_drawn();
    real size = splat(1.0f);
    mask boned = at.main_bone != NO_INDEX;
    if (any_lane(boned)) {
        word row = choose_word(boned, at.main_bone, splat_word(0u)) * BONE_FIELDS + BONE_TO;
        vec3 x = gather3(bones, row);
        vec3 y = gather3(bones, row + 1u);
        vec3 z = gather3(bones, row + 2u);
        size = choose(boned, root((squared(x) + squared(y) + squared(z)) * 0.333333333f), size);
        sum.handedness = choose(boned, handedness_of(x, y, z), sum.handedness);
    }
    vec3 foot = scaled(gather3(guide_start, at.a), weights.x);
    foot = plus_scaled(foot, gather3(guide_start, at.b), weights.y);
    foot = plus_scaled(foot, gather3(guide_start, at.c), weights.z);
    vec3 reach = minus_scaled(bound.place, foot, splat(0.5f));
    sum = with_guide(launch, sum, bound, at.a, weights.x, reach, size);
    sum = with_guide(launch, sum, bound, at.b, weights.y, reach, size);
    return with_guide(launch, sum, bound, at.c, weights.z, reach, size);
}

/* ---- Following the bones --------------------------------------------------------------------- */

FUNCTION vec4 row_between(vec4 from, vec4 to, real t) {
    return extended(lerp3(xyz(from), xyz(to), t), from.w + (to.w - from.w) * t);
}

FUNCTION Drawn on_bones(Launch launch, Drawn bound, Corners at, vec4 weights) {
    Blend blend = blended(launch, at, weights, BONE_TO);
    if (setting(SETTING_BLEND) < 1.0f) {
        Blend before = blended(launch, at, weights, BONE_FROM);
        blend.x = row_between(before.x, blend.x, splat(setting(SETTING_BLEND)));
        blend.y = row_between(before.y, blend.y, splat(setting(SETTING_BLEND)));
        blend.z = row_between(before.z, blend.z, splat(setting(SETTING_BLEND)));
    }
    vec3 x = xyz(blend.x);
    vec3 y = xyz(blend.y);
    vec3 z = xyz(blend.z);
    vec3 normal = make3(dot3(cross3(y, z), bound.normal), dot3(cross3(z, x), bound.normal),
                        dot3(cross3(x, y), bound.normal));
    Drawn drawn;
    drawn.place = skinned_place(blend, bound.place);
    drawn.handedness = handedness_of(x, y, z);
    drawn.normal = scaled(direction_of(normal), drawn.handedness);
    drawn.tangent =
        direction_of(make3(dot3(x, bound.tangent), dot3(y, bound.tangent), dot3(z, bound.tangent)));
    return drawn;
}

/* ---- Both ------------------------------------------------------------------------------------ */

/* Unlike lerp3 it leaves no trace of a side without weight, which a lane may or may not have
 * worked out. */
FUNCTION vec3 mixed3(vec3 skin, vec3 cloth, real weight) {
    return plus_scaled(scaled(skin, 1.0f - weight), cloth, weight);
}

FUNCTION void render_meshes_kernel(Launch launch, uint item) {
    DrawnWeights weights = as_drawn_weights(load4(drawn_weights, item));
    vec4 given = load4(drawn_tangent, item);
    Drawn bound = nothing_drawn();
    bound.place = load3(drawn_place, item);
    bound.normal = load3(drawn_normal, item);
    bound.tangent = xyz(given);

    Drawn cloth = nothing_drawn();
    if (any_lane(weights.cloth > 0.0f)) {
        cloth = on_cloth(launch, bound, as_drawn_guides(load_corners(drawn_guides, item)),
                         weights.barycentric);
    }
    Drawn skin = nothing_drawn();
    if (any_lane(weights.cloth < 1.0f)) {
        skin = on_bones(launch, bound, load_corners(drawn_bones, item),
                        load4(drawn_bone_weights, item));
    }

    vec3 normal = direction_of(mixed3(skin.normal, cloth.normal, weights.cloth));
    vec3 tangent = mixed3(skin.tangent, cloth.tangent, weights.cloth);
    tangent = direction_of(minus_scaled(tangent, normal, dot3(tangent, normal)));
    real handedness = given.w * choose(weights.cloth < 0.5f, skin.handedness, cloth.handedness);
    word record = lane_items(item) * 3u;
    scatter3(render_vertices, record, snapped3(mixed3(skin.place, cloth.place, weights.cloth)));
    scatter3(render_vertices, record + 1u, snapped3(normal));
    scatter4(render_vertices, record + 2u,
             extended(snapped3(scaled(tangent, magnitude(given.w))), snapped(handedness)));
}
