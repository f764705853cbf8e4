/* Writes self-contained HTML pages from the markup, styles and scripts embedded in the library. */
#include "web/page.h"

#include "support/files.h"
#include "support/printable.h"
#include "web/assets.h"

#include <assert.h>
#include <float.h>
#include <stdlib.h>
#include <string.h>

static void write_asset(FILE *file, const char *name) {
    for (const PageAsset *asset = tc_page_assets; asset->name; asset++) {
        if (strcmp(asset->name, name) == 0) {
            fputs(asset->text, file);
            return;
        }
    }
    assert(!"no asset has that name");
}

void tc_page_text(FILE *file, const char *text) {
    char *printable = tc_format("%s", text);
    if (!printable) {
        fputs("(out of memory)", file);
        return;
    }
    tc_make_printable(printable);
    for (size_t i = 0; text[i]; i++) {
        fprintf(file, strchr("&<>\"'\n", text[i]) ? "&#%d;" : "%c",
                text[i] == '\n' ? '\n' : printable[i]);
    }
    free(printable);
}

void tc_page_begin(FILE *file, const char *title, const char *style, const char *markup) {
    fputs("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
          "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
          "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
          "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n<title>",
          file);
    tc_page_text(file, title);
    fputs("</title>\n<style>\n", file);
    write_asset(file, "common/page.css");
    write_asset(file, style);
    fputs("</style>\n</head>\n<body>\n", file);
    write_asset(file, markup);
}

/* Only "<" can end a script element or open a comment in one, and JSON has it only in strings. */
static int write_escaped_json(const char *chunk, size_t length, void *file) {
    for (size_t i = 0; i < length; i++) {
        if ((chunk[i] == '<' ? fputs("\\u003c", file) : fputc(chunk[i], file)) == EOF) {
            return -1;
        }
    }
    return 0;
}

static bool write_data(FILE *file, const char *id, const json_t *data, int digits) {
    fputs("<script type=\"application/json\" id=\"", file);
    tc_page_text(file, id);
    fputs("\">", file);
    size_t flags = JSON_COMPACT | JSON_ENCODE_ANY | (size_t)JSON_REAL_PRECISION(digits);
    bool written = json_dump_callback(data, write_escaped_json, file, flags) == 0;
    fputs("</script>\n", file);
    return written;
}

bool tc_page_data(FILE *file, const char *id, const json_t *data) {
    return write_data(file, id, data, FLT_DECIMAL_DIG);
}

bool tc_page_data_f64(FILE *file, const char *id, const json_t *data) {
    return write_data(file, id, data, DBL_DECIMAL_DIG);
}

void tc_page_script(FILE *file, const char *script) {
    fputs("<script>\n\"use strict\";\n", file);
    write_asset(file, script);
    fputs("</script>\n", file);
}

void tc_page_end(FILE *file, const char *script) {
    tc_page_script(file, "common/page.js");
    tc_page_script(file, "common/geometry.js");
    tc_page_script(file, "common/camera.js");
    tc_page_script(file, "common/camera_input.js");
    tc_page_script(file, "common/raster.js");
    tc_page_script(file, "common/mesh_viewer.js");
    tc_page_script(file, script);
    fputs("</body>\n</html>\n", file);
}
