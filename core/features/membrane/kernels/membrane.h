/* For each triangle of a colour: Baraff and Witkin's 1998 membrane as three XPBD constraints,
 * solved in turn: shear, then stretch along the warp and the weft (docs/physics.md, Membrane). */
#include "core/constraints/kernels/xpbd.h"

/* A column of the deformation gradient is (corner b - a) * .b + (corner c - a) * .c. */
typedef struct {
    real b, c;
} Thread;

typedef struct {
    vec3 to_b, to_c; /* the edges from corner a, before any correction */
    vec3 a, b, c;    /* the corrections so far */
    vec3 inverse_masses;
    real multiplier; /* of the constraint solved last */
} Face;

FUNCTION Thread make_thread(real b, real c) {
    Thread thread;
    thread.b = b;
    thread.c = c;
    return thread;
}

FUNCTION Face make_face(vec3 to_b, vec3 to_c, vec3 inverse_masses) {
    Face face;
    face.to_b = to_b;
    face.to_c = to_c;
    face.a = zero3();
    face.b = zero3();
    face.c = zero3();
    face.inverse_masses = inverse_masses;
    face.multiplier = splat(0.0f);
    return face;
}

FUNCTION vec3 deformed(Face face, Thread thread) {
    vec3 to_b = plus(face.to_b, minus(face.b, face.a));
    vec3 to_c = plus(face.to_c, minus(face.c, face.a));
    return plus_scaled(scaled(to_b, thread.b), to_c, thread.c);
}

/* One XPBD solve, from the gradient at b and c. A negative compliance marks an absent term. */
FUNCTION Face face_solved(Face face, real value, vec3 at_b, vec3 at_c, real compliance,
                          real multiplier) {
    vec3 against_a = plus(at_b, at_c);
    vec3 inverse_masses = face.inverse_masses;
    real w = inverse_masses.x * squared(against_a) + inverse_masses.y * squared(at_b) +
             inverse_masses.z * squared(at_c);
    real change = choose((compliance >= 0.0f) & (w > 1e-12f),
                         xpbd_step(value, w, compliance, multiplier), splat(0.0f));
    Face solved = face;
    solved.a = minus_scaled(face.a, against_a, inverse_masses.x * change);
    solved.b = plus_scaled(face.b, at_b, inverse_masses.y * change);
    solved.c = plus_scaled(face.c, at_c, inverse_masses.z * change);
    solved.multiplier = multiplier + change;
    return solved;
}

/* With strain e, the energy e^2 + limit * max(e, 0)^3 is the square of e * sqrt(1 + limit * e). */
FUNCTION Face face_stretched(Face face, Thread thread, FaceMaterial material, real multiplier) {
    vec3 column = deformed(face, thread);
    real inverse = inverse_length(column);
    real strain = squared(column) * inverse - 1.0f;
    real hardening = material.strain_limit * positive_part(strain);
    real inverse_gain = reciprocal_root(1.0f + hardening);
    real value = strain * ((1.0f + hardening) * inverse_gain);
    vec3 gradient = scaled(column, inverse * ((1.0f + 1.5f * hardening) * inverse_gain));
    return face_solved(face, value, scaled(gradient, thread.b), scaled(gradient, thread.c),
                       material.stretch_compliance, multiplier);
}

FUNCTION Face face_sheared(Face face, Thread warp, Thread weft, real compliance, real multiplier) {
    vec3 u = deformed(face, warp);
    vec3 v = deformed(face, weft);
    return face_solved(face, dot3(u, v), plus_scaled(scaled(v, warp.b), u, weft.b),
                       plus_scaled(scaled(v, warp.c), u, weft.c), compliance, multiplier);
}

FUNCTION void membrane_kernel(Launch launch, uint item) {
    CornerSet at = gather_constraint(launch, item, load_corners(face_corners, item), 3u);
    FaceFrame frame = as_face_frame(load4(face_frame, item));
    FaceMaterial material = as_face_material(load4(face_material, item));
    FaceMultipliers multipliers = as_face_multipliers(extended(zero3(), splat(0.0f)));
    if (has_flag(LAUNCH_RECALL)) {
        multipliers = as_face_multipliers(load4(face_multiplier, item));
    }

    Thread warp = make_thread(frame.warp_b, frame.warp_c);
    Thread weft = make_thread(frame.weft_b, frame.weft_c);
    Face face = make_face(edge_of(at.a, at.b), edge_of(at.a, at.c),
                          make3(at.a.inverse_mass, at.b.inverse_mass, at.c.inverse_mass));
    face = face_sheared(face, warp, weft, material.shear_compliance, multipliers.shear);
    multipliers.shear = face.multiplier;
    face = face_stretched(face, warp, material, multipliers.warp);
    multipliers.warp = face.multiplier;
    face = face_stretched(face, weft, material, multipliers.weft);
    multipliers.weft = face.multiplier;

    if (has_flag(LAUNCH_KEEP)) {
        store4(face_multiplier, item, pack_face_multipliers(multipliers));
    }
    move_corner(launch, at.a, face.a);
    move_corner(launch, at.b, face.b);
    move_corner(launch, at.c, face.c);
}
