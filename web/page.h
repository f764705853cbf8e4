/* Writes self-contained HTML pages from the markup, styles and scripts embedded in the library.
 *
 * A failed write shows in ferror(file), which the caller checks once at the end. */
#ifndef TRICOT_WEB_PAGE_H
#define TRICOT_WEB_PAGE_H

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

/* Opens a page styled by common/page.css and then by `style`, and starts its body with `markup`.
 * The page forbids itself any network access. */
void tc_page_begin(FILE *file, const char *title, const char *style, const char *markup);

/* These add data that a script fetches with pageData(id), with the digits that give back a float32,
 * or a float64. False if memory or the write failed. */
bool tc_page_data(FILE *file, const char *id, const json_t *data);
bool tc_page_data_f64(FILE *file, const char *id, const json_t *data);

/* Adds a script. Its functions can use those of later ones once the page's last script runs. */
void tc_page_script(FILE *file, const char *script);

/* Adds the scripts of common/ and then `script`, and closes the page. */
void tc_page_end(FILE *file, const char *script);

/* Writes text that is safe within an element or a quoted attribute, in HTML and in XML. */
void tc_page_text(FILE *file, const char *text);

#endif
