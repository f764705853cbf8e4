/* The buffers, passes and constraints that the features declare, as C sees them.
 * docs/extending.md explains the declarations. */
#ifndef TRICOT_CORE_DEVICE_TABLES_H
#define TRICOT_CORE_DEVICE_TABLES_H

#include "core/generated/ids.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <tricot/inspect.h>

typedef uint64_t FeatureSet;
#define FEATURE_BIT(id) ((FeatureSet)1 << (id))

/* An index moves by `factor` for each item by which its cloth's range of `pool` does. */
typedef struct {
    PoolId pool;
    uint32_t factor;
} IndexKind;

typedef struct {
    const char *name;
    const char *unit;
    uint32_t components;
    tricot_buffer_role role;
    PoolId pool;  /* POOL_COUNT if the buffer belongs to the world */
    uint32_t per; /* it has `per` elements for every `every` items of its pool */
    uint32_t every;
    FeatureSet users; /* it exists while some cloth uses one of these */
    uint32_t traits;  /* of tricot_buffer_trait */
    BufferId ordered_by;
    const IndexKind *indexes; /* one for each component, or NULL if they are not declared */
    bool integer;
    bool streamed;    /* the core may write it before every step */
    bool optional;    /* it exists only while its feature asks for it */
    bool iterated;    /* it exists only while a substep has several iterations */
    bool partitioned; /* it has no pool, yet each cloth's items keep to a part of their own */
    bool summed;      /* passes on cloths write it only by atomics whose order does not matter */
} BufferEntry;

typedef struct {
    const char *name;
    PoolId pool;    /* of its items; POOL_COUNT if they belong to the world */
    uint32_t every; /* one item stands for so many of the pool's */
    bool parts;     /* or else it has CLOTH_PARTS items for each */
    bool gated;     /* it does nothing while the whole world sleeps, and so reads `awake` */
    bool takes_substep;
    bool resident;   /* it keeps to each cloth's own part of the pooled buffers that passes write */
    uint32_t traits; /* of tricot_pass_trait */
    uint32_t read_count;
    uint32_t write_count;
    const uint32_t *reads; /* BufferIds, as are the writes */
    const uint32_t *writes;
} PassEntry;

typedef struct {
    uint32_t corners;
    PoolId pool;
    PassId solve;
    PassId tear;
    BufferId corner_buffers[2]; /* one for each of two corners, or else one for all */
    BufferId supports;
} ConstraintEntry;

extern const BufferEntry tc_buffers[BUFFER_COUNT];
extern const BufferId tc_state_buffers[STATE_COUNT];
extern const FeatureSet tc_copyable_features; /* those whose fills a twin can copy */
extern const PassEntry tc_passes[PASS_COUNT];
extern const ConstraintEntry tc_constraints[CONSTRAINT_COUNT];

/* Whether a list of buffers, such as a pass's reads, has this one. */
static inline bool lists_buffer(const uint32_t *buffers, uint32_t count, uint32_t id) {
    while (count > 0 && buffers[count - 1] != id) {
        count--;
    }
    return count > 0;
}

/* The bytes in one element of a buffer, on a backend whose reals take `real_size`. */
static inline size_t tc_element_size(BufferId id, size_t real_size) {
    return tc_buffers[id].components * (tc_buffers[id].integer ? sizeof(uint32_t) : real_size);
}

#endif
