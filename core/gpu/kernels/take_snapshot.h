/* For each particle: copies its displacement, for the tiles that have it in their halos to read
 * while its own tile writes the new one. */
#include "core/lang/access.h"

FUNCTION void take_snapshot_kernel(Launch launch, uint item) {
    store3(snapshot, item, load3(displacement, item));
}
