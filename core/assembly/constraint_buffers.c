/* Fills the model buffers of links, hinges and faces, with the substep folded into them. */
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"
#include "core/buckets.h"
#include "core/cloth/constraints.h"

/* Softer than this does nothing, and would take products out of float32's range. */
#define GREATEST_COMPLIANCE 1e25

typedef struct {
    const double *masses;
    double h;
    Stream streams[7];
    Buckets incident;
    uint32_t next_correction;
} Filling;

typedef void (*Visit)(Filling *filling, const Cloth *cloth, Kind kind,
                      const Constraint *constraint);

/* In the order of the buffers. */
static void visit_kinds(const tricot_world *world, Kind first, Kind last, Visit visit,
                        Filling *filling) {
    for (Kind kind = first; kind <= last; kind++) {
        for (uint32_t colour = 0; colour < world->layout.colours[kind]; colour++) {
            for (uint32_t i = 0; i < world->cloth_count; i++) {
                const Cloth *cloth = world->cloths[i];
                const bool has_colour = colour < tc_solved_colours(cloth, kind);
                const uint32_t size = has_colour ? colour_size(&cloth->sets[kind], colour) : 0;
                for (uint32_t index = 0; index < size; index++) {
                    const Constraint constraint = tc_constraint(cloth, kind, colour, index);
                    visit(filling, cloth, kind, &constraint);
                }
            }
        }
    }
}

double tc_stiffness_factor(double inverse_mass, double stiffness, double h) {
    if (inverse_mass == 0 || stiffness == 0) {
        return 0;
    }
    const double factor = inverse_mass / (inverse_mass + 1 / (stiffness * h * h));
    return factor < 1e-15 ? 0 : factor;
}

/* Over h^2, and negative for a term that is absent. */
static double compliance_of(double stiffness, double h) {
    return stiffness > 0 ? fmin(flushed(1 / (stiffness * h * h)), GREATEST_COMPLIANCE) : -1;
}

static void put_corners(Stream *stream, const Cloth *cloth, Kind kind,
                        const Constraint *constraint) {
    for (uint32_t i = 0; i < 4; i++) {
        tc_put(stream, i < kind_corners(kind) ? cloth->first_slot + constraint->at[i] : 0);
    }
}

static void put_link(Filling *filling, const Cloth *cloth, Kind kind, const Constraint *link) {
    const tricot_material *material = &cloth->material;
    const uint32_t a = cloth->first_slot + link->at[0];
    const uint32_t b = cloth->first_slot + link->at[1];
    const double mass = filling->masses[a] + filling->masses[b];
    const double rest = distance(cloth->rest[link->at[0]], cloth->rest[link->at[1]]);
    const bool limited = mass > 0 && material->max_stretch < TRICOT_UNLIMITED;
    const double values[] = {
        a,
        b,
        rest,
        tc_stiffness_factor(mass, tc_constraint_stiffness(cloth, kind, link), filling->h),
        mass > 0 ? filling->masses[a] / mass : 0,
        rest * (1 - material->compression_slack),
        limited ? fmin(rest * (1 + material->max_stretch), ENDLESS) : ENDLESS};
    for (size_t i = 0; i < sizeof values / sizeof values[0]; i++) {
        tc_put(&filling->streams[i], flushed(values[i]));
    }
}

static void put_hinge(Filling *filling, const Cloth *cloth, Kind kind, const Constraint *hinge) {
    put_corners(&filling->streams[0], cloth, kind, hinge);
    tc_put(&filling->streams[1],
           compliance_of(tc_constraint_stiffness(cloth, kind, hinge), filling->h));
}

static void put_face(Filling *filling, const Cloth *cloth, Kind kind, const Constraint *face) {
    const tricot_material *material = &cloth->material;
    double frame[4];
    tc_face_frame(cloth, face, frame);
    put_corners(&filling->streams[0], cloth, kind, face);
    tc_put_all(&filling->streams[1], frame, 4);
    tc_put_vector(&filling->streams[2],
                  (Vector){compliance_of(material->stretch * face->weight, filling->h),
                           compliance_of(material->shear * face->weight, filling->h),
                           material->strain_limit},
                  0);
}

typedef struct {
    Kind first, last;
    Visit put;
    int buffer_count;
    BufferId buffers[7]; /* in the order in which `put` takes its streams */
} Family;

static void fill_family(tricot_world *world, const Family *family, Filling *filling,
                        tricot_status *status) {
    for (int i = 0; i < family->buffer_count; i++) {
        filling->streams[i] = tc_writer(world, i, family->buffers[i], 0, status);
    }
    visit_kinds(world, family->first, family->last, family->put, filling);
    for (int i = 0; i < family->buffer_count; i++) {
        tc_flush(&filling->streams[i]);
    }
}

static void tally_corners(Filling *filling, const Cloth *cloth, Kind kind,
                          const Constraint *constraint) {
    for (uint32_t i = 0; i < kind_corners(kind); i++) {
        buckets_tally(&filling->incident, cloth->first_slot + constraint->at[i]);
    }
}

static void list_corners(Filling *filling, const Cloth *cloth, Kind kind,
                         const Constraint *constraint) {
    for (uint32_t i = 0; i < kind_corners(kind); i++) {
        buckets_drop(&filling->incident, cloth->first_slot + constraint->at[i],
                     filling->next_correction++);
    }
}

/* Jacobi gives each of a particle's constraints an equal part of its mass, which keeps momentum and
 * stiffness. */
static tricot_status split_masses(tricot_world *world, double *masses) {
    const Layout *layout = &world->layout;
    Filling filling = {0};
    Buckets *incident = &filling.incident;
    tricot_status status = buckets_open(&world->host, incident, layout->slots, layout->corners);
    if (status != TRICOT_OK) {
        return status;
    }
    visit_kinds(world, 0, KIND_COUNT - 1, tally_corners, &filling);
    buckets_seal(incident);
    visit_kinds(world, 0, KIND_COUNT - 1, list_corners, &filling);

    Stream starts = tc_writer(world, 0, BUFFER_incident_start, 0, &status);
    Stream entries = tc_writer(world, 1, BUFFER_incident, 0, &status);
    for (uint32_t slot = 0; slot < layout->slots; slot++) {
        tc_put(&starts, incident->start[slot]);
        masses[slot] *= fmax(bucket_length(incident, slot), 1);
    }
    tc_put(&starts, (double)layout->corners);
    for (size_t entry = 0; entry < layout->corners; entry++) {
        tc_put(&entries, incident->values[entry]);
    }
    tc_flush_all((Stream *[]){&starts, &entries, NULL});
    buckets_close(&world->host, incident);
    return status;
}

tricot_status tc_fill_constraint_buffers(tricot_world *world, double *masses) {
    static const Family families[] = {
        {KIND_HINGES, KIND_HINGES, put_hinge, 2, {BUFFER_hinge_corners, BUFFER_hinge_compliance}},
        {KIND_BEND_LINKS,
         KIND_STRETCH_LINKS,
         put_link,
         7,
         {BUFFER_link_a, BUFFER_link_b, BUFFER_link_rest, BUFFER_link_stiffness, BUFFER_link_share,
          BUFFER_link_shortest, BUFFER_link_longest}},
        {KIND_FACES,
         KIND_FACES,
         put_face,
         3,
         {BUFFER_face_corners, BUFFER_face_frame, BUFFER_face_material}}};
    tricot_status status = world->layout.jacobi ? split_masses(world, masses) : TRICOT_OK;
    Stream stream = tc_writer(world, 0, BUFFER_inverse_mass, 0, &status);
    tc_put_all(&stream, masses, world->layout.slots);
    tc_flush(&stream);
    Filling filling = {.masses = masses, .h = substep_length(&world->settings)};
    for (size_t i = 0; i < sizeof families / sizeof families[0]; i++) {
        fill_family(world, &families[i], &filling, &status);
    }
    return status;
}
