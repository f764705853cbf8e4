/* For each face: its stresses at the predicted positions, their pulls for the first inner step, and
 * their linearisation for the others (docs/physics.md, Membrane). The energy is Baraff and Witkin's
 * of 1998.
 *
 * The inner steps overshoot on their way. On the face's true, nonlinear forces that can gain
 * energy, so they get a linear model whose stiffness lies between 0 and the face's cap. */
#include "core/features/membrane/kernels/faces.h"
#include "core/features/membrane/kernels/inner_fall.h"

/* How far a buckled thread shortens before it is stiff again, so that no face collapses. */
#define WRINKLE_STRAIN 0.125f

typedef struct {
    real inverse; /* of its length */
    real strain;
    real felt; /* the strain together with its viscous part */
    real stiffness;
    real tangent;
    real tension;
    real buckling;
} Thread;

/* `change` is the thread's in this substep. Taken about the middle of that, the viscous strain is 0
 * for any rigid motion. Past `limit` a thread hardens no more. */
FUNCTION Thread thread_of(Launch launch, vec3 now, vec3 change, real stiffness, real limit,
                          real damping, scalar buckling) {
    real hardening = splat(cloth_value(OFFSET_CLOTH, CLOTH_HARDENING));
    Thread thread;
    thread.inverse = reciprocal_root(max_real(squared(now), splat(1e-12f)));
    thread.strain = squared(now) * thread.inverse - 1.0f;
    thread.felt = thread.strain + damping * dot3(change, minus_scaled(now, change, splat(0.5f))) *
                                      min_real(thread.inverse, splat(1.0f));
    real hard = min_real(positive_part(thread.strain), limit);
    thread.stiffness = stiffness;
    thread.tangent = stiffness * (1.0f + damping + 2.0f * hardening * hard);
    thread.tension =
        stiffness * (thread.felt + hardening * hard * (thread.strain + thread.strain - hard));
    thread.buckling = splat(buckling);
    return thread;
}

/* Past its buckling load a thread gives way, until it has gathered up. */
FUNCTION real least_tension(Thread thread) {
    return thread.stiffness * min_real(splat(0.0f), thread.strain + WRINKLE_STRAIN) -
           thread.buckling;
}

FUNCTION mask is_taut(Thread thread) {
    return thread.tension >= least_tension(thread);
}

/* What a thread sheds by buckling it also stops taking from the other. */
FUNCTION real shed_strain(Thread thread) {
    return positive_part(least_tension(thread) - thread.tension) *
           reciprocal(thread.stiffness + TINY);
}

/* The part of a tension's stiffness that resists a change in any direction. */
FUNCTION real geometric_stiffness(Thread thread) {
    return clamped(max_real(thread.tension, least_tension(thread)) * thread.inverse, splat(0.0f),
                   thread.tangent);
}

/* A thread that starts stiff stays so, since the inner steps rely on its pushing back when they
 * overshoot. A slack one meets the nearer of the two ends of its slack. */
FUNCTION ThreadLaw law_of(Thread thread) {
    mask taut = is_taut(thread);
    mask gathering = negated(taut) & (thread.strain < -0.5f * WRINKLE_STRAIN);
    mask slack = negated(taut) & (thread.strain > -WRINKLE_STRAIN);
    real gathered = thread.stiffness * (thread.strain + WRINKLE_STRAIN) - thread.buckling;
    real buckled = (0.0f - thread.buckling) * thread.inverse;
    ThreadLaw law;
    law.tension = choose(gathering, gathered, thread.tension) * thread.inverse;
    law.slope = (thread.tangent - geometric_stiffness(thread)) * thread.inverse * thread.inverse;
    law.least = choose(slack & negated(gathering), buckled, splat(-ENDLESS));
    law.most = choose(slack & gathering, buckled, splat(ENDLESS));
    return law;
}

/* At rest, shear and stretch resist different motions. Once the face is deformed, the shear's
 * stiffness adds to the threads' by up to `overlap` times itself, and must fit in its room. */
FUNCTION ShearLaw shear_law_of(Threads now, Threads change, FaceShear shear) {
    real strain = dot3(now.warp, now.weft);
    real rate = dot3(change.warp, minus_scaled(now.weft, change.weft, splat(0.5f))) +
                dot3(change.weft, minus_scaled(now.warp, change.warp, splat(0.5f)));
    real overlap =
        max_real(5.0f * magnitude(strain), 2.5f * (squared(now.warp) + squared(now.weft) - 2.0f));
    real stiffness = choose(shear.shear * overlap > shear.room,
                            shear.room * reciprocal(overlap + TINY), shear.shear);
    ShearLaw law;
    law.stress = stiffness * (strain + shear.shear_damping * rate);
    law.slope = stiffness * (1.0f + shear.shear_damping);
    law.coupling = splat(0.0f);
    return law;
}

FUNCTION vec4 linear_thread(vec3 now, Thread thread, real sheared) {
    LinearThread made;
    made.thread = now;
    made.geometric = geometric_stiffness(thread) + sheared;
    return pack_linear_thread(made);
}

FUNCTION vec3 inner_origin(Launch launch, word slot) {
    return minus(gather3(displacement, slot), inner_fall(launch, gather(inverse_mass, slot)));
}

FUNCTION void membrane_kernel(Launch launch, uint item) {
    Corners at = load_corners(face_corners, item);
    FaceFrame frame = as_face_frame(load4(face_frame, item));
    vec3 start = gather3(position, at.a);
    vec3 moved = inner_origin(launch, at.a);
    vec3 moved_b = minus(inner_origin(launch, at.b), moved);
    vec3 moved_c = minus(inner_origin(launch, at.c), moved);
    Threads change = threads_of(frame, moved_b, moved_c);
    Threads now = threads_of(frame, plus(minus(gather3(position, at.b), start), moved_b),
                             plus(minus(gather3(position, at.c), start), moved_c));

    FaceThreads given = as_face_threads(load4(face_threads, item));
    FaceShear shear = as_face_shear(load4(face_shear, item));
    Thread warp = thread_of(launch, now.warp, change.warp, given.warp, given.warp_limit,
                            shear.thread_damping, cloth_value(OFFSET_CLOTH, CLOTH_WARP_BUCKLING));
    Thread weft = thread_of(launch, now.weft, change.weft, given.weft, given.weft_limit,
                            shear.thread_damping, cloth_value(OFFSET_CLOTH, CLOTH_WEFT_BUCKLING));
    ShearLaw across = shear_law_of(now, change, shear);
    if (cloth_value(OFFSET_CLOTH, CLOTH_POISSON) != 0.0f) {
        real coupling =
            cloth_value(OFFSET_CLOTH, CLOTH_POISSON) * root(given.warp) * root(given.weft);
        warp.tension += coupling * weft.felt;
        weft.tension += coupling * warp.felt;
        real shed_warp = shed_strain(warp);
        warp.tension += coupling * shed_strain(weft);
        weft.tension += coupling * shed_warp;
        across.coupling = choose(
            is_taut(warp) & is_taut(weft),
            coupling * (1.0f + shear.thread_damping) * warp.inverse * weft.inverse, splat(0.0f));
    }
    ThreadLaw along_warp = law_of(warp);
    ThreadLaw along_weft = law_of(weft);

    /* The shear stress's own geometric stiffness has either sign, and at most this size. */
    real sheared = min_real(magnitude(across.stress), 0.25f * shear.room);
    store4(face_warp, item, linear_thread(now.warp, warp, sheared));
    store4(face_weft, item, linear_thread(now.weft, weft, sheared));
    store4(warp_law, item, pack_thread_law(along_warp));
    store4(weft_law, item, pack_thread_law(along_weft));
    store4(shear_law, item, pack_shear_law(across));
    Threads stress =
        piola_stress(now, clamped(along_warp.tension, along_warp.least, along_warp.most),
                     clamped(along_weft.tension, along_weft.least, along_weft.most), across.stress);
    list_pulls(launch, item, gradients_of(frame, stress));
}
