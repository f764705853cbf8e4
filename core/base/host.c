/* Counted allocation through the caller's allocator, warnings and error messages. */
#include "core/base/host.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CACHE_LINE = 64
};

/* Stands just before each allocation. */
typedef struct {
    void *block;
    size_t bytes;
    size_t owners;
} Header;

static Header *header_of(const void *memory) {
    return (Header *)memory - 1;
}

void *tc_allocate(Host *host, size_t count, size_t size) {
    const size_t overhead = sizeof(Header) + CACHE_LINE;
    const size_t bytes = count * size + overhead;
    unsigned char *block = NULL;
    if (size == 0 || count <= (SIZE_MAX - overhead) / size) {
        block = host->allocate ? host->allocate(host->user, bytes) : calloc(1, bytes);
    }
    if (!block) {
        tc_explain(host, "out of memory: cannot allocate %zu items of %zu bytes", count, size);
        return NULL;
    }
    if (host->allocate) {
        memset(block, 0, bytes);
    }
    unsigned char *memory = block + overhead - (uintptr_t)(block + overhead) % CACHE_LINE;
    *header_of(memory) = (Header){block, bytes, 1};
    host->bytes += bytes;
    return memory;
}

void *tc_duplicate(Host *host, const void *source, size_t count, size_t size) {
    void *copy = tc_allocate(host, count, size);
    if (copy && count > 0) {
        memcpy(copy, source, count * size);
    }
    return copy;
}

void tc_free(Host *host, void *memory) {
    if (!memory || --header_of(memory)->owners > 0) {
        return;
    }
    const Header header = *header_of(memory);
    host->bytes -= header.bytes;
    if (host->free) {
        host->free(host->user, header.block);
    } else {
        free(header.block);
    }
}

void *tc_share(void *memory) {
    if (memory) {
        header_of(memory)->owners++;
    }
    return memory;
}

bool tc_is_shared(const void *memory) {
    return memory && header_of(memory)->owners > 1;
}

void *tc_exchange(Host *host, void *own, void *other) {
    tc_share(other);
    tc_free(host, own);
    return other;
}

void *tc_merge(Host *host, void *own, void *other, size_t bytes) {
    return same_bytes(own, other, bytes) ? tc_exchange(host, own, other) : own;
}

void *tc_unshare(Host *host, void *own, size_t count, size_t size) {
    if (!tc_is_shared(own)) {
        return own ? own : tc_allocate(host, count, size);
    }
    void *copy = tc_duplicate(host, own, count, size);
    if (copy) {
        header_of(own)->owners--;
    }
    return copy;
}

void *tc_make_room(Host *host, void *items, uint32_t count, uint32_t *capacity, size_t size) {
    if (count < *capacity) {
        return items;
    }
    const uint32_t larger = count < 4 ? 8 : 2 * count;
    void *moved = tc_allocate(host, larger, size);
    if (moved) {
        if (count > 0) {
            memcpy(moved, items, count * size);
        }
        tc_free(host, items);
        *capacity = larger;
    }
    return moved;
}

void tc_explain(Host *host, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(host->error.message, sizeof host->error.message, format, arguments);
    va_end(arguments);
}

void tc_warn(const Host *host, const char *format, ...) {
    if (!host->log) {
        return;
    }
    char message[sizeof host->error.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    host->log(host->user, message);
}

tricot_status tc_report(const Host *host, tricot_status status, tricot_error *error) {
    if (status != TRICOT_OK && error) {
        *error = host->error;
    }
    return status;
}
