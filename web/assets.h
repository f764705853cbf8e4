/* Every .html, .css and .js file under web/, which the build embeds. */
#ifndef TRICOT_WEB_ASSETS_H
#define TRICOT_WEB_ASSETS_H

#include <stddef.h>

typedef struct PageAsset {
    const char *name; /* its path from web/; NULL ends the table */
    const char *text;
} PageAsset;

extern const PageAsset tc_page_assets[];

#endif
