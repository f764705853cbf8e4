/* Finds the triangles under each constraint. */
#include "core/cloth/tears.h"

#include "core/cloth/topology.h"

bool tc_has_tears(const Cloth *cloth, const ClothState *state) {
    for (uint32_t triangle = 0; triangle < cloth->triangle_count; triangle++) {
        if (state->torn[triangle]) {
            return true;
        }
    }
    return false;
}

tricot_status tc_update_tearing(Host *host, Cloth *cloth) {
    const bool may_be_torn =
        cloth->parked.positions ? tc_has_tears(cloth, &cloth->parked) : tracks_tears(cloth);
    if (!may_be_torn && cloth->material.tear_strain == TRICOT_UNLIMITED) {
        buckets_close(host, &cloth->fans);
        return TRICOT_OK;
    }
    return tracks_tears(cloth) ? TRICOT_OK : tc_build_fans(host, cloth, &cloth->fans);
}

/* The first two triangles on an edge, or its only one twice. Both are NO_INDEX if it is no edge. */
static void find_sides(const Cloth *cloth, uint32_t a, uint32_t b, uint32_t pair[2]) {
    const Buckets *fans = &cloth->fans;
    const uint32_t hub = bucket_length(fans, a) < bucket_length(fans, b) ? a : b;
    const uint32_t tip = hub == a ? b : a;
    pair[0] = pair[1] = NO_INDEX;
    for (uint32_t entry = fans->start[hub]; pair[0] == pair[1] && entry < fans->start[hub + 1];
         entry++) {
        const uint32_t *at = cloth->triangles + 3 * (size_t)fans->values[entry];
        if (at[0] == tip || at[1] == tip || at[2] == tip) {
            pair[1] = fans->values[entry];
            pair[0] = pair[0] == NO_INDEX ? pair[1] : pair[0];
        }
    }
}

static Footing on_both(uint32_t first, uint32_t second) {
    return (Footing){{first, first, second, second}};
}

/* A grid's bend link runs along two edges, and one diagonal of each cell crosses the other. */
static Footing across_grid(const Cloth *cloth, Kind kind, const Constraint *link) {
    const uint32_t a = cloth->vertex_of[link->at[0]];
    const uint32_t b = cloth->vertex_of[link->at[1]];
    Footing footing;
    if (kind == KIND_BEND_LINKS) {
        find_sides(cloth, link->at[0], cloth->slot_of[(a + b) / 2], footing.at);
        find_sides(cloth, link->at[1], cloth->slot_of[(a + b) / 2], footing.at + 2);
        return footing;
    }
    const uint32_t shift = b % cloth->columns - a % cloth->columns;
    find_sides(cloth, cloth->slot_of[a + shift], cloth->slot_of[b - shift], footing.at);
    return on_both(footing.at[0], footing.at[1]);
}

Footing tc_footing(const Cloth *cloth, Kind kind, const Constraint *constraint) {
    const uint32_t *at = constraint->at;
    if (!tracks_tears(cloth)) {
        return on_both(NO_INDEX, NO_INDEX);
    }
    if (kind == KIND_FACES) {
        return on_both(at[3], at[3]);
    }
    if (kind == KIND_BEND_LINKS && cloth->columns == 0) {
        return on_both(at[2], at[3]);
    }
    uint32_t sides[2];
    find_sides(cloth, at[0], at[1], sides);
    if (kind == KIND_HINGES) {
        return on_both(sides[0], sides[1]);
    }
    return sides[0] == NO_INDEX ? across_grid(cloth, kind, constraint)
                                : (Footing){{sides[0], sides[1], sides[0], sides[1]}};
}

bool tc_is_cut(const Cloth *cloth, const ClothState *state, Kind kind,
               const Constraint *constraint) {
    const Footing footing = tc_footing(cloth, kind, constraint);
    const uint32_t *at = footing.at;
    const bool *torn = state->torn;
    return at[0] != NO_INDEX && ((torn[at[0]] && torn[at[1]]) || (torn[at[2]] && torn[at[3]]));
}

void tc_list_triangles(const Cloth *cloth, const ClothState *state, uint32_t *corners) {
    for (size_t i = 0; i < 3 * (size_t)cloth->triangle_count; i++) {
        const bool torn = state && state->torn[i / 3];
        corners[i] = cloth->vertex_of[cloth->triangles[torn ? i - i % 3 : i]];
    }
}
