/* For each particle: rotates its wind into the moving frame, and adds the frame's headwind. */
#include "core/features/frame/kernels/frame.h"

FUNCTION void frame_wind_kernel(Launch launch, uint item) {
    store3(wind, item, seen_from_frame(launch, item, ARGUMENT_RECORD, load3(wind, item)));
}
