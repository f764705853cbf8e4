/* For each particle: the wind that it feels during this step. */
#include "core/features/air/kernels/aerodynamics.h"

FUNCTION void gusts_kernel(Launch launch, uint item) {
    vec3 air_travel = setting3(SETTING_WIND);
    if (setting(SETTING_GUST) > 0.0f) {
        vec3 place = plus_scaled(setting3(SETTING_GUST_DRIFT), load3(position, item),
                                 splat(setting(SETTING_GUST_SCALE)));
        word seed = splat_word((uint)setting(SETTING_GUST_SEED) * 0x01000193u);
        air_travel = plus_scaled(air_travel, gust_at(place, seed), splat(setting(SETTING_GUST)));
    }
    store3(wind, item, air_travel);
}
