/* Pairs faces greedily in their order, so that quads too lie by their lowest slots. */
#include "core/features/membrane/quads.h"

#include "core/base/buckets.h"
#include "core/generated/host_records.h"

static const uint32_t *face_slots(const Cloth *cloth, uint32_t face) {
    return cloth->sets[CONSTRAINT_faces].items[face].at;
}

static tricot_status list_faces(Host *host, const Cloth *cloth, Buckets *fans) {
    const size_t corners = 3 * (size_t)cloth->sets[CONSTRAINT_faces].count;
    TRY(buckets_open(host, fans, cloth->particles, corners));
    for (size_t i = 0; i < corners; i++) {
        buckets_tally(fans, face_slots(cloth, (uint32_t)(i / 3))[i % 3]);
    }
    buckets_seal(fans);
    for (size_t i = 0; i < corners; i++) {
        buckets_drop(fans, face_slots(cloth, (uint32_t)(i / 3))[i % 3], (uint32_t)(i / 3));
    }
    return TRICOT_OK;
}

/* The first face that shares a side with this one and is not yet taken, or NO_INDEX. */
static uint32_t free_neighbour(const Cloth *cloth, const Buckets *fans, const bool *taken,
                               uint32_t face) {
    const uint32_t *at = face_slots(cloth, face);
    uint32_t found = NO_INDEX;
    for (int side = 0; side < 3; side++) {
        const uint32_t ends[2] = {at[side], at[(side + 1) % 3]};
        const int hub = bucket_length(fans, ends[1]) < bucket_length(fans, ends[0]);
        const uint32_t *start = fans->start + ends[hub];
        for (uint32_t entry = start[0]; entry < start[1] && fans->values[entry] < found; entry++) {
            const uint32_t other = fans->values[entry];
            found = !taken[other] && has_corner(face_slots(cloth, other), ends[1 - hub]) ? other
                                                                                         : found;
        }
    }
    return found;
}

/* Lists two faces for each quad, and returns how many quads there are. */
static uint32_t match_faces(const Cloth *cloth, const Buckets *fans, bool *taken, uint32_t *pairs) {
    size_t listed = 0;
    for (uint32_t face = 0; face < cloth->sets[CONSTRAINT_faces].count; face++) {
        if (!taken[face]) {
            taken[face] = true;
            const uint32_t partner = free_neighbour(cloth, fans, taken, face);
            taken[partner == NO_INDEX ? face : partner] = true;
            pairs[listed++] = face;
            pairs[listed++] = partner;
        }
    }
    return (uint32_t)(listed / 2);
}

static Quads *lay_out(Host *host, const uint32_t *pairs, uint32_t count) {
    const size_t padded = ((size_t)count / BLOCK_SLOTS + 1) * BLOCK_SLOTS;
    Quads *quads = tc_allocate(host, 1, sizeof *quads + 2 * padded * sizeof *quads->faces);
    if (quads) {
        quads->count = (uint32_t)padded;
        for (size_t i = 0; i < 2 * padded; i++) {
            quads->faces[QUAD_FACE(i / 2, i % 2)] = i / 2 < count ? pairs[i] : NO_INDEX;
        }
    }
    return quads;
}

/* Gives how many of a quad's corners its faces have: 0, 3 or 4. */
static uint32_t pulled_corners(const Quads *quads, uint32_t quad) {
    return quads->faces[QUAD_FACE(quad, 0)] == NO_INDEX   ? 0
           : quads->faces[QUAD_FACE(quad, 1)] == NO_INDEX ? 3
                                                          : 4;
}

void tc_quad_corners(const Cloth *cloth, const Quads *quads, uint32_t quad, uint32_t at[4]) {
    const uint32_t pulled = pulled_corners(quads, quad);
    if (pulled == 0) {
        at[0] = at[1] = at[2] = at[3] = 0;
        return;
    }
    const uint32_t *first = face_slots(cloth, quads->faces[QUAD_FACE(quad, 0)]);
    const uint32_t *second =
        pulled == 4 ? face_slots(cloth, quads->faces[QUAD_FACE(quad, 1)]) : first;
    uint32_t tip = 0;
    while (tip < 2 && has_corner(second, first[tip])) {
        tip++;
    }
    at[0] = first[(tip + 1) % 3];
    at[1] = first[(tip + 2) % 3];
    at[2] = first[tip];
    at[3] = pulled == 4 ? second[0] ^ second[1] ^ second[2] ^ at[0] ^ at[1] : at[0];
}

/* Each slot's pulls in the order of their quads, by their places in the cloth's range. */
static tricot_status list_pulls(Host *host, const Cloth *cloth, const Quads *quads,
                                Buckets *pulls) {
    TRY(buckets_open(host, pulls, cloth_slots(cloth), 4 * (size_t)quads->count));
    uint32_t at[4];
    for (uint32_t quad = 0; quad < quads->count; quad++) {
        tc_quad_corners(cloth, quads, quad, at);
        for (uint32_t corner = 0; corner < pulled_corners(quads, quad); corner++) {
            buckets_tally(pulls, at[corner]);
        }
    }
    buckets_seal(pulls);
    for (uint32_t quad = 0; quad < quads->count; quad++) {
        tc_quad_corners(cloth, quads, quad, at);
        for (uint32_t corner = 0; corner < pulled_corners(quads, quad); corner++) {
            buckets_drop(pulls, at[corner], PULL_PLACE(quad, corner));
        }
    }
    return TRICOT_OK;
}

/* A block has as many rows as the most pulls on any of its slots. */
static uint32_t rows_of(const Buckets *pulls, uint32_t first_slot) {
    uint32_t rows = 0;
    for (uint32_t slot = first_slot; slot < first_slot + BLOCK_SLOTS; slot++) {
        rows = bucket_length(pulls, slot) > rows ? bucket_length(pulls, slot) : rows;
    }
    return rows;
}

static tricot_status count_entries(Host *host, const Cloth *cloth, Quads *quads) {
    Buckets pulls;
    TRY(list_pulls(host, cloth, quads, &pulls));
    for (uint32_t slot = 0; slot < cloth_slots(cloth); slot += BLOCK_SLOTS) {
        quads->entries += BLOCK_SLOTS * rows_of(&pulls, slot);
    }
    buckets_close(host, &pulls);
    return TRICOT_OK;
}

Quads *tc_pair_faces(Host *host, const Cloth *cloth) {
    const uint32_t faces = cloth->sets[CONSTRAINT_faces].count;
    Buckets fans = {0};
    bool *taken = tc_allocate(host, faces, sizeof *taken);
    uint32_t *pairs = tc_allocate(host, faces, 2 * sizeof *pairs);
    const bool ready = taken && pairs && list_faces(host, cloth, &fans) == TRICOT_OK;
    Quads *quads = ready ? lay_out(host, pairs, match_faces(cloth, &fans, taken, pairs)) : NULL;
    buckets_close(host, &fans);
    tc_free(host, pairs);
    tc_free(host, taken);
    if (quads && count_entries(host, cloth, quads) != TRICOT_OK) {
        tc_free(host, quads);
        return NULL;
    }
    return quads;
}

static void put_row(Writer *out, const Cloth *cloth, const Buckets *pulls, uint32_t first_slot,
                    uint32_t row) {
    const Extent range = cloth->ranges[POOL_quads];
    const uint32_t blank = PULL_PLACE(range.count - 1, 0);
    for (uint32_t slot = first_slot; slot < first_slot + BLOCK_SLOTS; slot++) {
        const bool pulled = row < bucket_length(pulls, slot);
        tc_put(out, BUFFER_pull_list,
               4.0 * range.first + (pulled ? pulls->values[pulls->start[slot] + row] : blank));
    }
}

void tc_put_pull_list(Writer *out, const Cloth *cloth, const Quads *quads) {
    Buckets pulls;
    if (list_pulls(out->storage->host, cloth, quads, &pulls) != TRICOT_OK) {
        out->status = TRICOT_ERROR_MEMORY;
        return;
    }
    PullRowsRecord block = {.end = cloth->ranges[POOL_pull_entries].first,
                            .patched = cloth->sizes[POOL_patches] > 0};
    for (uint32_t slot = 0; slot < cloth_slots(cloth); slot += BLOCK_SLOTS) {
        const uint32_t rows = rows_of(&pulls, slot);
        for (uint32_t row = 0; row < rows; row++) {
            put_row(out, cloth, &pulls, slot, row);
        }
        block.first = block.end;
        block.end += BLOCK_SLOTS * rows;
        tc_put_record(out, BUFFER_pull_rows, block.values);
    }
    buckets_close(out->storage->host, &pulls);
}
