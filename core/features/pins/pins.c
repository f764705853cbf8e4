/* Pins and tethers (long range attachments: Kim, Chentanez and Mueller 2012). `anchors` moves each
 * pin through the substeps, `predict` keeps each particle within its tethers, and `soft_pins`
 * solves the springs. docs/physics.md has the equations. */
#include "core/features/pins/pins.h"

#include "core/base/mix.h"
#include "core/constraints/solve.h"
#include "core/model/weave.h"
#include "core/world/state.h"

#include <stdlib.h>
#include <string.h>

Pin *tc_built_pins(Host *host, const Cloth *cloth) {
    const Pins *own = pins_of(cloth);
    Pin *pins = tc_allocate(host, own->built_count, sizeof *pins);
    for (uint32_t i = 0; pins && i < own->built_count; i++) {
        const Vector place = cloth_start(cloth, cloth->slot_of[own->built[i]]);
        pins[i] = (Pin){own->built[i], true, TRICOT_RIGID, place, place};
    }
    return pins;
}

tricot_status tc_unshare_pins(Host *host, Cloth *cloth) {
    bool *held = tc_unshare(host, cloth->held, cloth->particles, sizeof *held);
    cloth->held = held ? held : cloth->held;
    return allocated(held);
}

tricot_status tc_build_pins(Host *host, Cloth *cloth, const bool *pinned) {
    Pins *pins = pins_of(cloth);
    TRY(tc_unshare_pins(host, cloth));
    for (uint32_t vertex = 0; vertex < cloth->particles; vertex++) {
        cloth->held[cloth->slot_of[vertex]] = pinned[vertex];
        pins->count += pinned[vertex];
    }
    pins->built = tc_allocate(host, pins->count, sizeof *pins->built);
    for (uint32_t vertex = 0; pins->built && vertex < cloth->particles; vertex++) {
        if (pinned[vertex]) {
            pins->built[pins->built_count++] = vertex;
        }
    }
    pins->items = pins->built ? tc_built_pins(host, cloth) : NULL;
    return allocated(pins->items);
}

void tc_replace_pins(tricot_world *world, Cloth *cloth, Pin *pins, uint32_t count) {
    Pins *own = pins_of(cloth);
    tc_free(&world->host, own->items);
    own->items = pins;
    own->count = count;
    memset(cloth->held, 0, cloth->particles * sizeof *cloth->held);
    for (const Pin *pin = pins; pin < pins + count; pin++) {
        cloth->held[cloth->slot_of[pin->vertex]] = pin->stiffness == TRICOT_RIGID;
    }
    if (own->aim) {
        own->aim(cloth);
    }
    tc_touch(world, cloth, INPUT_PINS | INPUT_MASSES);
}

static int compare_to_pin(const void *key, const void *pin) {
    const uint32_t wanted = *(const uint32_t *)key;
    const uint32_t vertex = ((const Pin *)pin)->vertex;
    return (wanted > vertex) - (wanted < vertex);
}

Pin *tc_find_pin(const Cloth *cloth, uint32_t vertex) {
    return bsearch(&vertex, pins_of(cloth)->items, pins_of(cloth)->count, sizeof(Pin),
                   compare_to_pin);
}

void tc_follow_particles(Cloth *cloth) {
    const Pins *pins = pins_of(cloth);
    for (Pin *pin = pins->items; pin < pins->items + pins->count; pin++) {
        if (pin->stiffness == TRICOT_RIGID) {
            pin->place = pin->target = positions_in(&cloth->staged)[cloth->slot_of[pin->vertex]];
        }
    }
    if (pins->aim) {
        pins->aim(cloth);
    }
}

bool tc_is_tethered(const Cloth *cloth) {
    return cloth->options.tethers == TRICOT_TETHERS_AUTOMATIC
               ? least_stretch(&cloth->material) == TRICOT_RIGID
               : cloth->options.tethers == TRICOT_TETHERS_ON;
}

void tc_forget_tethers(tricot_world *world, Cloth *cloth) {
    tc_free(&world->host, pins_of(cloth)->tethers);
    pins_of(cloth)->tethers = NULL;
    tc_refill(world, cloth, FEATURE_BIT(FEATURE_pins));
    wake(cloth);
}

static tricot_status tie_tethers(Host *host, const Cloth *cloth, Pins *pins) {
    Buckets fans = {0};
    uint32_t *sources = tc_allocate(host, pins->count, sizeof *sources);
    Geodesic *tethers = tc_allocate(host, cloth->particles, 2 * sizeof *tethers);
    tricot_status status =
        sources && tethers ? tc_build_fans(host, cloth, &fans) : TRICOT_ERROR_MEMORY;
    if (status == TRICOT_OK) {
        uint32_t count = 0;
        for (const Pin *pin = pins->items; pin < pins->items + pins->count; pin++) {
            if (pin->tethered) {
                sources[count++] = cloth->slot_of[pin->vertex];
            }
        }
        status = tc_nearest_sources(host, cloth, &fans, PATHS_ACROSS_TRIANGLES, sources, count, 2,
                                    tethers);
    }
    if (status == TRICOT_OK) {
        pins->tethers = tethers;
    } else {
        tc_free(host, tethers);
    }
    buckets_close(host, &fans);
    tc_free(host, sources);
    return status;
}

static bool has_pins(const Cloth *cloth) {
    return pins_of(cloth)->count > 0;
}

static uint64_t hash_model(const Cloth *cloth) {
    const Pins *pins = pins_of(cloth);
    uint64_t hash = 0;
    for (const Pin *pin = pins->items; pin < pins->items + pins->count; pin++) {
        hash = mixed_bytes(hash + 2 * (uint64_t)pin->vertex + pin->tethered, &pin->stiffness,
                           sizeof pin->stiffness);
    }
    return hash;
}

static bool same_model(const Cloth *cloth, const Cloth *other) {
    bool same = pins_of(cloth)->count == pins_of(other)->count;
    for (uint32_t i = 0; same && i < pins_of(cloth)->count; i++) {
        const Pin *a = &pins_of(cloth)->items[i];
        const Pin *b = &pins_of(other)->items[i];
        same = a->vertex == b->vertex && a->tethered == b->tethered && a->stiffness == b->stiffness;
    }
    return same;
}

static void share_tables(Host *host, Pins *pins, const Pins *twin) {
    pins->tethers = tc_exchange(host, pins->tethers, twin->tethers);
    if (pins->built_count == twin->built_count) {
        pins->built =
            tc_merge(host, pins->built, twin->built, pins->built_count * sizeof(uint32_t));
    }
}

static tricot_status build(Cloth *cloth) {
    Pins *pins = pins_of(cloth);
    cloth->sizes[POOL_pins] = pins->count;
    if (cloth->twin) {
        share_tables(&cloth->world->host, pins, pins_of(cloth->twin));
    }
    const bool untied = !pins->tethers && pins->count > 0 && tc_is_tethered(cloth);
    return untied ? tie_tethers(&cloth->world->host, cloth, pins) : TRICOT_OK;
}

/* `rank` is 0 for a particle's nearest pin and 1 for the next. */
static Geodesic tether_of(const Cloth *cloth, uint32_t slot, int rank) {
    const Geodesic none = {NO_INDEX, ENDLESS};
    if (slot >= cloth->particles) {
        return none;
    }
    if (cloth->held[slot]) {
        return rank == 0 ? (Geodesic){slot, 0} : none;
    }
    const Geodesic tether =
        tc_is_tethered(cloth) ? pins_of(cloth)->tethers[2 * (size_t)slot + rank] : none;
    return tether.source == NO_INDEX ? none : tether;
}

/* A particle without a tether names the cloth's first pin, with an endless length. */
static void put_tether(Writer *out, const Cloth *cloth, uint32_t slot, int rank) {
    const Geodesic tether = tether_of(cloth, slot, rank);
    const Pin *first = pins_of(cloth)->items;
    const Pin *pin =
        tether.source == NO_INDEX ? first : tc_find_pin(cloth, cloth->vertex_of[tether.source]);
    tc_put(out, rank == 0 ? BUFFER_near_pin : BUFFER_far_pin,
           cloth->ranges[POOL_pins].first + (uint32_t)(pin - first));
    tc_put(out, rank == 0 ? BUFFER_near_length : BUFFER_far_length, tether.length);
}

static void fill(const Cloth *cloth, Writer *out) {
    for (uint32_t slot = 0; slot < cloth_slots(cloth); slot++) {
        put_tether(out, cloth, slot, 0);
        put_tether(out, cloth, slot, 1);
    }
    const Pins *pins = pins_of(cloth);
    const double h = substep_length(settings_of(cloth));
    for (const Pin *pin = pins->items; pin < pins->items + pins->count; pin++) {
        const uint32_t slot = cloth->slot_of[pin->vertex];
        tc_put(out, BUFFER_pin_slot, first_slot(cloth) + slot);
        tc_put(out, BUFFER_pin_stiffness,
               tc_stiffness_factor(inverse_mass_of(cloth, slot), pin->stiffness, h));
    }
}

static void emit_anchors(Plan *plan) {
    const bool last = plan->substep + 1 == plan->settings->substeps;
    tc_emit(plan, (Stage){.pass = PASS_anchors, .flags = last ? LAUNCH_LAST : 0});
}

static bool has_soft_pins(const Cloth *cloth) {
    bool soft = false;
    for (uint32_t i = 0; i < pins_of(cloth)->count; i++) {
        soft |= pins_of(cloth)->items[i].stiffness < TRICOT_RIGID;
    }
    return soft;
}

static void emit_soft_pins(Plan *plan) {
    tc_emit(plan,
            (Stage){.pass = PASS_soft_pins, .flags = plan->iteration_flags, .when = has_soft_pins});
}

static void stream_cloth(const Cloth *cloth, const Stream *stream) {
    const Pins *pins = pins_of(cloth);
    stream->record[CLOTH_TETHERS] = 1 + (tc_is_tethered(cloth) && pins->count > 1);
    for (const Pin *pin = pins->items; pin < pins->items + pins->count; pin++) {
        tc_put_vector(stream->out, BUFFER_pin_from, pin->place);
        tc_put_vector(stream->out, BUFFER_pin_to,
                      interpolate(pin->place, pin->target, stream->portion));
    }
}

static bool advance(Cloth *cloth, double portion) {
    const Pins *pins = pins_of(cloth);
    bool moved = false;
    for (Pin *pin = pins->items; pin < pins->items + pins->count; pin++) {
        if (!same_vector(pin->place, pin->target)) {
            pin->place = interpolate(pin->place, pin->target, portion);
            moved = true;
        }
    }
    return moved;
}

static void walk_pins(Cloth *cloth, ClothState *state, Walk *walk) {
    (void)state;
    const Pins *pins = pins_of(cloth);
    for (Pin *pin = pins->items; pin < pins->items + pins->count; pin++) {
        tc_walk_fact(walk, "a pinned particle", pin->vertex);
        const bool tethered = tc_walk_word(walk, pin->tethered) && pin->stiffness == TRICOT_RIGID;
        if (walk->loads && tethered != pin->tethered) {
            pin->tethered = tethered;
            tc_forget_tethers(cloth->world, cloth);
        }
        tc_walk_point(walk, &pin->place);
        tc_walk_point(walk, &pin->target);
    }
}

static tricot_status copy(const Cloth *from, Cloth *to) {
    Pins *pins = pins_of(to);
    *pins = *pins_of(from);
    tc_share(pins->built);
    tc_share(pins->tethers);
    pins->items = tc_duplicate(&from->world->host, pins->items, pins->count, sizeof *pins->items);
    return allocated(pins->items);
}

static void release(Cloth *cloth) {
    Host *host = &cloth->world->host;
    tc_free(host, pins_of(cloth)->items);
    tc_free(host, pins_of(cloth)->built);
    tc_free(host, pins_of(cloth)->tethers);
}

const Feature tc_pins_feature = {
    .id = FEATURE_pins,
    .cloth_bytes = sizeof(Pins),
    .inputs = INPUT_PINS | INPUT_MASSES | INPUT_MATERIAL | INPUT_SETTINGS,
    .copy = copy,
    .uses = has_pins,
    .hash_model = hash_model,
    .same_model = same_model,
    .build = build,
    .fill = fill,
    .emit = {[PHASE_DRIVE] = emit_anchors, [PHASE_SOFT_PINS] = emit_soft_pins},
    .stream = stream_cloth,
    .advance = advance,
    .sections = {{"pins", .walk = walk_pins, .required = true}},
    .release = release,
};
