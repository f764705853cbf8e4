/* A world: its model on the host, and the program that runs it on a device. */
#ifndef TRICOT_CORE_WORLD_H
#define TRICOT_CORE_WORLD_H

#include "core/backend.h"
#include "core/cloth/cloth.h"
#include "core/collider_mesh.h"

/* Raise it with any change to the solver's results. */
#define SOLVER_REVISION 1U

typedef struct {
    Vector position;
    Rotation rotation;
} Pose;

typedef struct {
    tricot_collider id;
    tricot_collider_options options; /* its pose is the one last set; it owns its planes */
    ColliderMesh *mesh;              /* which holds the arrays of the options, or NULL */
    Pose pose;
    Pose target;
} Collider;

/* As seen from outside. The speeds are those of the last step. */
typedef struct {
    Pose pose;
    Pose target;
    Vector velocity;
    Vector spin; /* rad/s */
} FrameState;

typedef struct {
    bool used;
    tricot_frame home; /* as last set */
    FrameState state;
} MovingFrame;

typedef struct {
    tricot_seam id;
    Cloth *cloths[2];
    uint32_t *pairs; /* a vertex of each */
    uint32_t pair_count;
    double length;
    double stiffness;
    double closing_speed;
    bool warned; /* that triangle contact leaves it out */
} Seam;

/* Where one coarse level of every cloth lies in the buffers. */
typedef struct {
    uint32_t first_node;
    uint32_t nodes;
    uint32_t first_link;
    uint32_t colours;
} CoarseRange;

/* The totals and features of a world, as of the last prepare. */
typedef struct {
    uint32_t slots;
    uint32_t particles;
    uint32_t triangles;
    uint32_t fan_entries;
    uint32_t pins;
    uint32_t planes;
    uint32_t mesh_nodes;
    uint32_t constraints[KIND_COUNT];
    uint32_t colours[KIND_COUNT];
    uint32_t links;
    size_t corners; /* of all constraints */
    CoarseRange coarse[MAX_COARSE_LEVELS];
    uint32_t bucket_bits;
    uint32_t leaves;                            /* the triangles that collide as triangles */
    uint32_t height_start[MAX_TREE_HEIGHT + 1]; /* of the tree over them */
    bool air;
    bool jacobi;
    bool limits;
    bool plastic;
    bool self_collision;
    bool sleep;
    bool soft_pins;
    bool skins;
    bool tears;
    bool pressure;
    bool swept;
} Layout;

typedef struct {
    uint64_t steps;
    double time;
    double leftover;
    uint32_t steps_in_last_update;
    bool saturated;
    bool between_steps; /* tricot_world_update, not tricot_world_step, advanced it last */
} Clock;

/* What the device has yet to be told. */
enum {
    STALE_CLOTHS = 1,    /* the cloths buffer */
    STALE_PINS = 2,      /* pin places and bones */
    STALE_COLLIDERS = 4, /* shapes and poses */
    STALE_STATE = 8,     /* some cloth is parked */
    STALE_MODEL = 16,    /* any other model buffer, a buffer's length, or the schedule */
    STALE_PLACES = 32,   /* where the cloths lie in the state buffers */
    STALE_STREAMS = STALE_CLOTHS | STALE_PINS | STALE_COLLIDERS
};

struct tricot_world {
    Host host;
    const Backend *backend;
    Device *device;
    tricot_device_info device_info;
    Vector origin;

    tricot_settings settings;
    tricot_air air;
    MovingFrame frame;
    double *frictions;           /* by pair of surfaces; negative where none is set */
    double *contact_stiffnesses; /* likewise */
    Cloth **cloths;              /* by ascending id, as are the colliders */
    uint32_t cloth_count;
    uint32_t cloth_capacity;
    Collider *colliders;
    uint32_t collider_count;
    uint32_t collider_capacity;
    tricot_cloth last_cloth;
    tricot_collider last_collider;
    Seam *seams;
    uint32_t seam_count;
    uint32_t seam_capacity;
    tricot_seam last_seam;
    ConstraintSet stitches; /* of all seams, between the world's slots, as of the last prepare */

    Layout layout;
    Program program;
    unsigned char *staging;
    unsigned stale;
    Clock clock;
    bool vertices_current; /* the vertex buffer shows the state as it is */
    bool readback_queued;
    bool step_open;
    bool start_unchecked; /* triangles that must not cross have been put somewhere new */
    bool warned_of_precision;
    bool lost;
    tricot_error loss;
};

static inline double substep_length(const tricot_settings *settings) {
    return 1 / (settings->steps_per_second * settings->substeps);
}

static inline Vector total_acceleration(const tricot_settings *settings) {
    return add(vector_from(settings->gravity), vector_from(settings->acceleration));
}

/* Fails on a null or lost world. tc_enter_edit also fails while a step is open. */
tricot_status tc_enter(tricot_world *world);
tricot_status tc_enter_edit(tricot_world *world);
tricot_status tc_find_cloth(tricot_world *world, tricot_cloth id, Cloth **cloth);
tricot_status tc_edit_cloth(tricot_world *world, tricot_cloth id, Cloth **cloth);

/* Passes on a backend's status, and remembers a lost device. */
tricot_status tc_from_device(tricot_world *world, tricot_status status);

uint32_t tc_particle_count(const tricot_world *world);

/* Wakes a cloth, or every cloth, at the next step. */
void tc_stir(tricot_world *world, Cloth *cloth);
void tc_stir_all(tricot_world *world);
/* For a cloth that jumps or goes: wakes it, and those that may lie on it. */
void tc_stir_around(tricot_world *world, Cloth *cloth);

/* Has the next prepare tie a cloth's tethers again. */
void tc_forget_tethers(tricot_world *world, Cloth *cloth);

/* Removes the seams of a cloth that is about to go. */
void tc_unpick(tricot_world *world, const Cloth *cloth);
size_t tc_stitch_count(const tricot_world *world);

/* Puts a collider, at rest, where its options say. */
void tc_send_home(tricot_world *world, Collider *collider);
void tc_free_shape(Host *host, Collider *collider);

/* Whether the frame is at rest where a new world has it. */
bool tc_frame_is_idle(const FrameState *state);
/* From now on, steps allow for a frame that moves. */
void tc_use_frame(tricot_world *world);
void tc_send_frame_home(tricot_world *world);

/* Makes room for one more item at the end of an array, and returns the array or NULL. */
void *tc_make_room(Host *host, void *items, uint32_t count, uint32_t *capacity, size_t size);

#endif
