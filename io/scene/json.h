/* Scenes and meshes, as kinds of JSON document. */
#ifndef TRICOT_IO_SCENE_JSON_H
#define TRICOT_IO_SCENE_JSON_H

#include "support/json_file.h"

extern const JsonKind tc_scene_json;
extern const JsonKind tc_mesh_json;

#endif
