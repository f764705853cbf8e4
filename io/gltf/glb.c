/* Builds a glTF document's accessors, and writes it in the GLB container. Tricot's processors are
 * little-endian, as the format is. */
#include "io/gltf/glb.h"

#include "support/output.h"

#include <stdlib.h>
#include <tricot/gltf.h>

/* The format's codes. */
enum {
    UNSIGNED_INT = 5125,
    FLOAT = 5126,
    ARRAY_BUFFER = 34962,
    ELEMENT_ARRAY_BUFFER = 34963,
    GLB_MAGIC = 0x46546c67,
    GLB_VERSION = 2,
    JSON_CHUNK = 0x4e4f534a,
    BINARY_CHUNK = 0x004e4942
};

typedef struct AccessorType {
    const char *name;
    size_t width;
    int target;   /* of its buffer view, or 0 */
    bool bounded; /* glTF wants its least and greatest values */
} AccessorType;

static const AccessorType TYPES[] = {
    [ACCESSOR_INDICES] = {"SCALAR", 1, ELEMENT_ARRAY_BUFFER, false},
    [ACCESSOR_POSITIONS] = {"VEC3", 3, ARRAY_BUFFER, true},
    [ACCESSOR_NORMALS] = {"VEC3", 3, ARRAY_BUFFER, false},
    [ACCESSOR_UVS] = {"VEC2", 2, ARRAY_BUFFER, false},
    [ACCESSOR_TIMES] = {"SCALAR", 1, 0, true},
    [ACCESSOR_WEIGHTS] = {"SCALAR", 1, 0, false},
    [ACCESSOR_VECTORS] = {"VEC3", 3, 0, false},
    [ACCESSOR_ROTATIONS] = {"VEC4", 4, 0, false}};

void tc_glb_set(Glb *glb, json_t *object, const char *key, json_t *value) {
    glb->failed |= json_object_set_new(object, key, value) != 0;
}

int tc_glb_append(Glb *glb, json_t *object, const char *key, json_t *value) {
    if (!json_object_get(object, key)) {
        tc_glb_set(glb, object, key, json_array());
    }
    json_t *list = json_object_get(object, key);
    glb->failed |= json_array_append_new(list, value) != 0;
    return (int)json_array_size(list) - 1;
}

static void add_bounds(Glb *glb, json_t *accessor, const float *values, size_t count,
                       size_t width) {
    for (size_t component = 0; component < width; component++) {
        float low = values[component];
        float high = low;
        for (size_t i = component; i < count * width; i += width) {
            low = values[i] < low ? values[i] : low;
            high = values[i] > high ? values[i] : high;
        }
        tc_glb_append(glb, accessor, "min", json_real(low));
        tc_glb_append(glb, accessor, "max", json_real(high));
    }
}

int tc_glb_accessor(Glb *glb, AccessorUse use, size_t start) {
    glb->failed |= glb->binary.failed;
    if (glb->failed) {
        return 0;
    }
    const AccessorType *type = &TYPES[use];
    const size_t bytes = glb->binary.bytes - start;
    const size_t count = bytes / (type->width * sizeof(float));
    json_t *view = json_pack("{si sI sI}", "buffer", 0, "byteOffset", (json_int_t)start,
                             "byteLength", (json_int_t)bytes);
    if (type->target) {
        tc_glb_set(glb, view, "target", json_integer(type->target));
    }
    json_t *accessor = json_pack("{si si sI ss}", "bufferView",
                                 tc_glb_append(glb, glb->document, "bufferViews", view),
                                 "componentType", use == ACCESSOR_INDICES ? UNSIGNED_INT : FLOAT,
                                 "count", (json_int_t)count, "type", type->name);
    if (type->bounded) {
        const float *values = (const float *)glb->binary.data + start / sizeof(float);
        add_bounds(glb, accessor, values, count, type->width);
    }
    return tc_glb_append(glb, glb->document, "accessors", accessor);
}

static int append_text(const char *text, size_t bytes, void *buffer) {
    tc_buffer_append(buffer, text, bytes);
    return 0;
}

/* Gives the JSON chunk, padded to whole words. */
static GrowingBuffer dump(Glb *glb) {
    if (glb->binary.bytes > 0) {
        tc_glb_append(glb, glb->document, "buffers",
                      json_pack("{sI}", "byteLength", (json_int_t)glb->binary.bytes));
    }
    GrowingBuffer text = {0};
    glb->failed |= json_dump_callback(glb->document, append_text, &text, JSON_COMPACT) != 0;
    tc_buffer_append(&text, "   ", (4 - text.bytes % 4) % 4);
    glb->failed |= text.failed;
    return text;
}

static uint64_t chunk_bytes(const GrowingBuffer *content) {
    return content->bytes > 0 ? 2 * sizeof(uint32_t) + (uint64_t)content->bytes : 0;
}

static void write_chunk(FILE *stream, uint32_t type, const GrowingBuffer *content) {
    if (content->bytes > 0) {
        const uint32_t header[2] = {(uint32_t)content->bytes, type};
        fwrite(header, sizeof header, 1, stream);
        fwrite(content->data, 1, content->bytes, stream);
    }
}

static tricot_status write_chunks(const GrowingBuffer *text, const GrowingBuffer *binary,
                                  const char *path, tricot_error *error) {
    const uint64_t bytes = 3 * sizeof(uint32_t) + chunk_bytes(text) + chunk_bytes(binary);
    if (bytes > TRICOT_GLTF_MAX_BYTES) {
        return tc_error_set(error, TRICOT_ERROR_LIMIT,
                            "%s would take %.2f GiB, and glTF's limit is 4 GiB: use fewer frames",
                            path, (double)bytes / 0x1p30);
    }
    OutputFile file;
    const tricot_status status = tc_output_open(&file, path, error);
    if (status != TRICOT_OK) {
        return status;
    }
    const uint32_t header[3] = {GLB_MAGIC, GLB_VERSION, (uint32_t)bytes};
    fwrite(header, sizeof header, 1, file.stream);
    write_chunk(file.stream, JSON_CHUNK, text);
    write_chunk(file.stream, BINARY_CHUNK, binary);
    return tc_output_commit(&file, error);
}

tricot_status tc_glb_write(Glb *glb, const char *path, tricot_error *error) {
    GrowingBuffer text = dump(glb);
    const tricot_status status =
        glb->failed ? tc_error_no_memory(error) : write_chunks(&text, &glb->binary, path, error);
    free(text.data);
    return status;
}

void tc_glb_free(Glb *glb) {
    json_decref(glb->document);
    free(glb->binary.data);
    *glb = (Glb){0};
}
