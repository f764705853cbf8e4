/* For each quad: its faces' stresses at the predicted positions, their pulls for the first inner
 * step, and their linearisation for the others (docs/physics.md, Membrane). The energy is Baraff
 * and Witkin's of 1998.
 *
 * The inner steps overshoot on their way. On the face's true, nonlinear forces that can gain
 * energy, so they get a linear model whose stiffness lies between 0 and the face's cap. */
#include "core/features/membrane/kernels/inner_fall.h"
#include "core/features/membrane/kernels/linear_face.h"
#include "core/features/membrane/kernels/list_pulls.h"

/* How far a buckled thread shortens before it is stiff again, so that no face collapses. */
#define WRINKLE_STRAIN 0.125f

/* A quad's edges as predicted without the fall, and how they have changed in this substep. */
typedef struct {
    Spokes now, change;
} QuadMotion;

/* The same of a face's threads. */
typedef struct {
    Threads now, change;
    real warp_inverse, weft_inverse; /* of their lengths */
} FaceMotion;

/* `start` is from the positions, and `moved` from the displacements. */
FUNCTION QuadMotion quad_motion(Launch launch, uint item, Spokes start, Spokes moved) {
    QuadFalls falls = as_quad_falls(load4(quad_falls, item));
    vec3 fall = inner_fall(launch);
    QuadMotion motion;
    motion.change.b = minus_scaled(moved.b, fall, falls.b);
    motion.change.c = minus_scaled(moved.c, fall, falls.c);
    motion.change.d = minus_scaled(moved.d, fall, falls.d);
    motion.now.b = plus(start.b, motion.change.b);
    motion.now.c = plus(start.c, motion.change.c);
    motion.now.d = plus(start.d, motion.change.d);
    return motion;
}

/* A torn face has no threads, and so no stress. */
FUNCTION FaceFrame intact_frame(Launch launch, uint face) {
    FaceFrame frame = face_frame_of(launch, face);
    if (cloth_value(OFFSET_CLOTH, CLOTH_FACES_TEAR) != 0.0f) {
        Corners at = gather_corners(face_corners, load_word(quad_faces, face));
        real whole = choose(at.a == at.b, splat(0.0f), splat(1.0f));
        frame.warp_b *= whole;
        frame.warp_c *= whole;
        frame.weft_b *= whole;
        frame.weft_c *= whole;
    }
    return frame;
}

FUNCTION FaceMotion face_motion(Launch launch, uint item, QuadMotion whole, uint side) {
    FaceFrame frame = intact_frame(launch, QUAD_FACE(item, side));
    FaceMotion motion;
    motion.now = threads_of(frame, edges_of(whole.now, side));
    motion.change = threads_of(frame, edges_of(whole.change, side));
    motion.warp_inverse = reciprocal_root(max_real(squared(motion.now.warp), splat(1e-12f)));
    motion.weft_inverse = reciprocal_root(max_real(squared(motion.now.weft), splat(1e-12f)));
    return motion;
}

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
FUNCTION Thread thread_of(Launch launch, vec3 now, vec3 change, real inverse, real stiffness,
                          real limit, real damping, scalar buckling) {
    real hardening = splat(cloth_value(OFFSET_CLOTH, CLOTH_HARDENING));
    Thread thread;
    thread.inverse = inverse;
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

/* The tension over the length. */
FUNCTION real borne_tension(Thread thread) {
    return max_real(thread.tension, least_tension(thread)) * thread.inverse;
}

/* The part of a tension's stiffness that resists a change in any direction. */
FUNCTION real geometric_stiffness(Thread thread) {
    return clamped(borne_tension(thread), splat(0.0f), thread.tangent);
}

/* A thread that starts stiff stays so, since the inner steps rely on its pushing back when they
 * overshoot. A slack one meets the nearer of the two ends of its slack. */
FUNCTION real slack_of(Thread thread) {
    real gathered = thread.stiffness * (thread.strain + WRINKLE_STRAIN);
    real lacking = choose(thread.strain < -0.5f * WRINKLE_STRAIN, 0.0f - gathered,
                          0.0f - thread.buckling - thread.tension);
    real slack = lacking * (thread.strain + 1.0f) * reciprocal(thread.tangent + TINY);
    return choose(negated(is_taut(thread)) & (thread.strain > -WRINKLE_STRAIN), snapped(slack),
                  splat(0.0f));
}

typedef struct {
    real stress, slope;
} ShearLaw;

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
    return law;
}

/* `which` is LINEAR_WARP or LINEAR_WEFT. */
FUNCTION void keep_thread(Launch launch, uint face, uint which, vec3 now, Thread thread,
                          real sheared) {
    uint at = FIELD_AT(IN_BLOCKS(face, LINEAR_FIELDS), which);
    real geometric = geometric_stiffness(thread);
    store_fields3(linear_face, at, now);
    store(linear_face, FIELD_AT(at, THREAD_GEOMETRIC), geometric + sheared);
    store(linear_face, FIELD_AT(at, THREAD_SLOPE),
          (thread.tangent - geometric) * thread.inverse * thread.inverse);
    store(linear_face, FIELD_AT(at, THREAD_SLACK), slack_of(thread));
}

/* Keeps the face's linear model, and returns its energy's gradients. */
FUNCTION CornerPair linearise(Launch launch, uint face, FaceMotion motion) {
    FaceThreads given = as_face_threads(load4(face_threads, face));
    FaceShear shear = as_face_shear(load4(face_shear, face));
    Thread warp = thread_of(launch, motion.now.warp, motion.change.warp, motion.warp_inverse,
                            given.warp, given.warp_limit, shear.thread_damping,
                            cloth_value(OFFSET_CLOTH, CLOTH_WARP_BUCKLING));
    Thread weft = thread_of(launch, motion.now.weft, motion.change.weft, motion.weft_inverse,
                            given.weft, given.weft_limit, shear.thread_damping,
                            cloth_value(OFFSET_CLOTH, CLOTH_WEFT_BUCKLING));
    ShearLaw across = shear_law_of(motion.now, motion.change, shear);
    if (cloth_value(OFFSET_CLOTH, CLOTH_POISSON) != 0.0f) {
        real coupling =
            cloth_value(OFFSET_CLOTH, CLOTH_POISSON) * root(given.warp) * root(given.weft);
        warp.tension += coupling * weft.felt;
        weft.tension += coupling * warp.felt;
        real shed_warp = shed_strain(warp);
        warp.tension += coupling * shed_strain(weft);
        weft.tension += coupling * shed_warp;
        store(face_coupling, face,
              choose(is_taut(warp) & is_taut(weft),
                     coupling * (1.0f + shear.thread_damping) * warp.inverse * weft.inverse,
                     splat(0.0f)));
    }

    /* The shear stress's own geometric stiffness has either sign, and at most this size. */
    real sheared = min_real(magnitude(across.stress), 0.25f * shear.room);
    keep_thread(launch, face, LINEAR_WARP, motion.now.warp, warp, sheared);
    keep_thread(launch, face, LINEAR_WEFT, motion.now.weft, weft, sheared);
    store(linear_face, FIELD_AT(IN_BLOCKS(face, LINEAR_FIELDS), LINEAR_SHEAR), across.slope);
    vec3 tensions = make3(borne_tension(warp), borne_tension(weft), across.stress);
    store_fields3(face_tensions, IN_BLOCKS(face, 3u), tensions);
    return gradients_of(face_frame_of(launch, face), piola_stress(motion.now, tensions));
}

/* The faces take turns in a loop, so that a shader has their code only once. */
FUNCTION void membrane_kernel(Launch launch, uint item) {
    Corners at = load_corners(quad_corners, item);
    QuadMotion motion =
        quad_motion(launch, item, gather_spokes(position, at), gather_spokes(displacement, at));
    CornerPair second;
    second.b = zero3();
    second.c = zero3();
    CornerPair first = second;
    LOOP for (uint side = 0u; side < 2u; side++) {
        first = second;
        second = linearise(launch, QUAD_FACE(item, side), face_motion(launch, item, motion, side));
    }
    list_pulls(launch, item, first, second);
}
