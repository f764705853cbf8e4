/* Turning a world's model into a program on its device, and keeping the two in step. */
#ifndef TRICOT_CORE_ASSEMBLY_H
#define TRICOT_CORE_ASSEMBLY_H

#include "core/world.h"

/* prepare.c */
/* Checks the world as tc_enter does, then applies each pending edit that is not streamed. */
tricot_status tc_prepare(tricot_world *world);
/* Keeps the buffer, and what it holds, if its length is right already. */
tricot_status tc_resize_buffer(tricot_world *world, BufferId id, size_t elements);
void tc_release_program(tricot_world *world);

/* layout.c */
/* Places every cloth, pin and constraint, and gives the length of every buffer. */
tricot_status tc_lay_out(tricot_world *world, size_t elements[BUFFER_COUNT]);
/* How many constraints of one kind and colour the whole world has. */
uint32_t tc_world_colour_size(const tricot_world *world, Kind kind, uint32_t colour);
/* Where a kind's constraints start in their buffers: the three kinds of link share theirs. */
uint32_t tc_first_constraint(const Layout *layout, Kind kind);
/* Where a kind's corrections start under Jacobi. Those of bending come first. */
uint32_t tc_first_correction(const Layout *layout, Kind kind);

/* particle_buffers.c and constraint_buffers.c fill the model buffers. `masses` has the inverse mass
 * of each slot; the second splits it under Jacobi, and uploads it. */
void tc_inverse_masses(const tricot_world *world, double *masses);
tricot_status tc_fill_particle_buffers(tricot_world *world, const double *masses);
tricot_status tc_fill_constraint_buffers(tricot_world *world, double *masses);
/* W / (W + compliance / h^2) of a spring in N/m, or 0 where nothing can move. */
double tc_stiffness_factor(double inverse_mass, double stiffness, double h);

/* coarse_buffers.c */
void tc_lay_out_coarse_levels(tricot_world *world, size_t elements[BUFFER_COUNT]);
/* How many links of one colour of level `index` the whole world has. */
uint32_t tc_coarse_colour_size(const tricot_world *world, uint32_t index, uint32_t colour);
tricot_status tc_fill_coarse_buffers(tricot_world *world);

/* skin_buffers.c */
void tc_lay_out_skins(tricot_world *world, size_t elements[BUFFER_COUNT]);
tricot_status tc_fill_skin_buffers(tricot_world *world);
tricot_status tc_stream_bones(tricot_world *world, double portion);

/* seam_buffers.c */
void tc_lay_out_seams(const tricot_world *world, size_t elements[BUFFER_COUNT]);
tricot_status tc_fill_seam_buffers(tricot_world *world, const double *masses);
/* For each slot, the lowest that stitches too short for contact join to it; in a new array. */
uint32_t *tc_find_knots(tricot_world *world);

/* pressure_buffers.c */
void tc_lay_out_pressure(tricot_world *world, size_t elements[BUFFER_COUNT]);
tricot_status tc_fill_pressure_buffers(tricot_world *world, const double *masses);
tricot_status tc_stream_pressures(tricot_world *world);

/* tear_buffers.c */
void tc_lay_out_tears(tricot_world *world, size_t elements[BUFFER_COUNT]);
/* Where a kind's buffers start among the footings. */
uint32_t tc_first_footing(const Layout *layout, Kind kind);
tricot_status tc_fill_tear_buffers(tricot_world *world);
/* Has the device switch off whatever rests on the triangles that are torn already. */
tricot_status tc_apply_tears(tricot_world *world);

/* frame.c */
Vector tc_into_frame(Rotation rotation, Vector outside);
FrameState tc_frame_after_step(const tricot_world *world, double portion);
/* It stirs the cloths if they will feel anything new, so it comes before their records. */
tricot_status tc_stream_frame(tricot_world *world, double portion);

/* triangle_contact.c */
/* What contact takes a thickness to be: enough of the spacing to leave room for rounding. */
double tc_least_thickness(const Cloth *cloth, double thickness);
void tc_lay_out_triangle_contact(tricot_world *world, size_t elements[BUFFER_COUNT]);
/* Also sizes the buffers of the tree's nodes. */
tricot_status tc_fill_triangle_contact(tricot_world *world);
/* Warns if triangles cross that contact should keep apart. */
tricot_status tc_check_start(tricot_world *world);

/* collider_buffers.c */
void tc_lay_out_colliders(tricot_world *world, size_t elements[BUFFER_COUNT]);
tricot_status tc_fill_collider_buffers(tricot_world *world);
tricot_status tc_stream_mesh(tricot_world *world, ColliderMesh *mesh, double portion);

/* schedule.c */
tricot_status tc_build_schedule(tricot_world *world);

/* constants.c */
/* Uploads what the next step reads. Pins and colliders go `portion` of the way to their targets. */
tricot_status tc_stream_step(tricot_world *world, double portion);
/* Moves the host's clock, pins and colliders past that step. */
void tc_finish_step(tricot_world *world, double portion);
tricot_status tc_stream_settings(tricot_world *world, double blend);

/* poses.c */
bool tc_collider_moves(const Collider *collider);
Pose tc_interpolate_pose(Pose from, Pose to, double t);
tricot_status tc_stream_colliders(tricot_world *world, double portion);

/* parking.c: a state is edited by parking it on the host; the next prepare uploads it. */
tricot_status tc_park(tricot_world *world, Cloth *cloth);
tricot_status tc_park_all(tricot_world *world);
/* Parks `state`, which the cloth then owns, in place of whatever state it had. */
void tc_replace_state(tricot_world *world, Cloth *cloth, ClothState *state);
tricot_status tc_upload_parked(tricot_world *world);
/* Prepares the world and copies a cloth's state from the device. The caller frees it. */
tricot_status tc_read_state(tricot_world *world, const Cloth *cloth, ClothState *state);

#endif
