/* Flies a flag on the renderer's own device and draws it with no particle readback.
 *
 * Usage: d3d11_flag PICTURE.ppm */
#include "renderer.h"

#include <stdio.h>
#include <stdlib.h>
#include <tricot/d3d11.h>

enum {
    COLUMNS = 33,
    ROWS = 21,
    INDICES = 6 * (COLUMNS - 1) * (ROWS - 1),
    FRAMES = 61,
    FRAMES_PER_SECOND = 120 /* twice the solver's rate, so every other frame is interpolated */
};

static void check(const tricot_world *world, tricot_status status) {
    if (status != TRICOT_OK) {
        fprintf(stderr, "%s\n", tricot_world_error(world));
        exit(EXIT_FAILURE);
    }
}

static tricot_cloth add_flag(tricot_world *world) {
    tricot_air air;
    tricot_air_default(&air, sizeof air);
    air.wind[0] = 6;
    air.wind[2] = 2;
    air.gust = 0.5;
    check(world, tricot_world_set_air(world, &air));

    tricot_grid grid;
    tricot_grid_default(&grid, sizeof grid);
    grid.columns = COLUMNS;
    grid.rows = ROWS;
    grid.spacing = 0.05;
    grid.pin_preset = TRICOT_PINS_LEFT_EDGE;
    tricot_cloth flag = 0;
    check(world, tricot_world_add_grid(world, &grid, NULL, NULL, &flag));
    return flag;
}

/* Once is enough: the buffer stays the same, and Tricot leaves these bindings alone. */
static void bind_flag(const Renderer *renderer, tricot_world *world, tricot_cloth flag) {
    static uint32_t triangles[INDICES];
    tricot_cloth_info info;
    ID3D11ShaderResourceView *vertices = NULL;
    check(world,
          tricot_cloth_read_indices(world, flag, TRICOT_TOPOLOGY_TRIANGLES, triangles, INDICES));
    check(world, tricot_cloth_get_info(world, flag, &info, sizeof info));
    check(world, tricot_d3d11_get_vertices(world, TRICOT_VERTEX_CONTRACT, NULL, &vertices));

    const uint32_t layout[4] = {info.first_vertex, COLUMNS, ROWS};
    ID3D11Buffer *constants =
        create_buffer(renderer, D3D11_BIND_CONSTANT_BUFFER, layout, sizeof layout);
    ID3D11Buffer *indices =
        create_buffer(renderer, D3D11_BIND_INDEX_BUFFER, triangles, sizeof triangles);
    ID3D11DeviceContext_IASetIndexBuffer(renderer->context, indices, DXGI_FORMAT_R32_UINT, 0);
    ID3D11DeviceContext_VSSetConstantBuffers(renderer->context, 0, 1, &constants);
    ID3D11DeviceContext_VSSetShaderResources(renderer->context, 0, 1, &vertices);
    ID3D11Buffer_Release(indices);
    ID3D11Buffer_Release(constants);
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: d3d11_flag PICTURE.ppm\n");
        return 2;
    }
    Renderer renderer = create_renderer();
    tricot_world *world = NULL;
    tricot_error error;
    if (tricot_d3d11_create_world(NULL, renderer.device, renderer.context, &world, &error)) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    bind_flag(&renderer, world, add_flag(world));

    for (int frame = 0; frame < FRAMES; frame++) {
        check(world, tricot_world_update(world, 1.0 / FRAMES_PER_SECOND));
        check(world, tricot_world_update_vertices(world));
        clear_picture(&renderer);
        ID3D11DeviceContext_DrawIndexed(renderer.context, INDICES, 0, 0);
    }

    const bool saved = save_picture(&renderer, argv[1]);
    if (!saved) {
        perror(argv[1]);
    }
    tricot_world_destroy(world);
    destroy_renderer(&renderer);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
