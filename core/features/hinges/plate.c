/* Works out how the hinges round each triangle are coupled (docs/physics.md, Hinges). */
#include "core/features/hinges/plate.h"

#include "core/constraints/solve.h"
#include "core/generated/host_records.h"
#include "core/model/weave.h"

/* The stiffnesses of a plate may differ by this factor at most, which keeps its matrix regular. */
#define GREATEST_CONTRAST 1e4
/* Added to the diagonal, so that rounding cannot make a sliver's matrix indefinite. */
#define REGULARISATION 1e-4

/* D11, D22, D12 and D66, over the greatest. That is `scale`, in N m, which may be rigid. */
typedef struct {
    double warp, weft, coupling, twist;
    double scale;
} Plate;

static double finite_part(double stiffness) {
    return isfinite(stiffness) ? stiffness : 0;
}

static double relative(double stiffness, double greatest) {
    return stiffness >= greatest ? 1 : fmax(stiffness / greatest, 1 / GREATEST_CONTRAST);
}

static Plate plate_of(const tricot_material *material) {
    const double given = fmax(greatest_bending(material), material->twisting);
    const double finite =
        fmax(fmax(finite_part(material->bending), finite_part(weft_bending(material))),
             finite_part(material->twisting));
    Plate plate = {.scale = isfinite(given) || finite == 0 ? given : GREATEST_CONTRAST * finite};
    plate.warp = relative(material->bending, plate.scale);
    plate.weft = relative(weft_bending(material), plate.scale);
    const double mean = sqrt(plate.warp * plate.weft);
    plate.coupling = material->poisson_ratio * mean;
    plate.twist = material->twisting < 0 ? (mean - plate.coupling) / 2
                                         : relative(material->twisting, plate.scale);
    return plate;
}

/* A triangle's stiffness against its half angles. Each side goes by the corner opposite it. */
typedef struct {
    double at[3][3];
} Stiffness;

/* A side's unit normal n is along its corner's gradient g, and its length is 2 A |g|. */
static Stiffness stiffness_of(const Plate *plate, const Weave *weave) {
    double curvatures[3][3];
    for (int i = 0; i < 3; i++) {
        const double u = weave->warp[i];
        const double v = weave->weft[i];
        const double factor = 2 / sqrt(u * u + v * v);
        curvatures[i][0] = factor * u * u;
        curvatures[i][1] = factor * v * v;
        curvatures[i][2] = factor * 2 * u * v;
    }
    Stiffness stiffness;
    for (int entry = 0; entry < 9; entry++) {
        const double *a = curvatures[entry / 3];
        const double *b = curvatures[entry % 3];
        stiffness.at[entry / 3][entry % 3] =
            weave->area * (a == b ? 1 + REGULARISATION : 1) *
            (plate->warp * a[0] * b[0] + plate->weft * a[1] * b[1] +
             plate->coupling * (a[0] * b[1] + a[1] * b[0]) + plate->twist * a[2] * b[2]);
    }
    return stiffness;
}

/* Static condensation: a side without a hinge takes whichever half angle leaves it no moment. */
static void free_side(Stiffness *stiffness, int side) {
    const Stiffness before = *stiffness;
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 3; j++) {
            stiffness->at[i][j] -= before.at[i][side] * before.at[side][j] / before.at[side][side];
        }
    }
}

/* A wing of a hinge, as 3 times its triangle plus its tip's corner. The wing runs from `from` to
 * `to`, and then to its `tip`. */
static uint32_t find_wing(const Cloth *cloth, const Buckets *fans, uint32_t from, uint32_t to,
                          uint32_t tip) {
    const uint32_t hub = bucket_length(fans, from) < bucket_length(fans, tip) ? from : tip;
    for (uint32_t corner = 3 * fans->start[hub];; corner++) {
        const uint32_t triangle = fans->values[corner / 3];
        const uint32_t *at = corners_of(cloth, triangle);
        const uint32_t next = at[(corner + 1) % 3];
        const uint32_t last = at[(corner + 2) % 3];
        if (at[corner % 3] == tip &&
            ((next == from && last == to) || (next == to && last == from))) {
            return 3 * triangle + corner % 3;
        }
    }
}

/* How a cloth's hinges lie among its triangles. */
typedef struct {
    uint32_t *wings; /* two for each hinge */
    /* For each side of each triangle: 1 if its hinge takes the triangle's winding, -1 if it takes
     * the other, and 0 if it has no hinge. */
    int8_t *signs;
} Wings;

/* Close them whatever the status. */
static tricot_status open_wings(Host *host, const Cloth *cloth, Wings *found) {
    const ConstraintSet *hinges = &cloth->sets[CONSTRAINT_hinges];
    Buckets fans = {0};
    found->wings = tc_allocate(host, hinges->count, 2 * sizeof *found->wings);
    found->signs = tc_allocate(host, cloth->triangle_count, 3 * sizeof *found->signs);
    const bool ready =
        found->wings && found->signs && tc_build_fans(host, cloth, &fans) == TRICOT_OK;
    for (size_t i = 0; ready && i < 2 * (size_t)hinges->count; i++) {
        const uint32_t *at = hinges->items[i / 2].at;
        const uint32_t wing = find_wing(cloth, &fans, at[i % 2], at[1 - i % 2], at[2 + i % 2]);
        found->wings[i] = wing;
        found->signs[wing] = corners_of(cloth, wing / 3)[(wing + 1) % 3] == at[i % 2] ? 1 : -1;
    }
    buckets_close(host, &fans);
    return allocated(ready);
}

static void close_wings(Host *host, const Wings *wings) {
    tc_free(host, wings->signs);
    tc_free(host, wings->wings);
}

/* A wing's row of its triangle's stiffness, which is `scale` times this in N m. */
typedef struct {
    double at[3];
    double scale;
} Row;

/* A wholly pinned triangle is coupled to nothing, so pinned cloth holds the slope at half a
 * triangle's height behind its edge, on any mesh. */
static Row row_of(const Cloth *cloth, const Plate *plate, const int8_t *signs, uint32_t wing) {
    const uint32_t own = wing % 3;
    const uint32_t *at = corners_of(cloth, wing / 3);
    const int8_t *sides = signs + (wing - own);
    const bool pinned = cloth->held[at[0]] && cloth->held[at[1]] && cloth->held[at[2]];
    const Weave weave = tc_weave(cloth, wing / 3);
    Stiffness stiffness = stiffness_of(plate, &weave);
    for (int side = 0; side < 3; side++) {
        if (sides[side] == 0 && !pinned) {
            free_side(&stiffness, side);
        }
    }
    Row row = {.scale = plate->scale * painted(cloth, PAINT_BENDING, at, 3)};
    for (uint32_t side = 0; side < 3; side++) {
        row.at[side] =
            pinned && side != own ? 0 : sides[side] * sides[own] * stiffness.at[own][side];
    }
    return row;
}

static HingeWingRecord wing_record(const Cloth *cloth, Row row, uint32_t own) {
    HingeWingRecord record = {
        .compliance = tc_compliance(row.scale * row.at[own], substep_length(settings_of(cloth)))};
    for (uint32_t side = 0; side < 3; side++) {
        record.values[side] = side == own ? 0 : row.at[side] / row.at[own];
    }
    return record;
}

void tc_fill_plate(const Cloth *cloth, Writer *out) {
    static const BufferId places[] = {BUFFER_wing_c, BUFFER_wing_d};
    static const BufferId records[] = {BUFFER_coupling_c, BUFFER_coupling_d};
    const Plate plate = plate_of(&cloth->material);
    Wings found;
    const bool ready = open_wings(out->storage->host, cloth, &found) == TRICOT_OK;
    for (size_t i = 0; ready && i < 2 * (size_t)cloth->sets[CONSTRAINT_hinges].count; i++) {
        const uint32_t wing = found.wings[i];
        const Row row = row_of(cloth, &plate, found.signs, wing);
        const uint32_t place = 4 * (first_triangle(cloth) + wing / 3) + wing % 3;
        tc_put(out, places[i % 2], place);
        tc_put_record(out, records[i % 2], wing_record(cloth, row, wing % 3).values);
    }
    out->status = ready ? out->status : TRICOT_ERROR_MEMORY;
    close_wings(out->storage->host, &found);
}

tricot_status tc_describe_plate(Host *host, const Cloth *cloth, uint32_t first_hinge,
                                tricot_model_hinge *hinges, tricot_model_triangle *triangles) {
    const Plate plate = plate_of(&cloth->material);
    Wings found;
    const tricot_status status = open_wings(host, cloth, &found);
    const uint32_t count = status == TRICOT_OK ? cloth->sets[CONSTRAINT_hinges].count : 0;
    for (uint32_t i = 0; i < 2 * count; i++) {
        const uint32_t wing = found.wings[i];
        const Row row = row_of(cloth, &plate, found.signs, wing);
        hinges[first_hinge + i / 2].rigid = row.scale == TRICOT_RIGID;
        triangles[wing / 3].wings[wing % 3] = 2 * first_hinge + i;
        for (int side = 0; side < 3 && row.scale < TRICOT_RIGID; side++) {
            triangles[wing / 3].bending[wing % 3][side] = row.scale * row.at[side];
        }
    }
    close_wings(host, &found);
    return status;
}
