/* Made by scripts/generate from the feature.toml files. Do not edit. */
#include "core/gpu/kernels/balance.h"

FUNCTION void fused_neighbours_kernel(Launch launch, uint group, uint thread) {
    Script script = script_of(launch, group);
    LOOP for (uint index = script.first_line; index < script.end_line; index++) {
        Line own = line_of(launch, script, index);
        uint due = items_due(launch, own);
        uint place;
        LAUNCH_FLAGS = own.flags;
        LAUNCH_ARGUMENT = own.argument;
        LAUNCH_OFFSET = own.offset;
        clear_classes(launch, thread);
        GROUP_BARRIER;
        LOOP for (place = thread; place < due; place += GROUP_THREADS) {
            uint weight = 0u;
            weight = load_word(neighbour_count, own.first + place);
            enter_in_class(launch, place, weight);
        }
        GROUP_BARRIER;
        LOOP for (place = thread; place < due; place += GROUP_THREADS) {
            place_by_class(launch, place);
        }
        GROUP_BARRIER;
        LOOP for (place = thread; place < due; place += GROUP_THREADS) {
            uint item = own.first + sorted_word(place);
            self_contact_kernel(launch, item);
        }
        BUFFER_BARRIER;
    }
}
