/* Reads text files, and turns their encodings and line ends into plain UTF-8. */
#include "support/text.h"

#include "support/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MEBIBYTE = 1 << 20
};

/* Each system's convert_utf16 writes UTF-8 to `text`, which has the capacity, and sets its size. It
 * fails with TRICOT_ERROR_FORMAT if the bytes are not UTF-16. */
#ifdef _WIN32
#include <limits.h>
#include <windows.h>

static tricot_status convert_utf16(const char *bytes, size_t length, bool little_endian,
                                   GrowingBuffer *text) {
    wchar_t *wide = text->capacity <= INT_MAX ? malloc(length) : NULL;
    if (!wide) {
        return TRICOT_ERROR_MEMORY;
    }
    if (little_endian) {
        memcpy(wide, bytes, length);
    } else {
        _swab((char *)bytes, (char *)wide, (int)length);
    }
    text->bytes = (size_t)WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide, (int)length / 2,
                                              text->data, (int)text->capacity, NULL, NULL);
    free(wide);
    return text->bytes > 0 && length % 2 == 0 ? TRICOT_OK : TRICOT_ERROR_FORMAT;
}

#else
#include <iconv.h>

static tricot_status convert_utf16(const char *bytes, size_t length, bool little_endian,
                                   GrowingBuffer *text) {
    iconv_t converter = iconv_open("UTF-8", little_endian ? "UTF-16LE" : "UTF-16BE");
    if ((intptr_t)converter == -1) {
        return errno == ENOMEM ? TRICOT_ERROR_MEMORY : TRICOT_ERROR_UNAVAILABLE;
    }
    char *from = (char *)bytes;
    char *to = text->data;
    size_t room = text->capacity;
    const bool whole = iconv(converter, &from, &length, &to, &room) != (size_t)-1;
    iconv_close(converter);
    text->bytes = text->capacity - room;
    return whole ? TRICOT_OK : TRICOT_ERROR_FORMAT;
}

#endif

/* Two bytes of UTF-16 become at most three of UTF-8, so zeroed memory ends the text. */
static tricot_status decode_utf16(const char *bytes, size_t length, bool little_endian,
                                  GrowingBuffer *text) {
    text->capacity = length / 2 * 3 + 1;
    text->data = calloc(text->capacity, 1);
    return text->data ? convert_utf16(bytes, length, little_endian, text) : TRICOT_ERROR_MEMORY;
}

/* Both formats start with an ASCII character, so a zero byte tells UTF-16 that has no mark. */
static bool starts_as_utf16(const unsigned char *bytes, size_t length, size_t high) {
    return length >= 2 && ((bytes[high] == 0xfe && bytes[1 - high] == 0xff) ||
                           (bytes[high] == 0 && bytes[1 - high] != 0));
}

static void normalise(GrowingBuffer *text) {
    char *letters = text->data;
    size_t at = 0;
    while (strncmp(letters + at, "\xef\xbb\xbf", 3) == 0) {
        at += 3;
    }
    size_t kept = 0;
    for (; at < text->bytes; at++) {
        if (letters[at] != '\r') {
            letters[kept++] = letters[at];
        } else if (letters[at + 1] != '\n') {
            letters[kept++] = '\n';
        }
    }
    letters[kept] = '\0';
    text->bytes = kept;
}

tricot_status tc_decode_text(const char *bytes, size_t length, const char *path,
                             GrowingBuffer *text, tricot_error *error) {
    const unsigned char *raw = (const unsigned char *)bytes;
    const bool little_endian = starts_as_utf16(raw, length, 1);
    tricot_status status = TRICOT_OK;
    if (little_endian || starts_as_utf16(raw, length, 0)) {
        status = decode_utf16(bytes, length, little_endian, text);
    } else {
        tc_buffer_append(text, length > 0 ? bytes : "", length);
    }
    if (status == TRICOT_ERROR_MEMORY || text->failed) {
        return tc_error_no_memory(error);
    }
    if (status == TRICOT_ERROR_UNAVAILABLE) {
        return tc_error_set(error, status,
                            "%s: this system's iconv cannot convert UTF-16; save the file as UTF-8",
                            path);
    }
    if (status != TRICOT_OK || memchr(text->data, 0, text->bytes)) {
        return tc_error_set(error, TRICOT_ERROR_FORMAT,
                            "%s: this is not text in UTF-8 or UTF-16: it is binary, or damaged",
                            path);
    }
    normalise(text);
    return TRICOT_OK;
}

/* Asks a regular file's size first, so that a huge one is refused without being read. */
static bool is_longer(FILE *stream, size_t bytes) {
    const bool longer = fseek(stream, (long)bytes, SEEK_SET) == 0 && fgetc(stream) != EOF;
    rewind(stream);
    return longer;
}

static tricot_status read_bytes(FILE *stream, const char *path, size_t limit, GrowingBuffer *bytes,
                                tricot_error *error) {
    bool too_long = is_longer(stream, limit * MEBIBYTE);
    char block[16384];
    size_t got = sizeof block;
    while (got == sizeof block && !too_long && !bytes->failed) {
        got = fread(block, 1, sizeof block, stream);
        tc_buffer_append(bytes, block, got);
        too_long = bytes->bytes > limit * MEBIBYTE;
    }
    if (too_long) {
        return tc_error_set(error, TRICOT_ERROR_LIMIT, "%s: the file is over the limit of %u MiB",
                            path, (unsigned)limit);
    }
    if (ferror(stream)) {
        return tc_error_set(error, TRICOT_ERROR_FORMAT, "cannot read %s: %s", path,
                            strerror(errno));
    }
    return bytes->failed ? tc_error_no_memory(error) : TRICOT_OK;
}

tricot_status tc_read_file(const char *path, size_t limit, GrowingBuffer *bytes,
                           tricot_error *error) {
    const bool folder = tc_file_kind(path) == FILE_KIND_FOLDER;
    FILE *stream = folder ? NULL : tc_file_open(path, "rb");
    if (!stream) {
        return tc_error_set(error, TRICOT_ERROR_FORMAT, "cannot read %s: %s", path,
                            folder ? "it is a folder" : strerror(errno));
    }
    const tricot_status status = read_bytes(stream, path, limit, bytes, error);
    fclose(stream);
    return status;
}

tricot_status tc_read_text(const char *path, size_t limit, GrowingBuffer *text,
                           tricot_error *error) {
    GrowingBuffer bytes = {0};
    tricot_status status = tc_read_file(path, limit, &bytes, error);
    if (status == TRICOT_OK) {
        status = tc_decode_text(bytes.data, bytes.bytes, path, text, error);
    }
    free(bytes.data);
    return status;
}

uint64_t tc_text_digest(const char *text) {
    uint64_t digest = 0xcbf29ce484222325U;
    for (; *text; text++) {
        digest = (digest ^ (unsigned char)*text) * 0x100000001b3U;
    }
    return digest;
}
