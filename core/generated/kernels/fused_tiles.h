/* Made by scripts/generate from the feature.toml files. Do not edit. */
#include "core/lang/group.h"

FUNCTION void fused_tiles_kernel(Launch launch, uint group, uint thread) {
    Script script = script_of(launch, group);
    LOOP for (uint index = script.first_line; index < script.end_line; index++) {
        Line own = line_of(launch, script, index);
        uint due = items_due(launch, own);
        uint place;
        LAUNCH_FLAGS = own.flags;
        LAUNCH_ARGUMENT = own.argument;
        LAUNCH_OFFSET = own.offset;
        LOOP for (place = thread; place < due; place += GROUP_THREADS) {
            uint item = own.first + place;
            BRANCH if (own.routine < 118u) {
                BRANCH if (own.routine < 117u) {
                    anchors_kernel(launch, item);
                } else {
                    load_window_kernel(launch, item);
                }
            } else {
                BRANCH if (own.routine < 119u) {
                    window_links_kernel(launch, item);
                } else {
                    store_window_kernel(launch, item);
                }
            }
        }
        GROUP_BARRIER;
    }
}
