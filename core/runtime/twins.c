/* Matches twins, and copies what one has filled to the others. */
#include "core/runtime/twins.h"

#include "core/base/mix.h"
#include "core/world/settings.h"

#include <string.h>

/* What a cloth's fills wrote: so many elements from the start of its range in each buffer. */
struct Manifest {
    uint32_t elements[BUFFER_COUNT];
    uint8_t filled_by[BUFFER_COUNT]; /* a FeatureId */
};

/* A cloth's options, less those that say where it is and what it meets. */
static tricot_cloth_options shaping_options(const Cloth *cloth) {
    tricot_cloth_options options = cloth->options;
    memset(options.origin, 0, sizeof options.origin);
    memset(options.rotation, 0, sizeof options.rotation);
    options.group = options.layer = options.category = options.mask = options.pin_count = 0;
    return options;
}

static size_t bytes_of(const Cloth *cloth, const double *by_particle) {
    return by_particle ? cloth->particles * sizeof *by_particle : 0;
}

static uint64_t hash_model(const Cloth *cloth) {
    const tricot_cloth_options options = shaping_options(cloth);
    uint64_t hash = mixed(cloth->listings[LISTING_SHAPE].hash, settings_of(cloth)->substeps);
    hash = mixed_bytes(hash, &cloth->material, sizeof cloth->material);
    hash = mixed_bytes(hash, &options, sizeof options);
    hash = mixed_bytes(hash, cloth->masses, bytes_of(cloth, cloth->masses));
    hash = mixed_bytes(hash, cloth->thicknesses, bytes_of(cloth, cloth->thicknesses));
    for (Paint paint = 0; paint < PAINT_COUNT; paint++) {
        hash = mixed_bytes(hash, cloth->paints[paint], bytes_of(cloth, cloth->paints[paint]));
    }
    for (FeatureId i = 0; i < FEATURE_COUNT; i++) {
        const Feature *feature = cloth->world->features[i];
        hash = feature->hash_model ? mixed(hash, feature->hash_model(cloth)) : hash;
    }
    return hash;
}

static bool same_model(const Cloth *cloth, const void *wanted) {
    const Cloth *other = wanted;
    const tricot_cloth_options options[] = {shaping_options(cloth), shaping_options(other)};
    const size_t bytes = cloth->particles * sizeof(double);
    bool same = cloth->shape == other->shape &&
                tc_same_program(settings_of(cloth), settings_of(other)) &&
                same_bytes(&cloth->material, &other->material, sizeof cloth->material) &&
                same_bytes(&options[0], &options[1], sizeof *options) &&
                same_bytes(cloth->masses, other->masses, bytes) &&
                same_bytes(cloth->thicknesses, other->thicknesses, bytes);
    for (Paint paint = 0; same && paint < PAINT_COUNT; paint++) {
        same = same_bytes(cloth->paints[paint], other->paints[paint], bytes);
    }
    for (FeatureId i = 0; same && i < FEATURE_COUNT; i++) {
        const Feature *feature = cloth->world->features[i];
        same = !feature->same_model || feature->same_model(cloth, other);
    }
    return same;
}

static void match(tricot_world *world, Cloth *cloth) {
    const uint64_t hash = hash_model(cloth);
    Cloth *found = tc_look_up(&world->directory, LISTING_MODEL, hash, same_model, cloth);
    tc_list_cloth(&world->directory, LISTING_MODEL, cloth, hash);
    cloth->twin = found && found->twin ? found->twin : found;
    if (cloth->twin) {
        Host *host = &world->host;
        cloth->held = tc_exchange(host, cloth->held, cloth->twin->held);
        cloth->masses = tc_exchange(host, cloth->masses, cloth->twin->masses);
        cloth->thicknesses = tc_exchange(host, cloth->thicknesses, cloth->twin->thicknesses);
        for (Paint paint = 0; paint < PAINT_COUNT; paint++) {
            cloth->paints[paint] =
                tc_exchange(host, cloth->paints[paint], cloth->twin->paints[paint]);
        }
    }
}

void tc_match_twins(tricot_world *world) {
    for (uint32_t i = 0; world->cloths_edited && i < world->cloth_count; i++) {
        if (world->cloths[i]->edited) {
            tc_unlist_cloth(LISTING_MODEL, world->cloths[i]);
        }
    }
    for (uint32_t i = 0; world->cloths_edited && i < world->cloth_count; i++) {
        if (world->cloths[i]->edited) {
            match(world, world->cloths[i]);
        }
    }
}

/* Tears are applied to the model buffers, so those of a twin that can tear are whole only in the
 * prepare that fills them. */
FeatureSet tc_copied_features(const Cloth *cloth) {
    const Cloth *twin = cloth->twin;
    if (!twin || (uses(twin, FEATURE_tearing) && !twin->stale)) {
        return 0;
    }
    return cloth->stale & cloth->features & twin->features & tc_copyable_features;
}

static bool can_be_moved(BufferId id) {
    const BufferEntry *entry = &tc_buffers[id];
    return entry->pool != POOL_COUNT && entry->role == TRICOT_BUFFER_MODEL && !entry->streamed &&
           (!entry->integer || entry->indexes);
}

tricot_status tc_note_fill(Cloth *cloth, FeatureId feature, const Writer *out) {
    Manifest *own = tc_unshare(&cloth->world->host, cloth->manifest, 1, sizeof *own);
    TRY(allocated(own));
    cloth->manifest = own;
    for (BufferId id = 0; id < BUFFER_COUNT; id++) {
        own->elements[id] = own->filled_by[id] == feature ? 0 : own->elements[id];
    }
    for (uint32_t i = 0; i < out->channel_count; i++) {
        const BufferId id = out->channels[i].id;
        if (out->sought || !can_be_moved(id)) {
            return tc_fail(&cloth->world->host, TRICOT_ERROR_LIMIT,
                           "buffer %s is filled in a way that a twin cannot copy, though its "
                           "feature is declared `copied`",
                           tc_buffers[id].name);
        }
        own->elements[id] = (uint32_t)(out->channels[i].offset / element_size(out->storage, id) -
                                       elements_for(id, cloth->ranges[tc_buffers[id].pool].first));
        own->filled_by[id] = (uint8_t)feature;
    }
    return TRICOT_OK;
}

/* Turns indices into one cloth's ranges into indices into another's. */
static void relocate(BufferId id, const Cloth *from, const Cloth *to, uint32_t *words,
                     size_t count) {
    const BufferEntry *entry = &tc_buffers[id];
    uint32_t shifts[4];
    for (uint32_t i = 0; i < 4; i++) {
        const IndexKind kind = entry->indexes[i % entry->components];
        shifts[i] = kind.factor * (to->ranges[kind.pool].first - from->ranges[kind.pool].first);
    }
    /* The staging area has room for a last four words that are not all wanted. */
    for (uint32_t *four = words; four < words + count; four += 4) {
        for (int i = 0; i < 4; i++) {
            four[i] += shifts[i];
        }
    }
}

/* Copies elements from `first` on, counted from the start of each cloth's range. They must fit in
 * the staging area. */
static tricot_status copy_elements(Storage *storage, const Cloth *twin, BufferId id, size_t first,
                                   size_t count) {
    const PoolId pool = tc_buffers[id].pool;
    const size_t size = element_size(storage, id);
    const Cloth *staged = NULL; /* whose indices the staging area holds */
    for (const Cloth *cloth = twin->copiers; cloth; cloth = cloth->next_copier) {
        if (!(tc_copied_features(cloth) & FEATURE_BIT(twin->manifest->filled_by[id]))) {
            continue;
        }
        if (!staged) {
            const size_t from = elements_for(id, twin->ranges[pool].first) + first;
            TRY(tc_read_bytes(storage, id, from * size, count * size, storage->staging));
            staged = twin;
        }
        if (tc_buffers[id].integer) {
            relocate(id, staged, cloth, (void *)storage->staging, count * size / sizeof(uint32_t));
        }
        staged = cloth;
        const size_t to = elements_for(id, cloth->ranges[pool].first) + first;
        TRY(tc_write_bytes(storage, id, to * size, count * size, storage->staging));
    }
    return TRICOT_OK;
}

static tricot_status copy_from(tricot_world *world, const Cloth *twin) {
    for (BufferId id = 0; id < BUFFER_COUNT; id++) {
        const size_t batch = STAGING_BYTES / element_size(&world->storage, id);
        const size_t count = world->storage.program.buffers[id] ? twin->manifest->elements[id] : 0;
        for (size_t done = 0; done < count; done += batch) {
            TRY(copy_elements(&world->storage, twin, id, done,
                              count - done < batch ? count - done : batch));
        }
    }
    for (Cloth *cloth = twin->copiers; cloth; cloth = cloth->next_copier) {
        cloth->manifest = tc_exchange(&world->host, cloth->manifest, twin->manifest);
    }
    return TRICOT_OK;
}

tricot_status tc_copy_fills(tricot_world *world) {
    for (uint32_t i = world->cloth_count; i-- > 0;) {
        Cloth *cloth = world->cloths[i];
        if (tc_copied_features(cloth)) {
            cloth->next_copier = cloth->twin->copiers;
            cloth->twin->copiers = cloth;
        }
    }
    tricot_status status = TRICOT_OK;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        Cloth *twin = world->cloths[i];
        status = status == TRICOT_OK && twin->copiers ? copy_from(world, twin) : status;
        twin->copiers = NULL;
    }
    return status;
}
