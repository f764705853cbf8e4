/* Searches all the tables of a scene's keys, to say where a misplaced key belongs.
 *
 * A place costs the steps that lead to it from where the key was written. A step into what the
 * document lacks costs more, so the places that are suggested are the scene's own. */
#include "io/scene/key_search.h"

#include "io/scene/generated/keys.h"

#include <string.h>

enum {
    STEP_COST = 1,
    NEW_OBJECT_COST = 2,
    NEW_LIST_COST = 4,
    COST_SPREAD = 2 /* by which a place that is still worth naming may pass the best */
};

typedef struct Search {
    const Node *object; /* that has the misplaced key */
    const char *name;
    KeyPlaces places;
    size_t costs[MAX_KEY_PLACES];
} Search;

static void offer_every_key(const Key *keys, Nearest *nearest) {
    for (const Key *key = keys; key && key->name; key++) {
        tc_nearest_offer(nearest, key->name);
        offer_every_key(key->keys, nearest);
    }
}

static bool has_text_key(const Key *keys, const char *name) {
    for (const Key *key = keys; key && key->name; key++) {
        if ((key->type == KEY_TEXT && strcmp(key->name, name) == 0) ||
            has_text_key(key->keys, name)) {
            return true;
        }
    }
    return false;
}

bool tc_is_text_key(const char *name) {
    return has_text_key(tc_scene_keys, name);
}

/* Keeps the cheapest places in order, the earliest among equals. */
static void note_place(Search *search, const Node *place, size_t cost) {
    KeyPlaces *places = &search->places;
    size_t at = places->count;
    for (; at > 0 && search->costs[at - 1] > cost; at--) {
        if (at < MAX_KEY_PLACES) {
            memcpy(places->paths[at], places->paths[at - 1], sizeof *places->paths);
            search->costs[at] = search->costs[at - 1];
        }
    }
    if (at < MAX_KEY_PLACES) {
        tc_node_path(place, places->paths[at], sizeof *places->paths);
        search->costs[at] = cost;
        places->count += places->count < MAX_KEY_PLACES;
    }
}

/* The node on the way to the misplaced key whose parent has this value, or NULL. */
static const Node *step_taken_from(const Search *search, const json_t *value) {
    for (const Node *node = search->object; node && node->parent; node = node->parent) {
        if (node->parent->value == value) {
            return node;
        }
    }
    return NULL;
}

/* The steps from the misplaced key's object up to `value`, or SIZE_MAX if that is not above it. */
static size_t steps_up_to(const Search *search, const json_t *value) {
    size_t steps = 0;
    for (const Node *node = search->object; node; node = node->parent) {
        if (node->value == value) {
            return steps;
        }
        steps += node->key != NULL;
    }
    return SIZE_MAX;
}

static void search_object(Search *search, const Node *object, const Key *keys, size_t cost) {
    const size_t steps_up = steps_up_to(search, object->value);
    cost = steps_up == SIZE_MAX ? cost : STEP_COST * steps_up;
    for (const Key *key = keys; key->name; key++) {
        const Node member = tc_member(object, key->name);
        if (strcmp(key->name, search->name) == 0) {
            note_place(search, &member, cost);
        }
        if (!key->keys) {
            continue;
        }
        const bool is_list = member.value ? json_is_array(member.value) : key->longest > 0;
        const Node *taken = is_list ? step_taken_from(search, member.value) : NULL;
        const Node element = tc_element(&member, taken ? taken->index : 0);
        const size_t step = member.value ? STEP_COST : is_list ? NEW_LIST_COST : NEW_OBJECT_COST;
        search_object(search, is_list ? &element : &member, key->keys, cost + step);
    }
}

KeyPlaces tc_find_key_places(const Node *member, const Nearest *here) {
    Nearest anywhere = {.typed = member->key};
    offer_every_key(tc_scene_keys, &anywhere);
    if (anywhere.distance > ONE_SLIP || anywhere.distance >= here->distance) {
        return (KeyPlaces){0};
    }
    const Node *root = member;
    while (root->parent) {
        root = root->parent;
    }
    Search search = {.object = member->parent, .name = anywhere.name};
    search_object(&search, root, tc_scene_keys, 0);
    size_t *count = &search.places.count;
    while (*count > 0 && search.costs[*count - 1] > search.costs[0] + COST_SPREAD) {
        --*count;
    }
    /* A place at no cost is this very object: the key is that of a collider of another shape. */
    return search.costs[0] > 0 ? search.places : (KeyPlaces){0};
}
