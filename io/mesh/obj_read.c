/* Reads the vertices, texture coordinates and faces of a Wavefront OBJ file. A vertex is never
 * split by UV or normal, so its index is its place in the file. */
#include "io/mesh/mesh.h"
#include "io/numbers.h"
#include "support/buffer.h"
#include "support/error.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_QUOTED = 40,
    MAX_GROUPS = 16 /* in one g record */
};

static const uint32_t NO_UV = UINT32_MAX;
static const double LARGEST_COORDINATE = 1e9;

typedef struct Word {
    const char *text;
    size_t length; /* 0 at the end of the record */
} Word;

typedef struct Face {
    uint32_t corners;
    uint32_t line;
} Face;

/* The groups that faces now join because of one kind of record. */
typedef struct Membership {
    uint32_t groups[MAX_GROUPS];
    uint32_t count;
} Membership;

typedef struct ObjReader {
    const char *path;
    tricot_error *error;
    const char *at;
    uint32_t line;
    GrowingBuffer positions;       /* double, 3 a vertex */
    GrowingBuffer uvs;             /* float, 2 each */
    GrowingBuffer faces;           /* Face */
    GrowingBuffer corner_vertices; /* uint32_t, from 0 */
    GrowingBuffer corner_uvs;      /* likewise, or NO_UV */
    uint32_t vertex_count;
    uint32_t uv_count;
    uint32_t triangle_count;
    uint32_t faces_without_uvs;
    uint32_t skipped_records;
    uint32_t first_skipped_line;
    bool some_face_has_uvs;
    GroupList *groups;
    Membership memberships[3]; /* from g, o and usemtl */
} ObjReader;

static tricot_status fail_at(const ObjReader *reader, tricot_status status, const char *cause) {
    return tc_error_set(reader->error, status, "%s: line %" PRIu32 ": %s", reader->path,
                        reader->line, cause);
}

static tricot_status fail_on(const ObjReader *reader, Word word, const char *cause) {
    tricot_error quoted;
    tc_error_set(&quoted, TRICOT_ERROR_FORMAT, "\"%.*s\" %s",
                 word.length < MAX_QUOTED ? (int)word.length : MAX_QUOTED, word.text, cause);
    return fail_at(reader, TRICOT_ERROR_FORMAT, quoted.message);
}

/* Text pasted from a page has no-break spaces, and joined files have byte-order marks inside. */
static void blank_unicode_spaces(char *text) {
    static const char *const spaces[] = {"\xc2\xa0", "\xef\xbb\xbf", "\xe2\x80\x8b"};
    for (size_t i = 0; i < sizeof spaces / sizeof *spaces; i++) {
        const size_t length = strlen(spaces[i]);
        for (char *at = text; *at; at++) {
            if (*at == spaces[i][0] && strncmp(at, spaces[i], length) == 0) {
                memset(at, ' ', length);
            }
        }
    }
}

/* The next word of the record, which goes on past a backslash at the end of a line. */
static Word next_word(ObjReader *reader) {
    static const char blanks[] = " \t\f\v\x1a";
    for (;;) {
        reader->at += strspn(reader->at, blanks);
        if (*reader->at != '\\') {
            break;
        }
        const char *after = reader->at + 1 + strspn(reader->at + 1, blanks);
        if (*after != '\n' && *after != '\0') {
            return (Word){reader->at++, 1};
        }
        reader->at = after + (*after == '\n');
        reader->line++;
    }
    const Word word = {reader->at, strcspn(reader->at, " \t\f\v\x1a\n#\\")};
    reader->at += word.length;
    return word;
}

static bool is_keyword(Word word, const char *keyword) {
    size_t i = 0;
    while (i < word.length && keyword[i] &&
           (word.text[i] == keyword[i] || word.text[i] == keyword[i] - 'a' + 'A')) {
        i++;
    }
    return i == word.length && !keyword[i];
}

/* Keeps the first `wanted` numbers. Further ones are a weight or a depth. */
static tricot_status read_numbers(ObjReader *reader, double *values, size_t wanted, size_t *count) {
    *count = 0;
    for (Word word = next_word(reader); word.length; word = next_word(reader), ++*count) {
        /* Microsoft's C library once printed NaN as 1.#QNAN, which would pass for 1 and a comment.
         */
        if (word.text[word.length - 1] == '.' && *reader->at == '#' && reader->at[1] >= 'A' &&
            reader->at[1] <= 'Z') {
            word.length += strcspn(reader->at, " \t\n");
        }
        double value = 0;
        if (!tc_parse_number(word.text, word.length, &value) || fabs(value) > LARGEST_COORDINATE) {
            return fail_on(reader, word,
                           memchr(word.text, ',', word.length)
                               ? "is not a number: use a decimal point, and spaces between numbers"
                               : "is not a number between -1e9 and 1e9");
        }
        if (*count < wanted) {
            values[*count] = value;
        }
    }
    return TRICOT_OK;
}

static tricot_status read_vertex(ObjReader *reader) {
    double values[7];
    size_t count = 0;
    const tricot_status status = read_numbers(reader, values, 7, &count);
    if (status != TRICOT_OK) {
        return status;
    }
    if (count < 3) {
        return fail_at(reader, TRICOT_ERROR_FORMAT, "a vertex needs three coordinates");
    }
    if (++reader->vertex_count > TRICOT_MAX_PARTICLES) {
        return tc_error_set(reader->error, TRICOT_ERROR_LIMIT, "%s: over the limit of %d vertices",
                            reader->path, TRICOT_MAX_PARTICLES);
    }
    tc_buffer_append(&reader->positions, values, 3 * sizeof *values);
    for (unsigned i = 3; reader->groups && (count == 6 || count == 7) && i < count; i++) {
        tc_groups_add(reader->groups, tc_groups_find_colour(reader->groups, 0, i - 3),
                      reader->vertex_count - 1, values[i]);
    }
    return TRICOT_OK;
}

static tricot_status read_uv(ObjReader *reader) {
    double values[2] = {0, 0};
    size_t count = 0;
    const tricot_status status = read_numbers(reader, values, 2, &count);
    if (status == TRICOT_OK && count == 0) {
        return fail_at(reader, TRICOT_ERROR_FORMAT, "a texture coordinate needs a number");
    }
    const float uv[2] = {(float)values[0], (float)values[1]};
    tc_buffer_append(&reader->uvs, uv, sizeof uv);
    reader->uv_count++;
    return status;
}

/* Splits "v", "v/t", "v//n" or "v/t/n". An index that is left out is 0. */
static bool split_corner(Word word, int64_t indices[3]) {
    const char *at = word.text;
    const char *end = at + word.length;
    for (int part = 0; part < 3; part++) {
        const int64_t sign = at < end && *at == '-' ? -1 : 1;
        at += at < end && (*at == '-' || *at == '+');
        int64_t size = 0;
        for (; at < end && *at >= '0' && *at <= '9'; at++) {
            size = 10 * size + (*at - '0');
            if (size > INT32_MAX) {
                return false;
            }
        }
        indices[part] = sign * size;
        if (at < end && (part == 2 || *at++ != '/')) {
            return false;
        }
    }
    return true;
}

/* A negative index counts back from the latest record. A positive one may point ahead, so it is
 * checked once the whole file is read. */
static tricot_status read_corner(ObjReader *reader, Word word) {
    int64_t indices[3];
    if (!split_corner(word, indices)) {
        return fail_on(reader, word, "is not a face corner: v, v/vt, v//vn or v/vt/vn");
    }
    if (indices[0] == 0) {
        return fail_on(reader, word, "has the vertex index 0, but OBJ counts from 1");
    }
    const int64_t vertex = indices[0] + (indices[0] < 0 ? (int64_t)reader->vertex_count : -1);
    const int64_t uv = indices[1] + (indices[1] < 0 ? (int64_t)reader->uv_count : -1);
    if (vertex < 0) {
        return fail_on(reader, word, "counts back past the first vertex");
    }
    const uint32_t corner[2] = {(uint32_t)vertex, uv < 0 ? NO_UV : (uint32_t)uv};
    tc_buffer_append(&reader->corner_vertices, &corner[0], sizeof *corner);
    tc_buffer_append(&reader->corner_uvs, &corner[1], sizeof *corner);
    for (const Membership *kind = reader->memberships; kind < reader->memberships + 3; kind++) {
        for (uint32_t i = 0; i < kind->count; i++) {
            tc_groups_add(reader->groups, kind->groups[i], corner[0], 1);
        }
    }
    return TRICOT_OK;
}

static tricot_status read_face(ObjReader *reader) {
    Face face = {.line = reader->line};
    for (Word word = next_word(reader); word.length; word = next_word(reader), face.corners++) {
        const tricot_status status = read_corner(reader, word);
        if (status != TRICOT_OK) {
            return status;
        }
    }
    if (face.corners < 3) {
        return fail_at(reader, TRICOT_ERROR_FORMAT, "a face needs at least three corners");
    }
    reader->triangle_count += face.corners - 2;
    if (reader->triangle_count > MAX_MESH_TRIANGLES) {
        return tc_error_set(reader->error, TRICOT_ERROR_LIMIT, "%s: over the limit of %d triangles",
                            reader->path, MAX_MESH_TRIANGLES);
    }
    tc_buffer_append(&reader->faces, &face, sizeof face);
    return TRICOT_OK;
}

static tricot_status read_group_names(ObjReader *reader, Membership *membership) {
    membership->count = 0;
    for (Word word = next_word(reader); word.length; word = next_word(reader)) {
        if (membership->count == MAX_GROUPS) {
            return fail_on(reader, word, "is past the limit of 16 groups for a face");
        }
        membership->groups[membership->count++] =
            tc_groups_find(reader->groups, "", word.text, word.length);
    }
    return TRICOT_OK;
}

/* An object's or a material's name is the rest of its line. */
static void read_whole_name(ObjReader *reader, const char *prefix, Membership *membership) {
    const char *name = reader->at + strspn(reader->at, " \t");
    size_t length = strcspn(name, "\n#");
    while (length > 0 && (name[length - 1] == ' ' || name[length - 1] == '\t')) {
        length--;
    }
    membership->count = length > 0;
    if (length > 0) {
        membership->groups[0] = tc_groups_find(reader->groups, prefix, name, length);
    }
}

/* Records about appearance are passed over in silence. Others may have been meant as cloth. */
static void skip_record(ObjReader *reader, Word keyword) {
    /* These end in a name, whose last backslash may be a Windows path's. */
    if (keyword.length == 0 || is_keyword(keyword, "usemtl") || is_keyword(keyword, "mtllib")) {
        return;
    }
    static const char *const appearance[] = {"vn", "g", "o", "s"};
    bool known = false;
    for (size_t i = 0; i < sizeof appearance / sizeof *appearance; i++) {
        known = known || is_keyword(keyword, appearance[i]);
    }
    if (!known && reader->skipped_records++ == 0) {
        reader->first_skipped_line = reader->line;
    }
    while (next_word(reader).length > 0) {
    }
}

static tricot_status read_records(ObjReader *reader) {
    tricot_status status = TRICOT_OK;
    for (reader->line = 1; *reader->at && status == TRICOT_OK; reader->line++) {
        const Word keyword = next_word(reader);
        if (is_keyword(keyword, "v")) {
            status = read_vertex(reader);
        } else if (is_keyword(keyword, "vt")) {
            status = read_uv(reader);
        } else if (is_keyword(keyword, "f")) {
            status = read_face(reader);
        } else if (reader->groups && is_keyword(keyword, "g")) {
            status = read_group_names(reader, &reader->memberships[0]);
        } else if (reader->groups && is_keyword(keyword, "o")) {
            read_whole_name(reader, "", &reader->memberships[1]);
        } else if (reader->groups && is_keyword(keyword, "usemtl")) {
            read_whole_name(reader, "material:", &reader->memberships[2]);
        } else {
            skip_record(reader, keyword);
        }
        reader->at += strcspn(reader->at, "\n");
        reader->at += *reader->at == '\n';
    }
    return status;
}

static tricot_status check_corners(const ObjReader *reader, const uint32_t *vertices,
                                   uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (vertices[i] >= reader->vertex_count) {
            char cause[96];
            snprintf(cause, sizeof cause,
                     "the face uses vertex %" PRIu32 ", but the file has %" PRIu32, vertices[i] + 1,
                     reader->vertex_count);
            return fail_at(reader, TRICOT_ERROR_FORMAT, cause);
        }
    }
    return TRICOT_OK;
}

/* Triangulates the face whose corners start at `first`, and stores the triangles in the mesh from
 * its corner `slot` on. */
static tricot_status add_face(ObjReader *reader, Face face, size_t first, IndexedMesh *mesh,
                              size_t slot) {
    const uint32_t *vertices = (const uint32_t *)reader->corner_vertices.data + first;
    const uint32_t *uvs = (const uint32_t *)reader->corner_uvs.data + first;
    reader->line = face.line;
    tricot_status status = check_corners(reader, vertices, face.corners);
    if (status != TRICOT_OK) {
        return status;
    }
    status = tc_triangulate(mesh->positions, vertices, face.corners, mesh->triangles + slot);
    if (status == TRICOT_ERROR_LIMIT) {
        return tc_error_set(reader->error, status,
                            "%s: line %" PRIu32 ": a concave face is limited to %d corners",
                            reader->path, face.line, MAX_CONCAVE_CORNERS);
    }
    if (status != TRICOT_OK) {
        return tc_error_no_memory(reader->error);
    }
    bool mapped = true;
    for (uint32_t i = 0; i < face.corners; i++) {
        mapped = mapped && uvs[i] < reader->uv_count;
    }
    reader->faces_without_uvs += !mapped;
    reader->some_face_has_uvs = reader->some_face_has_uvs || mapped;
    for (size_t i = slot; i < slot + 3 * ((size_t)face.corners - 2); i++) {
        const uint32_t corner = mesh->triangles[i];
        mesh->triangles[i] = vertices[corner];
        if (mapped) {
            memcpy(mesh->uvs + 2 * i, (const float *)reader->uvs.data + 2 * (size_t)uvs[corner],
                   2 * sizeof *mesh->uvs);
        }
    }
    return TRICOT_OK;
}

static tricot_status build_mesh(ObjReader *reader, IndexedMesh *mesh) {
    if (reader->triangle_count == 0 || reader->vertex_count == 0) {
        return tc_error_set(reader->error, TRICOT_ERROR_FORMAT,
                            "%s: the file has no %s, so it is no OBJ mesh of a cloth", reader->path,
                            reader->triangle_count ? "vertices (v records)" : "faces (f records)");
    }
    mesh->vertex_count = reader->vertex_count;
    mesh->triangle_count = reader->triangle_count;
    if (reader->positions.failed || reader->uvs.failed || reader->faces.failed ||
        reader->corner_vertices.failed || reader->corner_uvs.failed ||
        !tc_mesh_allocate(mesh, reader->uv_count > 0)) {
        return tc_error_no_memory(reader->error);
    }
    memcpy(mesh->positions, reader->positions.data, reader->positions.bytes);
    const Face *faces = reader->faces.data;
    tricot_status status = TRICOT_OK;
    size_t first = 0;
    for (size_t i = 0; i < reader->faces.bytes / sizeof *faces && status == TRICOT_OK; i++) {
        status = add_face(reader, faces[i], first, mesh, 3 * (first - 2 * i));
        first += faces[i].corners;
    }
    if (!reader->some_face_has_uvs) {
        free(mesh->uvs);
        mesh->uvs = NULL;
    }
    return status;
}

static void warn_of_losses(const ObjReader *reader, const tricot_scene_options *options) {
    if (reader->skipped_records > 0) {
        tc_log_warning(options->log, options->user,
                       "%s: skipped %" PRIu32
                       " record(s) that are not vertices or faces, the first "
                       "on line %" PRIu32,
                       reader->path, reader->skipped_records, reader->first_skipped_line);
    }
    if (reader->some_face_has_uvs && reader->faces_without_uvs > 0) {
        tc_log_warning(options->log, options->user,
                       "%s: %" PRIu32 " face(s) have no valid texture coordinates, so a membrane's "
                       "warp has no set direction on them",
                       reader->path, reader->faces_without_uvs);
    }
}

tricot_status tc_obj_parse(char *text, const char *path, const tricot_scene_options *options,
                           IndexedMesh *mesh, GroupList *groups, tricot_error *error) {
    blank_unicode_spaces(text);
    ObjReader reader = {.path = path, .error = error, .at = text, .groups = groups};
    tricot_status status = read_records(&reader);
    if (status == TRICOT_OK) {
        status = build_mesh(&reader, mesh);
    }
    if (status == TRICOT_OK) {
        warn_of_losses(&reader, options);
    }
    free(reader.positions.data);
    free(reader.uvs.data);
    free(reader.faces.data);
    free(reader.corner_vertices.data);
    free(reader.corner_uvs.data);
    return status;
}
