/* Writes the comparison page, whose markup, style and script are in web/speed. */
#include "bench/page.h"

#include "bench/conflicts.h"
#include "web/page.h"

bool tc_write_page(FILE *file, const json_t *runs) {
    tc_page_begin(file, "Tricot benchmark", "speed/speed.css", "speed/speed.html");
    json_t *conflicts = tc_find_conflicts(runs);
    const bool written =
        conflicts && tc_page_data(file, "runs", runs) && tc_page_data(file, "conflicts", conflicts);
    json_decref(conflicts);
    tc_page_script(file, "common/article.js");
    tc_page_end(file, "speed/speed.js");
    return written;
}
