/* For each block of slots: stops its particles, if their cloth is still coming out of a solid. */
#include "core/features/colliders/kernels/emergence.h"

FUNCTION void still_emerging_kernel(Launch launch, uint item) {
    if (load_word(emergence, fetch(block_cloth, item)) != EMERGED) {
        LOOP for (uint i = 0u; i < BLOCK_SLOTS; i++) {
            store3(displacement, item * BLOCK_SLOTS + i, zero3());
        }
    }
}
