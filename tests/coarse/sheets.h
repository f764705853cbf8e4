/* Sheets a metre across, as grids and as irregular meshes, for the tests of coarse levels. */
#ifndef TRICOT_TESTS_COARSE_SHEETS_H
#define TRICOT_TESTS_COARSE_SHEETS_H

#include "tests/support/support.h"

/* Loop tests take their shape from _i. */
typedef enum {
    SHAPE_GRID,
    SHAPE_MESH,
    SHAPE_COUNT
} Shape;

/* Square, and horizontal unless it is turned. Particle row * side + column is about where a grid
 * has it. */
typedef struct {
    Shape shape;
    uint32_t side; /* in particles */
    uint32_t pins[2];
    bool by_edge; /* its first row is pinned, in place of those */
    tricot_material material;
    tricot_cloth_options options;
} Sheet;

/* Rigid in stretch and shear, without bending, and pinned by two corners. */
Sheet hanging_sheet(Shape shape, uint32_t side);
Sheet free_sheet(Shape shape, uint32_t side);
/* Pinned along its first row, from which it hangs straight down. */
Sheet curtain(Shape shape, uint32_t side);
tricot_cloth add_sheet(tricot_world *world, const Sheet *sheet);

/* A world with that one sheet, or none if it is NULL. */
tricot_world *sheet_world(const char *backend, const Sheet *sheet, bool coarse);

tricot_settings settings_of(tricot_world *world);
void remove_gravity(tricot_world *world);

/* The caller frees it. */
double *read_field(tricot_world *world, tricot_cloth cloth, tricot_field field, size_t count);

/* Steps, and gives the mean of the mean strain after each step. */
double strain_over(tricot_world *world, uint32_t steps);

#endif
