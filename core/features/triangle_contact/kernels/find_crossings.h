/* For each leaf with a suspect corner: marks the triangles that cross it or touch it as tangled,
 * and begins its list with the crossings. See crossings.h. */
#include "core/features/triangle_contact/kernels/candidates.h"
#include "core/features/triangle_contact/kernels/crossings.h"
#include "core/features/triangle_contact/kernels/culling.h"

FUNCTION mask is_inside(vec3 place, vec3 from, vec3 to, vec3 normal) {
    return dot3(cross3(minus(to, from), minus(place, from)), normal) >= 0.0f;
}

FUNCTION mask goes_through(vec3 from, vec3 to, Facet facet) {
    vec3 normal = facet_normal(facet);
    Stencil ends = stencil_of(from, to, facet.a, facet.b);
    real first = dot3(normal, ends.a);
    real second = dot3(normal, ends.b);
    real least = min_real(magnitude(first), magnitude(second));
    vec3 place = lerp3(ends.a, ends.b,
                       magnitude(first) * reciprocal(magnitude(first) + magnitude(second) + TINY));
    Facet own = facet_from(facet.a, facet);
    return ((first < 0.0f) ^ (second < 0.0f)) & (least > rounding_of(ends)) &
           is_inside(place, own.a, own.b, normal) & is_inside(place, own.b, own.c, normal) &
           is_inside(place, own.c, own.a, normal);
}

FUNCTION mask is_joined_to(Launch launch, word slot, Leaf face) {
    mask joined = has_corner(face, slot);
    if (has_flag(LAUNCH_SEWN)) {
        word own = gather_word(weld, slot);
        joined = joined | welded(own, gather_word(weld, face.a)) |
                 welded(own, gather_word(weld, face.b)) | welded(own, gather_word(weld, face.c));
    }
    return joined;
}

/* A bit for each edge of the first triangle that goes through the second. */
FUNCTION word edges_through(Launch launch, Leaf at, Facet facet, Leaf face, Facet other) {
    word through = splat_word(0u);
    Facet turned = facet;
    LOOP for (uint edge = 0u; edge < 3u; edge++) {
        mask joined = is_joined_to(launch, corner_at(at, splat_word(edge)), face) |
                      is_joined_to(launch, corner_at(at, splat_word(edge + 1u)), face);
        through |= bits_if(negated(joined) & goes_through(turned.a, turned.b, other), 1u << edge);
        turned = make_facet(turned.b, turned.c, turned.a);
    }
    return through;
}

/* Whether any pair that is not exempt lies too near for CCD to tell its sides. */
FUNCTION mask leaves_touch(Launch launch, uint item, uint partner, Facet facet, Facet other,
                           mask asked) {
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    Leaf theirs = fetch_leaf(launch, partner);
    word codes = choose_word(asked, candidate_codes(own, theirs), splat_word(0u));
    codes = unseparated(codes, slabs_of(standing(facet), facet.a), standing(other), splat(0.0f));
    mask touching = no_lanes();
    LOOP for (; any_lane(codes != 0u); codes &= codes - 1u) {
        Pair pair = pair_of(own, theirs, lowest_bit(codes));
        SeparatingAxis apart =
            separating_axis(gather_stencil(path_start, pair.at), pair.edges, codes != 0u);
        mask near = (codes != 0u) & (apart.gap <= TOUCHING_GAP * apart.rounding);
        if (any_lane(near)) {
            touching =
                touching |
                (near & (rest_scale(launch, pair, as_leaf_traits(load4(leaf_traits, item)),
                                    as_leaf_traits(gather4(leaf_traits, splat_word(partner))),
                                    near) > 0.0f));
        }
    }
    return touching;
}

FUNCTION void mark_tangled(Launch launch, Leaf at, word mark, mask which) {
    raise_where(which, tangled, at.a, mark);
    raise_where(which, tangled, at.b, mark);
    raise_where(which, tangled, at.c, mark);
}

/* Lists the crossings of one partner. `through` has a bit for each of the leaf's edges that it
 * owns, and then for each of the partner's. Each is listed by the edge's first vertex, until
 * orient_crossings chooses an end. */
FUNCTION word list_crossings(Launch launch, uint item, uint partner, word through, word so_far) {
    word found = so_far;
    LOOP for (uint edge = 0u; edge < 6u && any_lane(through != 0u); edge++) {
        mask fits = ((through >> edge & 1u) != 0u) & (found < fetch(bvh_size, BVH_CAPACITY));
        uint code = 4u * WHOLE_FACE + (edge - 3u);
        if (edge < 3u) {
            code = 4u * edge + WHOLE_FACE;
        }
        scatter_where(fits, pair_entries, list_place(launch, item, found),
                      splat_word(partner * PAIR_CODES + code));
        found += bits_if(fits, 1u);
    }
    return found;
}

/* Returns `through`, as list_crossings takes it. */
FUNCTION word meet_leaf(Launch launch, uint item, uint partner, mask asked) {
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    Leaf theirs = fetch_leaf(launch, partner);
    Facet facet = gather_facet(path_start, own);
    Facet other = gather_facet(path_start, theirs);
    word mine = edges_through(launch, own, facet, theirs, other);
    word others = edges_through(launch, theirs, other, own, facet);
    mask touching = leaves_touch(launch, item, partner, facet, other, asked);
    mask tangle = touching | (asked & ((mine | others) != 0u));
    word mark = choose_word(touching, splat_word(LOOSE), splat_word(TANGLED));
    mark_tangled(launch, own, mark, tangle);
    mark_tangled(launch, theirs, mark, tangle);
    raise_where(tangle, tangles, splat_word(OFFSET_BVH), splat_word(1u));
    word through = (mine & owned_edges(own)) | (others & owned_edges(theirs)) << 3u;
    return choose_word(asked, through, splat_word(0u));
}

FUNCTION void find_crossings_kernel(Launch launch, uint item) {
    Leaf own = as_leaf(load_corners(leaf_corners, item));
    mask searches =
        (own.owned != 0u) & ((gather_word(suspect, own.a) | gather_word(suspect, own.b) |
                              gather_word(suspect, own.c)) != 0u);
    word found = splat_word(0u);
    word cut = splat_word(0u);
    if (any_lane(searches)) {
        Facet facet = gather_facet(path_start, own);
        Aabb box = aabb_of_triangle(facet.a, facet.b, facet.c);
        word cloth = truncated(as_leaf_traits(load4(leaf_traits, item)).cloth);
        uint node = bvh_root(launch);
        LOOP while (node != NO_INDEX) {
            mask near = searches & aabbs_overlap(box, fetch_aabb(launch, node, 0u));
            if (node < leaf_count(launch) && any_lane(near)) {
                near = near & cloths_meet(launch, cloth, splat_word(leaf_cloth(node)));
                word through = meet_leaf(launch, item, node, near);
                found = list_crossings(launch, item, node, through, found);
                cut |= through & 7u;
            }
            node = next_node(launch, node, any_lane(near));
        }
    }
    store_word(pair_count, item, found);
    store_word(cut_edges, item, cut);
}
