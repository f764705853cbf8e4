/* Mutates a scene as a tree, since nearly every change of its bytes ends as a fault of syntax. */
#include "io/scene/json.h"
#include "io/scene/scene.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

/* A value, with the list or object that holds it and the nearest key above it. */
typedef struct Place {
    json_t *value;
    json_t *holder;
    size_t index;
    const char *key;
} Place;

typedef struct Draw {
    unsigned *seed;
    const char *wanted; /* only objects under this key, or NULL for any value */
    unsigned seen;
    Place chosen;
} Draw;

static size_t below(unsigned *seed, size_t count) {
    return (size_t)rand_r(seed) % count;
}

static void visit(Draw *draw, Place place) {
    const bool fits =
        !draw->wanted || (json_is_object(place.value) && strcmp(place.key, draw->wanted) == 0);
    if (fits && below(draw->seed, ++draw->seen) == 0) {
        draw->chosen = place;
    }
    for (size_t i = 0; i < json_array_size(place.value); i++) {
        visit(draw, (Place){json_array_get(place.value, i), place.value, i, place.key});
    }
    for (void *entry = json_object_iter(place.value); entry;
         entry = json_object_iter_next(place.value, entry)) {
        visit(draw,
              (Place){json_object_iter_value(entry), place.value, 0, json_object_iter_key(entry)});
    }
}

static Place draw_from(json_t *document, const char *wanted, unsigned *seed) {
    Draw draw = {.seed = seed, .wanted = wanted};
    visit(&draw, (Place){.value = document, .key = ""});
    return draw.chosen;
}

/* Gives an object a member that the same kind of object has in a scene with every key. */
static void graft(json_t *document, Place place, unsigned *seed) {
    static json_t *fixture;
    if (!fixture) {
        fixture = json_load_file(TRICOT_SOURCE_DIR "/tests/io/data/version1.json", 0, NULL);
    }
    json_t *donor = draw_from(fixture, place.key, seed).value;
    json_t *host = draw_from(document, place.key, seed).value;
    void *entry = json_object_iter(donor);
    for (size_t skip = entry ? below(seed, json_object_size(donor)) : 0; skip > 0; skip--) {
        entry = json_object_iter_next(donor, entry);
    }
    if (entry && host) {
        json_object_set_new(host, json_object_iter_key(entry),
                            json_deep_copy(json_object_iter_value(entry)));
    }
}

static double odd_number(double number, unsigned *seed) {
    const double odd[] = {0,    1,    -1,  2,    1e-300,  1e-38,      1e-20,      1e-9,
                          1e-4, 1e4,  1e9, -1e9, 1e30,    0x1p32 - 1, number + 1, number - 1,
                          0.5,  4096, 256, 1e5,  -number, 2 * number, number / 2, number / 1e3};
    return odd[below(seed, sizeof odd / sizeof *odd)];
}

static void change(json_t *document, unsigned *seed) {
    const Place place = draw_from(document, NULL, seed);
    const bool listed = json_is_array(place.holder);
    const size_t kind = below(seed, 8);
    if (kind == 0 && listed) {
        json_array_remove(place.holder, place.index);
    } else if (kind == 0) {
        json_object_del(place.holder, place.key);
    } else if (kind == 1 && listed) {
        json_array_append_new(place.holder, json_deep_copy(place.value));
    } else if (kind == 1) {
        json_object_set_new(place.holder, place.key,
                            json_deep_copy(draw_from(document, NULL, seed).value));
    } else if (json_is_real(place.value)) {
        json_real_set(place.value, odd_number(json_real_value(place.value), seed));
    } else {
        graft(document, place, seed);
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t most, unsigned seed) {
    json_t *document =
        seed % 8 ? json_loadb((const char *)bytes, length, TYPED_JSON_FLAGS, NULL) : NULL;
    char *text = NULL;
    if (document) {
        change(document, &seed);
        text = json_dumps(document, JSON_COMPACT | JSON_REAL_PRECISION(12));
        json_decref(document);
    }
    if (text && strlen(text) < most) {
        length = (size_t)snprintf((char *)bytes, most, "%s", text);
    } else {
        length = LLVMFuzzerMutate(bytes, length, most);
    }
    free(text);
    return length;
}
