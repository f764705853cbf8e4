/* Made by scripts/generate from the feature.toml files. Do not edit. */
#include "core/gpu/kernels/balance.h"

FUNCTION void fused_pairs_kernel(Launch launch, uint group, uint thread) {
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
            BRANCH if (own.routine < 105u) {
                BRANCH if (own.routine < 104u) {
                    weight = load_word(pair_count, own.first + place);
                } else {
                    weight = load_word(close_count, own.first + place);
                }
            } else {
                BRANCH if (own.routine < 107u) {
                    weight = load_word(close_count, own.first + place);
                } else {
                    BRANCH if (own.routine < 111u) {
                        weight = load_word(close_count, own.first + place);
                    } else {
                        weight = load_word(pair_count, own.first + place);
                    }
                }
            }
            enter_in_class(launch, place, weight);
        }
        GROUP_BARRIER;
        LOOP for (place = thread; place < due; place += GROUP_THREADS) {
            place_by_class(launch, place);
        }
        GROUP_BARRIER;
        LOOP for (place = thread; place < due; place += GROUP_THREADS) {
            uint item = own.first + sorted_word(place);
            BRANCH if (own.routine < 105u) {
                BRANCH if (own.routine < 104u) {
                    close_pairs_kernel(launch, item);
                } else {
                    find_contacts_kernel(launch, item);
                }
            } else {
                BRANCH if (own.routine < 107u) {
                    pair_loads_kernel(launch, item);
                } else {
                    BRANCH if (own.routine < 111u) {
                        pair_pushes_kernel(launch, item);
                    } else {
                        ccd_listed_kernel(launch, item);
                    }
                }
            }
        }
        BUFFER_BARRIER;
    }
}
