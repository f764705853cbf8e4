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

/* A thread with no buckling load rests on the edge of buckling. It counts as taut down to this
 * strain, so that rounding does not decide. */
#define ROUNDING_STRAIN 4e-6f

/* What only some cloths have. */
#define MEMBRANE_COUPLED 1u
#define MEMBRANE_DAMPED 2u
#define MEMBRANE_TEARS 4u

FUNCTION uint membrane_variant(Launch launch) {
    return is_coupled(launch) * MEMBRANE_COUPLED +
           (cloth_value(OFFSET_CLOTH, CLOTH_DAMPING) != 0.0f ? MEMBRANE_DAMPED : 0u) +
           (cloth_value(OFFSET_CLOTH, CLOTH_FACES_TEAR) != 0.0f ? MEMBRANE_TEARS : 0u);
}

/* Takes the fall out of a quad's edges, or of their change. */
FUNCTION Spokes without_fall(Launch launch, uint item, Spokes edges) {
    QuadFalls falls = as_quad_falls(load4(quad_falls, item));
    vec3 fall = inner_fall(launch, OFFSET_CLOTH);
    edges.b = minus_scaled(edges.b, fall, falls.b);
    edges.c = minus_scaled(edges.c, fall, falls.c);
    edges.d = minus_scaled(edges.d, fall, falls.d);
    return edges;
}

/* A torn face has no threads, and so no stress. */
FUNCTION FaceFrame intact_frame(Launch launch, uint face, uint variant) {
    FaceFrame frame = face_frame_of(launch, face);
    if ((variant & MEMBRANE_TEARS) != 0u) {
        Corners at = gather_corners(face_corners, load_word(quad_faces, face));
        real whole = choose(at.a == at.b, splat(0.0f), splat(1.0f));
        frame.warp_b *= whole;
        frame.warp_c *= whole;
        frame.weft_b *= whole;
        frame.weft_c *= whole;
    }
    return frame;
}

/* A face's threads as predicted. */
typedef struct {
    Threads threads;
    real warp_inverse, weft_inverse; /* of their lengths */
} FaceShape;

FUNCTION FaceShape face_shape(FaceFrame frame, CornerPair edges) {
    FaceShape shape;
    shape.threads = threads_of(frame, edges);
    shape.warp_inverse = reciprocal_root(max_real(squared(shape.threads.warp), splat(1e-12f)));
    shape.weft_inverse = reciprocal_root(max_real(squared(shape.threads.weft), splat(1e-12f)));
    return shape;
}

/* The changes of the warp's, the weft's and the shear strain, from that of the threads in this
 * substep. Taken about the middle of it, they are 0 for any rigid motion. */
FUNCTION vec3 strain_rates(FaceShape shape, Threads change) {
    vec3 warp = minus_scaled(shape.threads.warp, change.warp, splat(0.5f));
    vec3 weft = minus_scaled(shape.threads.weft, change.weft, splat(0.5f));
    return make3(dot3(change.warp, warp) * min_real(shape.warp_inverse, splat(1.0f)),
                 dot3(change.weft, weft) * min_real(shape.weft_inverse, splat(1.0f)),
                 dot3(change.warp, weft) + dot3(change.weft, warp));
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

/* Past `limit` a thread hardens no more. */
FUNCTION Thread thread_of(Launch launch, vec3 now, real inverse, real rate, real stiffness,
                          real limit, real damping, scalar buckling) {
    real hardening = splat(cloth_value(OFFSET_CLOTH, CLOTH_HARDENING));
    Thread thread;
    thread.inverse = inverse;
    thread.strain = squared(now) * thread.inverse - 1.0f;
    thread.felt = thread.strain + damping * rate;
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
    return thread.tension >= min_real(least_tension(thread), thread.stiffness * -ROUNDING_STRAIN);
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
FUNCTION ShearLaw shear_law_of(Threads now, real rate, FaceShear shear) {
    real strain = dot3(now.warp, now.weft);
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
FUNCTION CornerPair linearise(Launch launch, uint face, FaceShape shape, vec3 rates, uint variant) {
    FaceThreads given = as_face_threads(load4(face_threads, face));
    FaceShear shear = as_face_shear(load4(face_shear, face));
    Thread warp = thread_of(launch, shape.threads.warp, shape.warp_inverse, rates.x, given.warp,
                            given.warp_limit, shear.thread_damping,
                            cloth_value(OFFSET_CLOTH, CLOTH_WARP_BUCKLING));
    Thread weft = thread_of(launch, shape.threads.weft, shape.weft_inverse, rates.y, given.weft,
                            given.weft_limit, shear.thread_damping,
                            cloth_value(OFFSET_CLOTH, CLOTH_WEFT_BUCKLING));
    ShearLaw across = shear_law_of(shape.threads, rates.z, shear);
    if ((variant & MEMBRANE_COUPLED) != 0u) {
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
    keep_thread(launch, face, LINEAR_WARP, shape.threads.warp, warp, sheared);
    keep_thread(launch, face, LINEAR_WEFT, shape.threads.weft, weft, sheared);
    store(linear_face, FIELD_AT(IN_BLOCKS(face, LINEAR_FIELDS), LINEAR_SHEAR), across.slope);
    vec3 tensions = make3(borne_tension(warp), borne_tension(weft), across.stress);
    store_fields3(face_tensions, IN_BLOCKS(face, 3u), tensions);
    return gradients_of(face_frame_of(launch, face), piola_stress(shape.threads, tensions));
}

/* The faces take turns in a loop, so that a shader has their code only once. */
FUNCTION void membrane_kernel(Launch launch, uint item) {
    uint variant = membrane_variant(launch);
    Corners at = load_corners(quad_corners, item);
    Spokes moved = gather_spokes(displacement, at);
    Spokes now = without_fall(launch, item, plus_spokes(gather_spokes(position, at), moved));
    moved = without_fall(launch, item, moved);
    CornerPair second;
    second.b = zero3();
    second.c = zero3();
    CornerPair first = second;
    LOOP for (uint side = 0u; side < 2u; side++) {
        uint face = QUAD_FACE(item, side);
        FaceFrame frame = intact_frame(launch, face, variant);
        FaceShape shape = face_shape(frame, edges_of(now, side));
        vec3 rates = zero3();
        if ((variant & MEMBRANE_DAMPED) != 0u) {
            rates = strain_rates(shape, threads_of(frame, edges_of(moved, side)));
        }
        first = second;
        second = linearise(launch, face, shape, rates, variant);
    }
    list_pulls(launch, item, first, second);
}
