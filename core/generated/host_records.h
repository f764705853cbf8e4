/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifndef TRICOT_CORE_GENERATED_HOST_RECORDS_H
#define TRICOT_CORE_GENERATED_HOST_RECORDS_H

#include "core/base/geometry.h"

typedef union {
    double values[4];
    struct { double a; double b; double c; double cloth; };
} TriangleRecord;

typedef union {
    double values[4];
    struct { Vector lift; double drag; };
} AirResistanceRecord;

typedef union {
    double values[4];
    struct { double a; double b; double c; double bits; };
} MeshNodeRecord;

typedef union {
    double values[4];
    struct { Vector centre; double radius; };
} ClearBallRecord;

typedef union {
    double values[4];
    struct { double b; double c; double false_part; double limit; };
} StrainGaugeRecord;

typedef union {
    double values[4];
    struct { double first_strain; double strain_end; double first_bend; double bend_end; };
} GaugeRangesRecord;

typedef union {
    double values[4];
    struct { double strain; double false_angle; double angle; double steps; };
} ReadingRecord;

typedef union {
    double values[4];
    struct { double strain; double bending; double strain_substeps; double bending_substeps; };
} WorstReadingRecord;

typedef union {
    double values[4];
    struct { double warp; double weft; double shear; };
} FaceStressRecord;

typedef union {
    double values[4];
    struct { double a; double b; double c; double d; };
} HingeMassesRecord;

typedef union {
    double values[4];
    struct { Vector sides; double compliance; };
} HingeWingRecord;

typedef union {
    double values[4];
    struct { double b; double c; double d; };
} QuadFallsRecord;

typedef union {
    double values[4];
    struct { double warp; double weft; double warp_limit; double weft_limit; };
} FaceThreadsRecord;

typedef union {
    double values[4];
    struct { double shear; double room; double thread_damping; double shear_damping; };
} FaceShearRecord;

typedef union {
    double values[4];
    struct { double first; double end; double patched; };
} PullRowsRecord;

typedef union {
    double values[4];
    struct { double momentum; double gain; double blend; double share; };
} InnerStepRecord;

typedef union {
    double values[4];
    struct { Vector place; double reach; };
} HashPointRecord;

typedef union {
    double values[4];
    struct { double cell_scale; double radius; };
} HashLevelRecord;

typedef union {
    double values[4];
    struct { Vector normal; double clearance; };
} ContactShapeRecord;

typedef union {
    double values[4];
    struct { double inverse_mass; double radius; double weight; double cloth; };
} ContactTraitsRecord;

typedef union {
    double values[4];
    struct { Vector push; double crowding; };
} SeparationRecord;

typedef union {
    double values[4];
    struct { double first_child; double child_end; double first_parent; double parent_end; };
} PatchTermsRecord;

typedef union {
    double values[4];
    struct { double warp; double weft; double bias; };
} PatchSpringsRecord;

typedef union {
    double values[4];
    struct { double warp; double weft; };
} PatchFreeRecord;

typedef union {
    double values[4];
    struct { double vertex; double cloth; };
} GuideParticleRecord;

typedef union {
    double values[4];
    struct { double a; double b; double c; double main_bone; };
} DrawnGuidesRecord;

typedef union {
    double values[4];
    struct { Vector barycentric; double cloth; };
} DrawnWeightsRecord;

typedef union {
    double values[4];
    struct { double slot; double facing; double first; double next; };
} JointMemberRecord;

typedef union {
    double values[4];
    struct { double closed_length; double stiffness; double closing; double share; };
} StitchTraitsRecord;

typedef union {
    double values[4];
    struct { double max_distance; double backstop_distance; double backstop_radius; double pull; };
} SkinLimitsRecord;

typedef union {
    double values[4];
    struct { double first; double next; };
} GarmentLinkRecord;

typedef union {
    double values[4];
    struct { Vector place; double power; };
} SweptBoundRecord;

typedef union {
    double values[4];
    struct { Vector normal; double collider; };
} ImpactNormalRecord;

typedef union {
    double values[4];
    struct { Vector motion; double friction; };
} ImpactSurfaceRecord;

typedef union {
    double values[4];
    struct { Vector corners; double fresh; };
} ImpactPushesRecord;

typedef union {
    double values[4];
    struct { Vector centre; double radius; };
} BoundingSphereRecord;

typedef union {
    double values[4];
    struct { Vector displacement; double in_use; };
} KeptMotionRecord;

typedef union {
    double values[4];
    struct { double radius; double activation; double slack; double cloth; };
} LeafTraitsRecord;

typedef union {
    double values[4];
    struct { double a; double b; double c; double owned; };
} LeafRecord;

#endif
