/* Reads a choice of a cloth's particles, by preset and by index. */
#include "io/scene/reader.h"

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

Selection tc_read_selection(Reader *reader, const Node *group, const SceneCloth *cloth) {
    const Key index_key = {.type = KEY_UINT32, .most = (double)cloth->vertices - 1};
    const Node preset_node = tc_member(group, "preset");
    const Node indices = tc_member(group, "indices");
    uint32_t preset = 0;
    tc_read_value(reader, &preset_node, KEY_selection_preset, &preset);
    if (preset != 0 && cloth->mesh.given.positions) {
        tc_reject(reader, &preset_node, "presets are for grids; give a mesh's \"indices\"");
    }
    Run runs[MAX_RUNS];
    list_preset_runs(&cloth->grid, preset, runs);
    const size_t count = tc_read_length(reader, &indices, KEY_selection_indices);
    const size_t room = count + runs[0].count + runs[1].count + runs[2].count + runs[3].count;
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
        selection.particles[selection.count++] =
            cloth->mesh.places ? cloth->mesh.places[vertex] : vertex;
    }
    return selection;
}

Selection tc_read_selection_or_all(Reader *reader, const Node *group, const SceneCloth *cloth) {
    const bool chosen =
        json_object_get(group->value, "preset") || json_object_get(group->value, "indices");
    return chosen ? tc_read_selection(reader, group, cloth) : every_vertex(cloth);
}
