/* The membrane: `membrane` solves each triangle's shear, then its warp and its weft, which stiffen
 * as they near the strain limit. docs/physics.md has the equations. */
#include "core/constraints/solve.h"
#include "core/generated/host_records.h"

static bool solves(const Cloth *cloth, const tricot_material *material) {
    (void)cloth;
    return material->in_plane == TRICOT_IN_PLANE_MEMBRANE &&
           (material->stretch > 0 || material->shear > 0);
}

/* Along u where the triangle has UVs with an area; otherwise the cloth's own X, or its Y where the
 * triangle faces along X. */
static Vector warp_direction(const Cloth *cloth, uint32_t triangle, Vector to_b, Vector to_c) {
    double uv[3][2];
    for (int i = 0; i < 3; i++) {
        tc_corner_uv(cloth, 3 * (size_t)triangle + i, uv[i]);
    }
    const double v_b = uv[1][1] - uv[0][1];
    const double v_c = uv[2][1] - uv[0][1];
    if ((uv[1][0] - uv[0][0]) * v_c != (uv[2][0] - uv[0][0]) * v_b) {
        return unit(subtract(scale(to_b, v_c), scale(to_c, v_b)));
    }
    const Rotation rotation = tc_rotation_from(cloth->options.rotation);
    const Vector normal = unit(cross(to_b, to_c));
    const Vector x = rotate(rotation, (Vector){1, 0, 0});
    const Vector guide = fabs(dot(x, normal)) < 0.9 ? x : rotate(rotation, (Vector){0, 1, 0});
    return unit(subtract(guide, scale(normal, dot(guide, normal))));
}

/* The inverse of the triangle's edge matrix in the plane of its threads. */
static FaceFrameRecord frame_of(const Cloth *cloth, const Constraint *face) {
    const Vector to_b = subtract(cloth->rest[face->at[1]], cloth->rest[face->at[0]]);
    const Vector to_c = subtract(cloth->rest[face->at[2]], cloth->rest[face->at[0]]);
    const Vector warp = warp_direction(cloth, face->at[3], to_b, to_c);
    const Vector weft = cross(unit(cross(to_b, to_c)), warp);
    const double determinant =
        dot(to_b, warp) * dot(to_c, weft) - dot(to_c, warp) * dot(to_b, weft);
    return (FaceFrameRecord){.warp_b = dot(to_c, weft) / determinant,
                             .warp_c = -dot(to_b, weft) / determinant,
                             .weft_b = -dot(to_c, warp) / determinant,
                             .weft_c = dot(to_b, warp) / determinant};
}

static void put_face(Writer *out, const Filling *filling, const Constraint *face) {
    const tricot_material *material = &filling->cloth->material;
    const FaceFrameRecord frame = frame_of(filling->cloth, face);
    const FaceMaterialRecord record = {
        .stretch_compliance = tc_compliance(material->stretch * face->weight, filling->h),
        .shear_compliance = tc_compliance(material->shear * face->weight, filling->h),
        .strain_limit = material->strain_limit};
    tc_put_record(out, BUFFER_face_frame, frame.values);
    tc_put_record(out, BUFFER_face_material, record.values);
}

static const ConstraintType type = {.id = CONSTRAINT_faces, .solves = solves, .put = put_face};

const Feature tc_membrane_feature = {
    .id = FEATURE_membrane, .constraints = &type, .constraint_count = 1};
