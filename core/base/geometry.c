/* Rotations and elementary functions that give the same bits on every platform. */
#include "core/base/geometry.h"

Rotation tc_rotation_from(const double values[4]) {
    const Rotation q = {vector_from(values), values[3]};
    const double length = sqrt(dot(q.axis, q.axis) + q.w * q.w);
    return fabs(length - 1) < 1e-14 ? q : (Rotation){scale(q.axis, 1 / length), q.w / length};
}

Rotation tc_compose(Rotation second, Rotation first) {
    const Vector axis = add(add(scale(first.axis, second.w), scale(second.axis, first.w)),
                            cross(second.axis, first.axis));
    return (Rotation){axis, second.w * first.w - dot(second.axis, first.axis)};
}

Rotation tc_rotation_between(Rotation from, Rotation to) {
    if (same_rotation(from, to)) {
        return (Rotation){.w = 1};
    }
    const Rotation turn = tc_compose(to, inverse_of(from));
    return turn.w < 0 ? (Rotation){scale(turn.axis, -1), -turn.w} : turn;
}

Rotation tc_slerp(Rotation a, Rotation b, double t) {
    if (t == 1 || same_rotation(a, b)) {
        return b;
    }
    const Rotation turn = tc_rotation_between(a, b);
    const double half = t * tc_angle(norm(turn.axis), turn.w);
    return tc_compose((Rotation){scale(unit(turn.axis), tc_sine(half)), tc_sine(PI / 2 - half)}, a);
}

/* Taylor's series on a halved argument, squared back up. */
double tc_decay(double x) {
    if (x > 60) {
        return 0;
    }
    int halvings = 0;
    for (; x > 0.5; halvings++) {
        x /= 2;
    }
    double sum = 1;
    for (int n = 18; n > 0; n--) {
        sum = 1 - sum * x / n;
    }
    for (; halvings > 0; halvings--) {
        sum *= sum;
    }
    return sum;
}

double tc_sine(double angle) {
    const double half_turns = floor(angle / PI + 0.5);
    const double x = angle - half_turns * PI;
    double sum = 1;
    for (int n = 24; n > 0; n -= 2) {
        sum = 1 - sum * x * x / (n * (n + 1));
    }
    return fmod(half_turns, 2) == 0 ? sum * x : -sum * x;
}

/* For t in [0, 1]. Halving the angle twice makes the series short. */
static double arctangent(double t) {
    t /= 1 + sqrt(1 + t * t);
    t /= 1 + sqrt(1 + t * t);
    double sum = 0;
    for (int n = 25; n > 0; n -= 2) {
        sum = 1.0 / n - sum * t * t;
    }
    return 4 * t * sum;
}

double tc_angle(double sine, double cosine) {
    const double rise = fabs(sine);
    const double run = fabs(cosine);
    if (rise == 0 && run == 0) {
        return 0;
    }
    const double acute = rise > run ? PI / 2 - arctangent(run / rise) : arctangent(rise / run);
    const double angle = cosine < 0 ? PI - acute : acute;
    return sine < 0 ? -angle : angle;
}

double tc_dihedral(Vector a, Vector b, Vector c, Vector d) {
    const Vector edge = subtract(b, a);
    const Vector front_c = cross(edge, subtract(c, a));
    const Vector front_d = cross(subtract(d, a), edge);
    return tc_angle(dot(cross(front_d, front_c), unit(edge)), dot(front_c, front_d));
}

double tc_turn_between(Rotation from, Rotation to) {
    const Rotation turn = tc_rotation_between(from, to);
    return 2 * tc_angle(norm(turn.axis), turn.w);
}
