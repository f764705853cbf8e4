/* Small worlds for the core's tests. */
#ifndef TRICOT_TESTS_CORE_WORLDS_H
#define TRICOT_TESTS_CORE_WORLDS_H

#include "tests/support/support.h"

typedef struct {
    tricot_grid grid;
    tricot_material material;
    tricot_cloth_options options;
} Sheet;

/* Horizontal, 2 cm apart, hung by its top corners at the origin. */
Sheet sheet_of(uint32_t columns, uint32_t rows);
/* The same with hinges that crease, a membrane and self-collision: every kind of state. */
Sheet rich_sheet_of(uint32_t columns, uint32_t rows);
tricot_status try_add_sheet(tricot_world *world, const Sheet *sheet, tricot_cloth *cloth);
tricot_cloth add_sheet(tricot_world *world, const Sheet *sheet);

/* A ball just under the origin, which a sheet meets within two steps. */
tricot_collider_options ball_options(void);
tricot_collider add_ball(tricot_world *world);

tricot_world_options options_for(const char *backend);
tricot_world *open_world_with(const tricot_world_options *options);
tricot_settings settings_of(tricot_world *world);
tricot_cloth_info info_of(tricot_world *world, tricot_cloth cloth);

/* A call that runs out of memory has changed nothing, so making it again mends everything. */
#define insist(world, call)                                                                        \
    do {                                                                                           \
        const tricot_status first_try = (call);                                                    \
        assert_ok(world, first_try == TRICOT_ERROR_MEMORY ? (call) : first_try);                   \
    } while (0)

/* Three doubles a particle, which the caller frees. */
double *vectors_of(tricot_world *world, tricot_cloth cloth, tricot_field field);
void assert_same_positions(tricot_world *world, tricot_cloth cloth, tricot_world *other,
                           tricot_cloth its_cloth);

/* Writes a longer rest length for every so many links, straight into their buffer. */
void lengthen_links(tricot_world *world, size_t stride);

/* One bone, with arrays that last until the next call. */
enum {
    MOST_SKINNED = 8192
};
tricot_skin skin_of(uint32_t particles);
extern const double leaning_bone[12];

/* Three stitches among the first four particles of each. */
tricot_seam_options seam_between(tricot_cloth a, tricot_cloth b);

#endif
