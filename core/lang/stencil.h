/* A contact stencil and its nearest points: a vertex and a triangle, or two edges.
 *
 * A stencil has four points. Either the vertex is `a` and the triangle `b c d`, or, where the mask
 * `edges` is set, the edges are `a b` and `c d`. The feature with `a` is called the upper one, and
 * normals point from the lower one towards it. */
#ifndef TRICOT_LANG_STENCIL_H
#define TRICOT_LANG_STENCIL_H

#include "core/lang/vector.h"

/* A stencil at one instant. Its points are measured from `c`, which keeps their precision. */
typedef struct {
    vec3 a, b, d;
} Stencil;

FUNCTION Stencil stencil_of(vec3 a, vec3 b, vec3 c, vec3 d) {
    Stencil stencil;
    stencil.a = minus(a, c);
    stencil.b = minus(b, c);
    stencil.d = minus(d, c);
    return stencil;
}

FUNCTION Stencil stencil_moved(Stencil stencil, Stencil motion, real time) {
    Stencil moved;
    moved.a = plus_scaled(stencil.a, motion.a, time);
    moved.b = plus_scaled(stencil.b, motion.b, time);
    moved.d = plus_scaled(stencil.d, motion.d, time);
    return moved;
}

/* The squared distance between the features' points at the parameters (u, v), less a constant: uu
 * u^2 + 2 uv u v + vv v^2 - 2 (u_pull u + v_pull v). */
typedef struct {
    real uu, uv, vv, u_pull, v_pull;
} Quadratic;

/* Returns (u, v) in x and y, and the quadratic's value there in z. */
FUNCTION vec3 evaluated(Quadratic form, real u, real v) {
    return make3(u, v,
                 u * (form.uu * u + 2.0f * (form.uv * v - form.u_pull)) +
                     v * (form.vv * v - 2.0f * form.v_pull));
}

FUNCTION vec3 lower_of(vec3 a, vec3 b) {
    return choose3(a.z < b.z, a, b);
}

/* The (u, v) of the minimum: over the unit square for two edges, and otherwise over its half u + v
 * <= 1, where it is inside or on one of three sides. */
FUNCTION vec3 minimum_of(Quadratic form, mask edges) {
    real per_uu = reciprocal(form.uu + TINY);
    real per_vv = reciprocal(form.vv + TINY);
    real breadth = form.uu * form.vv;
    real per_area = reciprocal(max_real(breadth - form.uv * form.uv, breadth * 1e-7f) + TINY);
    real u = (form.u_pull * form.vv - form.v_pull * form.uv) * per_area;
    real along = clamp01((form.v_pull - form.uv * clamp01(u)) * per_vv);
    vec3 bottom = make3(clamp01((form.u_pull - form.uv * along) * per_uu), along, splat(0.0f));
    if (any_lane(negated(edges))) {
        real v = (form.v_pull - form.uv * u) * per_vv;
        real slant = clamp01((form.u_pull - form.v_pull + form.vv - form.uv) *
                             reciprocal(positive_part(form.uu + form.vv - 2.0f * form.uv) + TINY));
        vec3 rim = lower_of(lower_of(evaluated(form, clamp01(form.u_pull * per_uu), splat(0.0f)),
                                     evaluated(form, splat(0.0f), clamp01(form.v_pull * per_vv))),
                            evaluated(form, slant, 1.0f - slant));
        mask inside = (u > 0.0f) & (v > 0.0f) & (u + v < 1.0f);
        bottom = choose3(edges, bottom, choose3(inside, make3(u, v, splat(0.0f)), rim));
    }
    return bottom;
}

/* The barycentric weights of a, b, c and d at the parameters (u, v). Those of the lower feature are
 * negated, so that the weighted sum is the span from it to the upper. */
FUNCTION vec4 weights_at(real u, real v, mask edges) {
    return make4(choose(edges, 1.0f - u, splat(1.0f)), choose(edges, u, 0.0f - u),
                 choose(edges, v, u + v) - 1.0f, 0.0f - v);
}

/* Those of the nearest points. */
FUNCTION vec4 nearest_weights(Stencil stencil, mask edges) {
    vec3 first = choose3(edges, minus(stencil.a, stencil.b), stencil.b);
    Quadratic form;
    form.uu = squared(first);
    form.uv = dot3(first, stencil.d);
    form.vv = squared(stencil.d);
    form.u_pull = dot3(stencil.a, first);
    form.v_pull = dot3(stencil.a, stencil.d);
    vec3 bottom = minimum_of(form, edges);
    return weights_at(bottom.x, bottom.y, edges);
}

FUNCTION vec3 weighted_span(Stencil stencil, vec4 weights) {
    return plus_scaled(plus_scaled(scaled(stencil.a, weights.x), stencil.b, weights.y), stencil.d,
                       weights.w);
}

#endif
