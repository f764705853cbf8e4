/* Lays out the rows of the skirt, the shirt and the body. Lengths are in metres. */
#include "bench/scenes/meshes.h"

#include "bench/scenes/strips.h"

#include <math.h>

#define HALF_TURN 3.14159265358979323846
#define ROW_OVER_EDGE 0.866 /* the height of an equilateral triangle */
#define LEAST_IN_RING 5

static double lerp(double from, double to, double share) {
    return from + (to - from) * share;
}

static Point lerp_points(Point from, Point to, double share) {
    return (Point){lerp(from.x, to.x, share), lerp(from.y, to.y, share), lerp(from.z, to.z, share)};
}

/* ---- Surfaces of revolution ---- */

/* From a place along the outline, in metres, to the point there whose z is 0. */
typedef Point (*Outline)(double along);

/* Its vertices are about `edge` apart, and stray along the outline by up to a share of `play`. */
static VertexRow add_ring(StripMesh *mesh, Outline outline, double along, double edge,
                          double play) {
    VertexRow ring = {0};
    const int count = (int)lround(fmax(2 * HALF_TURN * outline(along).x / edge, LEAST_IN_RING));
    const double stagger = 2 * tc_strips_jitter(mesh);
    for (int i = 0; i < count; i++) {
        const double angle = 2 * HALF_TURN * (i + stagger + tc_strips_jitter(mesh)) / count;
        const Point at = outline(along + play * tc_strips_jitter(mesh));
        tc_strips_add(mesh, &ring, (Point){at.x * sin(angle), at.y, at.x * cos(angle)});
    }
    extend_row(&ring, ring.vertices[0]);
    return ring;
}

#define SKIRT_LENGTH 0.4

static Point skirt_outline(double along) {
    return lerp_points((Point){0.15, 0.1, 0}, (Point){0.495, -0.1, 0}, along / SKIRT_LENGTH);
}

/* As a remesher grades it: finest at the waist, which bears the load. */
static double skirt_edge(double along) {
    return fmin(0.0047 + 0.086 * along, 0.025);
}

json_t *tc_skirt_mesh(void) {
    StripMesh mesh = {0};
    VertexRow upper = add_ring(&mesh, skirt_outline, 0, skirt_edge(0), 0);
    mesh.pinned = tc_strips_vertex_count(&mesh);
    for (double along = 0; along < SKIRT_LENGTH;) {
        const double gap = ROW_OVER_EDGE * skirt_edge(along);
        const bool hem = along + 1.5 * gap > SKIRT_LENGTH;
        along = hem ? SKIRT_LENGTH : along + gap;
        const VertexRow lower =
            add_ring(&mesh, skirt_outline, along, skirt_edge(along), hem ? 0 : gap);
        tc_strips_join(&mesh, &upper, &lower);
        upper = lower;
    }
    return tc_strips_finish(&mesh);
}

#define BODY_LENGTH 0.8
#define BODY_EDGE 0.0115

/* A dome above the hips, and a longer one below them. */
static Point body_outline(double along) {
    const double dome = 0.3 * BODY_LENGTH;
    const bool above = along < dome;
    const double latitude = HALF_TURN / 2 * (dome - along) / (above ? dome : BODY_LENGTH - dome);
    return (Point){0.158 * cos(latitude), -0.02 + (above ? 0.15 : 0.52) * sin(latitude), 0};
}

json_t *tc_body_mesh(void) {
    const int rows = (int)lround(BODY_LENGTH / (ROW_OVER_EDGE * BODY_EDGE));
    StripMesh mesh = {0};
    VertexRow upper = {0};
    tc_strips_add(&mesh, &upper, body_outline(0));
    for (int row = 1; row < rows; row++) {
        const double along = BODY_LENGTH * row / rows;
        const VertexRow lower = add_ring(&mesh, body_outline, along, BODY_EDGE, BODY_LENGTH / rows);
        tc_strips_join(&mesh, &upper, &lower);
        upper = lower;
    }
    VertexRow tip = {0};
    tc_strips_add(&mesh, &tip, body_outline(BODY_LENGTH));
    tc_strips_join(&mesh, &upper, &tip);
    return tc_strips_finish(&mesh);
}

/* ---- The shirt: a front and a back, which are sewn together except at the armholes ---- */

enum {
    PINNED_ROWS = 2,
    SHOULDER_ROW = 4,
    ARMPIT_ROW = 14,
    HEM_ROW = 33,
    SLEEVE_ROWS = 7
};

#define SHIRT_EDGE 0.0255

/* The shirt's section is an ellipse. This gives half its width, its height and half its depth. */
static Point shirt_section(double row) {
    static const Point collar = {0.08, 0.75, 0.065};
    static const Point shoulder = {0.175, 0.69, 0.11};
    static const Point armpit = {0.18, 0.48, 0.13};
    static const Point hem = {0.175, 0.07, 0.12};
    if (row < SHOULDER_ROW) {
        return lerp_points(collar, shoulder, row / SHOULDER_ROW);
    }
    return row < ARMPIT_ROW
               ? lerp_points(shoulder, armpit, (row - SHOULDER_ROW) / (ARMPIT_ROW - SHOULDER_ROW))
               : lerp_points(armpit, hem, (row - ARMPIT_ROW) / (HEM_ROW - ARMPIT_ROW));
}

static bool is_in_armhole(int row) {
    return row > SHOULDER_ROW && row < ARMPIT_ROW;
}

/* The angle from a panel's middle to its edge. */
static double panel_reach(int row) {
    const double down = (double)(row - SHOULDER_ROW) / (ARMPIT_ROW - SHOULDER_ROW);
    return HALF_TURN / 2 - (is_in_armhole(row) ? 0.6 * sin(HALF_TURN * down) : 0);
}

/* `facing` is 1 for the front and -1 for the back. A row that is sewn to another shares its ends.
 */
static VertexRow add_panel_row(StripMesh *mesh, int row, double facing, const VertexRow *sewn_to) {
    const double reach = panel_reach(row);
    const Point section = shirt_section(row);
    const int edges = (int)lround(reach * (section.x + section.z) / SHIRT_EDGE) + row % 2;
    VertexRow made = {0};
    for (int i = 0; i <= edges; i++) {
        const bool end = i == 0 || i == edges;
        if (end && sewn_to) {
            extend_row(&made, sewn_to->vertices[i == 0 ? sewn_to->count - 1 : 0]);
            continue;
        }
        const double angle = reach * (2 * (i + (end ? 0 : tc_strips_jitter(mesh))) / edges - 1);
        const bool on_rim = end || row == 0 || row == HEM_ROW;
        const Point at = shirt_section(row + (on_rim ? 0 : tc_strips_jitter(mesh)));
        tc_strips_add(mesh, &made,
                      (Point){facing * at.x * sin(angle), at.y, facing * at.z * cos(angle)});
    }
    return made;
}

/* The ring between two panels: down the edge of the right one, and up the edge of the left one. */
static VertexRow armhole(const VertexRow *left_panel, const VertexRow *right_panel) {
    VertexRow ring = {0};
    for (int row = SHOULDER_ROW; row < ARMPIT_ROW; row++) {
        extend_row(&ring, right_panel[row].vertices[0]);
    }
    for (int row = ARMPIT_ROW; row >= SHOULDER_ROW; row--) {
        extend_row(&ring, left_panel[row].vertices[left_panel[row].count - 1]);
    }
    return ring;
}

/* `side` is the sign of its x. `round` counts the armhole's edges from the shoulder, and `out` runs
 * from 0 there to 1 at the cuff. */
static Point sleeve_point(const StripMesh *mesh, const VertexRow *hole, double side, double round,
                          double out) {
    const int edges = hole->count - 1;
    const double place = fmod(round + edges, edges);
    const int edge = (int)place;
    const Point root = lerp_points(tc_strips_point(mesh, hole->vertices[edge]),
                                   tc_strips_point(mesh, hole->vertices[edge + 1]), place - edge);
    const double angle = 2 * HALF_TURN * place / edges;
    const Point cuff = {side * (0.315 + 0.02 * cos(angle)), 0.55 + 0.075 * cos(angle),
                        -side * 0.07 * sin(angle)};
    return lerp_points(root, cuff, out);
}

static void add_sleeve(StripMesh *mesh, VertexRow hole, double side) {
    VertexRow inner = hole;
    for (int row = 1; row <= SLEEVE_ROWS; row++) {
        VertexRow outer = {0};
        for (int i = 0; i < hole.count - 1; i++) {
            const double round = i + 0.5 * (row % 2) + tc_strips_jitter(mesh);
            const double out = row + (row < SLEEVE_ROWS ? tc_strips_jitter(mesh) : 0);
            tc_strips_add(mesh, &outer, sleeve_point(mesh, &hole, side, round, out / SLEEVE_ROWS));
        }
        extend_row(&outer, outer.vertices[0]);
        tc_strips_join(mesh, &inner, &outer);
        inner = outer;
    }
}

json_t *tc_shirt_mesh(void) {
    StripMesh mesh = {0};
    VertexRow front[HEM_ROW + 1];
    VertexRow back[HEM_ROW + 1];
    for (int row = 0; row <= HEM_ROW; row++) {
        front[row] = add_panel_row(&mesh, row, 1, NULL);
        back[row] = add_panel_row(&mesh, row, -1, is_in_armhole(row) ? NULL : &front[row]);
        mesh.pinned = row < PINNED_ROWS ? tc_strips_vertex_count(&mesh) : mesh.pinned;
    }
    for (int row = 0; row < HEM_ROW; row++) {
        tc_strips_join(&mesh, &front[row], &front[row + 1]);
        tc_strips_join(&mesh, &back[row], &back[row + 1]);
    }
    add_sleeve(&mesh, armhole(front, back), 1);
    add_sleeve(&mesh, armhole(back, front), -1);
    return tc_strips_finish(&mesh);
}
