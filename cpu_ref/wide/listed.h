/* Makes a wide kernel's lanes take the items of `launch->list`, instead of consecutive ones. The
 * remainders of many cloths' colours then fill whole vectors. */
#ifndef TRICOT_CPU_WIDE_LISTED_H
#define TRICOT_CPU_WIDE_LISTED_H

#include "cpu_ref/wide/prelude.h"

#undef load
#undef load_word
#undef load4
#undef store
#undef store_word
#undef store4
#define lane_items(item) (*(const loose_word *)&launch->list[item])
#define load(buffer, item) gather(buffer, lane_items(item))
#define load_word(buffer, item) gather_word(buffer, lane_items(item))
#define load4(buffer, item) gather4(buffer, lane_items(item))
#define store(buffer, item, value) scatter_where(~(mask){0}, buffer, lane_items(item), value)
#define store_word store
#define store4(buffer, item, value) scatter_elements(BUFFER(buffer), lane_items(item), value)

#define LISTED(name) ENTRY_POINT(name##_listed, EACH_ITEM(name))

#endif
