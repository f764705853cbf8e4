/* For each face: the gradient of its energy at each corner, at the positions that the inner steps
 * have reached (docs/physics.md, Membrane). The energy is Baraff and Witkin's of 1998.
 *
 * No tangent stiffness here may pass the face's cap at any strain, or the inner steps diverge. */
#include "core/lang/access.h"

/* How far a buckled thread shortens before it is stiff again, so that no face collapses. */
#define WRINKLE_STRAIN 0.1f

/* The columns of the deformation gradient, of a change of it, or of the stress. */
typedef struct {
    vec3 warp, weft;
} Threads;

typedef struct {
    real warp, weft, shear;
} Components;

typedef struct {
    Components strain;
    real inverse_warp, inverse_weft; /* of the threads' lengths */
    real overlap;
} Stretch;

typedef struct {
    vec3 b, c;
} CornerPair;

FUNCTION Threads threads_of(FaceFrame frame, vec3 to_b, vec3 to_c) {
    Threads threads;
    threads.warp = plus_scaled(scaled(to_b, frame.warp_b), to_c, frame.warp_c);
    threads.weft = plus_scaled(scaled(to_b, frame.weft_b), to_c, frame.weft_c);
    return threads;
}

/* At rest, shear and stretch resist different motions. Once the face is deformed, the shear's
 * stiffness adds to the threads' by up to `overlap` times itself. */
FUNCTION Stretch stretch_of(Threads threads) {
    real warp_squared = squared(threads.warp);
    real weft_squared = squared(threads.weft);
    Stretch stretch;
    stretch.inverse_warp = reciprocal_root(warp_squared + TINY);
    stretch.inverse_weft = reciprocal_root(weft_squared + TINY);
    stretch.strain.warp = warp_squared * stretch.inverse_warp - 1.0f;
    stretch.strain.weft = weft_squared * stretch.inverse_weft - 1.0f;
    stretch.strain.shear = dot3(threads.warp, threads.weft);
    stretch.overlap = max_real(5.0f * magnitude(stretch.strain.shear),
                               2.5f * (warp_squared + weft_squared - 2.0f));
    return stretch;
}

/* The strains that damping adds, when the threads have changed by `change` in this substep. Taken
 * about the middle of that change, they are 0 for any rigid motion. */
FUNCTION Components viscous_strain(Threads now, Threads change, Stretch stretch,
                                   FaceDamping damping) {
    vec3 warp = minus_scaled(now.warp, change.warp, splat(0.5f));
    vec3 weft = minus_scaled(now.weft, change.weft, splat(0.5f));
    Components viscous;
    viscous.warp =
        damping.threads * dot3(change.warp, warp) * min_real(stretch.inverse_warp, splat(1.0f));
    viscous.weft =
        damping.threads * dot3(change.weft, weft) * min_real(stretch.inverse_weft, splat(1.0f));
    viscous.shear = damping.shear * (dot3(change.warp, weft) + dot3(change.weft, warp));
    return viscous;
}

/* What hardening adds to a thread's strain. Past `limit` the slope stays as it is. */
FUNCTION real hardening_strain(real strain, real limit, real hardening) {
    real hard = min_real(positive_part(strain), limit);
    return hardening * hard * (strain + strain - hard);
}

/* The least tension: past its buckling load a thread gives way, until it has gathered up. */
FUNCTION real least_tension(real strain, real stiffness, real buckling) {
    return stiffness * min_real(splat(0.0f), strain + WRINKLE_STRAIN) - buckling;
}

/* The tensions over the threads' lengths, and the shear stress. `felt` is the strain together with
 * its viscous part. */
FUNCTION Components stress_of(Launch launch, uint item, Stretch stretch, Components felt) {
    FaceThreads stiffness = as_face_threads(load4(face_threads, item));
    FaceShear shear = as_face_shear(load4(face_shear, item));
    real hardening = splat(cloth_value(OFFSET_CLOTH, CLOTH_HARDENING));
    Components strain = stretch.strain;
    real warp = stiffness.warp *
                (felt.warp + hardening_strain(strain.warp, stiffness.warp_limit, hardening));
    real weft = stiffness.weft *
                (felt.weft + hardening_strain(strain.weft, stiffness.weft_limit, hardening));
    real least_warp = least_tension(strain.warp, stiffness.warp,
                                    splat(cloth_value(OFFSET_CLOTH, CLOTH_WARP_BUCKLING)));
    real least_weft = least_tension(strain.weft, stiffness.weft,
                                    splat(cloth_value(OFFSET_CLOTH, CLOTH_WEFT_BUCKLING)));
    if (has_flag(LAUNCH_POISSON)) {
        /* What a thread sheds by buckling it also stops taking from the other. */
        real coupling = shear.warp_ratio * stiffness.weft;
        real elastic_warp = warp + coupling * felt.weft;
        real elastic_weft = weft + coupling * felt.warp;
        warp = elastic_warp + shear.warp_ratio * positive_part(least_weft - elastic_weft);
        weft = elastic_weft + shear.weft_ratio * positive_part(least_warp - elastic_warp);
    }
    Components stress;
    stress.warp = max_real(warp, least_warp) * stretch.inverse_warp;
    stress.weft = max_real(weft, least_weft) * stretch.inverse_weft;
    mask crowded = shear.shear * stretch.overlap > shear.room;
    if (any_lane(crowded)) {
        shear.shear = choose(crowded, shear.room * reciprocal(stretch.overlap + TINY), shear.shear);
    }
    stress.shear = felt.shear * shear.shear;
    return stress;
}

/* By way of the first Piola-Kirchhoff stress. The gradient at a is minus the sum of these. */
FUNCTION CornerPair gradients_of(FaceFrame frame, Threads threads, Components stress) {
    vec3 on_warp = plus_scaled(scaled(threads.warp, stress.warp), threads.weft, stress.shear);
    vec3 on_weft = plus_scaled(scaled(threads.weft, stress.weft), threads.warp, stress.shear);
    CornerPair gradients;
    gradients.b = plus_scaled(scaled(on_warp, frame.warp_b), on_weft, frame.weft_b);
    gradients.c = plus_scaled(scaled(on_warp, frame.warp_c), on_weft, frame.weft_c);
    return gradients;
}

FUNCTION void membrane_kernel(Launch launch, uint item) {
    Corners at = load_corners(face_corners, item);
    FaceFrame frame = as_face_frame(load4(face_frame, item));
    vec3 start = gather3(position, at.a);
    vec3 moved = gather3(inner_displacement, at.a);
    vec3 moved_b = minus(gather3(inner_displacement, at.b), moved);
    vec3 moved_c = minus(gather3(inner_displacement, at.c), moved);
    Threads threads = threads_of(frame, plus(minus(gather3(position, at.b), start), moved_b),
                                 plus(minus(gather3(position, at.c), start), moved_c));
    Stretch stretch = stretch_of(threads);
    Components felt = stretch.strain;
    if (has_flag(LAUNCH_DAMPED)) {
        Components viscous = viscous_strain(threads, threads_of(frame, moved_b, moved_c), stretch,
                                            as_face_damping(load4(face_damping, item)));
        felt.warp += viscous.warp;
        felt.weft += viscous.weft;
        felt.shear += viscous.shear;
    }
    CornerPair gradients = gradients_of(frame, threads, stress_of(launch, item, stretch, felt));
    Corners places = load_corners(face_pulls, item);
    scatter3(pulls, places.a, minus(minus(zero3(), gradients.b), gradients.c));
    scatter3(pulls, places.b, gradients.b);
    scatter3(pulls, places.c, gradients.c);
}
