/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifndef TRICOT_CORE_GENERATED_KERNEL_RECORDS_H
#define TRICOT_CORE_GENERATED_KERNEL_RECORDS_H

typedef struct {
    word a;
    word b;
    word c;
    word cloth;
} Triangle;

FUNCTION Triangle as_triangle(Corners v) {
    Triangle record;
    record.a = v.a;
    record.b = v.b;
    record.c = v.c;
    record.cloth = v.d;
    return record;
}

FUNCTION Corners pack_triangle(Triangle record) {
    return make_corners(record.a, record.b, record.c, record.cloth);
}

typedef struct {
    vec3 lift;
    real drag;
} AirResistance;

FUNCTION AirResistance as_air_resistance(vec4 v) {
    AirResistance record;
    record.lift.x = v.x;
    record.lift.y = v.y;
    record.lift.z = v.z;
    record.drag = v.w;
    return record;
}

FUNCTION vec4 pack_air_resistance(AirResistance record) {
    return make4(record.lift.x, record.lift.y, record.lift.z, record.drag);
}

typedef struct {
    word a;
    word b;
    word c;
    word bits;
} MeshNode;

FUNCTION MeshNode as_mesh_node(Corners v) {
    MeshNode record;
    record.a = v.a;
    record.b = v.b;
    record.c = v.c;
    record.bits = v.d;
    return record;
}

FUNCTION Corners pack_mesh_node(MeshNode record) {
    return make_corners(record.a, record.b, record.c, record.bits);
}

typedef struct {
    vec3 centre;
    real radius;
} ClearBall;

FUNCTION ClearBall as_clear_ball(vec4 v) {
    ClearBall record;
    record.centre.x = v.x;
    record.centre.y = v.y;
    record.centre.z = v.z;
    record.radius = v.w;
    return record;
}

FUNCTION vec4 pack_clear_ball(ClearBall record) {
    return make4(record.centre.x, record.centre.y, record.centre.z, record.radius);
}

typedef struct {
    real b;
    real c;
    real false_part;
    real limit;
} StrainGauge;

FUNCTION StrainGauge as_strain_gauge(vec4 v) {
    StrainGauge record;
    record.b = v.x;
    record.c = v.y;
    record.false_part = v.z;
    record.limit = v.w;
    return record;
}

FUNCTION vec4 pack_strain_gauge(StrainGauge record) {
    return make4(record.b, record.c, record.false_part, record.limit);
}

typedef struct {
    word first_strain;
    word strain_end;
    word first_bend;
    word bend_end;
} GaugeRanges;

FUNCTION GaugeRanges as_gauge_ranges(Corners v) {
    GaugeRanges record;
    record.first_strain = v.a;
    record.strain_end = v.b;
    record.first_bend = v.c;
    record.bend_end = v.d;
    return record;
}

FUNCTION Corners pack_gauge_ranges(GaugeRanges record) {
    return make_corners(record.first_strain, record.strain_end, record.first_bend, record.bend_end);
}

typedef struct {
    real strain;
    real false_angle;
    real angle;
    real steps;
} Reading;

FUNCTION Reading as_reading(vec4 v) {
    Reading record;
    record.strain = v.x;
    record.false_angle = v.y;
    record.angle = v.z;
    record.steps = v.w;
    return record;
}

FUNCTION vec4 pack_reading(Reading record) {
    return make4(record.strain, record.false_angle, record.angle, record.steps);
}

typedef struct {
    real strain;
    real bending;
    real strain_substeps;
    real bending_substeps;
} WorstReading;

FUNCTION WorstReading as_worst_reading(vec4 v) {
    WorstReading record;
    record.strain = v.x;
    record.bending = v.y;
    record.strain_substeps = v.z;
    record.bending_substeps = v.w;
    return record;
}

FUNCTION vec4 pack_worst_reading(WorstReading record) {
    return make4(record.strain, record.bending, record.strain_substeps, record.bending_substeps);
}

typedef struct {
    real warp;
    real weft;
    real shear;
} FaceStress;

FUNCTION FaceStress as_face_stress(vec4 v) {
    FaceStress record;
    record.warp = v.x;
    record.weft = v.y;
    record.shear = v.z;
    return record;
}

FUNCTION vec4 pack_face_stress(FaceStress record) {
    return make4(record.warp, record.weft, record.shear, splat(0.0f));
}

typedef struct {
    real a;
    real b;
    real c;
    real d;
} HingeMasses;

FUNCTION HingeMasses as_hinge_masses(vec4 v) {
    HingeMasses record;
    record.a = v.x;
    record.b = v.y;
    record.c = v.z;
    record.d = v.w;
    return record;
}

FUNCTION vec4 pack_hinge_masses(HingeMasses record) {
    return make4(record.a, record.b, record.c, record.d);
}

typedef struct {
    vec3 sides;
    real compliance;
} HingeWing;

FUNCTION HingeWing as_hinge_wing(vec4 v) {
    HingeWing record;
    record.sides.x = v.x;
    record.sides.y = v.y;
    record.sides.z = v.z;
    record.compliance = v.w;
    return record;
}

FUNCTION vec4 pack_hinge_wing(HingeWing record) {
    return make4(record.sides.x, record.sides.y, record.sides.z, record.compliance);
}

typedef struct {
    real b;
    real c;
    real d;
} QuadFalls;

FUNCTION QuadFalls as_quad_falls(vec4 v) {
    QuadFalls record;
    record.b = v.x;
    record.c = v.y;
    record.d = v.z;
    return record;
}

FUNCTION vec4 pack_quad_falls(QuadFalls record) {
    return make4(record.b, record.c, record.d, splat(0.0f));
}

typedef struct {
    real warp;
    real weft;
    real warp_limit;
    real weft_limit;
} FaceThreads;

FUNCTION FaceThreads as_face_threads(vec4 v) {
    FaceThreads record;
    record.warp = v.x;
    record.weft = v.y;
    record.warp_limit = v.z;
    record.weft_limit = v.w;
    return record;
}

FUNCTION vec4 pack_face_threads(FaceThreads record) {
    return make4(record.warp, record.weft, record.warp_limit, record.weft_limit);
}

typedef struct {
    real shear;
    real room;
    real thread_damping;
    real shear_damping;
} FaceShear;

FUNCTION FaceShear as_face_shear(vec4 v) {
    FaceShear record;
    record.shear = v.x;
    record.room = v.y;
    record.thread_damping = v.z;
    record.shear_damping = v.w;
    return record;
}

FUNCTION vec4 pack_face_shear(FaceShear record) {
    return make4(record.shear, record.room, record.thread_damping, record.shear_damping);
}

typedef struct {
    word first;
    word end;
    word patched;
} PullRows;

FUNCTION PullRows as_pull_rows(Corners v) {
    PullRows record;
    record.first = v.a;
    record.end = v.b;
    record.patched = v.c;
    return record;
}

FUNCTION Corners pack_pull_rows(PullRows record) {
    return make_corners(record.first, record.end, record.patched, splat_word(0u));
}

typedef struct {
    real momentum;
    real gain;
    real blend;
    real share;
} InnerStep;

FUNCTION InnerStep as_inner_step(vec4 v) {
    InnerStep record;
    record.momentum = v.x;
    record.gain = v.y;
    record.blend = v.z;
    record.share = v.w;
    return record;
}

FUNCTION vec4 pack_inner_step(InnerStep record) {
    return make4(record.momentum, record.gain, record.blend, record.share);
}

typedef struct {
    vec3 place;
    real reach;
} HashPoint;

FUNCTION HashPoint as_hash_point(vec4 v) {
    HashPoint record;
    record.place.x = v.x;
    record.place.y = v.y;
    record.place.z = v.z;
    record.reach = v.w;
    return record;
}

FUNCTION vec4 pack_hash_point(HashPoint record) {
    return make4(record.place.x, record.place.y, record.place.z, record.reach);
}

typedef struct {
    real cell_scale;
    real radius;
} HashLevel;

FUNCTION HashLevel as_hash_level(vec4 v) {
    HashLevel record;
    record.cell_scale = v.x;
    record.radius = v.y;
    return record;
}

FUNCTION vec4 pack_hash_level(HashLevel record) {
    return make4(record.cell_scale, record.radius, splat(0.0f), splat(0.0f));
}

typedef struct {
    vec3 normal;
    real clearance;
} ContactShape;

FUNCTION ContactShape as_contact_shape(vec4 v) {
    ContactShape record;
    record.normal.x = v.x;
    record.normal.y = v.y;
    record.normal.z = v.z;
    record.clearance = v.w;
    return record;
}

FUNCTION vec4 pack_contact_shape(ContactShape record) {
    return make4(record.normal.x, record.normal.y, record.normal.z, record.clearance);
}

typedef struct {
    real inverse_mass;
    real radius;
    real weight;
    real cloth;
} ContactTraits;

FUNCTION ContactTraits as_contact_traits(vec4 v) {
    ContactTraits record;
    record.inverse_mass = v.x;
    record.radius = v.y;
    record.weight = v.z;
    record.cloth = v.w;
    return record;
}

FUNCTION vec4 pack_contact_traits(ContactTraits record) {
    return make4(record.inverse_mass, record.radius, record.weight, record.cloth);
}

typedef struct {
    vec3 push;
    real crowding;
} Separation;

FUNCTION Separation as_separation(vec4 v) {
    Separation record;
    record.push.x = v.x;
    record.push.y = v.y;
    record.push.z = v.z;
    record.crowding = v.w;
    return record;
}

FUNCTION vec4 pack_separation(Separation record) {
    return make4(record.push.x, record.push.y, record.push.z, record.crowding);
}

typedef struct {
    word first_child;
    word child_end;
    word first_parent;
    word parent_end;
} PatchTerms;

FUNCTION PatchTerms as_patch_terms(Corners v) {
    PatchTerms record;
    record.first_child = v.a;
    record.child_end = v.b;
    record.first_parent = v.c;
    record.parent_end = v.d;
    return record;
}

FUNCTION Corners pack_patch_terms(PatchTerms record) {
    return make_corners(record.first_child, record.child_end, record.first_parent, record.parent_end);
}

typedef struct {
    real warp;
    real weft;
    real bias;
} PatchSprings;

FUNCTION PatchSprings as_patch_springs(vec4 v) {
    PatchSprings record;
    record.warp = v.x;
    record.weft = v.y;
    record.bias = v.z;
    return record;
}

FUNCTION vec4 pack_patch_springs(PatchSprings record) {
    return make4(record.warp, record.weft, record.bias, splat(0.0f));
}

typedef struct {
    real warp;
    real weft;
} PatchFree;

FUNCTION PatchFree as_patch_free(vec4 v) {
    PatchFree record;
    record.warp = v.x;
    record.weft = v.y;
    return record;
}

FUNCTION vec4 pack_patch_free(PatchFree record) {
    return make4(record.warp, record.weft, splat(0.0f), splat(0.0f));
}

typedef struct {
    word vertex;
    word cloth;
} GuideParticle;

FUNCTION GuideParticle as_guide_particle(Corners v) {
    GuideParticle record;
    record.vertex = v.a;
    record.cloth = v.b;
    return record;
}

FUNCTION Corners pack_guide_particle(GuideParticle record) {
    return make_corners(record.vertex, record.cloth, splat_word(0u), splat_word(0u));
}

typedef struct {
    word a;
    word b;
    word c;
    word main_bone;
} DrawnGuides;

FUNCTION DrawnGuides as_drawn_guides(Corners v) {
    DrawnGuides record;
    record.a = v.a;
    record.b = v.b;
    record.c = v.c;
    record.main_bone = v.d;
    return record;
}

FUNCTION Corners pack_drawn_guides(DrawnGuides record) {
    return make_corners(record.a, record.b, record.c, record.main_bone);
}

typedef struct {
    vec3 barycentric;
    real cloth;
} DrawnWeights;

FUNCTION DrawnWeights as_drawn_weights(vec4 v) {
    DrawnWeights record;
    record.barycentric.x = v.x;
    record.barycentric.y = v.y;
    record.barycentric.z = v.z;
    record.cloth = v.w;
    return record;
}

FUNCTION vec4 pack_drawn_weights(DrawnWeights record) {
    return make4(record.barycentric.x, record.barycentric.y, record.barycentric.z, record.cloth);
}

typedef struct {
    word slot;
    word facing;
    word first;
    word next;
} JointMember;

FUNCTION JointMember as_joint_member(Corners v) {
    JointMember record;
    record.slot = v.a;
    record.facing = v.b;
    record.first = v.c;
    record.next = v.d;
    return record;
}

FUNCTION Corners pack_joint_member(JointMember record) {
    return make_corners(record.slot, record.facing, record.first, record.next);
}

typedef struct {
    real closed_length;
    real stiffness;
    real closing;
    real share;
} StitchTraits;

FUNCTION StitchTraits as_stitch_traits(vec4 v) {
    StitchTraits record;
    record.closed_length = v.x;
    record.stiffness = v.y;
    record.closing = v.z;
    record.share = v.w;
    return record;
}

FUNCTION vec4 pack_stitch_traits(StitchTraits record) {
    return make4(record.closed_length, record.stiffness, record.closing, record.share);
}

typedef struct {
    real max_distance;
    real backstop_distance;
    real backstop_radius;
    real pull;
} SkinLimits;

FUNCTION SkinLimits as_skin_limits(vec4 v) {
    SkinLimits record;
    record.max_distance = v.x;
    record.backstop_distance = v.y;
    record.backstop_radius = v.z;
    record.pull = v.w;
    return record;
}

FUNCTION vec4 pack_skin_limits(SkinLimits record) {
    return make4(record.max_distance, record.backstop_distance, record.backstop_radius, record.pull);
}

typedef struct {
    word first;
    word next;
} GarmentLink;

FUNCTION GarmentLink as_garment_link(Corners v) {
    GarmentLink record;
    record.first = v.a;
    record.next = v.b;
    return record;
}

FUNCTION Corners pack_garment_link(GarmentLink record) {
    return make_corners(record.first, record.next, splat_word(0u), splat_word(0u));
}

typedef struct {
    vec3 place;
    real power;
} SweptBound;

FUNCTION SweptBound as_swept_bound(vec4 v) {
    SweptBound record;
    record.place.x = v.x;
    record.place.y = v.y;
    record.place.z = v.z;
    record.power = v.w;
    return record;
}

FUNCTION vec4 pack_swept_bound(SweptBound record) {
    return make4(record.place.x, record.place.y, record.place.z, record.power);
}

typedef struct {
    vec3 normal;
    real collider;
} ImpactNormal;

FUNCTION ImpactNormal as_impact_normal(vec4 v) {
    ImpactNormal record;
    record.normal.x = v.x;
    record.normal.y = v.y;
    record.normal.z = v.z;
    record.collider = v.w;
    return record;
}

FUNCTION vec4 pack_impact_normal(ImpactNormal record) {
    return make4(record.normal.x, record.normal.y, record.normal.z, record.collider);
}

typedef struct {
    vec3 motion;
    real friction;
} ImpactSurface;

FUNCTION ImpactSurface as_impact_surface(vec4 v) {
    ImpactSurface record;
    record.motion.x = v.x;
    record.motion.y = v.y;
    record.motion.z = v.z;
    record.friction = v.w;
    return record;
}

FUNCTION vec4 pack_impact_surface(ImpactSurface record) {
    return make4(record.motion.x, record.motion.y, record.motion.z, record.friction);
}

typedef struct {
    vec3 corners;
    real fresh;
} ImpactPushes;

FUNCTION ImpactPushes as_impact_pushes(vec4 v) {
    ImpactPushes record;
    record.corners.x = v.x;
    record.corners.y = v.y;
    record.corners.z = v.z;
    record.fresh = v.w;
    return record;
}

FUNCTION vec4 pack_impact_pushes(ImpactPushes record) {
    return make4(record.corners.x, record.corners.y, record.corners.z, record.fresh);
}

typedef struct {
    vec3 centre;
    real radius;
} BoundingSphere;

FUNCTION BoundingSphere as_bounding_sphere(vec4 v) {
    BoundingSphere record;
    record.centre.x = v.x;
    record.centre.y = v.y;
    record.centre.z = v.z;
    record.radius = v.w;
    return record;
}

FUNCTION vec4 pack_bounding_sphere(BoundingSphere record) {
    return make4(record.centre.x, record.centre.y, record.centre.z, record.radius);
}

typedef struct {
    vec3 displacement;
    real in_use;
} KeptMotion;

FUNCTION KeptMotion as_kept_motion(vec4 v) {
    KeptMotion record;
    record.displacement.x = v.x;
    record.displacement.y = v.y;
    record.displacement.z = v.z;
    record.in_use = v.w;
    return record;
}

FUNCTION vec4 pack_kept_motion(KeptMotion record) {
    return make4(record.displacement.x, record.displacement.y, record.displacement.z, record.in_use);
}

typedef struct {
    real radius;
    real activation;
    real slack;
    real cloth;
} LeafTraits;

FUNCTION LeafTraits as_leaf_traits(vec4 v) {
    LeafTraits record;
    record.radius = v.x;
    record.activation = v.y;
    record.slack = v.z;
    record.cloth = v.w;
    return record;
}

FUNCTION vec4 pack_leaf_traits(LeafTraits record) {
    return make4(record.radius, record.activation, record.slack, record.cloth);
}

typedef struct {
    word a;
    word b;
    word c;
    word owned;
} Leaf;

FUNCTION Leaf as_leaf(Corners v) {
    Leaf record;
    record.a = v.a;
    record.b = v.b;
    record.c = v.c;
    record.owned = v.d;
    return record;
}

FUNCTION Corners pack_leaf(Leaf record) {
    return make_corners(record.a, record.b, record.c, record.owned);
}

#endif
