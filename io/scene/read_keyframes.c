/* Reads lists of keyframes into tracks. */
#include "io/numbers.h"
#include "io/scene/reader.h"

static const char *const eases[] = {"linear", "smooth", "jump", NULL};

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

/* Collects the keyframes that give `channel`. `other` is a second key that they may give. */
static void read_track(Reader *reader, const Node *object, Key channel, const char *other,
                       Keyframe start, Track *track) {
    channel.offset = offsetof(Keyframe, value);
    channel.required = !other;
    const Key keys[] = {{"time", INTO(Keyframe, time, KEY_NUMBER), FROM_ZERO, .required = true},
                        {"ease", INTO(Keyframe, ease, KEY_CHOICE), .choices = eases},
                        channel,
                        {.name = other},
                        {0}};
    const Node list = tc_member(object, "keyframes");
    const size_t count = tc_read_length(reader, &list, 0, SIZE_MAX);
    track->keyframes = count ? tc_reader_allocate(reader, count + 1, sizeof(Keyframe)) : NULL;
    double earliest = start.time;
    for (size_t i = 0; i < count && reading(reader); i++) {
        const Node node = tc_element(&list, i);
        Keyframe keyframe = {0};
        tc_read_object(reader, &node, keys, &keyframe);
        check_time(reader, &node, keyframe.time, earliest);
        earliest = keyframe.time;
        if (json_object_get(node.value, channel.name)) {
            if (track->count == 0 && keyframe.time > start.time) {
                track->keyframes[track->count++] = start;
            }
            track->keyframes[track->count++] = keyframe;
        } else if (other && !json_object_get(node.value, other)) {
            tc_reject(reader, &node, "needs the key \"%s\" or \"%s\"", channel.name, other);
        }
    }
}

void tc_read_vector_track(Reader *reader, const Node *object, const char *name,
                          const double start[3], Track *track) {
    const Keyframe first = {.value = {start[0], start[1], start[2]}};
    read_track(reader, object, (Key){name, .type = KEY_VECTOR, ANY_SIZE}, NULL, first, track);
}

void tc_read_motion(Reader *reader, const Node *object, double start_time, Motion *motion) {
    static const Key offset = {"offset", .type = KEY_VECTOR, ANY_SIZE};
    static const Key rotation = {"rotation", .type = KEY_ROTATION};
    const Keyframe still = {.time = start_time, .value = {0, 0, 0, 1}};
    read_track(reader, object, offset, rotation.name, still, &motion->offset);
    read_track(reader, object, rotation, offset.name, still, &motion->rotation);
    const Node pivot = tc_member(object, "pivot");
    motion->has_pivot = tc_read_value(reader, &pivot, &offset, motion->pivot);
}
