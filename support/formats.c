/* The formats that people mistake for one of Tricot's, and what to do with each. */
#include "support/formats.h"

#include "support/error.h"
#include "support/files.h"

#include <string.h>
#include <tricot/capture.h>

#define RUN_AS(extension)                                                                          \
    "`tricot run` and a mesh's \"file\" take one whose name ends in " extension
#define EXPORT "export the mesh as OBJ, glTF (.glb), FBX, PLY or STL"
#define MESH_IT "mesh it in a modelling program, and export that as OBJ or glTF (.glb)"
#define TO_JSON "scenes and plans are JSON, so convert it to that"
#define UNPACK "unpack it first"
#define WHAT_IS_READ "a scene is JSON, and a mesh OBJ, glTF, FBX, PLY or STL"

static const FileFormat formats[] = {
    {"a JSON file", "json ", NULL, "a scene or a mesh in JSON has a name that ends in .json", true},
    {"an OBJ mesh", "obj ", "v ", RUN_AS(".obj"), true},
    {"a binary glTF file", "glb ", "glTF", RUN_AS(".glb"), true},
    {"a glTF file in text form", "gltf ", NULL, RUN_AS(".gltf"), true},
    {"an FBX file", "fbx ", "Kaydara FBX", RUN_AS(".fbx"), true},
    {"a PLY mesh", "ply ", "ply", RUN_AS(".ply"), true},
    {"an STL mesh", "stl ", "solid ", RUN_AS(".stl"), true},
    {"a trace", "vtkhdf h5 hdf5 hdf ", "\x89HDF",
     "`tricot view` shows one, and `tricot run SCENE --resume` continues it", true},
    {"a capture", "capture tricap ", TRICOT_CAPTURE_MAGIC, "`tricot run` replays one", true},

    {"a Blender file", "blend blend1 ", "BLENDER", EXPORT, false},
    {"a COLLADA file", "dae ", NULL, EXPORT, false},
    {"a USD file", "usd usdc usdz ", "PXR-USDC", EXPORT, false},
    {"a USD file", "usda ", "#usda", EXPORT, false},
    {"an Alembic file", "abc ", "Ogawa", EXPORT, false},
    {"a 3ds Max file", "3ds max ", NULL, EXPORT, false},
    {"a Maya file", "ma mb ", "//Maya", EXPORT, false},
    {"a Cinema 4D file", "c4d ", NULL, EXPORT, false},
    {"a Houdini file", "hip hipnc hiplc bgeo ", NULL, EXPORT, false},
    {"a SketchUp file", "skp ", NULL, EXPORT, false},
    {"a CLO or Marvelous Designer file", "zprj zpac ", NULL, EXPORT, false},
    {"an Unreal Engine asset", "uasset ", NULL, EXPORT, false},
    {"a 3MF file", "3mf ", NULL, EXPORT, false},
    {"an X3D or VRML file", "x3d wrl ", "#VRML", EXPORT, false},
    {"an OFF mesh", "off ", "OFF", EXPORT, false},
    {"a Gmsh mesh", "msh ", "$MeshFormat", EXPORT, false},
    {"a VTK file", "vtk vtp vtu ", "# vtk", EXPORT, false},
    {"a CAD model", "step stp iges igs 3dm ", "ISO-10303", MESH_IT, false},
    {"a drawing", "dxf dwg svg ", NULL, MESH_IT, false},
    {"a library of OBJ materials", "mtl ", NULL, "name the .obj file beside it", false},
    {"a YAML file", "yaml yml ", NULL, TO_JSON, false},
    {"a TOML file", "toml ", NULL, TO_JSON, false},
    {"a table", "csv tsv xlsx ", NULL, WHAT_IS_READ, false},
    {"an XML file", "xml ", "<?xml", WHAT_IS_READ, false},
    {"a web page", "html htm ", "<!DOCTYPE html", WHAT_IS_READ, false},
    {"a document", "pdf md docx ", "%PDF", WHAT_IS_READ, false},
    {"a PNG image", "png ", "\x89PNG", WHAT_IS_READ, false},
    {"a JPEG image", "jpg jpeg ", "\xff\xd8\xff", WHAT_IS_READ, false},
    {"an image", "gif bmp tga tif tiff webp exr ppm ", NULL, WHAT_IS_READ, false},
    {"a video", "mp4 mov avi webm mkv ", NULL, WHAT_IS_READ, false},
    {"a ZIP archive", "zip ", "PK\3\4", UNPACK, false},
    {"a gzip archive", "gz tgz ", "\x1f\x8b", UNPACK, false},
    {"an archive", "tar 7z rar xz bz2 zst ", NULL, UNPACK, false},
    {"a Git LFS pointer", "", "version https://git-lfs", "`git lfs pull` fetches the real file",
     false},
    {0}};

const FileFormat *tc_file_format_by_name(const char *path) {
    for (const FileFormat *format = formats; format->name; format++) {
        for (const char *at = format->extensions; *at; at = strchr(at, ' ') + 1) {
            char extension[16];
            snprintf(extension, sizeof extension, "%.*s", (int)strcspn(at, " "), at);
            if (tc_has_extension(path, extension)) {
                return format;
            }
        }
    }
    return NULL;
}

const FileFormat *tc_file_format_by_content(const char *path) {
    for (const FileFormat *format = formats; format->name; format++) {
        if (format->magic && tc_file_starts_with(path, format->magic)) {
            return format;
        }
    }
    return NULL;
}

/* A foreign name wins, since many such formats are ZIP, gzip or XML inside. */
const FileFormat *tc_file_format(const char *path) {
    const FileFormat *named = tc_file_format_by_name(path);
    const FileFormat *found = named && !named->ours ? NULL : tc_file_format_by_content(path);
    return found ? found : named;
}

tricot_status tc_explain_file_format(const char *path, const char *extension, tricot_status status,
                                     tricot_error *error) {
    if (!error || (status != TRICOT_ERROR_FORMAT && status != TRICOT_ERROR_LIMIT) ||
        tc_file_kind(path) != FILE_KIND_REGULAR) {
        return status;
    }
    const FileFormat *tried = tc_file_format_by_name(extension);
    const FileFormat *format = tc_file_format(path);
    if (!format || format == tried) {
        return status;
    }
    /* Where the name and the content disagree, the reader's own complaint may be the true one. */
    if (tc_file_format_by_name(path) == tried) {
        return tc_error_set(error, status, "%s; it starts as %s does: %s", error->message,
                            format->name, format->advice);
    }
    return tc_error_set(error, status, "%s is %s%s; %s", path, format->name,
                        format->ours ? "" : ", which Tricot does not read", format->advice);
}
