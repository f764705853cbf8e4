/* Reads a cloth and its grid. */
#include "io/scene/reader.h"

#include <inttypes.h>

#define GRID(member, type) INTO(tricot_grid, member, type)
#define CLOTH(member, type) INTO(SceneCloth, options.member, type)

static const char *const orientations[] = {"vertical", "horizontal", NULL};
static const char *const self_collisions[] = {"none", "particles", "triangles", NULL};

static const Key gather_keys[] = {
    {"fraction", GRID(gather, KEY_NUMBER), FROM_TO(0, 1), .above = true, .required = true},
    {"taper", GRID(gather_taper, KEY_NUMBER), ABOVE_ZERO},
    {0}};

static const Key pleat_keys[] = {
    {"count", GRID(pleats, KEY_UINT32), FROM_TO(0, TRICOT_MAX_PARTICLES), .required = true},
    {"depth", GRID(pleat_depth, KEY_NUMBER), FROM_ZERO, .required = true},
    {0}};

static const Key ripple_keys[] = {
    {"amplitude", GRID(ripple, KEY_NUMBER), FROM_ZERO, .required = true},
    {"seed", GRID(ripple_seed, KEY_UINT32), FROM_TO(0, UINT32_MAX)},
    {0}};

static const Key floor_keys[] = {
    {"height", GRID(floor_height, KEY_NUMBER), ANY_SIZE, .required = true}, {0}};

static const Key grid_keys[] = {
    {"columns", GRID(columns, KEY_UINT32), FROM_TO(2, TRICOT_MAX_PARTICLES)},
    {"rows", GRID(rows, KEY_UINT32), FROM_TO(2, TRICOT_MAX_PARTICLES)},
    {"spacing", GRID(spacing, KEY_NUMBER), FROM_TO(1e-7, 1e6)},
    {"orientation", GRID(orientation, KEY_CHOICE), .choices = orientations},
    {"gather", .type = KEY_OBJECT, .keys = gather_keys},
    {"pleats", .type = KEY_OBJECT, .keys = pleat_keys},
    {"ripple", .type = KEY_OBJECT, .keys = ripple_keys},
    {"floor", .type = KEY_OBJECT, .keys = floor_keys},
    {0}};

static const Key cloth_keys[] = {
    {"name", INTO(SceneCloth, name, KEY_TEXT)},
    {"grid", INTO(SceneCloth, grid, KEY_OBJECT), .keys = grid_keys},
    {.name = "mesh"},
    {"origin", CLOTH(origin, KEY_VECTOR), ANY_SIZE},
    {"rotation", CLOTH(rotation, KEY_ROTATION)},
    {.name = "velocity"},
    {.name = "material"},
    {.name = "pins"},
    {"tethers", CLOTH(tethers, KEY_BOOLEAN)},
    {"self_collision", CLOTH(self_collision, KEY_CHOICE), .choices = self_collisions},
    {"collision_fraction", CLOTH(collision_fraction, KEY_NUMBER), FROM_TO(0, 1.4), .above = true},
    {"activation_distance", CLOTH(activation_distance, KEY_NUMBER), FROM_ZERO},
    {"activation_fraction", CLOTH(activation_fraction, KEY_NUMBER), FROM_TO(0, 1)},
    {"flat_rest_angles", CLOTH(flat_rest_angles, KEY_BOOLEAN)},
    {.name = "particles"},
    {.name = "skin"},
    {"pressure", INTO(SceneCloth, pressure, KEY_NUMBER), ANY_SIZE},
    {.name = "keyframes"},
    {0}};

static void count_grid(Reader *reader, const Node *node, SceneCloth *cloth) {
    const uint64_t particles = (uint64_t)cloth->grid.columns * cloth->grid.rows;
    if (particles > TRICOT_MAX_PARTICLES) {
        char cause[96];
        snprintf(cause, sizeof cause, "has %" PRIu64 " particles, but the limit is %d", particles,
                 TRICOT_MAX_PARTICLES);
        tc_reject_as(reader, node, TRICOT_ERROR_LIMIT, cause);
    }
    cloth->vertices = cloth->particles = (uint32_t)particles;
}

void tc_read_cloth(Reader *reader, const Node *node, SceneCloth *cloth) {
    static const Key pressure = {"pressure", .type = KEY_NUMBER, ANY_SIZE};
    cloth->name = "";
    tricot_grid_default(&cloth->grid, sizeof cloth->grid);
    tricot_cloth_options_default(&cloth->options, sizeof cloth->options);
    tc_read_object(reader, node, cloth_keys, cloth);
    if (json_object_get(node->value, "tethers")) {
        cloth->options.tethers = cloth->options.tethers ? TRICOT_TETHERS_ON : TRICOT_TETHERS_OFF;
    }
    const Node grid = tc_member(node, "grid");
    const Node mesh = tc_member(node, "mesh");
    if (!grid.value == !mesh.value) {
        tc_reject(reader, node, "needs either a \"grid\" or a \"mesh\"");
    } else if (grid.value) {
        count_grid(reader, &grid, cloth);
    } else {
        tc_read_cloth_mesh(reader, &mesh, cloth);
    }
    const Node material = tc_member(node, "material");
    const Node pins = tc_member(node, "pins");
    const Node skin = tc_member(node, "skin");
    tc_read_material(reader, &material, &cloth->material);
    tc_read_skin(reader, &skin, cloth);
    tc_read_pins(reader, &pins, cloth);
    tc_read_particles(reader, node, cloth);
    tc_read_track(reader, node, &pressure, &cloth->pressure, &cloth->pressures);
}
