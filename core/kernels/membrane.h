/* For each triangle of a colour: solves its shear, then its warp and weft. */
#include "core/kernels/common/correct.h"
#include "core/physics/membrane.h"

FUNCTION void membrane_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    Corners at = load_corners(face_corners, item);
    Particle a = gather_particle(at.a);
    Particle b = gather_particle(at.b);
    Particle c = gather_particle(at.c);
    vec3 w =
        make3(gather(inverse_mass, at.a), gather(inverse_mass, at.b), gather(inverse_mass, at.c));
    vec4 frame = load4(face_frame, item);
    vec3 material = load3(face_material, item);
    vec3 multipliers = zero3();
    if (has_flag(LAUNCH_RECALL)) {
        multipliers = load3(face_multiplier, item);
    }

    Thread warp = make_thread(frame.x, frame.y);
    Thread weft = make_thread(frame.z, frame.w);
    Face face = make_face(reach(a, b), reach(a, c), w);
    face = face_sheared(face, warp, weft, material.y, multipliers.z);
    multipliers.z = face.multiplier;
    face = face_stretched(face, warp, material.x, material.z, multipliers.x);
    multipliers.x = face.multiplier;
    face = face_stretched(face, weft, material.x, material.z, multipliers.y);
    multipliers.y = face.multiplier;

    if (has_flag(LAUNCH_KEEP)) {
        store3(face_multiplier, item, multipliers);
    }
    word listed = first_correction(launch, item, 3u);
    correct(launch, at.a, a, listed, face.a);
    correct(launch, at.b, b, listed + 1u, face.b);
    correct(launch, at.c, c, listed + 2u, face.c);
}
