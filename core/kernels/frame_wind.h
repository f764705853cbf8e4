/* For each particle: turns its wind into the moving frame, and adds the wind of the frame's motion.
 */
#include "core/kernels/common/frame.h"

FUNCTION void frame_wind_kernel(Launch launch, uint item) {
    if (world_sleeps()) {
        return;
    }
    store3(wind, item, seen_from_frame(launch, load3(position, item), load3(wind, item)));
}
