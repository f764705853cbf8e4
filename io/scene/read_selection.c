/* Reads a choice of a cloth's particles, by preset, index, vertex group and region. */
#include "io/scene/reader.h"
#include "io/vectors.h"

#include <string.h>

/* The least weight of a vertex that its group selects. */
static const double MEMBER_WEIGHT = 0.5;

enum {
    MAX_RUNS = 4
};

typedef struct Run {
    uint32_t first;
    uint32_t count;
    uint32_t stride;
} Run;

/* The presets are in the order that keys.toml gives. Each edge runs the way that indices rise. */
static void list_preset_runs(const tricot_grid *grid, uint32_t preset, Run runs[MAX_RUNS]) {
    const uint32_t columns = grid->columns;
    const uint32_t rows = grid->rows;
    const Run top = {0, columns, 1};
    const Run bottom = {(rows - 1) * columns, columns, 1};
    const Run top_corners = {top.first, 2, columns - 1};
    const Run bottom_corners = {bottom.first, 2, columns - 1};
    const Run by_preset[][MAX_RUNS] = {
        {{0}},
        {top},
        {bottom},
        {{0, rows, columns}},
        {{columns - 1, rows, columns}},
        {top, bottom, {columns, rows - 2, columns}, {2 * columns - 1, rows - 2, columns}},
        {top_corners},
        {bottom_corners},
        {top_corners, bottom_corners}};
    for (int i = 0; i < MAX_RUNS; i++) {
        runs[i] = by_preset[preset][i];
    }
}

static Selection read_listed(Reader *reader, const Node *group, const SceneCloth *cloth) {
    const Key index_key = {.type = KEY_UINT32, .most = (double)cloth->vertices - 1};
    const Node preset_node = tc_member(group, "preset");
    const Node indices = tc_member(group, "indices");
    const Node name = tc_member(group, "vertex_group");
    const VertexGroup *members = tc_read_group_name(reader, &name, &cloth->mesh);
    const uint32_t member_count = members ? members->count : 0;
    uint32_t preset = 0;
    tc_read_value(reader, &preset_node, KEY_selection_preset, &preset);
    if (preset != 0 && cloth->grid.columns == 0) {
        tc_reject(reader, &preset_node,
                  "presets are for grids and tubes; give a mesh's \"indices\", \"vertex_group\" or "
                  "\"region\"");
    }
    Run runs[MAX_RUNS];
    list_preset_runs(&cloth->grid, preset, runs);
    const size_t count = tc_read_length(reader, &indices, KEY_selection_indices);
    const size_t room =
        count + member_count + runs[0].count + runs[1].count + runs[2].count + runs[3].count;
    Selection selection = {.particles = tc_reader_allocate(reader, room, sizeof(uint32_t))};
    for (const Run *run = runs; run < runs + MAX_RUNS && reading(reader); run++) {
        for (uint32_t i = 0; i < run->count; i++) {
            selection.particles[selection.count++] = run->first + i * run->stride;
        }
    }
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node index = tc_element(&indices, i);
        uint32_t vertex = 0;
        tc_read_value(reader, &index, &index_key, &vertex);
        selection.particles[selection.count++] = vertex;
    }
    for (uint32_t i = 0; i < member_count && reading(reader); i++) {
        selection.particles[selection.count] = members->vertices[i];
        selection.count += members->weights[i] >= MEMBER_WEIGHT;
    }
    for (uint32_t i = 0; i < selection.count && cloth->mesh.places && reading(reader); i++) {
        selection.particles[i] = cloth->mesh.places[selection.particles[i]];
    }
    return selection;
}

/* ---- Regions --------------------------------------------------------------------------------- */

void tc_place_particle(const SceneCloth *cloth, uint32_t particle, double point[3]) {
    static const double zero[3] = {0, 0, 0};
    const tricot_grid *grid = &cloth->grid;
    if (cloth->mesh.given.positions) {
        const double *given = simulated_mesh(&cloth->mesh)->positions + 3 * (size_t)particle;
        lerp_points(zero, given, cloth->mesh.scale, point);
    } else {
        const uint32_t row = particle / grid->columns;
        const double down = grid->spacing * (row - (grid->rows - 1) / 2.0);
        const bool upright = grid->orientation == TRICOT_ORIENTATION_VERTICAL;
        point[0] = grid->spacing * (particle % grid->columns - (grid->columns - 1) / 2.0);
        point[1] = upright ? -down : 0;
        point[2] = upright ? 0 : down;
    }
    Pose pose;
    memcpy(pose.offset, cloth->options.origin, sizeof pose.offset);
    memcpy(pose.rotation, cloth->options.rotation, sizeof pose.rotation);
    tc_pose_point(&pose, zero, point, point);
}

/* The boundary belongs to it, even where rounding puts a particle just beyond. */
static bool is_within(const Region *region, const double point[3]) {
    static const double SLACK = 1e-6; /* m */
    bool within = sqrt(squared_distance(point, region->centre)) <= region->radius + SLACK;
    double height = 0;
    for (int axis = 0; axis < 3; axis++) {
        within = within && point[axis] >= region->low[axis] - SLACK &&
                 point[axis] <= region->high[axis] + SLACK;
        height += region->normal[axis] * (point[axis] - region->point[axis]);
    }
    return within && height >= -SLACK;
}

static void require_both(Reader *reader, const Node *node, const char *one, const char *other) {
    if (!json_object_get(node->value, one) != !json_object_get(node->value, other)) {
        tc_reject(reader, node, "needs both \"%s\" and \"%s\", or neither", one, other);
    }
}

static Region read_region(Reader *reader, const Node *node) {
    Region region = {.low = {-INFINITY, -INFINITY, -INFINITY},
                     .high = {INFINITY, INFINITY, INFINITY},
                     .radius = INFINITY};
    const Node normal = tc_member(node, "normal");
    tc_read_object(reader, node, tc_region_keys, &region);
    require_both(reader, node, "center", "radius");
    require_both(reader, node, "point", "normal");
    if (normal.value && !tc_scale_to_unit(region.normal, 3)) {
        tc_reject(reader, &normal, "has no length");
    }
    return region;
}

static Selection keep_within(Reader *reader, const Node *node, const SceneCloth *cloth,
                             Selection candidates) {
    const Region region = read_region(reader, node);
    Selection kept = {.particles = tc_reader_allocate(reader, candidates.count, sizeof(uint32_t))};
    for (uint32_t i = 0; i < candidates.count && reading(reader); i++) {
        double point[3];
        kept.particles[kept.count] = (uint32_t)particle_at(candidates, i);
        tc_place_particle(cloth, kept.particles[kept.count], point);
        kept.count += is_within(&region, point);
    }
    if (kept.count == 0) {
        tc_reject(reader, node,
                  "holds none of the particles; it is in world space, after the cloth's scale, "
                  "rotation and origin");
    }
    return kept;
}

static bool lists_particles(const Node *group) {
    return json_object_get(group->value, "preset") || json_object_get(group->value, "indices") ||
           json_object_get(group->value, "vertex_group");
}

bool tc_has_selection(const Node *group) {
    return lists_particles(group) || json_object_get(group->value, "region");
}

Selection tc_read_selection(Reader *reader, const Node *group, const SceneCloth *cloth) {
    const Node region = tc_member(group, "region");
    const Node name = tc_member(group, "vertex_group");
    const Selection listed = read_listed(reader, group, cloth);
    if (name.value && listed.count == 0) {
        tc_reject(reader, &name, "gives no vertex a weight of 0.5 or more");
    }
    const Selection all = {.count = cloth->particles};
    return region.value ? keep_within(reader, &region, cloth, lists_particles(group) ? listed : all)
                        : listed;
}

Selection tc_read_selection_or_all(Reader *reader, const Node *group, const SceneCloth *cloth) {
    return tc_has_selection(group) ? tc_read_selection(reader, group, cloth) : every_vertex(cloth);
}
