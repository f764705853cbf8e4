/* Nearest points, for every kind of pair alike.
 *
 * The offset between a point of each simplex, and the sum of their radii, are linear in up to two
 * parameters. The distance is the least of the offset's length less that radius, which is convex.
 * It is found inside the parameters' range, or else on its border. */
#include "implicit/contact/distance.h"

#include <string.h>

enum {
    MOST_ADVANCES = 100
};

Simplices tc_simplices(const Stencil *stencil, const Vector *x, const double *radii) {
    Simplices pair = {.split = stencil->split, .count = stencil->count};
    for (uint32_t i = 0; i < stencil->count; i++) {
        pair.points[i] = x[stencil->nodes[i]];
        pair.radii[i] = radii ? radii[stencil->nodes[i]] : 0;
    }
    return pair;
}

/* One node of each simplex: a corner of the parameters' range. */
typedef struct {
    uint32_t first, second;
} Corner;

static Vector offset_at(const Simplices *pair, Corner corner) {
    return subtract(pair->points[corner.first], pair->points[corner.second]);
}

static double radius_at(const Simplices *pair, Corner corner) {
    return pair->radii[corner.first] + pair->radii[corner.second];
}

/* A place in that range: a corner, and parts of the way to up to two others. */
typedef struct {
    Corner from;
    Corner to[2];
    double parts[2];
    uint32_t freedoms;
    Vector offset;
    double distance;
} Place;

static Place at_corner(const Simplices *pair, Corner corner) {
    const Vector offset = offset_at(pair, corner);
    return (Place){
        .from = corner, .offset = offset, .distance = norm(offset) - radius_at(pair, corner)};
}

/* With a taper, the nearest sphere lies past the foot of the perpendicular, towards the thick
 * end. */
static Place on_side(const Simplices *pair, Corner from, Corner to) {
    const Vector start = offset_at(pair, from);
    const Vector along = subtract(offset_at(pair, to), start);
    const double growth = radius_at(pair, to) - radius_at(pair, from);
    const double squared = dot(along, along);
    if (growth * growth >= squared) {
        return at_corner(pair, growth > 0 ? to : from);
    }
    double part = -dot(start, along) / squared;
    if (growth != 0) {
        part += norm(add_scaled(start, along, part)) * growth /
                sqrt(squared * (squared - growth * growth));
    }
    if (part <= 0 || part >= 1) {
        return at_corner(pair, part <= 0 ? from : to);
    }
    const Vector offset = add_scaled(start, along, part);
    return (Place){from, {to},   {part},
                   1,    offset, norm(offset) - radius_at(pair, from) - part * growth};
}

/* At the least, the normal's component along each direction is the radius's growth along it. False
 * if the directions are parallel, or there is no such normal. */
static bool in_plane(const Simplices *pair, Place *place) {
    const Vector start = offset_at(pair, place->from);
    const double radius = radius_at(pair, place->from);
    const Vector u = subtract(offset_at(pair, place->to[0]), start);
    const Vector v = subtract(offset_at(pair, place->to[1]), start);
    const Vector across = cross(u, v);
    const double determinant = dot(across, across);
    if (!(determinant > 1e-14 * dot(u, u) * dot(v, v))) {
        return false;
    }
    const Vector duals[2] = {scale(cross(v, across), 1 / determinant),
                             scale(cross(across, u), 1 / determinant)};
    const Vector lean = add_scaled(scale(duals[0], radius_at(pair, place->to[0]) - radius),
                                   duals[1], radius_at(pair, place->to[1]) - radius);
    if (dot(lean, lean) >= 1) {
        return false;
    }
    const Vector height = scale(across, dot(start, across) / determinant);
    place->offset = add_scaled(height, lean, norm(height) / sqrt(1 - dot(lean, lean)));
    const Vector shift = subtract(place->offset, start);
    place->parts[0] = dot(shift, duals[0]);
    place->parts[1] = dot(shift, duals[1]);
    place->distance = norm(place->offset) - radius - dot(shift, lean);
    return true;
}

static Place nearest_place(const Simplices *pair) {
    static const Corner triangle[3] = {{0, 1}, {0, 2}, {0, 3}};
    static const Corner square[4] = {{0, 2}, {1, 2}, {1, 3}, {0, 3}};
    if (pair->count < 4) {
        return on_side(pair, triangle[0], triangle[pair->count - 2]);
    }
    const Corner *border = pair->split == 1 ? triangle : square;
    const uint32_t sides = pair->split == 1 ? 3 : 4;
    Place best = {.from = border[0], .to = {border[1], border[sides - 1]}, .freedoms = 2};
    const double *parts = best.parts;
    if (in_plane(pair, &best) && parts[0] > 0 && parts[1] > 0 &&
        (sides == 3 ? parts[0] + parts[1] : max_double(parts[0], parts[1])) < 1) {
        return best;
    }
    for (uint32_t i = 0; i < sides; i++) {
        const Place place = on_side(pair, border[i], border[(i + 1) % sides]);
        best = i == 0 || place.distance < best.distance ? place : best;
    }
    return best;
}

Nearest tc_nearest(const Simplices *pair) {
    const Place place = nearest_place(pair);
    Nearest nearest = {.distance = place.distance,
                       .length = norm(place.offset),
                       .normal = unit(place.offset),
                       .freedoms = place.freedoms};
    nearest.weights[place.from.first] = 1;
    nearest.weights[place.from.second] = -1;
    for (uint32_t way = 0; way < place.freedoms; way++) {
        double *slide = nearest.slides[way];
        slide[place.to[way].first] += 1;
        slide[place.to[way].second] -= 1;
        slide[place.from.first] -= 1;
        slide[place.from.second] += 1;
        for (int i = 0; i < 4; i++) {
            nearest.weights[i] += place.parts[way] * slide[i];
        }
    }
    return nearest;
}

/* With the parameters u at their best, the Hessian is f_xx - f_xu f_uu^-1 f_ux. The ways of sliding
 * are first made orthogonal under f_uu. */
void tc_distance_hessian(const Simplices *pair, const Nearest *nearest, double factor,
                         Block blocks[4][4]) {
    const double *weights = nearest->weights;
    double slides[2][4];
    Vector tangents[2];
    Vector mixed[2][4];
    memcpy(slides, nearest->slides, sizeof slides);
    for (uint32_t way = 0; way < nearest->freedoms; way++) {
        tangents[way] =
            tangential(weighted(slides[way], pair->points, pair->count), nearest->normal);
        if (way == 1) {
            const double overlap = dot(tangents[1], tangents[0]) / dot(tangents[0], tangents[0]);
            tangents[1] = add_scaled(tangents[1], tangents[0], -overlap);
            for (int i = 0; i < 4; i++) {
                slides[1][i] -= overlap * slides[0][i];
            }
        }
        for (uint32_t i = 0; i < pair->count; i++) {
            mixed[way][i] = add_scaled(scale(nearest->normal, slides[way][i]), tangents[way],
                                       weights[i] / nearest->length);
        }
    }
    for (uint32_t j = 0; j < pair->count; j++) {
        for (uint32_t i = 0; i <= j; i++) {
            blocks[i][j] =
                projection(nearest->normal, factor * weights[i] * weights[j] / nearest->length);
            for (uint32_t way = 0; way < nearest->freedoms; way++) {
                blocks[i][j] =
                    add_outer(blocks[i][j], mixed[way][i], mixed[way][j],
                              -factor * nearest->length / dot(tangents[way], tangents[way]));
            }
        }
    }
}

/* The gap along any fixed axis is at most the distance, and at each pair of nodes it is linear in
 * time. So this holds however the axis was rounded, and sliding costs nothing. */
static double time_along_axis(const Simplices *now, const Vector moves[4], Vector axis,
                              double floor) {
    double time = INFINITY;
    for (uint32_t i = 0; i < now->split; i++) {
        for (uint32_t j = now->split; j < now->count; j++) {
            const Corner corner = {i, j};
            const double room = dot(offset_at(now, corner), axis) - radius_at(now, corner) - floor;
            const double closing = dot(subtract(moves[j], moves[i]), axis);
            time = !(room > 0) ? 0 : closing > 0 ? min_double(time, room / closing) : time;
        }
    }
    return time;
}

/* Conservative advancement (Mirtich, 1996), along the axis of the nearest points. Where two edges
 * are parallel that axis is in doubt, and the greatest relative speed gives the better bound. */
double tc_safe_fraction(const Simplices *pair, const Vector ends[4], double floor, double limit) {
    Vector moves[4];
    double speed = 0;
    for (uint32_t j = 0; j < pair->count; j++) {
        moves[j] = subtract(ends[j], pair->points[j]);
        for (uint32_t i = 0; j >= pair->split && i < pair->split; i++) {
            speed = max_double(speed, distance(moves[i], moves[j]));
        }
    }
    Simplices now = *pair;
    double time = 0;
    for (int advance = 0; advance < MOST_ADVANCES && time < limit; advance++) {
        for (uint32_t i = 0; i < pair->count; i++) {
            now.points[i] = add_scaled(pair->points[i], moves[i], time);
        }
        const Place place = nearest_place(&now);
        const double room = place.distance - floor;
        if (!(room > (advance > 0 ? 0.02 * floor : 0))) {
            break;
        }
        time +=
            room >= speed * (limit - time)
                ? INFINITY
                : max_double(room / speed, time_along_axis(&now, moves, unit(place.offset), floor));
    }
    return min_double(time, limit);
}

static double volume(Vector a, Vector b, Vector c, Vector d) {
    return dot(subtract(b, a), area_normal(a, c, d));
}

/* An edge that lies in the triangle's plane, to within rounding, does not. */
bool tc_pierces(const Vector edge[2], const Vector triangle[3]) {
    const Vector *at = triangle;
    const double noise = 1e-12 * triangle_area(at[0], at[1], at[2]) * distance(edge[0], edge[1]);
    const double heights[2] = {volume(at[0], at[1], at[2], edge[0]),
                               volume(at[0], at[1], at[2], edge[1])};
    int turns = 0;
    for (int i = 0; i < 3; i++) {
        turns += volume(edge[0], edge[1], at[i], at[(i + 1) % 3]) > 0;
    }
    return min_double(heights[0], heights[1]) < -noise &&
           max_double(heights[0], heights[1]) > noise && turns % 3 == 0;
}
