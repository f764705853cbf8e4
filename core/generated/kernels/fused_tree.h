/* Made by scripts/generate from the feature.toml files. Do not edit. */
#include "core/lang/group.h"

FUNCTION void fused_tree_kernel(Launch launch, uint group, uint thread) {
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
            BRANCH if (own.routine < 68u) {
                BRANCH if (own.routine < 45u) {
                    hash_gather_kernel(launch, item);
                } else {
                    hash_scan_kernel(launch, item);
                }
            } else {
                BRANCH if (own.routine < 90u) {
                    refit_meshes_kernel(launch, item);
                } else {
                    bvh_refit_kernel(launch, item);
                }
            }
        }
        BUFFER_BARRIER;
    }
}
