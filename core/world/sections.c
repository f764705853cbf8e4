/* Writes and reads the tagged sections in which features keep their parts of a saved state. */
#include "core/world/sections.h"

#include "core/world/state.h"

#include <string.h>

enum {
    TAG_BYTES = 16,
    PLACES = FEATURE_COUNT * SECTIONS_A_FEATURE
};

/* Whose list is being walked. */
typedef struct {
    tricot_world *world;
    Cloth *cloth; /* NULL for the world's */
    ClothState *state;
} Owner;

/* Format 1 has just these, in this order, with no tags or lengths. */
static const char *const untagged[] = {"hinges", "pins", "bones", "tears", "colliders", "frame"};

/* The section in a place of the features' tables, if there is one and it is of this owner's
 * kind. */
static const Section *section_at(const Owner *owner, int place) {
    const Feature *feature = owner->world->features[place / SECTIONS_A_FEATURE];
    const Section *section = &feature->sections[place % SECTIONS_A_FEATURE];
    return section->tag && !owner->cloth == (section->walk_world != NULL) ? section : NULL;
}

/* PLACES if no section has the tag. */
static int place_of(const Owner *owner, const char *tag) {
    int place = 0;
    while (place < PLACES &&
           !(section_at(owner, place) && strcmp(section_at(owner, place)->tag, tag) == 0)) {
        place++;
    }
    return place;
}

static void walk_contents(const Owner *owner, const Section *section, Walk *walk) {
    if (section->walk_world) {
        section->walk_world(owner->world, walk);
    } else if (section->walk) {
        section->walk(owner->cloth, owner->state, walk);
    } else {
        tc_walk_buffer(owner->cloth, owner->state, section->buffer, walk);
    }
}

/* Gives the state's tag in place of `tag`, fit to be printed. */
static void walk_tag(Walk *walk, char tag[TAG_BYTES + 1]) {
    for (char *part = tag; part < tag + TAG_BYTES; part += WORD_BYTES) {
        uint64_t word = 0;
        for (int i = 0; i < WORD_BYTES; i++) {
            word |= (uint64_t)(unsigned char)part[i] << 8 * i;
        }
        word = tc_walk_framing(walk, word);
        for (int i = 0; i < WORD_BYTES; i++) {
            const unsigned char letter = (unsigned char)(word >> 8 * i);
            part[i] = (char)(letter == 0 || (letter >= ' ' && letter <= '~') ? letter : '?');
        }
    }
}

static void write_sections(const Owner *owner, Walk *walk) {
    const size_t count_at = walk->at;
    uint64_t count = tc_walk_framing(walk, 0);
    for (int place = 0; place < PLACES; place++) {
        const Section *section = section_at(owner, place);
        if (section && (!section->when || section->when(owner->cloth))) {
            char tag[TAG_BYTES + 1] = {0};
            strncpy(tag, section->tag, TAG_BYTES);
            walk_tag(walk, tag);
            tc_walk_framing(walk, 0);
            const size_t start = walk->at;
            walk_contents(owner, section, walk);
            tc_walk_patch(walk, start - WORD_BYTES, walk->at - start);
            count++;
        }
    }
    tc_walk_patch(walk, count_at, count);
}

static void refuse(Walk *walk, const char *tag, const char *fault) {
    if (is_reading(walk)) {
        walk->misfit = true;
        tc_explain(walk->host, "the state's section \"%s\" %s", tag, fault);
    }
}

static void read_section(const Owner *owner, bool seen[PLACES], Walk *walk) {
    char tag[TAG_BYTES + 1] = {0};
    walk_tag(walk, tag);
    const uint64_t bytes = tc_walk_framing(walk, 0);
    const size_t start = walk->at;
    const int place = place_of(owner, tag);
    if (place == PLACES) {
        refuse(walk, tag, "is unknown to this library: restore it with the Tricot that saved it");
    } else if (seen[place]) {
        refuse(walk, tag, "comes twice");
    } else {
        seen[place] = true;
        walk_contents(owner, section_at(owner, place), walk);
        if (walk->at - start != bytes) {
            refuse(walk, tag, "has another length than this world's");
        }
    }
}

static void read_sections(const Owner *owner, Walk *walk) {
    bool seen[PLACES] = {0};
    for (uint64_t left = tc_walk_framing(walk, 0); left > 0 && is_reading(walk); left--) {
        read_section(owner, seen, walk);
    }
    for (int place = 0; place < PLACES; place++) {
        const Section *section = section_at(owner, place);
        if (section && section->required && !seen[place]) {
            refuse(walk, section->tag, "is missing");
        }
    }
}

static void read_untagged(const Owner *owner, Walk *walk) {
    for (size_t i = 0; i < sizeof untagged / sizeof *untagged; i++) {
        const int place = place_of(owner, untagged[i]);
        if (place < PLACES) {
            walk_contents(owner, section_at(owner, place), walk);
        }
    }
}

void tc_walk_sections(tricot_world *world, Cloth *cloth, ClothState *state, Walk *walk) {
    const Owner owner = {world, cloth, state};
    if (!walk->in) {
        write_sections(&owner, walk);
    } else if (walk->untagged) {
        read_untagged(&owner, walk);
    } else {
        read_sections(&owner, walk);
    }
}
