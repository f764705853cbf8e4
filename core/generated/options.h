/* Made by scripts/generate from tricot.h and the options.toml files. Do not edit. */
#ifndef TRICOT_CORE_GENERATED_OPTIONS_H
#define TRICOT_CORE_GENERATED_OPTIONS_H

#include "core/base/arguments.h"

/* Each lays the caller's struct, or NULL, over the defaults in `own`, and checks every declared
 * range. Checks that relate fields or walk arrays are left to the caller. */
bool tc_take_world_options(Host *host, const tricot_world_options *given, tricot_world_options *own);
bool tc_take_settings(Host *host, const tricot_settings *given, tricot_settings *own);
bool tc_take_air(Host *host, const tricot_air *given, tricot_air *own);
bool tc_take_material(Host *host, const tricot_material *given, tricot_material *own);
bool tc_take_grid(Host *host, const tricot_grid *given, tricot_grid *own);
bool tc_take_mesh(Host *host, const tricot_mesh *given, tricot_mesh *own);
bool tc_take_cloth_options(Host *host, const tricot_cloth_options *given, tricot_cloth_options *own);
bool tc_take_skin(Host *host, const tricot_skin *given, tricot_skin *own);
bool tc_take_frame(Host *host, const tricot_frame *given, tricot_frame *own);
bool tc_take_seam_options(Host *host, const tricot_seam_options *given, tricot_seam_options *own);
bool tc_take_collider_options(Host *host, const tricot_collider_options *given, tricot_collider_options *own);
bool tc_take_render_mesh_options(Host *host, const tricot_render_mesh_options *given, tricot_render_mesh_options *own);

#endif
