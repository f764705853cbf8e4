/* Reads glTF, GLB, FBX, PLY and STL files through Assimp. */
#ifndef TRICOT_IO_IMPORT_H
#define TRICOT_IO_IMPORT_H

#include "support/buffer.h"

/* True if the path's extension is one of those formats'. */
bool tc_is_imported(const char *path);

/* Gives the file as the JSON text of a scene's mesh, with its joints and clips. `part` names the
 * node, mesh or material to take, or is NULL for all. The caller frees the text's data. */
tricot_status tc_import(const char *path, const char *part, GrowingBuffer *text,
                        tricot_error *error);

#endif
