/* What changes from step to step: the settings and cloth records, and the pins. */
#include "core/assembly/assembly.h"
#include "core/assembly/stream.h"
#include "core/cloth/skin.h"
#include "core/mix.h"

/* How long a particle must stay below the rest speed before it rests. */
#define CALM_SECONDS 0.25

static double gust_speed(const tricot_air *air) {
    return air->density > 0 ? air->gust * norm(vector_from(air->wind)) : 0;
}

/* The gust lattice slides along a slant that never lines up with itself. */
static void note_air(const tricot_world *world, double h, double *record) {
    static const double slant[3] = {0.754877666, 0.324717957, 0.569840291};
    const tricot_air *air = &world->air;
    vector_to(scale(vector_from(air->wind), h), record + SETTING_WIND);
    record[SETTING_GUST] = gust_speed(air) * h;
    record[SETTING_GUST_SCALE] = 1 / air->gust_size;
    for (int axis = 0; axis < 3; axis++) {
        record[SETTING_GUST_DRIFT + axis] =
            fmod(world->clock.time / air->gust_period * slant[axis], 256);
    }
    record[SETTING_GUST_SEED] = (double)(mixed(0, air->seed) >> 40);
}

tricot_status tc_stream_settings(tricot_world *world, double blend) {
    const tricot_settings *settings = &world->settings;
    const double h = substep_length(settings);
    const double calm_travel = settings->rest_speed / settings->steps_per_second;
    double record[SETTING_FIELDS] = {0};
    double widest = 0;
    for (uint32_t i = 0; world->layout.self_collision && i < world->cloth_count; i++) {
        widest = fmax(widest, tc_cloth_collision_distance(world->cloths[i]));
    }
    for (uint32_t i = 0; i < world->collider_count; i++) {
        record[SETTING_COLLIDERS_MOVE] += tc_collider_moves(&world->colliders[i]);
    }
    const Vector fall = scale(total_acceleration(settings), h * h);
    vector_to(tc_into_frame(world->frame.state.pose.rotation, fall), record + SETTING_FALL);
    record[SETTING_DECAY] = tc_decay(settings->damping * h);
    record[SETTING_SUBSTEP_FRACTION] = 1.0 / settings->substeps;
    record[SETTING_HALF_SUBSTEPS] = settings->substeps / 2.0;
    record[SETTING_CLOTHS] = world->cloth_count;
    record[SETTING_COLLIDERS] = world->collider_count;
    /* The margin keeps rounding from putting a pair in reach two cells apart. */
    record[SETTING_CELL_SCALE] = widest > 0 ? 1 / (1.001 * SEARCH_REACH * widest) : 0;
    record[SETTING_BUCKET_BITS] = world->layout.bucket_bits;
    record[SETTING_MAX_NEIGHBOURS] = settings->max_neighbours;
    record[SETTING_CALM_TRAVEL] = calm_travel * calm_travel;
    record[SETTING_CALM_STEPS] = fmax(ceil(CALM_SECONDS * settings->steps_per_second), 2);
    record[SETTING_STICKING] = settings->sticking_speed * h;
    record[SETTING_BLEND] = blend;
    note_air(world, h, record);

    tricot_status status = TRICOT_OK;
    Stream stream = tc_writer(world, 0, BUFFER_settings, 0, &status);
    tc_put_all(&stream, record, SETTING_FIELDS);
    tc_flush(&stream);
    return status;
}

static void put_cloth(const tricot_world *world, const Cloth *cloth, Stream *stream) {
    const tricot_material *material = &cloth->material;
    const tricot_air *air = &world->air;
    const double h = substep_length(&world->settings);
    const double drag = air->density * material->drag / 6;
    const double layer = tc_cloth_layer_distance(cloth);
    const double weave = tc_cloth_weave_distance(cloth);
    const uint32_t whole_blocks = cloth->particles / BLOCK_SLOTS;
    const bool pushed = norm(total_acceleration(&world->settings)) > 0 || cloth->pressure != 0 ||
                        drag * distance(vector_from(air->wind), world->frame.state.velocity) > 0;
    const bool tethered = cloth->tethers && tc_cloth_is_tethered(cloth);
    const double record[CLOTH_FIELDS] = {
        [CLOTH_TETHERS] = cloth->pin_count == 0 ? 0 : 1 + (tethered && cloth->pin_count > 1),
        [CLOTH_FRICTION] = material->friction,
        [CLOTH_SURFACE] = (double)material->surface,
        [CLOTH_DRAG] = drag,
        [CLOTH_LIFT] = drag * material->lift,
        [CLOTH_SKIN] = material->skin_drag,
        [CLOTH_YIELD] = fmin(material->yield_angle, 2 * PI),
        [CLOTH_FLOW] = 1 - tc_decay(material->plastic_rate / world->settings.steps_per_second),
        [CLOTH_CONTACT_RADIUS] = tc_cloth_collision_distance(cloth) / 2,
        [CLOTH_WEAVE] = weave * weave,
        [CLOTH_LAYER] = layer * layer,
        [CLOTH_HELD] = cloth->pin_count > 0 || (cloth->skin && cloth->skin->holds) || !pushed,
        [CLOTH_CONTACT_STIFFNESS] = fmin(material->contact_stiffness, ENDLESS),
        [CLOTH_LIGHTNESS] = h * h / material->density,
        [CLOTH_LONGEST_EDGE] = cloth->longest_edge,
        [CLOTH_STIRRED] = cloth->stirred || drag * gust_speed(air) > 0,
        [CLOTH_BLOCKS] = whole_blocks,
        [CLOTH_REMAINDER] = cloth->particles % BLOCK_SLOTS};
    tc_put_all(stream, record, CLOTH_FIELDS);
}

static tricot_status stream_cloths(tricot_world *world) {
    tricot_status status = TRICOT_OK;
    Stream stream = tc_writer(world, 0, BUFFER_cloths, 0, &status);
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        put_cloth(world, world->cloths[i], &stream);
    }
    tc_flush(&stream);
    return status;
}

static tricot_status stream_pins(tricot_world *world, double portion) {
    tricot_status status = TRICOT_OK;
    Stream from = tc_writer(world, 0, BUFFER_pin_from, 0, &status);
    Stream to = tc_writer(world, 1, BUFFER_pin_to, 0, &status);
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        const Cloth *cloth = world->cloths[i];
        for (const Pin *pin = cloth->pins; pin < cloth->pins + cloth->pin_count; pin++) {
            tc_put_vector(&from, pin->place, 0);
            tc_put_vector(&to, interpolate(pin->place, pin->target, portion), 0);
        }
    }
    tc_flush_all((Stream *[]){&from, &to, NULL});
    return status == TRICOT_OK ? tc_stream_bones(world, portion) : status;
}

tricot_status tc_stream_step(tricot_world *world, double portion) {
    tricot_status status = tc_stream_settings(world, 1);
    status = status == TRICOT_OK ? tc_stream_pressures(world) : status;
    if (status == TRICOT_OK && world->frame.used) {
        status = tc_stream_frame(world, portion);
    }
    if (status == TRICOT_OK && world->stale & STALE_CLOTHS) {
        status = stream_cloths(world);
    }
    if (status == TRICOT_OK && world->stale & STALE_PINS) {
        status = stream_pins(world, portion);
    }
    if (status == TRICOT_OK && world->stale & STALE_COLLIDERS) {
        status = tc_stream_colliders(world, portion);
    }
    return status;
}

/* Returns what the next step must upload again: whatever moved has to be seen to stop. */
static unsigned advance_cloth(Cloth *cloth, bool pins_may_move, double portion) {
    unsigned stale = cloth->stirred ? STALE_CLOTHS : 0;
    cloth->stirred = false;
    if (pins_may_move && tc_advance_bones(cloth, portion)) {
        cloth->stirred = portion < 1;
        stale |= STALE_PINS | STALE_CLOTHS;
    }
    for (Pin *pin = cloth->pins; pins_may_move && pin < cloth->pins + cloth->pin_count; pin++) {
        if (!same_vector(pin->place, pin->target)) {
            pin->place = interpolate(pin->place, pin->target, portion);
            cloth->stirred = portion < 1;
            stale |= STALE_PINS | STALE_CLOTHS;
        }
    }
    return stale;
}

void tc_finish_step(tricot_world *world, double portion) {
    unsigned stale = 0;
    for (uint32_t i = 0; i < world->cloth_count; i++) {
        stale |= advance_cloth(world->cloths[i], world->stale & STALE_PINS, portion);
    }
    for (uint32_t i = 0; i < world->collider_count; i++) {
        Collider *collider = &world->colliders[i];
        if (tc_collider_moves(collider)) {
            collider->pose = tc_interpolate_pose(collider->pose, collider->target, portion);
            if (collider->mesh && collider->mesh->moving) {
                tc_advance_mesh(collider->mesh, portion);
            }
            stale |= STALE_COLLIDERS;
        }
    }
    world->stale = (world->stale & ~(unsigned)STALE_STREAMS) | stale;
    world->frame.state = tc_frame_after_step(world, portion);
    world->clock.steps++;
    world->clock.time += 1 / world->settings.steps_per_second;
    world->vertices_current = false;
}
