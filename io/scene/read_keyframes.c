/* Reads lists of keyframes into tracks. */
#include "io/numbers.h"
#include "io/scene/reader.h"

#include <string.h>

static void check_time(Reader *reader, const Node *keyframe, double time, double earliest) {
    const Node node = tc_member(keyframe, "time");
    if (keyframe->index > 0 && time <= earliest) {
        tc_reject(reader, &node, "must be later than the keyframe before it, at %s s",
                  tc_format_double(earliest).text);
    } else if (time < earliest) {
        tc_reject(reader, &node, "must not be before pin_time, at %s s",
                  tc_format_double(earliest).text);
    }
}

static void append(Reader *reader, const Node *node, Keyframe start, Keyframe keyframe,
                   Track *track) {
    if (track->repeats) {
        tc_reject(reader, node,
                  "is never reached, because an earlier keyframe of its value repeats");
    }
    if (track->count == 0 && keyframe.time > start.time) {
        track->keyframes[track->count++] = start;
    }
    track->keyframes[track->count++] = keyframe;
    const Node repeat = tc_member(node, "repeat");
    uint32_t repeats = 0;
    tc_read_value(reader, &repeat, KEY_timing_repeat, &repeats);
    if (repeats && track->count == 1) {
        tc_reject(reader, &repeat, "no time has passed to repeat");
    }
    track->repeats = repeats != 0;
}

/* Collects the keyframes that give `channel`, or all of them if that is NULL. */
static void read_track(Reader *reader, const Node *object, const Key *keys, const Key *channel,
                       Keyframe start, Track *track) {
    const Node list = tc_member(object, "keyframes");
    const size_t count = tc_read_length(reader, &list, KEY_motion_keyframes);
    track->keyframes = count ? tc_reader_allocate(reader, count + 1, sizeof(Keyframe)) : NULL;
    double earliest = start.time;
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node node = tc_element(&list, i);
        Keyframe keyframe = {.value = {(double)i + 1}};
        tc_read_object(reader, &node, keys, &keyframe);
        check_time(reader, &node, keyframe.time, earliest);
        earliest = keyframe.time;
        const Node value = channel ? tc_member(&node, channel->name) : node;
        if (!channel || tc_read_value(reader, &value, channel, keyframe.value)) {
            append(reader, &node, start, keyframe, track);
        }
    }
}

void tc_read_track(Reader *reader, const Node *object, const Key *keys, const Key *value,
                   const double *start, Track *track) {
    Keyframe first = {0};
    memcpy(first.value, start, (value->type == KEY_VECTOR ? 3 : 1) * sizeof *start);
    read_track(reader, object, keys, value, first, track);
}

void tc_read_timing(Reader *reader, const Node *object, const Key *keys, Track *track) {
    read_track(reader, object, keys, NULL, (Keyframe){0}, track);
}

void tc_read_motion(Reader *reader, const Node *object, double start_time, Motion *motion) {
    const Key *keys = tc_motion_keyframe_keys;
    const Keyframe still = {.time = start_time, .value = {0, 0, 0, 1}};
    read_track(reader, object, keys, KEY_motion_keyframe_offset, still, &motion->offset);
    read_track(reader, object, keys, KEY_motion_keyframe_rotation, still, &motion->rotation);
    read_track(reader, object, keys, KEY_motion_keyframe_angle, still, &motion->angle);
    const Node pivot = tc_member(object, "pivot");
    const Node axis = tc_member(object, "axis");
    motion->has_pivot = tc_read_value(reader, &pivot, KEY_motion_pivot, motion->pivot);
    if (tc_read_value(reader, &axis, KEY_motion_axis, motion->axis) &&
        !tc_scale_to_unit(motion->axis, 3)) {
        tc_reject(reader, &axis, "has no length");
    } else if (!axis.value && motion->angle.count > 0) {
        tc_reject(reader, object,
                  "has a keyframe with an \"angle\", but no \"axis\" to turn about");
    }
}

void tc_read_rigid_motion(Reader *reader, const Node *object, const double centre[3],
                          Motion *motion) {
    memcpy(motion->pivot, centre, sizeof motion->pivot);
    tc_read_motion(reader, object, 0, motion);
}

void tc_set_parent(Reader *reader, const Node *node, const Motion *parent, Motion *motion) {
    motion->parent = parent;
    int ancestors = 0;
    for (; parent; parent = parent->parent) {
        ancestors++;
    }
    if (ancestors > MAX_ANCESTORS) {
        char cause[64];
        snprintf(cause, sizeof cause, "a chain of parents is limited to %d", MAX_ANCESTORS);
        tc_reject_as(reader, node, TRICOT_ERROR_LIMIT, cause);
    }
}

uint64_t tc_read_step(Reader *reader, const Node *object, const Key *key, double otherwise) {
    const Node node = tc_member(object, key->name);
    tc_read_value(reader, &node, key, &otherwise);
    const double step = floor(otherwise * reader->scene->settings.steps_per_second + 0.5);
    return isfinite(step) ? (uint64_t)step : UINT64_MAX;
}
