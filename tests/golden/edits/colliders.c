/* Operations that add, set, move and remove colliders of every shape. */
#include "tests/golden/edits/play.h"

#include <string.h>

/* A collider's options, with the arrays that they point to. */
typedef struct {
    tricot_collider_options options;
    double planes[6 * 4];
    float vertices[CUBE_VALUES];
} Shape;

static void draw_planes(Play *play, double size, double planes[6 * 4]) {
    for (size_t i = 0; i < 6; i++) {
        double *plane = planes + 4 * i;
        memcpy(plane, (const double[]){0, 0, 0, size}, 4 * sizeof *plane);
        plane[i / 2] = i % 2 ? 1 : -1;
        shake(play, plane, 3, 0.2);
    }
}

static void draw_dimensions(Play *play, double size, Shape *shape) {
    tricot_collider_options *options = &shape->options;
    options->radius = size;
    options->end_radius = size * draw_between(play, 0.5, 1);
    for (int axis = 0; axis < 3; axis++) {
        options->half_extents[axis] = size;
        options->end[axis] = axis == 0 ? 0.06 : 0;
        options->start[axis] = -options->end[axis];
    }
    if (options->shape == TRICOT_SHAPE_CONVEX) {
        draw_planes(play, size, shape->planes);
        options->planes = shape->planes;
        options->plane_count = 4 + draw_below(play, 3);
    }
}

/* Its top is a little above the floor, among the cloths. */
static void draw_shape(Play *play, Shape *shape) {
    tricot_collider_options *options = &shape->options;
    const uint32_t kind = draw_below(play, TRICOT_SHAPE_MESH + 1);
    const double size = draw_between(play, 0.01, 0.08);
    tricot_collider_options_default(options, sizeof *options);
    if (kind == TRICOT_SHAPE_MESH) {
        *options = cube_options(shape->vertices, (float)size);
        options->triangle_count -= 2 * draw_below(play, 3);
    }
    options->shape = kind;
    draw_dimensions(play, size, shape);
    draw_site(play, options->position);
    shake(play, options->position, 3, 0.03);
    options->position[1] = kind == TRICOT_SHAPE_PLANE ? 0 : draw_between(play, 0.005, 0.04) - size;
    draw_tilt(play, options->rotation, kind == TRICOT_SHAPE_PLANE ? 0.004 : 0.1);
    options->friction = draw_between(play, 0, 1);
    options->surface = draw_below(play, SURFACES);
    options->swept =
        (kind == TRICOT_SHAPE_SPHERE || kind == TRICOT_SHAPE_CAPSULE) && draw_chance(play, 0.5);
    describe(play, " shape=%u swept=%d", kind, (int)options->swept);
}

tricot_status add_floor(Play *play) {
    return tricot_world_add_collider(play->world, NULL, NULL);
}

/* An empty world gets a collider first. */
static tricot_collider draw_collider(Play *play) {
    if (tricot_world_collider_count(play->world) == 0) {
        assert_ok(play->world, add_floor(play));
    }
    const uint32_t place = draw_below(play, tricot_world_collider_count(play->world));
    const tricot_collider collider = tricot_world_collider_at(play->world, place);
    describe(play, " collider %u", collider);
    return collider;
}

static tricot_collider_options options_of(Play *play, tricot_collider collider) {
    tricot_collider_options options;
    assert_ok(play->world, tricot_collider_get(play->world, collider, &options, sizeof options));
    fold_reals(play, options.position, 3);
    fold_reals(play, options.rotation, 4);
    return options;
}

static tricot_status remove_collider(Play *play) {
    return tricot_collider_remove(play->world, draw_collider(play));
}

/* In a full world, another collider makes way. */
tricot_status add_collider(Play *play) {
    if (tricot_world_collider_count(play->world) >= MOST_COLLIDERS) {
        assert_ok(play->world, remove_collider(play));
    }
    Shape shape;
    draw_shape(play, &shape);
    return tricot_world_add_collider(play->world, &shape.options, NULL);
}

static tricot_status set_collider(Play *play) {
    const tricot_collider collider = draw_collider(play);
    Shape shape;
    draw_shape(play, &shape);
    return tricot_collider_set(play->world, collider, &shape.options);
}

static tricot_status move_collider(Play *play) {
    const tricot_collider collider = draw_collider(play);
    tricot_collider_options options = options_of(play, collider);
    const bool plane = options.shape == TRICOT_SHAPE_PLANE;
    options.position[1] += options.swept ? 0.04 : 0;
    shake(play, options.position, 3, plane ? 0.004 : 0.02);
    shake(play, options.rotation, 3, plane ? 0.002 : 0.05);
    const uint32_t parts = 1 + draw_below(play, 3);
    return tricot_collider_move(play->world, collider, parts & 1 ? options.position : NULL,
                                parts & 2 ? options.rotation : NULL);
}

static tricot_status move_mesh_vertices(Play *play) {
    for (uint32_t i = 0; i < tricot_world_collider_count(play->world); i++) {
        const tricot_collider collider = tricot_world_collider_at(play->world, i);
        const tricot_collider_options options = options_of(play, collider);
        float vertices[CUBE_VALUES];
        if (options.shape == TRICOT_SHAPE_MESH && draw_chance(play, 0.8)) {
            for (int value = 0; value < CUBE_VALUES; value++) {
                vertices[value] = options.vertices[value] * (float)draw_between(play, 0.9, 1.2);
            }
            describe(play, " collider %u", collider);
            assert_ok(play->world,
                      tricot_collider_move_vertices(play->world, collider, vertices, CUBE_VALUES));
        }
    }
    return TRICOT_OK;
}

const Operation collider_operations[] = {{"add collider", add_collider, 6, false},
                                         {"set collider", set_collider, 2, false},
                                         {"move collider", move_collider, 6, false},
                                         {"move mesh vertices", move_mesh_vertices, 4, false},
                                         {"remove collider", remove_collider, 2, false},
                                         {0}};
