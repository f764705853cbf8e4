/* Keeps each vertex's strongest bones, and copies a body's weights to a garment.
 *
 * A particle takes the weights of the body's nearest point. Those jump where the nearest limb
 * changes, as it does between the legs, so they are then diffused over the garment. Pins mix
 * only with pins, so that a waistband does not follow the thighs. */
#include "io/character/character.h"
#include "io/character/nearest.h"
#include "io/vectors.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_SWEEPS = 4000
};

void tc_offer_bone(Influences skin, size_t vertex, uint32_t bone, float weight) {
    uint32_t *bones = skin.bones + INFLUENCES * vertex;
    float *weights = skin.weights + INFLUENCES * vertex;
    int slot = 0;
    for (int i = 0; i < INFLUENCES; i++) {
        if (bones[i] == bone && weights[i] > 0) {
            weights[i] = weight;
            return;
        }
        slot = weights[i] < weights[slot] ? i : slot;
    }
    if (weight > weights[slot]) {
        bones[slot] = bone;
        weights[slot] = weight;
    }
}

bool tc_normalise_bones(Influences skin, size_t vertex) {
    uint32_t *bones = skin.bones + INFLUENCES * vertex;
    float *weights = skin.weights + INFLUENCES * vertex;
    const float sum = weights[0] + weights[1] + weights[2] + weights[3];
    for (int i = 0; i < INFLUENCES && sum > 0; i++) {
        const uint32_t bone = bones[i];
        const float weight = weights[i] / sum;
        int slot = i;
        for (; slot > 0 && weights[slot - 1] < weight; slot--) {
            bones[slot] = bones[slot - 1];
            weights[slot] = weights[slot - 1];
        }
        bones[slot] = bone;
        weights[slot] = weight;
    }
    return sum > 0;
}

typedef struct Transfer {
    const Character *character;
    const uint32_t *heirs;
    const IndexedMesh *garment;
    bool *pinned;
    IndexedMesh body; /* the character's, with only the triangles that have an heir */
    SurfacePoint *nearest;
    double *weights; /* of one joint, at each particle; as are the next two */
    double *sums;
    double *valences;
} Transfer;

/* What a vertex of the body gives to `joint`, or to all joints together for NO_JOINT. */
static double inherited(const Transfer *transfer, size_t vertex, uint32_t joint) {
    const Influences skin = transfer->character->skin;
    double sum = 0;
    for (size_t i = INFLUENCES * vertex; i < INFLUENCES * (vertex + 1); i++) {
        const uint32_t heir = transfer->heirs[skin.bones[i]];
        if (heir != NO_JOINT && (heir == joint || joint == NO_JOINT)) {
            sum += (double)skin.weights[i];
        }
    }
    return sum;
}

static void choose_triangles(Transfer *transfer) {
    const IndexedMesh *whole = &transfer->character->mesh;
    IndexedMesh *body = &transfer->body;
    for (size_t i = 0; i < whole->triangle_count; i++) {
        const uint32_t *corners = whole->triangles + 3 * i;
        memcpy(body->triangles + 3 * (size_t)body->triangle_count, corners, 3 * sizeof *corners);
        body->triangle_count += inherited(transfer, corners[0], NO_JOINT) > 0 &&
                                inherited(transfer, corners[1], NO_JOINT) > 0 &&
                                inherited(transfer, corners[2], NO_JOINT) > 0;
    }
}

/* False if no particle gets any of the joint's weight. */
static bool sample_joint(const Transfer *transfer, uint32_t joint) {
    bool used = false;
    for (size_t i = 0; i < transfer->garment->vertex_count; i++) {
        const SurfacePoint *point = &transfer->nearest[i];
        transfer->weights[i] = 0;
        for (size_t corner = 0; corner < 3; corner++) {
            const size_t vertex = transfer->body.triangles[3 * (size_t)point->triangle + corner];
            transfer->weights[i] += point->barycentric[corner] *
                                    inherited(transfer, vertex, joint) /
                                    inherited(transfer, vertex, NO_JOINT);
        }
        used = used || transfer->weights[i] > 0;
    }
    return used;
}

/* A sweep is a step of a random walk, whose mean square is two thirds of an edge's. */
static uint32_t count_sweeps(const IndexedMesh *garment, double smoothing) {
    double sum = 0;
    for (size_t i = 0; i < 3 * (size_t)garment->triangle_count; i++) {
        const size_t next = i % 3 == 2 ? i - 2 : i + 1;
        sum += squared_distance(garment->positions + 3 * (size_t)garment->triangles[i],
                                garment->positions + 3 * (size_t)garment->triangles[next]);
    }
    const double step_square = sum / garment->triangle_count * 2 / 9;
    return sum > 0 ? (uint32_t)fmin(ceil(smoothing * smoothing / step_square), MAX_SWEEPS) : 0;
}

/* Each particle takes the mean of its triangles' corners. */
static void sweep(const Transfer *transfer) {
    const IndexedMesh *garment = transfer->garment;
    double *weights = transfer->weights;
    for (size_t i = 0; i < 3 * (size_t)garment->triangle_count; i++) {
        const uint32_t particle = garment->triangles[i];
        for (size_t corner = i - i % 3; corner < i - i % 3 + 3; corner++) {
            const uint32_t other = garment->triangles[corner];
            if (!transfer->pinned[particle] || transfer->pinned[other]) {
                transfer->sums[particle] += weights[other];
                transfer->valences[particle] += 1;
            }
        }
    }
    for (size_t i = 0; i < garment->vertex_count; i++) {
        if (transfer->valences[i] > 0) {
            weights[i] = transfer->sums[i] / transfer->valences[i];
        }
        transfer->sums[i] = transfer->valences[i] = 0;
    }
}

static void transfer_joints(const Transfer *transfer, double smoothing, Influences skin) {
    const uint32_t sweeps = count_sweeps(transfer->garment, smoothing);
    for (uint32_t joint = 0; joint < transfer->character->joint_count; joint++) {
        if (transfer->heirs[joint] != joint || !sample_joint(transfer, joint)) {
            continue;
        }
        for (uint32_t i = 0; i < sweeps; i++) {
            sweep(transfer);
        }
        for (size_t i = 0; i < transfer->garment->vertex_count; i++) {
            tc_offer_bone(skin, i, joint, (float)transfer->weights[i]);
        }
    }
}

bool tc_transfer_weights(const Character *character, const uint32_t *heirs,
                         const IndexedMesh *garment, const uint32_t *pins, uint32_t pin_count,
                         double smoothing, Influences skin) {
    const size_t count = garment->vertex_count;
    Transfer transfer = {
        .character = character,
        .heirs = heirs,
        .garment = garment,
        .pinned = calloc(count, sizeof(bool)),
        .body = {.positions = character->mesh.positions,
                 .triangles = calloc(character->mesh.triangle_count, 3 * sizeof(uint32_t))},
        .nearest = calloc(count, sizeof(SurfacePoint)),
        .weights = calloc(count, 3 * sizeof(double))};
    bool done = transfer.body.triangles && transfer.nearest && transfer.weights && transfer.pinned;
    if (done) {
        for (uint32_t i = 0; i < pin_count; i++) {
            transfer.pinned[pins[i]] = true;
        }
        transfer.sums = transfer.weights + count;
        transfer.valences = transfer.sums + count;
        choose_triangles(&transfer);
    }
    if (transfer.body.triangle_count > 0) {
        done = tc_find_nearest(&transfer.body, garment->positions, count, transfer.nearest);
        if (done) {
            transfer_joints(&transfer, smoothing, skin);
        }
    }
    free(transfer.body.triangles);
    free(transfer.pinned);
    free(transfer.nearest);
    free(transfer.weights);
    return done;
}
