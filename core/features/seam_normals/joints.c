/* Finds the joints, and which of their members' panels are wound alike.
 *
 * Two panels are sewn edge to edge where exactly two triangles have a side between the same two
 * joints. They are wound alike if those sides run opposite ways, as in one mesh. */
#include "core/features/seam_normals/joints.h"

#include "core/features/seam_normals/constants.h"
#include "core/features/seams/seams.h"

#include <stdlib.h>

/* In spacings: up to this gap, a seam's two sides share their normals in full. */
#define CLOSED_GAP 0.25

/* A triangle's side between two joints, which go by their first members. */
typedef struct {
    uint32_t joints[2]; /* ascending */
    uint32_t ends[2];   /* its own members of those */
    bool ascends;       /* the triangle's winding runs from the first to the second */
} SewnSide;

typedef struct {
    Host *host;
    Joints *joints;
    uint32_t *member_of; /* by the group's slots, end to end; from 1 */
    uint32_t *sets;      /* see find_set */
    SewnSide *sides;
    uint32_t side_count;
    uint32_t side_capacity;
} Search;

/* Disjoint sets with parity. Each entry is twice its parent, plus 1 if it is flipped against that.
 * This gives the same for the root, which is the set's lowest member. */
static uint32_t find_set(uint32_t *sets, uint32_t member) {
    uint32_t flipped = 0;
    while (sets[member] / 2 != member) {
        sets[member] = sets[sets[member] / 2] ^ (sets[member] & 1);
        flipped ^= sets[member] & 1;
        member = sets[member] / 2;
    }
    return 2 * member + flipped;
}

static void join_sets(uint32_t *sets, uint32_t first, uint32_t second, bool flipped) {
    const uint32_t a = find_set(sets, first);
    const uint32_t b = find_set(sets, second);
    if (a / 2 != b / 2) {
        sets[(a > b ? a : b) / 2] = (a > b ? b : a) / 2 * 2 + ((a ^ b ^ flipped) & 1);
    }
}

static void separate_sets(const Search *search) {
    for (uint32_t i = 0; i < search->joints->count; i++) {
        search->sets[i] = 2 * i;
    }
}

static uint32_t *member_at_end(const Search *search, const Seam *seam, size_t end) {
    const Cloth *cloth = seam->cloths[end % 2];
    return &search->member_of[cloth->slots_before + cloth->slot_of[seam->pairs[end]]];
}

static size_t joined_ends(const Group *group, const Seam *seam) {
    return seam->cloths[0]->group == group && seam->length == 0 ? 2 * (size_t)seam->pair_count : 0;
}

static void list_members(const Group *group, const Search *search) {
    const Seams *seams = seams_of(group->world);
    Joints *joints = search->joints;
    for (const Seam *seam = seams->items; seam < seams->items + seams->count; seam++) {
        for (size_t end = 0; end < joined_ends(group, seam); end++) {
            *member_at_end(search, seam, end) = 1;
        }
    }
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        const Cloth *cloth = group->cloths[i];
        const uint32_t first = joints->count;
        for (uint32_t slot = 0; uses(cloth, FEATURE_seams) && slot < cloth->particles; slot++) {
            if (search->member_of[cloth->slots_before + slot]) {
                joints->members[joints->count++] = (JointMember){
                    cloth, slot, .next = NO_INDEX, .closed_gap = CLOSED_GAP * cloth->spacing};
                search->member_of[cloth->slots_before + slot] = joints->count;
            }
        }
        *members_of(cloth) = (Extent){first, joints->count - first};
    }
}

static void link_members(const Group *group, const Search *search) {
    const Seams *seams = seams_of(group->world);
    separate_sets(search);
    for (const Seam *seam = seams->items; seam < seams->items + seams->count; seam++) {
        for (size_t end = 0; end < joined_ends(group, seam); end += 2) {
            join_sets(search->sets, *member_at_end(search, seam, end) - 1,
                      *member_at_end(search, seam, end + 1) - 1, false);
        }
    }
    JointMember *members = search->joints->members;
    for (uint32_t i = search->joints->count; i-- > 0;) {
        members[i].first = find_set(search->sets, i) / 2;
        JointMember *first = &members[members[i].first];
        if (first != &members[i]) {
            members[i].next = first->next;
            first->next = i;
            first->closed_gap = fmin(first->closed_gap, members[i].closed_gap);
        }
    }
    for (uint32_t i = 0; i < search->joints->count; i++) {
        members[i].closed_gap = members[members[i].first].closed_gap;
    }
}

static tricot_status note_side(Search *search, uint32_t from, uint32_t to) {
    const uint32_t a = search->joints->members[from].first;
    const uint32_t b = search->joints->members[to].first;
    if (a == b) {
        return TRICOT_OK;
    }
    SewnSide *room = tc_make_room(search->host, search->sides, search->side_count,
                                  &search->side_capacity, sizeof *room);
    TRY(allocated(room));
    search->sides = room;
    room[search->side_count++] =
        a < b ? (SewnSide){{a, b}, {from, to}, true} : (SewnSide){{b, a}, {to, from}, false};
    return TRICOT_OK;
}

static tricot_status note_triangle(Search *search, const Cloth *cloth, const uint32_t at[3]) {
    const uint32_t *member_of = search->member_of + cloth->slots_before;
    for (int i = 0; i < 3; i++) {
        if (member_of[at[i]] == 0) {
            continue;
        }
        const Vector a = cloth_start(cloth, at[0]);
        JointMember *member = &search->joints->members[member_of[at[i]] - 1];
        member->start_area = add(member->start_area, area_normal(a, cloth_start(cloth, at[1]),
                                                                 cloth_start(cloth, at[2])));
        const uint32_t to = member_of[at[(i + 1) % 3]];
        TRY(to > 0 ? note_side(search, member_of[at[i]] - 1, to - 1) : TRICOT_OK);
    }
    return TRICOT_OK;
}

static int compare_sides(const void *left, const void *right) {
    const uint32_t *a = ((const SewnSide *)left)->joints;
    const uint32_t *b = ((const SewnSide *)right)->joints;
    const int place = a[0] == b[0];
    return (a[place] > b[place]) - (a[place] < b[place]);
}

static void find_facings(const Search *search) {
    const SewnSide *sides = search->sides;
    separate_sets(search);
    if (search->side_count > 0) {
        qsort(search->sides, search->side_count, sizeof *sides, compare_sides);
    }
    for (uint32_t first = 0, end = 0; first < search->side_count; first = end) {
        while (end < search->side_count && compare_sides(&sides[first], &sides[end]) == 0) {
            end++;
        }
        for (int i = 0; end - first == 2 && i < 2; i++) {
            join_sets(search->sets, sides[first].ends[i], sides[first + 1].ends[i],
                      sides[first].ascends == sides[first + 1].ascends);
        }
    }
    for (uint32_t i = 0; i < search->joints->count; i++) {
        search->joints->members[i].facing = find_set(search->sets, i);
    }
}

static tricot_status search_joints(const Group *group, Search *search) {
    list_members(group, search);
    link_members(group, search);
    for (uint32_t i = 0; i < group->cloth_count; i++) {
        const Cloth *cloth = group->cloths[i];
        for (uint32_t face = 0; members_of(cloth)->count && face < cloth->triangle_count; face++) {
            TRY(triangle_is_used(cloth, face)
                    ? note_triangle(search, cloth, corners_of(cloth, face))
                    : TRICOT_OK);
        }
    }
    find_facings(search);
    return TRICOT_OK;
}

static size_t count_ends(const Group *group) {
    const Seams *seams = seams_of(group->world);
    size_t ends = 0;
    for (uint32_t i = 0; i < seams->count; i++) {
        ends += joined_ends(group, &seams->items[i]);
    }
    return ends;
}

tricot_status tc_find_joints(const Group *group) {
    Host *host = &group->world->host;
    Joints *joints = joints_of(group);
    tc_free(host, joints->members);
    *joints = (Joints){0};
    if (!group_uses(group, FEATURE_seams)) {
        return TRICOT_OK;
    }
    const size_t most = count_ends(group);
    joints->members = tc_allocate(host, most, sizeof *joints->members);
    Search search = {host, joints, .member_of = tc_allocate(host, group->slots, sizeof(uint32_t)),
                     .sets = tc_allocate(host, most, sizeof(uint32_t))};
    const tricot_status status = joints->members && search.member_of && search.sets
                                     ? search_joints(group, &search)
                                     : TRICOT_ERROR_MEMORY;
    tc_free(host, search.member_of);
    tc_free(host, search.sets);
    tc_free(host, search.sides);
    return status;
}

static double clamp01(double value) {
    return fmin(fmax(value, 0), 1);
}

/* As kernels/joints.h. */
static double start_weight(const JointMember *own, const JointMember *other) {
    const double gap =
        distance(cloth_start(own->cloth, own->slot), cloth_start(other->cloth, other->slot));
    const double cosine = dot(unit(own->start_area), unit(other->start_area));
    const bool edge_to_edge = own->facing / 2 == other->facing / 2;
    const double side = (edge_to_edge ? own->facing != other->facing : cosine < 0) ? -1 : 1;
    return clamp01(2 - gap / own->closed_gap) * side *
           clamp01(edge_to_edge ? (side * cosine - FOLDED_COSINE) * FOLDED_FADE
                                : (side * cosine - ABUTTING_COSINE) * ABUTTING_FADE);
}

void tc_smooth_start_normals(const Cloth *cloth, Vector *normals) {
    const JointMember *members = joints_of(cloth->group)->members;
    for (uint32_t i = 0; uses(cloth, FEATURE_seams) && i < members_of(cloth)->count; i++) {
        const JointMember *own = &members[members_of(cloth)->first + i];
        Vector sum = {0};
        for (uint32_t other = own->first; other != NO_INDEX; other = members[other].next) {
            sum = add(sum, scale(members[other].start_area, start_weight(own, &members[other])));
        }
        normals[own->slot] = unit(sum);
    }
}
