/* Where a trace keeps what, in the parts that both the recorder and the reader use. */
#ifndef TRICOT_IO_TRACE_LAYOUT_H
#define TRICOT_IO_TRACE_LAYOUT_H

#define TRACE_PARTICLES "/VTKHDF/NumberOfPoints"
#define TRACE_CONNECTIVITY "/VTKHDF/Connectivity"
#define TRACE_TRIANGLES "/VTKHDF/NumberOfCells"
#define TRACE_CORNER_OFFSETS "/VTKHDF/Steps/ConnectivityIdOffsets"
#define TRACE_POSITIONS "/VTKHDF/Points"
#define TRACE_VELOCITIES "/VTKHDF/PointData/velocity"
#define TRACE_STRAINS "/VTKHDF/PointData/strain"
#define TRACE_CONTACT_FORCES "/VTKHDF/PointData/contact_force"
#define TRACE_STRESSES "/VTKHDF/PointData/stress"
#define TRACE_TIMES "/VTKHDF/Steps/Values"

#define TRACE_ROOT "/Tricot"
#define TRACE_SCENE "/Tricot/scene"
#define TRACE_STEPS "/Tricot/steps"
#define TRACE_POSES "/Tricot/collider_poses"
#define TRACE_COLLIDER_FORCES "/Tricot/collider_forces"
#define TRACE_PIN_FORCES "/Tricot/pin_forces"
#define TRACE_HASHES "/Tricot/hashes"
#define TRACE_STATES "/Tricot/states"
#define TRACE_STATE_OFFSETS "/Tricot/state_offsets"
#define TRACE_PASSES "/Tricot/Passes"

/* By tricot_trace_field. */
static inline const char *field_path(int field) {
    static const char *const paths[] = {
        TRACE_POSITIONS,       TRACE_VELOCITIES, TRACE_STRAINS,        TRACE_POSES,
        TRACE_COLLIDER_FORCES, TRACE_PIN_FORCES, TRACE_CONTACT_FORCES, TRACE_STRESSES};
    return paths[field];
}

/* Attributes of the root. Only a trace that a later revision resumed has the second. */
#define TRACE_REVISION "solver_revision"
#define TRACE_FIRST_REVISION "first_solver_revision"

/* An attribute of each step's pass records, since another release may have resumed the trace. */
#define TRACE_BUFFER_LAYOUT "buffer_layout"

/* Room for the name of any object in a trace. */
#define TRACE_NAME_BYTES 128

#endif
