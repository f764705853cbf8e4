/* Collects the members of vertex groups in any order, then sorts them into JSON. */
#include "io/mesh/groups.h"

#include "support/files.h"
#include "support/printable.h"

#include <stdlib.h>
#include <string.h>

typedef struct Member {
    uint32_t group;
    uint32_t vertex;
    double weight;
} Member;

json_t *tc_name_to_json(const char *name) {
    return tc_mended_string(name, '_');
}

uint32_t tc_groups_find(GroupList *list, const char *prefix, const char *name, size_t length) {
    list->numbers = list->numbers ? list->numbers : json_object();
    char *whole = tc_format("%s%.*s", prefix, (int)length, name);
    const json_t *known = whole ? json_object_get(list->numbers, whole) : NULL;
    const json_int_t number =
        known ? json_integer_value(known) : (json_int_t)json_object_size(list->numbers);
    if (!known && json_object_set_new_nocheck(list->numbers, whole, json_integer(number)) != 0) {
        list->members.failed = true;
    }
    free(whole);
    return (uint32_t)number;
}

uint32_t tc_groups_find_colour(GroupList *list, unsigned set, unsigned channel) {
    static const char *const channels[] = {"red", "green", "blue", "alpha"};
    char prefix[24] = "color:";
    if (set > 0) {
        snprintf(prefix, sizeof prefix, "color%u:", set);
    }
    return tc_groups_find(list, prefix, channels[channel], strlen(channels[channel]));
}

void tc_groups_add(GroupList *list, uint32_t group, uint32_t vertex, double weight) {
    const Member member = {group, vertex, weight < 1 ? weight : 1};
    if (weight > 0) {
        tc_buffer_append(&list->members, &member, sizeof member);
    }
}

/* By group, then by vertex, with the greatest weight first. */
static int compare_members(const void *first, const void *second) {
    const Member *a = first;
    const Member *b = second;
    if (a->group != b->group) {
        return a->group < b->group ? -1 : 1;
    }
    if (a->vertex != b->vertex) {
        return a->vertex < b->vertex ? -1 : 1;
    }
    return (a->weight < b->weight) - (a->weight > b->weight);
}

static json_t *group_to_json(const char *name, const Member *members, size_t count) {
    json_t *group = json_pack("{so s[] s[]}", "name", tc_name_to_json(name), "indices", "weights");
    json_t *indices = json_object_get(group, "indices");
    json_t *weights = json_object_get(group, "weights");
    bool weighted = false;
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && members[i].vertex == members[i - 1].vertex) {
            continue;
        }
        weighted = weighted || members[i].weight < 1;
        if (json_array_append_new(indices, json_real(members[i].vertex)) != 0 ||
            json_array_append_new(weights, json_real(members[i].weight)) != 0) {
            json_decref(group);
            return NULL;
        }
    }
    if (!weighted) {
        json_object_del(group, "weights");
    }
    return group;
}

json_t *tc_groups_finish(GroupList *list, const uint32_t *places) {
    Member *members = list->members.data;
    const size_t count = list->members.bytes / sizeof *members;
    for (size_t i = 0; places && i < count; i++) {
        members[i].vertex = places[members[i].vertex];
    }
    if (count > 0) {
        qsort(members, count, sizeof *members, compare_members);
    }
    json_t *groups = list->members.failed ? NULL : json_array();
    size_t end = 0;
    for (void *entry = json_object_iter(list->numbers); entry && groups;
         entry = json_object_iter_next(list->numbers, entry)) {
        const size_t first = end;
        while (end < count && members[end].group == json_array_size(groups)) {
            end++;
        }
        json_t *group = group_to_json(json_object_iter_key(entry),
                                      end > first ? members + first : NULL, end - first);
        if (json_array_append_new(groups, group) != 0) {
            json_decref(groups);
            groups = NULL;
        }
    }
    json_decref(list->numbers);
    free(members);
    *list = (GroupList){0};
    return groups;
}
