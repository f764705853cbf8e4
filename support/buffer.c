/* A block of memory that grows at its end. */
#include "support/buffer.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void tc_buffer_append(GrowingBuffer *buffer, const void *data, size_t bytes) {
    if (buffer->failed) {
        return;
    }
    const size_t needed = buffer->bytes + bytes + 1;
    if (needed > buffer->capacity) {
        const size_t capacity = needed + needed / 2;
        void *grown = needed < SIZE_MAX / 2 ? realloc(buffer->data, capacity) : NULL;
        if (!grown) {
            buffer->failed = true;
            return;
        }
        buffer->data = grown;
        buffer->capacity = capacity;
    }
    char *end = (char *)buffer->data + buffer->bytes;
    memcpy(end, data, bytes);
    end[bytes] = '\0';
    buffer->bytes += bytes;
}

void tc_buffer_append_text(GrowingBuffer *buffer, const char *text) {
    tc_buffer_append(buffer, text, strlen(text));
}
